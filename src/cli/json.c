#include "json.h"

#include <inttypes.h>
#include <stdio.h>

static void print_count(const char *key, uint64_t count)
{
    printf(", \"%s\": %" PRIu64, key, count);
}

/* A file's name may hold any bytes, and JSON only UTF-8. */
static void print_text(const char *key, const char *text)
{
    printf("\"%s\": \"", key);
    for (size_t length; *text != '\0'; text += length > 0 ? length : 1) {
        const unsigned letter = (unsigned char)*text;
        length = text_letter_length(text);
        if (letter < ' ' || length == 0)
            printf("\\u%04x", letter < ' ' ? letter : 0xFFFD);
        else
            printf("%s%.*s", letter == '"' || letter == '\\' ? "\\" : "", (int)length, text);
    }
    printf("\"");
}

static void print_check(const Verdict *verdict, const char *file, Language language)
{
    const Grade grade = verdict_grade(verdict);
    printf("\"check\": {");
    if (grade != GRADE_UNREADABLE) {
        printf("\"wrong\": %" PRIu64, verdict->wrong);
        if (grade == GRADE_WRONG)
            printf(", \"cause\": \"%s\"", cause_key(verdict->cause));
        if (grade == GRADE_WRONG && verdict->also != CAUSE_UNKNOWN)
            printf(", \"also\": \"%s\"", cause_key(verdict->also));
        printf("%s", grade == GRADE_RIGHT ? ", \"untested\": [" : "");
        for (Cause cause = 0; cause < CAUSE_UNKNOWN; cause++)
            if ((verdict->untested >> cause & 1) != 0)
                printf("\"%s\"%s", cause_key(cause), verdict->untested >> cause > 1 ? ", " : "");
        printf("%s", grade == GRADE_RIGHT ? "]" : "");
        print_count("judged", verdict->judged);
        printf(", \"width\": %d, \"height\": %d, ", verdict->size.x, verdict->size.y);
    }
    print_text("file", file);
    printf(", ");
    print_text(grade == GRADE_UNREADABLE ? "error" : "message",
               verdict_message(verdict, file, locale_of(language)).chars);
    printf("}");
}

void json_print_unreadable(const Verdict *verdict, const char *file, Language language)
{
    printf("{");
    print_check(verdict, file, language);
    printf("}\n");
}

static void print_stored(const Run *run, double stored)
{
    if (run_has_limited_buffer(run))
        printf(", \"stored\": %.17g", stored);
}

static void print_cells(const Run *run)
{
    printf(", \"cells\": [");
    for (int row = 0; row < run->settings->grid.y; row++) {
        printf("%s[", row > 0 ? ", " : "");
        for (int column = 0; column < run->settings->grid.x; column++) {
            const Cell cell =
                history_cell(run, framebuffer_facet(&run->framebuffer, column, row), column, row);
            printf("%s{\"facet\": %" PRIu32 ", \"depth\": ", column > 0 ? ", " : "", cell.facet);
            if (cell.facet == NO_FACET) {
                printf("null}");
                continue;
            }
            printf("%.6f", cell.depth);
            print_stored(run, cell.stored);
            printf("}");
        }
        printf("]");
    }
    printf("]");
}

static void print_table(const Table *table)
{
    printf(", \"table\": [");
    for (uint32_t row = 0; row < table->row_count; row++) {
        printf("%s{", row > 0 ? ", " : "");
        for (int column = 0; column < TABLE_COLUMNS && table->columns[column].key != NULL;
             column++) {
            const double value = table->rows[row].values[column];
            printf("%s\"%s\": ", column > 0 ? ", " : "", table->columns[column].key);
            if (table->columns[column].has_words)
                printf("\"%s\"", words_of(LANGUAGE_ENGLISH, (TextId)value));
            else
                printf("%.12g", value);
        }
        printf("}");
    }
    printf("]");
}

static void print_algorithm(const Algorithm *algorithm, Language language)
{
    printf(", \"algorithm\": [");
    for (int i = 0; i < algorithm->line_count; i++) {
        printf("%s{", i > 0 ? ", " : "");
        print_text("text", words_of(language, algorithm->lines[i].text));
        print_count("times", algorithm->lines[i].times);
        printf("}");
    }
    printf("], \"working\": [");
    for (int i = 0; i < algorithm->working_count; i++)
        printf("%s\"%s\"", i > 0 ? ", " : "",
               phrase_of_sentence(locale_of(language), &algorithm->working[i], "").chars);
    printf("]");
}

