#include "zbuffer/base/system.h"

#include "zbuffer/base/list.h"
#include "zbuffer/base/wide.h"

#include <windows.h>

#include <aclapi.h>
#include <stdio.h>

const char SYSTEM_PATH_SEPARATOR = '\\';

/* Large pages need a privilege that users do not have. */
void system_expect_filling(void *memory, size_t size)
{
    (void)memory;
    (void)size;
}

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
    wchar_t *reason = NULL; /* a buffer that is too small would get nothing at all */
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                       FORMAT_MESSAGE_MAX_WIDTH_MASK | FORMAT_MESSAGE_ALLOCATE_BUFFER,
                   NULL, code, 0, (wchar_t *)&reason, 0, NULL);
    char words[PATH_CAPACITY];
    if (reason == NULL || !wide_to_utf8(reason, words, sizeof words))
        (void)snprintf(words, sizeof words, "Windows error %lu", code);
    LocalFree(reason);
    *problem = (Problem){.kind = kind_of(code)};
    text_copy(problem->detail, sizeof problem->detail, words);
    return false;
}

typedef struct {
    wchar_t chars[PATH_CAPACITY];
} WidePath;

/* A manifest lifts the limit of MAX_PATH only where the system's policy allows it. A full path with
 * the prefix \\?\ is free of it everywhere. CreateDirectoryW's own limit is 12 lower. */
static WidePath widened(const char *path)
{
    WidePath wide;
    WidePath full;
    wide_from_utf8(path, wide.chars, COUNT_OF(wide.chars));
    const DWORD length = GetFullPathNameW(wide.chars, COUNT_OF(full.chars), full.chars, NULL);
    if (length < MAX_PATH - 12 || length + wcslen(L"\\\\?\\UNC") >= COUNT_OF(wide.chars) ||
        wcsncmp(full.chars, L"\\\\?\\", 4) == 0 || wcsncmp(full.chars, L"\\\\.\\", 4) == 0)
        return wide;
    const bool is_on_server = full.chars[0] == L'\\';
    lstrcpynW(wide.chars, is_on_server ? L"\\\\?\\UNC" : L"\\\\?\\", COUNT_OF(wide.chars));
    const size_t prefix = wcslen(wide.chars);
    lstrcpynW(wide.chars + prefix, full.chars + is_on_server, (int)(COUNT_OF(wide.chars) - prefix));
    return wide;
}

/* After a call has failed: whether the cause may pass, so that it is worth trying again. Windows
 * says "access denied" also for replacing a file that is open. */
static bool waits_a_little(int *tries)
{
    enum { MOST_TRIES = 40, PAUSE_MS = 50 };
    const DWORD code = GetLastError();
    if ((kind_of(code) != PROBLEM_FILE_LOCKED && code != ERROR_ACCESS_DENIED) ||
        ++*tries > MOST_TRIES)
        return false;
    Sleep(PAUSE_MS);
    return true;
}

static HANDLE handle_of(SystemFile file)
{
    return (HANDLE)file;
}

static bool open_handle(const char *path, DWORD access, DWORD disposition,
                        SECURITY_ATTRIBUTES *security, SystemFile *file, Problem *problem)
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
    HANDLE handle = INVALID_HANDLE_VALUE;
    int tries = 0;
    do
        handle = CreateFileW(wide.chars, access, sharing, security, disposition,
                             FILE_ATTRIBUTE_NORMAL, NULL);
    while (handle == INVALID_HANDLE_VALUE && GetLastError() != ERROR_ACCESS_DENIED &&
           waits_a_little(&tries));
    if (handle == INVALID_HANDLE_VALUE)
        return fail(problem);
    const DWORD type = GetFileType(handle);
    if (type != FILE_TYPE_DISK && !(type == FILE_TYPE_PIPE && access == GENERIC_READ)) {
        CloseHandle(handle);
        *problem = (Problem){.kind = PROBLEM_FILE_IS_DEVICE};
        return false;
    }
    *file = (SystemFile)handle;
    return true;
}

bool system_open(const char *path, SystemFile *file, uint64_t *size, Problem *problem)
{
    if (!open_handle(path, GENERIC_READ, OPEN_EXISTING, NULL, file, problem))
        return false;
    *size = SYSTEM_SIZE_OF_PIPE;
    if (GetFileType(handle_of(*file)) == FILE_TYPE_PIPE)
        return true;
    LARGE_INTEGER bytes;
    if (!GetFileSizeEx(handle_of(*file), &bytes)) {
        fail(problem);
        CloseHandle(handle_of(*file));
        return false;
    }
    *size = (uint64_t)bytes.QuadPart;
    return true;
}

bool system_create(const char *path, const char *like, SystemFile *file, Problem *problem)
{
    const WidePath model = widened(like);
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
    GetNamedSecurityInfoW(model.chars, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, NULL, NULL, NULL,
                          NULL, &security.lpSecurityDescriptor);
    const bool is_created =
        open_handle(path, GENERIC_WRITE, CREATE_ALWAYS, &security, file, problem);
    LocalFree(security.lpSecurityDescriptor);
    return is_created;
}

