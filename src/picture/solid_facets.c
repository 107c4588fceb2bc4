#include "solid_facets.h"

#include <string.h>

enum { FACETS_PER_SLICE = 4096, ROWS_PER_SLICE = 32 };

/* In a smaller mesh the few slivers are quicker traced. */
enum { FEWEST_WITH_SLIVERS = 1 << 13 };

typedef struct {
    const Pen *pen;
    const Framebuffer *framebuffer;
    atomic_uchar *states;
    atomic_bool has_solid;
} Sorting;

static void set_state(atomic_uchar *states, uint32_t facet, unsigned state)
{
    atomic_store_explicit(&states[facet], (unsigned char)state, memory_order_relaxed);
}

/* Each row ends in empty padding, so every facet in it ends somewhere. */
static void mark_shown(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Sorting *const job = context;
    const Box area = job->framebuffer->area;
    atomic_uchar *const states = job->states;
    uint16_t ends[MAX_PICTURE_SIDE];
    for (size_t row = first; row < end; row++) {
        const uint32_t *const facets =
            job->framebuffer->facets.items + row * job->framebuffer->stride;
        const size_t count = row_loops(job->pen->painting->run->settings->vectors)
                                 ->find_differences(facets, facets + 1, NULL, 0,
                                                    (size_t)(area.right - area.left), ends);
        for (size_t i = 0; i < count; i++)
            set_state(states, facets[ends[i]], TO_TRACE);
    }
}

/* Whether it lies in a strip so narrow that every point has the full ink of an edge. */
static bool is_sliver(const Screen *screen, uint32_t facet, float pen)
{
    const Range corners = mesh_corners(screen->mesh, facet);
    const uint32_t *const vertices = screen->mesh->corners.items;
    const ScreenVertex first = screen->vertices.items[vertices[corners.first]];
    Vec2 way = {0, 0}; /* to the farthest corner */
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        const ScreenVertex at = screen->vertices.items[vertices[corner]];
        const Vec2 own = {(double)at.x - first.x, (double)at.y - first.y};
        if (at.x == NEEDS_CLIPPING)
            return false;
        way = vec2_dot(own, own) > vec2_dot(way, way) ? own : way;
    }
    Interval aside = {0, 0};
    for (uint32_t corner = corners.first + 1; corner < corners.end; corner++) {
        const ScreenVertex at = screen->vertices.items[vertices[corner]];
        aside = interval_including(aside, way.x * (at.y - first.y) - way.y * (at.x - first.x));
    }
    return aside.to - aside.from <= (pen - (float)SUBPIXELS) * sqrt(vec2_dot(way, way));
}

/* Twice the area over the perimeter is at least the radius of the largest circle that a convex
 * facet holds, and a small facet is as good as convex. */
static bool is_all_ink(const Screen *screen, uint32_t facet, float pen, bool takes_slivers)
{
    const uint32_t *const vertices = screen->mesh->corners.items;
    const Range corners = mesh_corners(screen->mesh, facet);
    ScreenVertex from = screen->vertices.items[vertices[corners.end - 1]];
    int64_t double_area = 0;
    float perimeter = 0;
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        const ScreenVertex to = screen->vertices.items[vertices[corner]];
        const float across = (float)(to.x - from.x);
        const float down = (float)(to.y - from.y);
        perimeter += sqrtf(across * across + down * down);
        if (to.x == NEEDS_CLIPPING || perimeter >= 12 * pen)
            return takes_slivers && is_sliver(screen, facet, pen);
        double_area += (int64_t)from.x * to.y - (int64_t)to.x * from.y;
        from = to;
    }
    return fabsf((float)double_area) <= 0.6F * pen * perimeter;
}

