/* Where the controls go when the window changes size. The panel keeps its width; the canvas takes
 * the rest. Places are kept in dialog units, and scaled to the monitor's DPI. */
#ifndef ZBUFFER_DIALOG_PARTS_LAYOUT_H
#define ZBUFFER_DIALOG_PARTS_LAYOUT_H

#include "app.h"

/* In dialog units. */
enum { SMALLEST_WIDTH = 520, SMALLEST_HEIGHT = 266 };

/* From dialog units to pixels at the monitor's own DPI. */
SIZE layout_unscaled(const App *app, SIZE units);

/* What the border, the caption and the menu add to the window. */
SIZE layout_frame_size(const App *app);

/* Call once, while the controls are still where the template put them. */
void layout_remember(App *app);
void layout_apply(App *app);

/* Call it when the settings ask for other controls. */
void layout_follow(App *app);

POINT layout_smallest_window(const App *app);

/* Windows keeps a window from getting too small, but under Wine a window manager may not. */
void layout_watch_size(const App *app, const WINDOWPOS *wanted);
void layout_grow_back(const App *app);

/* Centres the window around a canvas of this size, or with NULL of the usual one, as far as
 * the screen allows. */
void layout_place_window(App *app, const Pair *canvas_size);

RECT layout_work_area(HWND window);

#endif
