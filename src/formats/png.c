#include "zbuffer/formats/png.h"

#include "zbuffer/base/file.h"

#include <setjmp.h>

/* stb's compressor goes on writing when it gets no memory. So its blocks are kept on a ring, and
 * when one cannot be had we jump out of the library and free the ring. */
typedef struct Block {
    _Alignas(max_align_t) struct Block *before, *after;
} Block;

typedef struct {
    Block ring;
    jmp_buf way_out;
} Encoder;

/* stb passes no context to its allocator. */
static _Thread_local Encoder *encoder;

static void *resize_block(void *memory, size_t size)
{
    Block *const block = realloc(memory == NULL ? NULL : (Block *)memory - 1, sizeof *block + size);
    if (block == NULL)
        longjmp(encoder->way_out, 1);
    if (memory == NULL)
        *block = (Block){&encoder->ring, encoder->ring.after};
    block->before->after = block->after->before = block;
    return block + 1;
}

static void free_block(void *memory)
{
    if (memory == NULL)
        return;
    Block *const block = (Block *)memory - 1;
    block->before->after = block->after;
    block->after->before = block->before;
    free(block);
}

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#define STBIW_MALLOC(size) resize_block(NULL, size)
#define STBIW_REALLOC(memory, size) resize_block(memory, size)
#define STBIW_FREE(memory) free_block(memory)
#include <stb_image_write.h>

static void write_bytes(void *output, void *bytes, int count)
{
    output_write(output, bytes, (size_t)count);
}

static void encode(Output *output, const Picture *picture)
{
    uint8_t *const rgb = resize_block(NULL, 3 * (size_t)picture->width * (size_t)picture->height);
    uint8_t *next = rgb;
    for (int row = 0; row < picture->height; row++)
        for (int column = 0; column < picture->width; column++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *next++ = (uint8_t)(picture_row(picture, row)[column] >> shift);
    stbi_write_png_to_func(write_bytes, output, picture->width, picture->height, 3, rgb, 0);
}

static void encode_guarded(Output *output, const Picture *picture)
{
    if (setjmp(encoder->way_out) == 0)
        encode(output, picture);
    else
        task_out_of_memory(output->task);
}

bool png_write(Task *task, const Picture *picture, const char *path)
{
    Output output;
    if (output_begin(&output, task, path)) {
        task_report(task, PHASE_WRITING, 0, 1);
        Encoder state = {.ring = {&state.ring, &state.ring}};
        encoder = &state;
        encode_guarded(&output, picture);
        encoder = NULL;
        for (Block *block = state.ring.after, *next = NULL; block != &state.ring; block = next) {
            next = block->after;
            free(block);
        }
    }
    return output_finish(task, &output, 1);
}
