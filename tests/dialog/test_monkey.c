/* Seeded random use of the real dialog. After each spell the canvas must show exactly what the
 * copied command line draws. MONKEY_SEED and MONKEY_SPELLS in the environment ask for another,
 * longer run. */
#include "driver.h"

#include "zbuffer/base/random.h"
#include "zbuffer/base/wide.h"

#include <stdio.h>

enum { ACTIONS_PER_SPELL = 50, USUAL_SPELLS = 12, WARM_UP_SPELLS = 4 };

#define PICK(random, array) ((array)[random_below(random, COUNT_OF(array))])

static int below(Random *random, int limit)
{
    return (int)random_below(random, (uint32_t)limit);
}

static void edit_a_field(Driver *driver, Random *random)
{
    static const wchar_t *const GOOD[] = {L"3", L"7", L"40", L"120", L"300"};
    static const wchar_t *const ODD[] = {L"",      L"x",   L"-1",  L"0",  L"1,000",
                                         L"0,001", L"1e9", L"2.5", L"650"};
    type_into(control(driver, IDC_RADIUS + below(random, 7)),
              below(random, 12) > 0 ? PICK(random, GOOD) : PICK(random, ODD));
}

/* Wine's buttons copy each icon that they get, and never free the copy. Going to the full screen
 * and back gives four buttons two icons each, and an icon is up to three bitmaps. */
enum { GDI_OBJECTS_LOST_BY_WINE = 24 };
static DWORD full_screen_count;

static void use_a_menu(Driver *driver, Random *random)
{
    static const int COMMANDS[] = {IDM_COPY_PICTURE,
                                   IDM_RELOAD,
                                   IDM_RELOAD,
                                   IDM_SLOVENIAN,
                                   IDM_ENGLISH,
                                   IDM_INSPECT,
                                   IDM_USUAL_GRID,
                                   IDM_NO_GRID,
                                   IDM_FIT,
                                   IDM_ZOOM_IN,
                                   IDM_ZOOM_OUT,
                                   IDM_PAN_LEFT,
                                   IDM_PAN_UP,
                                   IDM_RESTORE_DEFAULTS,
                                   IDC_SKETCH,
                                   IDC_NEXT_LESSON,
                                   IDC_NEXT_LESSON,
                                   IDC_PREVIOUS_LESSON,
                                   IDC_ANSWER,
                                   IDC_CLOSE_LESSON,
                                   IDM_FULL_SCREEN,
                                   IDM_END_CHECK,
                                   IDC_FIELDS,
                                   IDC_ANOTHER_TASK,
                                   IDM_CHOICE(SETTING_PLACEMENT, PLACEMENT_CELLS),
                                   IDM_PAGE_DOWN,
                                   IDM_PICTURE_ALONE,
                                   IDM_CHOICE(SETTING_VECTORS, VECTORS_NONE),
                                   IDM_CHOICE(SETTING_TANGENTS, TANGENTS_ALL),
                                   IDM_PAGE_UP,
                                   IDM_CHOICE(SETTING_VIEW, VIEW_SLICE),
                                   IDM_OWN_LESSON + 2,
                                   IDM_CHOICE(SETTING_VIEW, VIEW_BOTH),
                                   IDM_CHOICE(SETTING_TABLE, 1),
                                   IDM_CHOICE(SETTING_DEPTH_BITS, 8),
                                   IDM_RIGHT(SETTING_DEPTH_BITS, 16),
                                   IDM_CHOICE(SETTING_PLACEMENT, PLACEMENT_AS_IS),
                                   IDM_CHOICE(SETTING_CULL, 1),
                                   IDM_CHOICE(SETTING_DASHED, 1),
                                   IDM_CHOICE(SETTING_HIGHLIGHT, 1),
                                   IDM_CHOICE(SETTING_PROJECTION, 1),
                                   IDM_NO_COMPARISON,
                                   IDM_RIGHT(SETTING_CULL, 1),
                                   IDM_RIGHT(SETTING_CULL, UNSET),
                                   IDM_RIGHT(SETTING_STYLE, STYLE_DEPTH),
                                   IDM_RIGHT(SETTING_PROJECTION, 1),
                                   IDM_CHOICE(SETTING_ORDER, 0),
                                   IDM_CHOICE(SETTING_ORDER, 2),
                                   IDM_CHOICE(SETTING_EDGES, 0),
                                   IDM_CHOICE(SETTING_EDGES, 1),
                                   IDM_CHOICE(SETTING_UP, UP_Z)};
    const int choices[] = {PICK(random, COMMANDS), IDM_TURN_LEFT + below(random, 11),
                           IDM_RIGHT(SETTING_METHOD, below(random, METHOD_COUNT)),
                           IDM_BUILT_IN_LESSON + below(random, 18)};
    const int chosen = choices[int_max(0, below(random, 7) - 3)];
    full_screen_count += chosen == IDM_FULL_SCREEN || chosen == IDM_PICTURE_ALONE;
    command(driver, chosen);
}

