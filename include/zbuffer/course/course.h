/* From lessons to settings, and back. These use command_read, so they are for one thread only. */
#ifndef ZBUFFER_COURSE_COURSE_H
#define ZBUFFER_COURSE_COURSE_H

#include "zbuffer/readers/lesson_file.h"
#include "zbuffer/stage/command.h"

/* Reads a lecturer's file or, with NULL, the built-in course, and checks every lesson's flags. If
 * it fails, `course` is as it was. */
bool course_open(Task *task, const char *path, Language language, Course *course);
bool course_parse(Task *task, const char *path, const char *bytes, size_t size, Course *course);

/* The whole state that a lesson sets. Lessons count from 1. */
bool course_command(Task *task, const Course *course, int lesson, Command *command);

/* A question's last line is set apart if it calls the class to predict. */
typedef struct {
    const char *text;
    size_t length;    /* without that line */
    const char *call; /* or "" */
} Question;

Question course_question(const Course *course, int lesson);

#define ALL_LESSONS "all"

/* As command_read, and it also obeys --lessons and --lesson. `*lesson` is 0 if there is neither,
 * and 1 for all. */
bool course_read_call(Task *task, int count, char **arguments, const Syntax *syntax,
                      Command *command, Course *course, int *lesson);

/* The same call over another lesson of its course. `command` comes in as that call's. */
bool course_read_over(Task *task, int count, char **arguments, const Syntax *syntax,
                      const Course *course, int lesson, Command *command);

typedef struct {
    const char *title, *question, *answer;
    const Settings *settings;
    bool has_fixed_size;
    Language language; /* of the labels */
} NewLesson;

/* Adds to the file, or makes it. What it has stays byte for byte, and it must have no mistake. */
bool course_append(Task *task, const char *path, const NewLesson *lesson);

#endif
