/* The exact methods, and the pixel history, against the ray caster. */
#include "ray_caster.h"
#include "support.h"

static Vec2 place_of(const Viewpoint *view, Pair size, double column, double row)
{
    const Vec2 plain = caster_pixel(size.x, size.y, column, row);
    return (Vec2){view->pan.x + plain.x / view->zoom, view->pan.y + plain.y / view->zoom};
}

/* Snapping moves a corner by up to 1/1024 of a pixel each way. So a pixel that close to an edge, or
 * to a tie in depth, may rightly show either facet. */
static bool is_excused(const RayCaster *caster, Pair size, int column, int row, uint32_t shown)
{
    enum { REACH = 4 };
    double shown_at_best = INFINITY;
    double nearest_at_worst = -INFINITY;
    for (int down = -REACH; down <= REACH; down++) {
        for (int across = -REACH; across <= REACH; across++) {
            const Vec2 place =
                place_of(&caster->view, size, column + across / 2048.0, row + down / 2048.0);
            double depth = 0;
            if (caster_nearest(caster, place, &depth) == shown)
                return true;
            nearest_at_worst = real_max(nearest_at_worst, depth);
            if (shown != NO_FACET)
                shown_at_best = real_min(shown_at_best, caster_depth_on(caster, shown, place));
        }
    }
    return shown_at_best < nearest_at_worst + 1e-6 * caster->view.radius;
}

/* Returns the covered pixels, so that a test can tell that it looked at something. */
static uint64_t check_view(Rig *rig, Settings settings)
{
    const Pair size = settings.size;
    assert_true(stage_load(&rig->stage, &settings));
    RayCaster caster = caster_make(&rig->stage.mesh, &settings.viewpoint);
    uint32_t *const expected = calloc((size_t)size.x * (size_t)size.y, sizeof *expected);
    double depth = 0;
    for (int i = 0; i < size.x * size.y; i++)
        expected[i] = caster_nearest(
            &caster, place_of(&caster.view, size, i % size.x, (int)(i / size.x)), &depth);

    settings.style = STYLE_IDS;
    uint64_t covered = 0;
    for (settings.method = 0; settings.method < METHOD_COUNT; settings.method++) {
        if (!METHODS[settings.method]->is_exact)
            continue;
        covered = rig_draw_settings(rig, &settings)->covered_pixels;
        for (int i = 0; i < size.x * size.y; i++) {
            const uint32_t shown = rig->stage.pixels.items[i];
            if (shown != expected[i] && !is_excused(&caster, size, i % size.x, i / size.x, shown)) {
                char line[COMMAND_CAPACITY];
                command_for_picture(&settings, "zbuffer-cli", SHELL_USUAL, line);
                fail_msg("%s: pixel %d,%d shows %u, not %u", line, i % size.x, i / size.x, shown,
                         expected[i]);
            }
        }
    }
    free(expected);
    caster_free(&caster);
    return covered;
}

static Settings random_settings(Random *random)
{
    Settings settings = settings_default();
    settings.viewpoint = random_viewpoint(random);
    if (random_below(random, 3) == 0) {
        settings.viewpoint.zoom = pow(10, random_between(random, -0.3, 3));
        settings.viewpoint.pan.x = random_between(random, -100, 100);
        settings.viewpoint.pan.y = random_between(random, -100, 100);
    }
    settings.size.x = 40 + (int)random_below(random, 50);
    settings.size.y = 40 + (int)random_below(random, 50);
    return settings;
}

static void every_scene_is_right_from_anywhere(void **state)
{
    Random random = {1};
    for (SceneId scene = 0; scene < SCENE_COUNT; scene++) {
        uint64_t covered = 0;
        for (int view = 0; view < 24; view++) {
            Settings settings = random_settings(&random);
            settings.scene = scene;
            settings.tessellation.meridians = 3 + (int)random_below(&random, 12);
            settings.tessellation.parallels = 2 + (int)random_below(&random, 5);
            covered += check_view(*state, settings);
        }
        assert_true(covered > 5000);
    }
}

