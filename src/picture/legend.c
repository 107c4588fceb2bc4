#include "legend.h"

#include <string.h>

/* Sizes are in screen units, of which the picture's shorter side has 480. */
static const double MARGIN = 10, BAR_HEIGHT = 11, SHORTEST_BAR = 138, LETTER_HEIGHT = 10;
static const double LETTER_ADVANCE = 8.6;

/* A glyph is a path through points of a grid 6 wide and 10 tall. A point is two characters, its
 * column and its row from the top, with ':' for 10; a space lifts the pen. */
static const char GLYPH_NAMES[] = "0123456789.+X";
static const char *const GLYPHS[] = {
    "2040516367594:2:1907031120",
    "12303:",
    "021120405162540:6:",
    "0120405162534525 455668594:2:09",
    "4:400767",
    "6010042444556668594:2:09",
    "504020110308192:4:5968665544241506",
    "00602:",
    "25140211204051625445251607192:4:59675645",
    "1:2:495867625140201102041526465564",
    "393:",
    "0666 3339",
    "006: 600:",
};

static void draw_text(Ink *ink, const char *text, Vec2 corner, double scale)
{
    const double unit = scale * LETTER_HEIGHT / 10;
    for (; *text != '\0'; text++) {
        const char *const name = strchr(GLYPH_NAMES, *text);
        const char *path = name == NULL ? "" : GLYPHS[name - GLYPH_NAMES];
        for (; path[0] != '\0' && path[2] != '\0'; path += path[2] == ' ' ? 3 : 2) {
            if (path[2] == ' ')
                continue;
            const Vec2 from = {corner.x + (path[0] - '0') * unit,
                               corner.y + (path[1] - '0') * unit};
            const Vec2 to = {corner.x + (path[2] - '0') * unit, corner.y + (path[3] - '0') * unit};
            ink_line(ink, from, to, 1.3 * scale / ink->pen);
        }
        corner.x += LETTER_ADVANCE * scale;
    }
}

static double width_of(const char *text, double scale)
{
    return ((double)strlen(text) * LETTER_ADVANCE - 2.6) * scale;
}

void legend_draw(const Legend *legend, Ink *ink, const Picture *picture)
{
    /* Half of a side-by-side picture is narrow, and the text must not shrink with it. */
    const double scale = real_max(1, real_min(picture->height, 1.5 * picture->width) / 480);
    const int last = legend->label_count - 1;
    const double length =
        real_max(SHORTEST_BAR * scale,
                 legend->label_count * (width_of(legend->labels[last], scale) + MARGIN * scale));
    const double text_top = picture->height - (MARGIN + LETTER_HEIGHT) * scale;
    const Box bar = {(int)(MARGIN * scale), (int)(text_top - (5 + BAR_HEIGHT) * scale),
                     (int)(MARGIN * scale + length), (int)(text_top - 5 * scale)};
    const int padding = (int)(4 * scale);
    picture_tint(picture, (Box){0, bar.top - padding, bar.right + padding, picture->height}, WHITE,
                 216);

    const int columns = bar.right - bar.left;
    for (int i = 0; i < columns; i++)
        picture_fill(picture, (Box){bar.left + i, bar.top, bar.left + i + 1, bar.bottom},
                     legend->colours[i * legend->colour_count / columns]);

    const bool under_cells = legend->label_count == legend->colour_count;
    for (int i = 0; i <= last; i++) {
        const double share = under_cells ? (i + 0.5) / legend->label_count : (double)i / last;
        const double overhang = width_of(legend->labels[i], scale) * (under_cells ? 0.5 : share);
        draw_text(ink, legend->labels[i], (Vec2){bar.left + share * columns - overhang, text_top},
                  scale);
    }
    draw_text(ink, legend->title, (Vec2){bar.right + 6 * scale, bar.top}, scale);
    ink_print(NULL, ink, picture, BLACK);
}
