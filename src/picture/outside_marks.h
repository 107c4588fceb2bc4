/* A step's marks as they look from outside, and the rays that they are drawn with. */
#ifndef ZBUFFER_PICTURE_OUTSIDE_MARKS_H
#define ZBUFFER_PICTURE_OUTSIDE_MARKS_H

#include "zbuffer/picture/diagram.h"
#include "zbuffer/picture/labels.h"
#include "zbuffer/picture/painting.h"

typedef struct {
    const Painting *painting;
    const Diagram *diagram;
    Drawing *drawing;
    Labels labels;
    Locale locale;
    double pen;
    double end; /* the depth as far as which rays are drawn */
} OutsideLines;

/* Widths are in pens. A section joins four rays at one depth. */
void outside_draw_ray(const OutsideLines *job, Paint paint, double width, Vec2 on_screen,
                      Interval depths);
void outside_draw_section(const OutsideLines *job, Paint paint, double width, const Vec2 corners[4],
                          double x);

void outside_draw_marks(OutsideLines *job);

#endif
