/* The Datoteka menu's files, and the dump. The worker does the writing. */
#ifndef ZBUFFER_DIALOG_FILES_H
#define ZBUFFER_DIALOG_FILES_H

#include "app.h"

/* Finds the exe, and sets the dump's folder to the one that holds it. False if its path is too
 * long. */
bool files_find_home(App *app);

void files_dump(App *app, const Settings *settings);
void files_copy_table(App *app);
void files_choose_dump_folder(App *app);

/* `command` is IDM_OPEN_3D or IDM_OPEN_2D. */
bool files_has_dump(const App *app, int command);
void files_open_dump(App *app, int command);

void files_save_picture(App *app);
void files_save_plot(App *app);

/* Says how a file job ended. */
void files_conclude(App *app, const Outcome *outcome);

#endif
