/* A large model takes short cuts. They must find what was planted in it, and nothing else. */
#include "support.h"

#include "zbuffer/readers/model_file.h"
#include "zbuffer/scene/crossings.h"
#include "zbuffer/scene/ties.h"

#include <stdio.h>

enum { SIDE = 40, HOSTS = 2 * SIDE * SIDE, PLANTED = 60 };

typedef enum { HILLS, HEAP, STACK, KIND_COUNT } Kind;

static Vec3 hill_at(int x, int y)
{
    return (Vec3){x / (double)SIDE - 0.5, y / (double)SIDE - 0.5, sin(x * 0.3) * cos(y * 0.2) / 9};
}

static void add_hills(Task *task, Mesh *mesh)
{
    for (int i = 0; i < (SIDE + 1) * (SIDE + 1); i++)
        assert_true(mesh_add_vertex(task, mesh, hill_at(i % (SIDE + 1), i / (SIDE + 1))));
    for (uint32_t cell = 0; cell < SIDE * SIDE; cell++) {
        const uint32_t at = cell + cell / SIDE;
        assert_true(mesh_add_facet(task, mesh, (uint32_t[]){at, at + 1, at + SIDE + 2}, 3) &&
                    mesh_add_facet(task, mesh, (uint32_t[]){at, at + SIDE + 2, at + SIDE + 1}, 3));
    }
}

/* No two of these triangles lie over each other in one plane. */
static Mesh hosts_of(Task *task, Random *random, Kind kind)
{
    Mesh mesh = {0};
    if (kind == HILLS)
        add_hills(task, &mesh);
    for (int facet = 0; kind != HILLS && facet < HOSTS; facet++) {
        Vec3 corners[3];
        for (int i = 0; i < 3; i++) {
            Vec3 *const at = &corners[i];
            at->x = random_between(random, -0.5, 0.5);
            at->y = random_between(random, -0.5, 0.5);
            at->z = kind == HEAP ? random_between(random, -0.5, 0.5)
                                 : facet / (double)(2 * HOSTS) + at->x / 4 - 0.25;
        }
        add_polygon(task, &mesh, corners, 3);
    }
    return mesh;
}

static uint32_t host_of(uint32_t planted)
{
    return 1 + planted * (HOSTS / PLANTED);
}

/* A smaller triangle inside its host, with each corner so far above it. */
static void plant(Task *task, Mesh *mesh, uint32_t planted, const double heights[3])
{
    const uint32_t first = mesh_corners(mesh, host_of(planted)).first;
    Vec3 at[3] = {mesh_corner(mesh, first), mesh_corner(mesh, first + 1),
                  mesh_corner(mesh, first + 2)};
    const Vec3 up = vec3_unit(vec3_cross(vec3_sub(at[1], at[0]), vec3_sub(at[2], at[0])));
    const Vec3 centre = vec3_scale(vec3_add(at[0], vec3_add(at[1], at[2])), 1.0 / 3);
    for (int i = 0; i < 3; i++)
        at[i] = vec3_add(vec3_between(centre, at[i], 0.2 + 0.1 * (planted % 7)),
                         vec3_scale(up, heights[i]));
    add_polygon(task, mesh, at, 3);
}

/* Every other planted triangle is only close to its host, and so has a plane of its own. */
static void ties_are_found_among_thousands(void **state)
{
    Task *const task = &((Rig *)*state)->task;
    Random random = {seed_or(71)};
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        Mesh mesh = hosts_of(task, &random, kind);
        for (uint32_t i = 0; i < PLANTED; i++) {
            const double gap = i % 2 * 6e-5;
            plant(task, &mesh, i, (double[]){gap, gap, gap});
        }
        assert_true(mesh_finish(task, &mesh) && ties_find(task, &mesh));
        uint8_t users[HOSTS + PLANTED + 1] = {0};
        for (uint32_t facet = 1; facet <= HOSTS + PLANTED; facet++)
            users[mesh_shared_plane(&mesh, facet)]++;
        int shared = 0;
        for (size_t plane = 1; plane < COUNT_OF(users); plane++)
            shared += users[plane] > 1 ? users[plane] : 0;
        assert_int_equal(shared, PLANTED);
        for (uint32_t i = 0; i < PLANTED; i++) {
            const uint32_t own = mesh_shared_plane(&mesh, HOSTS + 1 + i);
            const uint32_t hosts = mesh_shared_plane(&mesh, host_of(i));
            assert_true(own != NO_SHARED_PLANE && hosts != NO_SHARED_PLANE);
            assert_int_equal(own == hosts, i % 2 == 0);
        }
        mesh_free(&mesh);
    }
}

