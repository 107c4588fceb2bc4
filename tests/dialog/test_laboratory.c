/* Scenes, turning, playback, comparing, inspecting and saving, through the real dialog. */
#include "driver.h"

#include <stdio.h>

static WideText flag(const wchar_t *before, const char *value)
{
    WideText text;
    (void)swprintf(text.chars, TEXT_CAPACITY, L"%ls %s", before, value);
    return text;
}

static void every_scene_opens_in_its_own_view(Driver *driver)
{
    driver_start(driver, L"");
    for (int scene = SCENE_COUNT - 1; scene >= 0; scene--) {
        const WideText hint = text_of(control(driver, IDC_HINT));
        choose(control(driver, IDC_SCENE), scene);
        EVENTUALLY(
            driver,
            shows(driver,
                  flag(L"--scene", setting_choice(SETTING_SCENE, (unsigned)scene)->key).chars));
        CHECK(driver, !says(control(driver, IDC_HINT), hint.chars));
        CHECK(driver, IsWindowEnabled(control(driver, IDC_MERIDIANS)) == (SCENES[scene].grids > 0));
    }
}

static void every_method_and_style_is_there(Driver *driver)
{
    driver_start(driver, L"--scene cubes");
    for (int style = 0; style < STYLE_COUNT; style++) {
        choose(control(driver, IDC_STYLE), style);
        EVENTUALLY(driver, shows(driver, flag(L"--scene cubes --style",
                                              setting_choice(SETTING_STYLE, (unsigned)style)->key)
                                             .chars));
    }
    for (int method = METHOD_SCANLINE; method < METHOD_COUNT; method++) {
        choose(control(driver, IDC_OTHER_METHOD), method - METHOD_SCANLINE);
        command(driver, IDC_TO_START);
        EVENTUALLY(driver, says(control(driver, IDC_COUNTER), L" 0 /"));
        EVENTUALLY(
            driver,
            wcsstr(copied_command(driver).chars,
                   flag(L"--method", setting_choice(SETTING_METHOD, (unsigned)method)->key).chars));
        press_key(driver, VK_NEXT);
        EVENTUALLY(driver, shows(driver, flag(L"--scene cubes --style ids --steps 1 --method",
                                              setting_choice(SETTING_METHOD, (unsigned)method)->key)
                                             .chars));
        EVENTUALLY(driver, says(control(driver, IDC_COUNTER), L" 1 /"));
    }
}

static void turning_is_live_and_writes_no_dump(Driver *driver)
{
    driver_start(driver, L"--size 640x480 --delay 10000");
    click(control(driver, IDC_DUMP));
    drag(driver, (Pair){300, 200}, (Pair){380, 160});
    EVENTUALLY(driver, shows(driver, L"--yaw 30 --pitch -15"));
    PostMessageW(control(driver, IDC_CANVAS), WM_MOUSEWHEEL, MAKEWPARAM(0, WHEEL_DELTA), 0);
    press_key(driver, VK_LEFT);
    EVENTUALLY(driver, shows(driver, L"--yaw 25 --pitch -15 --distance 715"));
    CHECK(driver, says(control(driver, IDC_DISTANCE), L"715"));
    press_with(driver, VK_CONTROL, '3');
    EVENTUALLY(driver, shows(driver, L"--pitch 90 --projection parallel --distance 715"));
    press_with(driver, NO_MODIFIER, VK_HOME);
    EVENTUALLY(driver, shows(driver, L""));
    CHECK(driver, !file_begins_with(in_folder(driver, L"Stirikotniki3D.txt").chars, ""));
}

static void playback_steps_plays_and_keeps_the_view(Driver *driver)
{
    driver_start(driver, L"--yaw 20 --scene cubes");
    for (int presses = 0; presses < 3; presses++)
        press_key(driver, VK_PRIOR);
    EVENTUALLY(driver, shows(driver, L"--yaw 20 --scene cubes --steps 9"));
    CHECK(driver, says(control(driver, IDC_COUNTER), L"9 / 12"));
    CHECK(driver, says(control(driver, IDC_STATUS), L"na globini"));
    click(control(driver, IDC_FORWARD));
    EVENTUALLY(driver, shows(driver, L"--yaw 20 --scene cubes --steps 10"));
    click(control(driver, IDC_PLAY));
    EVENTUALLY(driver, says(control(driver, IDC_COUNTER), L"12 / 12"));
    click(control(driver, IDC_ZBUFFER));
    EVENTUALLY(driver, shows(driver, L"--yaw 20 --scene cubes --method zbuffer"));
}

