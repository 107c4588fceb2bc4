#include "files.h"

#include "kit/clipboard.h"
#include "kit/form.h"
#include "kit/pickers.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/wide.h"
#include "zbuffer/stage/command.h"

void files_make_absolute(Path path)
{
    wchar_t full[PATH_CAPACITY / 3];
    const DWORD length = GetFullPathNameW(wide_of(path).chars, COUNT_OF(full), full, NULL);
    if (length > 0 && length < COUNT_OF(full))
        wide_to_utf8(full, path, PATH_CAPACITY);
}

static void open_file(App *app, TextId filter, void (*open)(Controller *, const char *))
{
    Path path;
    if (pick_file_to_open(app->window, app_words(app, filter), path))
        open(&app->controller, path);
}

void files_take_drop(App *app, HDROP drop)
{
    wchar_t name[PATH_CAPACITY / 3];
    Path path;
    const bool has_file = DragQueryFileW(drop, 0, name, COUNT_OF(name)) > 0;
    DragFinish(drop);
    if (has_file && wide_to_utf8(name, path, sizeof path))
        controller_open_file(&app->controller, path);
}

static bool ask_dump_folder(const App *app, Path folder)
{
    text_copy(folder, PATH_CAPACITY, app->controller.dump_folder);
    return pick_folder(app->window, app_words(app, TXT_CHOOSE_FOLDER), folder);
}

static void choose_dump_folder(App *app)
{
    Path folder;
    if (ask_dump_folder(app, folder))
        controller_choose_dump_folder(&app->controller, folder,
                                      IsDlgButtonChecked(app->window, IDC_DUMP) == BST_CHECKED);
}

void files_offer_folder(App *app)
{
    Path folder;
    if (window_tell(app->window, app->controller.message.text.chars, MB_ICONWARNING | MB_YESNO) ==
            IDYES &&
        ask_dump_folder(app, folder))
        controller_retry_dump(&app->controller, folder);
}

static bool shell_opens(const App *app, const wchar_t *file, const wchar_t *arguments)
{
    enum { HIGHEST_ERROR = 32 };
    return (INT_PTR)ShellExecuteW(app->window, NULL, file, arguments, NULL, SW_SHOWNORMAL) >
           HIGHEST_ERROR;
}

static void tell_cannot_open(const App *app, const char *path)
{
    window_tell(app->window, phrase_with(app->controller.locale, TXT_CANNOT_OPEN, path).chars,
                MB_ICONERROR);
}

static void open_dump(const App *app, const char *name)
{
    const Phrase path = status_dump_path(&app->controller, name);
    Phrase quoted;
    Text text = text_in(quoted.chars, sizeof quoted.chars);
    text_fill(&text, "\"%1\"", &(const char *){path.chars}, 1);
    /* Perhaps no program is set to open .txt. */
    if (!shell_opens(app, wide_of(path.chars).chars, NULL) &&
        !(system_exists(path.chars) &&
          shell_opens(app, L"notepad.exe", wide_of(quoted.chars).chars)))
        tell_cannot_open(app, path.chars);
}

/* The exe carries its own guide, since it is often copied alone. A browser needs a file. */
static void open_guide(const App *app)
{
    HRSRC guide = FindResourceW(NULL, MAKEINTRESOURCEW(IDR_GUIDE), RT_RCDATA);
    wchar_t wide[MAX_PATH + 1] = L"";
    Path folder;
    Path path;
    Task task = {0};
    Output output = {0};
    GetTempPathW(COUNT_OF(wide), wide);
    wide_to_utf8(wide, folder, sizeof folder);
    if (path_join(&task, path, folder, "ZBuffer-Navodila-Guide.html") &&
        output_begin(&output, &task, path))
        output_write(&output, LockResource(LoadResource(NULL, guide)), SizeofResource(NULL, guide));
    if (!output_finish(&task, &output, 1) || !shell_opens(app, wide_of(path).chars, NULL))
        tell_cannot_open(app, path);
}

static bool ask_size(const App *app, TextId title, Settings *answer)
{
    static const Field SIZE_FIELD = {SETTING_SIZE, IDC_NUMBER};
    return settings_has_check(answer) || /* that picture has only its own size */
           form_ask(app->window, app->controller.locale, &(Form){IDD_NUMBER, title, &SIZE_FIELD, 1},
                    answer);
}

