/* A triangle hides the points that lie inside each of its sides on the screen, and behind its plane
 * in space. Along a line each of those conditions is linear, so together they mark one interval.
 *
 * All the care goes into ties, which in a mesh are the rule. A line in a triangle's plane is not
 * behind it: so no facet hides its own edges, or its neighbour's. A line along a triangle's side is
 * inside it: so nothing shows through the joint between two. */
#include "occlusion.h"

enum { VERTICES_PER_SLICE = 1 << 14 };

/* Remnants and gaps of fewer tolerances than this are rounding. A crack that is crossed at a
 * shallow angle is much longer than it is wide. */
static const double SLACK_IN_TOLERANCES = 100;
static const double MOST_SLACK = 1e-3; /* in radii */

static const double CLIPPED = -1; /* as a nearness */

typedef struct {
    Projected corners[4];
    int count;
} Outline;

typedef struct {
    Vec3 ends[2];
    Vec2 at[2];
    double shrink[2]; /* 1 / divisor */
    double margin[2]; /* the mesh's tolerance, on the screen */
} Line;

static void project_vertices(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Occluders *const occluders = context;
    const Camera *const camera = &occluders->screen->camera;
    for (size_t i = first; i < end; i++) {
        const ClipPoint point =
            camera_clip_point(camera, occluders->screen->mesh->vertices.items[i]);
        occluders->vertices.items[i] = camera_is_clipped(camera, point)
                                           ? (Projected){.nearness = CLIPPED}
                                           : camera_project(camera, point);
    }
}

static void find_outline(const Occluders *occluders, const MeshTriangle *triangle, Outline *outline)
{
    bool is_clipped = false;
    outline->count = 3;
    for (int i = 0; i < 3; i++) {
        outline->corners[i] = occluders->vertices.items[triangle->vertex[i]];
        is_clipped |= outline->corners[i].nearness == CLIPPED;
    }
    if (!is_clipped)
        return;
    const Camera *const camera = &occluders->screen->camera;
    ClipPolygon polygon = {.count = 3};
    screen_clip_points(occluders->screen, triangle, polygon.corners);
    clip_to_near_plane(camera, &polygon);
    outline->count = polygon.count;
    for (int i = 0; i < polygon.count; i++)
        outline->corners[i] = camera_project(camera, polygon.corners[i]);
}

/* Negative for a triangle that faces the eye, as y runs up. */
static double double_area(const Outline *outline)
{
    double sum = 0;
    for (int i = 2; i < outline->count; i++)
        sum +=
            vec2_turn(outline->corners[0].at, outline->corners[i - 1].at, outline->corners[i].at);
    return sum;
}

static Bounds bounds_on_screen(const void *context, uint32_t index)
{
    const Occluders *const occluders = context;
    Outline outline;
    find_outline(occluders, &occluders->screen->mesh->triangles.items[index], &outline);
    const double area = double_area(&outline);
    Bounds bounds = bounds_of_nothing();
    for (int i = 0; i < outline.count && (area < 0 || (area > 0 && !occluders->cull)); i++)
        bounds_include(&bounds, (Vec3){outline.corners[i].at.x, outline.corners[i].at.y,
                                       outline.corners[i].nearness});
    return bounds;
}

bool occluders_project(Task *task, Occluders *occluders, const Screen *screen, bool cull)
{
    occluders->screen = screen;
    occluders->cull = cull;
    if (!LIST_RESIZE(task, &occluders->vertices, screen->mesh->vertices.count))
        return false;
    pool_run_slices(task->pool, occluders->vertices.count, VERTICES_PER_SLICE, project_vertices,
                    occluders);
    box_tree_refit(task, &occluders->tree, bounds_on_screen, occluders);
    return true;
}

void occluders_free(Occluders *occluders)
{
    LIST_FREE(&occluders->vertices);
    LIST_FREE(&occluders->tree);
}

/* A side that the line runs along sets no limit. The triangle's own length does. */
static void keep_alongside(const Outline *outline, const Line *line, Interval *part)
{
    const Vec2 way = vec2_sub(line->at[1], line->at[0]);
    Interval reach = {INFINITY, -INFINITY};
    for (int i = 0; i < outline->count; i++) {
        const double share =
            vec2_dot(vec2_sub(outline->corners[i].at, line->at[0]), way) / vec2_dot(way, way);
        reach = (Interval){real_min(reach.from, share), real_max(reach.to, share)};
    }
    *part = (Interval){real_max(part->from, reach.from), real_min(part->to, reach.to)};
}

static void keep_inside(const Outline *outline, const Line *line, Interval *part)
{
    const double winding = double_area(outline) < 0 ? -1 : 1;
    for (int i = 0; i < outline->count && part->from < part->to; i++) {
        const Vec2 corner = outline->corners[i].at;
        const Vec2 side = vec2_sub(outline->corners[i + 1 < outline->count ? i + 1 : 0].at, corner);
        const double length = fabs(side.x) + fabs(side.y);
        const double at_start = winding * vec2_cross(side, vec2_sub(line->at[0], corner));
        const double at_end = winding * vec2_cross(side, vec2_sub(line->at[1], corner));
        if (fabs(at_start) <= line->margin[0] * length && fabs(at_end) <= line->margin[1] * length)
            keep_alongside(outline, line, part);
        else
            interval_keep(part, at_start, at_end);
    }
}