static void slider_reaches_any_of_a_million_steps(Driver *driver)
{
    driver_start(driver, L"--meridians 2000 --parallels 500 --method zbuffer --style lit");
    HWND slider = control(driver, IDC_SLIDER);
    SendMessageW(slider, TBM_SETPOS, TRUE, 654321);
    SendMessageW(driver->window, WM_HSCROLL, MAKEWPARAM(TB_THUMBTRACK, 654321 & 0xFFFF),
                 (LPARAM)slider);
    EVENTUALLY(driver, says(control(driver, IDC_COUNTER), L"654 321 / 1 000 000"));
    CHECK(driver, says(control(driver, IDC_STATUS), L"Ploskvica 654 321"));
    for (int presses = 0; presses < 3; presses++) {
        PostMessageW(slider, WM_KEYDOWN, VK_PRIOR, 1);
        PostMessageW(slider, WM_KEYUP, VK_PRIOR, 1);
    }
    EVENTUALLY(driver, says(control(driver, IDC_COUNTER), L"654 318 /"));
}

static void menus_cull_shuffle_and_compare(Driver *driver)
{
    driver_start(driver, L"--method unsorted --scene torus");
    command(driver, IDM_CHOICE(SETTING_CULL, true));
    EVENTUALLY(driver, shows(driver, L"--method unsorted --scene torus --cull"));
    command(driver, IDM_CHOICE(SETTING_CULL, true));
    command(driver, IDM_ASK(SETTING_SEED));
    HWND form = await_window_with(driver, IDC_NUMBER);
    type_into(GetDlgItem(form, IDC_NUMBER), L"7");
    click(GetDlgItem(form, IDOK));
    EVENTUALLY(driver, shows(driver, L"--method unsorted --scene torus --order shuffle --seed 7"));
    command(driver, IDM_RIGHT(SETTING_METHOD, METHOD_ZBUFFER));
    command(driver, IDC_BACK);
    EVENTUALLY(driver, shows(driver, L"--method unsorted --scene torus --order shuffle --seed 7 "
                                     L"--compare zbuffer --steps 799"));
    CHECK(driver, IsWindowVisible(control(driver, IDC_STATUS_RIGHT)));
    CHECK(driver, says(control(driver, IDC_STATUS_RIGHT), L"Testi globine"));
    command(driver, IDM_RIGHT(SETTING_METHOD, UNSET));
    command(driver, IDM_RIGHT(SETTING_CULL, true));
    command(driver, IDM_RIGHT(SETTING_DISTANCE, ASKED_VALUE));
    form = await_window_with(driver, IDC_NUMBER);
    type_into(GetDlgItem(form, IDC_NUMBER), L"500");
    click(GetDlgItem(form, IDOK));
    EVENTUALLY(driver, shows(driver, L"--method unsorted --scene torus --order shuffle --seed 7 "
                                     L"--steps 799 --right '--cull --distance 500'"));
    CHECK(driver, shows_copied_command(driver));
    command(driver, IDM_NO_COMPARISON);
    EVENTUALLY(driver, !IsWindowVisible(control(driver, IDC_STATUS_RIGHT)));
}

static void a_click_shows_history_and_a_row_jumps_to_its_step(Driver *driver)
{
    driver_start(driver, L"--method zbuffer --size 640x480");
    drag(driver, (Pair){330, 240}, (Pair){330, 240});
    HWND list = control(driver, IDC_HITS);
    EVENTUALLY(driver, IsWindowVisible(list) && ListView_GetItemCount(list) == 2);
    CHECK(driver, canvas_size(driver).x == 640);
    PostMessageW(list, WM_KEYDOWN, VK_HOME, 1);
    EVENTUALLY(driver, says(control(driver, IDC_COUNTER), L"121 / 400"));
    PostMessageW(list, WM_KEYDOWN, VK_DOWN, 1);
    EVENTUALLY(driver, shows(driver, L"--method zbuffer --steps 260 --inspect 330,240"));
    PostMessageW(driver->window, WM_NEXTDLGCTL, (WPARAM)control(driver, IDC_PIXEL), TRUE);
    EVENTUALLY(driver, focus_of(driver) == control(driver, IDC_PIXEL));
    type_into(control(driver, IDC_PIXEL), L"5, 5");
    command(driver, IDOK);
    EVENTUALLY(driver, ListView_GetItemCount(list) == 0);
    command(driver, IDC_CLOSE_HISTORY);
    EVENTUALLY(driver, !IsWindowVisible(list) && shows(driver, L"--method zbuffer --steps 260"));
    CHECK(driver, focus_of(driver) == control(driver, IDC_CANVAS));
}

