/* What a method counts and says is what a student would get by hand. */
#include "ray_caster.h"
#include "support.h"

#include <stdio.h>

enum { WIDTH = 640, HEIGHT = 480 };

/* The textbook's merge sort, of plain numbers, the greatest first. */
static uint64_t sort_and_count(double *values, size_t count)
{
    if (count < 2)
        return 0;
    const size_t half = count / 2;
    uint64_t comparisons =
        sort_and_count(values, half) + sort_and_count(values + half, count - half);
    double *const merged = malloc(count * sizeof *merged);
    assert_non_null(merged);
    for (size_t left = 0, right = half, place = 0; place < count; place++) {
        const bool has_both = left < half && right < count;
        const bool takes_left = has_both ? values[left] > values[right] - 1e-9 : left < half;
        comparisons += has_both;
        merged[place] = values[takes_left ? left++ : right++];
    }
    memcpy(values, merged, count * sizeof *merged);
    free(merged);
    return comparisons;
}

static void the_painter_counts_the_comparisons_of_merge_sort(void **state)
{
    static const char *const SCENES_TRIED[] = {"--scene cycle",
                                               "--scene cubes",
                                               "",
                                               "--meridians 13 --parallels 5",
                                               "--scene torus --yaw 17",
                                               "--meridians 301 --parallels 70 --size 9x9"};
    Rig *const rig = *state;
    for (size_t i = 0; i < COUNT_OF(SCENES_TRIED); i++) {
        const uint64_t counted = count_of(rig_draw(rig, SCENES_TRIED[i]), "comparisons");
        const Mesh *const mesh = &rig->stage.mesh;
        RayCaster caster = caster_make(mesh, &rig->stage.settings.viewpoint);
        double *const depths = calloc(mesh_facet_count(mesh) + 1, sizeof *depths);
        assert_non_null(depths);
        for (uint32_t facet = 1; facet <= mesh_facet_count(mesh); facet++) {
            const Range corners = mesh_corners(mesh, facet);
            for (uint32_t corner = corners.first; corner < corners.end; corner++)
                depths[facet - 1] +=
                    caster.points[mesh->corners.items[corner]].x / (corners.end - corners.first);
        }
        assert_int_equal(counted, sort_and_count(depths, mesh_facet_count(mesh)));
        free(depths);
        caster_free(&caster);
    }
}

/* The wireframe's lines are the facets' own edges, each once. */
static int lines_across(const StrokeList *lines, double y)
{
    int count = 0;
    for (size_t i = 0; i < lines->count; i++)
        count += (lines->items[i].from.y > y) != (lines->items[i].to.y > y);
    return count;
}

static void scanline_has_the_facets_own_edges(void **state)
{
    static const char *const SCENES_TRIED[] = {"--scene cubes", "--scene notch",
                                               "--model warped.obj --yaw 20 --pitch 9", "--yaw 2"};
    Rig *const rig = *state;
    write_text("warped.obj", "v 0 0 0\nv 5 1 1\nv 6 5 0\nv 1 4 1\nf 1 2 3 4\n");
    for (size_t i = 0; i < COUNT_OF(SCENES_TRIED); i++) {
        Settings settings = settings_of(SCENES_TRIED[i]);
        StrokeList lines = {0};
        settings.method = METHOD_WIREFRAME;
        assert_true(stage_run(&rig->stage, &settings) &&
                    LIST_APPEND(&rig->task, &lines, &rig_run(rig)->strokes[STROKES_SEEN]));
        settings.method = METHOD_SCANLINE;
        settings.table = true;
        int total = 0;
        for (settings.steps = 1; settings.steps <= HEIGHT; settings.steps += 7) {
            const int expected =
                lines_across(&lines, caster_pixel(WIDTH, HEIGHT, 0, settings.steps - 1).y);
            const ViewStats *const stats = rig_draw_settings(rig, &settings);
            assert_near(value_of(&stats->sentence, "edges"), expected, 0);
            assert_int_equal(stats->table.total, expected);
            total += expected;
        }
        assert_true(total > 40);
        LIST_FREE(&lines);
    }
}

