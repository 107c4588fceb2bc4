/* The window with one pixel's history. It is open exactly while a pixel is being inspected. */
#ifndef ZBUFFER_DIALOG_INSPECTOR_H
#define ZBUFFER_DIALOG_INSPECTOR_H

#include "app.h"

/* These two leave the focus on the canvas. */
void inspector_look_at(App *app, Pair pixel);
void inspector_nudge(App *app, Pair by);

/* Opens it, at the middle if no pixel is chosen, and passes the keyboard to it or back. */
void inspector_focus(App *app);

void inspector_translate(App *app);
void inspector_show_frame(App *app);

#endif
