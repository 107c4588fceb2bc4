#include "lettering.h"

#include <ctype.h>
#include <string.h>

static const double LETTER_ADVANCE = 8.6;

/* A glyph is a path through points of a grid 6 wide and 10 tall. A point is two characters, its
 * column and its row from the top, with ':' for 10; a space lifts the pen. */
static const char GLYPH_NAMES[] = "0123456789.+-ABCDEFGHIJKLMNOPQRSTUVWXYZ";
static const char *const GLYPHS[] = {
    "2040516367594:2:1907031120",
    "12303:",
    "021120405162540:6:",
    "0120405162534525 455668594:2:09",
    "4:400767",
    "6010042444556668594:2:09",
    "504020110308192:4:5968665544241506",
    "00602:",
    "25140211204051625445251607192:4:59675645",
    "1:2:495867625140201102041526465564",
    "393:",
    "0666 3339",
    "1555",
    "0:306: 1757",
    "05455463614000 000:4:69665545",
    "6250402011030719 192:4:5968",
    "000:3:5967635130 3000",
    "60000:6: 0545",
    "60000: 0545",
    "6250402011030719 192:4:696636",
    "000: 606: 0565",
    "303: 1050 1:5:",
    "5058493:2:1908",
    "000: 6006 246:",
    "000:6:",
    "0:0036606:",
    "0:006:60",
    "204051636759 594:2:1907031120",
    "0:004051625445 4505",
    "204051636759 594:2:1907031120 476:",
    "0:004051625445 4505 356:",
    "615040201102 0214566859 594:2:09",
    "0060 303:",
    "0007192:4:596760",
    "003:60",
    "001:345:60",
    "006: 600:",
    "003560 353:",
    "00600:6:",
};

void lettering_draw(Ink *ink, const char *text, Vec2 corner, double scale)
{

    for (; *text != '\0'; text++) {
        const char *const name = strchr(GLYPH_NAMES, toupper((unsigned char)*text));
        const char *path = name == NULL ? "" : GLYPHS[name - GLYPH_NAMES];
        for (; path[0] != '\0' && path[2] != '\0'; path += path[2] == ' ' ? 3 : 2) {
            if (path[2] == ' ')
                continue;
            const Vec2 from = {corner.x + (path[0] - '0') * scale,
                               corner.y + (path[1] - '0') * scale};
            const Vec2 to = {corner.x + (path[2] - '0') * scale,
                             corner.y + (path[3] - '0') * scale};
            ink_line(ink, from, to, 1.3 * scale / ink->pen);
        }
        corner.x += LETTER_ADVANCE * scale;
    }
}

double lettering_width(const char *text, double scale)
{
    return ((double)strlen(text) * LETTER_ADVANCE - 2.6) * scale;
}

/* Half of a side-by-side picture is narrow, and the text must not shrink with it. */
double lettering_scale(const Picture *picture)
{
    return real_max(1, real_min(picture->height, 1.5 * picture->width) / 480);
}
