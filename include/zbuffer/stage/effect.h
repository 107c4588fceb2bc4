/* Which settings matter, given the others, and what they are called. */
#ifndef ZBUFFER_STAGE_EFFECT_H
#define ZBUFFER_STAGE_EFFECT_H

#include "zbuffer/settings/settings.h"

/* In any of the views. */
bool setting_has_effect(const Settings *settings, SettingId id);

/* Adds a choice's name, or the setting's name and its number. */
void setting_describe(const Settings *settings, SettingId id, Locale locale, Text *text);

/* What sets this view apart from the other. If nothing does, it is the method. */
Phrase heading_of(const Settings *settings, int view, Locale locale);

#endif
