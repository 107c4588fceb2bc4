/* What the styles paint. */
#include "ray_caster.h"
#include "support.h"

#include "zbuffer/scene/edges.h"

enum { WIDTH = 640, HEIGHT = 480, WRONG = 0xE0001B, HIGHLIGHT = 0xD4009C };

static int count_colour(const Rig *rig, Colour colour)
{
    int count = 0;
    for (size_t i = 0; i < rig->stage.pixels.count; i++)
        count += rig->stage.pixels.items[i] == colour;
    return count;
}

/* The sides of the facets that face the eye, which on a convex solid are the visible edges. */
static StrokeList front_edges(Task *task, const RayCaster *caster)
{
    const Mesh *const mesh = caster->mesh;
    const Vec3 centre = {caster->view.offset_x, 0, caster->view.offset_z};
    StrokeList edges = {0};
    for (uint32_t facet = 1; facet <= mesh_facet_count(mesh); facet++) {
        const Range corners = mesh_corners(mesh, facet);
        for (uint32_t i = corners.first; i < corners.end; i++) {
            const Vec3 from = caster->points[mesh->corners.items[i]];
            const Vec3 to = caster->points[mesh->corners.items[mesh_next_corner(corners, i)]];
            const Stroke edge = {caster_project(caster, from), caster_project(caster, to)};
            if (vec3_dot(caster->normals[facet], vec3_add(centre, from)) < 0)
                assert_true(LIST_PUSH(task, &edges, edge));
        }
    }
    return edges;
}

static void outlines_are_the_visible_edges_and_nothing_else(void **state)
{
    Rig *const rig = *state;
    rig_draw(rig, "--method zbuffer --meridians 16 --parallels 6 --yaw 7 --pitch 11");
    RayCaster caster = caster_make(&rig->stage.mesh, &rig->stage.settings.viewpoint);
    StrokeList edges = front_edges(&rig->task, &caster);
    int greys = 0;
    for (int row = 50; row < 400; row++) {
        for (int column = 160; column < 480; column++) {
            const Vec2 place = caster_pixel(WIDTH, HEIGHT, column, row);
            double distance = INFINITY;
            for (size_t i = 0; i < edges.count; i++)
                distance = real_min(distance, distance_to_stroke(place, edges.items[i]));
            const Colour colour = rig_pixel(rig, column, row);
            if ((distance > 1.25 && colour != WHITE) || (distance < 0.15 && (colour & 0xFF) > 0x60))
                fail_msg("pixel %d,%d is %06x at %g from an edge", column, row, colour, distance);
            greys += colour != WHITE && colour != BLACK;
        }
    }
    assert_true(greys > 3000); /* smooth, that is */
    LIST_FREE(&edges);
    caster_free(&caster);
}

/* The cards lean toward the eye on the left, and the near plane cuts them between two columns. */
enum { CARDS = 5, MOST_CORNERS = 6, FIRST_CUT = 170, LAST_CUT = 221 };

/* A polygon, in pixels. Its first corner is repeated at the end. */
typedef struct {
    int count;
    Vec2 corners[MOST_CORNERS + 1];
} Card;

/* Convex or dented. Its corners are pixel centres, and many of its sides are level, upright or
 * diagonal, so that they pass through nothing but pixel centres. */
