#include "panel.h"

#include "fields.h"
#include "tooltips.h"
#include "words.h"

#include "zbuffer/base/file.h"

#include <windowsx.h>

static const Field FIELDS[] = {
    {SETTING_SCENE, IDC_SCENE, TXT_SCENE, TXT_SCENE_TIP, SCENE_NAMES},
    {SETTING_RADIUS, IDC_RADIUS, TXT_RADIUS, TXT_RADIUS_TIP, NULL},
    {SETTING_MERIDIANS, IDC_MERIDIANS, TXT_MERIDIANS, TXT_MERIDIANS_TIP, NULL},
    {SETTING_PARALLELS, IDC_PARALLELS, TXT_PARALLELS, TXT_PARALLELS_TIP, NULL},
    {SETTING_OFFSET_X, IDC_OFFSET_X, TXT_OFFSET_X, TXT_OFFSET_X_TIP, NULL},
    {SETTING_OFFSET_Z, IDC_OFFSET_Z, TXT_OFFSET_Z, TXT_OFFSET_Z_TIP, NULL},
    {SETTING_DISTANCE, IDC_DISTANCE, TXT_DISTANCE, TXT_DISTANCE_TIP, NULL},
    {SETTING_DELAY, IDC_DELAY, TXT_DELAY, TXT_DELAY_TIP, NULL},
    {SETTING_STYLE, IDC_STYLE, TXT_STYLE, TXT_STYLE_TIP, STYLE_NAMES},
};

static const Caption BUTTONS[] = {
    {IDC_PAINTER, TXT_BY_X, TXT_PAINTER_IDEA},
    {IDC_UNSORTED, TXT_BY_Z, TXT_UNSORTED_IDEA},
    {IDC_ZBUFFER, TXT_BY_BUFFER, TXT_ZBUFFER_IDEA},
    {IDC_OTHER, TXT_OTHER, TXT_OTHER_TIP},
    {IDC_CANVAS_NAME, TXT_CANVAS_NAME, TXT_NONE},
    {IDC_CANVAS, TXT_CANVAS_NAME, TXT_NONE},
    {IDC_OTHER_METHOD_NAME, TXT_OTHER_NAME, TXT_NONE},
    {IDC_OTHER_METHOD, TXT_NONE, TXT_OTHER_TIP},
    {IDC_DUMP, TXT_DUMP, TXT_DUMP_TIP},
    {IDOK, TXT_DRAW, TXT_DRAW_TIP},
    {IDC_EXIT, TXT_EXIT, TXT_NONE},
};

/* The first three methods have buttons of their own; the list has the rest. */
enum { FIRST_LISTED_METHOD = IDC_OTHER - IDC_PAINTER };

static const Field *field_of(SettingId setting)
{
    const Field *field = FIELDS;
    while (field->setting != setting)
        field++;
    return field;
}

void panel_translate(App *app)
{
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        field_translate(app->window, field, app->locale);
        captions_set(app, &(Caption){field->control, TXT_NONE, field->tip}, 1);
    }
    captions_set(app, BUTTONS, COUNT_OF(BUTTONS));
    list_fill(app_control(app, IDC_OTHER_METHOD), METHOD_NAMES + FIRST_LISTED_METHOD,
              METHOD_COUNT - FIRST_LISTED_METHOD, app->locale);
    panel_follow(app, &app->settings);
}

static void show_method(const App *app)
{
    const int method = (int)app->settings.method;
    const int button = IDC_PAINTER + int_min(method, FIRST_LISTED_METHOD);
    HWND list = app_control(app, IDC_OTHER_METHOD);
    if (IsDlgButtonChecked(app->window, button) != BST_CHECKED)
        CheckRadioButton(app->window, IDC_PAINTER, IDC_OTHER, button);
    if (button == IDC_OTHER && ComboBox_GetCurSel(list) != method - FIRST_LISTED_METHOD)
        (void)ComboBox_SetCurSel(list, method - FIRST_LISTED_METHOD);
}

/* The last model that was open follows the built-in scenes in their list. */
static void list_model(const App *app)
{
    HWND list = app_control(app, IDC_SCENE);
    const WidePhrase name = wide_of(path_name(app->settings.model));
    const bool is_listed = ComboBox_GetCount(list) > SCENE_MODEL;
    if (name.chars[0] == L'\0'
            ? !is_listed
            : ComboBox_FindStringExact(list, SCENE_MODEL - 1, name.chars) == SCENE_MODEL)
        return;
    (void)ComboBox_DeleteString(list, SCENE_MODEL);
    if (name.chars[0] != L'\0')
        (void)ComboBox_AddString(list, name.chars);
}

void panel_follow(App *app, const Settings *before)
{
    const Settings *const settings = &app->settings;
    list_model(app);
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        const bool applies = setting_has_effect(settings, field->setting);
        if (before == NULL || field_is_list(field) || !applies ||
            settings_differ_in(before, settings, field->setting))
            field_show(app->window, field, settings, app->locale);
        field_enable(app->window, field, applies);
    }
    show_method(app);
    window_set_text(app_control(app, IDC_HINT),
                    phrase(app->locale, SCENE_HINTS[settings->scene]).chars);
}

bool panel_read(App *app, Settings *settings)
{
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++)
        if (!field_is_list(field) && setting_has_effect(settings, field->setting) &&
            !field_read(app->window, field, settings, app->locale))
            return false;
    Problem problem;
    if (settings_check(settings, &problem))
        return true;
    field_blame(app->window, field_of(SETTING_MERIDIANS), &problem, app->locale);
    return false;
}

bool panel_read_delay(App *app, Settings *settings)
{
    return field_read(app->window, field_of(SETTING_DELAY), settings, app->locale);
}

MethodId panel_method_of(const App *app, int button)
{
    const int listed = int_max(0, ComboBox_GetCurSel(app_control(app, IDC_OTHER_METHOD)));
    return (MethodId)(button - IDC_PAINTER + (button == IDC_OTHER ? listed : 0));
}
