/* Each function here takes a part of a line, and returns where the rest begins, or NULL if the line
 * is not a plain one. The buffer's terminator ends any line that it cuts off. */
#include "obj.h"

#include <string.h>

enum { MOST_PLAIN_CORNERS = 8 };

static const char *skip_spaces(const char *at)
{
    while (*at == ' ' || *at == '\t')
        at++;
    return at;
}

static const char *take_ending(const char *at)
{
    at += *at == '\r';
    return *at == '\n' ? at + 1 : NULL;
}

static const char *take_vertex(Obj *obj, const char *at)
{
    double values[3];
    for (int i = 0; i < 3 && at != NULL; i++)
        at = *at == ' ' ? source_short_number(skip_spaces(at), &values[i]) : NULL;
    at = at != NULL ? take_ending(skip_spaces(at)) : NULL;
    return at != NULL && obj->points.count < MESH_MAX_CORNERS &&
                   LIST_PUSH(obj->source->task, &obj->points,
                             ((Vec3){values[0], values[1], values[2]}))
               ? at
               : NULL;
}

/* Only a vertex that has been read already, so that no index is left to be checked. */
static const char *take_corner(const Obj *obj, const char *at, uint32_t *corner)
{
    size_t index = 0;
    for (; source_is_digit(*at) && index <= MESH_MAX_CORNERS; at++)
        index = index * 10 + (size_t)(*at - '0');
    if (*at == '/')
        while (*at == '/' || source_is_digit(*at))
            at++;
    *corner = (uint32_t)(index - 1);
    return index >= 1 && index <= obj->points.count ? at : NULL;
}

static const char *take_facet(const Obj *obj, const char *at)
{
    uint32_t corners[MOST_PLAIN_CORNERS];
    size_t count = 0;
    while (at != NULL && *at == ' ' && count < MOST_PLAIN_CORNERS) {
        at = skip_spaces(at);
        at = source_is_digit(*at) ? take_corner(obj, at, &corners[count++]) : at;
    }
    at = at != NULL && count >= 3 ? take_ending(at) : NULL;
    Mesh *const mesh = obj->mesh;
    const bool has_room =
        mesh_facet_count(mesh) < MESH_MAX_FACETS && mesh->corners.count + count <= MESH_MAX_CORNERS;
    return at != NULL && has_room && mesh_add_facet(obj->source->task, mesh, corners, count) ? at
                                                                                             : NULL;
}

static const char *take_line(Obj *obj, const char *at)
{
    if (at[0] == 'v' && (at[1] == 'n' || at[1] == 't') && at[2] == ' ' && obj->points.count > 0)
        return take_ending(at + strcspn(at, "\r\n"));
    if (at[0] == 'v')
        return take_vertex(obj, at + 1);
    return at[0] == 'f' ? take_facet(obj, at + 1) : NULL;
}

bool obj_take_plain_lines(Obj *obj)
{
    Source *const source = obj->source;
    if (source->unread == source->buffer.count)
        return true;
    const char *at = source->buffer.items + source->unread;
    for (const char *next; (next = take_line(obj, at)) != NULL; at = next)
        source->line++;
    source->unread = (size_t)(at - source->buffer.items);
    return task_goes_on(source->task);
}
