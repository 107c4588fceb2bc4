/* The nodes keep their places while the scene turns. Only the eye's side of each changes, and with
 * it the order. */
#include "zbuffer/picture/tree_chart.h"

#include "zbuffer/base/number.h"
#include "zbuffer/drawing/typeface.h"
#include "zbuffer/picture/highlight.h"

enum { BRANCH = 0x8A8A8A, EYE = 0x0050C8, DONE = 0xD9E4F0, FAINT = 0x505050 };

/* Under all of it, in case the scene reaches this far. */
static const Paint BACKING = {WHITE, 232};

typedef struct {
    const Painting *painting;
    const Chart *chart;
    Vec2 root;         /* where the first node would be, at depth 0 */
    Vec2 next, deeper; /* from one node to the next, and from one level to the next */
    double size;       /* of the text */
} Layout;

static Vec2 place_at(const Layout *layout, double index, double depth)
{
    return (Vec2){layout->root.x + index * layout->next.x + depth * layout->deeper.x,
                  layout->root.y + index * layout->next.y + depth * layout->deeper.y};
}

static void write_at(const Layout *layout, Colour colour, double size, Vec2 middle,
                     const char *text)
{
    drawing_text(layout->painting->drawing, solid(colour), size, ALIGN_CENTRE,
                 (Vec2){middle.x, middle.y + TYPEFACE_CAPITAL * size / 2}, text);
}

static void draw_branch(const Layout *layout, int index, Paint paint, double width)
{
    const ChartNode *const node = &layout->chart->nodes[index];
    if (node->parent == NO_PARENT)
        return;
    const Vec2 bend = place_at(layout, index, node->depth - 1);
    drawing_line(layout->painting->drawing, paint, width,
                 place_at(layout, node->parent, node->depth - 1), bend);
    drawing_line(layout->painting->drawing, paint, width, bend,
                 place_at(layout, index, node->depth));
}

/* a to z, then aa and so on. */
static void add_letters(Text *text, uint32_t part)
{
    if (part == 0)
        return;
    add_letters(text, (part - 1) / 26);
    text_add_bytes(text, &"abcdefghijklmnopqrstuvwxyz"[(part - 1) % 26], 1);
}

static void draw_node(const Layout *layout, int index, int depth_count)
{
    Drawing *const drawing = layout->painting->drawing;
    const ChartNode *const node = &layout->chart->nodes[index];
    const Vec2 at = place_at(layout, index, node->depth);
    const double size = layout->size;
    const double toward_eye =
        (node->eye_is_in_front ? -1 : 1) * size / sqrt(vec2_dot(layout->next, layout->next));
    const Vec2 eye = place_at(layout, index + 0.95 * toward_eye, node->depth);
    const Colour ground = node->is_done ? DONE : WHITE;
    for (int side = -1; node->goes_on && side <= 1; side += 2)
        drawing_line(drawing, solid(BRANCH), painting_pen(layout->painting), at,
                     place_at(layout, index + 0.3 * side, node->depth + 0.62));
    drawing_line(drawing, solid(EYE), 0.55 * size, eye, eye);
    drawing_line(drawing, solid(node->is_on_path ? HIGHLIGHT : FAINT), 1.6 * size, at, at);
    drawing_line(drawing, solid(node->is_current ? HIGHLIGHT : ground), 1.6 * size - 2, at, at);
    if (node->facet == NO_FACET)
        return;

    char name[2 * NUMBER_CAPACITY];
    Text text = text_in(name, sizeof name);
    text_add(&text, number_exact(node->facet, '.').chars);
    add_letters(&text, node->part);
    text_add(&text, node->has_more ? "+" : "");
    write_at(layout, node->is_current ? WHITE : BLACK,
             real_min(size, 1.4 * size / typeface_width(name, 1)), at, name);

    const double beyond = 1.7 * size / sqrt(vec2_dot(layout->deeper, layout->deeper));
    const Vec2 place = place_at(layout, index, depth_count - 1 + beyond);
    const double fitting = layout->next.x > 0 ? real_min(size, layout->next.x / 1.6) : size;
    drawing_line(drawing, BACKING, 1.5 * fitting, place, place);
    write_at(layout, node->is_current ? HIGHLIGHT : EYE, fitting, place,
             number_exact(node->step, '.').chars);
}

