/* A mesh as the camera sees it: its vertices projected and snapped, its triangles on request. */
#ifndef ZBUFFER_RASTER_SCREEN_H
#define ZBUFFER_RASTER_SCREEN_H

#include "zbuffer/camera/clip.h"
#include "zbuffer/raster/triangle.h"
#include "zbuffer/scene/edges.h"

/* Triangles are clipped this many pixels from the picture's middle, so no product overflows. */
enum { GUARD_BAND = 1 << 16 };

/* The x of a vertex that is before the near plane or past the guard band. */
enum { NEEDS_CLIPPING = -(1 << 28) };

/* Wider or taller than this, in subpixels, a facet is large: see primitive.c. */
enum { LARGE_PRIMITIVE = 32 * SUBPIXELS };

/* The box around CHUNK_FACETS facets that follow each other in the mesh. */
enum { CHUNK_FACETS = 64 };

typedef struct {
    Vec3 centre, half_size;
} Chunk;

typedef struct {
    uint16_t top, bottom;
} Rows;

static inline bool rows_meet(Rows rows, Box box)
{
    return int_min(rows.bottom, box.bottom) > int_max(rows.top, box.top);
}

/* Start it zeroed, and free it before its mesh changes. */
typedef struct {
    const Mesh *mesh;
    Camera camera;

    LIST(Chunk) chunks;
    LIST(Rows) chunk_rows; /* that each may reach */
    LIST(ScreenVertex) vertices;
    PrecisePlanes precise_planes;
    Box area; /* no facet covers a pixel outside it */
} Screen;

/* As snap_vertices in snap.h, which is the plain way. */
typedef Box SnapVertices(const Camera *camera, const Vec3 *vertices, size_t count,
                         ScreenVertex *out);
/* Fills in the rest from the first two fields. */
bool screen_project(Task *task, Screen *screen, SnapVertices *snap);
void screen_free(Screen *screen);

static inline Box screen_picture(const Screen *screen)
{
    return (Box){0, 0, screen->camera.width, screen->camera.height};
}

/* A quick test, by its chunk. */
static inline bool screen_may_reach(const Screen *screen, uint32_t facet, Box window)
{
    return rows_meet(screen->chunk_rows.items[(facet - 1) / CHUNK_FACETS], window);
}

/* Hands out triangles, clipped, and passes over those that can cover no pixel:
 *     for (Walk walk = screen_walk(...); screen_next(&walk, &triangle);) */
typedef struct {
    const Screen *screen;
    const MeshTriangle *next, *end;
    bool cull;
    Box window;    /* the whole picture, unless the caller narrows it */
    uint32_t quad; /* the facet whose plane this is, if it is one primitive */
    DepthPlane quad_plane;
    int fan_next, fan_count; /* what clipping left of one triangle is handed out as a fan */
    ScreenVertex fan[CLIP_MAX_CORNERS];
} Walk;

Walk screen_walk_list(const Screen *screen, const MeshTriangle *triangles, size_t count, bool cull);
Walk screen_walk(const Screen *screen, Range triangles, bool cull);
Walk screen_walk_facet(const Screen *screen, uint32_t facet, bool cull);
bool screen_next(Walk *walk, Triangle *triangle);
/* The same, with no plane of depth. */
bool screen_next_shape(Walk *walk, Triangle *triangle);
/* As the first, but it takes more trouble to pass over small triangles that cover no pixel. */
bool screen_next_covering(Walk *walk, Triangle *triangle);

/* The corners of the triangle that was just handed out, in its own order. */
void screen_last_corners(const Walk *walk, const Triangle *triangle, ScreenVertex corners[3]);

/* The X of its nearest and its farthest vertex, never closer together than a hundredth of its size.
 */
Interval screen_depth_range(const Screen *screen);

/* Whether all of the facet shows the eye its back. */
bool screen_faces_away(const Screen *screen, uint32_t facet);

/* Whether all the facets that use the edge do. */
bool screen_edge_faces_away(const Screen *screen, const Edges *edges, size_t edge);

void screen_clip_points(const Screen *screen, const MeshTriangle *triangle, ClipPoint corners[3]);

typedef LIST(Triangle) TriangleList;

#endif
