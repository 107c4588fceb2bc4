/* The flags that only zbuffer-cli has, and its --help. */
#ifndef ZBUFFER_CLI_OPTIONS_H
#define ZBUFFER_CLI_OPTIONS_H

#include "zbuffer/stage/command.h"

typedef enum {
    OPTION_OUTPUT,
    OPTION_FIGURE,
    OPTION_DUMP,
    OPTION_STATS,
    OPTION_REPEAT,
    OPTION_FRAMES,
    OPTION_FRAME_COUNT,
    OPTION_MARKS,
    OPTION_HANDOUT,
    OPTION_ANSWERS,
    OPTION_COPIES,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

extern const Flag OPTIONS[OPTION_COUNT];

void options_print_help(void);

#endif
