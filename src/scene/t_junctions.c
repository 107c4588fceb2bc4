#include "t_junctions.h"

typedef struct {
    double share; /* of the way along the border */
    uint32_t vertex;
} Junction;

typedef struct {
    Task *task;
    Surface *surface;
    SlabTree borders; /* the ids are their triangles */
    LIST(Junction) junctions;
} Filling;

static bool is_on_line(const Mesh *mesh, const SlabItem *border, uint32_t vertex, double *share)
{
    const Vec3 from = mesh->vertices.items[border->vertex[0]];
    const Vec3 to = mesh->vertices.items[border->vertex[1]];
    const Vec3 point = mesh->vertices.items[vertex];
    *share = vec3_share_along(from, to, point);
    return vec3_distance(vec3_between(from, to, *share), point) <= mesh->tolerance;
}

/* Whether `other` starts inside `border`, at its end `end`, and runs along it from there. */
static bool starts_along(const Mesh *mesh, const SlabItem *border, const SlabItem *other, int end,
                         double *share)
{
    if (!is_on_line(mesh, border, other->vertex[end], share) || !(*share > 0 && *share < 1))
        return false;
    double reach = 0;
    const bool ends_on_line = is_on_line(mesh, border, other->vertex[1 - end], &reach);
    return reach >= 0 && reach <= 1 ? ends_on_line
                                    : is_on_line(mesh, other, border->vertex[reach > 1], &reach);
}

static bool is_thin(const Surface *surface, uint32_t triangle)
{
    return surface_plane(surface, triangle).width <= surface->mesh->tolerance;
}

static bool find_junctions(Filling *job, const SlabItem *border)
{
    const Mesh *const mesh = job->surface->mesh;
    SlabSearch search;
    slab_search_begin(&search, &job->borders, mesh->vertices.items[border->vertex[0]],
                      mesh->vertices.items[border->vertex[1]], mesh->tolerance);
    for (const SlabItem *other; (other = slab_search_next(&search)) != NULL;) {
        for (int end = 0; end < 2 && other->id != border->id; end++) {
            Junction junction = {0, other->vertex[end]};
            /* The two sides of a strip that is thinner than the tolerance are not a crack. */
            if (starts_along(mesh, border, other, end, &junction.share) &&
                !(is_thin(job->surface, border->id) && is_thin(job->surface, other->id)) &&
                !LIST_PUSH(job->task, &job->junctions, junction))
                return false;
        }
    }
    return task_goes_on(job->task);
}

static int compare_junctions(const void *left, const void *right)
{
    const Junction *const a = left;
    const Junction *const b = right;
    if (a->share != b->share)
        return a->share < b->share ? -1 : 1;
    return (a->vertex > b->vertex) - (a->vertex < b->vertex);
}

/* By halves, so that few fillers lie over each other. */
static bool add_fillers(Filling *job, uint32_t facet, size_t first, size_t last)
{
    if (last - first < 2)
        return true;
    const Junction *const at = job->junctions.items;
    const size_t middle = (first + last) / 2;
    const MeshTriangle filler = {{at[first].vertex, at[middle].vertex, at[last].vertex}, facet};
    return LIST_PUSH(job->task, &job->surface->triangles, filler) &&
           LIST_PUSH(job->task, &job->surface->roles, TRIANGLE_FILLER) &&
           add_fillers(job, facet, first, middle) && add_fillers(job, facet, middle, last);
}

static bool fill_border(Filling *job, const SlabItem *border)
{
    job->junctions.count = 0;
    if (!LIST_PUSH(job->task, &job->junctions, ((Junction){0, border->vertex[0]})) ||
        !LIST_PUSH(job->task, &job->junctions, ((Junction){1, border->vertex[1]})) ||
        !find_junctions(job, border))
        return false;
    Junction *const junctions = job->junctions.items;
    qsort(junctions, job->junctions.count, sizeof *junctions, compare_junctions);
    size_t last = 0;
    for (size_t i = 1; i < job->junctions.count; i++)
        if (junctions[i].vertex != junctions[last].vertex)
            junctions[++last] = junctions[i];
    return add_fillers(job, job->surface->triangles.items[border->id].facet, 0, last);
}

bool t_junctions_fill(Task *task, Surface *surface)
{
    Filling job = {.task = task, .surface = surface};
    const Edges *const edges = &surface->edges;
    bool going = true;
    for (size_t edge = 0; going && edge < edges->list.count; edge++) {
        const uint32_t *const ends = edges->list.items[edge].vertex;
        uint32_t users[2];
        if (surface_real_users(surface, edge, users) == 1)
            going =
                LIST_PUSH(task, &job.borders.items,
                          ((SlabItem){{ends[0], ends[1], ends[1]}, edges->users.items[users[0]]}));
    }
    going =
        going && slab_tree_build(task, &job.borders, surface->mesh->vertices.items, ITEMS_IN_SPACE);
    for (size_t i = 0; going && i < job.borders.items.count; i++)
        going = fill_border(&job, &job.borders.items.items[i]);
    slab_tree_free(&job.borders);
    LIST_FREE(&job.junctions);
    return going;
}
