#include "zbuffer/picture/diagram.h"

static const double FARTHEST_PIXEL = 1e6;

Vec2 diagram_place(const Diagram *diagram, Vec3 point)
{
    return (Vec2){real_clamp(diagram->origin.x + diagram->scale * vec3_dot(diagram->right, point),
                             -FARTHEST_PIXEL, FARTHEST_PIXEL),
                  real_clamp(diagram->origin.y - diagram->scale * vec3_dot(diagram->up, point),
                             -FARTHEST_PIXEL, FARTHEST_PIXEL)};
}

Vec3 diagram_on_ray(const Diagram *diagram, Vec2 on_screen, double x)
{
    const double growth = diagram->camera->perspective > 0 ? x / diagram->screen_x : 1;
    return (Vec3){x, growth * (diagram->screen_middle.y + diagram->screen_scale * on_screen.x),
                  growth * (diagram->screen_middle.z + diagram->screen_scale * on_screen.y)};
}

static void place_screen(Diagram *diagram)
{
    const Camera *const camera = diagram->camera;
    const Viewpoint *const view = &camera->viewpoint;
    const bool is_perspective = camera->perspective > 0;
    const double length = vec3_length(diagram->centre);
    const double extent = length + diagram->reach;
    const double farthest = 2 * extent * (is_perspective ? view->offset_x / length : 1);
    diagram->screen_x = real_clamp(diagram->distance, view->offset_x / 8, farthest);
    diagram->is_to_scale = diagram->screen_x == diagram->distance;
    const double depth = is_perspective ? diagram->screen_x : view->offset_x;
    diagram->screen_scale = depth / view->distance;
    diagram->screen_middle =
        (Vec3){diagram->screen_x, view->pan.x * diagram->screen_scale,
               view->offset_z * depth / view->offset_x + view->pan.y * diagram->screen_scale};
    const Vec2 half = {camera->width / camera->pixels_per_unit / 2,
                       camera->height / camera->pixels_per_unit / 2};
    const double most = 1.5 * extent / diagram->screen_scale;
    diagram->half_screen = (Vec2){real_min(half.x, most), real_min(half.y, most)};
    diagram->gap = extent / 13;
    diagram->floor_z = real_min(
        0, real_min(view->offset_z - diagram->reach,
                    diagram->screen_middle.z - diagram->screen_scale * diagram->half_screen.y));
}

typedef struct {
    Interval across, upward;
} Extent;

static void include(const Diagram *diagram, Extent *extent, Vec3 point, double radius)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        extent->across =
            interval_including(extent->across, vec3_dot(diagram->right, point) + sign * radius);
        extent->upward =
            interval_including(extent->upward, vec3_dot(diagram->up, point) + sign * radius);
    }
}

Diagram diagram_make(const Camera *camera, double distance, double reach, Pair orbit, Box room,
                     bool has_dimensions)
{
    const Viewpoint *const view = &camera->viewpoint;
    const Camera outside = camera_make(
        &(Viewpoint){.radius = 1, .offset_x = 1, .yaw = orbit.x, .pitch = orbit.y}, 1, 1, 1);
    Diagram diagram = {camera,
                       {view->offset_x, 0, view->offset_z},
                       real_max(reach, 1) * view->radius,
                       distance,
                       .right = outside.axis_y,
                       .up = outside.axis_z,
                       .away = outside.axis_x};
    place_screen(&diagram);

    Extent extent = {{0, 0}, {0, 0}};
    include(&diagram, &extent, diagram.centre, diagram.reach);
    include(&diagram, &extent, (Vec3){view->offset_x + diagram.reach, 0, 0}, 0);
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 on_screen = {(corner % 2 == 0 ? -1 : 1) * diagram.half_screen.x,
                                (corner < 2 ? -1 : 1) * diagram.half_screen.y};
        include(&diagram, &extent, diagram_on_ray(&diagram, on_screen, diagram.screen_x), 0);
        include(&diagram, &extent, diagram_on_ray(&diagram, on_screen, 0), 0);
        const double end = real_max(view->offset_x, diagram.screen_x);
        if (has_dimensions)
            include(&diagram, &extent,
                    (Vec3){corner % 2 * end, 0, diagram.floor_z - 2 * diagram.gap}, 0);
    }
    diagram.scale = real_min((room.right - room.left) / (extent.across.to - extent.across.from),
                             (room.bottom - room.top) / (extent.upward.to - extent.upward.from));
    diagram.origin = (Vec2){
        (room.left + room.right - diagram.scale * (extent.across.from + extent.across.to)) / 2,
        (room.top + room.bottom + diagram.scale * (extent.upward.from + extent.upward.to)) / 2};
    const Vec2 centre = diagram_place(&diagram, diagram.centre);
    diagram.origin =
        vec2_add(diagram.origin, (Vec2){floor(centre.x) - centre.x, floor(centre.y) - centre.y});
    return diagram;
}

