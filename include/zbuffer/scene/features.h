/* The edges that give a shape away from every side: borders and creases. They are told by geometry
 * alone, so a model whose facets are wound every which way still draws well. */
#ifndef ZBUFFER_SCENE_FEATURES_H
#define ZBUFFER_SCENE_FEATURES_H

#include "zbuffer/scene/faces.h"

/* Start it zeroed. */
typedef struct {
    Faces faces;

    /* For each edge: 1 - cos of the least bend that the file's rounding allows there. It is more
     * than any bend where the surface ends, or goes on in more than two ways. */
    LIST(float) bends;
} Features;

bool features_find(Task *task, const Surface *surface, Features *features);
void features_free(Features *features);

/* An edge is a feature if its entry in `bends` is greater than this. */
float features_crease_limit(double degrees);

#endif
