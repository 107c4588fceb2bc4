/* Pictures as Windows takes them. */
#ifndef ZBUFFER_DIALOG_KIT_BLIT_H
#define ZBUFFER_DIALOG_KIT_BLIT_H

#include "zbuffer/drawing/picture.h"

#include <windows.h>

/* A negative height puts the top row first. */
static inline BITMAPINFO blit_format(int width, int height)
{
    return (BITMAPINFO){.bmiHeader = {.biSize = sizeof(BITMAPINFOHEADER),
                                      .biWidth = width,
                                      .biHeight = -height,
                                      .biPlanes = 1,
                                      .biBitCount = 32}};
}

/* Fills an owner-drawn control. With no pixels it is grey. */
static inline void blit_to_item(const DRAWITEMSTRUCT *item, const Picture *picture)
{
    const BITMAPINFO format = blit_format(picture->width, picture->height);
    if (picture->pixels == NULL)
        FillRect(item->hDC, &item->rcItem, GetSysColorBrush(COLOR_3DSHADOW));
    else
        StretchDIBits(item->hDC, 0, 0, item->rcItem.right, item->rcItem.bottom, 0, 0,
                      picture->width, picture->height, picture->pixels, &format, DIB_RGB_COLORS,
                      SRCCOPY);
}

#endif
