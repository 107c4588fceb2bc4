/* The fragments that still need a place in a BSP tree, with their corners in space.
 *
 * They lie on a stack. The node that is being built has those from `first` to the top. */
#ifndef ZBUFFER_BSP_PIECES_H
#define ZBUFFER_BSP_PIECES_H

#include "zbuffer/base/random.h"
#include "zbuffer/run/run.h"

#define NO_OWNER UINT32_MAX

typedef struct {
    uint32_t fragment;
    uint32_t plane; /* in `planes`; the parts of one polygon share it */
    Range corners;
} Piece;

/* Start it zeroed but for the run. */
typedef struct {
    Run *run;
    LIST(Piece) stack, spare;
    CornerList corners;
    LIST(Plane) planes;
    Random random;
} Pieces;

typedef struct {
    Plane plane;
    uint32_t owner; /* the `plane` of the piece that it was taken from, or NO_OWNER */
} Splitter;

/* A flat facet is one piece, and a warped one is its triangles. Higher numbers come first, so that
 * among facets in one plane the lowest is painted last. */
bool pieces_of_facets(Pieces *pieces);
void pieces_free(Pieces *pieces);

/* A plane that splits few of the pieces and, if they are many, has about half on each side. */
Splitter pieces_choose_splitter(Pieces *pieces, size_t first);

static inline Side piece_side(const Pieces *pieces, const Piece *piece, const Splitter *splitter)
{
    return piece->plane == splitter->owner
               ? IN_PLANE
               : polygon_side(&pieces->corners, piece->corners, &splitter->plane);
}

/* Deals the pieces out by the plane, and splits those that cross it. The fragments in the plane go
 * to `in_plane`. On the stack stay those behind it and, from `first_in_front`, those in front. */
bool pieces_deal(Pieces *pieces, size_t first, const Splitter *splitter, IndexList *in_plane,
                 size_t *first_in_front);

#endif
