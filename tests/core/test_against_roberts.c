/* The hidden lines against brute force, on meshes that are open, non-manifold and cross. */
#include "plot_reader.h"
#include "roberts.h"

static uint32_t add_vertex(Task *task, Mesh *mesh, Random *random, Vec3 point, double noise)
{
    point.x += random_between(random, -noise, noise);
    point.y += random_between(random, -noise, noise);
    point.z += random_between(random, -noise, noise);
    assert_true(mesh_add_vertex(task, mesh, point));
    return (uint32_t)mesh->vertices.count - 1;
}

static void add_triangle(Task *task, Mesh *mesh, Random *random, uint32_t a, uint32_t b, uint32_t c)
{
    const bool is_reversed = random_below(random, 8) == 0;
    assert_true(
        mesh_add_facet(task, mesh, (uint32_t[]){a, is_reversed ? c : b, is_reversed ? b : c}, 3));
}

/* A crumpled sheet or tube, with holes, and with fins on its edges and its vertices. */
static void add_sheet(Task *task, Mesh *mesh, Random *random)
{
    const uint32_t columns = 3 + random_below(random, 5);
    const uint32_t rows = 2 + random_below(random, 4);
    const bool is_tube = random_below(random, 2) == 0;
    const double noise = pow(10, random_between(random, -2.5, -0.7));
    const double size = random_between(random, 0.2, 0.6);
    const double lean = random_between(random, -0.6, 0.6);
    const uint32_t first = (uint32_t)mesh->vertices.count;
    for (uint32_t i = 0; i < rows * columns; i++) {
        const uint32_t row = i / columns;
        const double angle = (is_tube ? 2 * M_PI : 2) * (i % columns) / columns;
        const double z = (double)row / (rows - 1) - 0.5;
        add_vertex(task, mesh, random, (Vec3){size * cos(angle) + lean * z, size * sin(angle), z},
                   noise);
    }
    for (uint32_t i = 0; i < (rows - 1) * columns; i++) {
        const uint32_t a = first + i;
        const uint32_t b = (i + 1) % columns == 0 ? a + 1 - columns : a + 1;
        const uint32_t oddity = random_below(random, 24);
        if (b < a && !is_tube)
            continue;
        add_triangle(task, mesh, random, a, b, b + columns);
        if (oddity != 0)
            add_triangle(task, mesh, random, a, b + columns, a + columns);
        if (oddity == 1 || oddity == 2) {
            const uint32_t tip = add_vertex(task, mesh, random, mesh->vertices.items[a], 0.3);
            const uint32_t foot =
                oddity == 1 ? b : add_vertex(task, mesh, random, mesh->vertices.items[a], 0.3);
            add_triangle(task, mesh, random, a, foot, tip);
        }
    }
}

static void check_view(Rig *rig, Settings settings, Random *random)
{
    settings.method = METHOD_HIDDEN_LINE;
    settings.viewpoint = random_viewpoint(random);
    assert_true(stage_run(&rig->stage, &settings));
    RayCaster caster = caster_make(&rig->stage.mesh, &settings.viewpoint);
    StrokeList expected = roberts_draw(&rig->task, &caster);
    const StrokeList *const drawn = &rig_run(rig)->strokes[STROKES_SEEN];
    const double within = 1e-3 + 1e-7 * strokes_length(&expected);
    assert_near(strokes_length(drawn), strokes_length(&expected), within);
    for (size_t i = 0; i < expected.count; i += 1 + random_below(random, 8)) {
        const Stroke stroke = expected.items[i];
        if (vec2_distance(stroke.from, stroke.to) > within)
            assert_near(distance_to_strokes(vec2_between(stroke.from, stroke.to, 0.5), drawn), 0,
                        within);
    }
    LIST_FREE(&expected);
    caster_free(&caster);
}

static void untidy_meshes_agree(void **state)
{
    Rig *const rig = *state;
    Random random = {seed_or(21)};
    for (int round = 0; round < 250; round++) {
        Mesh mesh = {0};
        for (uint32_t sheets = 1 + random_below(&random, 3); sheets > 0; sheets--)
            add_sheet(&rig->task, &mesh, &random);
        rig_take_mesh(rig, &mesh);
        for (int view = 0; view < 8; view++)
            check_view(rig, settings_default(), &random);
    }
}

/* These have poles, slivers, and large patches of quiet edges. */
static void fine_scenes_agree(void **state)
{
    static const char *const FLAGS[] = {"--meridians 90 --parallels 3",
                                        "--scene two-spheres --meridians 15 --parallels 9",
                                        "--scene two-spheres --meridians 61 --parallels 3",
                                        "--scene torus --meridians 23 --parallels 6"};
    Random random = {seed_or(22)};
    for (size_t round = 0; round < 10 * COUNT_OF(FLAGS); round++)
        check_view(*state, settings_of(FLAGS[round % COUNT_OF(FLAGS)]), &random);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(untidy_meshes_agree), RIG_TEST(fine_scenes_agree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
