/* The panel's sketch of the eye, the screen and the scene. */
#ifndef ZBUFFER_DIALOG_PARTS_SKETCH_VIEW_H
#define ZBUFFER_DIALOG_PARTS_SKETCH_VIEW_H

#include "app.h"

/* Repaints it if the view or the focused field has changed. */
void sketch_view_show(App *app);
void sketch_view_draw(const App *app, const DRAWITEMSTRUCT *item);

#endif
