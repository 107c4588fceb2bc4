#include "messages.h"

#include "zbuffer/words/words.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_WRONG_CALL = 2 };

void message_print(const char *text)
{
    (void)fputs(text, stderr);
    (void)fflush(stderr);
}

void message_line(const char *line)
{
    message_print("zbuffer-cli: ");
    message_print(line);
    message_print("\n");
}

int message_failure(const Problem *problem)
{
    const Phrase reason = phrase_of_problem(locale_of(LANGUAGE_ENGLISH), problem, TXT_NONE);
    message_line(problem->kind != PROBLEM_NONE
                     ? reason.chars
                     : "Interrupted. Any file that was being written is as it was before.");
    return EXIT_FAILURE;
}

int message_wrong_call(const char *text)
{
    message_line(text);
    message_print("Try 'zbuffer-cli --help'.\n");
    return EXIT_WRONG_CALL;
}

int message_wrong_setting(const Problem *problem)
{
    const Phrase reason = phrase_of_problem(locale_of(LANGUAGE_ENGLISH), problem, TXT_NONE);
    return message_wrong_call(reason.chars);
}

void message_say(Language language, Sentence sentence, const char *blank)
{
    const Phrase line = phrase_of_sentence(locale_of(language), &sentence, blank);
    if (sentence.wording != TXT_NONE)
        message_line(line.chars);
}
