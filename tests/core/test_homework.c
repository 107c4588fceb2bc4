/* --check, on the pictures of a rasteriser that was written from the assignment. */
#include "student.h"
#include "support.h"

#include <stb/stb_image_write.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void write_ppm(const char *path, Pair size, const uint8_t *colours)
{
    FILE *const file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(fprintf(file, "P6\n# mine\n%d %d\n255\n", size.x, size.y) > 0);
    assert_int_equal(fwrite(colours, 3 * (size_t)size.x, (size_t)size.y, file), size.y);
    assert_int_equal(fclose(file), 0);
}

static uint8_t *do_homework(Rig *rig, const Settings *settings, Pair size, Mistake mistake)
{
    assert_true(export_dump(&rig->stage, settings, "."));
    uint8_t *const colours = student_draw(size.x, size.y, mistake);
    write_ppm("mine.ppm", size, colours);
    return colours;
}

static bool check(Rig *rig, Settings settings, const char *path)
{
    text_copy(settings.check, sizeof settings.check, path);
    static int readings;
    settings.readings = ++readings;
    task_reset(&rig->task);
    return stage_draw(&rig->stage, &settings) && stage_measure(&rig->stage, &rig->stats);
}

static const char *cause_of(Rig *rig, const Settings *settings, Pair size, Mistake mistake)
{
    free(do_homework(rig, settings, size, mistake));
    assert_true(check(rig, *settings, "mine.ppm"));
    return rig->stats.verdict.wrong == 0 ? "right" : cause_key(rig->stats.verdict.cause);
}

static void any_legal_rasteriser_is_right(void **state)
{
    Random random = {seed_or(18)};
    for (int round = 0; round < 16 * SCENE_COUNT; round++) {
        Settings settings = settings_default();
        settings.scene = (SceneId)(round / 4 % SCENE_COUNT);
        settings_open_scene(&settings);
        Pair size = {121, 91}; /* symmetrical scenes then have edges right on the centres */
        if (round >= 4 * SCENE_COUNT) {
            size =
                (Pair){40 + (int)random_below(&random, 160), 40 + (int)random_below(&random, 160)};
            settings.viewpoint.yaw = random_between(&random, -180, 180);
            settings.viewpoint.pitch = random_between(&random, -90, 90);
            settings.viewpoint.offset_x = random_between(&random, 500, 1500);
            settings.viewpoint.offset_z = random_between(&random, -400, 400);
            settings.viewpoint.projection = (Projection)random_below(&random, 2);
            settings.tessellation = (Tessellation){3 + (int)random_below(&random, 50),
                                                   2 + (int)random_below(&random, 20)};
        }
        if (strcmp(cause_of(*state, &settings, size, (Mistake)(round % 4)), "right") != 0)
            fail_msg("round %d: %d wrong", round, (int)((Rig *)*state)->stats.verdict.wrong);
    }
}

static void warped_and_dented_quads_may_be_cut_either_way(void **state)
{
    Random random = {seed_or(22)};
    for (int round = 0; round < 12; round++) {
        FILE *const file = fopen("quads.obj", "wb");
        assert_non_null(file);
        for (int corner = 0; corner < 4 * 9; corner++) {
            const Vec3 at = {random_between(&random, -1, 1), random_between(&random, -1, 1),
                             random_between(&random, -1, 1)};
            assert_true(fprintf(file, "v %.6f %.6f %.6f\n%s", at.x, at.y, at.z,
                                corner % 4 == 3 ? "f -4 -3 -2 -1\n" : "") > 0);
        }
        assert_int_equal(fclose(file), 0);
        Settings settings = settings_of("--model quads.obj");
        settings.readings = -1 - round;
        const Pair size = {200, 150};
        assert_string_equal(cause_of(*state, &settings, size, (Mistake)(round % 4)), "right");
        assert_string_not_equal(cause_of(*state, &settings, size, TEST_REVERSED), "right");
    }
}

