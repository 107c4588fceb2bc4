#include "zbuffer/course/handout.h"

#include "page.h"

#include "zbuffer/stage/compose.h"
#include "zbuffer/stage/effect.h"
#include "zbuffer/stage/framing.h"
#include "zbuffer/writers/figure.h"

#include <stdlib.h>
#include <string.h>

/* For a page's whole width. The facets' colours are pixels, and these are fine enough for print. */
static const Pair SIZE_OF_ONE = {960, 720}, SIZE_OF_TWO = {1280, 720};

static HandoutTask *add_task(Task *task, Handout *handout, const Settings *settings,
                             const bool is_given[SETTING_COUNT])
{
    if (!LIST_RESIZE(task, &handout->tasks, handout->tasks.count + 1))
        return NULL;
    HandoutTask *const added = &handout->tasks.items[handout->tasks.count - 1];
    memset(added, 0, sizeof *added);
    memcpy(added->is_given, is_given, sizeof added->is_given);
    added->settings = *settings;
    added->settings.language = handout->language;
    added->settings.check[0] = '\0';
    if (!is_given[SETTING_SIZE] && !step_needs_size(settings))
        settings_resize(&added->settings,
                        settings->right.is_shown || settings_have_side_view(settings)
                            ? SIZE_OF_TWO
                            : SIZE_OF_ONE);
    return added;
}

/* On paper the worksheet is always a task on its grid, and a task is for the Z-buffer unless
 * another method is named. */
bool handout_add_state(Task *task, Handout *handout, const Settings *settings,
                       const bool is_given[SETTING_COUNT])
{
    Settings own = *settings;
    if (own.scene == SCENE_WORKSHEET && !settings_has_grid(&own)) {
        own.grid = settings_grid_or_usual(&own);
        own.inspect = (Pair){UNSET, UNSET};
    }
    if (settings_has_grid(&own) && !is_given[SETTING_METHOD])
        own.method = METHOD_ZBUFFER;
    return add_task(task, handout, &own, is_given) != NULL;
}

bool handout_add_lesson(Task *task, Handout *handout, const Course *course, int lesson,
                        const Command *command)
{
    HandoutTask *const added = add_task(task, handout, &command->settings, command->is_given);
    if (added == NULL)
        return false;
    /* The call to predict speaks of keys, which paper has not. */
    const Question question = course_question(course, lesson);
    const bool is_built_in = course->path[0] == '\0';
    Text text = text_in(added->question, sizeof added->question);
    text_add_bytes(&text, question.text, is_built_in ? question.length : strlen(question.text));
    text_copy(added->title, sizeof added->title, course_text(course, lesson, PART_TITLE));
    text_copy(added->answer, sizeof added->answer, course_text(course, lesson, PART_ANSWER));
    added->lesson = lesson;
    added->words_need_variant = is_built_in;
    return true;
}

void handout_free(Handout *handout)
{
    LIST_FREE(&handout->tasks);
}

/* Anticlockwise for a facet that faces the eye, as a task of one's own is typed. */
static void list_corners(const Run *run, Page *page)
{
    const Mesh *const mesh = run->screen->mesh;
    page->corner_count = 0;
    for (uint32_t facet = 1; run_is_grid_task(run) && facet <= mesh_facet_count(mesh); facet++) {
        const Range corners = mesh_corners(mesh, facet);
        for (uint32_t i = 0; i < corners.end - corners.first; i++) {
            Corner *const corner = &page->corners[page->corner_count++];
            corner->facet = facet;
            if (!place_in_cells(&run->screen->camera,
                                mesh_corner(mesh, i == 0 ? corners.first : corners.end - i),
                                &corner->place)) {
                page->corner_count = 0; /* the rest would not be enough to work from */
                return;
            }
        }
    }
}

/* A lesson's answer may speak of its last step's marks. A key has clean cells. */
static void finish_run(const Run *run, Page *page)
{
    const bool is_key = settings_has_grid(&page->settings) && run->method->draws == DRAWS_FRAGMENTS;
    const bool keeps_marks = page->has_own_words && !is_key && page->settings.steps != UNSET;
    page->settings.steps = keeps_marks ? (int)run->step_count : UNSET;
    page->settings.right.has_own[SETTING_STEPS] = false;
}

