#include "zbuffer/picture/ruler.h"

#include "zbuffer/drawing/typeface.h"
#include "zbuffer/methods/depth_format.h"

enum { TICKS = 256, FLOAT_TICKS = 16 * 16, SCENE_COLOUR = 0xE69F00 };

/* Every gap between two ticks holds as many stored values. Floats have as many from 1/2 to 1 as
 * from 1/4 to 1/2, and so on; the ticks follow them down to 2^-16. */
static double stored_at_tick(const DepthFormat *format, int tick, int count)
{
    if (format->bits == DEPTH_BITS_FLOAT)
        return ldexp(1 - tick % 16 / 32.0, -(tick / 16));
    return rint(depth_format_top(format) * tick / (count - 1));
}

static void draw_caption(const Painting *painting, double size, Vec2 at, Alignment alignment,
                         Sentence sentence)
{
    const Phrase caption =
        phrase_of_sentence(locale_of(painting->run->settings->language), &sentence, "");
    drawing_text(painting->drawing, solid(BLACK), size, alignment, at, caption.chars);
}

void ruler_draw(Painting *painting)
{
    const DepthFormat own = depth_format_of(painting->run->settings);
    const DepthFormat *const format = &own;
    const double size =
        real_min(0.8 * painting_text_size(painting), painting->picture.width / 29.0);
    const Box strip = {0, painting->picture.height - (int)(3.7 * size), painting->picture.width,
                       painting->picture.height};
    if (size < TYPEFACE_SMALLEST || !painting_is_free(painting, strip, true))
        return;
    painting->end_of_free_rows = strip.top;
    const double left = size;
    const double right = strip.right - size;
    const double per_unit = (right - left) / format->far_x;
    const double axis = strip.top + rint(2.1 * size);
    const Interval scene = screen_depth_range(painting->run->screen);
    const double from = left + real_clamp(scene.from, 0, format->far_x) * per_unit;
    const double to = real_max(from + 2, left + real_min(scene.to, format->far_x) * per_unit);
    drawing_box(
        painting->drawing, solid(SCENE_COLOUR),
        (Box){(int)from, (int)(axis - 0.3 * size), (int)to + 1, (int)(axis + 0.3 * size) + 1});

    const double pen = 0.75 * painting_pen(painting);
    const int count = format->bits == DEPTH_BITS_FLOAT
                          ? FLOAT_TICKS
                          : (int)real_min(TICKS, depth_format_top(format) + 1);
    drawing_line(painting->drawing, solid(BLACK), pen, (Vec2){left, axis}, (Vec2){right, axis});
    for (int tick = 0; tick < count; tick++) {
        const double x =
            left + depth_of_stored(format, stored_at_tick(format, tick, count)) * per_unit;
        drawing_line(painting->drawing, solid(BLACK), pen, (Vec2){x, axis - 0.7 * size},
                     (Vec2){x, axis});
    }
    const double above = strip.top + rint(size) - 0.5;
    const double below = axis + rint(1.25 * size) - 0.5;
    const double between =
        format->bits == DEPTH_BITS_FLOAT ? 0x1p23 / 16 : (depth_format_top(format) + 1) / count;
    draw_caption(painting, size, (Vec2){left, above}, ALIGN_LEFT,
                 (Sentence){between > 1 ? TXT_RULER_SOME : TXT_RULER_ALL, {{"values", between}}});
    draw_caption(painting, size, (Vec2){left, below}, ALIGN_LEFT,
                 (Sentence){TXT_RULER_NEAR, {{"x", format->near_x}}});
    draw_caption(painting, size, (Vec2){right, below}, ALIGN_RIGHT,
                 (Sentence){TXT_RULER_FAR, {{"x", format->far_x}}});
    draw_caption(painting, size,
                 (Vec2){real_clamp((from + to) / 2, left + 12 * size, right - 12 * size), below},
                 ALIGN_CENTRE, (Sentence){.wording = TXT_RULER_SCENE});
}