static void sliders_and_the_list_are_there_only_while_they_have_an_effect(Driver *driver)
{
    driver_start(driver, L"--scene poster");
    CHECK(driver, !IsWindowVisible(control(driver, IDC_NEAR)) &&
                      !IsWindowVisible(control(driver, IDC_TABLE)));
    command(driver, IDM_CHOICE(SETTING_DEPTH_BITS, 16));
    command(driver, IDM_CHOICE(SETTING_TABLE, true));
    EVENTUALLY(driver, IsWindowVisible(control(driver, IDC_NEAR)) &&
                           ListView_GetItemCount(control(driver, IDC_TABLE)) == 2);
    PostMessageW(control(driver, IDC_DEPTH_BITS), WM_KEYDOWN, VK_RIGHT, 1);
    PostMessageW(control(driver, IDC_NEAR), WM_KEYDOWN, VK_END, 1);
    EVENTUALLY(driver,
               shows(driver, L"--scene poster --method zbuffer --depth-bits 17 --near 900"));
    command(driver, IDC_PAINTER);
    EVENTUALLY(driver, !IsWindowVisible(control(driver, IDC_NEAR)));
}

static void the_sketch_opens_the_outside_view_and_a_drag_orbits_it(Driver *driver)
{
    driver_start(driver, L"");
    CHECK(driver, IsWindowVisible(control(driver, IDC_SKETCH)));
    PostMessageW(control(driver, IDC_SKETCH), WM_LBUTTONDOWN, MK_LBUTTON, 0);
    EVENTUALLY(driver, shows(driver, L"--view outside --dimensions radius"));
    drag(driver, (Pair){300, 200}, (Pair){380, 240});
    EVENTUALLY(driver, shows(driver, L"--view outside --orbit -34,30"));
}

static void the_wrong_pixels_are_a_link_for_the_keyboard_too(Driver *driver)
{
    driver_start(driver, L"");
    PostMessageW(driver->window, WM_NEXTDLGCTL, (WPARAM)control(driver, IDC_SLIDER), TRUE);
    EVENTUALLY(driver, focus_of(driver) == control(driver, IDC_SLIDER));
    press_key(driver, VK_TAB);
    EVENTUALLY(driver, focus_of(driver) == control(driver, IDC_STATUS));
    press_key(driver, VK_RETURN);
    EVENTUALLY(driver, shows(driver, L"--style errors"));
}

static void a_copied_command_reopens_the_same_picture(Driver *driver)
{
    driver_start(driver, L"--scene notch --method warnock --compare scanline");
    SetWindowPos(driver->window, NULL, 20, 20, 1111, 777, SWP_NOZORDER);
    drag(driver, (Pair){300, 200}, (Pair){333, 222});
    EVENTUALLY(driver,
               wcsstr(copied_command(driver).chars, L"--yaw") && shows_copied_command(driver));
    command(driver, IDC_BACK);
    EVENTUALLY(driver, wcsstr(copied_command(driver).chars, L"--steps"));
    const WideText line = copied_command(driver);
    driver_kill(driver);
    driver_launch_line(driver, line.chars); /* as it is, from another folder */
    driver_await_picture(driver);
    EVENTUALLY(driver, shows(driver, wcsstr(line.chars, L"--radius")));
    SendMessageW(driver->window, WM_COMMAND, IDM_COPY_POWERSHELL, 0);
    EVENTUALLY(driver, wcsstr(clipboard_text().chars, L"\\ZBuffer.exe' --radius"));
}

static void an_asked_size_stays_and_only_its_display_is_scaled(Driver *driver)
{
    driver_start(driver, L"--scene notch --method warnock --size 1280x960");
    SetWindowPos(driver->window, NULL, 20, 20, 1000, 650, SWP_NOZORDER);
    EVENTUALLY(driver, says(control(driver, IDC_STATUS), L"(slika 1280 × 960)"));
    CHECK(driver, says(control(driver, IDC_COUNTER), L"1985 / 1985"));
    command(driver, IDM_FIXED_SIZE);
    EVENTUALLY(driver, shows(driver, L"--scene notch --method warnock"));
    driver_kill(driver);

    driver_start(driver, L"--size 16x12 --inspect 8,6");
    HWND pixel = control(driver, IDC_PIXEL);
    EVENTUALLY(driver, says(pixel, L"8,6"));
    const Pair canvas = canvas_size(driver);
    const int cell = int_min(canvas.x / 16, canvas.y / 12);
    const Pair at = {canvas.x / 2 - 5 * cell / 2, canvas.y / 2 + 3 * cell / 2};
    drag(driver, at, at);
    EVENTUALLY(driver,
               wcsstr(copied_command(driver).chars, L"--size 16x12 --highlight on --inspect 5,7"));
}

