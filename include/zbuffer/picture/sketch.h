/* The panel's small side view of the eye, the screen and the scene, which explains its fields. */
#ifndef ZBUFFER_PICTURE_SKETCH_H
#define ZBUFFER_PICTURE_SKETCH_H

#include "zbuffer/drawing/picture.h"
#include "zbuffer/settings/settings.h"

/* Draws over the picture's background. If `marked` is one of the four lengths, it gets its
 * dimension. False if memory ran out. */
bool sketch_paint(const Picture *picture, const Viewpoint *viewpoint, SettingId marked,
                  Locale locale, double text_size);

#endif
