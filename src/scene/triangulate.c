/* Ear clipping. An ear is a convex corner whose triangle holds no other corner; every simple
 * polygon has one, and cutting it off leaves a simple polygon. Only a corner that is not convex can
 * block an ear, and a cut changes nothing but the two corners beside it. */
#include "zbuffer/scene/mesh.h"

#include "zbuffer/spatial/box_tree.h"

/* A quad that is bent by less than this many radians may be drawn as flat, at any size. */
static const double MOST_FLAT_TWIST = 1e-8;

typedef struct {
    Vec2 at; /* in the facet's plane, where the polygon turns the positive way */
    uint32_t vertex;
    uint32_t before, after;
    uint32_t newest_entry; /* in the queue; older entries for this corner are void */
    bool is_cut;
} Corner;

typedef struct {
    Task *task;
    Mesh *mesh;
    uint32_t facet;
    LIST(Corner) corners;
    uint32_t remaining;
    uint32_t any_corner; /* one that is not cut */
    IndexList dents;     /* the corners that were not convex at the start */
    BoxTree dent_tree;
    IndexList queue;
} Clipper;

/* A polygon that crosses itself may run out of ears. It is then finished by ever laxer rules. */
typedef enum { CUT_EARS, CUT_FLAT_CORNERS_TOO, CUT_ANY_CONVEX, CUT_ANY } Rule;

static void add_triangle(Clipper *clipper, uint32_t a, uint32_t b, uint32_t c)
{
    Mesh *const mesh = clipper->mesh;
    if (a != b && b != c && c != a)
        mesh->triangles.items[mesh->triangles.count++] = (MeshTriangle){{a, b, c}, clipper->facet};
}

/* The common case. The diagonal must lie inside: its two triangles then face the same way. */
static void split_quad(Clipper *clipper, const uint32_t vertex[4])
{
    const Mesh *const mesh = clipper->mesh;
    const MeshTriangle first = {.vertex = {vertex[0], vertex[1], vertex[2]}};
    const MeshTriangle second = {.vertex = {vertex[0], vertex[2], vertex[3]}};
    const Vec3 normals[2] = {mesh_triangle_normal(mesh, &first),
                             mesh_triangle_normal(mesh, &second)};
    const int from = vec3_dot(normals[0], normals[1]) < 0;

    /* The distance between the two diagonals, against the quad's width. */
    const Vec3 *const points = mesh->vertices.items;
    const Vec3 normal = vec3_add(normals[0], normals[1]);
    const Vec3 diagonal = vec3_sub(points[vertex[2]], points[vertex[0]]);
    const double twist = vec3_dot(normal, vec3_sub(points[vertex[1]], points[vertex[0]]));
    mesh->is_flat_quad.items[clipper->facet] =
        from == 0 &&
        fabs(twist) * vec3_length(diagonal) <= MOST_FLAT_TWIST * vec3_dot(normal, normal);
    add_triangle(clipper, vertex[from], vertex[from + 1], vertex[from + 2]);
    add_triangle(clipper, vertex[from], vertex[from + 2], vertex[(from + 3) % 4]);
}

/* Drops the coordinate along which the facet faces most, keeping the turn positive. */
static Vec2 flatten(Vec3 point, Vec3 normal)
{
    const Vec3 size = {fabs(normal.x), fabs(normal.y), fabs(normal.z)};
    if (size.x >= size.y && size.x >= size.z)
        return (Vec2){point.y, normal.x < 0 ? -point.z : point.z};
    if (size.y >= size.z)
        return (Vec2){point.z, normal.y < 0 ? -point.x : point.x};
    return (Vec2){point.x, normal.z < 0 ? -point.y : point.y};
}

/* As vec2_turn, but corners that were in line before the model was scaled still are. */
static double turn_of(Vec2 a, Vec2 b, Vec2 c)
{
    const double turn = vec2_turn(a, b, c);
    const double extent = fabs(b.x - a.x) + fabs(b.y - a.y) + fabs(c.x - a.x) + fabs(c.y - a.y);
    return zero_within(turn, 1e-14 * extent);
}