/* A message box would block these, so they wait until any has gone. */
static void dismiss_messages(Driver *driver)
{
    for (HWND box; SendMessageW(driver->window, WM_NULL, 0, 0),
                   (box = window_with(driver, MESSAGE_TEXT)) != NULL;) {
        PostMessageW(box, WM_CLOSE, 0, 0);
        Sleep(5);
    }
}

static void export_a_plot(Driver *driver)
{
    static unsigned count;
    wchar_t name[32];
    (void)swprintf(name, COUNT_OF(name), L"plot%u.svg", count++);
    command(driver, IDM_SAVE_PLOT);
    HWND form = await_window_with(driver, IDC_PAPER);
    PostMessageW(form, WM_COMMAND, IDOK, 0);
    EVENTUALLY(driver, (dismiss_messages(driver), !IsWindow(form)));
    answer_file_dialog(driver, in_folder(driver, name).chars);
}

static void add_a_lesson(Driver *driver)
{
    command(driver, IDM_ADD_LESSON);
    HWND form = await_window_with(driver, IDC_NEW_TITLE);
    type_into(GetDlgItem(form, IDC_NEW_TITLE), L"A & B");
    PostMessageW(form, WM_COMMAND, IDOK, 0);
    answer_file_dialog(driver, in_folder(driver, L"lessons.txt").chars);
    EVENTUALLY(driver, IsWindowEnabled(driver->window));
}

static void save_frames(Driver *driver, int spell)
{
    wchar_t name[32];
    (void)swprintf(name, COUNT_OF(name), L"frames%d", spell);
    const WideText folder = in_folder(driver, name);
    CHECK(driver, CreateDirectoryW(folder.chars, NULL));
    command(driver, IDM_SAVE_FRAMES);
    HWND form = await_window_with(driver, IDC_NUMBER);
    type_into(GetDlgItem(form, IDC_NUMBER), L"64x48");
    PostMessageW(form, WM_COMMAND, IDOK, 0);
    answer_file_dialog(driver, folder.chars);
    (void)swprintf(name, COUNT_OF(name), L"frames%d\\frame-00000.png", spell);
    EVENTUALLY(driver, file_begins_with(in_folder(driver, name).chars, "\x89PNG"));
}

static void write_a_handout(Driver *driver, int spell)
{
    wchar_t name[32];
    (void)swprintf(name, COUNT_OF(name), L"handout%d.html", spell);
    command(driver, IDC_ANOTHER_TASK);
    command(driver, IDM_HANDOUT);
    HWND form = await_window_with(driver, IDC_COPIES);
    PostMessageW(form, WM_COMMAND, IDOK, 0);
    EVENTUALLY(driver, !IsWindow(form));
    answer_file_dialog(driver, in_folder(driver, name).chars);
    EVENTUALLY(driver, file_begins_with(in_folder(driver, name).chars, "<!DOCTYPE"));
}

static void act(Driver *driver, Random *random)
{
    static const int BUTTONS[] = {IDOK,      IDOK,        IDC_PAINTER,  IDC_UNSORTED, IDC_ZBUFFER,
                                  IDC_OTHER, IDC_DUMP,    IDC_TO_START, IDC_BACK,     IDC_PLAY,
                                  IDC_PLAY,  IDC_FORWARD, IDC_TO_END,   IDCANCEL};
    static const WPARAM KEYS[] = {VK_PRIOR, VK_NEXT,   VK_LEFT, VK_UP,
                                  VK_HOME,  VK_ESCAPE, VK_ADD,  VK_SPACE};
    static const Pair LISTS[] = {{IDC_SCENE, SCENE_COUNT + 1},
                                 {IDC_STYLE, STYLE_COUNT},
                                 {IDC_OTHER_METHOD, METHOD_COUNT - 3}};
    const Pair from = {below(random, 500), below(random, 380)};
    const Pair list = PICK(random, LISTS);
    static const wchar_t *const FILES[] = {L"model.obj", L"lessons.txt", L"mine.ppm", L"class",
                                           L"ZBuffer.exe"};
    const WideText file = in_folder(driver, PICK(random, FILES));
    switch (below(random, 13)) {
    case 0:
    case 1:
        edit_a_field(driver, random);
        break;
    case 2:
    case 3:
        use_a_menu(driver, random);
        break;
    case 4:
    case 5:
        choose(control(driver, list.x), below(random, list.y));
        break;
    case 6:
        drag(driver, from, below(random, 3) == 0 ? from : (Pair){from.y, from.x});
        break;
    case 7:
        PostMessageW(control(driver, IDC_CANVAS), WM_KEYDOWN, PICK(random, KEYS), 1);
        break;
    case 8:
        SetWindowPos(driver->window, NULL, 5, 25, 700 + from.x, 500 + from.y,
                     SWP_NOZORDER | SWP_NOACTIVATE);
        break;
    case 9:
        drop_file(driver, &file);
        break;
    default:
        command(driver, PICK(random, BUTTONS));
        break;
    }
    Sleep((DWORD)below(random, 8));
    dismiss_messages(driver);
}

