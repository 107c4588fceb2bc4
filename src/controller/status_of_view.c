/* The words under a view: its method, its counts, and its last step. */
#include "zbuffer/controller/status.h"

#include "zbuffer/base/file.h"
#include "zbuffer/settings/typing.h"
#include "zbuffer/stage/effect.h"

static const char GAP[] = "    ";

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
        controller, text, view->is_textbook ? TXT_TIME_OF_TEXTBOOK : TXT_TIME_OF_FAST,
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

static void add_verdict(const Controller *controller, Text *text)
{
    const Stats *const stats = &controller->frame.stats;
    const bool is_judged = verdict_grade(&stats->verdict) != GRADE_UNREADABLE;
    const Sentence pixel = {stats->inspected_view != UNSET ? TXT_HOMEWORK_PIXEL
                                                           : TXT_HOMEWORK_CLICK,
                            {{"own", stats->own_number}, {"exact", stats->exact_number}}};
    Phrase message = verdict_message(&stats->verdict, path_name(controller->frame.settings.check),
                                     controller->locale);
    for (char *bracket = message.chars; (bracket = strchr(bracket, '<')) != NULL;)
        *bracket = '?'; /* a link control would take it for a tag */
    text_add(text, words_of(controller->locale.language,
                            is_judged ? TXT_HOMEWORK_CHECKED : TXT_HOMEWORK_UNREAD));
    text_add(text, GAP);
    if (is_judged) {
        add_figure(controller, text, TXT_COUNT_WRONG, whole(stats->verdict.wrong));
        add_fixed_size(controller, text);
    }
    text_fill(text, "\n%1\n", &(const char *){message.chars}, 1);
    if (is_judged && (stats->verdict.wrong > 0 || stats->inspected_view != UNSET))
        words_add_sentence(text, controller->locale, &pixel);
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
    const Sentence purpose = {.wording = status_shows_numbers(controller, view) ? TXT_IDS_PURPOSE
                                                                                : TXT_NONE};
    const Sentence *sentence = own->sentence.wording != TXT_NONE ? &own->sentence : &purpose;
    if (own->emptiness.wording != TXT_NONE)
        sentence = &own->emptiness;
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
bool status_can_set(const Controller *controller, SettingId id)
{
    return setting_has_effect(&controller->settings, id) &&
           !(settings_has_check(&controller->settings) && check_decides(id));
}
