/* Clicks on the picture, the inspected pixel, and the link on the count of wrong pixels. */
#include "models.h"

#include "zbuffer/controller/status.h"
#include "zbuffer/stage/effect.h"

void controller_inspect(Controller *controller, Pair pixel)
{
    Settings next = controller->settings;
    next.inspect = pixel;
    request_live(controller, &next);
}

void controller_nudge_pixel(Controller *controller, Pair by)
{
    const Settings *const settings = &controller->settings;
    const Box first = settings_raster_box(settings, 0);
    const Box last = settings_raster_box(settings, settings_view_count(settings) - 1);
    const Pair from = settings->inspect.x != UNSET ? settings->inspect
                                                   : (Pair){first.right / 2, first.bottom / 2};
    controller_inspect(controller, (Pair){int_clamp(from.x + by.x, 0, last.right - 1),
                                          int_clamp(from.y + by.y, 0, last.bottom - 1)});
}

void controller_click(Controller *controller, Pair pixel)
{
    const Pointed pointed = status_pointed(controller, pixel);
    const Pair chosen = {int_floor(pointed.at.x + 0.5), int_floor(pointed.at.y + 0.5)};
    if (!status_is_outside(controller, pixel) &&
        box_holds(settings_raster_box(&controller->settings, pointed.view), chosen.x, chosen.y))
        controller_inspect(controller, chosen);
}

void controller_point(Controller *controller, Pair pixel)
{
    controller->pointer = pixel;
}

void controller_follow_link(Controller *controller, int view)
{
    Settings next = controller->settings;
    const Link link = status_link(controller, view);
    if (link == LINK_TO_ERRORS && view > 0) {
        settings_put_right(&next, SETTING_STYLE, STYLE_ERRORS);
    } else if (link == LINK_TO_ERRORS) {
        next.style = STYLE_ERRORS;
        next.view = next.view == VIEW_OUTSIDE ? VIEW_BOTH : next.view;
    } else if (link == LINK_TO_RIGHT_GLASS) {
        settings_put_right(&next, SETTING_METHOD, METHOD_ABUFFER);
        if (next.cull)
            settings_put_right(&next, SETTING_CULL, false);
    } else if (link == LINK_TO_LEVEL_SPHERE) {
        next.viewpoint.offset_z = 0;
    } else if (link == LINK_TO_CUBES) {
        models_change_scene(controller, &next, SCENE_CUBES,
                            (bool[SETTING_COUNT]){[SETTING_STYLE] = true});
        return;
    }
    request_anew(controller, &next);
}
void controller_focus_on(Controller *controller, SettingId field)
{
    const unsigned before = controller->focused_dimension;
    controller->focused_dimension = 0;
    for (ShownDimension own = 0; own < DIMENSION_COUNT; own++)
        controller->focused_dimension |= (unsigned)(dimension_setting(own) == field) << own;
    if (controller->focused_dimension != before &&
        setting_has_effect(&controller->settings, SETTING_DIMENSIONS))
        request_live(controller, &controller->settings);
}
