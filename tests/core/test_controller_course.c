/* Lessons, the homework and frames, through the controller. */
#include "headless.h"

#include <unistd.h>

static void a_lesson_sets_the_whole_state_and_stays_live(void **state)
{
    launch("--scene torus --radius 90 --cull --compare bsp --size 100x100");
    controller_turn_lesson(&controller, 1);
    assert_shows(*state,
                 "--method points --view outside --dimensions distance --orbit -75,8 --steps 361");
    assert_says(status_lesson_heading(&controller), "1 / 16   Projekcija");
    assert_null(strstr(status_lesson_answer(&controller).chars, "144,4"));
    controller_toggle_answer(&controller);
    controller_choose_language(&controller, LANGUAGE_ENGLISH);
    assert_says(status_lesson_answer(&controller), "Answer: 144.4");
    controller_choose_language(&controller, LANGUAGE_SLOVENIAN);
    controller_turn_lesson(&controller, -1);
    controller_turn_lesson(&controller, 1);
    assert_false(controller.lessons.shows_answer);
    controller_step_by(&controller, 1);
    assert_shows(*state, "--method unsorted --offset-z 0 --distance 900 --style errors --steps 1");
    assert_says(status_lesson_heading(&controller), "2 / 16");
    controller_restore_defaults(&controller);
    assert_string_equal(status_lesson_question(&controller).chars, "");
}

static void own_lessons_are_dropped_added_to_and_reloaded(void **state)
{
    Problem problem;
    launch("");
    write_text("ure", "Title: A\nFlags: --scene cycle\n");
    controller_open_file(&controller, "ure");
    assert_shows(*state, "--scene cycle");
    controller_turn_by(&controller, 10, 0);
    assert_true(controller_add_lesson(
        &controller, "ure",
        &(NewLesson){"B", "", "", &controller.settings, false, LANGUAGE_ENGLISH}, &problem));
    assert_says(status_lesson_heading(&controller), "2 / 2   B");
    controller_turn_lesson(&controller, -1);
    assert_shows(*state, "--scene cycle");
    controller_turn_lesson(&controller, 1);
    assert_shows(*state, "--scene cycle --yaw 2");

    write_text("ure", "Title: A\nFlags: --scene cicle\n");
    controller_reload(&controller);
    assert_says(controller.message.text, "ure, vrstica 2: --scene");
    controller_dismiss_message(&controller);
    assert_says(status_lesson_heading(&controller), "2 / 2   B");
    write_text("ure", "Title: C\n");
    controller_reload(&controller);
    assert_says(status_lesson_heading(&controller), "1 / 1   C");
}

static void a_dropped_picture_is_checked_until_the_user_ends_it(void **state)
{
    Rig *const rig = *state;
    const Settings careless = settings_of("--scene cubes --style ids --method unsorted");
    assert_true(export_png(&rig->stage, &careless, (Pair){160, 100}, "mine.png"));
    launch("--compare bsp");
    write_text("bad.png", "no picture");
    controller_open_file(&controller, "bad.png");
    settle();
    assert_says(controller.message.text, "bad.png: to ni slika");
    controller_dismiss_message(&controller);
    assert_says(status_of_view(&controller, 0), "Slika ni ocenjena");

    controller_open_file(&controller, "mine.png");
    assert_shows(rig, "--check mine.png");
    assert_says(status_of_view(&controller, 0), u8"Nobena običajna napaka");
    controller_choose_scene(&controller, &UNTOUCHED, SCENE_CUBES);
    controller_draw(&controller, &UNTOUCHED, METHOD_PAINTER);
    assert_shows(rig, "--scene cubes --check mine.png");
    assert_says(status_of_view(&controller, 0), "Zmaga nazadnje narisana");
    const Colour *const own = controller.frame.own_picture.items;
    assert_true(own[0] == WHITE && own[50 * 160 + 80] != WHITE && own[50 * 160 + 80] > 0x181818);
    controller_resize(&controller, (Pair){320, 240});
    controller_click(&controller, (Pair){80, 50});
    assert_shows(rig, "--scene cubes --check mine.png --inspect 80,50");
    assert_says(status_of_view(&controller, 0), "pravilna pa je");
    controller_end_check(&controller);
    settle();
    assert_says(status_of_view(&controller, 0), "Ploskvice");
}

