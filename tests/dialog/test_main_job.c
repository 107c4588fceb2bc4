/* Double-click, change the sphere, press Nariši, read the dump. */
#include "driver.h"

#include "zbuffer/base/system.h"

#include <stdio.h>

static const wchar_t DUMP_3D[] = L"Stirikotniki3D.txt";
static const wchar_t DUMP_2D[] = L"Stirikotniki2D.txt";

static void opens_with_the_default_sphere(Driver *driver)
{
    driver_start(driver, L"");
    CHECK(driver, wcscmp(text_of(driver->window).chars, L"KROGLA") == 0);
    EVENTUALLY(driver, shows(driver, L"--size 640x480"));
    CHECK(driver, says(control(driver, IDC_STATUS), L"Ploskvice: 400    <a>Napačne pike: 4</a> "));
    CHECK(driver, says(control(driver, IDOK), L"Nariši"));
    RECT window;
    GetWindowRect(driver->window, &window);
    CHECK(driver, window.right - window.left <= 1366 && window.bottom - window.top <= 728);
    CHECK(driver, GetFileAttributesW(in_folder(driver, DUMP_3D).chars) == INVALID_FILE_ATTRIBUTES);
}

static void enter_draws_what_was_typed(Driver *driver)
{
    static const wchar_t *const TYPED[] = {L" 150,5 ", L"+24", L"6", L"1 000", L"-1e2", L"800.25"};
    driver_start(driver, L"");
    for (int i = 0; i < (int)COUNT_OF(TYPED); i++)
        type_into(control(driver, IDC_RADIUS + i), TYPED[i]);
    press_key(driver, VK_RETURN);
    EVENTUALLY(driver, shows(driver, L"--radius 150.5 --meridians 24 --parallels 6 --offset-x 1000 "
                                     L"--offset-z -100 --distance 800.25"));
    CHECK(driver, says(control(driver, IDC_OFFSET_Z), L"-1e2"));
}

static void each_method_redraws_at_once(Driver *driver)
{
    driver_start(driver, L"--offset-z 0");
    click(control(driver, IDC_UNSORTED));
    EVENTUALLY(driver, shows(driver, L"--offset-z 0 --method unsorted"));
    CHECK(driver, says(control(driver, IDC_STATUS), L"Napačne pike: 33 900"));
    click(control(driver, IDC_ZBUFFER));
    EVENTUALLY(driver, says(control(driver, IDC_STATUS), L"globinski pomnilnik"));
    EVENTUALLY(driver, shows(driver, L"--offset-z 0 --method zbuffer"));
    click(control(driver, IDC_PAINTER));
    EVENTUALLY(driver, says(control(driver, IDC_STATUS), L"Slikarjev"));
}

static void bad_input_is_named_and_the_picture_stays(Driver *driver)
{
    static const struct {
        int field;
        const wchar_t *typed, *message;
    } CASES[] = {
        {IDC_RADIUS, L"", L"Polmer: polje je prazno. Vpišite število od 0,001 do 1 000 000"},
        {IDC_OFFSET_X, L"NaN", L"Premik X: »NaN« ni število"},
        {IDC_DISTANCE, L"1.000", L"Oddaljenost zaslona: zapis »1.000« je dvoumen"},
        {IDC_PARALLELS, L"2,5", L"Število vzporednikov: »2,5« ni celo"},
        {IDC_DELAY, L"10001", L"od 0 do 10 000"},
        {IDC_MERIDIANS, L"1000001", L"10 000 010"},
    };
    driver_start(driver, L"");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        HWND field = control(driver, CASES[i].field);
        const WideText good = text_of(field);
        type_into(field, CASES[i].typed);
        click(control(driver, i % 2 == 0 ? IDOK : IDC_UNSORTED));
        answer_message(driver, CASES[i].message, IDOK);
        EVENTUALLY(driver, focus_of(driver) == field);
        EVENTUALLY(driver, SendMessageW(control(driver, IDC_PAINTER), BM_GETCHECK, 0, 0));
        EVENTUALLY(driver, shows(driver, L""));
        type_into(field, good.chars);
    }
}

static void a_bad_flag_is_named(Driver *driver)
{
    driver_launch(driver, L"--radius veliko");
    answer_message(driver, L"--radius: »veliko«", IDOK);
    EVENTUALLY(driver, driver_has_ended(driver, 2));
}

