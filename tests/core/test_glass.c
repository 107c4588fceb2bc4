/* The glass style and the A-buffer, against the ray caster's sorted hits. */
#include "ray_caster.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_HITS = 64 };

typedef struct {
    uint32_t facets[MOST_HITS]; /* from far to near */
    int count;
} Hits;

static Hits hits_at(const RayCaster *caster, Vec2 place)
{
    Hits hits = {{0}, 0};
    double depths[MOST_HITS];
    for (uint32_t facet = mesh_facet_count(caster->mesh); facet > 0; facet--) {
        const double depth = caster_depth_on(caster, facet, place);
        if (depth == INFINITY)
            continue;
        int at = hits.count++;
        for (; at > 0 && depths[at - 1] < depth; at--) {
            depths[at] = depths[at - 1];
            hits.facets[at] = hits.facets[at - 1];
        }
        depths[at] = depth;
        hits.facets[at] = facet;
    }
    return hits;
}

/* False if the answer changes close by. */
static bool find_sure_hits(const RayCaster *caster, Pair size, Pair pixel, Hits *hits)
{
    *hits = hits_at(caster, caster_pixel(size.x, size.y, pixel.x, pixel.y));
    for (int corner = 0; corner < 4; corner++) {
        const Hits beside =
            hits_at(caster, caster_pixel(size.x, size.y, pixel.x + (corner & 1 ? 0.01 : -0.01),
                                         pixel.y + (corner & 2 ? 0.01 : -0.01)));
        if (memcmp(&beside, hits, sizeof beside) != 0)
            return false;
    }
    return true;
}

static bool has_colour_of(Colour shown, const Hits *hits, const Colour *own_colours)
{
    for (int shift = 0; shift < 24; shift += 8) {
        double expected = 255;
        for (int i = 0; i < hits->count; i++)
            expected = (expected + (own_colours[hits->facets[i]] >> shift & 0xFF)) / 2;
        if (fabs((shown >> shift & 0xFF) - expected) > 1)
            return false;
    }
    return true;
}

/* A facet's own colour is the one that it has in the colors style. */
static void check_glass(Rig *rig, Settings settings)
{
    static const MethodId RIGHT[] = {METHOD_ABUFFER, METHOD_BSP};
    settings.style = STYLE_COLORS;
    rig_draw_settings(rig, &settings);
    Pixels own = {0};
    assert_true(LIST_APPEND(&rig->task, &own, &rig->stage.cache.palette.colours));
    assert_non_null(own.items);
    RayCaster caster = caster_make(&rig->stage.mesh, &settings.viewpoint);
    settings.style = STYLE_GLASS;
    for (size_t method = 0; method < COUNT_OF(RIGHT); method++) {
        settings.method = RIGHT[method];
        assert_int_equal(rig_draw_settings(rig, &settings)->wrong_pixels, 0);
        for (int i = (int)method; i < settings.size.x * settings.size.y; i += 5) {
            const Pair pixel = {i % settings.size.x, i / settings.size.x};
            Hits hits;
            if (find_sure_hits(&caster, settings.size, pixel, &hits))
                assert_true(has_colour_of(rig_pixel(rig, pixel.x, pixel.y), &hits, own.items));
        }
    }
    caster_free(&caster);
    LIST_FREE(&own);
}

static void colours_are_those_of_the_sorted_hits(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(61)};
    for (int round = 0; round < 2 * SCENE_COUNT + 20; round++) {
        Settings settings = settings_of("--size 64x48 --meridians 9 --parallels 4 --order shuffle");
        settings.viewpoint = random_viewpoint(&random);
        if (round < 2 * SCENE_COUNT) {
            settings.scene = (SceneId)(round % SCENE_COUNT);
        } else {
            settings.tessellation = settings_default().tessellation;
            Mesh mesh = random_mesh(&rig->task, &random);
            rig_take_mesh(rig, &mesh);
        }
        check_glass(rig, settings);
    }
}

