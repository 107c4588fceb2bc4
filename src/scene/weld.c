/* The vertices are filed in a grid, one by one. Each looks in the cells around it for an earlier
 * one that is the same point, and if there is one, gives way to it. Only those that stay are filed,
 * so no vertex moves by more than the tolerance, however many lie in a row. */
#include "weld.h"

#include "zbuffer/base/random.h"

/* Arithmetic in floats leaves errors that the file's digits do not show. A gap is taken for such
 * noise if it is small both in radii and against every side at the two corners. */
static const double MOST_NOISE = 2e-5, MOST_NOISE_IN_SIDES = 1e-3;

/* A gap is a short side, and no miss, if it is not small against the longest side. */
static const double MOST_GAP_IN_SIDES = 1.0 / 8;

/* The search of a cell is cut short, lest a crowd in one cell take quadratic time. */
enum { CELL_IN_REACHES = 32, MOST_TRIED_IN_CELL = 256, LOOK_AHEAD = 16 };

/* The sides that leave a vertex. */
typedef struct {
    float shortest, longest; /* squared */
    float sum[3];
} Star;

typedef struct {
    Mesh *mesh;
    double reach, cells_per_unit;
    LIST(Star) stars; /* measured only when two vertices are found to be close */
    uint32_t *cells;  /* a hash table: the newest vertex in each cell, plus one */
    size_t cell_mask;
    uint32_t *next;      /* for each vertex: the one before it in its cell, plus one */
    uint32_t *successor; /* for each vertex: the one that it has become */
    size_t noisy_count;
    double widest_gap;
} Welding;

static void add_side(Star *star, Vec3 side)
{
    const double square = vec3_dot(side, side);
    if (square > ARITHMETIC_ERROR * ARITHMETIC_ERROR)
        star->shortest = (float)real_min(star->shortest, square);
    star->longest = (float)real_max(star->longest, square);
    star->sum[0] += (float)side.x;
    star->sum[1] += (float)side.y;
    star->sum[2] += (float)side.z;
}

static bool measure_stars(Task *task, Welding *job)
{
    const Mesh *const mesh = job->mesh;
    if (!LIST_RESIZE(task, &job->stars, mesh->vertices.count))
        return false;
    for (size_t vertex = 0; vertex < mesh->vertices.count; vertex++)
        job->stars.items[vertex] = (Star){.shortest = INFINITY};
    for (uint32_t facet = 1; facet <= mesh_facet_count(mesh); facet++) {
        const Range corners = mesh_corners(mesh, facet);
        for (uint32_t corner = corners.first; corner < corners.end; corner++) {
            const uint32_t next = mesh_next_corner(corners, corner);
            const Vec3 side = vec3_sub(mesh_corner(mesh, next), mesh_corner(mesh, corner));
            add_side(&job->stars.items[mesh->corners.items[corner]], side);
            add_side(&job->stars.items[mesh->corners.items[next]], vec3_scale(side, -1));
        }
    }
    return true;
}

static bool are_one(const Welding *job, const Star *a, const Star *b, double gap)
{
    if (gap <= ARITHMETIC_ERROR)
        return true;
    if (gap <= job->mesh->tolerance)
        return gap <= MOST_GAP_IN_SIDES * sqrt(real_max(a->longest, b->longest));
    /* Corners with the same sides are not neighbours: they are two layers, one over the other. */
    const Vec3 difference = {a->sum[0] - b->sum[0], a->sum[1] - b->sum[1], a->sum[2] - b->sum[2]};
    return gap <= MOST_NOISE_IN_SIDES * sqrt(real_min(a->shortest, b->shortest)) &&
           vec3_length(difference) > MOST_NOISE;
}

/* Coordinates are between -1 and 1. The odd shift keeps round numbers away from the cells' walls.
 */
static uint64_t cell_of(const Welding *job, double coordinate)
{
    return (uint64_t)(int64_t)((coordinate + 2.137) * job->cells_per_unit);
}

static uint32_t *cell_at(const Welding *job, uint64_t x, uint64_t y, uint64_t z)
{
    return &job->cells[random_mix((x << 42) + (y << 21) + z) & job->cell_mask];
}

static uint32_t *cell_around(const Welding *job, Vec3 at)
{
    return cell_at(job, cell_of(job, at.x), cell_of(job, at.y), cell_of(job, at.z));
}

