/* Hidden-line removal (after Roberts, 1963).
 *
 * This method knows no pixels. It takes an edge, finds the facets that stand before it, and cuts
 * out of it the part that each one hides (occlusion.c). What is left is a list of coordinates, as
 * exact at any size, which a pen can follow. Trying every edge against every facet would take n
 * squared tests; a tree of boxes brings that down to about n log n, unless the facets are slivers.
 *
 * A step is one edge. The lines along which facets pass through each other come after the edges. */
#include "occlusion.h"
#include "table.h"

#include "zbuffer/scene/crossings.h"
#include "zbuffer/scene/features.h"

enum { LINES_PER_SHARE = 128, SHARES = 256 };

/* What one thread has found for some lines that follow each other. */
typedef struct {
    Sighting sighting; /* of the last */
    StrokeList visible, hidden;
    Counts counts;
} Share;

typedef struct {
    /* These depend on the mesh alone. */
    Edges all_edges;
    Features features;
    CrossingList crossings;
    bool has_crossings;

    Occluders occluders;
    const Edges *edges;
    IndexList lines; /* to draw in this view: edges, and past their count, crossings */
    Share shares[SHARES];
} HiddenLine;

static bool study_mesh(Run *run)
{
    HiddenLine *const state = run->state;
    const Mesh *const mesh = run->screen->mesh;
    state->has_crossings =
        state->has_crossings ||
        crossings_find(run->task, mesh, &state->occluders.tree, &state->crossings);
    if (!state->has_crossings)
        return false;
    if (run->options.lines.edges == EDGES_FEATURE) {
        state->edges = &state->features.edges;
        return state->edges->list.items != NULL || features_find(run->task, mesh, &state->features);
    }
    state->edges = &state->all_edges;
    return state->edges->list.items != NULL || edges_of_facets(run->task, mesh, &state->all_edges);
}

static bool is_wanted(const Run *run, uint32_t line, Angle crease)
{
    const HiddenLine *const state = run->state;
    const Screen *const screen = run->screen;
    if (line >= state->edges->list.count) {
        const uint32_t *const facets =
            state->crossings.items[line - state->edges->list.count].facets;
        return !run->options.cull ||
               !(screen_faces_away(screen, facets[0]) || screen_faces_away(screen, facets[1]));
    }
    if (run->options.lines.edges == EDGES_FEATURE) {
        const Vec3 start = screen->mesh->vertices.items[state->edges->list.items[line].vertex[0]];
        if (!features_include(&state->features, screen->mesh, line, crease,
                              camera_toward_eye(&screen->camera, start)))
            return false;
    }
    return !run->options.cull || !screen_edge_faces_away(screen, state->edges, line);
}

static bool choose_lines(Run *run)
{
    HiddenLine *const state = run->state;
    if (!study_mesh(run) ||
        !occluders_project(run->task, &state->occluders, run->screen, run->options.cull))
        return false;
    const Angle crease = angle_of(run->options.lines.crease, 360);
    state->lines.count = 0;
    for (uint32_t line = 0; line < state->edges->list.count + state->crossings.count; line++)
        if (is_wanted(run, line, crease) && !LIST_PUSH(run->task, &state->lines, line))
            return false;
    run->step_count = (uint32_t)state->lines.count;
    return true;
}

static bool add_part(Task *task, StrokeList *strokes, Stroke whole, double from, double to)
{
    return from >= to || LIST_PUSH(task, strokes, stroke_part(whole, (Interval){from, to}));
}

static bool keep_parts(const Run *run, Share *share)
{
    const Sighting *const sighting = &share->sighting;
    const bool keeps_hidden = run->options.lines.dashed && sighting->is_on_screen;
    double done = 0;
    for (size_t i = 0; i < sighting->seen.count; i++) {
        const Interval seen = sighting->seen.items[i];
        if ((keeps_hidden &&
             !add_part(run->task, &share->hidden, sighting->stroke, done, seen.from)) ||
            !add_part(run->task, &share->visible, sighting->stroke, seen.from, seen.to))
            return false;
        done = seen.to;
    }
    share->counts.of[COUNT_COMPARISONS] += sighting->tests;
    share->counts.of[COUNT_VISIBLE_EDGES] += sighting->seen.count > 0;
    return !keeps_hidden || add_part(run->task, &share->hidden, sighting->stroke, done, 1);
}

