/* A closed convex mesh meets every pixel twice or not at all: no cracks, and no overlaps. */
#include "support.h"

static void check_writes(Rig *rig, Settings settings, int inside)
{
    settings.method = METHOD_UNSORTED;
    settings.style = STYLE_OVERDRAW;
    assert_true(rig_draw_settings(rig, &settings)->covered_pixels > 0);
    const IndexList *const writes = &rig_run(rig)->framebuffer.writes;
    for (size_t i = 0; i < writes->count; i++)
        if (writes->items[i] != 0)
            assert_int_equal(writes->items[i], inside);
}

static void sphere_is_met_twice(void **state)
{
    Random random = {4};
    for (int round = 0; round < 40; round++) {
        Settings settings = settings_of("--size 200x150");
        settings.tessellation.meridians = 3 + (int)random_below(&random, 60);
        settings.tessellation.parallels = 2 + (int)random_below(&random, 20);
        settings.viewpoint.yaw = random_between(&random, 0, 360);
        settings.viewpoint.pitch = random_between(&random, 0, 360);
        check_writes(*state, settings, 2);
    }
}

static void sphere_is_met_once_from_inside(void **state)
{
    Rig *const rig = *state;
    Random random = {5};
    for (int round = 0; round < 40; round++) {
        Settings settings = settings_of("--size 120x90 --offset-z 0");
        settings.viewpoint.offset_x = random_between(&random, 1, 190);
        settings.viewpoint.distance = pow(10, random_between(&random, 1, 6));
        settings.viewpoint.pitch = round % 2 == 0 ? 90 : random_between(&random, 0, 360);
        check_writes(rig, settings, 1);
        assert_int_equal(rig->stats.views[0].covered_pixels, 120 * 90);
    }
}

/* In this view one unit of the mesh is one pixel, and whole numbers are pixel centres. */
static Settings grid_settings(void)
{
    Settings settings =
        settings_of("--projection parallel --radius 1 --offset-x 650 --offset-z 0 --size 65x65");
    settings.viewpoint.distance = 650.0 * 480 / 65;
    return settings;
}

static void corners_on_and_beside_pixel_centres_leave_no_crack(void **state)
{
    static const Vec2 RIM[] = {{20, 0},  {14, 14},   {0, 20},  {-14, 14},
                               {-20, 0}, {-14, -14}, {0, -20}, {14, -14}};
    static const double NUDGES[] = {0,           0,         1e-12,      -1e-12, 1.0 / 1024,
                                    -1.0 / 1024, 1.0 / 512, -1.0 / 512, 0.5};
    enum { COUNT = COUNT_OF(RIM) };
    Rig *const rig = *state;
    Random random = {6};
    for (int round = 0; round < 300; round++) {
        /* Two pyramids on one rim. */
        Mesh mesh = {0};
        for (uint32_t i = 0; i < COUNT + 2; i++) {
            const double apex = (double)random_below(&random, 11) - 5;
            Vec3 point =
                i < COUNT ? (Vec3){0, RIM[i].x, RIM[i].y} : (Vec3){i == COUNT ? -9 : 9, apex, 0};
            point.y += round == 0 ? 0 : NUDGES[random_below(&random, COUNT_OF(NUDGES))];
            point.z += round == 0 ? 0 : NUDGES[random_below(&random, COUNT_OF(NUDGES))];
            assert_true(mesh_add_vertex(&rig->task, &mesh, point));
        }
        for (uint32_t i = 0; i < COUNT; i++) {
            assert_true(
                mesh_add_facet(&rig->task, &mesh, (uint32_t[]){COUNT, (i + 1) % COUNT, i}, 3));
            assert_true(
                mesh_add_facet(&rig->task, &mesh, (uint32_t[]){COUNT + 1, i, (i + 1) % COUNT}, 3));
        }
        rig_take_mesh(rig, &mesh);
        check_writes(rig, grid_settings(), 2);
        assert_near((double)rig->stats.views[0].covered_pixels, 8 * 140, 70);
    }
}

static void a_square_owns_its_top_and_left_edges(void **state)
{
    static const Vec3 SQUARE[] = {{0, -2, -2}, {0, -2, 2}, {0, 2, 2}, {0, 2, -2}};
    Rig *const rig = *state;
    Mesh mesh = {0};
    add_polygon(&rig->task, &mesh, SQUARE, 4);
    rig_take_mesh(rig, &mesh);
    Settings settings = grid_settings();
    settings.style = STYLE_IDS;
    for (settings.method = 0; settings.method <= METHOD_WARNOCK; settings.method++) {
        rig_draw_settings(rig, &settings);
        for (int row = 0; row < 65; row++)
            for (int column = 0; column < 65; column++)
                assert_int_equal(rig_pixel(rig, column, row),
                                 box_holds((Box){30, 30, 34, 34}, column, row));
    }
}

static void culling_is_enough_for_a_convex_solid(void **state)
{
    Random random = {7};
    Settings settings = settings_of("--method unsorted --cull --size 900x700 --style ids");
    for (int round = 0; round < 30; round++) {
        settings.viewpoint.yaw = random_between(&random, 0, 360);
        settings.viewpoint.pitch = random_between(&random, 0, 360);
        const ViewStats *const stats = rig_draw_settings(*state, &settings);
        assert_int_equal(stats->wrong_pixels, 0);
        assert_int_equal(stats->counts.of[COUNT_PIXEL_WRITES], stats->covered_pixels);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(sphere_is_met_twice),
        RIG_TEST(sphere_is_met_once_from_inside),
        RIG_TEST(corners_on_and_beside_pixel_centres_leave_no_crack),
        RIG_TEST(a_square_owns_its_top_and_left_edges),
        RIG_TEST(culling_is_enough_for_a_convex_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