static void dump_goes_beside_the_exe(Driver *driver)
{
    driver_start(driver, L"");
    click(control(driver, IDC_DUMP));
    type_into(control(driver, IDC_RADIUS), L"100");
    click(control(driver, IDOK));
    EVENTUALLY(driver, says(control(driver, IDC_NOTICE), driver->folder.chars));
    CHECK(driver, file_begins_with(
                      in_folder(driver, DUMP_3D).chars,
                      "# zbuffer-cli --radius 100 --meridians 40 --parallels 10 --offset-x 900 "
                      "--offset-z 400 --distance 650 --method painter --dump .\r\n"
                      "# order\tfacet\tcorner\tx\ty\tz\tdepth\r\n1\t161\t1\t1000.000000\t"));
    DeleteFileW(in_folder(driver, DUMP_2D).chars);
    type_into(control(driver, IDC_MERIDIANS), L"50000");
    click(control(driver, IDC_ZBUFFER));
    click(control(driver, IDC_EXIT)); /* at once: the dump must not be lost */
    EVENTUALLY(driver, driver_has_ended(driver, 0));
    CHECK(driver, file_begins_with(in_folder(driver, DUMP_2D).chars, "# zbuffer-cli --radius 100"));
}

static void a_locked_file_is_named_and_another_folder_offered(Driver *driver)
{
    write_file(driver, in_folder(driver, DUMP_3D).chars, "earlier");
    write_file(driver, in_folder(driver, DUMP_2D).chars, "earlier");
    HANDLE lock = CreateFileW(in_folder(driver, DUMP_2D).chars, GENERIC_READ, FILE_SHARE_READ, NULL,
                              OPEN_EXISTING, 0, NULL);
    CreateDirectoryW(in_folder(driver, L"drugje").chars, NULL);
    driver_start(driver, L"");
    click(control(driver, IDC_DUMP));
    click(control(driver, IDOK));
    answer_message(driver, L"\\Stirikotniki2D.txt: datoteka je zaklenjena", IDYES);
    answer_file_dialog(driver, in_folder(driver, L"drugje").chars);
    EVENTUALLY(driver, says(control(driver, IDC_NOTICE), L"drugje"));
    CloseHandle(lock);
    CHECK(driver, file_begins_with(in_folder(driver, L"drugje\\Stirikotniki2D.txt").chars,
                                   "# zbuffer-cli"));
    CHECK(driver, file_begins_with(in_folder(driver, DUMP_3D).chars, "earlier"));
}

static void a_read_only_file_is_named(Driver *driver)
{
    write_file(driver, in_folder(driver, DUMP_3D).chars, "earlier");
    SetFileAttributesW(in_folder(driver, DUMP_3D).chars, FILE_ATTRIBUTE_READONLY);
    driver_start(driver, L"");
    click(control(driver, IDC_DUMP));
    click(control(driver, IDOK));
    answer_message(driver, L"Stirikotniki3D.txt: dostop je zavrnjen", IDNO);
    CHECK(driver, file_begins_with(in_folder(driver, DUMP_3D).chars, "earlier"));
    SetFileAttributesW(in_folder(driver, DUMP_3D).chars, FILE_ATTRIBUTE_NORMAL);
}

static void being_killed_during_a_dump_leaves_earlier_files(Driver *driver)
{
    write_file(driver, in_folder(driver, DUMP_3D).chars, "earlier");
    driver_start(driver, L"--meridians 4000 --parallels 1000 --style lit");
    click(control(driver, IDC_DUMP));
    click(control(driver, IDOK));
    EVENTUALLY(driver, says(control(driver, IDC_NOTICE), L"Zapisovanje"));
    driver_kill(driver);
    CHECK(driver, file_begins_with(in_folder(driver, DUMP_3D).chars, "earlier"));
}

static void exit_waits_in_sight_for_a_long_dump(Driver *driver)
{
    for (int cancels = 1; cancels >= 0; cancels--) {
        write_file(driver, in_folder(driver, DUMP_2D).chars, "earlier");
        driver_start(driver, L"--meridians 4000 --parallels 500 --style lit");
        click(control(driver, IDC_DUMP));
        click(control(driver, IDOK));
        click(control(driver, IDC_EXIT));
        EVENTUALLY(driver, says(control(driver, IDC_NOTICE), L"Okno se bo zaprlo"));
        CHECK(driver, IsWindowVisible(driver->window));
        if (cancels)
            press_key(driver, VK_ESCAPE);
        EVENTUALLY(driver, driver_has_ended(driver, (DWORD)cancels));
        CHECK(driver, file_begins_with(in_folder(driver, DUMP_2D).chars,
                                       cancels ? "earlier" : "# zbuffer-cli"));
        driver_kill(driver);
    }
}

