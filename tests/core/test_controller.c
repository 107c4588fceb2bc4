/* The dialog's behaviour, with no window and a clock that the test turns. */
#include "support.h"

#include "zbuffer/controller/actions.h"
#include "zbuffer/controller/status.h"

#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static const Entries UNTOUCHED = {.saves_dump = false};

static atomic_int clock_ms;
static Controller controller;

static double read_clock(void)
{
    return atomic_load(&clock_ms);
}

static void ignore_news(void *context)
{
    (void)context;
}

/* Until the worker has nothing left to do. */
static void settle(void)
{
    for (bool is_busy = true; is_busy; sched_yield()) {
        is_busy = worker_progress(controller.worker).is_busy;
        const uint32_t request = controller.last_request;
        controller_take_news(&controller);
        is_busy |= controller.last_request != request;
    }
}

static void let_pass(int ms)
{
    atomic_fetch_add(&clock_ms, ms);
    controller_tick(&controller);
    settle();
}

static void launch(const char *flags)
{
    Command command;
    Problem problem;
    controller_free(&controller);
    controller = (Controller){0};
    assert_true(read_flags(flags, &command, &problem));
    const Launch how = {&command.settings,
                        command.is_given,
                        {LANGUAGE_SLOVENIAN, ','},
                        ".",
                        {ignore_news, NULL, read_clock},
                        0,
                        NULL};
    assert_true(controller_start(&controller, &how));
    controller_resize(&controller, (Pair){320, 240});
    settle();
}

/* The frame has the pixels that zbuffer-cli draws with these flags. */
static void assert_shows(Rig *rig, const char *flags)
{
    char line[512];
    Text text = text_in(line, sizeof line);
    text_fill(&text, "--size 320x240 --highlight on --language sl %1", &flags, 1);
    settle();
    rig_draw(rig, line);
    assert_int_equal(controller.frame.pixels.count, rig->stage.pixels.count);
    assert_memory_equal(controller.frame.pixels.items, rig->stage.pixels.items,
                        rig->stage.pixels.count * sizeof(Colour));
}

static void assert_says(Phrase phrase, const char *words)
{
    if (strstr(phrase.chars, words) == NULL)
        fail_msg("'%s' lacks '%s'", phrase.chars, words);
}

static uint32_t shown_step(void)
{
    settle();
    return controller.frame.stats.views[0].step;
}

static void drawing_takes_what_was_typed_and_writes_the_dump(void **state)
{
    launch("");
    assert_shows(*state, "");
    assert_says(status_of_view(&controller, 0), u8"Ploskvice:\u00A0400");
    controller_draw(&controller,
                    &(Entries){{[SETTING_RADIUS] = " 150,5", [SETTING_MERIDIANS] = "12"}, true},
                    METHOD_ZBUFFER);
    assert_shows(*state, "--radius 150.5 --meridians 12 --method zbuffer");
    char *const dump = read_file(DUMP_3D_NAME, NULL);
    assert_non_null(strstr(dump, "--radius 150.5 --meridians 12"));
    free(dump);
    assert_says(status_notice(&controller), "sta v mapi .");
    assert_false(controller_needs_ticks(&controller));
}

static void a_bad_field_is_named_and_changes_nothing(void **state)
{
    launch("");
    controller_draw(&controller,
                    &(Entries){{[SETTING_RADIUS] = "99", [SETTING_OFFSET_X] = "daleč"}, true},
                    METHOD_WARNOCK);
    assert_int_equal(controller.message.kind, MESSAGE_BAD_FIELD);
    assert_int_equal(controller.message.field, SETTING_OFFSET_X);
    assert_says(controller.message.text, u8"Premik X: »daleč«");
    controller_dismiss_message(&controller);
    controller_choose_scene(&controller, &(Entries){.typed = {[SETTING_MERIDIANS] = "5000000"}},
                            SCENE_TORUS);
    assert_int_equal(controller.message.field, SETTING_MERIDIANS);
    controller_dismiss_message(&controller);
    assert_shows(*state, "");
    assert_int_equal(count_files("."), 0);
    /* A box that the new scene disables is not read. */
    controller_choose_scene(&controller, &(Entries){.typed = {[SETTING_MERIDIANS] = "x"}},
                            SCENE_CUBES);
    assert_shows(*state, "--scene cubes");
}

static void a_delay_plays_by_the_clock(void **state)
{
    launch("");
    controller_draw(&controller, &(Entries){.typed = {[SETTING_DELAY] = "20"}}, METHOD_PAINTER);
    assert_int_equal(shown_step(), 1);
    let_pass(19);
    assert_int_equal(shown_step(), 1);
    let_pass(181);
    assert_shows(*state, "--steps 11");
    controller_stop(&controller);
    let_pass(1000);
    assert_int_equal(shown_step(), 11);
    controller_play_or_pause(&controller, &(Entries){.typed = {[SETTING_DELAY] = "1"}});
    let_pass(50);
    assert_int_equal(shown_step(), 62);
    let_pass(50);
    assert_shows(*state, "");
    assert_int_equal(controller.play_state, PLAY_STOPPED);
}

