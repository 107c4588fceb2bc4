#include "kit/steady.h"

#include <commctrl.h>

/* A static control would wipe and redraw its text at once, on the screen. */
static LRESULT CALLBACK label_procedure(HWND label, UINT message, WPARAM wparam, LPARAM lparam,
                                        UINT_PTR id, DWORD_PTR unused)
{
    (void)unused;
    if (message == WM_SETTEXT || message == WM_SIZE)
        InvalidateRect(label, NULL, TRUE);
    if (message == WM_NCDESTROY)
        RemoveWindowSubclass(label, label_procedure, id);
    return message == WM_SETTEXT ? DefWindowProcW(label, message, wparam, lparam)
                                 : DefSubclassProc(label, message, wparam, lparam);
}

void steady_label(HWND label)
{
    wchar_t class[16] = L"";
    GetClassNameW(label, class, ARRAYSIZE(class));
    SetWindowLongPtrW(label, GWL_EXSTYLE, GetWindowLongPtrW(label, GWL_EXSTYLE) | WS_EX_COMPOSITED);
    if (lstrcmpiW(class, WC_STATICW) == 0)
        SetWindowSubclass(label, label_procedure, 0, 0);
}
