/* Each write blends its facet's colour half and half over what is there. So the picture shows in
 * which order the method wrote, and what it never wrote. fill.c does the blending. */
#include "zbuffer/picture/style.h"

static void paint_row(const Painting *painting, const void *context, size_t first, int width,
                      Colour *pixels)
{
    (void)context;
    const uint32_t *const glass = painting->run->framebuffer.glass.items + first;
    for (int i = 0; i < width; i++)
        pixels[i] = glass[i] & GLASS_COLOUR;
}

static bool paint_glass(const Painting *painting)
{
    paint_area_on_white(painting, paint_row, NULL);
    return true;
}

const Style GLASS_STYLE = {.paint = paint_glass,
                           .needs = {.nearness = true, .writes = true, .glass = true}};
