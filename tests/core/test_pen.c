/* The finished SVG loses no line, whatever the scale, the pen and the order of the facets. */
#include "parts.h"
#include "plot_reader.h"

#include "zbuffer/stage/export.h"

#include <stdio.h>

typedef struct {
    Task *task;
    Part part;
    Part rims; /* two points for each edge that is a crease by design */
} Plate;

static void add_quad(Task *task, Part *part, Vec3 a, Vec3 b, Vec3 c, Vec3 d)
{
    const Vec3 corners[] = {a, b, c, a, c, d};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        assert_true(LIST_PUSH(task, part, corners[i]));
}

/* A square of side 10 with a chamfered hole, as rings from the top face's border round to it again.
 */
static void add_tile(Plate *plate, Random *random, double x, double height)
{
    const int sides = 8 * (2 + (int)random_below(random, 3));
    const double radius = pow(10, random_between(random, -1.3, 0.4));
    const double chamfer = real_min(height / 3, radius * random_between(random, 0.05, 0.8));
    const Vec2 rings[] = {
        {0, height}, {radius + chamfer, height}, {radius, height - chamfer}, {radius, 0}, {0, 0},
        {0, height}};
    for (size_t ring = 0; ring + 1 < COUNT_OF(rings); ring++) {
        for (int side = 0; side < sides; side++) {
            Vec3 at[4];
            for (int i = 0; i < 4; i++) {
                const double angle = 2 * M_PI * ((side + (i == 1 || i == 2)) % sides) / sides;
                const Vec2 own = rings[ring + (i >= 2)];
                const double reach =
                    own.x > 0 ? own.x : 5 / real_max(fabs(cos(angle)), fabs(sin(angle)));
                at[i] = (Vec3){x + reach * cos(angle), reach * sin(angle), own.y};
            }
            add_quad(plate->task, &plate->part, at[0], at[1], at[2], at[3]);
            assert_true(LIST_PUSH(plate->task, &plate->rims, at[0]) &&
                        LIST_PUSH(plate->task, &plate->rims, at[1]));
        }
    }
}

/* From a file with Z up to the paper, with y down, and a depth. */
static void project(Part *points, const Viewpoint *view, double scale)
{
    const double yaw = view->yaw * M_PI / 180;
    const double pitch = view->pitch * M_PI / 180;
    for (Vec3 *at = points->items; at < points->items + points->count; at++) {
        const double away = at->y * cos(yaw) + at->x * sin(yaw);
        *at = vec3_scale((Vec3){at->x * cos(yaw) - at->y * sin(yaw),
                                -(away * sin(pitch) + at->z * cos(pitch)),
                                away * cos(pitch) - at->z * sin(pitch)},
                         scale);
    }
}

static Vec2 flat(Vec3 point)
{
    return (Vec2){point.x, point.y};
}

/* Of the nearest triangle there, or INFINITY. */
static double depth_at(const Part *part, Vec2 point)
{
    double nearest = INFINITY;
    for (const Vec3 *at = part->items; at < part->items + part->count; at += 3) {
        const double area = vec2_turn(flat(at[0]), flat(at[1]), flat(at[2]));
        const double a = vec2_turn(point, flat(at[1]), flat(at[2])) / area;
        const double b = vec2_turn(flat(at[0]), point, flat(at[2])) / area;
        if (fabs(area) > 1e-12 && real_min(real_min(a, b), 1 - a - b) >= -1e-9)
            nearest = real_min(nearest, a * at[0].z + b * at[1].z + (1 - a - b) * at[2].z);
    }
    return nearest;
}

/* Returns how many points of the shadow's border and of the visible rims it has looked at. */
static int check_ink(const Plate *plate, const Plot *plot, double pen)
{
    Vec3 low = plate->part.items[0];
    Vec3 high = low;
    for (size_t i = 0; i < plate->part.count; i++) {
        low = vec3_min(low, plate->part.items[i]);
        high = vec3_max(high, plate->part.items[i]);
    }
    const Vec2 shift = vec2_sub((Vec2){105, 148.5}, flat(vec3_between(low, high, 0.5)));
    int checked = 0;
    for (size_t i = 0; i < plate->part.count + plate->rims.count / 2; i++) {
        const bool is_rim = i >= plate->part.count;
        const Vec3 *const from =
            is_rim ? &plate->rims.items[2 * (i - plate->part.count)] : &plate->part.items[i];
        const Vec3 to = is_rim || i % 3 < 2 ? from[1] : from[-2];
        const Vec3 point = vec3_between(*from, to, 0.1 + 0.13 * (double)(i % 7));
        const Vec2 aside =
            flat(vec3_scale(vec3_unit((Vec3){from->y - to.y, to.x - from->x, 0}), 1e-4));
        const bool is_line = is_rim
                                 ? depth_at(&plate->part, flat(point)) > point.z - 1e-7
                                 : depth_at(&plate->part, vec2_add(flat(point), aside)) == INFINITY;
        const double distance =
            is_line ? distance_to_strokes(vec2_add(flat(point), shift), &plot->strokes) : 0;
        if (distance > 1.5 * pen)
            fail_msg("a point is %g pens from ink", distance / pen);
        checked += is_line;
    }
    return checked;
}

