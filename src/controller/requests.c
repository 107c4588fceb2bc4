#include "requests.h"

#include "zbuffer/settings/typing.h"
#include "zbuffer/stage/effect.h"

static void request(Controller *controller, const Settings *settings, bool interrupt, bool fits)
{
    Settings next = *settings;
    /* A finished picture stays finished, though a new view may take more steps. */
    const Settings *const before = &controller->settings;
    if (controller->frame.request != 0 &&
        before->steps >= (int)controller->frame.stats.views[0].step_count &&
        next.steps == before->steps && settings_redo(before, &next) >= REDO_VIEW)
        next.steps = UNSET;
    if (settings_has_check(&next)) {
        settings_suit_check(&next);
        next.steps = UNSET;
        controller->play_state = PLAY_STOPPED;
    }
    if (next.scene == SCENE_MODEL && next.placement == PLACEMENT_CELLS &&
        !settings_has_check(&next))
        next.grid = settings_grid_or_usual(&next);
    const unsigned asked = (unsigned)next.dimensions & ~controller->added_dimension;
    controller->added_dimension = controller->focused_dimension & ~asked;
    next.dimensions = (int)(asked | controller->added_dimension);
    if (!controller->is_chosen[SETTING_SIZE] && !settings_has_check(&next))
        next.size = controller->room;
    if (!settings_differ_in(before, &next, SETTING_INSPECT))
        settings_carry_pixel(before, &next);
    /* What the user sets meanwhile goes before a fit that is still to come. */
    if (next.viewpoint.distance != before->viewpoint.distance ||
        next.viewpoint.zoom != before->viewpoint.zoom || next.scene != before->scene)
        controller->is_fitting = false;
    controller->is_fitting |= fits;
    controller->settings = next;
    controller->last_request =
        worker_show(controller->worker, &next, interrupt, controller->is_fitting);
}

void request_anew(Controller *controller, const Settings *settings)
{
    request(controller, settings, true, false);
}

void request_live(Controller *controller, const Settings *settings)
{
    request(controller, settings, false, false);
}

void request_fit(Controller *controller, const Settings *settings)
{
    request(controller, settings, true, true);
}

void request_afresh(Controller *controller, const Settings *settings)
{
    Settings next = *settings;
    next.language = controller->settings.language;
    next.threads = controller->settings.threads;
    next.readings = controller->settings.readings;
    controller->settings.inspect = (Pair){UNSET, UNSET}; /* so that nothing is carried over */
    controller->settings.steps = UNSET;
    controller->is_fitting = controller->has_fitted_distance = false;
    controller->play_state = PLAY_STOPPED;
    controller->fresh_starts++;
    controller->added_dimension = 0;
    controller_notify(controller, TXT_NONE);
    request_anew(controller, &next);
}

bool request_file(Controller *controller, const Job *job)
{
    Job own = *job;
    text_copy(own.lessons, sizeof own.lessons, controller->lessons.own.path);
    if (worker_submit(controller->worker, &own))
        return true;
    tell_problem(controller, MESSAGE_ERROR, &(Problem){.kind = PROBLEM_NO_MEMORY}, TXT_NONE);
    return false;
}

void request_dump(Controller *controller, const Settings *settings)
{
    Job job = {.kind = JOB_DUMP, .settings = *settings, .fits = controller->is_fitting};
    text_copy(job.path, sizeof job.path, controller->dump_folder);
    request_file(controller, &job);
}

Settings settings_of_picture(const Controller *controller)
{
    const Settings *const wanted = &controller->settings;
    Settings shown =
        controller->frame.request != 0 ? controller->frame.settings : settings_default();
    shown.size = wanted->size;
    shown.inspect = wanted->inspect;
    shown.highlight = wanted->highlight;
    shown.language = wanted->language;
    shown.delay = wanted->delay;
    return shown;
}

void notify(Controller *controller, Sentence notice, const char *blank)
{
    controller->notice = notice;
    text_copy(controller->notice_blank, sizeof controller->notice_blank, blank);
}

void controller_notify(Controller *controller, TextId notice)
{
    notify(controller, (Sentence){.wording = notice}, "");
}

void tell_problem(Controller *controller, MessageKind kind, const Problem *problem, TextId label)
{
    controller->message.kind = kind;
    controller->message.text = phrase_of_problem(controller->locale, problem, label);
}

/* Where Windows' decimal sign is not the language's, a newly typed 1,000 is as unclear as 1.000. */
bool read_entry(Controller *controller, const Entries *entries, SettingId id, Settings *settings)
{
    const char *const typed = entries->typed[id];
    Settings read = *settings;
    Problem problem;
    if (typed == NULL)
        return true;
    if (settings_parse(&read, id, typed, controller->locale.decimal_sign, &problem) &&
        (!settings_differ_in(&read, settings, id) ||
         settings_parse(&(Settings){0}, id, typed, controller->system_sign, &problem))) {
        *settings = read;
        return true;
    }
    tell_problem(controller, MESSAGE_BAD_FIELD, &problem, SETTINGS[id].name);
    controller->message.field = id;
    return false;
}
