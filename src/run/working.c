#include "zbuffer/run/working.h"

#include "zbuffer/base/number.h"
#include "zbuffer/raster/exact_depth.h"

enum { DIGITS = 6 };

static void add(Algorithm *algorithm, Sentence sentence, int digits)
{
    if (digits > 0)
        sentence_add(&sentence, "digits", digits);
    algorithm->working[algorithm->working_count++] = sentence;
}

/* In the eye's axes, with length 1, to three decimals. */
static Vec3 as_seen(const Camera *camera, Vec3 way)
{
    const Vec3 turned =
        vec3_unit((Vec3){vec3_dot(camera->axis_x, way), vec3_dot(camera->axis_y, way),
                         vec3_dot(camera->axis_z, way)});
    return (Vec3){rint(1e3 * turned.x) / 1e3, rint(1e3 * turned.y) / 1e3,
                  rint(1e3 * turned.z) / 1e3};
}

/* A facet is kept if any of its triangles faces the eye, so the one that faces it most is shown. */
static void work_out_facing(const Screen *screen, uint32_t facet, Algorithm *algorithm)
{
    const Range triangles = mesh_triangles(screen->mesh, facet);
    Vec3 normal = {0, 0, 0};
    Vec3 way = normal;
    double dot = -INFINITY;
    for (uint32_t i = triangles.first; i < triangles.end; i++) {
        const MeshTriangle *const triangle = &screen->mesh->triangles.items[i];
        const Vec3 own = vec3_unit(mesh_triangle_normal(screen->mesh, triangle));
        const Vec3 toward = vec3_unit(
            camera_toward_eye(&screen->camera, screen->mesh->vertices.items[triangle->vertex[0]]));
        if (vec3_dot(own, toward) > dot) {
            dot = vec3_dot(own, toward);
            normal = as_seen(&screen->camera, own);
            way = as_seen(&screen->camera, toward);
        }
    }
    if (triangles.first == triangles.end)
        return;
    add(algorithm, (Sentence){TXT_WORKING_FACING, {{"facet", facet}}}, 0);
    add(algorithm,
        (Sentence){TXT_WORKING_DOT,
                   {{"a", normal.x},
                    {"b", normal.y},
                    {"c", normal.z},
                    {"d", way.x},
                    {"e", way.y},
                    {"f", way.z}}},
        3);
    add(algorithm, (Sentence){dot > 0 ? TXT_WORKING_KEPT : TXT_WORKING_CULLED, {{"dot", dot}}}, 3);
}

/* Each corner's weight is the share of the triangle on the screen that lies opposite it. */
static void work_out_depth(const Run *run, const Hit *hit, Pair pixel, Algorithm *algorithm)
{
    const Camera *const camera = &run->screen->camera;
    const Range triangles = mesh_triangles(run->screen->mesh, hit->facet);
    const Vec2 sample = camera_from_pixel(camera, pixel.x, pixel.y);
    for (uint32_t i = triangles.first; i < triangles.end; i++) {
        Walk walk = screen_walk(run->screen, (Range){i, i + 1}, run->settings->cull);
        Triangle found;
        if (!walk_to_nearest(&walk, pixel.x, pixel.y, &found, NULL) ||
            triangle_nearness(&found, pixel.x, pixel.y) < hit->nearness)
            continue;
        ClipPoint corners[3];
        screen_clip_points(run->screen, &run->screen->mesh->triangles.items[i], corners);
        Vec2 at[3];
        double x[3];
        for (int corner = 0; corner < 3; corner++) {
            at[corner] = camera_project(camera, corners[corner]).at;
            x[corner] = camera->viewpoint.offset_x + corners[corner].depth;
        }
        const double area = vec2_turn(at[0], at[1], at[2]);
        const double a = zero_within(vec2_turn(at[1], at[2], sample) / area, 1e-9);
        const double b = zero_within(vec2_turn(at[2], at[0], sample) / area, 1e-9);
        const double c = zero_within(1 - a - b, 1e-9);
        const bool is_linear = camera->perspective == 0;
        if (!real_is_finite(a + b)) /* a corner lies in the eye's own plane */
            return;
        add(algorithm,
            (Sentence){TXT_WORKING_WEIGHTS,
                       {{"facet", hit->facet},
                        {"column", pixel.x},
                        {"row", pixel.y},
                        {"a", a},
                        {"b", b},
                        {"c", c}}},
            0);
        add(algorithm,
            (Sentence){is_linear ? TXT_WORKING_LINEAR : TXT_WORKING_RECIPROCAL,
                       {{"a", a}, {"b", b}, {"c", c}, {"A", x[0]}, {"B", x[1]}, {"C", x[2]}}},
            DIGITS);
        add(algorithm,
            (Sentence){is_linear ? TXT_WORKING_SUMMED : TXT_WORKING_INVERTED,
                       {{"reciprocal", 1 / hit->depth}, {"x", hit->depth}}},
            DIGITS);
        return;
    }
}

