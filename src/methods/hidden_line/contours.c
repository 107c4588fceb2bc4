#include "contours.h"

enum { ITEMS_PER_SLICE = 1 << 12 };

static const double CLIPPED = -1; /* as a nearness */

Vec3 contours_project(const Contours *contours, ClipPoint point)
{
    const Projected projected = camera_project(contours->camera, point);
    return (Vec3){projected.at.x, projected.at.y, projected.nearness * contours->scale};
}

static ClipPoint clip_point_of(const Contours *contours, size_t vertex)
{
    return camera_clip_point(contours->camera, contours->surface->mesh->vertices.items[vertex]);
}

static void project_vertices(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Contours *const contours = context;
    for (size_t vertex = first; vertex < end; vertex++) {
        const ClipPoint point = clip_point_of(contours, vertex);
        contours->points.items[vertex] = camera_is_clipped(contours->camera, point)
                                             ? (Vec3){0, 0, CLIPPED}
                                             : contours_project(contours, point);
    }
}

static bool is_clipped(const Contours *contours, uint32_t vertex)
{
    return contours->points.items[vertex].z == CLIPPED;
}

static int clip_outline(const Contours *contours, const uint32_t vertex[3], Vec3 corners[4])
{
    ClipPolygon polygon = {.count = 3};
    for (int i = 0; i < 3; i++)
        polygon.corners[i] = clip_point_of(contours, vertex[i]);
    clip_to_near_plane(contours->camera, &polygon);
    for (int i = 0; i < polygon.count; i++)
        corners[i] = contours_project(contours, polygon.corners[i]);
    return polygon.count;
}

static inline int outline_of(const Contours *contours, const uint32_t vertex[3], Vec3 corners[4])
{
    for (int i = 0; i < 3; i++)
        corners[i] = contours->points.items[vertex[i]];
    return real_min(corners[0].z, real_min(corners[1].z, corners[2].z)) == CLIPPED
               ? clip_outline(contours, vertex, corners)
               : 3;
}

int contours_outline(const Contours *contours, const uint32_t vertex[3], Vec3 corners[4])
{
    return outline_of(contours, vertex, corners);
}

/* A line within one margin of a side counts as on it (occlusion.c). A triangle that is not edge on
 * is wider than two, so no line is on two of its sides at once. */
static Facing facing_of(const Contours *contours, const uint32_t vertex[3])
{
    Vec3 corners[4];
    const int count = outline_of(contours, vertex, corners);
    double double_area = 0;
    double size = 0;
    for (int i = 2; i < count; i++) {
        const Vec2 a = vec2_sub(place_of(corners[i - 1]), place_of(corners[0]));
        const Vec2 b = vec2_sub(place_of(corners[i]), place_of(corners[0]));
        double_area += vec2_cross(a, b);
        size += fabs(a.x) + fabs(a.y) + fabs(b.x) + fabs(b.y);
    }
    if (fabs(double_area) <= 2 * contours->margin * size)
        return FACING_EDGE_ON;
    return double_area < 0 ? FACING_EYE : FACING_AWAY; /* as y runs up */
}

static void find_facings(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Contours *const contours = context;
    for (size_t i = first; i < end; i++)
        contours->facings.items[i] =
            (int8_t)facing_of(contours, contours->surface->triangles.items[i].vertex);
}

static void find_sides(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Contours contours = *(const Contours *)context;
    const Surface surface = *contours.surface;
    for (size_t edge = first; edge < end; edge++) {
        const Range users = edges_users(&surface.edges, edge);
        unsigned sides = 0;
        for (uint32_t user = users.first; user < users.end; user++) {
            const uint32_t triangle = surface.edges.users.items[user];
            if (contours_can_hide(&contours, triangle))
                sides |= side_of_user(&surface, user, contours.facings.items[triangle]);
        }
        contours.sides.items[edge] = (uint8_t)sides;
    }
}

static bool add_contour(Task *task, Contours *contours, uint32_t a, uint32_t b)
{
    return LIST_PUSH(task, &contours->tree.items, ((SlabItem){{a, b, b}, 0}));
}

/* Adds the point where the near plane cuts an edge, and gives its index. */
static bool add_cut_point(Task *task, Contours *contours, uint32_t a, uint32_t b, uint32_t *point)
{
    ClipPoint ends[2] = {clip_point_of(contours, a), clip_point_of(contours, b)};
    clip_segment(contours->camera, ends);
    *point = (uint32_t)contours->points.count;
    return LIST_PUSH(task, &contours->points,
                     contours_project(contours, ends[is_clipped(contours, b)]));
}

static bool add_edge(Task *task, Contours *contours, const uint32_t vertex[2])
{
    uint32_t ends[2] = {vertex[0], vertex[1]};
    const bool clipped[2] = {is_clipped(contours, ends[0]), is_clipped(contours, ends[1])};
    if (clipped[0] && clipped[1])
        return true;
    return (clipped[0] == clipped[1] ||
            add_cut_point(task, contours, vertex[0], vertex[1], &ends[clipped[1]])) &&
           add_contour(task, contours, ends[0], ends[1]);
}

