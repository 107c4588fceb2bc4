#include "patches.h"

#include "occlusion.h"

#include "zbuffer/base/sets.h"

enum { EDGES_PER_SLICE = 1 << 11, QUIET = SIGHT_HIDDEN + 1 };

typedef struct {
    const Contours *contours;
    const Crossings *crossings;
    Patches *patches;
    _Atomic uint64_t tests;
} Judging;

static const uint32_t *triangles_of(const Edges *edges, size_t edge)
{
    return edges->users.items + edges_users(edges, edge).first;
}

static bool is_quiet(const Judging *job, size_t edge, uint32_t *tests)
{
    const Contours *const contours = job->contours;
    const Edges *const edges = &contours->surface->edges;
    const Range users = edges_users(edges, edge);
    const uint32_t *const triangles = triangles_of(edges, edge);
    const uint8_t *const is_touched = job->crossings->is_touched.items;
    const uint32_t *const ends = edges->list.items[edge].vertex;
    const Vec3 line[2] = {contours->points.items[ends[0]], contours->points.items[ends[1]]};
    return contours->sides.items[edge] == SIDE_BOTH && users.end - users.first == 2 &&
           !is_touched[triangles[0]] && !is_touched[triangles[1]] && line[0].z > 0 &&
           line[1].z > 0 && !contours_meet(contours, line, tests);
}

static void find_quiet_edges(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    Judging *const job = context;
    uint32_t tests = 0;
    for (size_t edge = first; edge < end; edge++)
        job->patches->sights.items[edge] = is_quiet(job, edge, &tests) ? QUIET : SIGHT_UNSETTLED;
    job->tests += tests;
}

/* Open if some other triangle is level with the edge: the tolerance would then decide, and that
 * says nothing about the rest of the patch. */
static Sight look_at(Judging *job, size_t edge)
{
    const Surface *const surface = job->contours->surface;
    Line line;
    if (!line_project(job->contours, surface_edge_end(surface, edge, 0),
                      surface_edge_end(surface, edge, 1), &line))
        return SIGHT_UNSETTLED;
    uint32_t tests = 0;
    const Occluder occluder = occluder_at(job->contours, &line, 0.5, &tests);
    job->tests += tests;
    if (occluder.facet != NO_FACET)
        return SIGHT_HIDDEN;
    return occluder.level > 2 ? SIGHT_UNSETTLED : SIGHT_SEEN;
}

bool patches_judge(Task *task, const Contours *contours, const Crossings *crossings,
                   Patches *patches, uint64_t *tests)
{
    const Edges *const edges = &contours->surface->edges;
    const size_t triangle_count = contours->surface->triangles.count;
    if (!LIST_RESIZE(task, &patches->sights, edges->list.count) ||
        !LIST_RESIZE(task, &patches->patch_sights, triangle_count) ||
        !sets_reset(task, &patches->leaders, triangle_count))
        return false;
    memset(patches->patch_sights.items, SIGHT_UNSETTLED, triangle_count);
    Judging job = {contours, crossings, patches, 0};
    pool_run_slices(task->pool, edges->list.count, EDGES_PER_SLICE, find_quiet_edges, &job);

    uint8_t *const sights = patches->sights.items;
    for (size_t edge = 0; edge < edges->list.count; edge++)
        if (sights[edge] == QUIET)
            sets_join(&patches->leaders, triangles_of(edges, edge)[0],
                      triangles_of(edges, edge)[1]);
    for (size_t edge = 0; edge < edges->list.count && task_goes_on(task); edge++) {
        if (sights[edge] != QUIET)
            continue;
        const uint32_t patch = sets_find(&patches->leaders, triangles_of(edges, edge)[0]);
        uint8_t *const sight = &patches->patch_sights.items[patch];
        if (*sight == SIGHT_UNSETTLED)
            *sight = (uint8_t)look_at(&job, edge);
        sights[edge] = *sight;
    }
    *tests += job.tests;
    return task_goes_on(task);
}

void patches_free(Patches *patches)
{
    LIST_FREE(&patches->sights);
    LIST_FREE(&patches->leaders);
    LIST_FREE(&patches->patch_sights);
}
