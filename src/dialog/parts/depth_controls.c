#include "depth_controls.h"

#include "kit/fields.h"

#include "zbuffer/base/number.h"
#include "zbuffer/stage/effect.h"

#include <commctrl.h>
#include <windowsx.h>

static const Field SLIDERS[] = {
    {SETTING_DEPTH_BITS, IDC_DEPTH_BITS}, {SETTING_NEAR, IDC_NEAR}, {SETTING_FAR, IDC_FAR}};
static const Field MAP = {SETTING_DEPTH_MAP, IDC_DEPTH_MAP};

enum { PLANE_PLACES = 60 };

/* They show the left half, or the right one if only that has a limited buffer. */
static int limited_view(const App *app)
{
    const Settings left = settings_of_view(&app->controller.settings, 0);
    return !setting_has_effect(&left, SETTING_DEPTH_MAP);
}

/* A plane's slider goes by ratios. The near one ends at the scene's centre, and the far one begins
 * behind the scene. */
static Interval range_of(const Settings *own, SettingId id)
{
    const double back = own->viewpoint.offset_x + own->viewpoint.radius;
    const double least = own->viewpoint.radius / 1000;
    return id == SETTING_NEAR ? (Interval){least, real_max(own->viewpoint.offset_x, 1000 * least)}
                              : (Interval){1.01 * back, 1000 * back};
}

static int place_of(const Settings *own, SettingId id)
{
    if (id == SETTING_DEPTH_BITS)
        return own->depth_bits;
    const Interval range = range_of(own, id);
    const double value = id == SETTING_NEAR ? settings_near(own) : settings_far(own);
    return (int)lrint((double)PLANE_PLACES *
                      real_clamp(log(value / range.from) / log(range.to / range.from), 0, 1));
}

static double value_at(const Settings *own, SettingId id, int place)
{
    const Interval range = range_of(own, id);
    return id == SETTING_DEPTH_BITS
               ? place
               : number_to_digits(
                     range.from * pow(range.to / range.from, place / (double)PLANE_PLACES), 3);
}

void depth_controls_translate(const App *app)
{
    field_translate(app->window, &MAP, app->controller.locale);
    window_set_text(app_control(app, IDC_USUAL_PLANES), app_words(app, TXT_USUAL_PLANES));
    for (size_t i = 0; i < COUNT_OF(SLIDERS); i++)
        SendMessageW(app_control(app, SLIDERS[i].control), TBM_SETRANGE, FALSE,
                     i == 0 ? MAKELPARAM(1, DEPTH_BITS_FLOAT) : MAKELPARAM(0, PLANE_PLACES));
}

void depth_controls_show(const App *app)
{
    const Settings own = settings_of_view(&app->controller.settings, limited_view(app));
    for (const Field *field = SLIDERS; field < SLIDERS + COUNT_OF(SLIDERS); field++) {
        HWND slider = app_control(app, field->control);
        Phrase label;
        Text text = text_in(label.chars, sizeof label.chars);
        words_add_plain(&text, app->controller.locale.language, SETTINGS[field->setting].name);
        text_add(&text, ": ");
        settings_format(&own, field->setting, app->controller.locale.decimal_sign, &text);
        window_set_text(app_control(app, field->control + LABEL_OFFSET), label.chars);
        if (GetCapture() != slider &&
            SendMessageW(slider, TBM_GETPOS, 0, 0) != place_of(&own, field->setting))
            SendMessageW(slider, TBM_SETPOS, TRUE, place_of(&own, field->setting));
    }
    if (GetFocus() != app_control(app, MAP.control) ||
        settings_redo(&app->shown_settings, &app->controller.settings) >= REDO_RUN)
        field_show(app->window, &MAP, &own, app->controller.locale);
}

bool depth_controls_obey(App *app, int control, int notification)
{
    Controller *const controller = &app->controller;
    const int view = limited_view(app);
    const Settings own = settings_of_view(&controller->settings, view);
    if (control == IDC_USUAL_PLANES)
        controller_reset_planes(controller);
    else if (control == IDC_DEPTH_MAP && notification == CBN_SELCHANGE)
        controller_slide(controller, view, SETTING_DEPTH_MAP,
                         int_max(0, ComboBox_GetCurSel(app_control(app, control))));
    for (const Field *field = SLIDERS; field < SLIDERS + COUNT_OF(SLIDERS); field++)
        if (field->control == control)
            controller_slide(
                controller, view, field->setting,
                value_at(&own, field->setting,
                         (int)SendMessageW(app_control(app, control), TBM_GETPOS, 0, 0)));
    return control >= IDC_DEPTH_BITS && control <= IDC_USUAL_PLANES;
}
