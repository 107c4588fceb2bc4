/* The wireframe (as in Johnson's Sketchpad III, 1963).
 *
 * Each edge is projected and drawn, once, though two facets share it. Nothing is
 * hidden, so front and back can swap in the mind's eye. With culling, an edge is kept if any of its
 * facets is, and that alone removes the hidden lines of one convex solid.
 *
 * A step is one edge. */
#include "zbuffer/methods/methods.h"

#include "zbuffer/scene/edges.h"

enum { COUNT_LINES = FIRST_OWN_COUNT };

static bool find_edges(Run *run)
{
    Edges *const edges = run->state;
    const bool is_lacking =
        edges->list.items == NULL || (run->settings->cull && edges->users.items == NULL);
    if (is_lacking && !edges_of_facets(run->task, run->screen->mesh, edges))
        return false;
    if (!run->settings->cull) /* only culling asks whose edge it is */
        LIST_FREE(&edges->users);
    run->step_count = (uint32_t)edges->list.count;
    return true;
}

static bool project_edge(const Run *run, uint32_t edge, Stroke *stroke)
{
    const Edges *const edges = run->state;
    const uint32_t *const ends = edges->list.items[edge].vertex;
    const Vec3 *const vertices = run->screen->mesh->vertices.items;
    return !(run->settings->cull && screen_edge_faces_away(run->screen, edges, edge)) &&
           clip_stroke(&run->screen->camera, vertices[ends[0]], vertices[ends[1]], stroke);
}

static bool draw_next_edge(Run *run)
{
    Stroke stroke;
    if (!project_edge(run, run->step, &stroke))
        return true;
    run->counts.of[COUNT_LINES]++;
    return LIST_PUSH(run->task, &run->strokes[STROKES_SEEN], stroke);
}

static Sentence report_edge(Run *run)
{
    const Edges *const edges = run->state;
    const uint32_t *const ends = edges->list.items[run->step - 1].vertex;
    Stroke stroke;
    if (!project_edge(run, run->step - 1, &stroke))
        return (Sentence){TXT_REPORT_EDGE_LEFT, {{"edge", run->step}}};
    mark_stroke(&run->marks, ROLE_CURRENT, &run->screen->camera, stroke);
    return (Sentence){TXT_REPORT_EDGE_DRAWN,
                      {{"edge", run->step}, {"from", ends[0] + 1}, {"to", ends[1] + 1}}};
}

static void explain(const Run *run, Algorithm *algorithm)
{
    algorithm_add(algorithm, 0, TXT_LINE_EACH_EDGE, 1);
    algorithm_add(algorithm, 1, TXT_LINE_LEAVE_OUT, 1 - run->counts_of_step.of[COUNT_LINES]);
    algorithm_add(algorithm, 1, TXT_LINE_DRAW_EDGE, run->counts_of_step.of[COUNT_LINES]);
}

static void release(void *state)
{
    edges_free(state);
}

const Method WIREFRAME_METHOD = {
    .draws = DRAWS_LINES,
    .counters = {[COUNT_LINES] = {"lines", .wording = TXT_COUNT_LINES}},
    .state_size = sizeof(Edges),
    .prepare = find_edges,
    .step = draw_next_edge,
    .explain = explain,
    .report = report_edge,
    .release = release,
};
