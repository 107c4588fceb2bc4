#include "zbuffer/stage/framing.h"

#include "zbuffer/base/number.h"

static const double FILLED_SHARE = 0.9;

bool stage_fit(Stage *stage, Settings *settings)
{
    settings->viewpoint.zoom = 1;
    settings->viewpoint.pan = (Vec2){0, 0};
    if (!stage_load(stage, settings))
        return false;
    Viewport viewport = {0};
    viewport_aim(&viewport, &stage->mesh, settings, settings_raster_box(settings, 0));
    const Camera *const camera = &viewport.screen.camera;
    double share = 0; /* of the way from the picture's middle to its side */
    for (size_t i = 0; i < stage->mesh.vertices.count; i++) {
        const ClipPoint point = camera_clip_point(camera, stage->mesh.vertices.items[i]);
        if (camera_is_clipped(camera, point))
            return true;
        const Vec2 at = camera_project(camera, point).at;
        share =
            real_max(share, 2 * camera->pixels_per_unit *
                                real_max(fabs(at.x) / camera->width, fabs(at.y) / camera->height));
    }
    const Setting *const limits = &SETTINGS[SETTING_DISTANCE];
    if (share > 0)
        settings->viewpoint.distance =
            real_clamp(number_to_digits(settings->viewpoint.distance * FILLED_SHARE / share, 3),
                       limits->low, limits->high);
    return true;
}