/* The methods that take the facets in number order write a subsequence of them. */
static void wrong_pixels_are_those_not_written_from_far_to_near(void **state)
{
    Rig *const rig = *state;
    Settings settings = settings_of("--scene panes --size 120x90");
    assert_true(settings.style == STYLE_GLASS && stage_load(&rig->stage, &settings));
    RayCaster caster = caster_make(&rig->stage.mesh, &settings.viewpoint);
    double out_of_order = 0;
    double layered = 0;
    double layers = 0;
    for (int i = 0; i < 120 * 90; i++) {
        const int row = i / 120;
        const Hits hits = hits_at(&caster, caster_pixel(120, 90, i % 120, row));
        bool ascends = true;
        for (int hit = 1; hit < hits.count; hit++)
            ascends &= hits.facets[hit] > hits.facets[hit - 1];
        out_of_order += !ascends;
        layered += hits.count > 1;
        layers += hits.count;
    }
    caster_free(&caster);
    assert_true(out_of_order > 500);
    for (settings.method = 0; settings.method < METHOD_COUNT; settings.method++) {
        const ViewStats *const stats = rig_draw_settings(rig, &settings);
        if (settings.method == METHOD_UNSORTED || settings.method == METHOD_ZBUFFER)
            assert_near((double)stats->wrong_pixels, out_of_order, 2);
        if (METHODS[settings.method]->draws == DRAWS_REGIONS)
            assert_near((double)stats->wrong_pixels, layered, 2);
        if (settings.method == METHOD_PAINTER)
            assert_true(stats->wrong_pixels > 500);
    }
    const ViewStats *const lists = rig_draw(rig, "--scene panes --size 120x90 --method abuffer");
    assert_near((double)count_of(lists, "layers"), layers, 2);
    assert_int_equal(count_of(lists, "deepest"), 3);
    assert_int_equal(lists->step_count, 3 + 90);
}

static void on_a_sphere_only_order_matters(void **state)
{
    Rig *const rig = *state;
    const uint64_t covered = rig_draw(rig, "--style glass --offset-z 0")->covered_pixels;
    assert_int_equal(rig->stats.views[0].wrong_pixels, 0);
    const uint64_t forward =
        rig_draw(rig, "--style glass --offset-z 0 --method zbuffer")->wrong_pixels;
    const uint64_t backward =
        rig_draw(rig, "--style glass --offset-z 0 --method zbuffer --order reverse")->wrong_pixels;
    assert_true(forward > 0 && backward > 0);
    assert_int_equal(forward + backward, covered); /* each pixel has two layers */
    assert_int_equal(
        rig_draw(rig, "--style glass --offset-z 0 --method abuffer --cull")->wrong_pixels, covered);
}

static void history_has_the_list_before_and_after_sorting(void **state)
{
    Rig *const rig = *state;
    rig_draw(rig, "--scene worksheet --grid 8x6 --method abuffer --inspect 4,3");
    const History *const history = &rig->stage.history;
    static const uint32_t SORTED[] = {2, 1, 3}; /* at 930, 900 and 860, by the planes in scenes.c */
    assert_int_equal(history->count, 3);
    for (uint32_t i = 0; i < 3; i++) {
        assert_int_equal(history->items[i].facet, SORTED[i]);
        assert_int_equal(history->items[i].step, 3 + 3 + 1);
        assert_int_equal(history->items[history->items[i].listed].facet, i + 1);
        assert_int_equal(history_step_of_row(history, i), i + 1);
    }
}

static void too_many_layers_are_refused_before_any_is_kept(void **state)
{
    Rig *const rig = *state;
    Mesh mesh = {0};
    for (int i = 0; i < 400; i++) {
        const double x = i / 400.0;
        add_polygon(&rig->task, &mesh, (Vec3[]){{x, -9, -9}, {x, -9, 9}, {x, 9, 9}, {x, 9, -9}}, 4);
    }
    rig_take_mesh(rig, &mesh);
    const Settings settings = settings_of("--method abuffer --size 1000x800 --offset-z 0");
    assert_false(stage_draw(&rig->stage, &settings));
    assert_int_equal(rig->task.problem.kind, PROBLEM_TOO_MANY_LAYERS);
    assert_int_equal(run_waiting_at(rig_run(rig), 500, 400), 0); /* no list was begun */
    task_reset(&rig->task);
    assert_int_equal(count_of(rig_draw(rig, "--method abuffer --size 10x8 --offset-z 0"), "layers"),
                     400 * 80);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(colours_are_those_of_the_sorted_hits),
        RIG_TEST(wrong_pixels_are_those_not_written_from_far_to_near),
        RIG_TEST(on_a_sphere_only_order_matters),
        RIG_TEST(history_has_the_list_before_and_after_sorting),
        RIG_TEST(too_many_layers_are_refused_before_any_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
