/* Our frames against llvmpipe's, in turns within one run, at 1920x1080 with two threads of ours.
 *
 *     versus-mesa THREADS CELLS FLAGS...
 *
 * THREADS are Mesa's. FLAGS choose the scene. CELLS is "all", for every method in every style, or a
 * list such as "zbuffer:lit painter:outline". Each cell's line has the method, the style, our
 * frame and Mesa's beside it, in ms. The first line has the floor, the pixels covered, and
 * those that only one of the two covers. */
#include "mesa.h"

#include "zbuffer/base/sort.h"
#include "zbuffer/base/system.h"
#include "zbuffer/stage/command.h"
#include "zbuffer/stage/compose.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 2, WIDTH = 1920, HEIGHT = 1080, MOST_FRAMES = 101, TURNS = 3, TURN_MS = 25 };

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

/* The median of as many frames as fit into the time. */
static double round_of(double (*frame_ms)(Stage *), Stage *stage, double ms)
{
    double times[MOST_FRAMES];
    size_t count = 0;
    for (const double end = system_now_ms() + ms;
         count == 0 || (count < MOST_FRAMES && system_now_ms() < end);)
        times[count++] = frame_ms(stage);
    return sort_median(times, count);
}

static void draw(Stage *stage, const Settings *settings)
{
    if (!stage_draw(stage, settings))
        exit(EXIT_FAILURE);
}

typedef struct {
    double ours, theirs;
} Turn;

static int compare_ratios(const void *left, const void *right)
{
    const Turn *const a = left;
    const Turn *const b = right;
    return (a->theirs * b->ours > b->theirs * a->ours) -
           (a->theirs * b->ours < b->theirs * a->ours);
}

/* A shared machine changes its speed from second to second. So the two take short turns, and the
 * turn with the middle ratio counts. */
static Turn time_cell(Stage *stage)
{
    Turn turns[TURNS];
    for (int i = 0; i < TURNS; i++) {
        turns[i].theirs = round_of(their_frame_ms, stage, TURN_MS);
        turns[i].ours = round_of(our_frame_ms, stage, 2 * TURN_MS);
    }
    qsort(turns, TURNS, sizeof *turns, compare_ratios);
    return turns[TURNS / 2];
}

static void time_method(Stage *stage, Settings settings, const char *cells)
{
    const bool is_all = strcmp(cells, "all") == 0;
    for (settings.style = 0; settings.style < STYLE_COUNT; settings.style++) {
        const char *const names[] = {setting_choice(SETTING_METHOD, settings.method)->key,
                                     setting_choice(SETTING_STYLE, settings.style)->key};
        char cell[64];
        Text text = text_in(cell, sizeof cell);
        text_fill(&text, "%1:%2", names, COUNT_OF(names));
        if (is_all
                ? !method_fills_pixels(METHODS[settings.method]) && settings.style != STYLE_OUTLINE
                : strstr(cells, cell) == NULL)
            continue;
        draw(stage, &settings);
        const Turn turn = time_cell(stage);
        printf("%s %s %.3f %.3f\n", names[0], names[1], turn.ours, turn.theirs);
    }
}

int main(int count, char **arguments)
{
    Command command;
    Problem problem;
    if (count < 3 || !command_read(count - 2, arguments + 2, &(Syntax){0}, &command, &problem))
        return EXIT_FAILURE;
    mesa_start((int)strtol(arguments[1], NULL, 10), WIDTH, HEIGHT);
    Task task = {.pool = pool_create(THREADS)};
    Stage stage;
    stage_init(&stage, &task);
    Settings settings = command.settings;
    settings.size = (Pair){WIDTH, HEIGHT};
    settings.viewpoint.distance = 900;
    draw(&stage, &settings);
    mesa_load(&stage.mesh, &stage.viewports[0].screen.camera);
    mesa_frame_ms();
    const Framebuffer *const framebuffer = &stage.views[0].run.framebuffer;
    printf("%.3f %lu %lu\n", round_of(floor_ms, &stage, 50), framebuffer_count_covered(framebuffer),
           mesa_coverage_differences(framebuffer));
    for (settings.method = 0; settings.method < METHOD_COUNT; settings.method++)
        time_method(&stage, settings, arguments[2]);
    stage_free(&stage);
    pool_destroy(task.pool);
    return EXIT_SUCCESS;
}
