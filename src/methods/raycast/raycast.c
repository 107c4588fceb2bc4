/* Ray casting (Appel, 1968), with a hierarchy of boxes (Rubin and Whitted, 1980).
 *
 * The Z-buffer asks, for each facet, which pixels it covers. Here the two loops change places: for
 * each pixel, which facets does its ray meet? The nearest of them is drawn. Trying every triangle
 * for every ray is far too slow. So the triangles are packed in boxes, and those in larger boxes.
 * A ray that misses a box, or has already hit something before it, can skip all that is inside.
 *
 * A step is one pixel's ray, in reading order. */
#include "bvh.h"
#include "zbuffer/methods/methods.h"
#include "zbuffer/run/fill.h"
#include "zbuffer/run/history.h"

enum { MOST_MARKS = 400 };

typedef struct {
    int column, row;
    const Triangle *hit; /* the nearest so far, or NULL */
    float nearness;
    uint32_t triangles_tried, boxes_tried, boxes_opened;
    Marks *marks; /* NULL unless its way is to be shown */
} Ray;

static void try_triangle(Ray *ray, const Triangle *triangle)
{
    ray->triangles_tried++;
    if (ray->marks != NULL && ray->marks->list.count < MOST_MARKS)
        mark_fragment(ray->marks, ROLE_TRIED, triangle->facet);
    if (!box_holds(triangle->box, ray->column, ray->row) ||
        !triangle_covers(triangle, ray->column, ray->row))
        return;
    const float nearness = triangle_nearness(triangle, ray->column, ray->row);
    if (ray->hit == NULL || facet_wins(nearness, triangle->facet, ray->nearness, ray->hit->facet)) {
        ray->hit = triangle;
        ray->nearness = nearness;
    }
}

static bool opens(const Run *run, Ray *ray, const RayNode *node)
{
    ray->boxes_tried++;
    if (!box_holds(node->box, ray->column, ray->row) ||
        (ray->hit != NULL && ray->nearness > node->nearest))
        return false;
    ray->boxes_opened++;
    const Camera *const camera = &run->screen->camera;
    if (ray->marks != NULL && ray->marks->list.count < MOST_MARKS)
        mark_volume(ray->marks, ROLE_TRIED, node->box,
                    (Interval){camera_depth_of(camera, node->nearest),
                               camera_depth_of(camera, real_max(0, node->farthest))});
    return true;
}

/* The nearer child goes first, so that its hit may spare the other. */
static void visit(const Run *run, Ray *ray, uint32_t index)
{
    const RayNode *const node = &((const RayTree *)run->state)->nodes.items[index];
    if (run->settings->boxes && !opens(run, ray, node))
        return;
    for (uint32_t i = 0; i < node->triangle_count; i++)
        try_triangle(ray, &node->triangles[i]);
    for (int i = 0; i < 2 && node->children[i] != 0; i++)
        visit(run, ray, node->children[i]);
}

static Ray ray_of_step(const Run *run, uint32_t steps_before)
{
    const uint32_t width = (uint32_t)run->screen->camera.width;
    return (Ray){.column = (int)(steps_before % width), .row = (int)(steps_before / width)};
}

static bool build_tree(Run *run)
{
    return ray_tree_build(run->task, run->state, run->screen->mesh);
}

static bool fit_boxes(Run *run)
{
    run->step_count = (uint32_t)(run->screen->camera.width * run->screen->camera.height);
    return ray_tree_fit(run, run->state);
}

static bool cast_next_ray(Run *run)
{
    Ray ray = ray_of_step(run, run->step);
    if (!box_holds(run->window, ray.column, ray.row))
        return true;
    visit(run, &ray, 0);
    run->counts.of[COUNT_RAY_TESTS] += ray.triangles_tried;
    run->counts.of[COUNT_BOX_TESTS] += ray.boxes_tried;
    if (ray.hit != NULL)
        fill_span(run, ray.row, (Span){ray.column, ray.column + 1}, ray.hit->facet,
                  &ray.hit->plane);
    return true;
}

/* The ray is cast once more, and this time leaves its marks. */
static Sentence report_ray(Run *run)
{
    static const TextId WORDINGS[2][2] = {{TXT_REPORT_PLAIN_RAY_MISSED, TXT_REPORT_PLAIN_RAY_HIT},
                                          {TXT_REPORT_RAY_MISSED, TXT_REPORT_RAY_HIT}};
    Ray ray = ray_of_step(run, run->step - 1);
    ray.marks = &run->marks;
    visit(run, &ray, 0);
    const Cell hit =
        history_cell(run, ray.hit != NULL ? ray.hit->facet : NO_FACET, ray.column, ray.row);
    if (hit.facet != NO_FACET)
        mark_fragment(&run->marks, ROLE_NAMED, hit.facet);
    mark_ray(&run->marks, ROLE_CURRENT, ray.column, ray.row,
             hit.facet != NO_FACET ? hit.depth : INFINITY);
    const bool is_spared = run->settings->boxes && ray.boxes_opened == 0;
    return (Sentence){is_spared ? TXT_REPORT_RAY_SPARED
                                : WORDINGS[run->settings->boxes][hit.facet != NO_FACET],
                      {{"column", ray.column},
                       {"row", ray.row},
                       {"boxes", ray.boxes_opened},
                       {"triangles", ray.triangles_tried},
                       {"facet", hit.facet},
                       {"depth", hit.depth}}};
}

static void list_tried_facets(const Run *run, Table *table)
{
    *table = (Table){TXT_TABLE_TRIED, .columns = {{"facet", TXT_COLUMN_FACET, false},
                                                  {"met", TXT_COLUMN_MET, true}}};
    const Ray ray = ray_of_step(run, run->step - 1);
    uint32_t last = NO_FACET;
    for (size_t i = 0; i < run->marks.list.count; i++) {
        const Mark *const mark = &run->marks.list.items[i];
        if (mark->kind != MARK_FRAGMENT || mark->role != ROLE_TRIED || mark->fragment == last)
            continue;
        last = mark->fragment;
        const bool is_met = history_cell(run, last, ray.column, ray.row).facet != NO_FACET;
        table_add(table,
                  (TableRow){{last, is_met ? (double)TXT_YES : (double)TXT_NO},
                             last == framebuffer_facet(&run->framebuffer, ray.column, ray.row)});
    }
}

static bool is_beside_scene(const Run *run, uint32_t step)
{
    const Ray ray = ray_of_step(run, step - 1);
    return !box_holds(run->screen->area, ray.column, ray.row);
}

static void release(void *state)
{
    ray_tree_free(state);
}

const Method RAYCAST_METHOD = {
    .draws = DRAWS_REGIONS,
    .is_exact = true,
    .obeys = {[SETTING_BOXES] = true},
    .steps_follow_size = true,
    .counters = {COUNTS_WRITES, [COUNT_RAY_TESTS] = {"ray_tests", .wording = TXT_COUNT_RAY_TESTS},
                 [COUNT_BOX_TESTS] = {"box_tests", .wording = TXT_COUNT_BOX_TESTS}},
    .state_size = sizeof(RayTree),
    .build = build_tree,
    .prepare = fit_boxes,
    .step = cast_next_ray,
    .report = report_ray,
    .tabulate = list_tried_facets,
    .is_idle = is_beside_scene,
    .release = release,
};
