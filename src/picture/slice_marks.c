/* What a method holds, and what its last step did, in the slice. */
#include "slice_frame.h"
#include "zbuffer/methods/depth_format.h"
#include "zbuffer/picture/highlight.h"

enum { STORED = 0x202020, LEVEL = 0x7090C0, MOST_LEVELS = 48, MOST_KEYS = 8 };

/* The depths that a limited buffer can hold, if they are few enough to be told apart. */
static void draw_levels(const SliceFrame *frame, const DepthFormat *format)
{
    const double ends[2] = {depth_store(format, frame->depths.from),
                            depth_store(format, frame->depths.to)};
    const int count = (int)real_min(MOST_LEVELS + 1, fabs(ends[1] - ends[0]));
    for (int i = 0; format->bits != DEPTH_BITS_FLOAT && count <= MOST_LEVELS && i <= count; i++) {
        const double x = depth_of_stored(format, real_min(ends[0], ends[1]) + i);
        slice_line(frame, solid(LEVEL), 0.7, (Vec2){-frame->half_width, x},
                   (Vec2){frame->half_width, x});
    }
}

/* An empty pixel holds an infinite depth, which is drawn at the top. */
static double depth_held(const SliceFrame *frame, const DepthFormat *format, int column)
{
    const Run *const run = frame->painting->run;
    const Framebuffer *const buffer = &run->framebuffer;
    if (framebuffer_facet(buffer, column, frame->slice->row) == NO_FACET)
        return frame->shown.to;
    const size_t pixel = framebuffer_index(buffer, column, frame->slice->row);
    return real_clamp(run_has_limited_buffer(run)
                          ? depth_of_stored(format, buffer->stored.items[pixel])
                          : camera_depth_of(frame->camera, buffer->nearness.items[pixel]),
                      frame->shown.from, frame->shown.to);
}

/* All that lies behind the staircase is shaded, since it is hidden now. A few stairs that are too
 * low to see share one shade, which is much faster. */
static void shade_hidden(const SliceFrame *frame, const DepthFormat *format)
{
    enum { MOST_SHARING = 16 };
    const double unseen =
        2 * (frame->shown.to - frame->shown.from) / (frame->room.bottom - frame->room.top);
    for (int first = 0, end = 1; first < frame->camera->width; first = end++) {
        const Interval depths = {depth_held(frame, format, first), frame->shown.to};
        double last = depths.from;
        for (; end < frame->camera->width && end - first < MOST_SHARING &&
               fabs(depth_held(frame, format, end) - last) < unseen;
             end++)
            last = depth_held(frame, format, end);
        const Vec2 corners[4] = {slice_place(frame, slice_on_ray(frame, first - 0.5, depths.from)),
                                 slice_place(frame, slice_on_ray(frame, end - 0.5, last)),
                                 slice_place(frame, slice_on_ray(frame, end - 0.5, depths.to)),
                                 slice_place(frame, slice_on_ray(frame, first - 0.5, depths.to))};
        if (real_min(depths.from, last) < depths.to)
            drawing_polygon(frame->drawing, (Paint){STORED, 26}, corners, 4);
    }
}

void slice_draw_stored(SliceFrame *frame)
{
    const Run *const run = frame->painting->run;
    const DepthFormat format = depth_format_of(run->settings);
    const int width = frame->camera->width;
    if (!method_has_depth_buffer(run->method))
        return;
    if (run_has_limited_buffer(run))
        draw_levels(frame, &format);
    shade_hidden(frame, &format);
    for (int first = 0, end = 1; first < width; first = end++) {
        const double x = depth_held(frame, &format, first);
        while (end < width && depth_held(frame, &format, end) == x)
            end++;
        const Vec2 corner = slice_on_ray(frame, end - 0.5, x);
        slice_line(frame, solid(STORED), 1.3, slice_on_ray(frame, first - 0.5, x), corner);
        if (end < width)
            slice_line(frame, solid(STORED), 1.3, corner,
                       slice_on_ray(frame, end - 0.5, depth_held(frame, &format, end)));
    }
    label_draw(&frame->labels, STORED,
               (Vec2){frame->painting->picture.width, frame->room.top - 0.8 * frame->labels.size},
               0, words_of(frame->locale.language, TXT_SLICE_STORED));
}

static bool is_current(const Run *run, uint32_t facet)
{
    for (const Mark *mark = run->marks.list.items; mark < LIST_END(&run->marks.list); mark++)
        if (mark->kind == MARK_FRAGMENT && mark->role == ROLE_CURRENT && mark->fragment == facet)
            return true;
    return false;
}

/* Beside the slice, each of its facets has a bar for its whole range of depth, with a dot at the
 * one depth that stands for it. Of many facets, only the step's own have bars. */
