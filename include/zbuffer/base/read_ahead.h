/* A large mesh is in no cache, and the processor's own reading ahead stops at every page. */
#ifndef ZBUFFER_BASE_READ_AHEAD_H
#define ZBUFFER_BASE_READ_AHEAD_H

#include <stddef.h>
#include <stdint.h>

enum { CACHE_LINE_BYTES = 64, READ_AHEAD_BYTES = 2048 };

/* Asks for the memory that a loop will come to soon. It need not exist. */
static inline void read_ahead(const void *place, size_t size)
{

    for (size_t line = 0; line < size; line += CACHE_LINE_BYTES)
        __builtin_prefetch((const void *)((uintptr_t)place + READ_AHEAD_BYTES + line), 0, 2);
}

#endif
