/* Points: each vertex is projected and marked. Nothing is hidden, and nothing joins the marks, so
 * the shape shows best while it turns. With culling, a vertex is kept if any of its facets is.
 *
 * A step is one vertex. */
#include "zbuffer/methods/methods.h"

typedef struct {
    ByteList is_kept; /* for each vertex */
} Points;

static bool choose_vertices(Run *run)
{
    Points *const points = run->state;
    const Mesh *const mesh = run->screen->mesh;
    if (!LIST_RESIZE(run->task, &points->is_kept, mesh->vertices.count))
        return false;
    for (size_t vertex = 0; vertex < mesh->vertices.count; vertex++)
        points->is_kept.items[vertex] = !run->options.cull;
    for (uint32_t facet = 1; run->options.cull && facet <= mesh_facet_count(mesh); facet++) {
        if (screen_faces_away(run->screen, facet))
            continue;
        const Range corners = mesh_corners(mesh, facet);
        for (uint32_t corner = corners.first; corner < corners.end; corner++)
            points->is_kept.items[mesh->corners.items[corner]] = true;
    }
    run->step_count = (uint32_t)mesh->vertices.count;
    return true;
}

/* A mark is a line of no length. */
static bool project_vertex(const Run *run, uint32_t index, Stroke *mark)
{
    const Points *const points = run->state;
    const Vec3 vertex = run->screen->mesh->vertices.items[index];
    return points->is_kept.items[index] && clip_stroke(&run->screen->camera, vertex, vertex, mark);
}

static bool mark_next_vertex(Run *run)
{
    Stroke mark;
    if (!project_vertex(run, run->step, &mark))
        return true;
    run->counts.of[COUNT_POINTS]++;
    return LIST_PUSH(run->task, &run->strokes, mark);
}

static void report_vertex(const Run *run, Report *report)
{
    const Vec3 vertex = run->screen->mesh->vertices.items[run->step - 1];
    report->has_stroke = project_vertex(run, run->step - 1, &report->stroke);
    report->sentence = (Sentence){report->has_stroke ? REPORT_VERTEX_DRAWN : REPORT_VERTEX_LEFT,
                                  {run->step, camera_place(&run->screen->camera, vertex).x}};
}

static void release(void *state)
{
    Points *const points = state;
    LIST_FREE(&points->is_kept);
}

const Method POINTS = {
    .key = "points",
    .draws = DRAWS_POINTS,
    .counts = {[COUNT_POINTS] = true},
    .state_size = sizeof(Points),
    .prepare = choose_vertices,
    .step = mark_next_vertex,
    .report = report_vertex,
    .release = release,
};
