/* Playback: the buttons and the slider under the canvas. */
#ifndef ZBUFFER_DIALOG_PARTS_TRANSPORT_H
#define ZBUFFER_DIALOG_PARTS_TRANSPORT_H

#include "app.h"

void transport_translate(App *app);
void transport_show(const App *app);

/* Obeys a step button, a page key or the slider. False for any other command. */
bool transport_obey(App *app, int command);

#endif
