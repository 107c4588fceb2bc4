/* The pictures of a class, and the table of their marks. */
#ifndef ZBUFFER_COURSE_CLASS_H
#define ZBUFFER_COURSE_CLASS_H

#include "zbuffer/base/file.h"
#include "zbuffer/stage/stats.h"

enum { MOST_PICTURES = 10000, MOST_FOLDER_ENTRIES = 200000, MOST_FOLDER_LEVELS = 32 };

typedef struct {
    char *path;
    bool is_left_shut; /* a link, or a folder that could not be searched. The verdict says why */
    Verdict verdict;
} Submission;

typedef LIST(Submission) Submissions;

/* Lists each path, or the pictures under it if it is a folder, in name order. */
bool class_gather(Task *task, const char *const *paths, size_t count, Submissions *class);
void class_free(Submissions *class);

/* Fills in the verdict of the picture at `index`. Unless it is left shut, the stage and `stats`
 * are then those of that picture. */
bool class_mark(Stage *stage, const Settings *settings, Submissions *class, size_t index,
                Stats *stats);

const char *submission_name(const Submission *submission, const char *folder);

/* A table for a spreadsheet has the byte order mark by which Excel knows UTF-8. */
typedef struct {
    Locale locale;
    char separator;
    bool is_for_spreadsheet;
    const char *folder; /* that all the paths are in, and that is left out of them; or "" */
} TableForm;

bool class_write_marks(Task *task, const Submissions *class, TableForm form, const char *path);

#endif
