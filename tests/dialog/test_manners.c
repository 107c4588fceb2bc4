/* What a Windows user expects of any dialog, in both languages. */
#include "driver.h"

#include "zbuffer/base/wide.h"

#include <string.h>
#include <wctype.h>

static void language_is_remembered_and_nothing_else(Driver *driver)
{
    driver_start(driver, L"--radius 99");
    command(driver, IDM_ENGLISH);
    EVENTUALLY(driver, says(control(driver, IDC_STATUS), L"Wrong pixels"));
    command(driver, IDC_EXIT);
    EVENTUALLY(driver, driver_has_ended(driver, 0));
    driver_kill(driver);
    driver_start(driver, L"");
    CHECK(driver,
          says(control(driver, IDOK), L"Draw") && says(control(driver, IDC_RADIUS), L"200"));
    command(driver, IDM_ABOUT);
    CHECK(driver, says(GetDlgItem(await_window_with(driver, MESSAGE_TEXT), MESSAGE_TEXT),
                       L"Miklesz/Damage"));
    answer_message(driver, L"Primož Pangeršič", IDOK);
}

static void tab_goes_down_the_panel_and_mnemonics_reach_fields(Driver *driver)
{
    static const int ORDER[] = {IDC_MERIDIANS, IDC_PARALLELS, IDC_OFFSET_X, IDC_OFFSET_Z,
                                IDC_DISTANCE,  IDC_DELAY,     IDC_PAINTER,  IDC_OTHER_METHOD,
                                IDC_STYLE,     IDC_DUMP,      IDOK,         IDC_EXIT,
                                IDC_CANVAS,    IDC_TO_START};
    driver_start(driver, L"");
    EVENTUALLY(driver, focus_of(driver) == control(driver, IDC_RADIUS));
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        press_key(driver, VK_TAB);
        EVENTUALLY(driver, focus_of(driver) == control(driver, ORDER[i]));
    }
    for (int field = IDC_RADIUS; field <= IDC_DELAY; field++)
        CHECK(driver, GetWindow(control(driver, field + LABEL_OFFSET), GW_HWNDNEXT) ==
                          control(driver, field));
    press_with(driver, VK_MENU, 'Z');
    EVENTUALLY(driver, focus_of(driver) == control(driver, IDC_OFFSET_Z));
}

static void claim_mnemonic(Driver *driver, const wchar_t *text, WideText *taken)
{
    const wchar_t *const mark = wcschr(text, L'&');
    if (mark == NULL)
        return;
    const wchar_t letter = towlower(mark[1]);
    CHECK(driver, wcschr(taken->chars, letter) == NULL);
    taken->chars[wcslen(taken->chars)] = letter;
}

static WideText widened(const char *text)
{
    WideText wide;
    wide_from_utf8(text, wide.chars, TEXT_CAPACITY);
    return wide;
}

/* A process cannot read another's menus under Wine, so the phrases themselves are read. */
static void claim_menu_mnemonics(Driver *driver, int language, WideText *bar)
{
    static const struct {
        const char *name;
        const wchar_t *texts[2];
    } PHRASES[] = {
#define PHRASE(name, slovenian, english) {#name, {L"" slovenian, L"" english}},
#include "menus.inc"
#undef PHRASE
    };
    /* MENU_X is on the bar, MENU_X_Y in its menu, and MENU_X_Y_Z in a submenu. */
    for (size_t i = 0; i < COUNT_OF(PHRASES); i++) {
        const size_t parent = (size_t)(strrchr(PHRASES[i].name, '_') - PHRASES[i].name) + 1;
        WideText siblings = {L""};
        for (size_t j = 0; j <= i; j++)
            if (strncmp(PHRASES[i].name, PHRASES[j].name, parent) == 0 &&
                strchr(PHRASES[j].name + parent, '_') == NULL)
                claim_mnemonic(driver, PHRASES[j].texts[language], &siblings);
        for (SettingId id = 0;
             id < SETTING_COUNT && strncmp(PHRASES[i].name, "MENU_VIEW_", parent) == 0 &&
             parent == strlen("MENU_VIEW_");
             id++)
            if (SETTINGS[id].is_in_view_menu)
                claim_mnemonic(driver,
                               widened(words_of((Language)language, SETTINGS[id].name)).chars,
                               &siblings);
        if (parent == strlen("MENU_"))
            *bar = siblings;
    }
}

static void mnemonics_are_unique(Driver *driver)
{
    driver_start(driver, L"");
    for (int language = 0; language < 2; language++) {
        SendMessageW(driver->window, WM_COMMAND, (WPARAM)(IDM_SLOVENIAN + language), 0);
        WideText taken = {L""};
        claim_menu_mnemonics(driver, language, &taken);
        for (HWND child = GetWindow(driver->window, GW_CHILD); child != NULL;
             child = GetWindow(child, GW_HWNDNEXT))
            claim_mnemonic(driver, text_of(child).chars, &taken);
        CHECK(driver, wcslen(taken.chars) == 5 + 17);
    }
}

static void controls_keep_apart_at_the_smallest_size(Driver *driver)
{
    driver_start(driver, L"--compare zbuffer --depth-bits 8 --table --inspect 9,9");
    const Pair usual = canvas_size(driver);
    SetWindowPos(driver->window, NULL, 20, 20, 100, 100, SWP_NOZORDER);
    EVENTUALLY(driver, canvas_size(driver).x < usual.x && shows_copied_command(driver));
    CHECK(driver, controls_keep_apart(driver));
}

/* A screen reader takes a button's name from its text, and another control's from the label that
 * comes before it. */
static void every_control_has_a_name_in_words(Driver *driver)
{
    driver_start(driver, L"--lesson 1 --method zbuffer --depth-bits 8 --table --inspect 1,1");
    int named = 0;
    for (HWND child = GetWindow(driver->window, GW_CHILD); child != NULL;
         child = GetWindow(child, GW_HWNDNEXT)) {
        const LRESULT kind = SendMessageW(child, WM_GETDLGCODE, 0, 0);
        if ((kind & DLGC_STATIC) != 0)
            continue;
        HWND label = (kind & DLGC_BUTTON) != 0 ? child : GetWindow(child, GW_HWNDPREV);
        CHECK(driver,
              label == child || (SendMessageW(label, WM_GETDLGCODE, 0, 0) & DLGC_STATIC) != 0);
        CHECK(driver, wcspbrk(text_of(label).chars, L"aeiou") != NULL);
        named++;
    }
    CHECK(driver, named == 24 + 2 + 21);
}

int main(int count, char **arguments)
{
    static const DialogTest TESTS[] = {
        DIALOG_TEST(language_is_remembered_and_nothing_else),
        DIALOG_TEST(tab_goes_down_the_panel_and_mnemonics_reach_fields),
        DIALOG_TEST(mnemonics_are_unique),
        DIALOG_TEST(every_control_has_a_name_in_words),
        DIALOG_TEST(controls_keep_apart_at_the_smallest_size),
    };
    return driver_run_tests(TESTS, COUNT_OF(TESTS), count, arguments);
}
