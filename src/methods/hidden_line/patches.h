/* Most edges of a fine mesh need no cutting. An edge is quiet if no contour passes in front of it
 * and its triangles touch nothing but their neighbours. It is then wholly seen or wholly hidden,
 * and so is a quiet edge of the same triangle. One look decides a whole patch of them.
 *
 * Appel carries a count of hiders on through the contours, where one slip at a cusp spreads over
 * the mesh. A patch stops short of every contour, so there is nothing to count. */
#ifndef ZBUFFER_HIDDEN_LINE_PATCHES_H
#define ZBUFFER_HIDDEN_LINE_PATCHES_H

#include "contours.h"

#include "zbuffer/scene/crossings.h"

typedef enum { SIGHT_UNSETTLED, SIGHT_SEEN, SIGHT_HIDDEN } Sight;

/* Start it zeroed. */
typedef struct {
    ByteList sights;   /* for each edge; unsettled for one that must be cut */
    IndexList leaders; /* the triangles, as disjoint sets */
    ByteList patch_sights;
} Patches;

/* `tests` grows by the contours and triangles tried. */
bool patches_judge(Task *task, const Contours *contours, const Crossings *crossings,
                   Patches *patches, uint64_t *tests);
void patches_free(Patches *patches);

#endif
