/* Suits the window to its screen: all of it for a hall, or a small one with large type. */
#ifndef ZBUFFER_DIALOG_PARTS_SCREEN_FIT_H
#define ZBUFFER_DIALOG_PARTS_SCREEN_FIT_H

#include "app.h"

void screen_fit_toggle_full(App *app);
void screen_fit_toggle_picture_alone(App *app);

/* Call it whenever the screen or its DPI may have changed, and then lay the controls out. */
void screen_fit_follow(App *app);

/* Whether a full screen has been moved to another monitor. */
bool screen_fit_has_moved(const App *app);

#endif
