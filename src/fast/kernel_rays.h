/* For ray casting. Neighbouring rays open nearly the same boxes, so those of 8 by 8 pixels go
 * through the tree together, as a packet. Each is still tested and counted as if it were alone. */
#ifndef ZBUFFER_FAST_KERNEL_RAYS_H
#define ZBUFFER_FAST_KERNEL_RAYS_H

#include "kernel.h"
#include "lanes.h"
#include "methods/raycast/raycast.h"

/* A set of a packet's rays is a word, with a byte for each row. */
enum { PACKET_RAYS = PACKET_SIDE * PACKET_SIDE, GROUPS = PACKET_RAYS / LANES };
typedef uint64_t RaySet;

typedef struct {
    Run *run;
    const RayCaster *caster;
    const Vec3 *vertices;
    int left, top;
    float margin, near_depth, tolerance;
    Floats origin[3][GROUPS], direction[3][GROUPS], inverse[3][GROUPS], reach[GROUPS];
    RaySet begun; /* those whose cast is filled in */
    Cast casts[PACKET_RAYS];
} Packet;

INLINE RaySet rays_in(const Packet *packet, Box box)
{
    box = box_overlap(box, (Box){packet->left, packet->top, packet->left + PACKET_SIDE,
                                 packet->top + PACKET_SIDE});
    if (box_is_empty(box))
        return 0;
    const RaySet columns = (1U << (box.right - packet->left)) - (1U << (box.left - packet->left));
    return columns * 0x0101010101010101U >> PACKET_SIDE * (PACKET_SIDE - (box.bottom - box.top))
                                                << PACKET_SIDE * (box.top - packet->top);
}

/* Takes the first group that has any of the rays out of the set. */
INLINE int take_group(RaySet *rays)
{
    const int group = __builtin_ctzll(*rays) / LANES;
    *rays &= ~((RaySet)((1 << LANES) - 1) << group * LANES);
    return group;
}

/* ray_meets_box, with the same arithmetic in the same order. */
INLINE RaySet rays_meeting_box(const Packet *packet, const BvhNode *box, RaySet rays)
{
    RaySet meeting = 0;
    for (RaySet rest = rays; rest != 0;) {
        const int group = take_group(&rest);
        Floats from = floats_of(packet->near_depth);
        Floats to = packet->reach[group];
        for (int axis = 0; axis < 3; axis++) {
            const Floats origin = packet->origin[axis][group];
            const Floats at_low =
                (box->low[axis] - packet->margin - origin) * packet->inverse[axis][group];
            const Floats at_high =
                (box->high[axis] + packet->margin - origin) * packet->inverse[axis][group];
            from = floats_max(floats_min(at_low, at_high), from);
            to = floats_min(floats_max(at_low, at_high), to);
        }
        meeting |= (RaySet)signs_of(from <= to) << group * LANES;
    }
    return meeting & rays;
}

INLINE Floats dot_with(const Floats a[3], Vec3 b)
{
    return a[0] * (float)b.x + a[1] * (float)b.y + a[2] * (float)b.z;
}

/* Leaves out the rays that miss by more than floats can be wrong, and adds those that hit by as
 * much to `inside`. u, v and w are the three triple products of ray_meets_triangle. */