static bool has_file_like(const Driver *driver, const wchar_t *pattern, WideText *path)
{
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(in_folder(driver, pattern).chars, &found);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    *path = in_folder(driver, found.cFileName);
    return FindClose(search);
}

/* As a virus scanner does: it takes a file as soon as it can, and lets go of it a moment later. */
static void a_file_that_is_held_for_a_moment_is_waited_for(Driver *driver)
{
    write_file(driver, in_folder(driver, DUMP_2D).chars, "earlier");
    driver_start(driver, L"--meridians 1000 --parallels 300 --style lit");
    click(control(driver, IDC_DUMP));
    click(control(driver, IDOK));
    WideText temporary;
    EVENTUALLY(driver, has_file_like(driver, L"Stirikotniki2D*.tmp", &temporary));
    HANDLE held[2] = {CreateFileW(in_folder(driver, DUMP_2D).chars, GENERIC_READ, FILE_SHARE_READ,
                                  NULL, OPEN_EXISTING, 0, NULL)};
    EVENTUALLY(driver, (held[1] = CreateFileW(temporary.chars, GENERIC_READ, FILE_SHARE_READ, NULL,
                                              OPEN_EXISTING, 0, NULL)) != INVALID_HANDLE_VALUE);
    for (int i = 0; i < 2; i++) {
        Sleep(200);
        CHECK(driver, CloseHandle(held[i]));
    }
    EVENTUALLY(driver, says(control(driver, IDC_NOTICE), driver->folder.chars));
    CHECK(driver, file_begins_with(in_folder(driver, DUMP_2D).chars, "# zbuffer-cli"));
    CHECK(driver, !has_file_like(driver, L"*.tmp", &temporary) &&
                      !has_file_like(driver, L"*.old", &temporary));
}

static void coordinates_are_copied_with_the_users_decimal_sign(Driver *driver)
{
    driver_start(driver, L"");
    command(driver, IDM_COPY_TABLE);
    EVENTUALLY(driver, says(control(driver, IDC_NOTICE), L"preglednico"));
    EVENTUALLY(driver, wcsstr(clipboard_text().chars,
                              in_users_signs(L"\r\n1\t161\t2\t1097.537668\t31.286893\t").chars));
}

static int shown_step(const Driver *driver)
{
    const WideText counter = text_of(control(driver, IDC_COUNTER));
    return (int)wcstol(counter.chars + wcslen(L"Korak "), NULL, 10);
}

static bool is_between(int value, int low, int high)
{
    return value > low && value < high;
}

static void a_slow_drawing_can_be_restarted_stopped_and_left(Driver *driver)
{
    driver_start(driver, L"--method zbuffer");
    type_into(control(driver, IDC_DELAY), L"40");
    click(control(driver, IDOK));
    EVENTUALLY(driver, is_between(shown_step(driver), 10, 400));
    type_into(control(driver, IDC_DELAY), L"10000");
    click(control(driver, IDOK));
    EVENTUALLY(driver, shows(driver, L"--method zbuffer --steps 1"));
    press_key(driver, VK_ESCAPE);
    EVENTUALLY(driver, says(control(driver, IDC_PLAY), L"dvajaj"));
    CHECK(driver, shows(driver, L"--method zbuffer --steps 1"));
    click(control(driver, IDOK));
    EVENTUALLY(driver, says(control(driver, IDC_PLAY), L"mor"));
    click(control(driver, IDC_EXIT));
    EVENTUALLY(driver, driver_has_ended(driver, 0));
}

/* Only the lower bound is checked: a slow machine may take longer, but nothing may be quicker. */
static void one_millisecond_is_a_real_delay(Driver *driver)
{
    driver_start(driver, L"--method zbuffer --steps 0 --delay 1 --meridians 100");
    const double start = system_now_ms();
    click(control(driver, IDOK));
    EVENTUALLY(driver, shown_step(driver) == 1000);
    CHECK(driver, system_now_ms() - start >= 999);
}

