/* The KROGLA window, and the messages that reach it. */
#ifndef ZBUFFER_DIALOG_WINDOW_H
#define ZBUFFER_DIALOG_WINDOW_H

#include "app.h"

/* Creates it hidden. With a `canvas_size` it is sized to fit that. */
bool window_create(App *app, const Pair *canvas_size);

/* Returns when the window has been closed. */
void window_run(App *app);

#endif
