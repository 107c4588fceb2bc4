/* The words of the algorithm. Side by side it is the left method's. */
#include "zbuffer/controller/status.h"

Phrase status_of_algorithm(const Controller *controller)
{
    const Algorithm *const algorithm = &controller->frame.stats.views[0].algorithm;
    Phrase listing;
    Text text = text_in(listing.chars, sizeof listing.chars);
    for (int i = 0; i < algorithm->line_count; i++) {
        const AlgorithmLine *const line = &algorithm->lines[i];
        text_add(&text, i > 0 ? "\n" : "");
        for (int level = 0; level < line->indent; level++)
            text_add(&text, " ");
        text_add(&text, words_of(controller->locale.language, line->text));
        if (line->times > 0) {
            text_add(&text, "\t");
            text_add(&text, number_grouped((double)line->times, '.').chars);
        }
    }
    return listing;
}

/* The arithmetic is of the half whose pixel is inspected. */
Phrase status_of_working(const Controller *controller)
{
    const Stats *const stats = &controller->frame.stats;
    const Algorithm *const algorithm = &stats->views[int_max(0, stats->inspected_view)].algorithm;
    Phrase working;
    Text text = text_in(working.chars, sizeof working.chars);
    for (int i = 0; i < algorithm->working_count; i++) {
        text_add(&text, i > 0 ? "\n" : "");
        words_add_sentence(&text, controller->locale, &algorithm->working[i]);
    }
    return working;
}
