/* A limited depth buffer, against the ray caster and the formulas of docs/depth-precision.md. */
#include "ray_caster.h"
#include "support.h"

#include "zbuffer/methods/depth_format.h"

static long double stored_by_formula(const Settings *settings, long double x)
{
    const Viewpoint *const view = &settings->viewpoint;
    const long double n = view->near_x > 0 ? view->near_x : view->radius / 1000;
    const long double f =
        settings->far_x > 0 ? settings->far_x : 2 * (view->offset_x + view->radius);
    const bool is_linear =
        settings->depth_map == DEPTH_MAP_LINEAR || view->projection == PROJECTION_PARALLEL;
    long double d = is_linear ? (x - n) / (f - n) : (1 / n - 1 / x) / (1 / n - 1 / f);
    d = fminl(1, fmaxl(0, settings->depth_map == DEPTH_MAP_REVERSED ? 1 - d : d));
    return settings->depth_bits == DEPTH_BITS_FLOAT
               ? (float)d
               : floorl(d * (ldexpl(1, settings->depth_bits) - 1) + 0.5L);
}

/* The facets in number order; only a strictly nearer value replaces another. */
static uint32_t winner_at(const RayCaster *caster, const Settings *settings, Vec2 place,
                          long double *held)
{
    uint32_t winner = NO_FACET;
    for (uint32_t facet = 1; facet <= mesh_facet_count(caster->mesh); facet++) {
        const double depth = caster_depth_on(caster, facet, place);
        const long double value = stored_by_formula(settings, settings->viewpoint.offset_x + depth);
        if (depth < INFINITY &&
            (winner == NO_FACET ||
             (settings->depth_map == DEPTH_MAP_REVERSED ? value > *held : value < *held))) {
            winner = facet;
            *held = value;
        }
    }
    return winner;
}

static void the_buffer_holds_what_the_formulas_say(void **state)
{
    enum { WIDTH = 64, HEIGHT = 48 };
    static const SceneId SCENES_TRIED[] = {SCENE_POSTER, SCENE_CUBES, SCENE_CYCLE};
    Rig *const rig = *state;
    Random random = {seed_or(41)};
    uint64_t fights = 0;
    for (size_t round = 0; round < 99; round++) {
        Settings settings = settings_of("--method zbuffer --size 64x48 --offset-z 30 --style ids");
        settings.scene = SCENES_TRIED[round / 33];
        settings.depth_bits = 1 + (int)(round % 33);
        settings.depth_map = (DepthMap)random_below(&random, DEPTH_MAP_COUNT);
        settings.viewpoint.yaw = random_between(&random, -60, 60);
        settings.viewpoint.pitch = random_between(&random, -40, 40);
        settings.viewpoint.projection = (Projection)(random_below(&random, 4) == 0);
        settings.viewpoint.near_x =
            round % 2 == 0 ? (double)UNSET : random_between(&random, 1, 400);
        settings.far_x = round % 5 > 0 ? (double)UNSET : random_between(&random, 900, 5000);
        fights += rig_draw_settings(rig, &settings)->wrong_pixels;
        RayCaster caster = caster_make(&rig->stage.mesh, &settings.viewpoint);
        const Framebuffer *const framebuffer = &rig_run(rig)->framebuffer;
        int differing = 0;
        for (int row = 0; row < HEIGHT; row++) {
            for (int column = 0; column < WIDTH; column++) {
                long double held = 0;
                const uint32_t winner =
                    winner_at(&caster, &settings, caster_pixel(WIDTH, HEIGHT, column, row), &held);
                differing +=
                    winner != rig_pixel(rig, column, row) ||
                    (winner != NO_FACET &&
                     held !=
                         framebuffer->stored.items[framebuffer_index(framebuffer, column, row)]);
            }
        }
        caster_free(&caster);
        assert_in_range(differing, 0, 2); /* a pixel's centre may lie on an edge */
    }
    assert_true(fights > 5000);
}

static uint64_t wrong_on_poster(Rig *rig, const char *flags)
{
    char line[160];
    Text text = text_in(line, sizeof line);
    text_fill(&text, "--scene poster --method zbuffer --size 160x120 %1", &flags, 1);
    return rig_draw(rig, line)->wrong_pixels;
}

static void the_poster_teaches_its_four_lessons(void **state)
{
    const double lost = (double)wrong_on_poster(*state, "--depth-bits 16");
    assert_int_equal(wrong_on_poster(*state, "--vectors none"), 0);
    assert_true(lost > 2000);
    assert_int_equal(wrong_on_poster(*state, "--depth-bits 16 --near 300"), 0);
    assert_near((double)wrong_on_poster(*state, "--depth-bits 16 --far 1200"), lost, lost / 50);
    assert_true(wrong_on_poster(*state, "--depth-bits 24") > 500);
    assert_int_equal(wrong_on_poster(*state, "--depth-bits float --depth-map reversed"), 0);
    assert_int_equal(wrong_on_poster(*state, "--depth-bits 16 --order reverse"), 0);
}

