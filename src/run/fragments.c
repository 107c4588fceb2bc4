#include "zbuffer/run/fragments.h"

void fragments_free(Fragments *fragments)
{
    LIST_FREE(&fragments->parts);
    LIST_FREE(&fragments->corners);
}

static Range corners_of(const Fragments *fragments, uint32_t fragment)
{
    const FacetPart *const part = fragment_part(fragments, fragment);
    return part == NULL ? mesh_corners(fragments->mesh, fragment) : part->corners;
}

uint32_t fragment_corner_count(const Fragments *fragments, uint32_t fragment)
{
    const Range corners = corners_of(fragments, fragment);
    return corners.end - corners.first;
}

Vec3 fragment_corner(const Fragments *fragments, uint32_t fragment, uint32_t corner)
{
    const uint32_t index = corners_of(fragments, fragment).first + corner;
    return fragment_part(fragments, fragment) == NULL ? mesh_corner(fragments->mesh, index)
                                                      : fragments->corners.items[index];
}

static double height_of(const Fragments *fragments, const Plane *plane, Vec3 point)
{
    return zero_within(plane_height(plane, point), fragments->mesh->tolerance);
}

/* Sutherland and Hodgman: keep the corners on one side, and add one wherever an edge crosses. */
static bool add_part(Task *task, Fragments *fragments, uint32_t parent, const Plane *plane,
                     bool is_in_front, uint32_t *number)
{
    const uint32_t first = (uint32_t)fragments->corners.count;
    const uint32_t count = fragment_corner_count(fragments, parent);
    for (uint32_t corner = 0; corner < count; corner++) {
        const Vec3 from = fragment_corner(fragments, parent, corner);
        const Vec3 to = fragment_corner(fragments, parent, (corner + 1) % count);
        const double start = height_of(fragments, plane, from);
        const double end = height_of(fragments, plane, to);
        if ((is_in_front ? start >= 0 : start <= 0) && !LIST_PUSH(task, &fragments->corners, from))
            return false;
        if (start * end < 0 &&
            !LIST_PUSH(task, &fragments->corners, vec3_between(from, to, start / (start - end))))
            return false;
    }
    const FacetPart part = {fragment_facet(fragments, parent),
                            parent,
                            {plane->corners[0], plane->corners[1], plane->corners[2]},
                            is_in_front,
                            {first, (uint32_t)fragments->corners.count}};
    *number = mesh_facet_count(fragments->mesh) + (uint32_t)fragments->parts.count + 1;
    return LIST_PUSH(task, &fragments->parts, part);
}

bool fragment_split(Task *task, Fragments *fragments, uint32_t fragment, const Plane *plane,
                    Halves *halves)
{
    Interval heights = {0, 0};
    for (uint32_t corner = 0; corner < fragment_corner_count(fragments, fragment); corner++)
        heights = interval_including(
            heights, height_of(fragments, plane, fragment_corner(fragments, fragment, corner)));
    *halves = heights.from < 0 ? (Halves){NO_FRAGMENT, fragment} : (Halves){fragment, NO_FRAGMENT};
    return heights.from == 0 || heights.to == 0 ||
           (add_part(task, fragments, fragment, plane, true, &halves->front) &&
            add_part(task, fragments, fragment, plane, false, &halves->back));
}

/* Along a row, the side of the plane that the triangle is on changes once at most. Both halves of
 * a split compute the same column for that. */
static Span keep_side(const FacetPart *part, const Camera *camera, const Triangle *triangle,
                      int row, Span span)
{
    const ClipPoint corners[3] = {camera_clip_point(camera, part->plane[0]),
                                  camera_clip_point(camera, part->plane[1]),
                                  camera_clip_point(camera, part->plane[2])};
    const int last = span.right - 1;
    const double at_left =
        camera_side_of_plane(camera, corners, camera_from_pixel(camera, span.left, row),
                             triangle_nearness(triangle, span.left, row));
    const double at_right =
        camera_side_of_plane(camera, corners, camera_from_pixel(camera, last, row),
                             triangle_nearness(triangle, last, row));
    int change = span.right;
    if ((at_left >= 0) != (at_right >= 0))
        change = span.left + 1 + int_floor((last - span.left) * at_left / (at_left - at_right));
    return (at_left >= 0) == part->is_in_front ? (Span){span.left, change}
                                               : (Span){change, span.right};
}

Span fragment_span(const Fragments *fragments, uint32_t fragment, const Camera *camera,
                   const Triangle *triangle, int row)
{
    const Span whole = triangle_span(triangle, row);
    Span span = whole;
    for (const FacetPart *part = fragment_part(fragments, fragment);
         part != NULL && span.left < span.right; part = fragment_part(fragments, part->parent)) {
        const Span side = keep_side(part, camera, triangle, row, whole);
        span = (Span){int_max(span.left, side.left), int_min(span.right, side.right)};
    }
    return (Span){span.left, int_max(span.left, span.right)};
}
