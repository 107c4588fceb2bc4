/* How a real depth buffer stores a depth. X is first mapped to a d from 0 at the near plane to 1 at
 * the far plane, and d is then rounded to a whole number of a few bits, or to a float. */
#ifndef ZBUFFER_METHODS_DEPTH_FORMAT_H
#define ZBUFFER_METHODS_DEPTH_FORMAT_H

#include "zbuffer/settings/settings.h"

typedef struct {
    int bits; /* 1 to 32, DEPTH_BITS_FLOAT, or DEPTH_BITS_EXACT for a buffer that needs none of this
               */
    bool is_linear, is_reversed;
    double near_x, far_x;
} DepthFormat;

DepthFormat depth_format_of(const Settings *settings);

/* What the buffer holds for a depth, and the depth that a stored value stands for. */
double depth_store(const DepthFormat *format, double x);
double depth_of_stored(const DepthFormat *format, double stored);

static inline bool stored_is_nearer(const DepthFormat *format, double a, double b)
{
    return format->is_reversed ? a > b : a < b;
}

/* How far apart the two stored values on either side of x are. */
double depth_step_at(const DepthFormat *format, double x);

/* The largest value that it holds. */
double depth_format_top(const DepthFormat *format);

#endif
