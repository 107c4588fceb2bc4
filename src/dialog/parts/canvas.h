/* The picture: a window that blits a DIB section, and turns the mouse and keys into commands. */
#ifndef ZBUFFER_DIALOG_PARTS_CANVAS_H
#define ZBUFFER_DIALOG_PARTS_CANVAS_H

#include "app.h"

bool canvas_register(void);

/* From now on the canvas tells the controller its size, which brings the first frame. */
void canvas_attach(App *app);
void canvas_free(Canvas *canvas);

/* Shows the app's frame. False if Windows has no memory for it. */
bool canvas_show_frame(App *app);

#endif
