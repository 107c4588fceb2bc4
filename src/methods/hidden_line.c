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
 * A step is one edge. The lines along which facets pass through each other come after the edges. */
#include "hidden_line.h"
#include "zbuffer/methods/methods.h"

/* Not quite the middle, where a symmetrical scene has its ties. */
static const double LOOK_AT = 0.487139;

typedef struct {
    Task *task;
    const LineView *view;
    uint32_t index;
    Line line;
    double slack; /* a share of the line that is too short to tell from rounding */
    Cuts *cuts;
} Cutting;

static Interval unpierced_part(const Cutting *job, double at, Interval part)
{
    const PiercingList *const all = &job->view->crossings.piercings;
    const size_t next = crossings_piercing_from(
        &job->view->crossings, (Piercing){job->index, line_share_in_space(&job->line, at)});
    if (next > 0 && all->items[next - 1].line == job->index)
        part.from =
            real_max(part.from, line_share_on_screen(&job->line, all->items[next - 1].share));
    if (next < all->count && all->items[next].line == job->index)
        part.to = real_min(part.to, line_share_on_screen(&job->line, all->items[next].share));
    return interval_including(part, at);
}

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
    Interval alike = contours_free_part(contours, job->line.points, at,
                                        unpierced_part(job, at, part), &cuts->tests);
    if (occluder.facet != NO_FACET) {
        /* Whatever contours there are, the triangle that was found hides all that it covers. */
        alike =
            interval_including(interval_including(alike, occluder.hidden.from), occluder.hidden.to);
        cuts->hider = occluder.facet;
    }
    return cut_part(job, (Interval){part.from, alike.from}) &&
           (occluder.facet != NO_FACET || LIST_PUSH(job->task, &cuts->seen, alike)) &&
           cut_part(job, (Interval){alike.to, part.to});
}

bool hidden_line_cut(const Run *run, uint32_t index, Cuts *cuts)
{
    const LineView *const view = &((const HiddenLine *)run->state)->view;
    Cutting job = {.task = run->task, .view = view, .index = index, .cuts = cuts};
    cuts->seen.count = 0;
    cuts->tests = 0;
    cuts->hider = NO_FACET;
    cuts->is_smooth = line_view_is_smooth(view, index);
    cuts->is_on_screen = line_view_project(view, index, &job.line);
    if (!cuts->is_on_screen)
        return true;
    cuts->whole = (Stroke){place_of(job.line.points[0]), place_of(job.line.points[1])};
    cuts->is_only_outline = job.line.is_behind_all;
    const Verdict verdict = line_view_verdict(view, index);
    if (verdict != VERDICT_OPEN)
        return verdict == VERDICT_HIDDEN || intervals_reset(run->task, &cuts->seen);

    job.slack = line_slack(&view->contours, &job.line);
    const bool is_cut = cut_part(&job, (Interval){0, 1});
    intervals_mend(&cuts->seen, 2 * job.slack);
    intervals_drop_shorter(&cuts->seen, 4 * job.slack);
    return is_cut;
}

static bool choose_lines(Run *run)
{
    HiddenLine *const state = run->state;
    const bool is_made = line_view_make(run, &state->view);
    run->step_count = (uint32_t)state->view.lines.count;
    return is_made;
}

static bool cut_next_line(Run *run)
{
    HiddenLine *const state = run->state;
    cuts_clear(&state->last);
    return hidden_line_cut(run, state->view.lines.items[run->step], &state->last) &&
           cuts_collect(run, &state->last) && cuts_hand_over(run, &state->last);
}

static void report_line(const Run *run, Report *report)
{
    const HiddenLine *const state = run->state;
    const Cuts *const cuts = &state->last;
    const double seen = intervals_length(&cuts->seen);
    ReportKind kind = seen == 1 ? REPORT_LINE_SEEN : REPORT_LINE_CUT;
    if (seen == 0)
        kind = cuts->is_on_screen ? REPORT_LINE_HIDDEN : REPORT_LINE_LEFT;
    const uint32_t hider =
        kind == REPORT_LINE_HIDDEN && cuts->hider == NO_FACET
            ? line_view_hider(&state->view, state->view.lines.items[run->step - 1])
            : cuts->hider;
    report->sentence = (Sentence){
        kind, {run->step, cuts->tests, (double)cuts->seen.count, rint(100 * seen), hider}};
    report->has_stroke = cuts->is_on_screen;
    report->stroke = cuts->whole;
}

static void release(void *memory)
{
    HiddenLine *const state = memory;
    line_view_free(&state->view);
    cuts_free(&state->last);
    for (size_t batch = 0; batch < COUNT_OF(state->batches); batch++)
        cuts_free(&state->batches[batch]);
}

const Method HIDDEN_LINE = {
    .key = "hidden-line",
    .draws = DRAWS_LINES,
    .counts = {[COUNT_COMPARISONS] = true, [COUNT_VISIBLE_EDGES] = true},
    .state_size = sizeof(HiddenLine),
    .prepare = choose_lines,
    .step = cut_next_line,
    .fast_forward = hidden_line_fast_forward,
    .report = report_line,
    .release = release,
};
