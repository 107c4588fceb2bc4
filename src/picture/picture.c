#include "zbuffer/picture/picture.h"

void picture_tint(const Picture *picture, Box box, Colour colour, uint32_t share)
{
    box = box_overlap(box, (Box){0, 0, picture->width, picture->height});
    for (int row = box.top; row < box.bottom; row++) {
        Colour *const pixels = picture_row(picture, row);
        for (int column = box.left; column < box.right; column++)
            pixels[column] = colour_mix(pixels[column], colour, share);
    }
}

void picture_fill(const Picture *picture, Box box, Colour colour)
{
    box = box_overlap(box, (Box){0, 0, picture->width, picture->height});
    for (int row = box.top; row < box.bottom; row++) {
        Colour *const pixels = picture_row(picture, row);
        for (int column = box.left; column < box.right; column++)
            pixels[column] = colour;
    }
}
