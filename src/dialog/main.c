/* ZBuffer.exe starts and ends here. */
#include "canvas.h"
#include "files.h"
#include "inspector.h"
#include "models.h"
#include "show.h"
#include "window.h"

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

static void announce(void *window)
{
    PostMessageW(window, WM_WORKER_NEWS, 0, 0);
}

static int run(App *app, const Command *command)
{
    const Problem no_memory = {.kind = PROBLEM_NO_MEMORY};
    app->settings = command->settings;
    app->settings.highlight |= !command->is_given[SETTING_HIGHLIGHT];
    memcpy(app->is_chosen, command->is_given, sizeof app->is_chosen);
    models_expect(app, &app->settings);
    if (!files_find_home(app))
        return give_up(app->locale,
                       &(Problem){.kind = PROBLEM_PATH_TOO_LONG, .path = "ZBuffer.exe"},
                       EXIT_FAILURE);
    if (!window_create(app, command->is_given[SETTING_SIZE] ? &command->settings.size : NULL))
        return give_up(app->locale, &no_memory, EXIT_FAILURE);
    app->worker = worker_create(int_max(0, app->settings.threads), announce, app->window);
    if (app->worker == NULL) {
        SetWindowLongPtrW(app->window, DWLP_USER, 0);
        return give_up(app->locale, &no_memory, EXIT_FAILURE);
    }

    show_anew(app, &app->settings);
    ShowWindow(app->window, SW_SHOWDEFAULT);
    if (command->is_given[SETTING_INSPECT])
        inspector_look_at(app, app->settings.inspect);
    window_run(app);

    worker_destroy(app->worker);
    frame_free(&app->frame);
    canvas_free(&app->canvas);
    return app->exit_status;
}

static int start(App *app, int count, char **arguments)
{
    Command command;
    Problem problem;
    if (!command_read(count, arguments, &(Syntax){OWN_FLAGS, FLAG_COUNT, true}, &command, &problem))
        return give_up(app->locale, &problem, EXIT_WRONG_CALL);
    if (command.own[FLAG_HELP] == NULL && command.own[FLAG_VERSION] == NULL)
        return run(app, &command);
    const TextId answer = command.own[FLAG_HELP] != NULL ? TXT_KEYS : TXT_ABOUT;
    window_tell(NULL, phrase_with(app->locale, answer, ZBUFFER_VERSION).chars, MB_ICONINFORMATION);
    return EXIT_SUCCESS;
}

/* MinGW calls main in a windowed program too. Its arguments, like WinMain's, would have lost the
 * letters that the ANSI code page lacks. */
int main(void)
{
    App app = {.locale = locale_recall(), .notice = TXT_NONE};
    int count = 0;
    char **const arguments = wide_arguments(&count);
    if (arguments == NULL)
        return give_up(app.locale, &(Problem){.kind = PROBLEM_NO_MEMORY}, EXIT_FAILURE);
    /* The shell's folder dialog and ShellExecuteW need COM. */
    const bool has_com = SUCCEEDED(CoInitializeEx(NULL, COINIT_APARTMENTTHREADED));
    const int status = start(&app, count, arguments);
    if (has_com)
        CoUninitialize();
    free(arguments);
    return status;
}
