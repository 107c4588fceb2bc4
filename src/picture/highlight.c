#include "zbuffer/picture/highlight.h"

#include "zbuffer/base/number.h"
#include "zbuffer/drawing/typeface.h"
#include "zbuffer/picture/labels.h"

/* No style uses magenta, and it is dark enough to stand out without its hue. */
enum { MOST_NUMBERED = 8 };

/* Out of 256: how much light a ghost takes away, its edges, and each layer that waits in a list. */
enum { GHOST = 20, GHOST_EDGE = 136, WAITING = 26, MOST_WAITING = 4 };

/* The edges of a finer mesh are only a texture, which must not turn the ghost dark. */
enum { MOST_GHOST_FACETS = 3000, FINE_GHOST_EDGE = 48 };

/* A width is in ordinary lines. */
static const struct {
    Paint paint;
    double width;
} LOOKS[] = {
    [ROLE_CURRENT] = {{HIGHLIGHT, OPAQUE_PAINT}, 1.9},
    [ROLE_RESULT] = {{HIGHLIGHT, OPAQUE_PAINT}, 1.9},
    [ROLE_GUIDE] = {{HIGHLIGHT, OPAQUE_PAINT}, 0.7},
    [ROLE_NAMED] = {{NAMED, OPAQUE_PAINT}, 1.2},
    [ROLE_TRIED] = {{NAMED, 176}, 0.72},
    [ROLE_CUT] = {{HIGHLIGHT, OPAQUE_PAINT}, 1.4},
    [ROLE_DONE] = {{NAMED, 200}, 0.72},
};

static const double HEADING_SIZE = 1.2, HEADING_HEIGHT = 1.7; /* in ordinary text, and in its own */

static void draw_line(const Painting *painting, Role role, Vec2 from, Vec2 to)
{
    drawing_line(painting->drawing, LOOKS[role].paint, LOOKS[role].width * painting_pen(painting),
                 from, to);
}

static Vec2 place_of(const Painting *painting, Vec2 on_screen)
{
    return painting_place(painting, camera_to_pixels(&painting->run->screen->camera, on_screen));
}

static void draw_in_space(const Painting *painting, Role role, Vec3 from, Vec3 to)
{
    Stroke line;
    if (clip_stroke(&painting->run->screen->camera, from, to, &line))
        draw_line(painting, role, place_of(painting, line.from), place_of(painting, line.to));
}

/* Its whole border is drawn, even where it lost. Its colour stays as it is. */
static void draw_fragment(const Painting *painting, Role role, uint32_t fragment)
{
    const Run *const run = painting->run;
    CornerList corners = {0};
    const bool has_corners = fragment_add_corners(run->task, &run->fragments, fragment, &corners);
    for (size_t i = 0; has_corners && i < corners.count; i++)
        draw_in_space(painting, role, corners.items[i], corners.items[(i + 1) % corners.count]);
    LIST_FREE(&corners);
}

/* A facet may be dented, so its own triangles are asked. A part is taken as a fan. */
static bool list_triangles(const Run *run, uint32_t fragment, CornerList *corners)
{
    const Mesh *const mesh = run->screen->mesh;
    if (fragment_part(&run->fragments, fragment) == NULL) {
        const Range triangles = mesh_triangles(mesh, fragment);
        for (uint32_t i = 3 * triangles.first; i < 3 * triangles.end; i++)
            if (!LIST_PUSH(run->task, corners,
                           mesh->vertices.items[mesh->triangles.items[i / 3].vertex[i % 3]]))
                return false;
        return true;
    }
    CornerList polygon = {0};
    bool going = fragment_add_corners(run->task, &run->fragments, fragment, &polygon);
    for (size_t i = 2; going && i < polygon.count; i++)
        going = LIST_PUSH(run->task, corners, polygon.items[0]) &&
                LIST_PUSH(run->task, corners, polygon.items[i - 1]) &&
                LIST_PUSH(run->task, corners, polygon.items[i]);
    LIST_FREE(&polygon);
    return going;
}

/* The number goes in the middle of its largest triangle, or beside a facet that it would hide. */
static void number_fragment(const Painting *painting, Labels *labels, Role role, uint32_t fragment)
{
    const Run *const run = painting->run;
    const uint32_t facet = fragment_facet(&run->fragments, fragment);
    CornerList corners = {0};
    const bool has_corners = list_triangles(run, fragment, &corners);
    Vec2 middle = {0, 0};
    double largest = -1;
    for (size_t i = 0; has_corners && i < corners.count; i += 3) {
        const Vec3 *const own = corners.items + i;
        Stroke sides[2];
        if (!clip_stroke(&run->screen->camera, own[0], own[1], &sides[0]) ||
            !clip_stroke(&run->screen->camera, own[1], own[2], &sides[1]))
            continue;
        const Vec2 at[3] = {place_of(painting, sides[0].from), place_of(painting, sides[0].to),
                            place_of(painting, sides[1].to)};
        const double area = fabs(vec2_turn(at[0], at[1], at[2])) / 2;
        if (area > largest)
            middle = vec2_between(at[0], vec2_between(at[1], at[2], 0.5), 2.0 / 3);
        largest = real_max(largest, area);
    }
    LIST_FREE(&corners);
    const NumberText number = number_exact(facet, '.');
    if (largest >= 0 && middle.x > 0 && middle.x < painting->picture.width && middle.y > 0 &&
        middle.y < painting->picture.height)
        label_draw(labels, LOOKS[role].paint.colour, middle,
                   largest < 6 * labels->size * labels->size ? sqrt(largest) + 3 : 0, number.chars);
}

/* Results may follow each other without a gap, so each gets a tick at both ends. Earlier work that
 * is hardly longer than it is wide would only make a blot. */
