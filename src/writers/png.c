/* PNG, as the W3C's specification has it. The rows go through zlib one at a time, so the writing
 * shows its progress, can be cancelled, and needs no second copy of the picture. */
#include "zbuffer/writers/png.h"

#include "zbuffer/base/file.h"

#include <zlib.h>

enum { CHUNK_CAPACITY = 1 << 16, CHANNELS = 3, FILTER_UP = 2, COLOUR_TYPE_RGB = 2 };

typedef struct {
    Task *task;
    TakeBytes *take;
    void *context;
    z_stream stream;
    ByteList row, chunk;
} Encoder;

static void put_big_endian(uint8_t bytes[4], uint32_t value)
{
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(value >> (24 - 8 * i));
}

static void write_chunk(const Encoder *encoder, const char type[4], const uint8_t *data,
                        uint32_t size)
{
    uint8_t head[8];
    uint8_t check[4];
    put_big_endian(head, size);
    memcpy(head + 4, type, 4);
    put_big_endian(check, (uint32_t)crc32(crc32(0, head + 4, 4), data, size));
    encoder->take(encoder->context, head, sizeof head);
    encoder->take(encoder->context, data, size);
    encoder->take(encoder->context, check, sizeof check);
}

static void compress_row(Encoder *encoder, int flush)
{
    z_stream *const stream = &encoder->stream;
    stream->next_in = encoder->row.items;
    stream->avail_in = (uInt)encoder->row.count;
    for (bool is_full = true; is_full;) {
        deflate(stream, flush); /* it cannot fail, once it has its memory */
        is_full = stream->avail_out == 0;
        if (is_full || flush == Z_FINISH) {
            write_chunk(encoder, "IDAT", encoder->chunk.items, CHUNK_CAPACITY - stream->avail_out);
            stream->next_out = encoder->chunk.items;
            stream->avail_out = CHUNK_CAPACITY;
        }
    }
}

/* Each byte is stored as its difference from the one above, which in these pictures is mostly 0. */
static void filter_row(const Picture *picture, int row, uint8_t *bytes)
{
    const Colour *const pixels = picture_row(picture, row);
    const Colour *const above = picture_row(picture, int_max(0, row - 1));
    *bytes++ = FILTER_UP;
    for (int column = 0; column < picture->width; column++)
        for (int shift = 16; shift >= 0; shift -= 8)
            *bytes++ =
                (uint8_t)((pixels[column] >> shift) - (row > 0 ? above[column] >> shift : 0));
}

static void encode(Encoder *encoder, const Picture *picture)
{
    Task *const task = encoder->task;
    uint8_t header[13] = {[8] = 8, [9] = COLOUR_TYPE_RGB};
    put_big_endian(header, (uint32_t)picture->width);
    put_big_endian(header + 4, (uint32_t)picture->height);
    encoder->take(encoder->context, "\x89PNG\r\n\x1A\n", 8);
    write_chunk(encoder, "IHDR", header, sizeof header);
    encoder->stream.next_out = encoder->chunk.items;
    encoder->stream.avail_out = CHUNK_CAPACITY;
    for (int row = 0; row < picture->height && task_goes_on(task); row++) {
        task_report(task, PHASE_WRITING, (uint64_t)row, (uint64_t)picture->height);
        filter_row(picture, row, encoder->row.items);
        compress_row(encoder, row + 1 < picture->height ? Z_NO_FLUSH : Z_FINISH);
    }
    write_chunk(encoder, "IEND", header, 0);
}

void png_encode(Task *task, const Picture *picture, TakeBytes *take, void *context)
{
    Encoder encoder = {.task = task, .take = take, .context = context};
    if (LIST_RESIZE(task, &encoder.row, 1 + CHANNELS * (size_t)picture->width) &&
        LIST_RESIZE(task, &encoder.chunk, CHUNK_CAPACITY)) {
        if (deflateInit(&encoder.stream, Z_DEFAULT_COMPRESSION) == Z_OK)
            encode(&encoder, picture);
        else
            task_out_of_memory(task);
        deflateEnd(&encoder.stream);
    }
    LIST_FREE(&encoder.row);
    LIST_FREE(&encoder.chunk);
}

static void write_bytes(void *output, const void *bytes, size_t count)
{
    output_write(output, bytes, count);
}

bool png_write(Task *task, const Picture *picture, const char *path)
{
    Output output;
    if (output_begin(&output, task, path))
        png_encode(task, picture, write_bytes, &output);
    return output_finish(task, &output, 1);
}
