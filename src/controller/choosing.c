/* Nariši, and the choices in the panel and the menus. */
#include "models.h"
#include "stepping.h"

#include "zbuffer/settings/typing.h"
#include "zbuffer/stage/effect.h"

/* A box that is disabled, or is about to be, is not read. */
static bool take_entries(Controller *controller, const Entries *entries, Settings *next)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (setting_has_effect(&controller->settings, id) && setting_has_effect(next, id) &&
            !read_entry(controller, entries, id, next))
            return false;
    Problem problem;
    if (!settings_check(next, &problem)) {
        tell_problem(controller, MESSAGE_BAD_FIELD, &problem, TXT_SETTING_MERIDIANS);
        controller->message.field = SETTING_MERIDIANS;
        return false;
    }
    controller->play_state = PLAY_STOPPED;
    controller_notify(controller, TXT_NONE);
    return true;
}

void controller_draw(Controller *controller, const Entries *entries, MethodId method)
{
    Settings next = controller->settings;
    next.method = method;
    if (!take_entries(controller, entries, &next))
        return;
    next.steps = next.delay > 0 ? 0 : UNSET;
    request_anew(controller, &next);
    if (next.delay > 0)
        stepping_play_when_ready(controller);
    if (entries->saves_dump)
        request_dump(controller, &controller->settings);
}

void controller_choose_scene(Controller *controller, const Entries *entries, SceneId scene)
{
    Settings next = controller->settings;
    next.scene = scene;
    /* A grid that is too fine for this scene may sit in disabled boxes, out of the user's reach. */
    Problem problem;
    if (!setting_has_effect(&controller->settings, SETTING_MERIDIANS) &&
        !settings_check(&next, &problem))
        next.tessellation = settings_default().tessellation;
    if (!take_entries(controller, entries, &next))
        return;
    next.scene = controller->settings.scene;
    settings_change_scene(&next, scene, controller->is_chosen);
    models_expect(controller, &next);
    next.steps = UNSET;
    request_anew(controller, &next);
}

/* A number that would have no effect turns on the choice that it belongs to. */
static SettingId choice_implied_by(SettingId id, double *value)
{
    *value = id == SETTING_SEED ? (double)ORDER_SHUFFLE : (double)EDGES_FEATURE;
    if (id == SETTING_SEED)
        return SETTING_ORDER;
    return id == SETTING_CREASE ? SETTING_EDGES : id;
}

void controller_set(Controller *controller, SettingId id, double value)
{
    Settings next = controller->settings;
    double implied_value = 0;
    const SettingId implied = choice_implied_by(id, &implied_value);
    if (implied != id)
        settings_put(&next, implied, implied_value);
    settings_put(&next, id, value);
    controller->is_chosen[id] = controller->is_chosen[implied] = true;
    controller->is_style_undecided &= id != SETTING_STYLE;
    request_anew(controller, &next);
}

void controller_choose_language(Controller *controller, Language language)
{
    Settings next = controller->settings;
    controller->locale.language = next.language = language;
    request_live(controller, &next);
}

void controller_set_right(Controller *controller, SettingId id, double value)
{
    Settings next = controller->settings;
    double implied_value = 0;
    const SettingId implied = choice_implied_by(id, &implied_value);
    if (implied != id)
        settings_put_right(&next, implied, implied_value);
    settings_put_right(&next, id, value);
    request_anew(controller, &next);
}

void controller_share_setting(Controller *controller, SettingId id)
{
    Settings next = controller->settings;
    next.right.has_own[id] = false;
    request_anew(controller, &next);
}

void controller_end_comparison(Controller *controller)
{
    const Settings next = settings_of_view(&controller->settings, 0);
    request_anew(controller, &next);
}

void controller_resize(Controller *controller, Pair room)
{
    controller->room =
        (Pair){int_clamp(room.x, 1, MAX_PICTURE_SIDE), int_clamp(room.y, 1, MAX_PICTURE_SIDE)};
    request_live(controller, &controller->settings);
}

void controller_toggle_fixed_size(Controller *controller)
{
    controller->is_chosen[SETTING_SIZE] = !controller->is_chosen[SETTING_SIZE];
    request_anew(controller, &controller->settings);
}

void controller_inspect(Controller *controller, Pair pixel)
{
    Settings next = controller->settings;
    next.inspect = pixel;
    request_live(controller, &next);
}

void controller_nudge_pixel(Controller *controller, Pair by)
{
    const Settings *const settings = &controller->settings;
    const Pair middle = {settings_view_box(settings, 0).right / 2, settings->size.y / 2};
    const Pair from = settings->inspect.x != UNSET ? settings->inspect : middle;
    controller_inspect(controller, (Pair){int_clamp(from.x + by.x, 0, settings->size.x - 1),
                                          int_clamp(from.y + by.y, 0, settings->size.y - 1)});
}
