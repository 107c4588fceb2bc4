#include "show.h"

#include "kit/link_text.h"
#include "parts/canvas.h"
#include "parts/check_view.h"
#include "parts/depth_controls.h"

#include "parts/files.h"
#include "parts/inspector.h"
#include "parts/layout.h"
#include "parts/lesson_view.h"
#include "parts/menu.h"
#include "parts/panel.h"
#include "parts/plot_window.h"
#include "parts/sketch_view.h"
#include "parts/table_view.h"
#include "parts/transport.h"
#include "parts/window_size.h"

enum { TIMER_ID = 1 };

void show_language(App *app)
{
    app->shown_language = app->controller.locale.language;
    app->shown_readings = app->controller.lessons.readings;
    menu_translate(app);
    lesson_view_translate(app);
    check_view_translate(app);
    panel_translate(app);
    transport_translate(app);
    inspector_translate(app);
    depth_controls_translate(app);
}

static void show_status(const App *app)
{
    const Stats *const stats = &app->controller.frame.stats;
    for (int view = 0; view < MAX_VIEWS; view++) {
        const bool is_under_way =
            view < stats->view_count && stats->views[0].step < stats->views[0].step_count;
        link_set_text(app_control(app, IDC_STATUS + view),
                      status_of_view(&app->controller, view).chars, is_under_way);
    }
}

/* The dock's texts come first, since their length decides the layout. True if that has changed. */
static bool write_and_lay_out(App *app)
{
    window_set_text(app_control(app, IDC_NOTICE), status_notice(&app->controller).chars);
    lesson_view_write(app);
    if (app->controller.settings.table)
        table_view_write(app);
    window_size_follow_dock(app);
    layout_apply(app);
    const bool has_changed = app->layout.has_changed;
    app->layout.has_changed = false;
    if (has_changed)
        lesson_view_fit(app);
    return has_changed;
}

static void show_controls(App *app)
{
    Controller *const controller = &app->controller;
    if (app->shown_language != controller->locale.language ||
        app->shown_readings != controller->lessons.readings)
        show_language(app);
    const bool has_new_frame = app->shown_request != controller->frame.request;
    app->shown_request = controller->frame.request;
    if (has_new_frame && !canvas_show_frame(app))
        controller_notify(controller, TXT_PROBLEM_NO_MEMORY);
    const bool has_news = write_and_lay_out(app) || has_new_frame;
    if (app->shown_fresh_starts != controller->fresh_starts)
        panel_fill(app);
    app->shown_fresh_starts = controller->fresh_starts;
    panel_show(app);
    transport_show(app);
    show_status(app);
    inspector_show(app, has_news);
    check_view_show(app, has_news);
    sketch_view_show(app);
    plot_window_show(app);
    if (app->layout.has_dock)
        depth_controls_show(app);
    if (has_news && controller->settings.table)
        table_view_show(app);
    app->shown_settings = controller->settings;
    if (has_new_frame) /* painting waits for an empty queue, which a drag may never leave */
        RedrawWindow(app->window, NULL, NULL, RDW_UPDATENOW | RDW_ALLCHILDREN);
}

static void keep_timer(App *app)
{
    const bool is_needed = controller_needs_ticks(&app->controller);
    if (is_needed && !app->is_ticking)
        app->is_ticking = SetTimer(app->window, TIMER_ID, USER_TIMER_MINIMUM, NULL) != 0;
    else if (!is_needed && app->is_ticking)
        app->is_ticking = !KillTimer(app->window, TIMER_ID);
}

static void tell_message(App *app)
{
    const Message *const message = &app->controller.message;
    if (message->kind == MESSAGE_BAD_FIELD)
        panel_blame(app, message->field, message->text.chars);
    else if (message->kind == MESSAGE_OFFER_FOLDER)
        files_offer_folder(app);
    else if (message->kind == MESSAGE_TABLE)
        files_copy_table(app);
    else
        window_tell(app->window, message->text.chars, MB_ICONERROR);
}

/* Changing a control sends the window messages, and a message box lets all others in. Both lead
 * here again. */
void show_state(App *app)
{
    if (app->is_showing)
        return;
    app->is_showing = true;
    show_controls(app);
    keep_timer(app);
    app->is_showing = false;
    if (app->is_telling)
        return;
    if (app->controller.message.kind != MESSAGE_NONE) {
        app->is_telling = true;
        tell_message(app);
        controller_dismiss_message(&app->controller);
        app->is_telling = false;
        app_changed(app);
    } else if (controller_has_ended(&app->controller)) {
        DestroyWindow(app->window);
    }
}