static void quick_steps_are_not_lost(void **state)
{
    launch("--scene cycle");
    controller_step_by(&controller, 1);
    assert_shows(*state, "--scene cycle");
    controller_go_to(&controller, 0);
    for (int press = 0; press < 5; press++)
        controller_step_by(&controller, 1);
    assert_shows(*state, "--scene cycle --steps 3");
    controller_step_by(&controller, -1);
    controller_step_by(&controller, -1);
    assert_int_equal(shown_step(), 1);
    assert_says(status_of_view(&controller, 0), "najdlje ploskvica");
}

static void turning_keeps_the_step_and_writes_nothing(void **state)
{
    launch("--method zbuffer --steps 300");
    controller_turn_to(&controller, 390.04, -12.26);
    controller_move_screen(&controller, 2);
    assert_shows(*state, "--method zbuffer --steps 300 --yaw 30 --pitch -12.3 --distance 786.5");
    controller_look_from(&controller, FROM_TOP);
    assert_shows(*state,
                 "--method zbuffer --steps 300 --pitch 90 --distance 786.5 --projection parallel");
    assert_says(status_of_view(&controller, 0), "(vzporedna projekcija)");
    controller_reset_view(&controller);
    assert_shows(*state, "--method zbuffer --steps 300");
    assert_int_equal(count_files("."), 0);
}

static void the_halves_differ_in_what_the_menu_says(void **state)
{
    launch("--method unsorted --cull");
    controller_set_right(&controller, SETTING_CULL, false);
    controller_set_right(&controller, SETTING_SEED, 7);
    assert_shows(*state, "--method unsorted --cull --right '--cull=off --order shuffle --seed 7'");
    assert_says(status_of_view(&controller, 1), u8"(premešano)");
    controller_share_setting(&controller, SETTING_CULL);
    controller_choose_language(&controller, LANGUAGE_ENGLISH);
    assert_shows(*state,
                 "--method unsorted --cull --right '--order shuffle --seed 7' --language en");
    controller_end_comparison(&controller);
    assert_shows(*state, "--method unsorted --cull");
}

static void a_hit_leads_to_its_step(void **state)
{
    launch("--method zbuffer --size 640x480");
    controller_inspect(&controller, (Pair){329, 240});
    controller_nudge_pixel(&controller, (Pair){1, 0});
    settle();
    controller_go_to_hit(&controller, 1);
    assert_shows(*state, "--method zbuffer --size 640x480 --inspect 330,240 --steps 260");
    assert_says(status_of_view(&controller, 0), u8"640\u00A0×\u00A0480");
}

/* The sphere begins in row 62, which is step 63. */
static void play_passes_over_empty_rows(void **state)
{
    (void)state;
    launch("--size 640x480");
    controller_draw(&controller, &(Entries){.typed = {[SETTING_DELAY] = "100"}}, METHOD_SCANLINE);
    assert_int_equal(shown_step(), 63);
    let_pass(200);
    assert_int_equal(shown_step(), 65);
}

static void the_count_of_wrong_pixels_leads_to_a_plain_mistake(void **state)
{
    launch("--method unsorted");
    assert_says(status_of_view(&controller, 0), u8"<a>Napačne");
    controller_follow_link(&controller, 0);
    assert_shows(*state, "--method unsorted --style errors");
    controller_follow_link(&controller, 0);
    assert_shows(*state, "--method unsorted --style errors --offset-z 0");
    assert_int_equal(status_link(&controller, 0), LINK_NONE);
    launch("--style errors --size 640x480");
    controller_follow_link(&controller, 0);
    assert_shows(*state, "--scene cubes --style errors --size 640x480");
}

static void a_click_and_its_pixel_follow_the_grid_and_the_view(void **state)
{
    launch("--grid 8x6");
    controller_click(&controller, (Pair){170, 140});
    assert_shows(*state, "--grid 8x6 --inspect 4,3");
    controller_take(&controller, SETTING_GRID, &(Settings){.grid = {UNSET, UNSET}});
    assert_shows(*state, "--inspect 180,140");
    controller_set(&controller, SETTING_VIEW, VIEW_BOTH);
    assert_true(status_is_outside(&controller, (Pair){200, 9}) &&
                !status_is_outside(&controller, (Pair){100, 9}));
    controller_click(&controller, (Pair){200, 9});
    controller_orbit_to(&controller, 30.4, 120);
    assert_shows(*state, "--view both --inspect 93,133 --orbit 30,90");
}

