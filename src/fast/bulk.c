/* The picture is cut into bands of rows, and each thread takes whole bands: no two threads meet in
 * a pixel, and a band's buffers stay in that core's cache. A band goes through the facets in
 * their order, and passes over the chunks that lie above or below it. */
#include "kernel.h"

enum { BANDS_PER_THREAD = 3, FEWEST_ROWS = 16, MOST_ROWS = 170 };
enum { FACETS_AHEAD = 32, CHUNKS_AHEAD = 2, CORNERS_PER_CACHE_LINE = 16, LISTED_FACETS = 1024 };

/* Looking at a chunk in vain costs about as much as filling this many pixels. */
enum { PIXELS_PER_VISIT = 256 };

typedef struct {
    Task *task;
    const Bulk *bulk;
    const Kernel *kernel;
    DepthFunction depth_function;
    bool is_precise;
    Range chunks; /* that may be needed */
    const Rows *chunk_rows;
    int band_rows;
    size_t band_count;
    atomic_size_t bands_done;
    BulkCounts counts[POOL_MAX_THREADS];
} BulkJob;

/* The primitive's vertices are in place already. */
static inline void add_primitive(const BulkJob *job, const Mesh *mesh, Band *band,
                                 Primitives *primitives, uint32_t facet)
{
    if (job->is_precise || mesh_shared_plane(mesh, facet) != NO_SHARED_PLANE)
        primitives->sharing |= (uint64_t)1 << primitives->count;
    primitives->facets[primitives->count++] = facet;
    if (primitives->count == MOST_PRIMITIVES)
        job->kernel->draw(band, primitives);
}

static inline void add_facet(const BulkJob *job, const Mesh *mesh, Band *band,
                             Primitives *primitives, uint32_t facet)
{
    if (mesh_is_flat_quad(mesh, facet)) {
        memcpy(primitives->vertices[primitives->count],
               &mesh->corners.items[mesh_corners(mesh, facet).first],
               sizeof primitives->vertices[0]);
        add_primitive(job, mesh, band, primitives, facet);
        return;
    }
    const Range triangles = mesh_triangles(mesh, facet);
    for (uint32_t i = triangles.first; i < triangles.end; i++) {
        const uint32_t *const vertex = mesh->triangles.items[i].vertex;
        memcpy(primitives->vertices[primitives->count],
               (uint32_t[]){vertex[0], vertex[1], vertex[2], vertex[0]},
               sizeof primitives->vertices[0]);
        add_primitive(job, mesh, band, primitives, facet);
    }
}

static void prefetch_corners(const Mesh *mesh, uint32_t chunk)
{
    const uint32_t first = mesh_corners(mesh, chunk * CHUNK_FACETS + 1).first;
    const uint32_t end = mesh_corners(mesh, (chunk + 1) * CHUNK_FACETS).end;
    for (uint32_t corner = first; corner < end; corner += CORNERS_PER_CACHE_LINE)
        __builtin_prefetch(&mesh->corners.items[corner]);
}

static void draw_in_number_order(const BulkJob *job, Band *band, Primitives *primitives)
{
    const Mesh mesh = *job->bulk->screen->mesh;
    const Range places = job->bulk->places;
    const int32_t *const ranks = job->bulk->ranks;
    for (uint32_t chunk = job->chunks.first; chunk < job->chunks.end && task_goes_on(job->task);
         chunk++) {
        if (!rows_meet(job->chunk_rows[chunk - job->chunks.first], band->box))
            continue;
        const int first = int_max((int)(chunk * CHUNK_FACETS), (int)places.first);
        const int end = int_min((int)((chunk + 1) * CHUNK_FACETS), (int)places.end);
        if (chunk + CHUNKS_AHEAD + 1 < job->chunks.end)
            prefetch_corners(&mesh, chunk + CHUNKS_AHEAD);
        for (int place = first; place < end; place++)
            if (ranks == NULL || ranks[place + 1] > 0)
                add_facet(job, &mesh, band, primitives, (uint32_t)place + 1);
    }
}

