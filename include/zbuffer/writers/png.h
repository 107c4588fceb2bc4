#ifndef ZBUFFER_WRITERS_PNG_H
#define ZBUFFER_WRITERS_PNG_H

#include "zbuffer/base/task.h"
#include "zbuffer/drawing/picture.h"

typedef void TakeBytes(void *context, const void *bytes, size_t count);

/* Hands out the bytes of an 8-bit RGB file. A failure stops the task. */
void png_encode(Task *task, const Picture *picture, TakeBytes *take, void *context);

/* A failure leaves an earlier file as it was. */
bool png_write(Task *task, const Picture *picture, const char *path);

#endif
