/* The built-in course. Every number in an answer, in either language, is worked out here by a
 * formula or by the tests' ray caster. Then the program must show what the answer says. */
#include "ray_caster.h"
#include "support.h"

#include "zbuffer/course/course.h"
#include "zbuffer/stage/export.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Rig *rig;
    Settings settings; /* of the lesson, run to its end */
    RayCaster caster;  /* of those */
    Pair size;         /* in its left view's own pixels */
    double figures[12];
    size_t count;
} Trial;

static void say(Trial *trial, double figure)
{
    trial->figures[trial->count++] = figure;
}

static const ViewStats *draw(Trial *trial)
{
    return rig_draw_settings(trial->rig, &trial->settings);
}

static double depth_on(const Trial *trial, uint32_t facet, int column, int row)
{
    return caster_depth_on(&trial->caster, facet,
                           caster_pixel(trial->size.x, trial->size.y, column, row));
}

static uint32_t facet_count(const Trial *trial)
{
    return mesh_facet_count(trial->caster.mesh);
}

/* A Z-buffer's work on one pixel, or on all. */
typedef struct {
    double covered, tests, writes, last_is_wrong;
} Work;

static Work work_at(const Trial *trial, int column, int row, bool is_reversed)
{
    Work work = {0};
    double nearest = INFINITY;
    for (uint32_t place = 0; place < facet_count(trial); place++) {
        const double depth =
            depth_on(trial, is_reversed ? facet_count(trial) - place : place + 1, column, row);
        if (!isinf(depth))
            work = (Work){1, work.tests + 1, work.writes + (depth < nearest), depth > nearest};
        nearest = fmin(nearest, depth);
    }
    return work;
}

static Work work_of(const Trial *trial, bool is_reversed)
{
    Work all = {0};
    for (int pixel = 0; pixel < trial->size.x * trial->size.y; pixel++) {
        const Work one = work_at(trial, pixel % trial->size.x, pixel / trial->size.x, is_reversed);
        all = (Work){all.covered + one.covered, all.tests + one.tests, all.writes + one.writes,
                     all.last_is_wrong + one.last_is_wrong};
    }
    return all;
}

static bool is_ever_in_front(const Trial *trial, uint32_t near, uint32_t far)
{
    for (int pixel = 0; pixel < trial->size.x * trial->size.y; pixel++) {
        const double behind = depth_on(trial, far, pixel % trial->size.x, pixel / trial->size.x);
        if (!isinf(behind) &&
            depth_on(trial, near, pixel % trial->size.x, pixel / trial->size.x) < behind - 1)
            return true;
    }
    return false;
}

static Vec3 corner_of(const Trial *trial, uint32_t facet, uint32_t corner)
{
    const Mesh *const mesh = trial->caster.mesh;
    return trial->caster.points[mesh->corners.items[mesh_corners(mesh, facet).first + corner]];
}

static bool is_seen(const Trial *trial, Vec3 point)
{
    double depth = 0;
    caster_nearest(&trial->caster, caster_project(&trial->caster, point), &depth);
    return depth > point.x - 1e-3;
}

static Vec3 middle_of(const Trial *trial, uint32_t facet)
{
    return vec3_between(vec3_between(corner_of(trial, facet, 0), corner_of(trial, facet, 1), 0.5),
                        vec3_between(corner_of(trial, facet, 2), corner_of(trial, facet, 3), 0.5),
                        0.5);
}

static void projection(Trial *trial)
{
    say(trial, 200.0 * 650 / 900);
    trial->settings.steps = 40 * 9 + 2;
    trial->settings.size = (Pair){640, 480};
    assert_true(export_figure(&trial->rig->stage, &trial->settings, trial->settings.size, "1.svg"));
    char *const figure = read_file("1.svg", NULL);
    assert_true(strstr(figure, "= 144.4<") != NULL && strstr(figure, "X = 900, Z = 200") != NULL);
    free(figure);
}

static void order(Trial *trial)
{
    const Work work = work_of(trial, false);
    say(trial, 100 * work.last_is_wrong / work.covered);
    say(trial, work.tests / work.covered);
    const ViewStats *const stats = draw(trial);
    assert_near((double)stats->wrong_pixels / (double)stats->covered_pixels, 0.5, 0.005);
}

