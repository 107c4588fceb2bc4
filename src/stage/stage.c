#include "zbuffer/stage/stage.h"

#include "zbuffer/base/system.h"
#include "zbuffer/picture/highlight.h"

enum { DIVIDER = 0xB0B0B0 };

void stage_init(Stage *stage, Task *task)
{
    *stage = (Stage){.task = task};
}

/* All that may hold on to something of the mesh. */
static void free_mesh_and_users(Stage *stage)
{
    for (int pane = 0; pane < MAX_PANES; pane++)
        run_free(&stage->panes[pane].run);
    run_free(&stage->truth);
    style_cache_free(&stage->cache);
    screen_free(&stage->screen);
    mesh_free(&stage->mesh);
}

void stage_free(Stage *stage)
{
    free_mesh_and_users(stage);
    LIST_FREE(&stage->history);
    LIST_FREE(&stage->pixels);
}

static void undo(Stage *stage, Redo redo)
{
    if (redo > stage->redo)
        stage->redo = redo;
}

void stage_forget_frame(Stage *stage)
{
    undo(stage, REDO_VIEW);
}

static bool make_mesh(Task *task, const Settings *settings, Mesh *mesh, ModelNotes *notes)
{
    const UpAxis up = (UpAxis)settings->up;
    const bool is_made = settings->scene == SCENE_MODEL
                             ? model_file_read(task, settings->model,
                                               settings->up == UNSET ? NULL : &up, mesh, notes)
                             : scene_build(task, settings->scene, settings->tessellation, mesh);
    task_report(task, PHASE_DRAWING, 0, 1);
    return is_made;
}

bool stage_load(Stage *stage, const Settings *settings)
{
    const Redo redo = stage->has_mesh ? settings_redo(&stage->settings, settings) : REDO_MESH;
    if (redo == REDO_MESH) {
        Mesh mesh = {0};
        ModelNotes notes = {0};
        if (!make_mesh(stage->task, settings, &mesh, &notes)) {
            mesh_free(&mesh);
            return false;
        }
        free_mesh_and_users(stage);
        stage->mesh = mesh;
        stage->notes = notes;
        stage->has_mesh = true;
    }
    stage->settings = *settings;
    undo(stage, redo);
    return true;
}

static int pane_width(const Stage *stage)
{
    return int_max(1, stage->settings.size.x / stage->pane_count);
}

static int pane_left(const Stage *stage, int pane)
{
    return pane * (stage->settings.size.x - pane_width(stage));
}

static void aim_camera(Stage *stage)
{
    const Settings *const settings = &stage->settings;
    stage->pane_count = settings->compare == UNSET ? 1 : 2;
    stage->screen.mesh = &stage->mesh;
    stage->screen.camera =
        camera_make(&settings->viewpoint, stage->mesh.reach, pane_width(stage), settings->size.y);
    stage->screen.vectors = settings->vectors;
    stage->is_projected = stage->has_truth = false;
    stage->projection_ms = 0;
}

/* Only pixels need the snapped vertices; points and lines do without. */
static bool project(Stage *stage)
{
    if (stage->is_projected)
        return true;
    const double start = system_now_ms();
    stage->is_projected = screen_project(stage->task, &stage->screen);
    stage->projection_ms = system_now_ms() - start;
    return stage->is_projected;
}

static bool start_pane(Stage *stage, Pane *pane, MethodId method)
{
    const Settings *const settings = &stage->settings;
    const RunOptions options = {.cull = settings->cull,
                                .order = settings->order,
                                .seed = (uint32_t)settings->seed,
                                .lines = settings->lines,
                                .count_writes = settings->style == STYLE_OVERDRAW &&
                                                method_fills_pixels(METHODS[method])};
    if (method_fills_pixels(METHODS[method]) && !project(stage))
        return false;
    const double start = system_now_ms();
    pane->method = method;
    const bool started = run_start(&pane->run, stage->task, method, &stage->screen, &options);
    pane->method_ms = system_now_ms() - start;
    return started;
}

