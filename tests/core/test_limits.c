/* Every mix of the settings' limits, with every method, under the sanitizers. */
#include "support.h"

#include "zbuffer/formats/dump.h"

static void check_extremes(Rig *rig, const Settings *settings)
{
    const PaneFigures *const figures = rig_draw_settings(rig, settings);
    assert_true(figures->covered_pixels <= (uint64_t)settings->size.x * (uint64_t)settings->size.y);
    assert_true(real_is_finite(figures->line_length));
    if (METHODS[settings->method]->draws == DRAWS_REGIONS) /* but for a tie or two */
        assert_in_range(figures->wrong_pixels, 0, 2);
    if (settings->method != METHOD_HIDDEN_LINE)
        return;
    PlotFigures plot;
    assert_true(export_dump(&rig->stage, settings, ".") &&
                export_svg(&rig->stage, settings, "a.svg", &plot));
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
            settings.style = (Style)(round % STYLE_COUNT);
            settings.size = SIZES[round % (int)COUNT_OF(SIZES)];
            check_extremes(*state, &settings);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(every_corner_of_the_ranges_draws)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
