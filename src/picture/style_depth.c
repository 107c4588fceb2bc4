/* Each pixel's X, as a colour. */
#include "legend.h"

#include "zbuffer/base/number.h"
#include "zbuffer/methods/depth_format.h"
#include "zbuffer/picture/style.h"

/* From light to dark, so that it reads in grey and for colour-blind viewers. */
static const Colour NEAR_TO_FAR[] = {0xFDE725, 0x5EC962, 0x21918C, 0x3B528B, 0x440154};

enum { DEPTH_SHADES = 256, SCALE_CELLS = 64 };

static void draw_scale(const Painting *painting, const Colour shades[DEPTH_SHADES], Interval range)
{
    Colour cells[SCALE_CELLS];
    for (int cell = 0; cell < SCALE_CELLS; cell++)
        cells[cell] = shades[cell * (DEPTH_SHADES - 1) / (SCALE_CELLS - 1)];
    const double span = range.to - range.from;
    const int decimals = int_clamp(1 - int_floor(log10(span)), 0, 6);
    const char sign = locale_of(painting->run->settings->language).decimal_sign;
    const NumberText nearest = number_rounded(range.from, decimals, sign);
    const NumberText middle = number_rounded(range.from + span / 2, decimals, sign);
    const NumberText farthest = number_rounded(range.to, decimals, sign);
    const char *const labels[] = {nearest.chars, middle.chars, farthest.chars};
    legend_draw(painting,
                &(Legend){TXT_LEGEND_DEPTH, cells, SCALE_CELLS, labels, COUNT_OF(labels)});
}

typedef struct {
    Colour shades[DEPTH_SHADES + 1]; /* and white after them */
    Interval range;
} Scale;

/* This is camera_depth_of in floats, which the compiler can do several at a time. */
static void paint_row(const Painting *painting, const void *context, size_t first, int width,
                      Colour *pixels)
{
    const Scale *const scale = context;
    const Run *const run = painting->run;
    const Camera *const camera = &run->screen->camera;
    const double per_depth = (double)DEPTH_SHADES / (scale->range.to - scale->range.from);
    const float at_centre = (float)((camera->viewpoint.offset_x - scale->range.from) * per_depth);
    const float far_shade = (float)(camera->far_depth * per_depth);
    const float per_nearness =
        (float)(camera->viewpoint.offset_x / camera->nearness_scale * per_depth);
    const float perspective = (float)(camera->perspective / camera->nearness_scale);
    const float *const nearness = run->framebuffer.nearness.items + first;
    const uint32_t *const facets = run->framebuffer.facets.items + first;
    for (int i = 0; i < width; i++) {
        float shade =
            at_centre + (far_shade - per_nearness * nearness[i]) / (1 + perspective * nearness[i]);
        shade = shade > 0 ? shade : 0;
        shade = shade < DEPTH_SHADES - 1 ? shade : DEPTH_SHADES - 1;
        pixels[i] = facets[i] == NO_FACET ? DEPTH_SHADES : (Colour)(int32_t)shade;
    }
    const DepthFormat format = depth_format_of(run->settings);
    for (int i = 0; run_has_limited_buffer(run) && i < width; i++) {
        if (facets[i] == NO_FACET)
            continue;
        const double depth =
            depth_of_stored(&format, run->framebuffer.stored.items[first + (size_t)i]);
        pixels[i] =
            (Colour)real_clamp((depth - scale->range.from) * per_depth, 0, DEPTH_SHADES - 1);
    }
    for (int i = 0; i < width; i++)
        pixels[i] = scale->shades[pixels[i]];
}

static bool paint_depths(const Painting *painting)
{
    Scale scale = {{[DEPTH_SHADES] = WHITE}, screen_depth_range(painting->run->screen)};
    for (uint32_t shade = 0; shade < DEPTH_SHADES; shade++) {
        const uint32_t place = shade * (uint32_t)(COUNT_OF(NEAR_TO_FAR) - 1);
        const Colour *const pair = &NEAR_TO_FAR[place / DEPTH_SHADES];
        scale.shades[shade] = colour_mix(pair[0], pair[1], place % DEPTH_SHADES);
    }
    paint_area_on_white(painting, paint_row, &scale);
    draw_scale(painting, scale.shades, scale.range);
    return true;
}

const Style DEPTH_STYLE = {.paint = paint_depths, .needs = {.nearness = true}, .has_words = true};
