/* The state to show, in words and places. */
#ifndef ZBUFFER_CONTROLLER_STATUS_H
#define ZBUFFER_CONTROLLER_STATUS_H

#include "zbuffer/controller/controller.h"

/* Work that takes longer than this shows its progress. */
enum { NOTICEABLE_MS = 250 };

/* What the view's method is, its counts, and its last step. */
Phrase status_of_view(const Controller *controller, int view);

/* The bottom line: the progress of long work, or else the last notice. */
Phrase status_notice(const Controller *controller);

/* `name` is DUMP_3D_NAME or DUMP_2D_NAME. */
Phrase status_dump_path(const Controller *controller, const char *name);

/* The slider's end and its place. The frame may lag behind that, so that quick presses are not
 * lost. */
int status_step_count(const Controller *controller);
int status_wanted_step(const Controller *controller);

/* Where in the room a picture of this size is shown. One that `--size` has fixed is scaled. */
Box status_picture_place(const Controller *controller, Pair size);

#endif
