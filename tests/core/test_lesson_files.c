/* A lecturer's own lessons: as people type them, with mistakes, and as the dialog adds to them. */
#include "support.h"

#include "zbuffer/base/file.h"
#include "zbuffer/course/course.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* Version 1 of the format, which every later release must read just so. */
static const char *const LINES[] = {
    "# a comment",
    "Title: Two cubes & more",
    "Flags: --scene cubes",
    "--right '--method zbuffer --cull'",
    "Question: What is 100% wrong?",
    "> Hint: turn it",
    "Answer: See https://example.org",
    u8"NASLOV: Čajnik",
    "Odgovor: Ne.",
    u8"vprašanje: Ali?",
    "Nastavitve: \"C:\\Moja mapa\\ZBuffer.exe\" --model \"my  models\\Bob's.obj\" --yaw 2,5"};

static void assert_is_sample(Rig *rig, const char *path)
{
    Course course = {0};
    Command command;
    assert_true(course_open(&rig->task, path, LANGUAGE_ENGLISH, &course));
    assert_int_equal(course.lessons.count, 2);
    assert_string_equal(course_text(&course, 1, PART_TITLE), "Two cubes & more");
    assert_string_equal(course_text(&course, 1, PART_QUESTION),
                        "What is 100% wrong?\nHint: turn it");
    assert_string_equal(course_text(&course, 1, PART_ANSWER), "See https://example.org");
    assert_string_equal(course_text(&course, 2, PART_TITLE), u8"Čajnik");
    assert_string_equal(course_text(&course, 2, PART_QUESTION), "Ali?");
    assert_true(course_command(&rig->task, &course, 1, &command));
    const Settings first =
        settings_of("--scene cubes --right '--method zbuffer --cull' --highlight on");
    assert_int_equal(settings_redo(&first, &command.settings), REDO_NOTHING);
    assert_true(course_command(&rig->task, &course, 2, &command));
    assert_string_equal(command.settings.model, "week/my  models/Bob's.obj");
    assert_near(command.settings.viewpoint.yaw, 2.5, 0);
    course_free(&course);
}

static void any_way_of_saving_reads_the_same(void **state)
{
    static const char *const ENDS[] = {"\n", "\r\n", "\r"};
    static const char *const GAPS[] = {"", "", " ", "\t", "  \t ", "\f"};
    Random random = {seed_or(20)};
    assert_true(mkdir("week", 0700) == 0 && mkdir("week/my  models", 0700) == 0);
    write_text("week/my  models/Bob's.obj", CUBE_OF_QUADS);
    for (int round = 0; round < 100; round++) {
        char file[2048];
        Text text = text_in(file, sizeof file);
        text_add(&text, round % 2 == 0 ? "" : "\xEF\xBB\xBF");
        for (size_t line = 0; line < COUNT_OF(LINES); line++) {
            for (uint32_t ends = (line > 0) + random_below(&random, 3); ends > 0; ends--) {
                text_add(&text, GAPS[random_below(&random, COUNT_OF(GAPS))]);
                text_add(&text, ENDS[random_below(&random, COUNT_OF(ENDS))]);
            }
            text_add(&text, GAPS[random_below(&random, COUNT_OF(GAPS))]);
            for (const char *next = LINES[line]; *next != '\0'; next++) {
                if (line + 1 < COUNT_OF(LINES) && (*next == ' ' || (*next == ':' && line < 3)))
                    text_add(&text, GAPS[random_below(&random, COUNT_OF(GAPS))]);
                text_add_bytes(&text, next, 1);
            }
        }
        text_add(&text, round % 3 == 0 ? "" : "\r\n");
        write_text("week/ure.txt", file);
        assert_is_sample(*state, "week/ure.txt");
        assert_true(lesson_file_is_one("week/ure.txt"));
    }
    write_text("cube.obj.txt", "# Title: a cube\n" CUBE_OF_QUADS);
    assert_false(lesson_file_is_one("cube.obj.txt"));
}

static void habits_of_typing_change_nothing(void **state)
{
    Rig *const rig = *state;
    Course course = {0};
    Command command;
    write_text("ure.txt",
               u8"1. Title:\n\u00A0One\u00A0\nFlags:\u00A0--scene\u00A0cubes # or a torus\n--cull\n"
               "Answer: Two ways:\n1. turn it\n2) Naslov: Two\n");
    assert_true(lesson_file_is_one("ure.txt") &&
                course_open(&rig->task, "ure.txt", LANGUAGE_ENGLISH, &course) &&
                course_command(&rig->task, &course, 1, &command));
    assert_true(command.settings.scene == SCENE_CUBES && command.settings.cull);
    assert_string_equal(course_text(&course, 1, PART_TITLE), "One");
    assert_string_equal(course_text(&course, 1, PART_ANSWER), "Two ways:\n1. turn it");
    assert_string_equal(course_text(&course, 2, PART_TITLE), "Two");
    course_free(&course);
}

