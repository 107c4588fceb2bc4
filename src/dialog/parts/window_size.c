#include "window_size.h"

#include "dock.h"
#include "layout.h"

#include "zbuffer/settings/typing.h"

static RECT work_area(HWND window)
{
    MONITORINFO monitor = {.cbSize = sizeof monitor};
    GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &monitor);
    return monitor.rcWork;
}

SIZE window_size_unscaled(const App *app, SIZE units)
{
    const Layout *const layout = &app->layout;
    const int dpi = (int)GetDpiForWindow(app->window);
    return (SIZE){MulDiv(units.cx, layout->base_units.cx * dpi, 4 * layout->base_dpi),
                  MulDiv(units.cy, layout->base_units.cy * dpi, 8 * layout->base_dpi)};
}

/* The window grows by the dock, as far as the screen allows, so that the picture keeps its size. */
void window_size_follow_dock(App *app)
{
    Layout *const layout = &app->layout;
    if (layout->has_dock == dock_is_wanted(&app->controller))
        return;
    layout->has_dock = !layout->has_dock;
    if (IsZoomed(app->window) || IsIconic(app->window) || app_is_full_screen(app)) {
        layout->dock_growth = 0;
        return;
    }
    RECT own;
    GetWindowRect(app->window, &own);
    const RECT work = work_area(app->window);
    const int width = own.right - own.left;
    const int room =
        int_clamp(work.right - work.left - width, 0, app_across(app, DOCK_WIDTH + DOCK_GAP));
    const int growth = layout->has_dock ? room : -layout->dock_growth;
    const int left =
        growth > 0 ? int_max(work.left, int_min(own.left, work.right - width - growth)) : own.left;
    layout->dock_growth = int_max(0, growth);
    SetWindowPos(app->window, NULL, left, own.top, width + growth, own.bottom - own.top,
                 SWP_NOZORDER | SWP_NOACTIVATE);
}

SIZE window_size_of_frame(const App *app)
{
    RECT frame = {0, 0, 0, 0};
    AdjustWindowRectExForDpi(&frame, (DWORD)GetWindowLongPtrW(app->window, GWL_STYLE), TRUE,
                             (DWORD)GetWindowLongPtrW(app->window, GWL_EXSTYLE),
                             GetDpiForWindow(app->window));
    return (SIZE){frame.right - frame.left, frame.bottom - frame.top};
}

static POINT window_for_client(const App *app, LONG width_in_units, LONG height_in_units)
{
    const SIZE frame = window_size_of_frame(app);
    const RECT work = work_area(app->window);
    return (POINT){int_min(app_across(app, width_in_units) + frame.cx, work.right - work.left),
                   int_min(app_down(app, height_in_units) + frame.cy, work.bottom - work.top)};
}

POINT window_size_smallest(const App *app)
{
    return app_is_full_screen(app) ? (POINT){0, 0}
                                   : window_for_client(app, SMALLEST_WIDTH, SMALLEST_HEIGHT);
}

void window_size_watch(const App *app, const WINDOWPOS *wanted)
{
    const POINT smallest = window_size_smallest(app);
    if ((wanted->flags & SWP_NOSIZE) == 0 && (wanted->cx < smallest.x || wanted->cy < smallest.y))
        PostMessageW(app->window, WM_GROW_BACK, 0, 0);
}

/* Wine believes that the window has its smallest size already, and passes on only a change. */
void window_size_grow_back(const App *app)
{
    RECT own;
    GetWindowRect(app->window, &own);
    for (int more = 1; more >= 0 && !IsIconic(app->window) && !IsZoomed(app->window); more--)
        SetWindowPos(app->window, NULL, 0, 0, own.right - own.left + more,
                     own.bottom - own.top + more, SWP_NOMOVE | SWP_NOZORDER | SWP_NOACTIVATE);
}

static void centre_window(App *app, POINT size)
{
    const RECT work = work_area(app->window);
    const int left = work.left + int_max(0, work.right - work.left - size.x) / 2;
    const int top = work.top + int_max(0, work.bottom - work.top - size.y) / 2;
    SetWindowPos(app->window, NULL, left, top, size.x, size.y, SWP_NOZORDER | SWP_NOACTIVATE);
    layout_apply(app);
}

static void fit_around_canvas(App *app, Pair wanted)
{
    RECT window;
    RECT canvas;
    GetWindowRect(app->window, &window);
    GetClientRect(app_control(app, IDC_CANVAS), &canvas);
    POINT size = {window.right - window.left + wanted.x - canvas.right,
                  window.bottom - window.top + wanted.y - canvas.bottom};
    const RECT work = work_area(app->window);
    const POINT smallest = window_size_smallest(app);
    size = (POINT){int_max(smallest.x, int_min(size.x, work.right - work.left)),
                   int_max(smallest.y, int_min(size.y, work.bottom - work.top))};
    centre_window(app, size);
}

void window_size_begin(App *app, const Pair *canvas_size)
{
    /* At 100% the canvas is zbuffer-cli's default picture, so both give the same counts. */
    const Pair usual = settings_default().size;
    const int dpi = (int)GetDpiForWindow(app->window);
    const Pair wanted = canvas_size != NULL ? *canvas_size
                                            : (Pair){MulDiv(usual.x, dpi, USER_DEFAULT_SCREEN_DPI),
                                                     MulDiv(usual.y, dpi, USER_DEFAULT_SCREEN_DPI)};

    centre_window(app, window_for_client(app, MAIN_WIDTH, MAIN_HEIGHT));
    /* Twice, since the new width can change the status's height. */
    for (int pass = 0; pass < 2; pass++)
        fit_around_canvas(app, wanted);
    window_size_follow_dock(app);
    layout_apply(app);
}