void diagram_line(const Diagram *diagram, Drawing *drawing, Paint paint, double width, Vec3 from,
                  Vec3 to)
{
    drawing_line(drawing, paint, width, diagram_place(diagram, from), diagram_place(diagram, to));
}

void diagram_draw_eye(const Diagram *diagram, Drawing *drawing, double size)
{
    drawing_line(drawing, solid(BLACK), size, diagram->origin, diagram->origin);
    drawing_line(drawing, solid(WHITE), 0.76 * size, diagram->origin, diagram->origin);
    drawing_line(drawing, solid(BLACK), 0.4 * size, diagram->origin, diagram->origin);
}

static void draw_arrows(Drawing *drawing, Colour colour, double size, Vec2 from, Vec2 to)
{
    const double length = vec2_distance(from, to);
    drawing_line(drawing, solid(colour), real_max(1.1, size / 11), from, to);
    for (int end = 0; end < 2 && length > 1.5 * size; end++) {
        const Vec2 tip = end == 0 ? from : to;
        const Vec2 base = vec2_between(tip, end == 0 ? to : from, 0.65 * size / length);
        const Vec2 wing = {0.32 * (tip.y - base.y), 0.32 * (base.x - tip.x)};
        drawing_polygon(drawing, solid(colour),
                        (Vec2[]){tip, vec2_add(base, wing), vec2_sub(base, wing)}, 3);
    }
}

Dimension diagram_draw_dimension(const Diagram *diagram, Drawing *drawing, SettingId id,
                                 Colour colour, double size)
{
    const Viewpoint *const view = &diagram->camera->viewpoint;
    const Paint thin = {colour, 192};
    Vec3 ends[2] = {{view->offset_x, 0, 0}, diagram->centre};
    Sentence name = {TXT_DIMENSION_OFFSET_Z, {{"length", view->offset_z}}};
    if (id == SETTING_RADIUS) {
        ends[0] =
            vec3_add(diagram->centre,
                     vec3_scale(vec3_unit(vec3_add(diagram->right, diagram->up)), view->radius));
        name = (Sentence){TXT_DIMENSION_RADIUS, {{"length", view->radius}}};
    } else if (id == SETTING_OFFSET_X || id == SETTING_DISTANCE) {
        const bool is_screen = id == SETTING_DISTANCE;
        const Vec3 measured = is_screen ? diagram->screen_middle : diagram->centre;
        const double z = diagram->floor_z - (is_screen ? 1 : 2) * diagram->gap;
        ends[0] = (Vec3){0, 0, z};
        ends[1] = (Vec3){measured.x, 0, z};
        diagram_line(diagram, drawing, thin, 1, (Vec3){0, 0, 0}, ends[0]);
        diagram_line(diagram, drawing, thin, 1, (Vec3){measured.x, 0, real_min(0, measured.z)},
                     ends[1]);
        const TextId distance = diagram->is_to_scale ? TXT_DIMENSION_DISTANCE : TXT_DIMENSION_MOVED;
        name = (Sentence){is_screen ? distance : TXT_DIMENSION_OFFSET_X,
                          {{"length", is_screen ? diagram->distance : view->offset_x}}};
    }
    const Vec2 from = diagram_place(diagram, ends[0]);
    const Vec2 to = diagram_place(diagram, ends[1]);
    draw_arrows(drawing, colour, size, from, to);
    if (id == SETTING_RADIUS)
        return (Dimension){name, {from.x + 2 * size, from.y}, 2};
    if (id == SETTING_OFFSET_Z && fabs(view->offset_z) < 1.5 * diagram->reach) /* under the scene */
        return (Dimension){
            name,
            diagram_place(diagram, (Vec3){view->offset_x, 0, diagram->floor_z - diagram->gap / 4}),
            0};
    return (Dimension){name, vec2_between(from, to, id == SETTING_OFFSET_Z ? 0.25 : 0.5),
                       vec2_distance(from, to) < 5 * size ? 6 : 0};
}
