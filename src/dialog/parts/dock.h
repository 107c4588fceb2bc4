/* The column between the picture and the panel. It holds the controls that have an effect now: the
 * lesson, the depth buffer's, the method's list and the pixel's history. With none of them it is
 * not there. */
#ifndef ZBUFFER_DIALOG_PARTS_DOCK_H
#define ZBUFFER_DIALOG_PARTS_DOCK_H

#include "app.h"

/* In dialog units, with the gap beside it. */
enum { DOCK_WIDTH = 206 };

/* Which of its sections are wanted, as bits; 0 for none. */
unsigned dock_sections(const Controller *controller);

bool dock_has(int control);

/* Takes a control's place in the template to its place in a dock of this height, both in dialog
 * units. False if it is not shown. */
bool dock_place(unsigned sections, int height, int control, RECT *place);

#endif
