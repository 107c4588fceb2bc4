/* The window for exporting a plot, with its live preview. */
#ifndef ZBUFFER_DIALOG_PARTS_PLOT_WINDOW_H
#define ZBUFFER_DIALOG_PARTS_PLOT_WINDOW_H

#include "app.h"

/* Returns when it has been closed. */
void plot_window_open(App *app);
/* Shows the controller's preview, if the window is open. */
void plot_window_show(const App *app);

#endif