/* At the picture's top, over the tree's room. Returns that room's first free row. */
static double draw_key(const Painting *painting, const Chart *chart, Box room, bool is_beside)
{
    const Language language = painting->run->settings->language;
    TextId lines[6] = {is_beside ? TXT_CHART_UP : TXT_CHART_LEFT, TXT_CHART_EYE, TXT_CHART_STEP};
    int count = 3;
    bool has_part = false;
    bool has_more = false;
    for (int i = 0; i < chart->count; i++) {
        has_part |= chart->nodes[i].part > 0;
        has_more |= chart->nodes[i].has_more;
    }
    if (chart->is_partial)
        lines[count++] = TXT_CHART_PARTIAL;
    if (has_part)
        lines[count++] = TXT_CHART_PART;
    if (has_more)
        lines[count++] = TXT_CHART_MORE;
    double widest = 0;
    for (int i = 0; i < count; i++)
        widest = real_max(widest, 1 + typeface_width(words_of(language, lines[i]), 1));
    const double size = real_min(painting_label_size(painting), (room.right - room.left) / widest);
    if (size < TYPEFACE_SMALLEST - 1)
        return room.top;
    const int height = (int)(1.25 * size * (count + 0.4));
    const int top = painting->first_free_row;
    drawing_box(painting->drawing, BACKING,
                (Box){room.left, top, room.left + (int)(widest * size), top + height});
    for (int i = 0; i < count; i++)
        drawing_text(painting->drawing, solid(i == 1 || i == 2 ? EYE : FAINT), size, ALIGN_LEFT,
                     (Vec2){room.left + size / 2, top + rint(1.25 * (i + 1) * size) - 0.5},
                     words_of(language, lines[i]));
    return int_max(room.top, top + height);
}

Box tree_chart_room(int width, int height)
{
    return width > height ? (Box){width - int_min(width / 4, height / 2), 0, width, height}
                          : (Box){0, height - int_min(height / 4, width / 2), width, height};
}

void tree_chart_draw(const Painting *painting)
{
    Chart chart = {.count = 0};
    if (painting->run->method->chart != NULL)
        painting->run->method->chart(painting->run, &chart);
    int depth_count = 0;
    for (int i = 0; i < chart.count; i++)
        depth_count = int_max(depth_count, chart.nodes[i].depth + 1);

    Box room = tree_chart_room(painting->picture.width, painting->picture.height);
    const bool is_beside = room.left > 0;
    room.top = int_max(room.top, painting->first_free_row);
    if (chart.count == 0 || painting_text_size(painting) < TYPEFACE_SMALLEST)
        return;
    const double top = draw_key(painting, &chart, room, is_beside);
    const double length = is_beside ? room.bottom - top : room.right - room.left;
    const double breadth = is_beside ? room.right - room.left : room.bottom - top;
    const double size =
        real_min(real_min(0.8 * painting_text_size(painting), length / (chart.count + 1) / 1.5),
                 breadth / (0.85 * depth_count + 3));
    const double gap = real_min(length / (chart.count + 1), 2.4 * size);
    const double level = real_min((breadth - 3.9 * size) / int_max(1, depth_count - 1), 1.8 * size);
    const double start = is_beside ? gap : (length - gap * (chart.count - 1)) / 2;
    const double root = breadth - 2.7 * size - level * (depth_count - 1);
    const Layout layout = is_beside
                              ? (Layout){painting, &chart,     {room.left + root, top + start},
                                         {0, gap}, {level, 0}, size}
                              : (Layout){painting, &chart,     {room.left + start, top + root},
                                         {gap, 0}, {0, level}, size};
    for (int i = 0; i < chart.count; i++)
        draw_branch(&layout, i, BACKING, 1.6 * size);
    for (int i = 0; i < chart.count; i++)
        draw_branch(&layout, i, solid(chart.nodes[i].is_on_path ? HIGHLIGHT : BRANCH),
                    (chart.nodes[i].is_on_path ? 1.7 : 0.8) * painting_pen(painting));
    for (int i = 0; i < chart.count; i++)
        draw_node(&layout, i, depth_count);
}
