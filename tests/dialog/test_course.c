/* Lessons, the full screen and the homework, through the real dialog. */
#include "driver.h"

#include "zbuffer/base/wide.h"

#include <stdio.h>

static void keys_turn_the_lessons(Driver *driver)
{
    driver_start(driver, L"");
    CHECK(driver, !IsWindowVisible(control(driver, IDC_LESSON)));
    press_key(driver, VK_F8);
    press_key(driver, VK_F8);
    EVENTUALLY(driver, says(control(driver, IDC_LESSON + LABEL_OFFSET), L"2 / 16"));
    EVENTUALLY(
        driver,
        shows(driver, L"--method unsorted --offset-z 0 --distance 900 --style errors --steps 0"));
    CHECK(driver, IsWindowVisible(control(driver, IDC_LESSON)) &&
                      !says(control(driver, IDC_ANSWER_TEXT), L"50"));
    press_key(driver, VK_F9);
    EVENTUALLY(driver, says(control(driver, IDC_ANSWER_TEXT), L"Odgovor: 50"));

    /* Esc in an edit box of many lines would close its window. */
    PostMessageW(control(driver, IDC_LESSON), WM_KEYDOWN, VK_ESCAPE, 1);
    command(driver, IDM_ENGLISH);
    EVENTUALLY(driver, says(control(driver, IDC_ANSWER_TEXT), L"Answer: 50"));
    command(driver, IDM_BUILT_IN_LESSON + 5);
    EVENTUALLY(driver, shows(driver, L"--scene cycle --compare zbuffer --steps 2 --language en"));
    click(control(driver, IDC_CLOSE_LESSON));
    EVENTUALLY(driver, !IsWindowVisible(control(driver, IDC_LESSON)));
}

/* Of the lesson's first twenty letters. */
static int text_width(const Driver *driver)
{
    return LOWORD(SendMessageW(control(driver, IDC_LESSON), EM_POSFROMCHAR, 20, 0));
}

static void a_full_screen_has_large_type_and_esc_leaves_it(Driver *driver)
{
    driver_start(driver, L"--lesson 7 --steps 2");
    EVENTUALLY(driver, shows_copied_command(driver));
    const Pair canvas = canvas_size(driver);
    const int usual = text_width(driver);
    press_key(driver, VK_F11);
    EVENTUALLY(driver, text_width(driver) > 3 * usual / 2 &&
                           !IsWindowVisible(control(driver, IDC_NEXT_LESSON)));
    RECT client;
    EVENTUALLY(driver, GetClientRect(driver->window, &client) &&
                           client.bottom == GetSystemMetrics(SM_CYSCREEN) &&
                           client.right == GetSystemMetrics(SM_CXSCREEN));
    CHECK(driver, IsWindowVisible(control(driver, IDC_LESSON)));
    EVENTUALLY(driver, shows(driver, L"--scene worksheet --grid 8x6 --method zbuffer --steps 2"));
    /* As if a projector had made the screen larger than the window. */
    SetWindowPos(driver->window, NULL, 0, 0, 800, 600, SWP_NOZORDER);
    SendMessageW(driver->window, WM_DISPLAYCHANGE, 0, 0);
    EVENTUALLY(driver, GetClientRect(driver->window, &client) &&
                           client.right == GetSystemMetrics(SM_CXSCREEN));
    press_key(driver, VK_ESCAPE);
    EVENTUALLY(driver, canvas_size(driver).x == canvas.x && canvas_size(driver).y == canvas.y);
    CHECK(driver, abs(text_width(driver) - usual) < 9 && GetMenu(driver->window) != NULL);
}

static void switching_leaks_nothing(Driver *driver)
{
    enum { WARM_UP = 5, ROUNDS = 25 };
    Usage warm = {0, 0};
    driver_start(driver, L"");
    for (int round = 0; round <= ROUNDS; round++) {
        static const int COMMANDS[] = {IDM_BUILT_IN_LESSON + 14, IDM_ENGLISH, IDC_CLOSE_LESSON,
                                       IDM_SLOVENIAN};
        for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
            SendMessageW(driver->window, WM_COMMAND, (WPARAM)COMMANDS[i], 0);
            Sleep(10);
        }
        EVENTUALLY(driver, shows_copied_command(driver));
        warm = round == WARM_UP ? usage_of(driver) : warm;
    }
    printf("GDI objects %lu -> %lu\n", warm.gdi_objects, usage_of(driver).gdi_objects);
    CHECK(driver, usage_of(driver).gdi_objects <= warm.gdi_objects + 10);
}

