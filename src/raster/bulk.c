/* The picture is cut into bands of rows, and each thread takes whole bands: no two threads meet in
 * a pixel, and a band's planes stay in that core's cache. A band goes through the triangles in
 * their order, and passes over the chunks that lie above or below it. */
#include "kernel.h"

enum { BANDS_PER_THREAD = 4, FEWEST_ROWS = 16, MOST_ROWS = 128, CHUNKS_PER_SLICE = 2048 };
enum { FACETS_AHEAD = 32, LISTED_FACETS = 1024, PLACES_PER_SLICE = 1 << 14 };

/* Looking at a chunk in vain costs about as much as filling this many pixels. */
enum { PIXELS_PER_VISIT = 256 };

typedef struct {
    uint16_t top, bottom;
} Rows;

typedef struct {
    Task *task;
    const Bulk *bulk;
    const Kernel *kernel;
    Takes takes;
    Range triangles, chunks;       /* that may be needed */
    Rows *chunk_rows, *place_rows; /* the latter only for a given order */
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

static Rows rows_of_chunk(const Camera *camera, const Chunk *chunk)
{
    const Interval depth = range_over(chunk, camera->axis_x);
    if (depth.from <= camera->near_depth)
        return (Rows){0, (uint16_t)camera->height};
    const Interval upward = range_over(chunk, camera->upward);
    const double most = 1 / (camera->viewpoint.offset_x + camera->perspective * depth.from);
    const double least = 1 / (camera->viewpoint.offset_x + camera->perspective * depth.to);
    const double top =
        camera_to_pixels(camera, (Vec2){0, real_max(upward.to * most, upward.to * least)}).y;
    const double bottom =
        camera_to_pixels(camera, (Vec2){0, real_min(upward.from * most, upward.from * least)}).y;
    return (Rows){(uint16_t)real_clamp(top, 0, camera->height),
                  (uint16_t)real_clamp(bottom + 1.5, 0, camera->height)};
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

static bool meets(Rows rows, Box box)
{
    return int_min(rows.bottom, box.bottom) > int_max(rows.top, box.top);
}

static void draw_in_number_order(const Drawing *job, Band *band)
{
    const MeshTriangle *const triangles = job->bulk->screen->mesh->triangles.items;
    for (uint32_t chunk = job->chunks.first; chunk < job->chunks.end; chunk++) {
        if (!meets(job->chunk_rows[chunk - job->chunks.first], band->box))
            continue;
        const int first = int_max((int)(chunk * CHUNK_TRIANGLES), (int)job->triangles.first);
        const int end = int_min((int)((chunk + 1) * CHUNK_TRIANGLES), (int)job->triangles.end);
        job->kernel->draw(band, triangles + first, (size_t)(end - first));
        if (!task_goes_on(job->task))
            return;
    }
}

static void find_place_rows(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Drawing *const job = context;
    const Bulk bulk = *job->bulk;
    for (size_t i = first; i < end; i++) {
        const Range triangles =
            mesh_triangles(bulk.screen->mesh, bulk.order[bulk.places.first + i]);
        Rows rows = {UINT16_MAX, 0};
        for (uint32_t chunk = triangles.first / CHUNK_TRIANGLES;
             chunk * CHUNK_TRIANGLES < triangles.end; chunk++)
            rows = (Rows){(uint16_t)int_min(rows.top, job->chunk_rows[chunk].top),
                          (uint16_t)int_max(rows.bottom, job->chunk_rows[chunk].bottom)};
        job->place_rows[i] = rows;
    }
}

static void draw_facets(const Drawing *job, Band *band, const uint32_t *facets, size_t facet_count)
{
    const Mesh *const mesh = job->bulk->screen->mesh;
    MeshTriangle gathered[CHUNK_TRIANGLES];
    size_t count = 0;
    for (size_t i = 0; i < facet_count; i++) {
        if (i + FACETS_AHEAD < facet_count) /* they lie all over memory */
            __builtin_prefetch(
                &mesh->triangles.items[mesh_triangles(mesh, facets[i + FACETS_AHEAD]).first]);
        const Range triangles = mesh_triangles(mesh, facets[i]);
        for (uint32_t triangle = triangles.first; triangle < triangles.end; triangle++) {
            gathered[count++] = mesh->triangles.items[triangle];
            if (count == CHUNK_TRIANGLES) {
                job->kernel->draw(band, gathered, count);
                count = 0;
            }
        }
    }
    job->kernel->draw(band, gathered, count);
}

static void draw_in_given_order(const Drawing *job, Band *band)
{
    const uint32_t *const order = job->bulk->order + job->bulk->places.first;
    const size_t place_count = job->bulk->places.end - job->bulk->places.first;
    const Box box = band->box;
    uint32_t facets[LISTED_FACETS];
    for (size_t place = 0; place < place_count && task_goes_on(job->task);) {
        size_t count = 0;
        for (; place < place_count && count < LISTED_FACETS; place++) {
            facets[count] =
                order[place]; /* kept or not with no branch, which could not be guessed */
            count += meets(job->place_rows[place], box);
        }
        draw_facets(job, band, facets, count);
    }
}

static void open_band(const Drawing *job, size_t index, int thread, Band *band)
{
    const Bulk *const bulk = job->bulk;
    Planes *const planes = bulk->planes;
    const Box area = planes->area;
    const int top = area.top + (int)index * job->band_rows;
    const size_t first = planes_index(planes, area.left, top);
    *band = (Band){.bulk = bulk,
                   .takes = job->takes,
                   .box = {area.left, top, area.right, int_min(area.bottom, top + job->band_rows)},
                   .facets = planes->facets.items + first,
                   .stride = (int)planes->stride,
                   .counts = job->counts[thread]};

    /* If no later call will need the depths, each thread uses the same rows for all its bands. */
    const bool is_whole =
        bulk->places.end - bulk->places.first == mesh_facet_count(bulk->screen->mesh);
    const bool reuses_rows =
        is_whole && pool_threads(job->task->pool) * job->band_rows <= area.bottom - area.top;
    if (job->takes != TAKES_ALWAYS)
        band->nearness =
            planes->nearness.items +
            (reuses_rows ? planes_index(planes, area.left, area.top + thread * job->band_rows)
                         : first);
    if (bulk->places.first == 0)
        planes_clear_pixels(band->facets, band->nearness,
                            (size_t)(band->box.bottom - top) * planes->stride);

    for (int pixel = 0; pixel < TINY_PIXELS; pixel++)
        band->tiny_offsets[pixel] = pixel % TINY_SIDE * band->stride + pixel / TINY_SIDE;
}

static void draw_band(void *context, size_t index, int thread)
{
    Drawing *const job = context;
    Band band;
    /* From both ends inward: a closed surface is most crowded at its rim, and those go first. */
    open_band(job, index % 2 == 0 ? index / 2 : job->band_count - 1 - index / 2, thread, &band);
    if (job->bulk->order == NULL)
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
    const double chunks = job->chunks.end - job->chunks.first;
    double chunk_rows = 0;
    for (uint32_t i = 0; i < job->chunks.end - job->chunks.first; i++)
        chunk_rows += job->chunk_rows[i].bottom - job->chunk_rows[i].top;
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
    job.triangles = bulk->order != NULL ? (Range){0, (uint32_t)mesh->triangles.count}
                                        : (Range){mesh->triangle_ends.items[bulk->places.first],
                                                  mesh->triangle_ends.items[bulk->places.end]};
    job.chunks = (Range){job.triangles.first / CHUNK_TRIANGLES,
                         (job.triangles.end + CHUNK_TRIANGLES - 1) / CHUNK_TRIANGLES};
    const size_t chunk_count = job.chunks.end - job.chunks.first;
    const size_t place_count = bulk->order != NULL ? bulk->places.end - bulk->places.first : 0;
    job.chunk_rows = task_allocate(task, chunk_count + place_count, sizeof(Rows));
    if (job.chunk_rows == NULL)
        return false;
    job.place_rows = job.chunk_rows + chunk_count;
    pool_run_slices(task->pool, chunk_count, CHUNKS_PER_SLICE, find_chunk_rows, &job);
    pool_run_slices(task->pool, place_count, PLACES_PER_SLICE, find_place_rows, &job);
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