/* They are of the scene, and a check would bring its own method. */
static void a_plot_and_a_dump_ignore_a_check(void **state)
{
    Rig *const rig = *state;
    Settings settings = settings_of("--scene cubes");
    PlotStats plain;
    PlotStats checked;
    free(do_homework(rig, &settings, (Pair){40, 30}, NO_MISTAKE));
    char *const dump = read_file(DUMP_3D_NAME, NULL);
    assert_true(export_plot(&rig->stage, &settings, "a.svg", &plain));
    text_copy(settings.check, sizeof settings.check, "mine.ppm");
    assert_true(export_plot(&rig->stage, &settings, "a.svg", &checked) &&
                export_dump(&rig->stage, &settings, "."));
    assert_near(checked.pen_down, plain.pen_down, 0);
    char *const again = read_file(DUMP_3D_NAME, NULL);
    assert_string_equal(again, dump);
    free(dump);
    free(again);
}

static void each_mistake_is_named(void **state)
{
    static const struct {
        Mistake mistake;
        const char *cause;
    } CASES[] = {{ROWS_FROM_BOTTOM, "upside-down"}, {COLUMNS_FROM_RIGHT, "mirrored"},
                 {SAMPLES_CORNERS, "shifted"},      {FORGETS_OFFSET_Z, "shifted"},
                 {TEST_REVERSED, "farthest-wins"},  {NO_TEST, "no-depth-test"},
                 {SKIPS_EDGE_PIXELS, "cracks"},     {COUNTS_FROM_ZERO, "numbered-from-zero"}};
    static const char *const SCENES_TO_DRAW[] = {
        "--method unsorted --meridians 24",
        "--scene cubes",
        "--scene cycle",
        "--scene two-spheres --meridians 16 --method zbuffer --order shuffle --seed 5",
        "--scene torus --meridians 16 --parallels 5 --method unsorted",
        "--scene panes"};
    Random random = {seed_or(19)};
    for (size_t round = 0; round < COUNT_OF(CASES) * COUNT_OF(SCENES_TO_DRAW); round++) {
        Settings settings = settings_of(SCENES_TO_DRAW[round / COUNT_OF(CASES)]);
        settings.viewpoint.yaw += random_between(&random, -20, 20);
        settings.viewpoint.offset_z = random_between(&random, 30, 150);
        const Pair size = {200 + (int)random_below(&random, 100),
                           180 + (int)random_below(&random, 60)};
        const size_t which = round % COUNT_OF(CASES);
        const char *const cause = cause_of(*state, &settings, size, CASES[which].mistake);
        if (strcmp(cause, CASES[which].cause) != 0)
            fail_msg("%s: %s for %s", SCENES_TO_DRAW[round / COUNT_OF(CASES)], cause,
                     CASES[which].cause);
    }
}

static void other_mistakes_get_advice(void **state)
{
    static const struct {
        Mistake mistake;
        TextId advice;
    } CASES[] = {{INTERPOLATES_DEPTH, TXT_ADVICE_DEPTH},
                 {ROUNDS_DEPTH, TXT_ADVICE_DEPTH},
                 {ROUNDS_CORNERS, TXT_ADVICE_EDGES},
                 {DRAWS_FIRST_TRIANGLE, TXT_ADVICE_MISSING}};
    Rig *const rig = *state;
    const Settings cubes = settings_of("--scene cubes");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(cause_of(rig, &cubes, cubes.size, CASES[i].mistake), "unknown");
        assert_int_equal(verdict_sentence(&rig->stats.verdict).wording, CASES[i].advice);
    }
}

static void no_cause_is_made_up(void **state)
{
    Rig *const rig = *state;
    const Pair size = {160, 120};
    const Settings cubes = settings_of("--scene cubes");
    free(do_homework(rig, &cubes, size, NO_MISTAKE));
    assert_true(check(rig, settings_default(), "mine.ppm"));
    assert_int_equal(verdict_sentence(&rig->stats.verdict).wording, TXT_CAUSE_UNKNOWN);

    /* The floor is facet 1. Left out, it is black, as if the numbers began at 0. */
    const Settings floor = settings_of("--scene floor");
    uint8_t *const colours = do_homework(rig, &floor, size, NO_MISTAKE);
    for (int pixel = 0; pixel < size.x * size.y; pixel++)
        if (colours[3 * pixel + 2] == 1)
            colours[3 * pixel + 2] = NO_FACET;
    write_ppm("mine.ppm", size, colours);
    free(colours);
    assert_true(check(rig, floor, "mine.ppm"));
    assert_int_equal(verdict_sentence(&rig->stats.verdict).wording, TXT_ADVICE_MISSING);

    const Settings poster = settings_of("--scene poster");
    assert_string_equal(cause_of(rig, &poster, size, SKIPS_EDGE_PIXELS), "cracks");
    write_ppm("mine.ppm", (Pair){3, 3}, (const uint8_t[27]){0});
    assert_true(check(rig, settings_default(), "mine.ppm"));
    assert_int_equal(verdict_sentence(&rig->stats.verdict).wording, TXT_ADVICE_TOO_SMALL);
}

