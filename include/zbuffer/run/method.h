/* A method decides visibility and nothing else: it writes a facet's number into each pixel, or it
 * emits lines. It is a machine that takes one step at a time; run.h drives it.
 *
 * To add one, write a file in src/methods that defines a Method, and list it in MethodId and in
 * table.c. docs/architecture.md has the rest. */
#ifndef ZBUFFER_RUN_METHOD_H
#define ZBUFFER_RUN_METHOD_H

#include "zbuffer/run/report.h"

typedef struct Run Run;

typedef enum {
    METHOD_PAINTER,
    METHOD_UNSORTED,
    METHOD_ZBUFFER,
    METHOD_SCANLINE,
    METHOD_WARNOCK,
    METHOD_POINTS,
    METHOD_WIREFRAME,
    METHOD_HIDDEN_LINE,
    METHOD_COUNT
} MethodId;

typedef enum {
    COUNT_PIXEL_WRITES,
    COUNT_DEPTH_TESTS, /* one facet's depth against another's, or against the buffer, at a pixel */
    COUNT_COMPARISONS, /* of sort keys, or of a facet with a rectangle or an edge */
    COUNT_SPANS,
    COUNT_SUBDIVISIONS,
    COUNT_POINTS,
    COUNT_LINES,
    COUNT_VISIBLE_EDGES, /* wholly or in part */
    COUNT_KINDS
} Count;

typedef enum {
    DRAWS_FACETS,  /* one after another, in the run's order */
    DRAWS_REGIONS, /* each pixel once, with its final facet */
    DRAWS_POINTS,
    DRAWS_LINES
} Draws;

typedef struct {
    const char *key;
    Draws draws;
    bool is_exact;        /* every pixel ends up with the nearest facet */
    bool takes_any_order; /* whether the user may shuffle its facets */
    bool needs_depth_plane;
    bool counts[COUNT_KINDS]; /* those that mean something for it */

    /* The run's `state` has this many bytes, zero at first. It lasts while the mesh does, so it may
     * keep memory, and whatever depends on the mesh alone. */
    size_t state_size;

    /* Does what a new view needs before the first step, and sets the run's `step_count`. */
    bool (*prepare)(Run *run);

    /* Optional: forgets the steps taken. */
    bool (*rewind)(Run *run);

    /* Takes the step after the run's `step`. */
    bool (*step)(Run *run);

    /* Optional: reaches `target` faster than single steps would, with the same pixels and counts.
     * From step 0 it also clears the framebuffer. */
    bool (*fast_forward)(Run *run, uint32_t target);

    /* Says what the last step did. */
    void (*report)(const Run *run, Report *report);

    /* Optional: the step that deals with the facet at `place` in the order, if not `place` + 1. */
    uint32_t (*step_of_place)(const Run *run, uint32_t place);

    /* Optional: frees what the state holds. */
    void (*release)(void *state);
} Method;

extern const Method *const METHODS[METHOD_COUNT];

static inline bool method_fills_pixels(const Method *method)
{
    return method->draws == DRAWS_FACETS || method->draws == DRAWS_REGIONS;
}

#endif
