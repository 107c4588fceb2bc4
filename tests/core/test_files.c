/* The dump and the PNG, and that a failed write leaves earlier files whole. */
#include "support.h"

#include "zbuffer/base/file.h"
#include "zbuffer/writers/png.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <stb/stb_image.h>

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
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){2000, usual.rlim_max}), 0);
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

/* The linker sends the product's calls of rename here, and those that have their bit set fail. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
int __real_rename(const char *from, const char *to);
int __wrap_rename(const char *from, const char *to);

static unsigned failing_renames;

int __wrap_rename(const char *from, const char *to)
{
    const bool fails = (failing_renames & 1) != 0;
    failing_renames >>= 1;
    errno = EBUSY;
    return fails ? -1 : __real_rename(from, to);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void the_pair_stays_together_whichever_rename_fails(void **state)
{
    Rig *const rig = *state;
    const Settings settings = settings_default();
    failing_renames = 1U << 1;
    assert_false(export_dump(&rig->stage, &settings, "."));
    assert_int_equal(count_files("."), 0);
    write_text(DUMP_3D_NAME, "earlier");
    write_text(DUMP_2D_NAME, "earlier");
    for (int call = 0; call < 3; call++) {
        task_reset(&rig->task);
        failing_renames = 1U << call;
        assert_false(export_dump(&rig->stage, &settings, "."));
        check_untouched(DUMP_3D_NAME);
        check_untouched(DUMP_2D_NAME);
        assert_int_equal(count_files("."), 2);
    }
    /* If it cannot be undone either, the message says so, and where the earlier file is. */
    task_reset(&rig->task);
    failing_renames = 3U << 2;
    assert_false(export_dump(&rig->stage, &settings, "."));
    assert_int_equal(rig->task.problem.kind, PROBLEM_FILES_MIXED);
    check_untouched(rig->task.problem.path);
}

static void a_file_keeps_its_link_its_mode_and_its_long_name(void **state)
{
    Rig *const rig = *state;
    const Settings settings = settings_of("--size 8x8");
    char name[256] = "";
    memset(name, 'n', sizeof name - 1);
    assert_int_equal(mkdir("real", 0700), 0);
    write_text("real/a.png", "earlier");
    assert_int_equal(chmod("real/a.png", 0600) | symlink("a.png", "real/b.png") |
                         symlink("real/b.png", "c.png") | symlink("real/new.png", "d.png") |
                         symlink("/dev/null", "e.png"),
                     0);
    const char *const paths[] = {"c.png", "d.png", name};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        assert_true(export_png(&rig->stage, &settings, settings.size, paths[i]));
    struct stat status;
    assert_true(lstat("c.png", &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(lstat("real/a.png", &status) == 0 && status.st_size > 50);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_int_equal(count_files("real"), 3);
    assert_false(output_check(&rig->task, "e.png"));
    assert_int_equal(rig->task.problem.kind, PROBLEM_FILE_IS_DEVICE);
}

static void *cancel_when_writing(void *argument)
{
    Task *const task = argument;
    while (task->phase != PHASE_WRITING || task->percent == 0)
        sched_yield();
    task_cancel(task);
    return NULL;
}

static void a_png_can_be_cancelled_half_way(void **state)
{
    Rig *const rig = *state;
    Colour row[MAX_PICTURE_SIDE] = {0};
    const Picture endless = {row, MAX_PICTURE_SIDE, 20000, 0};
    write_text("a.png", "earlier");
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, cancel_when_writing, &rig->task), 0);
    assert_false(png_write(&rig->task, &endless, "a.png"));
    pthread_join(thread, NULL);
    assert_in_range(rig->task.percent, 1, 90);
    check_untouched("a.png");
    assert_int_equal(count_files("."), 1);
}

static void the_table_has_the_users_decimal_sign(void **state)
{
    static const char START[] =
        "order\tfacet\tcorner\tx\ty\tz\tdepth\tx'\ty'\r\n"
        "1\t161\t1\t1100,000000\t0,000000\t400,000000\t1093,904614\t0,000000\t236,363636\r\n"
        "1\t161\t2\t1097,537668\t31,286893\t400,000000\t1093,904614\t18,529187\t236,893920\r\n";
    Rig *const rig = *state;
    CharList table = {0};
    Settings settings = settings_default();
    assert_true(export_table(&rig->stage, &settings, ',', &table));
    assert_memory_equal(table.items, START, strlen(START));
    size_t rows = 0;
    for (const char *next = table.items; *next != '\0'; next++)
        rows += *next == '\n';
    assert_int_equal(rows, 1 + 400 * 4);
    settings = settings_of("--offset-x 20");
    assert_true(export_table(&rig->stage, &settings, '.', &table));
    assert_non_null(strstr(table.items, "\t\t\r\n")); /* a clipped corner */
    settings = settings_of("--meridians 1024 --parallels 256 --method unsorted");
    assert_false(export_table(&rig->stage, &settings, '.', &table));
    assert_int_equal(rig->task.problem.kind, PROBLEM_TABLE_TOO_LONG);
    LIST_FREE(&table);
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
        RIG_TEST(the_pair_stays_together_whichever_rename_fails),
        RIG_TEST(a_file_keeps_its_link_its_mode_and_its_long_name),
        RIG_TEST(a_png_can_be_cancelled_half_way),
        RIG_TEST(the_table_has_the_users_decimal_sign),
        RIG_TEST(png_holds_the_picture_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
