/* A pen that goes over a line twice makes it darker, and may tear the paper. So each stroke loses
 * what runs along the ink before it. Only ink that was kept counts: otherwise a dense hatching
 * would vanish, each line for being near the last.
 *
 * Strokes may cross far more often than they run together. The search passes over those that cross
 * because each stroke is lifted off the paper, to a height that tells its direction. */
#include "zbuffer/plot/plot.h"

#include "zbuffer/base/intervals.h"
#include "zbuffer/spatial/slab_tree.h"

enum { STROKES_BETWEEN_REPORTS = 4096 };

/* A direction is a number from 0 to HALF_TURN, which grows about as the angle in radians does. */
static const double HALF_TURN = 2;

/* The sine of the widest angle at which two strokes run together. */
static const double MOST_SINE = 0.35;

static const double PARTED = 1.5; /* times the distance */

/* For strokes on one line, whose directions differ by far less. */
static const double MM_PER_DIRECTION = 1, MOST_DOUBT = 8;

typedef struct {
    Task *task;
    Thinning thinning;
    double height_scale;
    StrokeList strokes, kept;
    IndexList kept_ends; /* for each stroke so far: where its parts end in `kept` */
    LIST(Vec3) lifted;
    SlabTree tree;
    IndexList places; /* of each stroke in the tree */
    ByteList has_ink; /* for each node of the tree */
    IntervalList left;
} InkJob;

static double direction_of(Stroke stroke)
{
    /* Measured from a slant, since level and upright strokes are common. */
    const Vec2 slant = {0.9284, 0.3716};
    const Vec2 way = vec2_sub(stroke.to, stroke.from);
    const double along = vec2_dot(slant, way);
    const double aside = vec2_cross(slant, way);
    const double size = fabs(along) + fabs(aside);
    return size > 0 ? 1 - (aside < 0 ? -along : along) / size : 0;
}

static bool build_tree(InkJob *job)
{
    const size_t count = job->strokes.count;
    if (!LIST_RESIZE(job->task, &job->lifted, 2 * count) ||
        !LIST_RESIZE(job->task, &job->tree.items, count) ||
        !LIST_RESIZE(job->task, &job->places, count))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        const Stroke stroke = job->strokes.items[i];
        const double height = job->height_scale * direction_of(stroke);
        job->lifted.items[2 * i] = (Vec3){stroke.from.x, stroke.from.y, height};
        job->lifted.items[2 * i + 1] = (Vec3){stroke.to.x, stroke.to.y, height};
        job->tree.items.items[i] = (SlabItem){{2 * i, 2 * i + 1, 2 * i + 1}, i};
    }
    if (!slab_tree_build(job->task, &job->tree, job->lifted.items, ITEMS_IN_SPACE) ||
        !LIST_RESIZE(job->task, &job->has_ink, job->tree.nodes.count))
        return false;
    memset(job->has_ink.items, false, job->has_ink.count);
    for (uint32_t place = 0; place < count; place++)
        job->places.items[job->tree.items.items[place].id] = place;
    return true;
}

static bool lies_along(Stroke shorter, Stroke longer, double limit)
{
    return fabs(vec2_turn(longer.from, longer.to, shorter.from)) <= limit &&
           fabs(vec2_turn(longer.from, longer.to, shorter.to)) <= limit;
}

/* The part of a stroke that runs along the endless line of another. */
static Interval part_alongside(Stroke stroke, double length, Stroke other, Thinning thinning)
{
    const double other_length = vec2_distance(other.from, other.to);
    const double limit = thinning.distance * other_length;
    const double aside[2] = {vec2_turn(other.from, other.to, stroke.from),
                             vec2_turn(other.from, other.to, stroke.to)};
    Interval part = {0, 1};
    if (fabs(aside[1] - aside[0]) > MOST_SINE * length * other_length)
        return (Interval){0, 0};
    if (thinning.takes_wedges) {
        /* Lines that come this close stay one until they have clearly parted. Otherwise a hatching
         * at just that distance would fall into crumbs. */
        if (aside[0] * aside[1] > 0 && real_min(fabs(aside[0]), fabs(aside[1])) > limit)
            return (Interval){0, 0};
        interval_keep(&part, PARTED * limit - aside[0], PARTED * limit - aside[1]);
        interval_keep(&part, PARTED * limit + aside[0], PARTED * limit + aside[1]);
    } else if (length < other_length ? !lies_along(stroke, other, limit)
                                     : !lies_along(other, stroke, thinning.distance * length)) {
        return (Interval){0, 0};
    }
    return part;
}

