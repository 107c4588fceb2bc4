/* The grid, the outside view, and what a step shows of itself. */
#include "ray_caster.h"
#include "support.h"

#include "zbuffer/picture/diagram.h"

static int count_texts(const Rig *rig, const char *text)
{
    int count = 0;
    for (const Drawing *drawing = rig->stage.drawings;
         drawing < rig->stage.drawings + rig->stage.drawing_count; drawing++)
        for (size_t i = 0; i < drawing->shapes.count; i++)
            count += drawing->shapes.items[i].kind == SHAPE_TEXT &&
                     strcmp(drawing->letters.items + drawing->shapes.items[i].text, text) == 0;
    return count;
}

static Cell cell_at(const Rig *rig, int column, int row)
{
    return history_cell(rig_run(rig), framebuffer_facet(&rig_run(rig)->framebuffer, column, row),
                        column, row);
}

static bool is_exact(const Method *method)
{
    return method->is_exact;
}

static void the_worksheet_comes_out_round_with_every_exact_method(void **state)
{
    Rig *const rig = *state;
    Settings settings = settings_of("--scene worksheet --grid 8x6");
    for (int round = 0; round < METHOD_COUNT; round++) {
        settings.method = method_in_turn(is_exact, round);
        assert_int_equal(rig_draw_settings(rig, &settings)->covered_pixels, 33);
        RayCaster caster = caster_make(&rig->stage.mesh, &settings.viewpoint);
        for (int i = 0; i < 8 * 6; i++) {
            const Cell cell = cell_at(rig, i % 8, i / 8);
            const int row = i / 8;
            double depth = 0;
            assert_int_equal(cell.facet,
                             caster_nearest(&caster, caster_pixel(8, 6, i % 8, row), &depth));
            assert_near(cell.depth, cell.facet == NO_FACET ? 0 : 10 * rint((900 + depth) / 10),
                        1e-9);
        }
        caster_free(&caster);
    }
}

/* Facet 3 offers 980 in two cells of row 1, where 890 and 900 stay. */
static void a_step_shows_the_old_and_the_new_number(void **state)
{
    Rig *const rig = *state;
    rig_draw(rig, "--scene worksheet --grid 8x6 --method zbuffer --steps 0");
    assert_int_equal(count_texts(rig, "#1: 900"), 4);
    assert_int_equal(count_texts(rig, "900"), 0);
    rig_draw(rig, "--scene worksheet --grid 8x6 --method zbuffer --steps 3");
    assert_int_equal(count_texts(rig, "980"), 2);
    assert_int_equal(count_texts(rig, u8"\u221E"), 6);
    rig_draw(rig, "--scene worksheet --grid 8x6 --method zbuffer");
    assert_int_equal(count_texts(rig, "980"), 0);
    assert_int_equal(count_texts(rig, "740"), 6);
}

static void a_model_as_it_is_keeps_its_typed_numbers(void **state)
{
    Rig *const rig = *state;
    write_text("own.obj", "v 2 -0.5 -0.5\nv 2 -0.5 0.5\nv 2 0 0.5\nv 2 0 -0.5\nv 7 -9 -9\nv 7 0 "
                          "9\nv 7 9 -9\nf 1 2 3 4\nf 5 6 7\n");
    const Settings settings =
        settings_of("--model own.obj --placement as-is --grid 8x6 --method zbuffer --cull");
    rig_draw_settings(rig, &settings);
    /* x' = 650 y / 2 runs from -162.5 to 0, which holds the samples at -120 and -40. */
    for (int column = 0; column < 8; column++)
        assert_near(cell_at(rig, column, 3).depth, column == 2 || column == 3 ? 2 : 7, 1e-12);
    assert_true(export_dump(&rig->stage, &settings, "."));
    char *const dump = read_file(DUMP_3D_NAME, NULL);
    assert_non_null(strstr(dump, "--placement as-is"));
    assert_non_null(strstr(dump, "\n1\t1\t2\t2.000000\t-0.500000\t0.500000\t2.000000\r"));
    free(dump);
    write_text("far.obj", "v 1e30 0 0\nv 1e30 1 0\nv 1e30 0 1\nf 1 2 3\n");
    assert_false(
        stage_load(&rig->stage, (Settings[]){settings_of("--model far.obj --placement as-is")}));
    assert_int_equal(rig->task.problem.kind, PROBLEM_MODEL_OUT_OF_PLACE);
}

static double extreme_length(Random *random)
{
    return random_below(random, 3) == 0 ? random_between(random, 100, 1000)
                                        : pow(10, random_between(random, -3, 6));
}

/* The eye, the screen and the scene are all in the picture, and together they fill it. */
static void the_outside_view_frames_itself(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(42)};
    for (int round = 0; round < 150; round++) {
        Settings settings = settings_of("--view outside --size 240x180 --highlight on --steps 2 "
                                        "--inspect 99,70 --meridians 8 --parallels 4");
        settings.scene = (SceneId)random_below(&random, SCENE_COUNT);
        settings.method = (MethodId)random_below(&random, METHOD_COUNT);
        settings.cull = round % 3 == 0;
        settings.viewpoint = (Viewpoint){extreme_length(&random),
                                         extreme_length(&random),
                                         (round % 3 - 1) * extreme_length(&random),
                                         extreme_length(&random),
                                         .yaw = round,
                                         .projection = (Projection)(round % 2)};
        settings.orbit = (Pair){(int)random_below(&random, 25) * 15 - 180,
                                (int)random_below(&random, 13) * 15 - 90};
        assert_true(stage_draw(&rig->stage, &settings));
        const Diagram diagram =
            diagram_make(&rig_run(rig)->screen->camera, settings.viewpoint.distance,
                         rig->stage.mesh.reach, settings.orbit, (Box){0, 0, 240, 180}, true);
        const Vec3 points[] = {{0, 0, 0}, diagram.centre, diagram.screen_middle};
        for (size_t i = 0; i < COUNT_OF(points); i++) {
            const Vec2 at = diagram_place(&diagram, points[i]);
            assert_true(at.x >= -1 && at.x <= 240 && at.y >= -1 && at.y <= 180);
        }
        assert_true((vec3_length(diagram.centre) + diagram.reach) * diagram.scale > 20);
        assert_int_equal(count_texts(rig, "eye"), 1);
    }
}