/* The default sphere's centre is 650 * 400 / 900 units up, and a unit is half a pixel here. */
static void a_shift_is_measured(void **state)
{
    Rig *const rig = *state;
    const Settings settings = settings_default();
    assert_string_equal(cause_of(rig, &settings, (Pair){320, 240}, FORGETS_OFFSET_Z), "shifted");
    assert_near(rig->stats.verdict.shift.y, -650.0 * 400 / 900 / 2, 0.25);
    assert_near(rig->stats.verdict.shift.x, 0, 0.25);
}

static void wrong_pixels_are_counted_and_shown(void **state)
{
    Rig *const rig = *state;
    const Pair size = {160, 120};
    Settings settings =
        settings_of("--scene poster --method hidden-line --compare painter --grid 8x6");
    uint8_t *const colours = do_homework(rig, &settings, size, NO_MISTAKE);
    colours[2] = 2;                       /* far from the scene */
    colours[3 * (50 * 160 + 70) + 2] = 1; /* the wall in place of the poster */
    write_ppm("mine.ppm", size, colours);
    free(colours);
    settings.inspect = (Pair){70, 50};
    assert_true(check(rig, settings, "mine.ppm"));
    assert_int_equal(rig->stats.verdict.wrong, 2);
    assert_true(rig->stats.own_number == 1 && rig->stats.exact_number == 2);
    assert_int_equal(rig->stage.history.count, 2);
    assert_int_equal(stage_picture(&rig->stage).width, 160);
    assert_true(rig_pixel(rig, 0, 0) == 0xE0001B && rig_pixel(rig, 70, 50) == 0xE0001B);
    settings.inspect = (Pair){160, 50};
    assert_false(check(rig, settings, "mine.ppm"));
    assert_int_equal(rig->task.problem.kind, PROBLEM_PIXEL_OUTSIDE);
}

static void assert_refused(Rig *rig, const Settings *settings, const char *path, ProblemKind kind)
{
    if (check(rig, *settings, path))
        fail_msg("%s of scene %d: %d wrong, %s", path, settings->scene,
                 (int)rig->stats.verdict.wrong, cause_key(rig->stats.verdict.cause));
    assert_int_equal(rig->task.problem.kind, kind);
    assert_string_equal(rig->task.problem.path, path);
}

static void four_formats_are_read_and_must_be_whole(void **state)
{
    static const char *const FILES[] = {"mine.ppm", "mine.png", "mine.bmp", "mine.tga"};
    Rig *const rig = *state;
    const Pair size = {203, 150};
    const Settings settings = settings_default();
    uint8_t *const colours = do_homework(rig, &settings, size, NO_MISTAKE);
    assert_true(stbi_write_png("mine.png", size.x, size.y, 3, colours, 0) &&
                stbi_write_bmp("mine.bmp", size.x, size.y, 3, colours) &&
                stbi_write_tga("mine.tga", size.x, size.y, 3, colours) &&
                stbi_write_jpg("mine.jpg", size.x, size.y, 3, colours, 100));
    free(colours);
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_true(check(rig, settings, FILES[i]));
        assert_int_equal(rig->stats.verdict.wrong, 0);
        size_t length = 0;
        free(read_file(FILES[i], &length));
        assert_int_equal(truncate(FILES[i], (off_t)(length * 2 / 3)), 0);
        assert_refused(rig, &settings, FILES[i], PROBLEM_PICTURE_DAMAGED);
    }
    assert_refused(rig, &settings, "mine.jpg", PROBLEM_PICTURE_FORMAT);
    write_text("mine.ppm", "P3\n1 1\n255\n0 0 0\n");
    assert_refused(rig, &settings, "mine.ppm", PROBLEM_PICTURE_FORMAT);
    write_text("mine.ppm", "");
    assert_refused(rig, &settings, "mine.ppm", PROBLEM_PICTURE_FORMAT);
    write_text("mine.ppm", "P6\n8193 2\n255\n");
    assert_refused(rig, &settings, "mine.ppm", PROBLEM_PICTURE_TOO_LARGE);
    assert_refused(rig, &settings, "none.png", PROBLEM_FILE_MISSING);
}

