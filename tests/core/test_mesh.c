/* Scenes, their winding, and the cutting of polygons into triangles. */
#include "support.h"

#include "zbuffer/scene/edges.h"

static void angles_match_the_c_library_and_mirror_exactly(void **state)
{
    (void)state;
    for (int degrees = -720; degrees <= 720; degrees++) {
        const Angle angle = angle_of(degrees, 360);
        assert_near(angle.sine, sin(degrees * M_PI / 180), 3e-15);
        assert_near(angle.cosine, cos(degrees * M_PI / 180), 3e-15);
        assert_near(angle.sine, angle_of(180 - degrees, 360).sine, 0);
        assert_near(angle.sine, angle_of(90 - degrees, 360).cosine, 0);
    }
}

static double volume_of(const Mesh *mesh)
{
    double sixfold = 0;
    for (size_t i = 0; i < mesh->triangles.count; i++) {
        const MeshTriangle *const triangle = &mesh->triangles.items[i];
        sixfold += vec3_dot(mesh->vertices.items[triangle->vertex[0]],
                            mesh_triangle_normal(mesh, triangle));
    }
    return sixfold / 6;
}

static void solids_are_closed_and_wound_outward(void **state)
{
    static const struct {
        SceneId scene;
        double volume;
        int euler; /* vertices - edges + facets */
    } SOLIDS[] = {
        {SCENE_SPHERE, 4 * M_PI / 3, 2},
        {SCENE_TWO_SPHERES, 4 * M_PI / 3 * (1.1 * 1.1 * 1.1 + 1), 4},
        {SCENE_CUBES, 1.38 * 1.38 * 1.38 + 1.26 * 1.26 * 1.26, 4},
        {SCENE_TORUS, 2 * M_PI * M_PI * 1.06 * 0.43 * 0.43, 0},
    };
    Rig *const rig = *state;
    for (size_t i = 0; i < COUNT_OF(SOLIDS); i++) {
        Mesh mesh = {0};
        Edges edges = {0};
        assert_true(scene_build(&rig->task, SOLIDS[i].scene, (Recipe){{200, 100}, 0}, &mesh));
        assert_true(edges_of_facets(&rig->task, &mesh, &edges));
        assert_near(volume_of(&mesh), SOLIDS[i].volume, SOLIDS[i].volume / 1000);
        assert_int_equal(mesh.vertices.count + mesh_facet_count(&mesh) - edges.list.count,
                         SOLIDS[i].euler);
        for (size_t edge = 0; edge < edges.list.count; edge++)
            assert_int_equal(edges_users(&edges, edge).end - edges_users(&edges, edge).first, 2);
        edges_free(&edges);
        mesh_free(&mesh);
    }
}

typedef Vec2 Outline(uint32_t corner, uint32_t count);

static Vec2 polar(double radius, double turns)
{
    return (Vec2){radius * cos(2 * M_PI * turns), radius * sin(2 * M_PI * turns)};
}

static Vec2 star(uint32_t corner, uint32_t count)
{
    return polar(0.1 + (double)(random_mix(corner) % 1000) / 1100, (double)corner / count);
}

static Vec2 comb(uint32_t corner, uint32_t count)
{
    if (corner + 2 >= count)
        return (Vec2){corner + 2 == count ? 1.1 : -0.1, -0.1};
    return (Vec2){(double)((corner + 1) >> 1) * 2 / count, corner & 2 ? 0 : 1};
}

static Vec2 spiral(uint32_t corner, uint32_t count)
{
    const bool is_outward = corner < count / 2;
    const double turns = 10.0 * (is_outward ? corner : count - 1 - corner) / count;
    return polar(0.1 + 0.15 * turns + (is_outward ? 0.07 : 0), turns);
}

/* The outer circle, a bridge, the inner circle backward, and the bridge again. */
static Vec2 ring(uint32_t corner, uint32_t count)
{
    const uint32_t sides = count / 2 - 1;
    return corner <= sides ? polar(1, (double)(corner % sides) / sides)
                           : polar(0.6, (double)((count - 1 - corner) % sides) / sides);
}

static Vec2 square_with_corners_in_line(uint32_t corner, uint32_t count)
{
    const double along = (double)(corner % (count / 4)) * 4 / count;
    const Vec2 sides[4] = {{along, 0}, {1, along}, {1 - along, 1}, {0, 1 - along}};
    return sides[corner / (count / 4)];
}

static Vec2 scribble(uint32_t corner, uint32_t count)
{
    return (Vec2){(double)(random_mix(corner) % 1000) / 1000,
                  (double)(random_mix(corner + count) % 1000) / 1000};
}

/* Returns the triangles' areas summed, and gives the polygon's own by the shoelace formula. */
static double cut_up(Task *task, Outline *outline, uint32_t count, double *polygon_area)
{
    Mesh mesh = {0};
    IndexList corners = {0};
    *polygon_area = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Vec2 at = outline(i, count);
        *polygon_area += vec2_cross(at, outline((i + 1) % count, count)) / 2;
        assert_true(mesh_add_vertex(task, &mesh, (Vec3){0.6 * at.x, at.y, -0.8 * at.x}));
        assert_true(LIST_PUSH(task, &corners, i));
    }
    assert_true(mesh_add_facet(task, &mesh, corners.items, count) && mesh_finish(task, &mesh));
    assert_int_equal(mesh.triangles.count, count - 2);
    double area = 0;
    for (size_t i = 0; i < mesh.triangles.count; i++)
        area += vec3_length(mesh_triangle_normal(&mesh, &mesh.triangles.items[i])) / 2;
    LIST_FREE(&corners);
    mesh_free(&mesh);
    return area;
}

static void triangles_keep_a_polygons_area(void **state)
{
    static Outline *const OUTLINES[] = {star, comb, spiral, ring, square_with_corners_in_line};
    static const uint32_t COUNTS[] = {100, 104, 400, 6000};
    Rig *const rig = *state;
    double expected = 0;
    for (size_t shape = 0; shape < COUNT_OF(OUTLINES); shape++) {
        for (size_t size = 0; size < COUNT_OF(COUNTS); size++) {
            const double area = cut_up(&rig->task, OUTLINES[shape], COUNTS[size], &expected);
            assert_near(area, fabs(expected), 1e-9);
        }
    }
    for (uint32_t count = 4; count < 40; count++) {
        const double area = cut_up(&rig->task, star, count, &expected);
        assert_near(area, expected, 1e-12);
    }
}

static void a_polygon_that_crosses_itself_still_ends(void **state)
{
    Rig *const rig = *state;
    double signed_area = 0;
    const double area = cut_up(&rig->task, scribble, 3000, &signed_area);
    assert_true(area >= fabs(signed_area));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(angles_match_the_c_library_and_mirror_exactly),
        RIG_TEST(solids_are_closed_and_wound_outward),
        RIG_TEST(triangles_keep_a_polygons_area),
        RIG_TEST(a_polygon_that_crosses_itself_still_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
