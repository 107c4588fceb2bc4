/* One method at work on one view. The picture at step N depends only on the view and on N: going
 * forward continues, and going back starts again. */
#ifndef ZBUFFER_RUN_RUN_H
#define ZBUFFER_RUN_RUN_H

#include "zbuffer/raster/framebuffer.h"
#include "zbuffer/run/fragments.h"
#include "zbuffer/run/marks.h"
#include "zbuffer/run/method.h"
#include "zbuffer/settings/settings.h"

/* As a target: the last step. As a count: not known until the run has ended. */
#define RUN_END UINT32_MAX

typedef struct {
    uint32_t facet, step;
} Write;
typedef LIST(Write) WriteList;

typedef struct {
    uint64_t of[MAX_COUNTS];
} Counts;

/* A drawing's lines. The rough ones are those of the seen that may be mere wrinkles of a scan. */
enum { STROKES_SEEN, STROKES_HIDDEN, STROKES_TANGENT, STROKES_ROUGH, STROKE_KINDS };

/* Another way to the same pixels and counts, in less time. See fast/routes.h. */
typedef struct {
    /* Optional: takes the place of the method's. */
    bool (*prepare)(Run *run);
    /* Moves the run's `step` to `target`, or part of the way. If it leaves step 0, it clears the
     * framebuffer first. */
    bool (*advance)(Run *run, uint32_t target);
    size_t state_size;
    void (*release)(Run *run);
} Route;

/* What a run is to work on, and what it is to note beside the picture. */
typedef struct {
    const Method *method;
    const Screen *screen;
    const Settings *settings;
    Planes notes;          /* the framebuffer's planes that a style needs */
    const uint32_t *tints; /* for glass: each facet's colour */
    Box watched;           /* note each write to this one pixel; empty for none */
    Box window;            /* the method may leave out the rest; empty for the whole picture */
    const Route *route;    /* NULL: only the method's own code runs */
} RunSetup;

/* A zeroed Run is ready for run_start. Free it before its mesh changes. */
struct Run {
    Task *task;
    const Method *method;
    const Screen *screen;
    const Settings *settings;
    const uint32_t *tints;
    Box watched;
    Box window; /* the pixels to work on: all of them, but in a copy that a thread has */
    void *state;
    double build_ms;
    uint32_t views_of_tree; /* that have been prepared since it was built; 0 if it has not been */
    const Route *route;
    void *route_state;
    uint32_t step, step_count, steps_by_route;
    bool is_blank; /* at step 0, with the framebuffer cleared */
    Fragments fragments;
    IndexList order; /* fragments in drawing order; without items, the facets in number order */
    Framebuffer framebuffer;
    StrokeList strokes[STROKE_KINDS];
    Counts counts, counts_when_prepared;
    Counts
        counts_of_step; /* of the last one, if `counted_step` is that: a route does not tell them */
    uint32_t counted_step;
    WriteList watched_writes;
    Marks marks;
};

/* After a false from either of these, only run_start and run_free are allowed. */
bool run_start(Run *run, Task *task, const RunSetup *setup);
bool run_go_to(Run *run, uint32_t target);

/* Says what the last step did, and fills in the run's `marks`. */
Sentence run_report(Run *run);

/* For a finished picture: keeps only the marks that are not about one step. */
void run_mark_result(Run *run);

/* The next step in which something happens, as far as can be told cheaply. */
uint32_t run_next_busy_step(const Run *run);

/* How many fragments of the order so many steps draw, and the step that draws the one at `place`.
 */
uint32_t run_places_in(const Run *run, uint32_t steps);
uint32_t run_step_of_place(const Run *run, uint32_t place);

/* Each facet once, in the order of its first fragment. */
bool run_list_facets(const Run *run, IndexList *facets);

void run_free(Run *run);

static inline bool run_has_limited_buffer(const Run *run)
{
    return method_has_depth_buffer(run->method) && run->settings->depth_bits != DEPTH_BITS_EXACT;
}

static inline uint32_t run_waiting_at(const Run *run, int column, int row)
{
    return run->method->waiting_at == NULL ? 0 : run->method->waiting_at(run, column, row, NULL, 0);
}

static inline uint32_t run_place_count(const Run *run)
{
    return run->order.count == 0 ? mesh_facet_count(run->screen->mesh) : (uint32_t)run->order.count;
}

static inline uint32_t run_fragment_at(const Run *run, uint32_t place)
{
    return run->order.count == 0 ? place + 1 : run->order.items[place];
}

/* Those that the last step drew. */
static inline Range run_places_of_step(const Run *run)
{
    return run->step == 0
               ? (Range){0, 0}
               : (Range){run_places_in(run, run->step - 1), run_places_in(run, run->step)};
}

static inline bool run_is_over(const Run *run)
{
    return run->step == run->step_count;
}

/* The triangles that the fragment lies in, and then the fragment's own pixels in a row of one. */
static inline Walk run_walk(const Run *run, uint32_t fragment)
{
    const bool may_reach =
        screen_may_reach(run->screen, fragment_facet(&run->fragments, fragment), run->window);
    Walk walk = screen_walk(
        run->screen, may_reach ? fragment_triangles(&run->fragments, fragment) : (Range){0, 0},
        run->settings->cull);
    walk.window = run->window;
    return walk;
}

static inline Span run_span(const Run *run, uint32_t fragment, const Triangle *triangle, int row)
{
    return fragment_part(&run->fragments, fragment) == NULL
               ? triangle_span(triangle, row)
               : fragment_span(&run->fragments, fragment, triangle, row);
}

#endif
