/* Izhod. A file that was asked for must not be lost, so the window stays, and shows the progress,
 * until it is written or the user cancels it. */
#ifndef ZBUFFER_DIALOG_CLOSING_H
#define ZBUFFER_DIALOG_CLOSING_H

#include "app.h"

void closing_begin(App *app);

/* Closes the window if Izhod has been pressed and no file is left to write. */
void closing_go_on(App *app);

#endif
