#include "layout.h"

#include "dock.h"
#include "kit/measure.h"

#include <string.h>

/* In dialog units. */
enum { MARGIN = 7, FULL_SCREEN_MARGIN = 2, GAP = 4, LINE = 8, TRANSPORT_HEIGHT = 15 };
enum { STAGE_WIDTH = 368 }; /* of the canvas and what is under it, as designed */
/* In a low window the panel's rows close up. This is where they end, and what must fit below. */
enum { PANEL_WIDTH = 178, PANEL_BOTTOM = 272, BELOW_PANEL = 42, LOWEST_SKETCH = 30 };

static int width_of(RECT area)
{
    return area.right - area.left;
}

static RECT in_pixels(const App *app, RECT units)
{
    return (RECT){app_across(app, units.left), app_down(app, units.top),
                  app_across(app, units.right), app_down(app, units.bottom)};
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
    layout->base_dpi = layout->dpi = (int)GetDpiForWindow(app->window);
    layout->percent = 100;
    for (HWND control = GetWindow(app->window, GW_CHILD);
         control != NULL && layout->count < MAX_CONTROLS - 1;
         control = GetWindow(control, GW_HWNDNEXT)) {
        RECT place;
        GetWindowRect(control, &place);
        MapWindowPoints(NULL, app->window, (POINT *)&place, 2);
        layout->controls[layout->count].window = control;
        layout->controls[layout->count].id = GetDlgCtrlID(control);
        layout->controls[layout->count++].place = in_units(app, place);
    }
}

/* In pixels. One that is empty is not shown. */
typedef struct {
    RECT client, canvas, transport, status, notice, dock;
    bool has_panel;
} Areas;

/* These two cut a strip off the room, with a gap between. */
static RECT cut_bottom(RECT *room, int height, int gap)
{
    const RECT strip = {room->left, room->bottom - height, room->right, room->bottom};
    room->bottom = strip.top - gap;
    return strip;
}

static RECT cut_right(RECT *room, int width, int gap)
{
    const RECT strip = {room->right - width, room->top, room->right, room->bottom};
    room->right = strip.left - gap;
    return strip;
}

/* The status wraps to more lines in a narrow window, and side by side, where each method has its
 * words under its own half. */
static int status_lines(const App *app, int width, int most)
{
    enum { LONGEST_STATUS = 1400, LEAST_LINES = 4 }; /* the first in dialog units */
    const int halves = app->controller.settings.right.is_shown ? 2 : 1;
    return int_clamp(1 + app_across(app, LONGEST_STATUS) * halves / int_max(1, width), LEAST_LINES,
                     most);
}

static void cut_status_and_transport(const App *app, RECT *room, Areas *areas)
{
    enum { MOST_LINES = 9 };
    const int lines = status_lines(app, width_of(*room), MOST_LINES);
    areas->status = cut_bottom(room, app_down(app, lines * LINE + 2), app_down(app, GAP));
    areas->transport = cut_bottom(room, app_down(app, TRANSPORT_HEIGHT), app_down(app, GAP));
}

/* The dock runs to the bottom, unless the status would then be too narrow. */
static void divide_window(const App *app, RECT room, Areas *areas)
{
    InflateRect(&room, -app_across(app, MARGIN), 0);
    room.top += app_down(app, MARGIN);
    room.bottom -= app_down(app, GAP);
    areas->notice = cut_bottom(&room, app_down(app, LINE + 1), app_down(app, GAP - 1));
    room.right -= areas->has_panel ? app_across(app, PANEL_WIDTH) : 0;
    const bool is_dock_tall =
        app->layout.has_dock && width_of(room) >= app_across(app, STAGE_WIDTH + DOCK_WIDTH);
    if (is_dock_tall)
        areas->dock = cut_right(&room, app_across(app, DOCK_WIDTH), app_across(app, DOCK_GAP));
    cut_status_and_transport(app, &room, areas);
    if (app->layout.has_dock && !is_dock_tall)
        areas->dock = cut_right(&room, app_across(app, DOCK_WIDTH), app_across(app, DOCK_GAP));
    areas->canvas = room;
}

/* At 16:9 these shares leave the picture 60% of the screen. Only the status stays under it. */
static void divide_hall(const App *app, RECT room, Areas *areas)
{
    enum { DOCK_PERCENT = 44, MOST_WIDE_LINES = 6, MOST_LINES = 11 }; /* the first of the height */
    const bool is_wide = room.right * 2 > room.bottom * 3;
    const int margin = app_across(app, FULL_SCREEN_MARGIN);
    const int dock_width = room.bottom * DOCK_PERCENT / 100;
    InflateRect(&room, -margin, -margin);
    areas->dock = cut_right(&room, dock_width, margin);
    if (GetWindowTextLengthW(app_control(app, IDC_NOTICE)) > 0)
        areas->notice = cut_bottom(&areas->dock, app_down(app, LINE + 1), 0);
    areas->transport = cut_bottom(&areas->dock, app_down(app, TRANSPORT_HEIGHT), margin);
    const int lines = status_lines(app, width_of(room), is_wide ? MOST_WIDE_LINES : MOST_LINES);
    areas->status =
        cut_bottom(&room, lines * measure_line_height(app_control(app, IDC_STATUS)), margin / 2);
    areas->canvas = room;
}

