/* Turning and enlarging the scene. The picture follows at once, with no delay and no dump. */
#ifndef ZBUFFER_DIALOG_TURNING_H
#define ZBUFFER_DIALOG_TURNING_H

#include "app.h"

void turning_face(App *app, double yaw, double pitch);
void turning_zoom(App *app, double notches);

/* One of IDM_TURN_LEFT to IDM_ISOMETRIC_VIEW. */
void turning_command(App *app, int command);

#endif
