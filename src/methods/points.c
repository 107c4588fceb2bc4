/* Points (Wallach and O'Connell's kinetic depth effect, 1953).
 *
 * Each vertex is projected and drawn as a dot. Nothing is hidden, and nothing joins the dots, so
 * the shape shows best while it turns. With culling, a vertex is kept if any of its facets is.
 *
 * A step is one vertex. */
#include "zbuffer/methods/methods.h"

#include <string.h>

#include "points.h"

enum { COUNT_POINTS = FIRST_OWN_COUNT };

static bool choose_vertices(Run *run)
{
    Points *const points = run->state;
    const Mesh *const mesh = run->screen->mesh;
    if (!LIST_RESIZE(run->task, &points->is_kept, mesh->vertices.count))
        return false;
    memset(points->is_kept.items, !run->settings->cull, mesh->vertices.count);
    for (uint32_t facet = 1; run->settings->cull && facet <= mesh_facet_count(mesh); facet++) {
        if (screen_faces_away(run->screen, facet))
            continue;
        const Range corners = mesh_corners(mesh, facet);
        for (uint32_t corner = corners.first; corner < corners.end; corner++)
            points->is_kept.items[mesh->corners.items[corner]] = true;
    }
    run->step_count = (uint32_t)mesh->vertices.count;
    return true;
}

static bool mark_next_vertex(Run *run)
{
    Stroke dot;
    if (!points_project(run, run->step, &dot))
        return true;
    run->counts.of[COUNT_POINTS]++;
    return LIST_PUSH(run->task, &run->strokes[STROKES_SEEN], dot);
}

static Sentence report_vertex(Run *run)
{
    const Camera *const camera = &run->screen->camera;
    const Vec3 vertex = run->screen->mesh->vertices.items[run->step - 1];
    Stroke dot;
    if (!points_project(run, run->step - 1, &dot))
        return (Sentence){TXT_REPORT_VERTEX_LEFT, {{"vertex", run->step}}};
    mark_point(&run->marks, ROLE_CURRENT, vertex);
    return (Sentence){TXT_REPORT_VERTEX_DRAWN,
                      {{"vertex", run->step}, {"depth", camera_place(camera, vertex).x}}};
}

static void explain(const Run *run, Algorithm *algorithm)
{
    algorithm_add(algorithm, 0, TXT_LINE_EACH_VERTEX, 1);
    algorithm_add(algorithm, 1, TXT_LINE_LEAVE_OUT, 1 - run->counts_of_step.of[COUNT_POINTS]);
    algorithm_add(algorithm, 1, TXT_LINE_DRAW_POINT, run->counts_of_step.of[COUNT_POINTS]);
}

static void release(void *state)
{
    Points *const points = state;
    LIST_FREE(&points->is_kept);
}

const Method POINTS_METHOD = {
    .draws = DRAWS_POINTS,
    .counters = {[COUNT_POINTS] = {"points", .wording = TXT_COUNT_POINTS}},
    .state_size = sizeof(Points),
    .prepare = choose_vertices,
    .step = mark_next_vertex,
    .explain = explain,
    .report = report_vertex,
    .release = release,
};
