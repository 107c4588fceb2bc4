/* The dock's sliders for a limited depth buffer. */
#ifndef ZBUFFER_DIALOG_PARTS_DEPTH_CONTROLS_H
#define ZBUFFER_DIALOG_PARTS_DEPTH_CONTROLS_H

#include "app.h"

void depth_controls_translate(const App *app);
void depth_controls_show(const App *app);

/* False for any other control. */
bool depth_controls_obey(App *app, int control, int notification);

#endif
