#include "roberts.h"

/* In radii. It keeps a triangle from hiding a line in its own plane. */
static const double LEAST_DEPTH = 1e-11;

typedef struct {
    Task *task;
    const RayCaster *caster;
    LIST(Interval) hidden;
    StrokeList strokes;
} Hiding;

static void corners_of(const RayCaster *caster, size_t triangle, Vec3 corners[3])
{
    for (int i = 0; i < 3; i++)
        corners[i] = caster->points[caster->mesh->triangles.items[triangle].vertex[i]];
}

static Vec3 toward_eye(const Viewpoint *view, Vec3 point)
{
    return view->projection == PROJECTION_PARALLEL
               ? (Vec3){-1, 0, 0}
               : vec3_sub((Vec3){-view->offset_x, 0, -view->offset_z}, point);
}

static void keep_before(Interval *part, Vec3 normal, Vec3 through, const Vec3 ends[2])
{
    interval_keep(part, vec3_dot(normal, vec3_sub(ends[0], through)),
                  vec3_dot(normal, vec3_sub(ends[1], through)));
}

/* The part of a line in the triangle's shadow, as the eye would cast it if it were a lamp. */
static Interval part_in_shadow(const Viewpoint *view, const Vec3 corners[3], const Vec3 ends[2])
{
    Vec3 normal =
        vec3_unit(vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0])));
    const double facing = vec3_dot(normal, toward_eye(view, corners[0]));
    normal = vec3_scale(normal, facing > 0 ? -1 : 1);
    const double depths[2] = {vec3_dot(normal, vec3_sub(ends[0], corners[0])),
                              vec3_dot(normal, vec3_sub(ends[1], corners[0]))};
    Interval part = {0, real_max(depths[0], depths[1]) > LEAST_DEPTH * view->radius};
    interval_keep(&part, depths[0], depths[1]);
    for (int i = 0; i < 3 && part.from < part.to; i++) {
        const Vec3 wall =
            vec3_cross(toward_eye(view, corners[i]), vec3_sub(corners[(i + 1) % 3], corners[i]));
        keep_before(&part, vec3_scale(wall, facing > 0 ? 1 : -1), corners[i], ends);
    }
    /* The ray must meet the triangle beyond the near plane. */
    double room[2];
    for (int end = 0; end < 2; end++)
        room[end] =
            (view->offset_x + ends[end].x - view->radius / 1000) * fabs(facing) -
            depths[end] * (view->projection == PROJECTION_PARALLEL ? 1 : view->radius / 1000);
    interval_keep(&part, room[0], room[1]);
    return part;
}

static int compare_starts(const void *left, const void *right)
{
    const double a = ((const Interval *)left)->from;
    const double b = ((const Interval *)right)->from;
    return (a > b) - (a < b);
}

static void draw_line(Hiding *drawing, const Vec3 ends[2])
{
    const RayCaster *const caster = drawing->caster;
    const double nearest = caster->view.radius / 1000 - caster->view.offset_x;
    Interval left = {0, 1};
    interval_keep(&left, ends[0].x - nearest, ends[1].x - nearest);
    drawing->hidden.count = 0;
    assert_true(LIST_PUSH(drawing->task, &drawing->hidden, ((Interval){left.to, 2})));
    for (size_t triangle = 0; triangle < caster->mesh->triangles.count; triangle++) {
        Vec3 corners[3];
        corners_of(caster, triangle, corners);
        const Interval part = part_in_shadow(&caster->view, corners, ends);
        assert_true(part.from >= part.to || LIST_PUSH(drawing->task, &drawing->hidden, part));
    }
    qsort(drawing->hidden.items, drawing->hidden.count, sizeof(Interval), compare_starts);
    for (size_t i = 0; i < drawing->hidden.count; i++) {
        const Interval hidden = drawing->hidden.items[i];
        if (hidden.from > left.from + 1e-12) {
            const Stroke seen = {
                caster_project(caster, vec3_between(ends[0], ends[1], left.from)),
                caster_project(caster, vec3_between(ends[0], ends[1], hidden.from))};
            assert_true(LIST_PUSH(drawing->task, &drawing->strokes, seen));
        }
        left.from = real_max(left.from, hidden.to);
    }
}

/* Where b meets a's plane, and of that, what is inside a. */
static void draw_crossing(Hiding *drawing, const Vec3 a[3], const Vec3 b[3])
{
    const double radius = drawing->caster->view.radius;
    const Vec3 normal = vec3_unit(vec3_cross(vec3_sub(a[1], a[0]), vec3_sub(a[2], a[0])));
    double heights[3];
    for (int i = 0; i < 3; i++)
        heights[i] = zero_within(vec3_dot(normal, vec3_sub(b[i], a[0])), LEAST_DEPTH * radius);
    if (real_min(heights[0], real_min(heights[1], heights[2])) >= 0 ||
        real_max(heights[0], real_max(heights[1], heights[2])) <= 0)
        return;
    Vec3 ends[2] = {b[0], b[0]};
    for (int i = 0, count = 0; i < 3; i++)
        if ((heights[i] < 0) != (heights[(i + 1) % 3] < 0))
            ends[count++ % 2] = vec3_between(b[i], b[(i + 1) % 3],
                                             heights[i] / (heights[i] - heights[(i + 1) % 3]));
    Interval part = {0, 1};
    for (int i = 0; i < 3; i++)
        keep_before(&part, vec3_cross(normal, vec3_sub(a[(i + 1) % 3], a[i])), a[i], ends);
    if (part.to - part.from > 1e-9)
        draw_line(drawing, (Vec3[]){vec3_between(ends[0], ends[1], part.from),
                                    vec3_between(ends[0], ends[1], part.to)});
}

StrokeList roberts_draw(Task *task, const RayCaster *caster)
{
    const Mesh *const mesh = caster->mesh;
    Hiding drawing = {.task = task, .caster = caster};
    Edges edges = {0};
    assert_true(edges_of_facets(task, mesh, &edges));
    for (const Edge *edge = edges.list.items; edge < edges.list.items + edges.list.count; edge++)
        draw_line(&drawing,
                  (Vec3[]){caster->points[edge->vertex[0]], caster->points[edge->vertex[1]]});
    for (size_t first = 0; first < mesh->triangles.count; first++) {
        for (size_t second = 0; second < first; second++) {
            Vec3 corners[2][3];
            corners_of(caster, first, corners[0]);
            corners_of(caster, second, corners[1]);
            draw_crossing(&drawing, corners[0], corners[1]);
        }
    }
    edges_free(&edges);
    LIST_FREE(&drawing.hidden);
    return drawing.strokes;
}
