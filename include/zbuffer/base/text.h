/* UTF-8 text built up in the caller's buffer. What does not fit is cut between two characters. */
#ifndef ZBUFFER_BASE_TEXT_H
#define ZBUFFER_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *chars; /* always terminated */
    size_t length, capacity;
    bool cut;
} Text;

Text text_in(char *buffer, size_t capacity);
void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t count);

/* Adds `wording` with %1 to %9 replaced by `blanks`, whose own text is never searched. */
void text_fill(Text *text, const char *wording, const char *const *blanks, size_t blank_count);

/* False if the string had to be cut. */
bool text_copy(char *buffer, size_t capacity, const char *string);

/* The bytes of the letter at the start of the string; 0 if they are not UTF-8. */
size_t text_letter_length(const char *string);

/* Whether the bytes are UTF-8, with no control character but tabs and form feeds. */
bool text_is_plain(const char *bytes, size_t count);

/* Whether `string` ends in `ending`, in either case. */
bool text_ends_in(const char *string, const char *ending);

#endif
