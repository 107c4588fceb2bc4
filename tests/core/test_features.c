/* Which lines a model's plot has, on the faults of real files. Lengths come from formulas. */
#include "parts.h"
#include "plot_reader.h"

#include <stdio.h>

static const double ROOM = 210 - 2 * 15 - 0.3; /* across an A4 page */

typedef struct {
    FILE *file;
    const char *format; /* of a coordinate, as for printf: "6g", "3f" */
    Vec3 offset;
    double noise;
    Random random;
} Writer;

static Writer begin(const char *format)
{
    const Writer writer = {.file = fopen("model.obj", "wb"), .format = format};
    assert_non_null(writer.file);
    return writer;
}

/* Each facet has vertices of its own. */
static void put(Writer *writer, const Vec3 *corners, int count)
{
    for (int i = 0; i < count; i++) {
        const Vec3 at = vec3_add(corners[i], writer->offset);
        const double values[3] = {at.x, at.y, at.z};
        fputs("v", writer->file);
        for (int axis = 0; axis < 3; axis++) {
            const double value =
                values[axis] + random_between(&writer->random, -writer->noise, writer->noise);
            const int digits = (int)strtol(writer->format, NULL, 10);
            if (strchr(writer->format, 'g') != NULL)
                fprintf(writer->file, " %.*g", digits, value);
            else
                fprintf(writer->file, " %.*f", digits, value);
        }
        fputs("\n", writer->file);
    }
    for (int i = 0; i < count; i++)
        fprintf(writer->file, i == 0 ? "f %d" : " %d", i - count);
    fputs("\n", writer->file);
}

static Vec3 on_circle(double radius, double turns, double z)
{
    return (Vec3){radius * cos(2 * M_PI * turns), radius * sin(2 * M_PI * turns), z};
}

static void put_disc(Writer *writer, double radius, int sides, double z)
{
    Vec3 *const corners = calloc((size_t)sides, sizeof *corners);
    for (int i = 0; i < sides; i++)
        corners[i] = on_circle(radius, (double)i / sides, z);
    put(writer, corners, sides);
    free(corners);
}

static void put_prism(Writer *writer, double radius, double height, int sides)
{
    for (int i = 0; i < sides; i++) {
        const double a = (double)i / sides;
        const double b = (i + 1.0) / sides;
        put(writer,
            (Vec3[]){on_circle(radius, a, 0), on_circle(radius, b, 0), on_circle(radius, b, height),
                     on_circle(radius, a, height)},
            4);
    }
    put_disc(writer, radius, sides, height);
}

static void put_square(Writer *writer, double half, double z)
{
    put(writer, (Vec3[]){{-half, -half, z}, {half, -half, z}, {half, half, z}, {-half, half, z}},
        4);
}

static Plot finish(Rig *rig, Writer *writer, const char *view)
{
    char flags[200];
    assert_int_equal(fclose(writer->file), 0);
    (void)snprintf(flags, sizeof flags,
                   "--model model.obj --up z --method hidden-line --projection parallel %s", view);
    Settings settings = settings_of(flags);
    settings.readings = rig->stage.settings.readings + 1;
    return plot_of_settings(rig, &settings);
}

static void check_plot(Plot plot, int paths, double pen_down, double within)
{
    assert_int_equal(plot.paths, paths);
    assert_near(plot.pen_down, pen_down, within);
    plot_free(&plot);
}

static void a_disc_is_a_circle_however_short_its_edges(void **state)
{
    static const char *const FORMATS[] = {"17g", "6g", "4f", "3f"};
    for (int i = 0; i < 8; i++) {
        Writer writer = begin(FORMATS[i % 4]);
        put_disc(&writer, 5, i < 4 ? 300 : 9000, 0);
        check_plot(finish(*state, &writer, "--pitch 90"), 1, M_PI * ROOM, i == 7 ? 6 : 0.1);
    }
}

/* Seen from the side, a prism with no creases is a rectangle. */
static void a_bend_of_just_the_crease_angle_is_no_crease(void **state)
{
    static const char *const FORMATS[] = {"17g", "6g", "6f", "3f"};
    for (int i = 0; i < 24; i++) {
        Writer writer = begin(FORMATS[i % 4]);
        const int size = 1 + i / 4;
        writer.offset.x = i % 3 * 50;
        put_prism(&writer, 0.7 * size, 0.7 * size, 12);
        check_plot(finish(*state, &writer, ""), 1, 3 * ROOM, 0.3);
    }
    Writer writer = begin("6f");
    put_prism(&writer, 1, 1, 12);
    Plot plot = finish(*state, &writer, "--crease 29.5");
    assert_near(plot.pen_down, (3 + 5 * 0.5) * ROOM, 0.1);
    plot_free(&plot);
}