INLINE RaySet rays_near_triangle(const Packet *packet, const MeshTriangle *triangle, RaySet rays,
                                 RaySet *inside)
{
    const Vec3 *const vertices = packet->vertices;
    const Vec3 corner = vertices[triangle->vertex[0]];
    const Vec3 first = vec3_sub(vertices[triangle->vertex[1]], corner);
    const Vec3 second = vec3_sub(corner, vertices[triangle->vertex[2]]);
    const Vec3 normal = vec3_cross(second, first);
    const float limit =
        packet->tolerance * sqrtf(2 * (float)(vec3_dot(first, first) + vec3_dot(second, second)));
    RaySet missing = 0;
    for (RaySet rest = rays; rest != 0;) {
        const int group = take_group(&rest);
        const Floats way[3] = {(float)corner.x - packet->origin[0][group],
                               (float)corner.y - packet->origin[1][group],
                               (float)corner.z - packet->origin[2][group]};
        const Floats along[3] = {packet->direction[0][group], packet->direction[1][group],
                                 packet->direction[2][group]};
        const Floats across[3] = {along[1] * way[2] - along[2] * way[1],
                                  along[2] * way[0] - along[0] * way[2],
                                  along[0] * way[1] - along[1] * way[0]};
        const Floats u = dot_with(across, first);
        const Floats v = dot_with(across, second);
        const Floats w = dot_with(along, normal) - u - v;
        const Floats least = floats_min(u, floats_min(v, w));
        const Floats most = floats_max(u, floats_max(v, w));
        missing |= (RaySet)signs_of((least < -limit) & (most > limit)) << group * LANES;
        *inside |= (RaySet)signs_of((least > limit) | (most < -limit)) << group * LANES;
    }
    return rays & ~missing;
}

static void try_triangles(Packet *packet, const MeshTriangle *triangles, size_t count, RaySet rays)
{
    packet->run->counts.of[COUNT_RAY_TESTS] += count * (uint64_t)__builtin_popcountll(rays);
    for (const MeshTriangle *triangle = triangles; triangle < triangles + count; triangle++) {
        RaySet inside = 0;
        for (RaySet rest = rays_near_triangle(packet, triangle, rays, &inside); rest != 0;
             rest &= rest - 1) {
            const int ray = __builtin_ctzll(rest);
            Cast *const cast = &packet->casts[ray];
            if ((packet->begun >> ray & 1) == 0)
                cast_begin(cast, packet->run, packet->left + ray % PACKET_SIDE,
                           packet->top + ray / PACKET_SIDE);
            packet->begun |= (RaySet)1 << ray;
            if ((inside >> ray & 1) != 0)
                cast_keep_nearer(packet->run, cast, triangle, RAY_HITS);
            else
                cast_try_triangle(packet->run, cast, triangle);
            packet->reach[ray / LANES][ray % LANES] = cast->reach;
        }
    }
}

/* A large tree is in no cache. */
INLINE void read_node_ahead(const Bvh *bvh, uint32_t index)
{
    const BvhNode *const node = &bvh->nodes.items[index];
    __builtin_prefetch(node->triangle_count > 0
                           ? (const void *)&bvh->triangles.items[node->first_triangle]
                           : &bvh->nodes.items[node->second_child]);
    __builtin_prefetch(node + 2);
}

static void visit(Packet *packet, uint32_t index, RaySet rays)
{
    const Bvh *const bvh = &packet->caster->bvh;
    const BvhNode *const node = &bvh->nodes.items[index];
    packet->run->counts.of[COUNT_BOX_TESTS] += (uint64_t)__builtin_popcountll(rays);
    for (uint32_t i = 0; i < node->triangle_count; i++)
        __builtin_prefetch(
            &packet->vertices[bvh->triangles.items[node->first_triangle + i].vertex[2]]);
    rays = rays_meeting_box(packet, node, rays);
    if (rays == 0)
        return;
    if (node->triangle_count > 0) {
        try_triangles(packet, &bvh->triangles.items[node->first_triangle], node->triangle_count,
                      rays);
        return;
    }
    uint32_t children[2];
    bvh_order_children(bvh, index, packet->caster->forward, children);
    read_node_ahead(bvh, children[0]);
    read_node_ahead(bvh, children[1]);
    visit(packet, children[0], rays);
    visit(packet, children[1], rays);
}

