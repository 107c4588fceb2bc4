/* The words in the table of a class. */
#include "zbuffer/controller/status.h"

Phrase status_of_class(const Controller *controller)
{
    const Submissions *const rows = &controller->class.rows;
    double counts[3] = {0};
    for (size_t i = 0; i < rows->count; i++)
        counts[verdict_grade(&rows->items[i].verdict)]++;
    const Sentence sum = {rows->count > 0 ? TXT_CLASS_MARKED : TXT_CLASS_MARKING,
                          {{"right", counts[GRADE_RIGHT]},
                           {"wrong", counts[GRADE_WRONG]},
                           {"unreadable", counts[GRADE_UNREADABLE]}}};
    return phrase_of_sentence(controller->locale, &sum, "");
}

Phrase status_of_submission(const Controller *controller, size_t row)
{
    const Verdict *const verdict = &controller->class.rows.items[row].verdict;
    const Language language = controller->locale.language;
    if (verdict_grade(verdict) == GRADE_UNREADABLE)
        return phrase_with(controller->locale, TXT_GRADE_UNREADABLE, "");
    if (verdict_grade(verdict) == GRADE_RIGHT)
        return phrase_with(controller->locale,
                           verdict->untested != 0 ? TXT_GRADE_RIGHT_BUT : TXT_GRADE_RIGHT, "");
    return phrase_with(controller->locale, TXT_GRADE_WRONG,
                       words_of(language, cause_name(verdict->cause)));
}
