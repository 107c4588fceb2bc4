#ifndef ZBUFFER_DIALOG_CLIPBOARD_H
#define ZBUFFER_DIALOG_CLIPBOARD_H

#include "app.h"

#include "zbuffer/stage/command.h"

void clipboard_copy_picture(App *app);
void clipboard_copy_command(App *app, CommandShell shell);
void clipboard_copy_text(App *app, const char *text, TextId notice);

#endif