/* A finished grid is its own answer, so a task with no words of its own begins empty. */
static void rewind_task(const Run *run, Page *page)
{
    const bool has_other_words = page->task->lesson > 0 && !page->has_own_words;
    if (!page->has_own_words && settings_has_grid(&page->settings) &&
        (run_is_over(run) || has_other_words)) {
        page->settings.steps = 0;
        page->settings.right.has_own[SETTING_STEPS] = false;
    }
}

static bool draw_page(Stage *stage, Page *page)
{
    const HandoutTask *const task = page->task;
    const Run *const run = &stage->views[0].run;
    page->settings = task->settings;
    if (page->copy > 0 && SCENES[task->settings.scene].has_variants)
        page->settings.variant = page->copy;
    const bool is_varied = SCENES[task->settings.scene].has_variants && page->settings.variant != 0;
    page->has_own_words = task->lesson > 0 && !(task->words_need_variant && is_varied);
    if ((task->lesson > 0 && !stage_open_model(stage, &page->settings, task->is_given)) ||
        !stage_run(stage, &page->settings))
        return false;
    (page->is_answer ? finish_run : rewind_task)(run, page);
    if (!stage_draw_figure(stage, &page->settings) || !stage_measure(stage, &page->stats))
        return false;
    list_corners(run, page);
    return true;
}

/* A page whose scene has no variants is drawn only for its first copy. */
static bool write_page(Stage *stage, Output *output, Page *page, int number)
{
    const bool is_new = page->figure == 0 || SCENES[page->task->settings.scene].has_variants;
    if (is_new && !draw_page(stage, page))
        return false;
    page_begin(output, page);
    if (is_new) {
        page->figure = number;
        figure_put(output, &(Figure){stage_picture(stage), stage->drawings, stage->drawing_count},
                   number);
    } else {
        figure_put_again(output, page->settings.size, page->figure);
    }
    page_end(output, page);
    return task_goes_on(stage->task);
}

/* Each student's pages stay together. A task and its answer follow each other, and share a mesh. */
static void write_pages(Stage *stage, const Handout *handout, Output outputs[2], Page *pages)
{
    const size_t count = handout->tasks.count * (size_t)int_max(1, handout->copies);
    for (size_t number = 0; number < 2 * count; number++) {
        const size_t index = number / 2 % handout->tasks.count;
        Page *const page = &pages[2 * index + number % 2];
        page->task = &handout->tasks.items[index];
        page->is_answer = number % 2 == 1;
        page->copy = handout->copies > 0 ? 1 + (int)(number / 2 / handout->tasks.count) : 0;
        task_report_file(stage->task, PHASE_WRITING, number, 2 * count);
        if (outputs[number % 2].is_open &&
            !write_page(stage, &outputs[number % 2], page, 1 + (int)(number / 2)))
            break;
    }
    task_report_file(stage->task, PHASE_WRITING, 0, 0);
}

bool handout_write(Stage *stage, const Handout *handout, const char *path, const char *answers_path)
{
    const char *const paths[2] = {path, answers_path};
    Output outputs[2] = {{0}, {0}};
    Page *const pages = task_allocate(stage->task, 2 * handout->tasks.count, sizeof *pages);
    for (int i = 0; i < 2; i++)
        if (pages != NULL && paths[i] != NULL && output_begin(&outputs[i], stage->task, paths[i]))
            page_begin_file(&outputs[i], handout, i == 1);
    if (pages != NULL && task_goes_on(stage->task))
        write_pages(stage, handout, outputs, pages);
    for (int i = 0; i < 2; i++)
        if (outputs[i].is_open)
            page_end_file(&outputs[i]);
    free(pages);
    return output_finish(stage->task, outputs + (path == NULL),
                         path != NULL && answers_path != NULL ? 2 : 1);
}
