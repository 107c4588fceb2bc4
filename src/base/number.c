#include "zbuffer/base/number.h"

#include "zbuffer/base/list.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TYPED_CAPACITY = 128 };

static const char DIGITS[] = "0123456789";

/* What word processors and web pages put in place of a space and a minus. */
static const struct {
    const char *typed;
    char plain;
} LOOKALIKES[] = {
    {"\t", ' '},       {"\r", ' '},       {"\n", ' '},       {u8"\u00A0", ' '},
    {u8"\u2009", ' '}, {u8"\u202F", ' '}, {u8"\u2212", '-'}, {u8"\u2013", '-'},
};

/* Copies `text` without lookalikes and without spaces at its ends. False if it is too long. */
static bool copy_plain(const char *text, char plain[TYPED_CAPACITY])
{
    size_t length = 0;
    while (*text != '\0') {
        char next = *text;
        size_t width = 1;
        for (size_t i = 0; i < COUNT_OF(LOOKALIKES); i++) {
            if (strncmp(text, LOOKALIKES[i].typed, strlen(LOOKALIKES[i].typed)) == 0) {
                next = LOOKALIKES[i].plain;
                width = strlen(LOOKALIKES[i].typed);
            }
        }
        if (length + 1 == TYPED_CAPACITY)
            return false;
        if (next != ' ' || length > 0)
            plain[length++] = next;
        text += width;
    }
    while (length > 0 && plain[length - 1] == ' ')
        length--;
    plain[length] = '\0';
    return true;
}

/* How many groups such as ",000" follow a first group of one to three digits. */
static size_t count_thousands(const char *digits, char separator)
{
    const size_t first = strspn(digits, DIGITS);
    if (first < 1 || first > 3 || digits[0] == '0')
        return 0;
    size_t groups = 0;
    for (digits += first; digits[0] == separator && strspn(digits + 1, DIGITS) == 3; digits += 4)
        groups++;
    return groups;
}

static void remove_separators(char *digits, char separator, size_t count)
{
    for (; count > 0; count--) {
        char *const mark = strchr(digits, separator);
        memmove(mark, mark + 1, strlen(mark));
    }
}

ProblemKind number_parse(const char *text, char decimal_sign, double *value)
{
    char plain[TYPED_CAPACITY] = "";
    if (!copy_plain(text, plain))
        return PROBLEM_NOT_A_NUMBER;
    if (plain[0] == '\0')
        return PROBLEM_EMPTY;

    char *const digits = plain + (plain[0] == '+' || plain[0] == '-');
    const char other_sign = decimal_sign == '.' ? ',' : '.';
    const size_t spaced = count_thousands(digits, ' ');
    const size_t marked = count_thousands(digits, other_sign);
    if (marked == 1 && strchr(digits, other_sign)[4] == '\0')
        return PROBLEM_AMBIGUOUS_NUMBER;
    if (marked > 1 || strchr(digits, decimal_sign) != NULL)
        remove_separators(digits, other_sign, marked);
    remove_separators(digits, ' ', spaced);

    char *const comma = strchr(digits, ',');
    if (comma != NULL)
        *comma = '.';
    /* strtod would also take "nan", "inf" and hexadecimal. */
    if (plain[strspn(plain, "0123456789+-.eE")] != '\0')
        return PROBLEM_NOT_A_NUMBER;
    char *end = NULL;
    *value = strtod(plain, &end) + 0.0; /* the sum turns -0 into 0 */
    return *end == '\0' ? PROBLEM_NONE : PROBLEM_NOT_A_NUMBER;
}

static NumberText with_sign(NumberText text, char decimal_sign)
{
    char *const point = strchr(text.chars, '.');
    if (point != NULL)
        *point = decimal_sign;
    return text;
}

NumberText number_exact(double value, char decimal_sign)
{
    NumberText text;
    for (int digits = 15; digits <= 17; digits++) {
        (void)snprintf(text.chars, sizeof text.chars, "%.*g", digits, value + 0.0);
        if (strtod(text.chars, NULL) == value)
            break;
    }
    return with_sign(text, decimal_sign);
}

NumberText number_grouped(double value, char decimal_sign)
{
    NumberText text = number_exact(value, decimal_sign);
    char *const digits = text.chars + (value < 0);
    const size_t count = strspn(digits, DIGITS);
    for (size_t end = count; count > 4 && end > 3; end -= 3) {
        memmove(digits + end - 2, digits + end - 3, strlen(digits + end - 3) + 1);
        digits[end - 3] = ' ';
    }
    return text;
}

NumberText number_rounded(double value, int decimals, char decimal_sign)
{
    NumberText text;
    (void)snprintf(text.chars, sizeof text.chars, "%.*f", decimals, value);
    return with_sign(text, decimal_sign);
}

static char *put_digits(char *out, uint64_t value, int count)
{
    for (int place = count - 1; place >= 0; place--, value /= 10)
        out[place] = (char)('0' + value % 10);
    return out + count;
}

int number_decimals_apart(double a, double b, int least)
{
    enum { MOST_DECIMALS = 12 };
    while (a != b && least < MOST_DECIMALS &&
           strcmp(number_rounded(a, least, '.').chars, number_rounded(b, least, '.').chars) == 0)
        least++;
    return least;
}

char *number_put_whole(char *out, uint64_t value)
{
    int count = 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10)
        count++;
    return put_digits(out, value, count);
}

char *number_put_fixed(char *out, double value, int decimals)
{
    static const uint32_t POWERS[] = {1,      10,      100,      1000,      10000,
                                      100000, 1000000, 10000000, 100000000, 1000000000};
    const double size = fabs(value);
    if (size >= 1e18) {
        const NumberText text = number_rounded(value, decimals, '.');
        const size_t length = strlen(text.chars);
        memcpy(out, text.chars, length);
        return out + length;
    }
    /* Taking the whole part off first is exact, so large values keep all their decimals. */
    int64_t whole = (int64_t)size;
    int64_t fraction = llrint((size - (double)whole) * POWERS[decimals]);
    if (fraction == POWERS[decimals]) {
        whole++;
        fraction = 0;
    }
    if (value < 0 && (whole > 0 || fraction > 0))
        *out++ = '-';
    out = number_put_whole(out, (uint64_t)whole);
    *out++ = '.';
    return put_digits(out, (uint64_t)fraction, decimals);
}

double number_to_digits(double value, int digits)
{
    char text[NUMBER_CAPACITY];
    (void)snprintf(text, sizeof text, "%.*e", digits - 1, value);
    return strtod(text, NULL);
}
