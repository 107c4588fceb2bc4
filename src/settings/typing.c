/* Settings as people type them, and as they are written back. */
#include "zbuffer/settings/typing.h"

#include "zbuffer/base/number.h"

#include <ctype.h>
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

/* Ends the next word in place, and moves on past it. At the end the word is empty. */
static char *cut_word(char **rest, const char *between)
{
    char *const word = *rest + strspn(*rest, between);
    *rest = word + strcspn(word, between);
    if (**rest != '\0')
        *(*rest)++ = '\0';
    return word;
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

/* As the dialog shows it, in either language: "inch" as well as "in". */
static bool is_name_of(const Choice *choice, const char *text)
{
    bool is_same = false;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        char name[128];
        Text plain = text_in(name, sizeof name);
        words_add_plain(&plain, language, choice->name);
        is_same |= strcasecmp(text, name) == 0;
    }
    return is_same;
}

static bool parse_choice(Settings *settings, SettingId id, const char *text, Problem *problem)
{
    const Setting *const setting = &SETTINGS[id];
    for (int by_name = 0; by_name < 2; by_name++) {
        for (int index = 0; index < setting->choice_count; index++) {
            const Choice *const choice = &setting->choices[index];
            if (choice->key != NULL &&
                (by_name ? is_name_of(choice, text) : strcasecmp(text, choice->key) == 0)) {
                settings_put(settings, id, index);
                return true;
            }
        }
    }
    return refuse(setting, PROBLEM_UNKNOWN_CHOICE, text, problem);
}

/* Maps are drawn at 1:1.000, so in a scale even the decimal sign may mark thousands. */
static ProblemKind parse_term(const char *text, char decimal_sign, double *term)
{
    const ProblemKind kind = number_parse(text, decimal_sign, term);
    const bool may_be_thousands = kind == PROBLEM_NONE && fmod(rint(*term * 1000), 10) == 0 &&
                                  number_parse(text, decimal_sign == '.' ? ',' : '.',
                                               &(double){0}) == PROBLEM_AMBIGUOUS_NUMBER;
    return may_be_thousands ? PROBLEM_AMBIGUOUS_NUMBER : kind;
}

/* The word for "fit" is taken in both languages, since the dialog's list shows it so. */
static bool parse_ratio(Settings *settings, SettingId id, const char *text, char decimal_sign,
                        Problem *problem)
{
    char typed[4 * NUMBER_CAPACITY];
    char *rest = typed;
    const bool is_whole = text_copy(typed, sizeof typed, text);
    char *const colon = strpbrk(typed, ":/");
    if (colon == NULL) {
        const char *const word = cut_word(&rest, " \t");
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            if (strcasecmp(word, words_of(language, TXT_SCALE_TO_FIT)) == 0 &&
                *cut_word(&rest, " \t") == '\0') {
                settings_put(settings, id, SCALE_TO_FIT);
                return true;
            }
        }
    }
    if (colon == NULL || !is_whole)
        return refuse(&SETTINGS[id], PROBLEM_NOT_A_SCALE, text, problem);
    *colon = '\0';
    double terms[2];
    for (int i = 0; i < 2; i++) {
        const ProblemKind kind = parse_term(i == 0 ? typed : colon + 1, decimal_sign, &terms[i]);
        if (kind != PROBLEM_NONE || terms[i] <= 0)
            return refuse(&SETTINGS[id],
                          kind == PROBLEM_AMBIGUOUS_NUMBER ? kind : PROBLEM_NOT_A_SCALE, text,
                          problem);
    }
    const double ratio = terms[0] / terms[1];
    if (!(ratio >= SETTINGS[id].low && ratio <= SETTINGS[id].high))
        return refuse(&SETTINGS[id], PROBLEM_SCALE_OUT_OF_RANGE, text, problem);
    settings_put(settings, id, ratio);
    return true;
}

NumberText ratio_text(double ratio, int digits, char decimal_sign)
{
    const NumberText term =
        number_exact(number_to_digits(ratio < 1 ? 1 / ratio : ratio, digits), decimal_sign);
    NumberText written;
    Text text = text_in(written.chars, sizeof written.chars);
    text_fill(&text, ratio < 1 ? "1:%1" : "%1:1", &(const char *){term.chars}, 1);
    return written;
}

