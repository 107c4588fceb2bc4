#include "zbuffer/stage/command.h"

#include "zbuffer/base/system.h"
#include "zbuffer/readers/lesson_file.h"
#include "zbuffer/readers/picture_file.h"

#include <getopt.h>
#include <string.h>

/* What getopt_long returns for a setting or a flag, plus its index. Letters lie below both. */
enum {
    BARE_WORD = 1,
    FIRST_SETTING = 256,
    RIGHT = FIRST_SETTING + SETTING_COUNT,
    COMPARE,
    LESSONS,
    LESSON,
    FIRST_OWN_FLAG
};

typedef struct {
    struct option long_options[SETTING_COUNT + COMMAND_MAX_OWN_FLAGS + 5];
    char letters[2 * COMMAND_MAX_OWN_FLAGS + 3];
} Grammar;

static Grammar make_grammar(const Flag *own_flags, size_t own_count)
{
    Grammar grammar = {0};
    Text letters = text_in(grammar.letters, sizeof grammar.letters);
    text_add(&letters, "-:"); /* keeps the order, and tells a missing value from an unknown flag */
    for (int id = 0; id < SETTING_COUNT; id++)
        grammar.long_options[id] = (struct option){
            SETTINGS[id].key,
            SETTINGS[id].kind == KIND_SWITCH ? optional_argument : required_argument, NULL,
            FIRST_SETTING + id};
    for (size_t i = 0; i < own_count; i++) {
        const Flag *const flag = &own_flags[i];
        grammar.long_options[SETTING_COUNT + i] =
            (struct option){flag->key, flag->placeholder == NULL ? no_argument : required_argument,
                            NULL, flag->letter != 0 ? flag->letter : FIRST_OWN_FLAG + (int)i};
        if (flag->letter != 0) {
            text_add_bytes(&letters, &flag->letter, 1);
            text_add(&letters, flag->placeholder == NULL ? "" : ":");
        }
    }
    struct option *const rest = grammar.long_options + SETTING_COUNT + own_count;
    rest[0] = (struct option){"right", required_argument, NULL, RIGHT};
    rest[1] = (struct option){"compare", required_argument, NULL, COMPARE};
    rest[2] = (struct option){"lessons", required_argument, NULL, LESSONS};
    rest[3] = (struct option){"lesson", required_argument, NULL, LESSON};
    return grammar;
}

static bool take_own_value(Command *command, size_t flag, const char *value, Problem *problem)
{
    if (command->own_value_count == COMMAND_MAX_OWN_VALUES) {
        *problem = (Problem){.kind = PROBLEM_TOO_MANY_FLAGS, .high = COMMAND_MAX_OWN_VALUES};
        return false;
    }
    command->own_values[command->own_value_count++] = (OwnValue){flag, value};
    command->own[flag] = value;
    return true;
}

static bool take_check(Command *command, Problem *problem)
{
    if (command->check_count == COMMAND_MAX_CHECKS) {
        *problem = (Problem){.kind = PROBLEM_TOO_MANY_FLAGS, .high = COMMAND_MAX_CHECKS};
        return false;
    }
    command->checks[command->check_count++] = optarg;
    return true;
}

/* The Command Prompt knows no single quotes, so it leaves them in, and splits what is between. */
static bool take_right_half(int count, char **arguments, Settings *settings, Problem *problem)
{
    char flags[PATH_CAPACITY];
    Text text = text_in(flags, sizeof flags);
    text_add(&text, optarg);
    while (flags[0] == '\'' && strchr(flags + 1, '\'') == NULL && optind < count) {
        text_add(&text, " ");
        text_add(&text, arguments[optind++]);
    }
    return text.cut ? problem_refuse(PROBLEM_UNKNOWN_FLAG, flags, problem)
                    : settings_parse_right(settings, flags, problem);
}

static bool take_compared_method(Settings *settings, Problem *problem)
{
    Settings right = *settings;
    if (!settings_parse(&right, SETTING_METHOD, optarg, '.', problem)) {
        problem->setting = "compare";
        return false;
    }
    settings_put_right(settings, SETTING_METHOD, right.method);
    return true;
}

