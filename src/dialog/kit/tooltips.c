#include "tooltips.h"

#include <commctrl.h>

enum { WIDTH_IN_DIALOG_UNITS = 190, SHOWN_MS = 20000 };

HWND tooltips_create(HWND dialog)
{
    HWND tooltips = CreateWindowExW(WS_EX_TOPMOST, TOOLTIPS_CLASSW, NULL,
                                    WS_POPUP | TTS_ALWAYSTIP | TTS_NOPREFIX, 0, 0, 0, 0, dialog,
                                    NULL, GetModuleHandleW(NULL), NULL);
    RECT width = {.right = WIDTH_IN_DIALOG_UNITS};
    MapDialogRect(dialog, &width);
    SendMessageW(tooltips, TTM_SETMAXTIPWIDTH, 0, width.right);
    SendMessageW(tooltips, TTM_SETDELAYTIME, TTDT_AUTOPOP, SHOWN_MS);
    return tooltips;
}

static void set_tip(HWND tooltips, HWND control, const char *tip)
{
    WidePhrase text = wide_of(tip);
    TOOLINFOW tool = {.cbSize = sizeof tool,
                      .uFlags = TTF_IDISHWND | TTF_SUBCLASS,
                      .hwnd = GetParent(control),
                      .uId = (UINT_PTR)control,
                      .lpszText = text.chars};
    SendMessageW(tooltips, TTM_DELTOOLW, 0, (LPARAM)&tool);
    SendMessageW(tooltips, TTM_ADDTOOLW, 0, (LPARAM)&tool);
}

void captions_set(HWND dialog, HWND tooltips, Language language, const Caption *captions,
                  size_t count)
{
    for (const Caption *caption = captions; caption < captions + count; caption++) {
        HWND control = GetDlgItem(dialog, caption->control);
        if (caption->text != TXT_NONE)
            window_set_text(control, words_of(language, caption->text));
        if (caption->tip != TXT_NONE)
            set_tip(tooltips, control, words_of(language, caption->tip));
    }
}
