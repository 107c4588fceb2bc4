/* Settings as people type them, and as they are written back. */
#include "zbuffer/settings/typing.h"

#include "zbuffer/base/number.h"

#include <string.h>
#include <strings.h>

static bool refuse(const Setting *setting, ProblemKind kind, const char *text, Problem *problem)
{
    *problem = (Problem){
        .kind = kind, .setting = setting->key, .low = setting->low, .high = setting->high};
    text_copy(problem->detail, sizeof problem->detail, text);
    problem->choices = setting->kind == KIND_PAIR ? setting->placeholder : setting->choice_keys;
    return false;
}

bool setting_parse_number(const Setting *setting, const char *text, char decimal_sign,
                          double *value, Problem *problem)
{
    ProblemKind kind = number_parse(text, decimal_sign, value);
    if (kind == PROBLEM_NONE && !(*value >= setting->low && *value <= setting->high))
        kind = PROBLEM_OUT_OF_RANGE;
    if (kind == PROBLEM_NONE && setting->is_rounded)
        *value = rint(*value);
    if (kind == PROBLEM_NONE && setting->kind != KIND_REAL && *value != floor(*value))
        kind = PROBLEM_NOT_WHOLE;
    return kind == PROBLEM_NONE || refuse(setting, kind, text, problem);
}

static bool parse_pair(Settings *settings, SettingId id, const char *text, Problem *problem)
{
    static const char TIMES[] = u8"\u00D7";
    const Setting *const setting = &SETTINGS[id];
    const char *const times = strstr(text, TIMES);
    const char *const separator = times != NULL ? times : strpbrk(text, "xX,");
    if (separator == NULL)
        return refuse(setting, PROBLEM_NOT_A_PAIR, text, problem);

    char first[NUMBER_CAPACITY];
    Text first_text = text_in(first, sizeof first);
    text_add_bytes(&first_text, text, (size_t)(separator - text));
    double x = 0;
    double y = 0;
    if (first_text.cut || !setting_parse_number(setting, first, '.', &x, problem) ||
        !setting_parse_number(setting, separator + (times != NULL ? strlen(TIMES) : 1), '.', &y,
                              problem))
        return refuse(setting, PROBLEM_NOT_A_PAIR, text, problem);
    *(Pair *)((char *)settings + setting->offset) = (Pair){(int)x, (int)y};
    return true;
}

static bool parse_choice(Settings *settings, SettingId id, const char *text, Problem *problem)
{
    const Setting *const setting = &SETTINGS[id];
    for (int index = 0; index < setting->choice_count; index++) {
        if (setting->choices[index].key != NULL &&
            strcasecmp(text, setting->choices[index].key) == 0) {
            settings_put(settings, id, index);
            return true;
        }
    }
    return refuse(setting, PROBLEM_UNKNOWN_CHOICE, text, problem);
}

static bool take_model(Settings *settings, const char *path, Problem *problem)
{
    if (strlen(path) >= sizeof settings->model) {
        *problem = (Problem){.kind = PROBLEM_PATH_TOO_LONG};
        text_copy(problem->path, sizeof problem->detail, path); /* its start says enough */
        return false;
    }
    if (path[0] == '\0')
        return refuse(&SETTINGS[SETTING_MODEL], PROBLEM_MISSING_VALUE, "--model", problem);
    text_copy(settings->model, sizeof settings->model, path);
    settings->scene = SCENE_MODEL;
    return true;
}

bool settings_parse(Settings *settings, SettingId id, const char *text, char decimal_sign,
                    Problem *problem)
{
    const Setting *const setting = &SETTINGS[id];
    if (setting->kind == KIND_PATH)
        return take_model(settings, text, problem);
    if (setting->kind == KIND_PAIR)
        return parse_pair(settings, id, text, problem);
    if (setting->choice_count > 0 && parse_choice(settings, id, text, problem))
        return true;
    double value = 0;
    if (setting->kind == KIND_CHOICE || setting->kind == KIND_SWITCH)
        return false;
    if (!setting_parse_number(setting, text, decimal_sign, &value, problem))
        return setting->choice_count > 0 &&
               refuse(setting, PROBLEM_NOT_NUMBER_OR_CHOICE, text, problem);
    settings_put(settings, id, value);
    return true;
}

/* Ends the next word in place, and moves on past it. At the end the word is empty. */
static char *cut_word(char **rest)
{
    static const char BETWEEN[] = " \t\r\n'\"";
    char *const word = *rest + strspn(*rest, BETWEEN);
    *rest = word + strcspn(word, BETWEEN);
    if (**rest != '\0')
        *(*rest)++ = '\0';
    return word;
}

