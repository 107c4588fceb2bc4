/* Eight lanes. This is the only file compiled for AVX2, and it is called only where that exists. */
#define LANES 8
#define KERNEL KERNEL_AVX2
#include "kernel_draw.h"
