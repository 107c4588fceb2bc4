/* The scene goes through the product's own Z-buffer and styles once more, with a second camera. */
#include "outside_scene.h"

#include "outline.h"

#include "zbuffer/fast/routes.h"
#include "zbuffer/methods/methods.h"
#include "zbuffer/picture/highlight.h"
#include "zbuffer/settings/typing.h"

enum { GHOST = 0xE0E5EC, GHOST_EDGE = 0x6E7888, CULLED_GROUND = 0xF8EEEA, CULLED_HATCH = 0xB86850 };
enum { PIXELS_FOR_OUTLINE = 40 };

void outside_cache_free(OutsideCache *cache)
{
    screen_free(&cache->screen);
    run_free(&cache->drawn);
    run_free(&cache->all);
    LIST_FREE(&cache->states);
}

/* A row of the outside camera, which takes the eye's axes, made to take the mesh's own. */
static Vec3 through(const Camera *inner, Vec3 row)
{
    const Vec3 sum =
        vec3_add(vec3_scale(inner->axis_x, row.x),
                 vec3_add(vec3_scale(inner->axis_y, row.y), vec3_scale(inner->axis_z, row.z)));
    return vec3_scale(sum, 1 / inner->viewpoint.radius);
}

static Camera second_camera(const OutsideScene *job)
{
    const Run *const run = job->painting->run;
    const Camera *const inner = &run->screen->camera;
    const int side = job->box.right - job->box.left;
    const double reach = run->screen->mesh->reach;
    Viewpoint view = {.radius = 1,
                      .offset_x = 2 * reach + 1,
                      .yaw = run->settings->orbit.x,
                      .pitch = run->settings->orbit.y,
                      .projection = PROJECTION_PARALLEL};
    view.distance = job->diagram->scale * inner->viewpoint.radius * view.offset_x /
                    camera_make(&view, reach, side, side).pixels_per_unit;
    Camera camera = camera_make(&view, reach, side, side);
    Vec3 *const rows[] = {&camera.axis_x, &camera.axis_y, &camera.axis_z, &camera.across,
                          &camera.upward};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        *rows[i] = through(inner, *rows[i]);
    return camera;
}

/* A method that goes by rows or rectangles has drawn the facets that its pixels show. */
static bool run_z_buffers(OutsideScene *job)
{
    const Run *const run = job->painting->run;
    OutsideCache *const cache = job->outside->cache;
    const uint32_t count = mesh_facet_count(run->screen->mesh);
    cache->settings = settings_default();
    cache->settings.method = METHOD_ZBUFFER;
    cache->screen.mesh = run->screen->mesh;
    cache->screen.camera = second_camera(job);

    const RunSetup setup = {&ZBUFFER_METHOD, &cache->screen, &cache->settings,
                            .route = route_for(&cache->settings)};
    if (!screen_project(run->task, &cache->screen, route_for_vertices(&cache->settings)) ||
        !LIST_RESIZE(run->task, &cache->states, (size_t)count + 1) ||
        !run_start(&cache->drawn, run->task, &setup) ||
        !LIST_RESERVE(run->task, &cache->drawn.order, count))
        return false;
    painting_find_states(run, cache->states.items);
    IndexList *const order = &cache->drawn.order;
    for (uint32_t facet = 1; facet <= count; facet++)
        if (cache->states.items[facet] == DRAWN)
            order->items[order->count++] = facet;
    const bool has_all = order->count == count;
    job->hull = has_all ? &cache->drawn.framebuffer : &cache->all.framebuffer;
    return run_go_to(&cache->drawn, (uint32_t)order->count) &&
           (has_all ||
            (run_start(&cache->all, run->task, &setup) && run_go_to(&cache->all, RUN_END)));
}

static bool paint_drawn_facets(const OutsideScene *job)
{
    const Painting *const whole = job->painting;
    const Box place = whole->drawing->place;
    Painting part = *whole;
    part.run = &job->outside->cache->drawn;
    part.picture = picture_part(&whole->picture, job->box);
    part.drawing = job->outside->scene_drawing;
    part.is_grid = false;
    drawing_begin(part.drawing, part.run->task,
                  (Box){place.left + job->box.left, place.top + job->box.top,
                        place.left + job->box.right, place.top + job->box.bottom});
    const bool has_hues =
        method_fills_pixels(whole->run->method) &&
        (whole->run->settings->style == STYLE_COLORS || whole->run->settings->style == STYLE_GLASS);
    if (!(has_hues ? palette_of_hues : palette_of_light)(part.run->task, &part.cache->palette,
                                                         part.run->screen))
        return false;
    paint_from_palette(&part);
    return !job->has_edges || outline_draw(&part, has_hues ? BLACK : 0x24405F);
}

