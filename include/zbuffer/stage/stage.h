/* The whole way from settings to pixels. A stage remembers what it did last, and does again only
 * what new settings have undone. Both front ends draw through it. */
#ifndef ZBUFFER_STAGE_STAGE_H
#define ZBUFFER_STAGE_STAGE_H

#include "zbuffer/readers/model_file.h"
#include "zbuffer/stage/history.h"
#include "zbuffer/stage/settings.h"

enum { MAX_PANES = 2 };

/* One method's part of the picture. The left pane's steps are the stage's; the right one keeps to
 * the same share of its own. */
typedef struct {
    MethodId method;
    Run run;
    double method_ms, style_ms;
} Pane;

typedef LIST(Colour) Pixels;

typedef struct {
    Task *task;
    Settings settings;
    bool has_mesh;
    Redo redo; /* what is still to be done for `settings` */

    Mesh mesh;
    ModelNotes notes;
    Screen screen;
    bool is_projected;
    double projection_ms;
    Pane panes[MAX_PANES];
    int pane_count;
    Run truth; /* the Z-buffer without culling */
    bool has_truth;
    History history;
    Pair traced; /* the pixel that `history` is about */

    StyleCache cache;
    Pixels pixels;
} Stage;

void stage_init(Stage *stage, Task *task);
void stage_free(Stage *stage);

/* Four depths of work, each of which includes the one before. `settings` have been checked. If
 * the mesh cannot be made, the stage keeps the one it had. */
bool stage_load(Stage *stage, const Settings *settings);
bool stage_prepare(Stage *stage, const Settings *settings);
bool stage_run(Stage *stage, const Settings *settings);
bool stage_draw(Stage *stage, const Settings *settings);

/* Makes the next drawing a whole frame, as a benchmark needs. */
void stage_forget_frame(Stage *stage);

Picture stage_picture(const Stage *stage);

typedef struct {
    MethodId method;
    uint32_t step, step_count;
    uint64_t covered_pixels, wrong_pixels;
    Counts counts;
    double line_length; /* of the visible lines, in screen units */
    double frame_ms;
    Sentence sentence;
} ViewStats;

typedef struct {
    uint32_t facet_count;
    ModelNotes notes;
    int pane_count;
    ViewStats panes[MAX_PANES];
    int inspected_pane; /* UNSET, or the pane that the stage's history and this patch are about */
    Neighbourhood patch;
} Stats;

/* These two follow stage_draw. */
double stage_frame_ms(const Stage *stage, int pane);
bool stage_measure(Stage *stage, Stats *stats);

/* The first step of the left pane at which `pane` has taken `step` steps. */
uint32_t stats_leading_step(const Stats *stats, int pane, uint32_t step);

#endif