static void draw_split_facets(const BulkJob *job, Box band, int thread)
{
    const Bulk *const bulk = job->bulk;
    for (uint32_t chunk = 0; chunk < job->chunks.end && task_goes_on(job->task); chunk++) {
        if (!rows_meet(job->chunk_rows[chunk], band))
            continue;
        uint32_t split[CHUNK_FACETS] = {0};
        size_t count = 0;
        const uint32_t end =
            (uint32_t)int_min((int)((chunk + 1) * CHUNK_FACETS), (int)bulk->places.end);
        for (uint32_t facet = chunk * CHUNK_FACETS + 1; facet <= end; facet++) {
            split[count] = facet; /* with no branch to guess */
            count += bulk->ranks[facet] == RANK_OF_SPLIT;
        }
        for (size_t i = 0; i < count; i++)
            bulk->draw_part(bulk->context, split[i], band, thread);
    }
}

static void draw_in_given_order(const BulkJob *job, Band *band, Primitives *primitives, int thread)
{
    const Mesh mesh = *job->bulk->screen->mesh;
    const uint32_t *const order = job->bulk->order;
    const uint32_t end = job->bulk->places.end;
    const uint32_t facet_count = mesh_facet_count(&mesh);
    const Box box = band->box;
    uint32_t facets[LISTED_FACETS];
    for (uint32_t place = job->bulk->places.first; place < end && task_goes_on(job->task);) {
        /* A facet is kept or not with no branch, which could not be guessed. */
        size_t count = 0;
        for (; place < end && count < LISTED_FACETS && order[place] <= facet_count; place++) {
            facets[count] = order[place];
            count += rows_meet(job->chunk_rows[(order[place] - 1) / CHUNK_FACETS], box);
        }
        for (size_t i = 0; i < count; i++) {
            if (i + FACETS_AHEAD < count) /* they lie all over memory */
                __builtin_prefetch(
                    &mesh.corners.items[mesh_corners(&mesh, facets[i + FACETS_AHEAD]).first]);
            add_facet(job, &mesh, band, primitives, facets[i]);
        }
        for (; place < end && order[place] > facet_count; place++) {
            const uint32_t facet = job->bulk->facet_of_part(job->bulk->context, order[place]);
            if (!rows_meet(job->chunk_rows[(facet - 1) / CHUNK_FACETS], box))
                continue;
            job->kernel->draw(band, primitives); /* what came before it */
            job->bulk->draw_part(job->bulk->context, order[place], box, thread);
        }
    }
}

static void open_band(const BulkJob *job, size_t index, int thread, Band *band)
{
    const Bulk *const bulk = job->bulk;
    Framebuffer *const framebuffer = bulk->framebuffer;
    const Box area = framebuffer->area;
    const int top = area.top + (int)index * job->band_rows;
    const size_t first = framebuffer_index(framebuffer, area.left, top);
    *band = (Band){.bulk = bulk,
                   .depth_function = job->depth_function,
                   .box = {area.left, top, area.right, int_min(area.bottom, top + job->band_rows)},
                   .facets = framebuffer->facets.items + first,
                   .stride = (int)framebuffer->stride,
                   .counts = job->counts[thread]};

    if (has_nearness(job->depth_function))
        band->nearness = framebuffer->nearness.items + first;
    if (framebuffer->writes.count > 0)
        band->writes = framebuffer->writes.items + first;
    if (bulk->tints != NULL)
        band->glass = framebuffer->glass.items + first;
    if (bulk->places.first == 0)
        framebuffer_clear(framebuffer, band->box);
    for (int pixel = 0; pixel < TINY_PIXELS; pixel++)
        band->tiny_offsets[pixel] = pixel % TINY_SIDE * band->stride + pixel / TINY_SIDE;
}

static void turn_ranks_into_facets(const Band *band)
{
    const uint32_t *const facet_of_rank = band->bulk->facet_of_rank;
    uint32_t *const pixels = band->facets;
    const size_t count = (size_t)(band->box.bottom - band->box.top) * (size_t)band->stride;
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++)
        pixels[i] = facet_of_rank[pixels[i]];
}

