/* Any bytes, as a model file: they must be refused with a reason, or drawn and plotted. */
#include "zbuffer/base/file.h"
#include "zbuffer/base/random.h"
#include "zbuffer/settings/typing.h"
#include "zbuffer/stage/export.h"
#include "zbuffer/stage/stats.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool is_so)
{
    if (!is_so)
        abort();
}

/* The bytes also choose the view, so that a failing input is the whole case. */
static Settings settings_for(const uint8_t *bytes, size_t size)
{
    Random random = {size};
    for (size_t i = 0; i < size; i++)
        random.state = random_mix(random.state + bytes[i]);
    Settings settings = settings_default();
    settings.scene = SCENE_MODEL;
    settings_open_scene(&settings);
    text_copy(settings.model, sizeof settings.model, "input.stl");
    settings.size = (Pair){48, 36};
    settings.method = (MethodId)random_below(&random, METHOD_COUNT);
    settings.style = (StyleId)random_below(&random, STYLE_COUNT);
    settings.viewpoint.yaw = 15.0 * random_below(&random, 7);
    settings.viewpoint.pitch = 15.0 * random_below(&random, 7);
    settings.viewpoint.offset_x = random_below(&random, 4) == 0 ? 60 : 900;
    settings.viewpoint.projection = (Projection)random_below(&random, 2);
    settings.edges = (EdgeChoice)random_below(&random, 2);
    settings.dashed = (int)random_below(&random, 2);
    settings.cull = (int)random_below(&random, 2);
    settings.placement = (Placement)int_max(0, (int)random_below(&random, 6) - 3);
    settings.view = (ViewKind)random_below(&random, VIEW_COUNT);
    settings.depth_bits = (int)random_below(&random, DEPTH_BITS_FLOAT + 1);
    settings.grid = random_below(&random, 4) == 0 ? (Pair){4, 3} : settings.grid;
    settings.grid = settings.placement == PLACEMENT_CELLS ? (Pair){4, 3} : settings.grid;
    settings.tangents = (TangentChoice)random_below(&random, TANGENTS_COUNT);
    settings.vectors = (Vectors)random_below(&random, VECTORS_COUNT);
    settings.table = settings.highlight = (int)random_below(&random, 2);
    settings.steps = random_below(&random, 4) == 0 ? (int)random_below(&random, 9) : settings.steps;
    settings.pen = 3; /* fewer dashes */
    settings.inspect = (Pair){24, 18};
    return settings;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const Settings settings = settings_for(bytes, size);
    Task task = {0};
    Output input;
    require(output_begin(&input, &task, settings.model));
    output_write(&input, bytes, size);
    require(output_finish(&task, &input, 1));

    Stage stage;
    Stats stats;
    PlotStats plot;
    stage_init(&stage, &task);
    if (stage_load(&stage, &settings)) {
        require(stage.mesh.reach < 1.000001 && stage_draw(&stage, &settings) &&
                stage_measure(&stage, &stats));
        require(
            method_fills_pixels(METHODS[settings.method]) ||
            (export_plot(&stage, &settings, "plot.svg", &plot) && real_is_finite(plot.pen_down)));
    } else {
        require(task.problem.kind >= PROBLEM_MODEL_EMPTY);
    }
    stage_free(&stage);
    return 0;
}
