/* Headings and legends, and the SVG figure against the PNG. */
#include "support.h"

#include "zbuffer/stage/effect.h"

#include <spawn.h>
#include <stb/stb_image.h>
#include <sys/wait.h>

static void assert_headings(const char *flags, const char *left, const char *right)
{
    const Settings settings = settings_of(flags);
    const Phrase headings[] = {heading_of(&settings, 0, locale_of(settings.language)),
                               heading_of(&settings, 1, locale_of(settings.language))};
    assert_string_equal(headings[0].chars, left);
    assert_string_equal(headings[1].chars, right);
}

static void each_half_is_headed_by_what_differs(void **state)
{
    (void)state;
    assert_headings("--right --cull", "Without culling", "With culling");
    assert_headings("--cull --right --cull=off --language sl", u8"Z izločanjem",
                    u8"Brez izločanja");
    assert_headings("--compare zbuffer --right '--style depth'",
                    "Painter's algorithm (by X) · Outlines", "Z-buffer · Depth");
    assert_headings("--right '--distance 500.5' --language sl", "Oddaljenost zaslona: 650",
                    "Oddaljenost zaslona: 500,5");
    assert_headings("--right '--method zbuffer --order reverse'", "Painter's algorithm (by X)",
                    "Z-buffer · reversed order");
}

static void each_half_is_the_picture_of_its_own_settings(void **state)
{
    static const char *const RIGHTS[] = {"--cull", "--order reverse", "--projection parallel",
                                         "--offset-z -90", "--steps 77"};
    Rig *const rig = *state;
    for (size_t i = 0; i < COUNT_OF(RIGHTS); i++) {
        char flags[128];
        Text text = text_in(flags, sizeof flags);
        text_fill(&text, "--scene torus --method unsorted --style ids --size 100x90 %1", &RIGHTS[i],
                  1);
        const ViewStats alone = *rig_draw(rig, flags);
        Pixels expected = {0};
        assert_true(LIST_APPEND(&rig->task, &expected, &rig->stage.pixels) && expected.count > 0);
        text = text_in(flags, sizeof flags);
        text_fill(&text, "--scene torus --method unsorted --style ids --size 200x90 --right '%1'",
                  &RIGHTS[i], 1);
        assert_int_not_equal(rig_draw(rig, flags)->wrong_pixels, alone.wrong_pixels);
        assert_int_equal(rig->stats.views[1].wrong_pixels, alone.wrong_pixels);
        for (int pixel = 0; pixel < 100 * 90; pixel++)
            assert_int_equal(rig_pixel(rig, 100 + pixel % 100, pixel / 100), expected.items[pixel]);
        LIST_FREE(&expected);
    }
}

/* The command leaves out what has no effect, so nothing in the picture may depend on that. */
static void a_copied_comparison_is_the_same_picture(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(33)};
    for (int round = 0; round < 300; round++) {
        Settings settings = settings_of("--scene notch --size 300x200 --right --seed=4");
        settings.highlight = round % 2;
        settings.view = round % 10 == 0 ? VIEW_BOTH : VIEW_PICTURE;
        settings.far_x = round % 7 == 0 ? 1500 : (double)UNSET;
        settings.language = (Language)random_below(&random, LANGUAGE_COUNT);
        settings.right.has_own[SETTING_SEED] = round % 3 == 0;
        for (SettingId id = 0; id < SETTING_COUNT; id++) {
            const uint32_t choices =
                SETTINGS[id].is_per_view ? (uint32_t)SETTINGS[id].choice_count : 0;
            if (choices > 0 && random_below(&random, 2) == 0)
                settings_put(&settings, id, random_below(&random, choices));
            if (choices > 0 && random_below(&random, 3) == 0)
                settings_put_right(&settings, id, random_below(&random, choices));
        }
        char line[COMMAND_CAPACITY];
        Pixels shown = {0};
        command_for_picture(&settings, "zbuffer-cli", SHELL_USUAL, line);
        assert_true(stage_draw(&rig->stage, &settings) &&
                    LIST_APPEND(&rig->task, &shown, &rig->stage.pixels));
        settings = settings_of(strchr(line, ' '));
        assert_true(stage_draw(&rig->stage, &settings));
        if (memcmp(shown.items, rig->stage.pixels.items, shown.count * sizeof(Colour)) != 0)
            fail_msg("%s", line);
        LIST_FREE(&shown);
    }
}

/* The scanline method writes each pixel once, so all of the scene has one colour. */
static void a_legend_never_covers_the_scene(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(32)};
    int legends = 0;
    for (int round = 0; round < 60; round++) {
        Settings settings = settings_of("--method scanline --style overdraw");
        settings.scene = (SceneId)random_below(&random, SCENE_COUNT);
        settings.language = (Language)(round % LANGUAGE_COUNT);
        settings.viewpoint.distance = random_between(&random, 500, 1800);
        settings.size =
            (Pair){40 + (int)random_below(&random, 600), 40 + (int)random_below(&random, 500)};
        rig_draw_settings(rig, &settings);
        for (int row = 0; row < settings.size.y; row++)
            for (int column = 0; column < settings.size.x; column++)
                if (framebuffer_facet(&rig_run(rig)->framebuffer, column, row) != NO_FACET)
                    assert_int_equal(rig_pixel(rig, column, row), 0xFEE8A6);
        legends += rig->stage.drawings[0].shapes.count > 0;
    }
    assert_in_range(legends, 15, 55);
}

