/* The slice's frame, its screen and its facets. */
#include "slice_frame.h"
#include "zbuffer/base/number.h"
#include "zbuffer/drawing/typeface.h"
#include "zbuffer/picture/diagram.h"

enum { FRAME = 0x384250, FAINT = 0x8A8A8A, AXIS = 0x505050, INSPECTED = 0xC05000 };
enum { MOST_NAMED = 12, MOST_SAMPLED = 64, MOST_TICKS = 32 };

/* A scene that is far for its size would be a thin streak. Its eye is then left out. */
static void choose_frame(SliceFrame *frame)
{
    const Camera *const camera = frame->camera;
    const Mesh *const mesh = frame->painting->run->screen->mesh;
    const Interval depths = frame->depths = screen_depth_range(frame->painting->run->screen);
    const double length = depths.to - depths.from;
    const bool has_eye = camera->perspective > 0 && depths.from < 4 * length;
    frame->screen_x =
        has_eye ? real_max(0.62 * depths.from, 0.12 * depths.to) : depths.from - 0.16 * length;
    frame->shown =
        (Interval){has_eye ? 0 : frame->screen_x - 0.08 * length, depths.to + 0.07 * length};
    double widest = 0;
    for (size_t i = 0; i < mesh->vertices.count; i++)
        widest = real_max(widest, fabs(camera_clip_point(camera, mesh->vertices.items[i]).across));
    const double edge = camera->width - 0.5;
    frame->half_width = real_clamp(1.05 * widest, slice_on_ray(frame, edge, frame->screen_x).x,
                                   slice_on_ray(frame, edge, frame->shown.to).x);
}

static void draw_depth_axis(SliceFrame *frame)
{
    const double size = frame->labels.size;
    const double pixels = fabs(slice_place(frame, (Vec2){0, frame->depths.to}).y -
                               slice_place(frame, (Vec2){0, frame->depths.from}).y);
    const double least = (frame->depths.to - frame->depths.from) * real_min(1, 3.2 * size / pixels);
    const double power = pow(10, floor(log10(least)));
    const double gap = power * (least <= 2 * power ? 2 : 5 * (1 + (least > 5 * power)));
    label_draw(&frame->labels, AXIS, (Vec2){0, frame->room.top - 0.8 * size}, 0,
               words_of(frame->locale.language, TXT_SLICE_DEPTH));
    const double first = ceil(frame->depths.from / gap);
    for (int i = 0; (first + i) * gap <= frame->depths.to && i < MOST_TICKS; i++) {
        const double tick = first + i;
        const double row = slice_place(frame, (Vec2){0, tick * gap}).y;
        drawing_line(frame->drawing, solid(FAINT), 0.7 * frame->pen, (Vec2){0, row},
                     (Vec2){3.5 * size, row});
        label_draw(
            &frame->labels, AXIS, (Vec2){0, row}, 0,
            number_exact(number_to_digits(tick * gap, 12), frame->locale.decimal_sign).chars);
    }
}

/* On a grid each cell has its ray. Where those meet a slanted facet, equal steps become unequal. */
static void draw_rays(const SliceFrame *frame)
{
    const int width = frame->camera->width;
    for (int side = 0; side < 2; side++)
        slice_ray(frame, solid(FAINT), 0.7, side * width - 0.5, frame->shown);
    for (int column = 0; settings_has_grid(frame->painting->run->settings) && column < width;
         column++)
        slice_ray(frame, solid(FAINT), width > 16 ? 0.5 : 0.7, column, frame->shown);
}

static void draw_samples(const SliceFrame *frame)
{
    const Run *const run = frame->painting->run;
    const bool has_samples = settings_has_grid(run->settings) && method_fills_pixels(run->method) &&
                             frame->lines.count <= MOST_NAMED;
    for (size_t i = 0; has_samples && i < frame->lines.count; i++) {
        for (int column = 0; column < frame->camera->width; column++) {
            const Cell cell =
                history_cell(run, frame->lines.items[i].facet, column, frame->slice->row);
            if (cell.facet != NO_FACET)
                slice_ray(frame, solid(BLACK), frame->camera->width > 16 ? 3 : 4.5, column,
                          (Interval){cell.depth, cell.depth});
        }
    }
}

