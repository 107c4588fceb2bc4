#include "cli.h"

#include "zbuffer/base/wide.h"

#include <stdlib.h>
#include <windows.h>

int main(void)
{
    /* main's own arguments would have lost the letters that the ANSI code page lacks. */
    int count = 0;
    char **const arguments = wide_arguments(&count);
    if (arguments == NULL)
        return EXIT_FAILURE;
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int status = cli_run(count, arguments);
    SetConsoleOutputCP(code_page);
    free(arguments);
    return status;
}
