/* The step buttons show drawn icons. Their text is then free to be their name, which a screen
 * reader speaks. */
#ifndef ZBUFFER_DIALOG_PARTS_STEP_ICONS_H
#define ZBUFFER_DIALOG_PARTS_STEP_ICONS_H

#include "app.h"

/* Call it again when the DPI or the system's colours change. */
void step_icons_draw(const App *app);

#endif
