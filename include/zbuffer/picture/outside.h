/* The eye, the screen and the scene, seen from outside, at the run's present step. */
#ifndef ZBUFFER_PICTURE_OUTSIDE_H
#define ZBUFFER_PICTURE_OUTSIDE_H

#include "zbuffer/picture/painting.h"
#include "zbuffer/run/history.h"

/* What the outside view keeps between frames. Start it zeroed, and free it before the mesh changes.
 */
typedef struct {
    Screen screen;
    Settings settings;
    Run drawn, all; /* Z-buffers of the facets that have been drawn, and of all */
    ByteList states;
} OutsideCache;

void outside_cache_free(OutsideCache *cache);

typedef struct {
    Picture seen;           /* the picture so far, which goes on the screen */
    Drawing *scene_drawing; /* for a figure's outlines. It comes before the painting's own */
    bool shows_marks;
    const History *history; /* of `pixel`, or NULL */
    Pair pixel;
    OutsideCache *cache;
    unsigned dimensions; /* a bit for each that is to be drawn */
} Outside;

bool outside_paint(const Painting *painting, const Outside *outside);

#endif