static void a_span_is_a_stretch_of_one_facet(void **state)
{
    Rig *const rig = *state;
    const uint64_t counted =
        count_of(rig_draw(rig, "--scene cubes --method scanline --style ids"), "spans");
    uint64_t stretches = 0;
    for (int row = 0; row < HEIGHT; row++)
        for (int column = 1; column < WIDTH; column++)
            stretches += rig_pixel(rig, column, row) != NO_FACET &&
                         rig_pixel(rig, column, row) != rig_pixel(rig, column - 1, row);
    assert_int_equal(counted, stretches);

    write_text("x.obj", "v -2 -1 -1\nv 2 -1 1\nv 2 1 1\nv -2 1 -1\nv -2 -1 1\nv 2 -1 -1\nv 2 1 "
                        "-1\nv -2 1 1\nf 1 2 3 4\nf 5 6 7 8\n");
    const Sentence said = rig_draw(rig, "--model x.obj --method scanline --steps 240")->sentence;
    assert_near(value_of(&said, "crossings"), 1, 0);
    assert_near(value_of(&said, "spans"), 2, 0);
}

/* In a square whose side is a power of two, every split makes four rectangles. */
static void warnock_looks_at_four_rectangles_for_each_split(void **state)
{
    const ViewStats *const stats =
        rig_draw(*state, "--scene cubes --method warnock --size 128x128");
    assert_int_equal(stats->step_count, 1 + 4 * count_of(stats, "subdivisions"));
}

static void culling_keeps_the_vertices_of_front_facets(void **state)
{
    write_text("cube.obj", CUBE_OF_QUADS);
    assert_int_equal(
        count_of(rig_draw(*state, "--model cube.obj --method points --cull"), "points"), 4);
    assert_int_equal(
        count_of(rig_draw(*state, "--model cube.obj --method points --cull --yaw 40 --pitch 30"),
                 "points"),
        7);
}

static void an_edge_is_named_by_the_files_vertex_numbers(void **state)
{
    write_text("one.obj", "v 0 0 0\nv 2 0 0\nv 0 1 1\nf 1 2 3\n");
    Settings settings = settings_of("--model one.obj --method wireframe");
    double sum = 0;
    for (settings.steps = 1; settings.steps <= 3; settings.steps++) {
        const Sentence said = rig_draw_settings(*state, &settings)->sentence;
        sum += value_of(&said, "from") + value_of(&said, "to");
    }
    assert_near(sum, 2 * (1 + 2 + 3), 0);
}

/* From inside, every facet shows its back. */
static void culling_does_not_change_the_truth(void **state)
{
    assert_int_equal(
        rig_draw(*state, "--method zbuffer --cull --offset-x 10 --offset-z 0 --size 40x30")
            ->wrong_pixels,
        40 * 30);
}

static void every_blank_of_every_sentence_is_filled(void **state)
{
    Rig *const rig = *state;
    for (int round = 0; round < 3 * METHOD_COUNT; round++) {
        static const char *const VIEWS[] = {"--scene cubes", "--scene cubes --cull",
                                            "--scene cubes --offset-x 30"};
        Settings settings = settings_of(VIEWS[round / METHOD_COUNT]);
        settings.method = (MethodId)(round % METHOD_COUNT);
        settings.size = (Pair){24, 18};
        const int count = (int)rig_draw_settings(rig, &settings)->step_count;
        for (settings.steps = 0; settings.steps <= count; settings.steps++) {
            assert_true(stage_run(&rig->stage, &settings));
            for (Language language = 0; language < LANGUAGE_COUNT; language++) {
                const Phrase said =
                    phrase_of_sentence(locale_of(language), &rig->stage.views[0].sentence, "");
                if (strchr(said.chars, '{') != NULL || strlen(said.chars) < 20)
                    fail_msg("'%s'", said.chars);
            }
        }
    }
}

/* On 4 by 4 cells. In STEP, facet 1 covers all 16 at depth 10, and facet 2 the three left columns
 * at depth 5. In CROSS both cover all, and facet 2 is in front in the three left columns. */
#define ON_CELLS "--placement as-is --projection parallel --offset-x 1 --distance 120 --size 4x4 "
#define STEP "--model step.obj " ON_CELLS
#define CROSS "--model cross.obj " ON_CELLS

