/* A surface as the camera sees it, in exact coordinates, with its contours.
 *
 * A contour is an edge that has triangles on only one side of it on the screen: the surface turns
 * away from the eye there, or ends. Only at a contour does the surface begin or cease to cover
 * what is behind it. Where the near plane cuts a triangle, the cut is a contour too. */
#ifndef ZBUFFER_HIDDEN_LINE_CONTOURS_H
#define ZBUFFER_HIDDEN_LINE_CONTOURS_H

#include "zbuffer/camera/clip.h"
#include "zbuffer/scene/surface.h"

/* An edge-on triangle hides nothing, and is on neither side of its edges. */
typedef enum { FACING_AWAY = -1, FACING_EDGE_ON, FACING_EYE } Facing;

typedef LIST(int8_t) FacingList;

enum { SIDE_LEFT = 1, SIDE_RIGHT = 2, SIDE_BOTH = SIDE_LEFT | SIDE_RIGHT };

/* Start it zeroed. Points are in screen units, with a scaled nearness as z. */
typedef struct {
    const Surface *surface;
    const Camera *camera;
    bool cull;
    double scale, margin; /* a radius and ARITHMETIC_ERROR, in screen units */

    LIST(Vec3) points;  /* the vertices, with a negative z if clipped; then the ends of near cuts */
    FacingList facings; /* for each triangle */
    ByteList sides;     /* for each edge: on which sides it has a triangle that can hide */
    SlabTree tree;      /* of the contours, on `points` */
} Contours;

/* Fills in the rest from the first three fields. */
bool contours_find(Task *task, Contours *contours);
void contours_free(Contours *contours);

static inline bool contours_can_hide(const Contours *contours, uint32_t triangle)
{
    const Facing facing = (Facing)contours->facings.items[triangle];
    return facing == FACING_EYE || (facing == FACING_AWAY && !contours->cull);
}

static inline bool is_one_sided(unsigned sides)
{
    return sides == SIDE_LEFT || sides == SIDE_RIGHT;
}

/* On which side of its edge a triangle lies; 0 if it is edge on. */
static inline unsigned side_of_user(const Surface *surface, uint32_t user, int facing)
{
    if (facing == FACING_EDGE_ON)
        return 0;
    return (facing == FACING_EYE) == surface->runs_forward.items[user] ? SIDE_RIGHT : SIDE_LEFT;
}

static inline Vec2 place_of(Vec3 point)
{
    return (Vec2){point.x, point.y};
}

Vec3 contours_project(const Contours *contours, ClipPoint point);

/* What the near plane leaves of a triangle. Returns the number of corners. */
int contours_outline(const Contours *contours, const uint32_t vertex[3], Vec3 corners[4]);

/* The part of a line around the share `at` that no contour passes in front of. It reaches no
 * farther than `within`. `tests` grows by the contours tried. */
Interval contours_free_part(const Contours *contours, const Vec3 line[2], double at,
                            Interval within, uint32_t *tests);

/* Whether any contour crosses or touches the line, other than behind it. */
bool contours_meet(const Contours *contours, const Vec3 line[2], uint32_t *tests);

#endif
