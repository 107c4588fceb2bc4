/* All that the core asks of the operating system. system_posix.c and system_windows.c answer.
 * A function that returns false has filled in `problem`, all but its path. */
#ifndef ZBUFFER_BASE_SYSTEM_H
#define ZBUFFER_BASE_SYSTEM_H

#include "zbuffer/base/problem.h"
#include "zbuffer/base/text.h"

#include <stdbool.h>

/* Milliseconds on a clock that never goes back. */
double system_now_ms(void);

/* Says that a block from malloc or its kin is about to be filled. For a large one Linux can then
 * use huge pages, which spares it hundreds of page faults for each. */
void system_expect_filling(void *memory, size_t size);
int system_core_count(void);
unsigned long system_process_id(void);

/* Adds one argument of a command line, quoted so that this system's shell takes it as text. */
void system_quote(Text *line, const char *argument);

extern const char SYSTEM_PATH_SEPARATOR;

typedef intptr_t SystemFile;

#define SYSTEM_SIZE_OF_PIPE UINT64_MAX

bool system_open(const char *path, SystemFile *file, uint64_t *size, Problem *problem);

/* The new file has the permissions of the one at `like`, if there is one. */
bool system_create(const char *path, const char *like, SystemFile *file, Problem *problem);

/* Where the symbolic links at `path` lead, or `path` itself. */
bool system_follow_links(const char *path, char target[PATH_CAPACITY], Problem *problem);

/* `count` is the room on the way in, and the bytes read on the way out: 0 at the file's end. */
bool system_read(SystemFile file, void *bytes, size_t *count, Problem *problem);
bool system_write(SystemFile file, const void *bytes, size_t count, Problem *problem);
bool system_close(SystemFile file, Problem *problem);

bool system_exists(const char *path);

/* The one name of a file or folder that is there, by whatever way `path` leads to it. False, with
 * no problem, if it is not there. */
bool system_real_path(const char *path, char real[PATH_CAPACITY]);

/* Windows takes capitals and small letters for the same. */
bool system_is_same_name(const char *a, const char *b);

/* A link is neither a file nor a folder, wherever it leads. */
typedef enum { ENTRY_FILE, ENTRY_FOLDER, ENTRY_OTHER } EntryKind;
typedef bool TakeEntry(void *context, const char *name, EntryKind kind); /* false ends the list */
bool system_list_folder(const char *path, TakeEntry *take, void *context, Problem *problem);
bool system_is_folder(const char *path);

/* What opening it would reach. This is told without a word to any server. */
typedef enum { PLACE_LOCAL, PLACE_NETWORK, PLACE_DEVICE } SystemPlace;
SystemPlace system_place_of(const char *path);

/* A virus scanner or an indexer may hold a file for a moment, so these three wait a little for it.
 * The first is true if there is nothing at `path`, or a file that may be overwritten now. */
bool system_may_replace(const char *path, Problem *problem);
bool system_replace(const char *from, const char *to, Problem *problem);
bool system_remove(const char *path, Problem *problem);

/* True also if it is there already. */
bool system_make_folder(const char *path, Problem *problem);

#endif
