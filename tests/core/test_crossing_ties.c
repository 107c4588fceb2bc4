/* Scenes of whole numbers, against exact arithmetic. A sample may lie just where two facets cross.
 */
#include "support.h"

#include <stdio.h>

#include "zbuffer/base/number.h"

enum { COLUMNS = 8, ROWS = 6, FACETS = 5, MOST_CORNERS = 4, FOCUS = 8 };

typedef struct {
    int64_t x, y, z;
} Whole;

typedef struct {
    Whole corners[MOST_CORNERS];
    int count;
} Facet;

typedef struct {
    Facet facets[FACETS];
    bool is_perspective;
} Typed;

typedef struct {
    int64_t above, below; /* the second is positive, or 0 for a miss */
} Fraction;

static Whole minus(Whole a, Whole b)
{
    return (Whole){a.x - b.x, a.y - b.y, a.z - b.z};
}

static Whole cross(Whole a, Whole b)
{
    return (Whole){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static int64_t dot(Whole a, Whole b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static int64_t between(Random *random, int low, int high)
{
    return low + (int64_t)random_below(random, (uint32_t)(high - low + 1));
}

/* Few slopes and few depths make many ties. Some facets are parallelograms. */
static Facet random_facet(Random *random, int64_t nearest)
{
    Facet facet = {.count = random_below(random, 3) == 0 ? 4 : 3};
    const int64_t slopes[2] = {between(random, -1, 1), between(random, -1, 1)};
    const int64_t depth = nearest + between(random, 0, 2);
    for (int i = 0; i < 3; i++) {
        const int64_t y = between(random, -7, 7);
        const int64_t z = between(random, -6, 6);
        facet.corners[i] = (Whole){depth + slopes[0] * y + slopes[1] * z, y, z};
    }
    facet.corners[3] = minus(facet.corners[0], minus(facet.corners[1], facet.corners[2]));
    return facet;
}

static Typed write_typed(Random *random, bool is_perspective)
{
    Typed typed = {.is_perspective = is_perspective};
    const int64_t nearest = is_perspective ? 30 : 42 + 858 * between(random, 0, 1);
    FILE *const file = fopen("sheet.obj", "wb");
    assert_non_null(file);
    for (Facet *facet = typed.facets; facet < typed.facets + FACETS; facet++) {
        *facet = random_facet(random, nearest);
        for (Whole *at = facet->corners; at < facet->corners + facet->count; at++) {
            *at = is_perspective ? (Whole){at->x, 5 * at->y, 5 * at->z} : *at;
            fprintf(file, "v %d %d %d\n", (int)at->x, (int)at->y, (int)at->z);
        }
        fputs(facet->count == 3 ? "f -3 -2 -1\n" : "f -4 -3 -2 -1\n", file);
    }
    assert_int_equal(fclose(file), 0);
    return typed;
}

/* All lengths are doubled, so that a cell's centre is whole too. */
static Fraction depth_at(const Typed *typed, const Facet *facet, Pair cell, bool *is_near_edge)
{
    const Whole sample = {2 * FOCUS, 2 * cell.x + 1 - COLUMNS, ROWS - 2 * cell.y - 1};
    const Whole origin = typed->is_perspective ? (Whole){0, 0, 0} : (Whole){0, sample.y, sample.z};
    const Whole way = typed->is_perspective ? sample : (Whole){1, 0, 0};
    Whole at[MOST_CORNERS] = {{0}};
    for (int i = 0; i < facet->count; i++)
        at[i] = minus(
            (Whole){2 * facet->corners[i].x, 2 * facet->corners[i].y, 2 * facet->corners[i].z},
            origin);
    int turns = 0;
    for (int i = 0; i < facet->count; i++) {
        const Whole side = cross(at[i], at[(i + 1) % facet->count]);
        const int64_t turn = dot(side, way);
        turns += turn > 0;
        *is_near_edge |=
            llabs(turn) * 200 <= (typed->is_perspective ? llabs(side.y) + llabs(side.z) : 0) * 2;
    }
    const Whole normal = cross(minus(at[1], at[0]), minus(at[2], at[0]));
    const int64_t sign = dot(normal, way) < 0 ? -1 : 1;
    const bool is_inside = turns == 0 || turns == facet->count;
    return (Fraction){sign * dot(normal, at[0]) * way.x,
                      is_inside ? 2 * sign * dot(normal, way) : 0};
}

typedef struct {
    uint32_t facet;
    bool is_tie, is_near_edge;
} Winner;

/* With `levels`, depths are first rounded as a linear buffer from 0 to 1020 does. */
static Winner winner_at(const Typed *typed, Pair cell, int64_t levels)
{
    Winner winner = {NO_FACET, false, false};
    Fraction best = {1, 0};
    for (uint32_t facet = 1; facet <= FACETS; facet++) {
        Fraction own = depth_at(typed, &typed->facets[facet - 1], cell, &winner.is_near_edge);
        if (own.below == 0)
            continue;
        if (levels > 0)
            own = (Fraction){
                (2 * (own.above - own.below) * levels + 1020 * own.below) / (2040 * own.below), 1};
        const int64_t lead = best.above * own.below - own.above * best.below;
        winner.is_tie = lead == 0 || (lead < 0 && winner.is_tie);
        winner.facet = lead > 0 ? facet : winner.facet;
        best = lead > 0 ? own : best;
    }
    return winner;
}

static Settings settings_for(const Rig *rig, const Typed *typed, int enlargement)
{
    Settings settings = settings_of(
        typed->is_perspective ? "--model sheet.obj --placement as-is --distance 640 --style ids"
                              : "--model sheet.obj --placement as-is --projection parallel "
                                "--offset-x 1 --distance 80 --style ids");
    settings.size = (Pair){COLUMNS * enlargement, ROWS * enlargement};
    settings.readings = rig->stage.settings.readings + 1;
    return settings;
}

/* In a picture that is an odd number of times as large, one pixel has each cell's centre. Returns
 * the ties. */
static int check_cells(Rig *rig, const Typed *typed, const Settings *settings, int64_t levels)
{
    const int enlargement = settings->size.x / COLUMNS;
    const uint64_t wrong = rig_draw_settings(rig, settings)->wrong_pixels;
    assert_true(levels > 0 || wrong == 0);
    int ties = 0;
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const Pair cell = {i % COLUMNS, i / COLUMNS};
        const Winner expected = winner_at(typed, cell, levels);
        const uint32_t shown = rig_pixel(rig, cell.x * enlargement + enlargement / 2,
                                         cell.y * enlargement + enlargement / 2);
        if (expected.is_near_edge || (expected.is_tie && settings->method == METHOD_BSP))
            continue;
        if (shown != expected.facet)
            fail_msg("method %d, cell %d,%d shows %u, not %u:\n%s", settings->method, cell.x,
                     cell.y, shown, expected.facet, read_file("sheet.obj", NULL));
        ties += expected.is_tie;
    }
    return ties;
}

static void the_lower_number_wins_where_facets_cross(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(53)};
    int ties[2] = {0, 0};
    for (int round = 0; round < 300; round++) {
        const Typed typed = write_typed(&random, round % 2 == 1);
        Settings settings = settings_for(rig, &typed, round % 5 == 0 ? 13 : 1);
        settings.vectors = (Vectors)random_below(&random, 3);
        settings.order = (Order)random_below(&random, ORDER_COUNT);
        for (settings.method = 0; settings.method < METHOD_COUNT; settings.method++)
            if (METHODS[settings.method]->is_exact)
                ties[round % 2] += check_cells(rig, &typed, &settings, 0);
    }
    assert_in_range(ties[0], 500, INT32_MAX);
    assert_in_range(ties[1], 100, INT32_MAX);
}

/* With 8 bits a stored value spans 4, so every odd depth of 4 n + 3 lies just between two. */
static void a_limited_buffer_stores_equal_depths_alike(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(54)};
    int ties = 0;
    for (int round = 0; round < 300; round++) {
        const Typed typed = write_typed(&random, round % 2 == 1);
        Settings settings = settings_for(rig, &typed, 1);
        settings.method = METHOD_ZBUFFER;
        settings.depth_bits = round % 3 == 0 ? 16 : 8;
        settings.depth_map = DEPTH_MAP_LINEAR;
        settings.viewpoint.near_x = 1;
        settings.far_x = 1021;
        ties += check_cells(rig, &typed, &settings, (1 << settings.depth_bits) - 1);
    }
    assert_true(ties > 500);
}

