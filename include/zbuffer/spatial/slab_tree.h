/* A bounding volume hierarchy that finds what a segment comes near (after Kay and Kajiya, 1986).
 *
 * A slab is the space between two parallel planes, and each node lies inside four slabs. They are
 * turned to suit the node's own items. An upright box around a long, slanted sliver is nearly
 * empty, and overlaps those of a thousand others; its slabs are as thin as the sliver itself. */
#ifndef ZBUFFER_SPATIAL_SLAB_TREE_H
#define ZBUFFER_SPATIAL_SLAB_TREE_H

#include "zbuffer/base/geometry.h"
#include "zbuffer/base/list.h"

enum { SLABS = 4, SLAB_TREE_MOST_DEPTH = 160 };

#define NO_VERTEX UINT32_MAX

/* A triangle. A segment repeats its second vertex, and a point its first. */
typedef struct {
    uint32_t vertex[3];
    uint32_t id; /* the caller's own */
} SlabItem;

typedef struct {
    float x[SLABS], y[SLABS], z[SLABS]; /* each slab's unit normal */
    float low[SLABS], high[SLABS];
    Range items, ids;      /* the ids are a range that has all of its items' */
    uint32_t second_child; /* 0 in a leaf; the first child is the next node */
    uint32_t apex;         /* a vertex that all its items have, or NO_VERTEX */
} SlabNode;

/* Start it zeroed, put in the items, and build. That changes their order. */
typedef struct {
    LIST(SlabItem) items;
    LIST(SlabNode) nodes;
} SlabTree;

typedef enum {
    ITEMS_IN_SPACE,
    ITEMS_ON_SCREEN /* z is nearness, and an item also fills the space behind it */
} ItemSpace;

bool slab_tree_build(Task *task, SlabTree *tree, const Vec3 *vertices, ItemSpace space);
void slab_tree_free(SlabTree *tree);

/* Sets the mark, in an array with one for each node, of every node that holds `items[place]`. */
void slab_tree_mark(const SlabTree *tree, uint32_t place, uint8_t *marks);

typedef struct {
    uint32_t node;
    float from, to;
} SlabVisit;

typedef struct {
    /* The caller may set these after slab_search_begin, and narrow `part` at any time. */
    Interval part;        /* of the segment; at first all of it */
    double focus;         /* items near this share of it tend to come first; at first 0 */
    uint32_t ignored[2];  /* the items that have one of these vertices are passed over */
    Range ignored_ids;    /* and those with these ids */
    const uint8_t *marks; /* if not NULL, so is what is in a node without a mark */

    const SlabTree *tree;
    float start[3], way[3], margin;
    float sheet[3][3], sheet_margin; /* see slab_search_keep_near; the margin is 0 without one */
    Range leaf;                      /* the items still to be handed out */
    int waiting_count;
    SlabVisit waiting[SLAB_TREE_MOST_DEPTH];
} SlabSearch;

/* Hands out every item within `margin` of the segment, and a few more; then NULL. */
void slab_search_begin(SlabSearch *search, const SlabTree *tree, Vec3 from, Vec3 to, double margin);
const SlabItem *slab_search_next(SlabSearch *search);

/* From now on an item is wanted only if it is also within `margin` of this triangle. */
void slab_search_keep_near(SlabSearch *search, const Vec3 corners[3], double margin);

#endif
