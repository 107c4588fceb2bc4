#ifndef ZBUFFER_CLI_CLI_H
#define ZBUFFER_CLI_CLI_H

/* All of zbuffer-cli. The arguments are UTF-8; the result is the exit status. */
int cli_run(int count, char **arguments);

#endif
