#include "zbuffer/course/class.h"

#include "zbuffer/readers/picture_file.h"

typedef struct {
    Task *task;
    Submissions *class;
    size_t entries;
    int level;
    Path path; /* of the folder in hand */
} Gathering;

static bool add(Gathering *job, const char *path, Refusal refusal)
{
    char *const copy = task_allocate(job->task, strlen(path) + 1, 1);
    if (copy != NULL &&
        LIST_PUSH(job->task, job->class,
                  ((Submission){copy, refusal.kind != PROBLEM_NONE, {.refusal = refusal}})))
        return text_copy(copy, strlen(path) + 1, path);
    free(copy);
    return false;
}

static bool search_folder(Gathering *job);

/* Names that begin with a dot are no student's work: a Mac adds ._mine.png beside mine.png. */
static bool take_entry(void *context, const char *name, EntryKind kind)
{
    Gathering *const job = context;
    if (++job->entries > MOST_FOLDER_ENTRIES || job->class->count > MOST_PICTURES)
        return false;
    if (name[0] == '.' || (kind != ENTRY_FOLDER && !picture_file_is_named(name)))
        return true;
    const size_t length = strlen(job->path);
    Path path;
    if (!path_join(&(Task){0}, path, job->path, name))
        return add(job, job->path, (Refusal){.kind = PROBLEM_PATH_TOO_LONG});
    if (kind != ENTRY_FOLDER)
        return add(job, path,
                   (Refusal){.kind = kind == ENTRY_FILE ? PROBLEM_NONE : PROBLEM_NOT_PLAIN_FILE});
    if (job->level == MOST_FOLDER_LEVELS)
        return add(job, path, (Refusal){PROBLEM_FOLDER_TOO_DEEP, .high = MOST_FOLDER_LEVELS});
    text_copy(job->path, sizeof job->path, path);
    job->level++;
    const bool goes_on = search_folder(job);
    job->level--;
    job->path[length] = '\0';
    return goes_on;
}

/* A folder that cannot be opened gets a row, so that nobody is passed over in silence. */
static bool search_folder(Gathering *job)
{
    Problem problem;
    if (!system_list_folder(job->path, take_entry, job, &problem))
        add(job, job->path, refusal_of(&problem));
    return task_goes_on(job->task);
}

static int compare_paths(const void *left, const void *right)
{
    return strcmp(((const Submission *)left)->path, ((const Submission *)right)->path);
}

bool class_gather(Task *task, const char *const *paths, size_t count, Submissions *class)
{
    Gathering job = {.task = task, .class = class};
    for (size_t i = 0; i < count; i++) {
        text_copy(job.path, sizeof job.path, paths[i]);
        if (!(system_is_folder(paths[i]) ? search_folder(&job) : add(&job, paths[i], (Refusal){0})))
            return false;
        if (job.entries > MOST_FOLDER_ENTRIES || class->count > MOST_PICTURES)
            return file_fail(task,
                             &(Problem){PROBLEM_TOO_MANY_PICTURES, .low = MOST_PICTURES,
                                        .high = MOST_FOLDER_ENTRIES},
                             paths[i]);
    }
    if (class->count == 0)
        return file_fail(task, &(Problem){.kind = PROBLEM_NO_PICTURES}, paths[0]);
    qsort(class->items, class->count, sizeof *class->items, compare_paths);
    return true;
}

void class_free(Submissions *class)
{
    for (size_t i = 0; i < class->count; i++)
        free(class->items[i].path);
    LIST_FREE(class);
}

bool class_mark(Stage *stage, const Settings *settings, Submissions *class, size_t index,
                Stats *stats)
{
    Submission *const own = &class->items[index];
    Settings checked = *settings;
    task_report_file(stage->task, PHASE_CHECKING, index, class->count);
    if (own->is_left_shut)
        return true;
    text_copy(checked.check, sizeof checked.check, own->path);
    stage->homework.path[0] = '\0'; /* the file may have changed since it was shown */
    if (!stage_run(stage, &checked) || !stage_measure(stage, stats))
        return false;
    own->verdict = stats->verdict;
    return true;
}
const char *submission_name(const Submission *submission, const char *folder)
{
    const char *const rest = submission->path + strlen(folder);
    if (*rest == '\0')
        return submission->path;
    return rest + (folder[0] != '\0' && (*rest == '/' || *rest == SYSTEM_PATH_SEPARATOR));
}
