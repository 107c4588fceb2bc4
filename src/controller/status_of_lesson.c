/* The words of the lesson that is shown. */
#include "zbuffer/controller/status.h"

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
static void add_lines(Text *text, const char *lines)
{
    for (const char *next = lines; *next != '\0'; next++)
        text_add_bytes(text, *next == '\n' ? "\r\n" : next, *next == '\n' ? 2 : 1);
}

Phrase status_lesson_text(const Controller *controller)
{
    const Course *const course = status_course(controller);
    const int shown = controller->lessons.shown;
    Phrase words;
    Text text = text_in(words.chars, sizeof words.chars);
    if (shown > 0)
        add_lines(&text, course_text(course, shown, PART_QUESTION));
    if (shown > 0 && controller->lessons.shows_answer) {
        add_lines(&text, text.length > 0 ? "\n\n" : "");
        text_add(&text, words_of(controller->locale.language, TXT_LABEL_ANSWER));
        text_add(&text, " ");
        add_lines(&text, course_text(course, shown, PART_ANSWER));
    }
    return words;
}
