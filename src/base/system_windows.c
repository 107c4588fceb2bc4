#include "zbuffer/base/system.h"

#include "zbuffer/base/list.h"
#include "zbuffer/base/wide.h"

#include <windows.h>

const char SYSTEM_PATH_SEPARATOR = '\\';

double system_now_ms(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return 1e3 * (double)ticks.QuadPart / (double)per_second.QuadPart;
}

int system_core_count(void)
{
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (int)info.dwNumberOfProcessors;
}

unsigned long system_process_id(void)
{
    return GetCurrentProcessId();
}

void system_quote(Text *line, const char *argument)
{
    /* Inside quotes cmd.exe still expands %NAME%. Leaving the quotes around each sign makes the
     * name one that no variable has. Backslashes are doubled only where a quote follows. */
    size_t backslashes = 0;
    text_add(line, "\"");
    for (const char *next = argument;; next++) {
        const bool quote_follows = *next == '\0' || *next == '%' || *next == '"';
        for (; quote_follows && backslashes > 0; backslashes--)
            text_add(line, "\\");
        backslashes = *next == '\\' ? backslashes + 1 : 0;
        if (*next == '\0')
            break;
        if (*next == '%')
            text_add(line, "\"%\"");
        else if (*next == '"')
            text_add(line, "\\\"");
        else /* Windows allows no control character in a name */
            text_add_bytes(line, (unsigned char)*next < ' ' ? "?" : next, 1);
    }
    text_add(line, "\"");
}

static ProblemKind kind_of(DWORD code)
{
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
        return PROBLEM_FILE_MISSING;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return PROBLEM_FILE_DENIED;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
        return PROBLEM_FILE_LOCKED;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return PROBLEM_DISK_FULL;
    case ERROR_FILENAME_EXCED_RANGE:
        return PROBLEM_PATH_TOO_LONG;
    default:
        return PROBLEM_FILE_OTHER;
    }
}

static bool fail(Problem *problem)
{
    const DWORD code = GetLastError();
    wchar_t reason[COUNT_OF(problem->detail) / 3] = L"";
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                       FORMAT_MESSAGE_MAX_WIDTH_MASK,
                   NULL, code, 0, reason, COUNT_OF(reason), NULL);
    *problem = (Problem){.kind = kind_of(code)};
    wide_to_utf8(reason, problem->detail, sizeof problem->detail);
    return false;
}

typedef struct {
    wchar_t chars[PATH_CAPACITY];
} WidePath;

static WidePath widened(const char *path)
{
    WidePath wide;
    wide_from_utf8(path, wide.chars, COUNT_OF(wide.chars));
    return wide;
}

static HANDLE handle_of(SystemFile file)
{
    return (HANDLE)file;
}

static bool open_handle(const char *path, DWORD access, DWORD disposition, SystemFile *file,
                        Problem *problem)
{
    const WidePath wide = widened(path);
    /* Windows reports a folder as "access denied", which would send the user the wrong way. */
    const DWORD found = GetFileAttributesW(wide.chars);
    const DWORD attributes = found == INVALID_FILE_ATTRIBUTES ? 0 : found;
    const bool is_folder = (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    if (is_folder || (access != GENERIC_READ && (attributes & FILE_ATTRIBUTE_READONLY) != 0)) {
        *problem = (Problem){.kind = is_folder ? PROBLEM_FILE_IS_FOLDER : PROBLEM_FILE_DENIED};
        return false;
    }
    const DWORD sharing = access == GENERIC_READ ? FILE_SHARE_READ | FILE_SHARE_WRITE : 0;
    HANDLE handle =
        CreateFileW(wide.chars, access, sharing, NULL, disposition, FILE_ATTRIBUTE_NORMAL, NULL);
    *file = (SystemFile)handle;
    return handle != INVALID_HANDLE_VALUE || fail(problem);
}

bool system_open(const char *path, SystemFile *file, uint64_t *size, Problem *problem)
{
    if (!open_handle(path, GENERIC_READ, OPEN_EXISTING, file, problem))
        return false;
    LARGE_INTEGER bytes;
    if (!GetFileSizeEx(handle_of(*file), &bytes)) {
        fail(problem);
        CloseHandle(handle_of(*file));
        return false;
    }
    *size = (uint64_t)bytes.QuadPart;
    return true;
}

bool system_create(const char *path, SystemFile *file, Problem *problem)
{
    return open_handle(path, GENERIC_WRITE, CREATE_ALWAYS, file, problem);
}

bool system_read(SystemFile file, void *bytes, size_t *count, Problem *problem)
{
    DWORD done = 0;
    if (!ReadFile(handle_of(file), bytes, (DWORD)*count, &done, NULL))
        return fail(problem);
    *count = done;
    return true;
}

bool system_write(SystemFile file, const void *bytes, size_t count, Problem *problem)
{
    for (size_t written = 0; written < count;) {
        DWORD done = 0;
        if (!WriteFile(handle_of(file), (const char *)bytes + written, (DWORD)(count - written),
                       &done, NULL))
            return fail(problem);
        written += done;
    }
    return true;
}

bool system_close(SystemFile file, Problem *problem)
{
    return CloseHandle(handle_of(file)) || fail(problem);
}

bool system_may_replace(const char *path, Problem *problem)
{
    SystemFile file = 0;
    if (!open_handle(path, GENERIC_WRITE | DELETE, OPEN_EXISTING, &file, problem))
        return problem->kind == PROBLEM_FILE_MISSING;
    return system_close(file, problem);
}

bool system_replace(const char *from, const char *to, Problem *problem)
{
    const WidePath source = widened(from);
    const WidePath target = widened(to);
    return MoveFileExW(source.chars, target.chars, MOVEFILE_REPLACE_EXISTING) || fail(problem);
}

void system_remove(const char *path)
{
    const WidePath wide = widened(path);
    DeleteFileW(wide.chars);
}

bool system_make_folder(const char *path, Problem *problem)
{
    const WidePath wide = widened(path);
    /* Asking first matters for a drive's root, which CreateDirectoryW calls "access denied". */
    return GetFileAttributesW(wide.chars) != INVALID_FILE_ATTRIBUTES ||
           CreateDirectoryW(wide.chars, NULL) || fail(problem);
}
