/* The lines and words of the outside view. */
#include "outside_marks.h"
#include "outside_scene.h"

#include "zbuffer/base/number.h"
#include "zbuffer/drawing/typeface.h"
#include "zbuffer/picture/labels.h"

enum {
    FRUSTUM = 0x788494,
    FRAME = 0x384250,
    AXIS = 0x707070,
    DIMENSION = 0x00705A,
    RAY = 0xD05A00
};
enum { MOST_NAMED_HITS = 8, LEAST_MARGIN = 5 };

static void name_point(OutsideLines *job, Colour colour, Vec3 point, TextId name)
{
    label_draw(&job->labels, colour, diagram_place(job->diagram, point), 5 * job->pen,
               words_of(job->locale.language, name));
}

static void draw_axes(OutsideLines *job)
{
    const Diagram *const diagram = job->diagram;
    const double arm = 1.6 * diagram->gap;
    const Vec3 ends[] = {{diagram->centre.x + diagram->reach, 0, 0}, {0, arm, 0}, {0, 0, arm}};
    static const char *const NAMES[] = {"X", "Y", "Z"};
    for (int i = 0; i < 3; i++)
        diagram_line(diagram, job->drawing, solid(AXIS), 0.8 * job->pen, (Vec3){0, 0, 0}, ends[i]);
    for (int i = 0; i < 3; i++)
        if (vec2_distance(diagram_place(diagram, ends[i]), diagram->origin) > job->labels.size)
            label_draw(&job->labels, AXIS, diagram_place(diagram, ends[i]), 0, NAMES[i]);
}

static void draw_frustum(OutsideLines *job)
{
    const Diagram *const diagram = job->diagram;
    const Vec2 half = diagram->half_screen;
    const Vec2 corners[4] = {
        {-half.x, half.y}, {half.x, half.y}, {half.x, -half.y}, {-half.x, -half.y}};
    const double near_x = diagram->centre.x + diagram->camera->near_depth;
    for (int i = 0; i < 4; i++)
        outside_draw_ray(job, solid(FRUSTUM), 0.7, corners[i], (Interval){0, diagram->screen_x});

    outside_draw_section(job, solid(FRAME), 1.2, corners, diagram->screen_x);
    name_point(job, FRAME, diagram_on_ray(diagram, corners[0], diagram->screen_x),
               TXT_OUTSIDE_SCREEN);
    if (job->painting->run->settings->viewpoint.near_x <=
        0) /* the usual one is all but in the eye */
        return;
    outside_draw_section(job, solid(RAY), 0.9, corners, near_x);
    const Phrase name = phrase_of_sentence(
        job->locale,
        &(Sentence){TXT_OUTSIDE_NEAR, {{"x", viewpoint_near(&diagram->camera->viewpoint)}}}, "");
    label_draw(&job->labels, RAY,
               diagram_place(diagram, diagram_on_ray(diagram, corners[0], near_x)), 7 * job->pen,
               name.chars);
}

static void draw_inspected_ray(OutsideLines *job, const Outside *outside)
{
    const Diagram *const diagram = job->diagram;
    const Vec2 on_screen = camera_from_pixel(diagram->camera, outside->pixel.x, outside->pixel.y);
    outside_draw_ray(job, solid(RAY), 1.2, on_screen, (Interval){0, job->end});
    outside_draw_ray(job, solid(BLACK), 3, on_screen,
                     (Interval){diagram->screen_x, diagram->screen_x});
    const int decimals = history_decimals(outside->history, 2);
    for (size_t i = 0; i < outside->history->count; i++) {
        const Hit *const hit = &outside->history->items[i];
        const Interval at = {hit->depth, hit->depth};
        const Phrase name = phrase_of_sentence(
            job->locale, &(Sentence){TXT_OUTSIDE_HIT, {{"facet", hit->facet}}},
            number_rounded(hit->depth, decimals, job->locale.decimal_sign).chars);
        outside_draw_ray(job, solid(RAY), 6, on_screen, at);
        if (!hit->is_nearest)
            outside_draw_ray(job, solid(WHITE), 3.4, on_screen, at);
        /* The names stand in the corner, where they hide nothing. */
        const double size = job->labels.size;
        const Vec2 end = {size / 2 + typeface_width(name.chars, size),
                          job->painting->first_free_row + (1 + 1.3 * (double)i) * size};
        if (i >= MOST_NAMED_HITS || size < TYPEFACE_SMALLEST)
            continue;
        drawing_line(job->drawing, solid(RAY), 0.6 * job->pen, vec2_add(end, (Vec2){size / 4, 0}),
                     diagram_place(diagram, diagram_on_ray(diagram, on_screen, hit->depth)));
        label_draw(&job->labels, RAY, (Vec2){(size / 2 + end.x) / 2, end.y}, 0, name.chars);
    }
}

