/* Hidden lines: known answers, and the ray caster in both directions. */
#include "ray_caster.h"
#include "support.h"

#include <stdio.h>

/* In screen units. Lines are held to a millionth of the picture. */
static const double NEAR = 2e-4;

static void default_sphere_has_the_known_edges(void **state)
{
    const ViewStats *const stats = rig_draw(*state, "--method hidden-line");
    assert_int_equal(stats->step_count, 760);
    assert_int_equal(count_of(stats, "visible_edges"), 339);
    assert_int_equal(rig_run(*state)->strokes[STROKES_SEEN].count, 339);
    assert_near(stats->line_length, 9553.64, 0.005);
}

static void oblique_cube_has_nine_visible_edges_and_three_hidden(void **state)
{
    static const char *const FILES[] = {CUBE_OF_QUADS, CUBE_OF_TRIANGLES};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        const char *const name = i == 0 ? "quads.obj" : "triangles.obj";
        Settings settings =
            settings_of("--model x --method hidden-line --yaw 30 --pitch 20 --dashed");
        write_text(name, FILES[i]);
        text_copy(settings.model, sizeof settings.model, name);
        rig_draw_settings(*state, &settings);
        assert_int_equal(rig_run(*state)->strokes[STROKES_SEEN].count, 9);
        assert_int_equal(rig_run(*state)->strokes[STROKES_HIDDEN].count, 3);
    }
}

static void creases_go_by_the_angle_and_silhouettes_stay(void **state)
{
    write_text("cube.obj", CUBE_OF_TRIANGLES);
    static const char VIEW[] = "--model cube.obj --method hidden-line --yaw 30 --pitch 20";
    Settings settings = settings_of(VIEW);
    settings.crease = 89;
    assert_int_equal(count_of(rig_draw_settings(*state, &settings), "visible_edges"), 9);
    settings.crease = 0;
    assert_int_equal(count_of(rig_draw_settings(*state, &settings), "visible_edges"), 9);
    settings.crease = 90;
    assert_int_equal(count_of(rig_draw_settings(*state, &settings), "visible_edges"), 6);
    settings.edges = EDGES_ALL;
    assert_int_equal(count_of(rig_draw_settings(*state, &settings), "visible_edges"), 12);
}

static void a_sliver_that_closes_a_t_junction_draws_nothing(void **state)
{
    write_text("wall.obj", "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nv 1 1 0\n"
                           "f 1 2 3\nf 1 5 4\nf 5 3 4\nf 1 3 5\nf 1 2 3\n");
    rig_draw(*state, "--model wall.obj --method hidden-line --yaw 20 --pitch 10");
    assert_int_equal(rig_run(*state)->strokes[STROKES_SEEN].count, 4);
}

static void a_facet_of_no_area_on_a_diagonal_draws_nothing(void **state)
{
    write_text("cube.obj", CUBE_OF_TRIANGLES "v 0.5 0.5 1\nf 5 9 7\n");
    rig_draw(*state, "--model cube.obj --method hidden-line --yaw 30 --pitch 20");
    assert_int_equal(rig_run(*state)->strokes[STROKES_SEEN].count, 9);
}

/* Two small boxes, tilted, that overlap with their faces flush. */
static double length_when_written_with(Rig *rig, int decimals)
{
    static const int FACES[6][4] = {{1, 3, 4, 2}, {5, 6, 8, 7}, {1, 2, 6, 5},
                                    {3, 7, 8, 4}, {1, 5, 7, 3}, {2, 4, 8, 6}};
    FILE *const file = fopen("boxes.obj", "wb");
    assert_non_null(file);
    for (int i = 0; i < 16; i++) {
        const Vec3 p = {0.02 * (i & 1) + 0.013 * (i >> 3), 0.01 * (i >> 1 & 1),
                        0.01 * (i >> 2 & 1) + 0.004 * (i >> 3)};
        const Vec3 q = {p.x * cos(0.4) - p.y * sin(0.4), p.x * sin(0.4) + p.y * cos(0.4), p.z};
        (void)fprintf(file, "v %.*f %.*f %.*f\n", decimals, q.x + 0.0123457, decimals,
                      q.y * cos(0.7) - q.z * sin(0.7), decimals, q.y * sin(0.7) + q.z * cos(0.7));
    }
    for (int i = 0; i < 12; i++) {
        const int *const face = FACES[i % 6];
        const int first = i / 6 * 8;
        (void)fprintf(file, "f %d %d %d %d\n", first + face[0], first + face[1], first + face[2],
                      first + face[3]);
    }
    assert_int_equal(fclose(file), 0);
    Settings settings = settings_of("--model boxes.obj --yaw 20");
    PlotStats plot;
    settings.readings = decimals;
    assert_true(export_plot(&rig->stage, &settings, "boxes.svg", &plot));
    return plot.pen_down;
}

