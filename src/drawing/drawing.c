#include "zbuffer/drawing/drawing.h"

void drawing_begin(Drawing *drawing, Task *task, Box place)
{
    drawing->task = task;
    drawing->place = place;
    drawing->shapes.count = drawing->points.count = drawing->letters.count = 0;
}

void drawing_free(Drawing *drawing)
{
    LIST_FREE(&drawing->shapes);
    LIST_FREE(&drawing->points);
    LIST_FREE(&drawing->letters);
}

static void add_shape(Drawing *drawing, Shape shape, const Vec2 *points, size_t count)
{
    const size_t first = drawing->points.count;
    if (!LIST_RESIZE(drawing->task, &drawing->points, first + count))
        return;
    memcpy(drawing->points.items + first, points, count * sizeof *points);
    shape.points = (Range){(uint32_t)first, (uint32_t)(first + count)};
    (void)LIST_PUSH(drawing->task, &drawing->shapes, shape);
}

void drawing_polygon(Drawing *drawing, Paint paint, const Vec2 *corners, size_t count)
{
    add_shape(drawing, (Shape){.kind = SHAPE_POLYGON, .paint = paint}, corners, count);
}

void drawing_box(Drawing *drawing, Paint paint, Box box)
{
    const Vec2 low = {box.left - 0.5, box.top - 0.5};
    const Vec2 high = {box.right - 0.5, box.bottom - 0.5};
    drawing_polygon(drawing, paint, (Vec2[]){low, {high.x, low.y}, high, {low.x, high.y}}, 4);
}

void drawing_line(Drawing *drawing, Paint paint, double width, Vec2 from, Vec2 to)
{
    const Box place = drawing->place;
    if (clip_to_picture(place.right - place.left, place.bottom - place.top, width + 1, &from, &to))
        add_shape(drawing, (Shape){.kind = SHAPE_LINE, .paint = paint, .size = (float)width},
                  (Vec2[]){from, to}, 2);
}

void drawing_ring(Drawing *drawing, Paint paint, double width, Vec2 centre, double radius)
{
    enum { SIDES = 32 };
    Vec2 from = {centre.x + radius, centre.y};
    for (int side = 1; side <= SIDES; side++) {
        const Angle angle = angle_of(side, SIDES);
        const Vec2 to = {centre.x + radius * angle.cosine, centre.y + radius * angle.sine};
        drawing_line(drawing, paint, width, from, to);
        from = to;
    }
}

void drawing_text(Drawing *drawing, Paint paint, double size, Alignment alignment, Vec2 at,
                  const char *text)
{
    const size_t first = drawing->letters.count;
    const size_t bytes = strlen(text) + 1;
    if (!LIST_RESIZE(drawing->task, &drawing->letters, first + bytes))
        return;
    memcpy(drawing->letters.items + first, text, bytes);
    add_shape(
        drawing,
        (Shape){SHAPE_TEXT, paint, (float)size, .alignment = alignment, .text = (uint32_t)first},
        &at, 1);
}

size_t drawing_end_of_lines(const Drawing *drawing, size_t first)
{
    const Shape *const shapes = drawing->shapes.items;
    size_t end = first;
    while (end < drawing->shapes.count && shapes[end].kind == SHAPE_LINE &&
           shapes[end].size == shapes[first].size &&
           shapes[end].paint.colour == shapes[first].paint.colour &&
           shapes[end].paint.opacity == shapes[first].paint.opacity)
        end++;
    return end;
}

bool clip_to_picture(int width, int height, double margin, Vec2 *from, Vec2 *to)
{
    const Vec2 a = *from;
    const Vec2 b = *to;
    Interval part = {0, 1};
    interval_keep(&part, a.x + margin, b.x + margin);
    interval_keep(&part, a.y + margin, b.y + margin);
    interval_keep(&part, width + margin - a.x, width + margin - b.x);
    interval_keep(&part, height + margin - a.y, height + margin - b.y);
    if (part.from == 0 && part.to == 1)
        return true;
    /* The ends may be so far off that rounding leaves the cut ones outside too. */
    for (int i = 0; i < 2; i++) {
        const Vec2 end = vec2_between(a, b, i == 0 ? part.from : part.to);
        *(i == 0 ? from : to) = (Vec2){real_clamp(end.x, -margin, width + margin),
                                       real_clamp(end.y, -margin, height + margin)};
    }
    return part.from < part.to;
}
