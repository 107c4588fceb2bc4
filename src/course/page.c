#include "page.h"

#include "zbuffer/stage/effect.h"
#include "zbuffer/writers/markup.h"

#include <stdio.h>
#include <string.h>

/* The build makes this from res/handout.css. */
extern const char HANDOUT_STYLE[];

enum { MOST_PRINTED_ROWS = 10 };

static void put(Output *output, const char *before, const char *text, const char *after)
{
    output_text(output, before);
    markup_write_text(output, text);
    output_text(output, after);
}

static Locale locale_of_page(const Page *page)
{
    return locale_of(page->settings.language);
}

static const char *words(const Page *page, TextId id)
{
    return words_of(page->settings.language, id);
}

static Phrase say(const Page *page, const Sentence *sentence)
{
    return phrase_of_sentence(locale_of_page(page), sentence, "");
}

static void put_paragraphs(Output *output, const char *lines)
{
    while (*lines != '\0') {
        char line[LONGEST_LESSON_PART + 1];
        Text text = text_in(line, sizeof line);
        const size_t length = strcspn(lines, "\n");
        text_add_bytes(&text, lines, length);
        for (char *tab = line; (tab = strchr(tab, '\t')) != NULL;)
            *tab = ' ';
        put(output, "<p>", line, "</p>\n");
        lines += length + (lines[length] == '\n');
    }
}

void page_begin_file(Output *output, const Handout *handout, bool is_answer)
{
    put(output, "<!DOCTYPE html>\n<html lang=\"", words_of(handout->language, TXT_HANDOUT_LANGUAGE),
        "\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    put(output, "<title>",
        words_of(handout->language, is_answer ? TXT_HANDOUT_ANSWERS : TXT_HANDOUT),
        "</title>\n<style>\n");
    output_text(output, HANDOUT_STYLE);
    output_text(output, "</style>\n</head>\n<body>\n");
}

void page_end_file(Output *output)
{
    output_text(output, "</body>\n</html>\n");
}

static Phrase title_of(const Page *page)
{
    const Settings *const settings = &page->settings;
    Phrase title;
    Text text = text_in(title.chars, sizeof title.chars);
    if (page->task->lesson > 0) {
        text_fill(&text, "%1. %2",
                  (const char *[]){number_exact(page->task->lesson, '.').chars, page->task->title},
                  2);
        return title;
    }
    setting_describe(settings, SETTING_METHOD, locale_of_page(page), &text);
    text_add(&text, ": ");
    if (settings->scene == SCENE_MODEL)
        text_add(&text, path_name(settings->model));
    else
        setting_describe(settings, SETTING_SCENE, locale_of_page(page), &text);
    return title;
}

static void put_header(Output *output, const Page *page)
{
    output_text(output, "<section>\n<header>");
    put(output, "<h1>", title_of(page).chars, "</h1>");
    if (page->is_answer)
        put(output, "<b>", words(page, TXT_HANDOUT_ANSWERS), "</b>");
    if (SCENES[page->settings.scene].has_variants)
        put(output, "<b>",
            phrase_with(locale_of_page(page), TXT_HANDOUT_VARIANT,
                        number_exact(page->settings.variant, '.').chars)
                .chars,
            "</b>");
    output_text(output, "</header>\n");
    if (!page->is_answer && (page->corner_count > 0 || page->copy > 0))
        put(output, "<p class=\"name\">", words(page, TXT_HANDOUT_NAME), "</p>\n");
}

void page_begin(Output *output, const Page *page)
{
    const bool has_question = page->has_own_words && page->task->question[0] != '\0';
    put_header(output, page);
    put_paragraphs(output,
                   has_question
                       ? page->task->question
                       : words(page, setting_choice(SETTING_METHOD, page->settings.method)->about));
    if (!has_question && page->corner_count > 0)
        put_paragraphs(output, words(page, TXT_HANDOUT_QUESTION));
    if (page->is_answer && page->has_own_words && page->task->answer[0] != '\0') {
        output_text(output, "<div class=\"answer\">\n");
        put_paragraphs(output, page->task->answer);
        output_text(output, "</div>\n");
    }
    output_text(output, "<figure>\n");
}

