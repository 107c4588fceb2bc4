#include "zbuffer/picture/labels.h"

#include "zbuffer/drawing/typeface.h"

static bool is_free(const Labels *labels, Box box)
{
    for (int i = 0; i < labels->count; i++)
        if (!box_is_empty(box_overlap(box, labels->taken[i])))
            return false;
    return true;
}

void label_draw(Labels *labels, Colour colour, Vec2 at, double gap, const char *text)
{
    static const Vec2 TRIES[] = {{0, 0},  {0, -1}, {0, 1},  {1, 0}, {-1, 0},
                                 {1, -1}, {-1, 1}, {0, -2}, {0, 2}};
    const Box place = labels->drawing->place;
    const double size = labels->size;
    const int width = (int)(typeface_width(text, size) + size / 2);
    const int height = (int)(1.25 * size);
    const Vec2 last = {place.right - place.left - width, place.bottom - place.top - height};
    if (size < TYPEFACE_SMALLEST || labels->count == MAX_LABELS || last.x < 0 || last.y < 0)
        return;
    for (const Vec2 *way = TRIES + (gap > 0); way < TRIES + COUNT_OF(TRIES); way++) {
        const double share = gap > 0 && fabs(way->y) < 2 ? 0.5 : 1;
        const int left =
            (int)real_clamp(at.x - width / 2.0 + way->x * (share * width + gap + 1), 0, last.x);
        const int top =
            (int)real_clamp(at.y - height / 2.0 + way->y * (share * height + gap + 1), 0, last.y);
        const Box box = {left, top, left + width, top + height};
        if (!is_free(labels, box))
            continue;
        labels->taken[labels->count++] = box;
        drawing_box(labels->drawing, (Paint){WHITE, 224}, box);
        drawing_text(labels->drawing, solid(colour), size, ALIGN_CENTRE,
                     (Vec2){left + width / 2.0 - 0.5,
                            top + rint((height + TYPEFACE_CAPITAL * size) / 2) - 0.5},
                     text);
        return;
    }
}
