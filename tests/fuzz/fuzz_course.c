/* Any bytes, as a lesson file and as a picture to check: they must be used, or refused with a
 * reason. */
#include "zbuffer/base/file.h"
#include "zbuffer/course/handout.h"
#include "zbuffer/stage/compose.h"
#include "zbuffer/stage/stats.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool is_so)
{
    if (!is_so)
        abort();
}

/* Only a scene of the usual size, since a large one would only be slower. */
static void try_as_handout(const Course *course, const Command *command)
{
    const Settings usual = settings_default();
    if (settings_differ_in(&command->settings, &usual, SETTING_MERIDIANS) ||
        settings_differ_in(&command->settings, &usual, SETTING_PARALLELS) ||
        settings_differ_in(&command->settings, &usual, SETTING_SIZE))
        return;
    Task task = {0};
    Stage stage;
    Handout handout = {.language = LANGUAGE_ENGLISH};
    stage_init(&stage, &task);
    require((handout_add_lesson(&task, &handout, course, 1, command) &&
             handout_write(&stage, &handout, "handout.html", "answers.html")) ||
            task.problem.kind != PROBLEM_NONE);
    handout_free(&handout);
    stage_free(&stage);
}

/* Adding a lesson's own state and words must give a file that opens, with the same words. */
static void try_as_lessons(void)
{
    Task task = {0};
    Course course = {0};
    Course longer = {0};
    Command command;
    if (!course_open(&task, "input", LANGUAGE_ENGLISH, &course)) {
        require(problem_is_of_file(&task.problem));
        return;
    }
    require(course_command(&task, &course, 1, &command) && !settings_has_check(&command.settings));
    try_as_handout(&course, &command);
    const NewLesson again = {course_text(&course, 1, PART_TITLE),
                             course_text(&course, 1, PART_QUESTION),
                             "",
                             &command.settings,
                             true,
                             LANGUAGE_SLOVENIAN};
    if (course_append(&task, "input", &again))
        require(course_open(&task, "input", LANGUAGE_ENGLISH, &longer) &&
                longer.lessons.count == course.lessons.count + 1 &&
                strcmp(course_text(&longer, (int)longer.lessons.count, PART_QUESTION),
                       again.question) == 0);
    course_free(&course);
    course_free(&longer);
}

static void try_as_homework(void)
{
    enum { MOST_PIXELS = 1 << 14 }; /* more would only be slower */
    Task task = {0};
    Stage stage;
    Stats stats;
    Settings settings = settings_default();
    settings.scene = SCENE_CUBES;
    text_copy(settings.check, sizeof settings.check, "input");
    stage_init(&stage, &task);
    settings.size = (Pair){32, 24}; /* for a file that cannot be read */
    require(stage_load(&stage, &settings) &&
            (stage.homework.numbers.count > MOST_PIXELS ||
             (stage_draw(&stage, &settings) && stage_measure(&stage, &stats))));
    stage_free(&stage);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Task task = {0};
    Output input;
    require(output_begin(&input, &task, "input"));
    output_write(&input, bytes, size);
    require(output_finish(&task, &input, 1));
    try_as_homework();
    try_as_lessons();
    return 0;
}
