#include "commands.h"

#include "clipboard.h"
#include "files.h"
#include "form.h"
#include "inspector.h"
#include "menu.h"
#include "models.h"
#include "panel.h"
#include "show.h"
#include "status.h"
#include "transport.h"
#include "turning.h"

#include <windowsx.h>

void commands_translate(App *app)
{
    menu_translate(app);
    panel_translate(app);
    transport_translate(app);
    status_translate(app);
    inspector_translate(app);
}

/* Takes what has been typed. If it is bad, the buttons and lists go back to what the picture is. */
static bool take_fields(App *app, Settings *next)
{
    const bool is_good = panel_read(app, next);
    if (is_good) {
        app->settings =
            *next; /* so that the edit boxes do not count as changed, and stay as typed */
        transport_stop(app);
        status_notify(app, TXT_NONE, "");
    }
    panel_follow(app, &app->settings);
    return is_good;
}

/* Nariši, or a change of method. */
static void draw(App *app, MethodId method)
{
    Settings next = app->settings;
    next.method = method;
    if (!take_fields(app, &next))
        return;
    next.steps = next.delay > 0 ? 0 : UNSET;
    show_anew(app, &next);
    if (next.delay > 0)
        transport_play_when_ready(app);
    if (IsDlgButtonChecked(app->window, IDC_DUMP) == BST_CHECKED)
        files_dump(app, &app->settings);
}

/* A radio button also reports a click when it merely gets the focus. */
static void choose_method(App *app, int button)
{
    const MethodId method = panel_method_of(app, button);
    if (method != app->settings.method)
        draw(app, method);
}

static void choose_scene(App *app)
{
    Settings next = app->settings;
    const SceneId before = next.scene;
    next.scene = (SceneId)int_max(0, ComboBox_GetCurSel(app_control(app, IDC_SCENE)));
    /* A grid that is too fine for this scene may sit in disabled boxes, out of the user's reach. */
    Problem problem;
    if (!setting_has_effect(&app->settings, SETTING_MERIDIANS) &&
        !settings_check(&next, &problem)) {
        app->settings.tessellation = settings_default().tessellation;
        panel_follow(app, &app->settings);
    }
    if (!take_fields(app, &next))
        return;
    const SceneId chosen = next.scene;
    next.scene = before;
    settings_change_scene(&next, chosen, app->is_chosen);
    models_expect(app, &next);
    next.steps = UNSET;
    show_anew(app, &next);
}

static void choose_style(App *app)
{
    Settings next = app->settings;
    next.style = (Style)int_max(0, ComboBox_GetCurSel(app_control(app, IDC_STYLE)));
    app->is_chosen[SETTING_STYLE] = true;
    app->is_style_undecided = false;
    show_anew(app, &next);
}

static void choose_from_list(App *app, int list)
{
    if (list == IDC_SCENE)
        choose_scene(app);
    else if (list == IDC_STYLE)
        choose_style(app);
    else
        choose_method(app, IDC_OTHER);
}

/* Asks for one number, and turns on the choice that it belongs to. */
static void ask_number(App *app, const Form *form, SettingId choice, int value)
{
    const SettingId asked = form->fields[0].setting;
    Settings answer = app->settings;
    if (!form_ask(app->window, app->locale, form, &answer))
        return;
    Settings next = app->settings;
    settings_put(&next, asked, settings_get(&answer, asked));
    settings_put(&next, choice, value);
    app->is_chosen[choice] = true;
    show_anew(app, &next);
}

static void ask_seed(App *app)
{
    static const Field SEED = {SETTING_SEED, IDC_SEED, TXT_SEED, TXT_NONE, NULL};
    ask_number(app, &(Form){IDD_SEED, TXT_SEED_TITLE, &SEED, 1}, SETTING_ORDER, ORDER_SHUFFLE);
}

static void ask_crease(App *app)
{
    static const Field CREASE = {SETTING_CREASE, IDC_CREASE, TXT_CREASE, TXT_NONE, NULL};
    ask_number(app, &(Form){IDD_CREASE, TXT_CREASE_TITLE, &CREASE, 1}, SETTING_EDGES,
               EDGES_FEATURE);
}

static bool obey_file_menu(App *app, int command)
{
    switch (command) {
    case IDM_OPEN_MODEL:
        models_ask(app);
        return true;
    case IDM_RELOAD:
        models_reload(app);
        return true;
    case IDM_SAVE_PICTURE:
        files_save_picture(app);
        return true;
    case IDM_SAVE_PLOT:
        files_save_plot(app);
        return true;
    case IDM_COPY_PICTURE:
        clipboard_copy_picture(app);
        return true;
    case IDM_COPY_TABLE:
        files_copy_table(app);
        return true;
    case IDM_COPY_COMMAND:
    case IDM_COPY_POWERSHELL:
        clipboard_copy_command(app, command == IDM_COPY_COMMAND ? SHELL_USUAL : SHELL_POWERSHELL);
        return true;
    case IDM_OPEN_3D:
    case IDM_OPEN_2D:
        files_open_dump(app, command);
        return true;
    case IDM_DUMP_FOLDER:
        files_choose_dump_folder(app);
        return true;
    default:
        return false;
    }
}

static void obey_other(App *app, int command)
{
    switch (command) {
    case IDOK:
        draw(app, app->settings.method);
        break;
    case IDCANCEL:
        show_stop(app);
        break;
    case IDC_EXIT:
        PostMessageW(app->window, WM_CLOSE, 0, 0);
        break;
    case IDM_SEED:
        ask_seed(app);
        break;
    case IDM_CREASE:
        ask_crease(app);
        break;
    case IDM_FIXED_SIZE:
        show_toggle_fixed_size(app);
        break;
    case IDM_INSPECT:
        inspector_focus(app);
        break;
    case IDM_SLOVENIAN:
    case IDM_ENGLISH:
        locale_choose(&app->locale, command == IDM_ENGLISH ? ENGLISH : SLOVENIAN);
        commands_translate(app);
        break;
    case IDM_HELP:
        window_tell(app->window, phrase(app->locale, TXT_KEYS).chars, MB_ICONINFORMATION);
        break;
    case IDM_ABOUT:
        window_tell(app->window, phrase_with(app->locale, TXT_ABOUT, ZBUFFER_VERSION).chars,
                    MB_ICONINFORMATION);
        break;
    default:
        break;
    }
}

void commands_obey(App *app, int command, int notification)
{
    Settings next = app->settings;
    if (command == IDC_SCENE || command == IDC_STYLE || command == IDC_OTHER_METHOD) {
        if (notification == CBN_SELCHANGE)
            choose_from_list(app, command);
    } else if (command >= IDC_RADIUS && command <= IDC_DISTANCE) {
        if (notification == EN_CHANGE && Edit_GetModify(app_control(app, command)))
            status_notify(app, TXT_PENDING, "");
    } else if (command >= IDC_PAINTER && command <= IDC_OTHER) {
        choose_method(app, command);
    } else if (command >= IDC_TO_START && command <= IDC_TO_END) {
        transport_command(app, command);
    } else if (command >= IDM_TURN_LEFT && command <= IDM_ISOMETRIC_VIEW) {
        turning_command(app, command);
    } else if (menu_apply_choice(app, command, &next)) {
        show_anew(app, &next);
    } else if (!obey_file_menu(app, command)) {
        obey_other(app, command);
    }
}
