#include "arrange.h"

#include <float.h>
#include <string.h>

#include "zbuffer/base/file.h"
#include "zbuffer/drawing/typeface.h"
#include "zbuffer/settings/typing.h"

static bool crosses_near_plane(const Screen *screen)
{
    for (size_t i = 0; i < screen->mesh->vertices.count; i++)
        if (camera_is_clipped(&screen->camera,
                              camera_clip_point(&screen->camera, screen->mesh->vertices.items[i])))
            return true;
    return false;
}

/* In perspective, edges that pass the eye run out thousands of times as far as the picture, and
 * fitting them in would leave a blot. Such a drawing is cropped as the default picture crops it. */
static bool add_strokes(const Run *run, const StrokeList *strokes, StrokeList *all)
{
    static const Vec2 HALF_WINDOW = {320, 240};
    if (run->screen->camera.perspective == 0 || !crosses_near_plane(run->screen))
        return LIST_APPEND(run->task, all, strokes);
    for (size_t i = 0; i < strokes->count; i++) {
        const Stroke s = strokes->items[i];
        Interval part = {0, 1};
        for (int sign = -1; sign <= 1; sign += 2) {
            interval_keep(&part, HALF_WINDOW.x + sign * s.from.x, HALF_WINDOW.x + sign * s.to.x);
            interval_keep(&part, HALF_WINDOW.y + sign * s.from.y, HALF_WINDOW.y + sign * s.to.y);
        }
        if (part.from < part.to && !LIST_PUSH(run->task, all, stroke_part(s, part)))
            return false;
    }
    return true;
}

/* A built-in scene has the size that its radius gives it. A model has that of its file. */
static void measure_model(Sheet *sheet, const Run *run)
{
    static const double MM_PER_UNIT[] = {
        [UNIT_MM] = 1, [UNIT_CM] = 10, [UNIT_M] = 1000, [UNIT_IN] = 25.4};
    const Mesh *const mesh = run->screen->mesh;
    const Viewpoint *const view = &run->screen->camera.viewpoint;
    const double units_per_radius = view->radius * view->distance / view->offset_x;
    const double mm_per_radius = (mesh->file_radius > 0 ? mesh->file_radius : view->radius) *
                                 MM_PER_UNIT[run->settings->unit];
    Vec3 low = mesh->vertices.items[0];
    Vec3 high = low;
    for (size_t i = 0; i < mesh->vertices.count; i++) {
        low = vec3_min(low, mesh->vertices.items[i]);
        high = vec3_max(high, mesh->vertices.items[i]);
    }
    sheet->stats.model_size =
        vec3_min(vec3_scale(vec3_sub(high, low), mm_per_radius), (Vec3){DBL_MAX, DBL_MAX, DBL_MAX});
    sheet->stats.may_be_in_metres = sheet->is_parallel && mesh->file_radius > 0 &&
                                    run->settings->unit == UNIT_MM &&
                                    vec3_largest(sheet->stats.model_size) < 1;
    sheet->units_per_mm = real_max(units_per_radius / mm_per_radius, DBL_MIN);
    sheet->blur = mesh->tolerance * units_per_radius;
}