static Card random_card(Random *random)
{
    static const Vec2 WAYS[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const Vec2 centre = {floor(random_between(random, 200, 440)),
                         floor(random_between(random, 120, 360))};
    const double size = floor(exp(random_between(random, 1.5, 5.7)));
    Card card = {0};
    for (int way = (int)random_between(random, 0, 2); way < 8 && card.count < MOST_CORNERS;
         way += 1 + (int)random_between(random, 0.4, 3)) {
        const double reach = floor(size * real_min(1, random_between(random, 0.2, 2.5)));
        card.corners[card.count++] =
            (Vec2){centre.x + reach * WAYS[way].x, centre.y + reach * WAYS[way].y};
    }
    card.corners[card.count] = card.corners[0];
    return card;
}

static bool card_holds(const Card *card, Vec2 point)
{
    bool is_inside = false;
    for (const Vec2 *at = card->corners; at < card->corners + card->count; at++)
        is_inside ^=
            (at[0].y > point.y) != (at[1].y > point.y) &&
            point.x < at[0].x + (at[1].x - at[0].x) * (point.y - at[0].y) / (at[1].y - at[0].y);
    return is_inside;
}

static int count_sides_near(const Card cards[CARDS], Vec2 point)
{
    int count = 0;
    for (const Card *card = cards; card < cards + CARDS; card++)
        for (const Vec2 *at = card->corners; at < card->corners + card->count; at++)
            count += distance_to_stroke(point, (Stroke){at[0], at[1]}) < 3;
    return count;
}

/* `checked` counts the hidden points and the seen ones. */
static void check_side(const Rig *rig, const Card cards[CARDS], int own, Stroke side,
                       int checked[2])
{
    for (int step = 1; step < 40; step++) {
        const Vec2 point = vec2_between(side.from, side.to, step / 40.0);
        const Pair pixel = {(int)lround(point.x), (int)lround(point.y)};
        if (!box_holds((Box){2, 2, WIDTH - 2, HEIGHT - 2}, pixel.x, pixel.y) ||
            count_sides_near(cards, point) > 1 || (pixel.x >= FIRST_CUT && pixel.x <= LAST_CUT))
            continue;
        bool is_seen = pixel.x > LAST_CUT;
        for (int nearer = 0; nearer < own; nearer++)
            is_seen &= !card_holds(&cards[nearer], point);
        if ((rig_pixel(rig, pixel.x, pixel.y) != WHITE) != is_seen)
            fail_msg("pixel %d,%d should be %s", pixel.x, pixel.y, is_seen ? "inked" : "white");
        checked[is_seen]++;
    }
}

static void a_side_is_inked_just_where_no_nearer_facet_hides_it(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(29)};
    int checked[2] = {0, 0};
    for (int round = 0; round < 300; round++) {
        Card cards[CARDS];
        Mesh mesh = {0};
        for (int i = 0; i < CARDS; i++) {
            cards[i] = random_card(&random);
            Vec3 corners[MOST_CORNERS];
            for (int k = 0; k < cards[i].count; k++) {
                const double right = (cards[i].corners[k].x - (WIDTH - 1) / 2.0) / 256;
                const double up = ((HEIGHT - 1) / 2.0 - cards[i].corners[k].y) / 256;
                corners[k] = (Vec3){0.02 * i + right / 2, right, up};
            }
            add_polygon(&rig->task, &mesh, corners, (size_t)cards[i].count);
        }
        rig_take_mesh(rig, &mesh);
        Settings settings = settings_of("--method zbuffer --projection parallel --radius 256 "
                                        "--distance 900 --offset-z 0 --near 848.8");
        settings.vectors = round % 2 == 0 ? VECTORS_BEST : VECTORS_SSE2;
        rig_draw_settings(rig, &settings);
        for (int i = 0; i < CARDS; i++)
            for (const Vec2 *at = cards[i].corners; at < cards[i].corners + cards[i].count; at++)
                check_side(rig, cards, i, (Stroke){at[0], at[1]}, checked);
    }
    assert_true(checked[false] > 10000 && checked[true] > 10000);
}

static void facets_that_cross_are_parted_by_a_line(void **state)
{
    static const Vec3 LEANS_BACK[] = {{-1, -1, -1}, {1, -1, 1}, {1, 1, 1}, {-1, 1, -1}};
    static const Vec3 LEANS_FORWARD[] = {{1, -1, -1}, {-1, -1, 1}, {-1, 1, 1}, {1, 1, -1}};
    Rig *const rig = *state;
    Mesh mesh = {0};
    add_polygon(&rig->task, &mesh, LEANS_BACK, 4);
    add_polygon(&rig->task, &mesh, LEANS_FORWARD, 4);
    rig_take_mesh(rig, &mesh);
    rig_draw(rig, "--method zbuffer --offset-z 0 --size 640x481");
    for (int column = 200; column < 440; column++) {
        assert_int_equal(rig_pixel(rig, column, 240), BLACK);
        assert_int_equal(rig_pixel(rig, column, 237), WHITE);
    }
    rig_draw(rig, "--method painter --offset-z 0 --size 640x481");
    assert_int_equal(rig_pixel(rig, 320, 240), WHITE);
}

