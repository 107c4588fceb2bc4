#include "cli.h"
#include "watch.h"

#include <signal.h>

/* A closed terminal sends this twice, so the second must not cut the cleaning up short. */
static void hang_up(int number)
{
    (void)signal(number, SIG_IGN);
    /* NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c,cert-msc54-cpp): it only sets a flag */
    watch_interrupt();
}

int main(int count, char **arguments)
{
    /* A limit on file size then fails the write, which cleans up, and does not kill us. */
    (void)signal(SIGXFSZ, SIG_IGN);
    if (signal(SIGHUP, hang_up) == SIG_IGN) /* as under nohup */
        (void)signal(SIGHUP, SIG_IGN);
    return cli_run(count, arguments);
}
