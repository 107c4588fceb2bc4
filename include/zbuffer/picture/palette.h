/* One colour for each facet, for the styles that colour a facet evenly. */
#ifndef ZBUFFER_PICTURE_PALETTE_H
#define ZBUFFER_PICTURE_PALETTE_H

#include "zbuffer/drawing/picture.h"
#include "zbuffer/raster/screen.h"

/* A zeroed Palette is ready for use. Free it before the mesh changes. */
typedef struct {
    LIST(Colour) colours; /* by facet number; at 0, the background */

    /* These depend on the mesh alone, and are made when first needed. */
    IndexList normals; /* ten bits an axis */
    ByteList hues;
} Palette;

bool palette_of_numbers(Task *task, Palette *palette, const Mesh *mesh);

/* Flat diffuse lighting, alike on both sides of a facet. */
bool palette_of_light(Task *task, Palette *palette, const Screen *screen);

/* Facets that share an edge differ, and so do separate solids. */
bool palette_of_hues(Task *task, Palette *palette, const Screen *screen);

/* For lines: dark enough for a projector. The first few go with the hues of separate facets. */
Colour palette_line_colour(uint32_t facet);

void palette_free(Palette *palette);

#endif
