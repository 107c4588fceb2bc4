/* A fragment is a polygon that a method draws, with the number of the facet that it came from.
 * Fragments 1 to the facet count are the facets themselves, and take no memory. A method that
 * cannot order whole facets may split them, and the parts get the numbers after those. Pixels,
 * styles, the history and the dump know only facets. */
#ifndef ZBUFFER_RUN_FRAGMENTS_H
#define ZBUFFER_RUN_FRAGMENTS_H

#include "zbuffer/raster/screen.h"

enum { NO_FRAGMENT = 0 };

/* What is on one side of a plane, of another fragment. */
typedef struct {
    uint32_t facet, parent;
    Vec3 plane[3];
    bool is_in_front; /* on the side that the plane's normal points to */
    Range corners;
} FacetPart;

/* Start it zeroed but for the mesh. The parts do not depend on the view. */
typedef struct {
    const Mesh *mesh;
    LIST(FacetPart) parts;
    LIST(Vec3) corners;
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

uint32_t fragment_corner_count(const Fragments *fragments, uint32_t fragment);
Vec3 fragment_corner(const Fragments *fragments, uint32_t fragment, uint32_t corner);

typedef struct {
    uint32_t front, back;
} Halves;

/* A fragment that the plane does not cross stays whole, and the other half is NO_FRAGMENT. One that
 * lies in the plane counts as in front. */
bool fragment_split(Task *task, Fragments *fragments, uint32_t fragment, const Plane *plane,
                    Halves *halves);

/* The fragment's pixels in one row of one of its facet's triangles. The parts of a facet share out
 * exactly its pixels, so a split leaves no crack. */
Span fragment_span(const Fragments *fragments, uint32_t fragment, const Camera *camera,
                   const Triangle *triangle, int row);

#endif