static void a_state_is_added_and_opens_again(Driver *driver)
{
    const WideText model = in_folder(driver, L"moj čajnik.obj");
    const WideText lessons = in_folder(driver, L"ure.txt");
    WideText flags;
    write_file(driver, model.chars, "v 0 0 0\nv 2 0 0\nv 0 1 1\nf 1 2 3\n");
    write_file(driver, lessons.chars, "Shopping list\r\n");
    (void)swprintf(flags.chars, TEXT_CAPACITY, L"--model \"%ls\" --distance 700 --yaw 20",
                   model.chars);
    driver_start(driver, flags.chars);
    command(driver, IDM_ADD_LESSON);
    HWND form = await_window_with(driver, IDC_NEW_TITLE);
    type_into(GetDlgItem(form, IDC_NEW_TITLE), L"Čaj & kava");
    type_into(GetDlgItem(form, IDC_NEW_QUESTION), L"Kaj?\r\nNamig: nič");
    PostMessageW(form, WM_COMMAND, IDOK, 0);
    answer_file_dialog(driver, lessons.chars);
    answer_message(driver, L"ure.txt, vrstica 1", IDOK);
    form = await_window_with(driver, IDC_NEW_TITLE);
    CHECK(driver, DeleteFileW(lessons.chars));
    PostMessageW(form, WM_COMMAND, IDOK, 0);
    answer_file_dialog(driver, lessons.chars);
    EVENTUALLY(driver, says(control(driver, IDC_NOTICE), L"Učna ura 1 je dodana"));
    CHECK(driver,
          file_begins_with(lessons.chars,
                           u8"# Učne ure za ZBuffer, oblika 1\r\n\r\nNaslov: Čaj & kava\r\n"
                           u8"Nastavitve: --distance 700 --model \"moj čajnik.obj\" --yaw 20"));
    command(driver, IDM_RESTORE_DEFAULTS);
    EVENTUALLY(driver, shows(driver, L""));
    drop_file(driver, &lessons);
    EVENTUALLY(driver,
               shows(driver, flags.chars) && says(control(driver, IDC_LESSON), L"Namig: nič"));

    driver_kill(driver);
    write_file(driver, lessons.chars, "Title: x\nFlags: --model COM1\n");
    (void)swprintf(flags.chars, TEXT_CAPACITY, L"\"%ls\"", lessons.chars);
    driver_launch(driver, flags.chars);
    answer_message(driver, L"vrstica 2: »COM1« je omrežna pot ali naprava", IDOK);
    EVENTUALLY(driver, driver_has_ended(driver, 1));
}

static void a_dropped_picture_is_checked(Driver *driver)
{
    const WideText picture = in_folder(driver, L"moja slika.png");
    Path path;
    Settings careless = settings_default();
    careless.method = METHOD_UNSORTED;
    careless.style = STYLE_IDS;
    careless.viewpoint.offset_z = 0;
    CHECK(driver, wide_to_utf8(picture.chars, path, sizeof path) &&
                      export_png(&driver->stage, &careless, careless.size, path));
    driver_start(driver, L"--offset-z 0");
    drop_file(driver, &picture);
    EVENTUALLY(driver, says(control(driver, IDC_STATUS), L"Zmaga nazadnje narisana") &&
                           shows_copied_command(driver));
    drag(driver, (Pair){250, 250}, (Pair){250, 250});
    EVENTUALLY(driver, says(control(driver, IDC_STATUS), L"pravilna pa je") &&
                           ListView_GetItemCount(control(driver, IDC_HITS)) == 2);
    careless.method = METHOD_SCANLINE;
    CHECK(driver, export_png(&driver->stage, &careless, careless.size, path));
    press_key(driver, VK_F5);
    EVENTUALLY(driver, says(control(driver, IDC_STATUS), L"Slika je pravilna"));
    command(driver, IDM_END_CHECK);
    EVENTUALLY(driver, says(control(driver, IDC_STATUS), L"Ploskvice"));
}

