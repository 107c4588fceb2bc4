#include "cli.h"

#include "call.h"
#include "checking.h"
#include "json.h"
#include "messages.h"
#include "options.h"
#include "watch.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/sort.h"
#include "zbuffer/stage/emptiness.h"
#include "zbuffer/stage/export.h"
#include "zbuffer/stage/framing.h"

#include <stdio.h>

static bool measure(Stage *stage, const Call *call, Stats *stats)
{
    double *const times = task_allocate(stage->task, MAX_VIEWS * call->repeat, sizeof *times);
    bool going = times != NULL;
    for (size_t frame = 0; going && frame < call->repeat; frame++) {
        stage_forget_frame(stage);
        going = stage_draw(stage, &call->command.settings);
        for (int view = 0; going && view < stage->view_count; view++)
            times[(size_t)view * call->repeat + frame] = view_frame_ms(&stage->views[view]);
    }
    going = going && stage_measure(stage, stats);
    for (int view = 0; going && view < stage->view_count; view++)
        stats->views[view].frame_ms =
            sort_median(times + (size_t)view * call->repeat, call->repeat);
    free(times);
    return going;
}

static void print_frame_number(unsigned number, unsigned count)
{
    char text[64];
    (void)snprintf(text, sizeof text, "\rframe %u of %u%s", number, count,
                   number == count ? "\n" : "");
    message_print(text);
}

static bool write_frames(Stage *stage, const Call *call, const char *folder)
{
    Settings settings = call->command.settings;
    if (!call->command.is_typed[SETTING_STEPS]) /* a lesson's run goes on from where it waits */
        settings.steps = UNSET;
    return export_frames(stage, &settings,
                         &(Film){folder, settings.size, call->frame_count, print_frame_number});
}

static bool write_output(Stage *stage, const Call *call, Destination output, PlotStats *plot)
{
    const Settings *const settings = &call->command.settings;
    switch (output.kind) {
    case OUTPUT_PNG:
        return export_png(stage, settings, settings->size, output.path);
    case OUTPUT_FIGURE:
        return export_figure(stage, settings, settings->size, output.path);
    case OUTPUT_PLOT:
        return export_plot(stage, settings, output.path, plot);
    case OUTPUT_DUMP:
        return export_dump(stage, settings, output.path);
    case OUTPUT_FRAMES:
        return write_frames(stage, call, output.path);
    case OUTPUT_HANDOUT:
        return handout_write(stage, &call->handout, output.path, NULL);
    case OUTPUT_ANSWERS:
        return handout_write(stage, &call->handout, NULL, output.path);
    default: /* the marks come last */
        return true;
    }
}

/* A file may go into a folder that this same call makes. */
static bool is_in_new_folder(const Call *call, Destination output)
{
    for (const Destination *other = call->outputs; other < call->outputs + call->output_count;
         other++)
        if (destination_is_folder(*other) && !destination_is_folder(output) &&
            !system_exists(other->path) &&
            strncmp(output.path, other->path, strlen(other->path)) == 0)
            return true;
    return false;
}

/* Why the picture is empty, or which of its cells only a rule decides. It is said once, however
 * many outputs there are. */
static void tell_of_picture(Stage *stage, bool *is_told)
{
    const Doubts doubts = *is_told ? (Doubts){.count = 0} : doubts_find(&stage->views[0].run);
    for (int i = 0; i < doubts.count; i++)
        message_say(LANGUAGE_ENGLISH, doubts.items[i], "");
    *is_told |= doubts.count > 0;
    for (int view = 0; view < stage->view_count && !*is_told; view++) {
        const Sentence why = emptiness_explain(&stage->views[view]);
        message_say(LANGUAGE_ENGLISH, why, "");
        *is_told = why.wording != TXT_NONE;
    }
}

/* Every output is checked first, so that a wrong name does not waste a long run. */
static bool check_outputs(Task *task, const Call *call)
{
    for (size_t i = 0; i < call->output_count; i++)
        if (!is_in_new_folder(call, call->outputs[i]) && !destination_check(task, call->outputs[i]))
            return false;
    return true;
}

