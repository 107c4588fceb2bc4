/* The state of ZBuffer.exe. It is one object, owned by main.c, and only the window's thread uses
 * it.
 *
 * The behaviour is the controller's. The files here turn messages into its actions, and its state
 * into controls. No part of the window calls another: window.c shows the state in all of them. */
#ifndef ZBUFFER_DIALOG_APP_H
#define ZBUFFER_DIALOG_APP_H

#include "kit/texts.h"
#include "resource.h"

#include "zbuffer/controller/actions.h"
#include "zbuffer/controller/status.h"

enum {
    WM_WORKER_NEWS = WM_APP, /* there is a frame or an outcome to take */
    WM_SHOW_STATE,
    WM_LAY_OUT,
    WM_GROW_BACK /* to the smallest size */
};

typedef struct {
    HDC dc; /* has the DIB section selected */
    HBITMAP bitmap;
    Picture picture; /* the section's pixels */

    bool is_pressed, is_dragged;
    POINT pressed_at;
    bool is_orbiting, is_panning, is_slicing;
    Pair panned_to;           /* the picture's pixel under the pointer */
    Vec2 angles_when_pressed; /* yaw and pitch */
} Canvas;

enum { MAX_CONTROLS = 96 };

/* Where each control is, in pixels. An empty place hides it. */
typedef struct {
    RECT of[MAX_CONTROLS];
} Places;

typedef struct {
    SIZE base_units; /* of the dialog's font, at `base_dpi` */
    int base_dpi;
    int dpi;     /* of the monitor */
    int percent; /* all is larger on a full screen, and smaller where the screen is too small */
    HMONITOR full_screen;  /* that it fills, or NULL */
    bool is_picture_alone; /* on the full screen */
    bool keeps_panel;      /* beside a lesson */
    bool has_dock;
    int dock_growth; /* by how many pixels the window has grown for the dock */
    int count;
    struct {
        HWND window;
        int id;
        RECT place; /* as the template has it, in dialog units */
    } controls[MAX_CONTROLS];
    Places places;
    bool has_changed; /* since the controls were last filled */
} Layout;

typedef enum { FONT_PLAIN, FONT_BOLD, FONT_COMPACT, FONT_COUNT } Font;

typedef struct {
    Controller controller;
    HWND window, tooltips, plot_window;
    HMENU menu;
    HFONT fonts[FONT_COUNT];
    WINDOWPLACEMENT before_full_screen;
    Canvas canvas;
    Layout layout;
    Path exe;

    /* What the controls show now. */
    Settings shown_settings;
    uint32_t shown_request, shown_fresh_starts, shown_readings;
    Language shown_language;
    SettingId sketched_setting;
    bool is_ticking, is_showing;
    bool is_telling; /* the controller's message */
} App;

/* Its place in the layout's table. That is much quicker than asking Windows, at least under Wine.
 */
static inline int app_index_of(const App *app, int id)
{
    int index = 0;
    while (index < app->layout.count && app->layout.controls[index].id != id)
        index++;
    return index;
}

/* NULL for a number that no control has, since the table's last place stays empty. */
static inline HWND app_control(const App *app, int id)
{
    return app->layout.controls[app_index_of(app, id)].window;
}

static inline void app_enable(const App *app, int control, bool is_enabled)
{
    HWND button = app_control(app, control);
    if (!is_enabled && GetFocus() == button) /* or the keyboard would be dead */
        SendMessageW(app->window, WM_NEXTDLGCTL, (WPARAM)app_control(app, IDC_CANVAS), TRUE);
    EnableWindow(button, is_enabled);
}

static inline bool app_is_full_screen(const App *app)
{
    return app->layout.full_screen != NULL;
}

/* What the controls are drawn for: the monitor's, scaled by the layout. */
static inline int app_dpi(const App *app)
{
    return MulDiv(app->layout.dpi, app->layout.percent, 100);
}

/* From dialog units to pixels. MapDialogRect is not promised to follow a change of DPI. */
static inline int app_across(const App *app, int units)
{
    return MulDiv(units, app->layout.base_units.cx * app_dpi(app), 4 * app->layout.base_dpi);
}

static inline int app_down(const App *app, int units)
{
    return MulDiv(units, app->layout.base_units.cy * app_dpi(app), 8 * app->layout.base_dpi);
}

static inline const char *app_words(const App *app, TextId id)
{
    return words_of(app->controller.locale.language, id);
}

/* For an action that did not come through the main window's own procedure. */
static inline void app_changed(const App *app)
{
    PostMessageW(app->window, WM_SHOW_STATE, 0, 0);
}

#endif
