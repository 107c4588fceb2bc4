#include "zbuffer/readers/picture_file.h"

#include "ppm.h"
#include "source.h"

#include <stb_image.h>

#include "zbuffer/base/file.h"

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

static uint32_t little_endian(const uint8_t *bytes, int count)
{
    return count == 0 ? 0 : bytes[0] | little_endian(bytes + 1, count - 1) << 8;
}

/* stb_image refuses some kinds of BMP with no reason, and misreads others. */
static Problem trouble_with_bmp(const uint8_t *header)
{
    enum { FILE_HEADER = 14, OLDEST = 12, WITH_MASKS = 108, PLAIN = 0, BIT_FIELDS = 3 };
    const uint32_t offset = little_endian(header + 10, 4);
    const uint32_t size = little_endian(header + FILE_HEADER, 4);
    const uint32_t bits = little_endian(header + (size == OLDEST ? 24 : 28), 2);
    const uint32_t packing = size == OLDEST ? PLAIN : little_endian(header + 30, 4);
    bool has_plain_masks = bits == 32 && size >= WITH_MASKS;
    for (int mask = 0; mask < CHANNELS; mask++) {
        const uint32_t own = little_endian(header + 54 + 4 * mask, 4);
        has_plain_masks &= own == 0xFF || own == 0xFF00 || own == 0xFF0000 || own == 0xFF000000;
    }
    if (packing != PLAIN && packing != BIT_FIELDS)
        return (Problem){.kind = PROBLEM_PICTURE_COMPRESSED};
    if (bits == 16 || (size == OLDEST && bits != 24))
        return (Problem){.kind = PROBLEM_PICTURE_BITS};
    if (packing == BIT_FIELDS && !has_plain_masks)
        return (Problem){.kind = PROBLEM_PICTURE_MASKS};
    return (Problem){.kind = bits > 8 && offset != FILE_HEADER + size ? PROBLEM_PICTURE_OFFSET
                                                                      : PROBLEM_NONE,
                     .low = offset};
}

/* It pays no heed to a TGA's origin on the right, and widens colours of five bits. */
static Problem trouble_with_tga(const uint8_t *header)
{
    enum { ON_RIGHT = 0x10, INTERLEAVED = 0xC0 };
    const int bits = header[1] == 1 ? header[7] : header[16]; /* with a palette, its own */
    if ((header[17] & (ON_RIGHT | INTERLEAVED)) != 0)
        return (Problem){.kind = PROBLEM_PICTURE_ORIGIN};
    return (Problem){.kind = bits < 24 ? PROBLEM_PICTURE_BITS : PROBLEM_NONE};
}

/* Whatever the library would not read number for number is refused, with its reason. */
static Problem trouble_with(const Stream *stream, Pair *size)
{
    const stbi_uc *const bytes = (const stbi_uc *)stream->bytes;
    uint8_t header[72] = {0};
    int channels = 0;
    memcpy(header, bytes, stream->size < sizeof header ? stream->size : sizeof header);
    const bool is_bmp = memcmp(header, "BM", 2) == 0;
    const bool is_png = memcmp(header, "\x89PNG", 4) == 0;
    if (is_bmp && stream->size > 30 && trouble_with_bmp(header).kind != PROBLEM_NONE)
        return trouble_with_bmp(header);
    if (!stbi_info_from_memory(bytes, (int)stream->size, &size->x, &size->y, &channels) ||
        size->x <= 0 || size->y == 0)
        return (Problem){.kind =
                             is_bmp || is_png ? PROBLEM_PICTURE_DAMAGED : PROBLEM_PICTURE_FORMAT};
    /* A BMP that begins with its top row has a negative height. */
    if (size->x > MAX_PICTURE_SIDE || size->y > MAX_PICTURE_SIDE || size->y < -MAX_PICTURE_SIDE)
        return (Problem){.kind = PROBLEM_PICTURE_TOO_LARGE, .high = MAX_PICTURE_SIDE};
    if (channels < CHANNELS)
        return (Problem){.kind = PROBLEM_PICTURE_GREY};
    if (stbi_is_16_bit_from_memory(bytes, (int)stream->size))
        return (Problem){.kind = PROBLEM_PICTURE_BITS};
    return is_bmp || is_png ? (Problem){.kind = PROBLEM_NONE} : trouble_with_tga(header);
}

static bool decode(Source *source, Pair *size, IndexList *pixels)
{
    static const stbi_io_callbacks CALLBACKS = {read_bytes, skip_bytes, is_at_end};
    Stream stream = {.size = 8};
    stream.bytes = source_peek(source, &stream.size);
    const bool is_ppm = ppm_is_one(stream.bytes, stream.size);
    if (source->size > (uint64_t)MOST_BYTES * (is_ppm ? 4 : 1)) /* text takes more room */
        return source_refuse_numbers(source, PROBLEM_PICTURE_TOO_LARGE, 0, MAX_PICTURE_SIDE);
    if (is_ppm)
        return ppm_read(source, size, pixels);
    stream.size = (size_t)source->size;
    stream.bytes = source_peek(source, &stream.size);
    Problem trouble = trouble_with(&stream, size);
    if (trouble.kind != PROBLEM_NONE)
        return file_fail(source->task, &trouble, source->path);
    int channels = 0;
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
    static const char *const ENDINGS[] = {".png", ".bmp",  ".ppm", ".tga",  ".pnm", ".pgm",
                                          ".jpg", ".jpeg", ".gif", ".webp", ".tif", ".tiff"};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
        if (text_ends_in(path, ENDINGS[i]))
            return true;
    return false;
}