static void draw_band(void *context, size_t index, int thread)
{
    BulkJob *const job = context;
    Band band;
    /* From both ends inward: a closed surface is most crowded at its rim, and those go first. */
    const size_t half = job->band_count / 2;
    open_band(job, index < half ? index : job->band_count - 1 - (index - half), thread, &band);
    Primitives primitives;
    primitives.count = 0;
    primitives.sharing = 0;
    if (job->bulk->order == NULL)
        draw_in_number_order(job, &band, &primitives);
    else
        draw_in_given_order(job, &band, &primitives, thread);
    job->kernel->draw(&band, &primitives);
    if (job->bulk->ranks != NULL && job->bulk->draw_part != NULL)
        draw_split_facets(job, band.box, thread);
    if (job->bulk->ranks != NULL)
        turn_ranks_into_facets(&band);
    job->counts[thread] = band.counts;
    task_report_more(job->task, PHASE_DRAWING, &job->bands_done, 1, job->band_count);
}

/* Thin bands share the work out evenly. But where the facets come in no order of place, every
 * band must look at them all, and then there should be just one band for each thread. */
static void choose_bands(BulkJob *job)
{
    const Box area = job->bulk->framebuffer->area;
    const int height = area.bottom - area.top;
    const int threads = pool_threads(job->task->pool);
    const double chunks = job->chunks.end - job->chunks.first;
    double chunk_rows = 0;
    for (uint32_t i = 0; i < job->chunks.end - job->chunks.first; i++)
        chunk_rows += job->chunk_rows[i].bottom - job->chunk_rows[i].top;
    const double bearable_visits =
        1 + chunks / 2 + (double)height * (area.right - area.left) / (double)PIXELS_PER_VISIT / 4;
    const int thin = int_clamp(height / (threads * BANDS_PER_THREAD) + 1, FEWEST_ROWS, MOST_ROWS);
    const int rounds =
        (int)real_max(1, height / (threads * real_max(thin, chunk_rows / bearable_visits)) + 0.5);
    job->band_rows = int_max(1, (height + rounds * threads - 1) / (rounds * threads));
    job->band_count = (size_t)((height + job->band_rows - 1) / job->band_rows);
}

static DepthFunction depth_function_of(const Bulk *bulk)
{
    if (bulk->ranks != NULL)
        return DEPTH_HIGHER_RANK;
    if (bulk->tests_depth)
        return bulk->order == NULL ? DEPTH_NEARER : DEPTH_NEARER_OR_LOWER;
    return bulk->framebuffer->nearness.count > 0 ? DEPTH_ALWAYS_AND_KEPT : DEPTH_ALWAYS;
}

bool bulk_draw(Task *task, const Bulk *bulk, BulkCounts *counts)
{
    const Mesh *const mesh = bulk->screen->mesh;
    BulkJob job = {.task = task,
                   .bulk = bulk,
                   .kernel = kernel_for(bulk->vectors),
                   .depth_function = depth_function_of(bulk)};
    job.is_precise = mesh_is_precise(mesh) && has_nearness(job.depth_function);
    const Range places = bulk->order != NULL ? (Range){0, mesh_facet_count(mesh)} : bulk->places;
    job.chunks =
        (Range){places.first / CHUNK_FACETS, (places.end + CHUNK_FACETS - 1) / CHUNK_FACETS};
    job.chunk_rows = bulk->screen->chunk_rows.items + job.chunks.first;
    choose_bands(&job);
    pool_run(task->pool, job.band_count, draw_band, &job);

    *counts = (BulkCounts){0, 0};
    for (int thread = 0; thread < pool_threads(task->pool); thread++) {
        counts->covered += job.counts[thread].covered;
        counts->written += job.counts[thread].written;
    }
    return task_goes_on(task);
}

const RowLoops *row_loops(Vectors vectors)
{
    return &kernel_for(vectors)->rows;
}
