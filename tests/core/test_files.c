/* The dump and the PNG, and that a failed write leaves earlier files whole. */
#include "support.h"

#include "zbuffer/formats/dump.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <stb_image.h>

static void dump(Rig *rig, const char *flags)
{
    const Settings settings = settings_of(flags);
    assert_true(export_dump(&rig->stage, &settings, "."));
}

static const char *after_first_line(const char *text)
{
    return strstr(text, "\r\n") + 2;
}

static void dump_begins_as_the_manual_shows(void **state)
{
    static const char IN_SPACE[] = "# order\tfacet\tcorner\tx\ty\tz\tdepth\r\n"
                                   "1\t161\t1\t1100.000000\t0.000000\t400.000000\t1093.904614\r\n"
                                   "1\t161\t2\t1097.537668\t31.286893\t400.000000\t1093.904614\r\n"
                                   "1\t161\t3\t1087.869486\t29.755603\t461.803399\t1093.904614\r\n"
                                   "1\t161\t4\t1090.211303\t0.000000\t461.803399\t1093.904614\r\n"
                                   "\r\n2\t200\t1\t";
    static const char ON_SCREEN[] = "# order\tfacet\tcorner\tx\ty\r\n"
                                    "1\t161\t1\t0.000000\t236.363636\r\n"
                                    "1\t161\t2\t18.529187\t236.893920\r\n";
    static const char COMMAND[] = "# zbuffer-cli --radius 200 --meridians 40 ";
    dump(*state, "");
    char *const space = read_file(DUMP_3D_NAME, NULL);
    char *const screen = read_file(DUMP_2D_NAME, NULL);
    assert_memory_equal(space, COMMAND, strlen(COMMAND));
    assert_memory_equal(after_first_line(space), IN_SPACE, strlen(IN_SPACE));
    assert_memory_equal(after_first_line(screen), ON_SCREEN, strlen(ON_SCREEN));
    assert_null(strstr(space, "-0.000000"));
    assert_null(strstr(screen, "-0.000000"));
    free(space);
    free(screen);
}

static void read_row(char **text, double *numbers, int count)
{
    for (int i = 0; i < count; i++)
        numbers[i] = strtod(*text, text);
    assert_memory_equal(*text, "\r\n", 2);
}

static void every_row_follows_the_formula(void **state)
{
    enum { M = 7, P = 5 };
    static const int DOWN[4] = {1, 1, 0, 0};
    static const int AROUND[4] = {0, 1, 1, 0};
    dump(*state, "--method zbuffer --meridians 7 --parallels 5 --radius 50 --offset-x 20 "
                 "--offset-z -3 --distance 80");
    char *const space = read_file(DUMP_3D_NAME, NULL);
    char *const screen = read_file(DUMP_2D_NAME, NULL);
    char *next_3d = strstr(space, "depth") + strlen("depth");
    char *next_2d = strstr(screen, "\ty") + strlen("\ty");
    int clipped = 0;
    for (int row = 0; row < 4 * M * P; row++) {
        const int facet = row / 4;
        const int layer = facet / M + DOWN[row % 4];
        const double theta = M_PI * layer / (double)P;
        const double phi = 2 * M_PI * (facet % M + AROUND[row % 4]) / (double)M;
        const Vec3 point = {20 + 50 * sin(theta) * cos(phi), 50 * sin(theta) * sin(phi),
                            -3 + 50 * cos(theta)};
        const double expected[] = {facet + 1, facet + 1, row % 4 + 1, point.x, point.y, point.z};
        double numbers[7];
        read_row(&next_3d, numbers, 7);
        for (size_t i = 0; i < COUNT_OF(expected); i++)
            assert_near(numbers[i], expected[i], 5.1e-7);
        read_row(&next_2d, numbers, 5);
        if (point.x < 0.05) {
            assert_true(isnan(numbers[3]) && isnan(numbers[4]));
            clipped++;
        } else {
            assert_near(numbers[3], 80 * point.y / point.x, 5.1e-7);
            assert_near(numbers[4], 80 * point.z / point.x, 5.1e-7);
        }
    }
    assert_true(clipped > 0);
    assert_string_equal(next_3d, "\r\n\r\n");
    free(space);
    free(screen);
}

static void check_untouched(const char *path)
{
    char *const text = read_file(path, NULL);
    assert_string_equal(text, "earlier");
    free(text);
}

static void trouble_with_the_second_file_leaves_the_first(void **state)
{
    Rig *const rig = *state;
    const Settings settings = settings_default();
    write_text(DUMP_3D_NAME, "earlier");
    assert_int_equal(mkdir(DUMP_2D_NAME, 0700), 0);
    assert_false(export_dump(&rig->stage, &settings, "."));
    assert_int_equal(rig->task.problem.kind, PROBLEM_FILE_IS_FOLDER);
    assert_string_equal(rig->task.problem.path, "./" DUMP_2D_NAME);
    check_untouched(DUMP_3D_NAME);
    assert_int_equal(count_files("."), 2);
}

/* A limit on file size fails a write half way, as a full disk does. */
static void a_write_that_fails_half_way_leaves_earlier_files(void **state)
{
    Rig *const rig = *state;
    const Settings settings = settings_default();
    write_text(DUMP_3D_NAME, "earlier");
    write_text(DUMP_2D_NAME, "earlier");
    write_text("a.png", "earlier");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){10000, usual.rlim_max}), 0);
    const bool is_dumped = export_dump(&rig->stage, &settings, ".");
    task_reset(&rig->task);
    const bool is_saved = export_png(&rig->stage, &settings, settings.size, "a.png");
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);

    assert_false(is_dumped || is_saved);
    assert_string_equal(rig->task.problem.path, "a.png");
    check_untouched(DUMP_3D_NAME);
    check_untouched(DUMP_2D_NAME);
    check_untouched("a.png");
    assert_int_equal(count_files("."), 3);
}

static void png_holds_the_picture_at_any_size(void **state)
{
    Rig *const rig = *state;
    const Settings settings =
        settings_of("--scene cubes --method scanline --steps 240 --highlight on");
    assert_true(export_png(&rig->stage, &settings, (Pair){333, 200}, u8"kocki č.png"));
    rig_draw(rig, "--scene cubes --method scanline --steps 100 --highlight on --size 333x200");
    Pair size;
    int channels = 0;
    uint8_t *const rgb = stbi_load(u8"kocki č.png", &size.x, &size.y, &channels, 3);
    assert_int_equal(size.x, 333);
    assert_int_equal(size.y, 200);
    for (size_t i = 0; i < rig->stage.pixels.count; i++)
        assert_int_equal(rgb[3 * i] << 16 | rgb[3 * i + 1] << 8 | rgb[3 * i + 2],
                         rig->stage.pixels.items[i]);
    stbi_image_free(rgb);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(dump_begins_as_the_manual_shows),
        RIG_TEST(every_row_follows_the_formula),
        RIG_TEST(trouble_with_the_second_file_leaves_the_first),
        RIG_TEST(a_write_that_fails_half_way_leaves_earlier_files),
        RIG_TEST(png_holds_the_picture_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
