/* The product's words, in Slovenian and English. They stand side by side in res/, and are UTF-8. */
#ifndef ZBUFFER_WORDS_WORDS_H
#define ZBUFFER_WORDS_WORDS_H

#include "zbuffer/base/problem.h"
#include "zbuffer/base/text.h"

typedef enum {
    TXT_NONE, /* the empty text */
#define PHRASE(name, slovenian, english) TXT_##name,
#include "phrases.inc"
#undef PHRASE
    TXT_COUNT
} TextId;

typedef enum { LANGUAGE_SLOVENIAN, LANGUAGE_ENGLISH, LANGUAGE_COUNT } Language;

/* How a user reads and types. */
typedef struct {
    Language language;
    char decimal_sign;
} Locale;

/* With the decimal sign that is usual in the language. */
Locale locale_of(Language language);

const char *words_of(Language language, TextId id);

/* Leaves out the & that marks a control's mnemonic. */
void words_add_plain(Text *text, Language language, TextId id);

/* With as many decimals as a reader needs. */
void words_add_number(Text *text, Locale locale, double number);

enum { SENTENCE_VALUES = 7 };

/* Something to say, kept as data so that it can be said in either language. Each value fills the
 * wording's {blank} of its name. A value named "digits" gives the others so many significant
 * digits. */
typedef struct {
    TextId wording;
    struct {
        const char *name;
        double number;
    } values[SENTENCE_VALUES];

} Sentence;

void sentence_add(Sentence *sentence, const char *name, double number);
void words_add_sentence(Text *text, Locale locale, const Sentence *sentence);

enum { PHRASE_CAPACITY = PATH_CAPACITY + 2048 };

typedef struct {
    char chars[PHRASE_CAPACITY];
} Phrase;

/* In these two, `blank` fills the wording's %1. */
Phrase phrase_with(Locale locale, TextId id, const char *blank);
Phrase phrase_of_sentence(Locale locale, const Sentence *sentence, const char *blank);

/* Makes a small first letter a capital. No phrase begins with a small letter beyond ASCII. */
void phrase_capitalise(Phrase *phrase);

/* `label` names the field at fault; with TXT_NONE it is named by its flag. */
Phrase phrase_of_problem(Locale locale, const Problem *problem, TextId label);

#endif
