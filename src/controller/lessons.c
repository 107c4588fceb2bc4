#include "lessons.h"

#include "models.h"

#include "zbuffer/controller/status.h"
#include "zbuffer/stage/framing.h"

bool lessons_translate(Controller *controller)
{
    controller->lessons.readings++;
    return course_open(&(Task){0}, NULL, controller->locale.language,
                       &controller->lessons.built_in);
}

static void remember_own_state(Controller *controller, const Settings *settings)
{
    OwnState *const own = &controller->lessons.own_state;
    own->settings = *settings;
    own->has_fitted_distance = controller->has_fitted_distance;
    memcpy(own->is_chosen, controller->is_chosen, sizeof own->is_chosen);
}

bool lessons_start(Controller *controller, const Launch *launch)
{
    Lessons *const lessons = &controller->lessons;
    lessons->own_state.settings = settings_default();
    lessons->own_state.settings.highlight = true;
    lessons->shown = launch->lesson;
    lessons->is_own = launch->own_course != NULL;
    lessons->request = 1;
    if (lessons->is_own) {
        lessons->own = *launch->own_course;
        *launch->own_course = (Course){0};
    }
    return lessons_translate(controller);
}

void lessons_note_frame(Controller *controller)
{
    Lessons *const lessons = &controller->lessons;
    if (controller->frame.request < lessons->request)
        return;
    lessons->framed.is_own = lessons->is_own;
    lessons->framed.shown = lessons->shown;
    memcpy(lessons->framed.is_chosen, controller->is_chosen, sizeof controller->is_chosen);
}

void lessons_go_back_to_frame(Controller *controller)
{
    Lessons *const lessons = &controller->lessons;
    if (controller->frame.request >= lessons->request)
        return;
    lessons->early_presses = 0;
    lessons->is_entered_from_end = false;
    lessons->given_up = lessons->shown;
    lessons->shown = lessons->framed.shown;
    if (lessons->shown > 0 && lessons->is_own != lessons->framed.is_own) {
        lessons->is_own = lessons->framed.is_own;
        lessons->given_up = 0;
    }
    if (lessons->shown > (int)status_course(controller)->lessons.count) /* the file has changed */
        lessons->shown = 0;
    memcpy(controller->is_chosen, lessons->framed.is_chosen, sizeof controller->is_chosen);
}

/* Call it just before the picture is asked for. */
static void turn_to(Controller *controller, bool is_own, int number)
{
    Lessons *const lessons = &controller->lessons;
    lessons->is_own = is_own;
    lessons->shown = number;
    lessons->shows_answer = lessons->is_entered_from_end = false;
    lessons->given_up = 0;
    lessons->request = controller->last_request + 1;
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
    if (lessons->shown == 0)
        remember_own_state(controller, &controller->settings);
    turn_to(controller, is_own, number);

    Settings *const next = &command.settings;
    if (!command.is_given[SETTING_SIZE])
        settings_resize(next, controller->room);
    memcpy(controller->is_chosen, command.is_given, sizeof controller->is_chosen);
    request_afresh(controller, next);
    models_expect(controller, next);
    if (framing_fits_unasked(next, command.is_given))
        request_fit(controller, &controller->settings);
}

int lessons_opening_step(const Controller *controller)
{
    Command command;
    if (controller->lessons.shown == 0 ||
        !course_command(&(Task){0}, status_course(controller), controller->lessons.shown, &command))
        return 0;
    settings_resize(&command.settings, controller->settings.size);
    return command.settings.steps == UNSET ? status_step_count(controller) : command.settings.steps;
}

void controller_turn_lesson(Controller *controller, int by)
{
    const Lessons *const lessons = &controller->lessons;
    const int from = by > 0 ? int_max(lessons->shown, lessons->given_up) : lessons->shown;
    controller_show_lesson(controller, lessons->is_own, from == 0 ? 1 : from + by);
}

void controller_toggle_answer(Controller *controller)
{
    controller->lessons.shows_answer = !controller->lessons.shows_answer;
}

void controller_close_lesson(Controller *controller)
{
    const OwnState *const own = &controller->lessons.own_state;
    if (controller->lessons.shown == 0)
        return;
    turn_to(controller, controller->lessons.is_own, 0);
    Settings next = own->settings;
    memcpy(controller->is_chosen, own->is_chosen, sizeof controller->is_chosen);
    if (!own->is_chosen[SETTING_SIZE] && !settings_has_check(&next))
        settings_resize(&next, controller->room);
    request_afresh(controller, &next);
    models_expect(controller, &next);
    controller->is_style_undecided = false;
    controller->has_fitted_distance = own->has_fitted_distance;
}

/* The caller then turns to one of its lessons, since the one that is shown may be gone. */
static bool read_own(Controller *controller, Task *task, const char *path)
{
    Lessons *const lessons = &controller->lessons;

    if (!course_open(task, path, controller->locale.language, &lessons->own))
        return false;
    lessons->readings++;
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
    /* The picture is the new lesson's already, and it is the user's own state too. */
    remember_own_state(controller, &controller->settings);
    turn_to(controller, true, (int)controller->lessons.own.lessons.count);
    request_live(controller, &controller->settings);
    notify(
        controller,
        (Sentence){TXT_LESSON_ADDED, {{"number", (double)controller->lessons.own.lessons.count}}},
        path);
    return true;
}
