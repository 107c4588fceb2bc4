/* From settings to files. The dump, the table and the plot are those of the left view. */
#ifndef ZBUFFER_STAGE_EXPORT_H
#define ZBUFFER_STAGE_EXPORT_H

#include "zbuffer/stage/compose.h"
#include "zbuffer/writers/dump.h"
#include "zbuffer/writers/plot_svg.h"

bool export_dump(Stage *stage, const Settings *settings, const char *folder);
bool export_table(Stage *stage, const Settings *settings, char decimal_sign, CharList *table);

/* These save the picture of `settings` at another `size`, as far through its run as it is now. */
bool export_png(Stage *stage, const Settings *settings, Pair size, const char *path);
bool export_figure(Stage *stage, const Settings *settings, Pair size, const char *path);

enum { MOST_FRAMES = 100000, USUAL_FRAMES = 101 };
#define FIRST_FRAME_NAME "frame-00000.png"

/* Numbered pictures, evenly spaced, from the empty one to that of `settings`. Frames that an
 * earlier and longer run has left in the folder are removed. */
typedef struct {
    const char *folder;
    Pair size;
    size_t most;
    void (*begins)(unsigned number, unsigned count); /* optional; it counts from 1 */
} Film;
bool export_frames(Stage *stage, const Settings *settings, const Film *film);

/* A method that draws no lines gives way to hidden-line. */
bool export_plot(Stage *stage, const Settings *settings, const char *path, PlotStats *stats);

/* A picture of the same plot. If that does not fit the paper, this fails, but the picture and the
 * model's size are still there. */
bool export_preview(Stage *stage, const Settings *settings, Pair size, Pixels *pixels,
                    PlotStats *stats);

#endif
