#include "edge_table.h"

enum { FEW_SIDES = 6 };

static int compare_ends(const void *left, const void *right)
{
    return memcmp(left, right, offsetof(TableEdge, polygon));
}

/* Only those that cross one of its rows are of any use. */
static bool add_sides(Task *task, EdgeTable *table, const ScreenVertex clockwise[3])
{
    for (int side = 0; side < 3; side++) {
        const ScreenVertex from = clockwise[side];
        const ScreenVertex to = clockwise[(side + 1) % 3];
        const bool descends = from.y < to.y;
        const TableEdge edge = {descends ? from : to, descends ? to : from,
                                (uint32_t)table->polygons.count - 1, descends ? -1 : 1, false};
        if (int_max(table->rows.top, pixel_from(edge.top.y)) <
                int_min(table->rows.bottom, pixel_from(edge.bottom.y)) &&
            !LIST_PUSH(task, &table->edges, edge))
            return false;
    }
    return true;
}

/* The edges from `first` on are the sides of one facet's triangles. Where one triangle leaves and
 * the next enters, there is a diagonal. Within one polygon it is dropped. */
static void drop_diagonals(EdgeTable *table, size_t first)
{
    TableEdge *const sides = table->edges.items + first;
    const size_t count = table->edges.count - first;
    if (count > FEW_SIDES) /* which brings the two sides of a diagonal together */
        qsort(sides, count, sizeof *sides, compare_ends);
    table->edges.count = first;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i + 1; j < count && j < i + FEW_SIDES && !sides[i].is_diagonal; j++) {
            if (sides[j].is_diagonal || sides[i].winding == sides[j].winding ||
                compare_ends(&sides[i], &sides[j]) != 0)
                continue;
            sides[i].is_diagonal = sides[j].is_diagonal = true;
            if (sides[i].polygon == sides[j].polygon)
                sides[i].winding = sides[j].winding = 0;
        }
        if (sides[i].winding != 0)
            table->edges.items[table->edges.count++] = sides[i];
    }
}

static bool is_same_plane(DepthPlane a, DepthPlane b)
{
    return a.nearness == b.nearness && a.per_column == b.per_column && a.per_row == b.per_row &&
           a.anchor_column == b.anchor_column && a.anchor_row == b.anchor_row &&
           a.precise == b.precise;
}

static bool add_facet(Task *task, EdgeTable *table, const Screen *screen, uint32_t facet, bool cull)
{
    const size_t first_edge = table->edges.count;
    const size_t first_polygon = table->polygons.count;
    Triangle triangle;
    Walk walk = screen_walk_facet(screen, facet, cull);
    walk.window = table->rows;
    while (screen_next(&walk, &triangle)) {
        const size_t polygons = table->polygons.count;
        const bool is_new =
            polygons == first_polygon ||
            !is_same_plane(table->polygons.items[polygons - 1].plane, triangle.plane);
        ScreenVertex corners[3];
        screen_last_corners(&walk, &triangle, corners);
        if ((is_new &&
             !LIST_PUSH(task, &table->polygons, ((FlatPolygon){triangle.plane, facet}))) ||
            !add_sides(task, table, corners))
            return false;
    }
    if (table->edges.count == first_edge) /* it lies between two rows */
        table->polygons.count = first_polygon;
    else if (table->edges.count > first_edge + 2)
        drop_diagonals(table, first_edge);
    return task_goes_on(task);
}

bool edge_table_build(Task *task, EdgeTable *table, const Screen *screen, bool cull, Box rows)
{
    table->rows = rows;
    table->polygons.count = table->edges.count = 0;
    for (uint32_t facet = 1; facet <= mesh_facet_count(screen->mesh); facet++) {
        if (!screen_may_reach(screen, facet, rows))
            facet += CHUNK_FACETS - 1;
        else if (!add_facet(task, table, screen, facet, cull))
            return false;
    }
    if (!LIST_RESIZE(task, &table->by_row, table->edges.count))
        return false;
    for (uint32_t i = 0; i < table->edges.count; i++)
        table->by_row.items[i] =
            (Keyed){(uint32_t)int_max(rows.top, pixel_from(table->edges.items[i].top.y)), i};
    return sort_by_key(task, &table->by_row, &table->spare);
}

void edge_table_free(EdgeTable *table)
{
    LIST_FREE(&table->polygons);
    LIST_FREE(&table->edges);
    LIST_FREE(&table->by_row);
    LIST_FREE(&table->spare);
}

static int64_t divide_up(int64_t numerator, int64_t denominator)
{
    return numerator / denominator + (numerator % denominator > 0);
}

ActiveEdge edge_activate(const EdgeTable *table, uint32_t index, int row)
{
    const TableEdge *const edge = &table->edges.items[index];
    const int64_t run = edge->bottom.x - edge->top.x;
    const int64_t drop = edge->bottom.y - edge->top.y;
    /* x = top x + (y - top y) run / drop, in pixels and as one fraction. */
    const int64_t x = edge->top.x * drop + (row * SUBPIXELS - edge->top.y) * run;
    const int64_t column = divide_up(x, drop * SUBPIXELS);
    const int64_t columns_per_row = divide_up(run, drop);
    return (ActiveEdge){.column = (int32_t)column,
                        .columns_per_row = (int32_t)columns_per_row,
                        .excess = column * drop * SUBPIXELS - x,
                        .excess_per_row = (columns_per_row * drop - run) * SUBPIXELS,
                        .drop = drop * SUBPIXELS,
                        .last_row = pixel_from(edge->bottom.y) - 1,
                        .index = index,
                        .polygon = edge->polygon,
                        .winding = edge->winding};
}

/* Edges seldom change places, so insertion sort has little to do. False if it gives up. */
static bool sort_by_insertion(ActiveEdge *edges, size_t count)
{
    size_t moves_left = count + 256;
    for (size_t i = 1; i < count && moves_left > 0; i++) {
        for (size_t j = i; j > 0 && moves_left > 0 && edges[j].column < edges[j - 1].column; j--) {
            const ActiveEdge moved = edges[j];
            edges[j] = edges[j - 1];
            edges[j - 1] = moved;
            moves_left--;
        }
    }
    return moves_left > 0;
}

/* In a fine mesh most edges are new in each row, and insertion would take their number squared. */
bool edges_sort(Task *task, EdgeTable *table, ActiveEdges *active, ActiveEdges *spare)
{
    if (sort_by_insertion(active->items, active->count))
        return true;
    KeyedList keys = {0};
    bool going = LIST_RESIZE(task, &keys, active->count) && LIST_RESIZE(task, spare, active->count);
    for (uint32_t i = 0; going && i < keys.count; i++)
        keys.items[i] = (Keyed){(uint32_t)(active->items[i].column + 2 * GUARD_BAND), i};
    going = going && sort_by_key(task, &keys, &table->spare);
    for (size_t i = 0; going && i < keys.count; i++)
        spare->items[i] = active->items[keys.items[i].value];
    LIST_FREE(&keys);
    const ActiveEdges unsorted = *active;
    *active = *spare;
    *spare = unsorted;
    return going;
}

bool edges_are_same(const EdgeTable *table, const ActiveEdge *a, const ActiveEdge *b)
{
    return compare_ends(&table->edges.items[a->index], &table->edges.items[b->index]) == 0;
}