static void aim_packet(Packet *restrict packet)
{
    const Camera camera = packet->run->screen->camera;
    const RayCaster caster = *packet->caster;
    float origin[3][PACKET_RAYS];
    float direction[3][PACKET_RAYS];
    for (int i = 0; i < PACKET_RAYS; i++) {
        const Ray ray = ray_through(&caster, &camera, packet->left + i % PACKET_SIDE,
                                    packet->top + i / PACKET_SIDE);
        origin[0][i] = (float)ray.origin.x;
        origin[1][i] = (float)ray.origin.y;
        origin[2][i] = (float)ray.origin.z;
        direction[0][i] = (float)ray.direction.x;
        direction[1][i] = (float)ray.direction.y;
        direction[2][i] = (float)ray.direction.z;
    }
    memcpy(packet->origin, origin, sizeof origin);
    memcpy(packet->direction, direction, sizeof direction);
    for (int group = 0; group < GROUPS; group++) {
        for (int axis = 0; axis < 3; axis++)
            packet->inverse[axis][group] = 1 / packet->direction[axis][group];
        packet->reach[group] = floats_of((float)camera.far_depth);
    }
    /* Twice the blur, times the length of the packet's longest direction. */
    const Ray first = ray_through(&caster, &camera, packet->left, packet->top);
    packet->tolerance =
        (float)(2 * caster.blur *
                (vec3_length(first.direction) +
                 2 * PACKET_SIDE * camera.perspective * vec3_length(caster.per_column)));
    packet->begun = 0;
}

/* The rays that come before a step, in reading order. */
static RaySet rays_before(const Packet *packet, Box window, uint32_t step)
{
    const int row = (int)(step / (uint32_t)window.right);
    const int column = (int)(step % (uint32_t)window.right);
    return rays_in(packet, box_overlap(window, (Box){0, 0, window.right, row})) |
           rays_in(packet, box_overlap(window, (Box){0, row, column, row + 1}));
}

/* The pixels whose rays may meet the root's box, with a wide margin. */
static Box pixels_of_root(const Camera *camera, const RayCaster *caster)
{
    const BvhNode *const root = caster->bvh.nodes.items;
    const double margin = 2 * caster->thickness;
    Box pixels = {camera->width, camera->height, 0, 0};
    for (int i = 0; i < 8; i++) {
        double at[3];
        for (int axis = 0; axis < 3; axis++)
            at[axis] = (i >> axis & 1) != 0 ? root->high[axis] + margin : root->low[axis] - margin;
        const ClipPoint corner = camera_clip_point(camera, (Vec3){at[0], at[1], at[2]});
        if (camera_is_clipped(camera, corner))
            return (Box){0, 0, camera->width, camera->height};
        const Vec2 place = camera_to_pixels(camera, camera_project(camera, corner).at);
        pixels = box_union(pixels, box_of_pixel((int)real_clamp(place.x, 0, camera->width),
                                                (int)real_clamp(place.y, 0, camera->height)));
    }
    return pixels;
}

static void cast_band(Run *band, uint32_t target, int thread)
{
    (void)thread;
    const Camera *const camera = &band->screen->camera;
    const MeshTriangleList *const all = &band->screen->mesh->triangles;
    const RayCaster *const caster = band->state;
    const bool has_boxes = band->settings->boxes && all->count > 0;
    const Box reached = has_boxes ? pixels_of_root(camera, caster) : band->window;
    Packet packet = {band,
                     caster,
                     band->screen->mesh->vertices.items,
                     0,
                     band->window.top,
                     (float)caster->thickness,
                     .near_depth = (float)camera->near_depth};
    for (; packet.left < band->window.right && task_goes_on(band->task);
         packet.left += PACKET_SIDE) {
        const RaySet rays = rays_before(&packet, band->window, target) &
                            ~rays_before(&packet, band->window, band->step);
        if ((rays & rays_in(&packet, reached)) == 0) {
            band->counts.of[COUNT_BOX_TESTS] += (uint64_t)__builtin_popcountll(rays);
            continue;
        }
        aim_packet(&packet);
        if (has_boxes)
            visit(&packet, 0, rays);
        else
            try_triangles(&packet, all->items, all->count, rays);
        for (RaySet rest = packet.begun; rest != 0; rest &= rest - 1)
            cast_draw(band, &packet.casts[__builtin_ctzll(rest)]);
    }
}

#endif
