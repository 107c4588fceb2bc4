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

static void print_pane(const Figures *figures, int index)
{
    const PaneFigures *const pane = &figures->panes[index];
    const Method *const method = METHODS[pane->method];
    printf("\"method\": \"%s\"", method->key);
    print_count("facets", figures->facet_count);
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
        const Meeting *const meeting = &history->items[i];
        if (meeting->is_culled || meeting->step > present_step)
            continue;
        printf("%s{\"facet\": %" PRIu32 ", \"depth\": %.6f, \"written\": %s, \"nearest\": %s"
               ", \"step\": %" PRIu32 "}",
               separator, meeting->facet, meeting->depth, truth_of(meeting->is_written),
               truth_of(meeting->is_nearest), meeting->step);
        separator = ", ";
    }
    printf("]");
}

void stats_print(const Figures *figures, const History *history, const PlotFigures *plot_or_null)
{
    printf("{");
    print_pane(figures, 0);
    if (plot_or_null != NULL) {
        print_count("paths", plot_or_null->paths);
        printf(", \"pen_down_mm\": %.3f, \"pen_up_mm\": %.3f", plot_or_null->pen_down,
               plot_or_null->pen_up);
    }
    if (figures->pane_count > 1) {
        printf(", \"compare\": {");
        print_pane(figures, 1);
        printf("}");
    }
    if (figures->inspected_pane != UNSET)
        print_history(history, figures->panes[figures->inspected_pane].step);
    printf("}\n");
}
