/* Drives the real ZBuffer.exe from outside, as a user does. Each test gets a folder of its own,
 * with spaces and č in its name, that holds a copy of the exe; the current directory is elsewhere.
 */
#ifndef ZBUFFER_TESTS_DRIVER_H
#define ZBUFFER_TESTS_DRIVER_H

#include "resource.h"

#include "zbuffer/stage/command.h"
#include "zbuffer/stage/export.h"
#include "zbuffer/stage/stats.h"

#include <setjmp.h>
#include <windows.h>

#include <commctrl.h>

enum { TEXT_CAPACITY = 2048 };

typedef struct {
    wchar_t chars[TEXT_CAPACITY];
} WideText;

typedef struct {
    WideText folder;
    PROCESS_INFORMATION process;
    HWND window;
    Task task;
    Stage stage; /* draws what the canvas should show */
    double deadline_ms;
    jmp_buf on_failure;
} Driver;

typedef struct {
    const char *name;
    void (*run)(Driver *driver);
} DialogTest;

#define DIALOG_TEST(function) {#function, function}

/* Runs those whose name holds the first argument, or all. */
int driver_run_tests(const DialogTest *tests, size_t count, int argument_count, char **arguments);

_Noreturn void driver_fail(Driver *driver, const char *what, const char *file, int line);

#define CHECK(driver, condition)                                                                   \
    ((condition) ? (void)0 : driver_fail(driver, #condition, __FILE__, __LINE__))

/* The program works on its own threads, so most things come true a moment later. The limit on
 * waiting is generous: it only turns a hang into a failure. */
#define EVENTUALLY(driver, condition)                                                              \
    do {                                                                                           \
        for (driver_begin_wait(driver); !(condition);)                                             \
            driver_wait(driver, #condition, __FILE__, __LINE__);                                   \
    } while (0)
void driver_begin_wait(Driver *driver);
void driver_wait(Driver *driver, const char *what, const char *file, int line);

/* Starts the exe; `driver_start` also waits for the first picture. */
void driver_launch_line(Driver *driver, const wchar_t *line);
void driver_launch(Driver *driver, const wchar_t *flags);
void driver_start(Driver *driver, const wchar_t *flags);
void driver_await_picture(Driver *driver);
bool driver_has_ended(const Driver *driver, DWORD status);
void driver_kill(Driver *driver);

HWND control(const Driver *driver, int id);
WideText text_of(HWND window);
bool says(HWND window, const wchar_t *words);
HWND focus_of(const Driver *driver);

void type_into(HWND edit, const wchar_t *text);
void click(HWND button);
void choose(HWND list, int index);
void command(const Driver *driver, int id);
void press_key(const Driver *driver, WPARAM key);
enum { NO_MODIFIER = 0 };
void press_with(const Driver *driver, WORD modifier, WORD key);
void drag(const Driver *driver, Pair from, Pair to);

void drop_file(Driver *driver, const WideText *path);

/* Another visible window of the program that has a control with this number, or NULL. */
HWND window_with(const Driver *driver, int id);
HWND await_window_with(Driver *driver, int id);

/* Waits for a message box that says `words`, and presses `button`. */
enum { MESSAGE_TEXT = 0xFFFF };
void answer_message(Driver *driver, const wchar_t *words, int button);

/* Types a path into Windows' own dialog for opening or saving, and presses its OK. */
void answer_file_dialog(Driver *driver, const wchar_t *path);

Pair canvas_size(const Driver *driver);

/* Whether every visible control lies within the window, and over no other. */
bool controls_keep_apart(const Driver *driver);

/* Whether the canvas has, on screen, exactly the pixels that zbuffer-cli draws with these flags. */
bool shows(Driver *driver, const wchar_t *flags);
WideText clipboard_text(void);
WideText copied_command(const Driver *driver);
bool shows_copied_command(Driver *driver);

/* In the numbers of `text`, a point stands for the user's decimal sign and a comma for the other.
 */
WideText in_users_signs(const wchar_t *text);

WideText in_folder(const Driver *driver, const wchar_t *name);
bool file_begins_with(const wchar_t *path, const char *text);
void write_file(Driver *driver, const wchar_t *path, const char *text);

typedef struct {
    DWORD gdi_objects;
    size_t memory;
} Usage;

Usage usage_of(Driver *driver);

#endif
