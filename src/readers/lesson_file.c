#include "zbuffer/readers/lesson_file.h"

#include "source.h"

#include <ctype.h>
#include <strings.h>

/* Either language's labels may be used in any file. strcasecmp knows no capital of š. */
static const struct {
    const char *word;
    LessonPart part;
} LABELS[] = {{"title", PART_TITLE},        {"naslov", PART_TITLE},
              {"flags", PART_FLAGS},        {"nastavitve", PART_FLAGS},
              {"question", PART_QUESTION},  {u8"vprašanje", PART_QUESTION},
              {"vprasanje", PART_QUESTION}, {u8"vpraŠanje", PART_QUESTION},
              {"answer", PART_ANSWER},      {"odgovor", PART_ANSWER}};

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

typedef struct {
    const char *first, *end;
} Stretch;

typedef struct {
    Task *task;
    Course *course;
    uint64_t line, line_of_label;
    LessonPart part; /* that is being read, and stands last in the course's text */
} Reader;

size_t lesson_space_at(const char *text, size_t length)
{
    if (length >= 2 && memcmp(text, u8"\u00A0", 2) == 0)
        return 2;
    return length >= 1 && text[0] != '\r' && isspace((unsigned char)text[0]);
}

static size_t length_of(Stretch stretch)
{
    return (size_t)(stretch.end - stretch.first);
}

static Stretch trimmed(Stretch line)
{
    for (size_t width; (width = lesson_space_at(line.first, length_of(line))) > 0;)
        line.first += width;
    const char *end = line.first;
    for (const char *next = line.first; next < line.end;) {
        const size_t width = lesson_space_at(next, (size_t)(line.end - next));
        next += width > 0 ? width : 1;
        end = width > 0 ? end : next;
    }
    return (Stretch){line.first, end};
}

