/* A method may split facets. The one here is a painter that orders by splitting, as a BSP tree
 * does. */
#include "support.h"

#include "zbuffer/run/fill.h"

static Plane plane_of_fragment(const Run *run, uint32_t fragment)
{
    const Mesh *const mesh = run->screen->mesh;
    const Range triangles = mesh_triangles(mesh, fragment_facet(&run->fragments, fragment));
    return plane_of(mesh->vertices.items, mesh->triangles.items[triangles.first].vertex);
}

/* The far side of the first fragment's plane, then that fragment, then the near side. */
static void add_in_order(Run *run, const IndexList *fragments)
{
    if (fragments->count == 0)
        return;
    const Plane plane = plane_of_fragment(run, fragments->items[0]);
    IndexList front = {0};
    IndexList back = {0};
    for (size_t i = 1; i < fragments->count; i++) {
        Halves halves;
        assert_true(
            fragment_split(run->task, &run->fragments, fragments->items[i], &plane, &halves));
        assert_true(halves.front == NO_FRAGMENT || LIST_PUSH(run->task, &front, halves.front));
        assert_true(halves.back == NO_FRAGMENT || LIST_PUSH(run->task, &back, halves.back));
    }
    const bool eye_is_in_front =
        vec3_dot(plane.normal, camera_toward_eye(&run->screen->camera, plane.corners[0])) > 0;
    add_in_order(run, eye_is_in_front ? &back : &front);
    assert_true(LIST_PUSH(run->task, &run->order, fragments->items[0]));
    add_in_order(run, eye_is_in_front ? &front : &back);
    LIST_FREE(&front);
    LIST_FREE(&back);
}

static bool split_and_order(Run *run)
{
    IndexList facets = {0};
    for (uint32_t facet = 1; facet <= mesh_facet_count(run->screen->mesh); facet++)
        assert_true(LIST_PUSH(run->task, &facets, facet));
    add_in_order(run, &facets);
    LIST_FREE(&facets);
    return fill_prepare(run);
}

static bool paint_next(Run *run)
{
    fill_fragment(run, run_fragment_at(run, run->step));
    return true;
}

static const Method SPLITTING = {
    .draws = DRAWS_FRAGMENTS, .prepare = split_and_order, .step = paint_next};

static void assert_has_each_facet_once(const Run *run)
{
    IndexList facets = {0};
    uint64_t seen = 0;
    assert_true(run_list_facets(run, &facets));
    for (size_t i = 0; i < facets.count; i++)
        seen += UINT64_C(1) << (facets.items[i] - 1);
    assert_int_equal(seen, (UINT64_C(1) << mesh_facet_count(run->screen->mesh)) - 1);
    LIST_FREE(&facets);
}

static void splitting_mends_the_painter_and_leaves_no_crack(void **state)
{
    static const SceneId SCENES_TRIED[] = {SCENE_CYCLE, SCENE_NOTCH, SCENE_CUBES};
    Rig *const rig = *state;
    Random random = {seed_or(31)};
    uint64_t painters_mistakes = 0;
    for (size_t round = 0; round < 30; round++) {
        Settings settings = settings_of("--size 160x120 --offset-z 0 --inspect 80,60");
        settings.scene = SCENES_TRIED[round % COUNT_OF(SCENES_TRIED)];
        settings.viewpoint.yaw = random_between(&random, -60, 60);
        settings.viewpoint.pitch = random_between(&random, -60, 60);
        settings.viewpoint.projection = (Projection)(round % 2);
        const ViewStats *const painter = rig_draw_settings(rig, &settings);
        painters_mistakes += painter->wrong_pixels;

        const Viewport *const viewport = &rig->stage.viewports[0];
        Run run = {0};
        History history = {0};
        assert_true(run_start(
            &run, &rig->task,
            &(RunSetup){&SPLITTING, &viewport->screen, &settings, .count_writes = false}));
        assert_true(run_go_to(&run, RUN_END) && history_trace(&run, 80, 60, &history));
        assert_true(run.step_count > rig->stats.facet_count);
        assert_int_equal(run.counts.of[COUNT_PIXEL_WRITES], painter->counts.of[COUNT_PIXEL_WRITES]);
        assert_in_range(framebuffer_count_differing(&run.framebuffer, &viewport->truth), 0, 1);
        assert_has_each_facet_once(&run);
        assert_int_equal(history.count, rig->stage.history.count);
        assert_true(history.count == 0 || history.items[history.count - 1].is_nearest);
        LIST_FREE(&history);
        run_free(&run);
    }
    assert_true(painters_mistakes > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(splitting_mends_the_painter_and_leaves_no_crack)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
