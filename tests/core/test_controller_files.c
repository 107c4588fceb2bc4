/* Models, framing, plots and other files, through the controller. */
#include "headless.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* For a model, which opens at a distance of its own. */
static void assert_shows_fitted(Rig *rig, const char *flags)
{
    char line[512];
    Text text = text_in(line, sizeof line);
    settle();
    const NumberText distance = number_exact(controller.settings.viewpoint.distance, '.');
    text_fill(&text, "%1 --distance %2", (const char *[]){flags, distance.chars}, 2);
    assert_shows(rig, line);
}

static void a_bad_model_leaves_the_picture_and_can_be_tried_again(void **state)
{
    launch("--scene cubes");
    write_text("m.obj", CUBE_POINTS "f 1 2 9\n");
    controller_open_model(&controller, "m.obj");
    assert_shows(*state, "--scene cubes");
    assert_int_equal(controller.message.kind, MESSAGE_ERROR);
    assert_says(controller.message.text, "m.obj");
    controller_dismiss_message(&controller);
    write_text("m.obj", CUBE_OF_QUADS "f 1 2\n");
    controller_reload_model(&controller);
    assert_shows_fitted(*state, "--model m.obj");
    assert_says(status_notice(&controller), u8"manj kot tremi oglišči: 1");
}

static void a_fine_model_opens_lit_unless_a_style_was_chosen(void **state)
{
    FILE *const file = fopen("fine.obj", "w");
    assert_non_null(file);
    for (int i = 0; i < 3001; i++)
        (void)fprintf(file, "v %d 0 0\nv %d 0 0\nv %d 900 0\nf -3 -2 -1\n", i, i + 1, i);
    assert_int_equal(fclose(file), 0);
    launch("");
    controller_open_model(&controller, "fine.obj");
    assert_shows_fitted(*state, "--model fine.obj --style lit");
    controller_set(&controller, SETTING_STYLE, STYLE_DEPTH);
    controller_open_model(&controller, "fine.obj");
    assert_shows_fitted(*state, "--model fine.obj --style depth");
}

/* The share of the picture's width or height that the scene reaches over, whichever is greater. */
static double filled_share(Rig *rig)
{
    char line[COMMAND_CAPACITY];
    settle();
    command_for_picture(&controller.settings, "x", SHELL_USUAL, line);
    assert_shows(rig, line + strlen("'x'"));
    const Box area = rig_run(rig)->screen->area;
    return real_max((area.right - area.left) / 320.0, (area.bottom - area.top) / 240.0);
}

static void a_model_opens_filling_the_picture(void **state)
{
    write_text("cube.obj", CUBE_OF_QUADS);
    write_text("rod.obj", "v 0 0 0\nv 50 0 0\nv 50 1 0\nv 0 1 0\nf 1 2 3 4\n");
    launch("--model cube.obj");
    assert_near(filled_share(*state), 0.9, 0.02);
    controller_look_from(&controller, FROM_CORNER);
    assert_near(filled_share(*state), 0.9, 0.02);
    controller_open_model(&controller, "rod.obj");
    assert_near(filled_share(*state), 0.9, 0.02);
    controller_turn_to(&controller, 60, 10);
    assert_true(filled_share(*state) < 0.7);
    controller_zoom(&controller, 3);
    controller_fit(&controller);
    assert_true(filled_share(*state) > 0.7 && controller.settings.viewpoint.zoom == 1);
    controller_choose_scene(&controller, &UNTOUCHED, SCENE_SPHERE);
    assert_shows(*state, "");
    launch("--model cube.obj --distance 650");
    assert_shows(*state, "--model cube.obj");
    controller_set(&controller, SETTING_STYLE, STYLE_DEPTH);
    controller_restore_defaults(&controller);
    assert_shows(*state, "");
}

static void zoom_keeps_the_place_under_the_pointer_and_the_dump(void **state)
{
    Rig *const rig = *state;
    launch("--method zbuffer --style ids");
    const Colour facet = controller.frame.pixels.items[70 * 320 + 200];
    assert_true(facet != NO_FACET && export_dump(&rig->stage, &controller.settings, "."));
    char *const before = read_file(DUMP_2D_NAME, NULL);
    for (int notch = 0; notch < 18; notch++) {
        controller_zoom_at(&controller, 1, (Pair){200, 70});
        settle();
        assert_int_equal(controller.frame.pixels.items[70 * 320 + 200], facet);
    }
    assert_int_equal(controller.frame.pixels.items[0], facet); /* it now fills the picture */
    controller_zoom_at(&controller, -16, (Pair){200, 70});
    controller_pan_by(&controller, (Pair){-150, 100});
    settle();
    assert_int_equal(controller.frame.pixels.items[170 * 320 + 50], facet);
    assert_true(export_dump(&rig->stage, &controller.settings, "."));
    char *const after = read_file(DUMP_2D_NAME, NULL);
    assert_string_equal(before, after);
    free(before);
    free(after);
}

