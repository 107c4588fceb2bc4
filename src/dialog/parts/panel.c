#include "panel.h"

#include "kit/fields.h"
#include "kit/tooltips.h"

#include "zbuffer/base/file.h"
#include "zbuffer/stage/effect.h"

#include <windowsx.h>

static const Field FIELDS[] = {
    {SETTING_SCENE, IDC_SCENE},         {SETTING_RADIUS, IDC_RADIUS},
    {SETTING_MERIDIANS, IDC_MERIDIANS}, {SETTING_PARALLELS, IDC_PARALLELS},
    {SETTING_OFFSET_X, IDC_OFFSET_X},   {SETTING_OFFSET_Z, IDC_OFFSET_Z},
    {SETTING_DISTANCE, IDC_DISTANCE},   {SETTING_DELAY, IDC_DELAY},
    {SETTING_STYLE, IDC_STYLE},
};

static const Caption CAPTIONS[] = {
    {IDC_SCENE, TXT_NONE, TXT_SCENE_TIP},
    {IDC_RADIUS, TXT_NONE, TXT_RADIUS_TIP},
    {IDC_MERIDIANS, TXT_NONE, TXT_MERIDIANS_TIP},
    {IDC_PARALLELS, TXT_NONE, TXT_PARALLELS_TIP},
    {IDC_OFFSET_X, TXT_NONE, TXT_OFFSET_X_TIP},
    {IDC_OFFSET_Z, TXT_NONE, TXT_OFFSET_Z_TIP},
    {IDC_DISTANCE, TXT_NONE, TXT_DISTANCE_TIP},
    {IDC_DELAY, TXT_NONE, TXT_DELAY_TIP},
    {IDC_STYLE, TXT_NONE, TXT_STYLE_TIP},
    {IDC_PAINTER, TXT_BY_X, TXT_METHOD_PAINTER_ABOUT},
    {IDC_UNSORTED, TXT_BY_Z, TXT_METHOD_UNSORTED_ABOUT},
    {IDC_ZBUFFER, TXT_BY_BUFFER, TXT_METHOD_ZBUFFER_ABOUT},
    {IDC_OTHER, TXT_OTHER, TXT_OTHER_TIP},
    {IDC_CANVAS_NAME, TXT_CANVAS_NAME, TXT_NONE},
    {IDC_CANVAS, TXT_CANVAS_NAME, TXT_NONE},
    {IDC_OTHER_METHOD_NAME, TXT_OTHER_NAME, TXT_NONE},
    {IDC_OTHER_METHOD, TXT_NONE, TXT_OTHER_TIP},
    {IDC_SKETCH, TXT_NONE, TXT_SKETCH_TIP},
    {IDC_STATUS_NAME, TXT_STATUS_NAME, TXT_NONE},
    {IDC_STATUS_RIGHT_NAME, TXT_STATUS_NAME, TXT_NONE},
    {IDC_DUMP, TXT_DUMP, TXT_DUMP_TIP},
    {IDOK, TXT_DRAW, TXT_DRAW_TIP},
    {IDC_EXIT, TXT_EXIT, TXT_NONE},
};

/* The first three methods have buttons of their own; the list has the rest. */
enum { FIRST_LISTED_METHOD = IDC_OTHER - IDC_PAINTER };

void panel_translate(App *app)
{
    const Locale locale = app->controller.locale;
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        field_translate(app->window, field, locale);
        /* The decimal sign changes too, but what the user has typed stays. */
        if (!field_is_list(field) && !Edit_GetModify(app_control(app, field->control)))
            field_show(app->window, field, &app->controller.settings, locale);
    }
    captions_set(app->window, app->tooltips, locale.language, CAPTIONS, COUNT_OF(CAPTIONS));
    list_fill(app_control(app, IDC_OTHER_METHOD), SETTING_METHOD, FIRST_LISTED_METHOD,
              locale.language);
}

static void show_method(const App *app)
{
    const int method = (int)app->controller.settings.method;
    const int button = IDC_PAINTER + int_min(method, FIRST_LISTED_METHOD);
    HWND list = app_control(app, IDC_OTHER_METHOD);
    if (IsDlgButtonChecked(app->window, button) != BST_CHECKED)
        CheckRadioButton(app->window, IDC_PAINTER, IDC_OTHER, button);
    if (button == IDC_OTHER && ComboBox_GetCurSel(list) != method - FIRST_LISTED_METHOD)
        (void)ComboBox_SetCurSel(list, method - FIRST_LISTED_METHOD);
}

