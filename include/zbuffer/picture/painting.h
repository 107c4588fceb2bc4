/* One view's part of the picture, while it is being painted. */
#ifndef ZBUFFER_PICTURE_PAINTING_H
#define ZBUFFER_PICTURE_PAINTING_H

#include "zbuffer/drawing/ink.h"
#include "zbuffer/picture/palette.h"
#include "zbuffer/run/judge.h"

/* What the styles keep between frames. A zeroed one is ready. Free it before the mesh changes. */
typedef struct {
    Ink ink;
    Palette palette;
    LIST(atomic_uchar) facet_states, drawn_sides;
} StyleCache;

void style_cache_free(StyleCache *cache);

/* From the method's pixels to the picture's. */
typedef struct {
    double scale;
    Vec2 first; /* where pixel (0, 0) goes */
} Enlargement;

typedef struct {
    const Run *run;
    const Framebuffer *truth; /* these two only for what needs them */
    const Judgement *judgement;
    Picture picture;
    Drawing *drawing; /* which will stand over it */
    StyleCache *cache;
    bool keeps_lines; /* in the drawing, for a figure. It is faster to ink them at once */
    int first_free_row, end_of_free_rows; /* under the heading, and over the ruler */
    bool is_grid;                         /* its cells are too large to be outlined */
    Enlargement enlargement;
} Painting;

/* The width of an ordinary line, in pixels. It grows with the picture. A thinner line than this
 * could not keep an even darkness as it slides between pixels. */
static inline double painting_pen(const Painting *painting)
{
    return real_max(1.4, int_min(painting->picture.width, painting->picture.height) / 480.0);
}

/* The size of ordinary text, which can be read from the back of a hall. */
static inline double text_size_for(int width, int height)
{
    return real_min(height / 29.0, width / 22.0);
}

static inline double painting_text_size(const Painting *painting)
{
    return text_size_for(painting->picture.width, painting->picture.height);
}

/* Of the words in a diagram. */
static inline double painting_label_size(const Painting *painting)
{
    return real_max(0.8 * painting_text_size(painting),
                    real_min(11, painting->picture.width / 26.0));
}

static inline Vec2 painting_place(const Painting *painting, Vec2 pixel)
{
    const Enlargement *const by = &painting->enlargement;
    return (Vec2){by->first.x + by->scale * pixel.x, by->first.y + by->scale * pixel.y};
}

/* Whether the scene leaves the box free. The scene's own box stays put during a run, so its pixels
 * should be asked only where that leaves no room. */
bool painting_is_free(const Painting *painting, Box box, bool asks_pixels);

/* For each facet, by its number. */
enum { TO_COME, DRAWN, CULLED };
void painting_find_states(const Run *run, uint8_t *states);

/* Paints every pixel with its facet's colour in the cache's palette, or white. */
void paint_from_palette(const Painting *painting);
void paint_white(const Painting *painting);

/* Calls `paint` for each row of the framebuffer's area, on all threads. It gets the row's first
 * index in the framebuffer, and its pixels in the picture. */
typedef void RowPainter(const Painting *painting, const void *context, size_t first, int width,
                        Colour *pixels);
void paint_area(const Painting *painting, const Framebuffer *framebuffer, RowPainter *paint,
                const void *context);
/* The same, and all around the area is made white. */
void paint_area_on_white(const Painting *painting, RowPainter *paint, const void *context);

#endif
