#include "layout.h"

#include "dock.h"

#include "zbuffer/settings/typing.h"

/* In dialog units. */
enum { NARROW_WIDTH = 550 };
enum { STATUS_LINE = 8, STATUS_GAP = 4 };

/* In a low window the panel's rows close up. This is where they end, and what must fit below. */
enum { PANEL_WIDTH = 178, PANEL_BOTTOM = 272, BELOW_PANEL = 42, LOWEST_SKETCH = 30 };

/* The sides of a control that move with the window's right and bottom. */
enum { LEFT = 1, TOP = 2, RIGHT = 4, BOTTOM = 8 };

static unsigned moving_sides(int id)
{
    switch (id) {
    case IDC_CANVAS:
        return RIGHT | BOTTOM;
    case IDC_TO_START:
    case IDC_BACK:
    case IDC_PLAY:
    case IDC_FORWARD:
    case IDC_TO_END:
        return TOP | BOTTOM;
    case IDC_SLIDER:
    case IDC_STATUS:
    case IDC_STATUS_RIGHT:
    case IDC_NOTICE:
        return TOP | RIGHT | BOTTOM;
    case IDC_SKETCH:
        return LEFT | RIGHT | BOTTOM;
    case IDC_COUNTER:
    case IDOK:
    case IDC_EXIT:
        return LEFT | TOP | RIGHT | BOTTOM;
    default:
        return LEFT | RIGHT;
    }
}

/* MapDialogRect is not promised to follow a change of DPI, so it is asked only once. */
static RECT in_pixels(const App *app, RECT units)
{
    const Layout *const layout = &app->layout;
    const int dpi = app_dpi(app);
    const int across = layout->base_units.cx * dpi;
    const int down = layout->base_units.cy * dpi;
    return (RECT){MulDiv(units.left, across, 4 * layout->base_dpi),
                  MulDiv(units.top, down, 8 * layout->base_dpi),
                  MulDiv(units.right, across, 4 * layout->base_dpi),
                  MulDiv(units.bottom, down, 8 * layout->base_dpi)};
}

SIZE layout_unscaled(const App *app, SIZE units)
{
    const Layout *const layout = &app->layout;
    const int dpi = (int)GetDpiForWindow(app->window);
    return (SIZE){MulDiv(units.cx, layout->base_units.cx * dpi, 4 * layout->base_dpi),
                  MulDiv(units.cy, layout->base_units.cy * dpi, 8 * layout->base_dpi)};
}

static RECT in_units(const App *app, RECT pixels)
{
    const RECT sample = in_pixels(app, (RECT){0, 0, 400, 800});
    return (RECT){MulDiv(pixels.left, 400, sample.right), MulDiv(pixels.top, 800, sample.bottom),
                  MulDiv(pixels.right, 400, sample.right),
                  MulDiv(pixels.bottom, 800, sample.bottom)};
}

void layout_remember(App *app)
{
    Layout *const layout = &app->layout;
    RECT base = {0, 0, 4, 8};
    MapDialogRect(app->window, &base);
    layout->base_units = (SIZE){base.right, base.bottom};
    layout->base_dpi = (int)GetDpiForWindow(app->window);
    layout->percent = 100;
    for (HWND control = GetWindow(app->window, GW_CHILD);
         control != NULL && layout->count < MAX_CONTROLS;
         control = GetWindow(control, GW_HWNDNEXT)) {
        RECT place;
        GetWindowRect(control, &place);
        MapWindowPoints(NULL, app->window, (POINT *)&place, 2);
        layout->controls[layout->count].window = control;
        layout->controls[layout->count++].place = in_units(app, place);
    }
}

/* The status wraps to more lines in a narrow window, and side by side, where each method has its
 * words under its own half. The canvas gives up that height. */
static void make_room_for_status(const App *app, bool is_narrow, int id, RECT *place)
{
    const bool has_two = app->controller.settings.right.is_shown;
    const int more_lines = has_two * (app_is_full_screen(app) ? 2 : 4) + (is_narrow ? 1 : 0);
    const RECT room = in_pixels(app, (RECT){0, 0, STATUS_GAP, more_lines * STATUS_LINE});
    const LONG middle = (place->left + place->right) / 2;
    if (id == IDC_CANVAS)
        place->bottom -= room.bottom;
    else if (id >= IDC_TO_START && id <= IDC_COUNTER)
        OffsetRect(place, 0, -room.bottom);
    else if (id == IDC_STATUS || id == IDC_STATUS_RIGHT)
        place->top -= room.bottom;
    if (has_two && id == IDC_STATUS)
        place->right = middle - room.right;
    if (has_two && id == IDC_STATUS_RIGHT)
        place->left = middle + room.right;
}

