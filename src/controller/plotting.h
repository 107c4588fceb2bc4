#ifndef ZBUFFER_CONTROLLER_PLOTTING_H
#define ZBUFFER_CONTROLLER_PLOTTING_H

#include "requests.h"

/* It takes the outcome's pixels. */
void plotting_take_preview(Controller *controller, Outcome *outcome);

#endif
