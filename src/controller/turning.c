/* Turning and enlarging the scene. */
#include "requests.h"

#include "zbuffer/base/number.h"
#include "zbuffer/settings/typing.h"

static const double ZOOM_PER_NOTCH = 1.1;

/* Tenths of a degree keep a copied command line short. */
static double tidy_angle(double degrees)
{
    return rint(remainder(degrees, 360) * 10) / 10 + 0.0;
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

static double zoomed(double distance, double notches)
{
    const Setting *const limits = &SETTINGS[SETTING_DISTANCE];
    const double tidy =
        number_to_digits(distance * pow(ZOOM_PER_NOTCH, notches), 4); /* for the edit box */
    return real_clamp(tidy, limits->low, limits->high);
}

void controller_zoom(Controller *controller, double notches)
{
    Settings next = controller->settings;
    next.viewpoint.distance = zoomed(next.viewpoint.distance, notches);
    if (next.right.has_own[SETTING_DISTANCE])
        settings_put_right(&next, SETTING_DISTANCE,
                           zoomed(next.right.values[SETTING_DISTANCE], notches));
    request_live(controller, &next);
}

/* The views of a technical drawing are true only in the parallel projection. The isometric one
 * looks along a cube's diagonal: its pitch is atan(1 / sqrt(2)). */
void controller_look_from(Controller *controller, StandardView view)
{
    static const struct {
        double yaw, pitch;
    } ANGLES[] = {[FROM_FRONT] = {0, 0},
                  [FROM_SIDE] = {-90, 0},
                  [FROM_TOP] = {0, 90},
                  [FROM_CORNER] = {-45, 35.264389682754654}};
    Settings next = controller->settings;
    next.viewpoint.yaw = ANGLES[view].yaw;
    next.viewpoint.pitch = ANGLES[view].pitch;
    next.viewpoint.projection = PROJECTION_PARALLEL;
    request_live(controller, &next);
}

void controller_reset_view(Controller *controller)
{
    Settings opening = settings_default();
    opening.scene = controller->settings.scene;
    settings_open_scene(&opening);
    Settings next = controller->settings;
    next.viewpoint.yaw = opening.viewpoint.yaw;
    next.viewpoint.pitch = opening.viewpoint.pitch;
    next.viewpoint.distance = opening.viewpoint.distance;
    next.viewpoint.projection = opening.viewpoint.projection;
    next.orbit = opening.orbit;
    request_live(controller, &next);
}
