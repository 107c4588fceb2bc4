#include "zbuffer/run/fragments.h"

#include <string.h>

void fragments_free(Fragments *fragments)
{
    LIST_FREE(&fragments->parts);
    LIST_FREE(&fragments->cuts);
    LIST_FREE(&fragments->cuts_on_screen);
}

static bool add_part(Task *task, Fragments *fragments, FacetPart part, uint32_t *fragment)
{
    *fragment = mesh_facet_count(fragments->mesh) + (uint32_t)fragments->parts.count + 1;
    return LIST_PUSH(task, &fragments->parts, part);
}

bool fragment_of_triangle(Task *task, Fragments *fragments, uint32_t triangle, uint32_t *fragment)
{
    const FacetPart part = {fragments->mesh->triangles.items[triangle].facet, NO_FRAGMENT,
                            .triangles = {triangle, triangle + 1}};
    return add_part(task, fragments, part, fragment);
}

bool fragments_add_cut(Task *task, Fragments *fragments, Plane plane)
{
    const Plane last =
        fragments->cuts.count > 0 ? fragments->cuts.items[fragments->cuts.count - 1] : (Plane){0};
    return (last.offset == plane.offset && vec3_length(vec3_sub(last.normal, plane.normal)) == 0) ||
           LIST_PUSH(task, &fragments->cuts, plane);
}

bool fragment_of_side(Task *task, Fragments *fragments, uint32_t parent, bool is_in_front,
                      uint32_t *fragment)
{
    const FacetPart part = {fragment_facet(fragments, parent), parent,
                            fragment_triangles(fragments, parent),
                            (uint32_t)fragments->cuts.count - 1, is_in_front};
    return add_part(task, fragments, part, fragment);
}

bool fragment_add_corners(Task *task, const Fragments *fragments, uint32_t fragment,
                          CornerList *corners)
{
    const Mesh *const mesh = fragments->mesh;
    const FacetPart *const part = fragment_part(fragments, fragment);
    const size_t first = corners->count;
    if (part == NULL || part->parent == NO_FRAGMENT) {
        const Range own = part == NULL ? mesh_corners(mesh, fragment) : (Range){0, 3};
        const uint32_t *const vertices = part == NULL
                                             ? mesh->corners.items
                                             : mesh->triangles.items[part->triangles.first].vertex;
        for (uint32_t corner = own.first; corner < own.end; corner++)
            if (!LIST_PUSH(task, corners, mesh->vertices.items[vertices[corner]]))
                return false;
        return true;
    }
    Range side;
    if (!fragment_add_corners(task, fragments, part->parent, corners) ||
        !polygon_add_side(task, corners, (Range){(uint32_t)first, (uint32_t)corners->count},
                          &fragments->cuts.items[part->cut], part->is_in_front, &side))
        return false;
    corners->count = first + side.end - side.first;
    memmove(corners->items + first, corners->items + side.first,
            (side.end - side.first) * sizeof(Vec3));
    return true;
}

typedef struct {
    Fragments *fragments;
    const Camera *camera;
} Aiming;

/* Each plane moves forward by the bias that primitive.c gives a facet in it; a precise plane has
 * none. Where two facets cross, the cut then falls on the very pixel at which their depths change
 * places. */
static void aim_cuts(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Aiming *const job = context;
    for (size_t i = first; i < end; i++) {
        SideOfPlane side = camera_side_of_plane(job->camera, job->fragments->cuts.items[i]);
        if (!mesh_is_precise(job->fragments->mesh))
            side.constant -= (fabs(side.per_column) + fabs(side.per_row)) * 0.5 / (double)SUBPIXELS;
        job->fragments->cuts_on_screen.items[i] = side;
    }
}

bool fragments_aim(Task *task, Fragments *fragments, const Camera *camera)
{
    enum { CUTS_PER_SLICE = 2048 };
    if (!LIST_RESIZE(task, &fragments->cuts_on_screen, fragments->cuts.count))
        return false;
    pool_run_slices(task->pool, fragments->cuts.count, CUTS_PER_SLICE, aim_cuts,
                    &(Aiming){fragments, camera});
    return true;
}

static const FacetPart *as_cut_part(const Fragments *fragments, uint32_t fragment)
{
    const FacetPart *const part = fragment_part(fragments, fragment);
    return part != NULL && part->parent != NO_FRAGMENT ? part : NULL;
}

Span fragment_span(const Fragments *fragments, uint32_t fragment, const Triangle *triangle, int row)
{
    Span span = triangle_span(triangle, row);
    for (const FacetPart *part = as_cut_part(fragments, fragment);
         part != NULL && span.left < span.right; part = as_cut_part(fragments, part->parent)) {
        const Linear line = fragment_cut_line(fragments, part->cut, &triangle->plane);
        const int change = fragment_cut_column(line, row, span);
        *((line.per_column >= 0) == part->is_in_front ? &span.left : &span.right) = change;
    }
    return span;
}

/* A floor may be cut into thousands of parts, and each must not go through all the floor's rows.
 * So the box, with a pixel to spare, is cut by the same lines. */
Box fragment_box(const Fragments *fragments, uint32_t fragment, const Triangle *triangle)
{
    enum { FEW_ROWS = 12 };
    Box box = triangle->box;
    if (box.bottom - box.top <= FEW_ROWS || as_cut_part(fragments, fragment) == NULL)
        return box;
    ClipPolygon room = {{{box.left - 1, box.top - 1, 0, 0},
                         {box.right, box.top - 1, 0, 0},
                         {box.right, box.bottom, 0, 0},
                         {box.left - 1, box.bottom, 0, 0}},
                        4};
    for (const FacetPart *part = as_cut_part(fragments, fragment);
         part != NULL && room.count + 4 < CLIP_MAX_CORNERS;
         part = as_cut_part(fragments, part->parent)) {
        const Linear line = fragment_cut_line(fragments, part->cut, &triangle->plane);
        double heights[CLIP_MAX_CORNERS] = {0};
        for (int i = 0; i < room.count; i++)
            heights[i] = fabs(line.per_column) + fabs(line.per_row) +
                         (part->is_in_front ? 1 : -1) *
                             (line.per_column * room.corners[i].across +
                              line.per_row * room.corners[i].upward + line.at_origin);
        clip_to_side(&room, heights);
    }
    Interval rows = {box.bottom, box.top};
    for (int i = 0; i < room.count; i++)
        rows = interval_including(rows, room.corners[i].upward);
    box.top = int_max(box.top, int_floor(rows.from));
    box.bottom = int_min(box.bottom, int_floor(rows.to) + 1);
    return box;
}
