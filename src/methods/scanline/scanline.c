/* The scanline method (Wylie, Romney, Evans and Erdahl, 1967; Watkins, 1970).
 *
 * The picture is made one row at a time, and no depth is stored for any pixel. An edge table lists
 * each edge under the row where it begins. The active edge list holds those that cross the present
 * row, from left to right. Walking along it, each edge enters or leaves its facet, so between two
 * edges the same facets lie under every pixel: one decision fills that whole span. Only where
 * facets pass through each other must the span be split.
 *
 * A step is one row. */
#include "active_polygons.h"
#include "zbuffer/methods/methods.h"
#include "zbuffer/run/fill.h"

enum { COUNT_SPANS = FIRST_OWN_COUNT };

typedef struct {
    EdgeTable table;
    size_t next_edge; /* in the table's `by_row` */
    ActiveEdges edges, spare;
    ActivePolygons polygons;
    LIST(Span) spans;                     /* of the present row */
    uint32_t last_facet, gaps, crossings; /* a gap is between two edges, with a facet in it */
} Scanline;

static bool count_rows(Run *run)
{
    run->step_count = (uint32_t)run->screen->camera.height;
    return true;
}

static bool forget_edges(Run *run)
{
    Scanline *const scan = run->state;
    scan->table.rows = (Box){0, 0, 0, 0};
    scan->edges.count = 0;
    return true;
}

/* The scan may begin in any row, and then needs no edge that ends above it. */
static bool build_edge_table(Run *run, Scanline *scan, int row)
{
    const Box rows = {run->window.left, row, run->window.right, run->window.bottom};
    scan->next_edge = scan->edges.count = 0;
    return edge_table_build(run->task, &scan->table, run->screen, run->settings->cull, rows) &&
           polygons_reset(run->task, &scan->polygons, &scan->table);
}

/* Drops the edges that have ended, steps the rest to this row, and adds those that begin in it. */
static bool update_active_edges(Run *run, Scanline *scan, int row)
{
    size_t kept = 0;
    for (size_t i = 0; i < scan->edges.count; i++) {
        if (scan->edges.items[i].last_row >= row) {
            scan->edges.items[kept] = scan->edges.items[i];
            edge_step(&scan->edges.items[kept++]);
        }
    }
    scan->edges.count = kept;
    const KeyedList *const waiting = &scan->table.by_row;
    while (scan->next_edge < waiting->count && (int)waiting->items[scan->next_edge].key == row) {
        const ActiveEdge edge =
            edge_activate(&scan->table, waiting->items[scan->next_edge++].value, row);
        if (!LIST_PUSH(run->task, &scan->edges, edge))
            return false;
    }
    return edges_sort(run->task, &scan->table, &scan->edges, &scan->spare);
}

/* A span that only continues its facet, past a hidden edge, joins the one before. */
static bool draw_span(Run *run, Scanline *scan, int row, Span span, const FlatPolygon *polygon)
{
    const uint32_t facet = polygon->facet;
    fill_span(run, row, span, facet, &polygon->plane);
    if (facet == scan->last_facet && scan->spans.items[scan->spans.count - 1].right == span.left) {
        scan->spans.items[scan->spans.count - 1].right = span.right;
        return true;
    }
    scan->last_facet = facet;
    run->counts.of[COUNT_SPANS]++;
    return LIST_PUSH(run->task, &scan->spans, span);
}

/* Nearness is linear along a row. So a facet that is in front at both ends of a span is in front
 * all the way, and if another is in front at the right end, the two cross exactly once. A third
 * may be in front before that, so the shortened span is asked again. */
static bool resolve_span(Run *run, Scanline *scan, int row, Span whole)
{
    scan->gaps += whole.left < whole.right;
    for (Span span = whole; span.left < whole.right; span = (Span){span.right, whole.right}) {
        const FlatPolygon *const front = polygons_nearest(run, &scan->polygons, span.left, row);
        while (span.right - span.left > 1) {
            const FlatPolygon *const rival =
                polygons_nearest(run, &scan->polygons, span.right - 1, row);
            if (rival == front)
                break;
            span.right = polygons_find_crossing(run, front, rival, row, span);
        }
        scan->crossings += span.right < whole.right;
        if (!draw_span(run, scan, row, span, front))
            return false;
    }
    return true;
}

