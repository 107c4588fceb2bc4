#include "pieces.h"

/* n facets that all cross each other would fall into about n cubed parts. */
enum { MOST_PARTS_PER_TRIANGLE = 8, MOST_FURTHER_PARTS = 4000000 };

/* Facets that tie take their depth from a shared plane, so here they lie in it too. */
static bool add_piece(Pieces *pieces, uint32_t fragment, uint32_t shared)
{
    Run *const run = pieces->run;
    Piece piece = {fragment, (uint32_t)pieces->planes.count, {(uint32_t)pieces->corners.count, 0}};
    if (!fragment_add_corners(run->task, &run->fragments, fragment, &pieces->corners))
        return false;
    piece.corners.end = (uint32_t)pieces->corners.count;
    Plane plane = polygon_plane(&pieces->corners, piece.corners);
    const SharedPlane *const own =
        shared != NO_SHARED_PLANE ? &run->screen->mesh->shared_planes.items[shared] : NULL;
    if (own != NULL && vec3_length(own->normal) > 0) {
        plane = plane_through(own->through, own->normal);
        for (uint32_t corner = piece.corners.first; corner < piece.corners.end; corner++) {
            Vec3 *const point = &pieces->corners.items[corner];
            *point = vec3_sub(*point, vec3_scale(plane.normal, plane_height(&plane, *point)));
        }
    }
    return LIST_PUSH(run->task, &pieces->planes, plane) &&
           LIST_PUSH(run->task, &pieces->stack, piece);
}

bool pieces_of_facets(Pieces *pieces)
{
    Run *const run = pieces->run;
    const Mesh *const mesh = run->screen->mesh;
    bool going = LIST_RESERVE(run->task, &pieces->corners, mesh->corners.count);
    for (uint32_t facet = mesh_facet_count(mesh); going && facet > 0; facet--) {
        const Range triangles = mesh_triangles(mesh, facet);
        const uint32_t shared = mesh_shared_plane(mesh, facet);
        if (triangles.end - triangles.first <= 1 || shared != NO_SHARED_PLANE ||
            mesh_facet_is_flat(mesh, facet, PLANE_THICKNESS)) {
            going = add_piece(pieces, facet, shared) && task_goes_on(run->task);
            continue;
        }
        for (uint32_t triangle = triangles.first; going && triangle < triangles.end; triangle++) {
            uint32_t fragment = NO_FRAGMENT;
            going = fragment_of_triangle(run->task, &run->fragments, triangle, &fragment) &&
                    add_piece(pieces, fragment, NO_SHARED_PLANE);
        }
    }
    return going;
}

void pieces_free(Pieces *pieces)
{
    LIST_FREE(&pieces->stack);
    LIST_FREE(&pieces->spare);
    LIST_FREE(&pieces->corners);
    LIST_FREE(&pieces->planes);
}

static bool cut_off(Pieces *pieces, const Plane *plane, bool is_in_front, Piece *piece)
{
    Run *const run = pieces->run;
    const size_t most =
        MOST_PARTS_PER_TRIANGLE * run->screen->mesh->triangles.count + MOST_FURTHER_PARTS;
    if (run->fragments.parts.count >= most)
        return task_fail(run->task, &(Problem){.kind = PROBLEM_TOO_MANY_SPLITS});
    return fragment_of_side(run->task, &run->fragments, piece->fragment, is_in_front,
                            &piece->fragment) &&
           polygon_add_side(run->task, &pieces->corners, piece->corners, plane, is_in_front,
                            &piece->corners);
}

/* Where a plane crosses a facet at a hair's angle, no pixel can tell on which side of it it is. The
 * plane through the same line that stands upright on the facet makes the same two parts. */
static bool add_cut(Pieces *pieces, const Piece *piece, Plane plane)
{
    static const double LEAST_SINE = 0.01;
    const Plane own = pieces->planes.items[piece->plane];
    const double cosine = vec3_dot(plane.normal, own.normal);
    const Vec3 across = vec3_sub(plane.normal, vec3_scale(own.normal, cosine));
    const double sine = vec3_length(across);
    if (sine > 0 && sine < LEAST_SINE)
        plane = (Plane){vec3_scale(across, 1 / sine), (plane.offset - cosine * own.offset) / sine};
    return fragments_add_cut(pieces->run->task, &pieces->run->fragments, plane);
}

bool pieces_deal(Pieces *pieces, size_t first, const Splitter *splitter, IndexList *in_plane,
                 size_t *first_in_front)
{
    Task *const task = pieces->run->task;
    const size_t end = pieces->stack.count;
    pieces->spare.count = 0;
    pieces->stack.count = first;
    for (size_t i = first; i < end; i++) {
        Piece back = pieces->stack.items[i];
        Piece front = back;
        const Side side = piece_side(pieces, &back, splitter);
        if (side == ON_BOTH_SIDES && !(add_cut(pieces, &back, splitter->plane) &&
                                       cut_off(pieces, &splitter->plane, false, &back) &&
                                       cut_off(pieces, &splitter->plane, true, &front)))
            return false;
        if ((side & BEHIND) != 0)
            pieces->stack.items[pieces->stack.count++] = back;
        if (((side & IN_FRONT) != 0 && !LIST_PUSH(task, &pieces->spare, front)) ||
            (side == IN_PLANE && !LIST_PUSH(task, in_plane, back.fragment)))
            return false;
    }
    *first_in_front = pieces->stack.count;
    task_report(task, PHASE_BUILDING, in_plane->count,
                in_plane->count + pieces->stack.count + pieces->spare.count);
    return LIST_APPEND(task, &pieces->stack, &pieces->spare) && task_goes_on(task);
}
