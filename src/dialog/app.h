/* The state of ZBuffer.exe. It is one object, owned by main.c, and only the window's thread uses
 * it.
 *
 * Every action goes one way: a control changes `settings`, show.c asks the worker for a frame, and
 * when that arrives each part of the window shows its share of `frame`. */
#ifndef ZBUFFER_DIALOG_APP_H
#define ZBUFFER_DIALOG_APP_H

#include "resource.h"
#include "texts.h"

#include "zbuffer/controller/playback.h"
#include "zbuffer/controller/worker.h"

enum {
    WM_WORKER_NEWS = WM_APP, /* there is a frame or an outcome to take */
    WM_LAY_OUT,
    WM_GROW_BACK /* to the smallest size */
};

typedef struct {
    HDC dc; /* has the DIB section selected */
    HBITMAP bitmap;
    Picture picture; /* the section's pixels */

    bool is_pressed, is_turning;
    POINT pressed_at;
    Viewpoint viewpoint_when_pressed;
} Canvas;

enum { MAX_CONTROLS = 48 };

typedef struct {
    SIZE base_units; /* of the dialog's font, at `base_dpi` */
    int base_dpi;
    int count;
    struct {
        HWND window;
        RECT place; /* as the template has it, in dialog units */
    } controls[MAX_CONTROLS];
} Layout;

typedef enum { PLAY_STOPPED, PLAY_AWAITS_FRAME, PLAY_RUNNING } PlayState;

typedef struct {
    HWND window, tooltips, inspector;
    Locale locale;
    Canvas canvas;
    Layout layout;

    Worker *worker;
    Settings settings;             /* what is wanted */
    bool is_chosen[SETTING_COUNT]; /* by the user, and not by a scene or by the window's size */
    uint32_t last_request;         /* for those settings; 0 before the first */
    Frame frame;                   /* what is shown; its `request` is 0 before the first */

    bool is_ticking;
    PlayState play_state;
    uint32_t awaited_request;
    Playback playback;

    char model_to_reload[PATH_CAPACITY]; /* the last one asked for, even if it failed */
    bool is_style_undecided;             /* until the new model's size is known */
    ModelNotes told_notes;               /* of the model that is shown */
    char exe[PATH_CAPACITY];
    char dump_folder[PATH_CAPACITY];
    TextId notice; /* kept unworded, for a change of language */
    char notice_blank[PATH_CAPACITY];
    double notice_numbers[3];
    bool is_telling; /* of an outcome, in a message box */
    bool is_closing; /* as soon as the files are written */
    int exit_status;
} App;

static inline HWND app_control(const App *app, int id)
{
    return GetDlgItem(app->window, id);
}

#endif
