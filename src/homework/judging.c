/* Whether one pixel is wrong. */
#include "edge_mask.h"
#include "evidence.h"
#include "zbuffer/raster/exact_depth.h"

/* The next pixel is most often in the same triangle. */
static bool find_triangle(const Screen *screen, uint32_t facet, int column, int row, Triangle *last)
{
    return (last->facet == facet && triangle_covers(last, column, row)) ||
           screen_hit_facet(screen, facet, false, column, row, last, NULL);
}

/* Where two facets pass through each other, the line between them is an edge too. */
static bool is_tie(const Screen *screen, const uint32_t facets[2], int column, int row,
                   Triangle last[2])
{
    for (int i = 0; i < 2; i++)
        if (facets[i] == NO_FACET || !find_triangle(screen, facets[i], column, row, &last[i]))
            return false;
    const DepthPlane planes[2] = {last[0].plane, last[1].plane};
    const float nearness = plane_nearness(&planes[0], column, row);
    const float parting = (float)vec2_distance((Vec2){planes[0].per_column, planes[0].per_row},
                                               (Vec2){planes[1].per_column, planes[1].per_row});
    const float snapping =
        (plane_steepness(&planes[0]) + plane_steepness(&planes[1])) / (float)SUBPIXELS;
    return fabsf(nearness - plane_nearness(&planes[1], column, row)) <=
           parting / (float)EDGE_REACHES_IN_PIXEL + snapping + 1e-6F * (1 + fabsf(nearness));
}

/* Only a quad that is warped or dented looks different with its other diagonal. */
static bool has_two_cuts(const Mesh *mesh, uint32_t facet)
{
    return facet != NO_FACET && !mesh_is_flat_quad(mesh, facet) &&
           mesh_corners(mesh, facet).end - mesh_corners(mesh, facet).first == 4 &&
           mesh_triangles(mesh, facet).end - mesh_triangles(mesh, facet).first == 2;
}

/* The facet's least and greatest nearness at the pixel, over the ways to cut it. A miss is
 * infinitely far. */
static Interval nearness_of_any_cut(const Screen *screen, uint32_t facet, int column, int row)
{
    const Mesh *const mesh = screen->mesh;
    const Range corners = mesh_corners(mesh, facet);
    const uint32_t *const at = mesh->corners.items + corners.first;
    const bool is_cut_twice = has_two_cuts(mesh, facet);
    Interval range = {INFINITY, -INFINITY};
    for (int from = 0; from < 2; from++) {
        Walk walk = screen_walk_facet(screen, facet, false);
        MeshTriangle halves[2];
        if (is_cut_twice) {
            halves[0] = (MeshTriangle){{at[from], at[from + 1], at[from + 2]}, facet};
            halves[1] = (MeshTriangle){{at[from], at[from + 2], at[(from + 3) % 4]}, facet};
            walk = screen_walk_list(screen, halves, 2, false);
        }
        Interval own = {-INFINITY, -INFINITY};
        for (Triangle triangle; screen_next(&walk, &triangle);) {
            if (!box_holds(triangle.box, column, row) || !triangle_covers(&triangle, column, row))
                continue;
            const double nearness = triangle_nearness(&triangle, column, row);
            const double slack =
                is_cut_twice ? plane_steepness(&triangle.plane) / (double)EDGE_REACHES_IN_PIXEL : 0;
            own = (Interval){real_max(own.from, nearness - slack),
                             real_max(own.to, nearness + slack)};
        }
        range = interval_including(interval_including(range, own.from), own.to);
    }
    return range;
}

static bool wins_by_another_cut(const Screen *screen, const uint32_t facets[2], int column, int row)
{
    if (!has_two_cuts(screen->mesh, facets[0]) && !has_two_cuts(screen->mesh, facets[1]))
        return false;
    const double exact = facets[1] == NO_FACET
                             ? -INFINITY
                             : nearness_of_any_cut(screen, facets[1], column, row).from;
    return facets[0] == NO_FACET ? exact == -INFINITY
                                 : nearness_of_any_cut(screen, facets[0], column, row).to > exact;
}

bool number_is_wrong(const Evidence *evidence, uint32_t number, int column, int row,
                     Triangle last[2])
{
    const Screen *const screen = evidence->screen;
    const uint32_t facets[2] = {number, framebuffer_facet(evidence->truth, column, row)};
    if (number == facets[1] ||
        evidence->edges.items[row * screen->camera.width + column] == ON_EDGE)
        return false;
    return number > mesh_facet_count(screen->mesh) ||
           !(is_tie(screen, facets, column, row, last) ||
             wins_by_another_cut(screen, facets, column, row));
}
