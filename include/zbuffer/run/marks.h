/* What a step points at. A method says what a mark is and which role it has; how it looks is the
 * picture's business. Running out of memory here stops the task. */
#ifndef ZBUFFER_RUN_MARKS_H
#define ZBUFFER_RUN_MARKS_H

#include "zbuffer/raster/screen.h"

typedef enum {
    MARK_FRAGMENT,
    MARK_SEGMENT,
    MARK_BOX,
    MARK_POINT,
    MARK_RAY,    /* through a box of one pixel, as far as its depth */
    MARK_VOLUME, /* a box in space, along the mesh's own axes */
    MARK_PLANE   /* it shows only from outside */
} MarkKind;

typedef enum {
    ROLE_CURRENT, /* the step dealt with it */
    ROLE_RESULT,  /* the step produced it */
    ROLE_GUIDE,   /* the step went along it */
    ROLE_NAMED,   /* its sentence speaks of it */
    ROLE_TRIED,   /* the step looked at it on its way */
    ROLE_CUT,     /* a facet was split along it */
    ROLE_DONE     /* earlier steps left it */
} Role;

typedef struct {
    MarkKind kind;
    Role role;
    union {
        uint32_t fragment;
        Stroke segment; /* in pixels */
        Vec3 point;
        struct {
            Box box;
            double depth;
        };
        Vec3 extent[2]; /* of a volume: its lowest corner, and its highest */
        Plane plane;
    };
} Mark;

typedef struct {
    Task *task;
    LIST(Mark) list;
} Marks;

static inline void mark_fragment(Marks *marks, Role role, uint32_t fragment)
{
    (void)LIST_PUSH(marks->task, &marks->list, ((Mark){MARK_FRAGMENT, role, .fragment = fragment}));
}

static inline void mark_segment(Marks *marks, Role role, Vec2 from, Vec2 to)
{
    (void)LIST_PUSH(marks->task, &marks->list, ((Mark){MARK_SEGMENT, role, .segment = {from, to}}));
}

/* For a stroke in screen units. */
static inline void mark_stroke(Marks *marks, Role role, const Camera *camera, Stroke stroke)
{
    mark_segment(marks, role, camera_to_pixels(camera, stroke.from),
                 camera_to_pixels(camera, stroke.to));
}

static inline void mark_point(Marks *marks, Role role, Vec3 point)
{
    (void)LIST_PUSH(marks->task, &marks->list, ((Mark){MARK_POINT, role, .point = point}));
}

static inline void mark_box(Marks *marks, Role role, Box box)
{
    (void)LIST_PUSH(marks->task, &marks->list, ((Mark){MARK_BOX, role, .box = box}));
}

static inline void mark_volume(Marks *marks, Role role, Vec3 low, Vec3 high)
{
    (void)LIST_PUSH(marks->task, &marks->list, ((Mark){MARK_VOLUME, role, .extent = {low, high}}));
}

/* The ends of one of a volume's edges. */
enum { VOLUME_EDGES = 12 };
static inline Vec3 volume_edge_end(const Mark *volume, int edge, int end)
{
    const int sides[3] = {end, edge % 2, edge / 2 % 2};
    const int turn = edge / 4; /* four edges run along each axis */
    return (Vec3){volume->extent[sides[turn]].x, volume->extent[sides[(turn + 1) % 3]].y,
                  volume->extent[sides[(turn + 2) % 3]].z};
}

static inline void mark_ray(Marks *marks, Role role, int column, int row, double depth)
{
    const Mark ray = {MARK_RAY, role, .box = box_of_pixel(column, row), .depth = depth};
    (void)LIST_PUSH(marks->task, &marks->list, ray);
}

static inline void mark_plane(Marks *marks, Role role, Plane plane)
{
    (void)LIST_PUSH(marks->task, &marks->list, ((Mark){MARK_PLANE, role, .plane = plane}));
}

#endif
