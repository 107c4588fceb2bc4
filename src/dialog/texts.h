/* The dialog's words, from the string table of the chosen language. They are handled as UTF-8, and
 * become UTF-16 only on their way into a window. */
#ifndef ZBUFFER_DIALOG_TEXTS_H
#define ZBUFFER_DIALOG_TEXTS_H

#include "zbuffer/base/problem.h"

#include <windows.h>

typedef enum {
#define PHRASE(name, slovenian, english) TXT_##name,
#include "phrases.inc"
#undef PHRASE
    TXT_NONE
} TextId;

typedef enum { SLOVENIAN, ENGLISH } Language;

/* How this user reads and types. The decimal sign is Windows' own, whatever the language. */
typedef struct {
    Language language;
    char decimal_sign;
} Locale;

/* The language that was last chosen, or Slovenian. */
Locale locale_recall(void);
void locale_choose(Locale *locale, Language language);

enum { PHRASE_CAPACITY = PATH_CAPACITY + 1024 };

typedef struct {
    char chars[PHRASE_CAPACITY];
} Phrase;

typedef struct {
    wchar_t chars[PHRASE_CAPACITY];
} WidePhrase;

Phrase phrase(Locale locale, TextId id);
Phrase phrase_with(Locale locale, TextId id, const char *blank);

/* `label` names the field at fault; with TXT_NONE it is named by its flag. */
Phrase phrase_of_problem(Locale locale, const Problem *problem, TextId label);

WidePhrase wide_of(const char *text);
WidePhrase wide_phrase(Locale locale, TextId id);

/* Leaves a window alone if it says this already, which spares a repaint. */
void window_set_text(HWND window, const char *text);
Phrase window_text(HWND window);

/* A message box. The result is that of MessageBoxW. */
int window_tell(HWND owner, const char *text, UINT style);

#endif