/* The last model that was open follows the built-in scenes in their list. True if that changed. */
static bool list_model(const App *app)
{
    HWND list = app_control(app, IDC_SCENE);
    const WidePhrase name = wide_of(path_name(app->controller.settings.model));
    const bool is_listed = ComboBox_GetCount(list) > SCENE_MODEL;
    if (name.chars[0] == L'\0'
            ? !is_listed
            : ComboBox_FindStringExact(list, SCENE_MODEL - 1, name.chars) == SCENE_MODEL)
        return false;
    (void)ComboBox_DeleteString(list, SCENE_MODEL);
    if (name.chars[0] != L'\0')
        (void)ComboBox_AddString(list, name.chars);
    return true;
}

static bool is_outdated(const App *app, const Field *field)
{
    const Controller *const controller = &app->controller;
    if (!settings_differ_in(&app->shown_settings, &controller->settings, field->setting))
        return false;
    Settings typed = controller->settings;
    Problem problem;
    return field_is_list(field) ||
           !settings_parse(&typed, field->setting,
                           window_text(app_control(app, field->control)).chars,
                           controller->locale.decimal_sign, &problem) ||
           settings_differ_in(&typed, &controller->settings, field->setting);
}

void panel_fill(const App *app)
{
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++)
        field_show(app->window, field, &app->controller.settings, app->controller.locale);
    show_method(app);
}

/* The buttons and lists are left alone while nothing changes, since the user may have one in hand.
 * If a bad field has stopped a choice, they go back to what the picture is. */
void panel_show(App *app)
{
    const Settings *const settings = &app->controller.settings;
    const bool resets_choices =
        list_model(app) || app->controller.message.kind == MESSAGE_BAD_FIELD;
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        const bool has_effect = status_can_set(&app->controller, field->setting);
        if ((field_is_list(field) && resets_choices) || !has_effect || is_outdated(app, field))
            field_show(app->window, field, settings, app->controller.locale);
        field_enable(app->window, field, has_effect);
    }
    for (int control = IDC_PAINTER; control <= IDC_OTHER_METHOD; control++)
        app_enable(app, control, status_can_set(&app->controller, SETTING_METHOD));
    if (resets_choices || settings->method != app->shown_settings.method)
        show_method(app);
    const Lessons *const lessons = &app->controller.lessons;
    const TextId hint = settings->scene == SCENE_MODEL
                            ? TXT_SCENE_MODEL_ABOUT
                            : setting_choice(SETTING_SCENE, settings->scene)->about;
    const bool would_tell_answer = lessons->shown > 0 && !lessons->shows_answer;
    window_set_text(app_control(app, IDC_HINT),
                    app_words(app, would_tell_answer ? TXT_NONE : hint));
}

void panel_blame(const App *app, SettingId id, const char *reason)
{
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++)
        if (field->setting == id)
            field_blame(app->window, field, reason);
}

static int selection_of(const App *app, int list)
{
    return int_max(0, ComboBox_GetCurSel(app_control(app, list)));
}

static void obey_with_entries(App *app, int command)
{
    Controller *const controller = &app->controller;
    Phrase texts[COUNT_OF(FIELDS)];
    Entries entries = {.saves_dump = IsDlgButtonChecked(app->window, IDC_DUMP) == BST_CHECKED};
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        texts[i] = window_text(app_control(app, FIELDS[i].control));
        entries.typed[FIELDS[i].setting] = field_is_list(&FIELDS[i]) ? NULL : texts[i].chars;
    }
    const int button = command == IDC_OTHER_METHOD ? IDC_OTHER : command;
    const MethodId method =
        (MethodId)(button - IDC_PAINTER +
                   (button == IDC_OTHER ? selection_of(app, IDC_OTHER_METHOD) : 0));
    if (command == IDOK)
        controller_draw(controller, &entries, controller->settings.method);
    else if (command == IDC_PLAY)
        controller_play_or_pause(controller, &entries);
    else if (command == IDC_SCENE)
        controller_choose_scene(controller, &entries, (SceneId)selection_of(app, IDC_SCENE));
    else if (method != controller->settings.method) /* merely getting the focus is a click too */
        controller_draw(controller, &entries, method);
}

bool panel_obey(App *app, int command, int notification)
{
    if (command >= IDC_RADIUS && command <= IDC_DISTANCE) {
        if (notification == EN_CHANGE && Edit_GetModify(app_control(app, command)))
            controller_notify(&app->controller, TXT_PENDING);
    } else if (command == IDC_STYLE) {
        if (notification == CBN_SELCHANGE)
            controller_set(&app->controller, SETTING_STYLE, selection_of(app, IDC_STYLE));
    } else if (command == IDC_SCENE || command == IDC_OTHER_METHOD) {
        if (notification == CBN_SELCHANGE)
            obey_with_entries(app, command);
    } else if (command == IDOK || command == IDC_PLAY ||
               (command >= IDC_PAINTER && command <= IDC_OTHER)) {
        obey_with_entries(app, command);
    } else {
        return false;
    }
    return true;
}