static RECT place_outside_dock(const App *app, RECT client, int index)
{
    const int id = GetDlgCtrlID(app->layout.controls[index].window);
    const RECT designed = in_pixels(app, (RECT){0, 0, MAIN_WIDTH, MAIN_HEIGHT});
    const RECT panel = in_pixels(app, (RECT){0, PANEL_BOTTOM, 0, BELOW_PANEL});
    const unsigned sides = moving_sides(id);
    if (app_is_full_screen(app) && id != IDC_NOTICE) /* the panel's room goes to the rest */
        client.right += in_pixels(app, (RECT){.right = PANEL_WIDTH}).right;
    RECT place = in_pixels(app, app->layout.controls[index].place);
    place.left += sides & LEFT ? client.right - designed.right : 0;
    place.right += sides & RIGHT ? client.right - designed.right : 0;
    place.top += sides & TOP ? client.bottom - designed.bottom : 0;
    place.bottom += sides & BOTTOM ? client.bottom - designed.bottom : 0;
    if (sides == (LEFT | RIGHT))
        OffsetRect(&place, 0,
                   MulDiv(place.top, int_min(panel.top, client.bottom - panel.bottom), panel.top) -
                       place.top);
    make_room_for_status(app, in_units(app, client).right < NARROW_WIDTH, id, &place);
    if (id == IDC_CANVAS && app->layout.dock_sections != 0)
        place.right -= in_pixels(app, (RECT){.right = DOCK_WIDTH}).right;
    return place;
}

/* False if it is hidden. The dock stands beside the canvas, which the template has before it. */
static bool place_control(const App *app, RECT client, int index, RECT *canvas, RECT *place)
{
    const int id = GetDlgCtrlID(app->layout.controls[index].window);
    if (dock_has(id)) {
        *place = app->layout.controls[index].place;
        const RECT height = in_units(app, (RECT){.bottom = canvas->bottom - canvas->top});
        const bool is_shown = dock_place(app->layout.dock_sections, height.bottom, id, place);
        OffsetRect(place, 2 * STATUS_GAP, 0);
        *place = in_pixels(app, *place);
        OffsetRect(place, canvas->right, canvas->top);
        return is_shown;
    }
    *place = place_outside_dock(app, client, index);
    *canvas = id == IDC_CANVAS ? *place : *canvas;
    if (app_is_full_screen(app) && id < IDC_CANVAS)
        return false;
    if (id == IDC_SKETCH)
        return place->bottom - place->top >= in_pixels(app, (RECT){.bottom = LOWEST_SKETCH}).bottom;
    return id == IDC_STATUS_RIGHT ? app->controller.settings.right.is_shown : id < IDC_CANVAS_NAME;
}

void layout_apply(App *app)
{
    const Layout *const layout = &app->layout;
    if (IsIconic(app->window) || layout->count == 0)
        return;
    RECT client;
    RECT canvas = {0};
    GetClientRect(app->window, &client);
    bool is_shown[MAX_CONTROLS] = {false};
    HDWP moves = BeginDeferWindowPos(layout->count);
    for (int i = 0; i < layout->count && moves != NULL; i++) {
        RECT place;
        is_shown[i] = place_control(app, client, i, &canvas, &place);
        if (is_shown[i])
            moves = DeferWindowPos(moves, layout->controls[i].window, NULL, place.left, place.top,
                                   place.right - place.left, int_max(0, place.bottom - place.top),
                                   SWP_NOZORDER | SWP_NOACTIVATE | SWP_NOCOPYBITS);
    }
    if (moves == NULL || !EndDeferWindowPos(moves))
        return;
    /* If one of a batch were shown or hidden, Windows would move none of them. */
    for (int i = 0; i < layout->count; i++) {
        HWND control = layout->controls[i].window;
        if (!is_shown[i] && GetFocus() == control) /* or the keyboard would be dead */
            SendMessageW(app->window, WM_NEXTDLGCTL, (WPARAM)app_control(app, IDC_CANVAS), TRUE);
        if (is_shown[i] != ((GetWindowLongPtrW(control, GWL_STYLE) & WS_VISIBLE) != 0))
            ShowWindow(control, is_shown[i] ? SW_SHOWNA : SW_HIDE);
    }
}

