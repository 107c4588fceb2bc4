/* A painted pixel ends up with the last of its fragments. So it is enough to keep the highest place
 * in the order, its rank. That can take the facets as they lie in memory, and all parts of a facet
 * at once, which for a large mesh is several times as fast. */
#include "route.h"

#include "zbuffer/fast/bulk.h"

enum { PLACES_PER_SLICE = 1 << 14, ROWS_AT_ONCE = 8 };

typedef struct {
    const Run *run;
    uint32_t place_count;
    int32_t *ranks; /* by fragment */
    uint32_t *facet_of_rank;
    const Fork *forks;

    struct {
        _Alignas(64) uint64_t count;
    } written[POOL_MAX_THREADS];
} Ranking;

static void rank_fragments(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Ranking *const job = context;
    const uint32_t *const order = job->run->order.items;
    for (size_t place = first; place < end; place++) {
        job->ranks[order[place]] = place < job->place_count ? (int32_t)place + 1 : 0;
        job->facet_of_rank[place + 1] = fragment_facet(&job->run->fragments, order[place]);
    }
}

typedef struct {
    uint32_t half[2]; /* behind its cut and in front of it */
} Halves;

/* The list has room. */
static void add_forks(const Fragments *fragments, const Halves *halves, uint32_t fragment,
                      Room *room)
{
    const size_t own = room->forks.count++;
    const uint32_t *const half = halves[fragment].half;
    for (int side = 0; side < 2 && half[0] != NO_FRAGMENT; side++)
        add_forks(fragments, halves, half[side], room);
    room->forks.items[own] =
        (Fork){fragment, half[0] != NO_FRAGMENT ? fragment_part(fragments, half[0])->cut : 0,
               (uint32_t)(room->forks.count - own)};
}

/* Once for a tree. A facet is either cut as a whole, or first taken apart into its triangles. */
static bool list_forks(const Run *run, Room *room, size_t fragment_count)
{
    const Fragments *const fragments = &run->fragments;
    const Mesh *const mesh = fragments->mesh;
    const uint32_t facet_count = mesh_facet_count(mesh);
    Halves *const halves = task_allocate(run->task, fragment_count + 1, sizeof *halves);
    uint32_t *const of_triangle = task_allocate(run->task, mesh->triangles.count, sizeof(uint32_t));
    const bool has_room = halves != NULL && of_triangle != NULL &&
                          LIST_RESERVE(run->task, &room->forks, fragment_count) &&
                          LIST_RESIZE(run->task, &room->fork_ends, (size_t)facet_count + 1);
    for (uint32_t fragment = facet_count + 1; has_room && fragment <= fragment_count; fragment++) {
        const FacetPart *const part = fragment_part(fragments, fragment);
        if (part->parent != NO_FRAGMENT)
            halves[part->parent].half[part->is_in_front] = fragment;
        else
            of_triangle[part->triangles.first] = fragment;
    }
    for (uint32_t facet = 0; has_room && facet <= facet_count; facet++) {
        const Range triangles = facet != NO_FACET ? mesh_triangles(mesh, facet) : (Range){0, 0};
        if (halves[facet].half[0] != NO_FRAGMENT)
            add_forks(fragments, halves, facet, room);
        for (uint32_t i = triangles.first; i < triangles.end && of_triangle[i] != NO_FRAGMENT; i++)
            add_forks(fragments, halves, of_triangle[i], room);
        room->fork_ends.items[facet] = (uint32_t)room->forks.count;
    }
    free(halves);
    free(of_triangle);
    return has_room;
}

/* Some rows of a triangle, or of a part of it. */
typedef struct {
    int top, count;
    Span spans[ROWS_AT_ONCE];
} Strip;

/* Returns how many pixels it has. */
static int paint_strip(const Framebuffer *framebuffer, int32_t rank, const Strip *strip)
{
    int count = 0;
    for (int i = 0; i < strip->count; i++) {
        const Span span = strip->spans[i];
        uint32_t *const best =
            framebuffer->facets.items + framebuffer_index(framebuffer, span.left, strip->top + i);
        for (int at = 0; at < span.right - span.left; at++)
            best[at] = (uint32_t)int_max((int)best[at], rank);
        count += span.right - span.left;
    }
    return count;
}

