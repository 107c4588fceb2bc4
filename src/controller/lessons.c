#include "lessons.h"

#include "models.h"

#include "zbuffer/controller/status.h"

bool lessons_translate(Controller *controller)
{
    controller->lessons.readings++;
    return course_open(&(Task){0}, NULL, controller->locale.language,
                       &controller->lessons.built_in);
}

bool lessons_start(Controller *controller, const Launch *launch)
{
    Lessons *const lessons = &controller->lessons;
    lessons->shown = launch->lesson;
    lessons->is_own = launch->own_course != NULL;
    if (lessons->is_own) {
        lessons->own = *launch->own_course;
        *launch->own_course = (Course){0};
    }
    return lessons_translate(controller);
}

void controller_show_lesson(Controller *controller, bool is_own, int number)
{
    Lessons *const lessons = &controller->lessons;
    const Course *const course = is_own ? &lessons->own : &lessons->built_in;
    Task task = {0};
    Command command;
    if (number < 1 || number > (int)course->lessons.count)
        return;
    if (!course_command(&task, course, number, &command)) {
        tell_problem(controller, MESSAGE_ERROR, &task.problem, TXT_NONE);
        return;
    }
    lessons->is_own = is_own;
    lessons->shown = number;
    lessons->shows_answer = false;
    Settings *const next = &command.settings;
    next->highlight |= !command.is_given[SETTING_HIGHLIGHT];
    if (!command.is_given[SETTING_SIZE])
        settings_resize(next, controller->room);
    memcpy(controller->is_chosen, command.is_given, sizeof controller->is_chosen);
    request_afresh(controller, next);
    models_expect(controller, next);
    if (models_fit_unasked(next, command.is_given))
        request_fit(controller, &controller->settings);
}

void controller_turn_lesson(Controller *controller, int by)
{
    const Lessons *const lessons = &controller->lessons;
    controller_show_lesson(controller, lessons->is_own,
                           lessons->shown == 0 ? 1 : lessons->shown + by);
}

void controller_toggle_answer(Controller *controller)
{
    controller->lessons.shows_answer = !controller->lessons.shows_answer;
}

void controller_close_lesson(Controller *controller)
{
    controller->lessons.shown = 0;
}

/* The lesson that is shown may be gone from the file. */
static bool read_own(Controller *controller, Task *task, const char *path)
{
    Lessons *const lessons = &controller->lessons;
    const bool is_same_file = strcmp(path, lessons->own.path) == 0;
    if (!course_open(task, path, controller->locale.language, &lessons->own))
        return false;
    lessons->readings++;
    if (lessons->is_own && (!is_same_file || lessons->shown > (int)lessons->own.lessons.count))
        lessons->shown = 0;
    return true;
}

void lessons_reopen(Controller *controller, const char *path, int number)
{
    Task task = {0};
    if (!read_own(controller, &task, path)) {
        tell_problem(controller, MESSAGE_ERROR, &task.problem, TXT_NONE);
        return;
    }
    controller->settings.readings++; /* its model may have changed too */
    controller_show_lesson(controller, true,
                           int_min(number, (int)controller->lessons.own.lessons.count));
}

void controller_open_lessons(Controller *controller, const char *path)
{
    lessons_reopen(controller, path, 1);
}

bool controller_add_lesson(Controller *controller, const char *path, const NewLesson *lesson,
                           Problem *problem)
{
    Task task = {0};
    if (!course_append(&task, path, lesson) || !read_own(controller, &task, path)) {
        *problem = task.problem;
        return false;
    }
    notify(
        controller,
        (Sentence){TXT_LESSON_ADDED, {{"number", (double)controller->lessons.own.lessons.count}}},
        path);
    return true;
}
