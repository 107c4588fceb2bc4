#include "outside_marks.h"

#include "zbuffer/drawing/typeface.h"
#include "zbuffer/picture/highlight.h"

enum { MOST_JOINED_CORNERS = 64 };

void outside_draw_ray(const OutsideLines *job, Paint paint, double width, Vec2 on_screen,
                      Interval depths)
{
    diagram_line(job->diagram, job->drawing, paint, width * job->pen,
                 diagram_on_ray(job->diagram, on_screen, depths.from),
                 diagram_on_ray(job->diagram, on_screen, depths.to));
}

void outside_draw_section(const OutsideLines *job, Paint paint, double width, const Vec2 corners[4],
                          double x)
{
    for (int i = 0; i < 4; i++)
        diagram_line(job->diagram, job->drawing, paint, width * job->pen,
                     diagram_on_ray(job->diagram, corners[i], x),
                     diagram_on_ray(job->diagram, corners[(i + 1) % 4], x));
}

static Vec2 on_screen_of(const OutsideLines *job, Vec2 pixel)
{
    const Camera *const camera = job->diagram->camera;
    const Vec2 half = job->diagram->half_screen;
    return (Vec2){real_clamp((pixel.x - (camera->width - 1) / 2.0) / camera->pixels_per_unit,
                             -half.x, half.x),
                  real_clamp(((camera->height - 1) / 2.0 - pixel.y) / camera->pixels_per_unit,
                             -half.y, half.y)};
}

/* All the rays through a segment on the screen: a plane through the scene. */
static void draw_sheet(const OutsideLines *job, Vec2 from, Vec2 to, uint32_t opacity)
{
    const Vec2 sides[4] = {from, from, to, to};
    Vec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = diagram_place(
            job->diagram, diagram_on_ray(job->diagram, sides[i], i % 3 == 0 ? 0 : job->end));
    drawing_polygon(job->drawing, (Paint){HIGHLIGHT, opacity}, corners, 4);
    outside_draw_ray(job, solid(HIGHLIGHT), 0.6, from, (Interval){0, job->end});
    outside_draw_ray(job, solid(HIGHLIGHT), 0.6, to, (Interval){0, job->end});
}

static void draw_on_screen(const OutsideLines *job, Vec2 from, Vec2 to, double width)
{
    const Diagram *const diagram = job->diagram;
    diagram_line(diagram, job->drawing, solid(HIGHLIGHT), width * job->pen,
                 diagram_on_ray(diagram, from, diagram->screen_x),
                 diagram_on_ray(diagram, to, diagram->screen_x));
}

/* The step's own fragment is joined to its image on the screen. */
static void draw_fragment(const OutsideLines *job, const Mark *mark)
{
    const Run *const run = job->painting->run;
    const Camera *const camera = job->diagram->camera;
    const bool is_joined = mark->role == ROLE_CURRENT;
    CornerList corners = {0};
    const bool has_corners =
        fragment_add_corners(run->task, &run->fragments, mark->fragment, &corners);
    for (size_t i = 0; has_corners && i < corners.count; i++) {
        const Vec3 from = corners.items[i];
        const Vec3 to = corners.items[(i + 1) % corners.count];
        const Vec3 placed = camera_place(camera, from);
        Stroke image;
        diagram_line(job->diagram, job->drawing, solid(is_joined ? HIGHLIGHT : NAMED),
                     (mark->role == ROLE_TRIED ? 0.7 : 1.4) * job->pen, placed,
                     camera_place(camera, to));
        if (!is_joined || !clip_stroke(camera, from, to, &image))
            continue;
        draw_on_screen(job, on_screen_of(job, camera_to_pixels(camera, image.from)),
                       on_screen_of(job, camera_to_pixels(camera, image.to)), 1.4);
        if (corners.count <= MOST_JOINED_CORNERS &&
            !camera_is_clipped(camera, camera_clip_point(camera, from)))
            outside_draw_ray(job, (Paint){HIGHLIGHT, 176}, 0.6, image.from,
                             (Interval){0, real_max(placed.x, job->diagram->screen_x)});
    }
    LIST_FREE(&corners);
}

static void draw_box(const OutsideLines *job, const Mark *mark)
{
    const Vec2 low = on_screen_of(job, (Vec2){mark->box.left - 0.5, mark->box.top - 0.5});
    const Vec2 high = on_screen_of(job, (Vec2){mark->box.right - 0.5, mark->box.bottom - 0.5});
    const Vec2 corners[4] = {low, {high.x, low.y}, high, {low.x, high.y}};
    for (int i = 0; i < 4; i++)
        draw_sheet(job, corners[i], corners[(i + 1) % 4], 10);
    outside_draw_section(job, solid(HIGHLIGHT), 1.4, corners, job->diagram->screen_x);
}

static void draw_volume(const OutsideLines *job, const Mark *mark)
{
    const Camera *const camera = job->diagram->camera;
    for (int edge = 0; edge < VOLUME_EDGES; edge++)
        diagram_line(job->diagram, job->drawing, (Paint){NAMED, 176}, 0.7 * job->pen,
                     camera_place(camera, volume_edge_end(mark, edge, 0)),
                     camera_place(camera, volume_edge_end(mark, edge, 1)));
}

