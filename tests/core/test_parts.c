/* Line drawings of parts as CAD programs write them. Neither property needs an expected value. */
#include "parts.h"
#include "plot_reader.h"
#include "ray_caster.h"

#include <stdio.h>

static const int FORMS[] = {AS_BINARY, 3, 4, 6};

typedef struct {
    Part part;
    Settings settings;
    int form;
    char name[200];
} Case;

/* The part is often turned, and then often seen along its own axes, where rounding breaks ties. */
static Case make_case(Rig *rig, Random *random, int round)
{
    Case made = {.part = part_make(&rig->task, random, (PartKind)(round % PART_KINDS)),
                 .settings = settings_of("--model part.stl --method hidden-line --size 200x150"),
                 .form = FORMS[random_below(random, COUNT_OF(FORMS))]};
    const double turn = random_below(random, 3) == 0 ? 0 : random_below(random, 90);
    const double tilt = random_below(random, 2) == 0 ? 0 : random_below(random, 90);
    const double far = random_below(random, 2) * 100.0;
    part_move(&made.part, turn, tilt, (Vec3){far, -0.7 * far, 0.3 * far});
    if (random_below(random, 6) == 0)
        part_add_backs(&rig->task, &made.part);
    Viewpoint *const view = &made.settings.viewpoint;
    view->projection = (Projection)random_below(random, 2);
    const uint32_t aim = random_below(random, 4);
    view->yaw = 90.0 * random_below(random, 4) - (aim == 1 && tilt == 0 ? turn : 0);
    view->pitch = 90.0 * random_below(random, 2) + (aim == 1 && view->yaw == 90 ? tilt : 0);
    if (aim > 1) {
        view->yaw = random_between(random, -180, 180);
        view->pitch = random_between(random, -90, 90);
    }
    (void)snprintf(made.name, sizeof made.name,
                   "round %d, %d decimals, --yaw %.17g --pitch %.17g --projection %s", round,
                   made.form, view->yaw, view->pitch,
                   view->projection == PROJECTION_PARALLEL ? "parallel" : "perspective");
    return made;
}

static void write_case(const Rig *rig, Case *made, int form)
{
    part_write(&made->part, "part.stl", form);
    made->settings.readings = rig->stage.settings.readings + 1;
}

/* A T-junction may leave the Z-buffer a pinhole, which is no outline. */
static bool is_outside(const Framebuffer *framebuffer, int column, int row)
{
    return framebuffer_facet(framebuffer, column, row) == NO_FACET &&
           (framebuffer_facet(framebuffer, column - 1, row) == NO_FACET ||
            framebuffer_facet(framebuffer, column + 1, row) == NO_FACET) &&
           (framebuffer_facet(framebuffer, column, row - 1) == NO_FACET ||
            framebuffer_facet(framebuffer, column, row + 1) == NO_FACET);
}

/* The points half way between a covered pixel and an empty one, in screen units. */
static StrokeList find_outline(Rig *rig, Settings settings)
{
    settings.method = METHOD_ZBUFFER;
    assert_true(stage_run(&rig->stage, &settings));
    const Framebuffer *const framebuffer = &rig_run(rig)->framebuffer;
    StrokeList outline = {0};
    for (int i = 0; i < 2 * (settings.size.x - 1) * (settings.size.y - 1); i++) {
        const Pair a = {i / 2 % (settings.size.x - 1), i / 2 / (settings.size.x - 1)};
        const Pair b = {a.x + i % 2, a.y + 1 - i % 2};
        if ((framebuffer_facet(framebuffer, a.x, a.y) != NO_FACET &&
             is_outside(framebuffer, b.x, b.y)) ||
            (framebuffer_facet(framebuffer, b.x, b.y) != NO_FACET &&
             is_outside(framebuffer, a.x, a.y))) {
            const Vec2 at = caster_pixel(settings.size.x, settings.size.y, (a.x + b.x) / 2.0,
                                         (a.y + b.y) / 2.0);
            assert_true(LIST_PUSH(&rig->task, &outline, ((Stroke){at, at})));
        }
    }
    return outline;
}