static void corners_that_miss_by_noise_are_one_vertex(void **state)
{
    Rig *const rig = *state;
    Writer writer = begin("17g");
    writer.noise = 3e-6;
    put_prism(&writer, 1, 1, 32);
    check_plot(finish(rig, &writer, ""), 1, 3 * ROOM, 0.1);
    assert_int_equal(rig->stage.mesh.vertices.count, 2 * 32);
}

static void layers_that_a_file_holds_apart_are_not_welded(void **state)
{
    Rig *const rig = *state;
    Writer writer = begin("17g");
    for (int layer = 0; layer < 300; layer++)
        put_square(&writer, 0.5, 1e-5 * layer);
    check_plot(finish(rig, &writer, "--pitch 90"), 1, 4 * ROOM, 0.01);
    assert_int_equal(rig->stage.mesh.vertices.count, 4 * 300);
}

static void seams_and_doubled_faces_draw_no_line(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(41)};
    for (int round = 0; round < 24; round++) {
        Part part = part_make(&rig->task, &random, PART_T_JUNCTIONS);
        part_move(&part, random_between(&random, 25, 45), random_between(&random, 25, 45),
                  (Vec3){0, 0, 0});
        if (round % 2 == 0)
            part_add_backs(&rig->task, &part);
        part_write(&part, "box.stl", round % 3 == 0 ? AS_BINARY : 2 + round % 3);
        LIST_FREE(&part);
        Settings settings = settings_of("--model box.stl --method hidden-line --projection "
                                        "parallel --dashed --yaw 17 --pitch 11");
        settings.readings = round;
        assert_true(stage_run(&rig->stage, &settings));
        /* Nine of a box's edges are seen and three are not, one along each of its directions. */
        const Run *const run = rig_run(rig);
        assert_near(strokes_length(&run->strokes[STROKES_SEEN]) /
                        strokes_length(&run->strokes[STROKES_HIDDEN]),
                    3, 0.01);
    }
}

static void a_seam_on_a_smooth_surface_draws_no_line(void **state)
{
    Writer writer = begin("4f");
    for (int i = 0; i < 24; i++) {
        const int rows = 1 + i % 3;
        for (int row = 0; row < rows; row++) {
            const double z[2] = {5.0 * row / rows, 5.0 * (row + 1) / rows};
            put(&writer,
                (Vec3[]){on_circle(5, i / 24.0, z[0]), on_circle(5, (i + 1) / 24.0, z[0]),
                         on_circle(5, (i + 1) / 24.0, z[1]), on_circle(5, i / 24.0, z[1])},
                4);
        }
    }
    check_plot(finish(*state, &writer, ""), 1, 3 * ROOM, 0.1);
}

static void a_far_model_draws_as_at_the_origin(void **state)
{
    Rig *const rig = *state;
    uint64_t edges[2];
    double lengths[2];
    for (int is_far = 0; is_far < 2; is_far++) {
        Writer writer = begin("17g");
        writer.offset = vec3_scale((Vec3){460000, 5100000, 300}, is_far);
        put_square(&writer, 100, 0);
        put_prism(&writer, 1, 6, 128);
        Plot plot = finish(rig, &writer, "--yaw 31 --pitch 20");
        edges[is_far] = run_count(rig_run(rig), "visible_edges");
        lengths[is_far] = plot.pen_down;
        plot_free(&plot);
    }
    assert_true(edges[0] >= 4 + 128 + 64 + 2);
    assert_int_equal(edges[1], edges[0]);
    assert_near(lengths[1], lengths[0], 0.01);
}

static void lines_are_one_below_a_tenth_of_the_pen_and_two_above(void **state)
{
    static const double GAPS_IN_MM[] = {0.002, 0.025, 0.04, 0.2};
    for (size_t i = 0; i < COUNT_OF(GAPS_IN_MM); i++) {
        Writer writer = begin("17g");
        put_square(&writer, ROOM / 2, 0);
        put_square(&writer, ROOM / 2 - GAPS_IN_MM[i], 1);
        check_plot(finish(*state, &writer, "--pitch 90"), i < 2 ? 1 : 2, (i < 2 ? 4 : 8) * ROOM, 2);
    }
}

