/* Opening the user's models. The worker reads the file; if that fails, the last picture stays. */
#ifndef ZBUFFER_DIALOG_MODELS_H
#define ZBUFFER_DIALOG_MODELS_H

#include "app.h"

#include <shellapi.h>

void models_ask(App *app);
void models_take_drop(App *app, HDROP drop);
void models_reload(App *app);

/* Call before showing a new scene. A model's path is made absolute, for the dump's command line. */
void models_expect(App *app, Settings *settings);

/* The outlines of a fine model would be one black blot. If the app's frame is the first of such a
 * model, this asks for it again, lit, and returns true. */
bool models_restyle(App *app);

/* Says, once, what was odd about the file that the frame shows. */
void models_tell_notes(App *app);

#endif
