#include "zbuffer/base/problem.h"

#include "zbuffer/base/list.h"
#include "zbuffer/base/number.h"
#include "zbuffer/base/text.h"

void problem_describe(const Problem *problem, const char *wording, const char *field,
                      char decimal_sign, char *out, size_t capacity)
{
    const NumberText low = number_grouped(problem->low, decimal_sign);
    const NumberText high = number_grouped(problem->high, decimal_sign);
    const NumberText line = number_exact((double)problem->line, decimal_sign);
    const char *const blanks[] = {field,         problem->detail, low.chars,       high.chars,
                                  problem->path, line.chars,      problem->choices};
    Text text = text_in(out, capacity);
    text_fill(&text, wording, blanks, COUNT_OF(blanks));
}
