#include "parts/screen_fit.h"

#include "parts/layout.h"

#include <windowsx.h>

/* A full screen is laid out as if it had at least this many dialog units. */
enum { WIDTH_IN_UNITS = 480, HEIGHT_IN_UNITS = 280 };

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
        return percent_that_fits(layout_unscaled(app, (SIZE){WIDTH_IN_UNITS, HEIGHT_IN_UNITS}),
                                 size_of(monitor->rcMonitor));
    const SIZE frame = layout_frame_size(app);
    const SIZE work = size_of(monitor->rcWork);
    return int_clamp(
        percent_that_fits(layout_unscaled(app, (SIZE){SMALLEST_WIDTH, SMALLEST_HEIGHT}),
                          (SIZE){work.cx - frame.cx, work.cy - frame.cy}),
        50, 100);
}

/* The canvas's unseen name keeps the usual font, which Windows suits to the monitor. */
static void suit_fonts(App *app)
{
    HFONT usual = GetWindowFont(app_control(app, IDC_CANVAS_NAME));
    HFONT old = app->scaled_font;
    LOGFONTW scaled;
    app->scaled_font = NULL;
    if (app->layout.percent != 100 && GetObjectW(usual, sizeof scaled, &scaled) != 0) {
        scaled.lfHeight = scaled.lfHeight * app->layout.percent / 100;
        app->scaled_font = CreateFontIndirectW(&scaled);
    }
    for (int i = 0; i < app->layout.count && (old != NULL || app->scaled_font != NULL); i++)
        if (GetDlgCtrlID(app->layout.controls[i].window) != IDC_CANVAS_NAME)
            SetWindowFont(app->layout.controls[i].window,
                          app->scaled_font != NULL ? app->scaled_font : usual, TRUE);
    if (old != NULL)
        DeleteObject(old);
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

        SetWindowLongPtrW(window, GWL_STYLE, style | WS_OVERLAPPEDWINDOW);
        SetMenu(window, app->menu);
        follow(app, 0); /* first, so that the window may be as small as it was */
        SetWindowPlacement(window, &app->before_full_screen);
        SetWindowPos(window, NULL, 0, 0, 0, 0,
                     SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_NOOWNERZORDER | SWP_FRAMECHANGED);
    }
    PostMessageW(window, WM_LAY_OUT, 0, 0);
}
