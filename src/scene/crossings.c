/* Two triangles that meet have a side of one that touches the other. So each edge looks for the
 * triangles that it touches, and only those are tried against the edge's own. A triangle that
 * shares a vertex with the edge is passed over: that keeps a pole with a million edges quick. */
#include "zbuffer/scene/crossings.h"

#include "intersect.h"

#include "zbuffer/spatial/suspects.h"

enum { LINES_PER_SLICE = 2048 };

/* What one slice of lines has found, so that the order owes nothing to the threads. */
typedef struct {
    CrossingList crossings;
    PiercingList piercings;
    IndexList touched;
} Finds;

typedef struct {
    Task *task;
    const Surface *surface;
    Crossings *all;
    const uint8_t *is_suspect; /* for each triangle */
    Range lines;
    Finds *finds;
    atomic_size_t lines_done;
} Search;

/* A flat quad is taken whole, which saves searching along its diagonal. */
static Range piece_of(const Surface *surface, uint32_t triangle)
{
    const uint32_t facet = surface->triangles.items[triangle].facet;
    return mesh_is_flat_quad(surface->mesh, facet) ? mesh_triangles(surface->mesh, facet)
                                                   : (Range){triangle, triangle + 1};
}

static bool share_an_edge(const MeshTriangle *a, const MeshTriangle *b)
{
    int shared = 0;
    for (int i = 0; i < 3; i++)
        shared += (a->vertex[i] == b->vertex[0]) | (a->vertex[i] == b->vertex[1]) |
                  (a->vertex[i] == b->vertex[2]);
    return shared >= 2;
}

static bool try_pair(const Search *search, uint32_t a, uint32_t b, Finds *finds)
{
    const Surface *const surface = search->surface;
    const MeshTriangle *const triangles = surface->triangles.items;
    if (surface->roles.items[a] != TRIANGLE_PLAIN || surface->roles.items[b] != TRIANGLE_PLAIN ||
        triangles[a].facet == triangles[b].facet || share_an_edge(&triangles[a], &triangles[b]))
        return true;
    const uint32_t first = a < b ? a : b;
    const uint32_t second = a < b ? b : a;
    const TrianglePlane planes[2] = {surface_plane(surface, first), surface_plane(surface, second)};
    Vec3 ends[2];
    return !intersect_triangles(&planes[0], &planes[1], surface->mesh->tolerance, ends) ||
           LIST_PUSH(search->task, &finds->crossings,
                     ((Crossing){ends[0], ends[1], {first, second}}));
}

static bool try_users(const Search *search, uint32_t edge, uint32_t touched, Finds *finds)
{
    const Surface *const surface = search->surface;
    const Range users = edges_users(&surface->edges, edge);
    const Range others = piece_of(surface, touched);
    bool going = true;
    for (uint32_t user = users.first; user < users.end; user++) {
        const uint32_t triangle = surface->edges.users.items[user];
        if (surface->roles.items[triangle] == TRIANGLE_FILLER)
            continue;
        going = going && LIST_PUSH(search->task, &finds->touched, triangle);
        const Range own = piece_of(surface, triangle);
        for (uint32_t a = own.first; a < own.end; a++)
            for (uint32_t b = others.first; b < others.end; b++)
                going = going && try_pair(search, a, b, finds);
    }
    return going && LIST_PUSH(search->task, &finds->touched, touched);
}

static bool is_in_box(const Vec3 *vertices, const SlabItem *item, Vec3 low, Vec3 high)
{
    const Vec3 a = vertices[item->vertex[0]];
    const Vec3 b = vertices[item->vertex[1]];
    const Vec3 c = vertices[item->vertex[2]];
    const Vec3 room = vec3_min(vec3_sub(vec3_max(a, vec3_max(b, c)), low),
                               vec3_sub(high, vec3_min(a, vec3_min(b, c))));
    return real_min(room.x, real_min(room.y, room.z)) >= 0;
}

static bool search_along(const Search *search, uint32_t line, const Vec3 ends[2], Finds *finds)
{
    const Surface *const surface = search->surface;
    const double tolerance = surface->mesh->tolerance;
    const Vec3 margin = {tolerance, tolerance, tolerance};
    const Vec3 low = vec3_sub(vec3_min(ends[0], ends[1]), margin);
    const Vec3 high = vec3_add(vec3_max(ends[0], ends[1]), margin);
    const bool is_edge = line < surface->edges.list.count;
    SlabSearch nearby;
    slab_search_begin(&nearby, &surface->tree, ends[0], ends[1], tolerance);
    if (is_edge) {
        memcpy(nearby.ignored, surface->edges.list.items[line].vertex, sizeof nearby.ignored);
        nearby.ignored_ids = surface_polygon_at(surface, line);
    }
    for (const SlabItem *item; (item = slab_search_next(&nearby)) != NULL;) {
        if (!is_in_box(surface->mesh->vertices.items, item, low, high) ||
            surface->roles.items[item->id] == TRIANGLE_FILLER)
            continue;
        const TrianglePlane plane = triangle_plane_of(surface->mesh->vertices.items, item->vertex);
        Piercing piercing = {line, 0};
        const SegmentContact contact = intersect_segment(&plane, ends, tolerance, &piercing.share);
        if ((contact == SEGMENT_PIERCES && !LIST_PUSH(search->task, &finds->piercings, piercing)) ||
            (contact != SEGMENT_APART && is_edge && !try_users(search, line, item->id, finds)))
            return false;
    }
    return true;
}

