#include "zbuffer/scene/features.h"

#include "zbuffer/base/sets.h"

/* Which faces are truly flat, and which are the facets of a curved surface.
 *
 * One crease angle cannot tell a ramp of 19 degrees from a shaft of 20 sides. Their neighbours can.
 * A curved surface is many faces of about one size, joined by soft bends. A flat face has few such
 * peers, or is much larger than most of the facets around it. Where the signs disagree, a face
 * counts as curved, since no line is better than a ragged one. */

/* A short number, such as the 4.33 of a twelve-sided prism, does not show that it was rounded. So
 * a bend must pass the crease angle by this share of it, whatever the tolerance. */
static const double CREASE_MARGIN = 0.003;

/* Whoever asks for a crease angle as wide as this wants few lines, and gets no shallow ones. */
static const double WIDEST_CREASE = 89;

/* Faces are peers if neither has this many times the other's area. */
static const double PEER_RATIO = 3, SURE_RATIO = 30;

/* In radii. A narrower face tells too little. A bend that lifts a face by less is the file's noise.
 */
static const double NARROWEST_FLAT = 0.004, NARROWEST_AT_SHARP = 0.01, LEAST_LIFT = 2e-4;

/* The sine of a bend that is none. The finest fillet begins with ten times as much. */
static const double LEVEL = 1e-4;

/* A model with less of its area in flat faces is a scan. */
static const double LEAST_FLAT_SHARE = 0.01;

/* That make a curve. */
enum { FEWEST_PEERS = 4, FEWEST_EQUALS = 3 };

/* Faces that are level with each other. */
typedef struct {
    double area, perimeter;
    double soft_length;     /* of its sides that are no creases */
    double doubtful_length; /* of those, where it looks like one more facet of a curve */
    double largest_peer, sharpest_bend;
    double largest_neighbours[2]; /* the areas of two different ones, across soft bends */
    uint32_t triangle_count;
    uint32_t peer_count, equal_count; /* in its set of peers, if it names that */
    bool is_curved, is_flat;
} Region;

typedef struct {
    uint32_t edge, regions[2];
    float length, bend; /* its sine */
} Joint;

typedef struct {
    Task *task;
    const Surface *surface;
    Features *features;
    IndexList levels, peers; /* the faces, as disjoint sets */
    LIST(Region) regions;    /* each at the face that names it */
    LIST(Joint) joints;      /* the soft edges between two */
} Survey;

static double width_of(const Region *region)
{
    return region->perimeter > 0 ? 2 * region->area / region->perimeter : 0;
}

static uint32_t face_of(const Survey *survey, uint32_t user)
{
    return survey->features->faces.members.items[survey->surface->edges.users.items[user]].face;
}

static double length_of(const Surface *surface, size_t edge)
{
    return vec3_distance(surface_edge_end(surface, edge, 0), surface_edge_end(surface, edge, 1));
}

/* The sine of the bend at a soft edge between two faces, or else -1. */
static double soft_bend(const Survey *survey, uint32_t edge, uint32_t pair[2])
{
    const Face *const faces = survey->features->faces.list.items;
    uint32_t users[2];
    if (survey->features->kinds.items[edge] == EDGE_SHARP ||
        surface_real_users(survey->surface, edge, users) != 2)
        return -1;
    pair[0] = face_of(survey, users[0]);
    pair[1] = face_of(survey, users[1]);
    return vec3_length(vec3_cross(faces[pair[0]].normal, faces[pair[1]].normal));
}

static void join_levels(const Survey *survey)
{
    for (uint32_t edge = 0; edge < survey->features->kinds.count; edge++) {
        uint32_t pair[2] = {0, 0};
        const double sine = soft_bend(survey, edge, pair);
        if (sine >= 0 && sine <= LEVEL)
            sets_join(&survey->levels, pair[0], pair[1]);
    }
}

/* Most scans show at once that too few of their regions are large enough to be flat. Of all shapes
 * of one width, a circle has the least area. */
static bool is_plainly_a_scan(const Survey *survey)
{
    const size_t count = survey->features->faces.list.count;
    double *const areas = task_allocate(survey->task, count, sizeof *areas);
    double large = 0;
    double all = 0;
    for (uint32_t face = 0; areas != NULL && face < count; face++)
        areas[sets_find(&survey->levels, face)] += survey->features->faces.list.items[face].area;
    for (size_t i = 0; areas != NULL && i < count; i++) {
        large += areas[i] > 2 * NARROWEST_FLAT * NARROWEST_FLAT ? areas[i] : 0;
        all += areas[i];
    }
    free(areas);
    return large < LEAST_FLAT_SHARE * all;
}

