#include "call.h"

#include "messages.h"
#include "options.h"

#include "zbuffer/base/system.h"
#include "zbuffer/settings/typing.h"
#include "zbuffer/stage/effect.h"
#include "zbuffer/stage/export.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_REPEATS = 100000 };

static const Syntax SYNTAX = {OPTIONS, OPTION_COUNT, false};

static bool wants_handout(const Command *command)
{
    return command->own[OPTION_HANDOUT] != NULL || command->own[OPTION_ANSWERS] != NULL;
}

static bool names_all_lessons(const Command *command)
{
    return command->lesson != NULL && strcmp(command->lesson, ALL_LESSONS) == 0;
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
        [OUTPUT_PNG] = FOR_PICTURE,    [OUTPUT_FIGURE] = FOR_PICTURE, [OUTPUT_PLOT] = FOR_PLOT,
        [OUTPUT_DUMP] = FOR_DUMP,      [OUTPUT_FRAMES] = FOR_PICTURE, [OUTPUT_MARKS] = FOR_STATS,
        [OUTPUT_HANDOUT] = FOR_PIXELS, [OUTPUT_ANSWERS] = FOR_PIXELS};
    unsigned purposes = call->wants_stats ? FOR_STATS : 0U;
    for (size_t i = 0; i < call->output_count; i++)
        purposes |= PURPOSES[call->outputs[i].kind];
    if ((purposes & FOR_PLOT) != 0 && command->settings.views != 0)
        purposes ^= FOR_PAPER;

    char list[2048];
    Text flags = text_in(list, sizeof list);
    /* A handout is always in words, and what one of its lessons has no use for, another may. */
    bool is_typed[SETTING_COUNT];
    memcpy(is_typed, command->is_typed, sizeof is_typed);
    is_typed[SETTING_LANGUAGE] &= !wants_handout(command);
    if (call->handout.tasks.count <= 1)
        settings_list_unused(wants_handout(command) ? &call->handout.tasks.items->settings
                                                    : &command->settings,
                             is_typed, purposes, &flags);
    if (call->handout.copies > 0 && !wants_handout(command))
        text_add(&flags, flags.length > 0 ? ", --copies" : "--copies");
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
    {OPTION_HANDOUT, OUTPUT_HANDOUT, ".html", "--handout: the file's name must end in .html."},
    {OPTION_ANSWERS, OUTPUT_ANSWERS, ".html", "--answers: the file's name must end in .html."},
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
    static const char ONLY_FOR_HANDOUTS[] = "--lesson all is only for --handout and --answers.";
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
    if (wants_handout(command) && command->check_count > 0)
        return "A picture to check cannot go on a handout.";
    if (wants_handout(command) && call->handout.copies > 0 && command->is_typed[SETTING_VARIANT])
        return "--copies gives the variants 1 to N, so leave --variant out.";
    for (size_t i = 0; i < call->output_count; i++)
        if (names_all_lessons(command) && call->outputs[i].kind < OUTPUT_HANDOUT)
            return ONLY_FOR_HANDOUTS;
    if (names_all_lessons(command) && call->wants_stats)
        return ONLY_FOR_HANDOUTS;
    return call->wants_stats || call->output_count > 0
               ? NULL
               : "There is nothing to do. Give -o FILE, --dump DIR or --stats.";
}

static bool gather_handout(Task *task, int count, char **arguments, const Course *course,
                           Call *call)
{
    const Command *const command = &call->command;
    if (call->lesson == 0)
        return handout_add_state(task, &call->handout, &command->settings, command->is_given);
    if (command->lesson != NULL && !names_all_lessons(command))
        return handout_add_lesson(task, &call->handout, course, call->lesson, command);
    bool going = true;
    for (int lesson = 1; going && lesson <= (int)course->lessons.count; lesson++) {
        Command own = *command;
        going = course_read_over(task, count, arguments, &SYNTAX, course, lesson, &own) &&
                handout_add_lesson(task, &call->handout, course, lesson, &own);
    }
    return going;
}

static bool read_flags(Task *task, int count, char **arguments, Call *call)
{
    const Command *const command = &call->command;
    Course course = {0};
    Problem problem;
    size_t copies = 0;
    bool going =
        course_read_call(task, count, arguments, &SYNTAX, &call->command, &course, &call->lesson) &&
        ((read_count(command, OPTION_REPEAT, 1, MOST_REPEATS, &call->repeat, &problem) &&
          read_count(command, OPTION_FRAME_COUNT, 2, MOST_FRAMES, &call->frame_count, &problem) &&
          read_count(command, OPTION_COPIES, 1, MOST_COPIES, &copies, &problem)) ||
         task_fail(task, &problem));
    call->handout = (Handout){command->settings.language, .copies = (int)copies};
    going =
        going && (!wants_handout(command) || gather_handout(task, count, arguments, &course, call));
    course_free(&course);
    return going;
}

int call_read(int count, char **arguments, Call *call)
{
    *call = (Call){.repeat = 1, .frame_count = USUAL_FRAMES};
    const Command *const command = &call->command;
    Task task = {0};
    if (!read_flags(&task, count, arguments, call))
        return problem_is_of_file(&task.problem) ? message_failure(&task.problem)
                                                 : message_wrong_setting(&task.problem);
    if (command->own[OPTION_HELP] != NULL) {
        options_print_help();
        return EXIT_SUCCESS;
    }
    if (command->own[OPTION_VERSION] != NULL) {
        printf("zbuffer-cli %s\n", ZBUFFER_VERSION);
        return EXIT_SUCCESS;
    }
    /* A lesson's inspected pixel is part of its page, and asks for no JSON. */
    const bool inspects = wants_handout(command) ? command->is_typed[SETTING_INSPECT]
                                                 : command->is_given[SETTING_INSPECT];
    call->wants_stats =
        command->own[OPTION_STATS] != NULL || inspects || command->is_given[SETTING_CHECK];
    call->has_class = command->check_count > 1 || system_is_folder(command->settings.check);
    const char *const complaint = list_outputs(call);
    if (complaint != NULL)
        return message_wrong_call(complaint);
    Problem problem;
    if ((call->wants_svg && !settings_check_plot(&command->settings, &problem)) ||
        !destinations_are_apart(call->outputs, call->output_count, &command->settings,
                                command->lessons != NULL ? command->lessons : "", &problem))
        return message_wrong_setting(&problem);
    tell_of_unused_flags(call);
    return CALL_IS_READ;
}
