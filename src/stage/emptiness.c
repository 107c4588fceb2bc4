#include "zbuffer/stage/emptiness.h"

#include "zbuffer/drawing/drawing.h"

static bool is_in_picture(const Camera *camera, Stroke stroke)
{
    stroke = (Stroke){camera_to_pixels(camera, stroke.from), camera_to_pixels(camera, stroke.to)};
    return clip_to_picture(camera->width, camera->height, 0.5, &stroke.from, &stroke.to);
}

static bool has_facet(const Framebuffer *framebuffer)
{
    for (size_t i = 0; i < framebuffer->facets.count; i++)
        if (framebuffer->facets.items[i] != NO_FACET)
            return true;
    return false;
}

static bool shows_something(const Run *run)
{
    for (size_t i = 0; i < run->strokes[STROKES_SEEN].count; i++)
        if (is_in_picture(&run->screen->camera, run->strokes[STROKES_SEEN].items[i]))
            return true;
    return has_facet(&run->framebuffer);
}

static bool has_edge_in_picture(const Screen *screen)
{
    const Mesh *const mesh = screen->mesh;
    for (uint32_t facet = 1; facet <= mesh_facet_count(mesh); facet++) {
        const Range corners = mesh_corners(mesh, facet);
        Stroke side;
        for (uint32_t corner = corners.first; corner < corners.end; corner++)
            if (clip_stroke(&screen->camera, mesh_corner(mesh, corner),
                            mesh_corner(mesh, mesh_next_corner(corners, corner)), &side) &&
                is_in_picture(&screen->camera, side))
                return true;
    }
    return false;
}

Sentence emptiness_explain(View *view)
{
    const Run *const run = &view->run;
    const Screen *const screen = run->screen;
    if (shows_something(run) || !viewport_find_truth(run->task, view->viewport))
        return (Sentence){0};
    if (has_facet(&view->viewport->truth)) {
        const TextId why = run->settings->cull ? TXT_EMPTY_CULLED : TXT_EMPTY_NO_LINE;
        return (Sentence){.wording = run_is_over(run) ? why : TXT_NONE};
    }

    double farthest = -INFINITY;
    for (size_t i = 0; i < screen->mesh->vertices.count; i++)
        farthest =
            real_max(farthest, camera_place(&screen->camera, screen->mesh->vertices.items[i]).x);
    const double near_x = screen->camera.viewpoint.offset_x + screen->camera.near_depth;
    if (farthest <= near_x)
        return (Sentence){farthest <= 0 ? TXT_EMPTY_BEHIND_EYE : TXT_EMPTY_BEFORE_NEAR,
                          {{"near", near_x}, {"depth", farthest}}};
    if (!has_edge_in_picture(screen))
        return (Sentence){.wording = TXT_EMPTY_BESIDE};
    return (Sentence){.wording = method_fills_pixels(run->method) || run_is_over(run)
                                     ? TXT_EMPTY_TOO_THIN
                                     : TXT_NONE};
}
