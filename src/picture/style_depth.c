/* Each pixel's X, as a colour. */
#include "legend.h"

#include "zbuffer/base/number.h"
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

static bool paint_depths(const Painting *painting)
{
    const Run *const run = painting->run;
    const Picture *const picture = &painting->picture;
    paint_white(painting);

    Colour shades[DEPTH_SHADES];
    for (uint32_t shade = 0; shade < DEPTH_SHADES; shade++) {
        const uint32_t place = shade * (uint32_t)(COUNT_OF(NEAR_TO_FAR) - 1);
        const Colour *const pair = &NEAR_TO_FAR[place / DEPTH_SHADES];
        shades[shade] = colour_mix(pair[0], pair[1], place % DEPTH_SHADES);
    }
    const Framebuffer *const framebuffer = &run->framebuffer;
    const Interval range = screen_depth_range(run->screen);
    const double span = range.to - range.from;
    for (int row = framebuffer->area.top; row < framebuffer->area.bottom; row++) {
        for (int column = framebuffer->area.left; column < framebuffer->area.right; column++) {
            const size_t pixel = framebuffer_index(framebuffer, column, row);
            if (framebuffer->facets.items[pixel] == NO_FACET)
                continue;
            const double depth =
                run_has_limited_buffer(run)
                    ? depth_of_stored(&run->depth_format, framebuffer->stored.items[pixel])
                    : camera_depth_of(&run->screen->camera,
                                      (double)framebuffer->nearness.items[pixel]);
            const double shade = (depth - range.from) / span * (double)DEPTH_SHADES;
            picture_row(picture, row)[column] = shades[(int)real_clamp(shade, 0, DEPTH_SHADES - 1)];
        }
    }
    draw_scale(painting, shades, range);
    return true;
}

const Style DEPTH_STYLE = {.paint = paint_depths, .needs = {.nearness = true}, .has_words = true};
