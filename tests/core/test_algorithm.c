/* The algorithm's lines, their times, and the arithmetic of a pixel. */
#include "support.h"

#include "zbuffer/settings/typing.h"

static uint64_t times_of(const ViewStats *stats, TextId text)
{
    for (int i = 0; i < stats->algorithm.line_count; i++)
        if (stats->algorithm.lines[i].text == text)
            return stats->algorithm.lines[i].times;
    fail_msg("no line '%s'", words_of(LANGUAGE_ENGLISH, text));
    return 0;
}

/* The worksheet's second facet has 5 by 4 cells, and loses the three of column 4 that the first
 * has. */
static void the_z_buffers_times_are_those_worked_by_hand(void **state)
{
    const ViewStats *const stats =
        rig_draw(*state, "--scene worksheet --grid 8x6 --method zbuffer --steps 2 --table");
    assert_int_equal(times_of(stats, TXT_LINE_CLEAR_DEPTHS), 0);
    assert_int_equal(times_of(stats, TXT_LINE_EACH_PIXEL), 20);
    assert_int_equal(times_of(stats, TXT_LINE_IF_NEARER), 17);
    assert_null(stats->table.columns[2].key);
    assert_string_equal(rig_draw(*state, "--table")->table.columns[2].key, "depth");
}

static void the_times_of_all_steps_add_up_to_the_counts(void **state)
{
    static const struct {
        const char *flags;
        TextId line;
        const char *count;
    } CASES[] = {{"painter", TXT_LINE_PAINT_PIXELS, "pixel_writes"},
                 {"unsorted", TXT_LINE_PAINT_PIXELS, "pixel_writes"},
                 {"zbuffer", TXT_LINE_FIND_DEPTH, "depth_tests"},
                 {"bsp", TXT_LINE_IN_PLANE, "fragments"},
                 {"warnock", TXT_LINE_CASE_SPLIT, "subdivisions"},
                 {"raycast", TXT_LINE_TRY_BOX, "box_tests"},
                 {"abuffer", TXT_LINE_ADD_TO_LIST, "layers"},
                 {"abuffer", TXT_LINE_DRAW_LAYERS, "layers"},
                 {"points", TXT_LINE_DRAW_POINT, "points"},
                 {"wireframe", TXT_LINE_DRAW_EDGE, "lines"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Settings settings = settings_of("--scene cubes --size 16x12 --table --cull");
        assert_true(settings_parse(&settings, SETTING_METHOD, CASES[i].flags, '.', &(Problem){0}));
        const ViewStats whole = *rig_draw_settings(*state, &settings);
        uint64_t sum = 0;
        for (settings.steps = (int)whole.step_count; settings.steps >= 0;
             settings.steps--) /* by the fast route */
            sum += times_of(rig_draw_settings(*state, &settings), CASES[i].line);
        assert_true(sum > 0);
        assert_int_equal(sum, count_of(&whole, CASES[i].count));
    }
}

/* In row 1 of 6, facets 1 and 3 go on from above, and facet 2 begins. Each has two edges there. */
static void scanline_counts_the_edges_of_its_list(void **state)
{
    const ViewStats *const stats =
        rig_draw(*state, "--scene worksheet --grid 8x6 --method scanline --steps 2 --table");
    assert_int_equal(times_of(stats, TXT_LINE_STEP_EDGES), 4);
    assert_int_equal(times_of(stats, TXT_LINE_ADD_EDGES), 2);
    for (uint32_t row = 0; row < stats->table.row_count;
         row++) /* the triangle's sides run 230 in 440 */
        assert_near(fabs(stats->table.rows[row].values[5]),
                    stats->table.rows[row].values[1] == 3 ? 230.0 / 440 : 0, 1e-3);
}

static void every_method_has_a_few_lines_and_lights_one(void **state)
{
    Settings settings = settings_of("--scene notch --size 40x30 --table --steps 1 --cull");
    for (settings.method = 0; settings.method < METHOD_COUNT; settings.method++) {
        const Algorithm *const algorithm = &rig_draw_settings(*state, &settings)->algorithm;
        uint64_t sum = 0;
        assert_in_range(algorithm->line_count, 2, ALGORITHM_LINES - 1);
        for (int i = 0; i < algorithm->line_count; i++)
            sum += algorithm->lines[i].times;
        assert_true(sum > 0);
    }
}

static void a_pixels_arithmetic_is_right(void **state)
{
    const Algorithm *own =
        &rig_draw(*state, "--method zbuffer --table --inspect 330,240 --steps 260")->algorithm;
    const Sentence *const mix = &own->working[1];
    assert_int_equal(own->working_count, 4);
    assert_near(value_of(mix, "a") + value_of(mix, "b") + value_of(mix, "c"), 1, 1e-12);
    assert_near(1 / (value_of(mix, "a") / value_of(mix, "A") +
                     value_of(mix, "b") / value_of(mix, "B") +
                     value_of(mix, "c") / value_of(mix, "C")),
                720.211, 1e-3);
    assert_string_equal(phrase_of_sentence(locale_of(LANGUAGE_ENGLISH), &own->working[3], "").chars,
                        "720.211 is nearer than 1079.99 (facet 121), so it wins.");
    own =
        &rig_draw(*state, "--method zbuffer --order reverse --table --inspect 330,240")->algorithm;
    assert_int_equal(own->working[3].wording, TXT_WORKING_LOSES);
    own = &rig_draw(*state, "--table --inspect 330,240")->algorithm;
    assert_int_equal(own->working[3].wording, TXT_WORKING_UNCOMPARED);
}

/* Facet 121 is at the back of the sphere, and 260 at the front. */
static void culling_shows_its_dot_product(void **state)
{
    for (int is_front = 0; is_front < 2; is_front++) {
        Settings settings = settings_of("--method unsorted --cull --table");
        settings.steps = is_front ? 260 : 121;
        const ViewStats *const stats = rig_draw_settings(*state, &settings);
        const Sentence *const lines = stats->algorithm.working;
        double dot = 0;
        for (int i = 0; i < 3; i++)
            dot += lines[1].values[i].number * lines[1].values[3 + i].number;
        assert_near(value_of(&lines[2], "dot"), dot, 2e-3);
        assert_int_equal(dot > 0, is_front);
        assert_int_equal(lines[2].wording, is_front ? TXT_WORKING_KEPT : TXT_WORKING_CULLED);
        assert_int_equal(times_of(stats, TXT_LINE_CULL), !is_front);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_z_buffers_times_are_those_worked_by_hand),
        RIG_TEST(the_times_of_all_steps_add_up_to_the_counts),
        RIG_TEST(scanline_counts_the_edges_of_its_list),
        RIG_TEST(every_method_has_a_few_lines_and_lights_one),
        RIG_TEST(a_pixels_arithmetic_is_right),
        RIG_TEST(culling_shows_its_dot_product),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
