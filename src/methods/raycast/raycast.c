/* Ray casting (Appel, 1968), with a hierarchy of boxes (Rubin and Whitted, 1980).
 *
 * The Z-buffer asks, for each facet, which pixels it covers. Here the two loops change places: for
 * each pixel, which facets does its ray meet? The nearest of them is drawn. Trying every triangle
 * for every ray is far too slow. So the triangles are packed in boxes, and those in larger boxes.
 * A ray that misses a box, or has already hit something before it, can skip all that is inside.
 *
 * A step is one pixel's ray, in reading order. */
#include "raycast.h"

#include "zbuffer/methods/methods.h"
#include "zbuffer/run/fill.h"
#include "zbuffer/run/history.h"

enum { MOST_MARKS = 400 };

/* False if the hit does not count: it is before the near plane, or culled. */
static bool find_hit(const Run *run, const Cast *cast, Meeting meeting, RayHit *hit)
{
    const RayCaster *const caster = run->state;
    const Ray *const ray = &cast->ray;
    if (meeting == RAY_GRAZES)
        return close_call_hits(run, cast, hit);

    /* Where the ray meets the triangle's plane. */
    const Mesh *const mesh = run->screen->mesh;
    const Vec3 corner = mesh->vertices.items[hit->triangle->vertex[0]];
    const Vec3 normal = mesh_triangle_normal(mesh, hit->triangle);
    const double per_along = 1 / vec3_dot(normal, ray->direction);
    hit->t = vec3_dot(normal, vec3_sub(corner, ray->origin)) * per_along;
    hit->doubt = 2 * caster->thickness * vec3_largest(normal) * fabs(per_along);
    const double past_near_plane = hit->t - run->screen->camera.near_depth;
    if (fabs(past_near_plane) <= hit->doubt)
        return close_call_hits(run, cast, hit);
    return past_near_plane > 0 && !(run->settings->cull && per_along > 0);
}

void cast_keep_nearer(const Run *run, Cast *cast, const MeshTriangle *triangle, Meeting meeting)
{
    const RayHit *const rival = &cast->nearest;
    RayHit hit = {triangle, .nearness = NAN};
    if (!find_hit(run, cast, meeting, &hit))
        return;
    if (rival->triangle != NULL) {
        const bool is_close = fabs(hit.t - rival->t) <= hit.doubt + rival->doubt;
        if (is_close ? !close_call_wins(run, cast, &hit) : hit.t > rival->t)
            return;
    }
    cast->nearest = hit;
    cast->reach = (float)(hit.t + hit.doubt);
}

void cast_try_triangle(const Run *run, Cast *cast, const MeshTriangle *triangle)
{
    const RayCaster *const caster = run->state;
    const Vec3 *const vertices = run->screen->mesh->vertices.items;
    const Vec3 corners[3] = {vertices[triangle->vertex[0]], vertices[triangle->vertex[1]],
                             vertices[triangle->vertex[2]]};
    const Meeting meeting = ray_meets_triangle(&cast->ray, corners, caster->blur);
    if (meeting != RAY_MISSES)
        cast_keep_nearer(run, cast, triangle, meeting);
}

typedef struct {
    const Run *run;
    Cast *cast;
    SlabRay slab_ray;
    Marks *marks; /* NULL unless its way is to be shown */
    uint32_t triangles_tried, boxes_tried, boxes_opened;
} Search;

static void try_triangles(Search *search, const MeshTriangle *triangles, size_t count)
{
    search->triangles_tried += (uint32_t)count;
    for (size_t i = 0; i < count; i++) {
        cast_try_triangle(search->run, search->cast, &triangles[i]);
        if (search->marks != NULL && search->marks->list.count < MOST_MARKS)
            mark_fragment(search->marks, ROLE_TRIED, triangles[i].facet);
    }
}

