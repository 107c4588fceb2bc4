/* Every mix of the settings' limits, with every method, under the sanitizers. */
#include "ray_caster.h"
#include "support.h"

#include "zbuffer/writers/dump.h"

/* How many pixels the ray caster was sure of: empty ones, and covered ones. */
static int sure_pixels[2];

static void check_coverage(const Rig *rig, const RayCaster *caster)
{
    enum { SAMPLES = 24 };
    const Pair size = rig->stage.settings.size;
    for (int sample = 0; sample < SAMPLES; sample++) {
        const Pair pixel = {sample == 0 ? size.x / 2 : sample * 7919 % size.x,
                            sample == 0 ? size.y / 2 : sample * 104729 % size.y};
        int hits = 0;
        for (int corner = 0; corner < 9; corner++) {
            const Angle around = angle_of(corner + 0.3, 4);
            static const double REACHES[] = {0.1, 1e-3 /* snapping moves an edge so far */, 1e-9};
            const double reach = REACHES[corner / 4];
            double depth = 0;
            hits += caster_nearest(caster,
                                   caster_pixel(size.x, size.y, pixel.x + reach * around.cosine,
                                                pixel.y + reach * around.sine),
                                   &depth) != NO_FACET;
        }
        if (hits % 9 != 0)
            continue;
        if ((framebuffer_facet(&rig_run(rig)->framebuffer, pixel.x, pixel.y) != NO_FACET) !=
            (hits > 0)) {
            char line[COMMAND_CAPACITY];
            command_for_picture(&rig->stage.settings, "zbuffer-cli", SHELL_USUAL, line);
            fail_msg("%s: pixel %d,%d", line, pixel.x, pixel.y);
        }
        sure_pixels[hits > 0]++;
    }
}

/* A scene that lies wholly before the eye has points and lines to show, however small it is. */
static void check_is_not_blank(const Rig *rig)
{
    const Viewpoint *const view = &rig->stage.settings.viewpoint;
    RayCaster caster = caster_make(&rig->stage.mesh, view);
    if (method_fills_pixels(rig_run(rig)->method))
        check_coverage(rig, &caster);
    else if (view->offset_x > 2 * view->radius && fabs(view->offset_z) < 1e4 * view->offset_x)
        assert_true(rig_run(rig)->strokes[STROKES_SEEN].count >= 3);
    caster_free(&caster);
}

static void check_extremes(Rig *rig, const Settings *settings)
{
    const ViewStats *const stats = rig_draw_settings(rig, settings);
    check_is_not_blank(rig);
    assert_true(real_is_finite(stats->line_length));
    if (METHODS[settings->method]->is_exact && stats->wrong_pixels > 0 &&
        (settings->style != STYLE_GLASS || settings->method == METHOD_BSP ||
         settings->method == METHOD_ABUFFER)) {
        char line[COMMAND_CAPACITY];
        command_for_picture(settings, "zbuffer-cli", SHELL_USUAL, line);
        fail_msg("%s has wrong pixels", line);
    }
    if (settings->method != METHOD_HIDDEN_LINE)
        return;
    PlotStats plot;
    assert_true(export_dump(&rig->stage, settings, ".") &&
                export_plot(&rig->stage, settings, "a.svg", &plot));
    assert_true(real_is_finite(plot.pen_down));
    char *const text = read_file(DUMP_2D_NAME, NULL);
    assert_null(strstr(text, "inf"));
    free(text);
}

static void every_corner_of_the_ranges_draws(void **state)
{
    static const SettingId RANGED[] = {SETTING_RADIUS, SETTING_OFFSET_X, SETTING_DISTANCE,
                                       SETTING_OFFSET_Z};
    static const Pair SIZES[] = {{1, 1}, {8192, 1}, {1, 8192}, {33, 21}, {2, 2}};
    int round = 0;
    for (int mix = 0; mix < 3 * 3 * 3 * 3; mix++) {
        Settings settings =
            settings_of("--meridians 5 --parallels 3 --dashed --highlight on --inspect 0,0");
        for (int i = 0, choices = mix; i < (int)COUNT_OF(RANGED); i++, choices /= 3) {
            const Setting *const setting = &SETTINGS[RANGED[i]];
            const double values[3] = {setting->low, i == 3 ? 0 : settings_get(&settings, RANGED[i]),
                                      setting->high};
            settings_put(&settings, RANGED[i], values[choices % 3]);
        }
        settings.scene = (SceneId)(mix % SCENE_COUNT);
        settings.viewpoint.projection = (Projection)(mix % 2);
        settings.viewpoint.yaw = mix % 4 == 0 ? 0 : 1e6;
        for (settings.method = 0; settings.method < METHOD_COUNT; settings.method++, round++) {
            settings.style = (StyleId)(round % STYLE_COUNT);
            settings.size = SIZES[round % (int)COUNT_OF(SIZES)];
            check_extremes(*state, &settings);
        }
    }
    assert_true(sure_pixels[0] > 1000 && sure_pixels[1] > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(every_corner_of_the_ranges_draws)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
