/* What zbuffer-cli says on standard error. */
#ifndef ZBUFFER_CLI_MESSAGES_H
#define ZBUFFER_CLI_MESSAGES_H

#include "zbuffer/readers/model_file.h"

/* Each returns the exit status that goes with it. */
int message_failure(const Problem *problem);
int message_wrong_call(const char *text);
int message_wrong_setting(const Problem *problem);

void message_print(const char *text);

/* Prints nothing for a file that was in order. */
void message_notes(const char *path, ModelNotes notes);

#endif
