/* Nariši, and the choices in the panel and the menus. */
#include "lessons.h"
#include "models.h"
#include "stepping.h"

#include "zbuffer/settings/typing.h"
#include "zbuffer/stage/effect.h"

#include <string.h>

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
        controller->message.field =
            problem.kind == PROBLEM_FAR_BEFORE_NEAR ? SETTING_OFFSET_X : SETTING_MERIDIANS;
        return false;
    }
    controller->has_fitted_distance &=
        next->viewpoint.distance == controller->settings.viewpoint.distance;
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
    next.steps = UNSET;
    models_change_scene(controller, &next, scene, controller->is_chosen);
}

/* A value that would have no effect brings along the choice that it belongs to. */
static const struct {
    SettingId setting, choice;
    int value;
} IMPLIED[] = {{SETTING_SEED, SETTING_ORDER, ORDER_SHUFFLE},
               {SETTING_CREASE, SETTING_EDGES, EDGES_FEATURE},
               {SETTING_DEPTH_BITS, SETTING_METHOD, METHOD_ZBUFFER},
               {SETTING_BOXES, SETTING_METHOD, METHOD_RAYCAST},
               {SETTING_UP, SETTING_PLACEMENT, PLACEMENT_FIT}};

static bool is_possible(Controller *controller, const Settings *next)
{
    Settings checked = *next;
    Problem problem;
    checked.inspect = (Pair){UNSET, UNSET}; /* it will move with the drawing */
    if (settings_check(&checked, &problem))
        return true;
    tell_problem(controller, MESSAGE_ERROR, &problem, TXT_NONE);
    return false;
}

void controller_take(Controller *controller, SettingId id, const Settings *answer)
{
    Settings next = controller->settings;
    settings_copy(&next, answer, id);
    for (size_t i = 0; i < COUNT_OF(IMPLIED); i++) {
        if (IMPLIED[i].setting == id) {
            settings_put(&next, IMPLIED[i].choice, IMPLIED[i].value);
            controller->is_chosen[IMPLIED[i].choice] = true;
        }
    }
    if (id == SETTING_PLACEMENT && next.placement == PLACEMENT_CELLS)
        settings_change_scene(&next, next.scene, controller->is_chosen);
    controller->is_chosen[id] = true;
    controller->is_style_undecided &= id != SETTING_STYLE;
    if (is_possible(controller, &next))
        request_anew(controller, &next);
}

void controller_set(Controller *controller, SettingId id, double value)
{
    Settings answer = controller->settings;
    settings_put(&answer, id, value);
    controller_take(controller, id, &answer);
}

void controller_slide(Controller *controller, int view, SettingId id, double value)
{
    Settings next = controller->settings;
    Problem problem;
    if (view > 0 && next.right.has_own[id])
        settings_put_right(&next, id, value);
    else
        settings_put(&next, id, value);
    if (settings_check(&next, &problem)) /* or the slider springs back */
        request_live(controller, &next);
}

void controller_reset_planes(Controller *controller)
{
    Settings next = controller->settings;
    next.viewpoint.near_x = next.far_x = UNSET;
    next.right.has_own[SETTING_NEAR] = next.right.has_own[SETTING_FAR] = false;
    request_anew(controller, &next);
}

void controller_restore_defaults(Controller *controller)
{
    Settings next = settings_default();
    next.highlight = true;
    controller->lessons.shown = controller->lessons.given_up = 0;
    settings_copy(&next, &controller->settings, SETTING_MODEL);
    memset(controller->is_chosen, false, sizeof controller->is_chosen);
    request_afresh(controller, &next);
    models_expect(controller, &next);
}

void controller_choose_language(Controller *controller, Language language)
{
    Settings next = controller->settings;
    next.language = language;
    controller->locale = locale_of(language);
    lessons_translate(controller);
    request_live(controller, &next);
}

void controller_set_right(Controller *controller, SettingId id, double value)
{
    Settings next = controller->settings;
    for (size_t i = 0; i < COUNT_OF(IMPLIED); i++)
        if (IMPLIED[i].setting == id && settings_get(&next, IMPLIED[i].choice) != IMPLIED[i].value)
            settings_put_right(&next, IMPLIED[i].choice, IMPLIED[i].value);
    settings_put_right(&next, id, value);
    if (is_possible(controller, &next))
        request_anew(controller, &next);
}

void controller_share_setting(Controller *controller, SettingId id)
{
    Settings next = controller->settings;
    next.right.has_own[id] = false;
    if (is_possible(controller, &next))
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
