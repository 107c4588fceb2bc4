#include "zbuffer/picture/grid.h"
#include "zbuffer/picture/highlight.h"

#include "zbuffer/base/number.h"
#include "zbuffer/drawing/typeface.h"
#include "zbuffer/picture/labels.h"
#include "zbuffer/run/history.h"

#include <stdlib.h>

enum { FAINT = 0x484848, OUTLINE = 0x0050A0, COVERED = 0xF0F0F0 };
enum { MOST_OUTLINED = 1000, MOST_LABELLED_CORNERS = 16, COLOUR_SHARE = 110 };

Enlargement grid_enlargement(Pair cells, int width, int height)
{
    const double text = text_size_for(width, height);
    const double top = 3 * text; /* a heading, and the columns' numbers */
    const double fitting = real_min((width - 3 * text) / cells.x, (height - top - text) / cells.y);
    const double side = fitting >= 1 ? floor(fitting) : fitting;
    const Vec2 corner = {floor((width - side * cells.x) / 2),
                         floor(top + (height - top - text - side * cells.y) / 2)};
    return (Enlargement){side, {corner.x + side / 2 - 0.5, corner.y + side / 2 - 0.5}};
}

void grid_paint_cells(const Painting *painting, const Picture *colours, bool is_data)
{
    picture_fill(&painting->picture, picture_box(&painting->picture), is_data ? BLACK : WHITE);
    for (int row = 0; row < colours->height; row++) {
        for (int column = 0; column < colours->width; column++) {
            const Vec2 low = painting_place(painting, (Vec2){column - 0.5, row - 0.5});
            const Vec2 high = painting_place(painting, (Vec2){column + 0.5, row + 0.5});
            const Box box = {int_floor(low.x) + 1, int_floor(low.y) + 1, int_floor(high.x) + 1,
                             int_floor(high.y) + 1};
            const Colour own = picture_row(colours, row)[column];
            const bool is_covered =
                framebuffer_facet(&painting->run->framebuffer, column, row) != NO_FACET;
            if (is_data)
                picture_fill(&painting->picture, box, own);
            else if (own != WHITE || is_covered) /* paler, so that the numbers can be read on it */
                drawing_box(painting->drawing,
                            solid(own == WHITE ? COVERED : colour_mix(WHITE, own, COLOUR_SHARE)),
                            box);
        }
    }
}

static void draw_lines_and_samples(const Painting *painting, Pair cells)
{
    const double pen = painting_pen(painting);
    const double side = painting->enlargement.scale;
    for (int column = 0; column <= cells.x && side > 3; column++)
        drawing_line(painting->drawing, solid(FAINTEST_LINE), 0.7 * pen,
                     painting_place(painting, (Vec2){column - 0.5, -0.5}),
                     painting_place(painting, (Vec2){column - 0.5, cells.y - 0.5}));
    for (int row = 0; row <= cells.y && side > 3; row++)
        drawing_line(painting->drawing, solid(FAINTEST_LINE), 0.7 * pen,
                     painting_place(painting, (Vec2){-0.5, row - 0.5}),
                     painting_place(painting, (Vec2){cells.x - 0.5, row - 0.5}));
    for (int row = 0; row < cells.y && side > 3; row++) {
        for (int column = 0; column < cells.x; column++) {
            const Vec2 sample = painting_place(painting, (Vec2){column, row});
            drawing_line(painting->drawing, solid(BLACK), real_min(2.6 * pen, side / 5), sample,
                         sample);
        }
    }
    const double size = painting_label_size(painting);
    const int every = (int)ceil(1.6 * size / side);
    const Vec2 corner = painting_place(painting, (Vec2){-0.5, -0.5});
    for (int i = 0; i < int_max(cells.x, cells.y) && size >= TYPEFACE_SMALLEST; i += every) {
        const NumberText number = number_exact(i, '.');
        const Vec2 at = painting_place(painting, (Vec2){i, i});
        if (i < cells.x)
            drawing_text(painting->drawing, solid(FAINT), size, ALIGN_CENTRE,
                         (Vec2){at.x, corner.y - 0.4 * size}, number.chars);
        if (i < cells.y)
            drawing_text(painting->drawing, solid(FAINT), size, ALIGN_RIGHT,
                         (Vec2){corner.x - 0.4 * size, at.y + 0.36 * size}, number.chars);
    }
}

static int usual_decimals(const Painting *painting)
{
    return int_clamp(3 - int_floor(log10(painting->run->screen->camera.viewpoint.radius)), 0, 6);
}

static NumberText depth_text(const Painting *painting, double depth, int decimals)
{
    return number_exact(strtod(number_rounded(depth, decimals, '.').chars, NULL),
                        locale_of(painting->run->settings->language).decimal_sign);
}

static bool has_numbers(const Painting *painting)
{
    return painting->enlargement.scale >= 4 * TYPEFACE_SMALLEST;
}

/* On the empty grid the few facets are bold: whole, dashed and dotted in turn. They can then be
 * told apart in black and white, even where they run along the grid's lines. */
