/* What zbuffer-cli says on standard error. */
#ifndef ZBUFFER_CLI_MESSAGES_H
#define ZBUFFER_CLI_MESSAGES_H

#include "zbuffer/words/words.h"

/* Each returns the exit status that goes with it. */
int message_failure(const Problem *problem);
int message_wrong_call(const char *text);
int message_wrong_setting(const Problem *problem);

void message_print(const char *text);
/* With the program's name before it. */
void message_line(const char *line);

/* Prints nothing for an empty sentence. `blank` fills its %1. */
void message_say(Language language, Sentence sentence, const char *blank);

#endif
