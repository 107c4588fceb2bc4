#include "cli.h"

#include "messages.h"
#include "options.h"
#include "stats.h"
#include "watch.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/sort.h"
#include "zbuffer/player/export.h"

#include <stdio.h>

enum { MOST_REPEATS = 100000, MOST_FRAMES = 100000, USUAL_FRAMES = 101 };

typedef struct {
    Command command;
    size_t repeat, frame_count;
    bool wants_stats, wants_svg;
} Call;

static bool measure(Stage *stage, const Call *call, Figures *figures)
{
    double *const times = task_allocate(stage->task, MAX_PANES * call->repeat, sizeof *times);
    bool going = times != NULL;
    for (size_t frame = 0; going && frame < call->repeat; frame++) {
        stage_forget_frame(stage);
        going = stage_draw(stage, &call->command.settings);
        for (int pane = 0; pane < MAX_PANES; pane++)
            times[(size_t)pane * call->repeat + frame] = stage_frame_ms(stage, pane);
    }
    going = going && stage_measure(stage, figures);
    for (int pane = 0; going && pane < MAX_PANES; pane++)
        figures->panes[pane].frame_ms =
            sort_median(times + (size_t)pane * call->repeat, call->repeat);
    free(times);
    return going;
}

/* The first frame is the empty picture, and the last is the one that -o would write. */
static bool write_frames(Stage *stage, const Call *call, const char *folder)
{
    Settings settings = call->command.settings;
    if (!folder_make(stage->task, folder) || !stage_draw(stage, &settings))
        return false;
    const uint64_t steps = stage->panes[0].run.step;
    const uint64_t last = steps < call->frame_count - 1 ? steps : call->frame_count - 1;
    bool going = true;
    for (uint64_t frame = 0; going && frame <= last; frame++) {
        char text[64];
        (void)snprintf(text, sizeof text, "\rframe %u of %u", (unsigned)frame + 1,
                       (unsigned)last + 1);
        message_print(text);
        char path[PATH_CAPACITY];
        (void)snprintf(text, sizeof text, "frame-%05u.png", (unsigned)frame);
        settings.steps = (int)(last == 0 ? 0 : steps * frame / last);
        going = path_join(stage->task, path, folder, text) &&
                export_png(stage, &settings, settings.size, path);
    }
    message_print("\n");
    return going;
}

static bool carry_out(Stage *stage, const Call *call, Figures *figures, PlotFigures *plot)
{
    const Settings *const settings = &call->command.settings;
    const char *const output = call->command.own[OPTION_OUTPUT];
    const char *const dump = call->command.own[OPTION_DUMP];
    const char *const frames = call->command.own[OPTION_FRAMES];
    return stage_load(stage, settings) && (!call->wants_stats || measure(stage, call, figures)) &&
           (output == NULL ||
            (call->wants_svg ? export_svg(stage, settings, output, plot)
                             : export_png(stage, settings, settings->size, output))) &&
           (dump == NULL ||
            (folder_make(stage->task, dump) && export_dump(stage, settings, dump))) &&
           (frames == NULL || write_frames(stage, call, frames));
}

static int perform(const Call *call)
{
    Task task = {.pool = pool_create(int_max(0, call->command.settings.threads))};
    Stage stage;
    Watch watch;
    Figures figures;
    PlotFigures plot;
    stage_init(&stage, &task);
    watch_begin(&watch, &task,
                call->command.own[OPTION_FRAMES] == NULL); /* frames show their own */
    const bool is_done = carry_out(&stage, call, &figures, &plot);
    watch_end(&watch);

    if (is_done && call->wants_stats)
        stats_print(&figures, &stage.history, call->wants_svg ? &plot : NULL);
    else if (is_done && call->wants_svg)
        printf("paths: %.0f, pen down: %.0f mm, pen up: %.0f mm\n", (double)plot.paths,
               plot.pen_down, plot.pen_up);
    stage_free(&stage);
    pool_destroy(task.pool);
    return is_done ? EXIT_SUCCESS : message_failure(&task.problem);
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
    Problem problem;
    if (!command_read(count, arguments, &(Syntax){OPTIONS, OPTION_COUNT, false}, &call.command,
                      &problem) ||
        !read_count(&call.command, OPTION_REPEAT, 1, MOST_REPEATS, &call.repeat, &problem) ||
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
    call.wants_stats = given[OPTION_STATS] != NULL || call.command.is_given[SETTING_INSPECT];
    if (!call.wants_stats && given[OPTION_OUTPUT] == NULL && given[OPTION_DUMP] == NULL &&
        given[OPTION_FRAMES] == NULL)
        return message_wrong_call("There is nothing to do. Give -o FILE, --dump DIR or --stats.");
    call.wants_svg = given[OPTION_OUTPUT] != NULL && text_ends_in(given[OPTION_OUTPUT], ".svg");
    if (given[OPTION_OUTPUT] != NULL && !call.wants_svg &&
        !text_ends_in(given[OPTION_OUTPUT], ".png"))
        return message_wrong_call("--output: the file's name must end in .png or .svg.");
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
