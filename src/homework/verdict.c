#include "zbuffer/homework/verdict.h"

#define DESCRIBE(id, key) [id] = {key, TXT_##id##_NAME, TXT_##id},
static const struct {
    const char *key;
    TextId name, advice;
} WORDS[] = {CAUSES(DESCRIBE)};

const char *cause_key(Cause cause)
{
    return WORDS[cause].key;
}

TextId cause_name(Cause cause)
{
    return WORDS[cause].name;
}

Refusal refusal_of(const Problem *problem)
{
    Refusal refusal = {problem->kind, problem->low, .high = problem->high};
    text_copy(refusal.detail, sizeof refusal.detail, problem->detail);
    return refusal;
}

Problem verdict_problem(const Verdict *verdict, const char *path)
{
    const Refusal *const refusal = &verdict->refusal;
    Problem problem = {refusal->kind, .low = refusal->low, .high = refusal->high};
    text_copy(problem.detail, sizeof problem.detail, refusal->detail);
    text_copy(problem.path, sizeof problem.path, path);
    return problem;
}

static void add_causes(Text *text, Language language, TextId wording, CauseSet causes)
{
    char list[1024];
    Text names = text_in(list, sizeof list);
    for (Cause cause = 0; cause < CAUSE_UNKNOWN; cause++) {
        if ((causes >> cause & 1) != 0) {
            text_add(&names, names.length > 0 ? ", " : "");
            text_add(&names, words_of(language, WORDS[cause].name));
        }
    }
    if (causes != 0)
        text_fill(text, words_of(language, wording), &(const char *){list}, 1);
}

static Sentence advice_on(const Verdict *verdict, Cause cause)
{
    const Sighting *const seen = &verdict->seen;
    if (cause == CAUSE_UNKNOWN)
        return (Sentence){TXT_CAUSE_UNKNOWN,
                          {{"missing", (double)seen->missing},
                           {"extra", (double)seen->extra},
                           {"other", (double)(verdict->wrong - seen->missing - seen->extra)}}};
    const bool is_linear = cause == CAUSE_WRONG_INTERPOLATION && verdict->is_parallel;
    return (Sentence){is_linear ? TXT_CAUSE_WRONG_INTERPOLATION_PARALLEL : WORDS[cause].advice,
                      {{"right", verdict->shift.x}, {"down", verdict->shift.y}}};
}

Phrase verdict_message(const Verdict *verdict, const char *path, Locale locale)
{
    if (verdict_grade(verdict) == GRADE_UNREADABLE)
        return phrase_of_problem(locale, (Problem[]){verdict_problem(verdict, path)}, TXT_NONE);
    Phrase message;
    Text text = text_in(message.chars, sizeof message.chars);
    const Box box = verdict->seen.box;
    if (verdict->wrong == 0) {
        const bool is_blind = (verdict->untested >> CAUSE_EMPTY & 1) != 0;
        text_add(&text, words_of(locale.language,
                                 is_blind ? TXT_HOMEWORK_NOT_JUDGED : TXT_HOMEWORK_RIGHT));
        add_causes(&text, locale.language, TXT_HOMEWORK_UNTESTED, is_blind ? 0 : verdict->untested);
        return message;
    }
    words_add_sentence(&text, locale, (Sentence[]){advice_on(verdict, verdict->cause)});
    if (verdict->also != CAUSE_UNKNOWN) {
        text_add(&text, words_of(locale.language, TXT_HOMEWORK_ALSO));
        words_add_sentence(&text, locale, (Sentence[]){advice_on(verdict, verdict->also)});
    }
    if (verdict->cause == CAUSE_UNKNOWN)
        words_add_sentence(&text, locale,
                           &(Sentence){TXT_HOMEWORK_WHERE,
                                       {{"left", box.left},
                                        {"right", box.right - 1},
                                        {"top", box.top},
                                        {"bottom", box.bottom - 1}}});
    add_causes(&text, locale.language, TXT_HOMEWORK_ALIKE, verdict->alike);
    return message;
}
