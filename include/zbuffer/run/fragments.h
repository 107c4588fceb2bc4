/* A fragment is a polygon that a method draws, with the number of the facet that it came from.
 * Fragments 1 to the facet count are the facets themselves, and take no memory. A method that
 * cannot order whole facets may split them, and the parts get the numbers after those. Pixels,
 * styles, the history and the dump know only facets. */
#ifndef ZBUFFER_RUN_FRAGMENTS_H
#define ZBUFFER_RUN_FRAGMENTS_H

#include "zbuffer/raster/screen.h"
#include "zbuffer/scene/polygon.h"

enum { NO_FRAGMENT = 0 };

/* What is on one side of a plane, of another fragment. With no parent it is a whole triangle. */
typedef struct {
    uint32_t facet, parent;
    Range triangles;
    uint32_t cut; /* the plane, in `cuts` */
    bool is_in_front;
} FacetPart;

/* Start it zeroed but for the mesh. Only `cuts_on_screen` depends on the view. */
typedef struct {
    const Mesh *mesh;
    LIST(FacetPart) parts;
    LIST(Plane) cuts;
    LIST(SideOfPlane) cuts_on_screen;
} Fragments;

void fragments_free(Fragments *fragments);

static inline const FacetPart *fragment_part(const Fragments *fragments, uint32_t fragment)
{
    const uint32_t facet_count = mesh_facet_count(fragments->mesh);
    return fragment <= facet_count ? NULL : &fragments->parts.items[fragment - facet_count - 1];
}

static inline uint32_t fragment_facet(const Fragments *fragments, uint32_t fragment)
{
    const FacetPart *const part = fragment_part(fragments, fragment);
    return part == NULL ? fragment : part->facet;
}

static inline Range fragment_triangles(const Fragments *fragments, uint32_t fragment)
{
    const FacetPart *const part = fragment_part(fragments, fragment);
    return part == NULL ? mesh_triangles(fragments->mesh, fragment) : part->triangles;
}

/* Makes the plane the last of `cuts`, unless it is that already. */
bool fragments_add_cut(Task *task, Fragments *fragments, Plane plane);

/* Each of these makes a fragment. The second takes what lies on one side of the last of `cuts`. */
bool fragment_of_triangle(Task *task, Fragments *fragments, uint32_t triangle, uint32_t *fragment);
bool fragment_of_side(Task *task, Fragments *fragments, uint32_t parent, bool is_in_front,
                      uint32_t *fragment);

/* Adds the fragment's corners to the list. */
bool fragment_add_corners(Task *task, const Fragments *fragments, uint32_t fragment,
                          CornerList *corners);

/* Call it for each view, before those below. */
bool fragments_aim(Task *task, Fragments *fragments, const Camera *camera);

/* A cut in the picture, as a function that is positive in front of it. */
static inline Linear fragment_cut_line(const Fragments *fragments, uint32_t cut,
                                       const DepthPlane *plane)
{
    const SideOfPlane *const side = &fragments->cuts_on_screen.items[cut];
    const Linear nearness = plane_as_linear(plane);
    return (Linear){side->per_column + side->per_nearness * nearness.per_column,
                    side->per_row + side->per_nearness * nearness.per_row,
                    side->constant + side->per_nearness * nearness.at_origin};
}

/* The first column of the span that is to the right of such a line. Both halves of a split compute
 * the same column, and take opposite sides of it. */
static inline int fragment_cut_column(Linear line, int row, Span span)
{
    const double at_first = line.per_row * row + line.at_origin;
    const double level = at_first > 0 ? -INFINITY : INFINITY; /* a level cut takes whole rows */
    const double crossing = line.per_column == 0 ? level : -at_first / line.per_column;
    return int_floor(real_clamp(crossing, span.left - 1, span.right - 1)) + 1;
}

/* The fragment's pixels in one row of one of its triangles. The parts of a facet share out exactly
 * its pixels, so a split leaves no crack. */
Span fragment_span(const Fragments *fragments, uint32_t fragment, const Triangle *triangle,
                   int row);

/* The triangle's box, without rows in which the fragment has no pixel. */
Box fragment_box(const Fragments *fragments, uint32_t fragment, const Triangle *triangle);

#endif