bool sheet_add_view(Sheet *sheet, StandardView view, const Run *run)
{
    SheetView *const own = &sheet->views[view];
    sheet->has_standard_views = run->settings->views != 0;
    sheet->is_parallel = run->screen->camera.perspective == 0;
    sheet->has_only_features =
        method_cuts_lines(run->method) && run->settings->edges == EDGES_FEATURE;
    measure_model(sheet, run);
    for (int kind = 0; kind < STROKE_KINDS; kind++)
        if (!add_strokes(run, &run->strokes[kind], &own->strokes[kind]))
            return false;
    own->bounds = (Bounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (const StrokeList *list = own->strokes; list < own->strokes + STROKE_KINDS; list++)
        for (size_t i = 0; i < list->count; i++)
            own->bounds =
                bounds_union(own->bounds, bounds_union(bounds_of_point(list->items[i].from),
                                                       bounds_of_point(list->items[i].to)));
    return true;
}

static void move_to_paper(SheetView *view, Vec2 middle, Vec2 place, double scale)
{
    for (const StrokeList *list = view->strokes; list < view->strokes + STROKE_KINDS; list++) {
        for (size_t i = 0; i < 2 * list->count; i++) {
            Vec2 *const end = i % 2 == 0 ? &list->items[i / 2].from : &list->items[i / 2].to;
            *end = (Vec2){place.x + (end->x - middle.x) * scale,
                          place.y - (end->y - middle.y) * scale};
        }
    }
}

/* In the order of the file: layer by layer, and view by view. */
static void measure_journey(Sheet *sheet)
{
    PlotStats *const stats = &sheet->stats;
    Vec2 pen = {0, 0};
    for (int part = 0; part < LAYER_COUNT * STANDARD_VIEW_COUNT; part++) {
        const Paths *const paths =
            &sheet->views[part % STANDARD_VIEW_COUNT].layers[part / STANDARD_VIEW_COUNT];
        for (size_t i = 0; i < paths->paths.count; i++) {
            const Range path = paths->paths.items[i];
            stats->pen_up +=
                stats->paths++ > 0 ? vec2_distance(pen, paths->points.items[path.first]) : 0;
            stats->pen_down += paths_length_of(paths, i);
            pen = paths->points.items[path.end - 1];
        }
    }
}

/* It stands in the bottom margin. A long name loses its end. */
static void write_caption(Sheet *sheet, const Settings *page)
{
    const double left = real_max(page->margin, CAPTION_MM);
    const NumberText scale = ratio_text(sheet->stats.scale > 0 ? sheet->stats.scale : 1, 4, '.');
    const char *const whole = page->scene == SCENE_MODEL
                                  ? path_name(page->model)
                                  : setting_choice(SETTING_SCENE, page->scene)->key;
    for (size_t room = sizeof sheet->caption - 2 * NUMBER_CAPACITY; room > 1; room--) {
        char name[sizeof sheet->caption];
        const bool is_whole = text_copy(name, room, whole);
        Text text = text_in(sheet->caption, sizeof sheet->caption);
        text_fill(&text, is_whole ? "%1, %2" : "%1..., %2", (const char *[]){name, scale.chars}, 2);
        if (typeface_width(sheet->caption, CAPTION_MM) <= sheet->paper.x - 2 * left)
            break;
    }
    sheet->caption_at =
        (Vec2){left, sheet->paper.y - real_max(page->margin - 1.5 * CAPTION_MM, CAPTION_MM / 3)};
}

bool sheet_plan(Task *task, Sheet *sheet, const Settings *page)
{
    Arrangement arrangement;

    sheet->pen = page->pen;
    const bool fits = arrange_views(sheet, page, &arrangement, &sheet->refusal);
    sheet->paper = paper_size(arrangement.paper);
    sheet->stats.scale = sheet->is_parallel ? arrangement.mm_per_unit * sheet->units_per_mm : 0;
    if (sheet->has_standard_views)
        write_caption(sheet, page);
    for (StandardView index = 0; index < STANDARD_VIEW_COUNT; index++) {
        SheetView *const view = &sheet->views[index];
        const PlotRules rules = {page->pen, sheet->blur * arrangement.mm_per_unit,
                                 &view->strokes[STROKES_ROUGH], sheet->has_only_features};
        move_to_paper(view, arrangement.middles[index], arrangement.places[index],
                      arrangement.mm_per_unit);
        if (fits && view->strokes[LAYER_VISIBLE].count + view->strokes[LAYER_HIDDEN].count > 0 &&
            !plot_plan(task, view->strokes, &rules, view->layers))
            return false;
    }
    measure_journey(sheet);
    return true;
}

void sheet_free(Sheet *sheet)
{
    for (SheetView *view = sheet->views; view < sheet->views + STANDARD_VIEW_COUNT; view++) {
        for (int list = 0; list < STROKE_KINDS; list++)
            LIST_FREE(&view->strokes[list]);
        for (int layer = 0; layer < LAYER_COUNT; layer++)
            paths_free(&view->layers[layer]);
    }
}
