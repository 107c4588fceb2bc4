#include "line_view.h"

enum { ITEMS_PER_SLICE = 1 << 12 };

typedef struct {
    LineView *view;
    const int8_t *facings;
} Choosing;

static bool study_mesh(Task *task, const Mesh *mesh, double crease, LineView *view)
{
    view->has_surface =
        view->has_surface || (surface_make(task, mesh, &view->surface) &&
                              crossings_find(task, &view->surface, &view->crossings));
    if (!view->has_surface || view->choice == EDGES_ALL)
        return view->has_surface;
    view->has_features = view->has_features || features_find(task, &view->surface, &view->features);
    return view->has_features && features_sort_edges(task, &view->surface, crease, &view->features);
}

/* Rounding can turn a sliver over, and its sides would then be silhouettes in the middle of a flat
 * face. So it faces as its face does, unless the face itself is too nearly edge on to tell. */
static void face_with_faces(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const LineView *const view = context;
    const Faces *const faces = &view->features.faces;
    for (size_t triangle = first; triangle < end; triangle++) {
        const FaceMember member = faces->members.items[triangle];
        view->facings.items[triangle] = view->contours.facings.items[triangle];
        if (!member.is_snug)
            continue;
        const Face *const face = &faces->list.items[member.face];
        const Vec3 toward_eye = camera_toward_eye(view->contours.camera, face->centre);
        const double toward = member.winding * vec3_dot(face->normal, toward_eye);
        /* The eye may be close, so the scene's size counts as well as the way to its centre. */
        if (fabs(toward) >
            4 * face->tilt * (vec3_length(toward_eye) + view->contours.camera->perspective))
            view->facings.items[triangle] = toward > 0 ? FACING_EYE : FACING_AWAY;
    }
}

static bool is_silhouette(const Choosing *job, size_t edge)
{
    const Surface *const surface = &job->view->surface;
    const Range users = edges_users(&surface->edges, edge);
    unsigned sides = 0;
    unsigned sides_toward_eye = 0;
    bool is_real = false;
    for (uint32_t user = users.first; user < users.end; user++) {
        const int facing = (int)job->facings[surface->edges.users.items[user]];
        const unsigned side = side_of_user(surface, user, facing);
        sides_toward_eye |= facing == FACING_EYE ? side : 0;
        if (!surface_user_is_spare(surface, user)) {
            sides |= side;
            is_real = true;
        }
    }
    if (!is_real) /* a warped facet's twin may be cut along the other diagonal, and stand out */
        sides = users.end - users.first > 1 ? job->view->contours.sides.items[edge] : 0;
    else if (job->view->contours.cull)
        sides = sides == SIDE_BOTH ? sides_toward_eye : sides;
    return is_one_sided(sides);
}

static bool is_culled(const Choosing *job, size_t edge)
{
    const Edges *const edges = &job->view->surface.edges;
    const Range users = edges_users(edges, edge);
    bool is_left = !job->view->contours.cull;
    for (uint32_t user = users.first; user < users.end && !is_left; user++)
        is_left = job->facings[edges->users.items[user]] == FACING_EYE;
    return !is_left;
}

/* A filler's sides all lie along one edge of the mesh, and one of them is enough. */
static bool is_wrinkle(const LineView *view, size_t edge)
{
    const Surface *const surface = &view->surface;
    const uint32_t last = surface->edges.users.items[edges_users(&surface->edges, edge).end - 1];
    return view->choice == EDGES_FEATURE && is_one_sided(view->contours.sides.items[edge]) &&
           surface->roles.items[last] != TRIANGLE_FILLER;
}

static void choose_edges(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Choosing *const job = context;
    const LineView *const view = job->view;
    for (size_t edge = first; edge < end; edge++) {
        const bool is_chosen =
            view->choice == EDGES_ALL
                ? view->surface.is_facet_side.items[edge]
                : view->features.kinds.items[edge] == EDGE_SHARP || is_silhouette(job, edge);
        Wanted wanted = is_wrinkle(view, edge) ? WANTED_AS_OUTLINE : WANTED_NOT;
        if (is_chosen && !is_culled(job, edge))
            wanted = WANTED_WHOLE;
        else if (wanted == WANTED_NOT && view->choice == EDGES_FEATURE && view->has_tangents &&
                 view->features.kinds.items[edge] == EDGE_TANGENT && !is_culled(job, edge))
            wanted = WANTED_AS_TANGENT;
        view->wanted.items[edge] = (uint8_t)wanted;
    }
}