static void draw_screen(SliceFrame *frame)
{
    const Picture *const seen = &frame->slice->seen;
    const Colour *const pixels = picture_row(seen, frame->slice->row);
    const double size = frame->labels.size;
    const Vec2 left = slice_place(frame, slice_on_ray(frame, -0.5, frame->screen_x));
    const Vec2 right = slice_place(frame, slice_on_ray(frame, seen->width - 0.5, frame->screen_x));
    const bool has_cells = settings_has_grid(frame->painting->run->settings);
    const double top = left.y - 0.45 * size;
    const double bottom = left.y + 0.45 * size;
    for (int first = 0, end = 1; first < seen->width; first = end++) {
        while (end < seen->width && pixels[end] == pixels[first])
            end++;
        const double from = vec2_between(left, right, (double)first / seen->width).x;
        const double to =
            vec2_between(left, right, (double)end / seen->width).x + (end < seen->width ? 0.5 : 0);
        drawing_polygon(frame->drawing, solid(pixels[first]),
                        (Vec2[]){{from, top}, {to, top}, {to, bottom}, {from, bottom}}, 4);
    }
    for (int column = 0; column <= seen->width; column += has_cells ? 1 : seen->width) {
        const double x = vec2_between(left, right, (double)column / seen->width).x;
        drawing_line(frame->drawing, solid(FRAME), 0.8 * frame->pen, (Vec2){x, top},
                     (Vec2){x, bottom});
    }
    drawing_line(frame->drawing, solid(FRAME), 0.8 * frame->pen, (Vec2){left.x, top},
                 (Vec2){right.x, top});
    drawing_line(frame->drawing, solid(FRAME), 0.8 * frame->pen, (Vec2){left.x, bottom},
                 (Vec2){right.x, bottom});
    const Phrase name = phrase_of_sentence(
        frame->locale, &(Sentence){TXT_SLICE_SCREEN, {{"row", frame->slice->row}}}, "");
    label_draw(&frame->labels, FRAME,
               (Vec2){left.x + typeface_width(name.chars, size) / 2 - size, bottom + 0.8 * size}, 0,
               name.chars);
}

static void draw_eye(SliceFrame *frame)
{
    const Vec2 eye = {(frame->room.left + frame->room.right) / 2.0, frame->room.bottom};
    const bool is_shown = frame->camera->perspective > 0 && frame->shown.from == 0;
    const TextId absent = frame->camera->perspective > 0 ? TXT_SLICE_FAR_EYE : TXT_SLICE_PARALLEL;
    if (is_shown)
        diagram_draw_eye(&(Diagram){.origin = eye}, frame->drawing, 10 * frame->pen);
    label_draw(&frame->labels, BLACK,
               (Vec2){eye.x, eye.y + 6 * frame->pen + 0.7 * frame->labels.size}, 0,
               words_of(frame->locale.language, is_shown ? TXT_OUTSIDE_EYE : absent));
}

/* A facet is thin until it has been drawn, and red if it is culled. */
static bool draw_facets(const SliceFrame *frame)
{
    enum { CULLED_LINE = 0xD02020 };
    const Run *const run = frame->painting->run;
    const bool is_few = mesh_facet_count(run->screen->mesh) <= MOST_NAMED;
    uint8_t *const states =
        task_allocate(run->task, (size_t)mesh_facet_count(run->screen->mesh) + 1, 1);
    if (states == NULL)
        return false;
    painting_find_states(run, states);
    for (int state = TO_COME; state <= CULLED; state++) {
        for (const SliceLine *line = frame->lines.items; line < LIST_END(&frame->lines); line++) {
            const Colour plain = state == DRAWN ? FRAME : FAINT;
            const Colour colour = is_few ? palette_line_colour(line->facet) : plain;
            if (states[line->facet] == state)
                slice_line(frame, solid(state == CULLED ? CULLED_LINE : colour),
                           state == DRAWN ? 2.6 : 1, line->from, line->to);
        }
    }
    free(states);
    return true;
}

