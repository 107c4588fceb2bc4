#include "zbuffer/drawing/typeface.h"

#include <stb_truetype.h>

extern const unsigned char TYPEFACE_FILE[];

static stbtt_fontinfo open_typeface(void)
{
    stbtt_fontinfo font;
    stbtt_InitFont(&font, TYPEFACE_FILE, 0);
    return font;
}

/* The text is the product's own, and so is good UTF-8. */
static int next_glyph(const stbtt_fontinfo *font, const char **text)
{
    int code = (unsigned char)*(*text)++;
    int mask = 0x3F;
    for (; ((unsigned char)**text & 0xC0U) == 0x80U; mask = mask << 5 | 0x1F)
        code = code << 6 | (*(*text)++ & 0x3F);
    return stbtt_FindGlyphIndex(font, code < 0x80 ? code : code & mask);
}

static double advance_of(const stbtt_fontinfo *font, int glyph, double size)
{
    int advance = 0;
    stbtt_GetGlyphHMetrics(font, glyph, &advance, NULL);
    return advance * (double)stbtt_ScaleForMappingEmToPixels(font, (float)size);
}

double typeface_width(const char *text, double size)
{
    const stbtt_fontinfo font = open_typeface();
    double width = 0;
    while (*text != '\0')
        width += advance_of(&font, next_glyph(&font, &text), size);
    return width;
}

static void blend(const Picture *picture, Paint paint, const uint8_t *coverage, Box box)
{
    const Box shown = box_overlap(box, picture_box(picture));
    for (int row = shown.top; row < shown.bottom; row++) {
        const uint8_t *const own = coverage + (ptrdiff_t)(row - box.top) * (box.right - box.left);
        Colour *const pixels = picture_row(picture, row);
        for (int column = shown.left; column < shown.right; column++)
            pixels[column] = colour_mix(pixels[column], paint.colour,
                                        own[column - box.left] * paint.opacity / UINT8_MAX);
    }
}

void typeface_draw(Task *task, const Picture *picture, Paint paint, double size, Vec2 start,
                   const char *text)
{
    const stbtt_fontinfo font = open_typeface();
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, (float)size);
    ByteList coverage = {0};
    Vec2 at = {start.x + 0.5, start.y + 0.5}; /* the library measures from a pixel's corner */
    while (*text != '\0') {
        const int glyph = next_glyph(&font, &text);
        const int column = int_floor(at.x);
        const int row = int_floor(at.y);
        const float right = (float)(at.x - column);
        const float down = (float)(at.y - row);
        Box box;
        stbtt_GetGlyphBitmapBoxSubpixel(&font, glyph, scale, scale, right, down, &box.left,
                                        &box.top, &box.right, &box.bottom);
        const int width = box.right - box.left;
        const int height = box.bottom - box.top;
        if (!LIST_RESIZE(task, &coverage, (size_t)width * (size_t)height))
            break;
        stbtt_MakeGlyphBitmapSubpixel(&font, coverage.items, width, height, width, scale, scale,
                                      right, down, glyph);
        blend(picture, paint, coverage.items,
              (Box){column + box.left, row + box.top, column + box.right, row + box.bottom});
        at.x += advance_of(&font, glyph, size);
    }
    LIST_FREE(&coverage);
}