/* The sentences are the product's own, and have no quotes or backslashes. */
static void print_explanation(const View *view, const ViewStats *stats)
{
    const Phrase report =
        phrase_of_sentence(locale_of(view->settings.language), &stats->sentence, "");
    if (run_has_limited_buffer(&view->run))
        printf(", \"depth_step\": %.9g", stats->depth_step);
    if (stats->sentence.wording != TXT_NONE)
        printf(", \"report\": \"%s\"", report.chars);
    if (view->settings.table) {
        print_algorithm(&stats->algorithm, view->settings.language);
        print_table(&stats->table);
    }
    if (settings_has_grid(&view->settings))
        print_cells(&view->run);
}

static void print_view(const Stage *stage, const Stats *stats, int index)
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
    if (method->build != NULL)
        printf(", \"build_ms\": %.4f", view->build_ms);
    printf(", \"code\": \"%s\"", view->is_textbook ? "textbook" : "fast");
    printf(", \"frame_ms\": %.4f", view->frame_ms);
    print_explanation(&stage->views[index], view);
}

static const char *truth_of(bool value)
{
    return value ? "true" : "false";
}

static void print_history(const History *history, const Run *run)
{
    const int decimals = history_decimals(history, 6);
    const char *separator = "";
    printf(", \"history\": [");
    for (size_t i = 0; i < history->count; i++) {
        const Hit *const hit = &history->items[i];
        if (hit->is_culled || hit->step > run->step)
            continue;
        printf("%s{\"facet\": %" PRIu32 ", \"depth\": %.*f, \"written\": %s, \"nearest\": %s"
               ", \"step\": %" PRIu32,
               separator, hit->facet, decimals, hit->depth, truth_of(hit->is_written),
               truth_of(hit->is_nearest), hit->step);
        print_stored(run, hit->stored);
        printf("%s}", hit->is_tied ? ", \"tied\": true" : "");
        separator = ", ";
    }
    printf("]");
}

/* The pixel's list as it is before sorting. Its history has the order after. */
static void print_list(const History *history, const Run *run)
{
    const int decimals = history_decimals(history, 6);
    const char *separator = "";
    printf(", \"list\": [");
    for (size_t i = 0; i < history->count; i++) {
        const Hit *const hit = &history->items[history->items[i].listed];
        if (hit->is_culled || hit->listed_step > run->step)
            continue;
        printf("%s{\"facet\": %" PRIu32 ", \"depth\": %.*f, \"step\": %" PRIu32 "}", separator,
               hit->facet, decimals, hit->depth, hit->listed_step);
        separator = ", ";
    }
    printf("]");
}

void json_print(const Stage *stage, const Stats *stats, const PlotStats *plot_or_null)
{
    printf("{");
    print_view(stage, stats, 0);
    if (plot_or_null != NULL) {
        print_count("paths", plot_or_null->paths);
        printf(", \"pen_down_mm\": %.3f, \"pen_up_mm\": %.3f", plot_or_null->pen_down,
               plot_or_null->pen_up);
        const Vec3 size = plot_or_null->model_size;
        if (plot_or_null->scale > 0)
            printf(", \"scale\": %.10g", plot_or_null->scale);
        printf(", \"model_mm\": {\"width\": %.7g, \"depth\": %.7g, \"height\": %.7g}", size.y,
               size.x, size.z);
    }
    if (settings_has_check(&stage->settings)) {
        printf(", ");
        print_check(&stats->verdict, stage->settings.check, stage->settings.language);
    }
    if (stats->view_count > 1) {
        printf(", \"compare\": {");
        print_view(stage, stats, 1);
        printf("}");
    }
    if (stats->inspected_view != UNSET) {
        const Run *const run = &stage->views[stats->inspected_view].run;
        print_history(&stage->history, run);
        if (run->method->waiting_at != NULL)
            print_list(&stage->history, run);
    }
    printf("}\n");
}
