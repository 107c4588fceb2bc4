/* A flag is called unused just when it changes nothing. An empty picture says why. */
#include "support.h"

#include "zbuffer/stage/effect.h"
#include "zbuffer/stage/export.h"

static const char *const CHANGES[] = {"--radius 15",
                                      "--meridians 7",
                                      "--parallels 3",
                                      "--offset-x 700",
                                      "--offset-z 90",
                                      "--distance 500",
                                      "--up z",
                                      "--yaw 31",
                                      "--pitch 9",
                                      "--near 880",
                                      "--zoom 2",
                                      "--pan-x 50",
                                      "--pan-y 50",
                                      "--cull",
                                      "--order reverse",
                                      "--seed 5",
                                      "--boxes off",
                                      "--depth-bits 3",
                                      "--depth-map linear",
                                      "--far 99000",
                                      "--crease 170",
                                      "--dashed",
                                      "--paper a5",
                                      "--margin 3",
                                      "--pen 1",
                                      "--unit cm",
                                      "--style depth",
                                      "--size 70x50",
                                      "--grid 5x5",
                                      "--view both",
                                      "--orbit 5,5",
                                      "--table",
                                      "--steps 1",
                                      "--language sl",
                                      "--delay 5"};

static const char *const STATES[] = {
    "--scene cubes",
    "--scene torus --method zbuffer --depth-bits 8 --near 300 --order shuffle",
    "--model cube.obj --method hidden-line --projection parallel --yaw 20 --pitch 20",
    "--model cube.obj --placement as-is --method wireframe --distance 100",
    "--scene cubes --views iso --radius 2 --scale 1:1",
    "--scene notch --method raycast --view outside --steps 33150 --highlight on",
    "--scene cycle --compare hidden-line"};

static char *output_of(Rig *rig, const Settings *settings, Purpose purpose, size_t *size)
{
    if (purpose == FOR_DUMP) {
        CharList table = {0};
        assert_true(export_table(&rig->stage, settings, '.', &table));
        *size = strlen(table.items);
        return table.items;
    }
    assert_true(purpose == FOR_PICTURE
                    ? export_png(&rig->stage, settings, settings->size, "out")
                    : export_plot(&rig->stage, settings, "out", &(PlotStats){0}));
    return read_file("out", size);
}

/* The bits are 1 if the outputs differ, and 2 if the flag is named. */
static unsigned try_change(Rig *rig, const char *state, const char *change, Purpose purpose)
{
    char line[256];
    Text text = text_in(line, sizeof line);
    text_fill(&text, "--size 300x220 --meridians 6 --parallels 4 %1 ", &state, 1);
    const Settings before = settings_of(line);
    text_add(&text, change);
    const Settings after = settings_of(line);
    purpose = purpose == FOR_PLOT && after.views != 0 ? FOR_SHEET : purpose;

    bool is_given[SETTING_COUNT];
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        is_given[id] = settings_differ_in(&before, &after, id);
    text = text_in(line, sizeof line);
    settings_list_unused(&after, is_given, purpose, &text);
    size_t sizes[2];
    char *const files[2] = {output_of(rig, &before, purpose, &sizes[0]),
                            output_of(rig, &after, purpose, &sizes[1])};
    const bool differs = sizes[0] != sizes[1] || memcmp(files[0], files[1], sizes[0]) != 0;
    free(files[0]);
    free(files[1]);
    return differs | (unsigned)(strncmp(line, change, strcspn(change, " ")) == 0) << 1;
}

/* A value that could matter may happen not to. But a flag that is never named must matter in some
 * state. */
static void only_a_flag_that_changes_nothing_is_named(void **state)
{
    static const Purpose PURPOSES[] = {FOR_PICTURE, FOR_DUMP, FOR_PLOT};
    write_text("cube.obj",
               "v 3 -1 -1\nv 4 1 -1\nv 3 1 1\nv 5 -1 1\nf 1 2 3\nf 1 3 4\nf 1 4 2\nf 2 4 3\n");

    for (size_t i = 0; i < COUNT_OF(CHANGES) * COUNT_OF(PURPOSES); i++) {
        const char *const change = CHANGES[i / COUNT_OF(PURPOSES)];
        const Purpose purpose = PURPOSES[i % COUNT_OF(PURPOSES)];
        size_t outcomes[4] = {0};
        for (size_t k = 0; k < COUNT_OF(STATES); k++) {
            const unsigned outcome = try_change(*state, STATES[k], change, purpose);
            if (outcome == 3)
                fail_msg("%s matters for %d with %s", change, purpose, STATES[k]);

            outcomes[outcome]++;
        }
        if (outcomes[1] == 0 && outcomes[0] > 0)
            fail_msg("%s never matters for %d, and is not named", change, purpose);
    }
}

static void an_empty_picture_says_why(void **state)
{
    static const struct {
        const char *flags;
        TextId why;
    } CASES[] = {{"", TXT_NONE},
                 {"--steps 0", TXT_NONE},
                 {"--near 1200", TXT_EMPTY_BEFORE_NEAR},
                 {"--near 1200 --steps 0", TXT_EMPTY_BEFORE_NEAR},
                 {"--model behind.obj --placement as-is", TXT_EMPTY_BEHIND_EYE},
                 {"--pan-x 900", TXT_EMPTY_BESIDE},
                 {"--cull --offset-x 10 --offset-z 0", TXT_EMPTY_CULLED}};
    write_text("behind.obj", "v -5 0 0\nv -5 1 0\nv -5 0 1\nf 1 2 3\n");
    for (size_t i = 0; i < COUNT_OF(CASES) * METHOD_COUNT; i++) {
        Settings settings = settings_of(CASES[i / METHOD_COUNT].flags);
        settings.method = (MethodId)(i % METHOD_COUNT);
        settings.size = (Pair){64, 48};
        assert_int_equal(rig_draw_settings(*state, &settings)->emptiness.wording,
                         CASES[i / METHOD_COUNT].why);
    }
    assert_int_equal(rig_draw(*state, "--radius 0.01")->emptiness.wording, TXT_EMPTY_TOO_THIN);
    assert_int_equal(
        rig_draw(*state, "--scene cubes --zoom 900 --method wireframe")->emptiness.wording,
        TXT_EMPTY_NO_LINE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(only_a_flag_that_changes_nothing_is_named),
                                       RIG_TEST(an_empty_picture_says_why)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
