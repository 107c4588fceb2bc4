#include "zbuffer/camera/clip.h"

/* Always measured from the kept end, so the edge's direction does not change the rounding. */
static ClipPoint cut(ClipPoint kept, double kept_room, ClipPoint lost, double lost_room)
{
    const double share = kept_room / (kept_room - lost_room);
    return (ClipPoint){kept.across + share * (lost.across - kept.across),
                       kept.upward + share * (lost.upward - kept.upward),
                       kept.depth + share * (lost.depth - kept.depth),
                       kept.divisor + share * (lost.divisor - kept.divisor)};
}

/* Sutherland and Hodgman's walk. */
void clip_to_side(ClipPolygon *polygon, const double *room)
{
    const ClipPolygon whole = *polygon;
    polygon->count = 0;
    for (int i = 0; i < whole.count && polygon->count + 2 <= CLIP_MAX_CORNERS; i++) {
        const int next = (i + 1) % whole.count;
        if (room[i] >= 0)
            polygon->corners[polygon->count++] = whole.corners[i];
        if ((room[i] >= 0) != (room[next] >= 0)) {
            const int kept = room[i] >= 0 ? i : next;
            const int lost = i + next - kept;
            polygon->corners[polygon->count++] =
                cut(whole.corners[kept], room[kept], whole.corners[lost], room[lost]);
        }
    }
}

void clip_to_near_plane(const Camera *camera, ClipPolygon *polygon)
{
    double room[CLIP_MAX_CORNERS] = {0};
    for (int i = 0; i < polygon->count; i++)
        room[i] = polygon->corners[i].depth - camera->near_depth;
    clip_to_side(polygon, room);
}

void clip_to_square(double limit, ClipPolygon *polygon)
{
    static const Vec2 OUTWARD[4] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int side = 0; side < 4; side++) {
        double room[CLIP_MAX_CORNERS] = {0};
        for (int i = 0; i < polygon->count; i++) {
            const ClipPoint point = polygon->corners[i];
            room[i] =
                limit * point.divisor - vec2_dot(OUTWARD[side], (Vec2){point.across, point.upward});
        }
        clip_to_side(polygon, room);
    }
}

bool clip_segment(const Camera *camera, ClipPoint ends[2])
{
    const double room[2] = {ends[0].depth - camera->near_depth, ends[1].depth - camera->near_depth};
    if (room[0] < 0 && room[1] < 0)
        return false;
    for (int lost = 0; lost < 2; lost++)
        if (room[lost] < 0)
            ends[lost] = cut(ends[1 - lost], room[1 - lost], ends[lost], room[lost]);
    return true;
}

bool clip_section(const Camera *camera, const ClipPoint corners[3], Stroke *section)
{
    int count = 0;
    for (int i = 0; i < 3; i++) {
        ClipPoint ends[2] = {corners[i], corners[(i + 1) % 3]};
        const bool ends_clipped = camera_is_clipped(camera, ends[1]);
        if (camera_is_clipped(camera, ends[0]) != ends_clipped && clip_segment(camera, ends))
            *(count++ == 0 ? &section->from : &section->to) =
                camera_project(camera, ends[ends_clipped]).at;
    }
    return count == 2;
}
