/* What is laid over a painted picture, to point at what is being talked about. */
#ifndef ZBUFFER_PICTURE_HIGHLIGHT_H
#define ZBUFFER_PICTURE_HIGHLIGHT_H

#include "zbuffer/picture/painting.h"

/* The colour that means "look here", in every view, and the one for what else is spoken of. */
enum { HIGHLIGHT = 0xD4009C, NAMED = 0x0050C8 };

/* The marks of the run's last report. */
void highlight_marks(const Painting *painting);

/* The words beside a marked point: its x' and y', as the dump has them. */
Phrase highlight_name_of_image(const Run *run, Vec3 point);

/* What is still to come, faintly, where the picture is empty. It needs the truth. */
void highlight_ghost(const Painting *painting);

/* Cross hairs that leave the pixel itself as it is. */
void highlight_pixel(const Painting *painting, Pair pixel);

/* A line of text at the top. `other` is the heading beside it, which gets the same size. */
void highlight_heading(const Painting *painting, const char *heading, const char *other);
int highlight_heading_rows(const Painting *painting);

#endif
