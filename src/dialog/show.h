/* From the controller's state to the controls. */
#ifndef ZBUFFER_DIALOG_SHOW_H
#define ZBUFFER_DIALOG_SHOW_H

#include "app.h"

/* Puts every word in the window into the controller's language. */
void show_language(App *app);

/* Call it after every action and all news. It changes only what differs, shows any message, and
 * closes the window when its time has come. */
void show_state(App *app);

#endif
