#include "plane_tree.h"

enum { MOST_IN_LEAF = 2 };

typedef struct {
    const Vec3 *vertices;
    const SlabItem *items;
} Triangles;

/* A normal may point either way, so one way is chosen. */
static PlaneNode node_of(const Triangles *triangles, uint32_t item)
{
    const TrianglePlane plane =
        triangle_plane_of(triangles->vertices, triangles->items[item].vertex);
    const Vec3 normal =
        vec3_scale(plane.normal, vec3_dot(plane.normal, (Vec3){0.61, 0.27, 0.12}) < 0 ? -1 : 1);
    const double offset = vec3_dot(normal, plane.corners[0]);
    return (PlaneNode){normal, normal, {offset, offset}, {plane.width, plane.width}};
}

/* A plane becomes a point: its direction is the normal, and its distance tells the offset. */
static Vec3 centre_of(const void *context, uint32_t item)
{
    const PlaneNode plane = node_of(context, item);
    return vec3_scale(plane.low, 2 + plane.offsets.from);
}

static Interval both(Interval a, Interval b)
{
    return interval_including(interval_including(a, b.from), b.to);
}

static PlaneNode joined(PlaneNode a, PlaneNode b)
{
    return (PlaneNode){vec3_min(a.low, b.low), vec3_max(a.high, b.high), both(a.offsets, b.offsets),
                       both(a.widths, b.widths)};
}

bool plane_tree_build(Task *task, PlaneTree *tree, const Vec3 *vertices, const SlabItem *items,
                      size_t count)
{
    const Triangles triangles = {vertices, items};
    tree->items = items;
    if (!bvh_layout_make(task, &tree->layout, count, MOST_IN_LEAF, centre_of, &triangles) ||
        !LIST_RESIZE(task, &tree->nodes, tree->layout.nodes.count))
        return false;
    const BvhLayoutNode *const shape = tree->layout.nodes.items;
    const Keyed *const order = tree->layout.order.items;
    for (size_t at = tree->nodes.count; at-- > 0;)
        tree->nodes.items[at] =
            shape[at].skip > at + 1
                ? joined(tree->nodes.items[at + 1], tree->nodes.items[shape[at + 1].skip])
                : joined(node_of(&triangles, order[shape[at].places.first].value),
                         node_of(&triangles, order[shape[at].places.end - 1].value));
    return true;
}

void plane_tree_free(PlaneTree *tree)
{
    bvh_layout_free(&tree->layout);
    LIST_FREE(&tree->nodes);
}

/* Whether some normal of the node can bring `way` within `slack` of these values. */
static bool may_reach(const PlaneNode *node, Vec3 way, Interval values, double slack)
{
    const Vec3 a = {node->low.x * way.x, node->low.y * way.y, node->low.z * way.z};
    const Vec3 b = {node->high.x * way.x, node->high.y * way.y, node->high.z * way.z};
    const Vec3 ones = {1, 1, 1};
    return vec3_dot(vec3_min(a, b), ones) <= values.to + slack &&
           vec3_dot(vec3_max(a, b), ones) >= values.from - slack;
}

/* A corner may lie far outside the wider triangle, where triangle_plane_holds allows more. */
static bool may_hold(const PlaneSearch *search, const PlaneNode *node)
{
    const TrianglePlane *const own = search->own;
    const double length = own->area / own->width;
    const double slack =
        search->tolerance * (1 + 2 * length / real_max(own->width, node->widths.from));
    bool may = node->widths.to >= own->width;
    for (int i = 0; i < 3 && may; i++)
        may = may_reach(node, vec3_sub(own->corners[(i + 1) % 3], own->corners[i]),
                        (Interval){0, 0}, 2 * slack) &&
              may_reach(node, own->corners[i], node->offsets, slack);
    return may;
}

const SlabItem *plane_search_next(PlaneSearch *search)
{
    const BvhLayout *const layout = &search->tree->layout;
    while (search->leaf.first == search->leaf.end && search->node < layout->nodes.count) {
        const BvhLayoutNode *const shape = &layout->nodes.items[search->node];
        const bool is_wanted = may_hold(search, &search->tree->nodes.items[search->node]);
        if (is_wanted && shape->skip == search->node + 1)
            search->leaf = shape->places;
        search->node = is_wanted ? search->node + 1 : shape->skip;
    }
    return search->leaf.first < search->leaf.end
               ? &search->tree->items[layout->order.items[search->leaf.first++].value]
               : NULL;
}
