/* The BSP tree's order without a walk. A node comes before its children in memory, and knows how
 * many fragments it has under it. So one pass tells each child where its share of the order begins.
 */
#include "methods/bsp/bsp.h"
#include "route.h"

#include "zbuffer/run/fill.h"

bool prepare_by_tree_scan(Run *run)
{
    const BspTree *const tree = run->state;
    Room *const room = room_of(run);
    if (room->node_places.count == 0) { /* the first view takes the walk, which has the counts */
        const bool is_prepared = run->method->prepare(run) &&
                                 LIST_RESIZE(run->task, &room->node_places, tree->nodes.count);
        room->tree_counts = run->counts;
        return is_prepared;
    }
    if (!LIST_RESIZE(run->task, &run->order, tree->fragments.count))
        return false;
    const Camera *const camera = &run->screen->camera;
    const Vec3 eye = camera_toward_eye(camera, (Vec3){0, 0, 0});
    const double is_at_a_place = camera->viewpoint.projection != PROJECTION_PARALLEL;
    const BspNode *const nodes = tree->nodes.items;
    uint32_t *const places = room->node_places.items;
    places[BSP_ROOT] = 0;
    for (size_t i = BSP_ROOT; i < tree->nodes.count; i++) {
        const BspNode *const node = &nodes[i];
        const Vec3 in_plane = vec3_scale(node->plane.normal, node->plane.offset * is_at_a_place);
        const bool eye_is_in_front = vec3_dot(node->plane.normal, vec3_sub(eye, in_plane)) > 0;
        const uint32_t own = node->fragments.end - node->fragments.first;
        const uint32_t in_front = nodes[node->front].size; /* which is the next in memory */
        const uint32_t behind = node->size - own - in_front;
        const uint32_t first = places[i];
        const uint32_t middle = first + (eye_is_in_front ? behind : in_front);
        for (uint32_t k = 0; k < own; k++)
            run->order.items[middle + k] = tree->fragments.items[node->fragments.first + k];
        places[node->back] = eye_is_in_front ? first : middle + own;
        places[node->front] = eye_is_in_front ? middle + own : first;
    }
    run->counts = room->tree_counts;
    return fill_prepare(run);
}
