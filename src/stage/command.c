#include "zbuffer/stage/command.h"

#include "zbuffer/base/system.h"

#include <getopt.h>
#include <string.h>

/* What getopt_long returns for a setting or a flag, plus its index. Letters lie below both. */
enum { FIRST_SETTING = 256, FIRST_OWN_FLAG = FIRST_SETTING + SETTING_COUNT };

typedef struct {
    struct option long_options[SETTING_COUNT + COMMAND_MAX_OWN_FLAGS + 1];
    char letters[2 * COMMAND_MAX_OWN_FLAGS + 2];
} Grammar;

static Grammar make_grammar(const Flag *own_flags, size_t own_count)
{
    Grammar grammar = {0};
    Text letters = text_in(grammar.letters, sizeof grammar.letters);
    text_add(&letters, ":"); /* tells a missing value from an unknown flag */
    for (int id = 0; id < SETTING_COUNT; id++)
        grammar.long_options[id] = (struct option){
            SETTINGS[id].key, SETTINGS[id].kind == KIND_SWITCH ? no_argument : required_argument,
            NULL, FIRST_SETTING + id};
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
    return grammar;
}

static bool refuse(ProblemKind kind, const char *argument, Problem *problem)
{
    *problem = (Problem){.kind = kind};
    text_copy(problem->detail, sizeof problem->detail, argument);
    return false;
}

static bool refuse_flag(int complaint, const char *argument, Problem *problem)
{
    if (complaint == ':')
        return refuse(PROBLEM_MISSING_VALUE, argument, problem);
    /* In the middle of "-xyz", getopt_long has not yet moved on to that argument. */
    const char letter[] = {'-', (char)optopt, '\0'};
    return refuse(PROBLEM_UNKNOWN_FLAG, optopt > ' ' && optopt <= '~' ? letter : argument, problem);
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

static bool collect_values(int count, char **arguments, const Syntax *syntax, const char **values,
                           Command *command, Problem *problem)
{
    const Grammar grammar = make_grammar(syntax->own_flags, syntax->own_count);
    optind = 0; /* starts afresh */
    opterr = 0;
    for (int found; (found = getopt_long(count, arguments, grammar.letters, grammar.long_options,
                                         NULL)) != -1;) {
        if (found == ':' || found == '?')
            return refuse_flag(found, arguments[optind - 1], problem);
        if (found >= FIRST_SETTING && found < FIRST_OWN_FLAG) {
            const int id = found - FIRST_SETTING;
            values[id] = SETTINGS[id].kind == KIND_SWITCH ? "on" : optarg;
            if (id == SETTING_SCENE) /* of the two, the later one names the scene */
                values[SETTING_MODEL] = NULL;
        }
        for (size_t i = 0; i < syntax->own_count; i++)
            if (found == grammar.long_options[SETTING_COUNT + i].val &&
                !take_own_value(command, i, syntax->own_flags[i].placeholder == NULL ? "" : optarg,
                                problem))
                return false;
    }
    if (optind < count && syntax->takes_bare_model)
        values[SETTING_MODEL] = arguments[optind++];
    return optind >= count || refuse(PROBLEM_UNKNOWN_FLAG, arguments[optind], problem);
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
            command->is_given[id] = values[id] != NULL;
            if (values[id] != NULL &&
                !settings_parse(&command->settings, id, values[id], '.', problem))
                return false;
        }
    }
    return settings_check(&command->settings, problem);
}

/* Within single quotes PowerShell changes nothing. It takes the four curly ones for quotes too. */
static void quote_for_powershell(Text *line, const char *argument)
{
    text_add(line, "'");
    for (const char *next = argument; *next != '\0'; next++) {
        const bool is_curly =
            strncmp(next, u8"\u2018", 3) >= 0 && strncmp(next, u8"\u201B", 3) <= 0;
        if (is_curly || *next == '\'')
            text_add_bytes(line, next, is_curly ? 3 : 1);
        text_add_bytes(line, next, 1);
    }
    text_add(line, "'");
}

/* A plain name goes without quotes, and is then the same on every system. */
static void add_path(Text *line, const char *path, CommandShell shell)
{
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._/-";
    if (shell == SHELL_POWERSHELL)
        quote_for_powershell(line, path);
    else if (path[strspn(path, PLAIN)] == '\0')
        text_add(line, path);
    else
        system_quote(line, path);
}

static void add_flags(const Settings *settings, bool for_dump, CommandShell shell, Text *line)
{
    const Settings defaults = settings_default();
    Settings opening = defaults;
    opening.scene = settings->scene;
    settings_open_scene(&opening);

    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const Setting *const setting = &SETTINGS[id];
        const Settings *const assumed = setting->redo == REDO_MESH ? &defaults : &opening;
        if ((for_dump && !setting->shapes_dump) || !setting_has_effect(settings, id) ||
            (!setting->always_written && !settings_differ_in(settings, assumed, id)))
            continue;
        if (id == SETTING_SCENE && settings->scene == SCENE_MODEL)
            continue;
        text_add(line, " --");
        text_add(line, setting->key);
        if (setting->kind == KIND_SWITCH)
            continue;
        text_add(line, " ");
        if (setting->kind == KIND_PATH)
            add_path(line, settings->model, shell);
        else
            settings_format(settings, id, '.', line);
    }
}

void command_for_dump(const Settings *settings, char line[COMMAND_CAPACITY])
{
    Settings alone = *settings;
    alone.compare = UNSET;
    Text text = text_in(line, COMMAND_CAPACITY);
    text_add(&text, "zbuffer-cli");
    add_flags(&alone, true, SHELL_USUAL, &text);
    text_add(&text, " --dump .");
}

void command_for_picture(const Settings *settings, const char *program, CommandShell shell,
                         char line[COMMAND_CAPACITY])
{
    Text text = text_in(line, COMMAND_CAPACITY);
    if (shell == SHELL_POWERSHELL) {
        text_add(&text, "& ");
        quote_for_powershell(&text, program);
    } else { /* Windows takes a program's name up to the next quote, with no escapes */
        text_fill(&text, "\"%1\"", &program, 1);
    }
    add_flags(settings, false, shell, &text);
}
