#include "cli.h"
#include "watch.h"

#include "zbuffer/base/wide.h"

#include <stdlib.h>
#include <windows.h>

/* When its console is closed, a program ends as soon as this returns. Meanwhile the main thread
 * removes its temporaries, and exits. */
static BOOL WINAPI close_console(DWORD event)
{
    enum { GRACE_MS = 4000 };
    if (event == CTRL_C_EVENT) /* that one comes as SIGINT */
        return FALSE;
    watch_interrupt();
    Sleep(GRACE_MS);
    return FALSE;
}

int main(void)
{
    /* main's own arguments would have lost the letters that the ANSI code page lacks. */
    int count = 0;
    char **const arguments = wide_arguments(&count);
    if (arguments == NULL)
        return EXIT_FAILURE;
    SetConsoleCtrlHandler(close_console, TRUE);
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int status = cli_run(count, arguments);
    SetConsoleOutputCP(code_page);
    free(arguments);
    return status;
}
