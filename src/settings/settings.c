#include "zbuffer/settings/settings.h"

#include <string.h>

static size_t size_of(const Setting *setting)
{
    switch (setting->kind) {
    case KIND_REAL:
    case KIND_RATIO:
        return sizeof(double);
    case KIND_PAIR:
        return sizeof(Pair);
    default:
        return sizeof(int);
    }
}

static const void *field_of(const Settings *settings, SettingId id)
{
    return (const char *)settings + SETTINGS[id].offset;
}

static void store(Settings *settings, SettingId id, const void *value, size_t size)
{
    memcpy((char *)settings + SETTINGS[id].offset, value, size);
}

static bool is_real(SettingId id)
{
    return SETTINGS[id].kind == KIND_REAL || SETTINGS[id].kind == KIND_RATIO;
}

double settings_get(const Settings *settings, SettingId id)
{
    const void *const field = field_of(settings, id);
    return is_real(id) ? *(const double *)field : *(const int *)field;
}

void settings_put(Settings *settings, SettingId id, double value)
{
    if (is_real(id))
        store(settings, id, &value, sizeof value);
    else
        store(settings, id, &(int){(int)value}, sizeof(int));
}

void settings_open_scene(Settings *settings)
{
    const Scene *const scene = &SCENES[settings->scene];
    settings->viewpoint.offset_z = scene->offset_z;
    if (scene->distance > 0)
        settings->viewpoint.distance = scene->distance;
    settings->viewpoint.zoom = 1;
    settings->viewpoint.pan = (Vec2){0, 0};
    settings->viewpoint.yaw = scene->yaw;
    settings->viewpoint.pitch = scene->pitch;
    settings->viewpoint.projection =
        scene->is_parallel ? PROJECTION_PARALLEL : PROJECTION_PERSPECTIVE;
    settings->edges = settings->scene == SCENE_MODEL ? EDGES_FEATURE : EDGES_ALL;
    const bool is_counter_example =
        settings->scene != SCENE_SPHERE && settings->scene != SCENE_MODEL;
    settings->style = is_counter_example ? STYLE_COLORS : STYLE_OUTLINE;
    if (scene->is_glass)
        settings->style = STYLE_GLASS;
    if (settings->scene == SCENE_MODEL && settings->placement == PLACEMENT_CELLS) {
        settings->viewpoint.projection = PROJECTION_PARALLEL;
        settings->style = STYLE_COLORS;
        settings->grid = settings_grid_or_usual(settings);
    }
}

void settings_change_scene(Settings *settings, SceneId scene, const bool is_chosen[SETTING_COUNT])
{
    static const SettingId KEPT_IF_CHOSEN[] = {SETTING_STYLE, SETTING_EDGES};
    const Settings before = *settings;
    const bool had_own_distance = before.viewpoint.distance == SCENES[before.scene].distance;
    const double usual_distance = strtod(SETTINGS[SETTING_DISTANCE].initial, NULL);
    settings->scene = scene;
    settings_open_scene(settings);
    if (had_own_distance && SCENES[scene].distance == 0)
        settings->viewpoint.distance = usual_distance;
    else if (!had_own_distance && before.viewpoint.distance != usual_distance)
        settings->viewpoint.distance = before.viewpoint.distance;
    for (size_t i = 0; i < COUNT_OF(KEPT_IF_CHOSEN); i++)
        if (is_chosen[KEPT_IF_CHOSEN[i]])
            settings_put(settings, KEPT_IF_CHOSEN[i], settings_get(&before, KEPT_IF_CHOSEN[i]));
}

/* The isometric view looks along a cube's diagonal: its pitch is atan(1 / sqrt(2)). */
void settings_look_from(Settings *settings, StandardView view)
{
    static const Vec2 ANGLES[] = {[FROM_FRONT] = {0, 0},
                                  [FROM_TOP] = {0, 90},
                                  [FROM_SIDE] = {-90, 0},
                                  [FROM_CORNER] = {-45, 35.264389682754654}};
    settings->viewpoint.yaw = ANGLES[view].x;
    settings->viewpoint.pitch = ANGLES[view].y;
    settings->viewpoint.projection = PROJECTION_PARALLEL;
}

double settings_near(const Settings *settings)
{
    return viewpoint_near(&settings->viewpoint);
}

double settings_far(const Settings *settings)
{
    return settings->far_x > 0 ? settings->far_x
                               : 2 * (settings->viewpoint.offset_x + settings->viewpoint.radius);
}

static double pixels_per_unit(const Settings *settings, Box raster)
{
    return int_min(raster.right - raster.left, raster.bottom) * settings->viewpoint.zoom /
           (double)UNITS_ON_SHORTER_SIDE;
}

