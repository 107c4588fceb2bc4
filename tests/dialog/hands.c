/* Typing, clicking and answering. */
#include "driver.h"

#include <string.h>

#include <dlgs.h>
#include <shlobj.h>

HWND control(const Driver *driver, int id)
{
    return GetDlgItem(driver->window, id);
}

void type_into(HWND edit, const wchar_t *text)
{
    SendMessageW(edit, WM_SETTEXT, 0, (LPARAM)text);
}

/* Everything is posted: it keeps its order, and a message box cannot hold the test up. */
void click(HWND button)
{
    PostMessageW(button, BM_CLICK, 0, 0);
}

void choose(HWND list, int index)
{
    PostMessageW(list, CB_SETCURSEL, (WPARAM)index, 0);
    PostMessageW(GetParent(list), WM_COMMAND, MAKEWPARAM(GetDlgCtrlID(list), CBN_SELCHANGE),
                 (LPARAM)list);
}

void command(const Driver *driver, int id)
{
    PostMessageW(driver->window, WM_COMMAND, (WPARAM)id, 0);
}

HWND focus_of(const Driver *driver)
{
    GUITHREADINFO thread = {.cbSize = sizeof thread};
    GetGUIThreadInfo(driver->process.dwThreadId, &thread);
    return thread.hwndFocus;
}

void press_key(const Driver *driver, WPARAM key)
{
    HWND focus = focus_of(driver);
    PostMessageW(focus != NULL ? focus : driver->window, WM_KEYDOWN, key, 1);
}

/* A modifier must really be down, so this goes by way of the input queue. A posted key could
 * overtake its release, so the next key must come this way too, with NO_MODIFIER. */
void press_with(const Driver *driver, WORD modifier, WORD key)
{
    const DWORD extended = key >= VK_PRIOR && key <= VK_DOWN ? KEYEVENTF_EXTENDEDKEY : 0;
    INPUT keys[] = {
        {.type = INPUT_KEYBOARD, .ki = {.wVk = modifier}},
        {.type = INPUT_KEYBOARD, .ki = {.wVk = key, .dwFlags = extended}},
        {.type = INPUT_KEYBOARD, .ki = {.wVk = key, .dwFlags = extended | KEYEVENTF_KEYUP}},
        {.type = INPUT_KEYBOARD, .ki = {.wVk = modifier, .dwFlags = KEYEVENTF_KEYUP}}};
    SetForegroundWindow(driver->window);
    const UINT left_out = modifier == NO_MODIFIER;
    SendInput((UINT)COUNT_OF(keys) - 2 * left_out, keys + left_out, sizeof keys[0]);
}

void drag(const Driver *driver, Pair from, Pair to)
{
    HWND canvas = control(driver, IDC_CANVAS);
    PostMessageW(canvas, WM_LBUTTONDOWN, MK_LBUTTON, MAKELPARAM(from.x, from.y));
    PostMessageW(canvas, WM_MOUSEMOVE, MK_LBUTTON, MAKELPARAM(to.x, to.y));
    PostMessageW(canvas, WM_LBUTTONUP, 0, MAKELPARAM(to.x, to.y));
}

/* The program's next visible window after `window` that has this control. */
static HWND next_window_with(const Driver *driver, HWND window, int id)
{
    while ((window = FindWindowExW(NULL, window, NULL, NULL)) != NULL) {
        DWORD process = 0;
        GetWindowThreadProcessId(window, &process);
        if (process == driver->process.dwProcessId && window != driver->window &&
            IsWindowVisible(window) && GetDlgItem(window, id) != NULL)
            return window;
    }
    return NULL;
}

HWND window_with(const Driver *driver, int id)
{
    return next_window_with(driver, NULL, id);
}

HWND await_window_with(Driver *driver, int id)
{
    HWND window = NULL;
    EVENTUALLY(driver, (window = window_with(driver, id)) != NULL);
    return window;
}

void answer_message(Driver *driver, const wchar_t *words, int button)
{
    HWND box = await_window_with(driver, MESSAGE_TEXT);
    EVENTUALLY(driver, says(GetDlgItem(box, MESSAGE_TEXT), words));
    PostMessageW(box, button == IDOK ? WM_CLOSE : WM_COMMAND, (WPARAM)button, 0);
    EVENTUALLY(driver, !IsWindow(box));
}

/* The name's box is an edit control, at any depth. Its number depends on the dialog and on the
 * system: Windows' Save dialog has 1001, inside a combo box inside a view. */
static BOOL CALLBACK find_name_box(HWND child, LPARAM found)
{
    enum { NAME_IN_SAVE_DIALOG = 1001 };
    wchar_t class[16] = L"";
    GetClassNameW(child, class, COUNT_OF(class));
    const int id = GetDlgCtrlID(child);
    const int outer_id = GetDlgCtrlID(GetParent(child));
    if (lstrcmpiW(class, WC_EDITW) != 0 || !IsWindowVisible(child) ||
        (id != NAME_IN_SAVE_DIALOG && id != cmb13 && id != edt1 && outer_id != cmb13))
        return TRUE;
    *(HWND *)found = child;
    return FALSE;
}

