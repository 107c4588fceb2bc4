/* The BSP tree. test_exact.c, test_ties.c and test_watertight.c hold it to the ray caster too. */
#include "parts.h"
#include "ray_caster.h"

#include "zbuffer/picture/tree_chart.h"
#include "zbuffer/stage/framing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void turn_at_random(Random *random, Settings *settings)
{
    settings->viewpoint.yaw = random_between(random, -180, 180);
    settings->viewpoint.pitch = random_between(random, -90, 90);
    settings->viewpoint.projection = (Projection)random_below(random, 2);
}

/* The parts of a facet share out its pixels, so they are written exactly as often as it would be.
 */
static uint64_t check_against_painter(Rig *rig, Settings settings)
{
    settings.method = METHOD_PAINTER;
    const ViewStats painter = *rig_draw_settings(rig, &settings);
    settings.method = METHOD_BSP;
    const ViewStats *const bsp = rig_draw_settings(rig, &settings);
    assert_int_equal(bsp->wrong_pixels, 0);
    assert_int_equal(bsp->counts.of[COUNT_DEPTH_TESTS], 0);
    assert_int_equal(bsp->covered_pixels, painter.covered_pixels);
    assert_int_equal(count_of(bsp, "pixel_writes"), count_of(&painter, "pixel_writes"));
    assert_int_equal(bsp->step_count, count_of(bsp, "fragments"));
    assert_int_equal(bsp->step_count, rig->stats.facet_count + count_of(bsp, "splits"));
    return painter.wrong_pixels;
}

static void it_mends_the_painter(void **state)
{
    static const SceneId TRIED[] = {SCENE_CYCLE, SCENE_NOTCH, SCENE_CUBES, SCENE_FLOOR,
                                    SCENE_PANES};
    Random random = {seed_or(31)};
    uint64_t painters_mistakes = 0;
    for (size_t round = 0; round < 50; round++) {
        Settings settings = settings_of("--size 160x120 --offset-z 0 --style ids");
        settings.scene = TRIED[round % COUNT_OF(TRIED)];
        turn_at_random(&random, &settings);
        painters_mistakes += check_against_painter(*state, settings);
    }
    assert_true(painters_mistakes > 1000);
}

/* A sheet of quads, none of them flat, with slivers among them and a second sheet through it. */
static Mesh crumpled_mesh(Task *task, Random *random)
{
    enum { SIDE = 7 };
    Mesh mesh = {0};
    for (uint32_t sheet = 0; sheet < 2; sheet++) {
        const double warp = pow(10, random_between(random, -8, -0.7));
        for (int i = 0; i < SIDE * SIDE; i++) {
            const int row = i / SIDE;
            const double across = i % SIDE == 3 ? 2.0001 : i % SIDE;
            const Vec3 flat = {random_between(random, -warp, warp), across / 4 - 0.7,
                               row / 4.0 - 0.7};
            assert_true(mesh_add_vertex(
                task, &mesh, sheet == 0 ? flat : (Vec3){flat.y, flat.x + 0.1 * flat.z, flat.z}));
        }
        for (uint32_t i = 0; i < SIDE * (SIDE - 1); i++) {
            const uint32_t at = sheet * SIDE * SIDE + i;
            assert_true(
                i % SIDE == SIDE - 1 ||
                mesh_add_facet(task, &mesh, (uint32_t[]){at, at + 1, at + SIDE + 1, at + SIDE}, 4));
        }
    }
    return mesh;
}

static void warped_quads_and_slivers_leave_no_crack(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(32)};
    for (int round = 0; round < 40; round++) {
        Mesh mesh =
            round % 2 == 0 ? crumpled_mesh(&rig->task, &random) : random_mesh(&rig->task, &random);
        rig_take_mesh(rig, &mesh);
        Settings settings = settings_of("--size 120x90");
        settings.viewpoint = random_viewpoint(&random);
        settings.style = round % 4 < 2 ? STYLE_IDS : STYLE_GLASS;
        check_against_painter(rig, settings);
    }
}