static bool is_diagonal_of_flat_quad(const Surface *surface, uint32_t edge)
{
    const Range users = edges_users(&surface->edges, edge);
    const uint32_t *const triangles = surface->edges.users.items + users.first;
    return users.end - users.first == 2 && triangles[1] < surface->mesh->triangles.count &&
           triangles[1] < piece_of(surface, triangles[0]).end;
}

/* An edge of a triangle that touches nothing touches nothing either. */
static bool may_touch(const Search *search, uint32_t edge)
{
    const Edges *const edges = &search->surface->edges;
    const Range users = edges_users(edges, edge);
    for (uint32_t user = users.first; user < users.end; user++)
        if (!search->is_suspect[edges->users.items[user]])
            return false;
    return true;
}

static void search_slice(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    Search *const search = context;
    const Surface *const surface = search->surface;
    const size_t edge_count = surface->edges.list.count;
    Finds *const finds = &search->finds[first / LINES_PER_SLICE];
    task_report_more(search->task, PHASE_DRAWING, &search->lines_done, end - first,
                     search->lines.end - search->lines.first);
    for (size_t i = first; i < end && task_goes_on(search->task); i++) {
        const uint32_t line = search->lines.first + (uint32_t)i;
        if (line >= edge_count) {
            const Crossing *const crossing = &search->all->list.items[line - edge_count];
            search_along(search, line, (Vec3[]){crossing->from, crossing->to}, finds);
        } else if (may_touch(search, line) && !is_diagonal_of_flat_quad(surface, line)) {
            const Vec3 ends[2] = {surface_edge_end(surface, line, 0),
                                  surface_edge_end(surface, line, 1)};
            search_along(search, line, ends, finds);
        }
    }
}

/* A failure stops the task, which the result then tells. */
static bool search_lines(Search search)
{
    const size_t count = search.lines.end - search.lines.first;
    const size_t slice_count = count / LINES_PER_SLICE + 1;
    search.finds = task_allocate(search.task, slice_count, sizeof(Finds));
    if (search.finds == NULL)
        return false;
    pool_run_slices(search.task->pool, count, LINES_PER_SLICE, search_slice, &search);
    for (Finds *finds = search.finds; finds < search.finds + slice_count; finds++) {
        (void)LIST_APPEND(search.task, &search.all->list, &finds->crossings);
        (void)LIST_APPEND(search.task, &search.all->piercings, &finds->piercings);
        for (size_t i = 0; i < finds->touched.count; i++) {
            const Range piece = piece_of(search.surface, finds->touched.items[i]);
            memset(search.all->is_touched.items + piece.first, true, piece.end - piece.first);
        }
        LIST_FREE(&finds->crossings);
        LIST_FREE(&finds->piercings);
        LIST_FREE(&finds->touched);
    }
    free(search.finds);
    return task_goes_on(search.task);
}

static int compare_crossings(const void *left, const void *right)
{
    const uint32_t *const a = ((const Crossing *)left)->triangles;
    const uint32_t *const b = ((const Crossing *)right)->triangles;
    const int which = a[0] == b[0];
    return (a[which] > b[which]) - (a[which] < b[which]);
}

static int compare_piercings(const void *left, const void *right)
{
    const Piercing *const a = left;
    const Piercing *const b = right;
    if (a->line != b->line)
        return a->line < b->line ? -1 : 1;
    return (a->share > b->share) - (a->share < b->share);
}

/* A pair is found once for each side that touches. */
static void drop_repeats(CrossingList *list)
{
    if (list->count == 0)
        return;
    qsort(list->items, list->count, sizeof *list->items, compare_crossings);
    size_t last = 0;
    for (size_t i = 1; i < list->count; i++)
        if (compare_crossings(&list->items[i], &list->items[last]) != 0)
            list->items[++last] = list->items[i];
    list->count = last + 1;
}

bool crossings_find(Task *task, const Surface *surface, Crossings *crossings)
{
    const uint32_t edge_count = (uint32_t)surface->edges.list.count;
    crossings->list.count = crossings->piercings.count = 0;
    if (!LIST_RESIZE(task, &crossings->is_touched, surface->triangles.count))
        return false;
    memset(crossings->is_touched.items, false, surface->triangles.count);
    ByteList is_suspect = {0};
    const TriangleSet set = {surface->mesh->vertices.items, surface->mesh->vertices.count,
                             surface->triangles.items, surface->triangles.count,
                             surface->mesh->tolerance};
    const bool is_searched =
        suspects_find(task, set, 0, &is_suspect) &&
        search_lines(
            (Search){task, surface, crossings, is_suspect.items, {0, edge_count}, NULL, 0});
    LIST_FREE(&is_suspect);
    if (!is_searched)
        return false;
    drop_repeats(&crossings->list);
    const Range own_lines = {edge_count, edge_count + (uint32_t)crossings->list.count};
    if (!search_lines((Search){task, surface, crossings, NULL, own_lines, NULL, 0}))
        return false;
    if (crossings->piercings.count > 0)
        qsort(crossings->piercings.items, crossings->piercings.count, sizeof(Piercing),
              compare_piercings);
    return true;
}

void crossings_free(Crossings *crossings)
{
    LIST_FREE(&crossings->list);
    LIST_FREE(&crossings->piercings);
    LIST_FREE(&crossings->is_touched);
}

size_t crossings_piercing_from(const Crossings *crossings, Piercing point)
{
    size_t low = 0;
    for (size_t high = crossings->piercings.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (compare_piercings(&crossings->piercings.items[middle], &point) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
