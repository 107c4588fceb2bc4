#include "stats.h"

#include <inttypes.h>
#include <stdio.h>

static const char *const COUNT_KEYS[COUNT_KINDS] = {
    [COUNT_PIXEL_WRITES] = "pixel_writes",
    [COUNT_DEPTH_TESTS] = "depth_tests",
    [COUNT_COMPARISONS] = "comparisons",
    [COUNT_SPANS] = "spans",
    [COUNT_SUBDIVISIONS] = "subdivisions",
    [COUNT_POINTS] = "points",
    [COUNT_LINES] = "lines",
    [COUNT_VISIBLE_EDGES] = "visible_edges",
};

static void print_count(const char *key, uint64_t count)
{
    printf(", \"%s\": %" PRIu64, key, count);
}

static void print_pane(const Stats *stats, int index)
{
    const ViewStats *const pane = &stats->panes[index];
    const Method *const method = METHODS[pane->method];
    printf("\"method\": \"%s\"", method->key);
    print_count("facets", stats->facet_count);
    print_count("step", pane->step);
    print_count("steps", pane->step_count);
    print_count("covered_pixels", pane->covered_pixels);
    print_count("wrong_pixels", pane->wrong_pixels);
    for (Count count = 0; count < COUNT_KINDS; count++)
        if (method->counts[count] || count == COUNT_PIXEL_WRITES || count == COUNT_DEPTH_TESTS)
            print_count(COUNT_KEYS[count], pane->counts.of[count]);
    if (method->draws == DRAWS_LINES)
        printf(", \"visible_length\": %.6f", pane->line_length);
    printf(", \"frame_ms\": %.4f", pane->frame_ms);
}

static const char *truth_of(bool value)
{
    return value ? "true" : "false";
}

static void print_history(const History *history, uint32_t present_step)
{
    const char *separator = "";
    printf(", \"history\": [");
    for (size_t i = 0; i < history->count; i++) {
        const Hit *const hit = &history->items[i];
        if (hit->is_culled || hit->step > present_step)
            continue;
        printf("%s{\"facet\": %" PRIu32 ", \"depth\": %.6f, \"written\": %s, \"nearest\": %s"
               ", \"step\": %" PRIu32 "}",
               separator, hit->facet, hit->depth, truth_of(hit->is_written),
               truth_of(hit->is_nearest), hit->step);
        separator = ", ";
    }
    printf("]");
}

void stats_print(const Stats *stats, const History *history, const PlotStats *plot_or_null)
{
    printf("{");
    print_pane(stats, 0);
    if (plot_or_null != NULL) {
        print_count("paths", plot_or_null->paths);
        printf(", \"pen_down_mm\": %.3f, \"pen_up_mm\": %.3f", plot_or_null->pen_down,
               plot_or_null->pen_up);
    }
    if (stats->pane_count > 1) {
        printf(", \"compare\": {");
        print_pane(stats, 1);
        printf("}");
    }
    if (stats->inspected_pane != UNSET)
        print_history(history, stats->panes[stats->inspected_pane].step);
    printf("}\n");
}
