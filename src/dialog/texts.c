#include "texts.h"

#include "zbuffer/base/list.h"
#include "zbuffer/base/text.h"
#include "zbuffer/base/wide.h"

#include <string.h>

enum { STRINGS_PER_BLOCK = 16 };

static const wchar_t REGISTRY_KEY[] = L"Software\\ZBuffer";
static const wchar_t REGISTRY_VALUE[] = L"Language";

static const struct {
    wchar_t code[3];
    LANGID id;
} LANGUAGES[] = {
    [SLOVENIAN] = {L"sl", MAKELANGID(LANG_SLOVENIAN, SUBLANG_DEFAULT)},
    [ENGLISH] = {L"en", MAKELANGID(LANG_ENGLISH, SUBLANG_ENGLISH_US)},
};

static const TextId PROBLEM_TEXTS[PROBLEM_KIND_COUNT] = {
#define PROBLEM(kind, slovenian, english) [PROBLEM_##kind] = TXT_PROBLEM_##kind,
#include "problems.inc"
#undef PROBLEM
};

Locale locale_recall(void)
{
    wchar_t code[8] = L"";
    DWORD size = sizeof code;
    const bool is_english = RegGetValueW(HKEY_CURRENT_USER, REGISTRY_KEY, REGISTRY_VALUE,
                                         RRF_RT_REG_SZ, NULL, code, &size) == ERROR_SUCCESS &&
                            wcscmp(code, LANGUAGES[ENGLISH].code) == 0;
    wchar_t sign[8] = L".";
    GetLocaleInfoEx(LOCALE_NAME_USER_DEFAULT, LOCALE_SDECIMAL, sign, COUNT_OF(sign));
    return (Locale){is_english ? ENGLISH : SLOVENIAN, sign[0] == L',' ? ',' : '.'};
}

void locale_choose(Locale *locale, Language language)
{
    locale->language = language;
    RegSetKeyValueW(HKEY_CURRENT_USER, REGISTRY_KEY, REGISTRY_VALUE, REG_SZ,
                    LANGUAGES[language].code, sizeof LANGUAGES[language].code);
}

/* LoadStringW takes no language. A string table is stored in blocks of sixteen strings, each a
 * length and then its characters. */
WidePhrase wide_phrase(Locale locale, TextId id)
{
    HRSRC block = FindResourceExW(NULL, RT_STRING, MAKEINTRESOURCEW(id / STRINGS_PER_BLOCK + 1),
                                  LANGUAGES[locale.language].id);
    const wchar_t *string = LockResource(LoadResource(NULL, block));
    for (unsigned skipped = 0; skipped < id % STRINGS_PER_BLOCK; skipped++)
        string += 1 + string[0];
    WidePhrase wide;
    memcpy(wide.chars, string + 1, string[0] * sizeof *string);
    wide.chars[string[0]] = L'\0';
    return wide;
}

Phrase phrase(Locale locale, TextId id)
{
    Phrase text;
    wide_to_utf8(wide_phrase(locale, id).chars, text.chars, sizeof text.chars);
    return text;
}

Phrase phrase_with(Locale locale, TextId id, const char *blank)
{
    Phrase filled;
    Text text = text_in(filled.chars, sizeof filled.chars);
    text_fill(&text, phrase(locale, id).chars, &blank, 1);
    return filled;
}

Phrase phrase_of_problem(Locale locale, const Problem *problem, TextId label)
{
    char field[128];
    Text name = text_in(field, sizeof field);
    if (label != TXT_NONE) {
        const Phrase with_mnemonic = phrase(locale, label);
        for (const char *next = with_mnemonic.chars; *next != '\0'; next++)
            text_add_bytes(&name, next, *next != '&');
    } else if (problem->setting != NULL) {
        text_fill(&name, "--%1", &problem->setting, 1);
    }
    Phrase described;
    problem_describe(problem, phrase(locale, PROBLEM_TEXTS[problem->kind]).chars, field,
                     locale.decimal_sign, described.chars, sizeof described.chars);
    if (problem->setting == NULL)
        return described;
    /* A message box must not break a line inside "1 000 000". */
    Phrase unbroken;
    Text text = text_in(unbroken.chars, sizeof unbroken.chars);
    for (const char *next = described.chars; *next != '\0'; next++) {
        if (strncmp(next, " 000", strlen(" 000")) == 0)
            text_add(&text, u8"\u00A0");
        else
            text_add_bytes(&text, next, 1);
    }
    return unbroken;
}

WidePhrase wide_of(const char *text)
{
    WidePhrase wide;
    wide_from_utf8(text, wide.chars, COUNT_OF(wide.chars));
    return wide;
}

Phrase window_text(HWND window)
{
    wchar_t wide[PHRASE_CAPACITY / 3] = L"";
    GetWindowTextW(window, wide, COUNT_OF(wide));
    Phrase text;
    wide_to_utf8(wide, text.chars, sizeof text.chars);
    return text;
}

void window_set_text(HWND window, const char *text)
{
    if (strcmp(window_text(window).chars, text) != 0)
        SetWindowTextW(window, wide_of(text).chars);
}

int window_tell(HWND owner, const char *text, UINT style)
{
    return MessageBoxW(owner, wide_of(text).chars, L"ZBuffer", style);
}
