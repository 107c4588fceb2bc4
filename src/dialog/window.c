#include "window.h"

#include "commands.h"
#include "kit/listing.h"
#include "kit/steady.h"
#include "kit/tooltips.h"
#include "parts/canvas.h"
#include "parts/check_view.h"
#include "parts/files.h"
#include "parts/inspector.h"
#include "parts/layout.h"
#include "parts/lesson_view.h"
#include "parts/menu.h"
#include "parts/panel.h"
#include "parts/patch_view.h"
#include "parts/screen_fit.h"
#include "parts/sketch_view.h"
#include "parts/step_icons.h"
#include "parts/table_view.h"
#include "parts/window_size.h"
#include "show.h"

#include <commctrl.h>
#include <windowsx.h>

/* False for a message that the controller has no part in. */
static bool pass_to_controller(App *app, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_COMMAND)
        commands_obey(app, LOWORD(wparam), HIWORD(wparam));
    else if (message == WM_HSCROLL &&
             LOWORD(wparam) != TB_ENDTRACK) /* which an accelerator's key sends too */
        commands_obey(app, GetDlgCtrlID((HWND)lparam), 0);
    else if (message == WM_DROPFILES)
        files_take_drop(app, (HDROP)wparam);
    else if (message == WM_WORKER_NEWS)
        controller_take_news(&app->controller);
    else if (message == WM_TIMER)
        controller_tick(&app->controller);
    else if (message == WM_CLOSE)
        controller_close(&app->controller);
    else
        return message == WM_SHOW_STATE;
    return true;
}

static LRESULT answer_control(App *app, NMHDR *header)
{
    if (header->idFrom == IDC_HITS)
        return inspector_answer(app, header);
    if (header->idFrom == IDC_CLASS)
        return check_view_answer(app, header);
    if (header->idFrom == IDC_TABLE)
        return table_view_answer(app, header);
    if ((header->idFrom == IDC_STATUS || header->idFrom == IDC_STATUS_RIGHT) &&
        (header->code == NM_CLICK || header->code == NM_RETURN)) {
        controller_follow_link(&app->controller, header->idFrom == IDC_STATUS_RIGHT);
        app_changed(app);
    }
    return 0;
}

static void draw_control(const App *app, const DRAWITEMSTRUCT *item)
{
    if (item->CtlID == IDC_SKETCH)
        sketch_view_draw(app, item);
    else if (item->CtlID == IDC_PATCH)
        patch_view_draw(app, item);
    else if (item->CtlID == IDC_ALGORITHM)
        listing_draw(item);
    else if (item->CtlID == IDC_OWN_PICTURE)
        check_view_draw(app, item);
}

/* Plugging in a projector changes the display, and often the DPI. The layout is posted, since the
 * dialog manager has yet to scale the controls in its own way. */
static void follow_system(const App *app, UINT message, WPARAM wparam, LPARAM lparam)
{
    /* Only a top-level window is told of these, and the common controls need to know. */
    if (message == WM_SYSCOLORCHANGE || message == WM_SETTINGCHANGE)
        for (int i = 0; i < app->layout.count; i++)
            SendMessageW(app->layout.controls[i].window, message, wparam, lparam);
    if (message == WM_SYSCOLORCHANGE || message == WM_DPICHANGED || message == WM_DISPLAYCHANGE ||
        (message == WM_SETTINGCHANGE && wparam == SPI_SETWORKAREA) ||
        (message == WM_MOVE && screen_fit_has_moved(app)))
        PostMessageW(app->window, WM_LAY_OUT, 0, 0);
}

