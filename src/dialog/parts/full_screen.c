#include "full_screen.h"

#include <windowsx.h>

/* The screen is laid out as if it had at least this many dialog units. */
enum { WIDTH_IN_UNITS = 480, HEIGHT_IN_UNITS = 280 };

static int percent_for(const App *app, RECT screen)
{
    const Layout *const layout = &app->layout;
    const int dpi = (int)GetDpiForWindow(app->window);
    const int width = MulDiv(WIDTH_IN_UNITS * layout->base_units.cx, dpi, 4 * layout->base_dpi);
    const int height = MulDiv(HEIGHT_IN_UNITS * layout->base_units.cy, dpi, 8 * layout->base_dpi);
    return int_max(100, int_min(MulDiv(100, screen.right - screen.left, width),
                                MulDiv(100, screen.bottom - screen.top, height)));
}

/* The panel is hidden and keeps the usual font, which Windows suits to the monitor. */
static void suit_fonts(App *app)
{
    HFONT usual = GetWindowFont(app_control(app, IDOK));
    HFONT old = app->large_font;
    LOGFONTW large;
    app->large_font = NULL;
    if (app_is_full_screen(app) && GetObjectW(usual, sizeof large, &large) != 0) {
        large.lfHeight = MulDiv(large.lfHeight, app->layout.full_screen_percent, 100);
        app->large_font = CreateFontIndirectW(&large);
    }
    for (int i = 0; i < app->layout.count; i++)
        if (GetDlgCtrlID(app->layout.controls[i].window) > IDC_CANVAS)
            SetWindowFont(app->layout.controls[i].window,
                          app->large_font != NULL ? app->large_font : usual, TRUE);
    if (old != NULL)
        DeleteObject(old);
}

void full_screen_toggle(App *app)
{
    HWND window = app->window;
    const LONG_PTR style = GetWindowLongPtrW(window, GWL_STYLE);
    MONITORINFO monitor = {.cbSize = sizeof monitor};
    GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &monitor);
    const RECT screen = monitor.rcMonitor;
    const bool enters = !app_is_full_screen(app);
    app->layout.full_screen_percent = enters ? percent_for(app, screen) : 0;
    suit_fonts(app);
    if (enters) {
        app->before_full_screen.length = sizeof app->before_full_screen;
        GetWindowPlacement(window, &app->before_full_screen);
        SetWindowLongPtrW(window, GWL_STYLE,
                          style & ~(LONG_PTR)(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE));
        SetMenu(window, NULL);
        SetWindowPos(window, HWND_TOP, screen.left, screen.top, screen.right - screen.left,
                     screen.bottom - screen.top, SWP_NOOWNERZORDER | SWP_FRAMECHANGED);
    } else {
        SetWindowLongPtrW(window, GWL_STYLE, style | WS_OVERLAPPEDWINDOW);
        SetMenu(window, app->menu);
        SetWindowPlacement(window, &app->before_full_screen);
        SetWindowPos(window, NULL, 0, 0, 0, 0,
                     SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_NOOWNERZORDER | SWP_FRAMECHANGED);
    }
    PostMessageW(window, WM_LAY_OUT, 0, 0);
}
