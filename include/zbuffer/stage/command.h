/* Settings to and from a command line. */
#ifndef ZBUFFER_STAGE_COMMAND_H
#define ZBUFFER_STAGE_COMMAND_H

#include "zbuffer/settings/typing.h"

/* Quoting can make a path several times as long. */
enum {
    COMMAND_CAPACITY = 8 * PATH_CAPACITY,
    COMMAND_MAX_OWN_FLAGS = 16,
    COMMAND_MAX_CHECKS = 1000,
    COMMAND_MAX_OWN_VALUES = 64
};

/* A flag that belongs to one front end. */
typedef struct {
    const char *key;
    char letter;             /* or 0 */
    const char *placeholder; /* NULL if it takes no value */
    const char *help;
} Flag;

typedef struct {
    const Flag *own_flags;
    size_t own_count;
    bool takes_bare_file; /* a file name with no flag, as Explorer passes a dropped file */
} Syntax;

typedef struct {
    size_t flag; /* in `own_flags` */
    const char *value;
} OwnValue;

typedef struct {
    Settings settings;
    bool is_given[SETTING_COUNT];
    bool is_typed[SETTING_COUNT]; /* in the call itself, and not by its lesson */
    const char
        *own[COMMAND_MAX_OWN_FLAGS]; /* each flag's last value, "" if it takes none, or NULL */
    OwnValue own_values[COMMAND_MAX_OWN_VALUES]; /* all of them, in order */
    size_t own_value_count;
    const char *checks[COMMAND_MAX_CHECKS]; /* every --check; the settings have the last */
    size_t check_count;
    const char *lessons, *lesson; /* as they were given, for course.h; or NULL */
} Command;

/* Uses getopt_long, so it is for one thread only, and it mends dashes in `arguments`. */
bool command_read(int count, char **arguments, const Syntax *syntax, Command *command,
                  Problem *problem);

/* A call of zbuffer-cli that writes the same dump. */
void command_for_dump(const Settings *settings, char line[COMMAND_CAPACITY]);

typedef enum {
    SHELL_USUAL, /* cmd.exe and shortcuts on Windows, and sh elsewhere */
    SHELL_POWERSHELL,
    SHELL_NONE /* a line of a lesson file */
} CommandShell;

/* The flags that set this state, and no more. Unless its size is fixed, or its step needs the size,
 * the picture fills any room.
 */
void command_for_lesson(const Settings *settings, bool has_fixed_size, char line[COMMAND_CAPACITY]);

/* A call of `program`, which is ZBuffer.exe or zbuffer-cli, that shows the same picture. */
void command_for_picture(const Settings *settings, const char *program, CommandShell shell,
                         char line[COMMAND_CAPACITY]);

#endif