void slice_draw_keys(SliceFrame *frame)
{
    const Run *const run = frame->painting->run;
    const Mesh *const mesh = run->screen->mesh;
    uint32_t facets[MOST_KEYS];
    size_t count = 0;
    for (size_t i = 0; run->method->key_of != NULL && i < frame->lines.count && count < MOST_KEYS;
         i++) {
        const uint32_t facet = frame->lines.items[i].facet;
        if ((count == 0 || facets[count - 1] != facet) &&
            (frame->lines.count <= MOST_KEYS || is_current(run, facet)))
            facets[count++] = facet;
    }
    const double room = frame->painting->picture.width - frame->room.right;
    for (size_t i = 0; i < count; i++) {
        const Range corners = mesh_corners(mesh, facets[i]);
        const double key = run->method->key_of(run, facets[i]);
        Interval range = {key, key};
        for (uint32_t corner = corners.first; corner < corners.end; corner++)
            range =
                interval_including(range, camera_place(frame->camera, mesh_corner(mesh, corner)).x);
        const double x = frame->room.right + room * ((double)i + 0.8) / ((double)count + 0.6);
        const Vec2 nearest = {
            x, slice_place(frame, (Vec2){0, real_max(range.from, frame->shown.from)}).y};
        const Vec2 dot = {x, slice_place(frame, (Vec2){0, key}).y};
        const Colour colour = palette_line_colour(facets[i]);
        drawing_line(frame->drawing, solid(colour), 2.2 * frame->pen, nearest,
                     (Vec2){x, slice_place(frame, (Vec2){0, range.to}).y});
        drawing_line(frame->drawing, solid(is_current(run, facets[i]) ? HIGHLIGHT : colour),
                     8 * frame->pen, dot, dot);
        const Phrase name = phrase_of_sentence(
            frame->locale, &(Sentence){TXT_SLICE_FACET, {{"facet", facets[i]}}}, "");
        label_draw(&frame->labels, colour,
                   (Vec2){x, nearest.y + frame->labels.size * (1 + 1.3 * (double)(i % 2))}, 0,
                   name.chars);
    }
    if (count > 0)
        label_draw(
            &frame->labels, STORED,
            (Vec2){frame->painting->picture.width, frame->room.top - 0.8 * frame->labels.size}, 0,
            words_of(frame->locale.language, TXT_SLICE_KEYS));
}

static void draw_fragment(const SliceFrame *frame, const Mark *mark)
{
    const Run *const run = frame->painting->run;
    const Paint paint = solid(mark->role == ROLE_CURRENT ? HIGHLIGHT : NAMED);
    const double width = mark->role == ROLE_TRIED ? 2 : 3.6;
    CornerList corners = {0};
    SliceLine part;
    for (const SliceLine *line = frame->lines.items; line < LIST_END(&frame->lines); line++)
        if (line->facet == mark->fragment)
            slice_line(frame, paint, width, line->from, line->to);
    if (fragment_part(&run->fragments, mark->fragment) != NULL &&
        fragment_add_corners(run->task, &run->fragments, mark->fragment, &corners) &&
        corners.count > 2 &&
        slice_cut_polygon(frame->camera, frame->slice->row, corners.items, corners.count, &part))
        slice_line(frame, paint, width, part.from, part.to);
    LIST_FREE(&corners);
}

/* The rays of some columns, as far as what they show. */
static void draw_columns(const SliceFrame *frame, Interval columns)
{
    const Run *const run = frame->painting->run;
    const int first = int_floor(columns.from + 1);
    const int last = int_floor(columns.to);
    const uint32_t facet = framebuffer_facet(&run->framebuffer, first, frame->slice->row);
    const Cell ends[2] = {history_cell(run, facet, first, frame->slice->row),
                          history_cell(run, facet, last, frame->slice->row)};
    const bool is_one = ends[0].facet != NO_FACET && ends[1].facet != NO_FACET;
    if (is_one && last > first) /* the depths are those of the pixels' centres */
        columns = (Interval){first, last};
    const Vec2 corners[4] = {
        slice_on_ray(frame, columns.from, frame->screen_x),
        slice_on_ray(frame, columns.from, is_one ? ends[0].depth : frame->shown.to),
        slice_on_ray(frame, columns.to, is_one ? ends[1].depth : frame->shown.to),
        slice_on_ray(frame, columns.to, frame->screen_x)};
    drawing_polygon(frame->drawing, (Paint){HIGHLIGHT, 30},
                    (Vec2[]){slice_place(frame, corners[0]), slice_place(frame, corners[1]),
                             slice_place(frame, corners[2]), slice_place(frame, corners[3])},
                    4);
    slice_line(frame, solid(HIGHLIGHT), 0.9, corners[0], corners[1]);
    slice_line(frame, solid(HIGHLIGHT), 0.9, corners[2], corners[3]);
}