static Stroke extent_of(const StrokeList *strokes)
{
    Stroke extent = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < 2 * strokes->count; i++) {
        const Vec2 end = i % 2 == 0 ? strokes->items[i / 2].from : strokes->items[i / 2].to;
        extent.from = (Vec2){real_min(extent.from.x, end.x), real_min(extent.from.y, end.y)};
        extent.to = (Vec2){real_max(extent.to.x, end.x), real_max(extent.to.y, end.y)};
    }
    return extent;
}

static void the_z_buffers_outline_is_inked(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(31)};
    size_t points = 0;
    for (int round = 0; round < 30 * PART_KINDS; round++) {
        Case made = make_case(rig, &random, round);
        write_case(rig, &made, made.form);
        made.settings.viewpoint.distance = 1000;
        StrokeList outline = find_outline(rig, made.settings);
        Plot plot = plot_of_settings(rig, &made.settings);
        const StrokeList *const lines = &rig_run(rig)->strokes[STROKES_SEEN];
        const Stroke extent = extent_of(lines);
        const Vec2 middle = vec2_between(extent.from, extent.to, 0.5);
        const double scale =
            real_min(179.7 / (extent.to.x - extent.from.x), 266.7 / (extent.to.y - extent.from.y));
        const double within = 0.55 * 480 / made.settings.size.y;
        for (size_t i = 0; i < outline.count; i++, points++) {
            const Vec2 at = outline.items[i].from;
            const Vec2 on_paper = {105 + scale * (at.x - middle.x),
                                   148.5 - scale * (at.y - middle.y)};
            if (distance_to_strokes(at, lines) > within)
                fail_msg("%s: no line at %g,%g", made.name, at.x, at.y);
            if (distance_to_strokes(on_paper, &plot.strokes) > within * scale + 0.15)
                fail_msg("%s: no ink at %g,%g", made.name, on_paper.x, on_paper.y);
        }
        assert_true(plot.shortest_path >= 0.3);
        plot_free(&plot);
        LIST_FREE(&outline);
        LIST_FREE(&made.part);
    }
    assert_true(points > 50000);
}

/* The length of what is more than a pen and a half from any line of the other. */
static double length_apart(const Plot *plot, const Plot *other)
{
    double apart = 0;
    for (size_t i = 0; i < plot->strokes.count; i++) {
        const Stroke stroke = plot->strokes.items[i];
        const double length = vec2_distance(stroke.from, stroke.to);
        const int samples = 1 + (int)(length / 4);
        for (int sample = 0; sample < samples; sample++)
            if (distance_to_strokes(vec2_between(stroke.from, stroke.to, (sample + 0.5) / samples),
                                    &other->strokes) > 0.45)
                apart += length / samples;
    }
    return apart;
}

/* The length that has another stroke beside it, within most of a tenth of the pen. */
static double length_doubled(const Plot *plot)
{
    double doubled = 0;
    for (size_t i = 0; i < plot->strokes.count; i++) {
        const Stroke stroke = plot->strokes.items[i];
        const double length = vec2_distance(stroke.from, stroke.to);
        for (size_t j = 0; j < plot->strokes.count && length > 2; j++)
            if (j != i &&
                distance_to_stroke(vec2_between(stroke.from, stroke.to, 0.3),
                                   plot->strokes.items[j]) < 0.025 &&
                distance_to_stroke(vec2_between(stroke.from, stroke.to, 0.7),
                                   plot->strokes.items[j]) < 0.025)
                doubled += length;
    }
    return doubled;
}

static void rounding_hardly_changes_a_drawing(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(32)};
    for (int round = 0; round < 30 * PART_KINDS; round++) {
        Case made = make_case(rig, &random, round);
        write_case(rig, &made, IN_FULL);
        Plot exact = plot_of_settings(rig, &made.settings);
        write_case(rig, &made, made.form);
        Plot rounded = plot_of_settings(rig, &made.settings);
        const double apart = length_apart(&exact, &rounded) + length_apart(&rounded, &exact);
        const double doubled = length_doubled(&rounded);
        if (apart > 1 || doubled > 0)
            fail_msg("%s: %g mm have moved, and %g mm are drawn twice", made.name, apart, doubled);
        plot_free(&exact);
        plot_free(&rounded);
        LIST_FREE(&made.part);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(the_z_buffers_outline_is_inked),
                                       RIG_TEST(rounding_hardly_changes_a_drawing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
