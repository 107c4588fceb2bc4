#include "zbuffer/controller/status.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/number.h"
#include "zbuffer/picture/grid.h"
#include "zbuffer/settings/typing.h"
#include "zbuffer/stage/effect.h"

static const char GAP[] = "    ";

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
    return method->takes_any_order && !own.cull && own.viewpoint.offset_z != 0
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

/* The lines may wrap, and no-break spaces keep a label with its number. */
static void add_unbroken(const Controller *controller, Text *text, TextId wording,
                         NumberText number)
{
    const Phrase figure = phrase_with(controller->locale, wording, number.chars);
    for (const char *next = figure.chars; *next != '\0'; next++) {
        if (*next == ' ')
            text_add(text, u8"\u00A0");
        else
            text_add_bytes(text, next, 1);
    }
}

static void add_figure(const Controller *controller, Text *text, TextId wording, NumberText number)
{
    add_unbroken(controller, text, wording, number);
    text_add(text, GAP);
}

static NumberText whole(uint64_t count)
{
    return number_grouped((double)count, '.');
}

static void add_counts(const Controller *controller, Text *text, const ViewStats *view,
                       bool is_link)
{
    const Method *const method = METHODS[view->method];
    add_figure(controller, text, TXT_COUNT_FACETS, whole(controller->frame.stats.facet_count));
    if (method_fills_pixels(method)) {
        text_add(text, is_link ? "<a>" : "");
        add_unbroken(controller, text,
                     view->step < view->step_count ? TXT_COUNT_UNFINISHED : TXT_COUNT_WRONG,
                     whole(view->wrong_pixels));
        text_add(text, is_link ? "</a>" : "");
        text_add(text, GAP);
    }
    if (view->depth_bits != DEPTH_BITS_EXACT)
        add_figure(
            controller, text, TXT_DEPTH_STEP,
            number_exact(number_to_digits(view->depth_step, 3), controller->locale.decimal_sign));
    add_figure(
        controller, text, TXT_COUNT_TIME,
        number_rounded(view->picture_ms, view->picture_ms < 100, controller->locale.decimal_sign));
    for (int count = 0; count < MAX_COUNTS; count++)
        if (method->counters[count].key != NULL)
            add_figure(controller, text, method->counters[count].wording,
                       whole(view->counts.of[count]));
    if (view->views_of_tree > 0) {
        add_figure(
            controller, text, TXT_COUNT_TREE,
            number_rounded(view->build_ms, view->build_ms < 100, controller->locale.decimal_sign));
        add_figure(controller, text, TXT_COUNT_VIEWS, whole(view->views_of_tree));
    }
}

/* What has been changed in the menus would otherwise be out of sight. */
static void add_switches(const Controller *controller, Text *text, int view)
{
    const Settings own = settings_of_view(&controller->frame.settings, view);
    const Settings usual = settings_default();
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const bool is_told = SETTINGS[id].is_in_view_menu || id == SETTING_ORDER ||
                             id == SETTING_PROJECTION || id == SETTING_DEPTH_BITS ||
                             id == SETTING_NEAR || id == SETTING_BOXES;
        if (is_told && settings_differ_in(&own, &usual, id) && setting_has_effect(&own, id)) {
            text_add(text, "(");
            setting_describe(&own, id, controller->locale, text);
            text_add(text, ") ");
        }
    }
}

static void add_angles(const Controller *controller, Text *text)
{
    const Viewpoint *const view = &controller->frame.settings.viewpoint;
    if (view->yaw != 0 || view->pitch != 0)
        words_add_sentence(text, controller->locale,
                           &(Sentence){TXT_ANGLES, {{"yaw", view->yaw}, {"pitch", view->pitch}}});
    if (view->zoom != 1)
        words_add_sentence(text, controller->locale,
                           &(Sentence){TXT_IS_ZOOMED, {{"zoom", view->zoom}}});
}

/* The counts are of the picture's own pixels, which are then not the screen's. */
static void add_fixed_size(const Controller *controller, Text *text)
{
    const Pair size = controller->frame.settings.size;
    const Box place = status_picture_place(controller, size);
    if (place.right - place.left != size.x)
        words_add_sentence(text, controller->locale,
                           &(Sentence){TXT_IS_SCALED, {{"width", size.x}, {"height", size.y}}});
}