static const struct {
    MethodId method;
    const char *flags, *key;
    uint64_t value;
} BY_HAND[] = {
    {METHOD_PAINTER, STEP, "pixel_writes", 16 + 12},
    {METHOD_PAINTER, STEP, "comparisons", 1},
    {METHOD_UNSORTED, STEP, "pixel_writes", 16 + 12},
    {METHOD_ZBUFFER, STEP "--order reverse", "depth_tests", 12 + 16},
    {METHOD_ZBUFFER, STEP "--order reverse", "pixel_writes", 12 + 4},
    {METHOD_ZBUFFER, STEP "--depth-bits 16", "depth_tests", 16 + 12},
    {METHOD_SCANLINE, STEP, "pixel_writes", 16},
    {METHOD_SCANLINE, STEP, "spans", 4 * 2},
    /* In each row, the two ends of the span that has both facets. */
    {METHOD_SCANLINE, STEP, "depth_tests", 4 * 2},
    /* Both ends, two halvings, the shortened span's end, and the last pixel. */
    {METHOD_SCANLINE, CROSS, "depth_tests", 4 * (2 + 2 + 1 + 1)},
    {METHOD_WARNOCK, STEP, "pixel_writes", 16},
    /* The picture and its two right quarters. That makes 1 + 4 + 8 rectangles. */
    {METHOD_WARNOCK, STEP, "subdivisions", 3},
    {METHOD_WARNOCK, STEP, "comparisons", 2 * (1 + 4 + 8)},
    /* One where both facets reach in, and four corners in each left quarter. */
    {METHOD_WARNOCK, STEP, "depth_tests", (1 + 4 + 4) + 2 * 4},
    {METHOD_BSP, CROSS, "pixel_writes", 2 * 16},
    {METHOD_BSP, CROSS, "fragments", 3},
    {METHOD_BSP, CROSS, "splits", 1},
    {METHOD_BSP, CROSS, "tree_depth", 2},
    {METHOD_RAYCAST, STEP, "pixel_writes", 16},
    {METHOD_RAYCAST, STEP, "box_tests", 16},
    {METHOD_RAYCAST, STEP, "ray_tests", 2 * 16},
    {METHOD_ABUFFER, STEP, "pixel_writes", 16 + 12},
    {METHOD_ABUFFER, STEP, "layers", 16 + 12},
    {METHOD_ABUFFER, STEP, "deepest", 2},
    {METHOD_POINTS, STEP, "points", 6},
    {METHOD_WIREFRAME, STEP, "lines", 6},
    {METHOD_HIDDEN_LINE, "--model one.obj", "visible_edges", 3},
    /* Each edge is tried against the triangle and its three contours. */
    {METHOD_HIDDEN_LINE, "--model one.obj --edges all", "comparisons", 3 * (1 + 3)},
};

static bool is_worked_by_hand(MethodId method, const char *key)
{
    bool is_found = false;
    for (size_t i = 0; i < COUNT_OF(BY_HAND); i++)
        is_found |= BY_HAND[i].method == method && strcmp(BY_HAND[i].key, key) == 0;
    return is_found;
}

static void every_count_has_the_value_worked_by_hand(void **state)
{
    write_text("one.obj", "v 0 0 0\nv 2 0 0\nv 0 1 1\nf 1 2 3\n");
    write_text(
        "step.obj",
        "v 10 9 -20\nv 10 9 20\nv 10 -20 0\nf 1 2 3\nv 5 1 -20\nv 5 1 20\nv 5 -19 0\nf 4 5 6\n");
    write_text(
        "cross.obj",
        "v 30 9 -20\nv 30 9 20\nv 30 -20 0\nf 1 2 3\nv 37 8 -20\nv 37 8 20\nv 10 -19 0\nf 4 5 6\n");
    for (size_t i = 0; i < 2 * COUNT_OF(BY_HAND); i++) {
        Settings settings = settings_of(BY_HAND[i / 2].flags);
        settings.method = BY_HAND[i / 2].method;
        settings.vectors = i % 2 == 0 ? VECTORS_BEST : VECTORS_NONE;
        const uint64_t counted = count_of(rig_draw_settings(*state, &settings), BY_HAND[i / 2].key);
        if (counted != BY_HAND[i / 2].value)
            fail_msg("row %zu: %s is %d", i / 2, BY_HAND[i / 2].key, (int)counted);
    }
    for (MethodId method = 0; method < METHOD_COUNT; method++)
        for (const Counter *counter = METHODS[method]->counters;
             counter < METHODS[method]->counters + MAX_COUNTS; counter++)
            assert_true(counter->key == NULL || is_worked_by_hand(method, counter->key));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_painter_counts_the_comparisons_of_merge_sort),
        RIG_TEST(scanline_has_the_facets_own_edges),
        RIG_TEST(a_span_is_a_stretch_of_one_facet),
        RIG_TEST(warnock_looks_at_four_rectangles_for_each_split),
        RIG_TEST(culling_keeps_the_vertices_of_front_facets),
        RIG_TEST(an_edge_is_named_by_the_files_vertex_numbers),
        RIG_TEST(culling_does_not_change_the_truth),
        RIG_TEST(every_blank_of_every_sentence_is_filled),
        RIG_TEST(every_count_has_the_value_worked_by_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
