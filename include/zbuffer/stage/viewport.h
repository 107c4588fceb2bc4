/* The mesh through one camera, and the truth beside it: the exact picture, against which every
 * method is judged. No setting of a method changes the truth. Views with one camera share both. */
#ifndef ZBUFFER_STAGE_VIEWPORT_H
#define ZBUFFER_STAGE_VIEWPORT_H

#include "zbuffer/raster/framebuffer.h"
#include "zbuffer/settings/settings.h"

/* Start it zeroed, and free it before its mesh changes. */
typedef struct {
    Screen screen;
    bool keeps_every_pixel; /* a student may have drawn anywhere */
    Framebuffer truth;
    Framebuffer layers; /* its `writes` count the facets over each pixel */
    SnapVertices *snap;
    Vectors vectors;
    bool is_projected, has_truth, has_layers;
    double projection_ms;
} Viewport;

void viewport_aim(Viewport *viewport, const Mesh *mesh, const Settings *settings, Box box);
void viewport_free(Viewport *viewport);

/* Each does its work once for each aim. Points and lines need neither. */
bool viewport_project(Task *task, Viewport *viewport);
bool viewport_find_truth(Task *task, Viewport *viewport);
bool viewport_count_layers(Task *task, Viewport *viewport);

#endif
