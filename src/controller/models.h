#ifndef ZBUFFER_CONTROLLER_MODELS_H
#define ZBUFFER_CONTROLLER_MODELS_H

#include "requests.h"

/* Call before asking for a new scene. */
void models_expect(Controller *controller, const Settings *settings);

/* Asks for `next` with another scene, in that scene's own view. */
void models_change_scene(Controller *controller, Settings *next, SceneId scene,
                         const bool is_kept[SETTING_COUNT]);

/* If this is the first frame of a model that opens lit, it is asked for again, lit, and the result
 * is true. */
bool models_restyle(Controller *controller, const Frame *frame);

/* Says, once, what was odd about the file that the frame shows. */
void models_tell_notes(Controller *controller);

#endif
