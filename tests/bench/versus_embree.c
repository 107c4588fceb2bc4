/* Ray casting against Embree, in turns within one run, each with two threads and its tree built.
 * Embree only traces; ours is a whole frame, from the mesh to lit pixels. */
#include "zbuffer/base/sort.h"
#include "zbuffer/base/system.h"
#include "zbuffer/settings/typing.h"
#include "zbuffer/stage/compose.h"

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 2, ROUNDS = 9, WIDTH = 1920, HEIGHT = 1080, ROWS_PER_SLICE = 8 };

typedef struct {
    RTCScene scene;
    const Camera *camera;
    atomic_uint covered;
} Tracing;

static RTCScene build_scene(RTCDevice device, const Mesh *mesh, const Camera *camera)
{
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    float *const points =
        rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                sizeof(float[3]), mesh->vertices.count);
    uint32_t *const indices =
        rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                sizeof(uint32_t[3]), mesh->triangles.count);
    for (size_t i = 0; i < mesh->vertices.count; i++) {
        const Vec3 placed = camera_place(camera, mesh->vertices.items[i]);
        memcpy(points + 3 * i, (float[]){(float)placed.x, (float)placed.y, (float)placed.z},
               sizeof(float[3]));
    }
    for (size_t i = 0; i < mesh->triangles.count; i++)
        memcpy(indices + 3 * i, mesh->triangles.items[i].vertex, sizeof(uint32_t[3]));
    RTCScene scene = rtcNewScene(device);
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene);
    return scene;
}

static void intersect(RTCScene scene, struct RTCRayHit *ray)
{
#if RTC_VERSION_MAJOR >= 4
    rtcIntersect1(scene, ray, NULL);
#else
    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    context.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT;
    rtcIntersect1(scene, &context, ray);
#endif
}

static void trace_rows(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    Tracing *const job = context;
    const Viewpoint *const view = &job->camera->viewpoint;
    const Vec2 corner = camera_from_pixel(job->camera, 0, 0);
    const float per_pixel = (float)(1 / job->camera->pixels_per_unit / view->distance);
    const float left = (float)(corner.x / view->distance);
    const float top = (float)(corner.y / view->distance + view->offset_z / view->offset_x);
    unsigned covered = 0;
    for (size_t row = first; row < end; row++) {
        for (int column = 0; column < WIDTH; column++) {
            struct RTCRayHit ray = {.ray = {.dir_x = 1,
                                            .dir_y = left + (float)column * per_pixel,
                                            .dir_z = top - (float)row * per_pixel,
                                            .tfar = INFINITY,
                                            .mask = UINT32_MAX},
                                    .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
            intersect(job->scene, &ray);
            covered += ray.hit.geomID != RTC_INVALID_GEOMETRY_ID;
        }
    }
    job->covered += covered;
}

static bool compare(Stage *stage, RTCDevice device, Tessellation grid)
{
    Settings settings = settings_default();
    settings.tessellation = grid;
    settings.method = METHOD_RAYCAST;
    settings.style = STYLE_LIT;
    settings.size = (Pair){WIDTH, HEIGHT};
    settings.viewpoint.distance = 900;
    if (!stage_draw(stage, &settings))
        return false;
    const Run *const run = &stage->views[0].run;
    Tracing job = {build_scene(device, &stage->mesh, &run->screen->camera),
                   .camera = &run->screen->camera};
    double ours[ROUNDS];
    double theirs[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        const double start = system_now_ms();
        job.covered = 0;
        pool_run_slices(stage->task->pool, HEIGHT, ROWS_PER_SLICE, trace_rows, &job);
        const double middle = system_now_ms();
        stage_forget_frame(stage);
        if (!stage_draw(stage, &settings))
            return false;
        theirs[round] = middle - start;
        ours[round] = system_now_ms() - middle;
    }
    rtcReleaseScene(job.scene);
    const double covered = (double)framebuffer_count_covered(&run->framebuffer);
    printf("%9u %9.1f %9.1f %6.1f %9.0f %7.0f\n", mesh_facet_count(&stage->mesh),
           sort_median(ours, ROUNDS), sort_median(theirs, ROUNDS),
           sort_median(theirs, ROUNDS) / sort_median(ours, ROUNDS), covered, job.covered - covered);
    return fabs(job.covered - covered) < covered / 1000;
}

int main(void)
{
    static const Tessellation SPHERES[] = {{40, 10}, {400, 100}, {2000, 500}};
    RTCDevice device = rtcNewDevice(NULL);
    Task task = {.pool = pool_create(THREADS)};
    Stage stage;
    stage_init(&stage, &task);
    printf("%9s %9s %9s %6s %9s %7s\n", "facets", "ours, ms", "Embree", "ratio", "covered",
           "differ");
    bool is_fair = true;
    for (size_t i = 0; is_fair && i < COUNT_OF(SPHERES); i++)
        is_fair = compare(&stage, device, SPHERES[i]);
    stage_free(&stage);
    pool_destroy(task.pool);
    rtcReleaseDevice(device);
    return is_fair ? EXIT_SUCCESS : EXIT_FAILURE;
}