static void depth_bits_bring_the_z_buffer_and_planes_stay_in_order(void **state)
{
    launch("--scene poster");
    controller_set(&controller, SETTING_DEPTH_BITS, 16);
    controller_slide(&controller, 0, SETTING_NEAR, 300);
    controller_set(&controller, SETTING_FAR, 200);
    assert_says(controller.message.text, "--far");
    controller_dismiss_message(&controller);
    assert_shows(*state, "--scene poster --method zbuffer --depth-bits 16 --near 300");
    assert_says(status_of_view(&controller, 0), u8"prizoru:\u00A00,0356");
}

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
    assert_says(preview_with("25:1"), "v merilu 10:1, na papir a3 pa v merilu 25:1");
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
    assert_int_equal(write(pipe_end, CUBE_OF_QUADS, strlen(CUBE_OF_QUADS)), strlen(CUBE_OF_QUADS));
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

static void a_lesson_sets_the_whole_state_and_stays_live(void **state)
{
    launch("--scene torus --radius 90 --cull --compare bsp --size 100x100");
    controller_turn_lesson(&controller, 1);
    assert_shows(*state, "--method wireframe --offset-z 0 --view both");
    assert_says(status_lesson_heading(&controller), "1 / 15   Projekcija");
    assert_null(strstr(status_lesson_text(&controller).chars, "144,4"));
    controller_toggle_answer(&controller);
    controller_choose_language(&controller, LANGUAGE_ENGLISH);
    assert_says(status_lesson_text(&controller), "numbers.\r\n\r\nAnswer: By similar");
    controller_choose_language(&controller, LANGUAGE_SLOVENIAN);
    controller_turn_lesson(&controller, -1);
    controller_turn_lesson(&controller, 1);
    assert_false(controller.lessons.shows_answer);
    controller_step_by(&controller, 1);
    assert_shows(*state, "--method unsorted --offset-z 0 --style errors --steps 1");
    assert_says(status_lesson_heading(&controller), "2 / 15");
    controller_restore_defaults(&controller);
    assert_string_equal(status_lesson_text(&controller).chars, "");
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
    assert_says(status_lesson_heading(&controller), "1 / 2   A");
    controller_reload(&controller);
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

static void a_dropped_picture_is_checked_until_the_method_changes(void **state)
{
    Rig *const rig = *state;
    const Settings careless = settings_of("--scene cubes --style ids --method unsorted");
    assert_true(export_png(&rig->stage, &careless, (Pair){160, 100}, "mine.png"));
    launch("--scene cubes --compare bsp");
    write_text("bad.png", "no picture");
    controller_open_file(&controller, "bad.png");
    settle();
    assert_says(controller.message.text, "bad.png: to ni slika");
    controller_dismiss_message(&controller);
    assert_shows(rig, "--scene cubes --compare bsp");

    controller_open_file(&controller, "mine.png");
    assert_shows(rig, "--scene cubes --check mine.png");
    assert_says(status_of_view(&controller, 0), "globine ne preverjate");
    controller_resize(&controller, (Pair){320, 240});
    controller_click(&controller, (Pair){80, 50});
    assert_shows(rig, "--scene cubes --check mine.png --inspect 80,50");
    assert_says(status_of_view(&controller, 0), "pravilna pa je");
    controller_inspect(&controller, (Pair){UNSET, UNSET});
    controller_draw(&controller, &UNTOUCHED, METHOD_PAINTER);
    assert_shows(rig, "--scene cubes --style errors");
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(drawing_takes_what_was_typed_and_writes_the_dump),
        RIG_TEST(a_bad_field_is_named_and_changes_nothing),
        RIG_TEST(a_delay_plays_by_the_clock),
        RIG_TEST(quick_steps_are_not_lost),
        RIG_TEST(turning_keeps_the_step_and_writes_nothing),
        RIG_TEST(the_halves_differ_in_what_the_menu_says),
        RIG_TEST(a_hit_leads_to_its_step),
        RIG_TEST(play_passes_over_empty_rows),
        RIG_TEST(the_count_of_wrong_pixels_leads_to_a_plain_mistake),
        RIG_TEST(a_click_and_its_pixel_follow_the_grid_and_the_view),
        RIG_TEST(depth_bits_bring_the_z_buffer_and_planes_stay_in_order),
        RIG_TEST(a_model_opens_filling_the_picture),
        RIG_TEST(zoom_keeps_the_place_under_the_pointer_and_the_dump),
        RIG_TEST(the_export_window_shows_what_would_be_plotted),
        RIG_TEST(a_bad_model_leaves_the_picture_and_can_be_tried_again),
        RIG_TEST(a_fine_model_opens_lit_unless_a_style_was_chosen),
        RIG_TEST(long_work_shows_progress_and_esc_cancels_it),
        RIG_TEST(closing_waits_for_files_and_stays_open_if_one_fails),
        RIG_TEST(the_table_has_the_users_decimal_sign),
        RIG_TEST(a_lesson_sets_the_whole_state_and_stays_live),
        RIG_TEST(own_lessons_are_dropped_added_to_and_reloaded),
        RIG_TEST(a_dropped_picture_is_checked_until_the_method_changes),
        RIG_TEST(ids_are_told_under_the_pointer),
        RIG_TEST(frames_are_of_the_whole_run),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    controller_free(&controller);
    return failures;
}
