/* Mistakes and pairs of them, against scenes, projections and sizes. No cell may hold a false
 * cause. */
#include "checking.h"

static const Cause CAUSE_OF[MISTAKE_COUNT] = {[ROWS_FROM_BOTTOM] = CAUSE_UPSIDE_DOWN,
                                              [COLUMNS_FROM_RIGHT] = CAUSE_MIRRORED,
                                              [SAMPLES_CORNERS] = CAUSE_SHIFTED,
                                              [MOVES_BY_PIXELS] = CAUSE_SHIFTED,
                                              [FORGETS_OFFSET_Z] = CAUSE_WRONG_SCALE,
                                              [FORGETS_SCALE] = CAUSE_WRONG_SCALE,
                                              [TEST_REVERSED] = CAUSE_FARTHEST_WINS,
                                              [NO_TEST] = CAUSE_NO_DEPTH_TEST,
                                              [SKIPS_EDGE_PIXELS] = CAUSE_CRACKS,
                                              [BOX_ONE_SHORT] = CAUSE_CRACKS,
                                              [COUNTS_FROM_ZERO] = CAUSE_NUMBERED_FROM_ZERO,
                                              [STARTS_AT_ZERO] = CAUSE_EMPTY,
                                              [DRAWS_CLOCKWISE] = CAUSE_ONE_WINDING,
                                              [DRAWS_ANTICLOCKWISE] = CAUSE_ONE_WINDING,
                                              [INTERPOLATES_THE_OTHER] = CAUSE_WRONG_INTERPOLATION,
                                              [ROUNDS_DEPTH] = CAUSE_COARSE_DEPTH,
                                              [TAKES_DEPTH_COLUMN] = CAUSE_COARSE_DEPTH,
                                              [ROUNDS_CORNERS] = CAUSE_ROUNDED_CORNERS,
                                              [TRUNCATES_CORNERS] = CAUSE_ROUNDED_CORNERS,
                                              [DRAWS_FIRST_TRIANGLE] = CAUSE_FIRST_TRIANGLE_ONLY,
                                              [SKIPS_EVERY_THIRD_FACET] = CAUSE_UNKNOWN,
                                              [MIXES_UP_WEIGHTS] = CAUSE_UNKNOWN};

enum { FIRST_MISTAKE = ROWS_FROM_BOTTOM, NAMED_MISTAKES = SKIPS_EVERY_THIRD_FACET - FIRST_MISTAKE };

static void the_homework_scene_reveals_and_names_every_mistake(void **state)
{
    Random random = {seed_or(25)};
    Settings settings = settings_of("--scene homework");
    for (Mistake mistake = (Mistake)FIRST_MISTAKE; mistake < MISTAKE_COUNT; mistake++) {
        settings.variant = mistake % 4 == 0 ? 0 : (int)random_below(&random, 1000000);
        const Verdict *const verdict =
            verdict_on(*state, &settings, (Pair){800, 600}, ONLY(mistake));
        if (verdict_grade(verdict) != GRADE_WRONG || verdict->cause != CAUSE_OF[mistake] ||
            verdict->also != CAUSE_UNKNOWN)
            fail_msg("variant %d, mistake %d: %s", settings.variant, mistake,
                     cause_key(verdict->cause));
    }
    assert_true(((Rig *)*state)->stats.facet_count > 255);
}

static void a_pass_on_any_variant_leaves_nothing_untested(void **state)
{
    Random random = {seed_or(26)};
    Settings settings = settings_of("--scene homework");
    for (int round = 0; round < 12; round++) {
        settings.variant = round == 0 ? 0 : (int)random_below(&random, 1000000);
        const Verdict *const verdict =
            verdict_on(*state, &settings, (Pair){800, 600}, ONLY(round % 4));
        assert_int_equal(verdict_grade(verdict), GRADE_RIGHT);
        assert_int_equal(verdict->untested, 0);
    }
    assert_int_equal(verdict_on(*state, &settings, (Pair){640, 480}, 0)->untested,
                     1U << CAUSE_WRONG_SCALE);
    settings.variant++;
    assert_int_equal(verdict_grade(check(*state, settings, "mine.ppm")), GRADE_WRONG);
}

static Settings random_assignment(Random *random, Pair *size)
{
    Settings settings = settings_default();
    settings.scene = (SceneId)random_below(random, SCENE_COUNT);
    settings_open_scene(&settings);
    settings.tessellation =
        (Tessellation){6 + (int)random_below(random, 30), 3 + (int)random_below(random, 8)};
    settings.method = random_below(random, 3) == 0 ? METHOD_ZBUFFER : METHOD_PAINTER;
    settings.viewpoint.projection = (Projection)random_below(random, 2);
    if (random_below(random, 2) == 0) {
        settings.viewpoint.yaw += random_between(random, -30, 30);
        settings.viewpoint.offset_z = random_between(random, -100, 100);
    }
    *size = (Pair){60 + (int)random_below(random, 140), 60 + (int)random_below(random, 100)};
    if (settings.scene == SCENE_HOMEWORK)
        *size = (Pair){320, 240};
    return settings;
}

