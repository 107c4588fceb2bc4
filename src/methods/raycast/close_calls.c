/* The other methods snap each corner to 1/512 of a pixel, and a ray does not. So they could
 * disagree where a ray grazes an edge or the near plane, or where two hits are all but equally
 * deep. Those few calls are left to the rule that the others follow (raster/triangle.h). A sample
 * on an edge, and a tie, then go to the same facet in every method. */
#include "raycast.h"
#include "zbuffer/raster/exact_depth.h"

void close_calls_measure(const Screen *screen, RayCaster *caster)
{
    static const double FLOAT_ERROR = 1e-6;
    const Mesh *const mesh = screen->mesh;
    const Camera *const camera = &screen->camera;
    const double farthest = camera->viewpoint.offset_x + camera->perspective * camera->far_depth;
    const double widest_pixel = farthest * vec3_length(caster->per_column);
    caster->blur = widest_pixel / (double)SUBPIXELS + FLOAT_ERROR * mesh->reach;
    /* Facets that tie have been moved into one plane, by as much as their file has rounded them. */
    caster->thickness =
        16 * caster->blur + (mesh->shared_planes.count > 0 ? 4 * mesh->tolerance : 0);
}

static bool ask_rasteriser(const Run *run, const Cast *cast, RayHit *hit)
{
    Walk walk = screen_walk_list(run->screen, hit->triangle, 1, run->settings->cull);
    Triangle snapped;
    if (!walk_to_nearest(&walk, cast->column, cast->row, &snapped, NULL))
        return false;
    hit->nearness = triangle_nearness(&snapped, cast->column, cast->row);
    return true;
}

bool close_call_hits(const Run *run, const Cast *cast, RayHit *hit)
{
    const Camera *const camera = &run->screen->camera;
    if (!ask_rasteriser(run, cast, hit))
        return false;
    hit->t = camera_depth_of(camera, real_max(0, hit->nearness)) - camera->viewpoint.offset_x;
    hit->doubt = 0;
    return true;
}

bool close_call_wins(const Run *run, Cast *cast, RayHit *hit)
{
    RayHit *const rival = &cast->nearest;
    return (!isnan(hit->nearness) || ask_rasteriser(run, cast, hit)) &&
           ((isnan(rival->nearness) && !ask_rasteriser(run, cast, rival)) ||
            facet_wins(hit->nearness, hit->triangle->facet, rival->nearness,
                       rival->triangle->facet));
}
