#include "zbuffer/stage/command.h"

#include "zbuffer/base/system.h"
#include "zbuffer/stage/effect.h"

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
static void add_argument(Text *line, const char *argument, CommandShell shell)
{
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._/-";
    if (shell == SHELL_POWERSHELL)
        quote_for_powershell(line, argument);
    else if (argument[strspn(argument, PLAIN)] == '\0')
        text_add(line, argument);
    else if (shell == SHELL_NONE)
        text_fill(line, strchr(argument, '"') == NULL ? "\"%1\"" : "'%1'", &argument, 1);
    else
        system_quote(line, argument);
}

static void add_flag(const Settings *settings, SettingId id, CommandShell shell, Text *line)
{
    text_fill(line, " --%1", &SETTINGS[id].key, 1);
    if (SETTINGS[id].kind == KIND_SWITCH) {
        text_add(line, settings_get(settings, id) != 0 ? "" : "=off");
        return;
    }
    text_add(line, " ");
    if (SETTINGS[id].kind == KIND_PATH)
        add_argument(line, settings_path(settings, id), shell);
    else
        settings_format(settings, id, '.', line);
}

static void add_right_half(const Settings *settings, CommandShell shell, Text *line)
{
    const Settings right = settings_of_view(settings, 1);
    char flags[1024];
    Text text = text_in(flags, sizeof flags);
    int count = 0;
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (settings->right.has_own[id]) {
            add_flag(&right, id, shell, &text);
            count++;
        }
    }
    if (count == 0 || (count == 1 && settings->right.has_own[SETTING_METHOD])) {
        text_fill(line, " --compare %1", &setting_choice(SETTING_METHOD, right.method)->key, 1);
    } else {
        text_add(line, " --right ");
        add_argument(line, flags + strlen(" "), shell);
    }
}

typedef enum { LEFT_OUT, IF_CHANGED, ALWAYS } Mention;

static void add_flags(const Settings *settings, const Mention mentions[SETTING_COUNT],
                      CommandShell shell, Text *line)
{
    const Settings defaults = settings_default();
    Settings opening = defaults;
    opening.scene = settings->scene;
    opening.placement = settings->placement;
    settings_open_scene(&opening);

    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const Settings *const assumed = SETTINGS[id].redo == REDO_MESH ? &defaults : &opening;
        if (mentions[id] == LEFT_OUT || !setting_has_effect(settings, id) ||
            (mentions[id] == IF_CHANGED && !settings_differ_in(settings, assumed, id)))
            continue;
        if (id == SETTING_SCENE && settings->scene == SCENE_MODEL)
            continue;
        add_flag(settings, id, shell, line);
    }
    if (settings->right.is_shown)
        add_right_half(settings, shell, line);
}

static Mention usual_mention(SettingId id)
{
    return SETTINGS[id].always_written ? ALWAYS : IF_CHANGED;
}

void command_for_lesson(const Settings *settings, bool has_fixed_size, char line[COMMAND_CAPACITY])
{
    has_fixed_size |= step_needs_size(settings);
    Mention mentions[SETTING_COUNT];
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        mentions[id] = SETTINGS[id].redo == REDO_NOTHING ? LEFT_OUT : IF_CHANGED;
    mentions[SETTING_LANGUAGE] = mentions[SETTING_CHECK] = LEFT_OUT;
    mentions[SETTING_DELAY] = IF_CHANGED;
    /* The dialog would choose these for itself. */
    mentions[SETTING_HIGHLIGHT] = ALWAYS;
    mentions[SETTING_SIZE] = has_fixed_size ? ALWAYS : LEFT_OUT;
    if (settings->scene == SCENE_MODEL)
        mentions[SETTING_DISTANCE] = mentions[SETTING_STYLE] = ALWAYS;

    Settings own = *settings;
    if (!has_fixed_size) /* the inspected pixel is counted at the usual size */
        settings_resize(&own, settings_default().size);
    Text text = text_in(line, COMMAND_CAPACITY);
    add_flags(&own, mentions, SHELL_NONE, &text);
}

void command_for_dump(const Settings *settings, char line[COMMAND_CAPACITY])
{
    const Settings alone = settings_of_view(settings, 0);
    Text text = text_in(line, COMMAND_CAPACITY);
    text_add(&text, "zbuffer-cli");
    Mention mentions[SETTING_COUNT];
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        mentions[id] = (SETTINGS[id].serves & FOR_DUMP) != 0 ? usual_mention(id) : LEFT_OUT;
    mentions[SETTING_THREADS] = mentions[SETTING_VECTORS] =
        LEFT_OUT;                                          /* they change only its time */
    if (alone.viewpoint.projection == PROJECTION_PARALLEL) /* a reader of the dump must know */
        mentions[SETTING_PROJECTION] = ALWAYS;
    add_flags(&alone, mentions, SHELL_USUAL, &text);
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
    Mention mentions[SETTING_COUNT];
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        mentions[id] = usual_mention(id);
    add_flags(settings, mentions, shell, &text);
}
