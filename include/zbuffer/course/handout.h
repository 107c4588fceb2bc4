/* Tasks and lessons as one HTML file that needs nothing beside it, with an A4 page for each. */
#ifndef ZBUFFER_COURSE_HANDOUT_H
#define ZBUFFER_COURSE_HANDOUT_H

#include "zbuffer/course/course.h"
#include "zbuffer/stage/stage.h"

enum { MOST_COPIES = 500 };

typedef struct {
    Settings settings;
    bool is_given[SETTING_COUNT];
    int lesson; /* its number, or 0 for a state, which has no words of its own */
    char title[LONGEST_LESSON_PART + 1], question[LONGEST_LESSON_PART + 1],
        answer[LONGEST_LESSON_PART + 1];
    bool words_need_variant; /* they hold only for the variant that the lesson has */
} HandoutTask;

/* Start it zeroed, but for these two. It owns all that it needs, so another thread may write it. */
typedef struct {
    Language language;
    int copies; /* with variants from 1; or 0 for one, just as it is */
    LIST(HandoutTask) tasks;
} Handout;

bool handout_add_state(Task *task, Handout *handout, const Settings *settings,
                       const bool is_given[SETTING_COUNT]);

/* `command` is the lesson's state, perhaps with the user's flags over it. */
bool handout_add_lesson(Task *task, Handout *handout, const Course *course, int lesson,
                        const Command *command);

/* Either path may be NULL. If both are given, both files are replaced or neither. */
bool handout_write(Stage *stage, const Handout *handout, const char *path,
                   const char *answers_path);

void handout_free(Handout *handout);

#endif
