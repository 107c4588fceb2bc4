/* One method at work on one view. The picture at step N depends only on the view and on N: going
 * forward continues, and going back starts again. */
#ifndef ZBUFFER_RUN_RUN_H
#define ZBUFFER_RUN_RUN_H

#include "zbuffer/raster/framebuffer.h"
#include "zbuffer/run/method.h"

/* As a target: the last step. As a count: not known until the run has ended. */
#define RUN_END UINT32_MAX

typedef enum { ORDER_NUMBER, ORDER_REVERSE, ORDER_SHUFFLE } Order;

typedef enum { EDGES_ALL, EDGES_FEATURE } EdgeChoice;

/* For hidden-line. */
typedef struct {
    EdgeChoice edges;
    double crease; /* degrees: a sharper bend is a feature */
    int dashed;    /* whether hidden parts are kept */
} LineOptions;

typedef struct {
    bool cull;
    Order order;
    uint32_t seed;
    LineOptions lines;
    bool count_writes; /* fill in the plane of writes */
    Box watched;       /* note each write to this one pixel; empty for none */
} RunOptions;

typedef struct {
    uint32_t facet, step;
} Write;

typedef LIST(Stroke) StrokeList;

typedef struct {
    uint64_t of[COUNT_KINDS];
} Counts;

/* A zeroed Run is ready for run_start. Free it before its mesh changes. */
struct Run {
    const Method *method;
    void *state;
    Task *task;
    const Screen *screen;
    RunOptions options;

    uint32_t step, step_count;
    bool is_blank;   /* at step 0, with the framebuffer cleared */
    IndexList order; /* facet numbers in drawing order; without items for number order */

    Framebuffer framebuffer;
    StrokeList strokes, hidden_strokes;
    StrokeList smooth_strokes; /* those of `strokes` that are features only as silhouettes */
    Counts counts, counts_when_prepared;
    LIST(Write) watched_writes;
};

/* After a false from either of these, only run_start and run_free are allowed. */
bool run_start(Run *run, Task *task, MethodId method, const Screen *screen,
               const RunOptions *options);
bool run_go_to(Run *run, uint32_t target);

Report run_report(const Run *run);
void run_free(Run *run);

static inline uint32_t run_facet_at(const Run *run, uint32_t place)
{
    return run->order.count == 0 ? place + 1 : run->order.items[place];
}

#endif
