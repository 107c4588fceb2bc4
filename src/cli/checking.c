#include "checking.h"

#include "json.h"
#include "messages.h"

#include <stdio.h>

enum { EXIT_WRONG_PIXELS = 3 };

static void print_json(const Stage *stage, const Stats *stats, const PlotStats *plot_or_null,
                       const Submission *own, Language language)
{
    if (verdict_grade(&own->verdict) == GRADE_UNREADABLE)
        json_print_unreadable(&own->verdict, own->path, language);
    else
        json_print(stage, stats, plot_or_null);
    (void)fflush(stdout);
}

void checking_tell(const Stage *stage, const Stats *stats, const PlotStats *plot_or_null,
                   const Submission *own, Language language)
{
    const Verdict *const verdict = &own->verdict;
    print_json(stage, stats, plot_or_null, own, language);
    if (verdict_grade(verdict) != GRADE_RIGHT || verdict->untested != 0)
        message_line(verdict_message(verdict, own->path, locale_of(language)).chars);
}

bool checking_mark_all(Stage *stage, const Command *command, Submissions *class)
{
    Stats stats;
    for (size_t i = 0; i < class->count; i++) {
        if (!class_mark(stage, &command->settings, class, i, &stats))
            return false;
        print_json(stage, &stats, NULL, &class->items[i], command->settings.language);
    }
    return true;
}

int checking_exit_status(const Submissions *class)
{
    int status = EXIT_SUCCESS;
    for (size_t i = 0; i < class->count; i++) {
        const Grade grade = verdict_grade(&class->items[i].verdict);
        if (grade == GRADE_WRONG)
            return EXIT_WRONG_PIXELS;
        status = grade == GRADE_UNREADABLE ? EXIT_FAILURE : status;
    }
    return status;
}
