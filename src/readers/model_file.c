#include "zbuffer/readers/model_file.h"

#include "obj.h"
#include "stl.h"

#include <string.h>
#include <strings.h>

enum { SAMPLE_SIZE = 1024 };

typedef enum { FORMAT_OBJ, FORMAT_STL_TEXT, FORMAT_STL_BINARY, FORMAT_UTF16, FORMAT_OTHER } Format;

static bool begins_with(const char *sample, size_t size, const char *start)
{
    return size >= strlen(start) && strncasecmp(sample, start, strlen(start)) == 0;
}

static bool holds(const char *sample, size_t size, const char *words)
{
    for (size_t i = 0; i < size; i++)
        if (begins_with(sample + i, size - i, words))
            return true;
    return false;
}

/* With no byte order mark, it shows in the zero that goes with each plain letter. */
static bool is_utf16(const char *sample, size_t size)
{
    if (begins_with(sample, size, "\xFF\xFE") || begins_with(sample, size, "\xFE\xFF"))
        return true;
    size_t lone_zeros = 0;
    for (size_t i = 0; i + 1 < size; i += 2)
        lone_zeros += (sample[i] == '\0') != (sample[i + 1] == '\0');
    return size >= 8 && lone_zeros * 2 >= size - size / 16 - 1;
}

static bool has_other_signature(const char *sample, size_t size)
{
    static const char *const SIGNATURES[] = {"PK\3\4",   "ply\n",   "ply\r",
                                             "glTF\2",   "\x89PNG", "\xFF\xD8\xFF",
                                             "\x1F\x8B", "Kaydara", "%PDF"};
    for (size_t i = 0; i < COUNT_OF(SIGNATURES); i++)
        if (begins_with(sample, size, SIGNATURES[i]))
            return true;
    return false;
}

/* The contents decide, so "cube.obj.txt" from Notepad opens. The word "solid" does not make an STL
 * text: many binary headers begin with it. Only binary STL, which has no mark, needs its name. */
static Format detect_format(Source *source)
{
    if (stl_count_fits_exactly(source))
        return FORMAT_STL_BINARY;
    size_t size = SAMPLE_SIZE;
    const char *const sample = source_peek(source, &size);
    if (is_utf16(sample, size))
        return FORMAT_UTF16;
    if (has_other_signature(sample, size))
        return FORMAT_OTHER;
    const bool is_named_stl = source->is_pipe || text_ends_in(source->path, ".stl");
    if (size > 1 && memchr(sample, '\0', size - 1) != NULL &&
        !(holds(sample, size, "outer loop") && holds(sample, size, "vertex")))
        return is_named_stl ? FORMAT_STL_BINARY : FORMAT_OTHER;
    const size_t blanks = strspn(sample, " \t\r\n\xEF\xBB\xBF");
    const bool is_stl = blanks < size && (begins_with(sample + blanks, size - blanks, "solid") ||
                                          begins_with(sample + blanks, size - blanks, "facet"));
    return is_stl ? FORMAT_STL_TEXT : FORMAT_OBJ;
}

static bool read_facets(Source *source, Format format, Mesh *mesh)
{
    switch (format) {
    case FORMAT_OBJ:
        return obj_read(source, mesh);
    case FORMAT_STL_TEXT:
        return stl_read_text(source, mesh);
    case FORMAT_STL_BINARY:
        return stl_read_binary(source, mesh);
    case FORMAT_UTF16:
        return source_refuse(source, PROBLEM_MODEL_UTF16, NO_WORD);
    default:
        return source_refuse(source, PROBLEM_MODEL_OTHER_FORMAT, NO_WORD);
    }
}

bool model_file_read(Task *task, const char *path, const UpAxis *up, Mesh *mesh, ModelNotes *notes)
{
    Source source;
    if (!source_open(&source, task, path))
        return false;
    const Format format = detect_format(&source);
    bool is_read = read_facets(&source, format, mesh);
    if (is_read && mesh_facet_count(mesh) == 0)
        is_read = source_refuse(
            &source, source.bytes_read == 0 ? PROBLEM_MODEL_EMPTY : PROBLEM_MODEL_NO_FACETS,
            NO_WORD);
    *notes = source.notes;
    source_close(&source);
    if (!is_read)
        return false;
    const UpAxis usual = format == FORMAT_OBJ ? UP_Y : UP_Z;
    return model_place(task, mesh, up != NULL ? *up : usual) && mesh_finish(task, mesh);
}

/* One is of OBJ and the other of STL, so a file never has both. */
Sentence model_notes_sentence(ModelNotes notes)
{
    if (notes.short_faces > 0)
        return (Sentence){TXT_NOTE_SHORT_FACES, {{"count", (double)notes.short_faces}}};
    if (notes.uncounted_facets > 0)
        return (Sentence){TXT_NOTE_UNCOUNTED, {{"count", (double)notes.uncounted_facets}}};
    return (Sentence){0};
}