/* In the middle a facet is far thinner than a pixel, and several pixels wide when zoomed. */
static void slivers_are_all_ink_only_while_they_are_thin(void **state)
{
    static const char *const FLAGS[] = {
        "--meridians 4000 --parallels 3 --offset-z 0 --size 200x150",
        "--meridians 4000 --parallels 3 --offset-z 0 --size 200x150 --zoom 64"};
    int white[2] = {0, 0};
    for (int i = 0; i < 2; i++) {
        rig_draw(*state, FLAGS[i]);
        for (int column = 80; column < 120; column++)
            white[i] += rig_pixel(*state, column, 75) != BLACK;
    }
    assert_int_equal(white[0], 0);
    assert_true(white[1] > 20);
}

static void both_sides_of_a_facet_are_lit(void **state)
{
    Rig *const rig = *state;
    rig_draw(rig, "--scene notch --style lit --yaw 0 --pitch 0");
    const Colour front = rig_pixel(rig, 320, 350);
    rig_draw(rig, "--scene notch --style lit --yaw 180 --pitch 0");
    assert_int_equal(rig_pixel(rig, 320, 350), front);
    rig_draw(rig, "--scene notch --style lit --yaw 50 --pitch 0");
    assert_true((rig_pixel(rig, 320, 350) & 0xFF) < (front & 0xFF) - 40);
}

static void neighbours_have_different_hues(void **state)
{
    Rig *const rig = *state;
    Settings settings = settings_of("--style colors --meridians 7 --parallels 3 --size 20x20");
    for (settings.scene = 0; settings.scene < SCENE_COUNT; settings.scene++) {
        rig_draw_settings(rig, &settings);
        const uint8_t *const hues = rig->stage.cache.palette.hues.items;
        Edges edges = {0};
        assert_true(edges_of_facets(&rig->task, &rig->stage.mesh, &edges));
        for (size_t edge = 0; edge < edges.list.count; edge++) {
            const Range users = edges_users(&edges, edge);
            if (users.end - users.first == 2)
                assert_int_not_equal(hues[edges.users.items[users.first]],
                                     hues[edges.users.items[users.first + 1]]);
        }
        edges_free(&edges);
    }
}

static void depth_darkens_with_distance(void **state)
{
    Rig *const rig = *state;
    rig_draw(rig, "--method zbuffer --style depth --offset-z 0");
    for (int column = 320; column < 450; column += 10)
        assert_true((rig_pixel(rig, column, 240) >> 8 & 0xFF) >=
                    (rig_pixel(rig, column + 10, 240) >> 8 & 0xFF));
    assert_true((rig_pixel(rig, 320, 240) >> 16) > 0xF0); /* the scale's nearest colour */
    assert_true((rig_pixel(rig, 462, 240) >> 16) < 0x80);
    assert_int_not_equal(rig_pixel(rig, 20, 445), WHITE); /* the scale itself */
}

static int hits_at(const RayCaster *caster, int column, int row)
{
    int hits = 0;
    for (uint32_t facet = 1; facet <= mesh_facet_count(caster->mesh); facet++)
        hits += caster_depth_on(caster, facet, caster_pixel(WIDTH, HEIGHT, column, row)) < INFINITY;
    return hits;
}

/* The painter writes every facet that a ray meets, and scanline only the nearest. The legend's
 * swatches are 34 pixels apart. */