static void crossings_are_found_among_thousands(void **state)
{
    Task *const task = &((Rig *)*state)->task;
    Mesh mesh = hosts_of(task, NULL, HILLS);
    for (uint32_t i = 0; i < PLANTED; i++) {
        const double height = pow(10, -2.5 - i % 3);
        plant(task, &mesh, i, (double[]){height, height, i % 2 == 0 ? -height : height});
    }
    Surface surface = {0};
    Crossings crossings = {0};
    assert_true(mesh_finish(task, &mesh) && surface_make(task, &mesh, &surface) &&
                crossings_find(task, &surface, &crossings));
    assert_int_equal(crossings.list.count, PLANTED / 2);
    for (uint32_t i = 0; i < PLANTED; i++)
        assert_int_equal(crossings.is_touched.items[HOSTS + i], i % 2 == 0);
    crossings_free(&crossings);
    surface_free(&surface);
    mesh_free(&mesh);
}

/* Some lines are of the plainest kind, unless every line ends in a comment. Returns their count. */
static unsigned long write_mixed_lines(const char *path, const char *ending, const char *last)
{
    enum { ROUNDS = 30000 }; /* for more text than is read at once */
    Random random = {seed_or(72)};
    FILE *const file = fopen(path, "wb");
    assert_non_null(file);
    for (int i = 0; i < ROUNDS; i++) {
        const double x = random_between(&random, -99, 99);
        const double y = random_between(&random, -1, 1);
        const double z = random_between(&random, -99, 99);
        const uint32_t form = random_below(&random, 9);
        if (form % 3 == 0)
            fprintf(file, "v %e %f %f", x, y, z);
        else
            fprintf(file, form % 3 == 1 ? "v %.6f %.6f %.6f" : "v  %.0f %.14f %g\t", x, y, z);
        fprintf(file, "%svn 0 0 1%s", ending, ending);
        fprintf(file, form < 5 ? "f %d %d %d" : "f %d/1 %d//2 %d/1/2 ", 1 + i / 2, 1 + i,
                3 + i / 3);
        fputs(form == 4 && i > 0 ? " -2" : "", file);
        fputs(ending, file);
    }
    fprintf(file, "v 1 2 3\n%s", last);
    assert_int_equal(fclose(file), 0);
    return 3 * ROUNDS + 2;
}

static void plain_lines_mean_what_any_others_do(void **state)
{
    static const char *const ENDINGS[] = {" # slowly\n", "\n", "\r\n"};
    Task *const task = &((Rig *)*state)->task;
    Mesh meshes[COUNT_OF(ENDINGS)] = {0};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        write_mixed_lines("a.obj", ENDINGS[i], "f 1 2 3");
        assert_true(model_file_read(task, "a.obj", NULL, &meshes[i], &(ModelNotes){0}));
        assert_int_equal(meshes[i].vertices.count, meshes[0].vertices.count);
        assert_int_equal(meshes[i].corners.count, meshes[0].corners.count);
        assert_memory_equal(meshes[i].vertices.items, meshes[0].vertices.items,
                            meshes[0].vertices.count * sizeof(Vec3));
        assert_memory_equal(meshes[i].corners.items, meshes[0].corners.items,
                            meshes[0].corners.count * sizeof(uint32_t));
    }
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
        mesh_free(&meshes[i]);
    const unsigned long last = write_mixed_lines("a.obj", "\r\n", "f 1 2 0\n");
    assert_false(model_file_read(task, "a.obj", NULL, &meshes[0], &(ModelNotes){0}));
    assert_int_equal(task->problem.line, last);
    mesh_free(&meshes[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(ties_are_found_among_thousands),
                                       RIG_TEST(crossings_are_found_among_thousands),
                                       RIG_TEST(plain_lines_mean_what_any_others_do)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