/* As it was typed, without the noise of the arithmetic. */
static NumberText coordinate(const Page *page, double value)
{
    return number_exact(rint(value * 1e6) / 1e6 + 0, locale_of_page(page).decimal_sign);
}

static void put_corners(Output *output, const Page *page)
{
    put(output, "<div>\n<h2>", words(page, TXT_HANDOUT_CORNERS), "</h2>\n<table>\n");
    for (int i = 0; i < page->corner_count; i++) {
        const Corner *const corner = &page->corners[i];
        if (i == 0 || corner[-1].facet != corner->facet)
            put(output, "<tr><th>",
                say(page, &(Sentence){TXT_HANDOUT_FACET, {{"facet", corner->facet}}}).chars,
                "</th><td>");
        const NumberText numbers[] = {coordinate(page, corner->place.x),
                                      coordinate(page, corner->place.y),
                                      coordinate(page, corner->place.z)};
        char place[4 * NUMBER_CAPACITY];
        Text text = text_in(place, sizeof place);
        text_fill(&text, words(page, TXT_HANDOUT_CORNER),
                  (const char *[]){numbers[0].chars, numbers[1].chars, numbers[2].chars}, 3);
        put(output, "<span class=\"corner\">", place, "</span> ");
        if (i + 1 == page->corner_count || corner[1].facet != corner->facet)
            output_text(output, "</td></tr>\n");
    }
    output_text(output, "</table>\n</div>\n");
}

static TextId rule_for_ties(const Page *page)
{
    const Method *const method = METHODS[page->settings.method];
    if (!method->is_exact)
        return method->key_of != NULL ? TXT_RULE_KEYS : TXT_NONE;
    return method->orders_in_space || page->stats.views[0].depth_bits != DEPTH_BITS_EXACT
               ? TXT_RULE_TIES_BY_ORDER
               : TXT_RULE_TIES;
}

static void put_rules(Output *output, const Page *page)
{
    static const SettingId CHANGING_THE_ANSWER[] = {SETTING_ORDER, SETTING_DEPTH_BITS,
                                                    SETTING_DEPTH_MAP, SETTING_NEAR, SETTING_FAR};
    const Settings *const settings = &page->settings;
    const TextId rules[] = {TXT_RULE_SAMPLES, TXT_RULE_EDGES,
                            settings->viewpoint.projection == PROJECTION_PARALLEL
                                ? TXT_RULE_PARALLEL
                                : TXT_RULE_PERSPECTIVE,
                            rule_for_ties(page), settings->cull ? TXT_RULE_CULLING : TXT_NONE};
    put(output, "<div>\n<h2>", words(page, TXT_HANDOUT_RULES), "</h2>\n<ul>\n");
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (rules[i] != TXT_NONE)
            put(output, "<li>", words(page, rules[i]), "</li>\n");
    const Settings usual = settings_default();
    for (const SettingId *id = CHANGING_THE_ANSWER;
         id < CHANGING_THE_ANSWER + COUNT_OF(CHANGING_THE_ANSWER); id++) {
        Phrase value;
        Text text = text_in(value.chars, sizeof value.chars);
        setting_describe(settings, *id, locale_of_page(page), &text);
        phrase_capitalise(&value);
        if (settings_differ_in(settings, &usual, *id) && setting_has_effect(settings, *id))
            put(output, "<li>", value.chars, "</li>\n");
    }
    output_text(output, "</ul>\n</div>\n");
}

