/* Plots to scale and from several sides: sizes against the model's own numbers, and lines against
 * the ray caster. */
#include "parts.h"
#include "plot_reader.h"
#include "ray_caster.h"

#include "zbuffer/base/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A box in a Z-up file, whose y is depth. */
static void add_box(FILE *file, Vec3 low, Vec3 high)
{
    for (int corner = 0; corner < 8; corner++)
        fprintf(file, "v %.10g %.10g %.10g\n", corner % 4 % 3 == 0 ? low.x : high.x,
                corner % 4 < 2 ? low.y : high.y, corner < 4 ? low.z : high.z);
    fputs("f -8 -5 -6 -7\nf -4 -3 -2 -1\nf -8 -7 -3 -4\nf -7 -6 -2 -3\nf -6 -5 -1 -2\nf -5 -8 -4 "
          "-1\n",
          file);
}

static void write_box(Vec3 low, Vec3 size)
{
    FILE *const file = fopen("part.obj", "wb");
    assert_non_null(file);
    add_box(file, low, vec3_add(low, size));
    assert_int_equal(fclose(file), 0);
}

typedef struct {
    StrokeList strokes;
    Vec2 low, high;
} Group;

/* The caller frees its strokes. */
static Group group_of(Rig *rig, const Plot *plot, const char *layer, const char *view)
{
    Group group = {.low = {INFINITY, INFINITY}, .high = {-INFINITY, -INFINITY}};
    const char *const own_layer = strstr(plot->text, layer);
    const char *const start = own_layer != NULL ? strstr(own_layer, view) : NULL;
    if (start == NULL)
        return group;
    const char *const end = strstr(start, "</g>");
    Vec2 first = {0, 0};
    Vec2 pen = {0, 0};
    for (const char *next = start; (next = strpbrk(next + 1, "MLZ")) != NULL && next < end;) {
        Vec2 to = first;
        char *rest = NULL;
        if (*next != 'Z') {
            to.x = strtod(next + 1, &rest);
            to.y = strtod(rest, NULL);
        }
        assert_true(*next == 'M' || LIST_PUSH(&rig->task, &group.strokes, ((Stroke){pen, to})));
        first = *next == 'M' ? to : first;
        pen = to;
        group.low = (Vec2){real_min(group.low.x, to.x), real_min(group.low.y, to.y)};
        group.high = (Vec2){real_max(group.high.x, to.x), real_max(group.high.y, to.y)};
    }
    return group;
}

static void a_part_has_its_true_size_wherever_the_eye_is(void **state)
{
    static const double MM[] = {[UNIT_MM] = 1, [UNIT_CM] = 10, [UNIT_M] = 1000, [UNIT_IN] = 25.4};
    Rig *const rig = *state;
    Random random = {seed_or(71)};
    for (int round = 0; round < 40; round++) {
        Settings settings = settings_of("--model part.obj --up z --projection parallel");
        settings.readings = round;
        settings.unit = (UnitId)(round % UNIT_COUNT);
        settings.scale = pow(10, random_between(&random, -2, 1));
        settings.viewpoint.radius = pow(10, random_between(&random, -2, 5));
        settings.viewpoint.distance = pow(10, random_between(&random, -1, 5));
        settings.viewpoint.offset_z = random_between(&random, -500, 500);
        settings.viewpoint.zoom = 1 + round % 3;
        const Vec3 on_paper = {random_between(&random, 5, 170), 30,
                               random_between(&random, 5, 250)};
        write_box((Vec3){1, -2, 3}, vec3_scale(on_paper, 1 / settings.scale / MM[settings.unit]));
        Plot plot = plot_of_settings(rig, &settings);
        assert_near(plot.high.x - plot.low.x, on_paper.x, 0.002);
        assert_near(plot.high.y - plot.low.y, on_paper.z, 0.002);
        assert_near(plot.pen_down, 2 * (on_paper.x + on_paper.z), 0.01);
        plot_free(&plot);
    }
    Plot sphere = plot_of(rig, "--radius 20 --projection parallel --scale 2:1");
    assert_near(sphere.high.y - sphere.low.y, 80, 0.002);
    plot_free(&sphere);
}

