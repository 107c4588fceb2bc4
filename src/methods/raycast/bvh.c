#include "bvh.h"

#include "zbuffer/spatial/bvh_layout.h"

/* In a fine mesh a triangle is about a pixel, and a box for every few of them costs more than it
 * saves. */
static uint32_t most_in_leaf(const Mesh *mesh)
{
    return mesh->triangles.count < 50000 ? 4 : 8;
}

typedef struct {
    Vec3 low, high;
} Extent;

static Extent extent_of(const Mesh *mesh, const MeshTriangle *triangles, size_t count)
{
    Extent extent = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (size_t i = 0; i < 3 * count; i++) {
        const Vec3 corner = mesh->vertices.items[triangles[i / 3].vertex[i % 3]];
        extent = (Extent){vec3_min(extent.low, corner), vec3_max(extent.high, corner)};
    }
    return extent;
}

/* Of its box, which the two halves of a quad often share. */
static Vec3 centre_of(const void *context, uint32_t item)
{
    const Mesh *const mesh = context;
    const Extent extent = extent_of(mesh, &mesh->triangles.items[item], 1);
    return vec3_between(extent.low, extent.high, 0.5);
}

static BvhNode leaf_of(const Bvh *bvh, const Mesh *mesh, Range places)
{
    const uint32_t count = places.end - places.first;
    const Extent box = extent_of(mesh, bvh->triangles.items + places.first, count);
    return (BvhNode){{(float)box.low.x, (float)box.low.y, (float)box.low.z},
                     {(float)box.high.x, (float)box.high.y, (float)box.high.z},
                     count,
                     .first_triangle = places.first};
}

static BvhNode parent_of(const BvhNode *nodes, uint32_t first, uint32_t second)
{
    BvhNode parent = {.second_child = second};
    for (int axis = 0; axis < 3; axis++) {
        parent.low[axis] = (float)real_min(nodes[first].low[axis], nodes[second].low[axis]);
        parent.high[axis] = (float)real_max(nodes[first].high[axis], nodes[second].high[axis]);
    }
    return parent;
}

bool bvh_build(Task *task, Bvh *bvh, const Mesh *mesh)
{
    BvhLayout layout = {0};
    task_report(task, PHASE_BUILDING, 0, 1);
    const bool has_room = bvh_layout_make(task, &layout, mesh->triangles.count, most_in_leaf(mesh),
                                          centre_of, mesh) &&
                          LIST_RESIZE(task, &bvh->triangles, mesh->triangles.count) &&
                          LIST_RESIZE(task, &bvh->nodes, layout.nodes.count);
    for (size_t i = 0; has_room && i < mesh->triangles.count; i++)
        bvh->triangles.items[i] = mesh->triangles.items[layout.order.items[i].value];
    /* Backward, so that a node's children have their boxes before it. */
    for (uint32_t i = (uint32_t)layout.nodes.count; has_room && i-- > 0;) {
        const BvhLayoutNode *const own = &layout.nodes.items[i];
        bvh->nodes.items[i] = own->skip == i + 1 ? leaf_of(bvh, mesh, own->places)
                                                 : parent_of(bvh->nodes.items, i + 1, own[1].skip);
    }
    bvh_layout_free(&layout);
    return has_room && task_goes_on(task);
}

void bvh_free(Bvh *bvh)
{
    LIST_FREE(&bvh->nodes);
    LIST_FREE(&bvh->triangles);
}