static void a_mistake_is_named_with_its_line(void **state)
{
    static const struct {
        const char *third_line;
        ProblemKind kind;
    } CASES[] = {{"Anwser: 4", PROBLEM_LESSON_LABEL},
                 {"--scene cubes", PROBLEM_LESSON_NO_LABEL},
                 {"Flags --scene cubes", PROBLEM_LESSON_NO_COLON},
                 {u8"Nastavitve; \u2013scene cubes", PROBLEM_LESSON_NO_COLON},
                 {"Answer", PROBLEM_LESSON_NO_COLON},
                 {"Answer: \a", PROBLEM_LESSON_CONTROL},
                 {"Title: ", PROBLEM_LESSON_NO_TITLE},
                 {"Question: \xE8"
                  "aj",
                  PROBLEM_LESSONS_NOT_UTF8},
                 {"Flags: --scene teapot", PROBLEM_UNKNOWN_CHOICE},
                 {"Flags: --model lost.obj", PROBLEM_LESSON_NO_MODEL},
                 {"Flags: --radius", PROBLEM_MISSING_VALUE},
                 {"Flags: --model \"a.obj", PROBLEM_LESSON_QUOTE},
                 {"Flags: -o a.png", PROBLEM_LESSON_FORBIDDEN},
                 {"Flags: --dump .", PROBLEM_LESSON_FORBIDDEN},
                 {"Flags: --frames run", PROBLEM_LESSON_FORBIDDEN},
                 {"Flags: --check a.png", PROBLEM_LESSON_FORBIDDEN},
                 {"Flags: --lessons other.txt", PROBLEM_LESSON_FORBIDDEN},
                 {"Flags: --cull & calc", PROBLEM_LESSON_FORBIDDEN},
                 {"Flags: --model \\\\server\\share\\a.obj", PROBLEM_LESSON_NETWORK},
                 {"Flags: --mod=/\\server/a.obj", PROBLEM_LESSON_NETWORK},
                 {"Flags: --model \\??\\UNC\\server\\a.obj", PROBLEM_LESSON_NETWORK},
                 {"Flags: --model http://server/a.obj", PROBLEM_LESSON_NETWORK},
                 {"Flags: --model /dev/zero", PROBLEM_LESSON_NETWORK}};
    Rig *const rig = *state;
    const Settings settings = settings_default();
    const NewLesson more = {"More", "", "", &settings, false, LANGUAGE_ENGLISH};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char file[256];
        Course course = {0};
        (void)snprintf(file, sizeof file, "Title: One\r\n\r\n%s\r\n", CASES[i].third_line);
        write_text("ure.txt", file);
        for (int adds = 0; adds < 2; adds++) {
            task_reset(&rig->task);
            assert_false(adds ? course_append(&rig->task, "ure.txt", &more)
                              : course_open(&rig->task, "ure.txt", LANGUAGE_ENGLISH, &course));
            assert_int_equal(rig->task.problem.kind, CASES[i].kind);
            const Phrase told =
                phrase_of_problem(locale_of(LANGUAGE_ENGLISH), &rig->task.problem, TXT_NONE);
            assert_ptr_equal(strstr(told.chars, "ure.txt, line 3: "), told.chars);
        }
        char *const after = read_file("ure.txt", NULL);
        assert_string_equal(after, file);
        free(after);
        assert_int_equal(count_files("."), 1);
    }
}

static ProblemKind problem_of(Rig *rig, const char *start, const char *repeated, int times)
{
    FILE *const file = fopen("ure.txt", "wb");
    assert_non_null(file);
    for (int i = 0; i <= times; i++)
        assert_true(fputs(i == 0 ? start : repeated, file) >= 0);
    assert_int_equal(fclose(file), 0);
    Course course = {0};
    task_reset(&rig->task);
    course_open(&rig->task, "ure.txt", LANGUAGE_ENGLISH, &course);
    course_free(&course);
    return rig->task.problem.kind;
}

static void limits_are_as_documented(void **state)
{
    assert_int_equal(problem_of(*state, "", "Title: a\n", 200), PROBLEM_NONE);
    assert_int_equal(problem_of(*state, "", "Title: a\n", 201), PROBLEM_TOO_MANY_LESSONS);
    assert_int_equal(problem_of(*state, "Title: ", "a", 2000), PROBLEM_NONE);
    assert_int_equal(problem_of(*state, "Title: ", "a", 2001), PROBLEM_LESSON_TOO_LONG);
    assert_int_equal(problem_of(*state, "Title: a\nFlags: ", "a ", 1000), PROBLEM_LESSON_FORBIDDEN);
    assert_int_equal(problem_of(*state, "Title: a\n", "#########\n", 200000),
                     PROBLEM_LESSONS_TOO_LONG);
    assert_int_equal(problem_of(*state, "Title: a\n", "Answer: b\n", 2), PROBLEM_LESSON_REPEATS);
    assert_int_equal(problem_of(*state, "# only this", "\n", 1), PROBLEM_LESSONS_NONE);
    assert_int_equal(problem_of(*state, "Flags: --cull", "\n", 1), PROBLEM_LESSON_NO_TITLE);
    assert_int_equal(problem_of(*state, "\xFF\xFET", "\n", 1), PROBLEM_LESSONS_NOT_UTF8);
}

