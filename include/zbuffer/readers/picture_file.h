/* A picture from a PNG, BMP, PPM or TGA file. */
#ifndef ZBUFFER_READERS_PICTURE_FILE_H
#define ZBUFFER_READERS_PICTURE_FILE_H

#include "zbuffer/settings/settings.h"

/* Each pixel becomes 65536 red + 256 green + blue, from the top left. Transparency is ignored. */
bool picture_file_read(Task *task, const char *path, Pair *size, IndexList *pixels);

/* By its name. This includes kinds that cannot be read, so that the user is told why. */
bool picture_file_is_named(const char *path);

#endif
