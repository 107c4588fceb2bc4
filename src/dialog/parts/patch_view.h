/* The magnified patch of the depth buffer, with the numbers in its cells. */
#ifndef ZBUFFER_DIALOG_PARTS_PATCH_VIEW_H
#define ZBUFFER_DIALOG_PARTS_PATCH_VIEW_H

#include "app.h"

#include "zbuffer/base/number.h"

void patch_view_draw(const App *app, const DRAWITEMSTRUCT *item);

/* A depth with as many decimals as make `digits` digits at the back of the scene. */
NumberText patch_depth_text(const App *app, double depth, int digits);
NumberText patch_stored_text(const App *app, double stored);

#endif
