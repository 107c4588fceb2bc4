#include "active_polygons.h"

bool polygons_reset(Task *task, ActivePolygons *active, const EdgeTable *table)
{
    const size_t count = table->polygons.count;
    active->table = table;
    active->list.count = 0;
    if (!LIST_RESERVE(task, &active->list, count) || !LIST_RESIZE(task, &active->members, count))
        return false;
    memset(active->members.items, 0, count * sizeof(Membership));
    return true;
}

void polygons_free(ActivePolygons *active)
{
    LIST_FREE(&active->list);
    LIST_FREE(&active->members);
}

/* A polygon narrower than a pixel may be left before it is entered, so the edges are summed. */
void polygons_cross_edge(ActivePolygons *active, const ActiveEdge *edge)
{
    Membership *const member = &active->members.items[edge->polygon];
    member->winding += edge->winding;
    if (edge->winding > 0 && member->winding == 1) {
        member->place = (uint32_t)active->list.count;
        active->list.items[active->list.count++] = edge->polygon;
    } else if (edge->winding < 0 && member->winding == 0) {
        const uint32_t last = active->list.items[--active->list.count];
        active->list.items[member->place] = last;
        active->members.items[last].place = member->place;
    }
}

const FlatPolygon *polygons_nearest(Run *run, const ActivePolygons *active, int column, int row)
{
    const FlatPolygon *const polygons = active->table->polygons.items;
    const FlatPolygon *nearest = &polygons[active->list.items[0]];
    for (size_t i = 1; i < active->list.count; i++)
        if (polygon_wins(&polygons[active->list.items[i]], nearest, column, row))
            nearest = &polygons[active->list.items[i]];
    run->counts.of[COUNT_DEPTH_TESTS] += active->list.count - 1;
    return nearest;
}

int polygons_find_crossing(Run *run, const FlatPolygon *front, const FlatPolygon *rival, int row,
                           Span span)
{
    int behind = span.left;
    int ahead = span.right - 1;
    while (ahead - behind > 1) {
        const int middle = (behind + ahead) / 2;
        run->counts.of[COUNT_DEPTH_TESTS]++;
        if (polygon_wins(rival, front, middle, row))
            ahead = middle;
        else
            behind = middle;
    }
    return ahead;
}

/* The entries of one edge have the same column, so they lie close together. `way` is 1 or -1. */
static const ActiveEdge *find_twin(const EdgeTable *table, const ActiveEdges *edges, size_t place,
                                   ptrdiff_t way)
{
    enum { FARTHEST_TWIN = 1024 };
    const ActiveEdge *const own = &edges->items[place];
    for (size_t i = place + (size_t)way, tried = 0;
         i < edges->count && edges->items[i].column == own->column && tried < FARTHEST_TWIN;
         i += (size_t)way, tried++)
        if (!table->edges.items[edges->items[i].index].is_diagonal &&
            edges_are_same(table, own, &edges->items[i]))
            return &edges->items[i];
    return NULL;
}

uint32_t edges_tabulate(const EdgeTable *edge_table, const ActiveEdges *edges, int row,
                        Table *table)
{
    *table = (Table){TXT_TABLE_EDGES, .columns = {{"column", TXT_COLUMN_COLUMN, false},
                                                  {"facet", TXT_COLUMN_OWN_FACET, false},
                                                  {"side", TXT_COLUMN_SIDE, true},
                                                  {"other_facet", TXT_COLUMN_OTHER_FACET, false},
                                                  {"last_row", TXT_COLUMN_LAST_ROW, false},
                                                  {"per_row", TXT_COLUMN_PER_ROW, false}}};
    const FlatPolygon *const polygons = edge_table->polygons.items;
    uint32_t begun = 0;
    for (size_t i = 0; i < edges->count; i++) {
        const ActiveEdge *const edge = &edges->items[i];
        const TableEdge *const whole = &edge_table->edges.items[edge->index];
        if (whole->is_diagonal || find_twin(edge_table, edges, i, -1) != NULL)
            continue;
        const ActiveEdge *const twin = find_twin(edge_table, edges, i, 1);
        table_add(table, (TableRow){{edge->column, polygons[edge->polygon].facet,
                                     edge->winding > 0 ? (double)TXT_ENTERS : (double)TXT_LEAVES,
                                     twin != NULL ? polygons[twin->polygon].facet : NO_FACET,
                                     edge->last_row,
                                     rint(1e3 * (whole->bottom.x - whole->top.x) /
                                          (whole->bottom.y - whole->top.y)) /
                                             1e3 +
                                         0.0},
                                    false});
        begun += int_max(0, pixel_from(whole->top.y)) == row;
    }
    return begun;
}
