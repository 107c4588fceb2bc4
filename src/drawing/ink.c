#include "zbuffer/drawing/ink.h"

#include "zbuffer/base/read_ahead.h"

#include <string.h>

enum { LINES_AT_ONCE = READ_AHEAD_BYTES / sizeof(Stroke) };

static const Span NO_COLUMNS = {INT32_MAX, 0};

bool ink_begin(Task *task, Ink *ink, const Picture *picture, double line_width)
{
    ink->task = task;
    ink->width = picture->width;
    ink->height = picture->height;
    ink->band_count = (picture->height + INK_BAND_ROWS - 1) / INK_BAND_ROWS;
    ink->reach = (float)(line_width / 2 + 0.5);
    /* An odd number of cache lines, so that the pixels of one column do not crowd one cache set. */
    ink->stride = (((size_t)picture->width + 2 * (size_t)INK_PADDING) / 64 + 1) * 64 | 64;

    const size_t list_count = (size_t)pool_threads(task->pool) * (size_t)ink->band_count;
    while (ink->waiting.count < list_count)
        if (!LIST_PUSH(task, &ink->waiting, (InkLineList){0}))
            return false;
    const size_t size = ink->stride * ((size_t)picture->height + 1);
    if (size > ink->pixels.count || ink->is_in_use) { /* the last drawing may have been cancelled */
        ink->is_in_use = true;
        if (!LIST_RESIZE(task, &ink->pixels, size))
            return false;
        memset(ink->pixels.items, 0, size);
        for (size_t i = 0; i < ink->waiting.count; i++)
            ink->waiting.items[i].count = 0;
    }
    ink->is_in_use = true;
    if (!LIST_RESIZE(task, &ink->inked, (size_t)ink->band_count))
        return false;
    for (int band = 0; band < ink->band_count; band++)
        ink->inked.items[band] = NO_COLUMNS;
    return true;
}

void ink_free(Ink *ink)
{
    for (size_t i = 0; i < ink->waiting.count; i++)
        LIST_FREE(&ink->waiting.items[i]);
    LIST_FREE(&ink->waiting);
    LIST_FREE(&ink->inked);
    LIST_FREE(&ink->pixels);
}

static inline InkLine line_of(Stroke stroke)
{
    const Vec2 way = vec2_sub(stroke.to, stroke.from);
    return (InkLine){(float)stroke.from.x, (float)stroke.from.y, (float)way.x, (float)way.y};
}

static inline int row_near(const Ink *ink, float y)
{
    return (int)float_min(float_max(y, 0), (float)(ink->height - 1));
}

static inline Range bands_reached(const Ink *ink, InkLine line)
{
    const float end = line.y + line.down;
    const int top = row_near(ink, float_min(end, line.y) - ink->reach);
    const int bottom = row_near(ink, float_max(end, line.y) + ink->reach);
    return (Range){(uint32_t)top / INK_BAND_ROWS, (uint32_t)bottom / INK_BAND_ROWS + 1};
}

static inline bool is_in_picture(const Ink *ink, float x, float y)
{
    return (x >= 0) & (y >= 0) & (x < (float)ink->width) & (y < (float)ink->height);
}

static inline void add_to_bands(const Ink *ink, int thread, const InkLine *lines, size_t count,
                                Range bands)
{
    InkLineList *const lists = ink->waiting.items + (ptrdiff_t)thread * ink->band_count;
    for (InkLineList *list = lists + bands.first; list < lists + bands.end; list++) {
        if (!LIST_RESERVE(ink->task, list, list->count + count))
            return;
        InkLine *const added = list->items + list->count;
        list->count += count;
        for (size_t i = 0; i < count; i++) {
            read_ahead(&added[i], 1);
            added[i] = lines[i];
        }
    }
}

void ink_line(const Ink *ink, int thread, Vec2 from, Vec2 to)
{
    if (!clip_to_picture(ink->width, ink->height, ink->reach + 1, &from, &to))
        return;
    const InkLine line = line_of((Stroke){from, to});
    add_to_bands(ink, thread, &line, 1, bands_reached(ink, line));
}

/* The first two loops have no branch, so the compiler does several lines at once. In the third,
 * lines that follow each other into the same bands go there together. */
static void add_some(const Ink *ink, int thread, const Stroke *strokes, size_t count,
                     InkPlacing placing)
{
    InkLine lines[LINES_AT_ONCE];
    Range bands[LINES_AT_ONCE]; /* they end at 0 for a line that must be clipped */
    const Ink own = *ink;
    for (size_t i = 0; i < count; i++)
        lines[i] = line_of(ink_placed(placing, strokes[i]));
    for (size_t i = 0; i < count; i++) {
        const InkLine line = lines[i];
        const Range reached = bands_reached(&own, line);
        const uint32_t ends_inside = (uint32_t)is_in_picture(&own, line.x, line.y) +
                                     is_in_picture(&own, line.x + line.across, line.y + line.down);
        bands[i] = (Range){reached.first, reached.end & -(ends_inside / 2)};
    }
    for (size_t first = 0, end = 0; first < count; first = end) {
        for (; end < count && memcmp(&bands[end], &bands[first], sizeof *bands) == 0; end++)
            read_ahead(&strokes[end], 1);
        add_to_bands(&own, thread, lines + first, end - first, bands[first]);
        for (size_t i = first; bands[first].end == 0 && i < end; i++) {
            const Stroke stroke = ink_placed(placing, strokes[i]);
            ink_line(ink, thread, stroke.from, stroke.to);
        }
    }
}

