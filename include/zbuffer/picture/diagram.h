/* The eye, the screen and the scene in the eye's own axes, and their way onto a picture that looks
 * at them from outside. The outside view and the panel's sketch are both drawn from it. */
#ifndef ZBUFFER_PICTURE_DIAGRAM_H
#define ZBUFFER_PICTURE_DIAGRAM_H

#include "zbuffer/drawing/drawing.h"
#include "zbuffer/settings/settings.h"

typedef struct {
    const Camera *camera; /* the one that is being looked at */
    Vec3 centre;          /* of the scene */
    double reach;
    double distance; /* of the screen. The camera's is another for a model that stays as it is */

    /* A screen that is very near or very far for its scene is moved along the same rays. */
    double screen_x;
    Vec3 screen_middle;
    double screen_scale; /* from screen units to lengths */
    Vec2 half_screen;    /* in screen units; cropped, if it would dwarf all else */
    bool is_to_scale;
    double floor_z, gap; /* where the dimensions lie, and between two of them */

    Vec3 right, up, away; /* the outside view's own axes */
    double scale;         /* from lengths to pixels */
    Vec2 origin;
} Diagram;

/* Fits it into `room`. `reach` is the mesh's, and the scene's centre lands on a pixel's. */
Diagram diagram_make(const Camera *camera, double distance, double reach, Pair orbit, Box room,
                     bool has_dimensions);

Vec2 diagram_place(const Diagram *diagram, Vec3 point);

/* The point at depth x on the ray through a place on the screen. */
Vec3 diagram_on_ray(const Diagram *diagram, Vec2 on_screen, double x);

void diagram_line(const Diagram *diagram, Drawing *drawing, Paint paint, double width, Vec3 from,
                  Vec3 to);
void diagram_draw_eye(const Diagram *diagram, Drawing *drawing, double size);

typedef struct {
    Sentence name;
    Vec2 label_at;
    double label_gap;
} Dimension;

/* Draws the arrows of the radius, offset X, offset Z or the screen distance, for text of this size.
 */
Dimension diagram_draw_dimension(const Diagram *diagram, Drawing *drawing, SettingId id,
                                 Colour colour, double size);

#endif
