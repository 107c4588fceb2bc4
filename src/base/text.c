#include "zbuffer/base/text.h"

#include <stdint.h>
#include <string.h>
#include <strings.h>

Text text_in(char *buffer, size_t capacity)
{
    buffer[0] = '\0';
    return (Text){.chars = buffer, .capacity = capacity};
}

static bool continues_a_character(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

void text_add_bytes(Text *text, const char *bytes, size_t count)
{
    if (text->cut)
        return;
    const size_t room = text->capacity - 1 - text->length;
    if (count > room) {
        text->cut = true;
        for (count = room; count > 0 && continues_a_character(bytes[count]);)
            count--;
    }
    memcpy(text->chars + text->length, bytes, count);
    text->length += count;
    text->chars[text->length] = '\0';
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_fill(Text *text, const char *wording, const char *const *blanks, size_t blank_count)
{
    for (const char *mark; (mark = strchr(wording, '%')) != NULL;) {
        const size_t blank = (size_t)(mark[1] - '1');
        const bool is_blank = blank < blank_count;
        text_add_bytes(text, wording, (size_t)(mark - wording));
        text_add(text, is_blank ? blanks[blank] : "%");
        wording = mark + (is_blank ? 2 : 1);
    }
    text_add(text, wording);
}

bool text_copy(char *buffer, size_t capacity, const char *string)
{
    Text text = text_in(buffer, capacity);
    text_add(&text, string);
    return !text.cut;
}

size_t text_letter_length(const char *string)
{
    static const uint32_t LEAST[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char first = (unsigned char)string[0];
    if (first < 0x80)
        return 1;
    const size_t length = 2U + (first >= 0xE0) + (first >= 0xF0);
    uint32_t code = first & (0xFFU >> (length + 1));
    for (size_t i = 1; i < length; i++) {
        if (!continues_a_character(string[i]))
            return 0;
        code = code << 6 | ((unsigned char)string[i] & 0x3FU);
    }
    const bool is_letter =
        code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) && (code | 1) != 0xFFFF;
    return first >= 0xC2 && first <= 0xF4 && code >= LEAST[length] && is_letter ? length : 0;
}

bool text_is_plain(const char *bytes, size_t count)
{
    for (size_t i = 0; i < count;) {
        const unsigned char first = (unsigned char)bytes[i++];
        if ((first < ' ' && first != '\t' && first != '\f' && first != '\v') ||
            (first > '~' && first < 0xC2) || first > 0xF4)
            return false;
        for (int more = (first >= 0xC2) + (first >= 0xE0) + (first >= 0xF0); more > 0; more--)
            if (i == count || !continues_a_character(bytes[i++]))
                return false;
    }
    return true;
}

bool text_ends_in(const char *string, const char *ending)
{
    const size_t length = strlen(string);
    const size_t wanted = strlen(ending);
    return length >= wanted && strcasecmp(string + length - wanted, ending) == 0;
}
