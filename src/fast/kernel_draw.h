/* Drawing a band: the depth test and the writes. Each pixel meets its primitives in their order.
 * The including file sets LANES and KERNEL. */
#ifndef ZBUFFER_FAST_KERNEL_DRAW_H
#define ZBUFFER_FAST_KERNEL_DRAW_H

#include "kernel_cover.h"
#include "kernel_ink.h"
#include "kernel_project.h"
#include "kernel_rays.h"
#include "kernel_sides.h"

enum { ROWS_AT_ONCE = 64 };

/* A copy of what the inner loops need of the band, which the compiler can keep in registers. */
typedef struct {
    uint32_t *facets;
    float *nearness;
    uint32_t *writes, *glass;
    Ints tint;

    ptrdiff_t stride;
    uint64_t covered;
    Ints taken; /* counts down, as a true comparison is -1 */
} Target;

/* The lanes from `count` on. */
INLINE Ints lanes_from(int32_t count)
{
    return LANE_NUMBERS + 1 > count;
}

INLINE void count_writes(const Target *target, ptrdiff_t index, Ints taken)
{
    if (target->writes != NULL)
        store(target->writes + index, load(target->writes + index) - taken);
}

/* Lanes past the row's end fall in the framebuffer's padding, and are written back as they were. */
INLINE void draw_lanes(Target *target, DepthFunction depth_function, ptrdiff_t index, Ints outside,
                       Floats nearness, Ints facet)
{
    const Ints rival = load(target->facets + index);
    if (!has_nearness(depth_function)) {
        store(target->facets + index, depth_function == DEPTH_HIGHER_RANK
                                          ? ints_max(rival, facet & ~outside)
                                          : choose(outside, rival, facet));
        count_writes(target, index, ~outside);
        return;
    }
    const Floats offered = nan_where(nearness, outside);
    const Floats stored = (Floats)load(target->nearness + index);
    Ints taken = offered > stored;
    if (depth_function == DEPTH_NEARER_OR_LOWER)
        taken |= (offered == stored) & (facet < rival);
    else if (depth_function == DEPTH_ALWAYS_AND_KEPT)
        taken |= offered <= stored;
    index = unshared(index);
    count_writes(target, index, taken);
    if (target->writes != NULL && target->glass != NULL) {
        const Ints glass = load(target->glass + index);
        const Ints is_out_of_order = (offered < stored) | ((offered == stored) & (facet > rival));
        store(target->glass + index,
              choose(taken,
                     GLASS_BLEND(glass, target->tint) | (is_out_of_order & GLASS_OUT_OF_ORDER),
                     glass));
    }
    store(target->nearness + index, depth_function == DEPTH_ALWAYS_AND_KEPT
                                        ? choose(taken, (Ints)offered, (Ints)stored)
                                        : (Ints)floats_max(offered, stored));
    store(target->facets + index, depth_function == DEPTH_NEARER ? ints_max(taken & facet, rival)
                                                                 : choose(taken, facet, rival));
    target->taken += taken;
}

/* `columns` count from the anchor, where the row has `nearness`. */
INLINE void draw_span(Target *target, DepthFunction depth_function, ptrdiff_t index, int32_t width,
                      Floats columns, Floats nearness, Floats per_column, Ints facet)
{
    for (; width > LANES; width -= LANES, index += LANES, columns += LANES)
        draw_lanes(target, depth_function, index, ints_of(0), nearness + per_column * columns,
                   facet);
    draw_lanes(target, depth_function, index, lanes_from(width), nearness + per_column * columns,
               facet);
}

INLINE uint32_t number_kept(DepthFunction depth_function, uint32_t rival, uint32_t own)
{
    return depth_function == DEPTH_HIGHER_RANK ? (uint32_t)int_max((int)rival, (int)own) : own;
}