static void draw_segment(const Painting *painting, Role role, Stroke segment)
{
    const double pen = painting_pen(painting);
    segment =
        (Stroke){painting_place(painting, segment.from), painting_place(painting, segment.to)};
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
    const Vec2 low =
        vec2_sub(painting_place(painting, (Vec2){box.left - 0.5, box.top - 0.5}), (Vec2){pen, pen});
    const Vec2 high = vec2_add(painting_place(painting, (Vec2){box.right - 0.5, box.bottom - 0.5}),
                               (Vec2){pen, pen});
    const Vec2 corners[4] = {low, {high.x, low.y}, high, {low.x, high.y}};
    for (int i = 0; i < 4; i++)
        draw_line(painting, role, corners[i], corners[(i + 1) % 4]);
    if (high.x - low.x < 8 * pen) /* a box of a few pixels would be hard to find */
        drawing_ring(painting->drawing, LOOKS[role].paint, 1.3 * pen, vec2_between(low, high, 0.5),
                     12 * pen);
}

Phrase highlight_name_of_image(const Run *run, Vec3 point)
{
    Vec2 on_screen = {0, 0};
    camera_screen_position(&run->screen->camera, point, &on_screen);
    const Sentence place = {
        TXT_PLACE_ON_SCREEN,
        {{"x", rint(10 * on_screen.x) / 10 + 0}, {"y", rint(10 * on_screen.y) / 10 + 0}}};
    return phrase_of_sentence(locale_of(run->settings->language), &place, "");
}

static void draw_point(const Painting *painting, Role role, Vec3 point)
{
    Stroke dot;
    if (!clip_stroke(&painting->run->screen->camera, point, point, &dot))
        return;
    const Vec2 at = place_of(painting, dot.from);
    const double width = 4 * LOOKS[role].width * painting_pen(painting);
    Labels labels = {painting->drawing, painting_label_size(painting), .count = 0};
    drawing_line(painting->drawing, LOOKS[role].paint, width, at, at);
    if (box_holds(picture_box(&painting->picture), int_floor(real_clamp(at.x, -1, 1e6)),
                  int_floor(real_clamp(at.y, -1, 1e6))))
        label_draw(&labels, LOOKS[role].paint.colour, at, width,
                   highlight_name_of_image(painting->run, point).chars);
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
        case MARK_VOLUME: /* on a grid it would run through the numbers */
            for (int edge = 0; edge < VOLUME_EDGES && !painting->is_grid; edge++)
                draw_in_space(painting, mark->role, volume_edge_end(mark, edge, 0),
                              volume_edge_end(mark, edge, 1));
            break;
        case MARK_PLANE:
            break;
        case MARK_BOX:
        case MARK_RAY:
            draw_box(painting, mark->role, mark->box);
            break;
        case MARK_POINT:
            draw_point(painting, mark->role, mark->point);
            break;
        }
    }
    /* On a grid the cells have the numbers. */
    Labels labels = {painting->drawing, 0.85 * painting_text_size(painting), .count = 0};
    for (size_t i = 0; i < marks->list.count && labels.count < MOST_NUMBERED && !painting->is_grid;
         i++)
        if (marks->list.items[i].kind == MARK_FRAGMENT && marks->list.items[i].role != ROLE_TRIED)
            number_fragment(painting, &labels, marks->list.items[i].role,
                            marks->list.items[i].fragment);
}

static void paint_ghost_row(const Painting *painting, const void *context, size_t first, int width,
                            Colour *pixels)
{
    (void)context;
    const Framebuffer *const truth = painting->truth;
    const int row = truth->area.top + (int)(first / truth->stride);
    const uint32_t *const facets = truth->facets.items + first;
    const uint32_t *const above = row > truth->area.top ? facets - truth->stride : NULL;
    const uint32_t *const below = row + 1 < truth->area.bottom ? facets + truth->stride : NULL;
    const bool has_pixels = method_fills_pixels(painting->run->method);
    const uint32_t *const shown = painting->run->framebuffer.facets.items;
    const bool is_fine = mesh_facet_count(painting->run->screen->mesh) > MOST_GHOST_FACETS;
    const bool is_bold = !is_fine && painting->picture.height > UNITS_ON_SHORTER_SIDE;
    const int edge = is_fine ? FINE_GHOST_EDGE : GHOST_EDGE;
    for (int i = 0; i < width; i++) {
        if (facets[i] == NO_FACET ||
            (has_pixels ? shown[first + (size_t)i] != NO_FACET : pixels[i] != WHITE))
            continue;
        const bool is_edge = i == 0 || above == NULL || below == NULL ||
                             ((facets[i + 1] ^ facets[i]) | (below[i] ^ facets[i])) != 0 ||
                             above[i] == NO_FACET || facets[i - 1] == NO_FACET ||
                             (is_bold && (above[i] != facets[i] || facets[i - 1] != facets[i]));
        const int waiting =
            int_min(MOST_WAITING, (int)run_waiting_at(painting->run, truth->area.left + i, row));
        if (is_edge || pixels[i] == WHITE)
            pixels[i] = colour_mix(pixels[i], BLACK,
                                   (uint32_t)((is_edge ? edge : GHOST) + WAITING * waiting));
    }
}

void highlight_ghost(const Painting *painting)
{
    paint_area(painting, painting->truth, paint_ghost_row, NULL);
}

void highlight_pixel(const Painting *painting, Pair pixel)
{
    static const Vec2 ARMS[4] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    static const struct {
        double width;
        Colour colour;
    } COATS[2] = {{3, WHITE}, {1.4, HIGHLIGHT}};
    if (painting->is_grid) {
        draw_box(painting, ROLE_NAMED, box_of_pixel(pixel.x, pixel.y));
        return;
    }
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
