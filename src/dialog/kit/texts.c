#include "texts.h"

#include "zbuffer/base/list.h"
#include "zbuffer/base/wide.h"

static const wchar_t REGISTRY_KEY[] = L"Software\\ZBuffer";
static const wchar_t REGISTRY_VALUE[] = L"Language";
static const wchar_t CODES[LANGUAGE_COUNT][3] = {
    [LANGUAGE_SLOVENIAN] = L"sl", [LANGUAGE_ENGLISH] = L"en"};

Locale locale_recall(void)
{
    wchar_t code[8] = L"";
    DWORD size = sizeof code;
    const bool is_english = RegGetValueW(HKEY_CURRENT_USER, REGISTRY_KEY, REGISTRY_VALUE,
                                         RRF_RT_REG_SZ, NULL, code, &size) == ERROR_SUCCESS &&
                            wcscmp(code, CODES[LANGUAGE_ENGLISH]) == 0;
    wchar_t sign[8] = L".";
    GetLocaleInfoEx(LOCALE_NAME_USER_DEFAULT, LOCALE_SDECIMAL, sign, COUNT_OF(sign));
    return (Locale){is_english ? LANGUAGE_ENGLISH : LANGUAGE_SLOVENIAN,
                    sign[0] == L',' ? ',' : '.'};
}

void language_remember(Language language)
{
    RegSetKeyValueW(HKEY_CURRENT_USER, REGISTRY_KEY, REGISTRY_VALUE, REG_SZ, CODES[language],
                    sizeof CODES[language]);
}

WidePhrase wide_of(const char *text)
{
    WidePhrase wide;
    wide_from_utf8(text, wide.chars, COUNT_OF(wide.chars));
    return wide;
}

Phrase title_of(Language language, TextId id)
{
    Phrase title;
    Text text = text_in(title.chars, sizeof title.chars);
    words_add_plain(&text, language, id);
    phrase_capitalise(&title);
    return title;
}

Phrase window_text(HWND window)
{
    wchar_t wide[PHRASE_CAPACITY] = L"";
    GetWindowTextW(window, wide, COUNT_OF(wide));
    Phrase text;
    wide_to_utf8(wide, text.chars, sizeof text.chars);
    return text;
}

bool window_set_text(HWND window, const char *text)
{
    return strcmp(window_text(window).chars, text) != 0 &&
           SetWindowTextW(window, wide_of(text).chars);
}

int window_tell(HWND owner, const char *text, UINT style)
{
    /* The box must not break a line inside "1 000 000". */
    WidePhrase wide = wide_of(text);
    for (wchar_t *space = wide.chars; (space = wcsstr(space, L" 000")) != NULL;)
        *space = L'\u00A0';
    return MessageBoxW(owner, wide.chars, L"ZBuffer", style);
}