static bool search_cell(Task *task, Welding *job, uint32_t vertex, uint32_t newest, double *gap)
{
    const Vec3 *const vertices = job->mesh->vertices.items;
    for (uint32_t entry = newest, tried = 0; entry != 0 && tried < MOST_TRIED_IN_CELL;
         entry = job->next[entry - 1], tried++) {
        const double distance = vec3_distance(vertices[vertex], vertices[entry - 1]);
        if (distance > *gap)
            continue;
        if (job->stars.items == NULL && !measure_stars(task, job))
            return false;
        if (are_one(job, &job->stars.items[vertex], &job->stars.items[entry - 1], distance)) {
            job->successor[vertex] = entry - 1;
            *gap = distance;
        }
    }
    return true;
}

static bool weld_vertex(Task *task, Welding *job, uint32_t vertex)
{
    const Vec3 at = job->mesh->vertices.items[vertex];
    const double reach = job->reach;
    double gap = reach;
    job->successor[vertex] = vertex;
    for (uint64_t x = cell_of(job, at.x - reach); x <= cell_of(job, at.x + reach); x++)
        for (uint64_t y = cell_of(job, at.y - reach); y <= cell_of(job, at.y + reach); y++)
            for (uint64_t z = cell_of(job, at.z - reach); z <= cell_of(job, at.z + reach); z++)
                if (!search_cell(task, job, vertex, *cell_at(job, x, y, z), &gap))
                    return false;
    if (job->successor[vertex] == vertex) {
        uint32_t *const cell = cell_around(job, at);
        job->next[vertex] = *cell;
        *cell = vertex + 1;
    } else if (gap > job->mesh->tolerance) {
        job->noisy_count++;
        job->widest_gap = real_max(job->widest_gap, gap);
    }
    return task_goes_on(task);
}

static bool comes_before(Vec3 a, Vec3 b)
{
    if (a.x != b.x)
        return a.x < b.x;
    return a.y != b.y ? a.y < b.y : a.z < b.z;
}

/* Closes up the list of vertices. A successor comes before those that gave way to it. */
static void renumber(const Welding *job)
{
    Mesh *const mesh = job->mesh;
    uint32_t kept = 0;
    for (uint32_t vertex = 0; vertex < mesh->vertices.count; vertex++) {
        const bool stays = job->successor[vertex] == vertex;
        job->successor[vertex] = stays ? kept++ : job->successor[job->successor[vertex]];
        /* Which of them a file lists first must not decide where they meet. */
        Vec3 *const place = &mesh->vertices.items[job->successor[vertex]];
        if (stays || comes_before(mesh->vertices.items[vertex], *place))
            *place = mesh->vertices.items[vertex];
    }
    mesh->vertices.count = kept;
    for (size_t corner = 0; corner < mesh->corners.count; corner++)
        mesh->corners.items[corner] = job->successor[mesh->corners.items[corner]];
}

bool weld_near_vertices(Task *task, Mesh *mesh, double usual_side)
{
    const size_t count = mesh->vertices.count;
    size_t cell_count = 16;
    while (cell_count < 4 * count)
        cell_count *= 2;
    Welding job = {
        .mesh = mesh,
        .reach = real_max(mesh->tolerance, real_min(MOST_NOISE, MOST_NOISE_IN_SIDES * usual_side)),
        .cells = task_allocate(task, cell_count + 2 * count, sizeof(uint32_t)),
        .cell_mask = cell_count - 1};
    if (job.cells == NULL)
        return false;
    job.cells_per_unit = 1 / ((double)CELL_IN_REACHES * job.reach);
    job.next = job.cells + cell_count;
    job.successor = job.next + count;
    bool going = true;
    for (uint32_t vertex = 0; going && vertex < count; vertex++) {
        if (vertex + LOOK_AHEAD < count) /* the cells lie all over a large table */
            __builtin_prefetch(cell_around(&job, mesh->vertices.items[vertex + LOOK_AHEAD]));
        going = weld_vertex(task, &job, vertex);
    }
    if (going && job.stars.items != NULL)
        renumber(&job);
    if (4 * job.noisy_count >= count) /* the noise is everywhere, and not just on a seam */
        mesh->tolerance = job.widest_gap;
    LIST_FREE(&job.stars);
    free(job.cells);
    return going;
}
