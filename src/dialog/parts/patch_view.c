#include "patch_view.h"

#include "zbuffer/methods/depth_format.h"
#include "zbuffer/picture/highlight.h"

#include <windowsx.h>

/* Nearer is lighter, as in the depth style. All are light enough for black text. */
enum { NEAREST = 0xFFF7C2, FARTHEST = 0x9CC3DD, GRID = 0xA0A0A0, FAINT = 0x505050 };

static COLORREF colorref_of(Colour colour)
{
    return RGB(colour >> 16, colour >> 8 & 0xFF, colour & 0xFF);
}

static void fill(HDC dc, RECT area, Colour colour)
{
    SetDCBrushColor(dc, colorref_of(colour));
    FillRect(dc, &area, GetStockBrush(DC_BRUSH));
}

NumberText patch_depth_text(const App *app, double depth, int digits)
{
    const Viewpoint *const view = &app->controller.frame.settings.viewpoint;
    const int whole_digits = int_max(1, 1 + int_floor(log10(view->offset_x + view->radius)));
    const int decimals = int_max(0, digits - whole_digits);
    return number_rounded(depth, history_decimals(&app->controller.frame.history, decimals),
                          app->controller.locale.decimal_sign);
}

NumberText patch_stored_text(const App *app, double stored)
{
    return number_exact(stored == floor(stored) ? stored : number_to_digits(stored, 9),
                        app->controller.locale.decimal_sign);
}

/* Cells that the buffer cannot tell apart get one colour. */
static double shade_of(const App *app, Cell cell)
{
    const Frame *const frame = &app->controller.frame;
    const int view = int_max(0, frame->stats.inspected_view);
    const Settings own = settings_of_view(&frame->settings, view);
    const DepthFormat format = depth_format_of(&own);
    return frame->stats.views[view].depth_bits == DEPTH_BITS_EXACT
               ? cell.depth
               : depth_of_stored(&format, cell.stored);
}

static Interval depth_range(const App *app, const Neighbourhood *patch)
{
    Interval range = {INFINITY, 0};
    for (int row = 0; row < NEIGHBOURHOOD_SIDE; row++)
        for (int column = 0; column < NEIGHBOURHOOD_SIDE; column++)
            if (patch->cells[row][column].facet != NO_FACET)
                range = interval_including(range, shade_of(app, patch->cells[row][column]));
    return range;
}

static void write_line(HDC dc, RECT area, const char *text, Colour colour, UINT alignment)
{
    SetTextColor(dc, colorref_of(colour));
    DrawTextW(dc, wide_of(text).chars, -1, &area, DT_CENTER | DT_SINGLELINE | alignment);
}

static void draw_cell(const App *app, HDC dc, RECT cell, int column, int row)
{
    const Neighbourhood *const patch = &app->controller.frame.stats.neighbourhood;
    const uint32_t facet = patch->cells[row][column].facet;
    const double depth = patch->cells[row][column].depth;
    if (facet == NO_FACET) {
        fill(dc, cell, WHITE);
        write_line(dc, cell, u8"\u221E", FAINT, DT_VCENTER);
        return;
    }
    const Interval range = depth_range(app, patch);
    const double share =
        range.to > range.from
            ? (shade_of(app, patch->cells[row][column]) - range.from) / (range.to - range.from)
            : 0;
    const Stats *const stats = &app->controller.frame.stats;
    const int bits = stats->views[int_max(0, stats->inspected_view)].depth_bits;
    const NumberText value = bits == DEPTH_BITS_EXACT || bits == DEPTH_BITS_FLOAT
                                 ? patch_depth_text(app, depth, 6)
                                 : patch_stored_text(app, patch->cells[row][column].stored);
    const LONG middle = (cell.top + cell.bottom) / 2;
    fill(dc, cell, colour_mix(NEAREST, FARTHEST, (uint32_t)(256 * share)));
    write_line(dc, (RECT){cell.left, cell.top, cell.right, middle}, value.chars, BLACK, DT_BOTTOM);
    write_line(dc, (RECT){cell.left, middle, cell.right, cell.bottom},
               number_exact(facet, '.').chars, FAINT, DT_TOP);
}

void patch_view_draw(const App *app, const DRAWITEMSTRUCT *item)
{
    HDC dc = item->hDC;
    const int saved = SaveDC(dc);
    const LONG width = item->rcItem.right - 1;
    const LONG height = item->rcItem.bottom - 1;
    SelectObject(dc, GetWindowFont(item->hwndItem));
    SetBkMode(dc, TRANSPARENT);
    fill(dc, item->rcItem, GRID);
    for (int row = 0; row < NEIGHBOURHOOD_SIDE; row++) {
        for (int column = 0; column < NEIGHBOURHOOD_SIDE; column++) {
            RECT cell = {
                1 + width * column / NEIGHBOURHOOD_SIDE, 1 + height * row / NEIGHBOURHOOD_SIDE,
                width * (column + 1) / NEIGHBOURHOOD_SIDE, height * (row + 1) / NEIGHBOURHOOD_SIDE};
            if (row == NEIGHBOURHOOD_SIDE / 2 && column == NEIGHBOURHOOD_SIDE / 2) {
                const int thickness = int_max(2, height / 100);
                fill(dc, cell, HIGHLIGHT);
                InflateRect(&cell, -thickness, -thickness);
            }
            draw_cell(app, dc, cell, column, row);
        }
    }
    RestoreDC(dc, saved);
}
