#include "zbuffer/course/course.h"

#include "zbuffer/base/file.h"

#include <strings.h>

/* From the lessons' folder. Both paths are full ones. A model on another drive keeps its own. */
static void make_relative(const char *lessons, Path model)
{
    size_t shared = 0; /* up to and with a separator */
    for (size_t i = 0; lessons[i] != '\0' && strncasecmp(lessons + i, model + i, 1) == 0; i++)
        shared = lessons[i] == SYSTEM_PATH_SEPARATOR ? i + 1 : shared;
    if (shared == 0 || (shared < (size_t)(path_name(lessons) - lessons) &&
                        lessons[1] == SYSTEM_PATH_SEPARATOR)) /* it might lead out of a share */
        return;
    Path relative;
    Text text = text_in(relative, sizeof relative);
    for (const char *next = lessons + shared; *next != '\0'; next++)
        text_add(&text, *next == SYSTEM_PATH_SEPARATOR ? "../" : "");
    for (const char *next = model + shared; *next != '\0'; next++)
        text_add_bytes(&text, *next == SYSTEM_PATH_SEPARATOR ? "/" : next, 1);
    text_copy(model, PATH_CAPACITY, relative);
}

typedef struct {
    Task *task;
    CharList bytes;
    const char *line_end;
} Appending;

static void add_bytes(Appending *file, const char *bytes, size_t count)
{
    if (LIST_RESERVE(file->task, &file->bytes, file->bytes.count + count)) {
        memcpy(file->bytes.items + file->bytes.count, bytes, count);
        file->bytes.count += count;
    }
}

static void add(Appending *file, const char *text)
{
    add_bytes(file, text, strlen(text));
}

/* After a >, no line can be taken for a label or a comment. */
static void add_part(Appending *file, const char *label, const char *text)
{
    add(file, label);
    for (const char *start = " "; *(text += strspn(text, "\r\n")) != '\0'; start = "> ") {
        const size_t length = strcspn(text, "\r\n");
        add(file, start);
        add_bytes(file, text, length);
        text += length;
        add(file, text[strspn(text, "\r\n")] != '\0' ? file->line_end : "");
    }
    add(file, file->line_end);
}

static void add_lesson(Appending *file, const char *path, const NewLesson *lesson)
{
    Settings settings = *lesson->settings;
    if (settings.scene == SCENE_MODEL)
        make_relative(path, settings.model);
    char flags[COMMAND_CAPACITY];
    command_for_lesson(&settings, lesson->has_fixed_size, flags);

    const CharList old = file->bytes;
    const bool has_line_feeds = old.count > 0 && memchr(old.items, '\n', old.count) != NULL &&
                                memchr(old.items, '\r', old.count) == NULL;
    file->line_end = has_line_feeds ? "\n" : "\r\n";
    if (old.count == 0 || (old.items[old.count - 1] != '\n' && old.items[old.count - 1] != '\r')) {
        add(file, old.count == 0 ? words_of(lesson->language, TXT_LESSONS_HEADER) : "");
        add(file, file->line_end);
    }
    add(file, file->line_end);
    add_part(file, words_of(lesson->language, TXT_LABEL_TITLE), lesson->title);
    add_part(file, words_of(lesson->language, TXT_LABEL_FLAGS), flags + strspn(flags, " "));
    add_part(file, words_of(lesson->language, TXT_LABEL_QUESTION), lesson->question);
    add_part(file, words_of(lesson->language, TXT_LABEL_ANSWER), lesson->answer);
}

/* The whole new text is read as lessons before it takes the old one's place. */
bool course_append(Task *task, const char *path, const NewLesson *lesson)
{
    Appending file = {.task = task};
    Course course = {0};
    Output output = {0};
    if (!system_exists(path) || lesson_file_load(task, path, &file.bytes))
        add_lesson(&file, path, lesson);
    if (file.bytes.count > LONGEST_LESSON_FILE)
        file_fail(task, &(Problem){PROBLEM_LESSONS_TOO_LONG, .high = LONGEST_LESSON_FILE}, path);
    const bool is_begun = task_goes_on(task) &&
                          course_parse(task, path, file.bytes.items, file.bytes.count, &course) &&
                          output_begin(&output, task, path);
    if (is_begun)
        output_write(&output, file.bytes.items, file.bytes.count);
    LIST_FREE(&file.bytes);
    course_free(&course);
    return output_finish(task, &output, 1);
}
