/* Which of a run's pixels are wrong.
 *
 * An opaque pixel is wrong if it shows another facet than the truth. A pixel of glass is wrong
 * unless all its layers were written, from far to near.
 *
 * The truth is made from snapped corners, so where two facets meet it can be off by 1/512 of a
 * pixel. A method that orders facets by their true planes cannot know that. If a pixel's centre
 * falls into such a sliver, either facet counts as right for that method. */
#ifndef ZBUFFER_RUN_JUDGE_H
#define ZBUFFER_RUN_JUDGE_H

#include "zbuffer/run/run.h"

/* Start it zeroed. */
typedef struct {
    ByteList is_wrong; /* for each pixel of the framebuffer */
    uint64_t count;
} Judgement;

/* For glass, the truth has the number of each pixel's layers as its `writes`. */
bool judge_run(const Run *run, const Framebuffer *truth, Judgement *judgement);

/* By how much a facet's nearness may be off, for this run's method. */
static inline float judge_slack(const Run *run, const DepthPlane *plane)
{
    if (!run->method->orders_in_space)
        return 0;
    /* Facets that tie are moved into one plane, by as much as their file has rounded them. */
    const Screen *const screen = run->screen;
    const Viewpoint *const view = &screen->camera.viewpoint;
    const double moved = screen->mesh->shared_planes.count > 0 ? screen->mesh->tolerance : 0;
    const double pixels_per_radius =
        screen->camera.pixels_per_unit * view->distance * view->radius / view->offset_x;
    const double pixels = 2.0 / (double)SUBPIXELS + moved * pixels_per_radius;
    return plane_steepness(plane) * (float)pixels + 4e-7F * (1 + fabsf(plane->nearness));
}

#endif
