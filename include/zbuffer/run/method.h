/* A method decides visibility and nothing else: it writes a facet's number into each pixel, or it
 * emits lines. It is a machine that takes one step at a time; run.h drives it.
 *
 * To add one, copy src/methods/template.c. */
#ifndef ZBUFFER_RUN_METHOD_H
#define ZBUFFER_RUN_METHOD_H

#include "zbuffer/run/algorithm.h"
#include "zbuffer/run/chart.h"
#include "zbuffer/run/table.h"
#include "zbuffer/settings/settings.h"

typedef struct Run Run;

/* A method numbers its own counts from FIRST_OWN_COUNT. */
enum {
    COUNT_PIXEL_WRITES,
    COUNT_DEPTH_TESTS, /* one facet's depth against another's, or against the buffer, at a pixel */
    FIRST_OWN_COUNT,
    MAX_COUNTS = 8
};

/* How a count is named in the JSON and in the dialog. */
typedef struct {
    const char *key;
    TextId wording;
    bool is_peak;  /* the most of something, and not a sum */
    bool is_minor; /* it stands under the method's list, since only three fit under the picture */
} Counter;

#define COUNTS_WRITES [COUNT_PIXEL_WRITES] = {"pixel_writes", .wording = TXT_COUNT_PIXEL_WRITES}
#define COUNTS_MINOR_WRITES                                                                        \
    [COUNT_PIXEL_WRITES] = {"pixel_writes", TXT_COUNT_PIXEL_WRITES, .is_minor = true}
#define COUNTS_DEPTH_TESTS [COUNT_DEPTH_TESTS] = {"depth_tests", .wording = TXT_COUNT_DEPTH_TESTS}

typedef enum {
    DRAWS_FRAGMENTS, /* one after another, in the run's order */
    DRAWS_REGIONS,   /* each pixel once, with its final facet */
    DRAWS_POINTS,
    DRAWS_LINES
} Draws;

typedef struct {
    Draws draws;
    bool is_exact;             /* every pixel ends up with the nearest facet */
    bool steps_follow_size;    /* some are rows, rays or rectangles of the picture */
    bool orders_in_space;      /* by true planes, which snapping has not moved: see judge.h */
    bool obeys[SETTING_COUNT]; /* of those settings that only some methods have a use for */
    Counter counters[MAX_COUNTS];

    /* The run's `state` has this many bytes, zero at first. It lasts while the mesh does, so it may
     * keep memory, and whatever depends on the mesh alone. */
    size_t state_size;

    /* Optional: builds a tree, once for the mesh. It is timed apart from the frames. */
    bool (*build)(Run *run);
    /* Does what a new view needs before the first step, and sets the run's `step_count`. */
    bool (*prepare)(Run *run);

    /* For a method whose steps change its state: forgets the steps taken. */
    bool (*rewind)(Run *run);

    /* Takes one step. The run's `step` counts those that have been taken before it. */
    bool (*step)(Run *run);

    /* Says what the last step did, and points at it with the functions of marks.h. Here the
     * run's `step` counts that one too. */
    Sentence (*report)(Run *run);

    /* Optional: lists its lines, in the order of its code. Their times may come from the run's
     * `counts_of_step`, and are ignored before the first step. */
    void (*explain)(const Run *run, Algorithm *algorithm);
    /* Optional: lists what it holds now. */
    void (*tabulate)(const Run *run, Table *table);

    /* Optional: lists its tree, or the part of it that is to be drawn. */
    void (*chart)(const Run *run, Chart *chart);
    /* Optional: the one depth by which it sorts a facet. */
    double (*key_of)(const Run *run, uint32_t facet);
    /* Optional: what its depth buffer holds for a depth, if that is not the depth itself. */
    double (*store)(const Run *run, double depth);
    /* Optional: how many facets wait in a pixel's list. It copies the first `most` of them. */
    uint32_t (*waiting_at)(const Run *run, int column, int row, uint32_t *facets, uint32_t most);
    /* Optional: whether it is plain that this step, counted from 1, will change nothing. */
    bool (*is_idle)(const Run *run, uint32_t step);

    /* Optional: how many fragments of the order these steps draw, if not one each. */
    uint32_t (*places_in)(const Run *run, uint32_t steps);

    /* Optional: frees what the state holds. */
    void (*release)(void *state);
} Method;

static inline bool method_has_depth_buffer(const Method *method)
{
    return method->obeys[SETTING_DEPTH_BITS];
}

/* Its result is coordinates, which a pen can follow. */
static inline bool method_cuts_lines(const Method *method)
{
    return method->obeys[SETTING_EDGES];
}

static inline bool method_fills_pixels(const Method *method)
{
    return method->draws == DRAWS_FRAGMENTS || method->draws == DRAWS_REGIONS;
}

#endif
