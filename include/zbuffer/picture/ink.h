/* Smooth lines. They are first gathered as coverage, where the larger value stays. So a line drawn
 * twice is no darker, joints are clean, and threads may draw in any order. */
#ifndef ZBUFFER_PICTURE_INK_H
#define ZBUFFER_PICTURE_INK_H

#include "zbuffer/base/list.h"
#include "zbuffer/camera/clip.h"
#include "zbuffer/picture/picture.h"

/* A zeroed Ink is ready for ink_fit. */
typedef struct {
    int width, height;
    LIST(atomic_uchar) coverage;
    double pen; /* the width of an ordinary line, in pixels: it grows with the picture */
} Ink;

/* Wipes the ink, and sizes it for the camera's picture. */
bool ink_fit(Task *task, Ink *ink, const Camera *camera);
void ink_free(Ink *ink);

/* Narrows a line in pixel coordinates to what is on the picture or within `margin` of it. */
bool ink_clip(const Ink *ink, double margin, Vec2 *from, Vec2 *to);

/* A line with round ends, in pixel coordinates, which may lie far outside. `pens` is its width. */
void ink_line(Ink *ink, Vec2 from, Vec2 to, double pens);
void ink_stroke(Ink *ink, const Camera *camera, Stroke stroke, double pens);
void ink_ring(Ink *ink, Vec2 centre, double radius, double pens);

static inline unsigned ink_at(const Ink *ink, int column, int row)
{
    const size_t index = (size_t)row * (size_t)ink->width + (size_t)column;
    return atomic_load_explicit(&ink->coverage.items[index], memory_order_relaxed);
}

static inline void ink_fill_pixel(Ink *ink, int column, int row)
{
    const size_t index = (size_t)row * (size_t)ink->width + (size_t)column;
    atomic_store_explicit(&ink->coverage.items[index], UINT8_MAX, memory_order_relaxed);
}

/* Lays the lines on the picture, and wipes the ink. */
void ink_print(Pool *pool, Ink *ink, const Picture *picture, Colour colour);

#endif
