/* The picture at step N is the same by any route and with any number of threads. */
#include "support.h"

#include <string.h>

#include "zbuffer/fast/routes.h"

typedef struct {
    Pixels pixels;
    ViewStats stats;
} Snapshot;

/* The reference: one thread, and one plain step at a time. */
static Snapshot by_single_steps(Settings settings, uint32_t target)
{
    Rig rig = {0};
    stage_init(&rig.stage, &rig.task);
    settings.steps = 0;
    settings.vectors = VECTORS_NONE;
    rig_draw_settings(&rig, &settings);
    for (uint32_t step = 1; step <= target; step++)
        assert_true(run_go_to(&rig.stage.views[0].run, step));
    settings.steps = (int)target;
    const ViewStats stats = *rig_draw_settings(&rig, &settings);
    const Snapshot snapshot = {rig.stage.pixels, stats};
    rig.stage.pixels = (Pixels){0};
    stage_free(&rig.stage);
    return snapshot;
}

static void check_same(const Rig *rig, const Snapshot *expected)
{
    const ViewStats *const stats = &rig->stats.views[0];
    if (memcmp(rig->stage.pixels.items, expected->pixels.items,
               expected->pixels.count * sizeof(Colour)) != 0) {
        char line[COMMAND_CAPACITY];
        command_for_picture(&rig->stage.settings, "zbuffer-cli", SHELL_USUAL, line);
        fail_msg("%s: the pixels differ", line);
    }
    assert_memory_equal(&stats->counts, &expected->stats.counts, sizeof(Counts));
    assert_int_equal(stats->step, expected->stats.step);
    assert_int_equal(stats->covered_pixels, expected->stats.covered_pixels);
    assert_int_equal(stats->wrong_pixels, expected->stats.wrong_pixels);
    assert_int_equal(stats->sentence.wording, expected->stats.sentence.wording);
    for (int i = 0; i < SENTENCE_VALUES; i++)
        assert_near(stats->sentence.values[i].number, expected->stats.sentence.values[i].number, 0);
}

static Settings random_settings(Random *random, MethodId method)
{
    static const int MERIDIANS[] = {5, 24, 70, 150};
    Settings settings = settings_default();
    settings.method = method;
    settings.scene = (SceneId)random_below(random, SCENE_COUNT);
    settings.tessellation.meridians = MERIDIANS[random_below(random, COUNT_OF(MERIDIANS))];
    settings.tessellation.parallels = 2 + settings.tessellation.meridians / 5;
    settings.viewpoint = random_viewpoint(random);
    settings.viewpoint.pan.y = random_below(random, 3) * 41.5;
    settings.viewpoint.pan.x = random_below(random, 2) * -77.0;
    settings.size.x = 1 + (int)random_below(random, 300);
    settings.size.y = 1 + (int)random_below(random, 300);
    settings.cull = random_below(random, 3) == 0;
    settings.order = (Order)random_below(random, 3);
    settings.style = (StyleId)random_below(random, STYLE_COUNT);
    settings.vectors = (Vectors)random_below(random, VECTORS_NONE);
    settings.edges = (EdgeChoice)random_below(random, 2);
    settings.dashed = (int)random_below(random, 2);
    settings.highlight = (int)random_below(random, 2);
    return settings;
}

static void check_routes(Rig *rig, Random *random, Settings settings)
{
    pool_destroy(rig->task.pool);
    rig->task.pool = pool_create(1 + (int)random_below(random, 5));
    const uint32_t count = rig_draw_settings(rig, &settings)->step_count;
    const uint32_t target = random_below(random, 2) == 0 ? count : random_below(random, count + 1);
    Snapshot expected = by_single_steps(settings, target);
    for (int detours = 0; detours < 3; detours++) {
        stage_forget_frame(&rig->stage);
        for (int detour = 0; detour < detours; detour++) {
            settings.steps = (int)random_below(random, count + 1);
            assert_true(stage_draw(&rig->stage, &settings));
        }
        settings.steps = (int)target;
        rig_draw_settings(rig, &settings);
        check_same(rig, &expected);
    }
    LIST_FREE(&expected.pixels);
}

static void any_route_gives_the_same_picture(void **state)
{
    Random random = {8};
    for (int round = 0; round < 14; round++)
        for (MethodId method = 0; method < METHOD_COUNT; method++)
            check_routes(*state, &random, random_settings(&random, method));
}

/* Small pictures of fine meshes and large ones of coarse meshes take every path of the kernels. */
static void vectors_and_threads_give_the_plain_pixels_and_counts(void **state)
{
    Rig *const rig = *state;
    Random random = {12};
    for (int round = 0; round < 150; round++) {
        Settings settings = random_settings(&random, method_in_turn(method_fills_pixels, round));
        settings.scene = round % 5 < 3 ? SCENE_TWO_SPHERES : settings.scene;
        settings.viewpoint.distance =
            real_min(1e6, settings.viewpoint.distance * (round % 7 == 0 ? 300 : 1));
        settings.style = STYLE_IDS;
        settings.highlight = false;
        check_routes(rig, &random, settings);
    }
}

static void the_fast_route_leaves_the_same_depths(void **state)
{
    Rig *const rig = *state;
    rig->task.pool = pool_create(2);
    rig_draw(rig, "--method zbuffer --scene torus --vectors none");
    LIST(float) plain = {0};
    assert_true(LIST_APPEND(&rig->task, &plain, &rig_run(rig)->framebuffer.nearness));
    rig_draw(rig, "--method zbuffer --scene cubes");
    rig_draw(rig, "--method zbuffer --scene torus");
    assert_int_equal(rig_run(rig)->framebuffer.nearness.count, plain.count);
    assert_memory_equal(rig_run(rig)->framebuffer.nearness.items, plain.items,
                        plain.count * sizeof(float));
    LIST_FREE(&plain);
}

