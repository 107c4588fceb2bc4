/* The whole course on the full screen, with only the keys of a remote. It is run at several sizes
 * of the screen. */
#include "driver.h"

#include <commctrl.h>
#include <wchar.h>
#include <windowsx.h>

enum { LESSON_COUNT = 16 };

static RECT client_of(HWND window)
{
    RECT area;
    GetClientRect(window, &area);
    return area;
}

static int top_of_letter(HWND page, LRESULT index)
{
    return (short)HIWORD(SendMessageW(page, EM_POSFROMCHAR, (WPARAM)index, 0));
}

static int line_height(HWND page)
{
    return top_of_letter(page, Edit_LineIndex(page, 1)) - top_of_letter(page, 0);
}

/* GetWindowTextLength does not ask a control of another process. */
static bool is_read_whole(HWND page)
{
    return IsWindowVisible(page) && Edit_GetFirstVisibleLine(page) == 0 &&
           top_of_letter(page, SendMessageW(page, WM_GETTEXTLENGTH, 0, 0) - 1) +
                   line_height(page) <=
               client_of(page).bottom;
}

static bool shows_its_rows(HWND list)
{
    return !IsWindowVisible(list) ||
           ListView_GetCountPerPage(list) >= int_min(3, ListView_GetItemCount(list));
}

/* All that comes before the time: the step's sentence and the counts. */
static bool shows_its_counts(HWND status, int height_of_line)
{
    const WideText text = text_of(status);
    const wchar_t *const time = wcsstr(text.chars, says(status, L"Čas") ? L"Čas" : L"Time");
    int lines = 1;
    for (const wchar_t *at = text.chars; time != NULL && at + 1 < time; at++)
        lines += *at == L'\n';
    return !IsWindowVisible(status) || lines * height_of_line <= client_of(status).bottom;
}

static bool has_room_for_all(const Driver *driver, int page)
{
    const int line = line_height(control(driver, page));
    return is_read_whole(control(driver, page)) && controls_keep_apart(driver) &&
           shows_its_rows(control(driver, IDC_TABLE)) &&
           shows_its_rows(control(driver, IDC_HITS)) &&
           shows_its_counts(control(driver, IDC_STATUS), line) &&
           shows_its_counts(control(driver, IDC_STATUS_RIGHT), line);
}

static void check_screen(Driver *driver, int page)
{
    const RECT screen = client_of(driver->window);
    EVENTUALLY(driver, shows_copied_command(driver) && has_room_for_all(driver, page));
    const WideText flags = copied_command(driver);
    CHECK(driver, IsWindowVisible(control(driver, IDC_ALGORITHM)) ==
                      (wcsstr(flags.chars, L"--table") != NULL));
    CHECK(driver, IsWindowVisible(control(driver, IDC_HITS)) ==
                      (wcsstr(flags.chars, L"--inspect") != NULL));
    if (9 * screen.right == 16 * screen.bottom)
        CHECK(driver,
              canvas_size(driver).x * canvas_size(driver).y >= 0.6 * screen.right * screen.bottom);
}

static void enter_full_screen(Driver *driver)
{
    press_key(driver, VK_F11);
    EVENTUALLY(driver, client_of(driver->window).bottom == GetSystemMetrics(SM_CYSCREEN) &&
                           !IsWindowVisible(control(driver, IDC_RADIUS)));
}

static void page_down_gives_the_whole_course(Driver *driver)
{
    for (int language = IDM_ENGLISH; language >= IDM_SLOVENIAN; language--) {
        driver_start(driver, L"");
        command(driver, language);
        enter_full_screen(driver);
        for (int lesson = 1; lesson <= LESSON_COUNT; lesson++) {
            wchar_t place[16];
            (void)swprintf(place, COUNT_OF(place), L"%d / %d", lesson, LESSON_COUNT);
            press_key(driver, VK_NEXT);
            EVENTUALLY(driver, says(control(driver, IDC_LESSON + LABEL_OFFSET), place) &&
                                   IsWindowVisible(control(driver, IDC_CALL)));
            check_screen(driver, IDC_LESSON);
            EVENTUALLY(driver, (SendMessageW(driver->window, WM_COMMAND, IDM_PAGE_DOWN, 0),
                                IsWindowVisible(control(driver, IDC_ANSWER_TEXT))));
            check_screen(driver, IDC_ANSWER_TEXT);
        }
        driver_kill(driver);
    }
}