static void a_files_rounding_changes_no_line(void **state)
{
    const double exact = length_when_written_with(*state, 14);
    assert_near(length_when_written_with(*state, 6), exact, 0.5);
}

static bool is_drawn(const Run *run, Vec2 place, double within)
{
    for (size_t i = 0; i < run->strokes[STROKES_SEEN].count; i++)
        if (distance_to_stroke(place, run->strokes[STROKES_SEEN].items[i]) <= within)
            return true;
    return false;
}

static uint32_t facet_at(const RayCaster *caster, Vec2 place)
{
    double depth = 0;
    return caster_nearest(caster, place, &depth);
}

/* Facets in one plane take turns by rounding, and no line lies between them. */
static bool are_tied(const RayCaster *caster, uint32_t a, uint32_t b)
{
    return a != NO_FACET && b != NO_FACET &&
           vec3_length(vec3_cross(caster->normals[a], caster->normals[b])) < 1e-9;
}

/* Wherever the nearest facet changes there must be a line: an edge, or a crossing. */
static int check_borders_are_drawn(const Run *run, const RayCaster *caster, Random *random)
{
    int borders = 0;
    for (int chord = 0; chord < 60; chord++) {
        Vec2 ends[2];
        for (int end = 0; end < 2; end++) {
            ends[end].x = random_between(random, -240, 240);
            ends[end].y = random_between(random, -240, 240);
        }
        const uint32_t first = facet_at(caster, ends[0]);
        if (first == facet_at(caster, ends[1]))
            continue;
        while (vec2_distance(ends[0], ends[1]) > NEAR / 4) {
            const Vec2 middle = vec2_between(ends[0], ends[1], 0.5);
            ends[facet_at(caster, middle) != first] = middle;
        }
        double depths[2];
        const uint32_t second = caster_nearest(caster, ends[1], &depths[1]);
        caster_nearest(caster, ends[0], &depths[0]);
        const double closest = caster->view.offset_x + real_min(depths[0], depths[1]);
        if (are_tied(caster, first, second) ||
            closest < caster->view.radius / 990) /* the near plane's cut */
            continue;
        if (!is_drawn(run, ends[0], NEAR))
            fail_msg("no line between facets %u and %u", first, second);
        borders++;
    }
    return borders;
}

/* A facet of no area changes nothing around its edges, which may still be seen. */
static bool is_on_a_bare_edge(const RayCaster *caster, Vec2 place)
{
    const Mesh *const mesh = caster->mesh;
    for (uint32_t facet = 1; facet <= mesh_facet_count(mesh); facet++) {
        const Range corners = mesh_corners(mesh, facet);
        for (uint32_t i = corners.first;
             vec3_length(caster->normals[facet]) == 0 && i + 1 < corners.end; i++) {
            const Vec2 a = caster_project(caster, caster->points[mesh->corners.items[i]]);
            const Vec2 b = caster_project(caster, caster->points[mesh->corners.items[i + 1]]);
            if (fabs(vec2_turn(a, b, place)) < NEAR * vec2_distance(a, b))
                return true;
        }
    }
    return false;
}

/* And along every line that is drawn, the nearest facet must differ from one side to the other. */
static void check_lines_are_borders(const Run *run, const RayCaster *caster)
{
    static const double SHARES[] = {0.013, 0.47, 0.985};
    for (size_t i = 0; i < run->strokes[STROKES_SEEN].count; i++) {
        const Stroke stroke = run->strokes[STROKES_SEEN].items[i];
        const double length = vec2_distance(stroke.from, stroke.to);
        const Vec2 aside = {(stroke.from.y - stroke.to.y) / length * NEAR / 100,
                            (stroke.to.x - stroke.from.x) / length * NEAR / 100};
        for (size_t share = 0; share < COUNT_OF(SHARES); share++) {
            const Vec2 place = vec2_between(stroke.from, stroke.to, SHARES[share]);
            if (vec2_dot(place, place) < 1e6 &&
                facet_at(caster, vec2_sub(place, aside)) ==
                    facet_at(caster, (Vec2){place.x + aside.x, place.y + aside.y}) &&
                !is_on_a_bare_edge(caster, place))
                fail_msg("a stray line of length %g at %g,%g", length, place.x, place.y);
        }
    }
}

