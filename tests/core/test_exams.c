/* The worksheet's variants, and tasks in cells. Each is read back from its corners, and worked out
 * here in whole numbers. */
#include "support.h"

#include <stdio.h>
#include <string.h>

enum { COLUMNS = 8, ROWS = 6, FACETS = 3, NO_DEPTH = 1000 };

/* Twice the column and the row, so that the samples are whole too. */
typedef struct {
    long x, y, depth;
} Point;

typedef struct {
    Point corners[4];
    int count;
} Polygon;

static long whole(double number)
{
    assert_near(number, rint(number), 1e-9);
    return lrint(number);
}

static void read_facets(const Rig *rig, Polygon facets[FACETS])
{
    const Screen *const screen = rig_run(rig)->screen;
    assert_int_equal(mesh_facet_count(screen->mesh), FACETS);
    for (uint32_t facet = 1; facet <= FACETS; facet++) {
        const Range corners = mesh_corners(screen->mesh, facet);
        Polygon *const own = &facets[facet - 1];
        own->count = (int)(corners.end - corners.first);
        assert_in_range(own->count, 3, 4);
        for (int i = 0; i < own->count; i++) {
            const Vec3 at = camera_place(&screen->camera,
                                         mesh_corner(screen->mesh, corners.first + (uint32_t)i));
            own->corners[i] = (Point){2 * whole(at.y + 4), 2 * whole(3 - at.z), whole(at.x)};
            assert_true(at.x >= 1 && at.x <= 20 && fabs(at.y) <= 4 && fabs(at.z) <= 3);
        }
    }
}

