/* A program writes a fixed number of decimals, or of significant digits, or it writes floats. In
 * each case the numbers with the most digits show where the writing stopped. The format does not
 * matter here: a binary STL that was made from a text file still has that file's digits. */
#include "rounding.h"

#include "zbuffer/base/random.h"

#include <float.h>

enum {
    MOST_FACETS_READ = 512,
    MOST_CORNERS_READ = 16,
    FLOAT_DIGITS = 6,   /* every number of this many digits survives as a float */
    DOUBLE_DIGITS = 15, /* and as a double */
    MOST_POWER = 22,    /* of ten that is an exact double */
    SEEN_BITS = 1 << 16,
    FEW = 3
};

/* A number's shortest decimal form: 12.5 has 3 digits and 1 decimal. */
typedef struct {
    int count, decimals, last;
} Digits;

static double power_of_ten(int exponent)
{
    double power = 1;
    for (int i = 0; i < exponent; i++)
        power *= 10;
    return power;
}

/* The count is 0 for a number that tells nothing: zero, or one of an extreme size. */
static Digits digits_of(double value)
{
    const double size = fabs(value);
    double power = 1;
    Digits digits = {0, 0, 0};
    for (; size > 0 && size < 1e15 && digits.decimals <= MOST_POWER; digits.decimals++) {
        const double whole = rint(size * power);
        while (power_of_ten(digits.count) <= whole)
            digits.count++;
        digits.last = (int)((int64_t)whole % 10);
        const double back = whole / power;
        if (back == size || digits.count > DOUBLE_DIGITS ||
            (digits.count <= FLOAT_DIGITS && (double)(float)back == size))
            return digits;
        power *= 10;
    }
    return (Digits){0, 0, 0};
}

/* People type 2, 0.25 and 0.001. Numbers like 0.866 are left over from longer ones. */
static bool is_untidy(Digits digits)
{
    return (digits.count > FLOAT_DIGITS && digits.decimals > 0) ||
           (digits.count >= 3 && digits.decimals >= 2 && digits.last != 5);
}

/* Each value counts once: the height of a lid says no more for standing a thousand times. */
typedef struct {
    uint8_t seen[SEEN_BITS / 8];                        /* by a hash of the value */
    uint32_t values[DOUBLE_DIGITS + 2][MOST_POWER + 1]; /* by digits and decimals */
    int most_digits, untidy_values;
    double largest;
    bool were_floats, has_rounded_shape;
} Census;

static bool is_new(Census *census, double size)
{
    uint64_t bits = 0;
    memcpy(&bits, &size, sizeof bits);
    const uint64_t hash = random_mix(bits) % SEEN_BITS;
    const bool was_seen = census->seen[hash / 8] >> hash % 8 & 1;
    census->seen[hash / 8] |= (uint8_t)(1U << hash % 8);
    return !was_seen;
}

/* Returns whether it is untidy. */
static bool count_value(Census *census, double value)
{
    const Digits digits = digits_of(value);
    if (digits.count > 0 && is_new(census, fabs(value))) {
        census->values[digits.count][digits.decimals]++;
        census->most_digits = int_max(census->most_digits, digits.count);
        census->untidy_values += is_untidy(digits);
        census->largest = real_max(census->largest, fabs(value));
        census->were_floats &=
            fabs(value - (double)(float)value) <= 0.51 / power_of_ten(digits.decimals);
    }
    return is_untidy(digits);
}

/* Rounding keeps a level flat, so the untidy height of one does not show that shapes were bent. */
static void count_facet(Census *census, const Mesh *mesh, uint32_t facet)
{
    const Range corners = mesh_corners(mesh, facet);
    const Vec3 first = mesh_corner(mesh, corners.first);
    const uint32_t stride = (corners.end - corners.first) / MOST_CORNERS_READ | 1;
    bool varies[3] = {false, false, false};
    bool is_untidy_in[3] = {false, false, false};
    for (uint32_t corner = corners.first; corner < corners.end; corner += stride) {
        const Vec3 point = mesh_corner(mesh, corner);
        const double values[3][2] = {{point.x, first.x}, {point.y, first.y}, {point.z, first.z}};
        for (int axis = 0; axis < 3; axis++) {
            is_untidy_in[axis] |= count_value(census, values[axis][0]);
            varies[axis] |= values[axis][0] != values[axis][1];
        }
    }
    int untidy_axes = 0;
    for (int axis = 0; axis < 3; axis++)
        untidy_axes += varies[axis] && is_untidy_in[axis];
    census->has_rounded_shape |= untidy_axes >= (varies[0] && varies[1] && varies[2] ? 1 : 2);
}

/* The coarsest last place that is common among the longest values. A few do not count: they may be
 * short numbers, such as the corners of a large ground. */
static double last_place(const Census *census)
{
    const uint32_t *const by_decimals = census->values[census->most_digits];
    uint32_t total = 0;
    for (int decimals = 0; decimals <= MOST_POWER; decimals++)
        total += by_decimals[decimals];
    int decimals = 0;
    for (uint32_t coarser = by_decimals[0];
         coarser < total && (coarser < FEW || 8 * coarser < total);)
        coarser += by_decimals[++decimals];
    return 1 / power_of_ten(decimals);
}

double rounding_step(const Mesh *mesh)
{
    Census census = {.were_floats = true};
    /* An odd stride does not fall in step with the rings of a mesh. */
    const uint32_t stride = mesh_facet_count(mesh) / MOST_FACETS_READ | 1;
    for (uint32_t facet = 1; facet <= mesh_facet_count(mesh); facet += stride)
        count_facet(&census, mesh, facet);
    if (!census.has_rounded_shape)
        return 0;
    /* A few values may all have ended in a zero, as 4.330 does. */
    const double place = last_place(&census) / (census.untidy_values < FEW ? 10 : 1);
    return real_max(place, (census.were_floats ? FLT_EPSILON : DBL_EPSILON) * census.largest);
}
