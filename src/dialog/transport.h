/* Playback: the buttons and the slider under the canvas. */
#ifndef ZBUFFER_DIALOG_TRANSPORT_H
#define ZBUFFER_DIALOG_TRANSPORT_H

#include "app.h"

void transport_translate(App *app);
void transport_show_frame(App *app);

/* Plays as soon as the frame that was last asked for is there. */
void transport_play_when_ready(App *app);
void transport_stop(App *app);
void transport_tick(App *app);

/* Pauses, and shows that step. */
void transport_go_to(App *app, int step);

/* One of IDC_TO_START to IDC_SLIDER. */
void transport_command(App *app, int control);

#endif
