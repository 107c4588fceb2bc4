/* A student's rasteriser, written from docs/homework.md alone. It shares nothing with the product:
 * it reads the two files of the dump in the current folder. */
#ifndef ZBUFFER_TESTS_CORE_STUDENT_H
#define ZBUFFER_TESTS_CORE_STUDENT_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    NO_MISTAKE,
    TAKES_EVERY_EDGE, /* these three are legal too */
    TAKES_NO_EDGE,
    CUTS_OTHER_DIAGONAL,
    ROWS_FROM_BOTTOM,
    COLUMNS_FROM_RIGHT,
    SAMPLES_CORNERS,
    MOVES_BY_PIXELS,
    FORGETS_OFFSET_Z,
    FORGETS_SCALE,
    TEST_REVERSED,
    NO_TEST,
    SKIPS_EDGE_PIXELS,
    BOX_ONE_SHORT,
    COUNTS_FROM_ZERO,
    STARTS_AT_ZERO,
    DRAWS_CLOCKWISE,
    DRAWS_ANTICLOCKWISE,
    INTERPOLATES_THE_OTHER,
    ROUNDS_DEPTH,
    TAKES_DEPTH_COLUMN,
    ROUNDS_CORNERS,
    TRUNCATES_CORNERS,
    DRAWS_FIRST_TRIANGLE,
    SKIPS_EVERY_THIRD_FACET, /* these two have no name */
    MIXES_UP_WEIGHTS,
    MISTAKE_COUNT
} Mistake;

typedef unsigned Mistakes; /* a bit for each */

/* Red, green and blue for each pixel, from the top left. The caller frees them. */
uint8_t *student_draw(int width, int height, Mistakes mistakes);

#endif
