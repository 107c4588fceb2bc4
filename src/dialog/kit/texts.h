/* Between the product's words, which are UTF-8, and windows, which take UTF-16. */
#ifndef ZBUFFER_DIALOG_KIT_TEXTS_H
#define ZBUFFER_DIALOG_KIT_TEXTS_H

#include "zbuffer/words/words.h"

#include <windows.h>

/* The language that was last chosen, or Slovenian. The decimal sign is Windows' own. */
Locale locale_recall(void);
void language_remember(Language language);

typedef struct {
    wchar_t chars[PHRASE_CAPACITY];
} WidePhrase;

WidePhrase wide_of(const char *text);

/* As a list or a title shows it: with a capital, and with no mnemonic. */
Phrase title_of(Language language, TextId id);

/* Leaves a window alone if it says this already, which spares a repaint. True if it did not. */
bool window_set_text(HWND window, const char *text);
Phrase window_text(HWND window);

/* A message box. The result is that of MessageBoxW. */
int window_tell(HWND owner, const char *text, UINT style);

#endif
