/* A picture to check, or a class of them. Both are checked again at every change, until the user
 * ends the check. */
#include "checking.h"

#include "requests.h"
#include "zbuffer/controller/actions.h"
#include "zbuffer/stage/effect.h"

static void forget_marks(Controller *controller)
{
    class_free(&controller->class.rows);
    controller->class.is_asked = false;
    controller->class.markings++;
    if (controller->notice.wording == TXT_CLASS_NONE_RIGHT)
        notify(controller, (Sentence){.wording = TXT_NONE}, "");
}

void checking_close_class(Controller *controller)
{
    Class *const class = &controller->class;
    if (controller->worker != NULL)
        worker_drop_jobs(controller->worker, JOB_CLASS);
    forget_marks(controller);
    class->folder[0] = '\0';
    class->shown = UNSET;
}

void checking_start(Controller *controller)
{
    Settings *const settings = &controller->settings;
    controller->class.shown = UNSET;
    if (system_is_folder(settings->check)) {
        text_copy(controller->class.folder, sizeof(Path), settings->check);
        settings->check[0] = '\0';
    } else if (settings_has_check(settings)) {
        settings_suit_check(settings);
        controller->is_chosen[SETTING_STYLE] = controller->awaits_verdict = true;
    }
}

static void show_picture(Controller *controller, const char *path, bool reads_anew)
{
    Settings next = controller->settings;
    text_copy(next.check, sizeof next.check, path);
    next.readings += reads_anew;
    next.inspect = (Pair){UNSET, UNSET};
    controller->is_style_undecided = false;
    controller_notify(controller, TXT_NONE);
    request_anew(controller, &next);
}

void controller_check(Controller *controller, const char *path)
{
    Path own; /* `path` may be the class's */
    text_copy(own, sizeof own, path);
    const bool is_folder = system_is_folder(own);
    checking_close_class(controller);
    text_copy(controller->class.folder, sizeof own, is_folder ? own : "");
    controller->awaits_verdict = !is_folder;
    show_picture(controller, is_folder ? "" : own, true);
}

void controller_show_submission(Controller *controller, int row)
{
    Class *const class = &controller->class;
    if (row < 0 || (size_t)row >= class->rows.count || row == class->shown)
        return;
    const Submission *const own = &class->rows.items[row];
    if (!own->is_left_shut) {
        class->shown = row;
        show_picture(controller, own->path, false);
    } else {
        tell_problem(controller, MESSAGE_ERROR,
                     (Problem[]){verdict_problem(&own->verdict, own->path)}, TXT_NONE);
    }
}

void controller_end_check(Controller *controller)
{
    Settings next = controller->settings;
    checking_close_class(controller);
    next.check[0] = '\0';
    next.style = settings_has_check(&controller->settings) ? STYLE_OUTLINE : next.style;
    request_anew(controller, &next);
}

/* Excel in Slovenia, as wherever the comma is the decimal sign, expects semicolons. */
void controller_save_marks(Controller *controller, const char *path)
{
    const Class *const class = &controller->class;
    const Locale locale = controller->locale;
    const bool has_semicolons = locale.decimal_sign == ',' || controller->system_sign == ',';
    const TableForm form = {locale, has_semicolons ? ';' : ',', true, class->folder};
    Task task = {0};
    if (class_write_marks(&task, &class->rows, form, path))
        notify(controller, (Sentence){.wording = TXT_CLASS_WRITTEN}, path);
    else
        tell_problem(controller, MESSAGE_ERROR, &task.problem, TXT_NONE);
}

static bool is_same_assignment(const Settings *a, const Settings *b)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (SETTINGS[id].redo >= REDO_VIEW && id != SETTING_CHECK && !check_decides(id) &&
            settings_differ_in(a, b, id))
            return false;
    return true;
}

void checking_note_frame(Controller *controller)
{
    Class *const class = &controller->class;
    const Frame *const frame = &controller->frame;
    if (class->is_asked && !is_same_assignment(&class->marked_for, &frame->settings))
        forget_marks(controller);
    if (frame->request != controller->last_request)
        return;
    if (controller->awaits_verdict && verdict_grade(&frame->stats.verdict) == GRADE_UNREADABLE)
        tell_problem(controller, MESSAGE_ERROR,
                     (Problem[]){verdict_problem(&frame->stats.verdict, frame->settings.check)},
                     TXT_NONE);
    controller->awaits_verdict = false;
    if (class->folder[0] == '\0' || class->is_asked || controller->is_closing)
        return;
    Job job = {.kind = JOB_CLASS, .request = ++class->markings, .settings = frame->settings};
    text_copy(job.path, sizeof job.path, class->folder);
    class->marked_for = frame->settings;
    class->is_asked = true;
    request_file(controller, &job);
}

void checking_take_class(Controller *controller, Outcome *outcome)
{
    Class *const class = &controller->class;
    if (outcome->job.request != class->markings || !outcome->is_done)
        class_free(&outcome->class);
    if (outcome->job.request != class->markings)
        return;
    class->rows = outcome->class;
    if (outcome->problem.kind != PROBLEM_NONE) {
        checking_close_class(controller);
        tell_problem(controller, MESSAGE_ERROR, &outcome->problem, TXT_NONE);
    } else if (!outcome->is_done) { /* a frame has gone before it */
        class->is_asked = false;
        checking_note_frame(controller);
    }
    for (int row = 0; class->shown == UNSET && (size_t)row < class->rows.count; row++)
        if (!class->rows.items[row].is_left_shut)
            controller_show_submission(controller, row);
    bool has_right = false;
    for (size_t row = 0; row < class->rows.count; row++)
        has_right |= verdict_grade(&class->rows.items[row].verdict) == GRADE_RIGHT;
    if (class->rows.count > 0 && !has_right)
        notify(controller, (Sentence){.wording = TXT_CLASS_NONE_RIGHT}, "");
}
