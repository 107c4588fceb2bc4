/* The fast way to sort by depth. A radix sort on depths rounded to 32 bits does most of the work
 * without comparing anything, and merge sort orders the few facets whose keys are too close. The
 * comparisons that merge sort alone would have made are then worked out from the order. */
#include "methods/painter/painter.h"
#include "route.h"
#include "zbuffer/run/facet_depth.h"

enum { FACETS_PER_SLICE = 1 << 11, FACETS_AHEAD = 24, SUBTREES = 16, FEW_FACETS = 64 };

typedef struct {
    Run *run;
    Painter *painter;
    uint32_t *places;    /* of facet n at n - 1 */
    uint8_t *ends_group; /* for each place */
    uint64_t comparisons[SUBTREES];
    uint32_t last_places[SUBTREES];
} Sorting;

static void make_keys(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Sorting *const job = context;
    const Screen screen = *job->run->screen;
    const double farthest = screen.camera.far_depth;
    const double keys_per_unit = UINT32_MAX / (2 * farthest);
    double *const depths = job->painter->depths.items;
    Keyed *const keys = room_of(job->run)->keys.items;
    for (size_t i = first; i < end; i++)
        depths[i] = facet_depth_offset(&screen, (uint32_t)i + 1);
    for (size_t i = first; i < end; i++)
        keys[i] = (Keyed){(uint32_t)((farthest - depths[i]) * keys_per_unit), (uint32_t)i + 1};
}

static bool is_close_to_previous(const KeyedList *keys, size_t place)
{
    return place > 0 && place < keys->count &&
           keys->items[place].key - keys->items[place - 1].key <= 1;
}

/* Takes every cluster of close keys that begins in the slice. */
static void settle_clusters(void *context, size_t first, size_t limit, int thread)
{
    (void)thread;
    const Sorting job = *(const Sorting *)context;
    const Painter *const painter = job.painter;
    const KeyedList sorted = room_of(job.run)->keys;
    const Keyed *const keys = sorted.items;
    uint32_t *const facets = job.run->order.items;
    while (first < limit && is_close_to_previous(&sorted, first))
        first++;
    for (size_t end = first; first < limit; first = end) {
        do {
            if (end + FACETS_AHEAD < sorted.count) /* their depths lie all over memory */
                __builtin_prefetch(&painter->depths.items[keys[end + FACETS_AHEAD].value - 1]);
            facets[end] = keys[end].value;
        } while (is_close_to_previous(&sorted, ++end));
        if (end - first > 1) {
            merge_sort(painter, facets + first, painter->spare.items + first, end - first);
            for (size_t place = first; place + 1 < end; place++) {
                job.places[facets[place] - 1] = (uint32_t)place;
                job.ends_group[place] = !have_same_depth(painter, facets[place], facets[place + 1]);
            }
        }
        job.places[facets[end - 1] - 1] = (uint32_t)end - 1;
        job.ends_group[end - 1] = true;
    }
}

static uint32_t count_after(const uint32_t *places, uint32_t count, uint32_t place)
{
    uint32_t later = 0;
    for (uint32_t i = 0; i < count; i++)
        later += (int32_t)places[i] > (int32_t)place;
    return later;
}

/* A merge compares once for each facet, but for those that are left over in one half when the
 * other has run out. `last` has each half's last place in the order. */
static uint32_t count_merge(const uint32_t *places, uint32_t count, const uint32_t last[2])
{
    const uint32_t run_out = (uint32_t)int_min((int)last[0], (int)last[1]);
    if (count <= FEW_FACETS) /* looking through both halves is quicker than guessing which */
        return count - count_after(places, count, run_out);
    const uint32_t half = count / 2;
    return count - (last[0] > last[1] ? count_after(places, half, run_out)
                                      : count_after(places + half, count - half, run_out));
}

/* Returns the last place of the `count` facets. */
static uint32_t count_sort(const uint32_t *places, uint32_t count, uint64_t *comparisons)
{
    if (count <= 2) {
        *comparisons += count - 1;
        return (uint32_t)int_max((int)places[0], (int)places[count - 1]);
    }
    const uint32_t last[2] = {count_sort(places, count / 2, comparisons),
                              count_sort(places + count / 2, count - count / 2, comparisons)};
    *comparisons += count_merge(places, count, last);
    return (uint32_t)int_max((int)last[0], (int)last[1]);
}

/* The facets that merge sort has in hand at one of `parts` calls of the same depth. */
static Range part_of(uint32_t count, size_t part, size_t parts)
{
    Range range = {0, count};
    for (size_t bit = parts / 2; bit > 0; bit /= 2)
        *((part & bit) != 0 ? &range.first : &range.end) =
            range.first + (range.end - range.first) / 2;
    return range;
}

static void count_subtree(void *context, size_t part, int thread)
{
    (void)thread;
    Sorting *const job = context;
    const Range range = part_of((uint32_t)job->run->order.count, part, SUBTREES);
    uint64_t comparisons = 0;
    job->last_places[part] =
        count_sort(job->places + range.first, range.end - range.first, &comparisons);
    job->comparisons[part] = comparisons;
}

static uint64_t count_comparisons(Sorting *job)
{
    pool_run(job->run->order.count > FACETS_PER_SLICE ? job->run->task->pool : NULL, SUBTREES,
             count_subtree, job);
    uint64_t comparisons = 0;
    for (size_t part = 0; part < SUBTREES; part++)
        comparisons += job->comparisons[part];
    for (size_t parts = SUBTREES / 2; parts > 0; parts /= 2) {
        for (size_t part = 0; part < parts; part++) {
            const Range range = part_of((uint32_t)job->run->order.count, part, parts);
            const uint32_t *const last = job->last_places + 2 * part;
            comparisons += count_merge(job->places + range.first, range.end - range.first, last);
            job->last_places[part] = (uint32_t)int_max((int)last[0], (int)last[1]);
        }
    }
    return comparisons;
}

bool prepare_by_radix_sort(Run *run)
{
    Painter *const painter = run->state;
    Room *const room = room_of(run);
    const size_t count = mesh_facet_count(run->screen->mesh);
    Sorting job = {.run = run, .painter = painter};
    if (count <= FEW_FACETS)
        return run->method->prepare(run);
    if (!painter_make_room(run, painter) || !LIST_RESIZE(run->task, &room->keys, count))
        return false;
    pool_run_slices(run->task->pool, count, FACETS_PER_SLICE, make_keys, &job);
    if (!sort_by_key(run->task, &room->keys, &room->spare_keys))
        return false;
    job.places =
        (uint32_t *)room->spare_keys.items; /* which is free again, and has room for both */
    job.ends_group = (uint8_t *)(job.places + count);
    pool_run_slices(run->task->pool, count, FACETS_PER_SLICE, settle_clusters, &job);
    size_t groups = 0;
    for (uint32_t place = 0; place < count; place++) {
        painter->group_ends.items[groups] = place + 1;
        groups += job.ends_group[place];
    }
    painter->group_ends.count = groups;
    run->step_count = (uint32_t)groups;
    run->counts.of[COUNT_SORT_COMPARISONS] = count_comparisons(&job);
    return task_goes_on(run->task);
}
