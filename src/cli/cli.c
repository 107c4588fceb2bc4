#include "cli.h"

#include "checking.h"
#include "json.h"
#include "messages.h"
#include "options.h"
#include "watch.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/sort.h"
#include "zbuffer/course/course.h"
#include "zbuffer/stage/destination.h"
#include "zbuffer/stage/effect.h"
#include "zbuffer/stage/emptiness.h"
#include "zbuffer/stage/export.h"
#include "zbuffer/stage/framing.h"

#include <stdio.h>

enum { MOST_REPEATS = 100000 };

typedef struct {
    Command command;
    size_t repeat, frame_count;
    Destination outputs[COMMAND_MAX_OWN_VALUES];
    size_t output_count;
    int lesson; /* or 0 */
    bool wants_stats, wants_svg;
    bool has_class; /* several pictures to check, or a folder of them */
} Call;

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

/* It is said once, however many outputs are empty. */
static void tell_of_emptiness(Stage *stage, bool *is_told)
{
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
        tell_of_emptiness(stage, &is_told);
    for (const Destination *output = call->outputs; going && output < end; output++)
        going = !destination_is_folder(*output) || folder_make(stage->task, output->path);
    for (const Destination *output = call->outputs; going && output < end; output++) {
        going = write_output(stage, call, *output, plot);
        if (going && output->kind != OUTPUT_DUMP &&
            (output->kind != OUTPUT_PLOT || plot->paths == 0))
            tell_of_emptiness(stage, &is_told);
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

static bool read_count(const Command *command, Option option, double low, double high,
                       size_t *count, Problem *problem)
{
    const Setting rule = {.key = OPTIONS[option].key, .kind = KIND_WHOLE, .low = low, .high = high};
    double value = (double)*count;
    if (command->own[option] != NULL &&
        !setting_parse_number(&rule, command->own[option], '.', &value, problem))
        return false;
    *count = (size_t)value;
    return true;
}

static void tell_of_unused_flags(const Call *call)
{
    const Command *const command = &call->command;
    const char *const *const given = command->own;
    static const Purpose PURPOSES[] = {
        [OUTPUT_PNG] = FOR_PICTURE, [OUTPUT_FIGURE] = FOR_PICTURE, [OUTPUT_PLOT] = FOR_PLOT,
        [OUTPUT_DUMP] = FOR_DUMP,   [OUTPUT_FRAMES] = FOR_PICTURE, [OUTPUT_MARKS] = FOR_STATS};
    unsigned purposes = call->wants_stats ? FOR_STATS : 0U;
    for (size_t i = 0; i < call->output_count; i++)
        purposes |= PURPOSES[call->outputs[i].kind];
    if ((purposes & FOR_PLOT) != 0 && command->settings.views != 0)
        purposes ^= FOR_PAPER;

    char list[2048];
    Text flags = text_in(list, sizeof list);
    settings_list_unused(&command->settings, command->is_typed, purposes, &flags);
    if (call->repeat != 1 && !call->wants_stats)
        text_add(&flags, flags.length > 0 ? ", --repeat" : "--repeat");
    if (call->frame_count != USUAL_FRAMES && given[OPTION_FRAMES] == NULL)
        text_add(&flags, flags.length > 0 ? ", --frame-count" : "--frame-count");
    if (flags.length > 0)
        message_say(LANGUAGE_ENGLISH, (Sentence){.wording = TXT_NOTE_UNUSED}, list);
}

/* Those that write a file, with the ending that its name must have. */
static const struct {
    Option option;
    OutputKind kind;
    const char *ending, *complaint;
} WRITERS[] = {
    {OPTION_OUTPUT, OUTPUT_PLOT, ".svg", NULL},
    {OPTION_OUTPUT, OUTPUT_PNG, ".png", "--output: the file's name must end in .png or .svg."},
    {OPTION_FIGURE, OUTPUT_FIGURE, ".svg", "--figure: the file's name must end in .svg."},
    {OPTION_MARKS, OUTPUT_MARKS, ".csv", "--marks: the file's name must end in .csv."},
    {OPTION_DUMP, OUTPUT_DUMP, "", NULL},
    {OPTION_FRAMES, OUTPUT_FRAMES, "", NULL}};

/* Returns what is wrong with it, or NULL. */
static const char *add_output(Call *call, OwnValue given)
{
    const char *complaint = NULL;
    for (size_t i = 0; i < COUNT_OF(WRITERS); i++) {
        if (WRITERS[i].option != given.flag)
            continue;
        complaint = WRITERS[i].complaint;
        if (!text_ends_in(given.value, WRITERS[i].ending))
            continue;
        call->outputs[call->output_count++] = (Destination){WRITERS[i].kind, given.value};
        call->wants_svg |= WRITERS[i].kind == OUTPUT_PLOT;
        return call->has_class && WRITERS[i].kind != OUTPUT_MARKS
                   ? "With several pictures to check, only --marks can be written."
                   : NULL;
    }
    return complaint;
}

static const char *list_outputs(Call *call)
{
    const Command *const command = &call->command;
    for (size_t i = 0; i < command->own_value_count; i++) {
        const char *const complaint = add_output(call, command->own_values[i]);
        if (complaint != NULL)
            return complaint;
    }
    if (command->own[OPTION_MARKS] != NULL && command->check_count == 0)
        return "--marks needs --check, with the pictures to mark.";
    if (call->has_class && command->is_given[SETTING_INSPECT])
        return "--inspect needs a single picture to check.";
    return call->wants_stats || call->output_count > 0
               ? NULL
               : "There is nothing to do. Give -o FILE, --dump DIR or --stats.";
}

static int dispatch(int count, char **arguments)
{
    Call call = {.repeat = 1, .frame_count = USUAL_FRAMES};
    Task reading = {0};
    Course course = {0};
    const bool is_read =
        course_read_call(&reading, count, arguments, &(Syntax){OPTIONS, OPTION_COUNT, false},
                         &call.command, &course, &call.lesson);
    course_free(&course);
    if (!is_read)
        return problem_is_of_file(&reading.problem) ? message_failure(&reading.problem)
                                                    : message_wrong_setting(&reading.problem);
    Problem problem;
    if (!read_count(&call.command, OPTION_REPEAT, 1, MOST_REPEATS, &call.repeat, &problem) ||
        !read_count(&call.command, OPTION_FRAME_COUNT, 2, MOST_FRAMES, &call.frame_count, &problem))
        return message_wrong_setting(&problem);

    const char *const *const given = call.command.own;
    if (given[OPTION_HELP] != NULL) {
        options_print_help();
        return EXIT_SUCCESS;
    }
    if (given[OPTION_VERSION] != NULL) {
        printf("zbuffer-cli %s\n", ZBUFFER_VERSION);
        return EXIT_SUCCESS;
    }
    call.wants_stats = given[OPTION_STATS] != NULL || call.command.is_given[SETTING_INSPECT] ||
                       call.command.is_given[SETTING_CHECK];
    call.has_class = call.command.check_count > 1 || system_is_folder(call.command.settings.check);
    const char *const complaint = list_outputs(&call);
    if (complaint != NULL)
        return message_wrong_call(complaint);
    if ((call.wants_svg && !settings_check_plot(&call.command.settings, &problem)) ||
        !destinations_are_apart(call.outputs, call.output_count, &call.command.settings,
                                call.command.lessons != NULL ? call.command.lessons : "", &problem))
        return message_wrong_setting(&problem);
    tell_of_unused_flags(&call);
    return perform(&call);
}

int cli_run(int count, char **arguments)
{
    const int status = dispatch(count, arguments);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    return message_failure(&(Problem){
        .kind = PROBLEM_FILE_OTHER, .path = "standard output", .detail = "writing failed."});
}
