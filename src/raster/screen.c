#include "zbuffer/raster/snap.h"

enum { VERTICES_PER_SLICE = 1 << 13, CHUNKS_PER_SLICE = 256 };

static void measure_chunks(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Screen *const screen = context;
    const Mesh *const mesh = screen->mesh;
    for (size_t chunk = first; chunk < end; chunk++) {
        Vec3 low = {INFINITY, INFINITY, INFINITY};
        Vec3 high = {-INFINITY, -INFINITY, -INFINITY};
        const int last_facet =
            int_min((int)(chunk + 1) * CHUNK_FACETS, (int)mesh_facet_count(mesh));
        for (uint32_t corner = mesh->corner_ends.items[chunk * CHUNK_FACETS];
             corner < mesh->corner_ends.items[last_facet]; corner++) {
            low = vec3_min(low, mesh_corner(mesh, corner));
            high = vec3_max(high, mesh_corner(mesh, corner));
        }
        screen->chunks.items[chunk] =
            (Chunk){vec3_between(low, high, 0.5), vec3_scale(vec3_sub(high, low), 0.5)};
    }
}

/* The least and the greatest value of a dot product with the points of a box. */
static Interval range_over(const Chunk *chunk, Vec3 row)
{
    const double middle = vec3_dot(row, chunk->centre);
    const double spread = vec3_dot((Vec3){fabs(row.x), fabs(row.y), fabs(row.z)}, chunk->half_size);
    return (Interval){middle - spread, middle + spread};
}

static Rows rows_of_chunk(const Camera *camera, const Chunk *chunk)
{
    const Interval depth = range_over(chunk, camera->axis_x);
    if (depth.from <= camera->near_depth)
        return (Rows){0, (uint16_t)camera->height};
    const Interval upward = range_over(chunk, camera->upward);
    const double most = 1 / (camera->viewpoint.offset_x + camera->perspective * depth.from);
    const double least = 1 / (camera->viewpoint.offset_x + camera->perspective * depth.to);
    const double top =
        camera_to_pixels(camera, (Vec2){0, real_max(upward.to * most, upward.to * least) -
                                               camera->viewpoint.pan.y})
            .y;
    const double bottom =
        camera_to_pixels(camera, (Vec2){0, real_min(upward.from * most, upward.from * least) -
                                               camera->viewpoint.pan.y})
            .y;
    return (Rows){(uint16_t)real_clamp(top, 0, camera->height),
                  (uint16_t)real_clamp(bottom + 1.5, 0, camera->height)};
}

static void find_chunk_rows(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Screen *const screen = context;
    for (size_t i = first; i < end; i++)
        screen->chunk_rows.items[i] = rows_of_chunk(&screen->camera, &screen->chunks.items[i]);
}

typedef struct {
    Screen *screen;
    SnapVertices *snap;
    Box extents[POOL_MAX_THREADS]; /* in subpixels, one for each thread */
} Projecting;

static void project_slice(void *context, size_t first, size_t end, int thread)
{
    Projecting *const job = context;
    const Screen *const screen = job->screen;
    const Box extent = job->snap(&screen->camera, screen->mesh->vertices.items + first, end - first,
                                 screen->vertices.items + first);
    job->extents[thread] = box_union(job->extents[thread], extent);
}

static Box area_within(Box picture, Box extent)
{
    if (extent.left == NEEDS_CLIPPING) /* a clipped triangle may reach anywhere */
        return picture;
    const Box area = box_overlap(picture, pixels_within(extent));
    return box_is_empty(area) ? (Box){0, 0, 0, 0} : area;
}

bool screen_project(Task *task, Screen *screen, SnapVertices *snap)
{
    const Mesh *const mesh = screen->mesh;
    if (screen->chunks.items == NULL) {
        const size_t count = (mesh_facet_count(mesh) + CHUNK_FACETS - 1) / CHUNK_FACETS;
        if (!LIST_RESIZE(task, &screen->chunks, count))
            return false;
        pool_run_slices(task->pool, count, CHUNKS_PER_SLICE, measure_chunks, screen);
    }
    if (!LIST_RESIZE(task, &screen->vertices, mesh->vertices.count + 1) ||
        !LIST_RESIZE(task, &screen->chunk_rows, screen->chunks.count) ||
        !precise_planes_make(task, &screen->precise_planes, mesh, &screen->camera))
        return false;
    pool_run_slices(task->pool, screen->chunks.count, VERTICES_PER_SLICE / 4, find_chunk_rows,
                    screen);
    screen->vertices.items[mesh->vertices.count] = (ScreenVertex){0, 0, 0};

    Projecting job = {.screen = screen, .snap = snap};
    Box extent = EXTENT_OF_NOTHING;
    for (int thread = 0; thread < pool_threads(task->pool); thread++)
        job.extents[thread] = extent;
    pool_run_slices(task->pool, mesh->vertices.count, VERTICES_PER_SLICE, project_slice, &job);
    for (int thread = 0; thread < pool_threads(task->pool); thread++)
        extent = box_union(extent, job.extents[thread]);
    screen->area = area_within(screen_picture(screen), extent);
    return true;
}

void screen_free(Screen *screen)
{
    LIST_FREE(&screen->chunks);
    LIST_FREE(&screen->chunk_rows);
    LIST_FREE(&screen->vertices);
    LIST_FREE(&screen->precise_planes);
}

bool screen_faces_away(const Screen *screen, uint32_t facet)
{
    const Mesh *const mesh = screen->mesh;
    const Range range = mesh_triangles(mesh, facet);
    for (uint32_t i = range.first; i < range.end; i++) {
        const MeshTriangle *const triangle = &mesh->triangles.items[i];
        const Vec3 corner = mesh->vertices.items[triangle->vertex[0]];
        if (vec3_dot(mesh_triangle_normal(mesh, triangle),
                     camera_toward_eye(&screen->camera, corner)) > 0)
            return false;
    }
    return true;
}

bool screen_edge_faces_away(const Screen *screen, const Edges *edges, size_t edge)
{
    const Range users = edges_users(edges, edge);
    for (uint32_t user = users.first; user < users.end; user++)
        if (!screen_faces_away(screen, edges->users.items[user]))
            return false;
    return true;
}

Interval screen_depth_range(const Screen *screen)
{
    const Camera *const camera = &screen->camera;
    Interval range = {camera->far_depth, -camera->far_depth};
    for (size_t i = 0; i < screen->mesh->vertices.count; i++) {
        const double depth = vec3_dot(camera->axis_x, screen->mesh->vertices.items[i]);
        range = (Interval){real_min(range.from, depth), real_max(range.to, depth)};
    }
    range.from = real_max(range.from, camera->near_depth);
    range.to = real_max(range.to, range.from + camera->far_depth / 100);
    return (Interval){camera->viewpoint.offset_x + range.from,
                      camera->viewpoint.offset_x + range.to};
}