static double as_printed(const History *history, const Hit *hit)
{
    return strtod(number_rounded(hit->depth, history_decimals(history, 1), '.').chars, NULL);
}

/* The fine spheres are too large to be precise, and snapping decides some pixels where they meet.
 */
static void a_history_never_contradicts_who_won(void **state)
{
    Rig *const rig = *state;
    rig_draw(rig,
             "--scene two-spheres --meridians 60 --parallels 30 --method zbuffer --size 200x150");
    History history = {0};
    int close_calls = 0;
    for (int i = 0; i < 200 * 150; i++) {
        assert_true(history_trace(rig_run(rig), i % 200, i / 200, &history));
        const Hit *best = history.items;
        for (size_t k = 1; k < history.count; k++) {
            const Hit *const hit = &history.items[k];
            assert_int_equal(hit->is_written,
                             as_printed(&history, hit) < as_printed(&history, best));
            best = hit->is_written ? hit : best;
        }
        close_calls += history_decimals(&history, 1) > 1;
    }
    assert_true(close_calls > 3);
    LIST_FREE(&history);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(the_lower_number_wins_where_facets_cross),
                                       RIG_TEST(a_limited_buffer_stores_equal_depths_alike),
                                       RIG_TEST(a_history_never_contradicts_who_won)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