static void other_colours_and_smoothing_are_told(void **state)
{
    static const char *const FLAGS[] = {"", "--scene cubes", "--scene torus", "--scene cycle"};
    Rig *const rig = *state;
    enum { WIDTH = 200, HEIGHT = 150, ROW = 2 * 3 * WIDTH };
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        const Settings settings = settings_of(FLAGS[i]);
        assert_true(export_png(&rig->stage, &settings, (Pair){WIDTH, HEIGHT}, "shown.png"));
        assert_refused(rig, &settings, "shown.png", PROBLEM_PICTURE_NOT_IDS);

        task_reset(&rig->task);
        uint8_t *const fine =
            do_homework(rig, &settings, (Pair){2 * WIDTH, 2 * HEIGHT}, NO_MISTAKE);
        static uint8_t smooth[3 * WIDTH * HEIGHT];
        for (size_t byte = 0; byte < sizeof smooth; byte++) {
            const uint8_t *const four =
                fine + byte / 3 / WIDTH * 2 * ROW + byte / 3 % WIDTH * 6 + byte % 3;
            smooth[byte] = (uint8_t)((four[0] + four[3] + four[ROW] + four[ROW + 3] + 2) / 4);
        }
        free(fine);
        write_ppm("smooth.ppm", (Pair){WIDTH, HEIGHT}, smooth);
        assert_refused(rig, &settings, "smooth.ppm", PROBLEM_PICTURE_SMOOTHED);
        task_reset(&rig->task);
    }
}

static void a_white_background_is_told_however_little_shows(void **state)
{
    const Pair size = {80, 60};
    const Settings settings = settings_of("--scene worksheet");
    uint8_t *const colours = do_homework(*state, &settings, size, NO_MISTAKE);
    for (size_t pixel = 0; pixel < (size_t)size.x * (size_t)size.y; pixel++)
        if (colours[3 * pixel + 2] == NO_FACET)
            memset(colours + 3 * pixel, 255, 3);
    write_ppm("white.ppm", size, colours);
    free(colours);
    assert_refused(*state, &settings, "white.ppm", PROBLEM_PICTURE_NOT_IDS);
}

/* As a picture editor's sharp filter does, this overshoots on both sides of an edge. */
static void a_sharp_filter_is_smoothing_too(void **state)
{
    enum { WIDTH = 200, HEIGHT = 150 };
    static uint8_t sharp[3 * WIDTH * HEIGHT];
    const Settings settings = settings_default();
    uint8_t *const plain = do_homework(*state, &settings, (Pair){WIDTH, HEIGHT}, NO_MISTAKE);
    for (size_t byte = 3; byte + 3 < sizeof sharp; byte++)
        sharp[byte] = (uint8_t)int_clamp(
            (10 * plain[byte] - plain[byte - 3] - plain[byte + 3] + 4) / 8, 0, 255);
    free(plain);
    write_ppm("sharp.ppm", (Pair){WIDTH, HEIGHT}, sharp);
    assert_refused(*state, &settings, "sharp.ppm", PROBLEM_PICTURE_SMOOTHED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(any_legal_rasteriser_is_right),
        RIG_TEST(warped_and_dented_quads_may_be_cut_either_way),
        RIG_TEST(a_plot_and_a_dump_ignore_a_check),
        RIG_TEST(each_mistake_is_named),
        RIG_TEST(other_mistakes_get_advice),
        RIG_TEST(no_cause_is_made_up),
        RIG_TEST(a_shift_is_measured),
        RIG_TEST(wrong_pixels_are_counted_and_shown),
        RIG_TEST(four_formats_are_read_and_must_be_whole),
        RIG_TEST(other_colours_and_smoothing_are_told),
        RIG_TEST(a_white_background_is_told_however_little_shows),
        RIG_TEST(a_sharp_filter_is_smoothing_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
