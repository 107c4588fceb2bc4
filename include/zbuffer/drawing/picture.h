/* Finished pixels, in the layout of a top-down 32-bit DIB. */
#ifndef ZBUFFER_DRAWING_PICTURE_H
#define ZBUFFER_DRAWING_PICTURE_H

#include "zbuffer/base/geometry.h"
#include "zbuffer/base/list.h"

#include <stddef.h>
#include <stdint.h>

typedef uint32_t Colour; /* 0xRRGGBB */

enum { WHITE = 0xFFFFFF, BLACK = 0x000000 };

/* No line that means something is paler. It has a contrast of 3 to 1 even on a pale ground, and so
 * survives a projector. */
enum { FAINTEST_LINE = 0x808080 };

/* Looks at pixels that someone else owns, perhaps at a part of a wider picture. */
typedef struct {
    Colour *pixels;
    int width, height;
    size_t stride;
} Picture;

static inline Colour *picture_row(const Picture *picture, int row)
{
    return picture->pixels + (size_t)row * picture->stride;
}

static inline Box picture_box(const Picture *picture)
{
    return (Box){0, 0, picture->width, picture->height};
}

static inline Picture picture_part(const Picture *picture, Box box)
{
    return (Picture){picture_row(picture, box.top) + box.left, box.right - box.left,
                     box.bottom - box.top, picture->stride};
}

/* `share` runs from 0, all `under`, to 256, all `over`. */
static inline Colour colour_mix(Colour under, Colour over, uint32_t share)
{
    const uint32_t red_blue = (under & 0xFF00FFU) * (256 - share) + (over & 0xFF00FFU) * share;
    const uint32_t green = (under & 0xFF00U) * (256 - share) + (over & 0xFF00U) * share;
    return (red_blue >> 8 & 0xFF00FFU) | (green >> 8 & 0xFF00U);
}

/* The box may reach outside the picture. */
void picture_fill(const Picture *picture, Box box, Colour colour);

typedef LIST(Colour) Pixels;

#endif
