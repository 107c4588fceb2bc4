/* The Z-buffer against llvmpipe, in turns within one run. Arguments: our threads, Mesa's threads.
 * For each scene it prints: name, our median round, Mesa's best round (each round being the median
 * of its frames), the floor, the pixels covered, and those that only one of the two covers. */
#include "mesa.h"

#include "zbuffer/base/sort.h"
#include "zbuffer/base/system.h"
#include "zbuffer/settings/typing.h"
#include "zbuffer/stage/compose.h"

#include <stdio.h>
#include <string.h>

enum { ROUNDS = 5, MOST_FRAMES = 101, WIDTH = 1920, HEIGHT = 1080 };

static const struct {
    SceneId scene;
    Tessellation grid;
    size_t frames;
} CASES[] = {
    {SCENE_SPHERE, {40, 10}, 101},       {SCENE_SPHERE, {400, 100}, 21},
    {SCENE_SPHERE, {2000, 500}, 7},      {SCENE_TORUS, {400, 100}, 15},
    {SCENE_TWO_SPHERES, {400, 100}, 15},
};

static double our_frame_ms(Stage *stage)
{
    const Settings settings = stage->settings;
    const double start = system_now_ms();
    stage_forget_frame(stage);
    if (!stage_draw(stage, &settings))
        exit(EXIT_FAILURE);
    return system_now_ms() - start;
}

/* What any renderer must do: clear colour and depth, and read the vertices and the indices. */
typedef struct {
    const Mesh *mesh;
    uint32_t *buffers;
    uint64_t sums[POOL_MAX_THREADS];
} Floor;

enum { FLOOR_PARTS = 16 };

static uint64_t sum_part(const void *bytes, size_t size, size_t part)
{
    const size_t count = size / sizeof(uint64_t) / FLOOR_PARTS;
    uint64_t sum = 0;
    for (size_t i = part * count; i < (part + 1) * count; i++) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + i * sizeof word, sizeof word);
        sum += word;
    }
    return sum;
}

static void do_floor_part(void *context, size_t part, int thread)
{
    Floor *const work = context;
    const size_t pixels = 2 * (size_t)WIDTH * HEIGHT / FLOOR_PARTS;
    memset(work->buffers + part * pixels, 0xFF, pixels * sizeof *work->buffers);
    work->sums[thread] +=
        sum_part(work->mesh->vertices.items, work->mesh->vertices.count * sizeof(Vec3), part) +
        sum_part(work->mesh->triangles.items, work->mesh->triangles.count * sizeof(MeshTriangle),
                 part);
}

static double floor_ms(Stage *stage)
{
    static uint32_t buffers[2 * WIDTH * HEIGHT];
    Floor work = {.mesh = &stage->mesh, .buffers = buffers};
    const double start = system_now_ms();
    pool_run(stage->task->pool, FLOOR_PARTS, do_floor_part, &work);
    return system_now_ms() - start;
}

static double their_frame_ms(Stage *stage)
{
    (void)stage;
    return mesa_frame_ms();
}

static double round_of(double (*frame_ms)(Stage *), Stage *stage, size_t frames)
{
    double times[MOST_FRAMES];
    for (size_t frame = 0; frame < frames; frame++)
        times[frame] = frame_ms(stage);
    return sort_median(times, frames);
}

static void compare(Stage *stage, size_t index)
{
    Settings settings = settings_default();
    settings.scene = CASES[index].scene;
    settings_open_scene(&settings);
    settings.tessellation = CASES[index].grid;
    settings.method = METHOD_ZBUFFER;
    settings.style = STYLE_LIT;
    settings.size = (Pair){WIDTH, HEIGHT};
    settings.viewpoint.distance = 900;
    if (!stage_draw(stage, &settings))
        exit(EXIT_FAILURE);
    mesa_load(&stage->mesh, &stage->viewports[0].screen.camera);

    double ours[ROUNDS];
    double theirs = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        theirs = real_min(theirs, round_of(their_frame_ms, stage, CASES[index].frames));
        ours[round] = round_of(our_frame_ms, stage, CASES[index].frames);
    }
    const Framebuffer *const framebuffer = &stage->views[0].run.framebuffer;
    printf("%s-%dx%d %.3f %.3f %.3f %lu %lu\n", setting_choice(SETTING_SCENE, settings.scene)->key,
           settings.tessellation.meridians, settings.tessellation.parallels,
           sort_median(ours, ROUNDS), theirs, round_of(floor_ms, stage, MOST_FRAMES),
           framebuffer_count_covered(framebuffer), mesa_coverage_differences(framebuffer));
}

int main(int count, char **arguments)
{
    if (count != 3)
        return EXIT_FAILURE;
    mesa_start((int)strtol(arguments[2], NULL, 10), WIDTH, HEIGHT);
    Task task = {.pool = pool_create((int)strtol(arguments[1], NULL, 10))};
    Stage stage;
    stage_init(&stage, &task);
    for (size_t index = 0; index < COUNT_OF(CASES); index++)
        compare(&stage, index);
    stage_free(&stage);
    pool_destroy(task.pool);
    return EXIT_SUCCESS;
}
