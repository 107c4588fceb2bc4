/* The built-in course, and the user's own lessons. */
#ifndef ZBUFFER_CONTROLLER_LESSONS_H
#define ZBUFFER_CONTROLLER_LESSONS_H

#include "requests.h"

/* False if memory ran out. */
bool lessons_start(Controller *controller, const Launch *launch);
bool lessons_translate(Controller *controller);

/* These keep a lesson's text beside its own picture: for each new frame, and for when the wanted
 * one is not coming. */
void lessons_note_frame(Controller *controller);
void lessons_go_back_to_frame(Controller *controller);

/* The step at which the lesson that is shown begins. With none it is 0. */
int lessons_opening_step(const Controller *controller);

/* Reads the user's file again, and shows that lesson, or the last if there are now fewer. */
void lessons_reopen(Controller *controller, const char *path, int number);

#endif
