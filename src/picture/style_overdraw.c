/* How often each pixel was written. */
#include "legend.h"

#include "zbuffer/picture/style.h"

/* From light to dark, so that it reads in grey and for colour-blind viewers. */
static const Colour ONCE_TO_OFTEN[] = {0xFEE8A6, 0xFDB24C, 0xF06B21, 0xC42D4A, 0x7A1C6D, 0x280B54};

enum { MOST = COUNT_OF(ONCE_TO_OFTEN) };

static bool paint_writes(const Painting *painting)
{
    const Run *const run = painting->run;
    const Picture *const picture = &painting->picture;
    paint_white(painting);
    const Framebuffer *const framebuffer = &run->framebuffer;
    for (int row = framebuffer->area.top; row < framebuffer->area.bottom; row++) {
        for (int column = framebuffer->area.left; column < framebuffer->area.right; column++) {
            const int writes =
                (int)framebuffer->writes.items[framebuffer_index(framebuffer, column, row)];
            if (writes > 0)
                picture_row(picture, row)[column] = ONCE_TO_OFTEN[int_min(writes, MOST) - 1];
        }
    }
    static const char *const LABELS[MOST] = {"1", "2", "3", "4", "5", "6+"};
    legend_draw(painting, &(Legend){TXT_LEGEND_WRITES, ONCE_TO_OFTEN, MOST, LABELS, MOST});
    return true;
}

const Style OVERDRAW_STYLE = {.paint = paint_writes, .needs = {.writes = true}, .has_words = true};
