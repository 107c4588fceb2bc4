#include "watch.h"

#include "messages.h"

#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { NAP_MS = 10, NAPS_BEFORE_SHOWING = 100, NAPS_BETWEEN_SHOWINGS = 20 };

/* A signal handler has no other way to its task. */
static _Atomic(atomic_bool *) stop_flag;

void watch_interrupt(void)
{
    atomic_bool *const flag = stop_flag;
    if (flag != NULL)
        *flag = true;
}

/* A second signal ends the program at once. */
static void interrupt(int number)
{
    watch_interrupt();
    (void)signal(number, SIG_DFL);
}

static void *show_progress(void *argument)
{
    static const char *const PHASES[] = {[PHASE_LOADING] = "loading",
                                         [PHASE_BUILDING] = "building",
                                         [PHASE_DRAWING] = "drawing",
                                         [PHASE_WRITING] = "writing",
                                         [PHASE_CHECKING] = "checking"};
    const Watch *const watch = argument;
    uint64_t naps = 0;
    for (; !watch->is_over; naps++) {
        if (naps >= NAPS_BEFORE_SHOWING && naps % NAPS_BETWEEN_SHOWINGS == 0) {
            char line[32];
            (void)snprintf(line, sizeof line, "\r%s %3d%%", PHASES[watch->task->phase],
                           watch->task->percent);
            message_print(line);
        }
        nanosleep(&(struct timespec){.tv_nsec = NAP_MS * 1000000L}, NULL);
    }
    if (naps > NAPS_BEFORE_SHOWING)
        message_print("\r            \r");
    return NULL;
}

void watch_begin(Watch *watch, Task *task, bool shows_progress)
{
    *watch = (Watch){.task = task};
    stop_flag = &task->stopped;
    (void)signal(SIGINT, interrupt);
    (void)signal(SIGTERM, interrupt);
    watch->has_thread = shows_progress && isatty(STDERR_FILENO) &&
                        pthread_create(&watch->thread, NULL, show_progress, watch) == 0;
}

void watch_end(Watch *watch)
{
    stop_flag = NULL;
    watch->is_over = true;
    if (watch->has_thread)
        pthread_join(watch->thread, NULL);
}
