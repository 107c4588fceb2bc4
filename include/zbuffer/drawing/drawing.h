/* Whatever stands over the pixels: marks, legends and headings. It is a list of polygons, lines and
 * text, which rasterise.h puts on a picture and writers/figure.h writes as SVG.
 *
 * Lengths are pixels, and pixel (c, r) has its centre at exactly (c, r). Running out of memory here
 * stops the task. */
#ifndef ZBUFFER_DRAWING_DRAWING_H
#define ZBUFFER_DRAWING_DRAWING_H

#include "zbuffer/base/list.h"
#include "zbuffer/drawing/picture.h"

typedef struct {
    Colour colour;
    uint32_t opacity; /* up to OPAQUE_PAINT */
} Paint;

enum { OPAQUE_PAINT = 256 };

static inline Paint solid(Colour colour)
{
    return (Paint){colour, OPAQUE_PAINT};
}

typedef enum { SHAPE_POLYGON, SHAPE_LINE, SHAPE_TEXT } ShapeKind;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Alignment;

typedef struct {
    ShapeKind kind;
    Paint paint;
    float size; /* a line's width, or the height of a text's em */
    Range
        points; /* a convex polygon's corners, a line's two ends, or a point on a text's baseline */
    Alignment alignment;
    uint32_t text; /* where it starts in `letters` */
} Shape;

/* Start it zeroed. Later shapes cover earlier ones. */
typedef struct {
    Task *task;
    Box place; /* in the whole picture. Points are measured from its corner, and it clips them */
    LIST(Shape) shapes;
    LIST(Vec2) points;
    LIST(char) letters;
} Drawing;

void drawing_begin(Drawing *drawing, Task *task, Box place);
void drawing_free(Drawing *drawing);

void drawing_polygon(Drawing *drawing, Paint paint, const Vec2 *corners, size_t count);
void drawing_box(Drawing *drawing, Paint paint, Box box);

/* Its ends are round, and may lie far outside. */
void drawing_line(Drawing *drawing, Paint paint, double width, Vec2 from, Vec2 to);
void drawing_ring(Drawing *drawing, Paint paint, double width, Vec2 centre, double radius);

void drawing_text(Drawing *drawing, Paint paint, double size, Alignment alignment, Vec2 at,
                  const char *text);

/* Where the shapes from `first` stop being lines of one paint and width. Those are drawn as one, so
 * they are no darker where they cross. */
size_t drawing_end_of_lines(const Drawing *drawing, size_t first);

/* Narrows a line to what is within `margin` of a picture of this size. False if nothing is. */
bool clip_to_picture(int width, int height, double margin, Vec2 *from, Vec2 *to);

#endif
