#include "zbuffer/stage/effect.h"

#include "zbuffer/methods/methods.h"
#include "zbuffer/picture/style.h"
#include "zbuffer/settings/typing.h"

static bool has_what_it_needs(const Settings *own, SettingId id, Purpose purpose)
{
    const Method *const method = METHODS[own->method];
    const bool is_limited = method_has_depth_buffer(method) && own->depth_bits != DEPTH_BITS_EXACT;
    const bool is_in_cells = settings_count_in_cells(own);
    const bool stays =
        is_in_cells || (own->scene == SCENE_MODEL && own->placement == PLACEMENT_AS_IS);
    const bool is_parallel = own->viewpoint.projection == PROJECTION_PARALLEL;
    switch (SETTINGS[id].needs) {
    case NEEDS_TESSELLATION:
        return SCENES[own->scene].grids > 0;
    case NEEDS_VARIANTS:
        return SCENES[own->scene].has_variants;
    case NEEDS_MODEL:
        return own->scene == SCENE_MODEL;
    case NEEDS_FITTING:
        return own->scene == SCENE_MODEL && !stays;
    case NEEDS_SCALE:
        return is_parallel || purpose == FOR_SHEET;
    case NEEDS_OFFSET:
        return !stays || (is_parallel && !is_in_cells) || is_limited;
    case NEEDS_RADIUS:
        return !is_in_cells || is_limited;
    case NEEDS_SCREEN:
        return !is_in_cells;
    case NEEDS_HEIGHT:
        return !stays &&
               (!is_parallel || purpose == FOR_DUMP ||
                (purpose == FOR_PICTURE && (own->view == VIEW_OUTSIDE || own->view == VIEW_BOTH)));
    case NEEDS_HIDDEN_LINES:
        return method_cuts_lines(method);
    case NEEDS_FEATURES:
        return method_cuts_lines(method) && own->edges == EDGES_FEATURE;
    case NEEDS_DEPTH_BUFFER:
        return method_has_depth_buffer(method);
    case NEEDS_LIMITED_BUFFER:
        return is_limited;
    case NEEDS_RAYS:
        return method->obeys[SETTING_BOXES];
    case NEEDS_OUTSIDE:
        return own->view == VIEW_OUTSIDE || own->view == VIEW_BOTH;
    case NEEDS_ANY_ORDER:
        return method->obeys[SETTING_ORDER];
    case NEEDS_SHUFFLE:
        return method->obeys[SETTING_ORDER] && own->order == ORDER_SHUFFLE;
    case NEEDS_PIXELS:
        return method_fills_pixels(method);
    case NEEDS_WORDS:
        if (purpose == FOR_STATS)
            return own->steps != UNSET || own->table || settings_has_check(own);
        return is_limited || own->view != VIEW_PICTURE || settings_has_grid(own) ||
               method->chart != NULL ||
               (method_fills_pixels(method) && STYLES[own->style]->has_words);
    case NEEDS_NOTHING:
        break;
    }
    return true;
}

static bool has_effect_alone(const Settings *own, SettingId id)
{
    return has_what_it_needs(own, id, FOR_PICTURE);
}

void settings_suit_check(Settings *settings)
{
    settings->method = METHOD_ZBUFFER;
    settings->style = STYLE_ERRORS;
    settings->cull = false;
    settings->depth_bits = DEPTH_BITS_EXACT;
    settings->grid = (Pair){UNSET, UNSET};
    settings->view = VIEW_PICTURE;
    settings->right = (RightHalf){0};
}

bool check_decides(SettingId id)
{
    return id == SETTING_METHOD || id == SETTING_STYLE || id == SETTING_CULL ||
           id == SETTING_DEPTH_BITS || id == SETTING_GRID || id == SETTING_VIEW ||
           id == SETTING_SIZE;
}

/* A plot and a check each bring some settings of their own, in place of the user's. */
static bool serves(const Settings *own, SettingId id, Purpose purpose)
{
    Settings used = *own;
    if ((purpose & FOR_PAPER) != 0)
        used = settings_for_plot(own);
    else if ((purpose & FOR_PIXELS) != 0 && settings_has_check(own))
        settings_suit_check(&used);
    const bool is_replaced =
        settings_differ_in(own, &used, id) || (id == SETTING_SIZE && settings_has_check(own));
    return (SETTINGS[id].serves & purpose) != 0 && !is_replaced &&
           has_what_it_needs(&used, id, purpose);
}