Vec2 settings_place_at(const Settings *settings, int view, Vec2 pixel)
{
    const Box box = settings_raster_box(settings, view);
    const double scale = pixels_per_unit(settings, box);
    return vec2_add(settings->viewpoint.pan,
                    (Vec2){(pixel.x + 0.5 - (box.left + box.right) / 2.0) / scale,
                           (box.bottom / 2.0 - pixel.y - 0.5) / scale});
}

void settings_carry_pixel(const Settings *before, Settings *after)
{
    const int view = settings_inspected_view(before);
    if (view == UNSET)
        return;
    const Box to = settings_raster_box(after, int_min(view, settings_view_count(after) - 1));
    const Vec2 place =
        vec2_sub(settings_place_at(before, view, (Vec2){before->inspect.x, before->inspect.y}),
                 after->viewpoint.pan);
    const double scale = pixels_per_unit(after, to);
    after->inspect = (Pair){
        int_floor(real_clamp((to.left + to.right) / 2.0 + place.x * scale, to.left, to.right - 1)),
        int_floor(real_clamp(to.bottom / 2.0 - place.y * scale, 0, to.bottom - 1))};
}

void settings_resize(Settings *settings, Pair size)
{
    const Settings before = *settings;
    settings->size = size;
    settings_carry_pixel(&before, settings);
}

void settings_copy(Settings *settings, const Settings *from, SettingId id)
{
    store(settings, id, field_of(from, id),
          SETTINGS[id].kind == KIND_PATH ? sizeof(Path) : size_of(&SETTINGS[id]));
}

bool settings_differ_in(const Settings *a, const Settings *b, SettingId id)
{
    if (SETTINGS[id].kind == KIND_PATH)
        return strcmp(field_of(a, id), field_of(b, id)) != 0;
    return memcmp(field_of(a, id), field_of(b, id), size_of(&SETTINGS[id])) != 0;
}

static Redo redo_of_view(const Settings *a, const Settings *b, int view)
{
    const Settings before = settings_of_view(a, view);
    const Settings after = settings_of_view(b, view);
    Redo redo = REDO_NOTHING;
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (SETTINGS[id].redo > redo && settings_differ_in(&before, &after, id))
            redo = SETTINGS[id].redo;
    return redo;
}

Redo settings_redo(const Settings *a, const Settings *b)
{
    Redo redo =
        a->right.is_shown != b->right.is_shown || a->viewpoint.sees_all != b->viewpoint.sees_all
            ? REDO_VIEW
            : REDO_NOTHING;
    for (int view = 0; view < settings_view_count(b); view++)
        redo = (Redo)int_max((int)redo, (int)redo_of_view(a, b, view));
    const bool has_new_cells = b->scene == SCENE_MODEL && b->placement == PLACEMENT_CELLS &&
                               settings_differ_in(a, b, SETTING_GRID);
    return a->readings != b->readings || has_new_cells ? REDO_MESH : redo;
}

void settings_put_right(Settings *settings, SettingId id, double value)
{
    settings->right.is_shown = true;
    settings->right.has_own[id] = true;
    settings->right.values[id] = value;
}

Settings settings_of_view(const Settings *settings, int view)
{
    Settings own = *settings;
    own.right = (RightHalf){0};
    for (SettingId id = 0; view > 0 && id < SETTING_COUNT; id++)
        if (settings->right.has_own[id])
            settings_put(&own, id, settings->right.values[id]);
    return own;
}

static Box part_of_picture(const Settings *settings, int view, bool is_outside)
{
    const Pair size = settings->size;
    const bool has_both = settings_have_side_view(settings);
    const bool is_stacked = has_both && settings->right.is_shown;
    const int width = int_max(1, size.x / (has_both || settings->right.is_shown ? 2 : 1));
    const int height = int_max(1, size.y / (is_stacked ? 2 : 1));
    const int left = view > 0 || (is_outside && !settings->right.is_shown) ? size.x - width : 0;
    const int top = is_outside ? size.y - height : 0;
    return (Box){left, top, left + width, top + height};
}

Box settings_view_box(const Settings *settings, int view)
{
    return part_of_picture(settings, view, false);
}

Box settings_outside_box(const Settings *settings, int view)
{
    return part_of_picture(settings, view, true);
}

Box settings_raster_box(const Settings *settings, int view)
{
    const Pair cells = settings->grid;
    return settings_has_grid(settings) ? (Box){view * cells.x, 0, (view + 1) * cells.x, cells.y}
                                       : settings_view_box(settings, view);
}

int settings_inspected_view(const Settings *settings)
{
    const int last = settings_view_count(settings) - 1;
    if (settings->inspect.x == UNSET)
        return UNSET;
    return settings->inspect.x >= settings_raster_box(settings, last).left ? last : 0;
}

Pair settings_inspected_pixel(const Settings *settings)
{
    const Box box = settings_raster_box(settings, settings_inspected_view(settings));
    return (Pair){int_min(settings->inspect.x, box.right - 1) - box.left, settings->inspect.y};
}