static void ten_million_facets_can_be_cancelled_and_closed(Driver *driver)
{
    driver_start(driver, L"--method warnock");
    type_into(control(driver, IDC_MERIDIANS), L"5000");
    type_into(control(driver, IDC_PARALLELS), L"2000");
    click(control(driver, IDOK));
    EVENTUALLY(driver, says(control(driver, IDC_NOTICE), L"Esc"));
    press_key(driver, VK_ESCAPE);
    EVENTUALLY(driver, says(control(driver, IDC_NOTICE), L"Preklicano"));
    EVENTUALLY(driver, shows(driver, L"--method warnock"));
    type_into(control(driver, IDC_MERIDIANS), L"1000000");
    click(control(driver, IDOK));
    PostMessageW(driver->window, WM_SYSCOMMAND, SC_CLOSE, 0);
    EVENTUALLY(driver, driver_has_ended(driver, 0));
}

/* Under Wine, the window manager's late word that it was minimised can undo the first try. */
static bool is_restored(const Driver *driver)
{
    if (!IsIconic(driver->window))
        return true;
    PostMessageW(driver->window, WM_SYSCOMMAND, SC_RESTORE, 0);
    Sleep(200);
    return false;
}

static void the_picture_outlives_covering_minimising_and_resizing(Driver *driver)
{
    driver_start(driver, L"--steps 60");
    HWND cover =
        CreateWindowExW(WS_EX_TOPMOST, L"Static", L"", WS_POPUP | WS_VISIBLE | SS_BLACKRECT, 0, 0,
                        1000, 800, NULL, NULL, NULL, NULL);
    UpdateWindow(cover);
    DestroyWindow(cover);
    EVENTUALLY(driver, shows(driver, L"--steps 60"));
    PostMessageW(driver->window, WM_SYSCOMMAND, SC_MINIMIZE, 0);
    EVENTUALLY(driver, IsIconic(driver->window));
    EVENTUALLY(driver, is_restored(driver) && shows(driver, L"--steps 60"));
    const Pair before = canvas_size(driver);
    SetWindowPos(driver->window, NULL, 20, 20, 1200, 740, SWP_NOZORDER);
    EVENTUALLY(driver, canvas_size(driver).x > before.x && shows(driver, L"--steps 60"));
}

static void redraws_leak_nothing(Driver *driver)
{
    driver_start(driver, L"");
    Usage warm = {0, 0};
    for (int redraw = 0; redraw < 330; redraw++) {
        wchar_t meridians[16];
        wchar_t facets[32];
        (void)swprintf(meridians, COUNT_OF(meridians), L"%d", 20 + redraw % 30);
        (void)swprintf(facets, COUNT_OF(facets), L"Ploskvice: %d ", 200 + redraw % 30 * 10);
        type_into(control(driver, IDC_MERIDIANS), meridians);
        click(control(driver, IDC_PAINTER + redraw % 3));
        command(driver, IDOK);
        if (redraw % 5 == 0)
            SetWindowPos(driver->window, NULL, 20, 20, 1000 + redraw % 30, 700, SWP_NOZORDER);
        EVENTUALLY(driver, says(control(driver, IDC_STATUS), facets));
        if (redraw == 29)
            warm = usage_of(driver);
    }
    const Usage after = usage_of(driver);
    CHECK(driver, after.gdi_objects <= warm.gdi_objects + 4);
    CHECK(driver, after.memory <= warm.memory + (4U << 20));
}

int main(int count, char **arguments)
{
    static const DialogTest TESTS[] = {
        DIALOG_TEST(opens_with_the_default_sphere),
        DIALOG_TEST(enter_draws_what_was_typed),
        DIALOG_TEST(each_method_redraws_at_once),
        DIALOG_TEST(bad_input_is_named_and_the_picture_stays),
        DIALOG_TEST(a_bad_flag_is_named),
        DIALOG_TEST(dump_goes_beside_the_exe),
        DIALOG_TEST(a_locked_file_is_named_and_another_folder_offered),
        DIALOG_TEST(a_read_only_file_is_named),
        DIALOG_TEST(being_killed_during_a_dump_leaves_earlier_files),
        DIALOG_TEST(exit_waits_in_sight_for_a_long_dump),
        DIALOG_TEST(a_file_that_is_held_for_a_moment_is_waited_for),
        DIALOG_TEST(coordinates_are_copied_with_the_users_decimal_sign),
        DIALOG_TEST(a_slow_drawing_can_be_restarted_stopped_and_left),
        DIALOG_TEST(one_millisecond_is_a_real_delay),
        DIALOG_TEST(ten_million_facets_can_be_cancelled_and_closed),
        DIALOG_TEST(the_picture_outlives_covering_minimising_and_resizing),
        DIALOG_TEST(redraws_leak_nothing),
    };
    return driver_run_tests(TESTS, COUNT_OF(TESTS), count, arguments);
}