INLINE void draw_tiny(Band *band, DepthFunction depth_function, uint32_t *writes,
                      const Batch *batch, const TinyCover *cover, const uint32_t *numbers)
{
    uint32_t *const facets = band->facets;
    float *const stored = band->nearness;
    uint64_t covered = 0;
    uint64_t refused = 0;

    /* Four primitives' bits make one word, so one loop, with one guess at its end, serves all. */
#pragma GCC unroll 2
    for (size_t first = 0; first < LANES; first += 4) {
        uint64_t bits = 0;
        memcpy(&bits, cover->bits + first, sizeof bits);
        for (; bits != 0; bits &= bits - 1, covered++) {
            const size_t bit = (unsigned)__builtin_ctzll(bits);
            const size_t lane = bit / TINY_PIXELS;
            const size_t pixel = bit % TINY_PIXELS;
            const ptrdiff_t index =
                ((const int32_t *)&batch->anchor + first)[lane] + band->tiny_offsets[pixel];
            const uint32_t facet = (numbers + first)[lane];
            if (has_nearness(depth_function)) {
                const float nearness =
                    ((const float *)cover->nearness + first)[pixel * LANES + lane];
                if (depth_function == DEPTH_NEARER
                        ? !(nearness > stored[index])
                        : depth_function == DEPTH_NEARER_OR_LOWER &&
                              !facet_wins(nearness, facet, stored[index], facets[index])) {
                    refused++;
                    continue;
                }
                if (writes != NULL && band->glass != NULL)
                    band->glass[index] = GLASS_BLEND(band->glass[index], band->bulk->tints[facet]) |
                                         facet_wins(stored[index], facets[index], nearness, facet) *
                                             (uint32_t)GLASS_OUT_OF_ORDER;
                stored[index] = nearness;
            }
            facets[index] = number_kept(depth_function, facets[index], facet);
            if (writes != NULL)
                writes[index]++;
        }
    }
    band->counts.covered += covered;
    band->counts.written += covered - refused;
}

/* For a span that fits one vector: its columns, with NAN in the lanes past its end. */
#define COLUMN(left, width, lane) ((lane) < (width) ? (float)((left) + (lane)) : NAN)
#define SPAN(l, w)                                                                                 \
    {COLUMN(l, w, 0), COLUMN(l, w, 1), COLUMN(l, w, 2), COLUMN(l, w, 3),                           \
     COLUMN(l, w, 4), COLUMN(l, w, 5), COLUMN(l, w, 6), COLUMN(l, w, 7)}
#define FOUR_SPANS(l, w) SPAN(l, w), SPAN((l) + 1, w), SPAN((l) + 2, w), SPAN((l) + 3, w)
#define SPANS(w) FOUR_SPANS(0, w), FOUR_SPANS(4, w), FOUR_SPANS(8, w), FOUR_SPANS(12, w)
static const _Alignas(32) float NARROW_SPANS[(8 + 1) * NARROW_SIDE][8] = {
    SPANS(0), SPANS(1), SPANS(2), SPANS(3), SPANS(4), SPANS(5), SPANS(6), SPANS(7), SPANS(8)};

/* Every primitive takes the batch's rows, empty ones too: the loop's end is then no guess. */
INLINE void draw_narrow(Target *target, DepthFunction depth_function, const SmallCover *cover,
                        ptrdiff_t lane, Floats per_column, Ints facet)
{
#pragma GCC unroll 2
    for (ptrdiff_t i = 0; i < cover->row_count; i++) {
        const SmallRow *const row = &cover->rows[i];
        const Floats columns = (Floats)load((const float *)NARROW_SPANS + row->narrow_span[lane]);
        draw_lanes(target, depth_function, row->index[lane],
                   has_nearness(depth_function) ? ints_of(0) : ~(columns >= 0),
                   row->nearness[lane] + per_column * columns, facet);
    }
}

