/* Loops over rows of pixels that need vector instructions, for the layers that paint. */
#ifndef ZBUFFER_FAST_PIXEL_ROWS_H
#define ZBUFFER_FAST_PIXEL_ROWS_H

#include "zbuffer/raster/framebuffer.h"
#include "zbuffer/raster/primitive.h"
#include "zbuffer/settings/settings.h"

/* A line from (x, y) to (x + across, y + down), in pixels. */
typedef struct {
    float x, y, across, down;
} InkLine;

enum { FULL_INK = 255, INK_PADDING = 8 };

/* Rows of a byte for each pixel, each followed by padding. A line's ink falls with the square of
 * the distance from it, from FULL_INK at `core` to 0 at `reach`, and the most ink stays. */
typedef struct {
    uint8_t *ink; /* of pixel (0, 0) */
    size_t stride;
    Box box;
    float core, reach;
    Span inked; /* grows to hold the columns that have got any */
} InkBand;

enum { MOST_SIDES = 128 };

/* SIDE_IN_DOUBT: another facet may hide a part of it. */
typedef enum { SIDE_UNSEEN, SIDE_WHOLE, SIDE_IN_DOUBT } SideSight;

/* Sides of facets. Each is the first side of its quad. The quad is the whole facet or, for one of
 * more corners, has no area. */
typedef struct {
    size_t count;
    Quad vertices[MOST_SIDES];
    uint32_t facets[MOST_SIDES];
    SideSight sights[MOST_SIDES];
    /* Most often the facet across its middle, but it may be any number. */
    uint32_t others[MOST_SIDES];
} FacetSides;

typedef struct {
    /* The band begins in an even row. */
    void (*ink)(InkBand *band, const InkLine *lines, size_t count);
    /* Mixes a colour into one row of a picture by its ink. `opacity` is out of 256. */
    void (*print)(const InkBand *band, int row, uint32_t *pixels, uint32_t colour,
                  uint32_t opacity);
    /* Lists the places at which two rows differ, and returns how many there are. If `inks` is not
     * NULL, it leaves out those where its two rows together have `most_ink` or more. It may read
     * seven items past the rows' ends. */
    size_t (*find_differences)(const uint32_t *first, const uint32_t *second,
                               const uint8_t *const inks[2], int most_ink, size_t count,
                               uint16_t *places);
    /* Fills in the last two lists, from the same pairs of pixels as picture/side_walk.c walks. */
    void (*look_at_sides)(const Framebuffer *framebuffer, const ScreenVertex *vertices,
                          FacetSides *sides);
} RowLoops;

const RowLoops *row_loops(Vectors vectors);

#endif