/* Shares a fragment's strip out among its parts. Returns how many pixels were painted. */
static int share_out(const Ranking *job, const Fork *fork, const Triangle *triangle,
                     const Strip *strip)
{
    if (fork->size == 1) {
        const int32_t rank = job->ranks[fork->fragment];
        return rank > 0 ? paint_strip(&job->run->framebuffer, rank, strip) : 0;
    }
    const Linear cut = fragment_cut_line(&job->run->fragments, fork->cut, &triangle->plane);
    Strip sides[2]; /* left and right of the cut */
    int widths[2] = {0, 0};
    for (int i = 0; i < strip->count; i++) {
        const Span span = strip->spans[i];
        const int change = fragment_cut_column(cut, strip->top + i, span);
        sides[0].spans[i] = (Span){span.left, change};
        sides[1].spans[i] = (Span){change, span.right};
        widths[0] |= change - span.left;
        widths[1] |= span.right - change;
    }
    const Fork *const halves[2] = {fork + 1, fork + 1 + fork[1].size};
    int count = 0;
    for (int side = 0; side < 2; side++) {
        sides[side].top = strip->top;
        sides[side].count = strip->count;
        if (widths[side] != 0)
            count += share_out(job, halves[side == (cut.per_column >= 0)], triangle, &sides[side]);
    }
    return count;
}

static uint64_t paint_triangle(const Ranking *job, const Fork *root, const Triangle *triangle)
{
    uint64_t count = 0;
    Strip strip;
    for (strip.top = triangle->box.top; strip.top < triangle->box.bottom;
         strip.top += ROWS_AT_ONCE) {
        strip.count = int_min(ROWS_AT_ONCE, triangle->box.bottom - strip.top);
        for (int i = 0; i < strip.count; i++) {
            const Span span = triangle_span(triangle, strip.top + i);
            const size_t first =
                framebuffer_index(&job->run->framebuffer, triangle->box.left, strip.top + i);
            __builtin_prefetch(job->run->framebuffer.facets.items + first);
            strip.spans[i] = (Span){span.left, int_max(span.left, span.right)};
        }
        count += (uint64_t)share_out(job, root, triangle, &strip);
    }
    return count;
}

static void paint_split_facet(void *context, uint32_t facet, Box band, int thread)
{
    Ranking *const job = context;
    const Run *const run = job->run;
    const uint32_t *const ends = room_of(run)->fork_ends.items;
    for (const Fork *fork = job->forks + ends[facet - 1]; fork < job->forks + ends[facet]; fork++) {
        __builtin_prefetch(
            &run->fragments.cuts_on_screen.items[fork->cut]); /* both lie all over memory */
        __builtin_prefetch(&job->ranks[fork->fragment]);
    }
    for (const Fork *root = job->forks + ends[facet - 1]; root < job->forks + ends[facet];
         root += root->size) {
        Walk walk = screen_walk(run->screen, fragment_triangles(&run->fragments, root->fragment),
                                run->settings->cull);
        walk.window = band;
        for (Triangle triangle; screen_next(&walk, &triangle);)
            job->written[thread].count += paint_triangle(job, root, &triangle);
    }
}

bool advance_by_rank(Run *run, uint32_t target)
{
    Room *const room = room_of(run);
    const uint32_t facet_count = mesh_facet_count(run->screen->mesh);
    const size_t fragment_count = facet_count + run->fragments.parts.count;
    if (!LIST_RESIZE(run->task, &room->ranks, fragment_count + 1) ||
        !LIST_RESIZE(run->task, &room->facet_of_rank, run->order.count + 1) ||
        (fragment_count > facet_count && room->fork_ends.count == 0 &&
         !list_forks(run, room, fragment_count)))
        return false;
    room->ranks.items[NO_FACET] = 0;
    room->facet_of_rank.items[0] = NO_FACET;
    for (size_t facet = 1; facet < room->fork_ends.count; facet++)
        room->ranks.items[facet] =
            room->fork_ends.items[facet] > room->fork_ends.items[facet - 1] ? RANK_OF_SPLIT : 0;
    Ranking job = {run, run_places_in(run, target), room->ranks.items, room->facet_of_rank.items,
                   .forks = room->forks.items};
    pool_run_slices(run->task->pool, run->order.count, PLACES_PER_SLICE, rank_fragments, &job);
    const Bulk bulk = {run->screen,
                       &run->framebuffer,
                       NULL,
                       {0, facet_count},
                       run->settings->cull,
                       .ranks = job.ranks,
                       .facet_of_rank = job.facet_of_rank,
                       .draw_part = fragment_count > facet_count ? paint_split_facet : NULL,
                       .context = &job,
                       .vectors = run->settings->vectors};
    BulkCounts counts;
    const bool is_drawn = bulk_draw(run->task, &bulk, &counts);
    for (int thread = 0; thread < POOL_MAX_THREADS; thread++)
        counts.covered += job.written[thread].count;
    run->counts.of[COUNT_PIXEL_WRITES] += counts.covered;
    run->step = target;
    return is_drawn;
}