static void culling(Trial *trial)
{
    int seen = 0;
    for (uint32_t facet = 1; facet <= facet_count(trial); facet++)
        seen += is_seen(trial, middle_of(trial, facet));
    const Work work = work_of(trial, false);
    say(trial, 100 * work.covered / work.tests);
    say(trial, seen);
    say(trial, 40 * 10);
    assert_int_equal(draw(trial)->culled_facets, 0);
    assert_int_equal(trial->rig->stats.views[1].culled_facets, 40 * 10 - seen);
    assert_near((double)trial->rig->stats.views[1].counts.of[COUNT_PIXEL_WRITES], work.covered, 2);
    assert_int_equal(trial->rig->stats.views[1].wrong_pixels, 0);
    settings_change_scene(&trial->settings, SCENE_TORUS, (bool[SETTING_COUNT]){false});
    draw(trial);
    assert_true(trial->rig->stats.views[1].wrong_pixels > 0);
}

static void mean_depth(Trial *trial)
{
    double nearest = INFINITY;
    for (uint32_t facet = 2; facet <= facet_count(trial); facet++)
        nearest = fmin(nearest, middle_of(trial, facet).x);
    say(trial, 900 + middle_of(trial, 1).x);
    assert_true(middle_of(trial, 1).x < nearest);
    assert_true(draw(trial)->wrong_pixels > 0);
    assert_int_equal(run_fragment_at(rig_run(trial->rig), facet_count(trial) - 1), 1);
}

static void cycle(Trial *trial)
{
    int orders = 0;
    int right = 0;
    for (uint32_t first = 1; first <= 3; first++) {
        for (uint32_t second = 1; second <= 3; second++) {
            const uint32_t third = 6 - first - second;
            orders += first != second;
            right += first != second && !is_ever_in_front(trial, first, second) &&
                     !is_ever_in_front(trial, first, third) &&
                     !is_ever_in_front(trial, second, third);
        }
    }
    say(trial, orders);
    say(trial, right);
    assert_true(draw(trial)->wrong_pixels > 0);
}

static void crossing(Trial *trial)
{
    bool some_cross = false;
    for (uint32_t facet = 1; facet <= 6; facet++)
        for (uint32_t other = 7; other <= 12 && !some_cross; other++)
            some_cross =
                is_ever_in_front(trial, facet, other) && is_ever_in_front(trial, other, facet);
    assert_true(some_cross && draw(trial)->wrong_pixels > 0);
}

static void by_hand(Trial *trial)
{
    int tests = 0;
    int wins = 0;
    Vec2 lost = {0, 0};
    for (int cell = 0; cell < 8 * 6; cell++) {
        const Vec2 depths = {depth_on(trial, 2, cell % 8, cell / 8),
                             depth_on(trial, 1, cell % 8, cell / 8)};
        tests += !isinf(depths.x);
        wins += depths.x < depths.y;
        lost = !isinf(depths.x) && depths.x > depths.y ? depths : lost;
    }
    say(trial, tests);
    say(trial, wins);
    say(trial, tests - wins);
    say(trial, 900 + lost.x);
    say(trial, 900 + lost.y);
    trial->settings.steps = 2;
    assert_near(value_of(&draw(trial)->sentence, "written"), wins, 0);
    Work third = {0};
    for (int cell = 0; cell < 8 * 6; cell++) {
        const double depth = depth_on(trial, 3, cell % 8, cell / 8);
        third.tests += !isinf(depth);
        third.writes += depth < fmin(depth_on(trial, 1, cell % 8, cell / 8),
                                     depth_on(trial, 2, cell % 8, cell / 8));
    }
    say(trial, third.tests);
    say(trial, third.writes);
}

static void cost(Trial *trial)
{
    draw(trial);
    for (int view = 0; view < 2; view++) {
        const Work work = work_of(trial, view == 1);
        if (view == 0)
            say(trial, work.tests / work.covered);
        say(trial, work.writes / work.covered);
        assert_near((double)trial->rig->stats.views[view].counts.of[COUNT_PIXEL_WRITES],
                    work.writes, 4);
    }
}