static Interval part_beside(Stroke stroke, Stroke ink)
{
    const double start = vec2_share_along(stroke.from, stroke.to, ink.from);
    return interval_including((Interval){start, start},
                              vec2_share_along(stroke.from, stroke.to, ink.to));
}

static bool subtract_ink(InkJob *job, uint32_t index, double length, double lift, double margin)
{
    const Stroke stroke = job->strokes.items[index];
    const double slack = real_min(0.25, job->thinning.distance / length);
    SlabSearch search;
    slab_search_begin(&search, &job->tree,
                      vec3_add(job->lifted.items[2 * index], (Vec3){0, 0, lift}),
                      vec3_add(job->lifted.items[2 * index + 1], (Vec3){0, 0, lift}), margin);
    search.marks = job->has_ink.items;
    for (const SlabItem *other;
         job->left.count > 0 && (other = slab_search_next(&search)) != NULL;) {
        if (other->id >= index)
            continue;
        const Interval close =
            part_alongside(stroke, length, job->strokes.items[other->id], job->thinning);
        for (uint32_t ink = other->id == 0 ? 0 : job->kept_ends.items[other->id - 1];
             close.from < close.to && ink < job->kept_ends.items[other->id]; ink++)
            if (!intervals_subtract(
                    job->task, &job->left,
                    interval_overlap(close, part_beside(stroke, job->kept.items[ink])), slack))
                return false;
    }
    return true;
}

static bool find_uncovered(InkJob *job, uint32_t index, double length)
{
    const Thinning thinning = job->thinning;
    /* The shorter a stroke, the less its ends tell of its direction. */
    const double doubt = real_clamp(2 * job->height_scale / length, 1, MOST_DOUBT);
    const double margin = PARTED * thinning.distance * (thinning.takes_wedges ? 1 : doubt);
    const double height = job->lifted.items[2 * index].z;
    const double top = HALF_TURN * job->height_scale; /* the same direction as height 0 */
    if (!intervals_reset(job->task, &job->left) || !subtract_ink(job, index, length, 0, margin) ||
        (real_min(height, top - height) <= margin &&
         !subtract_ink(job, index, length, height < top / 2 ? top : -top, margin)))
        return false;
    intervals_mend(&job->left, real_min(0.25, thinning.least_cut / length));
    return true;
}

static bool keep_uncovered(InkJob *job, uint32_t index)
{
    const Stroke stroke = job->strokes.items[index];
    const double length = vec2_distance(stroke.from, stroke.to);
    job->left.count = 0;
    if (length > 0 && !find_uncovered(job, index, length))
        return false;
    for (size_t i = 0; i < job->left.count; i++)
        if (!LIST_PUSH(job->task, &job->kept, stroke_part(stroke, job->left.items[i])))
            return false;
    if (job->left.count > 0)
        slab_tree_mark(&job->tree, job->places.items[index], job->has_ink.items);
    if (index % STROKES_BETWEEN_REPORTS == 0)
        task_report(job->task, PHASE_WRITING, index, job->strokes.count);
    return LIST_PUSH(job->task, &job->kept_ends, (uint32_t)job->kept.count) &&
           task_goes_on(job->task);
}

bool plot_thin(Task *task, StrokeList strokes[LAYER_COUNT], Thinning thinning)
{
    InkJob job = {.task = task,
                  .thinning = thinning,
                  .height_scale =
                      thinning.takes_wedges ? thinning.distance / MOST_SINE : MM_PER_DIRECTION};
    bool going = true;
    for (const StrokeList *layer = strokes; going && layer < strokes + LAYER_COUNT; layer++)
        going = LIST_APPEND(task, &job.strokes, layer);
    going = going && build_tree(&job);
    uint32_t index = 0;
    for (StrokeList *layer = strokes; going && layer < strokes + LAYER_COUNT; layer++) {
        const size_t first_kept = job.kept.count;
        for (const size_t end = index + layer->count; going && index < end; index++)
            going = keep_uncovered(&job, index);
        layer->count = 0;
        for (size_t i = first_kept; going && i < job.kept.count; i++)
            going = LIST_PUSH(task, layer, job.kept.items[i]);
    }
    LIST_FREE(&job.strokes);
    LIST_FREE(&job.kept);
    LIST_FREE(&job.kept_ends);
    LIST_FREE(&job.lifted);
    slab_tree_free(&job.tree);
    LIST_FREE(&job.places);
    LIST_FREE(&job.has_ink);
    LIST_FREE(&job.left);
    return going;
}
