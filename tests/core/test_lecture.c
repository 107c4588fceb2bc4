/* A lecture with a remote: what its two keys do, and what the hall can read. */
#include "headless.h"

#include <string.h>

enum { LESSON_COUNT = 16 };

static void press(int direction)
{
    controller_present(&controller, direction);
    settle();
}

static void assert_at(int lesson, int step, bool shows_answer)
{
    assert_int_equal(controller.lessons.shown, lesson);
    assert_int_equal(shown_step(), step);
    assert_int_equal(controller.lessons.shows_answer, shows_answer);
}

static void a_short_run_is_stepped_and_a_long_one_is_played(void **state)
{
    (void)state;
    launch("");
    controller_show_lesson(&controller, false, 7);
    static const struct {
        int direction, lesson, step;
        bool shows_answer;
    } PRESSES[] = {{1, 7, 2, false},  {1, 7, 3, false},   {1, 7, 3, true},   {1, 8, 0, false},
                   {1, 8, 1, false},  {1, 8, 400, false}, {1, 8, 400, true}, {-1, 8, 400, false},
                   {-1, 8, 0, false}, {-1, 7, 3, true},   {-1, 7, 3, false}, {-1, 7, 2, false},
                   {-1, 7, 1, false}, {-1, 6, 12, true}};
    for (size_t i = 0; i < COUNT_OF(PRESSES); i++) {
        press(PRESSES[i].direction);
        assert_at(PRESSES[i].lesson, PRESSES[i].step, PRESSES[i].shows_answer);
    }
}

static void the_lists_are_built_one_facet_at_a_press(void **state)
{
    (void)state;
    launch("");
    controller_show_lesson(&controller, false, 14);
    for (int facet = 1; facet <= 3; facet++) {
        press(1);
        assert_at(14, facet, false);
        assert_int_equal(controller.play_state, PLAY_STOPPED);
    }
    press(1);
    assert_int_equal(controller.play_state, PLAY_RUNNING);
    press(-1);
    assert_at(14, 3, false);
}

/* A run that is played ends on its last step, where Warnock's rectangles are still marked. */
static void a_played_lesson_keeps_its_marks(void **state)
{
    launch("");
    controller_show_lesson(&controller, false, 11);
    press(1);
    let_pass(20000);
    assert_int_equal(controller.play_state, PLAY_STOPPED);
    assert_int_equal(controller.settings.steps, status_step_count(&controller));
    rig_draw_settings(*state, &controller.settings);
    assert_true(rig_run(*state)->marks.list.count > 20);
}

static void quick_presses_are_not_lost(void **state)
{
    (void)state;
    launch("");
    controller_show_lesson(&controller, false, 5);
    for (int i = 0; i < 7; i++) /* a step and the answer; on, play, end and the answer; on */
        controller_present(&controller, 1);
    settle();
    assert_at(7, 1, false);
}

