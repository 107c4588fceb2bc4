/* The loops of pixel_rows.h. Lines are inked LANES pixels of a row at a time. A lane that is too
 * far from the line gets no ink, so the vectors may overhang it. */
#ifndef ZBUFFER_FAST_KERNEL_INK_H
#define ZBUFFER_FAST_KERNEL_INK_H

#include "kernel.h"
#include "lanes.h"

/* A pixel is measured from the line's middle, along it and aside of it. The unit of length is such
 * that the ink is `most` less the square of the distance. */
typedef struct {
    Floats cosine, sine; /* of the line's direction, in those units for a pixel */
    Floats half_length, most;
} InkRule;

typedef struct {
    Floats along, aside;
} Offsets;

/* `x` and `y` are pixels from the line's middle. */
INLINE Offsets offsets_at(const InkRule *rule, Floats x, float y)
{
    return (Offsets){x * rule->cosine + y * rule->sine, y * rule->cosine - x * rule->sine};
}

/* Moves on to the next row. */
INLINE Ints take_ink(const InkRule *rule, Offsets *at)
{
    const Floats beyond =
        floats_max((Floats)((Ints)at->along & INT32_MAX) - rule->half_length, floats_of(0));
    const Ints ink = truncated(rule->most - at->aside * at->aside - beyond * beyond);
    *at = (Offsets){at->along + rule->sine, at->aside + rule->cosine};
    return ink;
}

/* Two rows at once. A band has an even number of rows, or a spare one. */
INLINE void ink_lanes(const InkRule *rule, uint8_t *ink, size_t stride, Offsets *at)
{
    const Ints upper = take_ink(rule, at);
    keep_greater_bytes(ink, ink + stride, upper, take_ink(rule, at));
}

/* Lines are clipped to near the picture, so a little added makes every coordinate positive. */
INLINE Ints pixels_after(Floats coordinates)
{
    enum { MARGIN = 1024 };
    return truncated(coordinates + (float)MARGIN) - (MARGIN - 1);
}

/* What LANES lines need before they can be inked. */
typedef struct {
    Ints left, top, right, bottom;
    Floats middle_x, middle_y, cosine, sine, half_length;
} InkBatch;

INLINE InkBatch set_up_lines(const InkBand *band, const InkLine *lines, size_t count,
                             float units_per_pixel)
{
    const void *rows[LANES];
    for (size_t lane = 0; lane < LANES; lane++)
        rows[lane] = &lines[lane < count ? lane : 0];
    const Columns columns = load_columns(rows);
    const Floats x = (Floats)columns.first;
    const Floats y = (Floats)columns.second;
    const Floats across = (Floats)columns.third;
    const Floats down = (Floats)columns.fourth;
    /* A hair more to its side gives a dot a direction. */
    const Floats leaning = across + (Floats)((Ints)floats_of(1e-9F) | ((Ints)across & INT32_MIN));
    const Floats length = floats_root(leaning * leaning + down * down);
    const Floats scale = units_per_pixel / length;
    return (InkBatch){
        ints_max(pixels_after(floats_min(x, x + across) - band->reach), ints_of(band->box.left)),
        ints_max(pixels_after(floats_min(y, y + down) - band->reach), ints_of(band->box.top)),
        ints_min(pixels_after(floats_max(x, x + across) + band->reach), ints_of(band->box.right)),
        ints_min(pixels_after(floats_max(y, y + down) + band->reach), ints_of(band->box.bottom)),
        x + across / 2,
        y + down / 2,
        leaning * scale,
        down * scale,
        length * (units_per_pixel / 2)};
}

INLINE int least_lane(Ints values)
{
    int least = values[0];
    for (int lane = 1; lane < LANES; lane++)
        least = int_min(least, values[lane]);
    return least;
}

/* In a fine mesh, many a batch falls where all is ink already. */
INLINE bool is_all_ink(const InkBand *band, const InkBatch *batch)
{
    enum { WORD = sizeof(uint64_t), WIDEST = 3 * WORD };
    const Box box = {least_lane(batch->left), least_lane(batch->top), -least_lane(-batch->right),
                     -least_lane(-batch->bottom)};
    if (box.right - box.left > WIDEST)
        return false;
    uint64_t common = ~(uint64_t)0;
    for (int row = box.top; row < box.bottom && ~common == 0; row++) {
        for (int column = box.left; column < box.right; column += WORD) {
            uint64_t word = 0;
            memcpy(&word, band->ink + (size_t)row * band->stride + column, WORD);
            common &= word;
        }
    }
    return ~common == 0;
}

/* Each row of a slanted line is inked only near where the line crosses it. */
INLINE void ink_long_line(const InkBand *band, const InkRule *rule, InkLine line, Box box)
{
    const float reach = band->reach;
    const bool is_level = fabsf(line.down) <= 1e-3F; /* or it is a dot */
    const float length = sqrtf(line.across * line.across + line.down * line.down);
    const float half = is_level ? length + reach + 0.1F : reach * length / fabsf(line.down) + 0.1F;
    const float slope = is_level ? 0 : line.across / line.down;
    const float both_halves = half + fabsf(slope) / 2;
    for (int row = box.top; row < box.bottom; row += 2) {
        const float y = (float)row - line.y;
        const float middle = line.x + (y + 0.5F) * slope;
        const int end = (int)float_min(float_max(middle + both_halves + 1, 0), (float)box.right);
        uint8_t *const ink = band->ink + (size_t)row * band->stride;
        for (int column =
                 (int)float_min(float_max(middle - both_halves, (float)box.left), (float)box.right);
             column < end; column += LANES)
            ink_lanes(rule, ink + column, band->stride,
                      (Offsets[]){offsets_at(
                          rule, to_floats(column + LANE_NUMBERS) - (line.x + line.across / 2),
                          y - line.down / 2)});
    }
}

