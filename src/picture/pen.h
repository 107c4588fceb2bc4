/* Draws the scene's own lines, of which there may be millions. Threads ink them as they come. For a
 * figure they are also listed in the drawing, and then one thread does it all. */
#ifndef ZBUFFER_PICTURE_PEN_H
#define ZBUFFER_PICTURE_PEN_H

#include "zbuffer/picture/painting.h"

typedef struct {
    const Painting *painting;
    Colour colour;
    double width;
} Pen;

static inline Pool *pen_pool(const Pen *pen)
{
    return pen->painting->keeps_lines ? NULL : pen->painting->run->task->pool;
}

/* Wipes the ink. */
static inline bool pen_begin(const Pen *pen)
{
    return ink_fit(pen->painting->run->task, &pen->painting->cache->ink, &pen->painting->picture);
}

static inline void pen_line(const Pen *pen, Vec2 from, Vec2 to)
{
    ink_line(&pen->painting->cache->ink, from, to, pen->width);
    if (pen->painting->keeps_lines)
        drawing_line(pen->painting->drawing, solid(pen->colour), pen->width, from, to);
}

/* Lays the ink on the picture. */
static inline void pen_print(const Pen *pen)
{
    const Painting *const painting = pen->painting;
    ink_print(painting->run->task->pool, &painting->cache->ink, &painting->picture,
              picture_box(&painting->picture), solid(pen->colour));
}

#endif
