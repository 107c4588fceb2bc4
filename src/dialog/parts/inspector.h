/* The window with one pixel's history. It is open exactly while a pixel is being inspected. */
#ifndef ZBUFFER_DIALOG_PARTS_INSPECTOR_H
#define ZBUFFER_DIALOG_PARTS_INSPECTOR_H

#include "app.h"

void inspector_translate(App *app);

/* Opening it leaves the focus where it is. */
void inspector_show(App *app, bool has_new_frame);

/* Opens it, at the middle if no pixel is chosen, and passes the keyboard to it or back. */
void inspector_focus(App *app);

#endif
