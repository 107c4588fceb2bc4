/* Hidden-line removal (after Roberts, 1963, and Appel, 1967).
 *
 * This method knows no pixels. It takes an edge, and cuts out of it the parts that facets hide.
 * What is left is a list of coordinates, as exact at any size, which a pen can follow.
 *
 * Roberts tries the edge against every facet. Appel saw that this is wasted: an edge can go out of
 * sight, or come back, only where it passes behind a contour (contours.h) or pierces a facet
 * (crossings.h). So we look at one point of the edge. The answer holds as far as the next such
 * place on each side, and what lies beyond those is decided in the same way.
 *
 * Most edges are settled before they come here. Where no contour is near, a whole patch of edges is
 * seen or hidden together, and one look decides it (patches.h). Only the rest are cut.
 *
 * A step is one edge. The lines along which facets pass through each other come after the edges. */
#include "cuts.h"
#include "line_view.h"
#include "zbuffer/methods/methods.h"

/* Not quite the middle, where a symmetrical scene has its ties. */
static const double LOOK_AT = 0.487139;

typedef struct {
    LineView view;
    Cuts last;

} HiddenLine;

typedef struct {
    Task *task;
    const LineView *view;
    uint32_t index;
    Line line;
    double slack; /* a share of the line that is too short to tell from rounding */
    Cuts *cuts;
    IntervalList *seen;
} Cutting;

/* Adds what is seen of `part`, in order. Each call leaves two parts of about half the length at
 * most, so the calls do not go deep. */
static bool cut_part(const Cutting *job, Interval part)
{
    if (part.to - part.from <= job->slack)
        return true;
    const Contours *const contours = &job->view->contours;
    Cuts *const cuts = job->cuts;
    const double at = part.from + LOOK_AT * (part.to - part.from);
    const Occluder occluder = occluder_at(contours, &job->line, at, &cuts->tests);
    Interval alike = contours_free_part(
        contours, job->line.points, at,
        line_view_unpierced(job->view, job->index, &job->line, at, part), &cuts->tests);
    cuts->looks++;
    cuts->hidden_looks += occluder.facet != NO_FACET;
    if (occluder.facet != NO_FACET) {
        /* Whatever contours there are, the triangle that was found hides all that it covers. */
        alike =
            interval_including(interval_including(alike, occluder.hidden.from), occluder.hidden.to);
        cuts->hider = occluder.facet;
    }
    return cut_part(job, (Interval){part.from, alike.from}) &&
           (occluder.facet != NO_FACET || LIST_PUSH(job->task, job->seen, alike)) &&
           cut_part(job, (Interval){alike.to, part.to});
}

/* A plot may drop a scan's wrinkles, but never its outline. Finding that is no part of the method,
 * and is not counted. */
static bool find_outline(Cutting job)
{
    Cuts *const cuts = job.cuts;
    cuts->outline.count = 0;
    cuts->is_rough =
        cuts->seen.count > 0 && line_view_beside_silhouette(job.view, job.index, &job.line);
    job.cuts = &(Cuts){0};
    job.seen = &cuts->outline;
    return !cuts->is_rough || cut_part(&job, (Interval){0, 1});
}

bool hidden_line_cut(const Run *run, uint32_t step, Cuts *cuts)
{
    const LineView *const view = &((const HiddenLine *)run->state)->view;
    const uint32_t index = view->lines.items[step];
    Cutting job = {
        .task = run->task, .view = view, .index = index, .cuts = cuts, .seen = &cuts->seen};
    cuts->seen.count = 0;
    cuts->tests = cuts->looks = cuts->hidden_looks = 0;
    cuts->hider = NO_FACET;
    cuts->is_tangent = line_view_is_tangent(view, index);
    cuts->is_rough = false;
    cuts->is_on_screen = line_view_project(view, index, &job.line);
    if (!cuts->is_on_screen)
        return true;
    cuts->whole = (Stroke){place_of(job.line.points[0]), place_of(job.line.points[1])};
    cuts->is_only_outline = job.line.is_behind_all;
    const Sight sight = line_view_sight(view, index);
    if (sight != SIGHT_UNSETTLED)
        return sight == SIGHT_HIDDEN || intervals_reset(run->task, &cuts->seen);

    job.slack = line_slack(&view->contours, &job.line);
    const bool is_cut = cut_part(&job, (Interval){0, 1});
    intervals_mend(&cuts->seen, 2 * job.slack);
    intervals_drop_shorter(&cuts->seen, 4 * job.slack);
    return is_cut && find_outline(job);
}