static void lettering_grows_with_the_picture(void **state)
{
    Rig *const rig = *state;
    int dark[2] = {0, 0};
    for (int is_large = 0; is_large < 2; is_large++) {
        rig_draw(rig, is_large ? "--right --cull --steps 0 --size 1920x1440"
                               : "--right --cull --steps 0");
        for (size_t i = 0; i < rig->stage.pixels.count; i++)
            dark[is_large] += (rig->stage.pixels.items[i] & 0xFFU) < 0x80;
    }
    assert_true(dark[0] > 300);
    assert_near((double)dark[1] / dark[0], 3 * 3, 1.5);
}

static void convert_figure(void)
{
    char words[][16] = {"rsvg-convert", "-o", "figure.png", "figure.svg"};
    char *arguments[] = {words[0], words[1], words[2], words[3], NULL};
    pid_t child = 0;
    int status = -1;
    assert_int_equal(posix_spawnp(&child, arguments[0], NULL, NULL, arguments, (char *[]){NULL}),
                     0);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

/* Two programs smooth a line differently, so blocks of pixels are compared, by their worst channel.
 */
static int largest_difference(const Rig *rig, const uint8_t *rendered)
{
    enum { SIDE = 4 };
    const Pair size = rig->stage.settings.size;
    int largest = 0;
    for (int block = 0; block < 3 * (size.x / SIDE) * (size.y / SIDE); block++) {
        const int channel = block % 3;
        int sum = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            const int column = block / 3 % (size.x / SIDE) * SIDE + i % SIDE;
            const int row = block / 3 / (size.x / SIDE) * SIDE + i / SIDE;
            sum += rendered[3 * (row * size.x + column) + channel] -
                   (int)(rig_pixel(rig, column, row) >> (16 - 8 * channel) & 0xFFU);
        }
        largest = int_max(largest, abs(sum) / (SIDE * SIDE));
    }
    return largest;
}

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

static void a_figure_looks_like_the_picture(void **state)
{
    static const struct {
        const char *flags, *part;
        int images;
    } CASES[] = {
        {"--scene cycle --style outline", "<path", 0},
        {"--scene cubes --highlight on --steps 9 --inspect 300,200", "#d4009c", 1},
        {"--scene cubes --right '--method zbuffer --style depth' --language sl --size 961x480",
         ">Globina X</text>", 1},
        {"--scene floor --right '--cull --style overdraw' --language sl --size 1280x480",
         u8">Z izločanjem · Število zapisov</text>", 1},
        {"--scene notch --style errors", "<path", 1},
        {"--scene cubes --method hidden-line --dashed --steps 30 --highlight on", "#606060", 1},
        {"--scene notch --method warnock --steps 200 --highlight on", "stroke-opacity", 1},
        {"--scene cubes --method scanline --steps 250 --highlight on --style lit", "<path", 1},
        {"--scene worksheet --grid 8x6 --method zbuffer --steps 2 --highlight on", ">850</text>",
         0},
        {"--scene poster --method zbuffer --depth-bits 24", ">far: 2200</text>", 1},
        {"--scene floor --view both --size 1280x480 --steps 3 --highlight on --dimensions offset-x",
         ">Offset X 900</text>", 1},
        {"--scene cubes --method points --offset-x 150", "<path", 0},
    };
    Rig *const rig = *state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Settings settings = settings_of(CASES[i].flags);
        assert_true(export_figure(&rig->stage, &settings, settings.size, "figure.svg"));
        char *const svg = read_file("figure.svg", NULL);
        assert_non_null(strstr(svg, CASES[i].part));
        assert_int_equal(occurrences(svg, "<image"), CASES[i].images);
        free(svg);
        convert_figure();
        Pair size;
        uint8_t *const rendered = stbi_load("figure.png", &size.x, &size.y, &(int){0}, 3);
        assert_true(rendered != NULL && size.x == settings.size.x && size.y == settings.size.y);
        rig_draw_settings(rig, &settings);
        const int difference = largest_difference(rig, rendered);
        stbi_image_free(rendered);
        /* A missing line makes 80 or more. From outside, the figure's lines are not dimmed by
         * glass. */
        if (difference > (settings.view == VIEW_PICTURE ? 56 : 78))
            fail_msg("%s: %d", CASES[i].flags, difference);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_half_is_headed_by_what_differs),
        RIG_TEST(each_half_is_the_picture_of_its_own_settings),
        RIG_TEST(a_copied_comparison_is_the_same_picture),
        RIG_TEST(a_legend_never_covers_the_scene),
        RIG_TEST(lettering_grows_with_the_picture),
        RIG_TEST(a_figure_looks_like_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
