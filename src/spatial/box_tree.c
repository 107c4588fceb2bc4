#include "zbuffer/spatial/box_tree.h"

#include "zbuffer/spatial/bvh_layout.h"

typedef struct {
    PointOfItem *point_of;
    const void *context;
} Points;

static Vec3 centre_of(const void *context, uint32_t item)
{
    const Points *const points = context;
    const Vec2 point = points->point_of(points->context, item);
    return (Vec3){point.x, point.y, 0};
}

bool box_tree_build(Task *task, BoxTree *tree, size_t item_count, PointOfItem *point_of,
                    const void *context)
{
    BvhLayout layout = {0};
    const bool is_built =
        bvh_layout_make(task, &layout, item_count, 1, centre_of, &(Points){point_of, context}) &&
        LIST_RESIZE(task, tree, layout.nodes.count);
    /* Backward, so that a node's children are measured before it. */
    for (size_t at = layout.nodes.count; is_built && at-- > 0;) {
        const BvhLayoutNode own = layout.nodes.items[at];
        BoxNode *const node = &tree->items[at];
        node->skip = own.skip;
        if (own.skip == at + 1) {
            node->item = layout.order.items[own.places.first].value;
            node->bounds = bounds_of_point(point_of(context, node->item));
        } else {
            node->item = BOX_TREE_NO_ITEM;
            node->bounds = bounds_union(node[1].bounds, tree->items[node[1].skip].bounds);
        }
    }
    bvh_layout_free(&layout);
    return is_built;
}