/* With a depth buffer it is what the pixel held then, and else the nearest of the others. */
static const Hit *rival_of(const Run *run, const History *history, const Hit *hit)
{
    const Hit *rival = NULL;
    for (const Hit *other = history->items; other < LIST_END(history); other++) {
        if (method_has_depth_buffer(run->method)
                ? other < hit && other->is_written
                : other != hit && !other->is_culled &&
                      (rival == NULL ||
                       facet_wins(other->nearness, other->facet, rival->nearness, rival->facet)))
            rival = other;
    }
    return rival;
}

/* Enough to show that two depths differ. */
static int digits_to_tell_apart(double own, double other, int digits)
{
    while (own != other && digits < 17 &&
           number_to_digits(own, digits) == number_to_digits(other, digits))
        digits++;
    return digits;
}

static void work_out_comparison(const Run *run, const History *history, const Hit *hit,
                                Algorithm *algorithm)
{
    const Method *const method = run->method;
    const bool is_limited = run_has_limited_buffer(run);
    const Hit *const rival = rival_of(run, history, hit);
    const double own = is_limited ? hit->stored : hit->depth;
    if (is_limited)
        add(algorithm, (Sentence){TXT_WORKING_STORED, {{"own", own}}}, 10);
    if (!method_has_depth_buffer(method) && method->waiting_at == NULL &&
        method->draws != DRAWS_REGIONS) {
        add(algorithm, (Sentence){.wording = TXT_WORKING_UNCOMPARED}, 0);
    } else if (rival == NULL) {
        add(algorithm,
            (Sentence){method_has_depth_buffer(method) ? TXT_WORKING_FIRST : TXT_WORKING_ALONE,
                       {{"own", own}}},
            is_limited ? 10 : DIGITS);
    } else {
        const double other = is_limited ? rival->stored : rival->depth;
        const TextId tie = is_limited ? TXT_WORKING_TIES_STORED : TXT_WORKING_TIES;
        const bool wins = is_limited ? hit->is_written : own < other;
        const TextId result = wins ? TXT_WORKING_WINS : TXT_WORKING_LOSES;
        add(algorithm,
            (Sentence){own == other ? tie : result,
                       {{"own", own}, {"other", other}, {"rival", rival->facet}}},
            digits_to_tell_apart(own, other, is_limited ? 10 : DIGITS));
    }
}

/* The last facet that has met the pixel so far. Where all meet it at once, the nearest. */
static const Hit *latest_hit(const Run *run, const History *history)
{
    const Hit *latest = NULL;
    uint32_t latest_step = 0;
    for (const Hit *hit = history->items; hit < LIST_END(history); hit++) {
        const uint32_t step =
            hit->listed_step > 0 && hit->step > run->step ? hit->listed_step : hit->step;
        const bool is_winner = run->method->draws == DRAWS_FRAGMENTS || hit->is_written;
        if (!hit->is_culled && is_winner && step > 0 && step <= run->step && step >= latest_step) {
            latest = hit;
            latest_step = step;
        }
    }
    return latest;
}

void run_explain(const Run *run, const History *history, Pair pixel, Algorithm *algorithm)
{
    *algorithm = (Algorithm){.line_count = 0};
    if (run->method->explain != NULL)
        run->method->explain(run, algorithm);
    for (int i = 0; i < algorithm->line_count && run->step == 0; i++)
        algorithm->lines[i].times = 0;
    const Range places =
        run->method->draws == DRAWS_FRAGMENTS ? run_places_of_step(run) : (Range){0, 0};
    const Hit *const hit = history != NULL ? latest_hit(run, history) : NULL;
    if (run->settings->cull && places.first < places.end)
        work_out_facing(run->screen,
                        fragment_facet(&run->fragments, run_fragment_at(run, places.first)),
                        algorithm);
    else if (run->settings->cull && hit != NULL)
        work_out_facing(run->screen, hit->facet, algorithm);
    if (hit != NULL) {
        work_out_depth(run, hit, pixel, algorithm);
        work_out_comparison(run, history, hit, algorithm);
    }
}