/* A line ends in LF, CRLF or CR. Files that were joined have a byte order mark in the middle. */
static Stretch take_line(Stretch *rest)
{
    Stretch line = {rest->first, rest->first};
    while (line.end < rest->end && *line.end != '\n' && *line.end != '\r')
        line.end++;
    const bool is_pair = rest->end - line.end >= 2 && line.end[0] == '\r' && line.end[1] == '\n';
    rest->first = line.end + (line.end < rest->end) + is_pair;
    if (length_of(line) >= strlen(BYTE_ORDER_MARK) &&
        memcmp(line.first, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        line.first += strlen(BYTE_ORDER_MARK);
    return trimmed(line);
}

static Stretch first_word(Stretch line)
{
    Stretch word = {line.first, line.first};
    while (word.end < line.end &&
           (isalpha((unsigned char)*word.end) || (unsigned char)*word.end > '~'))
        word.end++;
    return word;
}

/* If the line begins with one word and a colon, this takes both, and returns the word. */
static Stretch take_word_before_colon(Stretch *line)
{
    const Stretch word = first_word(*line);
    const Stretch rest = trimmed((Stretch){word.end, line->end});
    if (length_of(word) == 0 || length_of(rest) == 0 || *rest.first != ':')
        return (Stretch){line->first, line->first};
    line->first = rest.first + 1;
    return word;
}

/* PART_COUNT if it is no label. */
static LessonPart part_named(Stretch word)
{
    for (size_t i = 0; i < COUNT_OF(LABELS); i++)
        if (length_of(word) == strlen(LABELS[i].word) &&
            strncasecmp(word.first, LABELS[i].word, length_of(word)) == 0)
            return LABELS[i].part;
    return PART_COUNT;
}

/* People number their lessons, as in "2. Title:". */
static Stretch without_number(Stretch line)
{
    Stretch rest = line;
    while (rest.first < rest.end && strchr("0123456789.)", *rest.first) != NULL)
        rest.first++;
    rest = trimmed(rest);
    return part_named(take_word_before_colon(&(Stretch){rest.first, rest.end})) == PART_TITLE
               ? rest
               : line;
}

static bool refuse(const Reader *reader, ProblemKind kind, Stretch detail, double limit)
{
    Problem problem = {.kind = kind, .high = limit, .line = reader->line};
    Text text = text_in(problem.detail, sizeof problem.detail);
    text_add_bytes(&text, detail.first, length_of(detail));
    return file_fail(reader->task, &problem, reader->course->path);
}

static Lesson *last_lesson(const Reader *reader)
{
    return &reader->course->lessons.items[reader->course->lessons.count - 1];
}

/* Its text may follow on the next line. */
static bool awaits_title(const Reader *reader)
{
    return reader->course->lessons.count > 0 &&
           reader->course->text.items[last_lesson(reader)->starts[PART_TITLE]] == '\0';
}

static bool check_title(const Reader *reader)
{
    return !awaits_title(reader) ||
           file_fail(reader->task,
                     &(Problem){PROBLEM_LESSON_NO_TITLE, .line = reader->line_of_label},
                     reader->course->path);
}

static bool begin_part(Reader *reader, LessonPart part, Stretch label)
{
    Course *const course = reader->course;
    if (!check_title(reader))
        return false;
    reader->line_of_label = reader->line;
    if (part == PART_TITLE && course->lessons.count == MOST_LESSONS)
        return refuse(reader, PROBLEM_TOO_MANY_LESSONS, label, MOST_LESSONS);
    if (part == PART_TITLE && !LIST_PUSH(reader->task, &course->lessons, (Lesson){0}))
        return false;
    if (last_lesson(reader)->starts[part] != 0)
        return refuse(reader, PROBLEM_LESSON_REPEATS, label, 0);
    reader->part = part;
    last_lesson(reader)->starts[part] = course->text.count;
    if (part == PART_FLAGS)
        last_lesson(reader)->line_of_flags = reader->line;
    return LIST_PUSH(reader->task, &course->text, '\0');
}

/* A run of spaces counts as one, but for the flags, where it may be in a file's name. */
static bool add_line(const Reader *reader, Stretch line)
{
    CharList *const text = &reader->course->text;
    const size_t start = last_lesson(reader)->starts[reader->part];
    if (!LIST_RESERVE(reader->task, text, text->count + length_of(line) + 1))
        return false;
    text->count--;
    if (text->count > start && length_of(line) > 0)
        text->items[text->count++] = '\n';
    for (const char *next = line.first; next < line.end; next++) {
        const bool is_blank = isspace((unsigned char)*next);
        if (!is_blank || reader->part == PART_FLAGS || text->items[text->count - 1] != ' ')
            text->items[text->count++] = (char)(is_blank ? ' ' : *next);
    }
    text->items[text->count++] = '\0';
    return text->count - start <= LONGEST_LESSON_PART + 1 ||
           refuse(reader, PROBLEM_LESSON_TOO_LONG, line, LONGEST_LESSON_PART);
}

/* Whether the line's first word is a label that has lost its colon. It stands alone, or before a
 * flag. "Answer the question" is text. */
static bool lacks_colon(const Reader *reader, Stretch line)
{
    const LessonPart part = part_named(first_word(line));
    if (part == PART_COUNT || reader->course->lessons.count == 0 ||
        last_lesson(reader)->starts[part] != 0)
        return false;
    Stretch rest = trimmed((Stretch){first_word(line).end, line.end});
    rest.first += length_of(rest) > 0 && strchr(";=.,", *rest.first) != NULL;
    rest = trimmed(rest);
    return length_of(rest) == 0 ||
           (part == PART_FLAGS && length_of(rest) > 3 &&
            (memcmp(rest.first, "--", 2) == 0 || memcmp(rest.first, u8"\u2013", 3) == 0));
}

/* UTF-16 has a zero byte in nearly every letter. */
static bool refuse_bytes(const Reader *reader, Stretch line)
{
    bool is_control = false;
    for (const char *next = line.first; next < line.end && *next != '\0' && !is_control; next++)
        is_control = !text_is_plain(next, 1) && (unsigned char)*next <= 0x7F;
    return refuse(reader, is_control ? PROBLEM_LESSON_CONTROL : PROBLEM_LESSONS_NOT_UTF8,
                  (Stretch){line.first, line.first}, 0);
}

static bool read_line(Reader *reader, Stretch line)
{
    if (!text_is_plain(line.first, length_of(line)))
        return refuse_bytes(reader, line);
    if (length_of(line) == 0 || *line.first == '#')
        return true;
    Stretch rest = without_number(line);
    const Stretch word = take_word_before_colon(&rest);
    const LessonPart part = part_named(word);
    /* A misspelt label would put an answer into its question. C:\ and http:// are no labels. */
    if (part == PART_COUNT && length_of(word) > 0 &&
        (length_of(rest) == 0 || (*rest.first != '/' && *rest.first != '\\')))
        return refuse(reader, PROBLEM_LESSON_LABEL, word, 0);
    if (part != PART_TITLE && reader->course->lessons.count == 0)
        return refuse(reader, PROBLEM_LESSON_NO_TITLE, word, 0);
    if (part != PART_COUNT)
        return begin_part(reader, part, word) && add_line(reader, trimmed(rest));
    if (lacks_colon(reader, line) && !awaits_title(reader))
        return refuse(reader, PROBLEM_LESSON_NO_COLON, first_word(line), 0);
    if (reader->part == PART_TITLE && !awaits_title(reader))
        return refuse(reader, PROBLEM_LESSON_NO_LABEL, word, 0);
    line.first += *line.first == '>';
    return add_line(reader, trimmed(line));
}

bool lesson_file_parse(Task *task, const char *path, const char *bytes, size_t size, Course *course)
{
    Reader reader = {task, course, .line = 1};
    text_copy(course->path, sizeof course->path, path);
    bool going = LIST_PUSH(task, &course->text, '\0');
    for (Stretch rest = {bytes, bytes + size}; going && rest.first < rest.end; reader.line++)
        going = read_line(&reader, take_line(&rest));
    return going && check_title(&reader);
}

bool lesson_file_load(Task *task, const char *path, CharList *bytes)
{
    Source source;
    if (!source_open(&source, task, path))
        return false;
    size_t size = LONGEST_LESSON_FILE + 1;
    const char *const start = source_peek(&source, &size);
    const bool is_read =
        size > LONGEST_LESSON_FILE
            ? source_refuse_numbers(&source, PROBLEM_LESSONS_TOO_LONG, 0, LONGEST_LESSON_FILE)
            : task_goes_on(task) && LIST_RESIZE(task, bytes, size);
    if (is_read)
        memcpy(bytes->items, start, size);
    source_close(&source);
    return is_read;
}

bool lesson_file_is_one(const char *path)
{
    Task task = {0};
    Source source;
    if (system_place_of(path) == PLACE_DEVICE || !source_open(&source, &task, path))
        return false;
    size_t size = 1 << 14;
    const char *const start = source_peek(&source, &size);
    bool has_label = false;
    for (Stretch rest = {start, start + size}; !has_label && rest.first < rest.end;) {
        Stretch line = without_number(take_line(&rest));
        has_label = text_is_plain(line.first, length_of(line)) &&
                    part_named(take_word_before_colon(&line)) != PART_COUNT;
    }
    source_close(&source);
    return has_label && !text_ends_in(path, ".stl") && !text_ends_in(path, ".obj");
}

void course_free(Course *course)
{
    LIST_FREE(&course->text);
    LIST_FREE(&course->lessons);
}
