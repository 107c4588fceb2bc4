#include "sketch_view.h"

#include "kit/blit.h"
#include "zbuffer/picture/sketch.h"

/* The panel's edit boxes are numbered as their settings are. */
static SettingId focused_setting(void)
{
    const int control = GetDlgCtrlID(GetFocus());
    return control >= IDC_RADIUS && control <= IDC_DISTANCE
               ? (SettingId)(SETTING_RADIUS + control - IDC_RADIUS)
               : SETTING_COUNT;
}

void sketch_view_show(App *app)
{
    const SettingId focused = focused_setting();
    if (focused != app->sketched_setting ||
        settings_redo(&app->shown_settings, &app->controller.settings) != REDO_NOTHING)
        InvalidateRect(app_control(app, IDC_SKETCH), NULL, FALSE);
    app->sketched_setting = focused;
    controller_focus_on(&app->controller, focused);
}

void sketch_view_draw(const App *app, const DRAWITEMSTRUCT *item)
{
    const int width = item->rcItem.right;
    const int height = item->rcItem.bottom;
    const Picture picture = {calloc((size_t)width * (size_t)height + 1, sizeof(Colour)), width,
                             height, (size_t)width};
    if (picture.pixels == NULL)
        return;
    const double text_size = 11.0 * GetDpiForWindow(app->window) / USER_DEFAULT_SCREEN_DPI;
    picture_fill(&picture, picture_box(&picture), WHITE);
    if (sketch_paint(&picture, &app->controller.settings.viewpoint, app->sketched_setting,
                     app->controller.locale, text_size))
        blit_to_item(item, &picture);
    FrameRect(item->hDC, &item->rcItem, GetSysColorBrush(COLOR_3DLIGHT));
    free(picture.pixels);
}
