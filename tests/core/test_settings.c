/* Numbers as people type them, flags, and the command lines that the product writes. */
#include "support.h"

#include "zbuffer/base/number.h"

#include <stdio.h>
#include <string.h>

static void numbers_are_read_as_typed(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        char sign;
        double value;
    } CASES[] = {
        {"200,5", '.', 200.5},      {"200.5", '.', 200.5},      {"200,5", ',', 200.5},
        {"200.5", ',', 200.5},      {" 200 ", '.', 200},        {"+200", '.', 200},
        {"1e3", '.', 1000},         {"1,5E+2", '.', 150},       {"1 000", '.', 1000},
        {"1 000 000", ',', 1e6},    {"12 345,5", ',', 12345.5}, {u8"1\u00A0000", ',', 1000},
        {u8"\u2212400", '.', -400}, {"1.000", '.', 1},          {"1,000", ',', 1},
        {"0,001", '.', 0.001},      {"0.001", ',', 0.001},      {"1234,567", '.', 1234.567},
        {"1,0000", '.', 1},         {"1.000,5", ',', 1000.5},   {"1,000.5", '.', 1000.5},
        {"1.000.000", ',', 1e6},    {".5", '.', 0.5},           {"5,", '.', 5},
        {"200\r\n", '.', 200},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        double value = 0;
        assert_int_equal(number_parse(CASES[i].text, CASES[i].sign, &value), PROBLEM_NONE);
        assert_near(value, CASES[i].value, 0);
    }
}

static void bad_numbers_are_named(void **state)
{
    (void)state;
    static const char *const NOT_NUMBERS[] = {"abc",    "nan",  "inf",       "0x10",   "2 00",
                                              "1 0000", "1..2", "1,2,3",     "-",      "1e",
                                              "200px",  "--1",  "1.000.000", "1.000,5"};
    double value = 0;
    for (size_t i = 0; i < COUNT_OF(NOT_NUMBERS); i++)
        assert_int_equal(number_parse(NOT_NUMBERS[i], '.', &value), PROBLEM_NOT_A_NUMBER);
    assert_int_equal(number_parse("  ", '.', &value), PROBLEM_EMPTY);
    assert_int_equal(number_parse("1,000", '.', &value), PROBLEM_AMBIGUOUS_NUMBER);
    assert_int_equal(number_parse("-200.500", ',', &value), PROBLEM_AMBIGUOUS_NUMBER);
}

static void fixed_numbers_agree_with_printf(void **state)
{
    (void)state;
    Random random = {9};
    for (int round = 0; round < 100000; round++) {
        const double size = pow(10, random_between(&random, -8, 19));
        const double value = random_between(&random, -1, 1) * size;
        char expected[NUMBER_CAPACITY];
        char actual[NUMBER_CAPACITY];
        (void)snprintf(expected, sizeof expected, "%.6f", value);
        *number_put_fixed(actual, value, 6) = '\0';
        assert_string_equal(actual, strcmp(expected, "-0.000000") == 0 ? "0.000000" : expected);
    }
    assert_string_equal(number_grouped(-1234567.5, ',').chars, "-1 234 567,5");
}

static void defaults_are_the_products(void **state)
{
    (void)state;
    const Settings defaults = settings_of("");
    const Settings spelled =
        settings_of("--radius 200 --meridians 40 --parallels 10 --offset-x 900 "
                    "--offset-z 400 --distance 650 --delay 0 --size 640x480 "
                    "--method painter --style outline --scene sphere");
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        assert_false(settings_differ_in(&defaults, &spelled, id));
    assert_near(settings_of("--scene torus").viewpoint.offset_z, 0, 0);
    assert_near(settings_of("--offset-z 7 --scene torus").viewpoint.offset_z, 7, 0);
}

static void limits_hold_exactly(void **state)
{
    (void)state;
    static const struct {
        const char *flags;
        ProblemKind kind;
    } CASES[] = {
        {"--inspect 639,479", PROBLEM_NONE},
        {"--inspect 0,480", PROBLEM_PIXEL_OUTSIDE},
        {"--right '--yaw 3'", PROBLEM_SHARED_SETTING},
        {"--right '--style'", PROBLEM_MISSING_VALUE},
        {"--right '--style x'", PROBLEM_UNKNOWN_CHOICE},
        {"--right cull", PROBLEM_UNKNOWN_FLAG},
        {"--right '--distance 0'", PROBLEM_OUT_OF_RANGE},
        {"--cull=maybe", PROBLEM_UNKNOWN_CHOICE},
        {"--radius 0.001 --offset-x 0.001 --distance 0.001 --offset-z -1e6", PROBLEM_NONE},
        {"--radius 1e6 --offset-x 1e6 --distance 1e6 --offset-z 1e6 --delay 10000", PROBLEM_NONE},
        {"--meridians 3 --parallels 2 --size 1x1", PROBLEM_NONE},
        {"--meridians 5000 --parallels 2000 --size 8192X8192", PROBLEM_NONE},
        {"--scene cubes --meridians 5000 --parallels 2001", PROBLEM_NONE},
        {"--meridians 5000 --parallels 2001", PROBLEM_TOO_MANY_FACETS},
        {"--scene torus --meridians 5000 --parallels 1001", PROBLEM_TOO_MANY_FACETS},
        {"--meridians 65536 --parallels 65536", PROBLEM_TOO_MANY_FACETS},
        {"--radius 0.00099", PROBLEM_OUT_OF_RANGE},
        {"--radius 1000000.1", PROBLEM_OUT_OF_RANGE},
        {"--offset-x 0", PROBLEM_OUT_OF_RANGE},
        {"--distance 1e999", PROBLEM_OUT_OF_RANGE},
        {"--offset-z -1000001", PROBLEM_OUT_OF_RANGE},
        {"--meridians 2", PROBLEM_OUT_OF_RANGE},
        {"--parallels 1", PROBLEM_OUT_OF_RANGE},
        {"--delay 10001", PROBLEM_OUT_OF_RANGE},
        {"--meridians 40.5", PROBLEM_NOT_WHOLE},
        {"--size 8193x10", PROBLEM_NOT_A_PAIR},
        {"--size 0x10", PROBLEM_NOT_A_PAIR},
        {"--size 640", PROBLEM_NOT_A_PAIR},
        {"--inspect 640,0", PROBLEM_PIXEL_OUTSIDE},
        {"--method octree", PROBLEM_UNKNOWN_CHOICE},
        {"--colour", PROBLEM_UNKNOWN_FLAG},
        {"--radius", PROBLEM_MISSING_VALUE},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Command command;
        Problem problem;
        const bool is_read = read_flags(CASES[i].flags, &command, &problem);
        if ((is_read ? PROBLEM_NONE : problem.kind) != CASES[i].kind)
            fail_msg("%s", CASES[i].flags);
    }
}