static void overdraw_counts_writes(void **state)
{
    Rig *const rig = *state;
    for (int is_painter = 0; is_painter < 2; is_painter++) {
        rig_draw(rig, is_painter ? "--scene cubes --style overdraw"
                                 : "--scene cubes --style overdraw --method scanline");
        RayCaster caster = caster_make(&rig->stage.mesh, &rig->stage.settings.viewpoint);
        int agreeing[5] = {0};
        int tried = 0;
        for (int row = 60; row < 410; row += 7) {
            for (int column = 100; column < 540; column += 7, tried++) {
                const int writes = int_min(hits_at(&caster, column, row), is_painter ? 4 : 1);
                const Colour expected =
                    writes == 0 ? WHITE : rig_pixel(rig, 25 + 34 * (writes - 1), 445);
                agreeing[writes] += rig_pixel(rig, column, row) == expected;
            }
        }
        assert_true(agreeing[0] + agreeing[1] + agreeing[2] + agreeing[4] > 0.99 * tried);
        assert_true(is_painter ? agreeing[2] > 300 && agreeing[4] > 300 : agreeing[1] > 600);
        caster_free(&caster);
    }
    for (int writes = 1; writes < 4; writes++)
        assert_int_not_equal(rig_pixel(rig, 25 + 34 * writes, 445),
                             rig_pixel(rig, 25 + 34 * (writes - 1), 445));
}

static void errors_show_even_when_few(void **state)
{
    Rig *const rig = *state;
    rig_draw(rig, "--style errors");
    assert_in_range(count_colour(rig, WRONG), 80, 400);
    rig_draw(rig, "--style errors --method unsorted --offset-z 0");
    assert_int_equal(count_colour(rig, WRONG), 33900);
    rig_draw(rig, "--style errors --method warnock");
    assert_int_equal(count_colour(rig, WRONG), 0);
}

static void every_method_highlights_its_step(void **state)
{
    Rig *const rig = *state;
    Settings settings = settings_of("--highlight on");
    for (settings.method = 0; settings.method < METHOD_COUNT; settings.method++) {
        settings.steps = UNSET;
        settings.steps = (int)rig_draw_settings(rig, &settings)->step_count / 3;
        assert_int_equal(count_colour(rig, HIGHLIGHT), 0);
        assert_int_not_equal(rig_draw_settings(rig, &settings)->sentence.wording,
                             TXT_REPORT_NOT_BEGUN);
        assert_true(count_colour(rig, HIGHLIGHT) > 10);
    }
    /* The last step too, if it was asked for by its number. */
    rig_draw(rig, "--highlight on --scene cycle --steps 3");
    assert_true(count_colour(rig, HIGHLIGHT) > 500);
}

/* A command line leaves out the style where no method fills pixels, so it must not matter there. */
static void points_and_lines_look_the_same_in_every_style(void **state)
{
    static const char *const DRAWINGS[] = {"--method points", "--method hidden-line --steps 5",
                                           "--method wireframe --compare hidden-line"};
    Rig *const rig = *state;
    Pixels first = {0};
    for (size_t i = 0; i < COUNT_OF(DRAWINGS); i++) {
        Settings settings = settings_of(DRAWINGS[i]);
        settings.highlight = true;
        settings.inspect = (Pair){100, 200};
        first.count = 0;
        for (settings.style = 0; settings.style < STYLE_COUNT; settings.style++) {
            rig_draw_settings(rig, &settings);
            if (first.count == 0)
                assert_true(LIST_APPEND(&rig->task, &first, &rig->stage.pixels));
            assert_memory_equal(rig->stage.pixels.items, first.items, first.count * sizeof(Colour));
        }
    }
    LIST_FREE(&first);
}