static long turn(Point a, Point b, Point c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* Of its plane, which must be whole there. */
static long depth_of_plane(const Polygon *facet, Point at)
{
    const Point *const p = facet->corners;
    const long area = turn(p[0], p[1], p[2]);
    const long sum = turn(at, p[1], p[2]) * p[0].depth + turn(p[0], at, p[2]) * p[1].depth +
                     turn(p[0], p[1], at) * p[2].depth;
    assert_true(area != 0 && sum % area == 0);
    return sum / area;
}

static long depth_at(const Polygon *facet, int cell)
{
    const Point sample = {2 * (cell % COLUMNS) + 1, 2 * (cell / COLUMNS) + 1, 0};
    bool is_inside = true;
    for (int i = 0; i < facet->count; i++) {
        const long side = turn(facet->corners[i], facet->corners[(i + 1) % facet->count], sample);
        assert_true(side != 0); /* no sample is on an edge, or even on its line */
        is_inside &= side > 0;
    }
    return is_inside ? depth_of_plane(facet, sample) : NO_DEPTH;
}

typedef struct {
    int tests, contested, wins[FACETS], losses[FACETS];
    uint64_t key; /* a hash of the answer */
} Work;

static void work_cell(const Rig *rig, const Polygon *facets, int cell, Work *work)
{
    long depths[FACETS];
    int nearest = 0;
    int count = 0;
    for (int i = 0; i < FACETS; i++) {
        depths[i] = depth_at(&facets[i], cell);
        count += depths[i] != NO_DEPTH;
        for (int other = 0; other < i; other++)
            assert_true(depths[i] == NO_DEPTH || depths[i] != depths[other]);
        nearest = depths[i] < depths[nearest] ? i : nearest;
    }
    for (int i = 0; i < FACETS && count > 1; i++) {
        work->wins[i] += i == nearest;
        work->losses[i] += i != nearest && depths[i] != NO_DEPTH;
    }
    work->tests += count;
    work->contested += count > 1;
    work->key = random_mix(work->key + (uint64_t)(depths[nearest] * FACETS + nearest));
    const uint32_t shown =
        framebuffer_facet(&rig_run(rig)->framebuffer, cell % COLUMNS, cell / COLUMNS);
    assert_int_equal(shown, count > 0 ? nearest + 1 : NO_FACET);
    if (count > 0)
        assert_near(history_cell(rig_run(rig), shown, cell % COLUMNS, cell / COLUMNS).depth,
                    (double)depths[nearest], 1e-9);
}

static Work work_variant(Rig *rig, int variant)
{
    Settings settings =
        settings_of("--scene worksheet --grid 8x6 --method zbuffer --cull --size 16x16");
    Polygon facets[FACETS];
    Work work = {0};
    settings.variant = variant;
    assert_int_equal(rig_draw_settings(rig, &settings)->doubts.count, 0);
    read_facets(rig, facets);
    for (int i = 0; i < FACETS; i++)
        assert_true(depth_of_plane(&facets[i], facets[i].corners[facets[i].count - 1]) ==
                    facets[i].corners[facets[i].count - 1].depth);
    for (int cell = 0; cell < COLUMNS * ROWS; cell++)
        work_cell(rig, facets, cell, &work);
    settings.method = METHOD_PAINTER;
    assert_true(rig_draw_settings(rig, &settings)->wrong_pixels >= 3);
    return work;
}

static void every_variant_is_fair_and_about_as_hard(void **state)
{
    enum { IN_ORDER = 500, TRIED = 2000 };
    Random random = {seed_or(28)};
    uint64_t keys[IN_ORDER];
    for (int i = 0; i < TRIED; i++) {
        const Work work =
            work_variant(*state, 1 + (i < IN_ORDER ? i : (int)random_below(&random, 999999)));
        assert_in_range(work.tests, 44, 48);
        assert_in_range(work.contested, 13, 15);
        for (int facet = 0; facet < FACETS; facet++)
            assert_true(work.wins[facet] >= 2 && work.losses[facet] >= 2);
        if (i >= IN_ORDER)
            continue;
        keys[i] = work.key;
        for (int other = 0; other < i; other++) /* no two students of an exam have one answer */
            assert_true(keys[other] != keys[i]);
    }
}

/* Printed exams rely on these. If this fails, mend the code, and never the test. */
static void variants_never_change(void **state)
{
    static const struct {
        int variant;
        const char *corners;
    } PINNED[] = {
        {1, "#6,6,3 0,6,3 6,2,11#8,0,6 8,4,6 4,4,6 4,0,6#7,5,2 2,5,12 2,1,12 7,1,2"},
        {17, "#0,2,2 8,2,18 0,6,2#8,0,2 8,3,8 3,3,8 3,0,2#1,1,6 6,1,6 6,4,6 1,4,6"},
        {83, "#8,0,10 8,3,10 3,3,10 3,0,10#1,5,11 1,1,3 7,5,11#6,6,12 2,6,4 2,1,4 6,1,12"},
        {999999, "#2,6,16 2,1,16 6,1,16 6,6,16#8,5,18 0,5,18 8,1,10#3,3,9 3,0,9 7,0,17 7,3,17"}};
    Settings settings = settings_of("--scene worksheet --size 16x16");
    uint64_t hash = 0;
    for (int i = 0; i < (int)COUNT_OF(PINNED) + 500; i++) {
        Polygon facets[FACETS];
        char corners[256] = "";
        settings.variant =
            i < (int)COUNT_OF(PINNED) ? PINNED[i].variant : i - (int)COUNT_OF(PINNED) + 1;
        rig_draw_settings(*state, &settings);
        read_facets(*state, facets);
        for (const Polygon *facet = facets; facet < facets + FACETS; facet++)
            for (const Point *at = facet->corners; at < facet->corners + facet->count; at++)
                (void)snprintf(corners + strlen(corners), sizeof corners - strlen(corners),
                               "%s%ld,%ld,%ld", at == facet->corners ? "#" : " ", at->x / 2,
                               at->y / 2, at->depth);
        if (i < (int)COUNT_OF(PINNED))
            assert_string_equal(corners, PINNED[i].corners);
        for (const char *letter = corners; *letter != '\0'; letter++)
            hash = random_mix(hash + (uint64_t)*letter);
    }
    assert_true(hash == 0xE3014CE31994050BU); /* of those, and of the first 500 */
}

/* A square that has these cells and no others, on a slope, in any grid. */
static void a_task_is_typed_in_columns_rows_and_depths(void **state)
{
    Random random = {seed_or(3)};
    for (int round = 0; round < 60; round++) {
        const Pair grid = round == 0 ? (Pair){COLUMNS, ROWS}
                                     : (Pair){2 + (int)random_below(&random, 63),
                                              2 + (int)random_below(&random, 63)};
        const Pair cell = {(int)random_below(&random, (uint32_t)grid.x),
                           (int)random_below(&random, (uint32_t)grid.y)};
        const int depth = (int)random_below(&random, 2000) / (1 + round % 3 * 100) - 5;
        char text[256];
        (void)snprintf(text, sizeof text,
                       "v %d %d %d\nv %d %d %d\nv %d %d %d\nv %d %d %d\nf 1 2 3 4\n", cell.x,
                       cell.y, depth, cell.x, cell.y + 1, depth + 2, cell.x + 1, cell.y + 1,
                       depth + 6, cell.x + 1, cell.y, depth + 4);
        write_text("task.obj", text);
        (void)snprintf(text, sizeof text,
                       "--model task.obj --placement cells --cull --size 64x64 --grid %dx%d",
                       grid.x, grid.y);
        if (round == 0)
            *strstr(text, " --grid") = '\0';
        Settings settings = settings_of(text);
        settings.readings = round;
        assert_true(settings.grid.x == grid.x && settings.grid.y == grid.y);
        assert_int_equal(rig_draw_settings(*state, &settings)->covered_pixels, 1);
        assert_int_equal(framebuffer_facet(&rig_run(*state)->framebuffer, cell.x, cell.y), 1);
        assert_near(history_cell(rig_run(*state), 1, cell.x, cell.y).depth, depth + 3, 1e-9);
    }
}

static const Doubts *doubts_of(Rig *rig, const char *model)
{
    static int readings;
    Settings settings = settings_of("--model task.obj --placement cells --method zbuffer");
    write_text("task.obj", model);
    settings.readings = ++readings;
    return &rig_draw_settings(rig, &settings)->doubts;
}

static void assert_doubt(const Sentence *doubt, TextId wording, int column, int row)
{
    assert_int_equal(doubt->wording, wording);
    assert_true(value_of(doubt, "column") == column && value_of(doubt, "row") == row);
}

static void an_edge_and_a_tie_are_pointed_out_with_their_rule(void **state)
{
    const Doubts *doubts =
        doubts_of(*state, "v 1.5 2 4\nv 1.5 3 4\nv 3.5 3 4\nv 3.5 2 4\nf 1 2 3 4\n");
    assert_int_equal(doubts->count, 2);
    assert_doubt(&doubts->items[0], TXT_DOUBT_INSIDE, 1, 2);
    assert_doubt(&doubts->items[1], TXT_DOUBT_OUTSIDE, 3, 2);
    doubts = doubts_of(*state, "v 2 0.5 4\nv 2 1.5 4\nv 3 1.5 4\nv 3 0.5 4\nf 1 2 3 4\n");
    assert_doubt(&doubts->items[0], TXT_DOUBT_INSIDE, 2, 0);
    assert_doubt(&doubts->items[1], TXT_DOUBT_OUTSIDE, 2, 1);
    doubts = doubts_of(*state, "v 0 0 0\nv 0 1 0\nv 4 1 8\nv 4 0 8\nv 0 0 5\nv 0 1 5\nv 5 1 5\nv 5 "
                               "0 5\nf 1 2 3 4\nf 5 6 7 8\n");
    assert_int_equal(doubts->count, 1);
    assert_doubt(&doubts->items[0], TXT_DOUBT_TIE, 2, 0);
    assert_int_equal(framebuffer_facet(&rig_run(*state)->framebuffer, 2, 0), 1);
    doubts = doubts_of(*state, "v 1.5005 2 4\nv 1.5005 3 4\nv 3 3 4\nv 3 2 4\nf 1 2 3 4\n");
    assert_doubt(&doubts->items[0], TXT_DOUBT_ROUNDED, 1, 2);
    doubts = doubts_of(*state, "v 0.5 0 4\nv 0.5 6 4\nv 3.5 6 4\nv 3.5 0 4\nf 1 2 3 4\n");
    assert_near(value_of(&doubts->items[MOST_DOUBTS - 1], "count"), 12 - (MOST_DOUBTS - 1), 0);
    /* The diagonal of a square passes through samples, but is no edge. */
    assert_int_equal(doubts_of(*state, "v 1 1 4\nv 1 4 4\nv 4 4 4\nv 4 1 4\nf 1 2 3 4\n")->count,
                     0);
}

/* The handout's rule for the painter says so. */
static void of_equal_mean_depths_the_lower_number_is_painted_first(void **state)
{
    write_text("task.obj", "v 0 0 1\nv 0 2 1\nv 2 2 5\nv 2 0 5\nv 0 0 3\nv 0 2 3\nv 2 2 3\nv 2 0 "
                           "3\nf 1 2 3 4\nf 5 6 7 8\n");
    rig_draw(*state, "--model task.obj --placement cells");
    assert_int_equal(framebuffer_facet(&rig_run(*state)->framebuffer, 0, 0), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_variant_is_fair_and_about_as_hard),
        RIG_TEST(variants_never_change),
        RIG_TEST(a_task_is_typed_in_columns_rows_and_depths),
        RIG_TEST(an_edge_and_a_tie_are_pointed_out_with_their_rule),
        RIG_TEST(of_equal_mean_depths_the_lower_number_is_painted_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
