/* The built-in scenes: the sphere, and those on which the methods differ. */
#ifndef ZBUFFER_SCENE_SCENES_H
#define ZBUFFER_SCENE_SCENES_H

#include "zbuffer/scene/mesh.h"

typedef enum {
    SCENE_SPHERE,
    SCENE_TWO_SPHERES,
    SCENE_CUBES,
    SCENE_CYCLE,
    SCENE_NOTCH,
    SCENE_FLOOR,
    SCENE_TORUS,
    SCENE_POSTER,
    SCENE_WORKSHEET,
    SCENE_PANES,
    SCENE_HOMEWORK,
    SCENE_COUNT,
    SCENE_MODEL = SCENE_COUNT /* from a file: it has a view to open in, but cannot be built */
} SceneId;

enum { WORKSHEET_COLUMNS = 8, WORKSHEET_ROWS = 6 };

typedef struct {
    int meridians, parallels;
} Tessellation;
typedef struct {
    Tessellation grid;
    int variant;
} Recipe;

typedef struct {
    bool (*build)(Task *task, Mesh *mesh, Recipe recipe);
    int grids;                   /* of meridians x parallels facets; 0 if it uses neither */
    double offset_z, yaw, pitch; /* the view it opens in */
    double distance;             /* of the screen; 0 for the usual one */
    bool is_parallel, is_glass, has_variants;
} Scene;

extern const Scene SCENES[SCENE_COUNT + 1];

/* Fills an empty mesh. The caller has checked the number of facets. */
bool scene_build(Task *task, SceneId scene, Recipe recipe, Mesh *mesh);

#endif
