/* Settings to and from text. */
#ifndef ZBUFFER_SETTINGS_TYPING_H
#define ZBUFFER_SETTINGS_TYPING_H

#include "zbuffer/base/number.h"
#include "zbuffer/settings/settings.h"

/* Each setting's initial value, read as if it had been typed. */
Settings settings_default(void);

/* Reads a value as it was typed. On failure `settings` is as it was. */
bool settings_parse(Settings *settings, SettingId id, const char *text, char decimal_sign,
                    Problem *problem);

/* Reads the value of --right, such as "--cull --style depth". This cuts `flags` into words. */
bool settings_parse_right(Settings *settings, char *flags, Problem *problem);

/* A word processor turns the two hyphens of a flag into a dash. This turns it back, in place, and
 * returns the word's new start. Any other word stays as it is. */
char *flag_with_hyphens(char *word);

/* The same check for a number that is not in the table. Only the range, kind and key count. */
bool setting_parse_number(const Setting *setting, const char *text, char decimal_sign,
                          double *value, Problem *problem);

/* Adds the value as settings_parse reads it. */
void settings_format(const Settings *settings, SettingId id, char decimal_sign, Text *text);

/* Checks what no single setting shows. */
bool settings_check(const Settings *settings, Problem *problem);
bool settings_check_pixel(const Settings *settings, Problem *problem);

/* What only a plot needs. */
bool settings_check_plot(const Settings *settings, Problem *problem);

/* As 1:2 or 2.5:1, with so many significant digits. */
NumberText ratio_text(double ratio, int digits, char decimal_sign);

#endif