static void shuffle(Part *part, Random *random)
{
    for (uint32_t i = 1; i < part->count / 3; i++) {
        Vec3 held[3];
        Vec3 *const other = part->items + 3 * (size_t)random_below(random, i);
        memcpy(held, other, sizeof held);
        memcpy(other, part->items + 3 * (size_t)i, sizeof held);
        memcpy(part->items + 3 * (size_t)i, held, sizeof held);
    }
}

static void no_outline_hole_or_crease_is_lost(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(91)};
    for (int round = 0; round < 30; round++) {
        Plate plate = {.task = &rig->task};
        for (int tile = 0; tile < 2; tile++)
            add_tile(&plate, &random, 10.4 * tile, random_between(&random, 0.2, 4));
        Settings settings = settings_of("--model plate.stl --projection parallel --tangents none");
        settings.scale = pow(10, random_between(&random, -1.5, 0.6));
        settings.pen = pow(10, random_between(&random, -1, 0.2));
        settings.viewpoint.yaw = round % 3 == 0 ? 0 : random_between(&random, -180, 180);
        settings.viewpoint.pitch = round % 3 == 0 ? 90 : random_between(&random, -90, 90);
        Plot plots[2];
        for (int order = 0; order < 2; order++) {
            shuffle(&plate.part, &random);
            part_write(&plate.part, "plate.stl", round % 2 == 0 ? AS_BINARY : 6);
            settings.readings = 2 * round + order;
            plots[order] = plot_of_settings(rig, &settings);
        }
        assert_string_equal(plots[0].text, plots[1].text);
        assert_true(plots[0].shortest_path >= settings.pen);
        project(&plate.part, &settings.viewpoint, settings.scale);
        project(&plate.rims, &settings.viewpoint, settings.scale);
        assert_true(check_ink(&plate, &plots[0], settings.pen) > 40);
        plot_free(&plots[0]);
        plot_free(&plots[1]);
        LIST_FREE(&plate.part);
        LIST_FREE(&plate.rims);
    }
}

/* A profile in x and z, 30 long in y, with fans as its ends. */
static void write_prism(Task *task, const Vec2 *profile, int count)
{
    Part part = {0};
    for (int i = 0; i < count; i++) {
        const Vec2 a = profile[i];
        const Vec2 b = profile[(i + 1) % count];
        add_quad(task, &part, (Vec3){a.x, 0, a.y}, (Vec3){a.x, 30, a.y}, (Vec3){b.x, 30, b.y},
                 (Vec3){b.x, 0, b.y});
        for (int end = 0; end < 2; end++)
            assert_true(
                LIST_PUSH(task, &part, ((Vec3){0, 30 * end, 0})) &&
                LIST_PUSH(task, &part, ((Vec3){(end ? b : a).x, 30 * end, (end ? b : a).y})) &&
                LIST_PUSH(task, &part, ((Vec3){(end ? a : b).x, 30 * end, (end ? a : b).y})));
    }
    part_write(&part, "prism.stl", AS_BINARY);
    LIST_FREE(&part);
}

static double drawn_length(Rig *rig, const char *flags, bool *has_tangents)
{
    Settings settings = settings_of(flags);
    settings.readings = rig->stage.settings.readings + 1;
    Plot plot = plot_of_settings(rig, &settings);
    const double length = plot.pen_down;
    *has_tangents =
        strstr(plot.text,
               "label=\"3 tangent\" fill=\"none\" stroke=\"black\"\n     stroke-width=\"0.15\"") !=
        NULL;
    plot_free(&plot);
    return length;
}

#define FROM_ABOVE "--model prism.stl --views top --scale 1:1"

static void a_shallow_ramp_has_its_edge_and_a_shaft_has_none(void **state)
{
    Rig *const rig = *state;
    bool has_tangents = false;
    for (int degrees = 1; degrees < 30; degrees += 6) {
        write_prism(&rig->task,
                    (Vec2[]){{-40, -20},
                             {40, -20},
                             {40, 10 - 30 * tan(degrees * M_PI / 180)},
                             {10, 10},
                             {-40, 10}},
                    5);
        assert_near(drawn_length(rig, FROM_ABOVE, &has_tangents), 2 * (80 + 30) + 30, 0.01);
    }
    for (int sides = 16; sides <= 64; sides += 4) {
        Vec2 round[64];
        for (int i = 0; i < sides; i++)
            round[i] = (Vec2){40 * cos(2 * M_PI * i / sides), 40 * sin(2 * M_PI * i / sides)};
        write_prism(&rig->task, round, sides);
        assert_near(drawn_length(rig, FROM_ABOVE " --tangents all", &has_tangents), 2 * (80 + 30),
                    0.01);
    }
}

