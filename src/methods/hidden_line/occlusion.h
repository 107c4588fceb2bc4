/* What stands between the eye and one point of a line. */
#ifndef ZBUFFER_HIDDEN_LINE_OCCLUSION_H
#define ZBUFFER_HIDDEN_LINE_OCCLUSION_H

#include "contours.h"

#include "zbuffer/scene/faces.h"

/* A line in space and on the screen. Unless a name says otherwise, a share of the way along it is
 * measured on the screen. */
typedef struct {
    Vec3 ends[2];      /* in space, as the near plane leaves it */
    Interval in_space; /* that part of the whole line */
    Vec3 points[2];    /* as in Contours */
    double shrink[2];  /* 1 / divisor */

    /* These triangles do not hide the line, nor do those of these faces if `members` is not NULL.
     */
    Range own;
    const FaceMember *members;
    uint32_t faces[2];

    bool is_behind_all; /* every triangle that covers it hides it */
} Line;

/* False if nothing of it is beyond the near plane, or if it is seen end on. */
bool line_project(const Contours *contours, Vec3 from, Vec3 to, Line *line);

/* Moves the line behind everything, and a hair to one side. What is then seen of it is where that
 * side is the background. */
void line_test_for_outline(const Contours *contours, Line *line, unsigned side);

/* The share of the line that the mesh's tolerance takes up, and at most a small one. */
double line_slack(const Contours *contours, const Line *line);

/* From a share of the whole line in space to one on the screen, and back. */
double line_share_on_screen(const Line *line, double share_in_space);
double line_share_in_space(const Line *line, double share);

typedef struct {
    uint32_t facet;  /* one that hides the point, or NO_FACET */
    Interval hidden; /* what the triangle that was found hides of the line */
    uint32_t level;  /* triangles at the point itself, such as the line's own */
} Occluder;

/* `tests` grows by the triangles tried. */
Occluder occluder_at(const Contours *contours, const Line *line, double at, uint32_t *tests);

#endif
