/* From a run's facet numbers or lines to colours. A style knows nothing of the method. */
#ifndef ZBUFFER_PICTURE_STYLE_H
#define ZBUFFER_PICTURE_STYLE_H

#include "zbuffer/picture/ink.h"
#include "zbuffer/picture/palette.h"
#include "zbuffer/run/run.h"

typedef enum {
    STYLE_OUTLINE,
    STYLE_LIT,
    STYLE_COLORS,
    STYLE_DEPTH,
    STYLE_OVERDRAW, /* needs a run that counts writes */
    STYLE_ERRORS,   /* needs the true facets */
    STYLE_IDS,
    STYLE_COUNT
} Style;

/* What the styles keep between frames. A zeroed one is ready. Free it before the mesh changes. */
typedef struct {
    Ink ink;
    Palette palette;
    ByteList marks;
    LIST(float) nearness;
} StyleCache;

/* Paints every pixel of `picture`, which has the size of the run's camera. Points and lines are
 * black on white in every style. */
bool style_paint(StyleCache *cache, Style style, const Run *run, const Framebuffer *truth,
                 const Picture *picture);

void style_cache_free(StyleCache *cache);

#endif
