/* Tasks on the grid, and handouts. */
#include "checking.h"
#include "models.h"
#include "requests.h"

#include "zbuffer/base/random.h"
#include "zbuffer/controller/actions.h"
#include "zbuffer/controller/status.h"

#include "zbuffer/stage/destination.h"

#include <string.h>

/* A task begins afresh, on the empty grid. Someone who is at one already keeps its method. */
static void begin_task(Controller *controller, Settings *next)
{
    const Settings *const before = &controller->settings;
    const bool goes_on = settings_count_in_cells(before) && settings_has_grid(before) &&
                         method_fills_pixels(METHODS[before->method]);
    settings_open_scene(next);
    next->grid = settings_grid_or_usual(next);
    next->method = goes_on ? before->method : METHOD_ZBUFFER;
    next->table = goes_on && before->table;
    next->highlight = true;
    next->steps = 0;
    controller->lessons.shown = controller->lessons.given_up = 0;
    memset(controller->is_chosen, false, sizeof controller->is_chosen);
    checking_close_class(controller);
    request_afresh(controller, next);
    models_expect(controller, next);
}

/* It is never one of those that an exam's copies have. */
void controller_another_task(Controller *controller)
{
    Random random = {(uint64_t)controller->now_ms() << 20 | (uint64_t)controller->settings.variant};
    Settings next = settings_default();
    next.scene = SCENE_WORKSHEET;
    next.variant =
        MOST_COPIES + 1 +
        (int)random_below(&random, (uint32_t)SETTINGS[SETTING_VARIANT].high - MOST_COPIES);
    settings_copy(&next, &controller->settings, SETTING_MODEL);
    next.placement = controller->settings.placement;
    begin_task(controller, &next);
}

void controller_open_task(Controller *controller, const char *path)
{
    Settings next = settings_default();
    next.scene = SCENE_MODEL;
    next.placement = PLACEMENT_CELLS;
    text_copy(next.model, sizeof next.model, path);
    controller->settings.readings++;
    begin_task(controller, &next);
}

/* A lesson goes on paper as it was written, and not as far as it has been played. */
static bool gather(const Controller *controller, Task *task, bool has_all, Handout *handout)
{
    const Course *const course = status_course(controller);
    const int shown = controller->lessons.shown;
    if (shown == 0 && !has_all) {
        bool is_given[SETTING_COUNT];
        memcpy(is_given, controller->is_chosen, sizeof is_given);
        is_given[SETTING_METHOD] = true;
        return handout_add_state(task, handout, &controller->settings, is_given);
    }
    bool going = true;
    for (int lesson = 1; going && lesson <= (int)course->lessons.count; lesson++) {
        Command command;
        if (has_all || lesson == shown)
            going = course_command(task, course, lesson, &command) &&
                    handout_add_lesson(task, handout, course, lesson, &command);
    }
    return going;
}

void controller_save_handout(Controller *controller, bool has_all_lessons, int copies,
                             const char *path)
{
    Task task = {0};
    Job job = {.kind = JOB_HANDOUT, .handout = {controller->locale.language, .copies = copies}};
    text_copy(job.path, sizeof job.path, path);
    text_copy(job.answers_path, sizeof job.answers_path,
              status_answers_path(controller, path).chars);
    const Destination files[] = {{OUTPUT_HANDOUT, job.path}, {OUTPUT_ANSWERS, job.answers_path}};
    const bool is_ready = destinations_are_apart(files, COUNT_OF(files), &controller->settings,
                                                 controller->lessons.own.path, &task.problem) &&
                          gather(controller, &task, has_all_lessons, &job.handout);
    if (!is_ready)
        tell_problem(controller, MESSAGE_ERROR, &task.problem, TXT_NONE);
    if (!is_ready || !request_file(controller, &job))
        handout_free(&job.handout);
}

Phrase status_answers_path(const Controller *controller, const char *handout_path)
{
    Path stem;
    text_copy(stem, sizeof stem, handout_path);
    if (text_ends_in(stem, ".html"))
        stem[strlen(stem) - strlen(".html")] = '\0';
    return phrase_with(controller->locale, TXT_HANDOUT_ANSWERS_FILE, stem);
}

bool status_is_practising(const Controller *controller)
{
    const Settings *const settings = &controller->settings;
    return settings->scene == SCENE_WORKSHEET && settings->variant > 0 &&
           settings_has_grid(settings) && controller->lessons.shown == 0;
}

Phrase status_of_task(const Controller *controller)
{
    const Doubts *const doubts = &controller->frame.stats.views[0].doubts;
    Phrase words;
    Text text = text_in(words.chars, sizeof words.chars);
    if (status_is_practising(controller))
        text_fill(&text, words_of(controller->locale.language, TXT_TASK_PRACTICE),
                  (const char *[]){number_exact(controller->settings.variant, '.').chars}, 1);
    for (int i = 0; i < doubts->count; i++) {
        text_add(&text, text.length > 0 ? "\r\n" : "");
        words_add_sentence(&text, controller->locale, &doubts->items[i]);
    }
    return words;
}
