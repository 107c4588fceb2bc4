#include "turning.h"

#include "show.h"

static const double KEY_DEGREES = 5;
static const double ZOOM_PER_NOTCH = 1.1;

/* atan(1 / sqrt(2)): looking along a cube's diagonal. */
static const double ISOMETRIC_PITCH = 35.264389682754654;

/* Tenths of a degree keep a copied command line short. */
static double tidy_angle(double degrees)
{
    return rint(remainder(degrees, 360) * 10) / 10 + 0.0;
}

void turning_face(App *app, double yaw, double pitch)
{
    Settings next = app->settings;
    next.viewpoint.yaw = tidy_angle(yaw);
    next.viewpoint.pitch = tidy_angle(pitch);
    show_live(app, &next);
}

void turning_zoom(App *app, double notches)
{
    const Setting *const limits = &SETTINGS[SETTING_DISTANCE];
    Settings next = app->settings;
    const double distance = next.viewpoint.distance * pow(ZOOM_PER_NOTCH, notches);
    /* Four digits look well in the edit box. Powers of ten are exact only above one. */
    const int decimals = 3 - int_floor(log10(distance));
    const double unit = pow(10, abs(decimals));
    const double tidy = decimals > 0 ? rint(distance * unit) / unit : rint(distance / unit) * unit;
    next.viewpoint.distance = real_clamp(tidy, limits->low, limits->high);
    show_live(app, &next);
}

static void reset_view(App *app)
{
    Settings opening = settings_default();
    opening.scene = app->settings.scene;
    settings_open_scene(&opening);
    Settings next = app->settings;
    next.viewpoint.yaw = opening.viewpoint.yaw;
    next.viewpoint.pitch = opening.viewpoint.pitch;
    next.viewpoint.distance = opening.viewpoint.distance;
    next.viewpoint.projection = PROJECTION_PERSPECTIVE;
    show_live(app, &next);
}

/* The views of a technical drawing are true only in the parallel projection. */
static void take_standard_view(App *app, double yaw, double pitch)
{
    Settings next = app->settings;
    next.viewpoint.yaw = yaw;
    next.viewpoint.pitch = pitch;
    next.viewpoint.projection = PROJECTION_PARALLEL;
    show_live(app, &next);
}

void turning_command(App *app, int command)
{
    const double yaw = app->settings.viewpoint.yaw;
    const double pitch = app->settings.viewpoint.pitch;
    switch (command) {
    case IDM_TURN_LEFT:
    case IDM_TURN_RIGHT:
        turning_face(app, yaw + (command == IDM_TURN_RIGHT ? KEY_DEGREES : -KEY_DEGREES), pitch);
        break;
    case IDM_TURN_UP:
    case IDM_TURN_DOWN:
        turning_face(app, yaw, pitch + (command == IDM_TURN_DOWN ? KEY_DEGREES : -KEY_DEGREES));
        break;
    case IDM_ENLARGE:
    case IDM_SHRINK:
        turning_zoom(app, command == IDM_ENLARGE ? 1 : -1);
        break;
    case IDM_FRONT_VIEW:
        take_standard_view(app, 0, 0);
        break;
    case IDM_SIDE_VIEW:
        take_standard_view(app, -90, 0);
        break;
    case IDM_TOP_VIEW:
        take_standard_view(app, 0, 90);
        break;
    case IDM_ISOMETRIC_VIEW:
        take_standard_view(app, -45, ISOMETRIC_PITCH);
        break;
    default:
        reset_view(app);
        break;
    }
}
