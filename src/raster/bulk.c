/* The picture is cut into bands of rows, and each thread takes whole bands: no two threads meet in
 * a pixel, and a band's planes stay in that core's cache. A band goes through the triangles in
 * their order, and passes over the chunks that lie above or below it. */
#include "kernel.h"

enum { BANDS_PER_THREAD = 8, FEWEST_ROWS = 16, MOST_ROWS = 128, CHUNKS_PER_SLICE = 2048 };

/* Looking at a chunk in vain costs about as much as filling this many pixels. */
enum { PIXELS_PER_VISIT = 256 };

typedef struct {
    Task *task;
    const Bulk *bulk;
    const Kernel *kernel;
    Takes takes;
    Range triangles, chunks; /* for number order */
    Range *chunk_rows;
    int band_rows;
    size_t band_count;
    atomic_uint bands_done;
    BulkCounts counts[POOL_MAX_THREADS];
} Drawing;

/* The least and the greatest value of a dot product with the points of a box. */
static Interval range_over(const Chunk *chunk, Vec3 row)
{
    const double middle = vec3_dot(row, chunk->centre);
    const double spread = vec3_dot((Vec3){fabs(row.x), fabs(row.y), fabs(row.z)}, chunk->half_size);
    return (Interval){middle - spread, middle + spread};
}

static Range rows_of_chunk(const Camera *camera, const Chunk *chunk)
{
    const Interval depth = range_over(chunk, camera->axis_x);
    if (depth.from <= camera->near_depth)
        return (Range){0, (uint32_t)camera->height};
    const Interval upward = range_over(chunk, camera->upward);
    const double most = 1 / (camera->viewpoint.offset_x + camera->perspective * depth.from);
    const double least = 1 / (camera->viewpoint.offset_x + camera->perspective * depth.to);
    const double top =
        camera_to_pixels(camera, (Vec2){0, real_max(upward.to * most, upward.to * least)}).y;
    const double bottom =
        camera_to_pixels(camera, (Vec2){0, real_min(upward.from * most, upward.from * least)}).y;
    return (Range){(uint32_t)real_clamp(top, 0, camera->height),
                   (uint32_t)real_clamp(bottom + 1.5, 0, camera->height)};
}

static void find_chunk_rows(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Drawing *const job = context;
    const Screen *const screen = job->bulk->screen;
    for (size_t i = first; i < end; i++)
        job->chunk_rows[i] =
            rows_of_chunk(&screen->camera, &screen->chunks.items[job->chunks.first + i]);
}

static void draw_in_number_order(const Drawing *job, Band *band)
{
    const MeshTriangle *const triangles = job->bulk->screen->mesh->triangles.items;
    for (uint32_t chunk = job->chunks.first; chunk < job->chunks.end; chunk++) {
        const Range rows = job->chunk_rows[chunk - job->chunks.first];
        if ((int)rows.end <= band->box.top || (int)rows.first >= band->box.bottom)
            continue;
        const int first = int_max((int)(chunk * CHUNK_TRIANGLES), (int)job->triangles.first);
        const int end = int_min((int)((chunk + 1) * CHUNK_TRIANGLES), (int)job->triangles.end);
        job->kernel->draw(band, triangles + first, (size_t)(end - first));
        if (!task_goes_on(job->task))
            return;
    }
}

static void draw_in_given_order(const Drawing *job, Band *band)
{
    const Bulk *const bulk = job->bulk;
    const Mesh *const mesh = bulk->screen->mesh;
    MeshTriangle gathered[4 * CHUNK_TRIANGLES];
    size_t count = 0;
    for (uint32_t place = bulk->places.first; place < bulk->places.end; place++) {
        const Range triangles = mesh_triangles(mesh, bulk->order[place]);
        for (uint32_t i = triangles.first; i < triangles.end; i++) {
            gathered[count++] = mesh->triangles.items[i];
            if (count < COUNT_OF(gathered))
                continue;
            job->kernel->draw(band, gathered, count);
            count = 0;
            if (!task_goes_on(job->task))
                return;
        }
    }
    job->kernel->draw(band, gathered, count);
}

