/* Opening models and exporting plots, through the real dialog. */
#include "driver.h"

#include <stdio.h>

#define TRIANGLE "v 0 0 0\nv 2 0 0\nv 0 1 1\nf 1 2 3\n"

/* A model opens at the distance that fills the picture, which the panel then says. */
static WideText model_flags(const Driver *driver, const WideText *path, const wchar_t *more)
{
    WideText flags;
    (void)swprintf(flags.chars, TEXT_CAPACITY, L"--model \"%ls\" --distance %ls %ls", path->chars,
                   text_of(control(driver, IDC_DISTANCE)).chars, more);
    return flags;
}

static void a_model_opens_reloads_and_is_dumped(Driver *driver)
{
    const WideText path = in_folder(driver, L"100% čajnik 日本.OBJ");
    write_file(driver, path.chars, TRIANGLE);
    driver_start(driver, L"");
    command(driver, IDM_OPEN_MODEL);
    answer_file_dialog(driver, path.chars);
    EVENTUALLY(driver, shows(driver, model_flags(driver, &path, L"").chars));
    EVENTUALLY(driver, !says(control(driver, IDC_DISTANCE), L"650"));
    CHECK(driver, says(control(driver, IDC_SCENE), L"čajnik") &&
                      !IsWindowEnabled(control(driver, IDC_MERIDIANS)));
    command(driver, IDM_CHOICE(SETTING_UP, UP_Z));
    command(driver, IDM_TURN_RIGHT);
    EVENTUALLY(driver, shows(driver, model_flags(driver, &path, L"--up z --yaw 5").chars) &&
                           shows_copied_command(driver));

    write_file(driver, path.chars, TRIANGLE "f 1 2 7\n");
    press_key(driver, VK_F5);
    answer_message(driver, L"日本.OBJ, vrstica 5: oglišča z indeksom 7 ni", IDOK);
    EVENTUALLY(driver, shows(driver, model_flags(driver, &path, L"--up z --yaw 5").chars));
    write_file(driver, path.chars, TRIANGLE "v 1 1 2\nf 1 2\nf 1 2 4\n");
    press_key(driver, VK_F5);
    EVENTUALLY(driver, says(control(driver, IDC_STATUS), L"Ploskvice: 2 "));
    EVENTUALLY(driver, says(control(driver, IDC_NOTICE), L"manj kot tremi oglišči: 1"));
    CHECK(driver, wcsstr(copied_command(driver).chars, L"--yaw 5") != NULL);

    click(control(driver, IDC_DUMP));
    click(control(driver, IDOK));
    EVENTUALLY(driver, file_begins_with(
                           in_folder(driver, L"Stirikotniki3D.txt").chars,
                           "# zbuffer-cli --radius 200 --offset-x 900 --offset-z 0 --distance "));
}

static void a_bad_file_dropped_on_the_exe_leaves_the_sphere(Driver *driver)
{
    const WideText path = in_folder(driver, L"prazna.stl");
    WideText argument;
    (void)swprintf(argument.chars, TEXT_CAPACITY, L"\"%ls\"", path.chars);
    write_file(driver, path.chars, "");
    driver_start(driver, argument.chars);
    answer_message(driver, L"prazna.stl: datoteka je prazna", IDOK);
    EVENTUALLY(driver, shows(driver, L""));
}

static void a_fine_model_dropped_on_the_window_opens_lit(Driver *driver)
{
    enum { COPIES = 4000 };
    static char text[sizeof TRIANGLE + COPIES * sizeof "f 1 2 3"];
    Text model = text_in(text, sizeof text);
    text_add(&model, TRIANGLE);
    for (int i = 0; i < COPIES; i++)
        text_add(&model, "f 1 2 3\n");
    const WideText path = in_folder(driver, L"fine.obj");
    write_file(driver, path.chars, text);
    driver_start(driver, L"");
    const bool accepts_files = GetWindowLongPtrW(driver->window, GWL_EXSTYLE) & WS_EX_ACCEPTFILES;
    CHECK(driver, accepts_files);
    drop_file(driver, &path);
    EVENTUALLY(driver, shows(driver, model_flags(driver, &path, L"--style lit").chars));
}