static void visit(Search *search, uint32_t index)
{
    const RayCaster *const caster = search->run->state;
    const Camera *const camera = &search->run->screen->camera;
    const BvhNode *const node = &caster->bvh.nodes.items[index];
    search->boxes_tried++;
    if (!ray_meets_box(&search->slab_ray, node, (float)caster->thickness, (float)camera->near_depth,
                       search->cast->reach))
        return;
    search->boxes_opened++;
    if (search->marks != NULL && search->marks->list.count < MOST_MARKS)
        mark_volume(search->marks, ROLE_TRIED, (Vec3){node->low[0], node->low[1], node->low[2]},
                    (Vec3){node->high[0], node->high[1], node->high[2]});
    if (node->triangle_count > 0) {
        try_triangles(search, &caster->bvh.triangles.items[node->first_triangle],
                      node->triangle_count);
        return;
    }
    /* The nearer child goes first, so that its hit may spare the other. */
    uint32_t children[2];
    bvh_order_children(&caster->bvh, index, caster->forward, children);
    visit(search, children[0]);
    visit(search, children[1]);
}

static Search search_scene(const Run *run, Cast *cast, Marks *marks)
{
    const MeshTriangleList *const all = &run->screen->mesh->triangles;
    Search search = {run, cast, ray_for_slabs(&cast->ray), .marks = marks};
    if (run->settings->boxes && all->count > 0)
        visit(&search, 0);
    else
        try_triangles(&search, all->items, all->count);
    return search;
}

void cast_draw(Run *run, const Cast *cast)
{
    if (cast->nearest.triangle == NULL)
        return;
    const bool is_depth_shown = run->framebuffer.nearness.count > 0;
    const double nearness =
        is_depth_shown ? camera_nearness_of(&run->screen->camera, cast->nearest.t) : 0;
    fill_pixel(run, cast->column, cast->row, cast->nearest.triangle->facet,
               &(DepthPlane){.nearness = (float)nearness});
}

static Pair pixel_of_step(const Run *run, uint32_t steps_before)
{
    const uint32_t width = (uint32_t)run->screen->camera.width;
    return (Pair){(int)(steps_before % width), (int)(steps_before / width)};
}

static bool cast_next_ray(Run *run)
{
    const Pair pixel = pixel_of_step(run, run->step);
    if (!box_holds(run->window, pixel.x, pixel.y))
        return true;
    Cast cast;
    cast_begin(&cast, run, pixel.x, pixel.y);
    const Search search = search_scene(run, &cast, NULL);
    run->counts.of[COUNT_RAY_TESTS] += search.triangles_tried;
    run->counts.of[COUNT_BOX_TESTS] += search.boxes_tried;
    cast_draw(run, &cast);
    return true;
}

static bool build_bvh(Run *run)
{
    RayCaster *const caster = run->state;
    return bvh_build(run->task, &caster->bvh, run->screen->mesh);
}

/* This is all that a new view needs. The camera's rows take a point to the screen, and the inverse
 * of their matrix takes it back. */
static bool aim_rays(Run *run)
{
    RayCaster *const caster = run->state;
    const Camera *const camera = &run->screen->camera;
    const Vec2 first = vec2_add(camera_from_pixel(camera, 0, 0), camera->viewpoint.pan);
    Vec3 inverse[3];
    camera_invert(camera, inverse);
    caster->at_first_pixel =
        vec3_add(vec3_scale(inverse[0], first.x), vec3_scale(inverse[1], first.y));
    caster->per_column = vec3_scale(inverse[0], 1 / camera->pixels_per_unit);
    caster->per_row = vec3_scale(inverse[1], -1 / camera->pixels_per_unit);
    caster->forward = inverse[2];
    close_calls_measure(run->screen, caster);
    run->step_count = (uint32_t)(camera->width * camera->height);
    return true;
}