bool stage_prepare(Stage *stage, const Settings *settings)
{
    if (!stage_load(stage, settings))
        return false;
    if (stage->redo >= REDO_VIEW)
        aim_camera(stage);
    if (stage->redo < REDO_RUN)
        return true;
    stage->redo = REDO_RUN;
    stage->traced = (Pair){UNSET, UNSET};
    if (!start_pane(stage, &stage->panes[0], settings->method) ||
        (settings->compare != UNSET &&
         !start_pane(stage, &stage->panes[1], (MethodId)settings->compare)))
        return false;
    stage->redo = REDO_PAINT;
    return true;
}

/* The time is that of reaching this step from the start, by the way that was taken. */
static bool move_pane(Pane *pane, uint32_t target)
{
    const double start = system_now_ms();
    if (target < pane->run.step)
        pane->method_ms = 0;
    const bool moved = run_go_to(&pane->run, target);
    pane->method_ms += system_now_ms() - start;
    return moved;
}

static bool move_panes(Stage *stage)
{
    const Run *const leader = &stage->panes[0].run;
    uint32_t target = stage->settings.steps == UNSET ? RUN_END : (uint32_t)stage->settings.steps;
    for (int index = 0; index < stage->pane_count; index++) {
        Pane *const pane = &stage->panes[index];
        if (pane->run.step_count == RUN_END && !move_pane(pane, RUN_END))
            return false;
        if (index > 0 && leader->step_count > 0)
            target = (uint32_t)((uint64_t)leader->step * pane->run.step_count / leader->step_count);
        if (!move_pane(pane, target))
            return false;
    }
    return true;
}

uint32_t stats_leading_step(const Stats *stats, int pane, uint32_t step)
{
    const uint64_t own_count = stats->panes[pane].step_count;
    const uint64_t scaled = (uint64_t)step * stats->panes[0].step_count;
    return own_count == 0 ? 0 : (uint32_t)((scaled + own_count - 1) / own_count);
}

static bool find_truth(Stage *stage)
{
    stage->has_truth = stage->has_truth || (project(stage) &&
                                            run_start(&stage->truth, stage->task, METHOD_ZBUFFER,
                                                      &stage->screen, &(RunOptions){0}) &&
                                            run_go_to(&stage->truth, RUN_END));
    return stage->has_truth;
}

Picture stage_picture(const Stage *stage)
{
    const Pair size = stage->settings.size;
    return (Picture){stage->pixels.items, size.x, size.y, (size_t)size.x};
}

static int inspected_pane(const Stage *stage)
{
    const Pair pixel = stage->settings.inspect;
    const int last = stage->pane_count - 1;
    if (pixel.x == UNSET)
        return UNSET;
    return pixel.x >= pane_left(stage, last) ? last : 0;
}

/* In its pane's own columns. */
static Pair inspected_pixel(const Stage *stage)
{
    const Pair pixel = stage->settings.inspect;
    return (Pair){int_min(pixel.x - pane_left(stage, inspected_pane(stage)), pane_width(stage) - 1),
                  pixel.y};
}

static bool paint_pane(Stage *stage, int index)
{
    const Settings *const settings = &stage->settings;
    Pane *const pane = &stage->panes[index];
    const Run *const run = &pane->run;
    Picture picture = stage_picture(stage);
    picture.pixels += pane_left(stage, index);
    picture.width = pane_width(stage);

    const double start = system_now_ms();
    if (!style_paint(&stage->cache, settings->style, run, &stage->truth.framebuffer, &picture))
        return false;
    pane->style_ms = system_now_ms() - start;

    if (!settings->highlight)
        return true;
    if (settings->steps != UNSET && !highlight_step(&stage->cache, run, &picture))
        return false;
    if (stage->pane_count > 1 && !highlight_name(&stage->cache, run, &picture))
        return false;
    const Pair pixel = inspected_pixel(stage);
    return inspected_pane(stage) == UNSET ||
           highlight_pixel(&stage->cache, run, pixel.x, pixel.y, &picture);
}