static void the_last_step_has_its_sentence_and_its_mark(Driver *driver)
{
    driver_start(driver, L"--scene cycle --steps 2");
    press_key(driver, VK_NEXT);
    EVENTUALLY(driver,
               shows(driver, L"--scene cycle --steps 3") && !shows(driver, L"--scene cycle"));
    choose(control(driver, IDC_STYLE), STYLE_LIT);
    EVENTUALLY(driver, shows(driver, L"--scene cycle --steps 3 --style lit"));
    CHECK(driver, says(control(driver, IDC_STATUS), L"na globini"));
    choose(control(driver, IDC_SCENE), SCENE_CUBES); /* and the chosen style stays */
    EVENTUALLY(driver, shows(driver, L"--scene cubes --style lit"));
}

/* The tree has the most counts, and a long sentence. */
static void a_steps_sentence_is_never_cut_off(Driver *driver)
{
    driver_start(driver, L"--scene notch --method bsp --steps 2 --projection parallel --zoom 1.2");
    EVENTUALLY(driver, says(control(driver, IDC_STATUS), L"gledišče."));
    const WideText status = text_of(control(driver, IDC_STATUS));
    int lines = 1;
    for (const wchar_t *at = status.chars; *at != L'\0'; at++)
        lines += *at == L'\n';
    CHECK(driver, lines <= 4 && wcsstr(status.chars, L"Ploskvice: 2") != NULL);
}

static bool clipboard_has_picture(Pair size)
{
    if (!OpenClipboard(NULL))
        return false;
    HANDLE memory = GetClipboardData(CF_DIB);
    const BITMAPINFOHEADER *const header = memory != NULL ? GlobalLock(memory) : NULL;
    const bool is_there = header != NULL && header->biWidth == size.x && header->biHeight == size.y;
    CloseClipboard();
    return is_there;
}

static void picture_is_saved_at_any_size_and_copied(Driver *driver)
{
    driver_start(driver, L"");
    command(driver, IDM_SAVE_PICTURE);
    HWND form = await_window_with(driver, IDC_NUMBER);
    type_into(GetDlgItem(form, IDC_NUMBER), L"9000x10");
    click(GetDlgItem(form, IDOK));
    answer_message(driver, L"8192", IDOK);
    type_into(GetDlgItem(form, IDC_NUMBER), L"1920 × 1080");
    PostMessageW(form, WM_COMMAND, IDOK, 0);
    answer_file_dialog(driver, in_folder(driver, L"žoga").chars);
    EVENTUALLY(driver, says(control(driver, IDC_NOTICE), L"žoga.png"));
    CHECK(driver, file_begins_with(in_folder(driver, L"žoga.png").chars, "\x89PNG"));
    command(driver, IDM_COPY_PICTURE);
    EVENTUALLY(driver, says(control(driver, IDC_NOTICE), L"odložišču"));
    EVENTUALLY(driver, clipboard_has_picture(canvas_size(driver)) && shows(driver, L""));
}

int main(int count, char **arguments)
{
    static const DialogTest TESTS[] = {
        DIALOG_TEST(every_scene_opens_in_its_own_view),
        DIALOG_TEST(every_method_and_style_is_there),
        DIALOG_TEST(turning_is_live_and_writes_no_dump),
        DIALOG_TEST(playback_steps_plays_and_keeps_the_view),
        DIALOG_TEST(slider_reaches_any_of_a_million_steps),
        DIALOG_TEST(menus_cull_shuffle_and_compare),
        DIALOG_TEST(a_click_shows_history_and_a_row_jumps_to_its_step),
        DIALOG_TEST(sliders_and_the_list_are_there_only_while_they_have_an_effect),
        DIALOG_TEST(the_sketch_opens_the_outside_view_and_a_drag_orbits_it),
        DIALOG_TEST(the_wrong_pixels_are_a_link_for_the_keyboard_too),
        DIALOG_TEST(a_copied_command_reopens_the_same_picture),
        DIALOG_TEST(an_asked_size_stays_and_only_its_display_is_scaled),
        DIALOG_TEST(the_last_step_has_its_sentence_and_its_mark),
        DIALOG_TEST(a_steps_sentence_is_never_cut_off),
        DIALOG_TEST(picture_is_saved_at_any_size_and_copied),
    };
    return driver_run_tests(TESTS, COUNT_OF(TESTS), count, arguments);
}
