#include "step_icons.h"

enum { SIDE_AT_96_DPI = 12, SAMPLES = 4 };

static const struct {
    int button, direction;
    bool has_bar;
} ICONS[] = {{IDC_TO_START, -1, true},
             {IDC_BACK, -1, false},
             {IDC_FORWARD, 1, false},
             {IDC_TO_END, 1, true}};

/* An arrowhead that points to the right, in a square from -1 to 1. */
static bool is_inked(Vec2 at, bool has_bar)
{
    const double tip = has_bar ? 0.5 : 0.7;
    return (at.x > tip - 4.0 / 3 && fabs(at.y) < (tip - at.x) * 0.625) ||
           (has_bar && at.x > 0.5 && at.x < 5.0 / 6 && fabs(at.y) < 5.0 / 6);
}

static uint32_t coverage_at(int column, int row, int side, int direction, bool has_bar)
{
    uint32_t inked = 0;
    for (int down = 0; down < SAMPLES; down++) {
        for (int across = 0; across < SAMPLES; across++) {
            const Vec2 at = {(SAMPLES * column + across + 0.5) * 2 / (SAMPLES * side) - 1,
                             (SAMPLES * row + down + 0.5) * 2 / (SAMPLES * side) - 1};
            inked += is_inked((Vec2){direction * at.x, at.y}, has_bar);
        }
    }
    return inked * UINT8_MAX / (SAMPLES * SAMPLES);
}

static HICON make_icon(int side, int direction, bool has_bar)
{
    const COLORREF text = GetSysColor(COLOR_BTNTEXT);
    const Colour colour = (Colour)(GetRValue(text) << 16 | GetGValue(text) << 8 | GetBValue(text));
    /* After the pixels comes the mask, all zeros. */
    Colour *const pixels = calloc(2 * (size_t)side * (size_t)side, sizeof *pixels);
    if (pixels == NULL)
        return NULL;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            pixels[row * side + column] =
                coverage_at(column, row, side, direction, has_bar) << 24 | colour;
    HICON icon = CreateIcon(NULL, side, side, 1, 32, (const BYTE *)(pixels + side * side),
                            (const BYTE *)pixels);
    free(pixels);
    return icon;
}

void step_icons_draw(const App *app)
{
    const int side = MulDiv(SIDE_AT_96_DPI, app_dpi(app), USER_DEFAULT_SCREEN_DPI);
    for (size_t i = 0; i < COUNT_OF(ICONS); i++) {
        HICON icon = make_icon(side, ICONS[i].direction, ICONS[i].has_bar);
        HICON old = (HICON)SendMessageW(app_control(app, ICONS[i].button), BM_SETIMAGE, IMAGE_ICON,
                                        (LPARAM)icon);
        if (old != NULL)
            DestroyIcon(old);
    }
}
