#ifndef ZBUFFER_DIALOG_CLIPBOARD_H
#define ZBUFFER_DIALOG_CLIPBOARD_H

#include "app.h"

void clipboard_copy_picture(App *app);
void clipboard_copy_command(App *app);

#endif
