/* Faces are grown from the widest triangles first. A face takes in each neighbour that lies in its
 * plane, and the plane gets surer as the face grows. */
#include "zbuffer/scene/faces.h"

#include "zbuffer/base/sort.h"

#define NONE UINT32_MAX

/* In radii. CAD programs leave slivers that are this far off their faces, however many digits they
 * write. */
static const double SLIVER_TOLERANCE = 5e-5;

/* In tolerances. A face narrower than NARROW cannot tell its own bends, so a neighbour takes it in
 * even from LOOSE away. Otherwise a crease with a tiny chamfer would be lost in two doubts. */
static const double NARROW = 4, LOOSE = 3;

typedef struct {
    uint32_t triangles[3]; /* across each edge that has just two, or NONE */
    int8_t windings[3];    /* 1 if that one winds the same way, or else -1 */
} Neighbours;

typedef struct {
    Task *task;
    const Surface *surface;
    Faces *faces;
    LIST(Neighbours) neighbours;
    IndexList queue; /* the triangles whose neighbours are still to be tried */

    /* The sums of the face in hand: the triangles' normals and centres weighted by area, and their
     * extent. */
    Vec3 normal_sum, centre_sum, low, high;
    double area;
    Face face;
} Growth;

static void link_neighbour(Neighbours *own, uint32_t other, int8_t winding)
{
    const int slot = (own->triangles[0] != NONE) + (own->triangles[1] != NONE);
    own->triangles[slot] = other;
    own->windings[slot] = winding;
}

static bool find_neighbours(Growth *job)
{
    const Surface *const surface = job->surface;
    if (!LIST_RESIZE(job->task, &job->neighbours, surface->triangles.count))
        return false;
    for (size_t triangle = 0; triangle < surface->triangles.count; triangle++)
        job->neighbours.items[triangle] = (Neighbours){.triangles = {NONE, NONE, NONE}};
    for (size_t edge = 0; edge < surface->edges.list.count; edge++) {
        uint32_t users[2];
        if (surface_real_users(surface, edge, users) != 2)
            continue;
        const uint8_t *const forward = surface->runs_forward.items;
        const int8_t winding = forward[users[0]] != forward[users[1]] ? 1 : -1;
        const uint32_t a = surface->edges.users.items[users[0]];
        const uint32_t b = surface->edges.users.items[users[1]];
        link_neighbour(&job->neighbours.items[a], b, winding);
        link_neighbour(&job->neighbours.items[b], a, winding);
    }
    return true;
}

static double height_over(const Face *face, const TrianglePlane *plane)
{
    double height = 0;
    for (int i = 0; i < 3; i++)
        height = real_max(height,
                          fabs(vec3_dot(face->normal, vec3_sub(plane->corners[i], face->centre))));
    return height;
}

static bool take_in(Growth *job, uint32_t triangle, const TrianglePlane *plane, int8_t winding)
{
    job->faces->members.items[triangle] =
        (FaceMember){(uint32_t)job->faces->list.count, winding, true};
    job->normal_sum = vec3_add(job->normal_sum, vec3_scale(plane->normal, winding * plane->area));
    for (int i = 0; i < 3; i++) {
        job->centre_sum = vec3_add(job->centre_sum, vec3_scale(plane->corners[i], plane->area / 3));
        job->low = vec3_min(job->low, plane->corners[i]);
        job->high = vec3_max(job->high, plane->corners[i]);
    }
    job->area += plane->area;
    job->face.normal = vec3_unit(job->normal_sum);
    job->face.centre =
        job->area > 0 ? vec3_scale(job->centre_sum, 1 / job->area) : plane->corners[0];
    return LIST_PUSH(job->task, &job->queue, triangle);
}

static bool offer(Growth *job, uint32_t triangle, int8_t winding)
{
    const double tolerance = job->surface->mesh->tolerance;
    const TrianglePlane plane = surface_plane(job->surface, triangle);
    /* Rounding can turn over a strip as wide as the tolerance. More than that is a real fold. */
    const bool is_folded_back =
        winding * vec3_dot(plane.normal, job->face.normal) < 0 &&
        (plane.width > tolerance || job->area - vec3_length(job->normal_sum) >
                                        NARROW * tolerance * vec3_distance(job->low, job->high));
    return is_folded_back || height_over(&job->face, &plane) > tolerance ||
           take_in(job, triangle, &plane, winding);
}

static bool grow_face(Growth *job, uint32_t seed)
{
    const double tolerance = job->surface->mesh->tolerance;
    FaceMember *const members = job->faces->members.items;
    const TrianglePlane plane = surface_plane(job->surface, seed);
    job->normal_sum = job->centre_sum = (Vec3){0, 0, 0};
    job->low = job->high = plane.corners[0];
    job->area = 0;
    job->queue.count = 0;
    bool going = take_in(job, seed, &plane, 1);
    for (size_t next = 0; going && next < job->queue.count; next++) {
        const uint32_t triangle = job->queue.items[next];
        const Neighbours *const around = &job->neighbours.items[triangle];
        for (int i = 0; going && i < 3 && around->triangles[i] != NONE; i++)
            if (members[around->triangles[i]].face == NONE)
                going = offer(job, around->triangles[i],
                              (int8_t)(members[triangle].winding * around->windings[i]));
    }
    members[seed].is_snug = job->queue.count > 1;

    const double width = real_max(
        plane.width,
        job->area > 0 ? vec3_length(job->normal_sum) / 2 / vec3_distance(job->low, job->high) : 0);
    job->face.area = job->area / 2;
    job->face.width = width;
    job->face.tilt = width > tolerance ? tolerance / width : 1;
    return going && LIST_PUSH(job->task, &job->faces->list, job->face) && task_goes_on(job->task);
}

