/* Each allocation is made to fail in turn. The work must stop with "out of memory", leak nothing,
 * leave no stray file, and then come out right on the same stage. */
#include "support.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

static long allocations_until_failure = -1;

void *__wrap_calloc(size_t count, size_t size)
{
    return allocations_until_failure-- == 0 ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    return allocations_until_failure-- == 0 ? NULL : __real_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static bool do_everything(Rig *rig, const Settings *settings)
{
    PlotStats plot;
    const bool writes_files = settings->scene == SCENE_MODEL;
    return (!writes_files || (export_dump(&rig->stage, settings, ".") &&
                              export_png(&rig->stage, settings, (Pair){3, 2}, "a.png") &&
                              export_plot(&rig->stage, settings, "a.svg", &plot))) &&
           stage_draw(&rig->stage, settings) && stage_measure(&rig->stage, &rig->stats);
}

static void fail_each_allocation(Rig *rig, const Settings *settings)
{
    Pixels expected = {0};
    assert_true(do_everything(rig, settings) &&
                LIST_APPEND(&rig->task, &expected, &rig->stage.pixels));
    const int files = count_files(".");
    long failing = 0;
    for (;; failing++) {
        stage_free(&rig->stage);
        stage_init(&rig->stage, &rig->task);
        allocations_until_failure = failing;
        const bool is_done = do_everything(rig, settings);
        const bool has_failed = allocations_until_failure < 0;
        allocations_until_failure = -1;
        assert_int_equal(is_done, !has_failed);
        if (is_done)
            break;
        assert_int_equal(rig->task.problem.kind, PROBLEM_NO_MEMORY);
        assert_int_equal(count_files("."), files);
        task_reset(&rig->task);
        assert_true(do_everything(rig, settings));
        assert_memory_equal(rig->stage.pixels.items, expected.items,
                            expected.count * sizeof(Colour));
    }
    assert_true(failing > 10);
    LIST_FREE(&expected);
}

static void every_method_and_style_survives(void **state)
{
    Settings settings = settings_of(
        "--scene two-spheres --meridians 4 --parallels 2 --size 40x30 --steps 9 --highlight on "
        "--inspect 10,15 --order shuffle --compare zbuffer --dashed");
    for (settings.method = 0; settings.method < METHOD_COUNT; settings.method++) {
        settings.style = (StyleId)((int)settings.method % STYLE_COUNT);
        fail_each_allocation(*state, &settings);
    }
    settings.method = METHOD_PAINTER;
    for (settings.style = 0; settings.style < STYLE_COUNT; settings.style++)
        fail_each_allocation(*state, &settings);
    settings = settings_of("--scene notch --size 400x200 --view both --grid 4x3 --method zbuffer "
                           "--depth-bits 8 --steps 1 --inspect 1,1 --highlight on --table");
    fail_each_allocation(*state, &settings);
}

static void loading_and_writing_survive(void **state)
{
    write_text("a.obj",
               CUBE_OF_QUADS "v 0 0 2\nv 2 0 -1\nv 1 1 .5\nv 2 2 -1\nv 0 2 2\nf -5 -4 -3 -2 -1\n"
                             "f 1 2 3 4\nv 1e-9 0.5 2\nv 1e-9 0 2\nv -1 0 2\nf -3 -2 -1\n");
    write_text("a.stl",
               "solid\nfacet\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 0 1\nendfacet\nendsolid\n");
    const Settings obj =
        settings_of("--model a.obj --size 20x20 --yaw 20 --pitch 20 --dashed --cull");
    const Settings stl = settings_of("--model a.stl --size 20x20");
    fail_each_allocation(*state, &obj);
    fail_each_allocation(*state, &stl);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(every_method_and_style_survives),
                                       RIG_TEST(loading_and_writing_survive)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