static bool parse_set(Settings *settings, SettingId id, const char *text, Problem *problem)
{
    char typed[256];
    char *rest = typed;
    Settings one = *settings;
    unsigned set = 0;
    if (!text_copy(typed, sizeof typed, text))
        return refuse(&SETTINGS[id], PROBLEM_UNKNOWN_CHOICE, text, problem);
    for (const char *word; *(word = cut_word(&rest, " \t,;+")) != '\0';
         set |= 1U << (int)settings_get(&one, id))
        if (!parse_choice(&one, id, word, problem))
            return false;
    if (set == 0)
        return refuse(&SETTINGS[id], PROBLEM_EMPTY_LIST, text, problem);
    settings_put(settings, id, set);
    return true;
}

static bool take_path(Settings *settings, SettingId id, const char *path, Problem *problem)
{
    if (strlen(path) >= sizeof(Path)) {
        *problem = (Problem){.kind = PROBLEM_PATH_TOO_LONG};
        text_copy(problem->path, sizeof problem->detail, path); /* its start says enough */
        return false;
    }
    if (path[0] == '\0')
        return refuse(&SETTINGS[id], PROBLEM_MISSING_VALUE,
                      id == SETTING_MODEL ? "--model" : "--check", problem);
    text_copy((char *)settings + SETTINGS[id].offset, sizeof(Path), path);
    if (id == SETTING_MODEL)
        settings->scene = SCENE_MODEL;
    return true;
}

bool settings_parse(Settings *settings, SettingId id, const char *text, char decimal_sign,
                    Problem *problem)
{
    const Setting *const setting = &SETTINGS[id];
    if (setting->kind == KIND_PATH)
        return take_path(settings, id, text, problem);
    if (setting->kind == KIND_PAIR)
        return parse_pair(settings, id, text, problem);
    if (setting->kind == KIND_RATIO)
        return parse_ratio(settings, id, text, decimal_sign, problem);
    if (setting->kind == KIND_SET)
        return parse_set(settings, id, text, problem);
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

char *flag_with_hyphens(char *word)
{
    static const char *const DASHES[] = {u8"\u2013", u8"\u2014", u8"\u2212"};
    const size_t length = strlen(DASHES[0]);
    for (size_t i = 0; i < COUNT_OF(DASHES); i++) {
        if (strncmp(word, DASHES[i], length) != 0 || !isalpha((unsigned char)word[length]))
            continue;
        word[length - 2] = word[length - 1] = '-';
        return word + length - (word[length + 1] == '\0' ? 1 : 2); /* as in -o */
    }
    return word;
}

static const char BETWEEN_FLAGS[] = " \t\r\n'\"";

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
        value = equals != NULL ? equals + 1 : cut_word(rest, BETWEEN_FLAGS);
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
    for (char *flag; *(flag = cut_word(&flags, BETWEEN_FLAGS)) != '\0';)
        if (!parse_right_flag(settings, flag_with_hyphens(flag), &flags, problem))
            return false;
    return true;
}

static void format_set(const Setting *setting, unsigned bits, Text *text)
{
    const size_t start = text->length;
    for (int choice = 0; choice < setting->choice_count; choice++)
        if ((bits >> choice & 1U) != 0)
            text_fill(text, text->length > start ? ",%1" : "%1", &setting->choices[choice].key, 1);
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
        text_add(text, settings_path(settings, id));
    } else if (setting->kind == KIND_RATIO) {
        const double ratio = settings_get(settings, id);
        const NumberText written = ratio_text(ratio > 0 ? ratio : 1, 12, decimal_sign);
        text_add(text, ratio > 0 ? written.chars : setting->initial);
    } else if (setting->kind == KIND_SET) {
        format_set(setting, (unsigned)settings_get(settings, id), text);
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

bool settings_check_pixel(const Settings *settings, Problem *problem)
{
    const Box last = settings_raster_box(settings, settings_view_count(settings) - 1);
    if (settings->inspect.x < last.right && settings->inspect.y < last.bottom)
        return true;
    refuse(&SETTINGS[SETTING_INSPECT], PROBLEM_PIXEL_OUTSIDE, "", problem);
    problem->low = last.right - 1;
    problem->high = last.bottom - 1;
    return false;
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
    /* The size of a picture to check is not known until it has been read. */
    if (!settings_has_check(settings) && !settings_check_pixel(settings, problem))
        return false;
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

bool settings_check_plot(const Settings *settings, Problem *problem)
{
    return settings->scale == SCALE_TO_FIT || settings->views != 0 ||
           settings->viewpoint.projection == PROJECTION_PARALLEL ||
           refuse(&SETTINGS[SETTING_SCALE], PROBLEM_SCALE_IN_PERSPECTIVE, "", problem);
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
        else if (SETTINGS[id].kind != KIND_PATH && SETTINGS[id].kind != KIND_SET)
            settings_put(&settings, id, UNSET);
    }
    return settings;
}