INLINE void draw_small(Target *target, DepthFunction depth_function, const SmallCover *cover,
                       ptrdiff_t lane, Floats per_column, Ints facet)
{
    for (const SmallRow *row = cover->rows; row < cover->rows + cover->row_count; row++)
        draw_span(target, depth_function, row->index[lane], row->width[lane],
                  to_floats(row->left[lane] + LANE_NUMBERS), floats_of(row->nearness[lane]),
                  per_column, facet);
}

/* plane_nearness for a precise plane. If that holds at both ends of a span, it holds all along. */
INLINE void draw_precise_span(Target *target, DepthFunction depth_function, ptrdiff_t index,
                              const Large *large, int row, Span span)
{
    const PrecisePlane *const precise = large->plane.precise;
    const bool holds = precise_plane_holds(precise, span.left, row) &&
                       precise_plane_holds(precise, span.right - 1, row);
    const Linear function = precise->nearness;
    for (int column = span.left; column < span.right; column += LANES) {
        float nearness[LANES];
        for (int lane = 0; lane < LANES; lane++)
            nearness[lane] = (float)linear_at(&function, column + lane, row);
        for (int lane = 0; !holds && lane < LANES; lane++)
            nearness[lane] = plane_nearness(&large->plane, column + lane, row);
        draw_lanes(target, depth_function, index + column, lanes_from(span.right - column),
                   (Floats)load(nearness), ints_of((int32_t)large->facet));
    }
}

INLINE void draw_large_rows(Target *target, DepthFunction depth_function, const Band *band,
                            const Large *large, Box box)
{
    int32_t lefts[ROWS_AT_ONCE];
    int32_t rights[ROWS_AT_ONCE];
    float in_rows[ROWS_AT_ONCE];
    find_large_spans(large, box, lefts, rights);
    const DepthPlane plane = large->plane;
    const int rows = box.bottom - box.top;
    int32_t covered = 0;
    for (int row = 0; row < rows; row++) {
        covered += rights[row] - lefts[row];
        in_rows[row] = plane.nearness + plane.per_row * (float)(box.top + row - plane.anchor_row);
    }
    target->covered += (uint64_t)covered;

    const Ints from_anchor = LANE_NUMBERS - plane.anchor_column;
    const Ints facet = ints_of((int32_t)large->facet);
    ptrdiff_t index = (box.top - band->box.top) * target->stride - band->box.left;
    if (has_nearness(depth_function) && plane.precise != NULL) {
        for (int row = 0; row < rows; row++, index += target->stride)
            draw_precise_span(target, depth_function, index, large, box.top + row,
                              (Span){lefts[row], rights[row]});
        return;
    }
    for (ptrdiff_t row = 0; row < rows; row++, index += target->stride)
        draw_span(target, depth_function, index + lefts[row], rights[row] - lefts[row],
                  to_floats(lefts[row] + from_anchor), floats_of(in_rows[row]),
                  floats_of(plane.per_column), facet);
}

INLINE void draw_large(Target *target, DepthFunction depth_function, const Band *band,
                       const uint32_t *vertices, uint32_t facet)
{
    Large parts[MOST_LARGE_PARTS];
    const size_t count = large_parts(band, vertices, facet, parts);

    for (const Large *part = parts; part < parts + count; part++)
        for (Box box = part->box; box.top < box.bottom; box.top += ROWS_AT_ONCE)
            draw_large_rows(
                target, depth_function, band, part,
                (Box){box.left, box.top, box.right, int_min(box.top + ROWS_AT_ONCE, box.bottom)});
}

/* What they leave in their pixels. */
INLINE const uint32_t *numbers_of(DepthFunction depth_function, const Primitives *primitives)
{
    return depth_function == DEPTH_HIGHER_RANK ? primitives->ranks : primitives->facets;
}

