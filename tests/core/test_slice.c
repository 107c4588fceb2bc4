/* The slice against the ray caster, and the words of the views beside the picture. */
#include "ray_caster.h"
#include "support.h"
#include "zbuffer/drawing/typeface.h"
#include "zbuffer/picture/slice.h"
#include "zbuffer/stage/compose.h"

/* Where the ray through a place on the screen meets the line, or INFINITY. */
static double depth_on_line(const Camera *camera, const SliceLine *line, double place)
{
    const Vec2 ends[2] = {line->from, line->to};
    double sides[2];
    for (int i = 0; i < 2; i++)
        sides[i] =
            ends[i].x - place * (camera->perspective > 0 ? ends[i].y : camera->viewpoint.offset_x);
    return sides[0] * sides[1] > 0 || sides[0] == sides[1]
               ? INFINITY
               : vec2_between(ends[0], ends[1], sides[0] / (sides[0] - sides[1])).y;
}

static void its_lines_are_where_the_rays_meet_the_facets(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(51)};
    int hits = 0;
    for (int round = 0; round < 8 * SCENE_COUNT; round++) {
        Settings settings = settings_of("--view slice --size 160x60 --meridians 11 --parallels 5");
        settings.scene = (SceneId)(round % SCENE_COUNT);
        settings.viewpoint = random_viewpoint(&random);
        rig_draw_settings(rig, &settings);
        const Camera *const camera = &rig_run(rig)->screen->camera;
        const int row = 15 + (int)random_below(&random, 30);
        SliceLines lines = {0};
        RayCaster caster = caster_make(&rig->stage.mesh, &settings.viewpoint);
        assert_true(slice_cut(rig_run(rig), row, &lines));
        for (int column = 0; column < camera->width; column++) {
            const Vec2 place = caster_pixel(camera->width, camera->height, column + 0.123, row);
            double expected = 0;
            double nearest = INFINITY;
            for (const SliceLine *line = lines.items; line < LIST_END(&lines); line++)
                nearest = real_min(nearest, depth_on_line(camera, line, place.x));
            if (caster_nearest(&caster, place, &expected) == NO_FACET) {
                assert_true(nearest == INFINITY);
                continue;
            }
            assert_near(nearest - settings.viewpoint.offset_x, expected,
                        1e-5 * settings.viewpoint.radius);
            hits++;
        }
        caster_free(&caster);
        LIST_FREE(&lines);
    }
    assert_true(hits > 1000);
}

static const Drawing *drawing_with(Rig *rig, const char *flags, const char *words)
{
    assert_true(stage_draw_figure(&rig->stage, (Settings[]){settings_of(flags)}));
    for (const Drawing *own = rig->stage.drawings;
         own < rig->stage.drawings + rig->stage.drawing_count; own++)
        for (size_t i = 0; i < own->shapes.count; i++)
            if (own->shapes.items[i].kind == SHAPE_TEXT &&
                strstr(own->letters.items + own->shapes.items[i].text, words) != NULL)
                return own;
    return NULL;
}

static void its_row_is_the_pixels_or_the_steps_or_the_middle(void **state)
{
    assert_non_null(drawing_with(*state, "--view slice", "row 240"));
    assert_non_null(drawing_with(*state, "--view slice --method scanline --steps 101", "row 100"));
    assert_non_null(drawing_with(*state, "--view slice --method raycast --steps 3300", "row 10"));
    assert_non_null(drawing_with(
        *state, "--view slice --method scanline --steps 101 --inspect 9,77", "row 77"));
    SliceLines lines = {0};
    rig_draw(*state, "--scene worksheet --grid 8x6");
    assert_true(slice_cut(rig_run(*state), 3, &lines));
    assert_int_equal(lines.count, 3); /* one for each facet, and none for a diagonal */
    LIST_FREE(&lines);
}

static void a_dimension_is_shown_only_when_it_matters(void **state)
{
    assert_null(drawing_with(*state, "--view outside", "Offset"));
    assert_null(drawing_with(*state, "--view outside", "near plane"));
    assert_non_null(drawing_with(*state, "--view outside --near 750", "near plane 750"));
    assert_non_null(drawing_with(*state, "--view outside --dimensions offset-z", "Offset Z 400"));
    assert_non_null(
        drawing_with(*state, "--view outside --right '--offset-x 1800'", "Offset X 900"));
    assert_non_null(drawing_with(*state, "--scene cycle --method bsp --highlight on", "2b"));
    assert_null(drawing_with(*state, "--scene cycle --method bsp --highlight on", "Only around"));
    assert_non_null(drawing_with(*state, "--method bsp --highlight on --steps 9", "Only around"));
}

static Box box_of_text(const Drawing *drawing, const Shape *shape)
{
    const Vec2 at = drawing->points.items[shape->points.first];
    const double width = typeface_width(drawing->letters.items + shape->text, shape->size);
    const double left = at.x - width * (double)shape->alignment / 2;
    return (Box){(int)left + 1, (int)(at.y - TYPEFACE_CAPITAL * shape->size) + 1,
                 (int)(left + width), (int)at.y};
}

static void no_label_lies_over_another(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(52)};
    for (int round = 0; round < 400; round++) {
        Settings settings = settings_of("--highlight on --meridians 8 --parallels 4");
        settings.scene = (SceneId)random_below(&random, SCENE_COUNT);
        settings_open_scene(&settings);
        settings.method = (MethodId)random_below(&random, METHOD_COUNT);
        settings.view = (ViewKind)(1 + random_below(&random, VIEW_COUNT - 1));
        settings.size =
            (Pair){400 + (int)random_below(&random, 400), 250 + (int)random_below(&random, 200)};
        settings.steps = (int)random_below(&random, 9);
        settings.dimensions = (int)random_below(&random, 1 << DIMENSION_COUNT);
        settings.language = (Language)(round % 2);
        settings.inspect = round % 3 == 0 ? (Pair){100, 120} : settings.inspect;
        if (round % 5 == 0)
            settings_put_right(&settings, SETTING_OFFSET_X, 1500);
        assert_true(stage_draw_figure(&rig->stage, &settings));
        for (const Drawing *own = rig->stage.drawings;
             own < rig->stage.drawings + rig->stage.drawing_count; own++) {
            const Shape *const shapes = own->shapes.items;
            for (size_t i = 0; i < own->shapes.count; i++)
                for (size_t j = 0; j < i && shapes[i].kind == SHAPE_TEXT; j++)
                    if (shapes[j].kind == SHAPE_TEXT &&
                        !box_is_empty(box_overlap(box_of_text(own, &shapes[i]),
                                                  box_of_text(own, &shapes[j]))))
                        fail_msg("round %d: '%s' lies over '%s'", round,
                                 own->letters.items + shapes[i].text,
                                 own->letters.items + shapes[j].text);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(its_lines_are_where_the_rays_meet_the_facets),
        RIG_TEST(its_row_is_the_pixels_or_the_steps_or_the_middle),
        RIG_TEST(a_dimension_is_shown_only_when_it_matters),
        RIG_TEST(no_label_lies_over_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
