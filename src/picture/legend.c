#include "legend.h"

#include "lettering.h"

/* Sizes are in screen units, of which the picture's shorter side has 480. */
static const double MARGIN = 10, BAR_HEIGHT = 11, SHORTEST_BAR = 138;

void legend_draw(const Legend *legend, Ink *ink, const Picture *picture)
{
    const double scale = lettering_scale(picture);
    const int last = legend->label_count - 1;
    const double length = real_max(
        SHORTEST_BAR * scale,
        legend->label_count * (lettering_width(legend->labels[last], scale) + MARGIN * scale));
    const double text_top = picture->height - (MARGIN + (double)LETTER_HEIGHT) * scale;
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
        const double overhang =
            lettering_width(legend->labels[i], scale) * (under_cells ? 0.5 : share);
        lettering_draw(ink, legend->labels[i],
                       (Vec2){bar.left + share * columns - overhang, text_top}, scale);
    }
    lettering_draw(ink, legend->title, (Vec2){bar.right + 6 * scale, bar.top}, scale);
    ink_print(NULL, ink, picture, BLACK);
}
