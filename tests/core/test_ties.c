/* Facets in one plane tie, and the lower number wins; those that a file holds apart stay apart. */
#include "ray_caster.h"
#include "support.h"

#include <stdio.h>

enum { POSTERS = 40, CORNERS = 4 };

/* Rectangles on a wall, from large to tiny and thin, that face either way and overlap each other.
 * Each is `gap` before the last. The wall is turned by `turn` radians about two axes. */
static void write_wall(Random *random, const char *path, int decimals, double gap, double turn)
{
    FILE *const file = fopen(path, "wb");
    assert_non_null(file);
    for (int poster = 0; poster < POSTERS; poster++) {
        const bool is_wall = poster == (gap > 0 ? 0 : POSTERS / 2);
        Vec2 half = {5, 5};
        Vec2 centre = {0, 0};
        if (!is_wall) {
            half.x = pow(10, random_between(random, -1.2, 0.3));
            half.y = pow(10, random_between(random, -1.2, 0.3));
            centre.x = random_between(random, -3, 3);
            centre.y = random_between(random, -3, 3);
        }
        const int way = random_below(random, 2) == 0 ? 1 : CORNERS - 1;
        for (int i = 0; i < CORNERS; i++) {
            const int corner = i * way % CORNERS;
            const Vec3 p = {centre.x + (corner == 1 || corner == 2 ? half.x : -half.x),
                            centre.y + (corner < 2 ? -half.y : half.y), gap * poster};
            const Vec3 q = {p.x * cos(turn) + p.z * sin(turn), p.y,
                            p.z * cos(turn) - p.x * sin(turn)};
            const Vec3 r = {q.x, q.y * cos(turn) - q.z * sin(turn),
                            q.y * sin(turn) + q.z * cos(turn)};
            fprintf(file, "v %.*f %.*f %.*f\n", decimals, r.x, decimals, r.y, decimals, r.z);
        }
        fputs("f -4 -3 -2 -1\n", file);
    }
    assert_int_equal(fclose(file), 0);
}

/* The first or the last facet that the ray meets. NO_FACET if that changes close by. */
static uint32_t expected_at(const RayCaster *caster, Pair size, Pair pixel, bool is_first)
{
    uint32_t expected = NO_FACET;
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 place = caster_pixel(size.x, size.y, pixel.x + (corner & 1 ? 0.05 : -0.05),
                                        pixel.y + (corner & 2 ? 0.05 : -0.05));
        uint32_t met = NO_FACET;
        for (uint32_t i = 0; i < POSTERS && met == NO_FACET; i++) {
            const uint32_t facet = is_first ? 1 + i : POSTERS - i;
            met = caster_depth_on(caster, facet, place) < INFINITY ? facet : NO_FACET;
        }
        if (corner > 0 && met != expected)
            return NO_FACET;
        expected = met;
    }
    return expected;
}

static void check_wall(Rig *rig, Random *random, int decimals, double gap, double turn)
{
    write_wall(random, "wall.obj", decimals, gap, turn);
    Settings settings = settings_of("--model wall.obj --style ids --size 150x113 --distance 900");
    settings.readings = rig->stage.settings.readings + 1;
    settings.viewpoint.yaw = random_between(random, -35, 35);
    settings.viewpoint.pitch = random_between(random, -35, 35);
    settings.viewpoint.projection = (Projection)random_below(random, 2);
    settings.order = (Order)random_below(random, 3);
    settings.vectors = (Vectors)random_below(random, 3);
    assert_true(stage_load(&rig->stage, &settings));
    RayCaster caster = caster_make(&rig->stage.mesh, &settings.viewpoint);
    int checked = 0;
    for (settings.method = 0; settings.method < METHOD_COUNT; settings.method++) {
        if (!METHODS[settings.method]->is_exact)
            continue;
        assert_int_equal(rig_draw_settings(rig, &settings)->wrong_pixels, 0);
        for (int i = (int)settings.method; i < settings.size.x * settings.size.y; i += 13) {
            const Pair pixel = {i % settings.size.x, i / settings.size.x};
            const uint32_t expected = expected_at(&caster, settings.size, pixel, gap == 0);
            if (expected != NO_FACET && rig_pixel(rig, pixel.x, pixel.y) != expected)
                fail_msg("%d decimals, gap %g: pixel %d,%d shows %u, not %u", decimals, gap,
                         pixel.x, pixel.y, rig_pixel(rig, pixel.x, pixel.y), expected);
            checked += expected != NO_FACET;
        }
    }
    assert_true(checked > 500);
    caster_free(&caster);
}

static void facets_in_one_plane_go_to_the_lower_number(void **state)
{
    static const int DECIMALS[] = {3, 4, 6, 15};
    Random random = {seed_or(51)};
    for (int round = 0; round < 24; round++)
        check_wall(*state, &random, DECIMALS[round % 4], 0,
                   round % 3 * random_between(&random, 0.05, 0.2));
}

static void facets_that_a_file_holds_apart_stay_apart(void **state)
{
    Random random = {seed_or(52)};
    for (int round = 0; round < 6; round++) {
        check_wall(*state, &random, 6, 3e-5, random_between(&random, 0.05, 0.4));
        check_wall(*state, &random, 3, 0.001, 0); /* one step of the last digit, on a level */
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(facets_in_one_plane_go_to_the_lower_number),
                                       RIG_TEST(facets_that_a_file_holds_apart_stay_apart)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
