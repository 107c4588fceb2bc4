#include "zbuffer/picture/highlight.h"

#include "lettering.h"

/* No style uses magenta, and it is dark enough to stand out without its hue. */
enum { HIGHLIGHT = 0xD4009C, SPLIT_LINE = 0x0050C8, TINT = 84 };

static const double HIGHLIGHT_PENS = 1.9;

/* Only the pixels that the facet won are tinted; its whole border is drawn, even where it lost. */
static void mark_facet(Ink *ink, const Run *run, uint32_t facet, const Picture *picture)
{
    const Screen *const screen = run->screen;
    Triangle triangle;
    for (Walk walk = screen_walk_facet(screen, facet, false); screen_next(&walk, &triangle);) {
        for (int row = triangle.box.top; row < triangle.box.bottom; row++) {
            const Span span = triangle_span(&triangle, row);
            Colour *const pixels = picture_row(picture, row);
            for (int column = span.left; column < span.right; column++)
                if (framebuffer_facet(&run->framebuffer, column, row) == facet)
                    pixels[column] = colour_mix(pixels[column], HIGHLIGHT, TINT);
        }
    }
    const Range corners = mesh_corners(screen->mesh, facet);
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        const Vec3 next = mesh_corner(screen->mesh, mesh_next_corner(corners, corner));
        Stroke stroke;
        if (clip_stroke(&screen->camera, mesh_corner(screen->mesh, corner), next, &stroke))
            ink_stroke(ink, &screen->camera, stroke, HIGHLIGHT_PENS);
    }
}

static void mark_splits(const Report *report, const Ink *ink, const Picture *picture)
{
    const int width = (int)real_max(1, ink->pen - 0.5);
    for (size_t i = 0; i < report->split_count; i++) {
        const Box box = report->splits[i];
        const int column = (box.left + box.right) / 2;
        const int row = (box.top + box.bottom) / 2;
        if (box.right - box.left < 6 * width)
            continue;
        picture_tint(picture, (Box){column, box.top, column + width, box.bottom}, SPLIT_LINE, 150);
        picture_tint(picture, (Box){box.left, row, box.right, row + width}, SPLIT_LINE, 150);
    }
}

static void mark_row(Ink *ink, const Report *report)
{
    const double row = report->box.top;
    const double tick = 4 * ink->pen;
    ink_line(ink, (Vec2){report->box.left, row}, (Vec2){report->box.right, row}, 0.7);
    for (size_t i = 0; i < report->span_count; i++) {
        const double ends[2] = {report->spans[i].left - 0.5, report->spans[i].right - 0.5};
        ink_line(ink, (Vec2){ends[0], row}, (Vec2){ends[1], row}, HIGHLIGHT_PENS);
        for (int end = 0; end < 2; end++)
            ink_line(ink, (Vec2){ends[end], row - tick}, (Vec2){ends[end], row + tick}, 1);
    }
}

static void mark_box(Ink *ink, Box box, const Picture *picture)
{
    const double outset = 0.5 + ink->pen;
    const Vec2 low = {box.left - outset, box.top - outset};
    const Vec2 high = {box.right - 1 + outset, box.bottom - 1 + outset};
    const Vec2 corners[4] = {low, {high.x, low.y}, high, {low.x, high.y}};
    picture_tint(picture, box, HIGHLIGHT, TINT / 3);
    for (int i = 0; i < 4; i++)
        ink_line(ink, corners[i], corners[(i + 1) % 4], HIGHLIGHT_PENS);
    /* A rectangle of a few pixels would be lost among the splits. */
    if (high.x - low.x < 8 * ink->pen)
        ink_ring(ink, vec2_between(low, high, 0.5), 12 * ink->pen, 1.3);
}

bool highlight_step(StyleCache *cache, const Run *run, const Picture *picture)
{
    Ink *const ink = &cache->ink;
    const Camera *const camera = &run->screen->camera;
    const Report report = run_report(run);
    if (!ink_fit(run->task, ink, camera))
        return false;
    for (uint32_t place = report.places.first; place < report.places.end; place++)
        mark_facet(ink, run, run_facet_at(run, place), picture);
    mark_splits(&report, ink, picture);
    if (report.sentence.kind == REPORT_ROW_EMPTY || report.sentence.kind == REPORT_ROW_FILLED)
        mark_row(ink, &report);
    else if (!box_is_empty(report.box))
        mark_box(ink, report.box, picture);
    if (report.has_stroke)
        ink_stroke(ink, camera, report.stroke,
                   HIGHLIGHT_PENS * (run->method->draws == DRAWS_POINTS ? 4 : 1.4));
    ink_print(run->task->pool, ink, picture, HIGHLIGHT);
    return true;
}

bool highlight_pixel(StyleCache *cache, const Run *run, int column, int row, const Picture *picture)
{
    static const Vec2 ARMS[4] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    static const struct {
        double pens;
        Colour colour;
    } COATS[2] = {{3, WHITE}, {1.4, HIGHLIGHT}};
    Ink *const ink = &cache->ink;
    if (!ink_fit(run->task, ink, &run->screen->camera))
        return false;
    for (int coat = 0; coat < 2; coat++) {
        for (int arm = 0; arm < 4; arm++) {
            const Vec2 tip = {column + 11 * ink->pen * ARMS[arm].x,
                              row + 11 * ink->pen * ARMS[arm].y};
            ink_line(ink, vec2_between((Vec2){column, row}, tip, 0.35), tip, COATS[coat].pens);
        }
        ink_print(run->task->pool, ink, picture, COATS[coat].colour);
    }
    return true;
}

bool highlight_name(StyleCache *cache, const Run *run, const Picture *picture)
{
    if (!ink_fit(run->task, &cache->ink, &run->screen->camera))
        return false;
    const double scale = 1.2 * lettering_scale(picture);
    const double width = lettering_width(run->method->key, scale);
    const Vec2 corner = {(picture->width - width) / 2, (double)LETTER_HEIGHT * scale};
    const double padding = 4 * scale;
    picture_tint(picture,
                 (Box){(int)(corner.x - padding), (int)(corner.y - padding),
                       (int)(corner.x + width + padding), (int)(2 * corner.y + padding)},
                 WHITE, 216);
    lettering_draw(&cache->ink, run->method->key, corner, scale);
    ink_print(run->task->pool, &cache->ink, picture, BLACK);
    return true;
}
