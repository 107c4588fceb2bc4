/* What a command line asks of zbuffer-cli. */
#ifndef ZBUFFER_CLI_CALL_H
#define ZBUFFER_CLI_CALL_H

#include "zbuffer/course/handout.h"
#include "zbuffer/stage/destination.h"

typedef struct {
    Command command;
    size_t repeat, frame_count;
    Destination outputs[COMMAND_MAX_OWN_VALUES];
    size_t output_count;
    int lesson; /* or 0 */
    Handout handout;
    bool wants_stats, wants_svg;
    bool has_class; /* several pictures to check, or a folder of them */
} Call;

enum { CALL_IS_READ = -1 };

/* Returns CALL_IS_READ or, once it has said all there is to say, the exit status. The caller frees
 * the handout either way. */
int call_read(int count, char **arguments, Call *call);

#endif