static void paint_divider(const Stage *stage)
{
    const Picture picture = stage_picture(stage);
    const int left = pane_width(stage);
    const int right = pane_left(stage, 1);
    /* Among ids, every colour must mean a facet. */
    if (stage->settings.style == STYLE_IDS && setting_has_effect(&stage->settings, SETTING_STYLE))
        picture_fill(&picture, (Box){left, 0, right, picture.height}, BLACK);
    else
        picture_fill(&picture, (Box){right - 1, 0, left + 1, picture.height}, DIVIDER);
}

bool stage_run(Stage *stage, const Settings *settings)
{
    if (!stage_prepare(stage, settings))
        return false;
    stage->redo = REDO_RUN; /* a run that is stopped half way must start again */
    if (!move_panes(stage))
        return false;
    stage->redo = REDO_PAINT;
    return true;
}

bool stage_draw(Stage *stage, const Settings *settings)
{
    if (!stage_run(stage, settings))
        return false;
    const size_t pixel_count = (size_t)settings->size.x * (size_t)settings->size.y;
    if (!LIST_RESIZE(stage->task, &stage->pixels, pixel_count) ||
        (settings->style == STYLE_ERRORS && !find_truth(stage)))
        return false;
    for (int pane = 0; pane < stage->pane_count; pane++)
        if (!paint_pane(stage, pane))
            return false;
    if (stage->pane_count > 1)
        paint_divider(stage);
    return task_goes_on(stage->task);
}

double stage_frame_ms(const Stage *stage, int pane)
{
    /* Hidden-line's work ends in coordinates; its picture is only a view of them. */
    const Pane *const own = &stage->panes[pane];
    return own->method == METHOD_HIDDEN_LINE
               ? own->method_ms
               : stage->projection_ms + own->method_ms + own->style_ms;
}

static bool measure_pane(Stage *stage, int index, ViewStats *stats)
{
    const Pane *const pane = &stage->panes[index];
    const Run *const run = &pane->run;
    *stats = (ViewStats){.method = pane->method,
                         .step = run->step,
                         .step_count = run->step_count,
                         .covered_pixels = framebuffer_count_covered(&run->framebuffer),
                         .counts = run->counts,
                         .frame_ms = stage_frame_ms(stage, index),
                         .sentence = run_report(run).sentence};
    for (size_t i = 0; i < run->strokes.count; i++)
        stats->line_length += vec2_distance(run->strokes.items[i].from, run->strokes.items[i].to);
    const bool is_the_truth =
        pane->method == METHOD_ZBUFFER && !run->options.cull && run->step == run->step_count;
    if (is_the_truth || !method_fills_pixels(run->method))
        return true;
    if (!find_truth(stage))
        return false;
    stats->wrong_pixels = framebuffer_count_differing(&run->framebuffer, &stage->truth.framebuffer);
    return true;
}

static bool inspect(Stage *stage, Stats *stats)
{
    const Pane *const pane = &stage->panes[stats->inspected_pane];
    const Pair pixel = inspected_pixel(stage);
    const Pair wanted = stage->settings.inspect;
    stats->patch = history_neighbourhood(&pane->run, pixel.x, pixel.y);
    if (stage->traced.x == wanted.x && stage->traced.y == wanted.y)
        return true;
    stage->traced = (Pair){UNSET, UNSET};
    if (!project(stage) ||
        !history_trace(&pane->run, pane->method, pixel.x, pixel.y, &stage->history))
        return false;
    stage->traced = wanted;
    return true;
}

bool stage_measure(Stage *stage, Stats *stats)
{
    *stats = (Stats){.facet_count = mesh_facet_count(&stage->mesh),
                     .notes = stage->notes,
                     .pane_count = stage->pane_count,
                     .inspected_pane = inspected_pane(stage)};
    for (int pane = 0; pane < stage->pane_count; pane++)
        if (!measure_pane(stage, pane, &stats->panes[pane]))
            return false;
    return stats->inspected_pane == UNSET || inspect(stage, stats);
}