static void a_mistake_that_passes_is_listed_as_untested(void **state)
{
    Random random = {seed_or(27)};
    int passed = 0;
    for (int round = 0; round < 12 * NAMED_MISTAKES; round++) {
        Pair size;
        const Settings settings = random_assignment(&random, &size);
        const Mistake mistake = (Mistake)(FIRST_MISTAKE + round % NAMED_MISTAKES);
        const Verdict *const verdict = verdict_on(*state, &settings, size, ONLY(mistake));
        if (verdict_grade(verdict) != GRADE_RIGHT)
            continue;
        passed++;
        if ((verdict->untested >> CAUSE_OF[mistake] & 1) == 0)
            fail_msg("round %d: mistake %d passes on scene %d", round, mistake, settings.scene);
    }
    assert_true(passed > 15);
}

static size_t count_differences(const uint8_t *a, const uint8_t *b, Pair size)
{
    size_t count = 0;
    for (size_t i = 0; i < (size_t)size.x * (size_t)size.y; i++)
        count += memcmp(a + 3 * i, b + 3 * i, 3) != 0;
    return count;
}

/* On a ball, say, drawing only the back is the same as letting the farthest win. */
static bool named_causes_give_picture(const Verdict *verdict, const uint8_t *picture, Mistakes made)
{
    for (Mistake first = (Mistake)FIRST_MISTAKE; first < SKIPS_EVERY_THIRD_FACET; first++) {
        for (Mistake second = 0; second < MISTAKE_COUNT && CAUSE_OF[first] == verdict->cause;
             second++) {
            const bool is_made = second == NO_MISTAKE || (made & ONLY(second)) != 0;
            if (verdict->also == CAUSE_UNKNOWN
                    ? !is_made
                    : second < (Mistake)FIRST_MISTAKE || CAUSE_OF[second] != verdict->also)
                continue;
            uint8_t *const other =
                student_draw(verdict->size.x, verdict->size.y, ONLY(first) | ONLY(second));
            const size_t differences = count_differences(picture, other, verdict->size);
            free(other);
            if (10 * differences <= verdict->wrong)
                return true;
        }
    }
    return false;
}

static void no_cause_is_false(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(28)};
    int named[3] = {0}; /* how many pictures got so many causes */
    for (int round = 0; round < 600; round++) {
        Pair size;
        const Settings settings = random_assignment(&random, &size);
        const Mistake first = (Mistake)(FIRST_MISTAKE + round % (MISTAKE_COUNT - FIRST_MISTAKE));
        const Mistake second =
            round % 3 == 0
                ? first
                : (Mistake)(FIRST_MISTAKE + random_below(&random, MISTAKE_COUNT - FIRST_MISTAKE));
        const CauseSet made = 1U << CAUSE_OF[first] | 1U << CAUSE_OF[second] | 1U << CAUSE_UNKNOWN |
                              (CauseSet)(first == FORGETS_OFFSET_Z || second == FORGETS_OFFSET_Z)
                                  << CAUSE_SHIFTED;
        uint8_t *const picture = do_homework(rig, &settings, size, ONLY(first) | ONLY(second));
        const Verdict *const verdict = check(rig, settings, "mine.ppm");
        assert_int_equal(verdict->refusal.kind, PROBLEM_NONE);
        const CauseSet told = 1U << verdict->cause | 1U << verdict->also;
        if ((told & ~made) != 0 && (verdict->alike & made) == 0 &&
            !named_causes_give_picture(verdict, picture, ONLY(first) | ONLY(second)))
            fail_msg("round %d, scene %d: mistakes %d and %d are told as %s and %s (%d wrong)",
                     round, settings.scene, first, second, cause_key(verdict->cause),
                     cause_key(verdict->also), (int)verdict->wrong);
        free(picture);
        if (verdict->wrong > 0 && CAUSE_OF[first] != CAUSE_UNKNOWN &&
            CAUSE_OF[second] != CAUSE_UNKNOWN)
            named[(verdict->cause != CAUSE_UNKNOWN) + (verdict->also != CAUSE_UNKNOWN)]++;
    }
    print_message("no cause: %d, one: %d, two: %d\n", named[0], named[1], named[2]);
    assert_true(10 * named[0] < named[1] + named[2] && named[2] > 100);
}

static void the_advice_on_interpolation_follows_the_projection(void **state)
{
    Settings settings = settings_of("--scene homework");
    for (int parallel = 0; parallel < 2; parallel++) {
        settings.viewpoint.projection = (Projection)parallel;
        const Verdict *const verdict =
            verdict_on(*state, &settings, (Pair){320, 240}, ONLY(INTERPOLATES_THE_OTHER));
        assert_true(text_ends_in(verdict_message(verdict, "", locale_of(LANGUAGE_ENGLISH)).chars,
                                 parallel ? "Interpolate x." : "Interpolate 1/x."));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_homework_scene_reveals_and_names_every_mistake),
        RIG_TEST(a_pass_on_any_variant_leaves_nothing_untested),
        RIG_TEST(a_mistake_that_passes_is_listed_as_untested),
        RIG_TEST(no_cause_is_false),
        RIG_TEST(the_advice_on_interpolation_follows_the_projection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