static void draw_side(const Painting *painting, uint32_t facet, Vec2 from, Vec2 to)
{
    static const Vec2 DASH_AND_PERIOD[] = {{0, 6}, {0, 0}, {7, 14}}; /* in pens */
    const double pen = painting_pen(painting);
    if (facet == NO_FACET || painting->run->step > 0) {
        drawing_line(painting->drawing,
                     facet != NO_FACET ? solid(palette_line_colour(facet)) : (Paint){OUTLINE, 168},
                     (facet != NO_FACET ? 1.4 : 0.5) * pen, from, to);
        return;
    }
    const Vec2 pattern = DASH_AND_PERIOD[facet % COUNT_OF(DASH_AND_PERIOD)];
    const int count = pattern.y > 0 ? 1 + (int)(vec2_distance(from, to) / (pattern.y * pen)) : 1;
    const double share = pattern.y > 0 ? pattern.x / pattern.y : 1;
    for (int dash = 0; dash < count; dash++)
        drawing_line(painting->drawing, solid(palette_line_colour(facet)),
                     (share > 0 ? 2.6 : 3.6) * pen, vec2_between(from, to, (double)dash / count),
                     vec2_between(from, to, (dash + share) / count));
}

static void draw_outlines(const Painting *painting, Pair cells)
{
    const Screen *const screen = painting->run->screen;
    const Mesh *const mesh = screen->mesh;
    const bool is_few = mesh_facet_count(mesh) <= 20;
    /* Many outlines would run through the cells' numbers. */
    if (mesh_facet_count(mesh) > MOST_OUTLINED || (!is_few && has_numbers(painting)))
        return;
    for (uint32_t facet = 1; facet <= mesh_facet_count(mesh); facet++) {
        const Range corners = mesh_corners(mesh, facet);
        for (uint32_t corner = corners.first; corner < corners.end; corner++) {
            Stroke side;
            if (!clip_stroke(&screen->camera, mesh_corner(mesh, corner),
                             mesh_corner(mesh, mesh_next_corner(corners, corner)), &side))
                continue;
            side =
                (Stroke){vec2_add(camera_to_pixels(&screen->camera, side.from), (Vec2){0.5, 0.5}),
                         vec2_add(camera_to_pixels(&screen->camera, side.to), (Vec2){0.5, 0.5})};
            if (clip_to_picture(cells.x, cells.y, 0, &side.from, &side.to))
                draw_side(painting, is_few ? facet : NO_FACET,
                          painting_place(painting, vec2_sub(side.from, (Vec2){0.5, 0.5})),
                          painting_place(painting, vec2_sub(side.to, (Vec2){0.5, 0.5})));
        }
    }
}

/* With the depth at each corner, the empty grid is a task that can be worked by hand. */
static void label_corners(const Painting *painting)
{
    const Screen *const screen = painting->run->screen;
    const Mesh *const mesh = screen->mesh;
    Labels labels = {painting->drawing, painting_label_size(painting), .count = 0};
    for (uint32_t facet = 1;
         facet <= mesh_facet_count(mesh) && mesh->corners.count <= MOST_LABELLED_CORNERS; facet++) {
        const Range corners = mesh_corners(mesh, facet);
        for (uint32_t corner = corners.first; corner < corners.end; corner++) {
            const Vec3 vertex = mesh_corner(mesh, corner);
            const NumberText numbers[] = {number_exact(facet, '.'),
                                          depth_text(painting,
                                                     camera_place(&screen->camera, vertex).x,
                                                     usual_decimals(painting))};
            char label[3 * NUMBER_CAPACITY];
            Text text = text_in(label, sizeof label);
            text_fill(&text, "#%1: %2", (const char *[]){numbers[0].chars, numbers[1].chars}, 2);
            Stroke dot;
            if (clip_stroke(&screen->camera, vertex, vertex, &dot))
                label_draw(&labels, palette_line_colour(facet),
                           painting_place(painting, camera_to_pixels(&screen->camera, dot.from)), 0,
                           label);
        }
    }
}

/* It has as many decimals as set it apart from its rival. */
static NumberText value_text(const Painting *painting, Cell cell, Cell rival)
{
    const int bits = run_has_limited_buffer(painting->run) ? painting->run->settings->depth_bits
                                                           : DEPTH_BITS_EXACT;
    NumberText empty;
    text_copy(empty.chars, sizeof empty.chars,
              words_of(painting->run->settings->language, TXT_INFINITY));
    if (cell.facet == NO_FACET)
        return empty;
    if (bits == DEPTH_BITS_EXACT)
        return depth_text(painting, cell.depth,
                          number_decimals_apart(cell.depth, rival.depth, usual_decimals(painting)));
    const char sign = locale_of(painting->run->settings->language).decimal_sign;
    return bits == DEPTH_BITS_FLOAT
               ? number_rounded(cell.stored, number_decimals_apart(cell.stored, rival.stored, 9),
                                sign)
               : number_exact(cell.stored, sign);
}

/* One line of a cell, `level` lines under its sample point. The lines between whole levels are
 * smaller. A loser is struck through. */
