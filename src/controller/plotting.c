/* The export window: the plot that is being set up, and its preview. */
#include "plotting.h"

#include "zbuffer/settings/typing.h"

static const SettingId PAGE[] = {SETTING_PAPER,  SETTING_MARGIN, SETTING_PEN,
                                 SETTING_SCALE,  SETTING_UNIT,   SETTING_VIEWS,
                                 SETTING_DASHED, SETTING_CREASE, SETTING_TANGENTS};

void controller_begin_plot(Controller *controller)
{
    controller->plot = controller->settings;
    controller->plot.steps = UNSET; /* nobody wants to plot half a drawing */
    if (!settings_check_plot(&controller->plot, &(Problem){0}))
        controller->plot.scale = SCALE_TO_FIT;
    LIST_FREE(&controller->preview.pixels);
    controller->preview = (Preview){.is_wanted = true};
}

void controller_preview_plot(Controller *controller, const Settings *choices,
                             const Entries *entries, Pair size)
{
    Preview *const preview = &controller->preview;
    Settings next = *choices;
    preview->bad_field = SETTING_COUNT;
    for (size_t i = 0; i < COUNT_OF(PAGE); i++) {
        if (entries->typed[PAGE[i]] != NULL &&
            !settings_parse(&next, PAGE[i], entries->typed[PAGE[i]],
                            controller->locale.decimal_sign, &preview->typing_problem)) {
            preview->bad_field = PAGE[i];
            return;
        }
    }
    /* Whoever asks for a scale wants the projection that has one. */
    next.viewpoint.projection = next.scale != SCALE_TO_FIT && next.views == 0
                                    ? PROJECTION_PARALLEL
                                    : controller->settings.viewpoint.projection;
    bool differs = preview->request == 0;
    for (size_t i = 0; i < COUNT_OF(PAGE); i++)
        differs |= settings_differ_in(&next, &controller->plot, PAGE[i]);
    if (!differs)
        return;
    controller->plot = next;
    preview->is_current = false;
    preview->request = ++controller->preview_count;
    request_file(controller, &(Job){JOB_PREVIEW, preview->request, next, .size = size});
}

/* A refusal proposes a paper by its flag. The window's list has it by name. */
static void name_paper(Problem *problem, Language language)
{
    Settings proposed = {0};
    if (problem->kind == PROBLEM_SHEET_NEEDS_PAPER &&
        settings_parse(&proposed, SETTING_PAPER, problem->choices, '.', &(Problem){0}))
        problem->choices = words_of(language, setting_choice(SETTING_PAPER, proposed.paper)->name);
}

void plotting_take_preview(Controller *controller, Outcome *outcome)
{
    Preview *const preview = &controller->preview;
    if (!preview->is_wanted || outcome->job.request != preview->request) {
        LIST_FREE(&outcome->pixels);
        return;
    }
    LIST_FREE(&preview->pixels);
    preview->pixels = outcome->pixels;
    preview->size = outcome->job.size;
    preview->stats = outcome->plot;
    preview->problem = outcome->problem;
    name_paper(&preview->problem, controller->locale.language);
    preview->is_current = true;
}

void controller_end_preview(Controller *controller)
{
    controller->preview.is_wanted = false;
    worker_drop_jobs(controller->worker, JOB_PREVIEW);
}

void controller_save_plot(Controller *controller, const char *path)
{
    Job job = {.kind = JOB_PLOT, .settings = controller->plot};
    Settings next = controller->settings;
    text_copy(job.path, sizeof job.path, path);
    for (size_t i = 0; i < COUNT_OF(PAGE); i++)
        settings_copy(&next, &job.settings, PAGE[i]);
    next.viewpoint.projection = job.settings.viewpoint.projection;
    request_live(controller, &next);
    request_file(controller, &job);
}
