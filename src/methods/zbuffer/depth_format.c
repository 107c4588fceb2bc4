#include "zbuffer/methods/depth_format.h"

DepthFormat depth_format_of(const Settings *settings)
{
    return (DepthFormat){settings->depth_bits,
                         settings->depth_map == DEPTH_MAP_LINEAR ||
                             settings->viewpoint.projection == PROJECTION_PARALLEL,
                         settings->depth_map == DEPTH_MAP_REVERSED, settings_near(settings),
                         settings_far(settings)};
}

double depth_format_top(const DepthFormat *format)
{
    return format->bits == DEPTH_BITS_FLOAT ? 1 : (double)((UINT64_C(1) << format->bits) - 1);
}

/* (1/n - 1/x) / (1/n - 1/f) is the linear map times f / x. Written so, no digits cancel. */
static double map_depth(const DepthFormat *format, double x)
{
    const double n = format->near_x;
    const double f = format->far_x;
    x = real_clamp(x, n, f);
    if (format->is_reversed)
        return (f - x) / (f - n) * (format->is_linear ? 1 : n / x);
    return real_min(1, (x - n) / (f - n) * (format->is_linear ? 1 : f / x));
}

double depth_store(const DepthFormat *format, double x)
{
    /* A typed depth may lie just between two values. Rounding errors must not choose its side. */
    static const double NUDGE = 1e-13;
    const double d = map_depth(format, x);
    return format->bits == DEPTH_BITS_FLOAT ? (float)d
                                            : floor((d + NUDGE) * depth_format_top(format) + 0.5);
}

double depth_of_stored(const DepthFormat *format, double stored)
{
    const double d = stored / depth_format_top(format);
    const double of_far = format->is_reversed ? 1 - d : d;
    const double of_near = format->is_reversed ? d : 1 - d;
    return format->is_linear ? of_near * format->near_x + of_far * format->far_x
                             : 1 / (of_near / format->near_x + of_far / format->far_x);
}

double depth_step_at(const DepthFormat *format, double x)
{
    const double stored = depth_store(format, x);
    const double top = depth_format_top(format);
    const bool goes_up = stored == 0 || (stored < top && stored <= map_depth(format, x) * top);
    const double next = format->bits == DEPTH_BITS_FLOAT
                            ? nextafterf((float)stored, goes_up ? 2.0F : -1.0F)
                            : stored + (goes_up ? 1 : -1);
    return fabs(depth_of_stored(format, next) - depth_of_stored(format, stored));
}
