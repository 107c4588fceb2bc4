#ifndef ZBUFFER_CONTROLLER_SAVING_H
#define ZBUFFER_CONTROLLER_SAVING_H

#include "requests.h"

/* Says how a file job ended. It takes the outcome's table. */
void saving_conclude(Controller *controller, const Outcome *outcome);

#endif
