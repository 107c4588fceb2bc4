#include "files.h"

#include "form.h"
#include "pickers.h"
#include "show.h"
#include "status.h"
#include "words.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/wide.h"
#include "zbuffer/writers/dump.h"

#include <shellapi.h>

bool files_find_home(App *app)
{
    /* A path that does not fit is cut without an error; the full count is the only sign. */
    wchar_t exe[PATH_CAPACITY];
    const DWORD length = GetModuleFileNameW(NULL, exe, COUNT_OF(exe));
    if (length == 0 || length == COUNT_OF(exe) || !wide_to_utf8(exe, app->exe, PATH_CAPACITY))
        return false;
    Text folder = text_in(app->dump_folder, sizeof app->dump_folder);
    text_add_bytes(&folder, app->exe, (size_t)(path_name(app->exe) - app->exe));
    return true;
}

void files_dump(App *app, const Settings *settings)
{
    Job job = {.kind = JOB_DUMP, .settings = *settings};
    text_copy(job.path, sizeof job.path, app->dump_folder);
    show_submit(app, &job);
}

void files_copy_table(App *app)
{
    show_submit(app, &(Job){.kind = JOB_TABLE,
                            .settings = app->settings,
                            .decimal_sign = app->locale.decimal_sign});
}

static bool ask_dump_folder(App *app)
{
    return pick_folder(app, TXT_CHOOSE_FOLDER, app->dump_folder);
}

void files_choose_dump_folder(App *app)
{
    if (ask_dump_folder(app) && IsDlgButtonChecked(app->window, IDC_DUMP) == BST_CHECKED)
        files_dump(app, &app->settings);
}

static Phrase dump_path(const App *app, int command)
{
    Phrase path;
    Task unused = {0};
    path_join(&unused, path.chars, app->dump_folder,
              command == IDM_OPEN_3D ? DUMP_3D_NAME : DUMP_2D_NAME);
    return path;
}

bool files_has_dump(const App *app, int command)
{
    return system_exists(dump_path(app, command).chars);
}

void files_open_dump(App *app, int command)
{
    enum { HIGHEST_ERROR = 32 };
    const Phrase path = dump_path(app, command);
    HINSTANCE result =
        ShellExecuteW(app->window, NULL, wide_of(path.chars).chars, NULL, NULL, SW_SHOWNORMAL);
    if ((INT_PTR)result <= HIGHEST_ERROR &&
        files_has_dump(app, command)) { /* no program is set for .txt */
        Phrase quoted;
        Text text = text_in(quoted.chars, sizeof quoted.chars);
        text_fill(&text, "\"%1\"", &(const char *){path.chars}, 1);
        result = ShellExecuteW(app->window, NULL, L"notepad.exe", wide_of(quoted.chars).chars, NULL,
                               SW_SHOWNORMAL);
    }
    if ((INT_PTR)result <= HIGHEST_ERROR)
        window_tell(app->window, phrase_with(app->locale, TXT_CANNOT_OPEN, path.chars).chars,
                    MB_ICONERROR);
}

/* A file is offered the name of its scene, or its model's without the extension. */
static void propose_name(Job *job)
{
    const Settings *const settings = &job->settings;
    text_copy(job->path, sizeof job->path,
              settings->scene == SCENE_MODEL ? path_name(settings->model)
                                             : SCENES[settings->scene].key);
    job->path[strcspn(job->path, ".")] = '\0';
}

/* What is saved is what was showing when the user asked, though playback may go on meanwhile. */
void files_save_picture(App *app)
{
    static const Field SIZE_FIELD = {SETTING_SIZE, IDC_PICTURE_SIZE, TXT_SIZE, TXT_NONE, NULL};
    static const Form SIZE_FORM = {IDD_SIZE, TXT_SIZE_TITLE, &SIZE_FIELD, 1};
    Job job = {.kind = JOB_PNG, .settings = app->settings};
    Settings answer = app->settings;
    propose_name(&job);
    if (!form_ask(app->window, app->locale, &SIZE_FORM, &answer) ||
        !pick_file_to_save(app, TXT_PNG_FILTER, L"png", job.path))
        return;
    job.size = answer.size;
    show_submit(app, &job);
}

void files_save_plot(App *app)
{
    static const Field FIELDS[] = {{SETTING_PAPER, IDC_PAPER, TXT_PAPER, TXT_NONE, PAPER_NAMES},
                                   {SETTING_MARGIN, IDC_MARGIN, TXT_MARGIN, TXT_NONE, NULL},
                                   {SETTING_PEN, IDC_PEN, TXT_PEN, TXT_NONE, NULL}};
    static const Form PLOT_FORM = {IDD_PLOT, TXT_PLOT_TITLE, FIELDS, COUNT_OF(FIELDS)};
    Job job = {.kind = JOB_SVG, .settings = app->settings};
    job.settings.steps = UNSET; /* nobody wants to plot half a drawing */
    if (!form_ask(app->window, app->locale, &PLOT_FORM, &job.settings))
        return;
    app->settings.page = job.settings.page;
    propose_name(&job);
    if (pick_file_to_save(app, TXT_SVG_FILTER, L"svg", job.path))
        show_submit(app, &job);
}

void files_conclude(App *app, const Outcome *outcome)
{
    const Job *const job = &outcome->job;
    if (outcome->is_done) {
        static const TextId NOTICES[] = {[JOB_DUMP] = TXT_DUMP_WRITTEN,
                                         [JOB_PNG] = TXT_PICTURE_WRITTEN,
                                         [JOB_SVG] = TXT_PLOT_WRITTEN};
        app->notice_numbers[0] = (double)outcome->plot.paths;
        app->notice_numbers[1] = rint(outcome->plot.pen_down);
        app->notice_numbers[2] = rint(outcome->plot.pen_up);
        status_notify(app, NOTICES[job->kind], job->path);
        return;
    }
    const bool has_left_files =
        job->kind != JOB_TABLE && outcome->problem.kind != PROBLEM_FILES_MIXED;
    status_notify(app, has_left_files ? TXT_NOT_WRITTEN : TXT_NONE, "");
    if (outcome->problem.kind == PROBLEM_NONE)
        return;
    app->is_closing = false; /* the user may want to try again */
    const Phrase reason = phrase_of_problem(app->locale, &outcome->problem, TXT_NONE);
    if (job->kind != JOB_DUMP || outcome->problem.kind == PROBLEM_NO_MEMORY)
        window_tell(app->window, reason.chars, MB_ICONERROR);
    else if (window_tell(app->window, phrase_with(app->locale, TXT_DUMP_FAILED, reason.chars).chars,
                         MB_ICONWARNING | MB_YESNO) == IDYES &&
             ask_dump_folder(app))
        files_dump(app, &job->settings);
}
