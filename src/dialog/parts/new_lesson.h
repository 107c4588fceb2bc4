/* The window that adds the present state to the user's lessons. */
#ifndef ZBUFFER_DIALOG_PARTS_NEW_LESSON_H
#define ZBUFFER_DIALOG_PARTS_NEW_LESSON_H

#include "app.h"

void new_lesson_ask(App *app);

#endif
