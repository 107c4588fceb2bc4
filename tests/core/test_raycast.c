/* The method. The tests' own ray caster, in ray_caster.c, shares no code with it. */
#include "support.h"

#include <string.h>

static void it_agrees_with_the_z_buffer_in_every_pixel(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(41)};
    uint64_t covered = 0;
    for (int round = 0; round < 60; round++) {
        Settings settings = settings_of("--method zbuffer --style ids --size 81x61");
        settings.scene = (SceneId)(round % SCENE_COUNT);
        settings.tessellation =
            (Tessellation){4 << random_below(&random, 6), 2 << random_below(&random, 4)};
        settings.cull = round % 7 == 0;
        if (round < SCENE_COUNT) /* edges then run through the centres of a whole row and column */
            settings.viewpoint.offset_z = 0;
        else
            settings.viewpoint = random_viewpoint(&random);
        Pixels expected = {0};
        covered += rig_draw_settings(rig, &settings)->covered_pixels;
        assert_true(LIST_APPEND(&rig->task, &expected, &rig->stage.pixels));
        settings.method = METHOD_RAYCAST;
        settings.boxes = round % 3 != 0 || rig->stats.facet_count > 500 ? BOXES_ON : BOXES_OFF;
        assert_int_equal(rig_draw_settings(rig, &settings)->step_count, 81 * 61);
        assert_memory_equal(rig->stage.pixels.items, expected.items,
                            expected.count * sizeof(Colour));
        LIST_FREE(&expected);
    }
    assert_true(covered > 50000);
}

static void it_has_no_wrong_pixel_on_untidy_meshes(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(42)};
    uint64_t covered = 0;
    for (int round = 0; round < 300; round++) {
        Mesh mesh = random_mesh(&rig->task, &random);
        rig_take_mesh(rig, &mesh);
        Settings settings = settings_of("--method raycast --style ids --size 81x61");
        settings.viewpoint = random_viewpoint(&random);
        settings.viewpoint.zoom = round % 4 == 0 ? 60 : 1;
        settings.viewpoint.near_x = round % 5 == 0 ? settings.viewpoint.offset_x : 0;
        settings.vectors = (Vectors)(round % VECTORS_COUNT);
        covered += rig_draw_settings(rig, &settings)->covered_pixels;
        assert_int_equal(rig->stats.views[0].wrong_pixels, 0);
    }
    assert_true(covered > 200000);
}

/* Only a ray within 1/512 of a pixel of an edge may need the rasteriser. So with no snapped corners
 * at all, the picture is nearly the same. */
static void rays_meet_triangles_in_space(void **state)
{
    Rig *const rig = *state;
    const double covered = (double)rig_draw(rig, "--method raycast --size 160x120")->covered_pixels;
    const Screen *const screen = rig_run(rig)->screen;
    memset(screen->vertices.items, 0, screen->vertices.count * sizeof(ScreenVertex));
    Run *const run = &rig->stage.views[0].run;
    assert_true(run_go_to(run, 0) && run_go_to(run, RUN_END));
    assert_near((double)framebuffer_count_covered(&run->framebuffer), covered, covered / 100);
}

/* The sphere has 320 quads, and 80 triangles at its poles. */
static void without_boxes_every_ray_tries_every_triangle(void **state)
{
    Rig *const rig = *state;
    const ViewStats plain = *rig_draw(rig, "--method raycast --size 64x48 --boxes off");
    assert_int_equal(count_of(&plain, "ray_tests"), 64 * 48 * (2 * 320 + 80));
    assert_int_equal(count_of(&plain, "box_tests"), 0);
    const ViewStats *const boxed = rig_draw(rig, "--method raycast --size 64x48");
    assert_in_range(count_of(boxed, "ray_tests"), boxed->covered_pixels,
                    count_of(&plain, "ray_tests") / 100);
    assert_true(count_of(boxed, "box_tests") > (uint64_t)64 * 48);
}

static void a_step_shows_its_ray(void **state)
{
    Rig *const rig = *state;
    const Counts before = rig_draw(rig, "--method raycast --steps 153930")->counts;
    const ViewStats *const stats = rig_draw(rig, "--method raycast --steps 153931 --table");
    assert_near(value_of(&stats->sentence, "column"), 330, 0);
    assert_near(value_of(&stats->sentence, "row"), 240, 0);
    assert_near(value_of(&stats->sentence, "facet"), 260, 0); /* as docs/dump.md has it */
    assert_near(value_of(&stats->sentence, "depth"), 720.211, 1e-3);
    assert_near(
        value_of(&stats->sentence, "triangles"),
        (double)(count_of(stats, "ray_tests") -
                 run_count(&(Run){.method = &RAYCAST_METHOD, .counts = before}, "ray_tests")),
        0);
    int boxes = 0;
    for (size_t i = 0; i < rig_run(rig)->marks.list.count; i++) {
        const Mark *const mark = &rig_run(rig)->marks.list.items[i];
        if (mark->kind != MARK_VOLUME)
            continue;
        assert_true(vec3_largest(mark->extent[0]) <= 1 && vec3_largest(mark->extent[1]) <= 1);
        /* The eye is at (-4.5, 0, -2) radii, and the screen is 650 away.
         */
        const Vec3 eye = {-4.5, 0, -2};
        const Vec3 far_end =
            vec3_add(eye, vec3_scale((Vec3){650, 10.5, 650 * 4 / 9.0 - 0.5}, 0.01));
        bool is_pierced = false;
        for (int part = 0; part < 20000; part++) {
            const Vec3 at = vec3_between(eye, far_end, part / 20000.0);
            is_pierced |=
                vec3_distance(at, vec3_max(mark->extent[0], vec3_min(at, mark->extent[1]))) < 1e-3;
        }
        assert_true(is_pierced);
        boxes++;
    }
    assert_near(boxes, value_of(&stats->sentence, "boxes"), 0);
    int met = 0;
    for (uint32_t row = 0; row < stats->table.row_count; row++)
        met += stats->table.rows[row].is_current && stats->table.rows[row].values[0] == 260;
    assert_true(met > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(it_agrees_with_the_z_buffer_in_every_pixel),
        RIG_TEST(it_has_no_wrong_pixel_on_untidy_meshes),
        RIG_TEST(rays_meet_triangles_in_space),
        RIG_TEST(without_boxes_every_ray_tries_every_triangle),
        RIG_TEST(a_step_shows_its_ray),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