/* A model that stands as it is in its file has no radius and no offsets. */
static void draw_dimensions(OutsideLines *job, unsigned wanted)
{
    const bool is_in_cells = job->painting->run->screen->mesh->cells.x > 0;
    const bool stays = job->painting->run->screen->mesh->own_radius > 0;
    for (ShownDimension own = 0; own < DIMENSION_COUNT; own++) {
        if ((wanted >> own & 1) == 0 || (stays && (own != SHOWS_DISTANCE || is_in_cells)))
            continue;
        const Dimension dimension = diagram_draw_dimension(
            job->diagram, job->drawing, dimension_setting(own), DIMENSION, job->labels.size);
        const Phrase name = phrase_of_sentence(job->locale, &dimension.name, "");
        label_draw(&job->labels, DIMENSION, dimension.label_at, dimension.label_gap, name.chars);
    }
}

bool outside_paint(const Painting *painting, const Outside *outside)
{
    const Run *const run = painting->run;
    const double size = painting_label_size(painting);
    const int margin = int_max(LEAST_MARGIN, (int)(1.8 * size));
    const Box room = {margin, painting->first_free_row + margin, painting->picture.width - margin,
                      painting->picture.height - margin};
    paint_white(painting);
    if (box_is_empty(room))
        return true;
    /* A scene in cells has no screen distance, so its screen is put where it is seen well. */
    const double distance = run->screen->mesh->cells.x > 0 ? run->screen->mesh->own_offset_x / 4
                                                           : run->settings->viewpoint.distance;
    const Diagram diagram = diagram_make(&run->screen->camera, distance, run->screen->mesh->reach,
                                         run->settings->orbit, room, true);
    OutsideScene scene = {painting, outside, &diagram, .hull = NULL};
    if (!outside_paint_scene(&scene))
        return false;
    outside_paint_screen(&scene);
    OutsideLines job = {painting,
                        &diagram,
                        painting->drawing,
                        {painting->drawing, size, .count = 0},
                        locale_of(run->settings->language),
                        painting_pen(painting),
                        real_max(diagram.centre.x + diagram.reach, diagram.screen_x)};
    if (diagram.reach * diagram.scale < 4 * job.pen) /* a dot would be overlooked */
        drawing_ring(job.drawing, solid(FRAME), job.pen, diagram_place(&diagram, diagram.centre),
                     7 * job.pen);
    if (outside->shows_marks)
        outside_draw_marks(&job);
    label_draw(&job.labels, BLACK,
               (Vec2){diagram.origin.x, diagram.origin.y + 7 * job.pen + 0.7 * size}, 0,
               words_of(job.locale.language, TXT_OUTSIDE_EYE));
    draw_frustum(&job);
    draw_axes(&job);
    draw_dimensions(&job, outside->dimensions);
    if (outside->history != NULL)
        draw_inspected_ray(&job, outside);
    diagram_draw_eye(&diagram, job.drawing, 10 * job.pen);
    return task_goes_on(run->task);
}
