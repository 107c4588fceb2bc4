#include "commands.h"

#include "parts/depth_controls.h"
#include "parts/files.h"
#include "parts/handout_window.h"
#include "parts/inspector.h"
#include "parts/lesson_view.h"
#include "parts/menu.h"
#include "parts/new_lesson.h"
#include "parts/panel.h"
#include "parts/plot_window.h"
#include "parts/screen_fit.h"
#include "parts/transport.h"

static const double KEY_DEGREES = 5;
static const Pair PANS[] = {{-40, 0}, {40, 0}, {0, -40}, {0, 40}}; /* in pixels */

static bool obey_turning(Controller *controller, int command)
{
    if (command == IDM_TURN_LEFT || command == IDM_TURN_RIGHT)
        controller_turn_by(controller, command == IDM_TURN_RIGHT ? KEY_DEGREES : -KEY_DEGREES, 0);
    else if (command == IDM_TURN_UP || command == IDM_TURN_DOWN)
        controller_turn_by(controller, 0, command == IDM_TURN_DOWN ? KEY_DEGREES : -KEY_DEGREES);
    else if (command == IDM_ENLARGE || command == IDM_SHRINK)
        controller_move_screen(controller, command == IDM_ENLARGE ? 1 : -1);
    else if (command == IDM_ZOOM_IN || command == IDM_ZOOM_OUT)
        controller_zoom(controller, command == IDM_ZOOM_IN ? 1 : -1);
    else if (command >= IDM_PAN_LEFT && command <= IDM_PAN_DOWN)
        controller_pan_by(controller, PANS[command - IDM_PAN_LEFT]);
    else if (command == IDM_FIT)
        controller_fit(controller);
    else if (command >= IDM_FRONT_VIEW && command <= IDM_ISOMETRIC_VIEW)
        controller_look_from(controller, (StandardView)(FROM_FRONT + command - IDM_FRONT_VIEW));
    else if (command == IDM_RESET_VIEW)
        controller_reset_view(controller);
    else
        return false;
    return true;
}

void commands_obey(App *app, int command, int notification)
{
    Controller *const controller = &app->controller;
    if (inspector_obey(app, command) || depth_controls_obey(app, command, notification) ||
        panel_obey(app, command, notification) || transport_obey(app, command) ||
        obey_turning(controller, command) || menu_obey_setting(app, command) ||
        files_obey(app, command) || lesson_view_obey(app, command))
        return;
    switch (command) {
    case IDCANCEL:
        if (app_is_full_screen(app))
            screen_fit_toggle_full(app);
        else
            controller_stop(controller);
        break;
    case IDM_FULL_SCREEN:
        screen_fit_toggle_full(app);
        break;
    case IDM_PICTURE_ALONE:
        screen_fit_toggle_picture_alone(app);
        break;
    case IDM_HANDOUT:
        handout_window_ask(app);
        break;
    case IDM_ADD_LESSON:
        new_lesson_ask(app);
        break;
    case IDM_END_CHECK:
    case IDC_END_CHECK:
        controller_end_check(controller);
        break;
    case IDC_EXIT:
        PostMessageW(app->window, WM_CLOSE, 0, 0);
        break;
    case IDM_SAVE_PLOT:
        plot_window_open(app);
        break;
    case IDM_RESTORE_DEFAULTS:
        controller_restore_defaults(controller);
        break;
    case IDM_NO_COMPARISON:
        controller_end_comparison(controller);
        break;
    case IDM_FIXED_SIZE:
        controller_toggle_fixed_size(controller);
        break;
    case IDC_SKETCH:
        if (notification == STN_CLICKED)
            controller_set(controller, SETTING_VIEW,
                           controller->settings.view == VIEW_PICTURE ? VIEW_OUTSIDE : VIEW_PICTURE);
        break;
    case IDM_SLOVENIAN:
    case IDM_ENGLISH:
        controller_choose_language(controller,
                                   command == IDM_ENGLISH ? LANGUAGE_ENGLISH : LANGUAGE_SLOVENIAN);
        language_remember(controller->locale.language);
        break;
    case IDM_HELP:
    case IDM_ABOUT:
        window_tell(app->window,
                    phrase_with(controller->locale, command == IDM_HELP ? TXT_KEYS : TXT_ABOUT,
                                ZBUFFER_VERSION)
                        .chars,
                    MB_ICONINFORMATION);
        break;
    default:
        break;
    }
}
