/* Smooth lines. They are first gathered as coverage, where the larger value stays. So a line drawn
 * twice is no darker, joints are clean, and threads may draw in any order. */
#ifndef ZBUFFER_DRAWING_INK_H
#define ZBUFFER_DRAWING_INK_H

#include "zbuffer/drawing/drawing.h"

/* A zeroed Ink is ready for ink_fit. */
typedef struct {
    int width, height;
    LIST(atomic_uchar) coverage;
} Ink;

/* Wipes the ink, and sizes it for the picture. */
bool ink_fit(Task *task, Ink *ink, const Picture *picture);
void ink_free(Ink *ink);

/* A line with round ends, in pixel coordinates, which may lie far outside. */
void ink_line(Ink *ink, Vec2 from, Vec2 to, double width);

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

/* Lays the ink that is within the box on the picture, and wipes it. */
void ink_print(Pool *pool, Ink *ink, const Picture *picture, Box within, Paint paint);

#endif
