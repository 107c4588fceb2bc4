#include "patch_view.h"

#include <windowsx.h>

/* Nearer is lighter, as in the depth style. All are light enough for black text. */
enum {
    NEAREST = 0xFFF7C2,
    FARTHEST = 0x9CC3DD,
    FRAME = 0xD4009C,
    GRID = 0xA0A0A0,
    FAINT = 0x505050
};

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
    return number_rounded(depth, int_max(0, digits - whole_digits),
                          app->controller.locale.decimal_sign);
}

static Interval depth_range(const Neighbourhood *patch)
{
    Interval range = {INFINITY, 0};
    for (int row = 0; row < NEIGHBOURHOOD_SIDE; row++)
        for (int column = 0; column < NEIGHBOURHOOD_SIDE; column++)
            if (patch->facets[row][column] != NO_FACET)
                range = (Interval){real_min(range.from, patch->depths[row][column]),
                                   real_max(range.to, patch->depths[row][column])};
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
    const uint32_t facet = patch->facets[row][column];
    const double depth = patch->depths[row][column];
    if (facet == NO_FACET) {
        fill(dc, cell, WHITE);
        write_line(dc, cell, u8"\u221E", FAINT, DT_VCENTER);
        return;
    }
    const Interval range = depth_range(patch);
    const double share = range.to > range.from ? (depth - range.from) / (range.to - range.from) : 0;
    const LONG middle = (cell.top + cell.bottom) / 2;
    fill(dc, cell, colour_mix(NEAREST, FARTHEST, (uint32_t)(256 * share)));
    write_line(dc, (RECT){cell.left, cell.top, cell.right, middle},
               patch_depth_text(app, depth, 6).chars, BLACK, DT_BOTTOM);
    write_line(dc, (RECT){cell.left, middle, cell.right, cell.bottom},
               number_exact(facet, '.').chars, FAINT, DT_TOP);
}

void patch_view_draw(const App *app, const DRAWITEMSTRUCT *item)
{
    HDC dc = item->hDC;
    const int saved = SaveDC(dc);
    const LONG width = item->rcItem.right - 1;
    const LONG height = item->rcItem.bottom - 1;
    SelectObject(dc, GetWindowFont(app->inspector));
    SetBkMode(dc, TRANSPARENT);
    fill(dc, item->rcItem, GRID);
    for (int row = 0; row < NEIGHBOURHOOD_SIDE; row++) {
        for (int column = 0; column < NEIGHBOURHOOD_SIDE; column++) {
            RECT cell = {
                1 + width * column / NEIGHBOURHOOD_SIDE, 1 + height * row / NEIGHBOURHOOD_SIDE,
                width * (column + 1) / NEIGHBOURHOOD_SIDE, height * (row + 1) / NEIGHBOURHOOD_SIDE};
            if (row == NEIGHBOURHOOD_SIDE / 2 && column == NEIGHBOURHOOD_SIDE / 2) {
                const int thickness = int_max(2, height / 100);
                fill(dc, cell, FRAME);
                InflateRect(&cell, -thickness, -thickness);
            }
            draw_cell(app, dc, cell, column, row);
        }
    }
    RestoreDC(dc, saved);
}