bool setting_is_used(const Settings *settings, int view, SettingId id, unsigned purposes)
{
    const Settings own = settings_of_view(settings, view);
    const bool is_shared = view == 0 && settings->right.is_shown && !settings->right.has_own[id];
    if (view > 0) /* the dump and the plot are those of the left half */
        purposes &= FOR_PIXELS;
    for (unsigned purpose = 1; purpose <= purposes; purpose *= 2)
        if ((purposes & purpose) != 0 && serves(&own, id, (Purpose)purpose))
            return true;
    return is_shared && ((id == SETTING_LANGUAGE && (purposes & FOR_PICTURE) != 0) ||
                         setting_is_used(settings, 1, id, purposes));
}

bool setting_has_effect(const Settings *settings, SettingId id)
{
    Settings unchecked = *settings;
    unchecked.check[0] = '\0';
    return setting_is_used(&unchecked, 0, id, FOR_ALL | FOR_DIALOG);
}

Settings settings_for_plot(const Settings *settings)
{
    Settings plotted = settings_of_view(settings, 0);
    plotted.check[0] = '\0';
    if (METHODS[plotted.method]->draws != DRAWS_LINES) {
        plotted.method = METHOD_HIDDEN_LINE;
        plotted.steps = UNSET;
    }
    plotted.viewpoint.zoom = 1;
    plotted.viewpoint.pan = (Vec2){0, 0};
    /* A drawing to scale shows the whole part, wherever the eye is, unless the user has cut it
     * open. */
    plotted.viewpoint.sees_all = settings->views != 0 || (settings->scale != SCALE_TO_FIT &&
                                                          settings->viewpoint.near_x <= 0);
    return plotted;
}

void settings_list_unused(const Settings *settings, const bool is_given[SETTING_COUNT],
                          unsigned purposes, Text *flags)
{
    Settings usual = settings_default();
    usual.scene = settings->scene;
    usual.placement = settings->placement;
    settings_open_scene(&usual);
    usual.scene = SCENE_SPHERE;
    usual.placement = PLACEMENT_FIT;
    for (int view = 0; view < settings_view_count(settings); view++) {
        const Settings own = settings_of_view(settings, view);
        for (SettingId id = 0; id < SETTING_COUNT; id++) {
            const bool is_changed = view == 0 ? is_given[id] && settings_differ_in(&own, &usual, id)
                                              : settings->right.has_own[id];
            if (!is_changed || setting_is_used(settings, view, id, purposes))
                continue;
            text_add(flags, flags->length > 0 ? ", " : "");
            text_fill(flags, view == 0 ? "--%1" : "--right '--%1'", &SETTINGS[id].key, 1);
        }
    }
}

bool step_needs_size(const Settings *settings)
{
    bool needs_size = false;
    for (int view = 0; view < settings_view_count(settings); view++) {
        const Settings own = settings_of_view(settings, view);
        needs_size |= own.steps > 0 && METHODS[own.method]->steps_follow_size;
    }
    return needs_size && !settings_has_grid(settings);
}

void setting_describe(const Settings *settings, SettingId id, Locale locale, Text *text)
{
    const double value = settings_get(settings, id);
    if (SETTINGS[id].choice_count > 0 && setting_choice(id, (unsigned)value)->key != NULL) {
        words_add_plain(text, locale.language, setting_choice(id, (unsigned)value)->name);
    } else if (id == SETTING_STEPS && settings->steps == UNSET) {
        words_add_plain(text, locale.language, TXT_ALL_STEPS);
    } else {
        words_add_plain(text, locale.language, SETTINGS[id].name);
        text_add(text, ": ");
        settings_format(settings, id, locale.decimal_sign, text);
    }
}

Phrase heading_of(const Settings *settings, int view, Locale locale)
{
    const Settings own = settings_of_view(settings, view);
    const Settings other = settings_of_view(settings, 1 - view);
    Phrase heading;
    Text text = text_in(heading.chars, sizeof heading.chars);
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        /* What has no effect on the other half is named if it was asked for. */
        const bool is_asked = (view > 0 && settings->right.has_own[id]) ||
                              (id == SETTING_ORDER && own.order != ORDER_NUMBER) ||
                              (id == SETTING_BOXES && !own.boxes) ||
                              (id == SETTING_DEPTH_BITS && own.depth_bits != DEPTH_BITS_EXACT);
        const bool differs =
            has_effect_alone(&other, id) ? settings_differ_in(&own, &other, id) : is_asked;
        if (differs && has_effect_alone(&own, id)) {
            text_add(&text, text.length > 0 ? words_of(locale.language, TXT_HEADING_GAP) : "");
            setting_describe(&own, id, locale, &text);
        }
    }
    if (text.length == 0)
        setting_describe(&own, SETTING_METHOD, locale, &text);
    phrase_capitalise(&heading);
    return heading;
}
