/* A student's program, as docs/homework.md describes it, that makes mistakes on request. It draws
 * one row at a time, since a few rows are enough to rule most mistakes out. */
#ifndef ZBUFFER_HOMEWORK_IMITATION_H
#define ZBUFFER_HOMEWORK_IMITATION_H

#include "evidence.h"

typedef enum {
    FLIPS_ROWS = 1 << 0,
    FLIPS_COLUMNS = 1 << 1,
    COUNTS_FROM_ZERO = 1 << 2,
    LEAVES_OUT_SCALE = 1 << 3,
    LEAVES_OUT_HEIGHT = 1 << 4, /* D Z / X */
    IS_SHIFTED = 1 << 5,
    ROUNDS_CORNERS = 1 << 6,
    TRUNCATES_CORNERS = 1 << 7,
    SAMPLES_CORNERS = 1 << 8,
    SKIPS_CLOCKWISE = 1 << 9,
    SKIPS_ANTICLOCKWISE = 1 << 10,
    STOPS_AT_FIRST_TRIANGLE = 1 << 11,
    ENDS_BOX_EARLY = 1 << 12,
    MAY_SKIP_RIMS = 1 << 13, /* any of the pixels within one of an edge */
    SWAPS_INTERPOLATION = 1 << 14,
    KEEPS_FARTHEST = 1 << 15,
    IGNORES_DEPTH = 1 << 16,
    TRUNCATES_DEPTH = 1 << 17,
    ROUNDS_DEPTH = 1 << 18,
    TAKES_MEAN_OF_FACET = 1 << 19,
    TAKES_MEAN_OF_CORNERS = 1 << 20, /* the same, but from the dump's rounded numbers */
    TAKES_MEAN_OF_TRIANGLE = 1 << 21,
    TAKES_FIRST_CORNER = 1 << 22,
    TAKES_NEAREST_CORNER = 1 << 23,
    MAY_MISJUDGE_DEPTH = 1 << 24, /* of any two facets that are close to each other */
    /* Where depths are equal, the order of the dump decides. That is the painter's unless these say
     * otherwise. */
    LETS_LAST_WIN = 1 << 25,
    IN_NUMBER_ORDER = 1 << 26,
    IN_REVERSE_ORDER = 1 << 27,
    IN_SHUFFLED_ORDER = 1 << 28
} Slip;

typedef struct {
    unsigned slips;
    Vec2 shift; /* in pixels, after any flip */
} Program;

/* Start it zeroed. */
typedef struct {
    const Evidence *evidence;
    LIST(Vec3) corners;  /* for each vertex: u and v from the picture's middle, and x */
    LIST(Interval) rows; /* the range of v of each facet, and after them of each chunk of facets */
    IndexList places[2]; /* of each facet in the painter's order, and in the shuffled one */
} Imitation;

bool imitation_make(Imitation *imitation, const Evidence *evidence);
void imitation_free(Imitation *imitation);

/* Where the program puts a vertex, as u and v, before any flip or rounding. */
Vec2 imitation_place(const Imitation *imitation, const Program *program, uint32_t vertex);

/* One row, with its columns before any flip. */
typedef struct {
    uint32_t numbers[MAX_PICTURE_SIDE];
    double depths[MAX_PICTURE_SIDE];
    double own_depths[MAX_PICTURE_SIDE]; /* of the facet that the student has there */
} ImitatedRow;

/* Fills in `numbers` as the program's picture has them. */
void imitation_draw(const Imitation *imitation, const Program *program, int row, ImitatedRow *room);

typedef struct {
    uint64_t unexplained; /* the student's pixels that the program could not have drawn */
    uint64_t spoiled;     /* those of them that are right */
} Misfit;

Misfit imitation_compare(const Imitation *imitation, const Program *program, int row,
                         ImitatedRow *room);

#endif
