#include "zbuffer/words/words.h"

#include "zbuffer/base/list.h"
#include "zbuffer/base/number.h"

#include <ctype.h>
#include <math.h>

static const char *const PHRASES[TXT_COUNT][LANGUAGE_COUNT] = {
    [TXT_NONE] = {"", ""},
#define PHRASE(name, slovenian, english) [TXT_##name] = {u8"" slovenian, u8"" english},
#include "phrases.inc"
#undef PHRASE
};

static const TextId PROBLEM_WORDINGS[PROBLEM_KIND_COUNT] = {
#define PROBLEM(kind, slovenian, english) [PROBLEM_##kind] = TXT_PROBLEM_##kind,
#include "problems.inc"
#undef PROBLEM
};

Locale locale_of(Language language)
{
    return (Locale){language, language == LANGUAGE_SLOVENIAN ? ',' : '.'};
}

const char *words_of(Language language, TextId id)
{
    return PHRASES[id][language];
}

void words_add_plain(Text *text, Language language, TextId id)
{
    for (const char *next = words_of(language, id); *next != '\0'; next++)
        text_add_bytes(text, next, *next != '&');
}

void words_add_number(Text *text, Locale locale, double number)
{
    const double unit = fabs(number) < 10 ? 1e5 : 100;
    const double rounded =
        fabs(number) < 1 ? number_to_digits(number, 3) : rint(number * unit) / unit;
    const NumberText digits = number_grouped(rounded, locale.decimal_sign);
    text_add(text, digits.chars);
}

void sentence_add(Sentence *sentence, const char *name, double number)
{
    int count = 0;
    while (count < SENTENCE_VALUES - 1 && sentence->values[count].name != NULL)
        count++;
    sentence->values[count].name = name;
    sentence->values[count].number = number;
}

static const double *find_value(const Sentence *sentence, const char *name, size_t length)
{
    for (int i = 0; i < SENTENCE_VALUES && sentence->values[i].name != NULL; i++)
        if (strlen(sentence->values[i].name) == length &&
            strncmp(sentence->values[i].name, name, length) == 0)
            return &sentence->values[i].number;
    return NULL;
}

/* A blank that has no value stays as it is, so that the mistake shows. */
static void add_blank(Text *text, Locale locale, const Sentence *sentence, const char *blank,
                      size_t length)
{
    const double *const number = find_value(sentence, blank + 1, length - strlen("{}"));
    const double *const digits = find_value(sentence, "digits", strlen("digits"));
    if (number == NULL)
        text_add_bytes(text, blank, length);
    else if (digits != NULL)
        text_add(
            text,
            number_exact(number_to_digits(*number, (int)*digits) + 0.0, locale.decimal_sign).chars);
    else
        words_add_number(text, locale, *number);
}

void words_add_sentence(Text *text, Locale locale, const Sentence *sentence)
{
    const char *rest = words_of(locale.language, sentence->wording);
    for (const char *blank; (blank = strchr(rest, '{')) != NULL;) {
        text_add_bytes(text, rest, (size_t)(blank - rest));
        rest = blank + strcspn(blank, "}") + 1;
        add_blank(text, locale, sentence, blank, (size_t)(rest - blank));
    }
    text_add(text, rest);
}

Phrase phrase_of_sentence(Locale locale, const Sentence *sentence, const char *blank)
{
    Phrase wording;
    Text text = text_in(wording.chars, sizeof wording.chars);
    words_add_sentence(&text, locale, sentence);
    Phrase filled;
    text = text_in(filled.chars, sizeof filled.chars);
    text_fill(&text, wording.chars, &blank, 1);
    return filled;
}

Phrase phrase_with(Locale locale, TextId id, const char *blank)
{
    return phrase_of_sentence(locale, &(Sentence){.wording = id}, blank);
}

void phrase_capitalise(Phrase *phrase)
{
    phrase->chars[0] = (char)toupper((unsigned char)phrase->chars[0]);
}

Phrase phrase_of_problem(Locale locale, const Problem *problem, TextId label)
{
    Phrase field;
    Text text = text_in(field.chars, sizeof field.chars);
    if (label != TXT_NONE)
        words_add_plain(&text, locale.language, label);
    else if (problem->setting != NULL)
        text_fill(&text, "--%1", &problem->setting, 1);

    const NumberText low = number_grouped(problem->low, locale.decimal_sign);
    const NumberText high = number_grouped(problem->high, locale.decimal_sign);
    const NumberText line = number_exact((double)problem->line, locale.decimal_sign);
    const char *const choices = problem->choices != NULL ? problem->choices : "";
    const char *const blanks[] = {field.chars,   problem->detail, low.chars, high.chars,
                                  problem->path, line.chars,      choices};
    Phrase described;
    text = text_in(described.chars, sizeof described.chars);
    if (problem->names_line)
        text_fill(&text, words_of(locale.language, TXT_AT_LINE), blanks, COUNT_OF(blanks));
    text_fill(&text, words_of(locale.language, PROBLEM_WORDINGS[problem->kind]), blanks,
              COUNT_OF(blanks));
    return described;
}