static HWND name_box_of(HWND dialog)
{
    HWND box = NULL;
    EnumChildWindows(dialog, find_name_box, (LPARAM)&box);
    return box;
}

/* The last letter is a key, since the dialog need not notice a text that was only set. False if
 * the dialog, still opening, has put its own name over it. */
static bool retype(HWND box, const wchar_t *text)
{
    const size_t length = wcslen(text);
    SendMessageW(box, WM_SETTEXT, 0, (LPARAM)text);
    SendMessageW(box, EM_SETSEL, length - 1, (LPARAM)length);
    SendMessageW(box, WM_CHAR, text[length - 1], 1);
    return wcscmp(text_of(box).chars, text) == 0;
}

/* Not one of the program's own forms, which may still be open: the edit control inside any combo
 * box has the number 1001 too. Those forms come from the same module as the main window. */
static HWND file_dialog(const Driver *driver)
{
    const LONG_PTR program = GetWindowLongPtrW(driver->window, GWLP_HINSTANCE);
    HWND dialog = NULL;
    do
        dialog = next_window_with(driver, dialog, IDOK);
    while (dialog != NULL &&
           (GetWindowLongPtrW(dialog, GWLP_HINSTANCE) == program || name_box_of(dialog) == NULL));
    return dialog;
}

void answer_file_dialog(Driver *driver, const wchar_t *path)
{
    HWND dialog = NULL;
    EVENTUALLY(driver, (dialog = file_dialog(driver)) != NULL && retype(name_box_of(dialog), path));
    PostMessageW(dialog, WM_COMMAND, IDOK, 0);
    EVENTUALLY(driver, !IsWindow(dialog));
}

void write_file(Driver *driver, const wchar_t *path, const char *text)
{
    HANDLE file = CreateFileW(path, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, 0, NULL);
    DWORD written = 0;
    CHECK(driver, WriteFile(file, text, (DWORD)strlen(text), &written, NULL) && CloseHandle(file));
}

/* DragFinish frees the list, so it must come from the program's own GlobalAlloc. A thread's result
 * has only 32 bits, so a few instructions make the call there and store what it returns. */
static void *allocate_in_program(Driver *driver, size_t size)
{
    struct {
        FARPROC allocate;
        size_t size;
        void *result;
        uint8_t code[32];
    } call = {GetProcAddress(GetModuleHandleW(L"kernel32"), "GlobalAlloc"),
              size,
              NULL,
              {0x53,                   /* push rbx */
               0x48, 0x83, 0xEC, 0x20, /* sub rsp, 32 */
               0x48, 0x89, 0xCB,       /* mov rbx, rcx */
               0x31, 0xC9,             /* xor ecx, ecx: GMEM_FIXED */
               0x48, 0x8B, 0x53, 0x08, /* mov rdx, size */
               0xFF, 0x13,             /* call allocate */
               0x48, 0x89, 0x43, 0x10, /* mov result, rax */
               0x48, 0x83, 0xC4, 0x20, /* add rsp, 32 */
               0x5B, 0xC3}};           /* pop rbx; ret */
    HANDLE process = driver->process.hProcess;
    uint8_t *const remote =
        VirtualAllocEx(process, NULL, sizeof call, MEM_COMMIT, PAGE_EXECUTE_READWRITE);
    CHECK(driver, WriteProcessMemory(process, remote, &call, sizeof call, NULL));
    const uintptr_t code = (uintptr_t)remote + sizeof call - sizeof call.code;
    HANDLE thread =
        CreateRemoteThread(process, NULL, 0, (LPTHREAD_START_ROUTINE)code, remote, 0, NULL);
    CHECK(driver, thread != NULL && WaitForSingleObject(thread, INFINITE) == WAIT_OBJECT_0);
    CloseHandle(thread);
    CHECK(driver,
          ReadProcessMemory(process, remote, &call, sizeof call, NULL) && call.result != NULL);
    VirtualFreeEx(process, remote, 0, MEM_RELEASE);
    return call.result;
}

void drop_file(Driver *driver, const WideText *path)
{
    struct {
        DROPFILES header;
        WideText names;
    } list = {{.pFiles = sizeof(DROPFILES), .fWide = TRUE}, {{0}}};
    lstrcpyW(list.names.chars, path->chars);
    void *const remote = allocate_in_program(driver, sizeof list);
    CHECK(driver, WriteProcessMemory(driver->process.hProcess, remote, &list, sizeof list, NULL));
    SendNotifyMessageW(driver->window, WM_DROPFILES, (WPARAM)remote, 0);
}
