#ifndef ZBUFFER_STAGE_FRAMING_H
#define ZBUFFER_STAGE_FRAMING_H

#include "zbuffer/stage/stage.h"

/* Ends any zoom and pan, and sets the screen distance at which the left view's scene fills its
 * picture. A scene that reaches past the eye has no such distance, and keeps its own. */
bool stage_fit(Stage *stage, Settings *settings);

#endif
