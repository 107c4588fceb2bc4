#include "zbuffer/stage/stats.h"

#include "zbuffer/fast/routes.h"
#include "zbuffer/methods/depth_format.h"
#include "zbuffer/run/working.h"
#include "zbuffer/stage/emptiness.h"

#include "zbuffer/stage/effect.h"

static uint32_t count_culled(const View *view)
{
    enum { MOST_COUNTED = 50000 };
    const uint32_t count = mesh_facet_count(view->run.screen->mesh);
    uint32_t culled = 0;
    if (view->settings.cull && setting_has_effect(&view->settings, SETTING_CULL) &&
        count <= MOST_COUNTED)
        for (uint32_t facet = 1; facet <= count; facet++)
            culled += screen_faces_away(view->run.screen, facet);
    return culled;
}

static bool measure_view(View *view, ViewStats *stats)
{
    const Run *const run = &view->run;
    *stats = (ViewStats){.method = view->settings.method,
                         .step = run->step,
                         .step_count = run->step_count,
                         .covered_pixels = framebuffer_count_covered(&run->framebuffer),
                         .culled_facets = count_culled(view),
                         .counts = run->counts,
                         .picture_ms = view_picture_ms(view),
                         .frame_ms = view_frame_ms(view),
                         .build_ms = run->build_ms,
                         .is_textbook = run->route == NULL ||
                                        (run->steps_by_route == 0 && run->route->prepare == NULL),
                         .views_of_tree = run->views_of_tree,
                         .sentence = view->sentence};
    stats->emptiness = emptiness_explain(view);
    stats->doubts = doubts_find(run);
    stats->next_busy_step = run_next_busy_step(run);
    const DepthFormat format = depth_format_of(&view->settings);
    stats->depth_bits = run_has_limited_buffer(run) ? format.bits : DEPTH_BITS_EXACT;
    if (run_has_limited_buffer(run))
        stats->depth_step = depth_step_at(&format, run->screen->camera.viewpoint.offset_x);
    if (view->settings.table && run->method->tabulate != NULL)
        run->method->tabulate(run, &stats->table);
    for (size_t i = 0; i < run->strokes[STROKES_SEEN].count; i++)
        stats->line_length += vec2_distance(run->strokes[STROKES_SEEN].items[i].from,
                                            run->strokes[STROKES_SEEN].items[i].to);
    if ((route_drew_the_truth(run) && view->homework == NULL) || !method_fills_pixels(run->method))
        return true;
    if (!view_judge(view))
        return false;
    stats->wrong_pixels = view->judgement.count;
    return true;
}

static bool inspect(Stage *stage, Stats *stats)
{
    const View *const view = &stage->views[stats->inspected_view];
    const Pair pixel = settings_inspected_pixel(&stage->settings);
    stats->neighbourhood = history_neighbourhood(&view->run, pixel.x, pixel.y);
    if (view->homework != NULL) {
        stats->own_number = homework_number(view->homework, pixel.x, pixel.y);
        stats->exact_number = framebuffer_facet(&view->viewport->truth, pixel.x, pixel.y);
    }
    return stage_trace(stage);
}

bool stage_measure(Stage *stage, Stats *stats)
{
    *stats = (Stats){.facet_count = mesh_facet_count(&stage->mesh),
                     .notes = stage->notes,
                     .view_count = stage->view_count,

                     .inspected_view = settings_inspected_view(&stage->settings)};
    for (int i = 0; i < stage->view_count; i++)
        if (!measure_view(&stage->views[i], &stats->views[i]))
            return false;
    if (settings_has_check(&stage->settings))
        stats->verdict = stage->homework.verdict;
    if (stats->inspected_view != UNSET && !inspect(stage, stats))
        return false;
    for (int i = 0; i < stage->view_count && stage->settings.table; i++) {
        const bool is_inspected = i == stats->inspected_view;
        run_explain(&stage->views[i].run, is_inspected ? &stage->history : NULL,
                    is_inspected ? settings_inspected_pixel(&stage->settings) : (Pair){0, 0},
                    &stats->views[i].algorithm);
    }
    return true;
}

uint32_t stats_leading_step(const Stats *stats, int view, uint32_t step)
{
    const uint64_t own_count = stats->views[view].step_count;
    const uint64_t scaled = (uint64_t)step * stats->views[0].step_count;
    return own_count == 0 ? 0 : (uint32_t)((scaled + own_count - 1) / own_count);
}
