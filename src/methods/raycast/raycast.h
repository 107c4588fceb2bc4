/* What ray casting holds for a view, and for one ray on its way. */
#ifndef ZBUFFER_METHODS_RAYCAST_RAYCAST_H
#define ZBUFFER_METHODS_RAYCAST_RAYCAST_H

#include "intersect.h"
#include "zbuffer/run/run.h"

enum { COUNT_RAY_TESTS = FIRST_OWN_COUNT, COUNT_BOX_TESTS };

typedef struct {
    Bvh bvh;
    /* From the scene's centre to where a pixel's ray passes it, for each unit of offset X. */
    Vec3 at_first_pixel, per_column, per_row;
    Vec3 forward;     /* one unit of depth, through the scene's centre */
    double blur;      /* how far snapping may have moved an edge; see close_calls.c */
    double thickness; /* and how far a plane. Boxes are this much larger */
} RayCaster;

typedef struct {
    const MeshTriangle *triangle; /* NULL for no hit */
    double t, doubt; /* a hit whose t is within both doubts of this one is a close call */
    float nearness;  /* by the rasteriser; NAN until it has been asked */
} RayHit;

typedef struct {
    Ray ray;
    int column, row;
    RayHit nearest; /* so far */
    float reach;    /* no later t can be nearer than that */
} Cast;

/* t is the depth, less offset X. So a ray has its origin beside the scene's centre, and comes from
 * the eye at a negative t. An origin in the eye would leave a small, far scene with few digits. */
static inline Ray ray_through(const RayCaster *caster, const Camera *camera, int column, int row)
{
    const Vec3 aside = vec3_add(vec3_add(caster->at_first_pixel, vec3_scale(caster->per_row, row)),
                                vec3_scale(caster->per_column, column));
    return (Ray){vec3_scale(aside, camera->viewpoint.offset_x),
                 vec3_add(caster->forward, vec3_scale(aside, camera->perspective))};
}

static inline void cast_begin(Cast *cast, const Run *run, int column, int row)
{
    cast->ray = ray_through(run->state, &run->screen->camera, column, row);
    cast->column = column;
    cast->row = row;
    cast->nearest.triangle = NULL;
    cast->reach = (float)run->screen->camera.far_depth;
}

/* raycast.c */
void cast_try_triangle(const Run *run, Cast *cast, const MeshTriangle *triangle);

void cast_keep_nearer(const Run *run, Cast *cast, const MeshTriangle *triangle, Meeting meeting);
void cast_draw(Run *run, const Cast *cast);

/* close_calls.c */
void close_calls_measure(const Screen *screen, RayCaster *caster);
bool close_call_hits(const Run *run, const Cast *cast, RayHit *hit);
bool close_call_wins(const Run *run, Cast *cast, RayHit *hit);

#endif
