/* A triangle hides the points that lie inside each of its sides on the screen, and behind its plane
 * in space. Along a line each of those conditions is linear, so together they mark one interval.
 *
 * All the care goes into ties, which in a mesh are the rule. A point in a triangle's plane is not
 * behind it: so no facet hides its own edges, or its neighbour's. A line along a triangle's side is
 * inside it: so nothing shows through the joint between two. */
#include "occlusion.h"

bool line_project(const Contours *contours, Vec3 from, Vec3 to, Line *line)
{
    const Camera *const camera = contours->camera;
    ClipPoint ends[2] = {camera_clip_point(camera, from), camera_clip_point(camera, to)};
    line->own = (Range){0, 0};
    line->members = NULL;
    line->is_behind_all = false;
    line->in_space = (Interval){0, 1};
    interval_keep(&line->in_space, ends[0].depth - camera->near_depth,
                  ends[1].depth - camera->near_depth);
    if (!clip_segment(camera, ends))
        return false;
    line->ends[0] = vec3_between(from, to, line->in_space.from);
    line->ends[1] = vec3_between(to, from, 1 - line->in_space.to);
    for (int end = 0; end < 2; end++) {
        line->points[end] = contours_project(contours, ends[end]);
        line->shrink[end] = 1 / ends[end].divisor;
    }
    return vec2_distance(place_of(line->points[0]), place_of(line->points[1])) >
           2 * contours->margin;
}

void line_test_for_outline(const Contours *contours, Line *line, unsigned side)
{
    const Vec2 way = vec2_sub(place_of(line->points[1]), place_of(line->points[0]));
    const double left = (side == SIDE_LEFT ? 8 : -8) * contours->margin / sqrt(vec2_dot(way, way));
    for (int end = 0; end < 2; end++)
        line->points[end] =
            (Vec3){line->points[end].x - left * way.y, line->points[end].y + left * way.x, 0};
    line->is_behind_all = true;
}

double line_slack(const Contours *contours, const Line *line)
{
    const double blur = contours->surface->mesh->tolerance * vec3_length(contours->camera->upward) *
                        real_min(line->shrink[0], line->shrink[1]);
    const double length = vec2_distance(place_of(line->points[0]), place_of(line->points[1]));
    return real_clamp(real_max(blur / 4, 64 * contours->margin) / length, 1e-12, 0.125);
}

/* Perspective shortens the far half of a line more than the near half. */
static double weighted_share(double share, double start_weight, double end_weight)
{
    return share * end_weight / ((1 - share) * start_weight + share * end_weight);
}

double line_share_on_screen(const Line *line, double share_in_space)
{
    const Interval kept = line->in_space;
    return weighted_share(real_clamp((share_in_space - kept.from) / (kept.to - kept.from), 0, 1),
                          line->shrink[1], line->shrink[0]);
}

double line_share_in_space(const Line *line, double share)
{
    const Interval kept = line->in_space;
    return kept.from +
           (kept.to - kept.from) * weighted_share(share, line->shrink[0], line->shrink[1]);
}

/* Whether two points are both on the endless line through a and b. */
static bool are_along(Vec2 a, Vec2 b, Vec2 p, Vec2 q, double margin)
{
    const double limit = margin * (fabs(b.x - a.x) + fabs(b.y - a.y));
    return fabs(vec2_turn(a, b, p)) <= limit && fabs(vec2_turn(a, b, q)) <= limit;
}

static Interval part_inside(const Contours *contours, const SlabItem *triangle, const Line *line)
{
    const Vec2 from = place_of(line->points[0]);
    const Vec2 to = place_of(line->points[1]);
    const double inward = -contours->facings.items[triangle->id];
    Vec3 corners[4];
    const int count = contours_outline(contours, triangle->vertex, corners);
    Interval part = {0, 1};
    for (int i = 0; i < count && part.from <= part.to; i++) {
        const Vec2 a = place_of(corners[i]);
        const Vec2 b = place_of(corners[i + 1 < count ? i + 1 : 0]);
        if (are_along(a, b, from, to, contours->margin) ||
            are_along(from, to, a, b, contours->margin)) {
            const double share = vec2_share_along(from, to, a);
            return interval_overlap(
                (Interval){0, 1},
                interval_including((Interval){share, share}, vec2_share_along(from, to, b)));
        }
        /* The triangle beyond this side gets exactly the opposite numbers, so no gap is left. */
        interval_keep(&part, inward * vec2_turn(from, a, b), inward * vec2_turn(to, a, b));
    }
    return part;
}

static bool is_own_face(const Line *line, uint32_t triangle)
{
    return line->members != NULL && (line->members[triangle].face == line->faces[0] ||
                                     line->members[triangle].face == line->faces[1]);
}

Occluder occluder_at(const Contours *contours, const Line *line, double at, uint32_t *tests)
{
    const Surface *const surface = contours->surface;
    const Mesh *const mesh = surface->mesh;
    const Vec3 point = vec3_between(line->ends[0], line->ends[1],
                                    weighted_share(at, line->shrink[0], line->shrink[1]));
    const Vec3 across_scene =
        vec3_scale(vec3_unit(camera_toward_eye(contours->camera, point)), 2 * mesh->reach);
    SlabSearch ray;
    slab_search_begin(&ray, &surface->tree,
                      line->is_behind_all ? vec3_sub(point, across_scene) : point,
                      vec3_add(point, across_scene), 16 * ARITHMETIC_ERROR);
    ray.ignored_ids = line->own;
    Occluder found = {.facet = NO_FACET};
    for (const SlabItem *triangle; (triangle = slab_search_next(&ray)) != NULL;) {
        if (!contours_can_hide(contours, triangle->id) || is_own_face(line, triangle->id))
            continue;
        ++*tests;
        Interval part = part_inside(contours, triangle, line);
        if (at < part.from || at > part.to)
            continue;
        if (line->is_behind_all)
            return (Occluder){surface->triangles.items[triangle->id].facet, part, 0};
        const TrianglePlane plane = triangle_plane_of(mesh->vertices.items, triangle->vertex);
        const double behind = -contours->facings.items[triangle->id];
        const double depth = behind * height_over_triangle(&plane, point);
        found.level += fabs(depth) <= mesh->tolerance;
        if (depth > mesh->tolerance) {
            /* A distance from the plane, divided by depth, is linear on the screen. */
            interval_keep(&part,
                          behind * height_over_triangle(&plane, line->ends[0]) * line->shrink[0],
                          behind * height_over_triangle(&plane, line->ends[1]) * line->shrink[1]);
            found.facet = surface->triangles.items[triangle->id].facet;
            found.hidden = part;
            break;
        }
    }
    return found;
}
