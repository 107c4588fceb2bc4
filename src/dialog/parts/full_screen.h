/* F11: only the picture, the playback and the words, in type that can be read across a hall. */
#ifndef ZBUFFER_DIALOG_PARTS_FULL_SCREEN_H
#define ZBUFFER_DIALOG_PARTS_FULL_SCREEN_H

#include "app.h"

void full_screen_toggle(App *app);

#endif
