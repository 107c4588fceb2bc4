/* The column between the picture and the panel. It holds the controls that have an effect now: the
 * lesson, the depth buffer's, the algorithm with its list, and the pixel's history. With none of
 * them it is not there. */
#ifndef ZBUFFER_DIALOG_PARTS_DOCK_H
#define ZBUFFER_DIALOG_PARTS_DOCK_H

#include "app.h"

bool dock_is_wanted(const Controller *controller);
bool dock_has(int control);

/* Stacks its controls in this room. Each text gets the height that it needs, and where the room is
 * short, what matters least is left out. */
void dock_arrange(const App *app, RECT room, Places *places);

#endif
