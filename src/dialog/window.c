#include "window.h"

#include "canvas.h"
#include "closing.h"
#include "commands.h"
#include "layout.h"
#include "menu.h"
#include "models.h"
#include "panel.h"
#include "show.h"
#include "steady.h"
#include "step_icons.h"
#include "tooltips.h"
#include "transport.h"

#include <commctrl.h>
#include <windowsx.h>

static INT_PTR CALLBACK window_procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    App *const app = (App *)GetWindowLongPtrW(window, DWLP_USER);
    if (app == NULL)
        return message == WM_INITDIALOG;
    switch (message) {
    case WM_COMMAND:
        commands_obey(app, LOWORD(wparam), HIWORD(wparam));
        return TRUE;
    case WM_HSCROLL: /* it also ends a key press that an accelerator has taken */
        if (LOWORD(wparam) != TB_ENDTRACK)
            transport_command(app, IDC_SLIDER);
        return TRUE;
    case WM_INITMENUPOPUP:
        if (!HIWORD(lparam)) /* not the window menu */
            menu_update(app, (HMENU)wparam);
        return FALSE;
    case WM_DROPFILES:
        models_take_drop(app, (HDROP)wparam);
        return TRUE;
    case WM_WORKER_NEWS:
        show_take_news(app);
        closing_go_on(app);
        return TRUE;
    case WM_TIMER:
        show_tick(app);
        return TRUE;
    case WM_LAY_OUT:
        step_icons_draw(app);
        layout_apply(app);
        return TRUE;
    case WM_SIZE:
        layout_apply(app);
        return TRUE;
    case WM_WINDOWPOSCHANGING:
        layout_watch_size(app, (const WINDOWPOS *)lparam);
        return FALSE;
    case WM_GROW_BACK:
        layout_grow_back(app);
        return TRUE;
    case WM_SYSCOLORCHANGE:
    case WM_DPICHANGED: /* the dialog manager has yet to scale the controls in its own way */
        PostMessageW(window, WM_LAY_OUT, 0, 0);
        return FALSE;
    case WM_GETMINMAXINFO:
        ((MINMAXINFO *)lparam)->ptMinTrackSize = layout_smallest_window(app);
        return TRUE;
    case WM_CLOSE:
        closing_begin(app);
        return TRUE;
    case WM_DESTROY:
        SetWindowLongPtrW(window, DWLP_USER, 0);
        PostQuitMessage(0);
        return TRUE;
    default:
        return FALSE;
    }
}

static void set_icon(HWND window, WPARAM which, int metric)
{
    const int side = GetSystemMetricsForDpi(metric, GetDpiForWindow(window));
    HANDLE icon =
        LoadImageW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(IDI_APP), IMAGE_ICON, side, side, 0);
    SendMessageW(window, WM_SETICON, which, (LPARAM)icon);
}

bool window_create(App *app, const Pair *canvas_size)
{
    const INITCOMMONCONTROLSEX controls = {sizeof controls,
                                           ICC_WIN95_CLASSES | ICC_STANDARD_CLASSES};
    if (!InitCommonControlsEx(&controls) || !canvas_register())
        return false;
    app->window =
        CreateDialogW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(IDD_MAIN), NULL, window_procedure);
    if (app->window == NULL)
        return false;
    layout_remember(app);
    set_icon(app->window, ICON_BIG, SM_CXICON);
    set_icon(app->window, ICON_SMALL, SM_CXSMICON);
    for (int label = IDC_COUNTER; label <= IDC_NOTICE; label++)
        steady_label(app_control(app, label));
    step_icons_draw(app);
    tooltips_create(app);
    commands_translate(app);
    panel_follow(app, NULL);
    canvas_attach(app);
    SetWindowLongPtrW(app->window, DWLP_USER, (LONG_PTR)app);
    layout_place_window(app, canvas_size);
    /* Not the list of scenes, which the wheel and the arrows would change by accident. */
    SendMessageW(app->window, WM_NEXTDLGCTL, (WPARAM)app_control(app, IDC_RADIUS), TRUE);
    return true;
}

/* An open list needs Page Up and Page Down, and selected text needs Ctrl+C. */
static bool keeps_key(const MSG *message)
{
    wchar_t class[16] = L"";
    if (message->message != WM_KEYDOWN || GetClassNameW(message->hwnd, class, COUNT_OF(class)) == 0)
        return false;
    if (lstrcmpiW(class, WC_COMBOBOXW) == 0)
        return ComboBox_GetDroppedState(message->hwnd);
    if (lstrcmpiW(class, WC_EDITW) != 0 || message->wParam != 'C')
        return false;
    const DWORD selection = Edit_GetSel(message->hwnd);
    return LOWORD(selection) != HIWORD(selection);
}

void window_run(App *app)
{
    HACCEL keys = LoadAcceleratorsW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(IDA_KEYS));
    MSG message;
    while (GetMessageW(&message, NULL, 0, 0) > 0) {
        /* The wheel goes to the picture under the pointer, wherever the focus is. */
        if (message.message == WM_MOUSEWHEEL &&
            WindowFromPoint(message.pt) == app_control(app, IDC_CANVAS))
            message.hwnd = app_control(app, IDC_CANVAS);
        if ((!keeps_key(&message) && TranslateAcceleratorW(app->window, keys, &message)) ||
            (app->inspector != NULL && IsDialogMessageW(app->inspector, &message)) ||
            IsDialogMessageW(app->window, &message))
            continue;
        TranslateMessage(&message);
        DispatchMessageW(&message);
    }
}
