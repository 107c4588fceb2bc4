/* The SVG, read back as a plotter's driver would read it. */
#include "plot_reader.h"

static void check_each_line_is_drawn_once(const Plot *plot)
{
    for (size_t i = 0; i < plot->strokes.count; i++) {
        const Stroke stroke = plot->strokes.items[i];
        for (size_t j = 0; j < plot->strokes.count && vec2_distance(stroke.from, stroke.to) > 1;
             j++)
            assert_true(i == j ||
                        distance_to_stroke(vec2_between(stroke.from, stroke.to, 0.3),
                                           plot->strokes.items[j]) > 5e-4 ||
                        distance_to_stroke(vec2_between(stroke.from, stroke.to, 0.6),
                                           plot->strokes.items[j]) > 5e-4);
    }
}

static void cube_from_the_front_is_one_square(void **state)
{
    static const char *const METHOD_FLAGS[] = {"--method hidden-line --dashed",
                                               "--method wireframe", "--method zbuffer --steps 1"};
    write_text("cube.obj", CUBE_OF_QUADS);
    for (size_t i = 0; i < COUNT_OF(METHOD_FLAGS); i++) {
        char flags[128];
        Text text = text_in(flags, sizeof flags);
        text_fill(&text, "--model cube.obj --projection parallel %1", &METHOD_FLAGS[i], 1);
        Plot plot = plot_of(*state, flags);
        assert_int_equal(plot.paths, 1);
        assert_int_equal(plot.closed_paths, 1);
        assert_int_equal(plot.strokes.count, 4);
        assert_near(plot.pen_down, 4 * (210 - 2 * 15 - 0.3), 0.01);
        plot_free(&plot);
    }
}

static void drawing_is_fitted_and_centred_whatever_the_picture(void **state)
{
    Plot plot =
        plot_of(*state, "--paper a3-landscape --margin 20 --pen 0.5 --size 30x900 --distance 9999");
    assert_non_null(strstr(plot.text, "width=\"420mm\" height=\"297mm\" viewBox=\"0 0 420 297\""));
    assert_non_null(strstr(plot.text, "stroke-width=\"0.5\""));
    assert_non_null(strstr(plot.text, "inkscape:label=\"1 visible\" fill=\"none\""));
    assert_null(strstr(plot.text, "transform"));
    assert_near(plot.low.y, 20.25, 0.001);
    assert_near(plot.high.y, 297 - 20.25, 0.001);
    assert_near(plot.low.x + plot.high.x, 420, 0.002);
    /* The picture of the default sphere is 324.8 units tall, and has 9553.64 of lines. */
    assert_near(plot.pen_down / (plot.high.y - plot.low.y), 9553.64 / 324.8, 0.1);
    assert_in_range(plot.paths, 1, 20);
    assert_true(plot.pen_up < plot.pen_down / 10);
    plot_free(&plot);
}

/* Two bricks on a long one: edges that overlap in part, T-junctions, and faces that touch. */
static void edges_that_overlap_in_part_are_drawn_once(void **state)
{
    write_text("wall.obj", "v 0 0 0\nv 4 0 0\nv 4 1 0\nv 0 1 0\nf 1 2 3 4\n"
                           "v 1 1 0\nv 2 1 0\nv 2 2 0\nv 1 2 0\nf 5 6 7 8\n"
                           "v 3 1 0\nv 3 2 0\nf 6 9 10 7\n");
    Plot plot = plot_of(*state, "--model wall.obj --edges all");
    assert_near(plot.pen_down, (10 + 2 + 3) * (210 - 30.3) / 4, 0.02);
    check_each_line_is_drawn_once(&plot);
    plot_free(&plot);
}

static void hidden_lines_are_real_dashes_in_a_second_layer(void **state)
{
    write_text("cube.obj", CUBE_OF_QUADS);
    Plot solid = plot_of(*state, "--model cube.obj --projection parallel --yaw 30 --pitch 20");
    Plot dashed =
        plot_of(*state, "--model cube.obj --projection parallel --yaw 30 --pitch 20 --dashed");
    assert_int_equal(solid.hidden_paths, 0);
    assert_int_equal(solid.paths, 2); /* four corners have three edges */
    assert_true(dashed.hidden_paths > 50);
    assert_null(strstr(dashed.text, "dasharray"));
    /* The three hidden edges are a third as long as the nine, and dashes are 11 parts in 15. */
    assert_near(dashed.pen_down - solid.pen_down, solid.pen_down / 3 * 11 / 15, 4);
    check_each_line_is_drawn_once(&dashed);
    plot_free(&solid);
    plot_free(&dashed);
}

static void symmetric_views_draw_each_line_once(void **state)
{
    static const char *const VIEWS[] = {
        "--method wireframe --projection parallel --meridians 12 --parallels 6",
        "--scene torus --projection parallel --pitch 0 --meridians 8 --parallels 3 --dashed",
        "--scene floor --projection parallel --yaw 0 --pitch 0 --dashed",
    };
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        Plot plot = plot_of(*state, VIEWS[i]);
        assert_true(plot.strokes.count > 4);
        check_each_line_is_drawn_once(&plot);
        plot_free(&plot);
    }
}

static void a_scene_around_the_eye_is_cropped_like_the_picture(void **state)
{
    Plot plot = plot_of(*state, "--offset-x 100 --offset-z 0 --distance 150");
    assert_near(plot.high.x - plot.low.x, 179.7, 0.002);
    assert_near(plot.high.y - plot.low.y, 179.7 * 480 / 640, 0.002);
    plot_free(&plot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(cube_from_the_front_is_one_square),
        RIG_TEST(drawing_is_fitted_and_centred_whatever_the_picture),
        RIG_TEST(edges_that_overlap_in_part_are_drawn_once),
        RIG_TEST(hidden_lines_are_real_dashes_in_a_second_layer),
        RIG_TEST(symmetric_views_draw_each_line_once),
        RIG_TEST(a_scene_around_the_eye_is_cropped_like_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