static void a_step_reports_its_own_numbers(void **state)
{
    Rig *const rig = *state;
    const Sentence said = rig_draw(rig, "--scene cubes --method zbuffer --steps 9")->sentence;
    RayCaster caster = caster_make(&rig->stage.mesh, &rig->stage.settings.viewpoint);
    int covered = 0;
    int nearest = 0;
    for (int row = 0; row < HEIGHT; row++) {
        for (int column = 0; column < WIDTH; column++) {
            const Vec2 place = caster_pixel(WIDTH, HEIGHT, column, row);
            const double depth = caster_depth_on(&caster, 9, place);
            bool is_nearest = depth < INFINITY;
            covered += is_nearest;
            for (uint32_t earlier = 1; earlier < 9 && is_nearest; earlier++)
                is_nearest = depth < caster_depth_on(&caster, earlier, place);
            nearest += is_nearest;
        }
    }
    caster_free(&caster);
    assert_true(nearest > 500 && covered - nearest > 500);
    assert_int_equal(said.wording, TXT_REPORT_FACET_TESTED);
    assert_near(value_of(&said, "facet"), 9, 0);
    assert_near(value_of(&said, "pixels"), covered, 3);
    assert_near(value_of(&said, "written"), nearest, 3);
    assert_near(value_of(&said, "rejected"), covered - nearest, 3);
    assert_int_equal(rig_draw(rig, "--method zbuffer --cull --steps 161")->sentence.wording,
                     TXT_REPORT_FACET_CULLED);
    assert_int_equal(rig_draw(rig, "--method warnock --steps 1")->sentence.wording,
                     TXT_REPORT_BOX_SPLIT);
    assert_int_equal(rig_draw(rig, "--method scanline --steps 62")->sentence.wording,
                     TXT_REPORT_ROW_EMPTY);
    assert_int_equal(rig_draw(rig, "--method scanline --steps 63")->sentence.wording,
                     TXT_REPORT_ROW_FILLED);
}

static void the_painter_does_not_say_that_it_drew_what_it_culled(void **state)
{
    Rig *const rig = *state;
    Settings settings = settings_of("--cull --size 64x48");
    assert_true(stage_load(&rig->stage, &settings));
    RayCaster caster = caster_make(&rig->stage.mesh, &settings.viewpoint);
    int facing = 0;
    for (uint32_t facet = 1; facet <= 400; facet++) {
        const Vec3 corner = caster.points[rig->stage.mesh.corners.items[4 * (facet - 1)]];
        facing += vec3_dot(caster.normals[facet], vec3_add((Vec3){900, 0, 400}, corner)) < 0;
    }
    caster_free(&caster);
    double drawn = 0;
    for (settings.steps = 1; settings.steps <= 100; settings.steps++) {
        const Sentence said = rig_draw_settings(rig, &settings)->sentence;
        assert_near(value_of(&said, "drawn") + value_of(&said, "culled"), 4, 0);
        assert_int_equal(said.wording == TXT_REPORT_DEPTH_CULLED, value_of(&said, "drawn") == 0);
        assert_int_equal(said.wording == TXT_REPORT_DEPTH_PAINTED, value_of(&said, "culled") == 0);
        drawn += value_of(&said, "drawn");
    }
    assert_near(drawn, facing, 0);
}

static void every_scene_opens_whole_also_side_by_side(void **state)
{
    Rig *const rig = *state;
    for (SceneId scene = 0; scene < SCENE_COUNT; scene++) {
        char flags[80];
        Text text = text_in(flags, sizeof flags);
        text_fill(&text, "--scene %1 --compare zbuffer --style ids",
                  &setting_choice(SETTING_SCENE, scene)->key, 1);
        assert_true(rig_draw(rig, flags)->covered_pixels > 10000);
        for (int row = 0; row < HEIGHT; row++)
            for (int margin = 0; margin < 4; margin++)
                assert_int_equal(rig_pixel(rig, margin, row) |
                                     rig_pixel(rig, WIDTH / 2 - 1 - margin, row),
                                 NO_FACET);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(outlines_are_the_visible_edges_and_nothing_else),
        RIG_TEST(a_side_is_inked_just_where_no_nearer_facet_hides_it),
        RIG_TEST(facets_that_cross_are_parted_by_a_line),
        RIG_TEST(slivers_are_all_ink_only_while_they_are_thin),
        RIG_TEST(both_sides_of_a_facet_are_lit),
        RIG_TEST(neighbours_have_different_hues),
        RIG_TEST(depth_darkens_with_distance),
        RIG_TEST(overdraw_counts_writes),
        RIG_TEST(errors_show_even_when_few),
        RIG_TEST(every_method_highlights_its_step),
        RIG_TEST(points_and_lines_look_the_same_in_every_style),
        RIG_TEST(the_painter_does_not_say_that_it_drew_what_it_culled),
        RIG_TEST(every_scene_opens_whole_also_side_by_side),
        RIG_TEST(a_step_reports_its_own_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