static void a_question_stays_whole_when_its_type_grows(Driver *driver)
{
    driver_start(driver, L"");
    for (int lesson = 1; lesson <= LESSON_COUNT; lesson++) {
        press_key(driver, VK_F8);
        EVENTUALLY(driver, shows_copied_command(driver));
        const int small = line_height(control(driver, IDC_LESSON));
        enter_full_screen(driver);
        EVENTUALLY(driver, line_height(control(driver, IDC_LESSON)) > small);
        Sleep(150); /* a layout on the way may happen to fit */
        EVENTUALLY(driver, is_read_whole(control(driver, IDC_LESSON)));
        press_key(driver, VK_F11);
        EVENTUALLY(driver, client_of(driver->window).bottom < GetSystemMetrics(SM_CYSCREEN));
    }
}

static void a_history_can_be_read_in_every_lesson(Driver *driver)
{
    for (int is_full = 0; is_full < 2; is_full++) {
        driver_start(driver, L"--lesson 1");
        if (is_full)
            enter_full_screen(driver);
        else
            SetWindowPos(driver->window, NULL, 20, 20, 100, 100, SWP_NOZORDER);
        for (int lesson = 1; lesson <= LESSON_COUNT; lesson++) {
            SendMessageW(driver->window, WM_COMMAND, (WPARAM)IDM_BUILT_IN_LESSON + (WPARAM)lesson,
                         0);
            SendMessageW(driver->window, WM_COMMAND, IDC_ANSWER, 0);
            if (!IsWindowVisible(control(driver, IDC_HITS)))
                SendMessageW(driver->window, WM_COMMAND, IDM_INSPECT, 0);
            EVENTUALLY(driver, shows_copied_command(driver) &&
                                   IsWindowVisible(control(driver, IDC_HITS)) &&
                                   shows_its_rows(control(driver, IDC_HITS)) &&
                                   controls_keep_apart(driver) &&
                                   is_read_whole(control(driver, IDC_ANSWER_TEXT)));
        }
        driver_kill(driver);
    }
}

static void one_key_gives_the_picture_all_and_the_menus_are_in_reach(Driver *driver)
{
    driver_start(driver, L"--lesson 3");
    enter_full_screen(driver);
    press_key(driver, VK_OEM_PERIOD);
    EVENTUALLY(driver, canvas_size(driver).x + 2 == GetSystemMetrics(SM_CXSCREEN) &&
                           canvas_size(driver).y + 2 == GetSystemMetrics(SM_CYSCREEN));
    press_key(driver, VK_OEM_PERIOD);
    EVENTUALLY(driver, IsWindowVisible(control(driver, IDC_LESSON)));
    press_with(driver, NO_MODIFIER, VK_APPS);
    EVENTUALLY(driver, FindWindowW(L"#32768", NULL) != NULL); /* the class of all menus */
    static const WORD TO_SECOND_SCENE[] = {VK_DOWN, VK_RIGHT, VK_DOWN, VK_RETURN};
    for (size_t i = 0; i < COUNT_OF(TO_SECOND_SCENE); i++)
        press_with(driver, NO_MODIFIER, TO_SECOND_SCENE[i]);
    EVENTUALLY(driver,
               ComboBox_GetCurSel(control(driver, IDC_SCENE)) == 1 && shows_copied_command(driver));
}

static void the_fields_give_way_until_they_are_asked_for(Driver *driver)
{
    driver_start(driver, L"");
    press_key(driver, VK_F8);
    EVENTUALLY(driver, !IsWindowVisible(control(driver, IDC_RADIUS)));
    const int wide = canvas_size(driver).x;
    click(control(driver, IDC_FIELDS));
    EVENTUALLY(driver, IsWindowVisible(control(driver, IDC_RADIUS)) &&
                           canvas_size(driver).x < wide && controls_keep_apart(driver));
}

int main(int count, char **arguments)
{
    static const DialogTest TESTS[] = {
        DIALOG_TEST(page_down_gives_the_whole_course),
        DIALOG_TEST(a_question_stays_whole_when_its_type_grows),
        DIALOG_TEST(a_history_can_be_read_in_every_lesson),
        DIALOG_TEST(one_key_gives_the_picture_all_and_the_menus_are_in_reach),
        DIALOG_TEST(the_fields_give_way_until_they_are_asked_for)};
    return driver_run_tests(TESTS, COUNT_OF(TESTS), count, arguments);
}
