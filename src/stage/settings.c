#include "zbuffer/stage/settings.h"

#include "zbuffer/base/number.h"

#include <string.h>
#include <strings.h>

_Static_assert(sizeof(MethodId) == sizeof(int), "the table reads enums as ints");

static size_t size_of(const Setting *setting)
{
    switch (setting->kind) {
    case KIND_REAL:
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

double settings_get(const Settings *settings, SettingId id)
{
    const void *const field = field_of(settings, id);
    return SETTINGS[id].kind == KIND_REAL ? *(const double *)field : *(const int *)field;
}

void settings_put(Settings *settings, SettingId id, double value)
{
    if (SETTINGS[id].kind == KIND_REAL)
        store(settings, id, &value, sizeof value);
    else
        store(settings, id, &(int){(int)value}, sizeof(int));
}

Settings settings_default(void)
{
    Settings settings = {
        .up = UNSET, .compare = UNSET, .steps = UNSET, .inspect = {UNSET, UNSET}, .threads = UNSET};
    Problem none;
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (SETTINGS[id].initial != NULL)
            settings_parse(&settings, id, SETTINGS[id].initial, '.', &none);
    return settings;
}

void settings_open_scene(Settings *settings)
{
    const Scene *const scene = &SCENES[settings->scene];
    settings->viewpoint.offset_z = scene->offset_z;
    if (scene->distance > 0)
        settings->viewpoint.distance = scene->distance;
    settings->viewpoint.yaw = scene->yaw;
    settings->viewpoint.pitch = scene->pitch;
    settings->viewpoint.projection = PROJECTION_PERSPECTIVE;
    settings->lines.edges = settings->scene == SCENE_MODEL ? EDGES_FEATURE : EDGES_ALL;
    const bool is_counter_example =
        settings->scene != SCENE_SPHERE && settings->scene != SCENE_MODEL;
    settings->style = is_counter_example ? STYLE_COLORS : STYLE_OUTLINE;
}

void settings_change_scene(Settings *settings, SceneId scene, const bool is_chosen[SETTING_COUNT])
{
    static const SettingId KEPT_IF_CHOSEN[] = {SETTING_STYLE, SETTING_EDGES};
    const Settings before = *settings;
    const bool had_own_distance = before.viewpoint.distance == SCENES[before.scene].distance;
    const double usual_distance = settings_default().viewpoint.distance;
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

void settings_resize(Settings *settings, Pair size)
{
    const Pair old = settings->size;
    const Pair pixel = settings->inspect;
    settings->size = size;
    if (pixel.x == UNSET)
        return;
    const int panes = settings->compare == UNSET ? 1 : 2;
    const double middle = (int_min(pixel.x * panes / old.x, panes - 1) + 0.5) / panes;
    const double scale =
        real_min((double)size.x / panes, size.y) / real_min((double)old.x / panes, old.y);
    const int x = int_floor(middle * size.x + (pixel.x + 0.5 - middle * old.x) * scale);
    const int y = int_floor(0.5 * size.y + (pixel.y + 0.5 - 0.5 * old.y) * scale);
    settings->inspect = (Pair){int_clamp(x, 0, size.x - 1), int_clamp(y, 0, size.y - 1)};
}

void setting_list_choices(const Setting *setting, const char *separator, Text *text)
{
    for (int index = 0; setting->choice(index) != NULL; index++) {
        text_add(text, index == 0 ? "" : separator);
        text_add(text, setting->choice(index));
    }
}

static bool refuse(const Setting *setting, ProblemKind kind, const char *text, Problem *problem)
{
    *problem = (Problem){
        .kind = kind, .setting = setting->key, .low = setting->low, .high = setting->high};
    text_copy(problem->detail, sizeof problem->detail, text);
    Text choices = text_in(problem->choices, sizeof problem->choices);
    if (setting->choice != NULL)
        setting_list_choices(setting, ", ", &choices);
    else if (setting->kind == KIND_PAIR)
        text_add(&choices, setting->placeholder);
    return false;
}

bool setting_parse_number(const Setting *setting, const char *text, char decimal_sign,
                          double *value, Problem *problem)
{
    ProblemKind kind = number_parse(text, decimal_sign, value);
    if (kind == PROBLEM_NONE && !(*value >= setting->low && *value <= setting->high))
        kind = PROBLEM_OUT_OF_RANGE;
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
    store(settings, id, &(Pair){(int)x, (int)y}, sizeof(Pair));
    return true;
}

static bool parse_choice(Settings *settings, SettingId id, const char *text, Problem *problem)
{
    const Setting *const setting = &SETTINGS[id];
    for (int index = 0; setting->choice(index) != NULL; index++) {
        if (strcasecmp(text, setting->choice(index)) == 0) {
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
    if (setting->choice != NULL)
        return parse_choice(settings, id, text, problem);
    double value = 0;
    if (!setting_parse_number(setting, text, decimal_sign, &value, problem))
        return false;
    settings_put(settings, id, value);
    return true;
}

void settings_format(const Settings *settings, SettingId id, char decimal_sign, Text *text)
{
    const Setting *const setting = &SETTINGS[id];
    if (setting->kind == KIND_PAIR) {
        const Pair *const pair = field_of(settings, id);
        const NumberText x = number_exact(pair->x, decimal_sign);
        const NumberText y = number_exact(pair->y, decimal_sign);
        const char *const blanks[] = {x.chars, y.chars};
        text_fill(text, id == SETTING_SIZE ? "%1x%2" : "%1,%2", blanks, COUNT_OF(blanks));
    } else if (setting->kind == KIND_PATH) {
        text_add(text, field_of(settings, id));
    } else if (setting->choice != NULL) {
        text_add(text, setting->choice((int)settings_get(settings, id)));
    } else {
        const NumberText number = number_exact(settings_get(settings, id), decimal_sign);
        text_add(text, number.chars);
    }
}

bool settings_check(const Settings *settings, Problem *problem)
{
    const double facets = (double)SCENES[settings->scene].grids * settings->tessellation.meridians *
                          settings->tessellation.parallels;
    if (setting_has_effect(settings, SETTING_MERIDIANS) && facets > (double)MESH_MAX_FACETS) {
        const NumberText count = number_grouped(facets, '.');
        refuse(&SETTINGS[SETTING_MERIDIANS], PROBLEM_TOO_MANY_FACETS, count.chars, problem);
        problem->high = MESH_MAX_FACETS;
        return false;
    }
    if (settings->inspect.x >= settings->size.x || settings->inspect.y >= settings->size.y) {
        refuse(&SETTINGS[SETTING_INSPECT], PROBLEM_PIXEL_OUTSIDE, "", problem);
        problem->low = settings->size.x - 1;
        problem->high = settings->size.y - 1;
        return false;
    }
    return true;
}

bool setting_has_effect(const Settings *settings, SettingId id)
{
    const Method *const left = METHODS[settings->method];
    const Method *const right = settings->compare == UNSET ? left : METHODS[settings->compare];
    switch (id) {
    case SETTING_MERIDIANS:
    case SETTING_PARALLELS:
        return SCENES[settings->scene].grids > 0;
    case SETTING_MODEL:
    case SETTING_UP:
        return settings->scene == SCENE_MODEL;
    case SETTING_ORDER:
        return left->takes_any_order || right->takes_any_order;
    case SETTING_SEED:
        return (left->takes_any_order || right->takes_any_order) &&
               settings->order == ORDER_SHUFFLE;
    case SETTING_STYLE:
        return method_fills_pixels(left) || method_fills_pixels(right);
    default:
        return true;
    }
}

bool settings_differ_in(const Settings *a, const Settings *b, SettingId id)
{
    if (SETTINGS[id].kind == KIND_PATH)
        return strcmp(field_of(a, id), field_of(b, id)) != 0;
    return memcmp(field_of(a, id), field_of(b, id), size_of(&SETTINGS[id])) != 0;
}

Redo settings_redo(const Settings *a, const Settings *b)
{
    Redo redo = a->readings != b->readings ? REDO_MESH : REDO_NOTHING;
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (SETTINGS[id].redo > redo && settings_differ_in(a, b, id))
            redo = SETTINGS[id].redo;
    return redo;
}