void ink_lines(const Ink *ink, int thread, const Stroke *lines, size_t count, InkPlacing placing)
{
    for (size_t first = 0; first < count; first += LINES_AT_ONCE)
        add_some(ink, thread, lines + first,
                 count - first < LINES_AT_ONCE ? count - first : LINES_AT_ONCE, placing);
}

void ink_take_box(const Ink *ink, Box box)
{
    for (int band = box.top / INK_BAND_ROWS; band * INK_BAND_ROWS < box.bottom; band++) {
        Span *const inked = &ink->inked.items[band];
        *inked = (Span){int_min(inked->left, box.left), int_max(inked->right, box.right)};
    }
}

/* A pixel's coverage falls from full to none as its centre passes the line's border. */
static float core_of(const Ink *ink)
{
    return ink->reach > 1 ? ink->reach - 1 : 0;
}
static InkBand ink_band(const Ink *ink, size_t index)
{
    const int top = (int)index * INK_BAND_ROWS;
    InkBand band = {ink->pixels.items,
                    ink->stride,
                    {0, top, ink->width, int_min(ink->height, top + INK_BAND_ROWS)},
                    core_of(ink),
                    ink->reach,
                    ink->inked.items[index]};
    for (int adder = 0; adder < pool_threads(ink->task->pool) && task_goes_on(ink->task); adder++) {
        InkLineList *const lines =
            &ink->waiting.items[(size_t)adder * (size_t)ink->band_count + index];
        if (lines->count > 0)
            row_loops(ink->vectors)->ink(&band, lines->items, lines->count);
        lines->count = 0;
    }
    ink->inked.items[index] = band.inked;
    return band;
}

static void flush_band(void *context, size_t index, int thread)
{
    (void)thread;
    ink_band(context, index);
}

void ink_flush(Ink *ink)
{
    pool_run(ink->task->pool, (size_t)ink->band_count, flush_band, ink);
}

typedef struct {
    Ink *ink;
    const Picture *picture;
    Paint paint;
    const Colour *on_paper; /* for each level of ink, unless the picture has colours of its own */
} Printing;

static void print_on_paper(const Printing *job, int row, Span inked)
{
    const Colour *const colours = job->on_paper;
    const uint8_t *const ink = ink_row(job->ink, row);
    Colour *restrict const pixels = picture_row(job->picture, row);
    picture_fill(job->picture, (Box){0, row, inked.left, row + 1}, colours[0]);
#pragma GCC unroll 8
    for (int column = inked.left; column < inked.right; column++)
        pixels[column] = colours[ink[column]];
    picture_fill(job->picture,
                 (Box){int_max(inked.left, inked.right), row, job->picture->width, row + 1},
                 colours[0]);
}

static void print_band(void *context, size_t index, int thread)
{
    (void)thread;
    const Printing *const job = context;
    const InkBand band = ink_band(job->ink, index);
    const Span inked = band.inked;
    for (int row = band.box.top; row < band.box.bottom + band.box.bottom % 2; row++) {
        if (row < band.box.bottom && job->on_paper != NULL)
            print_on_paper(job, row, inked);
        else if (row < band.box.bottom)
            row_loops(job->ink->vectors)
                ->print(&band, row, picture_row(job->picture, row), job->paint.colour,
                        job->paint.opacity);
        if (inked.left < inked.right)
            memset(ink_row(job->ink, row) + inked.left, 0,
                   (size_t)(inked.right - inked.left) + INK_PADDING);
    }
}

static void print_bands(Printing job)
{
    pool_run(job.ink->task->pool, (size_t)job.ink->band_count, print_band, &job);
    job.ink->is_in_use = !task_goes_on(job.ink->task);
}

void ink_print(Ink *ink, const Picture *picture, Paint paint)
{
    print_bands((Printing){ink, picture, paint, NULL});
}

/* Each level is mixed with white once, in a row that has them all. */
void ink_print_on_white(Ink *ink, const Picture *picture, Paint paint)
{
    enum { LEVELS = FULL_INK + 1 };
    uint8_t levels[LEVELS];
    Colour colours[LEVELS];
    for (int level = 0; level < LEVELS; level++) {
        levels[level] = (uint8_t)level;
        colours[level] = WHITE;
    }
    const InkBand ramp = {levels, .core = core_of(ink), .reach = ink->reach, .inked = {0, LEVELS}};
    row_loops(ink->vectors)->print(&ramp, 0, colours, paint.colour, paint.opacity);
    print_bands((Printing){ink, picture, paint, colours});
}