INLINE void ink_line(const InkBand *band, const InkBatch *batch, size_t lane, const InkLine *line,
                     Floats most)
{
    Box box = {batch->left[lane], batch->top[lane], batch->right[lane], batch->bottom[lane]};
    if (box_is_empty(box))
        return;
    box.top &= ~1;
    const InkRule rule = {floats_of(batch->cosine[lane]), floats_of(batch->sine[lane]),
                          floats_of(batch->half_length[lane]), most};
    if (box.right - box.left > 2 * INK_PADDING) {
        ink_long_line(band, &rule, *line, box);
        return;
    }
    for (int column = box.left; column < box.right; column += LANES) {
        Offsets at = offsets_at(&rule, to_floats(column + LANE_NUMBERS) - batch->middle_x[lane],
                                (float)box.top - batch->middle_y[lane]);
        uint8_t *pixels = band->ink + (size_t)box.top * band->stride + column;
        for (int row = box.top; row < box.bottom; row += 2, pixels += 2 * band->stride)
            ink_lanes(&rule, pixels, band->stride, &at);
    }
}

static void ink(InkBand *given, const InkLine *lines, size_t count)
{
    const InkBand band = *given;
    const float per_square =
        ((float)FULL_INK + 0.5F) / (band.reach * band.reach - band.core * band.core);
    const Floats most = floats_of(per_square * band.reach * band.reach);
    Ints left = ints_of(band.inked.left);
    Ints right = ints_of(band.inked.right);
    for (size_t first = 0; first < count; first += LANES) {
        const InkBatch batch = set_up_lines(&band, lines + first, count - first, sqrtf(per_square));
        if (is_all_ink(&band, &batch))
            continue;
        left = ints_min(left, batch.left);
        right = ints_max(right, batch.right);
        for (size_t lane = 0; lane < LANES && first + lane < count; lane++)
            ink_line(&band, &batch, lane, &lines[first + lane], most);
    }
    for (int lane = 0; lane < LANES; lane++)
        given->inked = (Span){int_min(given->inked.left, left[lane]),
                              int_max(given->inked.right, right[lane])};
}

INLINE Ints mixed(Ints under, Ints over, Ints share)
{
    const Shorts shares = paired(share, share);
    const Shorts red_blue =
        ((Shorts)under & 0xFF) * (256 - shares) + ((Shorts)over & 0xFF) * shares;
    const Shorts green = ((Shorts)under >> 8) * (256 - shares) + ((Shorts)over >> 8) * shares;
    return (Ints)(red_blue >> 8 | (green & 0xFF00));
}

/* A screen shows half the value as much less than half the light. Mixing by coverage alone would
 * make a slanted line look like a rope; this goes half way to the square root. */
static void print(const InkBand *band, int row, uint32_t *pixels, uint32_t colour, uint32_t opacity)
{
    const float reach = band->reach;
    const float per_level = (reach * reach - band->core * band->core) / (float)FULL_INK;
    const int end = band->inked.right;
    uint8_t *const ink = band->ink + (size_t)row * band->stride;
    for (int column = band->inked.left; column < end; column += LANES) {
        uint64_t group = 0;
        memcpy(&group, ink + column, LANES);
        if (group == 0)
            continue;
        const Ints levels = widened(group);
        const Floats distance =
            floats_root(floats_max(reach * reach - to_floats(levels) * per_level, floats_of(0)));
        const Floats uncovered = floats_max(distance + (1 - reach), floats_of(0));
        const Floats bare =
            reach < 1 ? uncovered : (Floats)((Ints)uncovered & (levels != FULL_INK));
        const Ints share =
            truncated((float)opacity * (1 - (bare + floats_root(bare)) * 0.5F)) & (levels != 0);
        if (column + LANES <= end) {
            store(pixels + column, mixed(load(pixels + column), ints_of((int32_t)colour), share));
        } else { /* the picture may end here */
            Ints last = ints_of(0);
            memcpy(&last, pixels + column, (size_t)(end - column) * sizeof *pixels);
            last = mixed(last, ints_of((int32_t)colour), share);
            memcpy(pixels + column, &last, (size_t)(end - column) * sizeof *pixels);
        }
    }
}

static size_t find_differences(const uint32_t *first, const uint32_t *second,
                               const uint8_t *const inks[2], int most_ink, size_t count,
                               uint16_t *places)
{
    size_t found = 0;
    for (size_t start = 0; start < count; start += 64) {
        const size_t length = count - start < 64 ? count - start : 64;
        uint64_t bits = 0;
        for (size_t i = start; i < start + length; i += LANES) {
            Ints differs = load(first + i) != load(second + i);
            uint64_t groups[2] = {0, 0};
            for (int row = 0; inks != NULL && row < 2; row++)
                memcpy(&groups[row], inks[row] + i, LANES);
            if (inks != NULL)
                differs &= widened(groups[0]) + widened(groups[1]) < most_ink;
            bits |= (uint64_t)signs_of(differs) << (i - start);
        }
        for (bits &= ~(uint64_t)0 >> (64 - length); bits != 0; bits &= bits - 1)
            places[found++] = (uint16_t)(start + (size_t)__builtin_ctzll(bits));
    }
    return found;
}

#endif
