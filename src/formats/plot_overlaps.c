/* A pen that goes over a line twice makes it darker, and may tear the paper. */
#include "plot.h"

#include "zbuffer/base/intervals.h"
#include "zbuffer/scene/box_tree.h"

enum { STROKES_BETWEEN_REPORTS = 4096 };

static Bounds bounds_of_stroke(const void *context, uint32_t index)
{
    const Stroke stroke = ((const StrokeList *)context)->items[index];
    Bounds bounds = bounds_of_nothing();
    bounds_include(&bounds, (Vec3){stroke.from.x, stroke.from.y, 0});
    bounds_include(&bounds, (Vec3){stroke.to.x, stroke.to.y, 0});
    return bounds;
}

static bool lies_along(Stroke shorter, Stroke longer, double longer_length, double tolerance)
{
    const double limit = tolerance * longer_length;
    return fabs(vec2_turn(longer.from, longer.to, shorter.from)) <= limit &&
           fabs(vec2_turn(longer.from, longer.to, shorter.to)) <= limit;
}

static Interval covered_part(Stroke stroke, double length, Stroke other, double tolerance)
{
    const double other_length = vec2_distance(other.from, other.to);
    if (length < other_length ? !lies_along(stroke, other, other_length, tolerance)
                              : !lies_along(other, stroke, length, tolerance))
        return (Interval){0, 0};
    const Vec2 way = vec2_sub(stroke.to, stroke.from);
    const double a = vec2_dot(vec2_sub(other.from, stroke.from), way) / (length * length);
    const double b = vec2_dot(vec2_sub(other.to, stroke.from), way) / (length * length);
    return (Interval){real_min(a, b), real_max(a, b)};
}

static bool keep_uncovered(Task *task, const StrokeList *strokes, const BoxTree *tree,
                           uint32_t index, double tolerance, IntervalList *left, StrokeList *kept)
{
    const Stroke stroke = strokes->items[index];
    const double length = vec2_distance(stroke.from, stroke.to);
    if (length == 0)
        return true;
    const double slack = real_min(0.25, 2 * tolerance / length);
    const Bounds around = bounds_widened(bounds_of_stroke(strokes, index), tolerance);
    const BoxLine line = box_line(stroke.from, stroke.to, tolerance);
    bool going = intervals_reset(task, left);
    for (uint32_t cursor = 0, other = 0;
         going && left->count > 0 && box_tree_next(tree, &around, &line, &cursor, &other);)
        going = other >= index ||
                intervals_subtract(task, left,
                                   covered_part(stroke, length, strokes->items[other], tolerance),
                                   slack);
    intervals_mend(left, slack);
    for (size_t i = 0; going && i < left->count; i++)
        going = LIST_PUSH(task, kept, stroke_part(stroke, left->items[i]));
    return going && task_goes_on(task);
}

bool plot_drop_overlaps(Task *task, const StrokeList *strokes, double tolerance, size_t split,
                        StrokeList kept[2])
{
    BoxTree tree = {0};
    IntervalList left = {0};
    bool going = box_tree_build(task, &tree, strokes->count, bounds_of_stroke, strokes);
    for (uint32_t index = 0; going && index < strokes->count; index++) {
        if (index % STROKES_BETWEEN_REPORTS == 0)
            task_report(task, PHASE_WRITING, index, strokes->count);
        going =
            keep_uncovered(task, strokes, &tree, index, tolerance, &left, &kept[index >= split]);
    }
    LIST_FREE(&tree);
    LIST_FREE(&left);
    return going;
}
