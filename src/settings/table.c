/* Turns the rows of table.inc into data. If TXT_X is undeclared here, res/ lacks PHRASE(X, ...). */
#include "zbuffer/settings/settings.h"

#define FIRST(first, ...) first

/* Three kinds of choice: one that is only typed, one that is shown too, and one that is explained.
 */
#define KEY_ROW(id, ...) [id] = {FIRST(__VA_ARGS__, 0), TXT_NONE, TXT_NONE},
#define NAMED_ROW(id, ...) [id] = {FIRST(__VA_ARGS__, 0), TXT_##id, TXT_NONE},
#define EXPLAINED_ROW(id, ...) [id] = {FIRST(__VA_ARGS__, 0), TXT_##id, TXT_##id##_ABOUT},

#define LISTED_KEY(id, ...) ", " FIRST(__VA_ARGS__, 0)
#define COUNTED(...) 0,
#define LENGTH_OF(list) ((int)sizeof((char[]){list(COUNTED)}))

#define CHOICES_OF(list, ROW, own_kind)                                                            \
    .kind = (own_kind), .choices = (const Choice[]){list(ROW)}, .choice_count = LENGTH_OF(list),   \
    .choice_keys = &list(LISTED_KEY)[sizeof ", " - 1]
#define KEYS(list) CHOICES_OF(list, KEY_ROW, KIND_CHOICE)
#define CHOICES(list) CHOICES_OF(list, NAMED_ROW, KIND_CHOICE)
#define EXPLAINED_CHOICES(list) CHOICES_OF(list, EXPLAINED_ROW, KIND_CHOICE)
#define ANY_OF(list) CHOICES_OF(list, NAMED_ROW, KIND_SET)
#define NUMBER_OR(list)                                                                            \
    .kind = KIND_WHOLE, .choices = (const Choice[]){list(NAMED_ROW)},                              \
    .choice_count = sizeof((const Choice[]){list(NAMED_ROW)}) / sizeof(Choice),                    \
    .choice_keys = &list(LISTED_KEY)[sizeof ", " - 1]
#define SWITCH(off, on)                                                                            \
    .kind = KIND_SWITCH, .initial = "off", .choice_count = 2, .choice_keys = "off, on",            \
    .choices = (const Choice[])                                                                    \
    {                                                                                              \
        {"off", off, TXT_NONE},                                                                    \
        {                                                                                          \
            "on", on, TXT_NONE                                                                     \
        }                                                                                          \
    }

#define ROW_OF(id, phrase, field, flag, ...)                                                       \
    [id] = {.key = (flag), .name = (phrase), .offset = offsetof(Settings, field), __VA_ARGS__},

const Setting SETTINGS[SETTING_COUNT] = {
#define SETTING(id, type, ...) ROW_OF(id, TXT_##id, __VA_ARGS__)
#define SETTING_IN(id, ...) ROW_OF(id, TXT_##id, __VA_ARGS__)
#define ENUM(...)
#include "zbuffer/settings/table.inc"
};

#define SETTING(...)
#define SETTING_IN(...)
#define ENUM(type, count, list)                                                                    \
    _Static_assert((int)(count) <= MAX_CHOICES, "each choice needs a menu item's number");         \
    _Static_assert(sizeof(type) == sizeof(int), "the table reads enums as ints");
#include "zbuffer/settings/table.inc"

_Static_assert(LENGTH_OF(SCENE_CHOICES) == SCENE_COUNT, "every scene needs a key");
