/* Where the facets pass through the plane of one row's rays. */
#include "slice_frame.h"

/* A side that lies in the row belongs to the facet below it, as a sample on it does. */
static double height_over_row(const Camera *camera, double row_on_screen, ClipPoint point)
{
    const double height = point.upward - row_on_screen * point.divisor;
    return zero_within(height, 1e-9 * fabs(point.divisor) / camera->pixels_per_unit);
}

bool slice_cut_polygon(const Camera *camera, int row, const Vec3 *corners, size_t count,
                       SliceLine *line)
{
    const double row_on_screen = camera_from_pixel(camera, 0, row).y;
    ClipPoint ends[2];
    int found = 0;
    ClipPoint from = camera_clip_point(camera, corners[count - 1]);
    for (size_t i = 0; i < count && found < 2; i++) {
        const ClipPoint to = camera_clip_point(camera, corners[i]);
        const double start = height_over_row(camera, row_on_screen, from);
        const double end = height_over_row(camera, row_on_screen, to);
        if ((start < 0) != (end < 0)) {
            const double share = start / (start - end);
            ends[found++] = (ClipPoint){.across = from.across + share * (to.across - from.across),
                                        .depth = from.depth + share * (to.depth - from.depth)};
        }
        from = to;
    }
    if (found < 2 || !clip_segment(camera, ends))
        return false;
    line->from = (Vec2){ends[0].across, camera->viewpoint.offset_x + ends[0].depth};
    line->to = (Vec2){ends[1].across, camera->viewpoint.offset_x + ends[1].depth};
    return line->from.x != line->to.x || line->from.y != line->to.y;
}

/* Two triangles of a flat facet give one line. */
static bool continues(SliceLine *last, const SliceLine *next)
{
    const Vec2 ends[4] = {last->from, last->to, next->from, next->to};
    const double slack = 1e-7 * (vec2_distance(ends[0], ends[1]) + vec2_distance(ends[2], ends[3]));
    for (int i = 0; i < 4 && last->facet == next->facet; i++) {
        const Vec2 joint = ends[i / 2];
        const Vec2 far[2] = {ends[1 - i / 2], ends[3 - i % 2]};
        if (vec2_distance(joint, ends[2 + i % 2]) <= slack &&
            vec2_distance(far[0], joint) + vec2_distance(joint, far[1]) <=
                (1 + 1e-13) * vec2_distance(far[0], far[1])) {
            *last = (SliceLine){far[0], far[1], last->facet};
            return true;
        }
    }
    return false;
}

bool slice_cut(const Run *run, int row, SliceLines *lines)
{
    const Mesh *const mesh = run->screen->mesh;
    const Camera *const camera = &run->screen->camera;
    const double row_on_screen = camera_from_pixel(camera, 0, row).y;
    bool *const is_below = task_allocate(run->task, mesh->vertices.count, sizeof *is_below);
    for (size_t i = 0; is_below != NULL && i < mesh->vertices.count; i++)
        is_below[i] = height_over_row(camera, row_on_screen,
                                      camera_clip_point(camera, mesh->vertices.items[i])) < 0;
    for (size_t i = 0; is_below != NULL && i < mesh->triangles.count; i++) {
        const uint32_t *const vertex = mesh->triangles.items[i].vertex;
        if ((is_below[vertex[0]] + is_below[vertex[1]] + is_below[vertex[2]]) % 3 == 0)
            continue;
        const Vec3 corners[3] = {mesh->vertices.items[vertex[0]], mesh->vertices.items[vertex[1]],
                                 mesh->vertices.items[vertex[2]]};
        SliceLine line = {.facet = mesh->triangles.items[i].facet};
        if (slice_cut_polygon(camera, row, corners, 3, &line) &&
            !(lines->count > 0 && continues(&lines->items[lines->count - 1], &line)))
            (void)LIST_PUSH(run->task, lines, line); /* a failure stops the task */
    }
    free(is_below);
    return task_goes_on(run->task);
}

int slice_row_of_step(const Run *run)
{
    for (size_t i = 0; i < run->marks.list.count; i++) {
        const Mark *const mark = &run->marks.list.items[i];
        if (mark->kind == MARK_RAY || mark->kind == MARK_BOX)
            return (mark->box.top + mark->box.bottom) / 2;
        if (mark->kind == MARK_SEGMENT && mark->role == ROLE_GUIDE)
            return (int)mark->segment.from.y;
    }
    return run->screen->camera.height / 2;
}