static void a_fitted_plot_reports_its_scale(void **state)
{
    Rig *const rig = *state;
    write_box((Vec3){0, 0, 0}, (Vec3){100, 20, 40});
    static const struct {
        const char *flags;
        double scale;
    } CASES[] = {{"--projection parallel", 179.7 / 100},
                 {"--projection parallel --yaw -90", 266.7 / 40},
                 {"--views front --paper a4", 1},
                 {"--views front", 2},
                 {"--views side", 5},
                 {"--views front,top,side --paper a3-landscape", 2},
                 {"--views front,top,side,iso --paper a4", 0.5},
                 {"--views front,top", 2},
                 {"--views front --unit m", 0.002},
                 {"--yaw 0", 0}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char flags[128];
        Text text = text_in(flags, sizeof flags);
        text_fill(&text, "--model part.obj --up z %1", &CASES[i].flags, 1);
        const Settings settings = settings_of(flags);
        PlotStats stats;
        assert_true(export_plot(&rig->stage, &settings, "a.svg", &stats));
        assert_near(stats.scale, CASES[i].scale, 1e-9);
        assert_near(stats.model_size.y / stats.model_size.x, 5, 1e-9);
    }
}

/* Whatever the refusal proposes must then work. */
static void what_does_not_fit_is_refused_with_a_way_out(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(72)};
    for (int round = 0; round < 20; round++) {
        write_box((Vec3){0, 0, 0},
                  (Vec3){random_between(&random, 190, 600), 30, random_between(&random, 10, 300)});
        Settings settings =
            settings_of("--model part.obj --up z --projection parallel --scale 1:1");
        settings.readings = round;
        settings.views = round % 2 * 15;
        PlotStats stats;
        assert_false(export_plot(&rig->stage, &settings, "refused.svg", &stats));
        const Problem refusal = rig->task.problem;
        Problem none;
        const bool names_paper = strcmp(refusal.detail, refusal.path) != 0;
        assert_int_equal(refusal.kind,
                         names_paper ? PROBLEM_SHEET_NEEDS_PAPER : PROBLEM_SHEET_TOO_LARGE);
        assert_false(system_exists("refused.svg"));
        assert_null(strstr(refusal.choices, "letter"));
        task_reset(&rig->task);
        assert_true(settings_parse(&settings, SETTING_SCALE, refusal.detail, '.', &none) &&
                    export_plot(&rig->stage, &settings, "a.svg", &stats));
        assert_true(settings_parse(&settings, SETTING_SCALE, refusal.path, '.', &none) &&
                    settings_parse(&settings, SETTING_PAPER, refusal.choices, '.', &none) &&
                    export_plot(&rig->stage, &settings, "a.svg", &stats));
    }
    assert_false(export_plot(&rig->stage, (Settings[]){settings_of("--scale 1:5")}, "a.svg",
                             &(PlotStats){0}));
    assert_int_equal(rig->task.problem.kind, PROBLEM_SCALE_IN_PERSPECTIVE);
}

static bool is_seen(const RayCaster *caster, Vec3 point)
{
    double depth = 0;
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 beside = {corner & 1 ? 1e-4 : -1e-4, corner & 2 ? 1.3e-4 : -1.3e-4};
        caster_nearest(caster, vec2_add(caster_project(caster, point), beside), &depth);
        if (depth > point.x - 0.01)
            return true;
    }
    return false;
}

/* Each point of each edge is on a full line if it is seen. If not, it is on no full line but for
 * one that lies before it, and dashes run along it. Returns how many were hidden. */
static int check_view(Rig *rig, const Plot *plot, const char *name, Vec2 angles,
                      double mm_per_radius)
{
    const Mesh *const mesh = &rig->stage.mesh;
    const Viewpoint view = {
        mm_per_radius, 1000, 0, 1000, angles.x, angles.y, .projection = PROJECTION_PARALLEL};
    RayCaster caster = caster_make(mesh, &view);
    Group seen = group_of(rig, plot, "1 visible", name);
    Group dashes = group_of(rig, plot, "2 hidden", name);
    Vec2 corner = {INFINITY, -INFINITY};
    for (size_t i = 0; i < mesh->vertices.count; i++)
        corner =
            (Vec2){real_min(corner.x, caster.points[i].y), real_max(corner.y, caster.points[i].z)};
    int hidden = 0;
    for (uint32_t i = 0; i < 5 * mesh->corners.count; i++) {
        const uint32_t from = i / 5;
        const Vec3 point =
            vec3_between(caster.points[mesh->corners.items[from]],
                         caster.points[mesh->corners.items[from / 4 * 4 + (from + 1) % 4]],
                         0.11 + 0.19 * (i % 5));
        const Vec2 at = {seen.low.x + point.y - corner.x, seen.low.y + corner.y - point.z};
        const double to_seen = distance_to_strokes(at, &seen.strokes);
        assert_true(is_seen(&caster, point)
                        ? to_seen < 0.05
                        : strcmp(name, "\"iso\"") == 0 ||
                              real_min(to_seen, distance_to_strokes(at, &dashes.strokes)) < 1);
        hidden += to_seen > 1;
    }
    for (size_t i = 0; i < dashes.strokes.count; i++) { /* no dash lies under a full line */
        const Stroke dash = dashes.strokes.items[i];
        double apart = 0;
        for (int part = 0; part <= 3; part++)
            apart +=
                distance_to_strokes(vec2_between(dash.from, dash.to, part / 3.0), &seen.strokes);
        assert_true(apart > 0.02 || vec2_distance(dash.from, dash.to) < 0.5);
    }
    LIST_FREE(&seen.strokes);
    LIST_FREE(&dashes.strokes);
    caster_free(&caster);
    return hidden;
}

