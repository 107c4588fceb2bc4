#include "zbuffer/drawing/rasterise.h"

#include "zbuffer/drawing/typeface.h"

enum { SAMPLES_PER_ROW = 4 };

static Box box_around(const Drawing *drawing, Range points, double margin)
{
    Box box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (uint32_t i = points.first; i < points.end; i++) {
        const Vec2 at = drawing->points.items[i];
        box = box_union(box, (Box){int_floor(at.x - margin), int_floor(at.y - margin),
                                   int_floor(at.x + margin) + 1, int_floor(at.y + margin) + 1});
    }
    return box;
}

/* Where a level line runs inside a convex polygon. */
static Interval chord_at(const Vec2 *corners, size_t count, double y)
{
    Interval chord = {INFINITY, -INFINITY};
    for (size_t i = 0; i < count; i++) {
        const Vec2 from = corners[i];
        const Vec2 to = corners[(i + 1) % count];
        if ((from.y <= y) != (to.y <= y))
            chord = interval_including(chord,
                                       from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
    }
    return chord;
}

static void fill_polygon(const Drawing *drawing, const Shape *shape, const Picture *picture)
{
    const Vec2 *const corners = drawing->points.items + shape->points.first;
    const Box box = box_overlap(box_around(drawing, shape->points, 0.5), picture_box(picture));
    for (int row = box.top; row < box.bottom; row++) {
        Interval chords[SAMPLES_PER_ROW];
        Interval inside = {-INFINITY, INFINITY};
        Interval touched = {box.right, box.left};
        for (int i = 0; i < SAMPLES_PER_ROW; i++) {
            chords[i] = chord_at(corners, shape->points.end - shape->points.first,
                                 row - 0.5 + (i + 0.5) / (double)SAMPLES_PER_ROW);
            inside = interval_overlap(inside, chords[i]);
            touched = (Interval){real_min(touched.from, chords[i].from),
                                 real_max(touched.to, chords[i].to)};
        }
        Colour *const pixels = picture_row(picture, row);
        const int end = int_floor(real_min(touched.to + 1.5, box.right));
        for (int column = int_floor(real_max(touched.from, box.left)); column < end; column++) {
            const Interval pixel = {column - 0.5, column + 0.5};
            const bool is_inside = inside.from <= pixel.from && pixel.to <= inside.to;
            double coverage = is_inside;
            for (int i = 0; !is_inside && i < SAMPLES_PER_ROW; i++) {
                const Interval part = interval_overlap(chords[i], pixel);
                coverage += real_max(0, part.to - part.from) / (double)SAMPLES_PER_ROW;
            }
            pixels[column] = colour_mix(pixels[column], shape->paint.colour,
                                        (uint32_t)(coverage * shape->paint.opacity));
        }
    }
}

static void draw_lines(const Drawing *drawing, size_t first, size_t end, Ink *ink,
                       const Picture *picture)
{
    const Shape *const shapes = drawing->shapes.items;
    if (!ink_begin(drawing->task, ink, picture, shapes[first].size))
        return;
    for (size_t i = first; i < end && task_goes_on(drawing->task); i++) {
        const Vec2 *const ends = drawing->points.items + shapes[i].points.first;
        ink_line(ink, 0, ends[0], ends[1]);
    }
    ink_print(ink, picture, shapes[first].paint);
}

static void draw_text(const Drawing *drawing, const Shape *shape, const Picture *picture)
{
    static const double OVERHANGS[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};
    const char *const text = drawing->letters.items + shape->text;
    Vec2 start = drawing->points.items[shape->points.first];
    start.x -= OVERHANGS[shape->alignment] * typeface_width(text, shape->size);
    typeface_draw(drawing->task, picture, shape->paint, shape->size, start, text);
}

bool rasterise(const Drawing *drawing, Ink *ink, const Picture *picture)
{
    const Picture part = picture_part(picture, drawing->place);
    for (size_t i = 0; i < drawing->shapes.count && task_goes_on(drawing->task); i++) {
        const Shape *const shape = &drawing->shapes.items[i];
        if (shape->kind == SHAPE_POLYGON) {
            fill_polygon(drawing, shape, &part);
        } else if (shape->kind == SHAPE_TEXT) {
            draw_text(drawing, shape, &part);
        } else {
            const size_t end = drawing_end_of_lines(drawing, i);
            draw_lines(drawing, i, end, ink, &part);
            i = end - 1;
        }
    }
    return task_goes_on(drawing->task);
}
