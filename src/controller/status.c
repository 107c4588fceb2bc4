#include "zbuffer/controller/status.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/number.h"
#include "zbuffer/picture/grid.h"
#include "zbuffer/settings/typing.h"

Link status_link(const Controller *controller, int view)
{
    enum { PLAIN_SHARE = 20 }; /* one wrong pixel in so many is plain enough */
    const ViewStats *const stats = &controller->frame.stats.views[view];
    const Settings own = settings_of_view(&controller->frame.settings, view);
    const Method *const method = METHODS[stats->method];
    if (stats->wrong_pixels == 0 || stats->step < stats->step_count)
        return LINK_NONE;
    if (own.style == STYLE_GLASS) /* the errors style would judge it as opaque */
        return controller->frame.stats.view_count == 1 ? LINK_TO_RIGHT_GLASS : LINK_NONE;
    if (own.style != STYLE_ERRORS || own.view == VIEW_OUTSIDE)
        return LINK_TO_ERRORS;
    if (method->is_exact || own.scene != SCENE_SPHERE ||
        stats->wrong_pixels * PLAIN_SHARE > stats->covered_pixels)
        return LINK_NONE;
    return method->obeys[SETTING_ORDER] && !own.cull && own.viewpoint.offset_z != 0
               ? LINK_TO_LEVEL_SPHERE
               : LINK_TO_CUBES;
}

bool status_is_outside(const Controller *controller, Pair pixel)
{
    const Settings *const settings = &controller->settings;
    const Box first = settings_outside_box(settings, 0);
    return settings->view != VIEW_PICTURE && pixel.x >= first.left && pixel.y >= first.top;
}

Enlargement status_enlargement(const Controller *controller, int view)
{
    const Settings *const settings = &controller->settings;
    const Box box = settings_view_box(settings, view);
    return settings_has_grid(settings)
               ? grid_enlargement(settings->grid, box.right - box.left, box.bottom)
               : (Enlargement){.scale = 1};
}

Pointed status_pointed(const Controller *controller, Pair pixel)
{
    const Settings *const settings = &controller->settings;
    const int last = settings_view_count(settings) - 1;
    const int view = pixel.x >= settings_view_box(settings, last).left ? last : 0;
    const Enlargement by = status_enlargement(controller, view);
    return (Pointed){
        view,
        {settings_raster_box(settings, view).left +
             (pixel.x - settings_view_box(settings, view).left - by.first.x) / by.scale,
         (pixel.y - by.first.y) / by.scale}};
}

Phrase status_file_name(const Controller *controller)
{
    const Settings *const settings = &controller->settings;
    Phrase name;
    text_copy(name.chars, PATH_CAPACITY,
              settings->scene == SCENE_MODEL ? path_name(settings->model)
                                             : setting_choice(SETTING_SCENE, settings->scene)->key);
    name.chars[strcspn(name.chars, ".")] = '\0';
    return name;
}

Phrase status_dump_path(const Controller *controller, const char *name)
{
    Phrase path;
    path_join(&(Task){0}, path.chars, controller->dump_folder, name);
    return path;
}

int status_step_count(const Controller *controller)
{
    return (int)controller->frame.stats.views[0].step_count;
}

int status_wanted_step(const Controller *controller)
{
    const int steps = controller->settings.steps;
    return steps == UNSET ? status_step_count(controller)
                          : int_min(steps, status_step_count(controller));
}

Box status_picture_place(const Controller *controller, Pair size)
{
    static const double LEAST_ENLARGEMENT = 1.25; /* less is not worth the blur */
    const Pair room = controller->room;
    const double fitting = real_min((double)room.x / size.x, (double)room.y / size.y);
    const bool is_scaled =
        status_has_fixed_size(controller) && (fitting < 1 || fitting >= LEAST_ENLARGEMENT);
    const int width = is_scaled ? int_max(1, (int)lrint(fitting * size.x)) : size.x;
    const int height = is_scaled ? int_max(1, (int)lrint(fitting * size.y)) : size.y;
    const int left = (room.x - width) / 2;
    const int top = (room.y - height) / 2;
    return (Box){left, top, left + width, top + height};
}

