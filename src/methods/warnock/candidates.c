#include "candidates.h"

#include <string.h>

/* A facet that needs more triangles than this to cover a rectangle is left to the quarters. */
enum { MOST_SURROUNDING_TRIANGLES = 16, TRIANGLES_PER_SLICE = 4096 };

typedef struct {
    const Run *run;
    TriangleList *halves[2];
} Collecting;

static void collect_half(void *context, size_t half, int thread)
{
    (void)thread;
    const Collecting *const job = context;
    const Run *const run = job->run;
    const size_t count = run->screen->mesh->triangles.count;
    TriangleList list = *job->halves[half];
    Walk walk = screen_walk(
        run->screen, (Range){(uint32_t)(half * count / 2), (uint32_t)((half + 1) * count / 2)},
        run->settings->cull);
    list.count = 0;
    while (task_goes_on(run->task) && LIST_RESERVE(run->task, &list, list.count + 1) &&
           screen_next_covering(&walk, &list.items[list.count]))
        list.count++;
    *job->halves[half] = list;
}

static void describe_triangles(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Candidates *const candidates = context;
    for (size_t i = first; i < end; i++) {
        const Triangle *const triangle = &candidates->triangles.items[i];
        candidates->sides.items[i] = triangle_sides(triangle);
        const Box box = triangle->box;
        candidates->all.items[i] =
            (Candidate){(int16_t)box.left,   (int16_t)box.top, (int16_t)box.right,
                        (int16_t)box.bottom, (uint32_t)i,      triangle->facet};
    }
}

bool candidates_collect(const Run *run, Candidates *candidates)
{
    pool_run(run->task->pool, 2, collect_half,
             &(Collecting){run, {&candidates->triangles, &candidates->later_half}});
    if (!task_goes_on(run->task) ||
        !LIST_APPEND(run->task, &candidates->triangles, &candidates->later_half) ||
        !LIST_RESIZE(run->task, &candidates->sides, candidates->triangles.count) ||
        !LIST_RESIZE(run->task, &candidates->all, candidates->triangles.count))
        return false;
    candidates->picture = screen_picture(run->screen);
    pool_run_slices(run->task->pool, candidates->sides.count, TRIANGLES_PER_SLICE,
                    describe_triangles, candidates);
    return true;
}

void candidates_free(Candidates *candidates)
{
    LIST_FREE(&candidates->triangles);
    LIST_FREE(&candidates->sides);
    LIST_FREE(&candidates->all);
    LIST_FREE(&candidates->lists);
    LIST_FREE(&candidates->later_half);
}

static Box box_of(const Candidate *own)
{
    return (Box){own->left, own->top, own->right, own->bottom};
}

static bool lies_inside(const Candidate *own, Box box)
{
    return ((own->left - box.left) | (box.right - own->right) | (own->top - box.top) |
            (box.bottom - own->bottom)) >= 0;
}

/* Of triangles whose boxes meet the box, keeps those whose sides let them into it. */
static uint32_t keep_reaching(const Sides *sides, Candidate *list, uint32_t count, Box box)
{
    enum { MANY = 64 };

    uint32_t kept = 0;
    for (const Candidate *own = list; own < list + count; own++) {
        bool reaches = true;
        if (box_is_pixel(box))
            reaches = sides_hold(&sides[own->triangle], box.left, box.top);
        else if (count <= MANY || !lies_inside(own, box)) /* of many, most lie wholly inside */
            reaches = sides_allow(&sides[own->triangle], box_overlap(box_of(own), box));
        list[kept] = *own;
        kept += reaches;
    }
    return kept;
}

bool candidates_in_box(Task *task, Candidates *candidates, Range parent, Box box, Range *found)
{
    const uint32_t count = parent.end - parent.first;
    const size_t start = parent.end - candidates->all.count;
    *found = parent;
    if (count == 0 || memcmp(&box, &candidates->picture, sizeof box) == 0)
        return true;
    if (!LIST_RESERVE(task, &candidates->lists, start + count))
        return false;
    const Candidate *const from = candidates_from(candidates, parent.first);
    Candidate *const to = candidates->lists.items + start;
    uint32_t meeting = 0;
    for (uint32_t i = 0; i < count; i++) {
        const bool meets = boxes_meet(box_of(&from[i]), box);
        to[meeting] = from[i];
        meeting += meets;
    }
    *found =
        (Range){parent.end, parent.end + keep_reaching(candidates->sides.items, to, meeting, box)};
    return true;
}

uint32_t candidates_count_facets(const Candidates *candidates, Range list)
{
    if (list.first == list.end)
        return 0;
    const Candidate *const own = candidates_from(candidates, list.first);
    uint32_t count = 1;
    for (uint32_t i = 1; i < list.end - list.first; i++)
        count += own[i].facet != own[i - 1].facet;
    return count;
}

