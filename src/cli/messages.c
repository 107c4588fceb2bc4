#include "messages.h"

#include "zbuffer/base/number.h"
#include "zbuffer/base/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_WRONG_CALL = 2, MESSAGE_CAPACITY = 2 * PATH_CAPACITY };

static const char *const WORDINGS[PROBLEM_KIND_COUNT] = {
    [PROBLEM_NONE] = "Interrupted. Any file that was being written is as it was before.",
#define PROBLEM(kind, slovenian, english) [PROBLEM_##kind] = (english),
#include "problems.inc"
#undef PROBLEM
};

void message_print(const char *text)
{
    (void)fputs(text, stderr);
    (void)fflush(stderr);
}

static void print_line(const char *line)
{
    message_print("zbuffer-cli: ");
    message_print(line);
    message_print("\n");
}

static void describe(const Problem *problem, char line[MESSAGE_CAPACITY])
{
    char flag[32];
    Text text = text_in(flag, sizeof flag);
    text_add(&text, "--");
    text_add(&text, problem->setting != NULL ? problem->setting : "");
    problem_describe(problem, WORDINGS[problem->kind], flag, '.', line, MESSAGE_CAPACITY);
}

int message_failure(const Problem *problem)
{
    char line[MESSAGE_CAPACITY];
    describe(problem, line);
    print_line(line);
    return EXIT_FAILURE;
}

int message_wrong_call(const char *text)
{
    print_line(text);
    message_print("Try 'zbuffer-cli --help'.\n");
    return EXIT_WRONG_CALL;
}

int message_wrong_setting(const Problem *problem)
{
    char line[MESSAGE_CAPACITY];
    describe(problem, line);
    return message_wrong_call(line);
}

static void print_note(const char *wording, const char *path, uint64_t count)
{
    const NumberText number = number_grouped((double)count, '.');
    char line[MESSAGE_CAPACITY];
    Text text = text_in(line, sizeof line);
    text_fill(&text, wording, (const char *[]){path, number.chars}, 2);
    if (count > 0)
        print_line(line);
}

void message_notes(const char *path, ModelNotes notes)
{
#define PHRASE(name, slovenian, english) static const char name[] = "" english;
#include "notes.inc"
#undef PHRASE
    print_note(NOTE_SHORT_FACES, path, notes.short_faces);
    print_note(NOTE_UNCOUNTED, path, notes.uncounted_facets);
}