static void put_algorithm(Output *output, const Page *page)
{
    const Algorithm *const algorithm = &page->stats.views[0].algorithm;
    put(output, "<div>\n<h2>", words(page, TXT_HANDOUT_ALGORITHM), "</h2>\n<table>\n");
    for (const AlgorithmLine *line = algorithm->lines;
         line < algorithm->lines + algorithm->line_count; line++) {
        char start[80];
        (void)snprintf(start, sizeof start, "<tr%s><td style=\"padding-left:%dem\">",
                       line->times > 0 ? " class=\"lit\"" : "", line->indent);
        put(output, start, words(page, line->text), "</td>");
        put(output, "<td>", line->times > 0 ? number_grouped((double)line->times, '.').chars : "",
            "</td></tr>\n");
    }
    output_text(output, "</table>\n");
    for (int i = 0; i < algorithm->working_count; i++)
        put(output, "<div>", say(page, &algorithm->working[i]).chars, "</div>\n");
    output_text(output, "</div>\n");
}

static void put_row(Output *output, const Page *page, const Table *table, const TableRow *row)
{
    output_text(output, row->is_current ? "<tr class=\"lit\">" : "<tr>");
    for (int i = 0; i < TABLE_COLUMNS && table->columns[i].key != NULL; i++)
        put(output, "<td>", table_cell(table, row, i, locale_of_page(page)).chars, "</td>");
    output_text(output, "</tr>\n");
}

/* A long list shows the rows up to its present one. */
static void put_list(Output *output, const Page *page)
{
    const Table *const table = &page->stats.views[0].table;
    const int count = int_min((int)table->row_count, MOST_PRINTED_ROWS);
    int first = 0;
    for (int row = (int)table->row_count; row-- > 0;)
        first = table->rows[row].is_current ? int_max(0, row + 1 - count) : first;
    put(output, "<div>\n<h2>", table_title(table, (uint32_t)count, locale_of_page(page)).chars,
        "</h2>\n<table>\n<tr>");
    for (int i = 0; i < TABLE_COLUMNS && table->columns[i].key != NULL; i++)
        put(output, "<th>", words(page, table->columns[i].name), "</th>");
    output_text(output, "</tr>\n");
    for (int row = first; row < first + count; row++)
        put_row(output, page, table, &table->rows[row]);
    output_text(output, "</table>\n</div>\n");
}

static void put_count(Output *output, const Page *page, TextId wording, uint64_t count)
{
    put(output, "<li>",
        phrase_with(locale_of_page(page), wording, number_grouped((double)count, '.').chars).chars,
        "</li>\n");
}

static void put_counts(Output *output, const Page *page, int view)
{
    const ViewStats *const stats = &page->stats.views[view];
    const Method *const method = METHODS[stats->method];
    const Phrase heading =
        page->stats.view_count > 1
            ? heading_of(&page->settings, view, locale_of_page(page))
            : say(page,
                  &(Sentence){.wording = setting_choice(SETTING_METHOD, stats->method)->name});
    put(output, "<div>\n<h2>", heading.chars, "</h2>\n<ul>\n");
    if (method_fills_pixels(method))
        put_count(output, page, TXT_COUNT_WRONG, stats->wrong_pixels);
    for (int count = 0; count < MAX_COUNTS; count++)
        if (method->counters[count].key != NULL)
            put_count(output, page, method->counters[count].wording, stats->counts.of[count]);
    for (int i = 0; i < stats->doubts.count; i++)
        put(output, "<li>", say(page, &stats->doubts.items[i]).chars, "</li>\n");
    output_text(output, "</ul>\n</div>\n");
}

void page_end(Output *output, const Page *page)
{
    output_text(output, "</figure>\n<div class=\"parts\">\n");
    if (page->corner_count > 0)
        put_corners(output, page);
    if (page->corner_count > 0 && !page->is_answer)
        put_rules(output, page);
    for (int view = 0; page->is_answer && view < page->stats.view_count; view++)
        put_counts(output, page, view);
    if (page->settings.table)
        put_algorithm(output, page);
    if (page->settings.table && page->stats.views[0].table.row_count > 0)
        put_list(output, page);
    output_text(output, "</div>\n</section>\n");
}
