/* The first-angle arrangement of ISO 5456-2: the view from above goes under the front view, and the
 * view from the left goes to its right. So the views stand in two columns and two rows, and those
 * in one column or row share a coordinate. The isometric view takes a cell that is left over. */
#include "arrange.h"

#include "zbuffer/settings/typing.h"

#include <float.h>

static const double GAP_MM = 15;
/* A drawing that is just as large as the paper's room must not fail by rounding. */
static const double LEEWAY = 1 + 1e-9;

Vec2 paper_size(PaperId paper)
{
    static const Vec2 SIZES[] = {
        [PAPER_A4] = {210, 297},         [PAPER_A4_LANDSCAPE] = {297, 210},
        [PAPER_A3] = {297, 420},         [PAPER_A3_LANDSCAPE] = {420, 297},
        [PAPER_A5] = {148, 210},         [PAPER_A5_LANDSCAPE] = {210, 148},
        [PAPER_LETTER] = {215.9, 279.4}, [PAPER_LETTER_LANDSCAPE] = {279.4, 215.9},
        [PAPER_AUTO] = {210, 297},
    };
    _Static_assert(COUNT_OF(SIZES) == PAPER_COUNT, "every paper needs a size");
    return SIZES[paper];
}

typedef struct {
    Pair cells[STANDARD_VIEW_COUNT]; /* each view's column and row */
    Vec2 middles[STANDARD_VIEW_COUNT];
    double widths[2], heights[2]; /* in screen units; below 0 if unused */
    Vec2 size, gaps;              /* of all: without the gaps, and the gaps alone in mm */
    double units_per_mm;          /* at which it just fills the paper */
} Grid;

static bool has_lines(const SheetView *view)
{
    return view->strokes[LAYER_VISIBLE].count + view->strokes[LAYER_HIDDEN].count > 0;
}

/* The ink, and not just the pen's middle, stays within the margin. */
static Grid make_grid(const Sheet *sheet, const Settings *page, PaperId paper, Pair corner_cell)
{
    Grid grid = {{[FROM_TOP] = {0, 1}, [FROM_SIDE] = {1, 0}, [FROM_CORNER] = corner_cell},
                 .widths = {-1, -1},
                 .heights = {-1, -1}};
    for (StandardView view = 0; view < STANDARD_VIEW_COUNT; view++) {
        if (!has_lines(&sheet->views[view]))
            continue;
        Bounds own = sheet->views[view].bounds;
        for (StandardView other = 0; view != FROM_CORNER && other < FROM_CORNER; other++) {
            const Bounds both = has_lines(&sheet->views[other])
                                    ? bounds_union(own, sheet->views[other].bounds)
                                    : own;
            if (grid.cells[other].x == grid.cells[view].x)
                own = (Bounds){{both.low.x, own.low.y}, {both.high.x, own.high.y}};
            if (grid.cells[other].y == grid.cells[view].y)
                own = (Bounds){{own.low.x, both.low.y}, {own.high.x, both.high.y}};
        }
        grid.middles[view] = vec2_between(own.low, own.high, 0.5);
        grid.widths[grid.cells[view].x] =
            real_max(grid.widths[grid.cells[view].x], own.high.x - own.low.x);
        grid.heights[grid.cells[view].y] =
            real_max(grid.heights[grid.cells[view].y], own.high.y - own.low.y);
    }
    const double border = 2 * page->margin + page->pen;
    const Vec2 room = vec2_sub(paper_size(paper), (Vec2){border, border});
    const double gap = real_min(GAP_MM, real_min(room.x, room.y) / 5);
    grid.size = (Vec2){real_max(0, grid.widths[0]) + real_max(0, grid.widths[1]),
                       real_max(0, grid.heights[0]) + real_max(0, grid.heights[1])};
    grid.gaps = (Vec2){real_min(grid.widths[0], grid.widths[1]) >= 0 ? gap : 0,
                       real_min(grid.heights[0], grid.heights[1]) >= 0 ? gap : 0};
    grid.units_per_mm =
        real_max(grid.size.x / (room.x - grid.gaps.x), grid.size.y / (room.y - grid.gaps.y));
    return grid;
}

static Grid make_best_grid(const Sheet *sheet, const Settings *page, PaperId paper)
{
    Grid best = make_grid(sheet, page, paper, (Pair){1, 1});
    for (StandardView view = 0; view < FROM_CORNER; view++) {
        const Grid other = make_grid(sheet, page, paper, best.cells[view]);
        if (!has_lines(&sheet->views[view]) && other.units_per_mm < best.units_per_mm)
            best = other;
    }
    return best;
}

