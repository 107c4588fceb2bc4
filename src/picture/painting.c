#include "zbuffer/picture/painting.h"

enum { ROWS_PER_SLICE = 32 };

void style_cache_free(StyleCache *cache)
{
    ink_free(&cache->ink);
    palette_free(&cache->palette);
    LIST_FREE(&cache->facet_states);
    LIST_FREE(&cache->drawn_sides);
}

static void whiten_slice(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Painting *const painting = context;
    picture_fill(&painting->picture, (Box){0, (int)first, painting->picture.width, (int)end},
                 WHITE);
}

void paint_white(const Painting *painting)
{
    pool_run_slices(painting->run->task->pool, (size_t)painting->picture.height, ROWS_PER_SLICE,
                    whiten_slice, (Painting[]){*painting});
}

typedef struct {
    const Painting *painting;
    const Framebuffer *framebuffer;
    RowPainter *paint;
    const void *context;
    const Colour *around; /* the area, unless this is NULL */
} AreaPainting;

static void paint_area_slice(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const AreaPainting *const job = context;
    const Picture *const picture = &job->painting->picture;
    const Framebuffer *const framebuffer = job->framebuffer;
    const Box area = framebuffer->area;
    for (int row = (int)first; row < (int)end; row++) {
        const bool has_area = row >= area.top && row < area.bottom;
        if (job->around != NULL) {
            picture_fill(picture, (Box){0, row, has_area ? area.left : 0, row + 1}, *job->around);
            picture_fill(picture, (Box){has_area ? area.right : 0, row, picture->width, row + 1},
                         *job->around);
        }
        if (has_area)
            job->paint(job->painting, job->context, framebuffer_index(framebuffer, area.left, row),
                       area.right - area.left, picture_row(picture, row) + area.left);
    }
}

static void paint_slices(AreaPainting job)
{
    pool_run_slices(job.painting->run->task->pool, (size_t)job.painting->picture.height,
                    ROWS_PER_SLICE, paint_area_slice, &job);
}

void paint_area(const Painting *painting, const Framebuffer *framebuffer, RowPainter *paint,
                const void *context)
{
    paint_slices((AreaPainting){painting, framebuffer, paint, context, NULL});
}

void paint_area_on_white(const Painting *painting, RowPainter *paint, const void *context)
{
    paint_slices(
        (AreaPainting){painting, &painting->run->framebuffer, paint, context, &(Colour){WHITE}});
}

static void look_up_row(const Painting *painting, const void *context, size_t first, int width,
                        Colour *restrict pixels)
{
    const Colour *const colours = context;
    const uint32_t *const facets = painting->run->framebuffer.facets.items + first;
#pragma GCC unroll 4
    for (int i = 0; i < width; i++)
        pixels[i] = colours[facets[i]];
}

void paint_from_palette(const Painting *painting)
{
    const Colour *const colours = painting->cache->palette.colours.items;
    paint_slices((AreaPainting){painting, &painting->run->framebuffer, look_up_row, colours,
                                &colours[NO_FACET]});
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
void painting_find_states(const Run *run, uint8_t *states)
{
    const uint32_t count = mesh_facet_count(run->screen->mesh);
    const bool is_over = run->step == run->step_count || !method_fills_pixels(run->method);
    memset(states, is_over ? DRAWN : TO_COME, (size_t)count + 1);
    if (!is_over && run->method->draws == DRAWS_FRAGMENTS)
        for (uint32_t place = run_places_in(run, run->step); place-- > 0;)
            states[fragment_facet(&run->fragments, run_fragment_at(run, place))] = DRAWN;
    else if (!is_over)
        for (size_t i = 0; i < run->framebuffer.facets.count; i++)
            states[run->framebuffer.facets.items[i]] = DRAWN;
    for (uint32_t facet = 1; run->settings->cull && facet <= count; facet++)
        states[facet] = screen_faces_away(run->screen, facet) ? CULLED : states[facet];
}
