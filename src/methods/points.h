/* What the method of points holds, and how it projects one. */
#ifndef ZBUFFER_METHODS_POINTS_H
#define ZBUFFER_METHODS_POINTS_H

#include "zbuffer/run/run.h"

typedef struct {
    ByteList is_kept; /* for each vertex */
} Points;

/* A dot is a line of no length. */
static inline bool points_project(const Run *run, uint32_t index, Stroke *dot)
{
    const Points *const points = run->state;
    const Vec3 vertex = run->screen->mesh->vertices.items[index];
    return points->is_kept.items[index] && clip_stroke(&run->screen->camera, vertex, vertex, dot);
}

#endif
