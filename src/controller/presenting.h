/* A lecture that is given with a remote. */
#ifndef ZBUFFER_CONTROLLER_PRESENTING_H
#define ZBUFFER_CONTROLLER_PRESENTING_H

#include "zbuffer/controller/controller.h"

/* Obeys the presses that came before their lesson's picture. Call it for each new frame. */
void presenting_catch_up(Controller *controller);

#endif
