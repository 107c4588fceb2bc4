/* The part of the outside view that is by nature pixels: the scene's facets, and the screen's
 * picture. */
#ifndef ZBUFFER_PICTURE_OUTSIDE_SCENE_H
#define ZBUFFER_PICTURE_OUTSIDE_SCENE_H

#include "zbuffer/picture/diagram.h"
#include "zbuffer/picture/outside.h"

/* Fill in the first three. */
typedef struct {
    const Painting *painting;
    const Outside *outside;
    const Diagram *diagram;
    Box box;                 /* the scene's square in the picture */
    const Framebuffer *hull; /* of all the facets */
    bool has_edges;
} OutsideScene;

bool outside_paint_scene(OutsideScene *job);

/* After that. The screen may be before the scene or behind it. */
void outside_paint_screen(OutsideScene *job);

/* In the eye's axes: the point that a pixel of the scene's square shows. */
Vec3 outside_point_at(const OutsideScene *job, const Framebuffer *framebuffer, int column, int row);

#endif
