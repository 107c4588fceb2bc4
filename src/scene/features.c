#include "zbuffer/scene/features.h"

enum { EDGES_PER_SLICE = 1 << 12 };

static const float NOT_TWO_WINGS = 3;

/* A way in which the surface leaves an edge. */
typedef struct {
    Vec3 way;
    double tilt;
    uint32_t face, facet;
} Wing;

typedef struct {
    const Surface *surface;
    Features *features;
} Finding;

static Wing wing_of(const Finding *job, uint32_t user, Vec3 along)
{
    const Faces *const faces = &job->features->faces;
    const uint32_t triangle = job->surface->edges.users.items[user];
    const FaceMember member = faces->members.items[triangle];
    const Face *const face = &faces->list.items[member.face];
    const int sign = job->surface->runs_forward.items[user] ? member.winding : -member.winding;
    return (Wing){vec3_scale(vec3_unit(vec3_cross(face->normal, along)), sign), face->tilt,
                  member.face, job->surface->triangles.items[triangle].facet};
}

/* 1 - cos of the angle between two directions, less what their tilts can account for. */
static double least_angle(Vec3 a, Vec3 b, double tilt)
{
    const double cosine = vec3_dot(a, b);
    const double sine = vec3_length(vec3_cross(a, b));
    tilt = real_min(tilt, 1);
    const double least_cosine = cosine * sqrt(1 - tilt * tilt) + sine * tilt;
    return cosine > 0 && sine <= tilt ? 0 : 1 - least_cosine;
}

/* Wings that lie on each other are one: a face may be stored twice, and cut up differently. */
static bool is_known(const Wing *wings, int count, const Wing *wing)
{
    for (int i = 0; i < count; i++)
        if (least_angle(wings[i].way, wing->way, wings[i].tilt + wing->tilt) == 0)
            return true;
    return false;
}

static float bend_at(const Finding *job, size_t edge)
{
    const Surface *const surface = job->surface;
    const Vec3 along =
        vec3_sub(surface_edge_end(surface, edge, 1), surface_edge_end(surface, edge, 0));
    uint32_t first_users[2];
    const bool is_crowded = surface_real_users(surface, edge, first_users) > 2;
    const Range users = edges_users(&surface->edges, edge);
    Wing wings[3];
    int count = 0;
    for (uint32_t user = users.first; user < users.end && count < 3; user++) {
        if (surface_user_is_spare(surface, user))
            continue;
        wings[count] = wing_of(job, user, along);
        count += vec3_dot(wings[count].way, wings[count].way) > 0 &&
                 !(is_crowded && is_known(wings, count, &wings[count]));
    }
    if (count != 2)
        return count == 0 ? 0 : NOT_TWO_WINGS;
    /* A facet's own diagonal is no crease, however the facet is warped. */
    const bool is_diagonal =
        wings[0].facet == wings[1].facet && wings[0].face != wings[1].face &&
        !surface->is_facet_side.items[edge] &&
        surface->edges.users.items[users.end - 1] < surface->mesh->triangles.count;
    if (is_diagonal || wings[0].face == wings[1].face)
        return 0;
    return (float)least_angle(wings[0].way, vec3_scale(wings[1].way, -1),
                              wings[0].tilt + wings[1].tilt);
}

static void find_bends(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Finding *const job = context;
    for (size_t edge = first; edge < end; edge++)
        job->features->bends.items[edge] = bend_at(job, edge);
}

bool features_find(Task *task, const Surface *surface, Features *features)
{
    if (!faces_find(task, surface, &features->faces) ||
        !LIST_RESIZE(task, &features->bends, surface->edges.list.count))
        return false;
    pool_run_slices(task->pool, features->bends.count, EDGES_PER_SLICE, find_bends,
                    &(Finding){surface, features});
    return true;
}

void features_free(Features *features)
{
    faces_free(&features->faces);
    LIST_FREE(&features->bends);
    LIST_FREE(&features->kinds);
}