static bool parse_right_flag(Settings *settings, char *flag, char **rest, Problem *problem)
{
    char *const equals = strchr(flag, '=');
    if (equals != NULL)
        *equals = '\0';
    SettingId id = 0;
    while (id < SETTING_COUNT &&
           (strncmp(flag, "--", 2) != 0 || strcmp(flag + 2, SETTINGS[id].key) != 0))
        id++;
    if (id == SETTING_COUNT)
        return refuse(&(Setting){.key = "right"}, PROBLEM_UNKNOWN_FLAG, flag, problem);
    if (!SETTINGS[id].is_per_view)
        return refuse(&SETTINGS[id], PROBLEM_SHARED_SETTING, flag, problem);
    const char *value = "on";
    if (equals != NULL || SETTINGS[id].kind != KIND_SWITCH)
        value = equals != NULL ? equals + 1 : cut_word(rest);
    if (value[0] == '\0')
        return refuse(&SETTINGS[id], PROBLEM_MISSING_VALUE, flag, problem);
    Settings right = *settings;
    if (!settings_parse(&right, id, value, '.', problem))
        return false;
    settings_put_right(settings, id, settings_get(&right, id));
    return true;
}

bool settings_parse_right(Settings *settings, char *flags, Problem *problem)
{
    settings->right.is_shown = true;
    for (char *flag; *(flag = cut_word(&flags)) != '\0';)
        if (!parse_right_flag(settings, flag, &flags, problem))
            return false;
    return true;
}

void settings_format(const Settings *settings, SettingId id, char decimal_sign, Text *text)
{
    const Setting *const setting = &SETTINGS[id];
    if (setting->kind == KIND_PAIR) {
        const Pair *const pair = (const Pair *)((const char *)settings + setting->offset);
        const NumberText x = number_exact(pair->x, decimal_sign);
        const NumberText y = number_exact(pair->y, decimal_sign);
        const char *const blanks[] = {x.chars, y.chars};
        text_fill(text, strchr(setting->placeholder, ',') == NULL ? "%1x%2" : "%1,%2", blanks,
                  COUNT_OF(blanks));
    } else if (setting->kind == KIND_PATH) {
        text_add(text, settings->model);
    } else if (id == SETTING_NEAR || id == SETTING_FAR) {
        const NumberText number = number_exact(
            id == SETTING_NEAR ? settings_near(settings) : settings_far(settings), decimal_sign);
        text_add(text, number.chars);
    } else if (setting->choice_count > 0 &&
               setting->choices[(int)settings_get(settings, id)].key != NULL) {
        text_add(text, setting->choices[(int)settings_get(settings, id)].key);
    } else {
        const NumberText number = number_exact(settings_get(settings, id), decimal_sign);
        text_add(text, number.chars);
    }
}

bool settings_check(const Settings *settings, Problem *problem)
{
    const double facets = (double)SCENES[settings->scene].grids * settings->tessellation.meridians *
                          settings->tessellation.parallels;
    if (facets > (double)MESH_MAX_FACETS) {
        const NumberText count = number_grouped(facets, '.');
        refuse(&SETTINGS[SETTING_MERIDIANS], PROBLEM_TOO_MANY_FACETS, count.chars, problem);
        problem->high = MESH_MAX_FACETS;
        return false;
    }
    const Box last = settings_raster_box(settings, settings_view_count(settings) - 1);
    if (settings->inspect.x >= last.right || settings->inspect.y >= last.bottom) {
        refuse(&SETTINGS[SETTING_INSPECT], PROBLEM_PIXEL_OUTSIDE, "", problem);
        problem->low = last.right - 1;
        problem->high = last.bottom - 1;
        return false;
    }
    for (int view = 0; view < settings_view_count(settings); view++) {
        const Settings own = settings_of_view(settings, view);
        if (settings_far(&own) <= settings_near(&own) &&
            (own.far_x > 0 || own.depth_bits != DEPTH_BITS_EXACT)) {
            *problem = (Problem){PROBLEM_FAR_BEFORE_NEAR, SETTINGS[SETTING_FAR].key,
                                 .low = settings_near(&own), .high = settings_far(&own)};
            return false;
        }
    }
    return true;
}

Settings settings_default(void)
{
    Settings settings = {0};
    Problem none;
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (SETTINGS[id].initial != NULL)
            settings_parse(&settings, id, SETTINGS[id].initial, '.', &none);
        else if (SETTINGS[id].kind == KIND_PAIR)
            *(Pair *)((char *)&settings + SETTINGS[id].offset) = (Pair){UNSET, UNSET};
        else if (SETTINGS[id].kind != KIND_PATH)
            settings_put(&settings, id, UNSET);
    }
    return settings;
}