/* The largest scale that fits. A drawing of no size fits at any. */
static double largest_scale(const Sheet *sheet, const Grid *grid)
{
    return grid->units_per_mm > 0
               ? real_min(sheet->units_per_mm / grid->units_per_mm, DBL_MAX) * LEEWAY
               : 1;
}

/* ISO 5455 has 1, 2 and 5 times a power of ten. */
static double usual_scale_up_to(double most)
{
    double power = 1;
    for (int i = 0; i < DBL_MAX_10_EXP && (power > most || 10 * power <= most); i++)
        power = power > most ? power / 10 : power * 10;
    const double digit = most >= 2 * power ? 2 : 1;
    return number_to_digits((most >= 5 * power ? 5 : digit) * power, 1);
}

static bool is_letter(PaperId paper)
{
    return paper == PAPER_LETTER || paper == PAPER_LETTER_LANDSCAPE;
}

/* Whoever has A4 at hand has no US Letter, and the other way round. */
static double cost_of(PaperId paper, PaperId own)
{
    const bool is_foreign = is_letter(paper) != is_letter(own);
    return paper_size(paper).x * paper_size(paper).y * (is_foreign ? 3 : 1);
}

/* The scale that was asked for or, if that does not fit, the largest usual one. */
static double scale_on(const Sheet *sheet, const Settings *page, PaperId paper)
{
    const Grid grid = make_best_grid(sheet, page, paper);
    const double most = largest_scale(sheet, &grid);
    return page->scale != SCALE_TO_FIT && page->scale <= most ? page->scale
                                                              : usual_scale_up_to(most);
}

/* It names the smallest paper that comes nearest to this scale, unless that gains nothing. */
static Problem refusal_of(const Sheet *sheet, const Settings *page, const Grid *grid)
{
    const double own_scale = scale_on(sheet, page, page->paper);
    PaperId best = page->paper;
    double best_scale = own_scale;
    for (PaperId paper = 0; paper < PAPER_AUTO; paper++) {
        const double scale = scale_on(sheet, page, paper);
        if (scale > best_scale ||
            (scale == best_scale && cost_of(paper, page->paper) < cost_of(best, page->paper))) {
            best = paper;
            best_scale = scale;
        }
    }
    const double mm_per_unit = page->scale / sheet->units_per_mm;
    Problem problem = {best_scale > own_scale ? PROBLEM_SHEET_NEEDS_PAPER : PROBLEM_SHEET_TOO_LARGE,
                       .low = ceil(grid->size.x * mm_per_unit / LEEWAY + grid->gaps.x),
                       .high = ceil(grid->size.y * mm_per_unit / LEEWAY + grid->gaps.y),
                       .choices = setting_choice(SETTING_PAPER, best)->key};
    text_copy(problem.detail, sizeof problem.detail, ratio_text(own_scale, 12, '.').chars);
    text_copy(problem.path, sizeof problem.path, ratio_text(best_scale, 12, '.').chars);
    return problem;
}

bool arrange_views(const Sheet *sheet, const Settings *page, Arrangement *arrangement,
                   Problem *refusal)
{
    const bool turns = page->paper == PAPER_AUTO && page->scale == SCALE_TO_FIT &&
                       sheet->has_standard_views &&
                       scale_on(sheet, page, PAPER_A4_LANDSCAPE) > scale_on(sheet, page, PAPER_A4);
    arrangement->paper = turns ? PAPER_A4_LANDSCAPE : page->paper;
    const Grid grid = make_best_grid(sheet, page, arrangement->paper);
    double scale = grid.units_per_mm > 0 ? 1 / grid.units_per_mm : 0;
    if (page->scale != SCALE_TO_FIT) {
        if (grid.units_per_mm > 0 && page->scale > largest_scale(sheet, &grid))
            *refusal = refusal_of(sheet, page, &grid);
        scale = page->scale / sheet->units_per_mm;
    } else if (sheet->has_standard_views) {
        scale = usual_scale_up_to(largest_scale(sheet, &grid)) / sheet->units_per_mm;
    }
    arrangement->mm_per_unit = scale;

    /* All of it is centred, so each column is pushed aside by half of the other. */
    const Vec2 paper = paper_size(arrangement->paper);
    for (StandardView view = 0; view < STANDARD_VIEW_COUNT; view++) {
        const Pair cell = grid.cells[view];
        const Vec2 other = {real_max(0, grid.widths[1 - cell.x]) * scale + grid.gaps.x,
                            real_max(0, grid.heights[1 - cell.y]) * scale + grid.gaps.y};
        arrangement->middles[view] = grid.middles[view];
        arrangement->places[view] =
            (Vec2){paper.x / 2 + (cell.x - 0.5) * other.x, paper.y / 2 + (cell.y - 0.5) * other.y};
    }
    return refusal->kind == PROBLEM_NONE;
}
