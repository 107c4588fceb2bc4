#include "steady.h"

#include <commctrl.h>

static void paint_off_screen(HWND label)
{
    PAINTSTRUCT paint;
    RECT area;
    HDC screen = BeginPaint(label, &paint);
    GetClientRect(label, &area);
    HDC memory = CreateCompatibleDC(screen);
    HBITMAP bitmap = CreateCompatibleBitmap(screen, area.right, area.bottom);
    SelectObject(memory, bitmap);
    /* WM_PRINTCLIENT does not promise a background. The dialog knows which one its labels have. */
    FillRect(
        memory, &area,
        (HBRUSH)SendMessageW(GetParent(label), WM_CTLCOLORSTATIC, (WPARAM)memory, (LPARAM)label));
    DefSubclassProc(label, WM_PRINTCLIENT, (WPARAM)memory, PRF_CLIENT);
    BitBlt(screen, 0, 0, area.right, area.bottom, memory, 0, 0, SRCCOPY);
    DeleteDC(memory);
    DeleteObject(bitmap);
    EndPaint(label, &paint);
}

static LRESULT CALLBACK label_procedure(HWND label, UINT message, WPARAM wparam, LPARAM lparam,
                                        UINT_PTR id, DWORD_PTR is_static)
{
    switch (message) {
    case WM_SETTEXT: /* a static control would wipe and redraw the text at once, on screen */
        InvalidateRect(label, NULL, FALSE);
        if (is_static)
            return DefWindowProcW(label, message, wparam, lparam);
        break;
    case WM_SIZE:
        InvalidateRect(label, NULL, FALSE);
        break;
    case WM_ERASEBKGND:
        return TRUE;
    case WM_PAINT:
        paint_off_screen(label);
        return 0;
    case WM_NCDESTROY:
        RemoveWindowSubclass(label, label_procedure, id);
        break;
    default:
        break;
    }
    return DefSubclassProc(label, message, wparam, lparam);
}

void steady_label(HWND label)
{
    wchar_t class[16] = L"";
    GetClassNameW(label, class, ARRAYSIZE(class));
    SetWindowSubclass(label, label_procedure, 0, lstrcmpiW(class, WC_STATICW) == 0);
}
