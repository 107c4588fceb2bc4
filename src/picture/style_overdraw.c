/* How often each pixel was written. */
#include "legend.h"

#include "zbuffer/picture/style.h"

/* From light to dark, so that it reads in grey and for colour-blind viewers. */
static const Colour BY_WRITES[] = {WHITE,    0xFEE8A6, 0xFDB24C, 0xF06B21,
                                   0xC42D4A, 0x7A1C6D, 0x280B54};

enum { MOST = COUNT_OF(BY_WRITES) - 1 };

static void paint_row(const Painting *painting, const void *context, size_t first, int width,
                      Colour *pixels)
{
    const Colour *const colours = context;
    const uint32_t *const writes = painting->run->framebuffer.writes.items + first;
    for (int i = 0; i < width; i++)
        pixels[i] = colours[writes[i] < MOST ? writes[i] : MOST];
}

static bool paint_writes(const Painting *painting)
{
    paint_area_on_white(painting, paint_row, BY_WRITES);
    static const char *const LABELS[MOST] = {"1", "2", "3", "4", "5", "6+"};
    legend_draw(painting, &(Legend){TXT_LEGEND_WRITES, BY_WRITES + 1, MOST, LABELS, MOST});
    return true;
}

const Style OVERDRAW_STYLE = {.paint = paint_writes, .needs = {.writes = true}, .has_words = true};
