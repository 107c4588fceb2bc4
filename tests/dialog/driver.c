/* Starting, waiting and ending. */
#include "driver.h"

#include "zbuffer/base/system.h"
#include "zbuffer/base/wide.h"

#include <stdio.h>
#include <string.h>

#include <psapi.h>
#include <shellapi.h>
#include <winternl.h>

enum { PATIENCE_MS = 60000 };

void driver_fail(Driver *driver, const char *what, const char *file, int line)
{
    char status[3 * TEXT_CAPACITY];
    printf("%s:%d: not so: %s (last error %lu)\n", file, line, what, GetLastError());
    wide_to_utf8(text_of(control(driver, IDC_STATUS)).chars, status, sizeof status);
    printf("  status: %s\n", status);
    wide_to_utf8(text_of(GetDlgItem(window_with(driver, MESSAGE_TEXT), MESSAGE_TEXT)).chars, status,
                 sizeof status);
    printf("  message: %s\n", status);
    longjmp(driver->on_failure, 1);
}

void driver_begin_wait(Driver *driver)
{
    driver->deadline_ms = system_now_ms() + (double)PATIENCE_MS;
}

void driver_wait(Driver *driver, const char *what, const char *file, int line)
{
    if (system_now_ms() > driver->deadline_ms)
        driver_fail(driver, what, file, line);
    Sleep(4);
}

WideText in_folder(const Driver *driver, const wchar_t *name)
{
    WideText path;
    (void)swprintf(path.chars, TEXT_CAPACITY, L"%ls\\%ls", driver->folder.chars, name);
    return path;
}

void driver_launch_line(Driver *driver, const wchar_t *line)
{
    WideText writable;
    lstrcpynW(writable.chars, line, TEXT_CAPACITY);
    STARTUPINFOW startup = {.cb = sizeof startup};
    CHECK(driver, CreateProcessW(NULL, writable.chars, NULL, NULL, FALSE, 0, NULL, L"C:\\",
                                 &startup, &driver->process));
}

void driver_launch(Driver *driver, const wchar_t *flags)
{
    WideText line;
    (void)swprintf(line.chars, TEXT_CAPACITY, L"\"%ls\" %ls",
                   in_folder(driver, L"ZBuffer.exe").chars, flags);
    driver_launch_line(driver, line.chars);
}

void driver_start(Driver *driver, const wchar_t *flags)
{
    driver_launch(driver, flags);
    driver_await_picture(driver);
}

void driver_await_picture(Driver *driver)
{
    driver->window = await_window_with(driver, IDC_CANVAS);
    SetForegroundWindow(driver->window);
    EVENTUALLY(driver, says(control(driver, IDC_COUNTER), L"/"));
}

bool driver_has_ended(const Driver *driver, DWORD status)
{
    DWORD actual = 0;
    return GetExitCodeProcess(driver->process.hProcess, &actual) && actual == status;
}

void driver_kill(Driver *driver)
{
    if (driver->process.hProcess == NULL)
        return;
    TerminateProcess(driver->process.hProcess, 1);
    WaitForSingleObject(driver->process.hProcess, PATIENCE_MS);
    CloseHandle(driver->process.hProcess);
    CloseHandle(driver->process.hThread);
    driver->process = (PROCESS_INFORMATION){0};
    driver->window = NULL;
}

/* Wine's GetGuiResources always says 0, so there the entries of the process's own table of GDI
 * handles are counted. An entry has 24 bytes, and its type, 0 if it is free, is the fifteenth. */
static DWORD count_gdi_objects(HANDLE process)
{
    enum { TABLE_IN_PEB = 0xF8, ENTRIES = 16384, ENTRY_SIZE = 24, TYPE_IN_ENTRY = 14 };
    DWORD count = GetGuiResources(process, GR_GDIOBJECTS);
    PROCESS_BASIC_INFORMATION facts;
    if (count > 0 || NtQueryInformationProcess(process, ProcessBasicInformation, &facts,
                                               sizeof facts, NULL) != 0)
        return count;
    const void *table = NULL;
    uint8_t *const entries = calloc(ENTRIES, ENTRY_SIZE);
    if (ReadProcessMemory(process, (char *)facts.PebBaseAddress + TABLE_IN_PEB, (void *)&table,
                          sizeof table, NULL) &&
        ReadProcessMemory(process, table, entries, (size_t)ENTRIES * ENTRY_SIZE, NULL))
        for (size_t i = 0; i < ENTRIES; i++)
            count += entries[i * ENTRY_SIZE + TYPE_IN_ENTRY] != 0;
    free(entries);
    return count;
}

Usage usage_of(Driver *driver)
{
    /* First make sure that a leak would be seen. */
    DeleteObject(CreateSolidBrush(0));
    const DWORD before = count_gdi_objects(GetCurrentProcess());
    HBRUSH brush = CreateSolidBrush(1);
    CHECK(driver, count_gdi_objects(GetCurrentProcess()) == before + 1);
    DeleteObject(brush);

    PROCESS_MEMORY_COUNTERS memory = {.cb = sizeof memory};
    CHECK(driver, GetProcessMemoryInfo(driver->process.hProcess, &memory, sizeof memory));
    const Usage usage = {count_gdi_objects(driver->process.hProcess), memory.PagefileUsage};
    CHECK(driver, usage.gdi_objects > 0 && usage.memory > 0);
    return usage;
}

static void set_up(Driver *driver)
{
    WideText temporary;
    GetTempPathW(MAX_PATH, temporary.chars);
    (void)swprintf(driver->folder.chars, TEXT_CAPACITY, L"%lsMoja mapa čšž %lu", temporary.chars,
                   GetTickCount());
    CHECK(driver, CreateDirectoryW(driver->folder.chars, NULL));
    WideText exe;
    GetModuleFileNameW(NULL, exe.chars, MAX_PATH);
    lstrcpyW(wcsrchr(exe.chars, L'\\') + 1, L"ZBuffer.exe");
    CHECK(driver, CopyFileW(exe.chars, in_folder(driver, L"ZBuffer.exe").chars, TRUE));
    RegDeleteKeyW(HKEY_CURRENT_USER, L"Software\\ZBuffer");
}

static void tear_down(Driver *driver)
{
    driver_kill(driver);
    stage_free(&driver->stage);
    RegDeleteKeyW(HKEY_CURRENT_USER, L"Software\\ZBuffer");
    SHFILEOPSTRUCTW removal = {
        .wFunc = FO_DELETE, .pFrom = driver->folder.chars, .fFlags = FOF_NO_UI};
    SHFileOperationW(&removal);
}

static bool passes(Driver *driver, const DialogTest *test)
{
    if (setjmp(driver->on_failure) != 0)
        return false;
    set_up(driver);
    test->run(driver);
    return true;
}

int driver_run_tests(const DialogTest *tests, size_t count, int argument_count, char **arguments)
{
    int passed = 0;
    int failed = 0;
    SetProcessDPIAware();
    for (const DialogTest *test = tests; test < tests + count; test++) {
        if (argument_count > 1 && strstr(test->name, arguments[1]) == NULL)
            continue;
        Driver driver = {0};
        stage_init(&driver.stage, &driver.task);
        const bool is_good = passes(&driver, test);
        tear_down(&driver);
        printf("%s %s\n", is_good ? "ok    " : "FAILED", test->name);
        (void)fflush(stdout);
        passed += is_good;
        failed += !is_good;
    }
    printf("%d passed, %d failed\n", passed, failed);
    return failed > 0 || passed == 0;
}