INLINE void draw_by_spans(Band *band, DepthFunction depth_function, uint32_t *writes,
                          const Batch *batch, const Primitives *primitives, size_t first)
{
    const uint32_t *const facets = numbers_of(depth_function, primitives) + first;
    Target target = {band->facets, band->nearness, .stride = band->stride};

    target.writes = writes;
    target.glass = band->glass;
    SmallCover cover;
    cover_small(band, batch, depth_function, &cover);
    target.covered = cover.pixel_count;
    for (unsigned lanes = batch->large | batch->small; lanes != 0; lanes &= lanes - 1) {
        const int lane = __builtin_ctz(lanes);
        const Floats per_column = floats_of(batch->nearness_per_column[lane]);
        if (writes != NULL && band->glass != NULL)
            target.tint = ints_of((int32_t)band->bulk->tints[facets[lane]]);
        if ((cover.narrow >> lane & 1) != 0)
            draw_narrow(&target, depth_function, &cover, lane, per_column,
                        ints_of((int32_t)facets[lane]));
        else if ((batch->small >> lane & 1) != 0)
            draw_small(&target, depth_function, &cover, lane, per_column,
                       ints_of((int32_t)facets[lane]));
        else
            draw_large(&target, depth_function, band, primitives->vertices[first + (size_t)lane],
                       primitives->facets[first + (size_t)lane]);
    }
    band->counts.covered += target.covered;
    band->counts.written +=
        has_nearness(depth_function) ? (uint64_t)-sum_of(target.taken) : target.covered;
}

/* Each stage goes through all the batches before the next begins. Within one batch everything waits
 * for what came before it, and this way the processor has other batches to work on meanwhile. */
INLINE void draw_primitives(Band *band, DepthFunction depth_function, uint32_t *writes,
                            const Primitives *primitives)
{
    Batch batches[MOST_PRIMITIVES / LANES];
    TinyCover covers[MOST_PRIMITIVES / LANES];
    const size_t batch_count = primitives->count / LANES;
    for (size_t i = 0; i < batch_count; i++)
        set_up_batch(band, depth_function, primitives, i * LANES, &batches[i]);
    for (size_t i = 0; i < batch_count; i++)
        if (batches[i].is_tiny)
            cover_tiny(band, &batches[i], depth_function, &covers[i]);
    for (size_t i = 0; i < batch_count; i++) {
        if (batches[i].is_tiny)
            draw_tiny(band, depth_function, writes, &batches[i], &covers[i],
                      numbers_of(depth_function, primitives) + i * LANES);
        else if ((batches[i].large | batches[i].small) != 0)
            draw_by_spans(band, depth_function, writes, &batches[i], primitives, i * LANES);
    }
}

static void draw(Band *band, Primitives *primitives)
{
    /* The last batch is filled up with primitives of one vertex and no facet, which draw nothing.
     */
    for (; primitives->count % LANES != 0; primitives->count++) {
        memset(primitives->vertices[primitives->count], 0, sizeof primitives->vertices[0]);
        primitives->facets[primitives->count] = NO_FACET;
    }
    for (size_t i = 0; band->bulk->ranks != NULL && i < primitives->count; i++)
        primitives->ranks[i] = (uint32_t)band->bulk->ranks[primitives->facets[i]];
    /* The common cases are compiled for their one rule. The last call asks at each pixel. */
    if (band->depth_function == DEPTH_HIGHER_RANK)
        draw_primitives(band, DEPTH_HIGHER_RANK, NULL, primitives);
    else if (band->writes == NULL && band->depth_function == DEPTH_ALWAYS)
        draw_primitives(band, DEPTH_ALWAYS, NULL, primitives);
    else if (band->writes == NULL && band->depth_function == DEPTH_NEARER)
        draw_primitives(band, DEPTH_NEARER, NULL, primitives);
    else
        draw_primitives(band, band->depth_function, band->writes, primitives);
    primitives->count = 0;
    primitives->sharing = 0;
}

const Kernel KERNEL = {.project = project,
                       .draw = draw,
                       .cast = cast_band,
                       .rows = {ink, print, find_differences, look_at_sides}};

#endif
