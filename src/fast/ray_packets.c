/* A packet is the rays of 8 by 8 pixels. A set of them is a word, with a byte for each row. */
#include "methods/raycast/bvh.h"
#include "route.h"
#include "zbuffer/run/fill.h"

enum { SIDE = 8, RAYS = SIDE * SIDE, FEW_RAYS = 6 };

typedef uint64_t RaySet;

typedef struct {
    const Run *run;
    const RayNode *nodes;
    int left, top;
    RaySet has_hit;
    float nearness[RAYS];
    const Triangle *hits[RAYS];
    uint64_t ray_tests, box_tests;
} Packet;

/* The processors that we must run on may have no instruction for this. */
static uint64_t count_of(RaySet rays)
{
    rays -= rays >> 1 & 0x5555555555555555U;
    rays = (rays & 0x3333333333333333U) + (rays >> 2 & 0x3333333333333333U);
    return ((rays + (rays >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56;
}

static RaySet first_rays(int64_t count)
{
    return count <= 0 ? 0 : ~(RaySet)0 >> (count < RAYS ? RAYS - count : 0);
}

static inline RaySet rays_in(const Packet *packet, Box box)
{
    box =
        box_overlap(box, (Box){packet->left, packet->top, packet->left + SIDE, packet->top + SIDE});
    if (box_is_empty(box))
        return 0;
    const RaySet columns = (1U << (box.right - packet->left)) - (1U << (box.left - packet->left));
    return columns * 0x0101010101010101U >> SIDE * (SIDE - (box.bottom - box.top))
                                                << SIDE * (box.top - packet->top);
}

static RaySet rays_through(const Packet *packet, const Triangle *triangle, RaySet rays)
{
    RaySet through = 0;
    if (count_of(rays) <= FEW_RAYS) {
        for (; rays != 0; rays &= rays - 1) {
            const int ray = __builtin_ctzll(rays);
            through |= (RaySet)triangle_covers(triangle, packet->left + ray % SIDE,
                                               packet->top + ray / SIDE)
                       << ray;
        }
        return through;
    }
    const Box tile = {packet->left, packet->top, packet->left + SIDE, packet->top + SIDE};
    if (!triangle_may_touch(triangle, tile))
        return 0;
    const Box box = box_overlap(tile, triangle->box);
    for (int row = box.top; row < box.bottom; row++) {
        const Span span = triangle_span(triangle, row);
        through |= rays_in(packet, (Box){span.left, row, span.right, row + 1});
    }
    return through & rays;
}

static void try_triangle(Packet *packet, const Triangle *triangle, RaySet rays)
{
    rays &= rays_in(packet, triangle->box);
    rays = rays == 0 ? 0 : rays_through(packet, triangle, rays);
    const RaySet contested = rays & packet->has_hit;
    packet->has_hit |= rays;
    for (; rays != 0; rays &= rays - 1) {
        const int ray = __builtin_ctzll(rays);
        const float nearness =
            triangle_nearness(triangle, packet->left + ray % SIDE, packet->top + ray / SIDE);
        if ((contested >> ray & 1) == 0 ||
            facet_wins(nearness, triangle->facet, packet->nearness[ray],
                       packet->hits[ray]->facet)) {
            packet->nearness[ray] = nearness;
            packet->hits[ray] = triangle;
        }
    }
}

static void visit(Packet *packet, const RayNode *node, RaySet rays, uint64_t ray_count)
{
    packet->box_tests += ray_count;
    __builtin_prefetch(node->triangles);
    __builtin_prefetch(&packet->nodes[node->children[1]]);
    rays &= rays_in(packet, node->box);
    for (RaySet rest = rays & packet->has_hit; rest != 0; rest &= rest - 1) {
        const int ray = __builtin_ctzll(rest);
        rays ^= (RaySet)(packet->nearness[ray] > node->nearest) << ray;
    }
    if (rays == 0)
        return;
    ray_count = count_of(rays);
    packet->ray_tests += ray_count * node->triangle_count;
    for (uint32_t i = 0; i < node->triangle_count; i++)
        try_triangle(packet, &node->triangles[i], rays);
    if (node->children[0] != 0) {
        visit(packet, &packet->nodes[node->children[0]], rays, ray_count);
        visit(packet, &packet->nodes[node->children[1]], rays, ray_count);
    }
}

static void write_hits(Run *run, const Packet *packet)
{
    for (RaySet rest = packet->has_hit; rest != 0;) {
        const int first = __builtin_ctzll(rest);
        const Triangle *const hit = packet->hits[first];
        int end = first + 1;
        while (end % SIDE != 0 && (rest >> end & 1) != 0 && packet->hits[end] == hit)
            end++;
        const int left = packet->left + first % SIDE;
        fill_span(run, packet->top + first / SIDE, (Span){left, left + end - first}, hit->facet,
                  &hit->plane);
        rest &= ~first_rays(end);
    }
}

/* The rays that come before a step, in reading order. */
static RaySet rays_before(const Packet *packet, Box window, uint32_t step)
{
    const int row = (int)(step / (uint32_t)window.right);
    const int column = (int)(step % (uint32_t)window.right);
    return rays_in(packet, box_overlap(window, (Box){0, 0, window.right, row})) |
           rays_in(packet, box_overlap(window, (Box){0, row, column, row + 1}));
}

static void cast_band(Run *band, uint32_t target, int thread)
{
    (void)thread;
    Packet packet = {band, ((const RayTree *)band->state)->nodes.items, .top = band->window.top};
    for (; packet.left < band->window.right; packet.left += SIDE) {
        const RaySet rays = rays_before(&packet, band->window, target) &
                            ~rays_before(&packet, band->window, band->step);
        packet.has_hit = 0;
        visit(&packet, packet.nodes, rays, count_of(rays));
        write_hits(band, &packet);
    }
    band->counts.of[COUNT_RAY_TESTS] += packet.ray_tests;
    band->counts.of[COUNT_BOX_TESTS] += packet.box_tests;
}

/* Without boxes, the time that it takes is the lesson: each ray goes alone. */
static void cast_singly(Run *band, uint32_t target, int thread)
{
    (void)thread;
    const uint32_t width = (uint32_t)band->window.right;
    const uint32_t first = (uint32_t)band->window.top * width;
    for (band->step = first > band->step ? first : band->step;
         band->step < target && band->step < first + width && task_goes_on(band->task);
         band->step++)
        band->method->step(band);
}

bool advance_packets(Run *run, uint32_t target)
{
    return run->settings->boxes ? advance_in_bands(run, run->window, SIDE, cast_band, target)
                                : advance_in_bands(run, run->window, 1, cast_singly, target);
}
