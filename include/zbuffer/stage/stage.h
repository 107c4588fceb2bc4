/* The whole way from settings to pixels: a mesh, and a list of views of it. A stage remembers what
 * it did last, and does again only what new settings have undone. Both front ends draw through it.
 */
#ifndef ZBUFFER_STAGE_STAGE_H
#define ZBUFFER_STAGE_STAGE_H

#include "zbuffer/picture/outside.h"
#include "zbuffer/readers/model_file.h"
#include "zbuffer/run/history.h"
#include "zbuffer/stage/view.h"

typedef struct {
    Task *task;
    Settings settings;
    bool has_mesh;
    bool lacks_ties; /* it is a model, and no picture has needed them yet */
    Redo redo;       /* what is still to be done for `settings` */

    Mesh mesh;
    ModelNotes notes;
    Viewport viewports[MAX_VIEWS];
    View views[MAX_VIEWS]; /* the first one's steps are the stage's */
    int view_count;
    Homework homework;
    History history;
    Pair traced; /* the pixel that `history` is about */

    StyleCache cache;
    OutsideCache outside;
    Drawing drawings[3 * MAX_VIEWS + 2]; /* of each picture and outside view, and the dividers */
    size_t drawing_count;
    Pixels pixels, seen;
} Stage;

void stage_init(Stage *stage, Task *task);
void stage_free(Stage *stage);

/* Three depths of work, each of which includes the one before. `settings` have been checked. If
 * the mesh cannot be made, the stage keeps the one it had. A picture to check changes some
 * settings, and the stage's own then tell what is drawn. */
bool stage_load(Stage *stage, const Settings *settings);
bool stage_prepare(Stage *stage, const Settings *settings);
bool stage_run(Stage *stage, const Settings *settings);

/* After those: finds the history of the inspected pixel, if there is one. */
bool stage_trace(Stage *stage);

/* Makes the next drawing a whole frame, as a benchmark needs. */
void stage_forget_frame(Stage *stage);

#endif
