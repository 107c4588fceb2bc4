/* STL lists each triangle with its own three points. Its normals are often zero or wrong, and are
 * never read: the winding says the same. */
#include "stl.h"

#include "zbuffer/scene/model.h"

#include <string.h>

/* The binary form: a header and a count; then for each facet a normal, three points and two spare
 * bytes. Its numbers are little-endian, as this processor's are. */
enum { HEADER_SIZE = 80, PREAMBLE_SIZE = 84, FACET_SIZE = 50, POINTS_IN_FACET = 12 };

static bool peek_count(Source *source, uint32_t *count)
{
    size_t size = PREAMBLE_SIZE;
    const char *const preamble = source_peek(source, &size);
    if (size == PREAMBLE_SIZE)
        memcpy(count, preamble + HEADER_SIZE, sizeof *count);
    return size == PREAMBLE_SIZE && source->size >= PREAMBLE_SIZE;
}

bool stl_count_fits_exactly(Source *source)
{
    uint32_t count = 0;
    return peek_count(source, &count) &&
           source->size == PREAMBLE_SIZE + (uint64_t)count * FACET_SIZE;
}

static bool read_binary_facet(Source *source, Welder *welder, Mesh *mesh)
{
    size_t size = FACET_SIZE;
    const char *const bytes = source_peek(source, &size);
    if (size < FACET_SIZE)
        return source_refuse(source, PROBLEM_MODEL_CUT_SHORT_BINARY, NO_WORD);
    float points[3][3];
    uint32_t corners[3];
    memcpy(points, bytes + POINTS_IN_FACET, sizeof points);
    source_skip(source, FACET_SIZE);
    for (int i = 0; i < 3; i++) {
        const Vec3 point = {points[i][0], points[i][1], points[i][2]};
        if (!real_is_finite(point.x + point.y + point.z))
            return source_refuse_numbers(source, PROBLEM_MODEL_BAD_FACET,
                                         mesh_facet_count(mesh) + 1, 0);
        if (!welder_add(source->task, welder, mesh, point, &corners[i]))
            return false;
    }
    return source_add_facet(source, mesh, corners, 3);
}

bool stl_read_binary(Source *source, Mesh *mesh)
{
    uint32_t stated = 0;
    if (!peek_count(source, &stated))
        return source_refuse(source, PROBLEM_MODEL_CUT_SHORT_BINARY, NO_WORD);
    const uint64_t room = (source->size - PREAMBLE_SIZE) / FACET_SIZE;
    if (stated > room)
        return source_refuse_numbers(source, PROBLEM_MODEL_BAD_COUNT, stated, (double)room);
    /* A program that writes to a pipe cannot go back to fill the count in. */
    const uint64_t count = stated == 0 ? room : stated;
    if (count > MESH_MAX_FACETS)
        return source_refuse_numbers(source, PROBLEM_MODEL_TOO_LARGE, MESH_MAX_FACETS,
                                     MESH_MAX_CORNERS);

    source_skip(source, PREAMBLE_SIZE);
    Welder welder = {0};
    bool going = true;
    for (uint64_t facet = 0; going && facet < count; facet++)
        going = read_binary_facet(source, &welder, mesh);
    welder_free(&welder);

    /* With no count, a part of a facet is the only sign that the rest is missing. */
    size_t rest = FACET_SIZE;
    const char *const bytes = source_peek(source, &rest);
    for (size_t i = 0; going && stated == 0 && i < rest; i++)
        if ((unsigned char)bytes[i] > ' ')
            return source_refuse(source, PROBLEM_MODEL_CUT_SHORT_BINARY, NO_WORD);
    return going;
}

typedef struct {
    Source *source;
    Mesh *mesh;
    Welder welder;
    IndexList corners;
    bool is_in_solid, is_in_facet;
} TextStl;

/* The text form does not care where its lines end. */
static Word next_word(Source *source)
{
    Word word = source_next_word(source);
    while (word.length == 0 && source_next_line(source))
        word = source_next_word(source);
    return word;
}

static bool read_coordinate(Source *source, double *value)
{
    const Word word = next_word(source);
    return word.length > 0 ? source_number(source, word, value)
                           : source_refuse(source, PROBLEM_MODEL_CUT_SHORT, NO_WORD);
}

static bool read_vertex(TextStl *stl)
{
    Source *const source = stl->source;
    Vec3 point = {0, 0, 0};
    uint32_t vertex = 0;
    stl->is_in_solid = stl->is_in_facet = true;
    return read_coordinate(source, &point.x) && read_coordinate(source, &point.y) &&
           read_coordinate(source, &point.z) &&
           welder_add(source->task, &stl->welder, stl->mesh, point, &vertex) &&
           LIST_PUSH(source->task, &stl->corners, vertex);
}

static bool end_facet(TextStl *stl)
{
    const size_t count = stl->corners.count;
    const bool was_in_facet = stl->is_in_facet;
    stl->corners.count = 0;
    stl->is_in_facet = false;
    return !was_in_facet || source_add_facet(stl->source, stl->mesh, stl->corners.items, count);
}

/* A name runs to the line's end and may hold any word, unless the whole file is on that line. */
static void skip_name(Source *source)
{
    Word previous = NO_WORD;
    for (Word word; (word = source_next_word(source)).length > 0; previous = word) {
        if (word_is(previous, "facet") && word_is(word, "normal")) {
            source->cursor = previous.chars;
            return;
        }
    }
}

static bool take_word(TextStl *stl, Word word)
{
    if (word_is(word, "vertex"))
        return read_vertex(stl);
    const bool is_end = word_is(word, "end"); /* as in "end solid" */
    if (is_end)
        word = next_word(stl->source);
    const bool is_solid = word_is(word, "solid") || word_is(word, "endsolid");
    const bool is_facet = word_is(word, "facet") || word_is(word, "endfacet");
    if (!is_solid && !is_facet)
        return true;
    const bool opens = !is_end && word.length == strlen("solid"); /* "facet" is as long */
    if (!end_facet(stl))
        return false;
    stl->is_in_facet = is_facet && opens;
    stl->is_in_solid = is_facet || opens;
    if (is_solid)
        skip_name(stl->source);
    return true;
}

bool stl_read_text(Source *source, Mesh *mesh)
{
    TextStl stl = {.source = source, .mesh = mesh};
    bool going = true;
    for (Word word; going && (word = next_word(source)).length > 0;)
        going = take_word(&stl, word);
    welder_free(&stl.welder);
    LIST_FREE(&stl.corners);
    if (going && stl.is_in_solid)
        return source_refuse(source, PROBLEM_MODEL_CUT_SHORT, NO_WORD);
    return going && task_goes_on(source->task);
}
