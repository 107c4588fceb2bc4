/* What the controller does for a check when the worker has news. */
#ifndef ZBUFFER_CONTROLLER_CHECKING_H
#define ZBUFFER_CONTROLLER_CHECKING_H

#include "zbuffer/controller/controller.h"

/* Takes a folder to check out of the settings, and into the controller's class. */
void checking_start(Controller *controller);
void checking_note_frame(Controller *controller);
void checking_take_class(Controller *controller, Outcome *outcome);
void checking_close_class(Controller *controller);

#endif