static void rounded_parts_are_right(void **state)
{
    static const int DECIMALS[] = {AS_BINARY, 3, 6};
    Rig *const rig = *state;
    Random random = {seed_or(33)};
    for (int round = 0; round < 3 * PART_KINDS; round++) {
        Part part = part_make(&rig->task, &random, (PartKind)(round % PART_KINDS));
        part_move(&part, random_between(&random, 0, 90), round % 2 * 20, (Vec3){3, 4, 5});
        part_write(&part, "part.stl", DECIMALS[round / PART_KINDS]);
        LIST_FREE(&part);
        Settings settings =
            settings_of("--model part.stl --size 200x150 --distance 1000 --style ids");
        settings.readings = round;
        turn_at_random(&random, &settings);
        check_against_painter(rig, settings);
    }
}

/* Rounding tilts the triangles of a flat face, so each one's plane grazes its neighbours. */
static void planes_that_graze_a_facet_cut_it_where_they_should(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(34)};
    for (int round = 0; round < 20; round++) {
        Part part = part_make(&rig->task, &random, PART_TUBE);
        part_move(&part, random_between(&random, 0, 90), 20, (Vec3){0, 0, 0});
        part_write(&part, "part.stl", AS_BINARY);
        LIST_FREE(&part);
        Settings settings = settings_of("--model part.stl --size 48x36 --method bsp --style glass");
        settings.readings = round;
        for (int view = 0; view < 100; view++) {
            turn_at_random(&random, &settings);
            assert_int_equal(rig_draw_settings(rig, &settings)->wrong_pixels, 0);
        }
    }
}

static void a_fitted_scene_keeps_clear_of_its_tree(void **state)
{
    static const Pair SIZES[] = {{640, 480}, {500, 480}, {400, 700}};
    Rig *const rig = *state;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        Settings settings = settings_of("--scene cubes --method bsp --highlight on");
        settings.size = SIZES[i];
        assert_true(stage_fit(&rig->stage, &settings));
        assert_true(rig_draw_settings(rig, &settings)->covered_pixels > 40000);
        assert_false(
            boxes_meet(rig_run(rig)->screen->area, tree_chart_room(SIZES[i].x, SIZES[i].y)));
    }
}

static void turning_only_walks_the_tree(void **state)
{
    Rig *const rig = *state;
    const ViewStats first = *rig_draw(rig, "--scene cycle --method bsp --yaw 10");
    const uint32_t first_fragment = run_fragment_at(rig_run(rig), 0);
    const size_t parts = rig_run(rig)->fragments.parts.count;
    Chart charts[2];
    BSP_METHOD.chart(rig_run(rig), &charts[0]);
    const ViewStats *const turned = rig_draw(rig, "--scene cycle --method bsp --yaw 190 --pitch 0");
    BSP_METHOD.chart(rig_run(rig), &charts[1]);
    assert_int_equal(turned->views_of_tree, 2);
    assert_near(turned->build_ms, first.build_ms, 0);
    assert_int_equal(rig_run(rig)->fragments.parts.count, parts);
    assert_int_equal(run_fragment_at(rig_run(rig), turned->step_count - 1), first_fragment);
    assert_int_equal(charts[0].count, first.step_count);
    for (int i = 0; i < charts[0].count; i++) { /* from behind, every choice goes the other way */
        assert_int_equal(charts[1].nodes[i].facet, charts[0].nodes[i].facet);
        assert_int_equal(charts[1].nodes[i].eye_is_in_front, !charts[0].nodes[i].eye_is_in_front);
        assert_int_equal(charts[1].nodes[i].step, first.step_count + 1 - charts[0].nodes[i].step);
    }
}