static void the_views_are_lined_up_in_first_angle_and_show_what_is_there(void **state)
{
    Rig *const rig = *state;
    FILE *const file = fopen("part.obj", "wb");
    assert_non_null(file);
    add_box(file, (Vec3){0, 0, 0}, (Vec3){60, 30, 8});
    add_box(file, (Vec3){4, 3, 10}, (Vec3){14, 25, 36});
    add_box(file, (Vec3){40, 12, 12}, (Vec3){52, 20, 22});
    add_box(file, (Vec3){7, 27, 15}, (Vec3){11, 29, 20});
    assert_int_equal(fclose(file), 0);
    Plot plot = plot_of(
        rig,
        "--model part.obj --up z --dashed --yaw 77 --radius 5000 --views 'Iso, Front, side,TOP'");
    Group front = group_of(rig, &plot, "1 visible", "\"front\"");
    Group top = group_of(rig, &plot, "1 visible", "\"top\"");
    Group side = group_of(rig, &plot, "1 visible", "\"side\"");
    Group iso = group_of(rig, &plot, "1 visible", "\"iso\"");
    assert_near(front.high.x - front.low.x, 60, 0.002);
    assert_near(front.high.y - front.low.y, 36, 0.002);
    assert_near(top.high.y - top.low.y, 30, 0.002);
    assert_near(side.high.x - side.low.x, 30, 0.002);
    assert_near(top.low.x, front.low.x, 0.002);
    assert_near(side.low.y, front.low.y, 0.002);
    assert_true(top.low.y > front.high.y && side.low.x > front.high.x);
    assert_true(iso.low.x > top.high.x && iso.low.y > side.high.y);
    assert_null(strstr(plot.text, "transform"));

    const double radius = sqrt(30 * 30 + 15 * 15 + 18 * 18); /* to the base's lower corners */
    assert_true(check_view(rig, &plot, "\"front\"", (Vec2){0, 0}, radius) > 0);
    assert_true(check_view(rig, &plot, "\"side\"", (Vec2){90, 0}, radius) > 0); /* from the left */
    assert_int_equal(check_view(rig, &plot, "\"top\"", (Vec2){0, 90}, radius), 0);
    assert_true(check_view(rig, &plot, "\"iso\"", (Vec2){-45, 35.2643897}, radius) > 0);
    Group *const groups[] = {&front, &top, &side, &iso};
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        LIST_FREE(&groups[i]->strokes);
    plot_free(&plot);
}

static void a_round_hole_from_the_side_is_two_dashed_lines(void **state)
{
    static const int DECIMALS[] = {AS_BINARY, 3, 6};
    Rig *const rig = *state;
    Random random = {seed_or(73)};
    for (int round = 0; round < 18; round++) {
        Part part = part_make(&rig->task, &random, PART_TUBE);
        part_move(&part, round < 6 ? 0 : random_between(&random, 0, 90), 0, (Vec3){5, 6, 7});
        part_write(&part, "tube.stl", DECIMALS[round % 3]);
        LIST_FREE(&part);
        Settings settings = settings_of(
            "--model tube.stl --views front --dashed --crease 61"); /* some have six sides */
        settings.readings = round;
        Plot plot = plot_of_settings(rig, &settings);
        Group dashes = group_of(rig, &plot, "2 hidden", "\"front\"");
        assert_true(dashes.strokes.count >= 2 && dashes.high.x - dashes.low.x > 1);
        for (size_t i = 0; i < dashes.strokes.count; i++) {
            const double x =
                vec2_between(dashes.strokes.items[i].from, dashes.strokes.items[i].to, 0.5).x;
            assert_near(real_min(x - dashes.low.x, dashes.high.x - x), 0, 0.1);
        }
        LIST_FREE(&dashes.strokes);
        plot_free(&plot);
    }
}

