/* One part of the picture, with a camera, a method, options and a style of its own. */
#ifndef ZBUFFER_STAGE_VIEW_H
#define ZBUFFER_STAGE_VIEW_H

#include "zbuffer/homework/homework.h"
#include "zbuffer/methods/methods.h"
#include "zbuffer/picture/painting.h"
#include "zbuffer/stage/viewport.h"

typedef struct {
    Settings settings; /* as if it were alone */
    Box box;           /* in the whole picture */
    Viewport *viewport;
    Homework *homework; /* if that is judged, and not the run */
    Run run;
    Palette tints; /* of glass */
    Judgement judgement;
    uint32_t judged_step;
    Sentence sentence;       /* about its last step; empty if the settings ask for no step */
    IndexList facets_before; /* on a grid: the framebuffer before step `step_of_before` */
    uint32_t step_of_before;
    double prepare_ms, steps_ms, style_ms;
} View;

bool view_start(View *view, Task *task);
bool view_go_to(View *view, uint32_t step);

/* Finds its wrong pixels, once for each step. */
bool view_judge(View *view);
void view_free(View *view);

/* Paints every pixel in the view's style. */
bool view_paint(View *view, const Painting *painting);

/* Whether a view of these settings is painted for programs to read. */
bool view_is_data(const Settings *own);

/* The time that its picture took from the mesh: projecting, preparing, the steps so far, painting.
 * A frame is the same, but ends at the segments for a method whose result they are. */
double view_picture_ms(const View *view);
double view_frame_ms(const View *view);

#endif
