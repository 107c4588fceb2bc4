/* From the mesh's triangles to the screen's. */
#include "zbuffer/raster/primitive.h"
#include "zbuffer/raster/snap.h"

Walk screen_walk_list(const Screen *screen, const MeshTriangle *triangles, size_t count, bool cull)
{
    Walk walk; /* the fan is large, and is filled before it is read */
    walk.screen = screen;
    walk.next = triangles;
    walk.end = triangles + count;
    walk.cull = cull;
    walk.window = screen_picture(screen);
    walk.quad = NO_FACET;
    walk.fan_next = walk.fan_count = 0;
    return walk;
}

Walk screen_walk(const Screen *screen, Range triangles, bool cull)
{
    return screen_walk_list(screen, screen->mesh->triangles.items + triangles.first,
                            triangles.end - triangles.first, cull);
}

Walk screen_walk_facet(const Screen *screen, uint32_t facet, bool cull)
{
    return screen_walk(screen, mesh_triangles(screen->mesh, facet), cull);
}

void screen_clip_points(const Screen *screen, const MeshTriangle *triangle, ClipPoint corners[3])
{
    for (int i = 0; i < 3; i++)
        corners[i] =
            camera_clip_point(&screen->camera, screen->mesh->vertices.items[triangle->vertex[i]]);
}

static void clip_fan(Walk *walk, const MeshTriangle *source)
{
    const Camera *const camera = &walk->screen->camera;
    ClipPolygon polygon = {.count = 3};
    screen_clip_points(walk->screen, source, polygon.corners);
    clip_to_near_plane(camera, &polygon);
    clip_to_square((double)GUARD_BAND / camera->pixels_per_unit, &polygon);
    walk->fan_count = polygon.count;
    for (int i = 0; i < polygon.count; i++)
        walk->fan[i] = snap_point(camera, camera_project(camera, polygon.corners[i]));
}

static inline void fill_fan(Walk *walk, const MeshTriangle *source)
{
    const Screen *const screen = walk->screen;
    bool needs_clipping = false;
    for (int i = 0; i < 3; i++) {
        walk->fan[i] = screen->vertices.items[source->vertex[i]];
        needs_clipping |= walk->fan[i].x == NEEDS_CLIPPING;
    }
    walk->fan_next = 2;
    walk->fan_count = 3;
    if (needs_clipping)
        clip_fan(walk, source);
}

static DepthPlane plane_of_last(Walk *walk, const ScreenVertex corners[3])
{
    const MeshTriangle *const source = walk->next - 1;
    if (walk->quad == source->facet)
        return walk->quad_plane;
    Primitive primitive;
    if (primitive_of_quad(walk->screen, source->facet, &primitive)) {
        walk->quad = source->facet;
        walk->quad_plane = primitive_plane(walk->screen, &primitive);
        return walk->quad_plane;
    }
    primitive =
        (Primitive){source->facet,
                    {source->vertex[0], source->vertex[1], source->vertex[2], source->vertex[0]},
                    {corners[0], corners[1], corners[2], corners[0]}};
    return primitive_plane(walk->screen, &primitive);
}

/* In a fine mesh a third of the triangles fall between pixel centres. */
static bool may_cover_a_pixel(const Triangle *triangle)
{
    const Box box = triangle->box;
    if (box.right - box.left > 2 || box.bottom - box.top > 2)
        return triangle_may_touch(triangle, box);
    const int covered = triangle_covers(triangle, box.left, box.top) +
                        triangle_covers(triangle, box.right - 1, box.top) +
                        triangle_covers(triangle, box.left, box.bottom - 1) +
                        triangle_covers(triangle, box.right - 1, box.bottom - 1);
    return covered > 0;
}

typedef enum { WANTS_SHAPE, WANTS_PLANE, WANTS_PIXELS } Wants;

static inline bool next_triangle(Walk *walk, Triangle *triangle, Wants wants)
{
    for (;;) {
        while (walk->fan_next >= walk->fan_count) {
            if (walk->next == walk->end)
                return false;
            fill_fan(walk, walk->next++);
        }
        const int last = walk->fan_next++;
        const ScreenVertex corners[3] = {walk->fan[0], walk->fan[last - 1], walk->fan[last]};
        if (!triangle_make(corners, walk->window, walk->cull, triangle) ||
            (wants == WANTS_PIXELS && !may_cover_a_pixel(triangle)))
            continue;
        triangle->facet = walk->next[-1].facet;
        if (wants != WANTS_SHAPE)
            triangle->plane = plane_of_last(walk, corners);
        return true;
    }
}

bool screen_next(Walk *walk, Triangle *triangle)
{
    return next_triangle(walk, triangle, WANTS_PLANE);
}

bool screen_next_shape(Walk *walk, Triangle *triangle)
{
    return next_triangle(walk, triangle, WANTS_SHAPE);
}

bool screen_next_covering(Walk *walk, Triangle *triangle)
{
    return next_triangle(walk, triangle, WANTS_PIXELS);
}

void screen_last_corners(const Walk *walk, const Triangle *triangle, ScreenVertex corners[3])
{
    const ScreenVertex *const pair = &walk->fan[walk->fan_next - 2];
    const bool is_swapped = pair[0].x != triangle->x[1] || pair[0].y != triangle->y[1];
    corners[0] = walk->fan[0];
    corners[1] = pair[is_swapped];
    corners[2] = pair[!is_swapped];
}
