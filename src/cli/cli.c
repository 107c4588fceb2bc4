#include "cli.h"

#include "json.h"
#include "messages.h"
#include "options.h"
#include "watch.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/sort.h"
#include "zbuffer/stage/course.h"
#include "zbuffer/stage/export.h"

#include <stdio.h>

enum { MOST_REPEATS = 100000, EXIT_WRONG_PIXELS = 3 };

typedef struct {
    Command command;
    size_t repeat, frame_count;
    bool wants_stats, wants_svg;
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
    if (!call->command.is_given[SETTING_STEPS]) /* a lesson's run goes on from where it waits */
        settings.steps = UNSET;
    return export_frames(stage, &settings,
                         &(Film){folder, settings.size, call->frame_count, print_frame_number});
}

static bool is_plot(OwnValue given)
{
    return given.flag == OPTION_OUTPUT && text_ends_in(given.value, ".svg");
}

static bool check_output(Task *task, OwnValue given)
{
    switch (given.flag) {
    case OPTION_OUTPUT:
    case OPTION_FIGURE:
        return output_check(task, given.value);
    case OPTION_DUMP:
        return output_check_in(task, given.value, DUMP_3D_NAME) &&
               output_check_in(task, given.value, DUMP_2D_NAME);
    case OPTION_FRAMES:
        return output_check_in(task, given.value, FIRST_FRAME_NAME);
    default:
        return true;
    }
}

static bool write_output(Stage *stage, const Call *call, OwnValue given, PlotStats *plot)
{
    const Settings *const settings = &call->command.settings;
    switch (given.flag) {
    case OPTION_OUTPUT:
        return is_plot(given) ? export_plot(stage, settings, given.value, plot)
                              : export_png(stage, settings, settings->size, given.value);
    case OPTION_FIGURE:
        return export_figure(stage, settings, settings->size, given.value);
    case OPTION_DUMP:
        return export_dump(stage, settings, given.value);
    case OPTION_FRAMES:
        return write_frames(stage, call, given.value);
    default:
        return true;
    }
}

static bool is_folder(OwnValue given)
{
    return given.flag == OPTION_DUMP || given.flag == OPTION_FRAMES;
}

/* A file may go into a folder that this same call makes. */
static bool is_in_new_folder(const Command *command, OwnValue given)
{
    for (const OwnValue *other = command->own_values;
         other < command->own_values + command->own_value_count; other++)
        if (is_folder(*other) && !is_folder(given) && !system_exists(other->value) &&
            strncmp(given.value, other->value, strlen(other->value)) == 0)
            return true;
    return false;
}

/* Every output is checked first, so that a wrong name does not waste a long run. */
static bool carry_out(Stage *stage, const Call *call, Stats *stats, PlotStats *plot)
{
    const Command *const command = &call->command;
    const OwnValue *const end = command->own_values + command->own_value_count;
    for (const OwnValue *given = command->own_values; given < end; given++)
        if (!is_in_new_folder(command, *given) && !check_output(stage->task, *given))
            return false;
    if (!stage_load(stage, &command->settings))
        return false;
    message_say(LANGUAGE_ENGLISH, model_notes_sentence(stage->notes), command->settings.model);
    bool going = !call->wants_stats || measure(stage, call, stats);
    for (const OwnValue *given = command->own_values; going && given < end; given++)
        going = !is_folder(*given) || folder_make(stage->task, given->value);
    for (const OwnValue *given = command->own_values; going && given < end; given++)
        going = write_output(stage, call, *given, plot);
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

static int perform(const Call *call)
{
    Task task = {.pool = pool_create(int_max(0, call->command.settings.threads))};
    Stage stage;
    Watch watch;
    Stats stats = {0};
    PlotStats plot = {0};
    stage_init(&stage, &task);
    watch_begin(&watch, &task,
                call->command.own[OPTION_FRAMES] == NULL); /* frames show their own */
    const bool is_done = carry_out(&stage, call, &stats, &plot);
    watch_end(&watch);

    if (is_done && call->wants_stats)
        json_print(&stage, &stats, call->wants_svg ? &plot : NULL);
    else if (is_done && call->wants_svg)
        print_plot(&plot);
    stage_free(&stage);
    pool_destroy(task.pool);
    if (!is_done)
        return message_failure(&task.problem);
    if (stats.verdict.wrong > 0 || stats.verdict.advice != TXT_NONE)
        message_say(call->command.settings.language, verdict_sentence(&stats.verdict), "");
    return stats.verdict.wrong > 0 ? EXIT_WRONG_PIXELS : EXIT_SUCCESS;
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

static int dispatch(int count, char **arguments)
{
    Call call = {.repeat = 1, .frame_count = USUAL_FRAMES};
    Task reading = {0};
    Course course = {0};
    const bool is_read =
        course_read_call(&reading, count, arguments, &(Syntax){OPTIONS, OPTION_COUNT, false},
                         &call.command, &course, &(int){0});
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
    if (!call.wants_stats && given[OPTION_OUTPUT] == NULL && given[OPTION_DUMP] == NULL &&
        given[OPTION_FIGURE] == NULL && given[OPTION_FRAMES] == NULL)
        return message_wrong_call("There is nothing to do. Give -o FILE, --dump DIR or --stats.");
    for (size_t i = 0; i < call.command.own_value_count; i++) {
        const OwnValue output = call.command.own_values[i];
        call.wants_svg |= is_plot(output);
        if (output.flag == OPTION_OUTPUT && !is_plot(output) && !text_ends_in(output.value, ".png"))
            return message_wrong_call("--output: the file's name must end in .png or .svg.");
        if (output.flag == OPTION_FIGURE && !text_ends_in(output.value, ".svg"))
            return message_wrong_call("--figure: the file's name must end in .svg.");
    }
    if (call.wants_svg && !settings_check_plot(&call.command.settings, &problem))
        return message_wrong_setting(&problem);
    if (!call.wants_svg &&
        (call.command.is_given[SETTING_VIEWS] || call.command.is_given[SETTING_SCALE]))
        message_print(
            "zbuffer-cli: --views and --scale change only a plot, which is -o FILE.svg.\n");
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
