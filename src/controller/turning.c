/* Turning, enlarging and framing the scene. */
#include "requests.h"

#include "zbuffer/controller/status.h"
#include "zbuffer/settings/typing.h"

static const double DISTANCE_PER_NOTCH = 1.1, ZOOM_PER_NOTCH = 1.4142135623730951;

/* Tenths of a degree keep a copied command line short. */
static double tidy_angle(double degrees)
{
    return rint(remainder(degrees, 360) * 10) / 10 + 0.0;
}

static double within_limits(SettingId id, double value)
{
    return real_clamp(value, SETTINGS[id].low, SETTINGS[id].high);
}

/* To a small part of a pixel, for the same reason. */
static void set_pan(Viewpoint *view, Vec2 pan)
{
    const double unit = view->zoom < 10 ? 1e3 : 1e5;
    view->pan = (Vec2){within_limits(SETTING_PAN_X, rint(pan.x * unit) / unit + 0.0),
                       within_limits(SETTING_PAN_Y, rint(pan.y * unit) / unit + 0.0)};
}

void controller_turn_to(Controller *controller, double yaw, double pitch)
{
    Settings next = controller->settings;
    next.viewpoint.yaw = tidy_angle(yaw);
    next.viewpoint.pitch = tidy_angle(pitch);
    request_live(controller, &next);
}

void controller_orbit_to(Controller *controller, double yaw, double pitch)
{
    Settings next = controller->settings;
    next.orbit = (Pair){(int)lrint(remainder(yaw, 360)), (int)lrint(real_clamp(pitch, -90, 90))};
    request_live(controller, &next);
}

void controller_turn_by(Controller *controller, double yaw, double pitch)
{
    const Settings *const settings = &controller->settings;
    if (settings->view == VIEW_OUTSIDE)
        controller_orbit_to(controller, settings->orbit.x + yaw, settings->orbit.y + pitch);
    else
        controller_turn_to(controller, settings->viewpoint.yaw + yaw,
                           settings->viewpoint.pitch + pitch);
}

static double moved_screen(double distance, double notches)
{
    return within_limits(SETTING_DISTANCE,
                         number_to_digits(distance * pow(DISTANCE_PER_NOTCH, notches), 4));
}

/* What is in the middle of the picture stays there. */
void controller_move_screen(Controller *controller, double notches)
{
    Settings next = controller->settings;
    Viewpoint *const view = &next.viewpoint;
    view->distance = moved_screen(view->distance, notches);
    const double growth = view->distance / controller->settings.viewpoint.distance;
    set_pan(view, (Vec2){view->pan.x * growth, view->pan.y * growth});
    if (next.right.has_own[SETTING_DISTANCE])
        settings_put_right(&next, SETTING_DISTANCE,
                           moved_screen(next.right.values[SETTING_DISTANCE], notches));
    request_live(controller, &next);
}

static void zoom_toward(Controller *controller, double notches, Vec2 place)
{
    Settings next = controller->settings;
    Viewpoint *const view = &next.viewpoint;
    const double before = view->zoom;
    const double zoom = before * pow(ZOOM_PER_NOTCH, notches);
    view->zoom = fabs(zoom - 1) < 0.01 ? 1 : within_limits(SETTING_ZOOM, number_to_digits(zoom, 4));
    set_pan(view, vec2_between(place, view->pan, before / view->zoom));
    request_live(controller, &next);
}

void controller_zoom_at(Controller *controller, double notches, Pair pixel)
{
    const Settings *const settings = &controller->settings;
    const Pointed pointed = status_pointed(controller, pixel);
    zoom_toward(controller, notches,
                status_is_outside(controller, pixel)
                    ? settings->viewpoint.pan
                    : settings_place_at(settings, pointed.view, pointed.at));
}

void controller_zoom(Controller *controller, double notches)
{
    const Settings *const settings = &controller->settings;
    const int view = settings_inspected_view(settings);
    zoom_toward(
        controller, notches,
        view == UNSET
            ? settings->viewpoint.pan
            : settings_place_at(settings, view, (Vec2){settings->inspect.x, settings->inspect.y}));
}

void controller_pan_by(Controller *controller, Pair pixels)
{
    Settings next = controller->settings;
    const Vec2 from = settings_place_at(&next, 0, (Vec2){0, 0});
    const double scale = status_enlargement(controller, 0).scale;
    const Vec2 to = settings_place_at(&next, 0, (Vec2){pixels.x / scale, pixels.y / scale});
    set_pan(&next.viewpoint, vec2_sub(next.viewpoint.pan, vec2_sub(to, from)));
    request_live(controller, &next);
}

void controller_take_view(Controller *controller, const Settings *answer)
{
    Settings next = controller->settings;
    next.viewpoint = answer->viewpoint;
    request_live(controller, &next);
}

void controller_look_from(Controller *controller, StandardView view)
{
    Settings next = controller->settings;
    settings_look_from(&next, view);
    if ((controller->is_fitting || controller->has_fitted_distance) && next.viewpoint.zoom == 1)
        request_fit(controller, &next);
    else
        request_live(controller, &next);
}

void controller_fit(Controller *controller)
{
    request_fit(controller, &controller->settings);
}

void controller_reset_view(Controller *controller)
{
    Settings opening = settings_default();
    opening.scene = controller->settings.scene;
    settings_open_scene(&opening);
    Settings next = controller->settings;
    static const SettingId RESET[] = {SETTING_YAW,        SETTING_PITCH, SETTING_DISTANCE,
                                      SETTING_PROJECTION, SETTING_ZOOM,  SETTING_PAN_X,
                                      SETTING_PAN_Y,      SETTING_ORBIT};
    for (size_t i = 0; i < COUNT_OF(RESET); i++)
        settings_copy(&next, &opening, RESET[i]);
    if (next.scene == SCENE_MODEL && next.placement == PLACEMENT_FIT)
        request_fit(controller, &next);
    else
        request_live(controller, &next);
}
