#include "diagnosis.h"

#include "legend.h"

#include "zbuffer/base/number.h"

/* Both scales run from light to dark, so they read in grey and for colour-blind viewers. */
static const Colour NEAR_TO_FAR[] = {0xFDE725, 0x5EC962, 0x21918C, 0x3B528B, 0x440154};
static const Colour ONCE_TO_OFTEN[] = {0xFEE8A6, 0xFDB24C, 0xF06B21, 0xC42D4A, 0x7A1C6D, 0x280B54};

enum { DEPTH_SHADES = 256, WRONG = 0xE0001B, STILL_MISSING = 0xFBE3E4 };

/* More wrong pixels than this make a patch that needs no rings, at 640x480. */
enum { MOST_RINGED_PIXELS = 150, MOST_RINGS = 64 };

static Interval depth_range(const Screen *screen)
{
    const Camera *const camera = &screen->camera;
    Interval range = {camera->far_depth, -camera->far_depth};
    for (size_t i = 0; i < screen->mesh->vertices.count; i++) {
        const double depth = vec3_dot(camera->axis_x, screen->mesh->vertices.items[i]);
        range = (Interval){real_min(range.from, depth), real_max(range.to, depth)};
    }
    range.from = real_max(range.from, camera->near_depth);
    range.to = real_max(range.to, range.from + camera->far_depth / 100);
    return (Interval){camera->viewpoint.offset_x + range.from,
                      camera->viewpoint.offset_x + range.to};
}

/* Only the Z-buffer keeps depths, so they are found again from the facet that each pixel shows. */
static bool find_shown_nearness(StyleCache *cache, const Run *run)
{
    const Framebuffer *const framebuffer = &run->framebuffer;
    if (!LIST_RESIZE(run->task, &cache->nearness, framebuffer->facets.count))
        return false;
    float *const found = cache->nearness.items;
    for (size_t i = 0; i < framebuffer->facets.count; i++)
        found[i] = 0;
    const Range all = {0, (uint32_t)run->screen->mesh->triangles.count};
    Triangle triangle;
    for (Walk walk = screen_walk(run->screen, all, run->options.cull);
         task_goes_on(run->task) && screen_next(&walk, &triangle);) {
        for (int row = triangle.box.top; row < triangle.box.bottom; row++) {
            const Span span = triangle_span(&triangle, row);
            for (int column = span.left; column < span.right; column++) {
                const size_t pixel = framebuffer_index(framebuffer, column, row);
                const float nearness = triangle_nearness(&triangle, column, row);
                if (framebuffer->facets.items[pixel] == triangle.facet && nearness > found[pixel])
                    found[pixel] = nearness;
            }
        }
    }
    return task_goes_on(run->task);
}

bool diagnosis_depth(StyleCache *cache, const Run *run, const Picture *picture)
{
    if (!find_shown_nearness(cache, run))
        return false;
    Colour shades[DEPTH_SHADES];
    for (uint32_t shade = 0; shade < DEPTH_SHADES; shade++) {
        const uint32_t place = shade * (uint32_t)(COUNT_OF(NEAR_TO_FAR) - 1);
        const Colour *const pair = &NEAR_TO_FAR[place / DEPTH_SHADES];
        shades[shade] = colour_mix(pair[0], pair[1], place % DEPTH_SHADES);
    }
    const Framebuffer *const framebuffer = &run->framebuffer;
    const Interval range = depth_range(run->screen);
    const double span = range.to - range.from;
    for (int row = framebuffer->area.top; row < framebuffer->area.bottom; row++) {
        for (int column = framebuffer->area.left; column < framebuffer->area.right; column++) {
            const size_t pixel = framebuffer_index(framebuffer, column, row);
            if (framebuffer->facets.items[pixel] == NO_FACET)
                continue;
            const double depth =
                camera_depth_of(&run->screen->camera, (double)cache->nearness.items[pixel]);
            const double shade = (depth - range.from) / span * (double)DEPTH_SHADES;
            picture_row(picture, row)[column] = shades[(int)real_clamp(shade, 0, DEPTH_SHADES - 1)];
        }
    }
    const int decimals = int_clamp(1 - int_floor(log10(span)), 0, 6);
    const NumberText nearest = number_rounded(range.from, decimals, '.');
    const NumberText middle = number_rounded(range.from + span / 2, decimals, '.');
    const NumberText farthest = number_rounded(range.to, decimals, '.');
    const char *const labels[] = {nearest.chars, middle.chars, farthest.chars};
    const Legend legend = {shades, DEPTH_SHADES, labels, COUNT_OF(labels), "X"};
    legend_draw(&legend, &cache->ink, picture);
    return true;
}

void diagnosis_overdraw(StyleCache *cache, const Run *run, const Picture *picture)
{
    enum { MOST = COUNT_OF(ONCE_TO_OFTEN) };
    const Framebuffer *const framebuffer = &run->framebuffer;
    for (int row = framebuffer->area.top; row < framebuffer->area.bottom; row++) {
        for (int column = framebuffer->area.left; column < framebuffer->area.right; column++) {
            const int writes =
                framebuffer->writes.items[framebuffer_index(framebuffer, column, row)];
            if (writes > 0)
                picture_row(picture, row)[column] = ONCE_TO_OFTEN[int_min(writes, MOST) - 1];
        }
    }
    static const char *const LABELS[MOST] = {"1", "2", "3", "4", "5", "6+"};
    const Legend legend = {ONCE_TO_OFTEN, MOST, LABELS, MOST, ""};
    legend_draw(&legend, &cache->ink, picture);
}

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

void diagnosis_errors(StyleCache *cache, const Run *run, const Framebuffer *truth,
                      const Picture *picture)
{
    const Framebuffer *const framebuffer = &run->framebuffer;
    const double scale = real_max(1, run->screen->camera.pixels_per_unit);
    Rings rings = {.radius = 9 * scale};
    double wrong_count = 0;
    for (int row = framebuffer->area.top; row < framebuffer->area.bottom; row++) {
        for (int column = framebuffer->area.left; column < framebuffer->area.right; column++) {
            const size_t pixel = framebuffer_index(framebuffer, column, row);
            const uint32_t shown = framebuffer->facets.items[pixel];
            if (shown == truth->facets.items[pixel])
                continue;
            const bool is_to_come = shown == NO_FACET && run->step < run->step_count;
            picture_row(picture, row)[column] = is_to_come ? STILL_MISSING : WRONG;
            if (!is_to_come && ++wrong_count <= (double)MOST_RINGED_PIXELS * scale * scale)
                ring_pixel(&rings, (Vec2){column, row});
        }
    }
    if (wrong_count > (double)MOST_RINGED_PIXELS * scale * scale)
        return;
    for (int i = 0; i < rings.count; i++)
        ink_ring(&cache->ink, rings.centres[i], rings.radius, 1.5);
    ink_print(run->task->pool, &cache->ink, picture, WRONG);
}