static Phrase preview_with(const char *scale)
{
    controller_preview_plot(&controller, &controller.plot,
                            &(Entries){.typed = {[SETTING_SCALE] = scale}}, (Pair){200, 150});
    settle();
    return status_of_plot(&controller);
}

static void the_export_window_shows_what_would_be_plotted(void **state)
{
    (void)state;
    write_text("cube.obj", CUBE_OF_QUADS);
    launch("--model cube.obj --unit cm");
    controller_begin_plot(&controller);
    assert_says(preview_with("prilagodi"), "Perspektiva nima merila");
    assert_says(preview_with("2,5:1"), u8"10 × 10 × 10 mm\nMerilo: 2,5:1.");
    assert_says(preview_with("2,5:1"), u8"pero spuščeno: 100 mm");
    assert_int_equal(controller.preview.pixels.count, 200 * 150);
    assert_says(preview_with("2:"), "ni merilo");
    assert_says(preview_with("25:1"), u8"v merilu 10:1, na papir A3 pokončno pa v merilu 25:1");
    assert_int_equal(controller.preview.pixels.count, 200 * 150);
    assert_int_equal(controller.message.kind, MESSAGE_NONE);
    preview_with("4:1");
    controller_end_preview(&controller);
    controller_save_plot(&controller, "cube.svg");
    settle();
    assert_says(status_notice(&controller), u8"pero spuščeno: 160 mm");
    assert_true(controller.settings.scale == 4 &&
                controller.settings.viewpoint.projection == PROJECTION_PARALLEL);
}

/* The model comes through a pipe, so the reading lasts for as long as the test wants. */
static void long_work_shows_progress_and_esc_cancels_it(void **state)
{
    launch("");
    assert_int_equal(mkfifo("slow.obj", 0600), 0);
    controller_open_model(&controller, "slow.obj");
    const int pipe_end = open("slow.obj", O_WRONLY);
    atomic_fetch_add(&clock_ms, NOTICEABLE_MS + 1);
    assert_true(controller_needs_ticks(&controller));
    assert_says(status_notice(&controller), u8"(Esc prekliče)");
    controller_stop(&controller);
    /* The worker may have seen the Esc before it began to read, and have closed its end. */
    assert_true(signal(SIGPIPE, SIG_IGN) != SIG_ERR);
    assert_true(write(pipe_end, CUBE_OF_QUADS, strlen(CUBE_OF_QUADS)) > 0 || errno == EPIPE);
    assert_int_equal(close(pipe_end), 0);
    assert_shows(*state, "");
    assert_int_equal(controller.message.kind, MESSAGE_NONE);
    assert_says(status_notice(&controller), "Preklicano");
}

static void closing_waits_for_files_and_stays_open_if_one_fails(void **state)
{
    (void)state;
    launch("");
    controller_choose_dump_folder(&controller, "missing", true);
    controller_save_picture(&controller, &controller.settings, (Pair){64, 48}, "a.svg");
    controller_close(&controller);
    settle();
    assert_int_equal(controller.message.kind, MESSAGE_OFFER_FOLDER);
    controller_retry_dump(&controller, ".");
    controller_dismiss_message(&controller);
    assert_false(controller_has_ended(&controller));
    controller_close(&controller);
    settle();
    assert_true(controller_has_ended(&controller) && !controller.has_dropped_file);
    assert_int_equal(count_files("."), 3);
    char *const figure = read_file("a.svg", NULL);
    assert_non_null(strstr(figure, "viewBox=\"0 0 64 48\""));
    free(figure);
}

static void the_table_has_the_users_decimal_sign(void **state)
{
    (void)state;
    launch("");
    controller_copy_table(&controller);
    controller_play_or_pause(&controller, &UNTOUCHED);
    settle();
    assert_int_equal(controller.message.kind, MESSAGE_TABLE);
    assert_non_null(strstr(controller.message.table.items, "\t1097,537668\t"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_bad_model_leaves_the_picture_and_can_be_tried_again),
        RIG_TEST(a_fine_model_opens_lit_unless_a_style_was_chosen),
        RIG_TEST(a_model_opens_filling_the_picture),
        RIG_TEST(zoom_keeps_the_place_under_the_pointer_and_the_dump),
        RIG_TEST(the_export_window_shows_what_would_be_plotted),
        RIG_TEST(long_work_shows_progress_and_esc_cancels_it),
        RIG_TEST(closing_waits_for_files_and_stays_open_if_one_fails),
        RIG_TEST(the_table_has_the_users_decimal_sign),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    controller_free(&controller);
    return failures;
}
