/* The numbers that go with a picture. */
#ifndef ZBUFFER_STAGE_STATS_H
#define ZBUFFER_STAGE_STATS_H

#include "zbuffer/stage/doubts.h"
#include "zbuffer/stage/stage.h"

typedef struct {
    MethodId method;
    uint32_t step, step_count;
    uint64_t covered_pixels, wrong_pixels;
    uint32_t culled_facets; /* 0 too in a mesh so large that counting them would slow a drag */
    Counts counts;
    double line_length; /* of the visible lines, in screen units */
    double picture_ms, frame_ms, build_ms;
    bool is_textbook;       /* those are the times of the method's own code, and of no fast route */
    uint32_t views_of_tree; /* 0 if the method has none */
    Sentence sentence;
    Sentence emptiness; /* why nothing of the scene is in the picture */
    uint32_t next_busy_step;
    int depth_bits;
    double depth_step; /* of a limited buffer, at the scene's centre */
    Table table;       /* if the settings ask for it, as is the next */
    Algorithm algorithm;
    Doubts doubts;
} ViewStats;

typedef struct {
    uint32_t facet_count;
    ModelNotes notes;
    int view_count;
    ViewStats views[MAX_VIEWS];
    int inspected_view; /* UNSET, or the one that the stage's history and the rest are about */
    Neighbourhood neighbourhood;
    Verdict verdict;                   /* on a picture to check */
    uint32_t own_number, exact_number; /* that it has at the inspected pixel, and should have */
} Stats;

/* Follows stage_run or stage_draw. It also traces the history of the inspected pixel. */
bool stage_measure(Stage *stage, Stats *stats);

/* The first step of the left view at which `view` has taken `step` steps. */
uint32_t stats_leading_step(const Stats *stats, int view, uint32_t step);

#endif
