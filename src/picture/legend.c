#include "legend.h"

#include "zbuffer/drawing/typeface.h"

/* In sizes of the text, from the legend's top left. */
static const double TITLE_BASELINE = 0.9, BAR_TOP = 1.3, BAR_BOTTOM = 2, LABEL_BASELINE = 3;
static const double HEIGHT = 3.1, SHORTEST_BAR = 8.5, LABEL_GAP = 0.6, MARGIN = 0.5;

static const char *title_of(const Painting *painting, const Legend *legend)
{
    return words_of(painting->run->settings->language, legend->title);
}

static double width_of(const Painting *painting, const Legend *legend, double size)
{
    double label = 0;
    for (int i = 0; i < legend->label_count; i++)
        label = real_max(label, typeface_width(legend->labels[i], size));
    return real_max(real_max(SHORTEST_BAR * size, typeface_width(title_of(painting, legend), size)),
                    legend->label_count * (label + LABEL_GAP * size));
}

static bool find_corner(const Painting *painting, const Legend *legend, double size,
                        bool asks_pixels, Box *place)
{
    const int margin = (int)(MARGIN * size);
    const int width = (int)ceil(width_of(painting, legend, size));
    const int height = (int)ceil(HEIGHT * size);
    const Box room = {margin, painting->first_free_row + margin, painting->picture.width - margin,
                      painting->end_of_free_rows - margin};
    if (size < TYPEFACE_SMALLEST || width > room.right - room.left ||
        height > room.bottom - room.top)
        return false;
    for (int corner = 0; corner < 4; corner++) {
        const int left = corner % 2 == 0 ? room.left : room.right - width;
        const int top = corner < 2 ? room.bottom - height : room.top;
        *place = (Box){left, top, left + width, top + height};
        const Box padded = {left - margin / 2, top - margin / 2, place->right + margin / 2,
                            place->bottom + margin / 2};
        if (painting_is_free(painting, padded, asks_pixels))
            return true;
    }
    return false;
}

static void draw_at(const Painting *painting, const Legend *legend, double size, Box place)
{
    Drawing *const drawing = painting->drawing;
    const int width = place.right - place.left;
    const double left = place.left - 0.5;
    drawing_text(drawing, solid(BLACK), size, ALIGN_LEFT,
                 (Vec2){left, place.top + rint(TITLE_BASELINE * size) - 0.5},
                 title_of(painting, legend));
    /* Each cell reaches under the next, so that no viewer shows a seam between them. */
    for (int i = 0; i < legend->colour_count; i++)
        drawing_box(drawing, solid(legend->colours[i]),
                    (Box){place.left + i * width / legend->colour_count,
                          place.top + (int)(BAR_TOP * size),
                          int_min(place.right, place.left + (i + 2) * width / legend->colour_count),
                          place.top + (int)(BAR_BOTTOM * size)});
    const int last = legend->label_count - 1;
    const bool is_under_cells = legend->label_count == legend->colour_count;
    for (int i = 0; i <= last; i++) {
        const double share = is_under_cells ? (i + 0.5) / legend->label_count : (double)i / last;
        const Alignment at_end = i == 0 ? ALIGN_LEFT : ALIGN_RIGHT;
        drawing_text(drawing, solid(BLACK), size,
                     is_under_cells || (i > 0 && i < last) ? ALIGN_CENTRE : at_end,
                     (Vec2){left + share * width, place.top + rint(LABEL_BASELINE * size) - 0.5},
                     legend->labels[i]);
    }
}

void legend_draw(const Painting *painting, const Legend *legend)
{
    static const struct {
        double scale;
        bool asks_pixels;
    } TRIES[] = {{1, false}, {0.8, false}, {1, true}, {0.8, true}, {0.6, true}};
    for (size_t i = 0; i < COUNT_OF(TRIES); i++) {
        const double size = TRIES[i].scale * painting_text_size(painting);
        Box place;
        if (find_corner(painting, legend, size, TRIES[i].asks_pixels, &place)) {
            draw_at(painting, legend, size, place);
            return;
        }
    }
}
