/* Lessons as plain text. docs/lessons.md has the format. Here the flags are only text. */
#ifndef ZBUFFER_READERS_LESSON_FILE_H
#define ZBUFFER_READERS_LESSON_FILE_H

#include "zbuffer/base/list.h"

/* In bytes, but for the first. */
enum { MOST_LESSONS = 200, LONGEST_LESSON_PART = 2000, LONGEST_LESSON_FILE = 2000000 };

typedef enum { PART_TITLE, PART_FLAGS, PART_QUESTION, PART_ANSWER, PART_COUNT } LessonPart;

typedef struct {
    size_t starts[PART_COUNT]; /* in the course's text, which begins with an empty string */
    uint64_t line_of_flags;
} Lesson;

/* Start it zeroed. */
typedef struct {
    char path[PATH_CAPACITY];
    CharList text;
    LIST(Lesson) lessons;
} Course;

/* Lessons count from 1. */
static inline const char *course_text(const Course *course, int lesson, LessonPart part)
{
    return course->text.items + course->lessons.items[lesson - 1].starts[part];
}

/* How many of these bytes make a space at their start. Text that is pasted from a page has no-break
 * spaces, which look the same. */
size_t lesson_space_at(const char *text, size_t length);

void course_free(Course *course);

/* The file's bytes as they are. */
bool lesson_file_load(Task *task, const char *path, CharList *bytes);

/* Fills an empty course, perhaps with no lessons. `path` is for messages, and for its models. */
bool lesson_file_parse(Task *task, const char *path, const char *bytes, size_t size,
                       Course *course);

/* Whether a line near the file's start has a lesson's label. */
bool lesson_file_is_one(const char *path);

#endif