static void an_added_state_comes_back(void **state)
{
    static const char *const STATES[] = {
        "", "--scene torus --method zbuffer --depth-bits 9 --near 3 --steps 7 --highlight on",
        "--scene floor --offset-z 400 --right '--cull --style depth' --inspect 400,200 --zoom 2.5",
        "--scene worksheet --projection perspective --grid 8x6 --table --view both --size 333x222"};
    static const char START[] = "\xEF\xBB\xBFTitle: Mine\nAnswer: with no line end";
    Rig *const rig = *state;
    Course course = {0};
    write_text("ure.txt", START);
    for (int i = 0; i < (int)COUNT_OF(STATES); i++) {
        const Settings settings = settings_of(STATES[i]);
        const NewLesson lesson = {"# Title: x",
                                  "One\r\nAnswer: no\r\n\r\n# two\r\n> three\r\n",
                                  "",
                                  &settings,
                                  strstr(STATES[i], "--size") != NULL,
                                  (Language)(i % 2)};
        Command command;
        assert_true(course_append(&rig->task, "ure.txt", &lesson) &&
                    course_open(&rig->task, "ure.txt", LANGUAGE_ENGLISH, &course) &&
                    course_command(&rig->task, &course, i + 2, &command));
        assert_int_equal(settings_redo(&settings, &command.settings), REDO_NOTHING);
        assert_string_equal(course_text(&course, i + 2, PART_TITLE), "# Title: x");
        assert_string_equal(course_text(&course, i + 2, PART_QUESTION),
                            "One\nAnswer: no\n# two\n> three");
        assert_string_equal(course_text(&course, i + 2, PART_ANSWER), "");
    }
    course_free(&course);
    char *const file = read_file("ure.txt", NULL);
    assert_memory_equal(file, START, strlen(START));
    assert_null(strchr(file, '\r'));
    free(file);
}

static void a_folder_can_be_handed_out(void **state)
{
    Rig *const rig = *state;
    assert_true(mkdir("course", 0700) == 0 && mkdir("course/week", 0700) == 0);
    write_text("course/my cube.obj", CUBE_OF_QUADS);
    Settings settings = settings_of("--model x --yaw 10");
    Path path;
    assert_true(path_join(&rig->task, settings.model, rig->folder, "course/my cube.obj") &&
                path_join(&rig->task, path, rig->folder, "course/week/ure.txt") &&
                course_append(&rig->task, path,
                              &(NewLesson){"Cube", "", "", &settings, false, LANGUAGE_SLOVENIAN}));
    assert_int_equal(rename("course", "copy"), 0);

    char words[][24] = {"zbuffer-cli", "--lessons", "copy/week/ure.txt", "--pitch", "20",
                        "--yaw",       "30"};
    char *arguments[] = {words[0], words[1], words[2], words[3], words[4], words[5], words[6]};
    Command command;
    Course course = {0};
    int lesson = 0;
    for (int count = 5; count <= 7; count += 2) {
        assert_true(course_read_call(&rig->task, count, arguments, &(Syntax){0}, &command, &course,
                                     &lesson));
        assert_true(lesson == 1 && command.settings.viewpoint.pitch == 20);
        assert_near(command.settings.viewpoint.yaw, count == 5 ? 10 : 30, 0);
    }
    course_free(&course);
    assert_int_equal(rig_draw_settings(rig, &command.settings)->step_count, 6);
}

static void what_word_has_changed_reads_the_same(void **state)
{
    Rig *const rig = *state;
    Course course = {0};
    Command command;
    write_text(u8"\u2013a b.obj", CUBE_OF_QUADS);
    write_text("word.txt",
               u8"Title: a\nFlags: \u2013model \u201E\u2013a b.obj\u201C \u2014yaw \u201330 "
               u8"\u2013right \u201C\u2013cull\u201D\n"
               u8"Question: Flags wave.\nAnswer the\fquestion.\nFlags \u2013 and so on");
    assert_true(course_open(&rig->task, "word.txt", LANGUAGE_ENGLISH, &course) &&
                course_command(&rig->task, &course, 1, &command));
    assert_string_equal(command.settings.model, u8"\u2013a b.obj");
    assert_near(command.settings.viewpoint.yaw, -30, 0);
    assert_true(settings_of_view(&command.settings, 1).cull);
    assert_string_equal(course_text(&course, 1, PART_QUESTION),
                        u8"Flags wave.\nAnswer the question.\nFlags \u2013 and so on");
    course_free(&course);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(any_way_of_saving_reads_the_same),
        RIG_TEST(a_mistake_is_named_with_its_line),
        RIG_TEST(limits_are_as_documented),
        RIG_TEST(an_added_state_comes_back),
        RIG_TEST(a_folder_can_be_handed_out),
        RIG_TEST(habits_of_typing_change_nothing),
        RIG_TEST(what_word_has_changed_reads_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
