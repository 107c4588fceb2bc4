/* Draws the scene's own lines, of which there may be millions. Threads add them to the ink as they
 * come. For a figure they are also listed in the drawing, and then one thread does it all. */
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
    const Painting *const painting = pen->painting;
    painting->cache->ink.vectors = painting->run->settings->vectors;
    return ink_begin(painting->run->task, &painting->cache->ink, &painting->picture, pen->width);
}

static inline void pen_line(const Pen *pen, int thread, Vec2 from, Vec2 to)
{
    ink_line(&pen->painting->cache->ink, thread, from, to);
    if (pen->painting->keeps_lines)
        drawing_line(pen->painting->drawing, solid(pen->colour), pen->width, from, to);
}

static inline void pen_lines(const Pen *pen, int thread, const Stroke *lines, size_t count,
                             InkPlacing placing)
{
    ink_lines(&pen->painting->cache->ink, thread, lines, count, placing);
    for (size_t i = 0; pen->painting->keeps_lines && i < count; i++) {
        const Stroke line = ink_placed(placing, lines[i]);
        drawing_line(pen->painting->drawing, solid(pen->colour), pen->width, line.from, line.to);
    }
}

/* Lays the ink on the picture. */
static inline void pen_print(const Pen *pen)
{
    ink_print(&pen->painting->cache->ink, &pen->painting->picture, solid(pen->colour));
}

#endif