static void random_facets_are_right(void **state)
{
    Rig *const rig = *state;
    Random random = {2};
    uint64_t covered = 0;
    for (int round = 0; round < 120; round++) {
        Mesh mesh = random_mesh(&rig->task, &random);
        rig_take_mesh(rig, &mesh);
        covered += check_view(rig, random_settings(&random));
    }
    assert_true(covered > 50000);
}

/* The near plane cuts its long facets, so their corners lie far outside the picture. */
static void a_tube_of_slivers_is_right_from_close_by(void **state)
{
    enum { SIDES = 400 };
    Rig *const rig = *state;
    Random random = {seed_or(4)};
    Mesh mesh = {0};
    for (int side = 0; side < 2 * SIDES; side++) {
        const double radius = side < SIDES ? 0.1 : 0.08;
        const Angle from = angle_of(side, SIDES);
        const Angle to = angle_of(side + 1, SIDES);
        add_polygon(&rig->task, &mesh,
                    (Vec3[]){{-0.99, radius * from.cosine, radius * from.sine},
                             {0.99, radius * from.cosine, radius * from.sine},
                             {0.99, radius * to.cosine, radius * to.sine},
                             {-0.99, radius * to.cosine, radius * to.sine}},
                    4);
    }
    rig_take_mesh(rig, &mesh);
    uint64_t covered = 0;
    for (int round = 0; round < 8; round++) {
        Settings settings = settings_of("--size 64x48 --offset-z 0 --distance 200");
        settings.viewpoint.offset_x = random_between(&random, 20, 120);
        settings.viewpoint.yaw = random_between(&random, -40, 40);
        settings.viewpoint.pitch = random_between(&random, -40, 40);
        covered += check_view(rig, settings);
    }
    assert_true(covered > 5000);
}

static void extreme_views_are_right(void **state)
{
    static const char *const VIEWS[] = {
        /* Corners far past 32,767 pixels, and past the guard band. */
        "--distance 1e6 --offset-z 0 --yaw 0.01 --pitch 0.02",
        "--distance 1e6 --scene cubes",
        "--distance 200000 --offset-x 201 --offset-z 0 --yaw 0.001",
        "--offset-x 0.001 --offset-z 0 --distance 100",
        "--offset-x 200 --offset-z 0 --distance 30",
        "--radius 1e6 --offset-x 1 --offset-z 0 --distance 0.5",
        /* Far and small: front and back differ by a part in ten thousand. */
        "--radius 100 --offset-x 1e6 --offset-z 1e6 --distance 1e6",
        "--radius 0.001 --offset-x 9 --offset-z 0 --distance 1e6 --scene two-spheres",
    };
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        Settings settings = settings_of(VIEWS[i]);
        settings.size = (Pair){96, 72};
        assert_true(check_view(*state, settings) > 500);
    }
}

static void the_exact_methods_are_those_that_the_manual_names(void **state)
{
    (void)state;
    for (MethodId method = 0; method < METHOD_COUNT; method++)
        assert_int_equal(METHODS[method]->is_exact,
                         strstr("zbuffer scanline warnock bsp raycast abuffer",
                                setting_choice(SETTING_METHOD, (unsigned)method)->key) != NULL);
}

static void check_history(const Rig *rig, const RayCaster *caster, Vec2 place)
{
    const Settings *const settings = &rig->stage.settings;
    const History *const history = &rig->stage.history;
    double nearest_depth = 0;
    const uint32_t nearest = caster_nearest(caster, place, &nearest_depth);
    size_t hits = 0;
    for (uint32_t facet = 1; facet <= rig->stats.facet_count; facet++)
        hits += isfinite(caster_depth_on(caster, facet, place)) ? 1 : 0;
    assert_int_equal(history->count, hits);

    double least = INFINITY;
    uint32_t last_written = NO_FACET;
    for (const Hit *hit = history->items; hit < history->items + hits; hit++) {
        const double depth = caster_depth_on(caster, hit->facet, place);
        assert_near(hit->depth, settings->viewpoint.offset_x + depth, 1e-6);
        assert_int_equal(hit->is_nearest, hit->facet == nearest);
        if (settings->method == METHOD_ZBUFFER)
            assert_int_equal(hit->is_written, depth < least);
        else
            assert_int_equal(hit->is_written, METHODS[settings->method]->draws == DRAWS_FRAGMENTS ||
                                                  hit->is_nearest);
        least = real_min(least, depth);
        last_written = hit->is_written ? hit->facet : last_written;
    }
    assert_int_equal(last_written, rig_pixel(rig, settings->inspect.x, settings->inspect.y));
}

