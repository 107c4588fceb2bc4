/* Wavefront OBJ. Only `v` and `f` say anything about the shape; every other line is passed over. */
#include "obj.h"

#include "zbuffer/scene/model.h"

/* The next word of a `v` or an `f`, which goes on past a backslash at a line's end and stops at a
 * comment. Other lines do not go on: a name or a comment may well end in a backslash. */
static Word next_word(Source *source)
{
    for (;;) {
        Word word = source_next_word(source);
        for (size_t i = 0; i < word.length; i++) {
            if (word.chars[i] == '#') {
                source->cursor = source->line_end;
                return (Word){word.chars, i};
            }
        }
        if (word.length == 0 || word.chars[word.length - 1] != '\\')
            return word;
        if (word.length > 1) { /* the backslash is left for the next call */
            source->cursor--;
            return (Word){word.chars, word.length - 1};
        }
        if (source_next_word(source).length > 0)
            return word;
        if (!source_next_line(source)) {
            source_refuse(source, PROBLEM_MODEL_CUT_SHORT, NO_WORD);
            return NO_WORD;
        }
    }
}

/* What follows the three coordinates, a weight or a colour, has no bearing on the shape. */
static bool read_vertex(Obj *obj)
{
    Source *const source = obj->source;
    Vec3 point;
    if (obj->points.count == MESH_MAX_CORNERS)
        return source_refuse_numbers(source, PROBLEM_MODEL_TOO_LARGE, MESH_MAX_FACETS,
                                     MESH_MAX_CORNERS);
    return source_number(source, next_word(source), &point.x) &&
           source_number(source, next_word(source), &point.y) &&
           source_number(source, next_word(source), &point.z) &&
           LIST_PUSH(source->task, &obj->points, point);
}

static bool refuse_index(Obj *obj, int64_t index)
{
    return source_refuse_numbers(obj->source, PROBLEM_MODEL_INDEX_OUTSIDE, (double)index,
                                 (double)obj->points.count);
}

/* A corner is v, v/vt, v//vn or v/vt/vn. A negative v counts back from the newest vertex. */
static bool read_corner(Obj *obj, Word word)
{
    const size_t first_digit = word.chars[0] == '-' || word.chars[0] == '+';
    size_t end = first_digit;
    int64_t index = 0;
    for (; end < word.length && word.chars[end] >= '0' && word.chars[end] <= '9' &&
           index < INT64_MAX / 100;
         end++)
        index = index * 10 + (word.chars[end] - '0');
    if (end == first_digit || (end < word.length && word.chars[end] != '/'))
        return source_refuse(obj->source, PROBLEM_MODEL_BAD_INDEX, word);

    const int64_t written = word.chars[0] == '-' ? -index : index;
    index = written < 0 ? (int64_t)obj->points.count + 1 + written : written;
    if (index < 1)
        return refuse_index(obj, written);
    if (index > obj->highest_index) {
        obj->highest_index = index;
        obj->highest_index_line = obj->source->line;
    }
    return LIST_PUSH(obj->source->task, &obj->corners, (uint32_t)(index - 1));
}

static size_t count_indices(Word corner)
{
    size_t count = 0;
    for (size_t i = 0; i < corner.length; i++)
        count += corner.chars[i] != '/' && (i == 0 || corner.chars[i - 1] == '/');
    return count;
}

static bool read_facet(Obj *obj)
{
    Source *const source = obj->source;
    size_t indices_before = 0;
    obj->corners.count = 0;
    for (Word word; (word = next_word(source)).length > 0;) {
        /* OBJ has no mark at its end. A last corner that is poorer than the one before is the sign.
         */
        if (source->line_is_unended) {
            if (source->cursor == source->line_end && count_indices(word) < indices_before)
                return source_refuse(source, PROBLEM_MODEL_CUT_SHORT, NO_WORD);
            indices_before = count_indices(word);
        }
        if (!read_corner(obj, word))
            return false;
    }
    /* Exporters write a stray edge as a face. Only at the very end is it the sign of a cut. */
    if (obj->corners.count < 3 && !source->line_is_unended) {
        source->notes.short_faces++;
        return task_goes_on(source->task);
    }
    return source_add_facet(source, obj->mesh, obj->corners.items, obj->corners.count);
}

static bool read_lines(Obj *obj)
{
    Source *const source = obj->source;
    while (obj_take_plain_lines(obj) && source_next_line(source)) {
        /* Zeros are what a disk leaves of a file that was never fully written. */
        if (source->line_end - source->cursor > 1 && source->line_end[-1] == '\0' &&
            source->line_end[-2] == '\0' && source->line_is_unended)
            return source_refuse(source, PROBLEM_MODEL_CUT_SHORT, NO_WORD);
        Word keyword = source_next_word(source);
        if (keyword.length == 2 && keyword.chars[1] == '\\') {
            keyword.length--;
            source->cursor--;
        }
        if (word_is(keyword, "v") ? !read_vertex(obj) : word_is(keyword, "f") && !read_facet(obj))
            return false;
        obj->has_other_lines |= keyword.length > 0 && keyword.chars[0] != '#';
    }
    if (obj->highest_index > (int64_t)obj->points.count) {
        source->line = obj->highest_index_line;
        return refuse_index(obj, obj->highest_index);
    }
    if (obj->points.count == 0 && obj->has_other_lines)
        return source_refuse(source, PROBLEM_MODEL_OTHER_FORMAT, NO_WORD);
    return task_goes_on(source->task);
}

/* Gives the corners their points' places in `used`, which are in the order of first use. */
static bool list_used_points(const Obj *obj, IndexList *used)
{
    Task *const task = obj->source->task;
    uint32_t *const places = task_allocate(task, obj->points.count, sizeof *places); /* plus one */
    const bool going = places != NULL && LIST_RESERVE(task, used, obj->points.count);
    for (uint32_t *corner = obj->mesh->corners.items;
         going && corner < LIST_END(&obj->mesh->corners); corner++) {
        if (places[*corner] == 0) {
            used->items[used->count++] = *corner;
            places[*corner] = (uint32_t)used->count;
        }
        *corner = places[*corner] - 1;
    }
    free(places);
    return going;
}

static bool weld_used_points(const Obj *obj)
{
    Task *const task = obj->source->task;
    Mesh *const mesh = obj->mesh;
    if (mesh->corners.count == 0)
        return true;
    IndexList used = {0}; /* each entry becomes its point's vertex */
    Welder welder = {0};
    bool going = list_used_points(obj, &used) && welder_expect(task, &welder, mesh, used.count);
    for (size_t first = 0; going && first < used.count; first += WELDER_BATCH) {
        const size_t count = used.count - first < WELDER_BATCH ? used.count - first : WELDER_BATCH;
        Vec3 points[WELDER_BATCH];
        for (size_t i = 0; i < count; i++)
            points[i] = obj->points.items[used.items[first + i]];
        going = task_goes_on(task) &&
                welder_add(task, &welder, mesh, points, count, used.items + first);
    }
    for (size_t i = 0; going && mesh->vertices.count < used.count && i < mesh->corners.count; i++)
        mesh->corners.items[i] = used.items[mesh->corners.items[i]];
    welder_free(&welder);
    LIST_FREE(&used);
    return going;
}

bool obj_read(Source *source, Mesh *mesh)
{
    Obj obj = {.source = source, .mesh = mesh};
    const bool is_read = read_lines(&obj) && weld_used_points(&obj);
    LIST_FREE(&obj.points);
    LIST_FREE(&obj.corners);
    return is_read;
}