static void a_copied_command_gives_the_same_settings(void **state)
{
    (void)state;
    Random random = {10};
    for (int round = 0; round < 200; round++) {
        Settings settings = settings_of("--order shuffle --seed 5 --cull --steps 7 --inspect 3,4 "
                                        "--compare zbuffer --highlight on --delay 20");
        for (SettingId id = 0; round % 3 > 0 && id < SETTING_COUNT; id++)
            if (SETTINGS[id].is_per_view && id != SETTING_METHOD && id != SETTING_ORDER &&
                id != SETTING_SEED && id != SETTING_STYLE && id != SETTING_FAR &&
                id != SETTING_NEAR && random_below(&random, 3) == 0)
                settings_put_right(&settings, id,
                                   ceil(SETTINGS[id].low) + random_below(&random, 2));
        settings.language = (Language)random_below(&random, LANGUAGE_COUNT);
        settings.viewpoint = random_viewpoint(&random);
        settings.viewpoint.near_x = round % 4 == 0 ? 0.25 : (double)UNSET;
        settings.viewpoint.yaw = round % 2 == 0 ? 0 : settings.viewpoint.yaw;
        settings.scene = (SceneId)random_below(&random, SCENE_COUNT);
        settings.method = (MethodId)random_below(&random, METHOD_COUNT);
        settings.style = (StyleId)random_below(&random, STYLE_COUNT);
        char line[COMMAND_CAPACITY];
        command_for_picture(&settings, "zbuffer-cli", SHELL_USUAL, line);
        const Settings again = settings_of(strchr(line, ' '));
        for (SettingId id = 0; id < SETTING_COUNT; id++)
            assert_false(settings_differ_in(&settings, &again, id));
        assert_int_equal(settings_redo(&settings, &again), REDO_NOTHING);
    }
}

static void blanks_are_filled_once_and_cut_between_characters(void **state)
{
    (void)state;
    const char *const blanks[] = {"%2", u8"čšž"};
    char buffer[11];
    Text text = text_in(buffer, sizeof buffer);
    text_fill(&text, "%1 5% %2", blanks, 2);
    assert_string_equal(buffer, u8"%2 5% čš");
    assert_true(text.cut);
}

static void of_a_scene_and_a_model_the_later_wins(void **state)
{
    (void)state;
    assert_int_equal(settings_of("--model a.obj --scene cubes").scene, SCENE_CUBES);
    assert_int_equal(settings_of("--scene cubes --model a.obj").scene, SCENE_MODEL);
}

static void a_change_of_scene_keeps_what_the_user_chose(void **state)
{
    (void)state;
    bool is_chosen[SETTING_COUNT] = {false};
    Settings settings = settings_default();
    settings_change_scene(&settings, SCENE_FLOOR, is_chosen);
    assert_int_equal(settings_redo(&settings, (Settings[]){settings_of("--scene floor")}),
                     REDO_NOTHING);
    settings_change_scene(&settings, SCENE_SPHERE, is_chosen);
    assert_int_equal(settings_redo(&settings, (Settings[]){settings_default()}), REDO_NOTHING);
    is_chosen[SETTING_STYLE] = true;
    settings = settings_of("--style depth --distance 800");
    settings_change_scene(&settings, SCENE_FLOOR, is_chosen);
    assert_int_equal(settings_redo(&settings, (Settings[]){settings_of(
                                                  "--scene floor --style depth --distance 800")}),
                     REDO_NOTHING);
}

static void powershell_takes_names_as_text(void **state)
{
    (void)state;
    Settings settings = settings_of("--model x");
    char line[COMMAND_CAPACITY];
    text_copy(settings.model, sizeof settings.model, u8"$a's \u2019 \u201C.obj");
    command_for_picture(&settings, "C:\\Moja mapa\\ZBuffer.exe", SHELL_POWERSHELL, line);
    assert_ptr_equal(strstr(line, "& 'C:\\Moja mapa\\ZBuffer.exe' --radius"), line);
    assert_non_null(strstr(line, u8" --model '$a''s \u2019\u2019 \u201C.obj' "));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(of_a_scene_and_a_model_the_later_wins),
        cmocka_unit_test(a_change_of_scene_keeps_what_the_user_chose),
        cmocka_unit_test(powershell_takes_names_as_text),
        cmocka_unit_test(numbers_are_read_as_typed),
        cmocka_unit_test(bad_numbers_are_named),
        cmocka_unit_test(fixed_numbers_agree_with_printf),
        cmocka_unit_test(defaults_are_the_products),
        cmocka_unit_test(limits_hold_exactly),
        cmocka_unit_test(a_copied_command_gives_the_same_settings),
        cmocka_unit_test(blanks_are_filled_once_and_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
