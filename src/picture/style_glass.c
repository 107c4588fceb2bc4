/* Each write blends its facet's colour half and half over what is there. So the picture shows in
 * which order the method wrote, and what it never wrote. fill.c does the blending. */
#include "zbuffer/picture/style.h"

static bool paint_glass(const Painting *painting)
{
    const Framebuffer *const framebuffer = &painting->run->framebuffer;
    const Box area = framebuffer->area;
    paint_white(painting);
    for (int row = area.top; row < area.bottom; row++) {
        const GlassPixel *const glass =
            &framebuffer->glass.items[framebuffer_index(framebuffer, area.left, row)];
        Colour *const pixels = picture_row(&painting->picture, row) + area.left;
        for (int i = 0; i < area.right - area.left; i++)
            pixels[i] = glass[i].colour;
    }
    return true;
}

const Style GLASS_STYLE = {.paint = paint_glass, .needs = {.writes = true, .glass = true}};
