/* Where the controls go. The panel and the dock keep their width, and the canvas takes the rest.
 * Places are kept in dialog units, and scaled to the monitor's DPI. */
#ifndef ZBUFFER_DIALOG_PARTS_LAYOUT_H
#define ZBUFFER_DIALOG_PARTS_LAYOUT_H

#include "app.h"

enum { DOCK_GAP = 8 }; /* in dialog units */

/* Call once, while the controls are still where the template put them. */
void layout_remember(App *app);

/* Does nothing if all is in its place. */
void layout_apply(App *app);

#endif