static void draw_band(void *context, size_t index, int thread)
{
    Drawing *const job = context;
    const Bulk *const bulk = job->bulk;
    Band band = {.bulk = bulk,
                 .takes = job->takes,
                 .box = bulk->planes->area,
                 .counts = job->counts[thread]};
    band.box.top += (int)index * job->band_rows;
    band.box.bottom = int_min(band.box.bottom, band.box.top + job->band_rows);
    if (bulk->places.first == 0)
        planes_clear_rows(bulk->planes, band.box.top, band.box.bottom);
    if (bulk->order == NULL)
        draw_in_number_order(job, &band);
    else
        draw_in_given_order(job, &band);
    job->counts[thread] = band.counts;
    task_report(job->task, PHASE_DRAWING, atomic_fetch_add(&job->bands_done, 1) + 1,
                job->band_count);
}

/* Thin bands share the work out evenly. But where the triangles come in no order of place, every
 * band must look at them all, and then there should be just one band for each thread. */
static void choose_bands(Drawing *job)
{
    const Box area = job->bulk->planes->area;
    const int height = area.bottom - area.top;
    const int threads = pool_threads(job->task->pool);
    double chunk_rows =
        (double)(job->bulk->places.end - job->bulk->places.first) / CHUNK_TRIANGLES * height;
    double chunks = 0;
    if (job->bulk->order == NULL) {
        chunks = job->chunks.end - job->chunks.first;
        chunk_rows = 0;
        for (uint32_t i = 0; i < job->chunks.end - job->chunks.first; i++)
            chunk_rows += job->chunk_rows[i].end - job->chunk_rows[i].first;
    }
    const double bearable_visits =
        1 + chunks / 2 + (double)height * (area.right - area.left) / PIXELS_PER_VISIT / 4;
    const int thin = int_clamp(height / (threads * BANDS_PER_THREAD) + 1, FEWEST_ROWS, MOST_ROWS);
    const int rounds =
        (int)real_max(1, height / (threads * real_max(thin, chunk_rows / bearable_visits)) + 0.5);
    job->band_rows = int_max(1, (height + rounds * threads - 1) / (rounds * threads));
    job->band_count = (size_t)((height + job->band_rows - 1) / job->band_rows);
}

bool bulk_draw(Task *task, const Bulk *bulk, BulkCounts *counts)
{
    const Mesh *const mesh = bulk->screen->mesh;
    const Takes tested = bulk->order == NULL ? TAKES_IF_NEARER : TAKES_IF_NEARER_OR_LOWER;
    Drawing job = {.task = task,
                   .bulk = bulk,
                   .kernel = kernel_for(bulk->screen->vectors),
                   .takes = bulk->planes->nearness.count > 0 ? tested : TAKES_ALWAYS};
    if (bulk->order == NULL) {
        job.triangles = (Range){mesh->triangle_ends.items[bulk->places.first],
                                mesh->triangle_ends.items[bulk->places.end]};
        job.chunks = (Range){job.triangles.first / CHUNK_TRIANGLES,
                             (job.triangles.end + CHUNK_TRIANGLES - 1) / CHUNK_TRIANGLES};
        job.chunk_rows = task_allocate(task, job.chunks.end - job.chunks.first, sizeof(Range));
        if (job.chunk_rows == NULL)
            return false;
        pool_run_slices(task->pool, job.chunks.end - job.chunks.first, CHUNKS_PER_SLICE,
                        find_chunk_rows, &job);
    }
    choose_bands(&job);
    pool_run(task->pool, job.band_count, draw_band, &job);
    free(job.chunk_rows);

    *counts = (BulkCounts){0, 0};
    for (int thread = 0; thread < pool_threads(task->pool); thread++) {
        counts->covered += job.counts[thread].covered;
        counts->written += job.counts[thread].written;
    }
    return task_goes_on(task);
}