/* Each face of the box is cut on its own. */
static void draw_volume(const SliceFrame *frame, const Mark *mark)
{
    for (int face = 0; face < 6; face++) {
        const int edge = face / 2 * 4 + face % 2;
        const Vec3 corners[4] = {volume_edge_end(mark, edge, 0), volume_edge_end(mark, edge, 1),
                                 volume_edge_end(mark, edge + 2, 1),
                                 volume_edge_end(mark, edge + 2, 0)};
        SliceLine line;
        if (slice_cut_polygon(frame->camera, frame->slice->row, corners, 4, &line))
            slice_line(frame, solid(NAMED), 0.8, line.from, line.to);
    }
}

/* A plane is cut as a square that is larger than the scene. Short strokes stand on the eye's side.
 */
static void draw_plane(SliceFrame *frame, const Mark *mark)
{
    enum { STROKES = 14 };
    const Vec3 middle = vec3_scale(mark->plane.normal, mark->plane.offset);
    const Vec3 along = vec3_scale(vec3_perpendicular(mark->plane.normal),
                                  8 * frame->painting->run->screen->mesh->reach);
    const Vec3 across = vec3_cross(mark->plane.normal, along);
    const Vec3 corners[4] = {vec3_add(middle, along), vec3_add(middle, across),
                             vec3_sub(middle, along), vec3_sub(middle, across)};
    const Colour colour = mark->role == ROLE_CURRENT ? HIGHLIGHT : NAMED;
    SliceLine line;
    if (!slice_cut_polygon(frame->camera, frame->slice->row, corners, 4, &line))
        return;
    Interval part = {0, 1};
    interval_keep(&part, line.from.y - frame->screen_x, line.to.y - frame->screen_x);
    interval_keep(&part, frame->shown.to - line.from.y, frame->shown.to - line.to.y);
    interval_keep(&part, frame->half_width - line.from.x, frame->half_width - line.to.x);
    interval_keep(&part, frame->half_width + line.from.x, frame->half_width + line.to.x);
    if (part.from >= part.to)
        return;
    const Vec2 from = slice_place(frame, vec2_between(line.from, line.to, part.from));
    const Vec2 to = slice_place(frame, vec2_between(line.from, line.to, part.to));
    const Vec2 eye = frame->camera->perspective > 0 ? slice_place(frame, (Vec2){0, 0})
                                                    : (Vec2){from.x, from.y + 1};
    const double scale =
        (vec2_turn(from, to, eye) > 0 ? 7 : -7) * frame->pen / real_max(1, vec2_distance(from, to));
    const Vec2 aside = {(from.y - to.y) * scale, (to.x - from.x) * scale};
    drawing_line(frame->drawing, solid(colour), 1.1 * frame->pen, from, to);
    for (int i = 0; i < STROKES; i++) {
        const Vec2 foot = vec2_between(from, to, (i + 0.5) / (double)STROKES);
        drawing_line(frame->drawing, solid(colour), 1.1 * frame->pen, foot, vec2_add(foot, aside));
    }
    if (mark->role == ROLE_CURRENT)
        label_draw(&frame->labels, colour,
                   vec2_add(vec2_between(from, to, from.y > to.y ? 0.1 : 0.9),
                            (Vec2){3 * aside.x, 3 * aside.y}),
                   0, words_of(frame->locale.language, TXT_SLICE_EYE_SIDE));
}

void slice_draw_marks(SliceFrame *frame)
{
    const Marks *const marks = &frame->painting->run->marks;
    const int row = frame->slice->row;
    bool is_in_row = true; /* a ray's boxes belong to its own row */
    for (const Mark *mark = marks->list.items; mark < LIST_END(&marks->list); mark++)
        is_in_row &= mark->kind != MARK_RAY || mark->box.top == row;
    for (const Mark *mark = marks->list.items; is_in_row && mark < LIST_END(&marks->list); mark++) {
        if (mark->kind == MARK_FRAGMENT)
            draw_fragment(frame, mark);
        else if (mark->kind == MARK_SEGMENT && mark->role == ROLE_RESULT &&
                 mark->segment.from.y == row)
            draw_columns(frame, (Interval){mark->segment.from.x, mark->segment.to.x});
        else if (mark->kind == MARK_BOX && box_holds(mark->box, mark->box.left, row))
            draw_columns(frame, (Interval){mark->box.left - 0.5, mark->box.right - 0.5});
        else if (mark->kind == MARK_RAY)
            slice_ray(frame, solid(HIGHLIGHT), 1.6, mark->box.left,
                      (Interval){frame->shown.from, mark->depth});
        else if (mark->kind == MARK_VOLUME)
            draw_volume(frame, mark);
        else if (mark->kind == MARK_PLANE)
            draw_plane(frame, mark);
    }
}