static void write_in_cell(const Painting *painting, Vec2 sample, double level, const char *text,
                          Colour colour, bool has_lost)
{
    const double side = painting->enlargement.scale;
    const double tallest = side / (level == floor(level) ? 4 : 5);
    const double size = real_min(real_min(tallest, 1.3 * painting_text_size(painting)),
                                 0.9 * side / typeface_width(text, 1));
    const Vec2 middle = {sample.x, sample.y + level * side / 4.4};
    const Vec2 half = {typeface_width(text, size) / 2 + 1, 0};
    if (size < TYPEFACE_SMALLEST)
        return;
    drawing_text(painting->drawing, solid(colour), size, ALIGN_CENTRE,
                 (Vec2){middle.x, middle.y + TYPEFACE_CAPITAL * size / 2}, text);
    if (has_lost)
        drawing_line(painting->drawing, solid(colour), 0.8 * painting_pen(painting),
                     vec2_sub(middle, half), vec2_add(middle, half));
}

/* What the last step offered the cell; empty if it did not touch it. */
static Cell offer_at(const Run *run, int column, int row)
{
    Cell offer = {0};
    for (const Mark *mark = run->marks.list.items; mark < LIST_END(&run->marks.list); mark++) {
        if (mark->kind != MARK_FRAGMENT || mark->role != ROLE_CURRENT ||
            !history_is_in_fragment(run, mark->fragment, column, row))
            continue;
        const Cell own =
            history_cell(run, fragment_facet(&run->fragments, mark->fragment), column, row);
        offer = own.facet != NO_FACET ? own : offer;
    }
    return offer;
}

/* A list that waits to be sorted, with a line for each facet and its depth. */
static void write_list(const Painting *painting, Vec2 sample, int column, int row)
{
    static const double LEVELS[] = {-1.55, -0.65, 0.65, 1.55};
    const Run *const run = painting->run;
    uint32_t facets[COUNT_OF(LEVELS)];
    const uint32_t count = run->method->waiting_at(run, column, row, facets, COUNT_OF(facets));
    for (size_t i = 0; i < count && i < COUNT_OF(LEVELS); i++) {
        const uint32_t facet = facets[i];
        const NumberText numbers[] = {
            number_exact(facet, '.'),
            value_text(painting, history_cell(run, facet, column, row), (Cell){0})};
        const bool is_cut_off = i + 1 == COUNT_OF(LEVELS) && i + 1 < count;
        char line[3 * NUMBER_CAPACITY];
        Text text = text_in(line, sizeof line);
        text_fill(&text, is_cut_off ? "..." : "#%1 %2",
                  (const char *[]){numbers[0].chars, numbers[1].chars}, 2);
        write_in_cell(painting, sample, LEVELS[i], line, BLACK, false);
    }
}

static void write_cell(const Painting *painting, const uint32_t *before, int column, int row)
{
    const Run *const run = painting->run;
    const Vec2 sample = painting_place(painting, (Vec2){column, row});
    const Cell now =
        history_cell(run, framebuffer_facet(&run->framebuffer, column, row), column, row);
    const Cell offer = before == NULL ? (Cell){0} : offer_at(run, column, row);
    if (now.facet == NO_FACET && run_waiting_at(run, column, row) > 0) {
        write_list(painting, sample, column, row);
    } else if (offer.facet != NO_FACET) {
        Cell pair[2] = {history_cell(run, before[framebuffer_index(&run->framebuffer, column, row)],
                                     column, row),
                        offer};
        if (pair[0].facet != NO_FACET && pair[0].facet != offer.facet)
            history_reconcile(run, pair, 2);
        const NumberText values[] = {value_text(painting, pair[0], pair[1]),
                                     value_text(painting, pair[1], pair[0])};
        const bool has_won = now.facet == offer.facet;
        write_in_cell(painting, sample, -1, values[0].chars, has_won ? FAINT : BLACK, has_won);
        write_in_cell(painting, sample, 1, values[1].chars, HIGHLIGHT, !has_won);
    } else if (now.facet != NO_FACET) {
        const NumberText numbers[] = {number_exact(now.facet, '.'), value_text(painting, now, now)};
        char name[2 * NUMBER_CAPACITY];
        Text text = text_in(name, sizeof name);
        text_fill(&text, "#%1", &(const char *){numbers[0].chars}, 1);
        write_in_cell(painting, sample, -1, name, FAINT, false);
        write_in_cell(painting, sample, 1, numbers[1].chars, BLACK, false);
    }
}

void grid_draw(const Painting *painting, const uint32_t *before)
{
    const Run *const run = painting->run;
    const Pair cells = run->settings->grid;
    draw_lines_and_samples(painting, cells);
    if (!method_fills_pixels(run->method))
        return;
    draw_outlines(painting, cells);
    if (run->step == 0)
        label_corners(painting);
    for (int row = 0; row < cells.y && has_numbers(painting); row++)
        for (int column = 0; column < cells.x; column++)
            write_cell(painting, before, column, row);
}
