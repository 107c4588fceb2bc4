/* Smooth lines of one width. They are first gathered as ink, where the larger value stays. So a
 * line drawn twice is no darker, joints are clean, and the order does not matter.
 *
 * Any thread may add lines. They wait in bands of rows, and each band is then inked by one thread.
 */
#ifndef ZBUFFER_DRAWING_INK_H
#define ZBUFFER_DRAWING_INK_H

#include "zbuffer/drawing/drawing.h"
#include "zbuffer/fast/pixel_rows.h"

enum { INK_BAND_ROWS = 32 };

typedef LIST(InkLine) InkLineList;

/* A zeroed Ink is ready for ink_begin. Running out of memory here stops the task. */
typedef struct {
    Task *task;
    Vectors vectors;
    int width, height, band_count;
    float reach; /* of a line's ink, from its middle */
    size_t stride;
    ByteList pixels; /* all 0 between two printings */
    bool is_in_use;
    LIST(Span) inked;          /* for each band */
    LIST(InkLineList) waiting; /* for each thread, and within that for each band */
} Ink;

bool ink_begin(Task *task, Ink *ink, const Picture *picture, double line_width);
void ink_free(Ink *ink);

/* A line with round ends, in pixel coordinates, which may lie far outside. */
void ink_line(const Ink *ink, int thread, Vec2 from, Vec2 to);

/* From other units to pixels. */
typedef struct {
    Vec2 origin, scale;
} InkPlacing;

static inline Stroke ink_placed(InkPlacing by, Stroke line)
{
    return (Stroke){
        {by.origin.x + by.scale.x * line.from.x, by.origin.y + by.scale.y * line.from.y},
        {by.origin.x + by.scale.x * line.to.x, by.origin.y + by.scale.y * line.to.y}};
}

/* The same for many lines, and faster. */
void ink_lines(const Ink *ink, int thread, const Stroke *lines, size_t count, InkPlacing placing);

/* Inks the lines that are waiting. */
void ink_flush(Ink *ink);

static inline uint8_t *ink_row(const Ink *ink, int row)
{
    return ink->pixels.items + (size_t)row * ink->stride;
}

/* Says that the caller will write to the box's pixels itself. */
void ink_take_box(const Ink *ink, Box box);

/* Lays all the ink on the picture, and wipes it. */
void ink_print(Ink *ink, const Picture *picture, Paint paint);
/* The same in place of all that the picture had. It is faster than making that white first. */
void ink_print_on_white(Ink *ink, const Picture *picture, Paint paint);

#endif
