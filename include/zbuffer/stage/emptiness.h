/* Why nothing of a scene is in its picture. */
#ifndef ZBUFFER_STAGE_EMPTINESS_H
#define ZBUFFER_STAGE_EMPTINESS_H

#include "zbuffer/stage/view.h"

/* Empty if something is, or will be later in the run. */
Sentence emptiness_explain(View *view);

#endif
