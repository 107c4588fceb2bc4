/* Cutting away what cannot be projected, before the division by depth. */
#ifndef ZBUFFER_CAMERA_CLIP_H
#define ZBUFFER_CAMERA_CLIP_H

#include "zbuffer/base/list.h"
#include "zbuffer/camera/camera.h"

/* Five cuts add five corners; rounding can make a sliver's outline cross a plane more often. */
enum { CLIP_MAX_CORNERS = 16 };

typedef struct {
    ClipPoint corners[CLIP_MAX_CORNERS];
    int count;
} ClipPolygon;

/* Cuts away the corners whose `room`, a linear function, is below zero. */
void clip_to_side(ClipPolygon *polygon, const double *room);

/* An edge that two polygons share is cut at exactly the same point in both. */
void clip_to_near_plane(const Camera *camera, ClipPolygon *polygon);

/* Keeps what projects within `limit` screen units of the middle. Clip to the near plane first. */
void clip_to_square(double limit, ClipPolygon *polygon);

/* A line on the screen, in the units of Projected. */
typedef struct {
    Vec2 from, to;
} Stroke;

typedef LIST(Stroke) StrokeList;

static inline Stroke stroke_part(Stroke whole, Interval part)
{
    return (Stroke){vec2_between(whole.from, whole.to, part.from),
                    vec2_between(whole.from, whole.to, part.to)};
}

/* These give false if nothing of the segment is beyond the near plane. */
bool clip_segment(const Camera *camera, ClipPoint ends[2]);

static inline bool clip_stroke(const Camera *camera, Vec3 from, Vec3 to, Stroke *stroke)
{
    ClipPoint start = camera_clip_point(camera, from);
    ClipPoint end = camera_clip_point(camera, to);
    if (camera_is_clipped(camera, start) || camera_is_clipped(camera, end)) {
        ClipPoint ends[2] = {start, end};
        if (!clip_segment(camera, ends))
            return false;
        start = ends[0];
        end = ends[1];
    }
    *stroke = (Stroke){camera_project(camera, start).at, camera_project(camera, end).at};
    return true;
}

/* The line along which the near plane cuts a triangle. False if it does not. */
bool clip_section(const Camera *camera, const ClipPoint corners[3], Stroke *section);

#endif
