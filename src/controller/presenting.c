#include "presenting.h"

#include "lessons.h"
#include "stepping.h"

#include "zbuffer/controller/actions.h"
#include "zbuffer/controller/status.h"

/* More steps than this are played, since nobody would press so often. */
enum { MOST_PRESSES = 10 };

/* The step from which the run is played, or its end if it is not. A method that first lists a few
 * facets takes those steps one by one, since they would be over in a blink. */
static int start_of_play(const Controller *controller)
{
    const Stats *const stats = &controller->frame.stats;
    const bool lists_few =
        METHODS[stats->views[0].method]->waiting_at != NULL && stats->facet_count <= MOST_PRESSES;
    const int start =
        int_max(lessons_opening_step(controller), lists_few ? (int)stats->facet_count : 0);
    return status_step_count(controller) - start > MOST_PRESSES ? start
                                                                : status_step_count(controller);
}

static bool has_answer(const Controller *controller)
{
    const int shown = controller->lessons.shown;
    return shown > 0 && course_text(status_course(controller), shown, PART_ANSWER)[0] != '\0';
}

static void go_forward(Controller *controller)
{
    const bool has_steps_left = status_wanted_step(controller) < status_step_count(controller);
    if (controller->play_state != PLAY_STOPPED)
        controller_go_to(controller, stepping_end(controller));
    else if (has_steps_left && status_wanted_step(controller) >= start_of_play(controller))
        stepping_play_when_ready(controller);
    else if (has_steps_left)
        controller_step_by(controller, 1);
    else if (has_answer(controller) && !controller->lessons.shows_answer)
        controller_toggle_answer(controller);
    else
        controller_turn_lesson(controller, 1);
}

/* The lesson before comes as it was left: finished, and with its answer. */
static void go_to_lesson_before(Controller *controller)
{
    const int shown = controller->lessons.shown;
    controller_turn_lesson(controller, -1);
    controller->lessons.is_entered_from_end = controller->lessons.shown != shown;
}

static void go_back(Controller *controller)
{
    const int step = status_wanted_step(controller);
    if (controller->lessons.shown > 0 && controller->lessons.shows_answer)
        controller_toggle_answer(controller);
    else if (step > start_of_play(controller))
        controller_go_to(controller, start_of_play(controller));
    else if (step > lessons_opening_step(controller))
        controller_step_by(controller, -1);
    else if (controller->lessons.shown > 1)
        go_to_lesson_before(controller);
}

/* What comes next depends on the number of steps, which only the lesson's own frame tells. */
void presenting_catch_up(Controller *controller)
{
    Lessons *const lessons = &controller->lessons;
    if (lessons->is_entered_from_end && controller->frame.request >= lessons->request) {
        lessons->is_entered_from_end = false;
        lessons->shows_answer = has_answer(controller);
        if (controller->settings.steps != UNSET)
            controller_go_to(controller, stepping_end(controller));
    }
    while (lessons->early_presses != 0 && controller->frame.request >= lessons->request) {
        const int direction = lessons->early_presses > 0 ? 1 : -1;
        lessons->early_presses -= direction;
        (direction > 0 ? go_forward : go_back)(controller);
    }
}

void controller_present(Controller *controller, int direction)
{
    controller->lessons.early_presses += direction;
    presenting_catch_up(controller);
}