static void the_history_says_that_a_facet_lost_a_tie(void **state)
{
    Rig *const rig = *state;
    wrong_on_poster(rig, "--depth-bits 16 --inspect 80,60");
    const Hit *const hits = rig->stage.history.items;
    assert_int_equal(rig->stage.history.count, 2);
    assert_true(hits[0].is_written && !hits[0].is_tied && hits[1].is_tied && hits[1].is_nearest);
    assert_near(hits[1].stored, (double)stored_by_formula(&rig->stage.settings, hits[1].depth), 0);
}

/* The derivative of the map, where the step is small enough for that. */
static void the_step_is_the_distance_between_stored_values(void **state)
{
    const double reciprocal = 900.0 * 900 * (1 / 0.2 - 1 / 2200.0);
    assert_near(rig_draw(*state, "--method zbuffer --depth-bits 24")->depth_step,
                reciprocal / 0xFFFFFF, 1e-4);
    assert_near(rig_draw(*state, "--method zbuffer --depth-bits float")->depth_step,
                reciprocal * 0x1p-24, 1e-4);
    assert_near(
        rig_draw(*state, "--method zbuffer --depth-bits 8 --depth-map linear --near 100 --far 1120")
            ->depth_step,
        4, 1e-9);
    assert_near(
        rig_draw(*state, "--method zbuffer --depth-bits float --depth-map reversed")->depth_step,
        reciprocal * 0x1p-36, 1e-8);
}

/* A plane through the sphere's centre leaves the far half, which is seen from inside. */
static void the_near_plane_clips_for_every_method(void **state)
{
    Rig *const rig = *state;
    Settings settings = settings_of("--offset-z 0 --near 900.5 --size 64x48 --inspect 33,25");
    for (settings.method = 0; settings.method < METHOD_COUNT; settings.method++) {
        rig_draw_settings(rig, &settings);
        assert_int_equal(rig->stage.history.count, 1);
        assert_true(rig->stage.history.items[0].depth > 1080);
    }
}

/* A cube that is cut half way shows a square. */
static void the_near_planes_cut_is_drawn(void **state)
{
    Rig *const rig = *state;
    const double side = 2 * 200 / sqrt(3) * 650 / 900;
    write_text("cube.obj", CUBE_OF_TRIANGLES);
    rig_draw(rig, "--model cube.obj --near 900 --method zbuffer");
    assert_true((rig_pixel(rig, 320 + (int)(side / 2), 240) & 0xFFU) < 0x80);
    rig_draw(rig, "--model cube.obj --near 900 --method hidden-line --steps 0");
    assert_near(rig->stats.views[0].line_length, 4 * side, 1e-6);
}

static void values_that_make_no_sense_are_named(void **state)
{
    static const struct {
        const char *flags;
        ProblemKind kind;
    } CASES[] = {{"--depth-bits 0", PROBLEM_NOT_NUMBER_OR_CHOICE},
                 {"--depth-bits 33", PROBLEM_NOT_NUMBER_OR_CHOICE},
                 {"--depth-bits double", PROBLEM_NOT_NUMBER_OR_CHOICE},
                 {"--depth-bits +12", PROBLEM_NONE},
                 {"--near 0", PROBLEM_OUT_OF_RANGE},
                 {"--near 50 --far 50", PROBLEM_FAR_BEFORE_NEAR},
                 {"--near 3000 --depth-bits 8", PROBLEM_FAR_BEFORE_NEAR},
                 {"--far 9 --right '--near 10'", PROBLEM_FAR_BEFORE_NEAR}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Command command;
        Problem problem;
        assert_int_equal(read_flags(CASES[i].flags, &command, &problem) ? PROBLEM_NONE
                                                                        : problem.kind,
                         CASES[i].kind);
    }
}

/* One pixel is spoilt behind the method's back. */
static void the_z_buffer_is_judged_like_any_method(void **state)
{
    Rig *const rig = *state;
    static const char *const ROUTES[] = {"--method zbuffer --vectors none --steps 399",
                                         "--method zbuffer --steps 399"};
    for (size_t i = 0; i < COUNT_OF(ROUTES); i++) {
        Settings settings = settings_of(ROUTES[i]);
        rig_draw_settings(rig, &settings);
        const Framebuffer *const pixels = &rig_run(rig)->framebuffer;
        pixels->facets.items[framebuffer_index(pixels, 330, 240)] = 121;
        settings.steps = UNSET;
        assert_int_equal(rig_draw_settings(rig, &settings)->wrong_pixels, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_buffer_holds_what_the_formulas_say),
        RIG_TEST(the_poster_teaches_its_four_lessons),
        RIG_TEST(the_history_says_that_a_facet_lost_a_tie),
        RIG_TEST(the_step_is_the_distance_between_stored_values),
        RIG_TEST(the_near_plane_clips_for_every_method),
        RIG_TEST(the_near_planes_cut_is_drawn),
        RIG_TEST(values_that_make_no_sense_are_named),
        RIG_TEST(the_z_buffer_is_judged_like_any_method),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