static void a_fillet_has_two_tangent_edges(void **state)
{
    Rig *const rig = *state;
    bool has_tangents = false;
    for (int steps = 3; steps <= 30; steps += 3) {
        Vec2 profile[4 * 31];
        int count = 0;
        for (int corner = 0; corner < 4; corner++)
            for (int i = 0; i <= steps; i++)
                profile[count++] = (Vec2){
                    (corner % 3 == 0 ? 35 : -35) + 5 * cos((corner + (double)i / steps) * M_PI / 2),
                    (corner < 2 ? 15 : -15) + 5 * sin((corner + (double)i / steps) * M_PI / 2)};
        write_prism(&rig->task, profile, count);
        assert_near(drawn_length(rig, FROM_ABOVE " --tangents all", &has_tangents),
                    2 * (80 + 30) + 2 * 30, 0.01);
        assert_true(has_tangents);
        assert_near(drawn_length(rig, FROM_ABOVE, &has_tangents), 2 * (80 + 30), 0.01);
        drawn_length(rig, "--model prism.stl --views iso", &has_tangents);
        assert_true(has_tangents);
    }
    static const char *const CURVED[] = {
        "--edges feature --yaw 9", "--scene torus --edges feature --meridians 60 --parallels 24"};
    for (size_t i = 0; i < COUNT_OF(CURVED); i++) {
        drawn_length(rig, CURVED[i], &has_tangents);
        assert_false(has_tangents);
    }
}

static void a_sliver_a_hair_off_its_face_draws_no_line(void **state)
{
    bool has_tangents = false;
    for (int size = 2; size < 90; size *= 3) {
        FILE *const file = fopen("sliver.obj", "wb");
        assert_non_null(file);
        fprintf(file,
                "v 0 0 0\nv %d 0 0\nv %d %d 0\nv 0 %d 0\nv %.5f %d 0.0001\nf 1 2 5\nf 5 2 3\nf 1 5 "
                "3\nf 1 3 4\n",
                size, size, size, size, size / 2.0 + 0.00002, size / 2);
        assert_int_equal(fclose(file), 0);
        assert_near(drawn_length(*state,
                                 "--model sliver.obj --up z --views top --scale 1:1 --tangents all",
                                 &has_tangents),
                    4 * size, 0.01);
    }
}

static void a_sheet_says_what_it_is(void **state)
{
    Rig *const rig = *state;
    write_text("a<&\xFF.obj",
               "v 0 0 0\nv 0.24 0 0\nv 0 0.05 0\nv 0 0 0.05\nf 1 2 3\nf 1 3 4\nf 1 4 2\nf 2 4 3\n");
    Plot plot = plot_of(rig, "--model a<&\xFF.obj --unit m --views front");
    assert_non_null(strstr(plot.text, "inkscape:label=\"%caption\""));
    assert_non_null(strstr(plot.text, ">a&lt;&amp;?.obj, 1:1</text>"));
    assert_non_null(strstr(plot.text, "width=\"297mm\""));
    plot_free(&plot);
    plot = plot_of(rig, "--model a<&\xFF.obj --unit m --views front --paper a4");
    assert_non_null(strstr(plot.text, "width=\"210mm\""));
    plot_free(&plot);

    PlotStats stats;
    for (UnitId unit = 0; unit < UNIT_COUNT; unit++) {
        Settings settings = settings_of("--model a<&\xFF.obj --views iso");
        settings.unit = unit;
        assert_true(export_plot(&rig->stage, &settings, "a.svg", &stats));
        assert_int_equal(stats.may_be_in_metres, unit == UNIT_MM);
    }
    for (int is_alone = 0; is_alone < 2; is_alone++) {
        plot = plot_of(rig, is_alone ? "--scene cubes --dashed --views iso"
                                     : "--scene cubes --dashed --views top,iso");
        assert_int_equal(strstr(strstr(plot.text, "2 hidden"), "class=\"iso\"") != NULL, is_alone);
        plot_free(&plot);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(no_outline_hole_or_crease_is_lost),
                                       RIG_TEST(a_shallow_ramp_has_its_edge_and_a_shaft_has_none),
                                       RIG_TEST(a_fillet_has_two_tangent_edges),
                                       RIG_TEST(a_sliver_a_hair_off_its_face_draws_no_line),
                                       RIG_TEST(a_sheet_says_what_it_is)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
