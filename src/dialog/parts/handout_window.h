/* Asks what a handout is to hold, and where it goes. */
#ifndef ZBUFFER_DIALOG_PARTS_HANDOUT_WINDOW_H
#define ZBUFFER_DIALOG_PARTS_HANDOUT_WINDOW_H

#include "app.h"

void handout_window_ask(App *app);

#endif
