#include "kernel.h"

static size_t whole_quad(const Band *band, const Primitive *quad, uint32_t number, Large *part)
{
    const Screen *const screen = band->bulk->screen;
    const bool faces_away = primitive_double_area(quad) < 0;
    part->box = box_overlap(primitive_box(screen, quad), band->box);
    if (box_is_empty(part->box) || (faces_away && band->bulk->cull))
        return 0;
    for (int i = 0; i < PRIMITIVE_CORNERS; i++) {
        const ScreenVertex corner = quad->corners[faces_away ? PRIMITIVE_CORNERS - 1 - i : i];
        part->x[i] = corner.x;
        part->y[i] = corner.y;
    }
    part->plane =
        has_nearness(band->depth_function) ? primitive_plane(screen, quad) : (DepthPlane){0};
    part->facet = number;
    return 1;
}

size_t large_parts(const Band *band, const Quad vertices, uint32_t facet,
                   Large parts[MOST_LARGE_PARTS])
{
    const Screen *const screen = band->bulk->screen;
    const uint32_t number = band->bulk->ranks != NULL ? (uint32_t)band->bulk->ranks[facet] : facet;
    Primitive quad;
    if (primitive_of_quad(screen, facet, &quad))
        return whole_quad(band, &quad, number, parts);

    /* Only those halves count that the mesh has too: one with a repeated vertex is no triangle. */
    MeshTriangle halves[2];
    size_t half_count = 0;
    for (int second = 1; second <= 2; second++)
        if (vertices[0] != vertices[second] && vertices[second] != vertices[second + 1] &&
            vertices[second + 1] != vertices[0])
            halves[half_count++] =
                (MeshTriangle){{vertices[0], vertices[second], vertices[second + 1]}, facet};
    size_t count = 0;
    const bool needs_plane = has_nearness(band->depth_function);
    Triangle t;
    for (Walk walk = screen_walk_list(screen, halves, half_count, band->bulk->cull);
         needs_plane ? screen_next(&walk, &t) : screen_next_shape(&walk, &t);) {
        parts[count] = (Large){{t.x[0], t.x[1], t.x[2], t.x[0]},
                               {t.y[0], t.y[1], t.y[2], t.y[0]},
                               box_overlap(t.box, band->box),
                               needs_plane ? t.plane : (DepthPlane){0},
                               number};
        count += !box_is_empty(parts[count].box);
    }
    return count;
}
