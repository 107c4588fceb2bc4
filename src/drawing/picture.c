#include "zbuffer/drawing/picture.h"

void picture_fill(const Picture *picture, Box box, Colour colour)
{
    box = box_overlap(box, (Box){0, 0, picture->width, picture->height});
    for (int row = box.top; row < box.bottom; row++) {
        Colour *const pixels = picture_row(picture, row);
        for (int column = box.left; column < box.right; column++)
            pixels[column] = colour;
    }
}
