#include "zbuffer/picture/painting.h"

#include "zbuffer/raster/look_up.h"

enum { ROWS_PER_SLICE = 32 };

void style_cache_free(StyleCache *cache)
{
    ink_free(&cache->ink);
    palette_free(&cache->palette);
    LIST_FREE(&cache->facet_states);
}

static void look_up_slice(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Painting *const painting = context;
    const Picture *const picture = &painting->picture;
    look_up_rows(&painting->run->framebuffer, painting->cache->palette.colours.items,
                 (Range){(uint32_t)first, (uint32_t)end}, picture->width, picture->stride,
                 picture->pixels);
}

static void whiten_slice(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Painting *const painting = context;
    picture_fill(&painting->picture, (Box){0, (int)first, painting->picture.width, (int)end},
                 WHITE);
}

static void paint_rows(Painting painting, PoolSliceWork *work)
{
    pool_run_slices(painting.run->task->pool, (size_t)painting.picture.height, ROWS_PER_SLICE, work,
                    &painting);
}

void paint_from_palette(const Painting *painting)
{
    paint_rows(*painting, look_up_slice);
}

void paint_white(const Painting *painting)
{
    paint_rows(*painting, whiten_slice);
}

bool painting_is_free(const Painting *painting, Box box, bool asks_pixels)
{
    const Framebuffer *const framebuffer = &painting->run->framebuffer;
    box = box_overlap(box, framebuffer->area);
    for (int row = box.top; asks_pixels && row < box.bottom; row++)
        for (int column = box.left; column < box.right; column++)
            if (framebuffer_facet(framebuffer, column, row) != NO_FACET)
                return false;
    return asks_pixels || box_is_empty(box);
}