static bool cut_line(const Run *run, uint32_t place, Share *share)
{
    const HiddenLine *const state = run->state;
    const uint32_t line = state->lines.items[place];
    Crossing ends;
    if (line < state->edges->list.count) {
        ends.from = run->screen->mesh->vertices.items[state->edges->list.items[line].vertex[0]];
        ends.to = run->screen->mesh->vertices.items[state->edges->list.items[line].vertex[1]];
    } else {
        ends = state->crossings.items[line - state->edges->list.count];
    }
    return occluders_cut(run->task, &state->occluders, ends.from, ends.to, &share->sighting) &&
           keep_parts(run, share);
}

static void cut_lines(const Run *run, Range places, Share *share)
{
    share->visible.count = share->hidden.count = 0;
    share->counts = (Counts){{0}};
    for (uint32_t place = places.first; place < places.end && task_goes_on(run->task); place++)
        cut_line(run, place, share);
}

static bool take_share(Run *run, const Share *share)
{
    for (Count count = 0; count < COUNT_KINDS; count++)
        run->counts.of[count] += share->counts.of[count];
    return LIST_APPEND(run->task, &run->strokes, &share->visible) &&
           LIST_APPEND(run->task, &run->hidden_strokes, &share->hidden) && task_goes_on(run->task);
}

static bool cut_next_line(Run *run)
{
    HiddenLine *const state = run->state;
    cut_lines(run, (Range){run->step, run->step + 1}, &state->shares[0]);
    return take_share(run, &state->shares[0]);
}

static void cut_share(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Run *const run = context;
    HiddenLine *const state = run->state;
    cut_lines(run, (Range){run->step + (uint32_t)first, run->step + (uint32_t)end},
              &state->shares[first / LINES_PER_SHARE]);
}

/* No line depends on another, so threads share them out. The last goes alone, for the report. */
static bool cut_in_bulk(Run *run, uint32_t target)
{
    const HiddenLine *const state = run->state;
    while (run->step < target - 1) {
        const uint32_t count =
            (uint32_t)int_min((int)(target - 1 - run->step), SHARES * LINES_PER_SHARE);
        task_report(run->task, PHASE_DRAWING, run->step, target);
        pool_run_slices(run->task->pool, count, LINES_PER_SHARE, cut_share, run);
        for (uint32_t share = 0; share * LINES_PER_SHARE < count; share++)
            if (!take_share(run, &state->shares[share]))
                return false;
        run->step += count;
    }
    return cut_next_line(run);
}

static void report_line(const Run *run, Report *report)
{
    const HiddenLine *const state = run->state;
    const Sighting *const sighting = &state->shares[0].sighting;
    double seen = 0;
    for (size_t i = 0; i < sighting->seen.count; i++)
        seen += sighting->seen.items[i].to - sighting->seen.items[i].from;
    ReportKind kind = seen == 1 ? REPORT_LINE_SEEN : REPORT_LINE_CUT;
    if (seen == 0)
        kind = sighting->is_on_screen ? REPORT_LINE_HIDDEN : REPORT_LINE_LEFT;
    report->sentence = (Sentence){
        kind, {run->step, sighting->tests, (double)sighting->seen.count, rint(100 * seen)}};
    report->has_stroke = sighting->is_on_screen;
    report->stroke = sighting->stroke;
}

static void release(void *memory)
{
    HiddenLine *const state = memory;
    edges_free(&state->all_edges);
    features_free(&state->features);
    occluders_free(&state->occluders);
    LIST_FREE(&state->crossings);
    LIST_FREE(&state->lines);
    for (Share *share = state->shares; share < state->shares + SHARES; share++) {
        LIST_FREE(&share->sighting.seen);
        LIST_FREE(&share->visible);
        LIST_FREE(&share->hidden);
    }
}

const Method HIDDEN_LINE = {
    .key = "hidden-line",
    .draws = DRAWS_LINES,
    .counts = {[COUNT_COMPARISONS] = true, [COUNT_VISIBLE_EDGES] = true},
    .state_size = sizeof(HiddenLine),
    .prepare = choose_lines,
    .step = cut_next_line,
    .sprint = cut_in_bulk,
    .report = report_line,
    .release = release,
};
