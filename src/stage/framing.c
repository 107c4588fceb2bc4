#include "zbuffer/stage/framing.h"

#include "zbuffer/base/number.h"
#include "zbuffer/picture/tree_chart.h"

static const double FILLED_SHARE = 0.9;

/* In pixels, without the room of a small scene's tree. */
static Vec2 free_size(const Stage *stage, const Settings *settings, const Camera *camera)
{
    const Box tree = tree_chart_room(camera->width, camera->height);
    if (METHODS[settings->method]->chart == NULL || !settings->highlight ||
        settings_has_grid(settings) || mesh_facet_count(&stage->mesh) > MOST_CHARTED)
        return (Vec2){camera->width, camera->height};
    return tree.left > 0 ? (Vec2){tree.left, camera->height} : (Vec2){camera->width, tree.top};
}

bool stage_fit(Stage *stage, Settings *settings)
{
    settings->viewpoint.zoom = 1;
    settings->viewpoint.pan = (Vec2){0, 0};
    if (!stage_load(stage, settings))
        return false;
    Viewport viewport = {0};
    viewport_aim(&viewport, &stage->mesh, settings, settings_raster_box(settings, 0));
    const Camera *const camera = &viewport.screen.camera;
    const Vec2 room = free_size(stage, settings, camera);
    double share = 0; /* of the way from the room's middle to its side */
    for (size_t i = 0; i < stage->mesh.vertices.count; i++) {
        const ClipPoint point = camera_clip_point(camera, stage->mesh.vertices.items[i]);
        if (camera_is_clipped(camera, point))
            return true;
        const Vec2 at = camera_project(camera, point).at;
        share = real_max(share, 2 * camera->pixels_per_unit *
                                    real_max(fabs(at.x) / room.x, fabs(at.y) / room.y));
    }
    const Setting *const limits = &SETTINGS[SETTING_DISTANCE];
    if (share > 0)
        settings->viewpoint.distance =
            real_clamp(number_to_digits(settings->viewpoint.distance * FILLED_SHARE / share, 3),
                       limits->low, limits->high);
    settings->viewpoint.pan = (Vec2){rint((camera->width - room.x) / 2 / camera->pixels_per_unit),
                                     rint((room.y - camera->height) / 2 / camera->pixels_per_unit)};
    return true;
}

bool framing_fits(const Settings *settings)
{
    return settings->scene == SCENE_MODEL && settings->placement == PLACEMENT_FIT;
}

bool framing_fits_unasked(const Settings *settings, const bool is_given[SETTING_COUNT])
{
    return framing_fits(settings) && !is_given[SETTING_DISTANCE] && !is_given[SETTING_ZOOM] &&
           !is_given[SETTING_PAN_X] && !is_given[SETTING_PAN_Y] && !is_given[SETTING_CHECK];
}

bool stage_open_model(Stage *stage, Settings *settings, const bool is_given[SETTING_COUNT])
{
    if (!stage_load(stage, settings))
        return false;
    if (settings->scene == SCENE_MODEL && !is_given[SETTING_STYLE] &&
        framing_is_lit(mesh_facet_count(&stage->mesh)))
        settings->style = STYLE_LIT;
    return !framing_fits_unasked(settings, is_given) || stage_fit(stage, settings);
}