bool status_shows_numbers(const Controller *controller, int view)
{
    const Settings own = settings_of_view(&controller->frame.settings, view);
    return controller->frame.request != 0 && view_is_data(&own);
}

/* False where the picture has no number, such as on a mark. */
static bool find_pointed_number(const Controller *controller, uint32_t *number)
{
    const Frame *const frame = &controller->frame;
    const Pair at = controller->pointer;
    const Pair size = frame->settings.size;
    if (!box_holds((Box){0, 0, size.x, size.y}, at.x, at.y) || status_is_outside(controller, at) ||
        !status_shows_numbers(controller, status_pointed(controller, at).view))
        return false;
    *number = frame->pixels.items[at.y * size.x + at.x];
    return *number <= frame->stats.facet_count;
}

Phrase status_notice(const Controller *controller)
{
    static const TextId WORDINGS[] = {[PHASE_LOADING] = TXT_LOADING,
                                      [PHASE_BUILDING] = TXT_BUILDING,
                                      [PHASE_DRAWING] = TXT_DRAWING,
                                      [PHASE_WRITING] = TXT_WRITING,
                                      [PHASE_CHECKING] = TXT_CHECKING};
    const Progress progress = worker_progress(controller->worker);
    const Sentence working = {controller->is_closing ? TXT_CLOSING : WORDINGS[progress.phase],
                              {{"percent", progress.percent}}};
    const bool shows_progress = controller->is_closing || progress.busy_ms > (double)NOTICEABLE_MS;
    uint32_t number = NO_FACET;
    if (!shows_progress && find_pointed_number(controller, &number))
        return phrase_of_sentence(controller->locale,
                                  &(Sentence){TXT_IDS_POINTED, {{"facet", number}}}, "");
    return phrase_of_sentence(controller->locale, shows_progress ? &working : &controller->notice,
                              controller->notice_blank);
}

Phrase status_of_plot(const Controller *controller)
{
    const Preview *const preview = &controller->preview;
    const PlotStats *const plot = &preview->stats;
    const Locale locale = controller->locale;
    if (preview->bad_field != SETTING_COUNT)
        return phrase_of_problem(locale, &preview->typing_problem,
                                 SETTINGS[preview->bad_field].name);
    const Sentence working = {TXT_PREVIEW_COMING,
                              {{"percent", worker_progress(controller->worker).percent}}};
    if (!preview->is_current)
        return phrase_of_sentence(locale, &working, "");

    Phrase status;
    Text text = text_in(status.chars, sizeof status.chars);
    const Vec3 size = plot->model_size;
    words_add_sentence(
        &text, locale,
        &(Sentence){TXT_PLOT_SIZE, {{"width", size.y}, {"depth", size.x}, {"height", size.z}}});
    if (plot->may_be_in_metres)
        text_fill(&text, ". %1", &(const char *){words_of(locale.language, TXT_PLOT_IN_METRES)}, 1);
    text_add(&text, "\n");
    if (preview->problem.kind != PROBLEM_NONE) {
        text_add(&text, phrase_of_problem(locale, &preview->problem, TXT_NONE).chars);
        return status;
    }
    const NumberText scale = ratio_text(plot->scale > 0 ? plot->scale : 1, 4, locale.decimal_sign);
    text_add(&text, phrase_with(locale, plot->scale > 0 ? TXT_PLOT_SCALE : TXT_PLOT_HAS_NO_SCALE,
                                scale.chars)
                        .chars);
    text_add(&text, "\n");
    words_add_sentence(&text, locale,
                       &(Sentence){TXT_PLOT_JOURNEY,
                                   {{"paths", (double)plot->paths},
                                    {"down", rint(plot->pen_down)},
                                    {"up", rint(plot->pen_up)}}});
    return status;
}
