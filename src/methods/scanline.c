/* The scanline method (Wylie, Romney, Evans and Erdahl, 1967; Watkins, 1970).
 *
 * The picture is made one row at a time, and no depth is stored for any pixel. An edge table lists
 * each edge under the row where it begins. The active edge list holds those that cross the present
 * row, from left to right. Walking along it, each edge enters or leaves its facet, so between two
 * edges the same facets lie under every pixel: one decision fills that whole span. Only where
 * facets pass through each other must the span be split.
 *
 * A step is one row. */
#include "zbuffer/methods/methods.h"
#include "zbuffer/run/fill.h"

#include "zbuffer/base/sort.h"

/* An edge is three times its triangle's index, plus its side. */
#define NONE UINT32_MAX

typedef struct {
    TriangleList triangles;
    IndexList first_edge; /* the edge table: for each row, a chain of the edges that begin there */
    IndexList next_edge;  /* for each edge, the next in its chain */
    KeyedList active, spare; /* the active edges, by their column in the present row */

    IndexList entered; /* the triangles under the present span */
    IndexList slots;   /* for each triangle, its place in `entered`, or NONE */

    LIST(Span) spans; /* of the present row */
    uint32_t last_facet, crossings;
} Scanline;

static bool build_edge_table(Run *run)
{
    Scanline *const scan = run->state;
    Task *const task = run->task;
    const uint32_t rows = (uint32_t)run->screen->camera.height;
    if (!screen_collect(task, run->screen, run->options.cull, &scan->triangles) ||
        !LIST_RESIZE(task, &scan->first_edge, rows) ||
        !LIST_RESIZE(task, &scan->next_edge, 3 * scan->triangles.count) ||
        !LIST_RESIZE(task, &scan->slots, scan->triangles.count))
        return false;
    for (uint32_t row = 0; row < rows; row++)
        scan->first_edge.items[row] = NONE;

    for (uint32_t edge = 0; edge < scan->next_edge.count; edge++) {
        int top = 0;
        int bottom = 0;
        triangle_side_rows(&scan->triangles.items[edge / 3], (int)(edge % 3), &top, &bottom);
        scan->slots.items[edge / 3] = NONE;
        if (top < bottom) {
            scan->next_edge.items[edge] = scan->first_edge.items[top];
            scan->first_edge.items[top] = edge;
        }
    }
    run->step_count = rows;
    return true;
}

static bool forget_rows(Run *run)
{
    Scanline *const scan = run->state;
    scan->active.count = 0;
    scan->entered.count = 0;
    return true;
}

/* Adds the edges that begin in this row, drops those that have ended, and sorts the rest. */
static bool update_active_edges(Run *run, int row)
{
    Scanline *const scan = run->state;
    for (uint32_t edge = scan->first_edge.items[row]; edge != NONE;
         edge = scan->next_edge.items[edge])
        if (!LIST_PUSH(run->task, &scan->active, ((Keyed){0, edge})))
            return false;

    size_t kept = 0;
    for (size_t i = 0; i < scan->active.count; i++) {
        const uint32_t edge = scan->active.items[i].value;
        const Triangle *const triangle = &scan->triangles.items[edge / 3];
        const int side = (int)(edge % 3);
        int top = 0;
        int bottom = 0;
        triangle_side_rows(triangle, side, &top, &bottom);
        if (row < bottom)
            scan->active.items[kept++] =
                (Keyed){(uint32_t)triangle_side_column(triangle, side, row), edge};
    }
    scan->active.count = kept;
    return kept == 0 || sort_by_key(run->task, &scan->active, &scan->spare);
}

/* A triangle's first edge in the row enters it, and its second leaves it. */
static bool cross_edge(Run *run, uint32_t edge)
{
    Scanline *const scan = run->state;
    const uint32_t triangle = edge / 3;
    const uint32_t slot = scan->slots.items[triangle];
    if (slot == NONE) {
        scan->slots.items[triangle] = (uint32_t)scan->entered.count;
        return LIST_PUSH(run->task, &scan->entered, triangle);
    }
    const uint32_t last = scan->entered.items[--scan->entered.count];
    scan->entered.items[slot] = last;
    scan->slots.items[last] = slot;
    scan->slots.items[triangle] = NONE;
    return true;
}