/* From the side, with no pitch, X runs to the right. */
static void the_painter_is_seen_sweeping_from_the_back(void **state)
{
    Rig *const rig = *state;
    Settings settings = settings_of(
        "--view outside --orbit -90,0 --offset-z 0 --dimensions radius,offset-x,distance");
    for (settings.steps = 0; settings.steps <= 100; settings.steps += 50) {
        rig_draw_settings(rig, &settings);
        const Framebuffer *const drawn = &rig->stage.outside.drawn.framebuffer;
        const int side = rig->stage.outside.screen.camera.width;
        assert_true(side > 100);
        assert_int_equal(framebuffer_facet(drawn, side * 3 / 4, side / 2) != NO_FACET,
                         settings.steps >= 50);
        assert_int_equal(framebuffer_facet(drawn, side / 4, side / 2) != NO_FACET,
                         settings.steps == 100);
    }
    assert_int_equal(count_texts(rig, "Radius 200") + count_texts(rig, "Offset X 900") +
                         count_texts(rig, "Screen distance 650"),
                     3);
    rig_draw(rig, "--view outside --inspect 330,240");
    assert_int_equal(count_texts(rig, "#121: 1079.99") + count_texts(rig, "#260: 720.21"), 2);
}

static void marks_name_facets_and_leave_their_colours(void **state)
{
    Rig *const rig = *state;
    rig_draw(rig, "--highlight on --steps 1");
    assert_int_equal(count_texts(rig, "161") + count_texts(rig, "200") + count_texts(rig, "201") +
                         count_texts(rig, "240"),
                     4);
    assert_in_range(rig_pixel(rig, 320, 100) & 0xFFU, 200, 250); /* a ghost */
    assert_int_equal(rig_pixel(rig, 50, 100), WHITE);
    rig_draw(rig, "--scene floor --steps 7");
    const Colour plain = rig_pixel(rig, 220, 300);
    rig_draw(rig, "--scene floor --steps 7 --highlight on");
    assert_int_equal(framebuffer_facet(&rig_run(rig)->framebuffer, 220, 300), 1);
    assert_int_equal(rig_pixel(rig, 220, 300), plain);
}

static void a_method_lists_what_it_holds(void **state)
{
    static const double FIRST_FACETS[] = {161, 200, 201, 240};
    const Table *table = &rig_draw(*state, "--table --steps 1")->table;
    assert_int_equal(table->total, 400);
    for (size_t row = 0; row < COUNT_OF(FIRST_FACETS); row++) {
        assert_near(table->rows[row].values[1], FIRST_FACETS[row], 0);
        assert_true(table->rows[row].is_current && !table->rows[row + 4].is_current);
        assert_near(table->rows[row + 4].values[0], 2, 0);
    }
    /* On 8 by 6, row 0 has the first facet alone, from column 1 to before column 5. */
    table = &rig_draw(*state, "--table --scene worksheet --grid 8x6 --method scanline --steps 1")
                 ->table;
    assert_near(table->rows[0].values[0], 1, 0);
    assert_near(table->rows[table->row_count - 1].values[0], 5, 0);
    assert_int_equal(
        rig_draw(*state, "--table --scene worksheet --method warnock --steps 1")->table.row_count,
        3);
}

static void a_step_that_is_passed_over_writes_nothing(void **state)
{
    Rig *const rig = *state;
    Settings settings = settings_of("--cull --size 64x48");
    int passed = 0;
    for (settings.method = 0; settings.method < METHOD_COUNT; settings.method++) {
        for (settings.steps = 0; settings.steps < 400; settings.steps++) {
            const ViewStats before = *rig_draw_settings(rig, &settings);
            passed += (int)before.next_busy_step - 1 - (int)before.step;
            settings.steps = int_max(settings.steps, (int)before.next_busy_step - 1);
            assert_int_equal(rig_draw_settings(rig, &settings)->counts.of[COUNT_PIXEL_WRITES],
                             before.counts.of[COUNT_PIXEL_WRITES]);
        }
    }
    assert_true(passed > 400);
}

static void a_dimension_has_the_value_of_its_field(void **state)
{
    write_text("own.obj", "v 5 -4 3\nv 5 4 3\nv 9 -4 -3\nf 1 2 3\n");
    rig_draw(*state, "--model own.obj --placement as-is --projection parallel --offset-x 1 "
                     "--distance 8 --view outside --dimensions distance");
    assert_int_equal(count_texts(*state, "Screen distance 8"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_worksheet_comes_out_round_with_every_exact_method),
        RIG_TEST(a_step_shows_the_old_and_the_new_number),
        RIG_TEST(a_model_as_it_is_keeps_its_typed_numbers),
        RIG_TEST(the_outside_view_frames_itself),
        RIG_TEST(the_painter_is_seen_sweeping_from_the_back),
        RIG_TEST(marks_name_facets_and_leave_their_colours),
        RIG_TEST(a_method_lists_what_it_holds),
        RIG_TEST(a_step_that_is_passed_over_writes_nothing),
        RIG_TEST(a_dimension_has_the_value_of_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
