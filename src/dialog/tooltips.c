#include "tooltips.h"

#include <commctrl.h>

enum { WIDTH_IN_DIALOG_UNITS = 190, SHOWN_MS = 20000 };

void tooltips_create(App *app)
{
    app->tooltips = CreateWindowExW(WS_EX_TOPMOST, TOOLTIPS_CLASSW, NULL,
                                    WS_POPUP | TTS_ALWAYSTIP | TTS_NOPREFIX, 0, 0, 0, 0,
                                    app->window, NULL, GetModuleHandleW(NULL), NULL);
    RECT width = {.right = WIDTH_IN_DIALOG_UNITS};
    MapDialogRect(app->window, &width);
    SendMessageW(app->tooltips, TTM_SETMAXTIPWIDTH, 0, width.right);
    SendMessageW(app->tooltips, TTM_SETDELAYTIME, TTDT_AUTOPOP, SHOWN_MS);
}

static void set_tip(const App *app, HWND control, TextId tip)
{
    WidePhrase text = wide_phrase(app->locale, tip);
    TOOLINFOW tool = {.cbSize = sizeof tool,
                      .uFlags = TTF_IDISHWND | TTF_SUBCLASS,
                      .hwnd = app->window,
                      .uId = (UINT_PTR)control,
                      .lpszText = text.chars};
    SendMessageW(app->tooltips, TTM_DELTOOLW, 0, (LPARAM)&tool);
    SendMessageW(app->tooltips, TTM_ADDTOOLW, 0, (LPARAM)&tool);
}

void captions_set(App *app, const Caption *captions, size_t count)
{
    for (const Caption *caption = captions; caption < captions + count; caption++) {
        HWND control = app_control(app, caption->control);
        if (caption->text != TXT_NONE)
            window_set_text(control, phrase(app->locale, caption->text).chars);
        if (caption->tip != TXT_NONE)
            set_tip(app, control, caption->tip);
    }
}