static const Triangle *nearest_at(Run *run, int column, int row)
{
    const Scanline *const scan = run->state;
    const Triangle *nearest = &scan->triangles.items[scan->entered.items[0]];
    for (size_t i = 1; i < scan->entered.count; i++) {
        const Triangle *const rival = &scan->triangles.items[scan->entered.items[i]];
        if (triangle_wins(rival, nearest, column, row))
            nearest = rival;
    }
    run->counts.of[COUNT_DEPTH_TESTS] += scan->entered.count - 1;
    return nearest;
}

/* The first column at which `rival`, which wins at the span's right end, is in front. */
static int find_crossing(Run *run, const Triangle *front, const Triangle *rival, int row, Span span)
{
    int behind = span.left;
    int ahead = span.right - 1;
    while (ahead - behind > 1) {
        const int middle = (behind + ahead) / 2;
        run->counts.of[COUNT_DEPTH_TESTS]++;
        if (triangle_wins(rival, front, middle, row))
            ahead = middle;
        else
            behind = middle;
    }
    return ahead;
}

/* A span that only continues its facet, past a diagonal or a hidden edge, joins the one before. */
static bool emit_span(Run *run, int row, Span span, uint32_t facet)
{
    Scanline *const scan = run->state;
    fill_span(run, row, span, facet);
    if (facet == scan->last_facet && scan->spans.items[scan->spans.count - 1].right == span.left) {
        scan->spans.items[scan->spans.count - 1].right = span.right;
        return true;
    }
    scan->last_facet = facet;
    run->counts.of[COUNT_SPANS]++;
    return LIST_PUSH(run->task, &scan->spans, span);
}

/* Nearness is linear along a row. So a facet that is in front at both ends of a span is in front
 * all the way, and if another is in front at the right end, the two cross exactly once. */
static bool resolve_span(Run *run, int row, Span whole)
{
    Scanline *const scan = run->state;
    for (Span span = whole; span.left < whole.right; span = (Span){span.right, whole.right}) {
        const Triangle *const front = nearest_at(run, span.left, row);
        while (span.right - span.left > 1) {
            const Triangle *const rival = nearest_at(run, span.right - 1, row);
            if (rival == front)
                break;
            span.right = find_crossing(run, front, rival, row, span);
        }
        scan->crossings += span.right < whole.right;
        if (!emit_span(run, row, span, front->facet))
            return false;
    }
    return true;
}

static bool scan_next_row(Run *run)
{
    Scanline *const scan = run->state;
    const int row = (int)run->step;
    scan->spans.count = 0;
    scan->last_facet = NO_FACET;
    scan->crossings = 0;
    if (!update_active_edges(run, row))
        return false;

    int left = 0;
    for (size_t i = 0; i < scan->active.count; i++) {
        const int column = (int)scan->active.items[i].key;
        if (scan->entered.count > 0 && !resolve_span(run, row, (Span){left, column}))
            return false;
        if (!cross_edge(run, scan->active.items[i].value))
            return false;
        left = column;
    }
    return true;
}

static void report_row(const Run *run, Report *report)
{
    const Scanline *const scan = run->state;
    const int row = (int)run->step - 1;
    report->sentence =
        (Sentence){scan->spans.count == 0 ? REPORT_ROW_EMPTY : REPORT_ROW_FILLED,
                   {row, (double)scan->active.count, (double)scan->spans.count, scan->crossings}};
    report->box = (Box){0, row, run->screen->camera.width, row + 1};
    report->spans = scan->spans.items;
    report->span_count = scan->spans.count;
}

static void release(void *state)
{
    Scanline *const scan = state;
    LIST_FREE(&scan->triangles);
    LIST_FREE(&scan->first_edge);
    LIST_FREE(&scan->next_edge);
    LIST_FREE(&scan->active);
    LIST_FREE(&scan->spare);
    LIST_FREE(&scan->entered);
    LIST_FREE(&scan->slots);
    LIST_FREE(&scan->spans);
}

const Method SCANLINE = {
    .key = "scanline",
    .draws = DRAWS_REGIONS,
    .is_exact = true,
    .counts = {[COUNT_PIXEL_WRITES] = true, [COUNT_DEPTH_TESTS] = true, [COUNT_SPANS] = true},
    .state_size = sizeof(Scanline),
    .prepare = build_edge_table,
    .rewind = forget_rows,
    .step = scan_next_row,
    .report = report_row,
    .release = release,
};
