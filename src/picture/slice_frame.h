/* What the parts of the slice share: its way onto the picture. */
#ifndef ZBUFFER_PICTURE_SLICE_FRAME_H
#define ZBUFFER_PICTURE_SLICE_FRAME_H

#include "zbuffer/picture/labels.h"
#include "zbuffer/picture/slice.h"

typedef struct {
    const Painting *painting;
    const Slice *slice;
    const Camera *camera;
    Drawing *drawing;
    Labels labels;
    Locale locale;
    double pen;
    Box room;
    Interval depths;   /* of the scene */
    Interval shown;    /* the depths at the room's bottom and top */
    double half_width; /* of the room, as a slice's x */
    double screen_x;   /* the depth at which the screen is drawn */
    SliceLines lines;
} SliceFrame;

/* The two axes have scales of their own. That keeps lines straight, and the ratios along them. */
static inline Vec2 slice_place(const SliceFrame *frame, Vec2 point)
{
    const Box room = frame->room;
    return (Vec2){
        (room.left + room.right + (room.right - room.left) * point.x / frame->half_width) / 2,
        room.bottom - (room.bottom - room.top) * (point.y - frame->shown.from) /
                          (frame->shown.to - frame->shown.from)};
}

/* The point at depth x on the ray through a column, which need not be whole. */
static inline Vec2 slice_on_ray(const SliceFrame *frame, double column, double x)
{
    const Camera *const camera = frame->camera;
    const double on_screen = (column - (camera->width - 1) / 2.0) / camera->pixels_per_unit;
    return (Vec2){on_screen * (camera->perspective > 0 ? x : camera->viewpoint.offset_x), x};
}

static inline void slice_line(const SliceFrame *frame, Paint paint, double width, Vec2 from,
                              Vec2 to)
{
    drawing_line(frame->drawing, paint, width * frame->pen, slice_place(frame, from),
                 slice_place(frame, to));
}

static inline void slice_ray(const SliceFrame *frame, Paint paint, double width, double column,
                             Interval depths)
{
    slice_line(frame, paint, width,
               slice_on_ray(frame, column, real_max(depths.from, frame->shown.from)),
               slice_on_ray(frame, column, real_min(depths.to, frame->shown.to)));
}

/* slice_cut.c: where a convex polygon passes through the row. False if it does not. */
bool slice_cut_polygon(const Camera *camera, int row, const Vec3 *corners, size_t count,
                       SliceLine *line);

/* slice_marks.c: what the method holds goes under the facets, and the marks over them. */
void slice_draw_stored(SliceFrame *frame);
void slice_draw_keys(SliceFrame *frame);
void slice_draw_marks(SliceFrame *frame);

#endif