/* The pixel must change to a written facet at the very step that the history names. */
static void check_history_steps(Rig *rig, Settings settings)
{
    for (size_t i = 0; i < rig->stage.history.count; i++) {
        const Hit hit = rig->stage.history.items[i];
        const bool is_covered_at_once = i + 1 < rig->stage.history.count &&
                                        rig->stage.history.items[i + 1].step == hit.step &&
                                        rig->stage.history.items[i + 1].is_written;
        for (int before = 0; hit.is_written && !is_covered_at_once && before < 2; before++) {
            settings.steps = (int)hit.step - before;
            rig_draw_settings(rig, &settings);
            assert_int_equal(rig_pixel(rig, settings.inspect.x, settings.inspect.y) == hit.facet,
                             !before);
        }
    }
}

static void history_lists_what_the_ray_meets(void **state)
{
    Rig *const rig = *state;
    Random random = {3};
    Settings settings = settings_of("--scene two-spheres --size 160x120 --style ids --yaw 13 "
                                    "--meridians 12 --parallels 5 --order shuffle");
    assert_true(stage_load(&rig->stage, &settings));
    RayCaster caster = caster_make(&rig->stage.mesh, &settings.viewpoint);
    size_t hits = 0;
    for (int round = 0; round < 60; round++) {
        settings.method = method_in_turn(method_fills_pixels, round);
        settings.inspect.x = 30 + (int)random_below(&random, 100);
        settings.inspect.y = 20 + (int)random_below(&random, 80);
        rig_draw_settings(rig, &settings);
        check_history(rig, &caster, caster_pixel(160, 120, settings.inspect.x, settings.inspect.y));
        hits += rig->stage.history.count;
        check_history_steps(rig, settings);
    }
    assert_true(hits > 100);
    caster_free(&caster);
}

static void patch_holds_the_depths_around_the_pixel(void **state)
{
    Rig *const rig = *state;
    rig_draw(rig, "--method zbuffer --inspect 173,222");
    RayCaster caster = caster_make(&rig->stage.mesh, &rig->stage.settings.viewpoint);
    int empty_cells = 0;
    for (int down = 0; down < NEIGHBOURHOOD_SIDE; down++) {
        for (int across = 0; across < NEIGHBOURHOOD_SIDE; across++) {
            double depth = 0;
            const uint32_t facet =
                caster_nearest(&caster, caster_pixel(640, 480, 171 + across, 220 + down), &depth);
            assert_int_equal(rig->stats.neighbourhood.cells[down][across].facet, facet);
            if (facet != NO_FACET)
                assert_near(rig->stats.neighbourhood.cells[down][across].depth, 900 + depth, 1e-6);
            empty_cells += facet == NO_FACET;
        }
    }
    assert_in_range(empty_cells, 1, NEIGHBOURHOOD_SIDE * NEIGHBOURHOOD_SIDE - 1);
    caster_free(&caster);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_scene_is_right_from_anywhere),
        RIG_TEST(random_facets_are_right),
        RIG_TEST(a_tube_of_slivers_is_right_from_close_by),
        RIG_TEST(extreme_views_are_right),
        cmocka_unit_test(the_exact_methods_are_those_that_the_manual_names),
        RIG_TEST(history_lists_what_the_ray_meets),
        RIG_TEST(patch_holds_the_depths_around_the_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
