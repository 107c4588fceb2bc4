#ifndef ZBUFFER_CONTROLLER_MODELS_H
#define ZBUFFER_CONTROLLER_MODELS_H

#include "requests.h"

/* Call before asking for a new scene. */
void models_expect(Controller *controller, const Settings *settings);

/* Whether the scene is one that should fill the picture when it opens. */
bool models_open_fitted(const Settings *settings);

/* The same for flags, which may frame the model themselves. */
bool models_fit_unasked(const Settings *settings, const bool is_given[SETTING_COUNT]);

/* Asks for `next` with another scene, in that scene's own view. */
void models_change_scene(Controller *controller, Settings *next, SceneId scene,
                         const bool is_kept[SETTING_COUNT]);

/* The outlines of a fine model would be one black blot. If this is the first frame of such a model,
 * it is asked for again, lit, and the result is true. */
bool models_restyle(Controller *controller, const Frame *frame);

/* Says, once, what was odd about the file that the frame shows. */
void models_tell_notes(Controller *controller);

#endif
