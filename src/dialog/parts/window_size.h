/* How large the window is, and how small it may be. */
#ifndef ZBUFFER_DIALOG_PARTS_WINDOW_SIZE_H
#define ZBUFFER_DIALOG_PARTS_WINDOW_SIZE_H

#include "app.h"

/* In dialog units. */
enum { SMALLEST_WIDTH = 520, SMALLEST_HEIGHT = 266 };

/* From dialog units to pixels at the monitor's own DPI. */
SIZE window_size_unscaled(const App *app, SIZE units);

/* What the border, the caption and the menu add to the window. */
SIZE window_size_of_frame(const App *app);

/* Centres the window around a canvas of this size, or with NULL of the usual one, as far as the
 * screen allows. */
void window_size_begin(App *app, const Pair *canvas_size);

/* Call it before each layout. */
void window_size_follow_dock(App *app);

POINT window_size_smallest(const App *app);

/* Windows keeps a window from getting too small, but under Wine a window manager may not. */
void window_size_watch(const App *app, const WINDOWPOS *wanted);
void window_size_grow_back(const App *app);

#endif