static int check_view(Rig *rig, Random *random, Settings settings)
{
    settings.method = METHOD_HIDDEN_LINE;
    settings.viewpoint = random_viewpoint(random);
    assert_true(stage_run(&rig->stage, &settings));
    RayCaster caster = caster_make(&rig->stage.mesh, &settings.viewpoint);
    check_lines_are_borders(rig_run(rig), &caster);
    const int borders = check_borders_are_drawn(rig_run(rig), &caster, random);
    caster_free(&caster);
    return borders;
}

static void every_scene_agrees_with_the_ray_caster(void **state)
{
    Random random = {13};
    Settings settings = settings_of("--meridians 9 --parallels 4");
    for (settings.scene = 0; settings.scene < SCENE_COUNT; settings.scene++) {
        int borders = 0;
        for (int view = 0; view < 25; view++)
            borders += check_view(*state, &random, settings);
        assert_true(borders > 200);
    }
}

static void random_facets_agree_with_the_ray_caster(void **state)
{
    Rig *const rig = *state;
    Random random = {14};
    int borders = 0;
    for (int round = 0; round < 150; round++) {
        Mesh mesh = random_mesh(&rig->task, &random);
        rig_take_mesh(rig, &mesh);
        borders += check_view(rig, &random, settings_default());
    }
    assert_true(borders > 2000);
}

/* The facet that a step names must cover a point of its edge, by the ray caster. */
static void a_step_names_a_facet_that_hides_its_edge(void **state)
{
    Rig *const rig = *state;
    Settings settings =
        settings_of("--scene torus --method hidden-line --meridians 17 --parallels 7 --yaw 3");
    const uint32_t count = rig_draw_settings(rig, &settings)->step_count;
    RayCaster caster = caster_make(&rig->stage.mesh, &settings.viewpoint);
    int hidden = 0;
    for (settings.steps = 1; settings.steps <= (int)count; settings.steps++) {
        assert_true(stage_run(&rig->stage, &settings));
        const Sentence *const said = &rig->stage.views[0].sentence;
        const uint32_t facet = (uint32_t)value_of(said, "facet");
        const Stroke edge = rig_run(rig)->marks.list.items[0].segment;
        assert_int_equal(facet == NO_FACET, said->wording == TXT_REPORT_LINE_SEEN);
        bool covers = facet == NO_FACET;
        for (int i = 1; i < 1000 && !covers; i++) {
            const Vec2 pixel = vec2_between(edge.from, edge.to, i / 1000.0);
            covers = caster_depth_on(&caster, facet, (Vec2){pixel.x - 319.5, 239.5 - pixel.y}) <
                     INFINITY;
        }
        assert_true(covers);
        hidden += facet != NO_FACET;
    }
    assert_true(hidden > 200);
    caster_free(&caster);
}

/* Seen squarely, every back edge is exactly behind a front one, and some facets are edge on. */
static void exact_ties_leave_no_specks(void **state)
{
    Rig *const rig = *state;
    rig_draw(rig, "--method hidden-line --projection parallel --meridians 8 --parallels 4");
    assert_int_equal(rig_run(rig)->strokes[STROKES_SEEN].count, 5 * 4 + 3 * 4);
    rig_draw(rig,
             "--method hidden-line --projection parallel --meridians 8 --parallels 4 --pitch 90");
    assert_int_equal(rig_run(rig)->strokes[STROKES_SEEN].count, 8 * 2 + 8 * 2);
}

static void parallel_projection_divides_by_the_centres_depth(void **state)
{
    Rig *const rig = *state;
    rig_draw(rig, "--method points --projection parallel");
    Vec2 position;
    assert_true(camera_screen_position(&rig->stage.viewports[0].screen.camera,
                                       (Vec3){-1, 0.5, 0.25}, &position));
    assert_near(position.x, 650.0 * 100 / 900, 1e-12);
    assert_near(position.y, 650.0 * 450 / 900, 1e-12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(default_sphere_has_the_known_edges),
        RIG_TEST(oblique_cube_has_nine_visible_edges_and_three_hidden),
        RIG_TEST(creases_go_by_the_angle_and_silhouettes_stay),
        RIG_TEST(a_sliver_that_closes_a_t_junction_draws_nothing),
        RIG_TEST(a_facet_of_no_area_on_a_diagonal_draws_nothing),
        RIG_TEST(a_files_rounding_changes_no_line),
        RIG_TEST(every_scene_agrees_with_the_ray_caster),
        RIG_TEST(random_facets_agree_with_the_ray_caster),
        RIG_TEST(a_step_names_a_facet_that_hides_its_edge),
        RIG_TEST(exact_ties_leave_no_specks),
        RIG_TEST(parallel_projection_divides_by_the_centres_depth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