/* The window grows by the dock, as far as the screen allows, so that the picture keeps its size. */
void layout_follow(App *app)
{
    Layout *const layout = &app->layout;
    const unsigned sections = dock_sections(&app->controller);
    const bool opens_or_closes = (sections != 0) != (layout->dock_sections != 0);
    layout->dock_sections = sections;
    if (opens_or_closes &&
        (IsZoomed(app->window) || IsIconic(app->window) || app_is_full_screen(app))) {
        layout->dock_growth = 0;
    } else if (opens_or_closes) {
        RECT own;
        GetWindowRect(app->window, &own);
        const RECT work = layout_work_area(app->window);
        const int width = own.right - own.left;
        const int room = int_clamp(work.right - work.left - width, 0,
                                   in_pixels(app, (RECT){.right = DOCK_WIDTH}).right);
        const int growth = sections != 0 ? room : -layout->dock_growth;
        const int left = growth > 0
                             ? int_max(work.left, int_min(own.left, work.right - width - growth))
                             : own.left;
        layout->dock_growth = int_max(0, growth);
        SetWindowPos(app->window, NULL, left, own.top, width + growth, own.bottom - own.top,
                     SWP_NOZORDER | SWP_NOACTIVATE);
    }
    layout_apply(app);
}

SIZE layout_frame_size(const App *app)
{
    RECT frame = {0, 0, 0, 0};
    AdjustWindowRectExForDpi(&frame, (DWORD)GetWindowLongPtrW(app->window, GWL_STYLE), TRUE,
                             (DWORD)GetWindowLongPtrW(app->window, GWL_EXSTYLE),
                             GetDpiForWindow(app->window));
    return (SIZE){frame.right - frame.left, frame.bottom - frame.top};
}

static POINT window_for_client(const App *app, LONG width_in_units, LONG height_in_units)
{
    const RECT client = in_pixels(app, (RECT){0, 0, width_in_units, height_in_units});
    const SIZE frame = layout_frame_size(app);
    const RECT work = layout_work_area(app->window);
    return (POINT){int_min(client.right + frame.cx, work.right - work.left),
                   int_min(client.bottom + frame.cy, work.bottom - work.top)};
}

POINT layout_smallest_window(const App *app)
{
    return app_is_full_screen(app) ? (POINT){0, 0}
                                   : window_for_client(app, SMALLEST_WIDTH, SMALLEST_HEIGHT);
}

void layout_watch_size(const App *app, const WINDOWPOS *wanted)
{
    const POINT smallest = layout_smallest_window(app);
    if ((wanted->flags & SWP_NOSIZE) == 0 && (wanted->cx < smallest.x || wanted->cy < smallest.y))
        PostMessageW(app->window, WM_GROW_BACK, 0, 0);
}

/* Wine believes that the window has its smallest size already, and passes on only a change. */
void layout_grow_back(const App *app)
{
    RECT own;
    GetWindowRect(app->window, &own);
    for (int more = 1; more >= 0 && !IsIconic(app->window) && !IsZoomed(app->window); more--)
        SetWindowPos(app->window, NULL, 0, 0, own.right - own.left + more,
                     own.bottom - own.top + more, SWP_NOMOVE | SWP_NOZORDER | SWP_NOACTIVATE);
}

RECT layout_work_area(HWND window)
{
    MONITORINFO monitor = {.cbSize = sizeof monitor};
    GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &monitor);
    return monitor.rcWork;
}

static void centre_window(App *app, POINT size)
{
    const RECT work = layout_work_area(app->window);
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
    const RECT work = layout_work_area(app->window);
    const POINT smallest = layout_smallest_window(app);
    size = (POINT){int_max(smallest.x, int_min(size.x, work.right - work.left)),
                   int_max(smallest.y, int_min(size.y, work.bottom - work.top))};
    centre_window(app, size);
}

void layout_place_window(App *app, const Pair *canvas_size)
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
    layout_follow(app);
}
