#include "ppm.h"

#include <ctype.h>

typedef struct {
    Source *source;
    const uint8_t *next, *end;
    size_t letter_size;
} Ppm;

/* PowerShell's > saves a program's text as UTF-16, or with a byte order mark. */
static Ppm past_byte_order_mark(const char *bytes, size_t count)
{
    const uint8_t *const first = (const uint8_t *)bytes;
    if (count >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0)
        return (Ppm){NULL, first + 2, first + count - count % 2, 2};
    return (Ppm){NULL, first + (count >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0),
                 first + count, 1};
}

bool ppm_is_one(const char *bytes, size_t count)
{
    const Ppm ppm = past_byte_order_mark(bytes, count);
    return ppm.next + ppm.letter_size < ppm.end && ppm.next[0] == 'P' &&
           isdigit(ppm.next[ppm.letter_size]);
}

/* False at the file's end. */
static bool find_word(Ppm *ppm)
{
    bool is_comment = false;
    for (; ppm->next < ppm->end; ppm->next += ppm->letter_size) {
        const uint8_t letter = *ppm->next;
        is_comment = letter == '#' || (is_comment && letter != '\n' && letter != '\r');
        if (!is_comment && letter > ' ')
            return true;
    }
    return false;
}

static bool read_number(Ppm *ppm, uint32_t most, uint32_t *number)
{
    char word[16];
    size_t length = 0;
    bool is_whole = true;
    if (!find_word(ppm))
        return source_refuse(ppm->source, PROBLEM_PICTURE_DAMAGED, NO_WORD);
    *number = 0;
    for (; ppm->next < ppm->end && *ppm->next > ' ' && *ppm->next != '#' && length < sizeof word;
         ppm->next += ppm->letter_size) {
        const uint8_t letter = *ppm->next;
        word[length++] = (char)(letter < 0x7F ? letter : '?');
        *number = 10 * *number + (uint32_t)(letter - '0');
        is_whole &= letter >= '0' && letter <= '9' && *number <= most;
    }
    return is_whole || source_refuse(ppm->source, PROBLEM_PICTURE_VALUE, (Word){word, length});
}

static bool read_text(Ppm *ppm, IndexList *pixels)
{
    for (size_t i = 0; i < pixels->count; i++) {
        uint32_t red = 0;
        uint32_t green = 0;
        uint32_t blue = 0;
        if (!read_number(ppm, 255, &red) || !read_number(ppm, 255, &green) ||
            !read_number(ppm, 255, &blue))
            return false;
        pixels->items[i] = red << 16 | green << 8 | blue;
    }
    return !find_word(ppm) || source_refuse(ppm->source, PROBLEM_PICTURE_SURPLUS, NO_WORD);
}

/* The header ends with one byte of white space. A last line end does no harm. */
static bool read_binary(const Ppm *ppm, IndexList *pixels)
{
    const uint8_t *const bytes = ppm->next + 1;
    const size_t size = (size_t)(ppm->end - bytes);
    if (ppm->letter_size > 1 || (size > 3 * pixels->count && memcmp(ppm->next, "\r\n", 2) == 0))
        return source_refuse(ppm->source, PROBLEM_PICTURE_TEXT_MODE, NO_WORD);
    if (size > 3 * pixels->count + 1 || (size > 3 * pixels->count && ppm->end[-1] != '\n'))
        return source_refuse(ppm->source, PROBLEM_PICTURE_SURPLUS, NO_WORD);
    for (size_t i = 0; i < pixels->count; i++)
        pixels->items[i] = 65536U * bytes[3 * i] + 256U * bytes[3 * i + 1] + bytes[3 * i + 2];
    return true;
}

bool ppm_read(Source *source, Pair *size, IndexList *pixels)
{
    enum { MOST_IN_HEADER = 99999999 };
    size_t count = (size_t)source->size;
    const char *const bytes = source_peek(source, &count);
    Ppm ppm = past_byte_order_mark(bytes, count);
    const uint8_t kind = ppm.next[ppm.letter_size];
    uint32_t header[3] = {0}; /* the width, the height, and the greatest value */
    ppm.source = source;
    ppm.next += 2 * ppm.letter_size;
    if (kind != '3' && kind != '6')
        return source_refuse(
            source, kind == '2' || kind == '5' ? PROBLEM_PICTURE_GREY : PROBLEM_PICTURE_FORMAT,
            NO_WORD);
    for (int i = 0; i < 3; i++)
        if (!read_number(&ppm, MOST_IN_HEADER, &header[i]))
            return false;
    if (header[0] > MAX_PICTURE_SIDE || header[1] > MAX_PICTURE_SIDE)
        return source_refuse_numbers(source, PROBLEM_PICTURE_TOO_LARGE, 0, MAX_PICTURE_SIDE);
    if (header[2] != 255)
        return source_refuse(source, PROBLEM_PICTURE_BITS, NO_WORD);
    const size_t pixel_count = (size_t)header[0] * header[1];
    if (pixel_count == 0 || (size_t)(ppm.end - ppm.next) <= 3 * pixel_count)
        return source_refuse(source, PROBLEM_PICTURE_DAMAGED, NO_WORD);
    *size = (Pair){(int)header[0], (int)header[1]};
    return LIST_RESIZE(source->task, pixels, pixel_count) &&
           (kind == '3' ? read_text(&ppm, pixels) : read_binary(&ppm, pixels));
}