static void a_part_smaller_than_the_pen_is_a_dot(void **state)
{
    for (int i = 0; i < 11; i++) {
        const double radius = pow(3, -i);
        Writer writer = begin("17g");
        put_square(&writer, ROOM / 2, 0);
        put_prism(&writer, radius, radius, 16);
        Plot plot = finish(*state, &writer, "--pitch 90");
        assert_int_equal(plot.paths, 2);
        assert_near(plot.shortest_path, real_max(2 * M_PI * radius, 0.36), 0.05);
        assert_true(plot.shortest_path >= 0.3);
        assert_near(distance_to_strokes((Vec2){105, 148.5}, &plot.strokes), radius, 0.06);
        plot_free(&plot);
    }
}

static Vec3 on_scan(int column, int row, int sides)
{
    Random random = {(uint64_t)(row * sides + (row == 0 || 2 * row == sides ? 0 : column % sides))};
    const double radius = 1 + random_between(&random, -4e-4, 4e-4);
    const double polar = 2 * M_PI * row / sides;
    return on_circle(radius * sin(polar), (double)column / sides, radius * cos(polar));
}

static void a_scans_silhouette_is_one_path(void **state)
{
    enum { SIDES = 200 };
    Writer writer = begin("6f");
    for (int i = 0; i < SIDES * SIDES / 2; i++) {
        const int column = i % SIDES;
        const int row = i / SIDES;
        put(&writer,
            (Vec3[]){on_scan(column, row, SIDES), on_scan(column + 1, row, SIDES),
                     on_scan(column + 1, row + 1, SIDES), on_scan(column, row + 1, SIDES)},
            4);
    }
    check_plot(finish(*state, &writer, "--yaw 10 --pitch 65 --crease 90"), 1, M_PI * ROOM, 1);
}

static double comparisons_for(Rig *rig, const char *flags)
{
    const Settings settings = settings_of(flags);
    assert_true(stage_run(&rig->stage, &settings));
    return (double)run_count(rig_run(rig), "comparisons");
}

static void ten_times_the_slivers_take_about_ten_times_the_comparisons(void **state)
{
    static const char *const NAMES[] = {"sphere", "torus", "two-spheres"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        double counts[2];
        for (int many = 0; many < 2; many++) {
            char flags[100];
            (void)snprintf(flags, sizeof flags,
                           "--method hidden-line --scene %s --parallels 5 --meridians %d", NAMES[i],
                           many ? 3000 : 300);
            counts[many] = comparisons_for(*state, flags);
        }
        assert_in_range(counts[1] / counts[0], 5, 14);
    }
}

static void so_do_ten_times_the_squares_in_a_stack(void **state)
{
    Rig *const rig = *state;
    uint64_t counts[2];
    for (int many = 0; many < 2; many++) {
        const int count = many ? 2000 : 200;
        Writer writer = begin("17g");
        for (int i = 0; i < count; i++)
            put_square(&writer, 0.5, (double)i / count);
        Plot plot = finish(rig, &writer, "--yaw 30 --pitch 20");
        counts[many] = run_count(rig_run(rig), "comparisons");
        plot_free(&plot);
    }
    assert_in_range(counts[1] / counts[0], 5, 14);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_disc_is_a_circle_however_short_its_edges),
        RIG_TEST(a_bend_of_just_the_crease_angle_is_no_crease),
        RIG_TEST(corners_that_miss_by_noise_are_one_vertex),
        RIG_TEST(layers_that_a_file_holds_apart_are_not_welded),
        RIG_TEST(seams_and_doubled_faces_draw_no_line),
        RIG_TEST(a_seam_on_a_smooth_surface_draws_no_line),
        RIG_TEST(a_far_model_draws_as_at_the_origin),
        RIG_TEST(lines_are_one_below_a_tenth_of_the_pen_and_two_above),
        RIG_TEST(a_part_smaller_than_the_pen_is_a_dot),
        RIG_TEST(a_scans_silhouette_is_one_path),
        RIG_TEST(ten_times_the_slivers_take_about_ten_times_the_comparisons),
        RIG_TEST(so_do_ten_times_the_squares_in_a_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
