/* Drawing, stepping, turning and pointing, through the controller. */
#include "headless.h"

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
    assert_says(status_of_view(&controller, 0), u8"(vzporedna\u00A0projekcija)");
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
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    controller_free(&controller);
    return failures;
}