static bool list_joints(Survey *survey)
{
    for (uint32_t edge = 0; edge < survey->features->kinds.count; edge++) {
        uint32_t pair[2] = {0, 0};
        const double sine = soft_bend(survey, edge, pair);
        if (sine > LEVEL && !LIST_PUSH(survey->task, &survey->joints,
                                       ((Joint){edge,
                                                {pair[0], pair[1]},
                                                (float)length_of(survey->surface, edge),
                                                (float)sine})))
            return false;
    }
    return true;
}

static void note_neighbour(Region *own, const Region *other)
{
    double *const largest = own->largest_neighbours;
    if (other->area != largest[0]) {
        largest[1] = real_max(largest[1], real_min(largest[0], other->area));
        largest[0] = real_max(largest[0], other->area);
    }
}

static void measure_regions(const Survey *survey)
{
    const Surface *const surface = survey->surface;
    Region *const regions = survey->regions.items;
    for (uint32_t face = 0; face < survey->regions.count; face++)
        regions[sets_find(&survey->levels, face)].area +=
            survey->features->faces.list.items[face].area;
    for (size_t triangle = 0; triangle < surface->triangles.count; triangle++)
        regions[sets_find(&survey->levels, survey->features->faces.members.items[triangle].face)]
            .triangle_count += surface->roles.items[triangle] == TRIANGLE_PLAIN;
    for (uint32_t edge = 0; edge < survey->features->kinds.count; edge++) {
        const Range users = edges_users(&surface->edges, edge);
        for (uint32_t user = users.first;
             survey->features->kinds.items[edge] == EDGE_SHARP && user < users.end; user++)
            if (!surface_user_is_spare(surface, user))
                regions[sets_find(&survey->levels, face_of(survey, user))].perimeter +=
                    length_of(surface, edge);
    }
    for (Joint *joint = survey->joints.items; joint < LIST_END(&survey->joints); joint++) {
        for (int side = 0; side < 2; side++)
            joint->regions[side] = sets_find(&survey->levels, joint->regions[side]);
        for (int side = 0; side < 2 && joint->regions[0] != joint->regions[1]; side++) {
            Region *const own = &regions[joint->regions[side]];
            own->perimeter += joint->length;
            own->soft_length += joint->length;
            own->sharpest_bend = real_max(own->sharpest_bend, joint->bend);
            note_neighbour(own, &regions[joint->regions[!side]]);
        }
    }
}

static void find_curves(const Survey *survey)
{
    Region *const regions = survey->regions.items;
    for (const Joint *joint = survey->joints.items; joint < LIST_END(&survey->joints); joint++) {
        Region *const a = &regions[joint->regions[0]];
        Region *const b = &regions[joint->regions[1]];
        if (a == b || real_max(a->area, b->area) >= PEER_RATIO * real_min(a->area, b->area))
            continue;
        sets_join(&survey->peers, joint->regions[0], joint->regions[1]);
        a->largest_peer = real_max(a->largest_peer, b->area);
        b->largest_peer = real_max(b->largest_peer, a->area);
    }
    for (uint32_t face = 0; face < survey->regions.count; face++) {
        Region *const first = &regions[sets_find(&survey->peers, face)];
        first->peer_count += regions[face].area > 0;
        first->equal_count += fabs(regions[face].area - first->area) < first->area / 50;
    }
    for (uint32_t face = 0; face < survey->regions.count; face++) {
        const Region *const first = &regions[sets_find(&survey->peers, face)];
        regions[face].is_curved =
            first->peer_count >= FEWEST_PEERS || first->equal_count >= FEWEST_EQUALS;
    }
}

/* Any three points lie in a plane, so one triangle shows no flat face, unless creases bound it. */
static bool may_be_flat(const Region *region)
{
    return width_of(region) >= NARROWEST_FLAT &&
           (region->triangle_count > 1 || region->soft_length < region->perimeter / 2) &&
           (!region->is_curved || region->area >= 2 * region->largest_peer);
}

/* A fillet leaves its flat face at half the bend that its own facets have with each other. Beyond
 * its first facet comes another small one, whereas a sliver on a freely curved surface lies between
 * two large ones. */
static bool looks_tangent(const Region *own, const Region *other, const Joint *joint)
{
    enum { FEW_TRIANGLES = 4 };
    const double beyond = other->largest_neighbours[other->largest_neighbours[0] == own->area];
    if (own->triangle_count <= FEW_TRIANGLES && own->area < 2 * beyond)
        return false;
    return own->area >=
           (joint->bend <= 0.8 * other->sharpest_bend ? PEER_RATIO : SURE_RATIO) * other->area;
}