static bool take_own_flag(const Grammar *grammar, const Syntax *syntax, int found, Command *command,
                          Problem *problem)
{
    for (size_t i = 0; i < syntax->own_count; i++)
        if (found == grammar->long_options[SETTING_COUNT + i].val)
            return take_own_value(command, i,
                                  syntax->own_flags[i].placeholder == NULL ? "" : optarg, problem);
    return true;
}

static void note_value(int found, const char **values, Command *command)
{
    const int id = found - FIRST_SETTING;
    if (found == LESSONS || found == LESSON)
        *(found == LESSONS ? &command->lessons : &command->lesson) = optarg;
    if (id >= 0 && id < SETTING_COUNT)
        values[id] = optarg == NULL ? "on" : optarg;
    if (id == SETTING_SCENE) /* of the two, the later one names the scene */
        values[SETTING_MODEL] = NULL;
}

static void take_bare_file(const char *path, const char **values, Command *command)
{
    if (picture_file_is_named(path) || system_is_folder(path))
        values[SETTING_CHECK] = path;
    else if (lesson_file_is_one(path))
        command->lessons = path;
    else
        values[SETTING_MODEL] = path;
}

/* One word with no flag may name a file. */
static bool take_bare_word(const char *word, bool *takes_file, const char **values,
                           Command *command, Problem *problem)
{
    if (!*takes_file)
        return problem_refuse(PROBLEM_UNKNOWN_FLAG, word, problem);
    *takes_file = false;
    take_bare_file(word, values, command);
    return true;
}

static bool collect_values(int count, char **arguments, const Syntax *syntax, const char **values,
                           Command *command, Problem *problem)
{
    const Grammar grammar = make_grammar(syntax->own_flags, syntax->own_count);
    bool takes_file = syntax->takes_bare_file;
    optind = 0; /* starts afresh */
    opterr = 0;
    for (int next = 1; next < count; next = optind) {
        if (!(takes_file && system_exists(arguments[next])))
            arguments[next] = flag_with_hyphens(arguments[next]);
        const int found =
            getopt_long(count, arguments, grammar.letters, grammar.long_options, NULL);
        if (found == -1) /* after -- */
            break;
        if (found == ':' || found == '?')
            return problem_refuse(found == ':' ? PROBLEM_MISSING_VALUE : PROBLEM_UNKNOWN_FLAG,
                                  arguments[next], problem);
        if ((found == BARE_WORD &&
             !take_bare_word(optarg, &takes_file, values, command, problem)) ||
            (found == RIGHT && !take_right_half(count, arguments, &command->settings, problem)) ||
            (found == COMPARE && !take_compared_method(&command->settings, problem)) ||
            (found == FIRST_SETTING + SETTING_CHECK && !take_check(command, problem)) ||
            !take_own_flag(&grammar, syntax, found, command, problem))
            return false;
        note_value(found, values, command);
    }
    for (int next = int_max(1, optind); next < count; next++)
        if (!take_bare_word(arguments[next], &takes_file, values, command, problem))
            return false;
    return true;
}

bool command_read(int count, char **arguments, const Syntax *syntax, Command *command,
                  Problem *problem)
{
    *command = (Command){.settings = settings_default()};
    const char *values[SETTING_COUNT] = {NULL};
    if (!collect_values(count, arguments, syntax, values, command, problem))
        return false;
    /* The first pass finds the scene; the second puts the user's flags over that scene's view. */
    for (int pass = 0; pass < 2; pass++) {
        settings_open_scene(&command->settings);
        for (SettingId id = 0; id < SETTING_COUNT; id++) {
            command->is_given[id] = command->is_typed[id] = values[id] != NULL;
            if (values[id] != NULL &&
                !settings_parse(&command->settings, id, values[id], '.', problem))
                return false;
        }
    }
    return settings_check(&command->settings, problem);
}
