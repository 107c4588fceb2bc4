/* ZBuffer.exe starts and ends here. */
#include "parts/canvas.h"
#include "parts/files.h"
#include "show.h"
#include "window.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/wide.h"
#include "zbuffer/stage/command.h"

#include <objbase.h>

enum { EXIT_WRONG_CALL = 2 };

typedef enum { FLAG_HELP, FLAG_VERSION, FLAG_COUNT } OwnFlag;

static const Flag OWN_FLAGS[FLAG_COUNT] = {
    [FLAG_HELP] = {.key = "help", .letter = 'h'}, [FLAG_VERSION] = {.key = "version"}};

static int give_up(Locale locale, const Problem *problem, int status)
{
    window_tell(NULL, phrase_of_problem(locale, problem, TXT_NONE).chars, MB_ICONERROR);
    return status;
}

static void announce(void *app)
{
    PostMessageW(((const App *)app)->window, WM_WORKER_NEWS, 0, 0);
}

/* A path that does not fit is cut without an error; the full count is the only sign. */
static bool find_exe(Path path, Path folder)
{
    wchar_t exe[PATH_CAPACITY];
    const DWORD length = GetModuleFileNameW(NULL, exe, COUNT_OF(exe));
    if (length == 0 || length == COUNT_OF(exe) || !wide_to_utf8(exe, path, PATH_CAPACITY))
        return false;
    Text text = text_in(folder, PATH_CAPACITY);
    text_add_bytes(&text, path, (size_t)(path_name(path) - path));
    return true;
}

static int run(Command *command, Locale locale, int lesson, Course *course)
{
    App app = {0};
    Path folder;
    if (!find_exe(app.exe, folder))
        return give_up(locale, &(Problem){.kind = PROBLEM_PATH_TOO_LONG, .path = "ZBuffer.exe"},
                       EXIT_FAILURE);
    if (command->check_count > 1)
        return give_up(locale, &(Problem){.kind = PROBLEM_ONE_CHECK}, EXIT_WRONG_CALL);
    if (command->settings.scene == SCENE_MODEL)
        files_make_absolute(command->settings.model);
    if (settings_has_check(&command->settings))
        files_make_absolute(command->settings.check);
    if (command->lessons != NULL)
        files_make_absolute(course->path);
    const Launch launch = {&command->settings,
                           command->is_given,
                           locale,
                           folder,
                           {announce, &app, system_now_ms},
                           lesson,
                           command->lessons != NULL ? course : NULL};
    const bool is_started =
        controller_start(&app.controller, &launch) &&
        window_create(&app, command->is_given[SETTING_SIZE] ? &command->settings.size : NULL);
    if (is_started) {
        ShowWindow(app.window, SW_SHOWDEFAULT);
        show_state(&app);
        window_run(&app);
    }
    controller_free(&app.controller);
    canvas_free(&app.canvas);
    if (!is_started)
        return give_up(locale, &(Problem){.kind = PROBLEM_NO_MEMORY}, EXIT_FAILURE);
    return app.controller.has_dropped_file ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int start(Locale locale, int count, char **arguments)
{
    Command command;
    Task task = {0};
    Course course = {0};
    int lesson = 0;
    int status = EXIT_SUCCESS;
    if (!course_read_call(&task, count, arguments, &(Syntax){OWN_FLAGS, FLAG_COUNT, true}, &command,
                          &course, &lesson))
        status = give_up(locale, &task.problem,
                         problem_is_of_file(&task.problem) ? EXIT_FAILURE : EXIT_WRONG_CALL);
    else if (command.own[FLAG_HELP] == NULL && command.own[FLAG_VERSION] == NULL)
        status = run(&command, locale, lesson, &course);
    else
        window_tell(NULL,
                    phrase_with(locale, command.own[FLAG_HELP] != NULL ? TXT_KEYS : TXT_ABOUT,
                                ZBUFFER_VERSION)
                        .chars,
                    MB_ICONINFORMATION);
    course_free(&course);
    return status;
}

/* MinGW calls main in a windowed program too. Its arguments, like WinMain's, would have lost the
 * letters that the ANSI code page lacks. */
int main(void)
{
    const Locale locale = locale_recall();
    int count = 0;
    char **const arguments = wide_arguments(&count);
    if (arguments == NULL)
        return give_up(locale, &(Problem){.kind = PROBLEM_NO_MEMORY}, EXIT_FAILURE);
    /* The shell's folder dialog and ShellExecuteW need COM. */
    const bool has_com = SUCCEEDED(CoInitializeEx(NULL, COINIT_APARTMENTTHREADED));
    const int status = start(locale, count, arguments);
    if (has_com)
        CoUninitialize();
    free(arguments);
    return status;
}
