/* How a scene first appears. */
#ifndef ZBUFFER_STAGE_FRAMING_H
#define ZBUFFER_STAGE_FRAMING_H

#include "zbuffer/stage/stage.h"

/* Ends any zoom and pan, and sets the screen distance at which the left view's scene fills its
 * picture. A scene that reaches past the eye has no such distance, and keeps its own. */
bool stage_fit(Stage *stage, Settings *settings);

/* Whether the scene is one that should fill the picture when it opens. */
bool framing_fits(const Settings *settings);

/* The same for flags, which may frame the model themselves. */
bool framing_fits_unasked(const Settings *settings, const bool is_given[SETTING_COUNT]);

/* The outlines of a fine model would be one black blot, so it opens lit. */
static inline bool framing_is_lit(uint32_t facet_count)
{
    enum { MOST_OUTLINED_FACETS = 3000 };
    return facet_count > MOST_OUTLINED_FACETS;
}

/* Frames and styles a model as the dialog does, where the flags have not. */
bool stage_open_model(Stage *stage, Settings *settings, const bool is_given[SETTING_COUNT]);

#endif
