/* Text STL lists each triangle with its own three points. Its normals are often zero or wrong, and
 * are never read: the winding says the same. */
#include "stl.h"

#include "zbuffer/scene/model.h"

#include <string.h>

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
           welder_add(source->task, &stl->welder, stl->mesh, &point, 1, &vertex) &&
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
    /* Some programs leave out the space before the name. */
    const size_t longest = is_end ? strlen("solid") : strlen("endsolid");
    const Word start = {word.chars, word.length < longest ? word.length : longest};
    const bool is_solid = word_is(word, "solid") || word_is(start, is_end ? "solid" : "endsolid");
    const bool is_facet = word_is(word, "facet") || word_is(word, "endfacet");
    if (!is_solid && !is_facet)
        return true;
    const bool opens = !is_end && (word_is(word, "solid") || word_is(word, "facet"));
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
