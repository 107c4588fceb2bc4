#include "zbuffer/base/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

const char SYSTEM_PATH_SEPARATOR = '/';

void system_expect_filling(void *memory, size_t size)
{
    enum { PAGE = 1 << 12, FEWEST_BYTES = 1 << 22 };
    const size_t before = (uintptr_t)memory % PAGE;
    if (size >= FEWEST_BYTES)
        (void)madvise((char *)memory - before, before + size, MADV_HUGEPAGE);
}

double system_now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int system_core_count(void)
{
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

unsigned long system_process_id(void)
{
    return (unsigned long)getpid();
}

void system_quote(Text *line, const char *argument)
{
    text_add(line, "'");
    for (const char *next = argument; *next != '\0'; next++) {
        if (*next == '\'')
            text_add(line, "'\\''");
        else if (*next == '\n') /* a line break would end a dump's comment */
            text_add(line, "'$'\\n''");
        else if (*next == '\r')
            text_add(line, "'$'\\r''");
        else
            text_add_bytes(line, next, 1);
    }
    text_add(line, "'");
}

static ProblemKind kind_of(int code)
{
    switch (code) {
    case ENOENT:
    case ENOTDIR:
        return PROBLEM_FILE_MISSING;
    case EACCES:
    case EPERM:
    case EROFS:
        return PROBLEM_FILE_DENIED;
    case EISDIR:
        return PROBLEM_FILE_IS_FOLDER;
    case ENODEV:
        return PROBLEM_FILE_IS_DEVICE;
    case ENOSPC:
    case EDQUOT:
        return PROBLEM_DISK_FULL;
    case ENAMETOOLONG:
        return PROBLEM_PATH_TOO_LONG;
    default:
        return PROBLEM_FILE_OTHER;
    }
}

static bool fail(int code, Problem *problem)
{
    *problem = (Problem){.kind = kind_of(code)};
    text_copy(problem->detail, sizeof problem->detail, strerror(code));
    return false;
}

bool system_open(const char *path, SystemFile *file, uint64_t *size, Problem *problem)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return fail(errno, problem);
    if (S_ISDIR(status.st_mode))
        return fail(EISDIR, problem);
    if (!S_ISREG(status.st_mode) && !S_ISFIFO(status.st_mode))
        return fail(ENODEV, problem);
    *size = S_ISFIFO(status.st_mode) ? SYSTEM_SIZE_OF_PIPE : (uint64_t)status.st_size;
    *file = open(path, O_RDONLY);
    return *file >= 0 || fail(errno, problem);
}

bool system_create(const char *path, const char *like, SystemFile *file, Problem *problem)
{
    struct stat old;
    const bool has_old = stat(like, &old) == 0;
    unlink(path); /* so that a link left under this name is not followed */
    const int created = open(path, O_WRONLY | O_CREAT | O_EXCL, has_old ? 0600 : 0666);
    if (created < 0)
        return fail(errno, problem);
    /* Only some users may give a file away, and some file systems have no permissions. A group
     * that cannot be kept does not pass its rights on to ours. */
    if (has_old) {
        const bool keeps_group = fchown(created, old.st_uid, old.st_gid) == 0 ||
                                 fchown(created, (uid_t)-1, old.st_gid) == 0;
        fchmod(created, old.st_mode & (keeps_group ? 0777U : 0707U));
    }
    *file = created;
    return true;
}

/* realpath would not do: a link may lead to a file that is not there yet. */
bool system_follow_links(const char *path, char target[PATH_CAPACITY], Problem *problem)
{
    enum { MOST_LINKS = 40 };
    if (!text_copy(target, PATH_CAPACITY, path))
        return fail(ENAMETOOLONG, problem);
    for (int links = 0; links < MOST_LINKS; links++) {
        char next[PATH_CAPACITY] = "";
        if (readlink(target, next, sizeof next - 1) < 0)
            return true;
        const char *const slash = strrchr(target, '/');
        const size_t kept = next[0] == '/' || slash == NULL ? 0 : (size_t)(slash + 1 - target);
        if (!text_copy(target + kept, PATH_CAPACITY - kept, next))
            return fail(ENAMETOOLONG, problem);
    }
    return fail(ELOOP, problem);
}

bool system_read(SystemFile file, void *bytes, size_t *count, Problem *problem)
{
    const ssize_t done = read((int)file, bytes, *count);
    if (done < 0)
        return fail(errno, problem);
    *count = (size_t)done;
    return true;
}

bool system_write(SystemFile file, const void *bytes, size_t count, Problem *problem)
{
    for (size_t written = 0; written < count;) {
        const ssize_t done = write((int)file, (const char *)bytes + written, count - written);
        if (done < 0)
            return fail(errno, problem);
        written += (size_t)done;
    }
    return true;
}

bool system_close(SystemFile file, Problem *problem)
{
    return close((int)file) == 0 || fail(errno, problem);
}

bool system_list_folder(const char *path, TakeEntry *take, void *context, Problem *problem)
{
    DIR *const folder = opendir(path);
    if (folder == NULL)
        return fail(errno, problem);
    const int descriptor = dirfd(folder);
    bool goes_on = descriptor >= 0;
    for (const struct dirent *entry; goes_on && (entry = readdir(folder)) != NULL;) {
        struct stat status = {0};
        (void)fstatat(descriptor, entry->d_name, &status, AT_SYMLINK_NOFOLLOW);
        const EntryKind kind = S_ISREG(status.st_mode) ? ENTRY_FILE : ENTRY_OTHER;
        goes_on = take(context, entry->d_name, S_ISDIR(status.st_mode) ? ENTRY_FOLDER : kind);
    }
    closedir(folder);
    return true;
}

bool system_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool system_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool system_real_path(const char *path, char real[PATH_CAPACITY])
{
    char *const found = realpath(path, NULL);
    const bool fits = found != NULL && text_copy(real, PATH_CAPACITY, found);
    free(found);
    return fits;
}

bool system_is_same_name(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

SystemPlace system_place_of(const char *path)
{
    struct stat status;
    return stat(path, &status) != 0 || S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)
               ? PLACE_LOCAL
               : PLACE_DEVICE;
}

bool system_may_replace(const char *path, Problem *problem)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT || fail(errno, problem);
    if (!S_ISREG(status.st_mode))
        return fail(S_ISDIR(status.st_mode) ? EISDIR : ENODEV, problem);
    return access(path, W_OK) == 0 || fail(errno, problem);
}

bool system_replace(const char *from, const char *to, Problem *problem)
{
    return rename(from, to) == 0 || fail(errno, problem);
}

bool system_remove(const char *path, Problem *problem)
{
    return unlink(path) == 0 || errno == ENOENT || fail(errno, problem);
}

bool system_make_folder(const char *path, Problem *problem)
{
    return mkdir(path, 0777) == 0 || errno == EEXIST || fail(errno, problem);
}
