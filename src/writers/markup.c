#include "zbuffer/writers/markup.h"

void markup_write_text(Output *output, const char *text)
{
    for (const char *next = text; *next != '\0';) {
        static const char *const ENTITIES[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
        static const char SPECIAL[] = "&<>\"";
        const char *const special = strchr(SPECIAL, *next);
        const size_t length = text_letter_length(next);
        if (special != NULL)
            output_text(output, ENTITIES[special - SPECIAL]);
        else if (length == 0 || (unsigned char)*next < ' ')
            output_text(output, "?");
        else
            output_write(output, next, length);
        next += length > 0 ? length : 1;
    }
}