static bool add_near_cuts(Task *task, Contours *contours)
{
    const Surface *const surface = contours->surface;
    const Camera *const camera = contours->camera;
    if (camera->near_depth < -1.01 * surface->mesh->reach * camera->viewpoint.radius)
        return true;
    for (uint32_t triangle = 0; triangle < surface->triangles.count; triangle++) {
        const uint32_t *const vertex = surface->triangles.items[triangle].vertex;
        uint32_t ends[2] = {0, 0};
        int count = 0;
        for (int i = 0; i < 3 && contours_can_hide(contours, triangle); i++)
            if (is_clipped(contours, vertex[i]) != is_clipped(contours, vertex[(i + 1) % 3]) &&
                !add_cut_point(task, contours, vertex[i], vertex[(i + 1) % 3], &ends[count++ % 2]))
                return false;
        if (count > 0 && !add_contour(task, contours, ends[0], ends[1]))
            return false;
    }
    return true;
}

bool contours_find(Task *task, Contours *contours)
{
    const Surface *const surface = contours->surface;
    const Camera *const camera = contours->camera;
    contours->scale = vec3_length(camera->upward) /
                      (camera->viewpoint.offset_x + camera->perspective * camera->viewpoint.radius);
    contours->margin = ARITHMETIC_ERROR * contours->scale;
    if (!LIST_RESIZE(task, &contours->points, surface->mesh->vertices.count) ||
        !LIST_RESIZE(task, &contours->facings, surface->triangles.count) ||
        !LIST_RESIZE(task, &contours->sides, surface->edges.list.count))
        return false;
    pool_run_slices(task->pool, contours->points.count, ITEMS_PER_SLICE, project_vertices,
                    contours);
    pool_run_slices(task->pool, contours->facings.count, ITEMS_PER_SLICE, find_facings, contours);
    pool_run_slices(task->pool, contours->sides.count, ITEMS_PER_SLICE, find_sides, contours);

    contours->tree.items.count = 0;
    for (size_t edge = 0; edge < surface->edges.list.count; edge++) {
        if (is_one_sided(contours->sides.items[edge]) &&
            !add_edge(task, contours, surface->edges.list.items[edge].vertex))
            return false;
    }
    return add_near_cuts(task, contours) &&
           slab_tree_build(task, &contours->tree, contours->points.items, ITEMS_ON_SCREEN);
}

void contours_free(Contours *contours)
{
    LIST_FREE(&contours->points);
    LIST_FREE(&contours->facings);
    LIST_FREE(&contours->sides);
    slab_tree_free(&contours->tree);
}

/* The places along a line where one contour may change what is seen. */
typedef struct {
    double shares[3];
    int count;
} Passing;

/* Whether a contour passes in front of the line, or touches it. In doubt it does, since a needless
 * cut does no harm. */
static bool find_passing(const Contours *contours, const SlabItem *contour, const Vec3 line[2],
                         Passing *passing)
{
    const Vec2 from = place_of(line[0]);
    const Vec2 to = place_of(line[1]);
    const Vec3 ends[2] = {contours->points.items[contour->vertex[0]],
                          contours->points.items[contour->vertex[1]]};
    const double aside[2] = {vec2_turn(from, to, place_of(ends[0])),
                             vec2_turn(from, to, place_of(ends[1]))};
    const double size = fabs(to.x - from.x) + fabs(to.y - from.y);
    const double margin = 4 * contours->margin * size;
    Interval close = {0, 1};
    interval_keep(&close, margin - aside[0], margin - aside[1]);
    interval_keep(&close, margin + aside[0], margin + aside[1]);
    if (close.from > close.to)
        return false;
    const Vec3 first = vec3_between(ends[0], ends[1], close.from);
    const Vec3 last = vec3_between(ends[0], ends[1], close.to);
    const double share = vec2_share_along(from, to, place_of(first));
    const Interval shares =
        interval_including((Interval){share, share}, vec2_share_along(from, to, place_of(last)));
    const double slack = 4 * contours->margin / size;
    const double rise = line[1].z - line[0].z;
    const double farthest = line[0].z + rise * (rise > 0 ? shares.from - slack : shares.to + slack);
    if (shares.to < -slack || shares.from > 1 + slack ||
        real_max(first.z, last.z) < farthest - 4 * contours->margin)
        return false;

    passing->count = 0;
    for (int end = 0; end < 2; end++)
        if (fabs(aside[end]) <= margin)
            passing->shares[passing->count++] = vec2_share_along(from, to, place_of(ends[end]));
    if (aside[0] * aside[1] < 0)
        passing->shares[passing->count++] = vec2_share_along(
            from, to, place_of(vec3_between(ends[0], ends[1], aside[0] / (aside[0] - aside[1]))));
    return true;
}

Interval contours_free_part(const Contours *contours, const Vec3 line[2], double at,
                            Interval within, uint32_t *tests)
{
    SlabSearch search;
    slab_search_begin(&search, &contours->tree, line[0], line[1], 4 * contours->margin);
    search.part = within;
    search.focus = at;
    Passing passing;
    for (const SlabItem *contour; (contour = slab_search_next(&search)) != NULL; ++*tests) {
        if (!find_passing(contours, contour, line, &passing))
            continue;
        for (int i = 0; i < passing.count; i++) {
            const double share = passing.shares[i];
            search.part = interval_overlap(search.part, share < at ? (Interval){share, 1}
                                                                   : (Interval){0, share});
        }
    }
    return search.part;
}

bool contours_meet(const Contours *contours, const Vec3 line[2], uint32_t *tests)
{
    SlabSearch search;
    slab_search_begin(&search, &contours->tree, line[0], line[1], 4 * contours->margin);
    Passing passing;
    for (const SlabItem *contour; (contour = slab_search_next(&search)) != NULL;) {
        ++*tests;
        if (find_passing(contours, contour, line, &passing))
            return true;
    }
    return false;
}
