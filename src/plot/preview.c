/* The sheet as the export window shows it. */
#include "zbuffer/drawing/typeface.h"
#include "zbuffer/plot/sheet.h"

enum { DESK = 0xA8ACB2, SHADOW = 0x70747A, REFUSED = 0xC81E1E };

static void add_paths(const Ink *ink, const Paths *paths, double scale)
{
    for (size_t path = 0; path < paths->paths.count; path++) {
        for (uint32_t i = paths->paths.items[path].first + 1; i < paths->paths.items[path].end;
             i++) {
            const Vec2 *const ends = paths->points.items + i - 1;
            ink_line(ink, 0, (Vec2){scale * ends[0].x, scale * ends[0].y},
                     (Vec2){scale * ends[1].x, scale * ends[1].y});
        }
    }
}

/* Over the paper and the desk alike. The strokes are measured from the paper's corner. */
static void paint_refused(Task *task, Ink *ink, const Sheet *sheet, const Picture *picture,
                          Vec2 corner, double scale)
{
    if (!ink_begin(task, ink, picture, 1.1))
        return;
    for (StandardView view = 0; view < STANDARD_VIEW_COUNT; view++) {
        const StrokeList *const strokes = &sheet->views[view].strokes[LAYER_VISIBLE];
        for (size_t i = 0; i < strokes->count; i++) {
            const Stroke line = strokes->items[i];
            ink_line(ink, 0, (Vec2){corner.x + scale * line.from.x, corner.y + scale * line.from.y},
                     (Vec2){corner.x + scale * line.to.x, corner.y + scale * line.to.y});
        }
    }
    ink_print(ink, picture, solid(REFUSED));
}

bool sheet_paint(Task *task, const Sheet *sheet, const Picture *picture)
{
    const Vec2 needed = {sheet->refusal.low, sheet->refusal.high};
    const double scale = 0.95 * real_min(picture->width / real_max(sheet->paper.x, needed.x),
                                         picture->height / real_max(sheet->paper.y, needed.y));
    const Pair size = {int_max(1, (int)(scale * sheet->paper.x)),
                       int_max(1, (int)(scale * sheet->paper.y))};
    const Pair corner = {(picture->width - size.x) / 2, (picture->height - size.y) / 2};
    const Box paper = {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    picture_fill(picture, picture_box(picture), DESK);
    picture_fill(picture, (Box){paper.left + 2, paper.top + 2, paper.right + 2, paper.bottom + 2},
                 SHADOW);
    picture_fill(picture, paper, WHITE);

    const Picture page = picture_part(picture, paper);
    Ink ink = {0};
    for (int layer = 0;
         layer < LAYER_COUNT && ink_begin(task, &ink, &page,
                                          real_max(layer == LAYER_VISIBLE ? 1.1 : 0.6,
                                                   scale * layer_pen(layer, sheet->pen)));
         layer++) {
        for (StandardView view = 0; view < STANDARD_VIEW_COUNT; view++)
            add_paths(&ink, &sheet->views[view].layers[layer], scale);
        ink_print(&ink, &page, solid(BLACK));
    }
    typeface_draw(task, &page, solid(BLACK), scale * CAPTION_MM,
                  (Vec2){scale * sheet->caption_at.x, scale * sheet->caption_at.y}, sheet->caption);
    if (sheet->refusal.kind != PROBLEM_NONE)
        paint_refused(task, &ink, sheet, picture, (Vec2){corner.x, corner.y}, scale);
    ink_free(&ink);
    return task_goes_on(task);
}