static void a_dropped_folder_gets_a_row_for_each_picture(Driver *driver)
{
    static const wchar_t *const STUDENTS[] = {L"razred\\Ana", L"razred\\Črt"};
    const WideText folder = in_folder(driver, L"razred");
    CHECK(driver, CreateDirectoryW(folder.chars, NULL));
    for (size_t i = 0; i < COUNT_OF(STUDENTS); i++) {
        Path path;
        Settings own = settings_default();
        own.method = i == 0 ? METHOD_SCANLINE : METHOD_UNSORTED;
        own.style = STYLE_IDS;
        own.viewpoint.offset_z = 0;
        WideText place = in_folder(driver, STUDENTS[i]);
        CHECK(driver, CreateDirectoryW(place.chars, NULL) &&
                          wcscat_s(place.chars, TEXT_CAPACITY, L"\\a.png") == 0 &&
                          wide_to_utf8(place.chars, path, sizeof path) &&
                          export_png(&driver->stage, &own, own.size, path));
    }
    driver_start(driver, L"--offset-z 0");
    drop_file(driver, &folder);
    HWND rows = control(driver, IDC_CLASS);
    EVENTUALLY(driver, IsWindowVisible(rows) && ListView_GetItemCount(rows) == 2);
    PostMessageW(rows, WM_KEYDOWN, VK_END, 1);
    EVENTUALLY(driver, says(control(driver, IDC_STATUS), L"Zmaga nazadnje narisana"));
    PostMessageW(rows, WM_KEYDOWN, VK_HOME, 1);
    EVENTUALLY(driver, says(control(driver, IDC_STATUS), L"Slika je pravilna"));
    command(driver, IDM_END_CHECK);
    EVENTUALLY(driver, !IsWindowVisible(rows));
}

static void a_task_is_practised_and_an_exam_is_saved(Driver *driver)
{
    const WideText exam = in_folder(driver, L"izpit č.html");
    driver_start(driver, L"");
    press_with(driver, VK_CONTROL, 'N');
    EVENTUALLY(driver,
               IsWindowVisible(control(driver, IDC_ANOTHER_TASK)) && shows_copied_command(driver));
    const WideText first = text_of(control(driver, IDC_TASK));
    click(control(driver, IDC_ANOTHER_TASK));
    EVENTUALLY(driver,
               !says(control(driver, IDC_TASK), first.chars) && shows_copied_command(driver));
    command(driver, IDM_HANDOUT);
    HWND form = await_window_with(driver, IDC_COPIES);
    type_into(GetDlgItem(form, IDC_COPIES), L"501");
    PostMessageW(form, WM_COMMAND, IDOK, 0);
    answer_message(driver, L"od 1 do 500", IDOK);
    type_into(GetDlgItem(form, IDC_COPIES), L"30");
    PostMessageW(form, WM_COMMAND, IDOK, 0);
    EVENTUALLY(driver, !IsWindow(form));
    answer_file_dialog(driver, exam.chars);
    EVENTUALLY(driver, says(control(driver, IDC_NOTICE), L"izpit č.html"));
    CHECK(driver,
          file_begins_with(exam.chars, "<!DOCTYPE html>\n<html lang=\"sl\">") &&
              file_begins_with(in_folder(driver, L"izpit č-resitve.html").chars, "<!DOCTYPE"));
}

int main(int count, char **arguments)
{
    static const DialogTest TESTS[] = {DIALOG_TEST(keys_turn_the_lessons),
                                       DIALOG_TEST(a_full_screen_has_large_type_and_esc_leaves_it),
                                       DIALOG_TEST(switching_leaks_nothing),
                                       DIALOG_TEST(a_state_is_added_and_opens_again),
                                       DIALOG_TEST(a_dropped_picture_is_checked),
                                       DIALOG_TEST(a_dropped_folder_gets_a_row_for_each_picture),
                                       DIALOG_TEST(a_task_is_practised_and_an_exam_is_saved)};
    return driver_run_tests(TESTS, COUNT_OF(TESTS), count, arguments);
}
