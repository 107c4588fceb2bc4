/* The Datoteka menu's questions to the user. */
#ifndef ZBUFFER_DIALOG_PARTS_FILES_H
#define ZBUFFER_DIALOG_PARTS_FILES_H

#include "app.h"

#include <shellapi.h>

/* A model's path is made absolute, for the command lines that name it. */
void files_make_absolute(Path path);

/* Obeys an item of the Datoteka menu. False for any other command. */
bool files_obey(App *app, int command);

void files_take_drop(App *app, HDROP drop);

/* Shows the controller's MESSAGE_OFFER_FOLDER. */
void files_offer_folder(App *app);

/* Hands over the controller's MESSAGE_TABLE. */
void files_copy_table(App *app);

#endif
