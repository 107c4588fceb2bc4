/* From an action to the new picture on the screen, in the real ZBuffer.exe, maximised.
 *
 * The window changes its words and paints its picture while it handles one message. So when it
 * answers with new words, the picture is there too. */
#include "driver.h"

#include "zbuffer/base/sort.h"
#include "zbuffer/base/system.h"

#include <stdio.h>

enum { MOUSE_REPORT_MS = 6, STREAM_MS = 800, TRIES = 7, GIVE_UP_MS = 2000 };

typedef struct {
    Driver *driver;
    WideText words;
    double longest_wait_ms;
} Watch;

typedef void Action(const Driver *driver, int turn);

static bool has_new_picture(Watch *watch)
{
    static const int WORDS[] = {IDC_COUNTER, IDC_STATUS, IDC_HITS + LABEL_OFFSET};
    WideText words = {L""};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        const double start = system_now_ms();
        const WideText part = text_of(control(watch->driver, WORDS[i]));
        watch->longest_wait_ms = real_max(watch->longest_wait_ms, system_now_ms() - start);
        const size_t length = wcslen(words.chars);
        lstrcpynW(words.chars + length, part.chars, (int)(TEXT_CAPACITY - length));
    }
    const bool is_new = wcscmp(words.chars, watch->words.chars) != 0;
    watch->words = words;
    return is_new;
}

static void settle(Watch *watch)
{
    do
        Sleep(100);
    while (has_new_picture(watch));
}

static double frames_a_second(Watch *watch, Action *act)
{
    settle(watch);
    const double start = system_now_ms();
    int frames = 0;
    for (int turn = 0; system_now_ms() < start + (double)STREAM_MS; turn++) {
        act(watch->driver, turn);
        Sleep(MOUSE_REPORT_MS);
        frames += has_new_picture(watch);
    }
    return 1000 * frames / (system_now_ms() - start);
}

static double median_ms(Watch *watch, Action *act)
{
    double times[TRIES];
    for (int turn = 0; turn < TRIES; turn++) {
        settle(watch);
        const double start = system_now_ms();
        act(watch->driver, turn);
        while (!has_new_picture(watch) && system_now_ms() < start + (double)GIVE_UP_MS)
            Sleep(1);
        times[turn] = system_now_ms() - start;
    }
    return sort_median(times, TRIES);
}

static void move_mouse(const Driver *driver, int turn)
{
    PostMessageW(control(driver, IDC_CANVAS), WM_MOUSEMOVE, MK_LBUTTON,
                 MAKELPARAM(320 + 3 * turn, 300 + 2 * turn));
}

static void scrub_back(const Driver *driver, int turn)
{
    HWND slider = control(driver, IDC_SLIDER);
    PostMessageW(slider, TBM_SETPOS, TRUE,
                 SendMessageW(slider, TBM_GETRANGEMAX, 0, 0) * (399 - turn) / 400);
    PostMessageW(driver->window, WM_HSCROLL, TB_THUMBTRACK, (LPARAM)slider);
}

static void step_back(const Driver *driver, int turn)
{
    (void)turn;
    command(driver, IDC_BACK);
}

/* On the sphere and beside it in turn, since only then do the words change. */
static void click_pixel(const Driver *driver, int turn)
{
    const Pair size = canvas_size(driver);
    const Pair pixel = {turn % 2 == 0 ? size.x / 3 + turn : 2, size.y / 2};
    drag(driver, pixel, pixel);
}

static void resize(const Driver *driver, int turn)
{
    SetWindowPos(driver->window, NULL, 0, 0, 1900 - 10 * turn, 1060 - 10 * turn, SWP_NOZORDER);
}

static void time_case(Driver *driver, const char *name, const wchar_t *flags)
{
    Watch watch = {.driver = driver};
    driver_start(driver, flags);
    ShowWindow(driver->window, SW_MAXIMIZE);
    settle(&watch);
    watch.longest_wait_ms = 0;
    printf("%-44s", name);
    PostMessageW(control(driver, IDC_CANVAS), WM_LBUTTONDOWN, MK_LBUTTON, MAKELPARAM(300, 300));
    printf(" %6.0f", frames_a_second(&watch, move_mouse));
    PostMessageW(control(driver, IDC_CANVAS), WM_LBUTTONUP, 0, 0);
    printf(" %6.0f", frames_a_second(&watch, scrub_back));
    printf(" %6.0f", median_ms(&watch, step_back));
    printf(" %6.0f", median_ms(&watch, click_pixel));
    Watch restoring = watch;
    restoring.longest_wait_ms = 0;
    ShowWindow(driver->window, SW_RESTORE);
    settle(&restoring);
    printf(" %6.0f", median_ms(&watch, resize));
    printf(" %6.0f %7.0f\n", watch.longest_wait_ms, restoring.longest_wait_ms);
    (void)fflush(stdout);
    driver_kill(driver);
}

/* `own` are more flags, for a sphere of 40,000 facets. */
static void time_large(Driver *driver, const char *own)
{
    WideText flags;
    (void)swprintf(flags.chars, TEXT_CAPACITY,
                   L"--distance 900 --meridians 400 --parallels 100 %hs", own);
    time_case(driver, own, flags.chars);
}

static void default_sphere(Driver *driver)
{
    printf("%-44s %6s %6s %6s %6s %6s %6s %7s\n", "frames a second, then ms", "drag", "scrub",
           "step", "click", "resize", "wait", "restore");
    time_case(driver, "the default sphere", L"");
}

static void every_style(Driver *driver)
{
    static const MethodId ON_PANEL[] = {METHOD_PAINTER, METHOD_UNSORTED, METHOD_ZBUFFER};
    for (size_t i = 0; i < COUNT_OF(ON_PANEL); i++)
        for (StyleId style = 0; style < STYLE_COUNT; style++) {
            char own[64];
            (void)snprintf(own, sizeof own, "--method %s --style %s",
                           setting_choice(SETTING_METHOD, ON_PANEL[i])->key,
                           setting_choice(SETTING_STYLE, style)->key);
            time_large(driver, own);
        }
}

static void side_by_side(Driver *driver)
{
    time_large(driver, "--compare zbuffer");
    time_large(driver, "--compare unsorted --style errors");
    time_large(driver, "--compare zbuffer --style glass");
    time_large(driver, "--view both");
    time_large(driver, "--view slice");
    time_large(driver, "--view slice --method zbuffer");
    time_large(driver, "--method zbuffer --table");
}

int main(int count, char **arguments)
{
    static const DialogTest CASES[] = {DIALOG_TEST(default_sphere), DIALOG_TEST(every_style),
                                       DIALOG_TEST(side_by_side)};
    return driver_run_tests(CASES, COUNT_OF(CASES), count, arguments);
}
