/* What the core's tests share. */
#ifndef ZBUFFER_TESTS_SUPPORT_H
#define ZBUFFER_TESTS_SUPPORT_H

#include "zbuffer/base/random.h"
#include "zbuffer/stage/command.h"
#include "zbuffer/stage/export.h"
#include "zbuffer/stage/stats.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* cmocka does not declare that a failed assertion never returns, and clang-tidy must know. */
#ifdef __clang_analyzer__
#undef assert_true
#define assert_true(condition) ((condition) ? (void)0 : abort())
#undef assert_non_null
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#endif

#define assert_near(actual, expected, tolerance)                                                   \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);

/* Each test gets one, with an empty folder as the current directory. */
typedef struct {
    Task task;
    Stage stage;
    Stats stats;
    char folder[PATH_CAPACITY];
} Rig;

int rig_set_up(void **state);
int rig_tear_down(void **state);

#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, rig_set_up, rig_tear_down)

/* The methods of one kind in turn, from the table, over and over as `round` grows. */
typedef bool MethodKind(const Method *method);
MethodId method_in_turn(MethodKind *is_of_kind, int round);

/* Flags as zbuffer-cli takes them, split at spaces but for those in single quotes. */
bool read_flags(const char *flags, Command *command, Problem *problem);
Settings settings_of(const char *flags);

/* Draws, measures, and returns the left pane's stats. */
const ViewStats *rig_draw(Rig *rig, const char *flags);
const ViewStats *rig_draw_settings(Rig *rig, const Settings *settings);

/* A count by its key in the JSON, and a sentence's value by its name. They must be there. */
uint64_t run_count(const Run *run, const char *key);
uint64_t count_of(const ViewStats *stats, const char *key);
double value_of(const Sentence *sentence, const char *name);

/* Gives the stage a mesh of the test's own, which it keeps until a scene is named. */
void rig_take_mesh(Rig *rig, Mesh *mesh);

const Run *rig_run(const Rig *rig);
Colour rig_pixel(const Rig *rig, int column, int row);

/* TEST_SEED in the environment tries the properties on other inputs. */
uint64_t seed_or(uint64_t usual);

double random_between(Random *random, double low, double high);

/* A view from anywhere: ordinary, beside or inside the scene, or far from a small one. */
Viewpoint random_viewpoint(Random *random);

void add_polygon(Task *task, Mesh *mesh, const Vec3 *corners, size_t count);

/* Flat facets that cross each other: convex, dented, repeated, and without area. */
Mesh random_mesh(Task *task, Random *random);

double distance_to_stroke(Vec2 point, Stroke stroke);

/* OBJ files. */
#define CUBE_POINTS "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\n"
#define CUBE_OF_QUADS                                                                              \
    CUBE_POINTS "f 1 4 3 2\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n"
#define CUBE_OF_TRIANGLES                                                                          \
    CUBE_POINTS "f 1 4 3\nf 1 3 2\nf 5 6 7\nf 5 7 8\nf 1 2 6\nf 1 6 5\n"                           \
                "f 2 3 7\nf 2 7 6\nf 3 4 8\nf 3 8 7\nf 4 1 5\nf 4 5 8\n"

void write_file(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);

/* The caller frees it. It is terminated, and `size` may be NULL. */
char *read_file(const char *path, size_t *size);
int count_files(const char *folder);

#endif
