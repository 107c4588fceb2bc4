#include "zbuffer/spatial/box_tree.h"

#include "zbuffer/spatial/clusters.h"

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
    Clusters clusters = {0};
    const bool is_built =
        clusters_make(task, &clusters, item_count, 1, centre_of, &(Points){point_of, context}) &&
        LIST_RESIZE(task, tree, clusters.nodes.count);
    /* Backward, so that a node's children are measured before it. */
    for (size_t at = clusters.nodes.count; is_built && at-- > 0;) {
        const Cluster cluster = clusters.nodes.items[at];
        BoxNode *const node = &tree->items[at];
        node->skip = cluster.skip;
        if (cluster.skip == at + 1) {
            node->item = clusters.order.items[cluster.places.first].value;
            node->bounds = bounds_of_point(point_of(context, node->item));
        } else {
            node->item = BOX_TREE_NO_ITEM;
            node->bounds = bounds_union(node[1].bounds, tree->items[node[1].skip].bounds);
        }
    }
    clusters_free(&clusters);
    return is_built;
}