/* The ray is cast once more, and this time leaves its marks. */
static Sentence report_ray(Run *run)
{
    static const TextId WORDINGS[2][2] = {{TXT_REPORT_PLAIN_RAY_MISSED, TXT_REPORT_PLAIN_RAY_HIT},
                                          {TXT_REPORT_RAY_MISSED, TXT_REPORT_RAY_HIT}};
    const Pair pixel = pixel_of_step(run, run->step - 1);
    Cast cast;
    cast_begin(&cast, run, pixel.x, pixel.y);
    const Search search = search_scene(run, &cast, &run->marks);
    const MeshTriangle *const triangle = cast.nearest.triangle;
    const Cell hit =
        history_cell(run, triangle != NULL ? triangle->facet : NO_FACET, pixel.x, pixel.y);
    if (hit.facet != NO_FACET)
        mark_fragment(&run->marks, ROLE_NAMED, hit.facet);
    mark_ray(&run->marks, ROLE_CURRENT, pixel.x, pixel.y,
             hit.facet != NO_FACET ? hit.depth : INFINITY);
    const bool is_spared = run->settings->boxes && search.boxes_opened == 0;
    return (Sentence){is_spared ? TXT_REPORT_RAY_SPARED
                                : WORDINGS[run->settings->boxes][hit.facet != NO_FACET],
                      {{"column", pixel.x},
                       {"row", pixel.y},
                       {"boxes", search.boxes_opened},
                       {"triangles", search.triangles_tried},
                       {"facet", hit.facet},
                       {"depth", hit.depth}}};
}

static void explain(const Run *run, Algorithm *algorithm)
{
    const Pair pixel = pixel_of_step(run, run->step > 0 ? run->step - 1 : 0);
    const bool has_boxes = run->settings->boxes;
    Cast cast;
    cast_begin(&cast, run, pixel.x, pixel.y);
    const Search search = search_scene(run, &cast, NULL);
    if (has_boxes)
        algorithm_add(algorithm, 0, TXT_LINE_BUILD_BOXES, 0);
    algorithm_add(algorithm, 0, TXT_LINE_EACH_RAY, 1);
    if (has_boxes) {
        algorithm_add(algorithm, 1, TXT_LINE_TRY_BOX, search.boxes_tried);
        algorithm_add(algorithm, 2, TXT_LINE_OPEN_BOX, search.boxes_opened);
    }
    algorithm_add(algorithm, has_boxes ? 2 : 1, has_boxes ? TXT_LINE_TRY_LEAF : TXT_LINE_TRY_ALL,
                  search.triangles_tried);
    algorithm_add(algorithm, 1, TXT_LINE_DRAW_HIT, cast.nearest.triangle != NULL);
}

static void list_tried_facets(const Run *run, Table *table)
{
    *table = (Table){TXT_TABLE_TRIED, .columns = {{"facet", TXT_COLUMN_FACET, false},
                                                  {"met", TXT_COLUMN_MET, true}}};
    const Pair pixel = pixel_of_step(run, run->step - 1);
    uint32_t last = NO_FACET;
    for (size_t i = 0; i < run->marks.list.count; i++) {
        const Mark *const mark = &run->marks.list.items[i];
        if (mark->kind != MARK_FRAGMENT || mark->role != ROLE_TRIED || mark->fragment == last)
            continue;
        last = mark->fragment;
        const bool is_met = history_cell(run, last, pixel.x, pixel.y).facet != NO_FACET;
        table_add(table,
                  (TableRow){{last, is_met ? (double)TXT_YES : (double)TXT_NO},
                             last == framebuffer_facet(&run->framebuffer, pixel.x, pixel.y)});
    }
}

static bool is_beside_scene(const Run *run, uint32_t step)
{
    const Pair pixel = pixel_of_step(run, step - 1);
    return !box_holds(run->screen->area, pixel.x, pixel.y);
}

static void release(void *state)
{
    bvh_free(&((RayCaster *)state)->bvh);
}

const Method RAYCAST_METHOD = {
    .draws = DRAWS_REGIONS,
    .is_exact = true,
    .orders_in_space = true,
    .obeys = {[SETTING_BOXES] = true},
    .steps_follow_size = true,
    .counters =
        {COUNTS_MINOR_WRITES, [COUNT_RAY_TESTS] = {"ray_tests", .wording = TXT_COUNT_RAY_TESTS},
         [COUNT_BOX_TESTS] = {"box_tests", .wording = TXT_COUNT_BOX_TESTS}},
    .state_size = sizeof(RayCaster),
    .build = build_bvh,
    .prepare = aim_rays,
    .step = cast_next_ray,
    .explain = explain,
    .report = report_ray,
    .tabulate = list_tried_facets,
    .is_idle = is_beside_scene,
    .release = release,
};
