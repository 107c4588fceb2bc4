/* Choosing a BSP node's plane. Any choice gives a right picture; a good one gives a small tree.
 *
 * The textbook takes the plane of one of the facets. But all of a convex surface lies behind each
 * of its own planes, so that gives a list, and building it takes n squared steps. Where there are
 * many pieces, planes through their edges and corners are therefore tried too. */
#include "pieces.h"

enum { MOST_FACETS_BY_THE_BOOK = 32, FEWEST_DIVIDED = 8, OWN_PLANES_TRIED = 12, EDGES_TRIED = 4 };
enum { MOST_SAMPLES = 2048, ALL_SAMPLED = 64 };

static const Vec3 AXES[3] = {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}};

typedef struct {
    const Pieces *pieces;
    Piece samples[MOST_SAMPLES];
    uint32_t sample_count;
    Splitter best;
    double best_cost;
} Contest;

/* How large a tree of so many pieces tends to get: a little more than in proportion. */
static double size_of_tree(uint32_t count)
{
    return count * sqrt(sqrt(sqrt(count)));
}

static void try_plane(Contest *contest, Splitter splitter)
{
    uint32_t counts[ON_BOTH_SIDES + 1] = {0};
    for (uint32_t i = 0; i < contest->sample_count; i++)
        counts[piece_side(contest->pieces, &contest->samples[i], &splitter)]++;
    const double cost = size_of_tree(counts[IN_FRONT] + counts[ON_BOTH_SIDES]) +
                        size_of_tree(counts[BEHIND] + counts[ON_BOTH_SIDES]) + counts[IN_PLANE];
    /* Each side must get fewer pieces than the node has, or the building would never end. */
    const bool makes_headway =
        splitter.owner != NO_OWNER || (counts[IN_FRONT] > 0 && counts[BEHIND] > 0);
    if (makes_headway && cost < contest->best_cost) {
        contest->best = splitter;
        contest->best_cost = cost;
    }
}

static void try_divider(Contest *contest, Vec3 point, Vec3 normal)
{
    if (vec3_dot(normal, normal) > 1e-24)
        try_plane(contest, (Splitter){plane_through(point, vec3_unit(normal)), NO_OWNER});
}

/* A plane along an edge splits neither of the edge's facets. In a regular mesh it may run along a
 * whole meridian, and split nothing at all. */
static void try_halving_planes(Contest *contest, Random *random)
{
    const Vec3 *const points = contest->pieces->corners.items;
    Vec3 middle = {0, 0, 0};
    for (uint32_t i = 0; i < contest->sample_count; i++) {
        const Range corners = contest->samples[i].corners;
        const Vec3 centre =
            vec3_between(points[corners.first], points[(corners.first + corners.end) / 2], 0.5);
        middle = vec3_add(middle, vec3_scale(centre, 1.0 / contest->sample_count));
    }
    const Piece *central = contest->samples;
    double least = INFINITY;
    for (const Piece *piece = central; piece < contest->samples + contest->sample_count; piece++) {
        const Vec3 way = vec3_sub(points[piece->corners.first], middle);
        central = vec3_dot(way, way) < least ? piece : central;
        least = real_min(least, vec3_dot(way, way));
    }
    const Range corners = central->corners;
    const uint32_t count = corners.end - corners.first;
    const uint32_t start = random_below(random, count);
    for (int axis = 0; axis < 3; axis++)
        try_divider(contest, points[corners.first], AXES[axis]);
    for (uint32_t i = 0; i < count && i < EDGES_TRIED; i++) {
        const Vec3 from = points[corners.first + (start + i) % count];
        const Vec3 edge = vec3_sub(points[corners.first + (start + i + 1) % count], from);
        try_divider(contest, from, vec3_cross(edge, AXES[0]));
        try_divider(contest, from, vec3_cross(edge, vec3_sub(middle, from)));
        try_divider(contest, from,
                    vec3_cross(edge, contest->pieces->planes.items[central->plane].normal));
    }
}

Splitter pieces_choose_splitter(Pieces *pieces, size_t first)
{
    const Piece *const own = pieces->stack.items + first;
    const uint32_t count = (uint32_t)(pieces->stack.count - first);
    const bool is_by_the_book =
        mesh_facet_count(pieces->run->screen->mesh) <= MOST_FACETS_BY_THE_BOOK &&
        count <= ALL_SAMPLED;
    Contest contest; /* its samples are many, and are filled before they are read */
    contest.pieces = pieces;
    contest.best = (Splitter){pieces->planes.items[own->plane], own->plane};
    contest.best_cost = INFINITY;

    /* A plane crosses about the square root of a surface's pieces, and the samples must show it. */
    contest.sample_count =
        count <= ALL_SAMPLED ? count : (uint32_t)real_min(MOST_SAMPLES, 8 * sqrt(count));
    for (uint32_t i = 0; i < contest.sample_count; i++)
        contest.samples[i] = own[count <= ALL_SAMPLED ? i : random_below(&pieces->random, count)];

    const uint32_t tried = is_by_the_book || count < OWN_PLANES_TRIED ? count : OWN_PLANES_TRIED;
    for (uint32_t i = tried; count > 1 && i-- > 0;) { /* the lowest number first */
        const uint32_t plane = own[(uint64_t)i * count / tried].plane;
        try_plane(&contest, (Splitter){pieces->planes.items[plane], plane});
    }
    if (!is_by_the_book && count >= FEWEST_DIVIDED)
        try_halving_planes(&contest, &pieces->random);
    return contest.best;
}
