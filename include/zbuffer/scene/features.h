/* The edges that give a shape away: borders, creases and silhouettes. They are told by geometry
 * alone, so a model whose facets are wound every which way still draws well. */
#ifndef ZBUFFER_SCENE_FEATURES_H
#define ZBUFFER_SCENE_FEATURES_H

#include "zbuffer/scene/edges.h"

/* How the surface goes on to either side of an edge. */
typedef struct {
    uint32_t wings[2]; /* the third vertex of each side's triangle */
    float bend_cosine; /* 1 where it goes on flat; below -1 where it has not exactly two sides */
} Fold;

typedef struct {
    Edges edges; /* of the triangles, since a facet that is not flat can fold over a diagonal */
    LIST(Fold) folds; /* one for each edge */
} Features;

/* The edges' users are facet numbers. */
bool features_find(Task *task, const Mesh *mesh, Features *features);
void features_free(Features *features);

/* `toward_eye` is from any point of the edge. */
bool features_include(const Features *features, const Mesh *mesh, size_t edge, Angle crease,
                      Vec3 toward_eye);

#endif
