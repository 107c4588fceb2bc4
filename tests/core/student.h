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
    FORGETS_OFFSET_Z,
    TEST_REVERSED,
    NO_TEST,
    SKIPS_EDGE_PIXELS,
    COUNTS_FROM_ZERO,
    INTERPOLATES_DEPTH,
    ROUNDS_DEPTH,
    ROUNDS_CORNERS,
    DRAWS_FIRST_TRIANGLE
} Mistake;

/* Red, green and blue for each pixel, from the top left. The caller frees them. */
uint8_t *student_draw(int width, int height, Mistake mistake);

#endif
