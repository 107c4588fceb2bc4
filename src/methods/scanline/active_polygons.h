/* The scanline method's active polygon list: those that lie under the present span. */
#ifndef ZBUFFER_SCANLINE_ACTIVE_POLYGONS_H
#define ZBUFFER_SCANLINE_ACTIVE_POLYGONS_H

#include "edge_table.h"
#include "zbuffer/run/run.h"

typedef struct {
    int32_t winding;
    uint32_t place; /* in the list, while the winding is above 0 */
} Membership;

/* Start it zeroed. */
typedef struct {
    const EdgeTable *table;
    IndexList list;
    LIST(Membership) members; /* for each of the table's polygons */
} ActivePolygons;

bool polygons_reset(Task *task, ActivePolygons *active, const EdgeTable *table);
void polygons_free(ActivePolygons *active);

/* Enters or leaves the edge's polygon. */
void polygons_cross_edge(ActivePolygons *active, const ActiveEdge *edge);

static inline bool polygon_wins(const FlatPolygon *a, const FlatPolygon *b, int column, int row)
{
    return facet_wins(plane_nearness(&a->plane, column, row), a->facet,
                      plane_nearness(&b->plane, column, row), b->facet);
}

/* Lists the active edges from left to right, as a student would: with no diagonals, and an edge
 * that two facets share just once. Returns how many of them begin in this row. */
uint32_t edges_tabulate(const EdgeTable *edge_table, const ActiveEdges *edges, int row,
                        Table *table);

/* The list must not be empty. Both of these count their depth tests. */
const FlatPolygon *polygons_nearest(Run *run, const ActivePolygons *active, int column, int row);

/* The first column at which `rival`, which wins at the span's right end, is in front. */
int polygons_find_crossing(Run *run, const FlatPolygon *front, const FlatPolygon *rival, int row,
                           Span span);

#endif
