/* The window's side of the talk with the worker: asking for frames, and taking them. */
#ifndef ZBUFFER_DIALOG_SHOW_H
#define ZBUFFER_DIALOG_SHOW_H

#include "app.h"

/* Makes these the app's settings, and drops the frame in hand for them. */
void show_anew(App *app, const Settings *settings);

/* The same for a stream of small changes, such as a drag: the frame in hand is finished first. */
void show_live(App *app, const Settings *settings);

void show_canvas_resized(App *app);

/* Switches between a picture of a fixed size and one that follows the window. */
void show_toggle_fixed_size(App *app);

/* Hands the worker a file to write. */
void show_submit(App *app, const Job *job);

/* Esc: pauses playback or, if there is none, cancels the work in hand. */
void show_stop(App *app);

/* WM_WORKER_NEWS and WM_TIMER. */
void show_take_news(App *app);
void show_tick(App *app);

/* Starts the timer, which runs while anything plays or is being worked on. */
void show_keep_ticking(App *app);

#endif