static bool scan_next_row(Run *run)
{
    Scanline *const scan = run->state;
    const int row = (int)run->step;
    scan->spans.count = scan->gaps = scan->crossings = 0;
    scan->last_facet = NO_FACET;
    if (!box_holds(run->window, 0, row))
        return true;
    if ((!box_holds(scan->table.rows, 0, row) && !build_edge_table(run, scan, row)) ||
        !update_active_edges(run, scan, row))
        return false;
    int left = 0;
    for (size_t i = 0; i < scan->edges.count; i++) {
        const int right = int_clamp(scan->edges.items[i].column, 0, run->screen->camera.width);
        if (scan->polygons.list.count > 0 && !resolve_span(run, scan, row, (Span){left, right}))
            return false;
        polygons_cross_edge(&scan->polygons, &scan->edges.items[i]);
        left = right;
    }
    return true;
}

static Sentence report_row(Run *run)
{
    const Scanline *const scan = run->state;
    const double row = run->step - 1;
    Table edges;
    edges_tabulate(&scan->table, &scan->edges, (int)row, &edges);
    const TextId filled = scan->crossings > 0 ? TXT_REPORT_ROW_CROSSED : TXT_REPORT_ROW_FILLED;
    mark_segment(&run->marks, ROLE_GUIDE, (Vec2){-0.5, row},
                 (Vec2){run->screen->camera.width - 0.5, row});
    for (size_t i = 0; i < scan->spans.count; i++)
        mark_segment(&run->marks, ROLE_RESULT, (Vec2){scan->spans.items[i].left - 0.5, row},
                     (Vec2){scan->spans.items[i].right - 0.5, row});
    return (Sentence){scan->spans.count == 0 ? TXT_REPORT_ROW_EMPTY : filled,
                      {{"row", row},
                       {"edges", edges.total},
                       {"spans", (double)scan->spans.count},
                       {"crossings", scan->crossings}}};
}

static void explain(const Run *run, Algorithm *algorithm)
{
    const Scanline *const scan = run->state;
    Table edges;
    const uint32_t begun = edges_tabulate(&scan->table, &scan->edges, (int)run->step - 1, &edges);
    algorithm_add(algorithm, 0, TXT_LINE_EDGE_TABLE, 0);
    algorithm_add(algorithm, 0, TXT_LINE_EACH_ROW, 1);
    algorithm_add(algorithm, 1, TXT_LINE_STEP_EDGES, edges.total - begun);
    algorithm_add(algorithm, 1, TXT_LINE_ADD_EDGES, begun);
    algorithm_add(algorithm, 1, TXT_LINE_SORT_EDGES, edges.total > 0);
    algorithm_add(algorithm, 1, TXT_LINE_EACH_SPAN, scan->gaps);
    algorithm_add(algorithm, 2, TXT_LINE_CUT_SPAN, scan->crossings);
    algorithm_add(algorithm, 2, TXT_LINE_FILL_SPAN, scan->gaps + scan->crossings);
}

static void list_active_edges(const Run *run, Table *table)
{
    const Scanline *const scan = run->state;
    edges_tabulate(&scan->table, &scan->edges, (int)run->step - 1, table);
}

static bool is_row_empty(const Run *run, uint32_t step)
{
    return (int)step <= run->screen->area.top || (int)step > run->screen->area.bottom;
}

static void release(void *state)
{
    Scanline *const scan = state;
    edge_table_free(&scan->table);
    polygons_free(&scan->polygons);
    LIST_FREE(&scan->edges);
    LIST_FREE(&scan->spare);
    LIST_FREE(&scan->spans);
}

const Method SCANLINE_METHOD = {
    .draws = DRAWS_REGIONS,
    .is_exact = true,
    .steps_follow_size = true,
    .counters = {COUNTS_WRITES,
                 COUNTS_DEPTH_TESTS, [COUNT_SPANS] = {"spans", .wording = TXT_COUNT_SPANS}},
    .state_size = sizeof(Scanline),
    .prepare = count_rows,
    .rewind = forget_edges,
    .step = scan_next_row,
    .explain = explain,
    .report = report_row,
    .tabulate = list_active_edges,
    .is_idle = is_row_empty,
    .release = release,
};
