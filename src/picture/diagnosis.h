/* The styles that show what a method did, and not what the scene looks like. Each paints on a white
 * picture, with a wiped ink. */
#ifndef ZBUFFER_PICTURE_DIAGNOSIS_H
#define ZBUFFER_PICTURE_DIAGNOSIS_H

#include "zbuffer/picture/style.h"

bool diagnosis_depth(StyleCache *cache, const Run *run, const Picture *picture);
void diagnosis_overdraw(StyleCache *cache, const Run *run, const Picture *picture);

/* This one marks a picture that has been painted already. */
void diagnosis_errors(StyleCache *cache, const Run *run, const Framebuffer *truth,
                      const Picture *picture);

#endif
