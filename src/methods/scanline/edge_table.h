/* The edge table of the scanline method: the facets' edges on the screen, by the row where each
 * begins. Stepped from row to row, an edge gives the same columns as triangle.h. */
#ifndef ZBUFFER_SCANLINE_EDGE_TABLE_H
#define ZBUFFER_SCANLINE_EDGE_TABLE_H

#include "zbuffer/base/sort.h"
#include "zbuffer/raster/screen.h"

/* What has one plane of depth: a flat facet of three or four corners, or a triangle of any other.
 */
typedef struct {
    DepthPlane plane;
    uint32_t facet;
} FlatPolygon;

typedef struct {
    ScreenVertex top, bottom;
    uint32_t polygon;
    int8_t winding;   /* going right, +1 enters the polygon and -1 leaves it */
    bool is_diagonal; /* between two polygons of one facet, and so not an edge of the facet */
} TableEdge;

/* Start it zeroed. */
typedef struct {
    Box rows; /* for which it has the edges. Those that begin higher are listed under the first */
    LIST(FlatPolygon) polygons;
    LIST(TableEdge) edges;
    KeyedList by_row, spare; /* each edge's first row, and its index */
} EdgeTable;

bool edge_table_build(Task *task, EdgeTable *table, const Screen *screen, bool cull, Box rows);
void edge_table_free(EdgeTable *table);

/* An edge in the present row. It crosses the row at `column` - `excess` / `drop`, so `column` is
 * the first pixel at or to the right of it. */
typedef struct {
    int32_t column, columns_per_row;
    int64_t excess, excess_per_row, drop;
    int32_t last_row;
    uint32_t index, polygon; /* in the table */
    int32_t winding;
} ActiveEdge;

typedef LIST(ActiveEdge) ActiveEdges;

ActiveEdge edge_activate(const EdgeTable *table, uint32_t index, int row);

/* Moves it to the next row with additions alone, as Bresenham's line does. */
static inline void edge_step(ActiveEdge *edge)
{
    edge->excess += edge->excess_per_row;
    const bool carries = edge->excess >= edge->drop;
    edge->column += edge->columns_per_row - carries;
    edge->excess -= carries ? edge->drop : 0;
}

/* Restores the order from left to right. `spare` is working room. */
bool edges_sort(Task *task, EdgeTable *table, ActiveEdges *active, ActiveEdges *spare);

/* Whether two entries are one edge of the scene, which two facets share. */
bool edges_are_same(const EdgeTable *table, const ActiveEdge *a, const ActiveEdge *b);

#endif
