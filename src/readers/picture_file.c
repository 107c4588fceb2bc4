#include "zbuffer/readers/picture_file.h"

#include "source.h"

#include <stb_image.h>

enum { CHANNELS = 3, MOST_BYTES = 4 * MAX_PICTURE_SIDE * MAX_PICTURE_SIDE + (1 << 20) };

/* stb_image reads ahead in pieces of this size. Any other read is of bytes that it must have. */
enum { READ_AHEAD = 128 };

typedef struct {
    const char *bytes;
    size_t size, place;
    bool is_cut_short; /* stb_image would fill in the rest, and say nothing */
} Stream;

static int read_bytes(void *context, char *bytes, int wanted)
{
    Stream *const stream = context;
    const int count = int_min(wanted, (int)(stream->size - stream->place));
    stream->is_cut_short |= count < wanted && (count == 0 || wanted != READ_AHEAD);
    memcpy(bytes, stream->bytes + stream->place, (size_t)count);
    stream->place += (size_t)count;
    return count;
}

static void skip_bytes(void *context, int count)
{
    Stream *const stream = context;
    stream->place += (size_t)int_clamp(count, 0, (int)(stream->size - stream->place));
}

static int is_at_end(void *context)
{
    const Stream *const stream = context;
    return stream->place == stream->size;
}

static bool decode(Source *source, Pair *size, IndexList *pixels)
{
    static const stbi_io_callbacks CALLBACKS = {read_bytes, skip_bytes, is_at_end};
    if (source->size > MOST_BYTES)
        return source_refuse_numbers(source, PROBLEM_PICTURE_TOO_LARGE, 0, MAX_PICTURE_SIDE);
    Stream stream = {.size = (size_t)source->size};
    stream.bytes = source_peek(source, &stream.size);
    int channels = 0;
    if (!stbi_info_from_memory((const stbi_uc *)stream.bytes, (int)stream.size, &size->x, &size->y,
                               &channels) ||
        size->x <= 0 || size->y == 0)
        return source_refuse(source, PROBLEM_PICTURE_FORMAT, NO_WORD);
    /* A BMP that begins with its top row has a negative height. */
    if (size->x > MAX_PICTURE_SIDE || size->y > MAX_PICTURE_SIDE || size->y < -MAX_PICTURE_SIDE)
        return source_refuse_numbers(source, PROBLEM_PICTURE_TOO_LARGE, 0, MAX_PICTURE_SIDE);
    stbi_uc *const bytes =
        stbi_load_from_callbacks(&CALLBACKS, &stream, &size->x, &size->y, &channels, CHANNELS);
    const bool is_read = bytes == NULL || stream.is_cut_short
                             ? source_refuse(source, PROBLEM_PICTURE_DAMAGED, NO_WORD)
                             : LIST_RESIZE(source->task, pixels, (size_t)size->x * (size_t)size->y);
    for (size_t i = 0; bytes != NULL && is_read && i < pixels->count; i++) {
        const stbi_uc *const colour = bytes + CHANNELS * i;
        pixels->items[i] = 65536U * colour[0] + 256U * colour[1] + colour[2];
    }
    stbi_image_free(bytes);
    return is_read;
}

bool picture_file_read(Task *task, const char *path, Pair *size, IndexList *pixels)
{
    Source source;
    if (!source_open(&source, task, path))
        return false;
    const bool is_read = decode(&source, size, pixels);
    source_close(&source);
    return is_read && task_goes_on(task);
}

bool picture_file_is_named(const char *path)
{
    static const char *const ENDINGS[] = {".png", ".bmp",  ".ppm", ".tga",
                                          ".jpg", ".jpeg", ".gif", ".webp"};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
        if (text_ends_in(path, ENDINGS[i]))
            return true;
    return false;
}