/* A distance from the plane, divided by depth, is linear on the screen. */
static void keep_behind(const Screen *screen, const MeshTriangle *triangle, const Line *line,
                        Interval *part)
{
    const Mesh *const mesh = screen->mesh;
    const Vec3 corner = mesh->vertices.items[triangle->vertex[0]];
    const Vec3 normal = vec3_unit(mesh_triangle_normal(mesh, triangle));
    const double away = vec3_dot(normal, camera_toward_eye(&screen->camera, corner)) > 0 ? -1 : 1;
    double behind[2];
    for (int end = 0; end < 2; end++)
        behind[end] =
            away *
            zero_within(vec3_dot(normal, vec3_sub(line->ends[end], corner)), mesh->tolerance) *
            line->shrink[end];
    /* Far outside the triangle its plane magnifies its corners' errors, so the part inside decides.
     */
    bool is_behind = false;
    for (int end = 0; end < 2; end++) {
        const double share = end == 0 ? part->from : part->to;
        const double shrink = line->shrink[0] + share * (line->shrink[1] - line->shrink[0]);
        is_behind |= behind[0] + share * (behind[1] - behind[0]) > mesh->tolerance * shrink;
    }
    if (!is_behind)
        part->to = part->from;
    else
        interval_keep(part, behind[0], behind[1]);
}

static Interval hidden_part(const Occluders *occluders, uint32_t index, const Line *line)
{
    const MeshTriangle *const triangle = &occluders->screen->mesh->triangles.items[index];
    Outline outline;
    Interval part = {0, 1};
    find_outline(occluders, triangle, &outline);
    keep_inside(&outline, line, &part);
    if (part.from < part.to)
        keep_behind(occluders->screen, triangle, line, &part);
    return part;
}

/* Cuts the line at the near plane and projects it. `wanted` becomes where its occluders can be. */
static bool aim(const Screen *screen, Vec3 from, Vec3 to, Line *line, Bounds *wanted)
{
    const Camera *const camera = &screen->camera;
    Interval beyond = {0, 1};
    interval_keep(&beyond, vec3_dot(camera->axis_x, from) - camera->near_depth,
                  vec3_dot(camera->axis_x, to) - camera->near_depth);
    ClipPoint ends[2] = {camera_clip_point(camera, from), camera_clip_point(camera, to)};
    if (!clip_segment(camera, ends))
        return false;
    line->ends[0] = vec3_between(from, to, beyond.from);
    line->ends[1] = vec3_between(to, from, 1 - beyond.to);
    *wanted = bounds_of_nothing();
    for (int end = 0; end < 2; end++) {
        const Projected point = camera_project(camera, ends[end]);
        line->at[end] = point.at;
        line->shrink[end] = 1 / ends[end].divisor;
        line->margin[end] =
            screen->mesh->tolerance * vec3_length(camera->upward) * line->shrink[end];
        bounds_include(wanted, (Vec3){point.at.x, point.at.y, point.nearness});
    }
    const float farthest = wanted->low[2];
    *wanted = bounds_widened(*wanted, real_max(line->margin[0], line->margin[1]));
    wanted->low[2] = farthest;
    wanted->high[2] = INFINITY;
    return true;
}

bool occluders_cut(Task *task, const Occluders *occluders, Vec3 from, Vec3 to, Sighting *sighting)
{
    Line line;
    Bounds wanted;
    sighting->tests = 0;
    sighting->seen.count = 0;
    sighting->is_on_screen =
        aim(occluders->screen, from, to, &line, &wanted) &&
        vec2_distance(line.at[0], line.at[1]) > 2 * real_min(line.margin[0], line.margin[1]);
    if (!sighting->is_on_screen)
        return true;
    sighting->stroke = (Stroke){line.at[0], line.at[1]};
    const double margin = real_min(line.margin[0], line.margin[1]);
    const double slack = real_min(
        0.25, real_min(SLACK_IN_TOLERANCES, MOST_SLACK / occluders->screen->mesh->tolerance) *
                  margin / vec2_distance(line.at[0], line.at[1]));
    const BoxLine path = box_line(line.at[0], line.at[1], real_max(line.margin[0], line.margin[1]));

    bool going = intervals_reset(task, &sighting->seen);
    for (uint32_t cursor = 0, triangle = 0;
         going && sighting->seen.count > 0 &&
         box_tree_next(&occluders->tree, &wanted, &path, &cursor, &triangle);
         sighting->tests++) {
        const Interval hidden = hidden_part(occluders, triangle, &line);
        going =
            hidden.from >= hidden.to || intervals_subtract(task, &sighting->seen, hidden, slack);
    }
    intervals_mend(&sighting->seen, slack);
    return going;
}
