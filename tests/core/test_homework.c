/* --check, on the pictures of a rasteriser that was written from the assignment. */
#include "checking.h"

#include <stb/stb_image_write.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *cause_of(Rig *rig, const Settings *settings, Pair size, Mistake mistake)
{
    const Verdict *const verdict = verdict_on(rig, settings, size, ONLY(mistake));
    assert_int_equal(verdict->refusal.kind, PROBLEM_NONE);
    return verdict->wrong == 0 ? "right" : cause_key(verdict->cause);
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
        if (settings.scene == SCENE_HOMEWORK)
            size = (Pair){size.x + 280, size.y + 200};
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

static void no_cause_is_made_up(void **state)
{
    Rig *const rig = *state;
    const Pair size = {160, 120};
    const Settings cubes = settings_of("--scene cubes");
    free(do_homework(rig, &cubes, size, NO_MISTAKE));
    check(rig, settings_default(), "mine.ppm");
    assert_int_equal(rig->stats.verdict.cause, CAUSE_UNKNOWN);

    /* The floor is facet 1. Left out, it is black, as if the numbers began at 0. */
    const Settings floor = settings_of("--scene floor");
    uint8_t *const colours = do_homework(rig, &floor, size, NO_MISTAKE);
    for (int pixel = 0; pixel < size.x * size.y; pixel++)
        if (colours[3 * pixel + 2] == 1)
            colours[3 * pixel + 2] = NO_FACET;
    write_ppm("mine.ppm", size, colours);
    free(colours);
    check(rig, floor, "mine.ppm");
    assert_int_equal(rig->stats.verdict.cause, CAUSE_UNKNOWN);
    assert_int_equal(rig->stats.verdict.seen.missing, rig->stats.verdict.wrong);

    const Settings poster = settings_of("--scene poster");
    assert_string_equal(cause_of(rig, &poster, size, SKIPS_EDGE_PIXELS), "cracks");
    write_ppm("mine.ppm", (Pair){3, 3}, (const uint8_t[27]){0});
    check(rig, settings_default(), "mine.ppm");
    assert_non_null(strstr(
        verdict_message(&rig->stats.verdict, "", locale_of(LANGUAGE_ENGLISH)).chars, "too small"));
}

static void a_shift_is_measured(void **state)
{
    Rig *const rig = *state;
    const Settings settings = settings_default();
    assert_string_equal(cause_of(rig, &settings, (Pair){320, 240}, MOVES_BY_PIXELS), "shifted");
    assert_true(rig->stats.verdict.shift.x == 3 && rig->stats.verdict.shift.y == -2);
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
    check(rig, settings, "mine.ppm");
    assert_int_equal(rig->stats.verdict.wrong, 2);
    assert_int_equal(rig->stats.views[0].wrong_pixels, 2);
    text_copy(settings.check, sizeof settings.check, "mine.ppm");
    assert_true(stage_draw(&rig->stage, &settings));
    assert_true(rig->stats.own_number == 1 && rig->stats.exact_number == 2);
    assert_int_equal(rig->stage.history.count, 2);
    assert_int_equal(stage_picture(&rig->stage).width, 160);
    assert_true(rig_pixel(rig, 0, 0) == 0xE0001B && rig_pixel(rig, 70, 50) == 0xE0001B);
    settings.inspect = (Pair){160, 50};
    assert_false(stage_draw(&rig->stage, &settings));
    assert_int_equal(rig->task.problem.kind, PROBLEM_PIXEL_OUTSIDE);
}

static void assert_refused(Rig *rig, const Settings *settings, const char *path, ProblemKind kind)
{
    assert_int_equal(check(rig, *settings, path)->refusal.kind, kind);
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
        check(rig, settings, FILES[i]);
        assert_int_equal(rig->stats.verdict.wrong, 0);
        size_t length = 0;
        free(read_file(FILES[i], &length));
        assert_int_equal(truncate(FILES[i], (off_t)(length * 2 / 3)), 0);
        assert_refused(rig, &settings, FILES[i], PROBLEM_PICTURE_DAMAGED);
    }
    assert_refused(rig, &settings, "mine.jpg", PROBLEM_PICTURE_FORMAT);

    write_text("mine.ppm", "");
    assert_refused(rig, &settings, "mine.ppm", PROBLEM_PICTURE_FORMAT);
    write_text("mine.ppm", "P6\n8193 2\n255\n");
    assert_refused(rig, &settings, "mine.ppm", PROBLEM_PICTURE_TOO_LARGE);
    assert_refused(rig, &settings, "none.png", PROBLEM_FILE_MISSING);
}

static void write_as_text(Pair size, const uint8_t *colours, const char *start, size_t letter_size)
{
    FILE *const file = fopen("text.ppm", "wb");
    char word[64];
    assert_true(file != NULL && fputs(start, file) >= 0);
    (void)snprintf(word, sizeof word, "P3\r\n# mine\r\n%d\t%d # size\r\n255\r\n", size.x, size.y);
    for (int i = 0; i <= 3 * size.x * size.y; i++) {
        for (const char *letter = word; *letter != '\0'; letter++)
            assert_int_equal(fwrite((char[]){*letter, 0}, letter_size, 1, file), 1);
        (void)snprintf(word, sizeof word, i % 7 == 0 ? "%3d\r\n" : "%d ",
                       colours[i % (3 * size.x * size.y)]);
    }
    assert_int_equal(fclose(file), 0);
}

