#include "zbuffer/stage/viewport.h"

#include "zbuffer/base/system.h"
#include "zbuffer/fast/bulk.h"
#include "zbuffer/fast/routes.h"

/* A model that stays as it is brings its own centre and radius. The near plane, and the scale of
 * the parallel projection, are still those of the settings. */
static Viewpoint viewpoint_for(const Mesh *mesh, const Settings *settings)
{
    Viewpoint view = settings->viewpoint;
    if (mesh->own_radius == 0)
        return view;
    view.near_x = settings_near(settings);
    if (view.projection == PROJECTION_PARALLEL)
        view.distance *= mesh->own_offset_x / view.offset_x;
    if (mesh->cells.x > 0) { /* a depth of 0 is as good as any other there */
        view.distance = mesh->own_offset_x * (double)UNITS_ON_SHORTER_SIDE /
                        int_min(mesh->cells.x, mesh->cells.y);
        view.sees_all |= view.projection == PROJECTION_PARALLEL && settings->viewpoint.near_x <= 0;
    }
    view.radius = mesh->own_radius;
    view.offset_x = mesh->own_offset_x;
    view.offset_z = 0;
    return view;
}

void viewport_aim(Viewport *viewport, const Mesh *mesh, const Settings *settings, Box box)
{
    const Viewpoint view = viewpoint_for(mesh, settings);
    viewport->screen.mesh = mesh;
    viewport->screen.camera =
        camera_make(&view, mesh->reach, box.right - box.left, box.bottom - box.top);
    viewport->snap = route_for_vertices(settings);
    viewport->vectors = settings->vectors;
    viewport->is_projected = viewport->has_truth = viewport->has_layers = false;
    viewport->keeps_every_pixel = settings_has_check(settings);
    viewport->projection_ms = 0;
}

void viewport_free(Viewport *viewport)
{
    screen_free(&viewport->screen);
    framebuffer_free(&viewport->truth);
    framebuffer_free(&viewport->layers);
}

bool viewport_project(Task *task, Viewport *viewport)
{
    if (viewport->is_projected)
        return true;
    const double start = system_now_ms();
    viewport->is_projected = screen_project(task, &viewport->screen, viewport->snap);
    if (viewport->keeps_every_pixel)
        viewport->screen.area = screen_picture(&viewport->screen);
    viewport->projection_ms = system_now_ms() - start;
    return viewport->is_projected;
}

static bool draw_every_facet(Task *task, Viewport *viewport, Framebuffer *framebuffer,
                             Planes planes)
{
    const Screen *const screen = &viewport->screen;
    const Bulk bulk = {screen, framebuffer, .places = {0, mesh_facet_count(screen->mesh)},
                       .tests_depth = planes.nearness, .vectors = viewport->vectors};
    BulkCounts counts;
    return viewport_project(task, viewport) &&
           framebuffer_fit(task, framebuffer, screen->area, planes) &&
           bulk_draw(task, &bulk, &counts);
}

bool viewport_find_truth(Task *task, Viewport *viewport)
{
    viewport->has_truth = viewport->has_truth || draw_every_facet(task, viewport, &viewport->truth,
                                                                  (Planes){.nearness = true});
    return viewport->has_truth;
}

bool viewport_count_layers(Task *task, Viewport *viewport)
{
    viewport->has_layers =
        viewport->has_layers ||
        draw_every_facet(task, viewport, &viewport->layers, (Planes){.writes = true});
    return viewport->has_layers;
}
