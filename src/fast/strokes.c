/* For points and the wireframe, whose step adds at most one stroke. */
#include "methods/points.h"
#include "route.h"
#include "zbuffer/base/read_ahead.h"

#include <stdlib.h>
#include <string.h>

enum { STROKES_PER_SLICE = 1 << 12 };

/* Gives the strokes of some steps, and returns how many there are. */
typedef uint32_t StrokesOfSteps(const Run *run, Range steps, Stroke *strokes);

typedef struct {
    const Run *run;
    StrokesOfSteps *project;
    uint32_t *kept; /* for each slice */
} Projecting;

static void project_slice(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Projecting *const job = context;
    const Run *const run = job->run;
    const StrokeList *const all = &run->strokes[STROKES_SEEN];
    job->kept[first / STROKES_PER_SLICE] =
        job->project(run, (Range){run->step + (uint32_t)first, run->step + (uint32_t)end},
                     all->items + all->count + first);
}

/* Each slice has room for all its steps, and the gaps are closed afterwards. */
static bool add_strokes(Run *run, uint32_t target, StrokesOfSteps *project)
{
    StrokeList *const all = &run->strokes[STROKES_SEEN];
    const size_t steps = target - run->step;
    const size_t before = all->count;
    Projecting job = {run, project,
                      task_allocate(run->task, steps / STROKES_PER_SLICE + 1, sizeof(uint32_t))};
    const bool has_room = job.kept != NULL && LIST_RESERVE(run->task, all, before + steps);
    if (has_room)
        pool_run_slices(run->task->pool, steps, STROKES_PER_SLICE, project_slice, &job);
    for (size_t first = 0; has_room && first < steps; first += STROKES_PER_SLICE) {
        const size_t kept = job.kept[first / STROKES_PER_SLICE];
        if (all->count != before + first)
            memmove(all->items + all->count, all->items + before + first, kept * sizeof(Stroke));
        all->count += kept;
    }
    free(job.kept);
    run->counts.of[FIRST_OWN_COUNT] += all->count - before;
    run->step = target;
    return has_room;
}

static uint32_t project_vertices(const Run *run, Range steps, Stroke *restrict strokes)
{
    uint32_t count = 0;
    for (uint32_t step = steps.first; step < steps.end; step++)
        count += points_project(run, step, &strokes[count]);
    return count;
}

bool advance_points(Run *run, uint32_t target)
{
    return add_strokes(run, target, project_vertices);
}

/* The edges of one vertex follow each other, so it is projected once for them all. */
static uint32_t project_edges(const Run *run, Range some, Stroke *strokes)
{
    const Screen *const screen = run->screen;
    const Edges *const edges = run->state;
    const bool cull = run->settings->cull;
    const Camera camera = screen->camera;
    const Vec3 *const vertices = screen->mesh->vertices.items;
    uint32_t count = 0;
    uint32_t vertex = UINT32_MAX;
    bool starts_clipped = false;
    Vec2 from = {0, 0};
    for (uint32_t edge = some.first; edge < some.end; edge++) {
        const uint32_t *const ends = edges->list.items[edge].vertex;
        if (cull && screen_edge_faces_away(screen, edges, edge))
            continue;
        read_ahead(&strokes[count], 1);
        read_ahead(&vertices[ends[1]], 1);
        if (ends[0] != vertex) {
            vertex = ends[0];
            const ClipPoint start = camera_clip_point(&camera, vertices[vertex]);
            starts_clipped = camera_is_clipped(&camera, start);
            from = camera_project(&camera, start).at;
        }
        const ClipPoint end = camera_clip_point(&camera, vertices[ends[1]]);
        if (starts_clipped || camera_is_clipped(&camera, end))
            count +=
                clip_stroke(&screen->camera, vertices[ends[0]], vertices[ends[1]], &strokes[count]);
        else
            strokes[count++] = (Stroke){from, camera_project(&camera, end).at};
    }
    return count;
}

bool advance_wireframe(Run *run, uint32_t target)
{
    return add_strokes(run, target, project_edges);
}
