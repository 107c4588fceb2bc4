/* All that hidden-line works out before its first step: what the mesh is made of, how it looks from
 * the eye, and which lines the drawing is to have. */
#ifndef ZBUFFER_HIDDEN_LINE_LINE_VIEW_H
#define ZBUFFER_HIDDEN_LINE_LINE_VIEW_H

#include "occlusion.h"
#include "patches.h"

#include "zbuffer/run/run.h"
#include "zbuffer/scene/features.h"

/* A contour that is no silhouette is a wrinkle that rounding has made in a flat face. It is drawn
 * only where it is the outline, so that choosing by faces can never leave a gap there. */
typedef enum { WANTED_NOT, WANTED_WHOLE, WANTED_AS_OUTLINE, WANTED_AS_TANGENT } Wanted;

/* Start it zeroed, and free it before the mesh changes. */
typedef struct {
    /* These depend on the mesh alone. */
    Surface surface;
    Crossings crossings;
    Features features;
    bool has_surface, has_features;

    EdgeChoice choice;
    bool has_tangents;
    Contours contours;
    Patches patches;    /* only with all edges: feature edges are few, and seldom quiet */
    FacingList facings; /* only with feature edges: each triangle's, as its face has it */
    ByteList wanted;    /* for each edge */
    IndexList lines;    /* to draw: edges, and past their count, crossings */
} LineView;

/* `tests` grows by the triangles tried. */
bool line_view_make(Run *run, LineView *view, uint64_t *tests);
void line_view_free(LineView *view);

/* False if the line is not on the screen. */
bool line_view_project(const LineView *view, uint32_t index, Line *line);

/* What lies around the point `at`, within `part`, before the line pierces a facet. */
Interval line_view_unpierced(const LineView *view, uint32_t index, const Line *line, double at,
                             Interval part);

/* A facet that hides the line's middle, for a line that its patch has judged. */
uint32_t line_view_hider(const LineView *view, uint32_t index);

/* If the line is a smooth silhouette of a scan, this moves it so that it is seen just where it is
 * the outline. */
bool line_view_beside_silhouette(const LineView *view, uint32_t index, Line *line);

static inline bool line_view_is_tangent(const LineView *view, uint32_t index)
{
    return index < view->wanted.count && view->wanted.items[index] == WANTED_AS_TANGENT;
}

static inline Sight line_view_sight(const LineView *view, uint32_t index)
{
    return view->choice == EDGES_ALL && index < view->surface.edges.list.count
               ? (Sight)view->patches.sights.items[index]
               : SIGHT_UNSETTLED;
}

#endif