static void find_solid(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    Sorting *const job = context;
    const Screen *const screen = job->pen->painting->run->screen;
    const float pen = (float)(job->pen->width * (double)SUBPIXELS);
    /* A figure keeps long lines as vectors. */
    const bool takes_slivers =
        !job->pen->painting->keeps_lines && mesh_facet_count(screen->mesh) >= FEWEST_WITH_SLIVERS;
    uint32_t shown[FACETS_PER_SLICE + 1] = {0};
    size_t count = 0;
    /* With no branch to guess. */
    for (uint32_t facet = (uint32_t)first + 1; facet <= end; facet++) {
        shown[count] = facet;
        count += state_of(job->states, facet);
    }
    bool has_solid = false;
    for (size_t i = 0; i < count; i++) {
        const bool is_solid = is_all_ink(screen, shown[i], pen, takes_slivers);
        set_state(job->states, shown[i], is_solid ? SOLID : TO_TRACE);
        has_solid |= is_solid;
    }
    if (has_solid)
        job->has_solid = true;
}

bool solid_facets_find(const Pen *pen, bool *has_any)
{
    const Run *const run = pen->painting->run;
    const size_t facet_count = mesh_facet_count(run->screen->mesh);
    StyleCache *const cache = pen->painting->cache;
    if (!LIST_RESIZE(run->task, &cache->facet_states, facet_count + 1))
        return false;
    memset(cache->facet_states.items, 0, facet_count + 1);
    Sorting job = {pen, &run->framebuffer, .states = cache->facet_states.items};
    const Box area = run->framebuffer.area;
    pool_run_slices(run->task->pool, (size_t)(area.bottom - area.top), ROWS_PER_SLICE, mark_shown,
                    &job);
    pool_run_slices(run->task->pool, facet_count, FACETS_PER_SLICE, find_solid, &job);
    *has_any = job.has_solid;
    return true;
}

static void find_solid_pixels(const Sorting *job, int row, uint8_t *is_solid)
{
    const Framebuffer *const framebuffer = job->framebuffer;
    const int width = framebuffer->area.right - framebuffer->area.left;
    const atomic_uchar *const states = job->states;
    memset(is_solid, false, (size_t)width + 2);
    if (row < framebuffer->area.top || row >= framebuffer->area.bottom)
        return;
    const uint32_t *const facets =
        &framebuffer->facets.items[framebuffer_index(framebuffer, framebuffer->area.left, row)];
#pragma GCC unroll 8
    for (int i = 0; i < width; i++)
        is_solid[i + 1] = (uint8_t)(state_of(states, facets[i]) / SOLID);
}

static void ink_solid_rows(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Sorting *const job = context;
    const Box area = job->framebuffer->area;
    const int width = area.right - area.left;
    uint8_t rows[3][MAX_PICTURE_SIDE + 2]; /* each with an empty pixel at both ends */
    uint8_t is_rim[MAX_PICTURE_SIDE];
    const int top = area.top + (int)first;
    find_solid_pixels(job, top - 1, rows[(top + 2) % 3]);
    find_solid_pixels(job, top, rows[top % 3]);
    for (int row = top; row < area.top + (int)end; row++) {
        find_solid_pixels(job, row + 1, rows[(row + 1) % 3]);
        const uint8_t *const above = rows[(row + 2) % 3];
        const uint8_t *const own = rows[row % 3];
        const uint8_t *const below = rows[(row + 1) % 3];
        uint8_t *restrict const ink = ink_row(&job->pen->painting->cache->ink, row) + area.left;
        for (int i = 0; i < width; i++) {
            ink[i] = (uint8_t)(own[i + 1] * FULL_INK);
            is_rim[i] = own[i + 1] & ~(own[i] & own[i + 2] & above[i + 1] & below[i + 1]);
        }
        const uint32_t *const facets =
            &job->framebuffer->facets.items[framebuffer_index(job->framebuffer, area.left, row)];
        for (const uint8_t *rim = is_rim;
             (rim = memchr(rim, true, (size_t)(is_rim + width - rim))) != NULL; rim++)
            set_state(job->states, facets[rim - is_rim], SOLID | TO_TRACE);
    }
}

void solid_facets_ink(const Pen *pen)
{
    const Run *const run = pen->painting->run;
    const Box area = run->framebuffer.area;
    ink_take_box(&pen->painting->cache->ink, area);
    pool_run_slices(
        run->task->pool, (size_t)(area.bottom - area.top), ROWS_PER_SLICE, ink_solid_rows,
        &(Sorting){pen, &run->framebuffer, .states = pen->painting->cache->facet_states.items});
}