/* The file's name is left out: a link control would take a < in it for a tag. */
static void add_verdict(const Controller *controller, Text *text)
{
    const Stats *const stats = &controller->frame.stats;
    const Sentence verdict = verdict_sentence(&stats->verdict);
    const Sentence pixel = {stats->inspected_view != UNSET ? TXT_HOMEWORK_PIXEL
                                                           : TXT_HOMEWORK_CLICK,
                            {{"own", stats->own_number}, {"exact", stats->exact_number}}};
    text_add(text, words_of(controller->locale.language, TXT_HOMEWORK_CHECKED));
    text_add(text, GAP);
    add_figure(controller, text, TXT_COUNT_WRONG, whole(stats->verdict.wrong));
    add_fixed_size(controller, text);
    text_add(text, "\n");
    words_add_sentence(text, controller->locale, &verdict);
    text_add(text, "\n");
    if (stats->verdict.wrong > 0 || stats->inspected_view != UNSET)
        words_add_sentence(text, controller->locale, &pixel);
}

static bool shows_numbers(const Controller *controller, int view)
{
    const Settings own = settings_of_view(&controller->frame.settings, view);
    return controller->frame.request != 0 && view_is_data(&own);
}

Phrase status_of_view(const Controller *controller, int view)
{
    const Stats *const stats = &controller->frame.stats;
    const ViewStats *const own = &stats->views[view];
    const Choice *const method = setting_choice(SETTING_METHOD, own->method);
    Phrase status;
    Text text = text_in(status.chars, sizeof status.chars);
    if (view >= stats->view_count)
        return status;
    if (settings_has_check(&controller->frame.settings)) {
        add_verdict(controller, &text);
        return status;
    }
    text_add(&text, words_of(controller->locale.language,
                             stats->view_count > 1 ? method->name : method->about));
    if (stats->view_count > 1) {
        text_add(&text, GAP);
        add_figure(controller, &text, TXT_COUNT_STEP, whole(own->step));
    }
    text_add(&text, "\n");
    const Link link = status_link(controller, view);
    add_counts(controller, &text, own, link == LINK_TO_ERRORS || link == LINK_TO_RIGHT_GLASS);
    add_switches(controller, &text, view);
    if (view == 0) {
        add_angles(controller, &text);
        add_fixed_size(controller, &text);
    }
    const Sentence purpose = {.wording =
                                  shows_numbers(controller, view) ? TXT_IDS_PURPOSE : TXT_NONE};
    const Sentence *const sentence = own->sentence.wording != TXT_NONE ? &own->sentence : &purpose;
    if (sentence->wording != TXT_NONE) {
        text_add(&text, "\n");
        words_add_sentence(&text, controller->locale, sentence);
    }
    const char *const offer = words_of(controller->locale.language,
                                       link == LINK_TO_CUBES ? TXT_OFFER_CUBES : TXT_OFFER_LEVEL);
    if (link >= LINK_TO_LEVEL_SPHERE)
        text_fill(&text, "\n<a>%1</a>", &offer, 1);
    return status;
}

/* False where the picture has no number, such as on a mark. */
static bool find_pointed_number(const Controller *controller, uint32_t *number)
{
    const Frame *const frame = &controller->frame;
    const Pair at = controller->pointer;
    const Pair size = frame->settings.size;
    if (!box_holds((Box){0, 0, size.x, size.y}, at.x, at.y) || status_is_outside(controller, at) ||
        !shows_numbers(controller, status_pointed(controller, at).view))
        return false;
    *number = frame->pixels.items[at.y * size.x + at.x];
    return *number <= frame->stats.facet_count;
}

Phrase status_notice(const Controller *controller)
{
    static const TextId WORDINGS[] = {[PHASE_LOADING] = TXT_LOADING,
                                      [PHASE_BUILDING] = TXT_BUILDING,
                                      [PHASE_DRAWING] = TXT_DRAWING,
                                      [PHASE_WRITING] = TXT_WRITING};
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
