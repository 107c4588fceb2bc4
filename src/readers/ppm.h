/* A PPM picture, as text (P3) or binary (P6). */
#ifndef ZBUFFER_READERS_PPM_H
#define ZBUFFER_READERS_PPM_H

#include "source.h"
#include "zbuffer/settings/settings.h"

/* By its first bytes. */
bool ppm_is_one(const char *bytes, size_t count);
bool ppm_read(Source *source, Pair *size, IndexList *pixels);

#endif
