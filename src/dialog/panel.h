/* The right third of the window: the fields, the methods and the two buttons. */
#ifndef ZBUFFER_DIALOG_PANEL_H
#define ZBUFFER_DIALOG_PANEL_H

#include "app.h"

void panel_translate(App *app);

/* Shows the app's settings. Only the edit boxes whose value differs from `before` are rewritten,
 * so what the user has typed stays as it was typed. With NULL all are. */
void panel_follow(App *app, const Settings *before);

/* Reads the edit boxes into `settings`. A bad one gets a message and the focus. */
bool panel_read(App *app, Settings *settings);
bool panel_read_delay(App *app, Settings *settings);

/* The method of one of the four buttons. */
MethodId panel_method_of(const App *app, int button);

#endif