static void precision(Trial *trial)
{
    static const Vec2 PLANES[] = {{0.2, 1200}, {20, 2200}};
    draw(trial);
    for (int view = 0; view < 2; view++) {
        const double near = PLANES[view].x;
        const double far = PLANES[view].y;
        say(trial, 900.0 * 900 * (far - near) / (near * far * (0x1p24 - 1)));
        assert_int_equal(trial->rig->stats.views[view].wrong_pixels == 0, view == 1);
    }
    trial->settings.far_x = 2200; /* as the question begins */
    assert_true(draw(trial)->wrong_pixels > 0);
}

static void scanline(Trial *trial)
{
    for (int row = 4; row <= 5; row++) {
        uint32_t edges = 0;
        for (uint32_t facet = 1; facet <= 3; facet++)
            for (int column = 0; column <= trial->size.x; column++)
                edges += isinf(depth_on(trial, facet, column, row)) !=
                         isinf(depth_on(trial, facet, column - 1, row));
        say(trial, edges);
        trial->settings.steps = row + 1;
        assert_int_equal(draw(trial)->table.row_count, edges);
    }
}

/* The cells in which both facets lie, and beside which one of them ends. */
static double cells_on_edges(const Trial *trial)
{
    int count = 0;
    for (int row = 0; row < trial->size.y; row++)
        for (int column = 0; column < trial->size.x; column++)
            count += work_at(trial, column, row, false).tests == 2 &&
                     work_at(trial, column - 1, row, false).tests +
                             work_at(trial, column + 1, row, false).tests +
                             work_at(trial, column, row - 1, false).tests +
                             work_at(trial, column, row + 1, false).tests <
                         8;
    return count;
}

static void warnock(Trial *trial)
{
    double covered[2];
    double on_edges[2];
    for (int view = 0; view < 2; view++) {
        trial->size = (Pair){120 << view, 120 << view}; /* as a screen twice as far enlarges it */
        covered[view] = work_of(trial, false).covered;
        on_edges[view] = cells_on_edges(trial);
    }
    say(trial, covered[1] / covered[0]);
    say(trial, on_edges[1] / on_edges[0]);
    trial->settings.size = (Pair){640, 480};
    const double subdivisions = (double)count_of(draw(trial), "subdivisions");
    assert_near((double)count_of(&trial->rig->stats.views[1], "subdivisions") / subdivisions, 2,
                0.3);
}

static void bsp(Trial *trial)
{
    int cut = 0;
    for (uint32_t facet = 2; facet <= 3; facet++) {
        int in_front = 0;
        for (uint32_t corner = 0; corner < 4; corner++)
            in_front += vec3_dot(trial->caster.normals[1], vec3_sub(corner_of(trial, facet, corner),
                                                                    corner_of(trial, 1, 0))) > 0;
        cut += in_front % 4 != 0;
    }
    say(trial, 3 + cut);
    say(trial, cut);
    const ViewStats *const stats = draw(trial);
    assert_true(trial->rig->stats.views[1].wrong_pixels > 0);
    assert_int_equal(count_of(stats, "fragments"), 3 + cut);
    assert_true(stats->wrong_pixels == 0 && stats->counts.of[COUNT_DEPTH_TESTS] == 0);
}

static void rays(Trial *trial)
{
    const int triangles = 2 * 40 * 10 - 2 * 40; /* those at the poles are single */
    say(trial, 20);
    say(trial, 4 * 3);
    say(trial, triangles);
    say(trial, 4 * 3 * triangles);
    for (trial->settings.steps = 11; trial->settings.steps <= 12; trial->settings.steps++) {
        const Sentence *const sentence = &draw(trial)->sentence;
        assert_true(sentence->wording == TXT_REPORT_RAY_HIT &&
                    value_of(sentence, "triangles") < 20);
    }
    trial->settings.boxes = BOXES_OFF;
    assert_int_equal(count_of(draw(trial), "ray_tests"), 4 * 3 * triangles);
}