static bool carry_out(Stage *stage, Call *call, Stats *stats, PlotStats *plot)
{
    Command *const command = &call->command;
    const Destination *const end = call->outputs + call->output_count;
    if (!stage_load(stage, &command->settings) ||
        (call->lesson > 0 && !stage_open_model(stage, &command->settings, command->is_given)))
        return false;
    message_say(LANGUAGE_ENGLISH, model_notes_sentence(stage->notes), command->settings.model);

    bool going = !call->wants_stats || measure(stage, call, stats);
    bool is_told = false;
    if (going && call->wants_stats)
        tell_of_picture(stage, &is_told);
    for (const Destination *output = call->outputs; going && output < end; output++)
        going = !destination_is_folder(*output) || folder_make(stage->task, output->path);
    for (const Destination *output = call->outputs; going && output < end; output++) {
        going = write_output(stage, call, *output, plot);
        if (going && output->kind != OUTPUT_DUMP &&
            (output->kind < OUTPUT_HANDOUT || call->handout.tasks.count == 1) &&
            (output->kind != OUTPUT_PLOT || plot->paths == 0))
            tell_of_picture(stage, &is_told);
    }
    if (plot->may_be_in_metres && !command->is_given[SETTING_UNIT])
        message_say(LANGUAGE_ENGLISH, (Sentence){.wording = TXT_NOTE_METRES},
                    command->settings.model);
    /* The JSON also reads the stage, which an output may have left in another state. */
    return going &&
           (!call->wants_stats || (stage_run(stage, &command->settings) && stage_trace(stage)));
}

static void print_plot(const PlotStats *plot)
{
    printf("paths: %.0f, pen down: %.0f mm, pen up: %.0f mm", (double)plot->paths, plot->pen_down,
           plot->pen_up);
    if (plot->scale > 0)
        printf(", scale: %s, model: %.4g x %.4g x %.4g mm", ratio_text(plot->scale, 4, '.').chars,
               plot->model_size.y, plot->model_size.x, plot->model_size.z);
    printf("\n");
}

static bool write_marks(Task *task, const Call *call, const Submissions *class)
{
    const TableForm form = {locale_of(call->command.settings.language), ',', .folder = ""};
    for (size_t i = 0; i < call->output_count; i++)
        if (call->outputs[i].kind == OUTPUT_MARKS &&
            !class_write_marks(task, class, form, call->outputs[i].path))
            return false;
    return true;
}

/* Of a picture that cannot be judged, nothing is drawn. */
static bool perform_on(Stage *stage, Call *call, Submissions *class)
{
    const Command *const command = &call->command;
    Stats stats = {0};
    PlotStats plot = {0};
    if (!check_outputs(stage->task, call) ||
        (command->check_count > 0 &&
         !class_gather(stage->task, command->checks, command->check_count, class)))
        return false;
    if (call->has_class)
        return checking_mark_all(stage, command, class) && write_marks(stage->task, call, class);
    if (class->count > 0 && !class_mark(stage, &command->settings, class, 0, &stats))
        return false;
    task_report_file(stage->task, PHASE_DRAWING, 0, 0);
    if (verdict_grade(&stats.verdict) != GRADE_UNREADABLE && !carry_out(stage, call, &stats, &plot))
        return false;
    if (class->count > 0)
        checking_tell(stage, &stats, call->wants_svg ? &plot : NULL, class->items,
                      command->settings.language);
    else if (call->wants_stats)
        json_print(stage, &stats, call->wants_svg ? &plot : NULL);
    else if (call->wants_svg)
        print_plot(&plot);
    return write_marks(stage->task, call, class);
}

static int perform(Call *call)
{
    Task task = {.pool = pool_create(int_max(0, call->command.settings.threads))};
    Stage stage;
    Watch watch;
    Submissions class = {0};
    stage_init(&stage, &task);
    watch_begin(&watch, &task,
                call->command.own[OPTION_FRAMES] == NULL); /* frames show their own */
    const bool is_done = perform_on(&stage, call, &class);
    watch_end(&watch);
    const int status = is_done ? checking_exit_status(&class) : message_failure(&task.problem);
    class_free(&class);
    stage_free(&stage);
    pool_destroy(task.pool);
    return status;
}

static int dispatch(int count, char **arguments)
{
    Call call;
    int status = call_read(count, arguments, &call);
    if (status == CALL_IS_READ)
        status = perform(&call);
    handout_free(&call.handout);
    return status;
}

int cli_run(int count, char **arguments)
{
    const int status = dispatch(count, arguments);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    return message_failure(&(Problem){
        .kind = PROBLEM_FILE_OTHER, .path = "standard output", .detail = "writing failed."});
}