static double loose_tolerance(const Growth *job)
{
    return real_max(job->surface->mesh->tolerance, SLIVER_TOLERANCE);
}

static bool is_narrow(const Growth *job, uint32_t triangle)
{
    return job->faces->list.items[job->faces->members.items[triangle].face].width <
           NARROW * loose_tolerance(job);
}

static bool absorb_narrow_faces(Growth *job, const KeyedList *order)
{
    const Faces *const faces = job->faces;
    bool going = true;
    job->queue.count = 0;
    for (const Keyed *next = order->items; going && next < order->items + order->count; next++)
        going = is_narrow(job, next->value) || LIST_PUSH(job->task, &job->queue, next->value);
    for (size_t next = 0; going && next < job->queue.count; next++) {
        const FaceMember host = faces->members.items[job->queue.items[next]];
        const Neighbours *const around = &job->neighbours.items[job->queue.items[next]];
        for (int i = 0; going && i < 3 && around->triangles[i] != NONE; i++) {
            const uint32_t guest = around->triangles[i];
            if (!is_narrow(job, guest))
                continue;
            const TrianglePlane plane = surface_plane(job->surface, guest);
            const double height = height_over(&faces->list.items[host.face], &plane);
            if (height > LOOSE * loose_tolerance(job))
                continue;
            faces->list.items[faces->members.items[guest].face].area = 0;
            faces->members.items[guest] =
                (FaceMember){host.face, (int8_t)(host.winding * around->windings[i]),
                             height <= SLIVER_TOLERANCE};
            going = LIST_PUSH(job->task, &job->queue, guest);
        }
    }
    return going;
}

/* Widest first, within a factor of two. Then by place, which keeps neighbours together. */
static uint32_t key_of(const TrianglePlane *plane, Vec3 sum)
{
    int exponent = 0;
    (void)frexp(plane->width, &exponent);
    uint32_t key = plane->width > 0 ? (uint32_t)int_clamp(8 - exponent, 0, UINT8_MAX) : UINT8_MAX;
    const double places[] = {sum.z, sum.y, sum.x};
    for (int axis = 0; axis < 3; axis++)
        key = key << 8 | (uint32_t)real_clamp((places[axis] + 3) * 256 / 6, 0, UINT8_MAX);
    return key;
}

typedef struct {
    const Surface *surface;
    Keyed *order;
    uint32_t *keys;
} Keying;

static void make_keys(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Keying *const job = context;
    for (uint32_t i = (uint32_t)first; i < end; i++) {
        const TrianglePlane plane = surface_plane(job->surface, i);
        const Vec3 sum = vec3_add(plane.corners[0], vec3_add(plane.corners[1], plane.corners[2]));
        job->order[i] = (Keyed){(uint32_t)(vec3_dot(sum, (Vec3){0.61, 0.27, 0.12}) * 5e8 + 2e9), i};
        job->keys[i] = key_of(&plane, sum);
    }
}

/* The order of a file's facets must not decide how a face grows. So this order follows from the
 * triangles alone, and each one's neighbours are put into it too. */
static bool sort_triangles(Growth *job, KeyedList *order)
{
    enum { TRIANGLES_PER_SLICE = 1 << 13 };
    const size_t count = job->surface->triangles.count;
    KeyedList spare = {0};
    IndexList keys = {0};
    bool going = LIST_RESIZE(job->task, order, count) && LIST_RESIZE(job->task, &keys, count);
    if (going)
        pool_run_slices(job->task->pool, count, TRIANGLES_PER_SLICE, make_keys,
                        &(Keying){job->surface, order->items, keys.items});
    going = going && sort_by_key(job->task, order, &spare);
    for (size_t i = 0; going && i < count; i++)
        order->items[i].key = keys.items[order->items[i].value];
    going = going && sort_by_key(job->task, order, &spare);

    for (uint32_t place = 0; going && place < count; place++)
        keys.items[order->items[place].value] = place;
    for (size_t triangle = 0; going && triangle < count; triangle++) {
        Neighbours *const own = &job->neighbours.items[triangle];
        for (int pass = 0; pass < 3; pass++) {
            const int i = pass % 2;
            const Neighbours before = *own;
            if (before.triangles[i + 1] == NONE ||
                keys.items[before.triangles[i]] <= keys.items[before.triangles[i + 1]])
                continue;
            for (int k = 0; k < 2; k++) {
                own->triangles[i + k] = before.triangles[i + 1 - k];
                own->windings[i + k] = before.windings[i + 1 - k];
            }
        }
    }
    LIST_FREE(&spare);
    LIST_FREE(&keys);
    return going;
}

bool faces_find(Task *task, const Surface *surface, Faces *faces)
{
    Growth job = {.task = task, .surface = surface, .faces = faces};
    KeyedList order = {0};
    faces->list.count = 0;
    bool going = LIST_RESIZE(task, &faces->members, surface->triangles.count) &&
                 find_neighbours(&job) && sort_triangles(&job, &order);
    for (size_t triangle = 0; going && triangle < faces->members.count; triangle++)
        faces->members.items[triangle].face = NONE;
    for (size_t i = 0; going && i < order.count; i++)
        if (faces->members.items[order.items[i].value].face == NONE)
            going = grow_face(&job, order.items[i].value);
    going = going && absorb_narrow_faces(&job, &order);
    LIST_FREE(&order);
    LIST_FREE(&job.neighbours);
    LIST_FREE(&job.queue);
    return going;
}

void faces_free(Faces *faces)
{
    LIST_FREE(&faces->list);
    LIST_FREE(&faces->members);
}
