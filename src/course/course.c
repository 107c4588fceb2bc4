#include "zbuffer/course/course.h"

#include "zbuffer/base/file.h"
#include "zbuffer/stage/effect.h"

/* The build makes these from res/lessons-*.txt. */
extern const char LESSONS_SL[], LESSONS_EN[];

typedef LIST(char *) Arguments;

/* The words of a lesson's flags, after a program's name. */
typedef struct {
    char chars[LONGEST_LESSON_PART + 2];
    char *words[LONGEST_LESSON_PART / 2 + 2];
    size_t count;
} Words;

static size_t space_at(const char *text)
{
    return lesson_space_at(text, text[0] == '\0' ? 0 : 2);
}

/* Passes over spaces, and over a comment that ends the line. */
static const char *next_word(const char *text)
{
    for (;;) {
        const size_t gap = *text == '#' ? strcspn(text, "\n") : space_at(text);
        if (gap == 0)
            return text;
        text += gap;
    }
}

/* Takes one letter, and gives a straight double quote for any that a word processor has curled. */
static char take_letter(const char **text)
{
    static const char *const CURLY[] = {u8"\u201C", u8"\u201D", u8"\u201E", u8"\u00BB", u8"\u00AB"};
    for (size_t i = 0; i < COUNT_OF(CURLY); i++) {
        if (strncmp(*text, CURLY[i], strlen(CURLY[i])) == 0) {
            *text += strlen(CURLY[i]);
            return '"';
        }
    }
    return *(*text)++;
}

/* An apostrophe in the middle of a word is a letter. A backslash is one too, as in a Windows path.
 * False if a quote is left open. */
static bool take_word(const char **text, char *word)
{
    const char *first = *text;
    const bool is_curled = take_letter(&first) == '"' && **text != '"';
    char *end = word;
    char quote = '\0';
    while (**text != '\0' && (quote != '\0' || space_at(*text) == 0)) {
        const char letter = (char)(is_curled ? take_letter(text) : *(*text)++);
        const bool opens = letter == '"' || (letter == '\'' && (end == word || end[-1] == '='));
        if (quote != '\0' ? letter == quote : opens)
            quote = (char)(quote != '\0' ? '\0' : letter);
        else
            *end++ = letter;
    }
    *end = '\0';
    return quote == '\0';
}

static bool split(const char *flags, Words *words)
{
    words->chars[0] = '\0';
    words->words[0] = words->chars;
    words->count = 1;
    char *word = words->chars + 1;
    for (const char *next = flags; *(next = next_word(next)) != '\0'; word += strlen(word) + 1) {
        if (!take_word(&next, word))
            return false;
        /* A copied command line may be pasted whole. */
        if (words->count > 1 || !(text_ends_in(word, ".exe") || strcmp(word, "zbuffer-cli") == 0))
            words->words[words->count++] = word;
    }
    return true;
}

/* A model beside the lessons is as safe as they are, even if the user opened them on a network. */
static bool find_model(const Course *course, Path model, Problem *problem)
{
    Path own;
    text_copy(own, sizeof own, model);
    for (char *letter = own; (letter = strpbrk(letter, "/\\")) != NULL;)
        *letter++ = SYSTEM_PATH_SEPARATOR;
    const bool has_root = own[0] == SYSTEM_PATH_SEPARATOR;
    const bool is_relative = !has_root && own[1] != ':';
    const bool names_server = (has_root && (own[1] == SYSTEM_PATH_SEPARATOR || own[1] == '?')) ||
                              strstr(model, "://") != NULL;
    Path full;
    Text text = text_in(full, sizeof full);
    if (is_relative)
        text_add_bytes(&text, course->path, (size_t)(path_name(course->path) - course->path));
    text_add(&text, own);
    const SystemPlace place = names_server ? PLACE_DEVICE : system_place_of(full);
    if (place == PLACE_DEVICE || (place == PLACE_NETWORK && !is_relative))
        return problem_refuse(PROBLEM_LESSON_NETWORK, model, problem);
    if (!system_exists(full))
        return problem_refuse(PROBLEM_LESSON_NO_MODEL, model, problem);
    text_copy(model, PATH_CAPACITY, full);
    return true;
}

/* No front end's own flags are known here, so none of them can write a file. */
static bool read_flags(const Course *course, int lesson, Words *words, Command *command,
                       Problem *problem)
{
    if (!split(course_text(course, lesson, PART_FLAGS), words))
        return problem_refuse(PROBLEM_LESSON_QUOTE, "", problem);
    if (!command_read((int)words->count, words->words, &(Syntax){0}, command, problem)) {
        problem->kind =
            problem->kind == PROBLEM_UNKNOWN_FLAG ? PROBLEM_LESSON_FORBIDDEN : problem->kind;
        return false;
    }
    if (command->is_given[SETTING_CHECK])
        return problem_refuse(PROBLEM_LESSON_FORBIDDEN, "--check", problem);
    if (command->lessons != NULL || command->lesson != NULL)
        return problem_refuse(PROBLEM_LESSON_FORBIDDEN,
                              command->lessons != NULL ? "--lessons" : "--lesson", problem);
    return !command->is_given[SETTING_MODEL] ||
           find_model(course, command->settings.model, problem);
}

