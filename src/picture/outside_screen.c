/* The picture so far, on the screen as it is seen from outside. */
#include "outside_scene.h"

enum { GLASS = 0xF4F7FA, ROWS_PER_SLICE = 16, SAMPLES = 3 };

/* Where the line of sight through a place in the picture meets the screen, and how far away that
 * is. */
static bool meet_screen(const Diagram *diagram, Vec2 place, Vec2 *on_screen, double *away)
{
    const Vec3 start = vec3_scale(vec3_add(vec3_scale(diagram->right, place.x - diagram->origin.x),
                                           vec3_scale(diagram->up, diagram->origin.y - place.y)),
                                  1 / diagram->scale);
    *away = (diagram->screen_x - start.x) / diagram->away.x;
    const Vec3 point =
        vec3_sub(vec3_add(start, vec3_scale(diagram->away, *away)), diagram->screen_middle);
    *on_screen = (Vec2){point.y / diagram->screen_scale, point.z / diagram->screen_scale};
    return fabs(on_screen->x) < diagram->half_screen.x &&
           fabs(on_screen->y) < diagram->half_screen.y;
}

/* The mean of a few samples, since the picture is much smaller here. */
static Colour screen_colour(const OutsideScene *job, Vec2 at, Vec2 across, Vec2 down)
{
    const Picture *const seen = &job->outside->seen;
    uint64_t sum = 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        const int sample_row = i / SAMPLES;
        const Vec2 shares = {(i % SAMPLES - 1) / (double)SAMPLES,
                             (sample_row - 1) / (double)SAMPLES};
        const double x =
            real_clamp(at.x + shares.x * across.x + shares.y * down.x + 0.5, 0, seen->width - 1);
        const double y =
            real_clamp(at.y + shares.x * across.y + shares.y * down.y + 0.5, 0, seen->height - 1);
        const uint64_t colour = picture_row(seen, (int)y)[(int)x];
        sum += (colour & 0xFF0000U) << 16 | (colour & 0xFF00U) << 8 | (colour & 0xFFU);
    }
    const uint64_t count = (uint64_t)SAMPLES * SAMPLES;
    return (Colour)((sum >> 32) / count << 16 | (sum >> 16 & 0xFFFFU) / count << 8 |
                    (sum & 0xFFFFU) / count);
}

static Vec2 seen_at(const Diagram *diagram, Vec2 place)
{
    Vec2 on_screen;
    meet_screen(diagram, place, &on_screen, &(double){0});
    return camera_to_pixels(diagram->camera, on_screen);
}

/* The screen is glass too, but for what has been drawn on it. */
static void paint_screen_rows(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const OutsideScene *const job = context;
    const Diagram *const diagram = job->diagram;
    const Run *const run = job->painting->run;
    const Framebuffer *const drawn = &job->outside->cache->drawn.framebuffer;
    const Vec2 across = vec2_sub(seen_at(diagram, (Vec2){1, 0}), seen_at(diagram, (Vec2){0, 0}));
    const Vec2 down = vec2_sub(seen_at(diagram, (Vec2){0, 1}), seen_at(diagram, (Vec2){0, 0}));
    Interval columns = {INFINITY, -INFINITY};
    for (int side = -1; side <= 1; side += 2) /* its sides are upright */
        columns = interval_including(
            columns,
            diagram_place(diagram, diagram_on_ray(diagram, (Vec2){side * diagram->half_screen.x, 0},
                                                  diagram->screen_x))
                .x);
    const int right = int_min(job->painting->picture.width, int_floor(columns.to) + 1);
    for (int row = (int)first; row < (int)end; row++) {
        for (int column = int_max(0, int_floor(columns.from)); column < right; column++) {
            Vec2 on_screen;
            double away = 0;
            if (!meet_screen(diagram, (Vec2){column, row}, &on_screen, &away))
                continue;
            const Vec2 at = camera_to_pixels(diagram->camera, on_screen);
            const Pair own = {column - job->box.left, row - job->box.top};
            const bool is_behind =
                framebuffer_facet(drawn, own.x, own.y) != NO_FACET &&
                vec3_dot(diagram->away, outside_point_at(job, drawn, own.x, own.y)) < away;
            const Colour colour = screen_colour(job, at, across, down);
            const bool is_clear =
                colour == WHITE && framebuffer_facet(&run->framebuffer, int_floor(at.x + 0.5),
                                                     int_floor(at.y + 0.5)) == NO_FACET;
            const uint32_t share = is_clear ? 90 : 236;
            Colour *const pixel = picture_row(&job->painting->picture, row) + column;
            *pixel = colour_mix(*pixel, is_clear ? GLASS : colour, is_behind ? share / 5 : share);
        }
    }
}

void outside_paint_screen(OutsideScene *job)
{
    if (fabs(job->diagram->away.x) > 1e-3) /* or it is seen edge on */
        pool_run_slices(job->painting->run->task->pool, (size_t)job->painting->picture.height,
                        ROWS_PER_SLICE, paint_screen_rows, job);
}
