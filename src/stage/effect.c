#include "zbuffer/stage/effect.h"

#include "zbuffer/methods/methods.h"
#include "zbuffer/picture/style.h"
#include "zbuffer/settings/typing.h"

static bool has_effect_alone(const Settings *own, SettingId id)
{
    const Method *const method = METHODS[own->method];
    const bool is_limited = method->needs_depth_buffer && own->depth_bits != DEPTH_BITS_EXACT;
    switch (SETTINGS[id].needs) {
    case NEEDS_TESSELLATION:
        return SCENES[own->scene].grids > 0;
    case NEEDS_MODEL:
        return own->scene == SCENE_MODEL;
    case NEEDS_FITTING:
        return own->scene == SCENE_MODEL && own->placement == PLACEMENT_FIT;
    case NEEDS_DEPTH_BUFFER:
        return method->needs_depth_buffer;
    case NEEDS_LIMITED_BUFFER:
        return is_limited;
    case NEEDS_RAYS:
        return method->uses_boxes;
    case NEEDS_OUTSIDE:
        return own->view != VIEW_PICTURE;
    case NEEDS_ANY_ORDER:
        return method->takes_any_order;
    case NEEDS_SHUFFLE:
        return method->takes_any_order && own->order == ORDER_SHUFFLE;
    case NEEDS_PIXELS:
        return method_fills_pixels(method);
    case NEEDS_WORDS:
        return is_limited || own->view != VIEW_PICTURE || settings_has_grid(own) ||
               method->chart != NULL ||
               (method_fills_pixels(method) && STYLES[own->style]->has_words);
    case NEEDS_NOTHING:
        break;
    }
    return true;
}

bool setting_has_effect(const Settings *settings, SettingId id)
{
    if (has_effect_alone(settings, id))
        return true;
    if (!settings->right.is_shown || settings->right.has_own[id])
        return false;
    const Settings right = settings_of_view(settings, 1);
    return SETTINGS[id].needs == NEEDS_WORDS || has_effect_alone(&right, id);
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