static void hidden_lines_are_set_up_and_exported(Driver *driver)
{
    driver_start(driver, L"--scene torus --method hidden-line");
    command(driver, IDM_CHOICE(SETTING_DASHED, true));
    command(driver, IDM_ISOMETRIC_VIEW);
    command(driver, IDM_ASK(SETTING_CREASE));
    HWND form = await_window_with(driver, IDC_NUMBER);
    type_into(GetDlgItem(form, IDC_NUMBER), L"12,5");
    PostMessageW(form, WM_COMMAND, IDOK, 0);
    EVENTUALLY(driver,
               shows(driver,
                     L"--scene torus --method hidden-line --dashed --edges feature --crease 12.5 "
                     "--projection parallel --yaw -45 --pitch 35.264389682754654"));
    command(driver, IDM_SAVE_PLOT);
    form = await_window_with(driver, IDC_PAPER);
    choose(GetDlgItem(form, IDC_PAPER), 3);
    click(GetDlgItem(form, IDC_FIRST_VIEW + FROM_TOP));
    EVENTUALLY(driver, says(GetDlgItem(form, IDC_PLOT_FIGURES), L"596 × 596 × ") &&
                           says(GetDlgItem(form, IDC_PLOT_FIGURES), L"Merilo: 1:5."));
    type_into(GetDlgItem(form, IDC_MARGIN), L"x");
    EVENTUALLY(driver, says(GetDlgItem(form, IDC_PLOT_FIGURES), L"ni število"));
    type_into(GetDlgItem(form, IDC_MARGIN), L"10");
    PostMessageW(form, WM_COMMAND, IDOK, 0);
    answer_file_dialog(driver, in_folder(driver, L"svitek").chars);
    EVENTUALLY(driver, says(control(driver, IDC_NOTICE), L"svitek.svg"));
    CHECK(driver, says(control(driver, IDC_NOTICE), L"Poteze: "));
    CHECK(driver, file_begins_with(in_folder(driver, L"svitek.svg").chars, "<?xml"));
    CHECK(driver, wcsstr(copied_command(driver).chars,
                         L"--paper a3-landscape --margin 10 --views top") != NULL);
}

static void the_view_is_typed_zoomed_panned_and_restored(Driver *driver)
{
    driver_start(driver, L"--scene cubes");
    CHECK(driver, says(control(driver, IDC_STATUS), L"-20°"));
    command(driver, IDM_TYPE_VIEW);
    HWND form = await_window_with(driver, IDC_YAW);
    type_into(GetDlgItem(form, IDC_YAW), L"33");
    type_into(GetDlgItem(form, IDC_ZOOM), L"4");
    PostMessageW(form, WM_COMMAND, IDOK, 0);
    EVENTUALLY(driver, shows(driver, L"--scene cubes --yaw 33 --zoom 4"));
    HWND canvas = control(driver, IDC_CANVAS);
    SendMessageW(canvas, WM_RBUTTONDOWN, MK_RBUTTON, MAKELPARAM(100, 100));
    SendMessageW(canvas, WM_MOUSEMOVE, MK_RBUTTON, MAKELPARAM(180, 60));
    SendMessageW(canvas, WM_RBUTTONUP, 0, MAKELPARAM(180, 60));
    EVENTUALLY(driver, shows(driver, L"--scene cubes --yaw 33 --zoom 4 --pan-x -20 --pan-y -10"));
    type_into(control(driver, IDC_RADIUS), L"77");
    command(driver, IDM_RESTORE_DEFAULTS);
    EVENTUALLY(driver, shows(driver, L"") && says(control(driver, IDC_RADIUS), L"200"));
}

int main(int count, char **arguments)
{
    static const DialogTest TESTS[] = {
        DIALOG_TEST(a_model_opens_reloads_and_is_dumped),
        DIALOG_TEST(a_bad_file_dropped_on_the_exe_leaves_the_sphere),
        DIALOG_TEST(a_fine_model_dropped_on_the_window_opens_lit),
        DIALOG_TEST(hidden_lines_are_set_up_and_exported),
        DIALOG_TEST(the_view_is_typed_zoomed_panned_and_restored),
    };
    return driver_run_tests(TESTS, COUNT_OF(TESTS), count, arguments);
}