static bool has_settled(Driver *driver)
{
    dismiss_messages(driver);
    SendMessageW(driver->window, WM_COMMAND, IDM_END_CHECK,
                 0); /* that picture does not fill the canvas */
    if (says(control(driver, IDC_PLAY), L"mor") || says(control(driver, IDC_PLAY), L"ause"))
        SendMessageW(driver->window, WM_COMMAND, IDC_PLAY, 0);
    return shows_copied_command(driver);
}

static int from_environment(const char *name, int usual)
{
    const char *const value = getenv(name);
    return value != NULL ? (int)strtol(value, NULL, 10) : usual;
}

/* Sizes and scenes change what is rightly held, so usage is compared in one fixed state. */
static Usage usage_at_rest(Driver *driver)
{
    for (int field = IDC_RADIUS; field <= IDC_DELAY; field++)
        type_into(control(driver, field), L"40");
    choose(control(driver, IDC_SCENE), SCENE_CYCLE);
    EVENTUALLY(driver,
               has_settled(driver) && wcsstr(copied_command(driver).chars, L"--scene cycle"));
    return usage_of(driver);
}

/* The contents decide a picture's format. */
static void write_black_picture(Driver *driver, const wchar_t *name)
{
    Path path;
    Settings nothing = settings_default();
    nothing.style = STYLE_IDS;
    nothing.steps = 0;
    CHECK(driver, wide_to_utf8(name, path, sizeof path) &&
                      export_png(&driver->stage, &nothing, (Pair){300, 200}, path));
}

static void random_use_never_leaves_a_stale_picture(Driver *driver)
{
    Random random = {(uint64_t)from_environment("MONKEY_SEED", 1)};
    const WideText model = in_folder(driver, L"model.obj");
    WideText flags;
    write_file(driver, model.chars,
               "v 0 0 0\nv 2 0 0\nv 0 1 1\nv 1 2 -1\nf 1 2 3\nf 1 2 4\nf 4 3 1 2\n");
    write_file(driver, in_folder(driver, L"lessons.txt").chars,
               "Title: A\nFlags: --model model.obj --table\nTitle: B\nFlags: --model mine.ppm\n");
    write_black_picture(driver, in_folder(driver, L"mine.ppm").chars);
    CHECK(driver, CreateDirectoryW(in_folder(driver, L"class").chars, NULL));
    write_black_picture(driver, in_folder(driver, L"class\\first.png").chars);
    write_file(driver, in_folder(driver, L"class\\second.bmp").chars, "BM");
    (void)swprintf(flags.chars, TEXT_CAPACITY, L"\"%ls\" --inspect 5,5", model.chars);
    driver_start(driver, flags.chars);
    export_a_plot(driver);
    Usage warm = {0, 0};
    for (int spell = 0; spell < from_environment("MONKEY_SPELLS", USUAL_SPELLS); spell++) {
        if (spell % 8 == 7)
            export_a_plot(driver);
        if (spell % 4 == 1)
            add_a_lesson(driver);
        if (spell % 4 == 2)
            save_frames(driver, spell);
        if (spell % 4 == 0)
            write_a_handout(driver, spell);
        for (int action = 0; action < ACTIONS_PER_SPELL; action++)
            act(driver, &random);
        EVENTUALLY(driver, has_settled(driver));
        if (spell == WARM_UP_SPELLS)
            warm = usage_at_rest(driver);
    }
    const Usage after = usage_at_rest(driver);
    printf("GDI objects %lu -> %lu, memory %u -> %u MB\n", warm.gdi_objects, after.gdi_objects,
           (unsigned)(warm.memory >> 20), (unsigned)(after.memory >> 20));
    CHECK(driver, after.gdi_objects <=
                      warm.gdi_objects + 20 + full_screen_count * GDI_OBJECTS_LOST_BY_WINE);
    CHECK(driver, after.memory <= warm.memory + (64U << 20));
    command(driver, IDC_EXIT);
    EVENTUALLY(driver, driver_has_ended(driver, 0));
}

int main(int count, char **arguments)
{
    static const DialogTest TESTS[] = {DIALOG_TEST(random_use_never_leaves_a_stale_picture)};
    return driver_run_tests(TESTS, COUNT_OF(TESTS), count, arguments);
}
