/* look_at_sides of pixel_rows.h. The sides are set up with one in each lane. Then each side is
 * followed with one of its pairs of pixels in each lane. */
#ifndef ZBUFFER_FAST_KERNEL_SIDES_H
#define ZBUFFER_FAST_KERNEL_SIDES_H

#include "kernel_setup.h"

/* A pixel is so many steps `along` the side's longer way, and `aside` of that, from an anchor. */
typedef struct {
    Floats at_anchor, per_along, per_aside;
} SideFunction;

typedef struct {
    Ints count;                        /* of pairs; -1 if some may lie outside the framebuffer */
    Ints anchor, per_along, per_aside; /* in the framebuffer */
    Floats first_aside, slope;
    Ints middle;                    /* the first pixel of the middle pair */
    SideFunction inward[SIDES - 1]; /* for the facet's other sides: negative outside it */
} SideBatch;

/* Where the facet's shape is not known, or not convex, every pixel may be inside. */
INLINE void fit_other_sides(SideBatch *batch, const Floats along[SIDES], const Floats aside[SIDES],
                            Ints is_clipped)
{
    Floats run[SIDES];
    Floats rise[SIDES];
    EACH_SIDE (side) {
        run[side] = along[(side + 1) % SIDES] - along[side];
        rise[side] = aside[(side + 1) % SIDES] - aside[side];
    }
    Ints turns_left = ints_of(0);
    Ints turns_right = ints_of(0);
    EACH_SIDE (side) {
        const Floats turn =
            run[side] * rise[(side + 1) % SIDES] - rise[side] * run[(side + 1) % SIDES];
        turns_left |= turn < 0;
        turns_right |= turn > 0;
    }
    const Floats sign = to_floats((turns_left - turns_right) & ~is_clipped);
    /* Only one pixel of a pair can be in the facet. This is 1 if that is the second. */
    const Floats inner = to_floats((sign * run[0] > 0) & 1);
#pragma GCC unroll 3
    for (int side = 1; side < SIDES; side++)
        batch->inward[side - 1] =
            (SideFunction){sign * (rise[side] * along[side] - run[side] * (aside[side] - inner)),
                           -sign * rise[side], sign * run[side]};
}

INLINE void set_up_sides(const Framebuffer *framebuffer, const Corners *corners, SideBatch *batch)
{
    const Ints *const x = corners->x;
    const Ints *const y = corners->y;
    const Box area = framebuffer->area;
    const Ints low_x = ints_min(x[0], x[1]);
    const Ints low_y = ints_min(y[0], y[1]);
    const Ints high_x = ints_max(x[0], x[1]);
    const Ints high_y = ints_max(y[0], y[1]);
    const Ints is_within = (low_x > area.left * SUBPIXELS) & (low_y > area.top * SUBPIXELS) &
                           (high_x < (area.right - 2) * SUBPIXELS) &
                           (high_y < (area.bottom - 2) * SUBPIXELS);
    const Ints is_steep = high_y - low_y >= high_x - low_x;
    const Ints column =
        (low_x + choose(is_steep, ints_of(-1), ints_of(SUBPIXELS))) >> SUBPIXEL_BITS;
    const Ints row = (low_y + choose(is_steep, ints_of(SUBPIXELS), ints_of(-1))) >> SUBPIXEL_BITS;
    const Ints last = choose(is_steep, high_y, high_x) >> SUBPIXEL_BITS;
    const Ints stride = ints_of((int32_t)framebuffer->stride);
    batch->count = (last + 1 - choose(is_steep, row, column)) | ~is_within;
    const Ints is_live = batch->count > 0;
    batch->anchor = ((row - area.top) & is_live) * stride + ((column - area.left) & is_live);
    batch->per_along = choose(is_steep, stride, ints_of(1));
    batch->per_aside = choose(is_steep, ints_of(1), stride) & is_live;

    Floats along[SIDES];
    Floats aside[SIDES];
    EACH_SIDE (corner) {
        const Ints across = x[corner] - column * SUBPIXELS;
        const Ints down = y[corner] - row * SUBPIXELS;
        along[corner] = to_floats(choose(is_steep, down, across)) * (1.0F / (float)SUBPIXELS);
        aside[corner] = to_floats(choose(is_steep, across, down)) * (1.0F / (float)SUBPIXELS);
    }
    batch->slope = (aside[1] - aside[0]) / (along[1] - along[0]);
    batch->first_aside = aside[0] - along[0] * batch->slope - 0.5F / (float)SUBPIXELS;
    const Ints half = batch->count >> 1 & is_live;
    batch->middle =
        batch->anchor + half * batch->per_along +
        truncated(batch->first_aside + to_floats(half) * batch->slope) * batch->per_aside;
    fit_other_sides(batch, along, aside, least_of(x) == NEEDS_CLIPPING);
}

/* Whether each pair may have a pixel in the facet. */
INLINE Ints may_be_inside(const SideBatch *batch, size_t lane, Floats along, Floats aside)
{
    Floats least = floats_of(0);
#pragma GCC unroll 3
    for (const SideFunction *side = batch->inward; side < batch->inward + SIDES - 1; side++)
        least = floats_min(least, side->at_anchor[lane] + side->per_along[lane] * along +
                                      side->per_aside[lane] * aside);
    return least >= 0;
}

INLINE SideSight sight_of(const uint32_t *facets, const SideBatch *batch, size_t lane, int32_t own)
{
    const int32_t count = batch->count[lane];
    if (count < 0)
        return SIDE_IN_DOUBT;
    Ints seen = ints_of(0);
    for (int32_t first = 0; first < count; first += LANES) {
        const Ints along = ints_min(first + LANE_NUMBERS, ints_of(count - 1));
        const Ints aside =
            truncated(batch->first_aside[lane] + to_floats(along) * batch->slope[lane]);
        const Ints index =
            batch->anchor[lane] + along * batch->per_along[lane] + aside * batch->per_aside[lane];
        const Ints shows_own = (gathered(facets, index) == own) |
                               (gathered(facets + batch->per_aside[lane], index) == own);
        if (signs_of(~shows_own & may_be_inside(batch, lane, to_floats(along), to_floats(aside))) !=
            0)
            return SIDE_IN_DOUBT;
        seen |= shows_own;
    }
    return signs_of(seen) != 0 ? SIDE_WHOLE : SIDE_UNSEEN;
}

static void look_at_sides(const Framebuffer *framebuffer, const ScreenVertex *vertices,
                          FacetSides *sides)
{
    const uint32_t *const facets = framebuffer->facets.items;
    SideBatch batches[MOST_SIDES / LANES];
    for (size_t i = sides->count; i % LANES != 0; i++)
        memset(sides->vertices[i], 0, sizeof sides->vertices[i]);
    for (size_t first = 0; first < sides->count; first += LANES) {
        SideBatch *const batch = &batches[first / LANES];
        const Corners corners = gather_corners(vertices, (const Quad *)sides->vertices + first);
        set_up_sides(framebuffer, &corners, batch);
        store(sides->others + first, gathered(facets, batch->middle) ^
                                         gathered(facets, batch->middle + batch->per_aside) ^
                                         load(sides->facets + first));
    }
    for (size_t i = 0; i < sides->count; i++)
        sides->sights[i] =
            sight_of(facets, &batches[i / LANES], i % LANES, (int32_t)sides->facets[i]);
}

#endif