static INT_PTR CALLBACK window_procedure(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    App *const app = (App *)GetWindowLongPtrW(window, DWLP_USER);
    if (app == NULL)
        return message == WM_INITDIALOG;
    if (pass_to_controller(app, message, wparam, lparam)) {
        show_state(app);
        return TRUE;
    }
    switch (message) {
    case WM_NOTIFY:
        SetWindowLongPtrW(window, DWLP_MSGRESULT, answer_control(app, (NMHDR *)lparam));
        return TRUE;
    case WM_DRAWITEM:
        draw_control(app, (const DRAWITEMSTRUCT *)lparam);
        return TRUE;
    case WM_CTLCOLORSTATIC:
        return (INT_PTR)lesson_view_colour((HDC)wparam, GetDlgCtrlID((HWND)lparam));
    case WM_CONTEXTMENU:
        return menu_pop_up(app, (POINT){GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam)});
    case WM_INITMENUPOPUP:
        if (!HIWORD(lparam)) /* not the window menu */
            menu_update(app, (HMENU)wparam);
        return FALSE;
    case WM_LAY_OUT:
        screen_fit_follow(app);
        step_icons_draw(app);
        layout_apply(app);
        show_state(app);
        return TRUE;
    case WM_SIZE:
        layout_apply(app);
        return TRUE;
    case WM_WINDOWPOSCHANGING:
        window_size_watch(app, (const WINDOWPOS *)lparam);
        return FALSE;
    case WM_GROW_BACK:
        window_size_grow_back(app);
        return TRUE;
    case WM_GETMINMAXINFO:
        ((MINMAXINFO *)lparam)->ptMinTrackSize = window_size_smallest(app);
        return TRUE;
    case WM_DESTROY:
        SetWindowLongPtrW(window, DWLP_USER, 0);
        PostQuitMessage(0);
        return TRUE;
    default:
        follow_system(app, message, wparam, lparam);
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
    const INITCOMMONCONTROLSEX controls = {
        sizeof controls, ICC_WIN95_CLASSES | ICC_STANDARD_CLASSES | ICC_LINK_CLASS};
    if (!InitCommonControlsEx(&controls) || !canvas_register())
        return false;
    app->window =
        CreateDialogW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(IDD_MAIN), NULL, window_procedure);
    if (app->window == NULL)
        return false;
    layout_remember(app);
    screen_fit_follow(app);
    set_icon(app->window, ICON_BIG, SM_CXICON);
    set_icon(app->window, ICON_SMALL, SM_CXSMICON);
    static const int CHANGING[] = {IDC_COUNTER, IDC_STATUS,      IDC_STATUS_RIGHT, IDC_NOTICE,
                                   IDC_PATCH,   IDC_SKETCH,      IDC_OWN_PICTURE,  IDC_ALGORITHM,
                                   IDC_WORKING, IDC_MINOR_COUNTS};
    for (size_t i = 0; i < COUNT_OF(CHANGING); i++)
        steady_label(app_control(app, CHANGING[i]));
    step_icons_draw(app);
    app->tooltips = tooltips_create(app->window);
    show_language(app);
    panel_fill(app);
    window_size_begin(app, canvas_size);
    /* Not the list of scenes, which the wheel and the arrows would change by accident. */
    SendMessageW(app->window, WM_NEXTDLGCTL, (WPARAM)app_control(app, IDC_RADIUS), TRUE);
    SetWindowLongPtrW(app->window, DWLP_USER, (LONG_PTR)app);
    canvas_attach(app);
    return true;
}

/* An open list needs Page Up and Page Down, selected text needs Ctrl+C, and a field the point. */
static bool keeps_key(const MSG *message)
{
    wchar_t class[16] = L"";
    if (message->message != WM_KEYDOWN || GetClassNameW(message->hwnd, class, COUNT_OF(class)) == 0)
        return false;
    if (lstrcmpiW(class, WC_COMBOBOXW) == 0)
        return ComboBox_GetDroppedState(message->hwnd);
    if (lstrcmpiW(class, WC_EDITW) != 0)
        return false;
    if (message->wParam == VK_OEM_PERIOD)
        return (GetWindowStyle(message->hwnd) & ES_READONLY) == 0;
    const DWORD selection = Edit_GetSel(message->hwnd);
    return message->wParam == 'C' && LOWORD(selection) != HIWORD(selection);
}

/* The wheel goes to the picture under the pointer, wherever the focus is. On a full screen, a text
 * must not answer with a menu of its own. */
static HWND receiver_of(const App *app, const MSG *message)
{
    HWND canvas = app_control(app, IDC_CANVAS);
    if (message->message == WM_MOUSEWHEEL && WindowFromPoint(message->pt) == canvas)
        return canvas;
    const bool asks_for_menu = message->message == WM_RBUTTONUP ||
                               (message->message == WM_KEYUP && message->wParam == VK_APPS);
    return asks_for_menu && app_is_full_screen(app) && message->hwnd != canvas ? app->window
                                                                               : message->hwnd;
}

void window_run(App *app)
{
    HACCEL keys = LoadAcceleratorsW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(IDA_KEYS));
    MSG message;
    while (GetMessageW(&message, NULL, 0, 0) > 0) {
        message.hwnd = receiver_of(app, &message);
        if ((!keeps_key(&message) && TranslateAcceleratorW(app->window, keys, &message)) ||
            IsDialogMessageW(app->window, &message))
            continue;
        TranslateMessage(&message);
        DispatchMessageW(&message);
    }
}