static void name_facets(SliceFrame *frame)
{
    const Run *const run = frame->painting->run;
    for (size_t i = 0; frame->lines.count <= MOST_NAMED && i < frame->lines.count; i++) {
        const SliceLine *const line = &frame->lines.items[i];
        const Vec2 at = slice_place(
            frame, vec2_between(line->from, line->to, line->from.y > line->to.y ? 0.2 : 0.8));
        const Phrase name = phrase_of_sentence(
            frame->locale, &(Sentence){TXT_SLICE_FACET, {{"facet", line->facet}}}, "");
        const bool is_few = mesh_facet_count(run->screen->mesh) <= MOST_NAMED;
        if (at.x > 0 && at.x < frame->painting->picture.width)
            label_draw(&frame->labels, is_few ? palette_line_colour(line->facet) : FRAME, at,
                       3 * frame->pen, name.chars);
    }
}

static void draw_inspected_ray(const SliceFrame *frame)
{
    const History *const history = frame->slice->history;
    slice_ray(frame, solid(INSPECTED), 1.2, frame->slice->column, frame->shown);
    for (size_t i = 0; i < history->count && i < MOST_SAMPLED; i++) {
        const Interval at = {history->items[i].depth, history->items[i].depth};
        slice_ray(frame, solid(INSPECTED), 6, frame->slice->column, at);
        if (!history->items[i].is_nearest)
            slice_ray(frame, solid(WHITE), 3.4, frame->slice->column, at);
    }
}

bool slice_paint(const Painting *painting, const Slice *slice)
{
    const Run *const run = painting->run;
    const double size = painting_label_size(painting);
    const double pen = painting_pen(painting);
    SliceFrame frame = {painting,
                        slice,
                        &run->screen->camera,
                        painting->drawing,
                        {painting->drawing, size, .count = 0},
                        locale_of(run->settings->language),
                        pen,
                        .room = {(int)(0.6 * size), painting->first_free_row + (int)(1.7 * size),
                                 painting->picture.width - (int)(0.6 * size),
                                 painting->picture.height - (int)(1.5 * size + 6 * pen)}};
    if (run->method->key_of != NULL) /* for its bars */
        frame.room.right -= painting->picture.width / 4;
    paint_white(painting);
    if (box_is_empty(frame.room))
        return true;
    choose_frame(&frame);
    if (slice_cut(run, slice->row, &frame.lines)) {
        draw_rays(&frame);
        draw_depth_axis(&frame);
        slice_draw_stored(&frame);
        draw_facets(&frame);
        if (slice->shows_marks)
            slice_draw_marks(&frame);

        if (slice->history != NULL)
            draw_inspected_ray(&frame);
        draw_screen(&frame);
        draw_eye(&frame);
        slice_draw_keys(&frame);
        name_facets(&frame);
        draw_samples(&frame);
    }
    LIST_FREE(&frame.lines);
    return task_goes_on(run->task);
}

void slice_mark_row(const Painting *painting, int row)
{
    enum { DASHES = 24 };
    const double width = painting->run->screen->camera.width;
    for (int dash = 0; dash < DASHES; dash++)
        drawing_line(
            painting->drawing, solid(INSPECTED), painting_pen(painting),
            painting_place(painting, (Vec2){width * (dash + 0.2) / (double)DASHES - 0.5, row}),
            painting_place(painting, (Vec2){width * (dash + 0.8) / (double)DASHES - 0.5, row}));
}
