#include "zbuffer/picture/highlight.h"

#include "zbuffer/drawing/typeface.h"

/* No style uses magenta, and it is dark enough to stand out without its hue. */
enum { HIGHLIGHT = 0xD4009C, TINT = 84 };

/* A width is in ordinary lines. */
static const struct {
    Paint paint;
    double width;
} LOOKS[] = {
    [ROLE_CURRENT] = {{HIGHLIGHT, OPAQUE_PAINT}, 1.9},
    [ROLE_RESULT] = {{HIGHLIGHT, OPAQUE_PAINT}, 1.9},
    [ROLE_GUIDE] = {{HIGHLIGHT, OPAQUE_PAINT}, 0.7},
    [ROLE_DONE] = {{0x0050C8, 150}, 0.72},
};

static const double HEADING_SIZE = 1.2, HEADING_HEIGHT = 1.7; /* in ordinary text, and in its own */

static void draw_line(const Painting *painting, Role role, Vec2 from, Vec2 to)
{
    drawing_line(painting->drawing, LOOKS[role].paint, LOOKS[role].width * painting_pen(painting),
                 from, to);
}

/* Only the pixels that the fragment won are tinted; its whole border is drawn, even where it lost.
 */
static void draw_fragment(const Painting *painting, Role role, uint32_t fragment)
{
    const Run *const run = painting->run;
    Triangle triangle;
    for (Walk walk = run_walk(run, fragment); screen_next(&walk, &triangle);) {
        for (int row = triangle.box.top; row < triangle.box.bottom; row++) {
            const Span span = run_span(run, fragment, &triangle, row);
            Colour *const pixels = picture_row(&painting->picture, row);
            for (int column = span.left; column < span.right; column++)
                if (framebuffer_facet(&run->framebuffer, column, row) == triangle.facet)
                    pixels[column] = colour_mix(pixels[column], LOOKS[role].paint.colour, TINT);
        }
    }
    const Camera *const camera = &run->screen->camera;
    const uint32_t count = fragment_corner_count(&run->fragments, fragment);
    for (uint32_t corner = 0; corner < count; corner++) {
        Stroke side;
        if (clip_stroke(camera, fragment_corner(&run->fragments, fragment, corner),
                        fragment_corner(&run->fragments, fragment, (corner + 1) % count), &side))
            draw_line(painting, role, camera_to_pixels(camera, side.from),
                      camera_to_pixels(camera, side.to));
    }
}

/* Results may follow each other without a gap, so each gets a tick at both ends. Earlier work that
 * is hardly longer than it is wide would only make a blot. */
static void draw_segment(const Painting *painting, Role role, Stroke segment)
{
    const double pen = painting_pen(painting);
    const double length = vec2_distance(segment.from, segment.to);
    if (role == ROLE_DONE && length < 4 * pen)
        return;
    draw_line(painting, role, segment.from, segment.to);
    if (role != ROLE_RESULT || length == 0)
        return;
    const Vec2 way = vec2_sub(segment.to, segment.from);
    const Vec2 tick = {-way.y * 4 * pen / length, way.x * 4 * pen / length};
    draw_line(painting, ROLE_GUIDE, vec2_sub(segment.from, tick), vec2_add(segment.from, tick));
    draw_line(painting, ROLE_GUIDE, vec2_sub(segment.to, tick), vec2_add(segment.to, tick));
}

static void draw_box(const Painting *painting, Role role, Box box)
{
    const double pen = painting_pen(painting);
    const Vec2 low = {box.left - 0.5 - pen, box.top - 0.5 - pen};
    const Vec2 high = {box.right - 0.5 + pen, box.bottom - 0.5 + pen};
    const Vec2 corners[4] = {low, {high.x, low.y}, high, {low.x, high.y}};
    drawing_box(painting->drawing, (Paint){LOOKS[role].paint.colour, TINT / 3}, box);
    for (int i = 0; i < 4; i++)
        draw_line(painting, role, corners[i], corners[(i + 1) % 4]);
    if (high.x - low.x < 8 * pen) /* a box of a few pixels would be hard to find */
        drawing_ring(painting->drawing, LOOKS[role].paint, 1.3 * pen, vec2_between(low, high, 0.5),
                     12 * pen);
}

void highlight_marks(const Painting *painting)
{
    const Marks *const marks = &painting->run->marks;
    for (size_t i = 0; i < marks->list.count && task_goes_on(marks->task); i++) {
        const Mark *const mark = &marks->list.items[i];
        switch (mark->kind) {
        case MARK_FRAGMENT:
            draw_fragment(painting, mark->role, mark->fragment);
            break;
        case MARK_SEGMENT:
            draw_segment(painting, mark->role, mark->segment);
            break;
        case MARK_BOX:
            draw_box(painting, mark->role, mark->box);
            break;
        case MARK_POINT:
            drawing_line(painting->drawing, LOOKS[mark->role].paint,
                         4 * LOOKS[mark->role].width * painting_pen(painting), mark->segment.from,
                         mark->segment.to);
            break;
        }
    }
}

void highlight_pixel(const Painting *painting, Pair pixel)
{
    static const Vec2 ARMS[4] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    static const struct {
        double width;
        Colour colour;
    } COATS[2] = {{3, WHITE}, {1.4, HIGHLIGHT}};
    const double pen = painting_pen(painting);
    for (int coat = 0; coat < 2; coat++) {
        for (int arm = 0; arm < 4; arm++) {
            const Vec2 tip = {pixel.x + 11 * pen * ARMS[arm].x, pixel.y + 11 * pen * ARMS[arm].y};
            drawing_line(painting->drawing, solid(COATS[coat].colour), COATS[coat].width * pen,
                         vec2_between((Vec2){pixel.x, pixel.y}, tip, 0.35), tip);
        }
    }
}

int highlight_heading_rows(const Painting *painting)
{
    return (int)(HEADING_HEIGHT * HEADING_SIZE * painting_text_size(painting));
}

void highlight_heading(const Painting *painting, const char *heading, const char *other)
{
    const double ems = real_max(typeface_width(heading, 1), typeface_width(other, 1)) + 1;
    const double size =
        real_min(HEADING_SIZE * painting_text_size(painting), painting->picture.width / ems);
    if (size < TYPEFACE_SMALLEST)
        return;
    const double middle = (painting->picture.width - 1) / 2.0;
    const double half = (typeface_width(heading, size) + size) / 2;
    const int rows = highlight_heading_rows(painting);
    drawing_box(painting->drawing, (Paint){WHITE, 216},
                (Box){(int)(middle - half), 0, (int)(middle + half) + 1, rows});
    drawing_text(painting->drawing, solid(BLACK), size, ALIGN_CENTRE,
                 (Vec2){middle, rint((rows + TYPEFACE_CAPITAL * size) / 2) - 0.5}, heading);
}
