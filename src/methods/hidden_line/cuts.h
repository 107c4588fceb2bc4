/* What the cutting of lines has found, on its way into a run's drawing. */
#ifndef ZBUFFER_HIDDEN_LINE_CUTS_H
#define ZBUFFER_HIDDEN_LINE_CUTS_H

#include "zbuffer/base/intervals.h"
#include "zbuffer/run/run.h"

enum { COUNT_LINE_TESTS = FIRST_OWN_COUNT, COUNT_VISIBLE_EDGES };

/* Start it zeroed. */
typedef struct {
    /* Of the line in hand. */
    Stroke whole;
    bool is_on_screen, is_tangent;
    bool is_rough;        /* a scan's silhouette: it may be a wrinkle, but for its `outline` */
    bool is_only_outline; /* the rest of it is not a hidden line */
    IntervalList seen, outline;
    uint32_t hider, tests, looks, hidden_looks;

    /* Of those that have been collected. */
    StrokeList strokes[STROKE_KINDS];
    Counts counts;
} Cuts;

/* Takes the line of one step in hand, and finds what is seen of it. Any thread may call this. */
bool hidden_line_cut(const Run *run, uint32_t step, Cuts *cuts);
/* Turns the line in hand into strokes. */
bool cuts_collect(const Run *run, Cuts *cuts);

/* Adds what has been collected to the run. */
bool cuts_hand_over(Run *run, const Cuts *cuts);

/* Adds the lines along which a near plane of the user's own cuts the facets. Nothing can hide
 * those. */
bool cuts_add_section(Run *run);

void cuts_clear(Cuts *cuts);
void cuts_free(Cuts *cuts);

#endif
