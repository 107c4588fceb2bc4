/* The stats that an independent ray caster gave for the default sphere at 640x480. */
#include "support.h"

static void covered_pixels_are_the_reference_ones(void **state)
{
    Rig *const rig = *state;
    assert_int_equal(rig_draw(rig, "--method zbuffer --style ids")->covered_pixels, 74714);
    Box seen = {640, 480, 0, 0};
    for (int row = 0; row < 480; row++)
        for (int column = 0; column < 640; column++)
            if (rig_pixel(rig, column, row) != BLACK)
                seen = (Box){int_min(seen.left, column), int_min(seen.top, row),
                             int_max(seen.right, column), int_max(seen.bottom, row)};
    assert_memory_equal(&seen, (&(Box){172, 62, 467, 386}), sizeof seen);
    assert_int_equal(rig_pixel(rig, 330, 240), 260);
    assert_int_equal(rig_pixel(rig, 300, 100), 141);
    assert_int_equal(rig_pixel(rig, 200, 300), 268);
}

static void two_facets_lie_under_the_reference_pixel(void **state)
{
    Rig *const rig = *state;
    rig_draw(rig, "--method zbuffer --inspect 330,240");
    const History *const history = &rig->stage.history;
    assert_int_equal(history->count, 2);
    assert_int_equal(history->items[0].facet, 121);
    assert_near(history->items[0].depth, 1079.992, 5e-4);
    assert_int_equal(history->items[1].facet, 260);
    assert_near(history->items[1].depth, 720.211, 5e-4);
}

static void painter_takes_a_hundred_steps_of_four(void **state)
{
    static const uint32_t FIRST[] = {161, 200, 201, 240};
    static const uint32_t LAST[] = {180, 181, 220, 221};
    Rig *const rig = *state;
    Settings settings = settings_default();
    for (settings.steps = 1; settings.steps <= 100; settings.steps++) {
        const ViewStats *const stats = rig_draw_settings(rig, &settings);
        assert_int_equal(stats->step_count, 100);
        assert_near(value_of(&stats->sentence, "drawn"), 4, 0);
    }
    assert_memory_equal(rig_run(rig)->order.items, FIRST, sizeof FIRST);
    assert_memory_equal(rig_run(rig)->order.items + 396, LAST, sizeof LAST);
}

static void equal_depths_stay_together_at_any_scale(void **state)
{
    Rig *const rig = *state;
    assert_int_equal(rig_draw(rig, "--radius 0.001 --offset-x 1e6")->step_count, 100);
    assert_int_equal(rig_draw(rig, "--radius 1e6 --offset-x 0.001")->step_count, 100);
    assert_int_equal(rig_draw(rig, "--yaw 27")->step_count, 100); /* by three meridians */
}

static void wrong_pixels_are_the_reference_ones(void **state)
{
    Rig *const rig = *state;
    assert_int_equal(rig_draw(rig, "")->wrong_pixels, 4);
    assert_int_equal(rig_draw(rig, "--offset-z 0")->wrong_pixels, 0);
    assert_int_equal(rig_draw(rig, "--offset-z -400")->wrong_pixels, 22);
    assert_int_equal(rig_draw(rig, "--method unsorted")->wrong_pixels, 843);
    assert_int_equal(rig_draw(rig, "--method unsorted --offset-z 0")->wrong_pixels, 33900);
    assert_int_equal(rig_draw(rig, "--method unsorted --offset-z -400")->wrong_pixels, 73871);
}

static void points_and_edges_come_once_each(void **state)
{
    Rig *const rig = *state;
    assert_int_equal(count_of(rig_draw(rig, "--method points"), "points"), 40 * 9 + 2);
    assert_int_equal(count_of(rig_draw(rig, "--method wireframe"), "lines"), 760);
    assert_int_equal(count_of(rig_draw(rig, "--method wireframe --cull"), "lines"), 339);
}

static void each_counter_example_makes_its_point(void **state)
{
    static const char *const LESSONS[] = {
        "--scene two-spheres", "--scene cubes", "--scene cycle",
        "--scene notch",       "--scene floor", "--scene torus --method unsorted --cull"};
    for (size_t i = 0; i < COUNT_OF(LESSONS); i++) {
        const ViewStats *const stats = rig_draw(*state, LESSONS[i]);
        assert_true(stats->covered_pixels > 30000);
        assert_true(stats->wrong_pixels * 100 >= stats->covered_pixels);
    }
}

/* The three corners are about as large, and each is written twice. */
static void the_cycle_opens_with_one_wrong_corner(void **state)
{
    const ViewStats *const stats = rig_draw(*state, "--scene cycle");
    const double corners = (double)(stats->counts.of[COUNT_PIXEL_WRITES] - stats->covered_pixels);
    assert_int_equal(lround(3 * (double)stats->wrong_pixels / corners), 1);
}

static void floor_has_a_right_order(void **state)
{
    assert_int_equal(rig_draw(*state, "--scene floor --method unsorted --cull")->wrong_pixels, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(covered_pixels_are_the_reference_ones),
        RIG_TEST(two_facets_lie_under_the_reference_pixel),
        RIG_TEST(painter_takes_a_hundred_steps_of_four),
        RIG_TEST(equal_depths_stay_together_at_any_scale),
        RIG_TEST(wrong_pixels_are_the_reference_ones),
        RIG_TEST(points_and_edges_come_once_each),
        RIG_TEST(each_counter_example_makes_its_point),
        RIG_TEST(the_cycle_opens_with_one_wrong_corner),
        RIG_TEST(floor_has_a_right_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
