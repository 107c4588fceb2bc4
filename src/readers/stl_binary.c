/* Binary STL: a header and a count; then for each facet a normal, three points and a 16-bit number.
 * Its numbers are little-endian, as this processor's are.
 *
 * Exporters disagree about all of it but the points. The count may be 0 or too low. The 16 bits may
 * be a colour, or may count more bytes that follow. Anything may come after the last facet. So
 * where the file's size does not fit its count, each reading of it is tried against its contents.
 */
#include "stl.h"

#include "zbuffer/scene/model.h"

#include <float.h>

enum { HEADER_SIZE = 80, PREAMBLE_SIZE = 84, FACET_SIZE = 50, POINTS_AT = 12, ATTRIBUTE_AT = 48 };

typedef struct {
    uint64_t count;
    size_t stride;       /* from one facet to the next */
    bool has_attributes; /* each facet's own number of bytes comes on top of that */
} Layout;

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

static size_t length_of(const char *facet, Layout layout)
{
    uint16_t attribute = 0;
    memcpy(&attribute, facet + ATTRIBUTE_AT, sizeof attribute);
    return layout.stride + (layout.has_attributes ? attribute : 0);
}

/* Bytes that are read out of step, and letters, make floats that no model has. */
static bool has_sane_points(const char *facet)
{
    float values[9];
    memcpy(values, facet + POINTS_AT, sizeof values);
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (values[i] != 0 && !(fabsf(values[i]) >= FLT_MIN && fabsf(values[i]) < 1e12F))
            return false;
    return true;
}

/* The bytes that the facets take, or 0 if they cannot be laid out like that. */
static size_t try_layout(const char *bytes, size_t size, Layout layout)
{
    size_t used = 0;
    for (uint64_t facet = 0; facet < layout.count; facet++) {
        if (used + FACET_SIZE > size || !has_sane_points(bytes + used))
            return 0;
        used += length_of(bytes + used, layout);
    }
    return used <= size ? used : 0;
}

/* Up to the last record that is a real facet. Padding has no two points that differ. */
static uint64_t count_facets(const char *bytes, size_t size, uint64_t stated)
{
    uint64_t count = stated;
    for (uint64_t i = stated;
         (i + 1) * FACET_SIZE <= size && has_sane_points(bytes + i * FACET_SIZE); i++) {
        const char *const points = bytes + i * FACET_SIZE + POINTS_AT;
        count = memcmp(points, points + 3 * sizeof(float), 6 * sizeof(float)) != 0 ? i + 1 : count;
    }
    return count;
}

/* The file has more bytes than its stated facets take. */
static bool find_layout(Source *source, uint32_t stated, Layout *layout)
{
    size_t size = (size_t)source->size - PREAMBLE_SIZE;
    const char *const bytes = source_peek(source, &size);
    *layout = (Layout){stated, FACET_SIZE, true};
    const size_t with_attributes = try_layout(bytes, size, *layout);
    if (with_attributes > (size_t)stated * FACET_SIZE && size - with_attributes <= strlen("\r\n"))
        return true;
    layout->has_attributes = false;
    if (stated == 0 || try_layout(bytes, size, *layout) > 0) {
        layout->count = count_facets(bytes, size, stated);
        /* With no count to go by, a part of a facet is the only sign that the rest is missing. */
        for (size_t i = layout->count * FACET_SIZE;
             (layout->count > stated || stated == 0) && i < size; i++)
            if ((unsigned char)bytes[i] > ' ')
                return source_refuse(source, PROBLEM_MODEL_CUT_SHORT_BINARY, NO_WORD);
        return true;
    }
    layout->has_attributes = with_attributes > 0;
    layout->stride = with_attributes > 0 ? FACET_SIZE : size / stated;
    return try_layout(bytes, size, *layout) > 0 ||
           source_refuse_numbers(source, PROBLEM_MODEL_BAD_LAYOUT, stated, (double)source->size);
}

static bool read_points(Source *source, Layout layout, uint64_t number, Vec3 points[3])
{
    size_t size = FACET_SIZE;
    const char *const bytes = source_peek(source, &size);
    if (size < FACET_SIZE)
        return source_refuse(source, PROBLEM_MODEL_CUT_SHORT_BINARY, NO_WORD);
    float floats[3][3];
    memcpy(floats, bytes + POINTS_AT, sizeof floats);
    source_skip(source, length_of(bytes, layout));
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        points[i] = (Vec3){floats[i][0], floats[i][1], floats[i][2]};
        sum += points[i].x + points[i].y + points[i].z;
    }
    return real_is_finite(sum) ||
           source_refuse_numbers(source, PROBLEM_MODEL_BAD_FACET, (double)number, 0);
}

static bool read_facets(Source *source, Layout layout, Welder *welder, Mesh *mesh)
{
    enum { FACETS_AT_ONCE = WELDER_BATCH / 3 };
    /* A closed surface has half as many vertices as triangles. */
    bool going = welder_expect(source->task, welder, mesh, layout.count / 2 + WELDER_BATCH);
    for (uint64_t first = 0; going && first < layout.count; first += FACETS_AT_ONCE) {
        const size_t count =
            layout.count - first < FACETS_AT_ONCE ? layout.count - first : FACETS_AT_ONCE;
        Vec3 points[WELDER_BATCH];
        uint32_t corners[WELDER_BATCH];
        for (size_t i = 0; going && i < count; i++)
            going = read_points(source, layout, first + i + 1, points + 3 * i);
        going = going && task_goes_on(source->task) &&
                welder_add(source->task, welder, mesh, points, 3 * count, corners);
        for (size_t i = 0; going && i < count; i++)
            going = source_add_facet(source, mesh, corners + 3 * i, 3);
    }
    return going;
}

bool stl_read_binary(Source *source, Mesh *mesh)
{
    uint32_t stated = 0;
    if (!peek_count(source, &stated))
        return source_refuse(source, PROBLEM_MODEL_CUT_SHORT_BINARY, NO_WORD);
    const uint64_t room = (source->size - PREAMBLE_SIZE) / FACET_SIZE;
    if (stated > room)
        return source_refuse_numbers(source, PROBLEM_MODEL_BAD_COUNT, stated, (double)room);
    if (room > MESH_MAX_FACETS)
        return source_refuse_numbers(source, PROBLEM_MODEL_TOO_LARGE, MESH_MAX_FACETS,
                                     MESH_MAX_CORNERS);

    const bool fits = stl_count_fits_exactly(source);
    source_skip(source, PREAMBLE_SIZE);
    Layout layout = {stated, FACET_SIZE, false};
    bool going = fits || find_layout(source, stated, &layout);
    /* A program that writes to a pipe cannot go back to fill the count in, so 0 is no mistake. */
    if (stated > 0 && layout.count > stated)
        source->notes.uncounted_facets = layout.count - stated;
    Welder welder = {0};
    going = going && read_facets(source, layout, &welder, mesh);
    welder_free(&welder);
    return going;
}
