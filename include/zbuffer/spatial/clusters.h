/* Sorts items into a binary tree in which neighbours in space share a node. Each kind of
 * bounding volume hierarchy puts its own volumes around these nodes. */
#ifndef ZBUFFER_SPATIAL_CLUSTERS_H
#define ZBUFFER_SPATIAL_CLUSTERS_H

#include "zbuffer/base/geometry.h"
#include "zbuffer/base/sort.h"

enum { CLUSTERS_MOST_DEPTH = 160 };

/* Nodes lie in depth-first order: a node's first child is the next node, and `skip` is the node
 * after all its descendants. */
typedef struct {
    Range places; /* in `order` */
    uint32_t skip;
} Cluster;

typedef struct {
    KeyedList order; /* the values are the items */
    LIST(Cluster) nodes;
} Clusters;

typedef Vec3 CentreOfItem(const void *context, uint32_t item);

/* Start with zeroed `clusters`, and free them whatever this returns. */
bool clusters_make(Task *task, Clusters *clusters, size_t item_count, uint32_t most_in_leaf,
                   CentreOfItem *centre_of, const void *context);
void clusters_free(Clusters *clusters);

#endif