static bool read_lesson(Task *task, const Course *course, int lesson, Words *words,
                        Command *command)
{
    Problem problem;
    if (read_flags(course, lesson, words, command, &problem))
        return true;
    problem.line = course->lessons.items[lesson - 1].line_of_flags;
    problem.names_line = true;
    return file_fail(task, &problem, course->path);
}

/* Both programs show a lesson with its marks. Its step is counted at the usual size, unless it
 * names one. */
static void suit_lesson(Command *command)
{
    command->settings.highlight |= !command->is_given[SETTING_HIGHLIGHT];
    command->is_given[SETTING_SIZE] |= step_needs_size(&command->settings);
}

bool course_command(Task *task, const Course *course, int lesson, Command *command)
{
    Words words;
    if (!read_lesson(task, course, lesson, &words, command))
        return false;
    suit_lesson(command);
    return true;
}

bool course_parse(Task *task, const char *path, const char *bytes, size_t size, Course *course)
{
    Course parsed = {0};
    Command command;
    bool going = lesson_file_parse(task, path, bytes, size, &parsed) &&
                 (parsed.lessons.count > 0 ||
                  file_fail(task, &(Problem){.kind = PROBLEM_LESSONS_NONE}, path));
    for (int lesson = 1; going && lesson <= (int)parsed.lessons.count; lesson++)
        going = course_command(task, &parsed, lesson, &command);
    course_free(going ? course : &parsed);
    if (going)
        *course = parsed;
    return going;
}

bool course_open(Task *task, const char *path, Language language, Course *course)
{
    const char *const built_in = language == LANGUAGE_SLOVENIAN ? LESSONS_SL : LESSONS_EN;
    if (path == NULL)
        return course_parse(task, "", built_in, strlen(built_in), course);
    CharList bytes = {0};
    const bool is_open = lesson_file_load(task, path, &bytes) &&
                         course_parse(task, path, bytes.items, bytes.count, course);
    LIST_FREE(&bytes);
    return is_open;
}

/* The lesson's flags come first, so that the user's go over them. */
static bool read_over_lesson(Task *task, const Course *course, int lesson, const Arguments *own,
                             const Syntax *syntax, Command *command)
{
    static char MODEL_FLAG[] = "--model";
    Words words;
    Command alone = {0};
    Arguments all = {0};
    Problem problem;
    bool going =
        read_lesson(task, course, lesson, &words, &alone) &&
        LIST_APPEND(task, &all, &((Arguments){words.words, words.count, 0})) &&
        (!alone.is_given[SETTING_MODEL] ||
         (LIST_PUSH(task, &all, MODEL_FLAG) && LIST_PUSH(task, &all, alone.settings.model))) &&
        LIST_APPEND(task, &all, own);
    going = going && (command_read((int)all.count, all.items, syntax, command, &problem) ||
                      task_fail(task, &problem));
    LIST_FREE(&all);
    return going;
}

bool course_read_over(Task *task, int count, char **arguments, const Syntax *syntax,
                      const Course *course, int lesson, Command *command)
{
    bool is_typed[SETTING_COUNT];
    memcpy(is_typed, command->is_typed, sizeof is_typed);
    if (!read_over_lesson(task, course, lesson, &(Arguments){arguments + 1, (size_t)count - 1, 0},
                          syntax, command))
        return false;
    memcpy(command->is_typed, is_typed, sizeof is_typed);
    suit_lesson(command);
    return true;
}

bool course_read_call(Task *task, int count, char **arguments, const Syntax *syntax,
                      Command *command, Course *course, int *lesson)
{
    Problem problem;
    const bool is_read = command_read(count, arguments, syntax, command, &problem);
    *lesson = 0;
    if (command->lessons == NULL && command->lesson == NULL)
        return is_read || task_fail(task, &problem);
    if (!course_open(task, command->lessons, command->settings.language, course))
        return false;
    const Setting rule = {"lesson", .kind = KIND_WHOLE, .low = 1,
                          .high = (double)course->lessons.count};
    double number = 1;
    if (command->lesson != NULL && strcmp(command->lesson, ALL_LESSONS) != 0 &&
        !setting_parse_number(&rule, command->lesson, '.', &number, &problem))
        return task_fail(task, &problem);
    *lesson = (int)number;
    return course_read_over(task, count, arguments, syntax, course, *lesson, command);
}

Question course_question(const Course *course, int lesson)
{
    const char *const text = course_text(course, lesson, PART_QUESTION);
    const char *const last_break = strrchr(text, '\n');
    for (Language language = 0; language < LANGUAGE_COUNT && last_break != NULL; language++) {
        const char *const word = words_of(language, TXT_LESSON_CALL_WORD);
        if (strncmp(last_break + 1, word, strlen(word)) == 0)
            return (Question){text, (size_t)(last_break - text), last_break + 1};
    }
    return (Question){text, strlen(text), ""};
}