static void save_picture(App *app)
{
    const Settings shown = app->controller.settings;
    Settings answer = shown;
    Phrase path = status_file_name(&app->controller);
    if (ask_size(app, TXT_SIZE_TITLE, &answer) &&
        pick_file_to_save(app->window, app_words(app, TXT_PICTURE_FILTER), L"png", path.chars))
        controller_save_picture(&app->controller, &shown, answer.size, path.chars);
}

static void save_frames(App *app)
{
    const Settings shown = app->controller.settings;
    Settings answer = shown;
    Path folder = "";
    Path first;
    if (!ask_size(app, TXT_FRAMES_TITLE, &answer) ||
        !pick_folder(app->window, app_words(app, TXT_FRAMES_FOLDER), folder))
        return;
    path_join(&(Task){0}, first, folder, FIRST_FRAME_NAME);
    if (!system_exists(first) ||
        window_tell(app->window,
                    phrase_with(app->controller.locale, TXT_FRAMES_REPLACE, folder).chars,
                    MB_ICONWARNING | MB_YESNO | MB_DEFBUTTON2) == IDYES)
        controller_save_frames(&app->controller, &shown, answer.size, folder);
}

static void check_class(App *app)
{
    Path folder = "";
    if (pick_folder(app->window, app_words(app, TXT_CLASS_FOLDER), folder))
        controller_check(&app->controller, folder);
}

static void save_marks(App *app)
{
    Path path;
    text_copy(path, sizeof path, path_name(app->controller.class.folder));
    if (pick_file_to_save(app->window, app_words(app, TXT_CLASS_FILTER), L"csv", path))
        controller_save_marks(&app->controller, path);
}

static void tell_of_copying(App *app, bool is_copied, TextId notice)
{
    if (is_copied)
        controller_notify(&app->controller, notice);
    else
        window_tell(app->window, app_words(app, TXT_CANNOT_COPY), MB_ICONERROR);
}

void files_copy_table(App *app)
{
    tell_of_copying(app, clipboard_put_text(app->window, app->controller.message.table.items),
                    TXT_TABLE_COPIED);
}

/* With the exe's full path, since neither a shortcut nor PowerShell looks for a bare name. */
static void copy_command(App *app, CommandShell shell)
{
    char line[COMMAND_CAPACITY];
    command_for_picture(&app->controller.settings, app->exe, shell, line);
    tell_of_copying(app, clipboard_put_text(app->window, line), TXT_COMMAND_COPIED);
}

bool files_obey(App *app, int command)
{
    switch (command) {
    case IDM_OPEN_MODEL:
        open_file(app, TXT_MODEL_FILTER, controller_open_model);
        return true;
    case IDM_OPEN_TASK:
        open_file(app, TXT_TASK_FILTER, controller_open_task);
        return true;
    case IDM_OPEN_LESSONS:
        open_file(app, TXT_LESSONS_FILTER, controller_open_lessons);
        return true;
    case IDM_CHECK:
        open_file(app, TXT_HOMEWORK_FILTER, controller_check);
        return true;
    case IDM_CHECK_CLASS:
        check_class(app);
        return true;
    case IDC_SAVE_MARKS:
        save_marks(app);
        return true;
    case IDM_GUIDE:
        open_guide(app);
        return true;
    case IDM_RELOAD:
        controller_reload(&app->controller);
        return true;
    case IDM_SAVE_PICTURE:
        save_picture(app);
        return true;
    case IDM_SAVE_FRAMES:
        save_frames(app);
        return true;
    case IDM_COPY_PICTURE:
        if (app->canvas.bitmap != NULL)
            tell_of_copying(app, clipboard_put_picture(app->window, &app->canvas.picture),
                            TXT_PICTURE_COPIED);
        return true;
    case IDM_COPY_TABLE:
        controller_copy_table(&app->controller);
        return true;
    case IDM_COPY_COMMAND:
    case IDM_COPY_POWERSHELL:
        copy_command(app, command == IDM_COPY_COMMAND ? SHELL_USUAL : SHELL_POWERSHELL);
        return true;
    case IDM_OPEN_3D:
    case IDM_OPEN_2D:
        open_dump(app, command == IDM_OPEN_3D ? DUMP_3D_NAME : DUMP_2D_NAME);
        return true;
    case IDM_DUMP_FOLDER:
        choose_dump_folder(app);
        return true;
    default:
        return false;
    }
}
