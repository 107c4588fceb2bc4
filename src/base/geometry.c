#include "zbuffer/base/geometry.h"

static const double TURN = 6.283185307179586477;

/* Taylor's series in Horner's form. Up to an eighth of a turn, ten terms fill a double. */
static Angle small_angle(double radians)
{
    const double square = radians * radians;
    double cosine = 1;
    double sine = 1;
    for (int n = 20; n > 0; n -= 2) {
        cosine = 1 - cosine * square / (n * (n - 1));
        sine = 1 - sine * square / (n * (n + 1));
    }
    return (Angle){cosine, sine * radians};
}

Angle angle_of(double part, double whole)
{
    /* Fold the angle into the first eighth of a turn. Each fold is exact. */
    double sine_sign = part < 0 ? -1 : 1;
    double cosine_sign = 1;
    part = fmod(fabs(part), whole);
    if (part > whole / 2) {
        part = whole - part;
        sine_sign = -sine_sign;
    }
    if (part > whole / 4) {
        part = whole / 2 - part;
        cosine_sign = -1;
    }
    Angle angle;
    if (part > whole / 8) {
        const Angle rest = small_angle(TURN * ((whole / 4 - part) / whole));
        angle = (Angle){rest.sine, rest.cosine};
    } else if (part == whole / 8) {
        angle = (Angle){sqrt(0.5), sqrt(0.5)};
    } else {
        angle = small_angle(TURN * (part / whole));
    }
    return (Angle){cosine_sign * angle.cosine, sine_sign * angle.sine};
}