static void text_ppm_is_read_as_programs_and_shells_save_it(void **state)
{
    static const char *const MARKS[] = {"", "\xEF\xBB\xBF", "\xFF\xFE"};
    const Pair size = {90, 70};
    const Settings settings = settings_default();
    for (size_t i = 0; i < 2 * COUNT_OF(MARKS); i++) {
        uint8_t *const colours =
            do_homework(*state, &settings, size, i % 2 == 0 ? 0 : ONLY(TEST_REVERSED));
        write_as_text(size, colours, MARKS[i / 2], i / 2 == 2 ? 2 : 1);
        free(colours);
        assert_int_equal(verdict_grade(check(*state, settings, "text.ppm")),
                         i % 2 == 0 ? GRADE_RIGHT : GRADE_WRONG);
    }
}

static void what_might_be_misread_is_refused_with_its_reason(void **state)
{
    static const struct {
        const char *text;
        ProblemKind kind;
    } TEXTS[] = {{"P3 1 1 255 0 0 256", PROBLEM_PICTURE_VALUE},
                 {"P3 1 1 255 0 0 1.0", PROBLEM_PICTURE_VALUE},
                 {"P3 1 1 255 0 0 0 0", PROBLEM_PICTURE_SURPLUS},
                 {"P3 1 1 255 0     0", PROBLEM_PICTURE_DAMAGED},
                 {"P3 1 1 400 0 0 1", PROBLEM_PICTURE_BITS},
                 {"P6 1 1 65535 aabbcc", PROBLEM_PICTURE_BITS},
                 {"P6 1 1 255\r\nabc", PROBLEM_PICTURE_TEXT_MODE},
                 {"P6 1 1 255\nabcd", PROBLEM_PICTURE_SURPLUS},
                 {"P2 1 1 255 1", PROBLEM_PICTURE_GREY}};
    /* One byte of a plain file is changed. */
    static const struct {
        const char *file;
        size_t place;
        char value;
        ProblemKind kind;
    } BYTES[] = {
        {"a.bmp", 30, 1, PROBLEM_PICTURE_COMPRESSED}, {"a.bmp", 30, 3, PROBLEM_PICTURE_MASKS},
        {"a.bmp", 10, 56, PROBLEM_PICTURE_OFFSET},    {"a.bmp", 28, 16, PROBLEM_PICTURE_BITS},
        {"a.tga", 17, 0x30, PROBLEM_PICTURE_ORIGIN},  {"a.tga", 16, 16, PROBLEM_PICTURE_BITS},
        {"a.png", 24, 16, PROBLEM_PICTURE_BITS},      {"a.png", 25, 0, PROBLEM_PICTURE_GREY}};
    const Settings settings = settings_default();
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        write_text("a.ppm", TEXTS[i].text);
        assert_refused(*state, &settings, "a.ppm", TEXTS[i].kind);
    }
    uint8_t *const colours = do_homework(*state, &settings, (Pair){40, 30}, 0);
    assert_true(stbi_write_png("a.png", 40, 30, 3, colours, 0) &&
                stbi_write_bmp("a.bmp", 40, 30, 3, colours) &&
                stbi_write_tga("a.tga", 40, 30, 3, colours));
    for (size_t i = 0; i < COUNT_OF(BYTES); i++) {
        size_t length = 0;
        char *const bytes = read_file(BYTES[i].file, &length);
        bytes[BYTES[i].place] = BYTES[i].value;
        write_file("changed", bytes, length);
        free(bytes);
        assert_refused(*state, &settings, "changed", BYTES[i].kind);
    }
    for (uint8_t *pixel = colours; pixel < colours + (size_t)3 * 40 * 30; pixel += 3) {
        pixel[0] = pixel[2];
        pixel[2] = 0;
    }
    write_ppm("a.ppm", (Pair){40, 30}, colours);
    free(colours);
    assert_refused(*state, &settings, "a.ppm", PROBLEM_PICTURE_SWAPPED);
    assert_refused(*state, (Settings[]){settings_of("--scene homework")}, "a.png",
                   PROBLEM_PICTURE_TOO_SMALL);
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
    assert_refused(*state, &settings, "white.ppm", PROBLEM_PICTURE_BACKGROUND);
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

        RIG_TEST(no_cause_is_made_up),
        RIG_TEST(a_shift_is_measured),
        RIG_TEST(wrong_pixels_are_counted_and_shown),
        RIG_TEST(four_formats_are_read_and_must_be_whole),
        RIG_TEST(text_ppm_is_read_as_programs_and_shells_save_it),
        RIG_TEST(what_might_be_misread_is_refused_with_its_reason),
        RIG_TEST(other_colours_and_smoothing_are_told),
        RIG_TEST(a_white_background_is_told_however_little_shows),
        RIG_TEST(a_sharp_filter_is_smoothing_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
