/* Handouts and their answers, as the dialog writes them. */
#include "headless.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char *handout, *answers;
} Files;

static Files save(bool has_all, int copies)
{
    controller_choose_language(&controller, LANGUAGE_ENGLISH);
    controller_save_handout(&controller, has_all, copies, "exam.html");
    settle();
    assert_int_equal(controller.message.kind, MESSAGE_NONE);
    assert_says(status_notice(&controller), "exam.html");
    return (Files){read_file("exam.html", NULL), read_file("exam-answers.html", NULL)};
}

static void discard(Files files)
{
    free(files.handout);
    free(files.answers);
}

static int count_in(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

static void assert_stands_alone(const char *page)
{
    assert_int_equal(count_in(page, "<script") + count_in(page, "<link") + count_in(page, "src=") +
                         count_in(page, "<!--"),
                     0);
    assert_int_equal(count_in(page, "href="),
                     count_in(page, "href=\"data:") + count_in(page, "href=\"#"));
    for (const char *id = page; (id = strstr(id, " id=\"")) != NULL; id++) {
        char attribute[32];
        (void)snprintf(attribute, sizeof attribute, "%.*s", (int)strcspn(id + 5, "\"") + 6, id);
        assert_int_equal(count_in(page, attribute), 1);
    }
}

/* Variant 17 was solved by hand from its printed page. */
static void an_exam_has_a_task_and_a_key_for_each_student(void **state)
{
    (void)state;
    launch("--scene worksheet --method zbuffer");
    const Files files = save(false, 17);
    const char *const task = strstr(files.handout, "Variant 17<");
    const char *const key = strstr(files.answers, "Variant 17<");
    assert_true(task != NULL && key != NULL);
    assert_int_equal(count_in(files.handout, "<section>"), 17);
    assert_int_equal(count_in(files.handout, "Name:"), 17);
    assert_int_equal(count_in(files.answers, "<section>"), 17);
    assert_non_null(strstr(task, "(0, 2, 2)</span> <span class=\"corner\">(0, 6, 2)</span> <span "
                                 "class=\"corner\">(8, 2, 18)"));
    assert_true(strstr(task, "left or top edge") != NULL &&
                strstr(task, "lower number wins") != NULL);
    assert_true(count_in(key, ">#1<") == 8 && count_in(key, ">#2<") == 12 &&
                count_in(key, ">#3<") == 10);
    /* No cell is filled or named, and there is no picture in which one could be. */
    assert_int_equal(count_in(task, ">#1<") + count_in(task, "<image") + count_in(task, "Writes"),
                     0);
    assert_int_equal(count_in(task, "<polygon"), count_in(task, "<polygon fill=\"#ffffff\""));
    assert_stands_alone(files.handout);
    assert_stands_alone(files.answers);
    discard(files);
}

static void the_course_has_its_answers_only_in_their_own_file(void **state)
{
    (void)state;
    launch("");
    controller_show_lesson(&controller, false, 1);
    controller_present(&controller, 1);
    controller_present(&controller, 1);
    const Files one = save(false, 0);
    assert_true(count_in(one.handout, "<section>") == 1 && strstr(one.handout, "144.4") == NULL);
    assert_int_equal(count_in(one.answers, "144.4"), 2);
    discard(one);
    const Files all = save(true, 0);
    const Course *const course = status_course(&controller);
    for (int lesson = 1; lesson <= (int)course->lessons.count; lesson++) {
        char start[24];
        text_copy(start, sizeof start, course_text(course, lesson, PART_ANSWER));
        assert_true(strstr(all.answers, start) != NULL && strstr(all.handout, start) == NULL);
    }
    assert_int_equal(count_in(all.handout, "<h2>Algorithm</h2>"), 4);
    assert_null(strstr(all.handout, "Page Down"));
    assert_stands_alone(all.handout);
    discard(all);
}

/* The built-in lesson's depths and its answer are those of variant 0. */
static void a_variant_does_not_get_words_that_are_false_of_it(void **state)
{
    (void)state;
    launch("");
    controller_show_lesson(&controller, false, 7);
    const Files files = save(false, 2);
    assert_true(strstr(files.handout, "has left 900") == NULL &&
                strstr(files.answers, "wins 17") == NULL);
    assert_int_equal(count_in(files.handout, "Carry out the method"), 2);
    discard(files);
}

static void a_lecturers_text_stays_text(void **state)
{
    (void)state;
    launch("");
    write_text("a<b>.obj", CUBE_OF_QUADS);
    write_text("ure",
               "Title: <script>x</script> & co\nFlags: --model a<b>.obj\n"
               "Question: Is a<b?\n</p><img src=x>\nPredict %1 {x}.\nAnswer: <!-- \"secret\"\n");
    controller_open_file(&controller, "ure");
    const Files files = save(true, 3);
    assert_int_equal(count_in(files.handout, "&lt;script&gt;x&lt;/script&gt; &amp; co"), 3);
    assert_non_null(
        strstr(files.handout,
               "<p>Is a&lt;b?</p>\n<p>&lt;/p&gt;&lt;img src=x&gt;</p>\n<p>Predict %1 {x}.</p>"));
    assert_true(strstr(files.answers, "&lt;!-- &quot;secret") != NULL &&
                strstr(files.handout, "secret") == NULL);
    assert_int_equal(count_in(files.handout, "<use "), 2); /* a model has no variants */
    discard(files);
    launch("--model a<b>.obj");
    const Files named = save(false, 0);
    assert_non_null(strstr(named.handout, ": a&lt;b&gt;.obj</h1>"));
    discard(named);
}

static void a_failure_leaves_both_earlier_files(void **state)
{
    (void)state;
    launch("");
    write_text("model.obj", CUBE_OF_QUADS);
    write_text("ure", "Title: A\nTitle: B\nFlags: --model model.obj\n");
    write_text("exam.html", "old");
    controller_open_file(&controller, "ure");
    write_text("model.obj", "f 1 2 3\n");
    controller_save_handout(&controller, true, 0, "exam.html");
    settle();
    assert_says(controller.message.text, "model.obj");
    char *const kept = read_file("exam.html", NULL);
    assert_string_equal(kept, "old");
    assert_int_equal(count_files("."), 3);
    free(kept);
}

static void another_task_begins_empty_and_is_no_exams(void **state)
{
    launch("--scene torus --style lit --compare bsp");
    controller_another_task(&controller);
    const int first = controller.settings.variant;
    controller_go_to(&controller, UNSET);
    controller_another_task(&controller);
    assert_true(first > MOST_COPIES && controller.settings.variant != first);
    char flags[128];
    (void)snprintf(flags, sizeof flags,
                   "--scene worksheet --grid 8x6 --method zbuffer --steps 0 --variant %d",
                   controller.settings.variant);
    assert_shows(*state, flags);
    assert_says(status_of_task(&controller), number_exact(controller.settings.variant, '.').chars);
}

static void a_task_of_ones_own_opens_on_its_grid_and_a_model_does_not(void **state)
{
    launch("--yaw 30");
    write_text("task.obj", "v 1.5 2 4\nv 1.5 3 4\nv 3 3 4\nv 3 2 4\nf 1 2 3 4\n");
    write_text("cube.obj", CUBE_OF_QUADS);
    controller_open_task(&controller, "task.obj");
    assert_shows(*state, "--model task.obj --placement cells --method zbuffer --steps 0");
    assert_says(status_of_task(&controller), "Celica (1, 2)");
    assert_false(status_can_set(&controller, SETTING_DISTANCE));
    controller_open_model(&controller, "cube.obj");
    settle();
    assert_true(controller.settings.placement == PLACEMENT_FIT &&
                !settings_has_grid(&controller.settings));
    assert_string_equal(status_of_task(&controller).chars, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(an_exam_has_a_task_and_a_key_for_each_student),
        RIG_TEST(the_course_has_its_answers_only_in_their_own_file),
        RIG_TEST(a_variant_does_not_get_words_that_are_false_of_it),
        RIG_TEST(a_lecturers_text_stays_text),
        RIG_TEST(a_failure_leaves_both_earlier_files),
        RIG_TEST(another_task_begins_empty_and_is_no_exams),
        RIG_TEST(a_task_of_ones_own_opens_on_its_grid_and_a_model_does_not),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    controller_free(&controller);
    return failures;
}