static bool list_lines(Task *task, LineView *view)
{
    const uint32_t edge_count = (uint32_t)view->surface.edges.list.count;
    if (!LIST_RESERVE(task, &view->lines, edge_count + view->crossings.list.count))
        return false;
    size_t count = 0;
    for (uint32_t edge = 0; edge < edge_count; edge++) {
        view->lines.items[count] = edge;
        count += view->wanted.items[edge] != WANTED_NOT;
    }
    for (uint32_t i = 0; i < view->crossings.list.count; i++) {
        const uint32_t *const triangles = view->crossings.list.items[i].triangles;
        if (!view->contours.cull || (contours_can_hide(&view->contours, triangles[0]) &&
                                     contours_can_hide(&view->contours, triangles[1])))
            view->lines.items[count++] = edge_count + i;
    }
    view->lines.count = count;
    return true;
}

static bool looks_along_axis(const Camera *camera)
{
    return vec3_largest(vec3_unit(camera->axis_x)) > 1 - 1e-9;
}

bool line_view_make(Run *run, LineView *view, uint64_t *tests)
{
    Task *const task = run->task;

    view->choice = run->settings->edges;
    view->has_tangents =
        run->settings->tangents == TANGENTS_ALL ||
        (run->settings->tangents == TANGENTS_OBLIQUE && !looks_along_axis(&run->screen->camera));
    view->contours.surface = &view->surface;
    view->contours.camera = &run->screen->camera;
    view->contours.cull = run->settings->cull;
    if (!study_mesh(task, run->screen->mesh, run->settings->crease, view) ||
        !contours_find(task, &view->contours) ||
        !LIST_RESIZE(task, &view->wanted, view->surface.edges.list.count))
        return false;
    Choosing job = {view, view->contours.facings.items};
    if (view->choice == EDGES_FEATURE) {
        if (!LIST_RESIZE(task, &view->facings, view->surface.triangles.count))
            return false;
        pool_run_slices(task->pool, view->facings.count, ITEMS_PER_SLICE, face_with_faces, view);
        job.facings = view->facings.items;
    } else if (!patches_judge(task, &view->contours, &view->crossings, &view->patches, tests)) {
        return false;
    }
    pool_run_slices(task->pool, view->wanted.count, ITEMS_PER_SLICE, choose_edges, &job);
    return list_lines(task, view);
}

void line_view_free(LineView *view)
{
    surface_free(&view->surface);
    crossings_free(&view->crossings);
    features_free(&view->features);
    contours_free(&view->contours);
    patches_free(&view->patches);
    LIST_FREE(&view->facings);
    LIST_FREE(&view->wanted);
    LIST_FREE(&view->lines);
}

bool line_view_project(const LineView *view, uint32_t index, Line *line)
{
    const Surface *const surface = &view->surface;
    if (index >= surface->edges.list.count) {
        const Crossing *const crossing =
            &view->crossings.list.items[index - surface->edges.list.count];
        return line_project(&view->contours, crossing->from, crossing->to, line);
    }
    if (!line_project(&view->contours, surface_edge_end(surface, index, 0),
                      surface_edge_end(surface, index, 1), line))
        return false;
    if (view->wanted.items[index] == WANTED_AS_OUTLINE) {
        line_test_for_outline(&view->contours, line, SIDE_BOTH - view->contours.sides.items[index]);
        return true;
    }
    if (line_view_sight(view, index) == SIGHT_UNSETTLED)
        line->own = surface_polygon_at(surface, index);
    if (view->choice == EDGES_FEATURE) {
        /* A face stands in for its triangles in choosing silhouettes, so it must not hide them. */
        const Range users = edges_users(&surface->edges, index);
        line->members = view->features.faces.members.items;
        line->faces[0] = line->members[surface->edges.users.items[users.first]].face;
        line->faces[1] = line->members[surface->edges.users.items[users.end - 1]].face;
    }
    return true;
}

bool line_view_beside_silhouette(const LineView *view, uint32_t index, Line *line)
{
    if (view->choice != EDGES_FEATURE || !view->features.is_scan || index >= view->wanted.count ||
        view->features.kinds.items[index] == EDGE_SHARP || line->is_behind_all ||
        !is_one_sided(view->contours.sides.items[index]))
        return false;
    line->own = (Range){0, 0};
    line->members = NULL;
    line_test_for_outline(&view->contours, line, SIDE_BOTH - view->contours.sides.items[index]);
    return true;
}

uint32_t line_view_hider(const LineView *view, uint32_t index)
{
    Line line;
    uint32_t tests = 0;
    return line_view_project(view, index, &line)
               ? occluder_at(&view->contours, &line, 0.5, &tests).facet
               : NO_FACET;
}

Interval line_view_unpierced(const LineView *view, uint32_t index, const Line *line, double at,
                             Interval part)
{
    const PiercingList *const all = &view->crossings.piercings;
    const size_t next =
        crossings_piercing_from(&view->crossings, (Piercing){index, line_share_in_space(line, at)});
    if (next > 0 && all->items[next - 1].line == index)
        part.from = real_max(part.from, line_share_on_screen(line, all->items[next - 1].share));
    if (next < all->count && all->items[next].line == index)
        part.to = real_min(part.to, line_share_on_screen(line, all->items[next].share));
    return interval_including(part, at);
}