static void hand_in(Rig *rig, const char *folder, const char *name, const char *flags)
{
    Path path;
    assert_true(folder_make(&rig->task, folder) && path_join(&rig->task, path, folder, name) &&
                export_png(&rig->stage, (Settings[]){settings_of(flags)}, (Pair){160, 100}, path));
}

static void a_class_is_marked_again_when_the_scene_changes(void **state)
{
    Rig *const rig = *state;
    assert_true(folder_make(&rig->task, "class"));
    hand_in(rig, "class/Ana", "z.png", "--scene cubes --style ids --method zbuffer");
    hand_in(rig, u8"class/=Žan; \"ml.\"", "z.png", "--scene cubes --style ids --method unsorted");
    write_text("class/Ana/._z.png", "a Mac's own");
    write_text("class/bad.png", "no picture");
    assert_true(symlink("..", "class/up") == 0 && symlink("Ana/z.png", "class/link.png") == 0);
    launch("");
    controller_open_file(&controller, "class");
    settle();
    assert_says(status_of_class(&controller), u8"Pravilne: 0, napačne: 2, neberljive: 2");
    assert_says(status_notice(&controller), "Nobena slika ni pravilna");
    controller_choose_scene(&controller, &UNTOUCHED, SCENE_CUBES);
    settle();
    assert_says(status_of_class(&controller), u8"Pravilne: 1, napačne: 1, neberljive: 2");
    assert_string_equal(status_notice(&controller).chars, "");
    assert_says(status_of_submission(&controller, 0), "brez testa globine");
    controller_show_submission(&controller, 1);
    assert_shows(rig, "--scene cubes --check class/Ana/z.png");

    controller_save_marks(&controller, "marks.csv");
    Phrase table;
    char *const saved = read_file("marks.csv", NULL);
    text_copy(table.chars, sizeof table.chars, saved);
    free(saved);
    assert_says(table, u8"\uFEFFfile;verdict;wrong;judged;width;height;cause;untested;"
                       u8"message\r\n\"./=Žan; \"\"ml.\"\"/z.png\";wrong;");
    assert_says(table, "\r\nAna/z.png;right;0;");
    assert_says(table, "\r\nlink.png;unreadable;;;;;;;");
    controller_end_check(&controller);
    assert_false(status_is_checking(&controller));
}

/* The worksheet's first facet is alone near the top, and its third near the bottom. */
static void ids_are_told_under_the_pointer(void **state)
{
    (void)state;
    launch("--scene worksheet --style ids");
    assert_says(status_of_view(&controller, 0), u8"Barva je številka ploskvice");
    controller_point(&controller, (Pair){100, 20});
    assert_says(status_notice(&controller), "kazalcem: 1");
    controller_point(&controller, (Pair){160, 220});
    assert_says(status_notice(&controller), "kazalcem: 3");
    controller_point(&controller, (Pair){UNSET, UNSET});
    assert_string_equal(status_notice(&controller).chars, "");
}

static void frames_are_of_the_whole_run(void **state)
{
    (void)state;
    launch("--scene cycle --steps 1");
    controller_save_frames(&controller, &controller.settings, (Pair){64, 48}, ".");
    settle();
    assert_int_equal(count_files("."), 4);
    assert_says(status_notice(&controller), u8"Sličice so shranjene");
    assert_int_equal(shown_step(), 1);
}

static void closing_a_lesson_brings_back_the_users_state(void **state)
{
    launch("--scene torus --radius 90 --cull");
    controller_turn_lesson(&controller, 1);
    controller_turn_lesson(&controller, 1);
    controller_close_lesson(&controller);
    assert_shows(*state, "--scene torus --radius 90 --cull");

    assert_true(controller_add_lesson(
        &controller, "ure",
        &(NewLesson){"A", "", "", &controller.settings, false, LANGUAGE_ENGLISH}, &(Problem){0}));
    write_text("ure", "Title: Edited\nFlags: --scene cycle\n");
    controller_reload(&controller);
    assert_shows(*state, "--scene cycle");
    controller_close_lesson(&controller);
    assert_shows(*state, "--scene torus --radius 90 --cull");
    controller_turn_lesson(&controller, 1);
    assert_says(status_lesson_heading(&controller), "1 / 1   Edited");
}

