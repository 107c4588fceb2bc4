#ifndef ZBUFFER_WRITERS_PNG_H
#define ZBUFFER_WRITERS_PNG_H

#include "zbuffer/base/task.h"
#include "zbuffer/picture/picture.h"

/* 8-bit RGB. A failure leaves an earlier file as it was. */
bool png_write(Task *task, const Picture *picture, const char *path);

#endif
