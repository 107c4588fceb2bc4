#include "cli.h"

#include <signal.h>

int main(int count, char **arguments)
{
    /* A limit on file size then fails the write, which cleans up, and does not kill us. */
    (void)signal(SIGXFSZ, SIG_IGN);
    return cli_run(count, arguments);
}