static Areas areas_of(const App *app)
{
    const Layout *const layout = &app->layout;
    Areas areas = {.has_panel = !app_is_full_screen(app) &&
                                (app->controller.lessons.shown == 0 || layout->keeps_panel)};
    GetClientRect(app->window, &areas.client);
    if (app_is_full_screen(app) && layout->is_picture_alone)
        areas.canvas = areas.client;
    else if (app_is_full_screen(app) && layout->has_dock)
        divide_hall(app, areas.client, &areas);
    else
        divide_window(app, areas.client, &areas);
    /* A check has no steps, and a long verdict. */
    if (settings_has_check(&app->controller.settings)) {
        areas.status.top =
            areas.transport.left == areas.status.left ? areas.transport.top : areas.status.top;
        SetRectEmpty(&areas.transport);
    }
    return areas;
}

static RECT place_in_panel(const App *app, RECT client, int id, RECT designed)
{
    RECT place = in_pixels(app, designed);
    const int rows = app_down(app, PANEL_BOTTOM);
    const int lower = client.bottom - app_down(app, MAIN_HEIGHT);
    const int closer =
        MulDiv(place.top, int_min(rows, client.bottom - app_down(app, BELOW_PANEL)), rows) -
        place.top;
    OffsetRect(&place, client.right - app_across(app, MAIN_WIDTH), 0);
    if (id != IDC_SKETCH) {
        OffsetRect(&place, 0, id == IDOK || id == IDC_EXIT ? lower : closer);
        return place;
    }
    place.bottom += lower;
    return place.bottom - place.top >= app_down(app, LOWEST_SKETCH) ? place : (RECT){0};
}

/* In a hall's dock there is room only for Play, a short slider and the counter. */
static RECT place_in_short_transport(const App *app, RECT area, int id)
{
    enum { PLAY_WIDTH = 38, WORD_WIDTH = 32, DIGIT_WIDTH = 4 };
    const int digits = (int)strlen(number_grouped(status_step_count(&app->controller), '.').chars);
    const RECT counter =
        cut_right(&area, app_across(app, WORD_WIDTH + 2 * DIGIT_WIDTH * int_max(3, digits)), 0);
    const RECT slider = cut_right(&area, width_of(area) - app_across(app, PLAY_WIDTH), 0);
    if (id == IDC_COUNTER)
        return (RECT){counter.left, counter.top + app_down(app, 3), counter.right, counter.bottom};
    if (id == IDC_SLIDER)
        return slider;
    return id == IDC_PLAY ? area : (RECT){0};
}

static RECT place_in_transport(const App *app, RECT area, int id, RECT designed)
{
    enum { DESIGNED_TOP = 257 };
    if (app_is_full_screen(app) && app->layout.has_dock)
        return place_in_short_transport(app, area, id);
    RECT place = in_pixels(app, designed);
    const int wider = width_of(area) - app_across(app, STAGE_WIDTH);
    OffsetRect(&place, id == IDC_COUNTER ? wider : 0, area.top - app_down(app, DESIGNED_TOP));
    place.right += id == IDC_SLIDER ? wider : 0;
    return place;
}

static RECT place_in_status(const App *app, RECT area, int id)
{
    const int gap = app_across(app, 2 * GAP);
    const RECT right = app->controller.settings.right.is_shown
                           ? cut_right(&area, (width_of(area) - gap) / 2, gap)
                           : (RECT){0};
    return id == IDC_STATUS ? area : right;
}

static RECT place_outside_dock(const App *app, const Areas *areas, int id, RECT designed)
{
    if (id < IDC_CANVAS && areas->has_panel)
        return place_in_panel(app, areas->client, id, designed);
    if (id >= IDC_TO_START && id <= IDC_COUNTER && !IsRectEmpty(&areas->transport))
        return place_in_transport(app, areas->transport, id, designed);
    if (id == IDC_STATUS || id == IDC_STATUS_RIGHT)
        return place_in_status(app, areas->status, id);
    if (id == IDC_NOTICE)
        return areas->notice;
    return id == IDC_CANVAS ? areas->canvas : (RECT){0};
}

static bool move_controls(const Layout *layout, const Places *places)
{
    HDWP moves = BeginDeferWindowPos(layout->count);
    for (int i = 0; i < layout->count && moves != NULL; i++) {
        const RECT *const place = &places->of[i];
        if (!IsRectEmpty(place))
            moves = DeferWindowPos(moves, layout->controls[i].window, NULL, place->left, place->top,
                                   width_of(*place), place->bottom - place->top,
                                   SWP_NOZORDER | SWP_NOACTIVATE | SWP_NOCOPYBITS);
    }
    return moves != NULL && EndDeferWindowPos(moves);
}

void layout_apply(App *app)
{
    Layout *const layout = &app->layout;
    if (IsIconic(app->window) || layout->count == 0)
        return;
    layout->dpi = (int)GetDpiForWindow(app->window);
    const Areas areas = areas_of(app);
    Places places = {0};
    for (int i = 0; i < layout->count; i++)
        places.of[i] =
            place_outside_dock(app, &areas, layout->controls[i].id, layout->controls[i].place);
    if (!IsRectEmpty(&areas.dock))
        dock_arrange(app, areas.dock, &places);
    if (memcmp(&places, &layout->places, sizeof places) == 0 || !move_controls(layout, &places))
        return;
    layout->places = places;
    layout->has_changed = true;
    /* If one of a batch were shown or hidden, Windows would move none of them. */
    for (int i = 0; i < layout->count; i++) {
        HWND control = layout->controls[i].window;
        const bool is_shown = !IsRectEmpty(&places.of[i]);
        if (!is_shown && GetFocus() == control) /* or the keyboard would be dead */
            SendMessageW(app->window, WM_NEXTDLGCTL, (WPARAM)app_control(app, IDC_CANVAS), TRUE);
        if (is_shown != ((GetWindowLongPtrW(control, GWL_STYLE) & WS_VISIBLE) != 0))
            ShowWindow(control, is_shown ? SW_SHOWNA : SW_HIDE);
    }
}