/* Two boxes stand behind a wall. Their sides are on one line, or within a pen's width of it. */
static void a_hidden_line_is_one_and_has_gaps_however_short(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(74)};
    for (int round = 0; round < 30; round++) {
        const double height = random_between(&random, 1.5, 12);
        const double beside = round % 2 * random_between(&random, 0.04, 0.19);
        FILE *const file = fopen("part.obj", "wb");
        assert_non_null(file);
        add_box(file, (Vec3){0, 0, 0}, (Vec3){60, 5, height});
        add_box(file, (Vec3){20, 10, 0}, (Vec3){30, 12, height});
        add_box(file, (Vec3){20 + beside, 15, 0}, (Vec3){30 + beside, 17, height});
        assert_int_equal(fclose(file), 0);
        Settings settings =
            settings_of("--model part.obj --up z --views front --scale 1:1 --dashed");
        settings.readings = round;
        Plot plot = plot_of_settings(rig, &settings);
        Group dashes = group_of(rig, &plot, "2 hidden", "\"front\"");
        double bare = 0;
        for (int i = 0; i < 200; i++) {
            const Vec2 at = {dashes.low.x, dashes.low.y + height * i / 200};
            bare += distance_to_strokes(at, &dashes.strokes) > settings.pen / 2 ? height / 200 : 0;
        }
        assert_true(bare > settings.pen && bare < height / 2);
        assert_true(strokes_length(&dashes.strokes) < 2 * height);
        LIST_FREE(&dashes.strokes);
        plot_free(&plot);
    }
}

static void a_parallel_plot_is_never_cropped(void **state)
{
    Rig *const rig = *state;
    write_box((Vec3){0, 0, 0}, (Vec3){100, 100, 40});
    Plot plot = plot_of(rig, "--model part.obj --up z --projection parallel --radius 2000");
    assert_near((plot.high.x - plot.low.x) / (plot.high.y - plot.low.y), 2.5, 1e-4);
    plot_free(&plot);
}

static void scales_and_lists_are_read_as_typed(void **state)
{
    (void)state;
    static const struct {
        const char *typed;
        double ratio;
    } GOOD[] = {{"1:2", 0.5},       {"1/2", 0.5},     {"2,5:1", 2.5}, {" 1 : 2.5 ", 0.4},
                {"1:1 000", 0.001}, {"3:7", 3.0 / 7}, {" Fit ", 0},   {"prilagodi", 0},
                {"1.125:1", 1.125}, {"1:2.50", 0.4}};
    static const char *const BAD[] = {"",       "2",       "1:",     ":2",      "1:0",
                                      "-1:2",   "1:2:3",   "a:b",    "1:1,000", "1e-20:1",
                                      "fit it", "1:1.000", "2.500:1"};
    Settings settings = settings_default();
    Problem problem;
    for (size_t i = 0; i < COUNT_OF(GOOD); i++) {
        char written[64];
        Text text = text_in(written, sizeof written);
        assert_true(settings_parse(&settings, SETTING_SCALE, GOOD[i].typed, '.', &problem));
        settings_format(&settings, SETTING_SCALE, ',', &text);
        assert_true(settings_parse(&settings, SETTING_SCALE, written, ',', &problem));
        assert_near(settings.scale, GOOD[i].ratio, 1e-11);
    }
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(settings_parse(&settings, SETTING_SCALE, BAD[i], '.', &problem));
        assert_non_null(strstr(
            phrase_of_problem(locale_of(LANGUAGE_ENGLISH), &problem, TXT_NONE).chars, BAD[i]));
    }
    assert_int_equal(settings_of("--views 'Front, Top,'").views, 1 << FROM_FRONT | 1 << FROM_TOP);
    assert_int_equal(settings_of("--views 'Isometric, tloris'").views,
                     1 << FROM_CORNER | 1 << FROM_TOP);
    assert_int_equal(settings_of("--unit inch").unit, UNIT_IN);
    assert_false(settings_parse(&settings, SETTING_VIEWS, "front,back", '.', &problem));
    assert_string_equal(problem.detail, "back");
    assert_false(settings_parse(&settings, SETTING_VIEWS, " , ", '.', &problem));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_part_has_its_true_size_wherever_the_eye_is),
        RIG_TEST(a_fitted_plot_reports_its_scale),
        RIG_TEST(what_does_not_fit_is_refused_with_a_way_out),
        RIG_TEST(the_views_are_lined_up_in_first_angle_and_show_what_is_there),
        RIG_TEST(a_round_hole_from_the_side_is_two_dashed_lines),
        RIG_TEST(a_hidden_line_is_one_and_has_gaps_however_short),
        RIG_TEST(a_parallel_plot_is_never_cropped),
        cmocka_unit_test(scales_and_lists_are_read_as_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