static void a_lesson_that_does_not_come_leaves_no_text(void **state)
{
    launch("");
    write_text("bad.obj", "v 1 2\n");
    write_text(
        "ure",
        "Title: A\nFlags: --scene cycle\nTitle: B\nFlags: --model bad.obj --size 99x99\n"
        "Title: C\nFlags: --method raycast --boxes off --meridians 900 --parallels 90\nTitle: D\n");
    controller_open_file(&controller, "ure");
    settle();
    controller_turn_lesson(&controller, 1);
    settle();
    assert_says(controller.message.text, "bad.obj");
    controller_dismiss_message(&controller);
    assert_says(status_lesson_heading(&controller), "1 / 4   A");
    assert_shows(*state, "--scene cycle");

    controller_turn_lesson(&controller, 1);
    assert_says(status_lesson_heading(&controller), "3 / 4   C");
    controller_stop(&controller);
    assert_says(status_lesson_heading(&controller), "1 / 4   A");
    assert_shows(*state, "--scene cycle");
}

static void a_saved_step_is_the_same_in_any_window(void **state)
{
    (void)state;
    for (MethodId method = 0; method < METHOD_COUNT; method++) {
        launch("--scene cubes");
        controller_draw(&controller, &UNTOUCHED, method);
        controller_go_to(&controller, (int)shown_step() * 5 / 9);
        settle();
        const Sentence saved = controller.frame.stats.views[0].sentence;
        assert_true(controller_add_lesson(
            &controller, "ure",
            &(NewLesson){"A", "", "", &controller.settings, false, LANGUAGE_ENGLISH},
            &(Problem){0}));
        controller_resize(&controller, (Pair){500, 410});
        controller_reload(&controller);
        settle();
        const Sentence *const shown = &controller.frame.stats.views[0].sentence;
        assert_int_equal(shown->wording, saved.wording);
        assert_near(shown->values[0].number, saved.values[0].number, 0);
        assert_int_equal(controller.frame.settings.size.x,
                         METHODS[method]->steps_follow_size ? 320 : 500);
    }
    write_text("old", "Title: A\nFlags: --method scanline --steps 240\n");
    controller_open_file(&controller, "old");
    settle();
    assert_int_equal(controller.frame.stats.views[0].step_count, 480);
}

static void an_output_never_replaces_an_input(void **state)
{
    Rig *const rig = *state;
    assert_true(export_png(&rig->stage, (Settings[]){settings_of("--style ids")}, (Pair){64, 48},
                           "frame-00007.png"));
    launch("--check frame-00007.png");
    controller_save_picture(&controller, &controller.settings, (Pair){64, 48}, "./frame-00007.png");
    settle();
    assert_says(controller.message.text, "je vhodna");
    controller_dismiss_message(&controller);
    controller_save_frames(&controller, &controller.settings, (Pair){64, 48}, ".");
    settle();
    assert_says(controller.message.text, "je vhodna");
    assert_int_equal(count_files("."), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_lesson_sets_the_whole_state_and_stays_live),
        RIG_TEST(own_lessons_are_dropped_added_to_and_reloaded),
        RIG_TEST(a_dropped_picture_is_checked_until_the_user_ends_it),
        RIG_TEST(a_class_is_marked_again_when_the_scene_changes),
        RIG_TEST(ids_are_told_under_the_pointer),
        RIG_TEST(frames_are_of_the_whole_run),
        RIG_TEST(closing_a_lesson_brings_back_the_users_state),
        RIG_TEST(a_lesson_that_does_not_come_leaves_no_text),
        RIG_TEST(a_saved_step_is_the_same_in_any_window),
        RIG_TEST(an_output_never_replaces_an_input),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    controller_free(&controller);
    return failures;
}
