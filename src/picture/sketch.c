#include "zbuffer/picture/sketch.h"

#include "zbuffer/drawing/rasterise.h"
#include "zbuffer/drawing/typeface.h"
#include "zbuffer/picture/diagram.h"

enum { RAY = 0x9AA4B0, SCREEN = 0x303030, BALL = 0x8DB4DC, MARKED = 0xB00082, FAINT = 0x505050 };

static void draw_parts(const Diagram *diagram, Drawing *drawing, double pen)
{
    const Vec2 centre = diagram_place(diagram, diagram->centre);
    const double end = real_max(diagram->centre.x + diagram->reach, diagram->screen_x);
    const Vec2 edges[2] = {{0, diagram->half_screen.y}, {0, -diagram->half_screen.y}};
    diagram_line(diagram, drawing, solid(RAY), pen, (Vec3){0, 0, 0}, (Vec3){end, 0, 0});
    for (int i = 0; i < 2; i++)
        diagram_line(diagram, drawing, solid(RAY), pen, diagram_on_ray(diagram, edges[i], 0),
                     diagram_on_ray(diagram, edges[i], diagram->screen_x));
    drawing_line(drawing, solid(BALL), real_max(3 * pen, 2 * diagram->reach * diagram->scale),
                 centre, centre);
    diagram_line(diagram, drawing, solid(SCREEN), 2 * pen,
                 diagram_on_ray(diagram, edges[0], diagram->screen_x),
                 diagram_on_ray(diagram, edges[1], diagram->screen_x));
    diagram_draw_eye(diagram, drawing, 8 * pen);
}

bool sketch_paint(const Picture *picture, const Viewpoint *viewpoint, SettingId marked,
                  Locale locale, double text_size)
{
    static const Pair SIDEWAYS = {-90, 0};
    const Camera camera = camera_make(viewpoint, 1, 4, 3);
    const int margin = (int)(0.6 * text_size);
    const Box room = {
        margin, margin / 2,
        picture->width - margin -
            (int)typeface_width(words_of(locale.language, TXT_SKETCH_CAPTION), text_size),
        picture->height - margin};
    if (box_is_empty(room))
        return true;
    Diagram diagram = diagram_make(&camera, viewpoint->distance, 1, SIDEWAYS, room, false);
    diagram.gap = 0;
    Task task = {0};
    Drawing drawing = {0};
    Ink ink = {0};
    drawing_begin(&drawing, &task, picture_box(picture));
    draw_parts(&diagram, &drawing, text_size / 11);
    if (marked == SETTING_RADIUS || (marked >= SETTING_OFFSET_X && marked <= SETTING_DISTANCE)) {
        const Sentence name =
            diagram_draw_dimension(&diagram, &drawing, marked, MARKED, text_size).name;
        const Phrase text = phrase_of_sentence(locale, &name, "");
        drawing_text(&drawing, solid(MARKED), text_size, ALIGN_RIGHT,
                     (Vec2){picture->width - 2, rint(picture->height - 1.8 * text_size) - 0.5},
                     text.chars);
    }
    drawing_text(&drawing, solid(FAINT), text_size, ALIGN_RIGHT,
                 (Vec2){picture->width - 2, rint(picture->height - 0.4 * text_size) - 0.5},
                 words_of(locale.language, TXT_SKETCH_CAPTION));
    const bool is_drawn = rasterise(&drawing, &ink, picture);
    drawing_free(&drawing);
    ink_free(&ink);
    return is_drawn;
}
