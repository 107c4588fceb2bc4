/* Which parts of a line in space are hidden, worked out as coordinates. */
#ifndef ZBUFFER_METHODS_OCCLUSION_H
#define ZBUFFER_METHODS_OCCLUSION_H

#include "zbuffer/base/intervals.h"
#include "zbuffer/raster/screen.h"
#include "zbuffer/scene/box_tree.h"

typedef struct {
    const Screen *screen;
    bool cull;
    LIST(Projected) vertices;
    BoxTree tree; /* of the mesh's triangles; the caller builds it */
} Occluders;

/* Projects the triangles, and fits the tree's boxes to their places on the screen. */
bool occluders_project(Task *task, Occluders *occluders, const Screen *screen, bool cull);
void occluders_free(Occluders *occluders);

typedef struct {
    bool is_on_screen; /* beyond the near plane, and not seen end on */
    Stroke stroke;     /* all of it */
    IntervalList seen; /* along the stroke */
    uint32_t tests;    /* triangles that came close enough to be tried */
} Sighting;

/* Any thread may call this with a sighting of its own. */
bool occluders_cut(Task *task, const Occluders *occluders, Vec3 from, Vec3 to, Sighting *sighting);

#endif
