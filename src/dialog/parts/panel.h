/* The right third of the window: the fields, the methods and the two buttons. */
#ifndef ZBUFFER_DIALOG_PARTS_PANEL_H
#define ZBUFFER_DIALOG_PARTS_PANEL_H

#include "app.h"

void panel_translate(App *app);

/* Writes every field, once. */
void panel_fill(const App *app);

/* An edit box is rewritten only if its setting has changed to another value than the box says. So
 * what the user has typed stays as it was typed. */
void panel_show(App *app);

/* Obeys Nariši, the play button, which needs the delay, and the panel's own controls. False for any
 * other command. */
bool panel_obey(App *app, int command, int notification);

/* Puts the focus on the field, and says what is wrong with it. */
void panel_blame(const App *app, SettingId id, const char *reason);

#endif
