#include "zbuffer/stage/doubts.h"

#include "zbuffer/camera/clip.h"
#include "zbuffer/run/history.h"

/* In cells: what the arithmetic may be off by, and far less than anyone types. */
static const double HAIR = 1e-9;

bool run_is_grid_task(const Run *run)
{
    return settings_has_grid(run->settings) && method_fills_pixels(run->method) &&
           mesh_facet_count(run->screen->mesh) <= MOST_TASK_FACETS &&
           run->screen->mesh->corners.count <= MOST_TASK_CORNERS;
}

bool place_in_cells(const Camera *camera, Vec3 vertex, Vec3 *place)
{
    Stroke dot;
    if (!clip_stroke(camera, vertex, vertex, &dot))
        return false;
    const Vec2 pixel = camera_to_pixels(camera, dot.from);
    *place = (Vec3){pixel.x + 0.5, pixel.y + 0.5, camera_place(camera, vertex).x};
    return true;
}

typedef struct {
    bool is_on_edge, is_inside;
} Membership;

/* The rule for an edge is the same as moving the sample a little to the right, and far less down.
 * False for a facet that the near plane cuts. */
static bool find_membership(const Screen *screen, uint32_t facet, Vec2 sample, Membership *found)
{
    const Vec2 moved = {sample.x + 1e4 * HAIR, sample.y + 10 * HAIR};
    const Range corners = mesh_corners(screen->mesh, facet);
    *found = (Membership){false, false};
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        Vec3 ends[2];
        if (!place_in_cells(&screen->camera, mesh_corner(screen->mesh, corner), &ends[0]) ||
            !place_in_cells(&screen->camera,
                            mesh_corner(screen->mesh, mesh_next_corner(corners, corner)), &ends[1]))
            return false;
        const Vec2 from = {ends[0].x, ends[0].y};
        const Vec2 to = {ends[1].x, ends[1].y};
        found->is_on_edge |= fabs(vec2_turn(from, to, sample)) < HAIR * vec2_distance(from, to) &&
                             vec2_dot(vec2_sub(from, sample), vec2_sub(to, sample)) < HAIR;
        if ((from.y > moved.y) != (to.y > moved.y))
            found->is_inside ^=
                moved.x < from.x + (moved.y - from.y) / (to.y - from.y) * (to.x - from.x);
    }
    return true;
}

static void add_doubt(Doubts *doubts, TextId wording, Pair cell, uint32_t own, uint32_t other)
{
    if (doubts->count < MOST_DOUBTS)
        doubts->items[doubts->count] = (Sentence){
            wording, {{"column", cell.x}, {"row", cell.y}, {"facet", own}, {"other", other}}};
    doubts->count++;
}

static void examine_cell(const Run *run, Pair at, Doubts *doubts)
{
    Cell cells[MOST_TASK_FACETS + 1];
    const double tolerance = ARITHMETIC_ERROR * run->screen->camera.viewpoint.radius;
    for (uint32_t facet = 1; facet <= mesh_facet_count(run->screen->mesh); facet++) {
        cells[facet] = (Cell){0};
        if (run->settings->cull && screen_faces_away(run->screen, facet))
            continue;
        cells[facet] = history_cell(run, facet, at.x, at.y);
        const bool is_covered = cells[facet].facet != NO_FACET;
        Membership exact;
        if (!find_membership(run->screen, facet, (Vec2){at.x + 0.5, at.y + 0.5}, &exact))
            exact = (Membership){false, is_covered};
        if (exact.is_inside != is_covered)
            add_doubt(doubts, TXT_DOUBT_ROUNDED, at, facet, 0);
        else if (exact.is_on_edge)
            add_doubt(doubts, is_covered ? TXT_DOUBT_INSIDE : TXT_DOUBT_OUTSIDE, at, facet, 0);
        for (uint32_t lower = 1; lower < facet && is_covered && run->method->is_exact; lower++)
            if (cells[lower].facet != NO_FACET &&
                fabs(cells[lower].depth - cells[facet].depth) <= tolerance)
                add_doubt(doubts,
                          run->method->orders_in_space || run_has_limited_buffer(run)
                              ? TXT_DOUBT_TIE_BY_ORDER
                              : TXT_DOUBT_TIE,
                          at, lower, facet);
    }
}

Doubts doubts_find(const Run *run)
{
    Doubts doubts = {.count = 0};
    const Viewpoint *const view = &run->settings->viewpoint;
    const bool is_as_typed =
        (run->screen->mesh->own_radius > 0 || run->settings->scene == SCENE_WORKSHEET) &&
        view->yaw == 0 && view->pitch == 0;
    for (int row = 0; is_as_typed && run_is_grid_task(run) && row < run->settings->grid.y; row++)
        for (int column = 0; column < run->settings->grid.x; column++)
            examine_cell(run, (Pair){column, row}, &doubts);
    if (doubts.count > MOST_DOUBTS) {
        doubts.items[MOST_DOUBTS - 1] =
            (Sentence){TXT_DOUBT_MORE, {{"count", doubts.count - (MOST_DOUBTS - 1)}}};
        doubts.count = MOST_DOUBTS;
    }
    return doubts;
}
