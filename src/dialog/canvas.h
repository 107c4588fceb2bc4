/* The picture: a window that blits a DIB section, and turns the mouse and keys into commands. */
#ifndef ZBUFFER_DIALOG_CANVAS_H
#define ZBUFFER_DIALOG_CANVAS_H

#include "app.h"

bool canvas_register(void);
void canvas_attach(App *app);
void canvas_free(Canvas *canvas);

Pair canvas_size(const App *app);

/* Where in the canvas a picture of this size is shown. One that `--size` has fixed is scaled. */
RECT canvas_picture_place(const App *app, Pair size);

/* Shows the app's frame. False if Windows has no memory for it. */
bool canvas_show_frame(App *app);

#endif
