/* The marks of a class as CSV (RFC 4180). */
#include "zbuffer/base/number.h"
#include "zbuffer/course/class.h"

static void write_cell(Output *output, const char *cell, char ending)
{
    const bool is_quoted = strpbrk(cell, ",;\"\r\n") != NULL;
    output_text(output, is_quoted ? "\"" : "");
    for (size_t length; *cell != '\0'; cell += length > 0 ? length : 1) {
        length = text_letter_length(cell);
        if (length == 0 || *cell == '"')
            output_text(output, length == 0 ? u8"\uFFFD" : "\"\"");
        else
            output_write(output, cell, length);
    }
    output_text(output, is_quoted ? "\"" : "");
    output_text(output, ending == '\n' ? "\r\n" : (char[]){ending, '\0'});
}

static void write_row(Output *output, const Submission *own, TableForm form)
{
    static const char *const GRADES[] = {
        [GRADE_RIGHT] = "right", [GRADE_WRONG] = "wrong", [GRADE_UNREADABLE] = "unreadable"};
    const Verdict *const verdict = &own->verdict;
    const Grade grade = verdict_grade(verdict);
    const char *const name = submission_name(own, form.folder);
    /* A spreadsheet would run a name that begins like a formula. This way it names the same file.
     */
    char file[PATH_CAPACITY + 2];
    Text text = text_in(file, sizeof file);
    text_add(&text, strchr("=+-@\t\r\n '", name[0]) != NULL ? "./" : "");
    text_add(&text, name);
    write_cell(output, file, form.separator);
    write_cell(output, GRADES[grade], form.separator);

    const double numbers[] = {(double)verdict->wrong, (double)verdict->judged, verdict->size.x,
                              verdict->size.y};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        write_cell(output, grade == GRADE_UNREADABLE ? "" : number_exact(numbers[i], '.').chars,
                   form.separator);
    write_cell(output, grade == GRADE_WRONG ? cause_key(verdict->cause) : "", form.separator);

    char untested[512];
    text = text_in(untested, sizeof untested);
    for (Cause cause = 0; cause < CAUSE_UNKNOWN; cause++)
        if ((verdict->untested >> cause & 1) != 0)
            text_fill(&text, text.length > 0 ? " %1" : "%1", &(const char *){cause_key(cause)}, 1);
    write_cell(output, untested, form.separator);
    write_cell(output, verdict_message(verdict, file, form.locale).chars, '\n');
}

bool class_write_marks(Task *task, const Submissions *class, TableForm form, const char *path)
{
    static const char *const COLUMNS[] = {"file",  "verdict", "wrong", "judged",
                                          "width", "height",  "cause", "untested"};
    Output output = {0};
    if (output_begin(&output, task, path)) {
        output_text(&output, form.is_for_spreadsheet ? u8"\uFEFF" : "");
        for (size_t i = 0; i < COUNT_OF(COLUMNS); i++)
            write_cell(&output, COLUMNS[i], form.separator);
        write_cell(&output, "message", '\n');
        for (size_t i = 0; i < class->count; i++)
            write_row(&output, &class->items[i], form);
    }
    return output_finish(task, &output, 1);
}
