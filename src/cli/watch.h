/* Watching over a long task: its progress on a terminal, and Ctrl+C. */
#ifndef ZBUFFER_CLI_WATCH_H
#define ZBUFFER_CLI_WATCH_H

#include "zbuffer/base/task.h"

#include <pthread.h>

typedef struct {
    Task *task;
    pthread_t thread;
    bool has_thread;
    atomic_bool is_over;
} Watch;

/* From now on Ctrl+C cancels the task, which leaves earlier files as they were. */
void watch_begin(Watch *watch, Task *task, bool shows_progress);
void watch_end(Watch *watch);

/* Stops the task that is being watched. A signal handler or any thread may call it. */
void watch_interrupt(void);

#endif
