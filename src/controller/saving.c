/* Files, and closing without losing one. */
#include "saving.h"

void controller_save_picture(Controller *controller, const Settings *shown, Pair size,
                             const char *path)
{
    Job job = {.kind = text_ends_in(path, ".svg") ? JOB_FIGURE : JOB_PNG,
               .settings = *shown,
               .size = size};
    text_copy(job.path, sizeof job.path, path);
    request_file(controller, &job);
}

void controller_save_frames(Controller *controller, const Settings *shown, Pair size,
                            const char *folder)
{
    Job job = {.kind = JOB_FRAMES, .settings = *shown, .size = size};
    job.settings.steps = UNSET;
    text_copy(job.path, sizeof job.path, folder);
    request_file(controller, &job);
}

void controller_copy_table(Controller *controller)
{
    request_file(controller, &(Job){.kind = JOB_TABLE,
                                    .settings = controller->settings,
                                    .decimal_sign = controller->system_sign});
}

void controller_choose_dump_folder(Controller *controller, const char *folder, bool saves_dump)
{
    text_copy(controller->dump_folder, sizeof controller->dump_folder, folder);
    if (saves_dump)
        request_dump(controller, &controller->settings);
}

void controller_retry_dump(Controller *controller, const char *folder)
{
    controller_choose_dump_folder(controller, folder, false);
    request_dump(controller, &controller->message.dumped);
}

void controller_close(Controller *controller)
{
    controller->is_closing = true;
    controller->play_state = PLAY_STOPPED;
    worker_drop_frames(controller->worker);
    worker_drop_jobs(controller->worker, JOB_CLASS);
}

static void tell_success(Controller *controller, const Outcome *outcome)
{
    const Job *const job = &outcome->job;
    if (job->kind == JOB_TABLE) {
        controller->message.kind = MESSAGE_TABLE;
    } else if (job->kind == JOB_PLOT) {
        notify(controller,
               (Sentence){TXT_PLOT_WRITTEN,
                          {{"paths", (double)outcome->plot.paths},
                           {"down", rint(outcome->plot.pen_down)},
                           {"up", rint(outcome->plot.pen_up)}}},
               job->path);
    } else {
        static const TextId NOTICES[] = {[JOB_DUMP] = TXT_DUMP_WRITTEN,
                                         [JOB_PNG] = TXT_PICTURE_WRITTEN,
                                         [JOB_FIGURE] = TXT_PICTURE_WRITTEN,
                                         [JOB_FRAMES] = TXT_FRAMES_WRITTEN,
                                         [JOB_HANDOUT] = TXT_HANDOUT_WRITTEN};
        notify(controller, (Sentence){.wording = NOTICES[job->kind]}, job->path);
    }
}

void saving_conclude(Controller *controller, const Outcome *outcome)
{
    const JobKind kind = outcome->job.kind;
    const ProblemKind problem = outcome->problem.kind;
    Message *const message = &controller->message;
    LIST_FREE(&message->table);
    message->table = outcome->table;
    if (outcome->is_done) {
        tell_success(controller, outcome);
        return;
    }
    const TextId lost = kind == JOB_FRAMES ? TXT_FRAMES_CUT : TXT_NOT_WRITTEN;
    controller_notify(controller,
                      kind != JOB_TABLE && problem != PROBLEM_FILES_MIXED ? lost : TXT_NONE);
    if (problem == PROBLEM_NONE)
        return;
    controller->is_closing = false; /* the user may want to try again */
    tell_problem(controller, MESSAGE_ERROR, &outcome->problem, TXT_NONE);
    if (kind == JOB_DUMP && problem != PROBLEM_NO_MEMORY) {
        message->kind = MESSAGE_OFFER_FOLDER;
        message->text = phrase_with(controller->locale, TXT_DUMP_FAILED, message->text.chars);
        message->dumped = outcome->job.settings;
    }
}
