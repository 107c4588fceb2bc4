#ifndef ZBUFFER_CONTROLLER_STEPPING_H
#define ZBUFFER_CONTROLLER_STEPPING_H

#include "requests.h"

/* Plays as soon as the frame that was last asked for is there. */
void stepping_play_when_ready(Controller *controller);

/* Where a playback ends: at the bare picture or, in a lesson, at the last step, whose marks its
 * answer may speak of. */
int stepping_end(const Controller *controller);

/* Follows the clock, and starts a playback whose frame has come. */
void stepping_go_on(Controller *controller);

#endif