static bool looks_sharp(const Region *a, const Region *b, const Joint *joint)
{
    const double width = real_min(width_of(a), width_of(b));
    return a != b && a->is_flat && b->is_flat && width >= NARROWEST_AT_SHARP &&
           width * joint->bend >= LEAST_LIFT;
}

/* Flat faces vouch for each other, so one that fails may take its neighbours with it. False if none
 * has failed. */
static bool doubt_flats(const Survey *survey)
{
    Region *const regions = survey->regions.items;
    for (const Joint *joint = survey->joints.items; joint < LIST_END(&survey->joints); joint++) {
        for (int side = 0; side < 2; side++) {
            Region *const own = &regions[joint->regions[side]];
            const Region *const other = &regions[joint->regions[!side]];
            if (own->is_flat && own != other && !looks_tangent(own, other, joint) &&
                !looks_sharp(own, other, joint))
                own->doubtful_length += joint->length;
        }
    }
    bool has_changed = false;
    for (Region *own = regions; own < regions + survey->regions.count; own++) {
        const bool fails = own->is_flat && own->doubtful_length > 0.35 * own->soft_length;
        own->is_flat &= !fails;
        own->doubtful_length = 0;
        has_changed |= fails;
    }
    return has_changed;
}

/* Returns the flat faces' share of the area. */
static double find_flats(const Survey *survey)
{
    enum { MOST_ROUNDS = 16 };
    Region *const regions = survey->regions.items;
    for (size_t i = 0; i < survey->regions.count; i++)
        regions[i].is_flat = may_be_flat(&regions[i]);
    for (int round = 0; round < MOST_ROUNDS && doubt_flats(survey);)
        round++;
    double flat = 0;
    double all = 0;
    for (size_t i = 0; i < survey->regions.count; i++) {
        flat += regions[i].is_flat && regions[i].triangle_count > 1 ? regions[i].area : 0;
        all += regions[i].area;
    }
    return all > 0 ? flat / all : 0;
}

static void mark_joints(const Survey *survey)
{
    for (const Joint *joint = survey->joints.items; joint < LIST_END(&survey->joints); joint++) {
        const Region *const a = &survey->regions.items[joint->regions[0]];
        const Region *const b = &survey->regions.items[joint->regions[1]];
        uint8_t *const kind = &survey->features->kinds.items[joint->edge];
        if (!survey->surface->is_facet_side.items[joint->edge]) /* a warped facet's diagonal */
            continue;
        if (looks_sharp(a, b, joint))
            *kind = EDGE_SHARP;
        else if (a != b && (a->is_flat || b->is_flat) &&
                 !(a->is_flat && b->is_flat &&
                   real_min(width_of(a), width_of(b)) >= NARROWEST_AT_SHARP))
            *kind = EDGE_TANGENT;
    }
}

static bool survey_faces(Task *task, const Surface *surface, Features *features)
{

    const size_t count = features->faces.list.count;
    Survey survey = {task, surface, features, .levels = {0}};
    if (sets_reset(task, &survey.levels, count)) {
        join_levels(&survey);
        features->is_scan = is_plainly_a_scan(&survey);
    }
    if (task_goes_on(task) && !features->is_scan && sets_reset(task, &survey.peers, count) &&
        LIST_RESIZE(task, &survey.regions, count) && list_joints(&survey)) {
        memset(survey.regions.items, 0, count * sizeof(Region));
        measure_regions(&survey);
        find_curves(&survey);

        features->is_scan = find_flats(&survey) < LEAST_FLAT_SHARE;
        if (!features->is_scan && features->crease <= WIDEST_CREASE)
            mark_joints(&survey);
    }
    LIST_FREE(&survey.levels);
    LIST_FREE(&survey.peers);
    LIST_FREE(&survey.regions);
    LIST_FREE(&survey.joints);
    return task_goes_on(task);
}

bool features_sort_edges(Task *task, const Surface *surface, double crease, Features *features)
{
    if (features->kinds.count > 0 && features->crease == crease)
        return true;
    if (!LIST_RESIZE(task, &features->kinds, features->bends.count))
        return false;
    features->crease = crease;
    const float limit =
        (float)(1 - angle_of(real_min(180, crease * (1 + CREASE_MARGIN)), 360).cosine);
    for (size_t edge = 0; edge < features->kinds.count; edge++)
        features->kinds.items[edge] =
            features->bends.items[edge] > limit ? EDGE_SHARP : EDGE_SMOOTH;
    const bool is_sorted = survey_faces(task, surface, features);
    features->kinds.count = is_sorted ? features->kinds.count : 0;
    return is_sorted;
}