static double turn_at(const Clipper *clipper, uint32_t index)
{
    const Corner *const corners = clipper->corners.items;
    return turn_of(corners[corners[index].before].at, corners[index].at,
                   corners[corners[index].after].at);
}

static Vec2 place_of_dent(const void *context, uint32_t dent)
{
    const Clipper *const clipper = context;
    return clipper->corners.items[clipper->dents.items[dent]].at;
}

static bool is_same(Vec2 a, Vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

/* Whether the whole box lies to the outer side of one of the triangle's sides. */
static bool is_outside(const Bounds *box, const Vec2 ear[3])
{
    for (int side = 0; side < 3; side++) {
        const Vec2 from = ear[side];
        const Vec2 to = ear[(side + 1) % 3];
        const Vec2 innermost = {to.y > from.y ? box->low.x : box->high.x,
                                to.x > from.x ? box->high.y : box->low.y};
        if (turn_of(from, to, innermost) < 0)
            return true;
    }
    return false;
}

static bool blocks_ear(const Clipper *clipper, uint32_t index, const Vec2 ear[3])
{
    const Corner *const dent = &clipper->corners.items[index];
    if (dent->is_cut)
        return false;
    /* The bridge to a hole passes its end points twice; they do not block their own ears. */
    for (int side = 0; side < 3; side++)
        if (is_same(dent->at, ear[side]) || turn_of(ear[side], ear[(side + 1) % 3], dent->at) < 0)
            return false;
    return true;
}

static bool is_empty_ear(const Clipper *clipper, const Corner *tip)
{
    const Corner *const corners = clipper->corners.items;
    const Vec2 ear[3] = {corners[tip->before].at, tip->at, corners[tip->after].at};
    Bounds around = bounds_of_point(ear[0]);
    for (int i = 1; i < 3; i++)
        around = bounds_union(around, bounds_of_point(ear[i]));
    const BoxTree *const tree = &clipper->dent_tree;
    for (uint32_t at = 0; at < tree->count;) {
        const BoxNode *const node = &tree->items[at];
        if (!bounds_overlap(&node->bounds, &around) || is_outside(&node->bounds, ear)) {
            at = node->skip;
            continue;
        }
        if (node->item != BOX_TREE_NO_ITEM &&
            blocks_ear(clipper, clipper->dents.items[node->item], ear))
            return false;
        at++;
    }
    return true;
}

static bool may_cut(const Clipper *clipper, uint32_t index, Rule rule)
{
    const Corner *const corners = clipper->corners.items;
    const Corner *const tip = &corners[index];
    const double turn = turn_at(clipper, index);
    if (rule == CUT_ANY)
        return true;
    if (turn == 0) {
        /* A spike or a doubled corner has no area, and would pass for convex at its foot. */
        const Vec2 in = vec2_sub(tip->at, corners[tip->before].at);
        const Vec2 out = vec2_sub(corners[tip->after].at, tip->at);
        return vec2_dot(in, out) <= 0 || rule >= CUT_FLAT_CORNERS_TOO;
    }
    return turn > 0 && (rule == CUT_ANY_CONVEX || is_empty_ear(clipper, tip));
}

static bool enqueue(Clipper *clipper, uint32_t index)
{
    clipper->corners.items[index].newest_entry = (uint32_t)clipper->queue.count;
    return LIST_PUSH(clipper->task, &clipper->queue, index);
}

/* A cut sends its neighbours to the back of the queue. So the cuts go round and round the polygon,
 * and make no fan of long slivers. */
static bool cut_corners(Clipper *clipper, Rule rule)
{
    Corner *const corners = clipper->corners.items;
    clipper->queue.count = 0;
    for (uint32_t i = 0, index = clipper->any_corner; i < clipper->remaining; i++) {
        if (!enqueue(clipper, index))
            return false;
        index = corners[index].after;
    }
    for (size_t entry = 0; entry < clipper->queue.count && clipper->remaining > 2; entry++) {
        const uint32_t index = clipper->queue.items[entry];
        Corner *const tip = &corners[index];
        if (tip->is_cut || tip->newest_entry != entry || !may_cut(clipper, index, rule))
            continue;
        add_triangle(clipper, corners[tip->before].vertex, tip->vertex, corners[tip->after].vertex);
        tip->is_cut = true;
        corners[tip->before].after = tip->after;
        corners[tip->after].before = tip->before;
        clipper->any_corner = tip->after;
        clipper->remaining--;
        if (!enqueue(clipper, tip->before) || !enqueue(clipper, tip->after) ||
            !task_goes_on(clipper->task))
            return false;
    }
    return true;
}

static bool clip_ears(Clipper *clipper, const uint32_t *vertices, uint32_t count)
{
    Task *const task = clipper->task;
    if (!LIST_RESIZE(task, &clipper->corners, count))
        return false;
    const Vec3 normal = mesh_facet_normal(clipper->mesh, clipper->facet);
    for (uint32_t i = 0; i < count; i++)
        clipper->corners.items[i] =
            (Corner){.at = flatten(clipper->mesh->vertices.items[vertices[i]], normal),
                     .vertex = vertices[i],
                     .before = (i + count - 1) % count,
                     .after = (i + 1) % count};
    clipper->dents.count = 0;
    for (uint32_t i = 0; i < count; i++)
        if (turn_at(clipper, i) <= 0 && !LIST_PUSH(task, &clipper->dents, i))
            return false;
    if (!box_tree_build(task, &clipper->dent_tree, clipper->dents.count, place_of_dent, clipper))
        return false;

    clipper->remaining = count;
    clipper->any_corner = 0;
    for (Rule rule = CUT_EARS; clipper->remaining > 2; rule++)
        if (!cut_corners(clipper, rule))
            return false;
    return true;
}

static bool triangulate_facet(Clipper *clipper)
{
    const Range range = mesh_corners(clipper->mesh, clipper->facet);
    const uint32_t *const vertices = clipper->mesh->corners.items + range.first;
    const uint32_t count = range.end - range.first;
    if (count > 4)
        return clip_ears(clipper, vertices, count);
    if (count == 4)
        split_quad(clipper, vertices);
    else
        add_triangle(clipper, vertices[0], vertices[1], vertices[2]);
    return task_goes_on(clipper->task);
}

/* The triangles keep each facet's area and winding. */
static bool triangulate(Task *task, Mesh *mesh)
{
    const size_t facet_count = mesh_facet_count(mesh);
    if (!LIST_RESERVE(task, &mesh->triangles, mesh->corners.count - 2 * facet_count) ||
        !LIST_RESIZE(task, &mesh->triangle_ends, facet_count + 1) ||
        !LIST_RESIZE(task, &mesh->is_flat_quad, facet_count + 1))
        return false;
    memset(mesh->is_flat_quad.items, false, facet_count + 1);
    Clipper clipper = {.task = task, .mesh = mesh};
    bool going = true;
    mesh->triangle_ends.items[0] = 0;
    for (clipper.facet = 1; going && clipper.facet <= facet_count; clipper.facet++) {
        going = triangulate_facet(&clipper);
        mesh->triangle_ends.items[clipper.facet] = (uint32_t)mesh->triangles.count;
    }
    LIST_FREE(&clipper.corners);
    LIST_FREE(&clipper.dents);
    LIST_FREE(&clipper.dent_tree);
    LIST_FREE(&clipper.queue);
    return going;
}

bool mesh_finish(Task *task, Mesh *mesh)
{
    double farthest = 0;
    for (size_t i = 0; i < mesh->vertices.count; i++)
        farthest = real_max(farthest, vec3_dot(mesh->vertices.items[i], mesh->vertices.items[i]));
    mesh->reach = sqrt(farthest);
    mesh->tolerance = real_max(mesh->tolerance, ARITHMETIC_ERROR);
    return triangulate(task, mesh);
}