Vec3 outside_point_at(const OutsideScene *job, const Framebuffer *framebuffer, int column, int row)
{
    const Diagram *const diagram = job->diagram;
    const Camera *const camera = &job->outside->cache->screen.camera;
    const double middle = (camera->width - 1) / 2.0;
    const double behind =
        camera_depth_of(camera,
                        framebuffer->nearness.items[framebuffer_index(framebuffer, column, row)]) -
        camera->viewpoint.offset_x;
    const Vec3 aside = vec3_add(vec3_scale(diagram->right, column - middle),
                                vec3_scale(diagram->up, middle - row));
    return vec3_add(
        diagram->centre,
        vec3_add(vec3_scale(aside, 1 / diagram->scale),
                 vec3_scale(diagram->away, behind * diagram->camera->viewpoint.radius)));
}

/* Whether the step's row or rectangle passes through the point. */
static bool is_on_cut(const OutsideScene *job, const Mark *mark, Vec3 point)
{
    const Camera *const camera = job->diagram->camera;
    const Viewpoint *const view = &camera->viewpoint;
    const double shrink = view->distance / (camera->perspective > 0 ? point.x : view->offset_x);
    const Vec2 at = camera_to_pixels(
        camera,
        (Vec2){point.y * shrink - view->pan.x,
               point.z * shrink - view->offset_z * view->distance / view->offset_x - view->pan.y});
    const double slack =
        real_max(0.5, 1.2 * shrink * camera->pixels_per_unit / job->diagram->scale);
    if (mark->kind == MARK_SEGMENT)
        return point.x > 0 && fabs(at.y - mark->segment.from.y) < slack;
    const double outside =
        real_max(real_max(mark->box.left - 0.5 - at.x, at.x - mark->box.right + 0.5),
                 real_max(mark->box.top - 0.5 - at.y, at.y - mark->box.bottom + 0.5));
    return point.x > 0 && fabs(outside) < slack;
}

static const Mark *find_cutting_mark(const OutsideScene *job)
{
    const Marks *const marks = &job->painting->run->marks;
    for (size_t i = 0; job->outside->shows_marks && i < marks->list.count; i++)
        if (marks->list.items[i].kind == MARK_BOX || marks->list.items[i].role == ROLE_GUIDE)
            return &marks->list.items[i];
    return NULL;
}

static Colour ghost_colour(const OutsideScene *job, uint32_t facet, int column, int row)
{
    const int period = (int)(5 * painting_pen(job->painting));
    const bool is_edge =
        job->has_edges && (framebuffer_facet(job->hull, column + 1, row) != facet ||
                           framebuffer_facet(job->hull, column, row + 1) != facet);
    if (job->outside->cache->states.items[facet] == CULLED)
        return (column + row) % period < period / 5 ? CULLED_HATCH : CULLED_GROUND;
    return is_edge ? GHOST_EDGE : GHOST;
}

/* What has not been drawn is glass, through which the rest shows. */
static void paint_ghosts(const OutsideScene *job)
{
    const Picture square = picture_part(&job->painting->picture, job->box);
    const Framebuffer *const drawn = &job->outside->cache->drawn.framebuffer;
    const Mark *const cutting = find_cutting_mark(job);
    for (int row = job->hull->area.top; row < job->hull->area.bottom; row++) {
        for (int column = job->hull->area.left; column < job->hull->area.right; column++) {
            const uint32_t facet = framebuffer_facet(job->hull, column, row);
            const uint32_t shown = framebuffer_facet(drawn, column, row);
            Colour *const pixel = picture_row(&square, row) + column;
            if (facet != shown)
                *pixel = colour_mix(*pixel, ghost_colour(job, facet, column, row),
                                    shown == NO_FACET && *pixel == WHITE ? 256 : 70);
            if (facet != NO_FACET && cutting != NULL &&
                is_on_cut(job, cutting, outside_point_at(job, job->hull, column, row)))
                *pixel = HIGHLIGHT;
        }
    }
}

bool outside_paint_scene(OutsideScene *job)
{
    const Diagram *const diagram = job->diagram;
    const Vec2 centre = diagram_place(diagram, diagram->centre);
    const int half = (int)(diagram->reach * diagram->scale) + 2;
    const Pair middle = {int_floor(centre.x + 0.5), int_floor(centre.y + 0.5)};
    job->box = (Box){middle.x - half, middle.y - half, middle.x + half + 1, middle.y + half + 1};
    job->has_edges = mesh_facet_count(job->painting->run->screen->mesh) <
                     4.0 * half * half / (double)PIXELS_FOR_OUTLINE;
    if (!run_z_buffers(job) || !paint_drawn_facets(job))
        return false;
    paint_ghosts(job);
    return true;
}
