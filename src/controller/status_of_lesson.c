/* The words of the lesson that is shown. */
#include "zbuffer/controller/status.h"

#include <string.h>

const Course *status_course(const Controller *controller)
{
    return controller->lessons.is_own ? &controller->lessons.own : &controller->lessons.built_in;
}

Phrase status_lesson_heading(const Controller *controller)
{
    const Course *const course = status_course(controller);
    const int shown = controller->lessons.shown;
    const Sentence place = {TXT_LESSON_HEADING,
                            {{"number", shown}, {"count", (double)course->lessons.count}}};
    return shown == 0 ? (Phrase){""}
                      : phrase_of_sentence(controller->locale, &place,
                                           course_text(course, shown, PART_TITLE));
}

/* An edit box breaks a line only at CRLF. */
static void add_lines(Text *text, const char *lines, size_t length)
{
    for (const char *next = lines; next < lines + length; next++)
        text_add_bytes(text, *next == '\n' ? "\r\n" : next, *next == '\n' ? 2 : 1);
}

static Question question_of(const Controller *controller)
{
    const int shown = controller->lessons.shown;
    return shown > 0 ? course_question(status_course(controller), shown) : (Question){"", 0, ""};
}

Phrase status_lesson_question(const Controller *controller)
{
    const Question question = question_of(controller);
    Phrase words;
    Text text = text_in(words.chars, sizeof words.chars);
    add_lines(&text, question.text, question.length);
    return words;
}

Phrase status_lesson_call(const Controller *controller)
{
    Phrase words;
    text_copy(words.chars, sizeof words.chars,
              controller->lessons.shows_answer ? "" : question_of(controller).call);
    return words;
}

Phrase status_lesson_answer(const Controller *controller)
{
    Phrase words;
    Text text = text_in(words.chars, sizeof words.chars);
    if (controller->lessons.shown == 0 || !controller->lessons.shows_answer)
        return words;
    const char *const answer =
        course_text(status_course(controller), controller->lessons.shown, PART_ANSWER);
    text_add(&text, words_of(controller->locale.language, TXT_LABEL_ANSWER));
    text_add(&text, " ");
    add_lines(&text, answer, strlen(answer));
    return words;
}
