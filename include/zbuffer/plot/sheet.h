/* One sheet of paper, with one view of the scene or several standard ones. */
#ifndef ZBUFFER_PLOT_SHEET_H
#define ZBUFFER_PLOT_SHEET_H

#include "zbuffer/drawing/ink.h"
#include "zbuffer/plot/plot.h"
#include "zbuffer/spatial/box_tree.h"

/* The lengths are millimetres. */
typedef struct {
    uint64_t paths;
    double pen_down, pen_up; /* the way from the paper's corner to the first path is not counted */
    double scale;            /* of paper for each of the model; 0 in perspective */
    Vec3 model_size;         /* its depth, width and height */
    bool may_be_in_metres;   /* a model with a scale that is under 1 mm across, and has no unit */
} PlotStats;

typedef struct {
    StrokeList strokes[STROKE_KINDS]; /* in screen units, until the sheet is planned */
    Bounds bounds;
    Paths layers[LAYER_COUNT];
} SheetView;

#define CAPTION_MM 3.5

/* Start it zeroed. A lone view of the user's own takes the place of the front view. */
typedef struct {
    SheetView views[STANDARD_VIEW_COUNT];
    bool has_standard_views, is_parallel, has_only_features;
    double units_per_mm; /* screen units for each mm of the model */
    double blur;         /* the model's tolerance, in screen units */
    Vec2 paper;
    double pen;
    char caption[256]; /* or empty */
    Vec2 caption_at;   /* the start of its baseline */
    PlotStats stats;
    Problem refusal; /* if it is too large for the paper. Then it has strokes, and no paths */
} Sheet;

/* Takes the lines of a run that has ended. */
bool sheet_add_view(Sheet *sheet, StandardView view, const Run *run);
/* Lays the views out on the page of these settings, and makes the pen's paths. */
bool sheet_plan(Task *task, Sheet *sheet, const Settings *page);
void sheet_free(Sheet *sheet);

/* Paints the planned sheet on a grey desk. A drawing that was refused is red. */
bool sheet_paint(Task *task, const Sheet *sheet, const Picture *picture);

#endif
