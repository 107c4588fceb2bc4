/* The pixels that differ from the truth, in red on pale outlines. */
#include "outline.h"

#include "zbuffer/picture/style.h"

#include <string.h>

enum { WRONG = 0xE0001B, STILL_MISSING = 0xFBE3E4, PALE_OUTLINE = 0x8A8A8A };

/* More wrong pixels than this make a patch that needs no rings, at 640x480. */
enum { MOST_RINGED_PIXELS = 150, MOST_RINGS = 64 };

typedef struct {
    Vec2 centres[MOST_RINGS];
    int count;
    double radius;
} Rings;

static void ring_pixel(Rings *rings, Vec2 pixel)
{
    for (int i = 0; i < rings->count; i++)
        if (vec2_distance(rings->centres[i], pixel) < 0.8 * rings->radius)
            return;
    if (rings->count < MOST_RINGS)
        rings->centres[rings->count++] = pixel;
}

/* A pixel that is empty during a run is only still to come. */
static bool is_wrong(const Painting *painting, size_t pixel)
{
    const Run *const run = painting->run;
    return painting->judgement->is_wrong.items[pixel] &&
           (run->framebuffer.facets.items[pixel] != NO_FACET || run_is_over(run));
}

/* They also go into the drawing, or a figure's outlines would cover them. */
static void point_out_few(const Painting *painting, double scale)
{
    const Framebuffer *const framebuffer = &painting->run->framebuffer;
    Rings rings = {.radius = 9 * scale};
    const uint8_t *const first = painting->judgement->is_wrong.items;
    const uint8_t *const end = first + painting->judgement->is_wrong.count;
    for (const uint8_t *next = first; (next = memchr(next, true, (size_t)(end - next))) != NULL;
         next++) {
        const size_t pixel = (size_t)(next - first);
        const int column = framebuffer->area.left + (int)(pixel % framebuffer->stride);
        const int row = framebuffer->area.top + (int)(pixel / framebuffer->stride);
        if (!is_wrong(painting, pixel))
            continue;
        drawing_box(painting->drawing, solid(WRONG), box_of_pixel(column, row));
        ring_pixel(&rings, (Vec2){column, row});
    }
    for (int i = 0; i < rings.count; i++)
        drawing_ring(painting->drawing, solid(WRONG), 1.5 * painting_pen(painting),
                     rings.centres[i], rings.radius);
}

static void paint_row(const Painting *painting, const void *context, size_t first, int width,
                      Colour *pixels)
{
    atomic_uint *const wrong_count = *(atomic_uint *const *)context;
    const uint8_t *const differs = painting->judgement->is_wrong.items + first;
    const uint32_t *const facets = painting->run->framebuffer.facets.items + first;
    const bool is_over = run_is_over(painting->run);
    if (memchr(differs, true, (size_t)width) == NULL)
        return;
    unsigned count = 0;
    for (int i = 0; i < width; i++) {
        const bool is_drawn = (facets[i] != NO_FACET) | is_over;
        const Colour colour = is_drawn ? WRONG : STILL_MISSING;
        pixels[i] = differs[i] ? colour : pixels[i];
        count += differs[i] & is_drawn;
    }
    *wrong_count += count;
}

static bool paint_errors(const Painting *painting)
{
    atomic_uint wrong_count = 0;
    if (!outline_draw_on_white(painting, PALE_OUTLINE))
        return false;
    paint_area(painting, &painting->run->framebuffer, paint_row, &(atomic_uint *){&wrong_count});
    const double scale = real_max(1, int_min(painting->picture.width, painting->picture.height) /
                                         (double)UNITS_ON_SHORTER_SIDE);
    if (!painting->is_grid && wrong_count > 0 &&
        wrong_count <= (double)MOST_RINGED_PIXELS * scale * scale)
        point_out_few(painting, scale);
    return true;
}

const Style ERRORS_STYLE = {.paint = paint_errors, .needs_judgement = true};
