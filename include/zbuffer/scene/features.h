/* The edges that give a shape away from every side: borders and creases. They are told by geometry
 * alone, so a model whose facets are wound every which way still draws well. */
#ifndef ZBUFFER_SCENE_FEATURES_H
#define ZBUFFER_SCENE_FEATURES_H

#include "zbuffer/scene/faces.h"

typedef enum {
    EDGE_SMOOTH,
    EDGE_SHARP,  /* a border, a crease, or a bend between two wide flat faces */
    EDGE_TANGENT /* where a flat face runs into a curved surface */
} EdgeKind;

/* Start it zeroed. */
typedef struct {
    Faces faces;

    /* For each edge: 1 - cos of the least bend that the file's rounding allows there. It is more
     * than any bend where the surface ends, or goes on in more than two ways. */
    LIST(float) bends;

    /* Set by features_sort_edges. */
    double crease;
    ByteList kinds; /* for each edge */
    bool is_scan;   /* it has next to no flat face, and its curves are irregular */
} Features;

bool features_find(Task *task, const Surface *surface, Features *features);
void features_free(Features *features);

/* Gives each edge its kind, for a crease angle in degrees. */
bool features_sort_edges(Task *task, const Surface *surface, double crease, Features *features);

#endif