Range candidates_nearest(Run *run, const Candidates *candidates, Range list, Box box)
{
    const Candidate *const own = candidates_from(candidates, list.first);
    const uint32_t count = list.end - list.first;
    const bool all_cover = box_is_pixel(box);
    uint32_t covering = 0;
    uint32_t best = 0;
    float best_nearness = -INFINITY;
    /* The lower numbers come first, so they win the ties. */
    for (uint32_t i = 0; i < count; i++) {
        if (!all_cover && !sides_hold(&candidates->sides.items[own[i].triangle], box.left, box.top))
            continue;
        const float nearness =
            triangle_nearness(&candidates->triangles.items[own[i].triangle], box.left, box.top);
        const bool wins = (covering++ == 0) | (nearness > best_nearness);
        best = wins ? i : best;
        best_nearness = wins ? nearness : best_nearness;
    }
    if (covering == 0)
        return (Range){0, 0};
    run->counts.of[COUNT_DEPTH_TESTS] += covering - 1;
    Range facet = {best, best + 1};
    while (facet.first > 0 && own[facet.first - 1].facet == own[best].facet)
        facet.first--;
    while (facet.end < count && own[facet.end].facet == own[best].facet)
        facet.end++;
    return (Range){list.first + facet.first, list.first + facet.end};
}

static bool covers_corners(const Candidates *candidates, Range facet, Box box)
{
    unsigned corners = 0;
    for (uint32_t place = facet.first; place < facet.end; place++) {
        const Sides *const sides =
            &candidates->sides.items[candidates_from(candidates, place)->triangle];
        for (unsigned corner = 0; corner < 4; corner++)
            corners |= (unsigned)sides_hold(sides, corner % 2 == 0 ? box.left : box.right - 1,
                                            corner < 2 ? box.top : box.bottom - 1)
                       << corner;
    }
    return corners == 0xF;
}

static bool covers_row(const Candidates *candidates, Range facet, Box box, int row)
{
    for (int column = box.left; column < box.right;) {
        const int before = column;
        for (uint32_t place = facet.first; place < facet.end; place++) {
            const Span span = triangle_span(candidate_at(candidates, place), row);
            if (span.left <= column && column < span.right)
                column = span.right;
        }
        if (column == before)
            return false;
    }
    return true;
}

/* One triangle that covers the corners covers all between them. Several may have a dent. */
bool candidate_surrounds(const Candidates *candidates, Range facet, Box box)
{
    const uint32_t triangles = facet.end - facet.first;
    if (triangles > MOST_SURROUNDING_TRIANGLES || !covers_corners(candidates, facet, box))
        return false;
    const bool is_all_corners = box.right - box.left <= 2 && box.bottom - box.top <= 2;
    for (int row = box.top; triangles > 1 && !is_all_corners && row < box.bottom; row++)
        if (!covers_row(candidates, facet, box, row))
            return false;
    return true;
}

/* Nearness is linear, so a plane that wins at the four corners wins everywhere between them. */
static bool wins_at_corners(Run *run, const Triangle *triangle, const Triangle *rival, Box box)
{
    for (int corner = 0; corner < 4; corner++) {
        run->counts.of[COUNT_DEPTH_TESTS]++;
        if (!triangle_plane_wins(triangle, rival, corner % 2 == 0 ? box.left : box.right - 1,
                                 corner < 2 ? box.top : box.bottom - 1))
            return false;
    }
    return true;
}

bool candidate_is_in_front(Run *run, const Candidates *candidates, Range facet, Range list, Box box)
{
    for (uint32_t rival = list.first; rival < list.end; rival++) {
        const bool is_own = rival >= facet.first && rival < facet.end;
        for (uint32_t place = facet.first; !is_own && place < facet.end; place++)
            if (!wins_at_corners(run, candidate_at(candidates, place),
                                 candidate_at(candidates, rival), box))
                return false;
    }
    return true;
}

void candidates_tabulate(const Candidates *candidates, Range list, Box box, uint32_t drawn,
                         Table *table)
{
    *table = (Table){TXT_TABLE_CANDIDATES, .columns = {{"facet", TXT_COLUMN_FACET, false},
                                                       {"surrounds", TXT_COLUMN_SURROUNDS, true}}};
    for (Range own = {list.first, list.first}; own.first < list.end; own.first = own.end) {
        const uint32_t facet = candidate_at(candidates, own.first)->facet;
        while (own.end < list.end && candidate_at(candidates, own.end)->facet == facet)
            own.end++;
        const bool surrounds =
            table->row_count < TABLE_ROWS && candidate_surrounds(candidates, own, box);
        table_add(table, (TableRow){{facet, surrounds ? (double)TXT_YES : (double)TXT_NO},
                                    facet == drawn});
    }
}