static double luminance(Colour colour)
{
    static const double WEIGHTS[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        const double value = (colour >> 8 * i & 0xFFU) / 255.0;
        sum += WEIGHTS[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

/* Against white, as WCAG 2 defines it. */
static double contrast_of(Colour colour)
{
    return 1.05 / (luminance(colour) + 0.05);
}

/* A line that is white, or is only a dot, is a backing for something else. */
static void assert_legible(const Drawing *drawing, double least_size)
{
    for (size_t i = 0; i < drawing->shapes.count; i++) {
        const Shape *const shape = &drawing->shapes.items[i];
        const Vec2 *const ends = drawing->points.items + shape->points.first;
        const Colour seen = colour_mix(WHITE, shape->paint.colour, shape->paint.opacity);
        if (shape->kind == SHAPE_TEXT && shape->size < least_size)
            fail_msg("lesson %d: '%s' is %.1f high", controller.lessons.shown,
                     drawing->letters.items + shape->text, shape->size);
        if (shape->kind == SHAPE_LINE && seen != WHITE && vec2_distance(ends[0], ends[1]) > 0 &&
            contrast_of(seen) < 3)
            fail_msg("lesson %d: a line is #%06X", controller.lessons.shown, seen);
    }
}

/* The pictures' sizes and the lesson's type are those of the full screen. */
static void the_hall_can_read_every_picture(void **state)
{
    static const struct {
        Pair single, halved;
        double type;
    } HALLS[] = {{{1420, 950}, {1420, 890}, 24}, {{668, 620}, {668, 530}, 17}};
    Rig *const rig = *state;
    for (int round = 0; round < 4; round++) {
        int answers = 0;
        launch("");
        controller_choose_language(&controller, (Language)(round % 2));
        while (answers < LESSON_COUNT) {
            press(1);
            answers += controller.lessons.shows_answer;
            Settings shown = controller.settings;
            settings_resize(&shown, shown.right.is_shown ? HALLS[round / 2].halved
                                                         : HALLS[round / 2].single);
            rig_draw_settings(rig, &shown);
            for (size_t i = 0; i < rig->stage.drawing_count; i++)
                assert_legible(&rig->stage.drawings[i], HALLS[round / 2].type * 2 / 3);
        }
        press(1);
        assert_true(controller.lessons.shown == LESSON_COUNT && controller.lessons.shows_answer);
    }
}

static void what_is_still_to_come_has_a_dark_outline(void **state)
{
    static const char *const STATES[] = {"--scene cubes", "--style errors", "--method hidden-line"};
    for (size_t i = 0; i < COUNT_OF(STATES); i++) {
        Settings settings = settings_of(STATES[i]);
        settings.steps = 0;
        settings.highlight = true;
        rig_draw_settings(*state, &settings);
        int column = 0;
        while (rig_pixel(*state, column, 240) == WHITE)
            column++;
        assert_true(contrast_of(rig_pixel(*state, column, 240)) >= 3);
    }
}

static int count_colons(const char *text)
{
    int count = 0;
    for (; *text != '\0'; text++)
        count += *text == ':';
    return count;
}

static void the_step_comes_first_and_three_counts_at_most(void **state)
{
    (void)state;
    launch("--scene cubes");
    for (MethodId method = 0; method < METHOD_COUNT; method++) {
        controller_set(&controller, SETTING_METHOD, method);
        controller_go_to(&controller, 2);
        settle();
        const ViewStats *const view = &controller.frame.stats.views[0];
        const Phrase status = status_of_view(&controller, 0);
        const Phrase sentence = phrase_of_sentence(controller.locale, &view->sentence, "");
        assert_ptr_equal(strstr(status.chars, sentence.chars), status.chars);
        /* Facets, wrong pixels and the time are no method's own. */
        const int shown =
            count_colons(strchr(status.chars, '\n')) - 2 - method_fills_pixels(METHODS[method]);
        int all = view->views_of_tree > 0 ? 2 : 0;
        for (int count = 0; count < MAX_COUNTS; count++)
            all += METHODS[method]->counters[count].key != NULL;
        assert_in_range(shown, 1, 3);
        assert_int_equal(shown + count_colons(status_of_minor_counts(&controller).chars), all);
    }
}

static void the_call_to_predict_stands_apart(void **state)
{
    (void)state;
    launch("");
    write_text("ure", "Title: A\nQuestion: Why?\nHow?\nPredict it.\nAnswer: So.\n"
                      "Title: B\nQuestion: Predict it.\nWhy?\n");
    controller_open_file(&controller, "ure");
    assert_string_equal(status_lesson_question(&controller).chars, "Why?\r\nHow?");
    assert_string_equal(status_lesson_call(&controller).chars, "Predict it.");
    press(1);
    assert_string_equal(status_lesson_call(&controller).chars, "");
    assert_string_equal(status_lesson_answer(&controller).chars, "Odgovor: So.");
    press(1);
    assert_string_equal(status_lesson_question(&controller).chars, "Predict it.\r\nWhy?");
    press(1);
    assert_false(controller.lessons.shows_answer); /* it has none */
}

static void the_decimal_sign_is_the_languages(void **state)
{
    (void)state;
    launch("--scene poster --method zbuffer --depth-bits 24");
    assert_says(status_of_view(&controller, 0), "0,241");
    controller_choose_language(&controller, LANGUAGE_ENGLISH);
    assert_says(status_of_view(&controller, 0), "0.241");
    /* The tests' Windows has a comma, so neither of these is clear. */
    for (int i = 0; i < 2; i++) {
        controller_draw(&controller,
                        &(Entries){.typed[SETTING_RADIUS] = i == 0 ? "1,000" : "1.000"},
                        METHOD_ZBUFFER);
        assert_says(controller.message.text, "ambiguous");
        controller_dismiss_message(&controller);
    }
}

static void the_algorithm_is_lit_where_the_step_ran_it(void **state)
{
    (void)state;
    launch("--scene worksheet --grid 8x6 --method zbuffer --table --steps 2 --inspect 4,2");
    controller_choose_language(&controller, LANGUAGE_ENGLISH);
    assert_says(status_of_algorithm(&controller),
                u8"to \u221E\nfor each facet\t1\n for each pixel of the facet\t20\n");
    assert_says(status_of_algorithm(&controller), "\n  if it is nearer, write it\t17");
    assert_says(status_of_working(&controller), "930 is farther than 900 (facet 1), so it loses.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_short_run_is_stepped_and_a_long_one_is_played),
        RIG_TEST(the_lists_are_built_one_facet_at_a_press),
        RIG_TEST(a_played_lesson_keeps_its_marks),
        RIG_TEST(quick_presses_are_not_lost),
        RIG_TEST(the_hall_can_read_every_picture),
        RIG_TEST(what_is_still_to_come_has_a_dark_outline),
        RIG_TEST(the_step_comes_first_and_three_counts_at_most),
        RIG_TEST(the_call_to_predict_stands_apart),
        RIG_TEST(the_decimal_sign_is_the_languages),
        RIG_TEST(the_algorithm_is_lit_where_the_step_ran_it),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    controller_free(&controller);
    return failures;
}
