#include "cuts.h"

static bool add_part(const Run *run, Cuts *cuts, int kind, Interval part)
{
    return part.from >= part.to ||
           LIST_PUSH(run->task, &cuts->strokes[kind], stroke_part(cuts->whole, part));
}

static bool add_rough_parts(const Run *run, Cuts *cuts, Interval seen)
{
    for (size_t i = 0; i < cuts->outline.count; i++) {
        const Interval outline = cuts->outline.items[i];
        if (!add_part(run, cuts, STROKES_ROUGH,
                      (Interval){seen.from, real_min(seen.to, outline.from)}))
            return false;
        seen.from = real_max(seen.from, outline.to);
    }
    return add_part(run, cuts, STROKES_ROUGH, seen);
}

bool cuts_collect(const Run *run, Cuts *cuts)
{
    const bool keeps_hidden =
        run->settings->dashed && cuts->is_on_screen && !cuts->is_only_outline && !cuts->is_tangent;
    double done = 0;
    for (size_t i = 0; i < cuts->seen.count; i++) {
        const Interval seen = cuts->seen.items[i];
        if (!add_part(run, cuts, cuts->is_tangent ? STROKES_TANGENT : STROKES_SEEN, seen) ||
            (cuts->is_rough && !add_rough_parts(run, cuts, seen)) ||
            (keeps_hidden && !add_part(run, cuts, STROKES_HIDDEN, (Interval){done, seen.from})))
            return false;
        done = seen.to;
    }
    cuts->counts.of[COUNT_LINE_TESTS] += cuts->tests;
    cuts->counts.of[COUNT_VISIBLE_EDGES] += cuts->seen.count > 0;
    return !keeps_hidden || add_part(run, cuts, STROKES_HIDDEN, (Interval){done, 1});
}

bool cuts_hand_over(Run *run, const Cuts *cuts)
{
    for (int count = 0; count < MAX_COUNTS; count++)
        run->counts.of[count] += cuts->counts.of[count];
    for (int kind = 0; kind < STROKE_KINDS; kind++)
        (void)LIST_APPEND(run->task, &run->strokes[kind], &cuts->strokes[kind]);
    return task_goes_on(run->task); /* a failure has stopped it */
}

bool cuts_add_section(Run *run)
{
    const Screen *const screen = run->screen;
    for (size_t i = 0; i < screen->mesh->triangles.count && run->settings->viewpoint.near_x > 0;
         i++) {
        const MeshTriangle *const triangle = &screen->mesh->triangles.items[i];
        ClipPoint corners[3];
        Stroke section;
        screen_clip_points(screen, triangle, corners);
        if (clip_section(&screen->camera, corners, &section) &&
            !(run->settings->cull && screen_faces_away(screen, triangle->facet)) &&
            !LIST_PUSH(run->task, &run->strokes[STROKES_SEEN], section))
            return false;
    }
    return true;
}

void cuts_clear(Cuts *cuts)
{
    for (int kind = 0; kind < STROKE_KINDS; kind++)
        cuts->strokes[kind].count = 0;
    cuts->counts = (Counts){{0}};
}

void cuts_free(Cuts *cuts)
{
    LIST_FREE(&cuts->seen);
    LIST_FREE(&cuts->outline);
    for (int kind = 0; kind < STROKE_KINDS; kind++)
        LIST_FREE(&cuts->strokes[kind]);
}