bool system_real_path(const char *path, char real[PATH_CAPACITY])
{
    WidePath wide = widened(path);
    HANDLE handle =
        CreateFileW(wide.chars, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE)
        return false;
    const DWORD length = GetFinalPathNameByHandleW(handle, wide.chars, COUNT_OF(wide.chars), 0);
    CloseHandle(handle);
    return length > 0 && length < COUNT_OF(wide.chars) &&
           wide_to_utf8(wide.chars, real, PATH_CAPACITY);
}

bool system_is_same_name(const char *a, const char *b)
{
    WidePath names[2];
    wide_from_utf8(a, names[0].chars, COUNT_OF(names[0].chars));
    wide_from_utf8(b, names[1].chars, COUNT_OF(names[1].chars));
    return CompareStringOrdinal(names[0].chars, -1, names[1].chars, -1, TRUE) == CSTR_EQUAL;
}

bool system_follow_links(const char *path, char target[PATH_CAPACITY], Problem *problem)
{
    const DWORD attributes = GetFileAttributesW(widened(path).chars);
    *problem = (Problem){.kind = PROBLEM_PATH_TOO_LONG};
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0)
        return text_copy(target, PATH_CAPACITY, path);
    return system_real_path(path, target) || fail(problem);
}

bool system_read(SystemFile file, void *bytes, size_t *count, Problem *problem)
{
    DWORD done = 0;
    if (!ReadFile(handle_of(file), bytes, (DWORD)*count, &done, NULL) &&
        GetLastError() != ERROR_BROKEN_PIPE) /* which is a pipe's end */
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

/* OneDrive's files are reparse points too. Only those that stand for another name are links. */
static EntryKind kind_of_entry(const WIN32_FIND_DATAW *entry)
{
    if ((entry->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
        IsReparseTagNameSurrogate(entry->dwReserved0))
        return ENTRY_OTHER;
    return (entry->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? ENTRY_FOLDER : ENTRY_FILE;
}

bool system_list_folder(const char *path, TakeEntry *take, void *context, Problem *problem)
{
    char name[PATH_CAPACITY + 2];
    WIN32_FIND_DATAW entry;
    (void)snprintf(name, sizeof name, "%s\\*", path);
    HANDLE search = FindFirstFileW(widened(name).chars, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return fail(problem);
    do
        wide_to_utf8(entry.cFileName, name, sizeof name);
    while (take(context, name, kind_of_entry(&entry)) && FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

bool system_is_folder(const char *path)
{
    const DWORD attributes = GetFileAttributesW(widened(path).chars);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

bool system_exists(const char *path)
{
    const WidePath wide = widened(path);
    return GetFileAttributesW(wide.chars) != INVALID_FILE_ATTRIBUTES;
}

/* The full path of a name such as COM1 begins with \\.\, and that of a share with \\ alone. */
SystemPlace system_place_of(const char *path)
{
    WidePath wide;
    WidePath full;
    wide_from_utf8(path, wide.chars, COUNT_OF(wide.chars));
    const DWORD length = GetFullPathNameW(wide.chars, COUNT_OF(full.chars), full.chars, NULL);
    if (length == 0 || length >= COUNT_OF(full.chars) || wcsncmp(full.chars, L"\\\\.\\", 4) == 0)
        return PLACE_DEVICE;
    const wchar_t root[] = {full.chars[0], L':', L'\\', L'\0'};
    return full.chars[0] == L'\\' || GetDriveTypeW(root) == DRIVE_REMOTE ? PLACE_NETWORK
                                                                         : PLACE_LOCAL;
}

bool system_may_replace(const char *path, Problem *problem)
{
    SystemFile file = 0;
    if (!open_handle(path, GENERIC_WRITE | DELETE, OPEN_EXISTING, NULL, &file, problem))
        return problem->kind == PROBLEM_FILE_MISSING;
    return system_close(file, problem);
}

bool system_replace(const char *from, const char *to, Problem *problem)
{
    const WidePath source = widened(from);
    const WidePath target = widened(to);
    for (int tries = 0; !MoveFileExW(source.chars, target.chars, MOVEFILE_REPLACE_EXISTING);)
        if (!waits_a_little(&tries))
            return fail(problem);
    return true;
}

bool system_remove(const char *path, Problem *problem)
{
    const WidePath wide = widened(path);
    for (int tries = 0; !DeleteFileW(wide.chars) && GetLastError() != ERROR_FILE_NOT_FOUND;)
        if (!waits_a_little(&tries))
            return fail(problem);
    return true;
}

bool system_make_folder(const char *path, Problem *problem)
{
    const WidePath wide = widened(path);
    /* Asking first matters for a drive's root, which CreateDirectoryW calls "access denied". */
    return system_exists(path) || CreateDirectoryW(wide.chars, NULL) || fail(problem);
}