static bool choose_lines(Run *run)
{
    HiddenLine *const state = run->state;
    const bool is_made = line_view_make(run, &state->view, &run->counts.of[COUNT_LINE_TESTS]);
    run->step_count = (uint32_t)state->view.lines.count;
    return is_made;
}

static bool cut_next_line(Run *run)
{
    HiddenLine *const state = run->state;
    cuts_clear(&state->last);
    return hidden_line_cut(run, run->step, &state->last) && cuts_collect(run, &state->last) &&
           cuts_hand_over(run, &state->last);
}

static Sentence report_line(Run *run)
{
    const HiddenLine *const state = run->state;
    const Cuts *const cuts = &state->last;
    if (!cuts->is_on_screen)
        return (Sentence){TXT_REPORT_LINE_LEFT, {{"edge", run->step}}};
    const double seen = intervals_length(&cuts->seen);
    const uint32_t hider =
        seen == 0 && cuts->hider == NO_FACET
            ? line_view_hider(&state->view, state->view.lines.items[run->step - 1])
            : cuts->hider;
    const TextId drawn = seen == 1 ? TXT_REPORT_LINE_SEEN : TXT_REPORT_LINE_CUT;
    mark_stroke(&run->marks, ROLE_CURRENT, &run->screen->camera, cuts->whole);
    if (seen < 1 && hider != NO_FACET)
        mark_fragment(&run->marks, ROLE_NAMED, hider);
    return (Sentence){seen == 0 ? TXT_REPORT_LINE_HIDDEN : drawn,
                      {{"edge", run->step}, {"facet", hider}, {"percent", rint(100 * seen)}}};
}

static void explain(const Run *run, Algorithm *algorithm)
{
    const Cuts *const cuts = &((const HiddenLine *)run->state)->last;
    algorithm_add(algorithm, 0, TXT_LINE_FIND_CONTOURS, 0);
    algorithm_add(algorithm, 0, TXT_LINE_SETTLE_PATCHES, 0);
    algorithm_add(algorithm, 0, TXT_LINE_EACH_EDGE, 1);
    algorithm_add(algorithm, 1, TXT_LINE_IF_SETTLED, cuts->is_on_screen && cuts->looks == 0);
    algorithm_add(algorithm, 1, TXT_LINE_LOOK, cuts->looks);
    algorithm_add(algorithm, 2, TXT_LINE_IF_HIDDEN, cuts->hidden_looks);
    algorithm_add(algorithm, 2, TXT_LINE_IF_SEEN, cuts->looks - cuts->hidden_looks);
    algorithm_add(algorithm, 1, TXT_LINE_DRAW_PARTS, cuts->seen.count);
}

static void release(void *memory)
{
    HiddenLine *const state = memory;
    line_view_free(&state->view);
    cuts_free(&state->last);
}

const Method HIDDEN_LINE_METHOD = {
    .draws = DRAWS_LINES,
    .obeys = {[SETTING_EDGES] = true},
    .counters = {[COUNT_LINE_TESTS] = {"comparisons", .wording = TXT_COUNT_COMPARISONS},
                 [COUNT_VISIBLE_EDGES] = {"visible_edges", .wording = TXT_COUNT_VISIBLE_EDGES}},
    .state_size = sizeof(HiddenLine),
    .prepare = choose_lines,
    .rewind = cuts_add_section,
    .step = cut_next_line,
    .explain = explain,
    .report = report_line,
    .release = release,
};
