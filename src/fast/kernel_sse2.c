/* Four lanes: every x86-64 processor has these. */
#define LANES 4
#define KERNEL KERNEL_SSE2
#include "kernel_draw.h"