/* Its own planes would give a list of 4000, or of 2000 for the slivers. */
static void a_sphere_gets_a_tree_and_not_a_list(void **state)
{
    static const char *const SPHERES[] = {"--meridians 100 --parallels 40",
                                          "--meridians 1000 --parallels 2",
                                          "--scene two-spheres --meridians 80 --parallels 25"};
    Rig *const rig = *state;
    for (size_t i = 0; i < COUNT_OF(SPHERES); i++) {
        Settings settings = settings_of(SPHERES[i]);
        settings.method = METHOD_BSP;
        settings.size = (Pair){40, 30};
        const ViewStats *const stats = rig_draw_settings(rig, &settings);
        assert_in_range(count_of(stats, "tree_depth"), 11, 60);
        assert_in_range(count_of(stats, "fragments"), rig->stats.facet_count,
                        2 * rig->stats.facet_count);
    }
}

/* The sentence about a leaf must agree with where the eye really is. */
static void a_step_says_why(void **state)
{
    Rig *const rig = *state;
    Settings settings = settings_of("--scene notch --method bsp --yaw 0 --pitch 0 --highlight on");
    static const TextId EXPECTED[] = {TXT_REPORT_FAR_LEAF_PART, TXT_REPORT_NODE,
                                      TXT_REPORT_NEAR_LEAF_PART};
    for (settings.steps = 1; settings.steps <= 3; settings.steps++) {
        const Sentence said = rig_draw_settings(rig, &settings)->sentence;
        assert_int_equal(said.wording, EXPECTED[settings.steps - 1]);
        assert_near(value_of(&said, "facet"), settings.steps == 2 ? 1 : 2, 0);
        /* The slat meets the U's plane at Y = 0, which is the picture's middle column. */
        int cuts = 0;
        for (size_t i = 0; i < rig_run(rig)->marks.list.count; i++) {
            const Mark *const mark = &rig_run(rig)->marks.list.items[i];
            if (mark->role == ROLE_CUT)
                assert_near(mark->segment.from.x, 319.5, 1e-6);
            cuts += mark->role == ROLE_CUT;
        }
        assert_true(cuts > 0);
    }
}

static void cuts_are_not_outlines_and_the_dump_has_each_facet_once(void **state)
{
    Rig *const rig = *state;
    Pixels expected = {0};
    rig_draw(rig, "--scene cycle --method zbuffer");
    assert_true(LIST_APPEND(&rig->task, &expected, &rig->stage.pixels));
    assert_true(count_of(rig_draw(rig, "--scene cycle --method bsp"), "splits") > 0);
    assert_memory_equal(rig->stage.pixels.items, expected.items, expected.count * sizeof(Colour));
    LIST_FREE(&expected);

    const Settings settings = settings_of("--scene notch --method bsp");
    assert_true(export_dump(&rig->stage, &settings, "."));
    char *const dump = read_file(DUMP_3D_NAME, NULL);
    assert_non_null(strstr(dump, "\n1\t2\t4\t")); /* the slat's far part comes first */
    assert_non_null(strstr(dump, "\n2\t1\t8\t"));
    assert_null(strstr(dump, "\n3\t"));
    free(dump);
}

static void a_cancelled_tree_is_built_again(void **state)
{
    Rig *const rig = *state;
    const Settings settings = settings_of("--scene cubes --method bsp --size 80x60");
    assert_true(stage_load(&rig->stage, &settings));
    task_cancel(&rig->task);
    assert_false(stage_draw(&rig->stage, &settings));
    task_reset(&rig->task);
    check_against_painter(rig, settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(it_mends_the_painter),
        RIG_TEST(warped_quads_and_slivers_leave_no_crack),
        RIG_TEST(rounded_parts_are_right),
        RIG_TEST(planes_that_graze_a_facet_cut_it_where_they_should),
        RIG_TEST(a_fitted_scene_keeps_clear_of_its_tree),
        RIG_TEST(turning_only_walks_the_tree),
        RIG_TEST(a_sphere_gets_a_tree_and_not_a_list),
        RIG_TEST(a_step_says_why),
        RIG_TEST(cuts_are_not_outlines_and_the_dump_has_each_facet_once),
        RIG_TEST(a_cancelled_tree_is_built_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
