/* From a run's facet numbers to colours. A style knows nothing of the method. The list is
 * STYLE_CHOICES, in the settings' table. */
#ifndef ZBUFFER_PICTURE_STYLE_H
#define ZBUFFER_PICTURE_STYLE_H

#include "zbuffer/picture/painting.h"

typedef struct {
    /* Paints every pixel, and may add to the drawing. False if the task has stopped. */
    bool (*paint)(const Painting *painting);

    Planes needs; /* of the framebuffer */
    bool needs_judgement;
    bool has_words;
    bool is_data; /* programs read its colours, so nothing stands over it unasked */
} Style;

#define DECLARE_STYLE(id, key, style) extern const Style style;
STYLE_CHOICES(DECLARE_STYLE)

extern const Style *const STYLES[STYLE_COUNT];

#endif
