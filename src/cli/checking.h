/* --check, for one picture or a class. */
#ifndef ZBUFFER_CLI_CHECKING_H
#define ZBUFFER_CLI_CHECKING_H

#include "zbuffer/course/class.h"
#include "zbuffer/plot/sheet.h"
#include "zbuffer/stage/command.h"

/* Each prints the verdicts. An unreadable picture is no failure of the task. */
bool checking_mark_all(Stage *stage, const Command *command, Submissions *class);
void checking_tell(const Stage *stage, const Stats *stats, const PlotStats *plot_or_null,
                   const Submission *own, Language language);

int checking_exit_status(const Submissions *class);

#endif
