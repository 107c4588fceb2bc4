/* Numbers to and from text. The program never leaves the C locale; callers name the sign. */
#ifndef ZBUFFER_BASE_NUMBER_H
#define ZBUFFER_BASE_NUMBER_H

#include "zbuffer/base/problem.h"

#include <stdint.h>

enum { NUMBER_CAPACITY = 48 };

typedef struct {
    char chars[NUMBER_CAPACITY];
} NumberText;

/* Reads a number as people type it: "200,5", " +200 ", "1e3", "1 000". `decimal_sign` is the
 * user's own and is always decimal. So is the other sign, except where it could as well group
 * thousands ("1.000"): that is PROBLEM_AMBIGUOUS_NUMBER. */
ProblemKind number_parse(const char *text, char decimal_sign, double *value);

/* The fewest digits that read back as the same value. */
NumberText number_exact(double value, char decimal_sign);

/* As number_exact, with thousands set apart by spaces. */
NumberText number_grouped(double value, char decimal_sign);

NumberText number_rounded(double value, int decimals, char decimal_sign);

/* Rounds to so many significant digits. */
double number_to_digits(double value, int digits);

/* The fewest decimals, from `least` on, with which the two look different. `least` if they are
 * equal. */
int number_decimals_apart(double a, double b, int least);

/* For bulk output: these write no terminator, and return the end of what they wrote. They need
 * NUMBER_CAPACITY bytes. A fixed number has a point, 1 to 9 decimals and no minus before zero. */
char *number_put_whole(char *out, uint64_t value);
char *number_put_fixed(char *out, double value, int decimals);

#endif