static void draw_cast_ray(const OutsideLines *job, const Mark *mark)
{
    const Vec2 on_screen = on_screen_of(job, (Vec2){mark->box.left, mark->box.top});
    const double end = real_min(mark->depth, job->end);
    outside_draw_ray(job, solid(HIGHLIGHT), 1.3, on_screen, (Interval){0, end});
    draw_on_screen(job, on_screen, on_screen, 3);
    if (mark->depth <= job->end)
        outside_draw_ray(job, solid(HIGHLIGHT), 5, on_screen, (Interval){end, end});
}

/* A plane has no end, so it is shown as a disc that is a little wider than the scene. */
static void draw_plane(const OutsideLines *job, Plane plane)
{
    enum { SIDES = 48 };
    const double reach = 1.15 * job->painting->run->screen->mesh->reach;
    const double radius = sqrt(real_max(0, reach * reach - plane.offset * plane.offset));
    const Vec3 along = vec3_scale(vec3_perpendicular(plane.normal), radius);
    const Vec3 across = vec3_cross(plane.normal, along);
    Vec2 rim[SIDES];
    for (int i = 0; i < SIDES; i++) {
        const Angle angle = angle_of(i, SIDES);
        const Vec3 aside =
            vec3_add(vec3_scale(along, angle.cosine), vec3_scale(across, angle.sine));
        const Vec3 point = vec3_add(vec3_scale(plane.normal, plane.offset), aside);
        rim[i] = diagram_place(job->diagram, camera_place(job->diagram->camera, point));
    }
    drawing_polygon(job->drawing, (Paint){HIGHLIGHT, 34}, rim, SIDES);
    for (int i = 0; i < SIDES; i++)
        drawing_line(job->drawing, solid(HIGHLIGHT), 0.7 * job->pen, rim[i], rim[(i + 1) % SIDES]);
}

static void draw_segment(const OutsideLines *job, const Mark *mark)
{
    const Vec2 from = on_screen_of(job, mark->segment.from);
    const Vec2 to = on_screen_of(job, mark->segment.to);
    if (mark->role != ROLE_RESULT)
        draw_sheet(job, from, to, 26);
    draw_on_screen(job, from, to, mark->role == ROLE_GUIDE ? 0.8 : 2);
}

/* The point's ray and its height make the similar triangles of the projection. */
static void draw_point(OutsideLines *job, Vec3 point)
{
    const Diagram *const diagram = job->diagram;
    const Vec3 placed = camera_place(diagram->camera, point);
    Stroke image;
    if (!clip_stroke(diagram->camera, point, point, &image))
        return;
    const Vec3 ends[2] = {placed, diagram_on_ray(diagram, image.from, diagram->screen_x)};
    const Sentence in_space = {TXT_PLACE_IN_SPACE,
                               {{"x", placed.x}, {"z", placed.z}, {"digits", 4}}};
    const Phrase names[2] = {phrase_of_sentence(job->locale, &in_space, ""),
                             highlight_name_of_image(job->painting->run, point)};
    outside_draw_ray(job, solid(HIGHLIGHT), 1.2, image.from,
                     (Interval){0, real_max(placed.x, diagram->screen_x)});
    for (int i = 0; i < 2; i++) {
        diagram_line(diagram, job->drawing, solid(HIGHLIGHT), 1.2 * job->pen, ends[i],
                     (Vec3){ends[i].x, ends[i].y, 0});
        diagram_line(diagram, job->drawing, solid(HIGHLIGHT), 6 * job->pen, ends[i], ends[i]);
    }
    for (int i = 0; i < 2; i++) {
        const Vec2 at = diagram_place(diagram, ends[i]);
        const double aside =
            typeface_width(names[i].chars, job->labels.size) / 2 + job->labels.size / 2;
        label_draw(&job->labels, HIGHLIGHT,
                   (Vec2){at.x + (i == 0 ? aside : -aside),
                          at.y + (i == 0 ? 0.8 : -0.8) * job->labels.size},
                   0, names[i].chars);
    }
}

void outside_draw_marks(OutsideLines *job)
{
    const Marks *const marks = &job->painting->run->marks;
    for (size_t i = 0; i < marks->list.count; i++) {
        const Mark *const mark = &marks->list.items[i];
        if (mark->role == ROLE_DONE || mark->role == ROLE_CUT ||
            (mark->kind == MARK_PLANE && mark->role != ROLE_CURRENT))
            continue;
        switch (mark->kind) {
        case MARK_FRAGMENT:
            draw_fragment(job, mark);
            break;
        case MARK_BOX:
            draw_box(job, mark);
            break;
        case MARK_VOLUME:
            draw_volume(job, mark);
            break;
        case MARK_RAY:
            draw_cast_ray(job, mark);
            break;
        case MARK_PLANE:
            draw_plane(job, mark->plane);
            break;
        case MARK_SEGMENT:
            draw_segment(job, mark);
            break;
        case MARK_POINT:
            draw_point(job, mark->point);
            break;
        }
    }
}
