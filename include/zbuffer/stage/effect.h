/* Which settings matter, given the others, and what they are called. */
#ifndef ZBUFFER_STAGE_EFFECT_H
#define ZBUFFER_STAGE_EFFECT_H

#include "zbuffer/settings/settings.h"

/* Whether it changes any of these purposes. The left view's value also counts in the right one,
 * unless that has its own. */
bool setting_is_used(const Settings *settings, int view, SettingId id, unsigned purposes);

/* For anything that the dialog can show or save. */
bool setting_has_effect(const Settings *settings, SettingId id);

/* Lists the flags that were changed from their defaults in vain. */
void settings_list_unused(const Settings *settings, const bool is_given[SETTING_COUNT],
                          unsigned purposes, Text *flags);

/* A method that draws no lines gives way to hidden-line. */
Settings settings_for_plot(const Settings *settings);

/* Whether a view stands at a step that would be another row, ray or rectangle at another size. */
bool step_needs_size(const Settings *settings);

/* Adds a choice's name, or the setting's name and its number. */
void setting_describe(const Settings *settings, SettingId id, Locale locale, Text *text);

/* What sets this view apart from the other. If nothing does, it is the method. */
Phrase heading_of(const Settings *settings, int view, Locale locale);

/* A student's picture is compared with one exact Z-buffer, and its errors are shown. The scene and
 * the camera stay as they are. */
void settings_suit_check(Settings *settings);
bool check_decides(SettingId id);

#endif