static void order_changes_only_the_z_buffers_cost(void **state)
{
    Rig *const rig = *state;
    const Settings by_number = settings_of("--scene two-spheres --method zbuffer --style ids");
    Snapshot expected = by_single_steps(by_number, 800);
    Settings settings = by_number;
    uint64_t writes = expected.stats.counts.of[COUNT_PIXEL_WRITES];
    for (settings.seed = 0; settings.seed < 3; settings.seed++) {
        settings.order = settings.seed == 0 ? ORDER_REVERSE : ORDER_SHUFFLE;
        const Counts counts = rig_draw_settings(rig, &settings)->counts;
        assert_memory_equal(rig->stage.pixels.items, expected.pixels.items,
                            expected.pixels.count * sizeof(Colour));
        assert_int_equal(counts.of[COUNT_DEPTH_TESTS], expected.stats.counts.of[COUNT_DEPTH_TESTS]);
        assert_int_not_equal(counts.of[COUNT_PIXEL_WRITES], writes);
        writes = counts.of[COUNT_PIXEL_WRITES];
    }
    LIST_FREE(&expected.pixels);
}

static void side_by_side_is_two_whole_pictures(void **state)
{
    Rig *const rig = *state;
    Snapshot left = by_single_steps(settings_of("--size 150x200 --style ids"), 25);
    Snapshot right =
        by_single_steps(settings_of("--size 150x200 --style ids --method zbuffer"), 100);
    rig_draw(rig, "--size 301x200 --style ids --compare zbuffer --steps 25");
    for (int row = 0; row < 200; row++) {
        for (int column = 0; column < 150; column++) {
            assert_int_equal(rig_pixel(rig, column, row), left.pixels.items[row * 150 + column]);
            assert_int_equal(rig_pixel(rig, 151 + column, row),
                             right.pixels.items[row * 150 + column]);
        }
    }
    assert_int_equal(rig->stats.views[1].step, 100);
    assert_int_equal(stats_leading_step(&rig->stats, 1, 101), 26);
    LIST_FREE(&left.pixels);
    LIST_FREE(&right.pixels);
}

/* A student's copy of a method, with a step that only counts its calls. */
static bool count_calls(Run *run)
{
    run->counts.of[MAX_COUNTS - 1]++;
    return true;
}

static void textbook_code_takes_every_step_itself(void **state)
{
    static const char *const ASKING[] = {"--vectors none", "--grid 8x6", ""};
    Rig *const rig = *state;
    for (MethodId method = 0; method < METHOD_COUNT; method++) {
        for (size_t i = 0; i < COUNT_OF(ASKING); i++) {
            Settings settings = settings_of(ASKING[i]);
            const bool is_asked = ASKING[i][0] != '\0';
            settings.method = method;
            settings.size = (Pair){160, 120};
            stage_forget_frame(&rig->stage);
            assert_int_equal(rig_draw_settings(rig, &settings)->is_textbook, is_asked);
            assert_int_equal(rig_run(rig)->steps_by_route == 0, is_asked);
        }
    }
    Method edited = ZBUFFER_METHOD;
    edited.step = count_calls;
    const Settings settings = settings_of("--method zbuffer --vectors none");
    rig_draw_settings(rig, &settings);
    const RunSetup setup = {&edited, rig_run(rig)->screen, &settings,
                            .route = route_for(&settings)};
    Run run = {0};
    assert_true(run_start(&run, &rig->task, &setup) && run_go_to(&run, RUN_END));
    assert_int_equal(run.counts.of[MAX_COUNTS - 1], 400);
    assert_int_equal(framebuffer_count_covered(&run.framebuffer), 0);
    run_free(&run);
}

/* To keep the first facet is to paint them in reverse. */
static void the_template_is_a_working_method(void **state)
{
    Rig *const rig = *state;
    rig_draw(rig, "--method unsorted --order reverse");
    const Run *const reversed = rig_run(rig);
    Run run = {0};
    History history = {0};
    const RunSetup setup = {&TEMPLATE_METHOD, reversed->screen, .settings = reversed->settings};
    assert_true(run_start(&run, &rig->task, &setup) && run_go_to(&run, RUN_END));
    assert_memory_equal(run.framebuffer.facets.items, reversed->framebuffer.facets.items,
                        run.framebuffer.facets.count * sizeof(uint32_t));
    assert_near((double)run_count(&run, "pixel_writes"), 74714, 5);
    assert_true(history_trace(&run, 330, 240, &history));
    assert_int_equal(history.count, 2);
    assert_true(history.items[0].facet == 121 && history.items[0].is_written);
    assert_true(history.items[1].facet == 260 && !history.items[1].is_written);
    LIST_FREE(&history);
    run_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(any_route_gives_the_same_picture),
        RIG_TEST(vectors_and_threads_give_the_plain_pixels_and_counts),
        RIG_TEST(the_fast_route_leaves_the_same_depths),
        RIG_TEST(textbook_code_takes_every_step_itself),
        RIG_TEST(the_template_is_a_working_method),
        RIG_TEST(order_changes_only_the_z_buffers_cost),
        RIG_TEST(side_by_side_is_two_whole_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
