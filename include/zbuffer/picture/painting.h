/* One view's part of the picture, while it is being painted. */
#ifndef ZBUFFER_PICTURE_PAINTING_H
#define ZBUFFER_PICTURE_PAINTING_H

#include "zbuffer/drawing/ink.h"
#include "zbuffer/picture/palette.h"
#include "zbuffer/run/run.h"

/* What the styles keep between frames. A zeroed one is ready. Free it before the mesh changes. */
typedef struct {
    Ink ink;
    Palette palette;
    ByteList facet_states;
    LIST(float) nearness;
} StyleCache;

void style_cache_free(StyleCache *cache);

typedef struct {
    const Run *run;
    const Framebuffer *truth; /* only for a style that needs it */
    Picture picture;          /* of the size of the run's camera */
    Drawing *drawing;         /* which will stand over it */
    StyleCache *cache;
    bool keeps_lines;   /* in the drawing, for a figure. It is faster to ink them at once */
    int first_free_row; /* under the heading */
} Painting;

/* The width of an ordinary line, in pixels. It grows with the picture. A thinner line than this
 * could not keep an even darkness as it slides between pixels. */
static inline double painting_pen(const Painting *painting)
{
    return real_max(1.4, painting->run->screen->camera.pixels_per_unit);
}

/* The size of ordinary text, which can be read from the back of a hall. */
static inline double painting_text_size(const Painting *painting)
{
    return real_min(painting->picture.height / 29.0, painting->picture.width / 22.0);
}

/* Paints every pixel with its facet's colour in the cache's palette, or white. */
void paint_from_palette(const Painting *painting);
void paint_white(const Painting *painting);

#endif