static void glass(Trial *trial)
{
    Work worst = {0};
    for (int pixel = 0; pixel < trial->size.x * trial->size.y; pixel++) {
        const Work work = work_at(trial, pixel % trial->size.x, pixel / trial->size.x, false);
        worst = work.tests - work.writes > worst.tests - worst.writes ? work : worst;
    }
    say(trial, worst.tests);
    for (int layer = 1; layer <= 3; layer++)
        say(trial, 100 * pow(0.5, layer));
    say(trial, worst.writes);
    assert_true(draw(trial)->wrong_pixels == 0 && trial->rig->stats.views[1].wrong_pixels > 0);
    assert_int_equal(trial->rig->stage.history.count, 3);
}

static void hidden_lines(Trial *trial)
{
    const Vec3 *const points = trial->caster.points;
    int edges[2] = {0, 0};
    for (size_t from = 0; from < trial->caster.mesh->vertices.count; from++)
        for (size_t to = 0; to < from; to++)
            if (fabs(vec3_dot(points[from], points[to])) < 1) /* neither the same nor opposite */
                edges[is_seen(trial, vec3_between(points[from], points[to], 0.5))]++;
    say(trial, edges[0]);
    say(trial, edges[1]);
    draw(trial);
    assert_int_equal(rig_run(trial->rig)->strokes[STROKES_HIDDEN].count, edges[0]);
    assert_int_equal(rig_run(trial->rig)->strokes[STROKES_SEEN].count, edges[1]);
}

static void reciprocal(Trial *trial)
{
    say(trial, trial->settings.viewpoint.offset_x + depth_on(trial, 2, 2, 0));
    say(trial, 1200);
    for (int column = 0; column < 5; column++) {
        const double times =
            1200 / (trial->settings.viewpoint.offset_x + depth_on(trial, 2, column, 0));
        assert_near(times, rint(times), 1e-4);
        say(trial, times);
    }
}

static void (*const CHECKS[])(Trial *) = {
    projection, order,    culling, mean_depth, cycle, crossing, by_hand,      cost,
    precision,  scanline, warnock, bsp,        rays,  glass,    hidden_lines, reciprocal};

/* Each number must be its figure, rounded to the digits that it has. */
static void assert_figures(const Trial *trial, const char *answer, char decimal_sign)
{
    size_t count = 0;
    for (const char *next = answer; *(next += strcspn(next, "0123456789")) != '\0'; count++) {
        char *end = NULL;
        double number = (double)strtol(next, &end, 10);
        double unit = 1;
        for (end += *end == decimal_sign && isdigit((unsigned char)end[1]);
             isdigit((unsigned char)*end); end++) {
            unit /= 10;
            number += unit * (*end - '0');
        }
        next = end;
        if (count >= trial->count || fabs(number - trial->figures[count]) > unit / 2)
            fail_msg("%g should be %g in: %s", number, trial->figures[count], answer);
    }
    assert_int_equal(count, trial->count);
}

static void every_figure_is_true(void **state)
{
    Rig *const rig = *state;
    Course courses[LANGUAGE_COUNT] = {{.path = ""}, {.path = ""}};
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        assert_true(course_open(&rig->task, NULL, language, &courses[language]));
        assert_int_equal(courses[language].lessons.count, COUNT_OF(CHECKS));
    }
    for (int lesson = 1; lesson <= (int)COUNT_OF(CHECKS); lesson++) {
        Command command;
        assert_string_equal(course_text(&courses[0], lesson, PART_FLAGS),
                            course_text(&courses[1], lesson, PART_FLAGS));
        assert_true(course_command(&rig->task, &courses[0], lesson, &command));
        rig_draw_settings(rig, &command.settings);
        Trial trial = {rig, command.settings,
                       caster_make(&rig->stage.mesh, &command.settings.viewpoint), .count = 0};
        trial.settings.steps = UNSET;
        settings_resize(&trial.settings, (Pair){160, 120}); /* the answers hold at any size */
        const Box pixels = settings_raster_box(&trial.settings, 0);
        trial.size = (Pair){pixels.right, pixels.bottom};
        CHECKS[lesson - 1](&trial);
        caster_free(&trial.caster);
        for (Language language = 0; language < LANGUAGE_COUNT; language++)
            assert_figures(&trial, course_text(&courses[language], lesson, PART_ANSWER),
                           locale_of(language).decimal_sign);
    }
    course_free(&courses[0]);
    course_free(&courses[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(every_figure_is_true)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
