#include "parts/screen_fit.h"

#include "parts/dock.h"
#include "parts/window_size.h"

#include <windowsx.h>

/* A full screen is laid out as if it had at least this many dialog units. */
enum { WIDTH_IN_UNITS = 400, HEIGHT_IN_UNITS = 290 };

/* Both are in pixels. */
static int percent_that_fits(SIZE needed, SIZE room)
{
    return int_min(100 * room.cx / needed.cx, 100 * room.cy / needed.cy);
}

static SIZE size_of(RECT area)
{
    return (SIZE){area.right - area.left, area.bottom - area.top};
}

static int percent_for(const App *app, const MONITORINFO *monitor)
{
    if (app_is_full_screen(app))
        return percent_that_fits(window_size_unscaled(app, (SIZE){WIDTH_IN_UNITS, HEIGHT_IN_UNITS}),
                                 size_of(monitor->rcMonitor));
    const SIZE frame = window_size_of_frame(app);
    const SIZE work = size_of(monitor->rcWork);
    return int_clamp(
        percent_that_fits(window_size_unscaled(app, (SIZE){SMALLEST_WIDTH, SMALLEST_HEIGHT}),
                          (SIZE){work.cx - frame.cx, work.cy - frame.cy}),
        50, 100);
}

/* A hall's dock is narrow. Its lesson and algorithm keep the full type, and its tools get less. */
static Font font_of(const App *app, int control)
{
    if (control == IDC_LESSON + LABEL_OFFSET || control == IDC_CALL)
        return FONT_BOLD;
    const bool is_prose = control == IDC_LESSON || control == IDC_ANSWER_TEXT ||
                          control == IDC_TASK || control == IDC_ALGORITHM;
    return app_is_full_screen(app) && dock_has(control) && !is_prose ? FONT_COMPACT : FONT_PLAIN;
}

/* The canvas's unseen name keeps the usual font, which Windows suits to the monitor. */
static void suit_fonts(App *app)
{
    enum { COMPACT_PERCENT = 80 };
    LOGFONTW usual;
    if (GetObjectW(GetWindowFont(app_control(app, IDC_CANVAS_NAME)), sizeof usual, &usual) == 0)
        return;
    HFONT old[FONT_COUNT];
    for (Font font = 0; font < FONT_COUNT; font++) {
        LOGFONTW own = usual;
        own.lfHeight =
            MulDiv(usual.lfHeight,
                   app->layout.percent * (font == FONT_COMPACT ? COMPACT_PERCENT : 100), 100 * 100);
        own.lfWeight = font == FONT_BOLD ? FW_BOLD : usual.lfWeight;
        old[font] = app->fonts[font];
        app->fonts[font] = CreateFontIndirectW(&own);
    }
    for (int i = 0; i < app->layout.count; i++) {
        const int id = app->layout.controls[i].id;
        if (id != IDC_CANVAS_NAME)
            SetWindowFont(app->layout.controls[i].window, app->fonts[font_of(app, id)], TRUE);
    }
    for (Font font = 0; font < FONT_COUNT; font++)
        if (old[font] != NULL)
            DeleteObject(old[font]);
    app->layout.places = (Places){0}; /* Windows may have moved the controls to suit a new DPI */
}

static void place_window(HWND window, RECT place, UINT flags)
{
    RECT own;
    GetWindowRect(window, &own);
    if (!EqualRect(&own, &place) || flags != 0)
        SetWindowPos(window, NULL, place.left, place.top, place.right - place.left,
                     place.bottom - place.top,
                     SWP_NOZORDER | SWP_NOOWNERZORDER | SWP_NOACTIVATE | flags);
}

/* A window that is larger than its screen would have its buttons out of reach. */
static RECT shrunk_to(RECT own, RECT work)
{
    if (own.right - own.left > work.right - work.left)
        own = (RECT){work.left, own.top, work.right, own.bottom};
    if (own.bottom - own.top > work.bottom - work.top)
        own = (RECT){own.left, work.top, own.right, work.bottom};
    return own;
}

static void follow(App *app, UINT flags)
{
    HMONITOR screen = MonitorFromWindow(app->window, MONITOR_DEFAULTTONEAREST);
    MONITORINFO monitor = {.cbSize = sizeof monitor};
    RECT own;
    if (IsIconic(app->window) || !GetMonitorInfoW(screen, &monitor) ||
        !GetWindowRect(app->window, &own))
        return;
    app->layout.dpi = (int)GetDpiForWindow(app->window);
    app->layout.percent = percent_for(app, &monitor);
    suit_fonts(app);
    if (app_is_full_screen(app)) {
        app->layout.full_screen = screen;
        place_window(app->window, monitor.rcMonitor, flags);
    } else if (!IsZoomed(app->window)) {
        place_window(app->window, shrunk_to(own, monitor.rcWork), flags);
    }
}

void screen_fit_follow(App *app)
{
    follow(app, 0);
}

bool screen_fit_has_moved(const App *app)
{
    return app_is_full_screen(app) &&
           app->layout.full_screen != MonitorFromWindow(app->window, MONITOR_DEFAULTTONEAREST);
}

void screen_fit_toggle_full(App *app)
{
    HWND window = app->window;
    const LONG_PTR style = GetWindowLongPtrW(window, GWL_STYLE);
    if (!app_is_full_screen(app)) {
        app->layout.full_screen = MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST);
        app->before_full_screen.length = sizeof app->before_full_screen;
        GetWindowPlacement(window, &app->before_full_screen);
        SetWindowLongPtrW(window, GWL_STYLE,
                          style & ~(LONG_PTR)(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE));
        SetMenu(window, NULL);
        follow(app, SWP_FRAMECHANGED);
    } else {
        app->layout.full_screen = NULL;
        app->layout.is_picture_alone = false;

        SetWindowLongPtrW(window, GWL_STYLE, style | WS_OVERLAPPEDWINDOW);
        SetMenu(window, app->menu);
        follow(app, 0); /* first, so that the window may be as small as it was */
        SetWindowPlacement(window, &app->before_full_screen);
        SetWindowPos(window, NULL, 0, 0, 0, 0,
                     SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_NOOWNERZORDER | SWP_FRAMECHANGED);
    }
    PostMessageW(window, WM_LAY_OUT, 0, 0);
}

void screen_fit_toggle_picture_alone(App *app)
{
    app->layout.is_picture_alone = !app->layout.is_picture_alone;
    if (!app_is_full_screen(app))
        screen_fit_toggle_full(app);
}
