#include "json.h"

#include <inttypes.h>
#include <stdio.h>

static void print_count(const char *key, uint64_t count)
{
    printf(", \"%s\": %" PRIu64, key, count);
}

static void print_view(const Stats *stats, int index)
{
    const ViewStats *const view = &stats->views[index];
    const Method *const method = METHODS[view->method];
    printf("\"method\": \"%s\"", setting_choice(SETTING_METHOD, view->method)->key);
    print_count("facets", stats->facet_count);
    print_count("step", view->step);
    print_count("steps", view->step_count);
    print_count("covered_pixels", view->covered_pixels);
    print_count("wrong_pixels", view->wrong_pixels);
    print_count("pixel_writes", view->counts.of[COUNT_PIXEL_WRITES]);
    print_count("depth_tests", view->counts.of[COUNT_DEPTH_TESTS]);
    for (int count = FIRST_OWN_COUNT; count < MAX_COUNTS; count++)
        if (method->counters[count].key != NULL)
            print_count(method->counters[count].key, view->counts.of[count]);
    if (method->draws == DRAWS_LINES)
        printf(", \"visible_length\": %.6f", view->line_length);
    printf(", \"frame_ms\": %.4f", view->frame_ms);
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

void json_print(const Stats *stats, const History *history, const PlotStats *plot_or_null)
{
    printf("{");
    print_view(stats, 0);
    if (plot_or_null != NULL) {
        print_count("paths", plot_or_null->paths);
        printf(", \"pen_down_mm\": %.3f, \"pen_up_mm\": %.3f", plot_or_null->pen_down,
               plot_or_null->pen_up);
    }
    if (stats->view_count > 1) {
        printf(", \"compare\": {");
        print_view(stats, 1);
        printf("}");
    }
    if (stats->inspected_view != UNSET)
        print_history(history, stats->views[stats->inspected_view].step);
    printf("}\n");
}
