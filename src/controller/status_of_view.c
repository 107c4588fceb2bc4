/* The words under a view: its last step or its method, and its counts. */
#include "zbuffer/controller/status.h"

#include "zbuffer/base/file.h"
#include "zbuffer/settings/typing.h"
#include "zbuffer/stage/effect.h"

#include <ctype.h>

static const char GAP[] = "    ";

/* The lines may wrap, and no-break spaces keep a label with its number. */
static void add_unbroken(Text *text, const char *figure)
{
    for (const char *next = figure; *next != '\0'; next++) {
        if (*next == ' ')
            text_add(text, u8"\u00A0");
        else
            text_add_bytes(text, next, 1);
    }
}

/* A sentence may wrap, but not between a number's thousands. */
static void add_with_whole_numbers(Text *text, const char *sentence)
{
    for (const char *next = sentence; *next != '\0'; next++) {
        if (*next == ' ' && next > sentence && isdigit((unsigned char)next[-1]) &&
            isdigit((unsigned char)next[1]))
            text_add(text, u8"\u00A0");
        else
            text_add_bytes(text, next, 1);
    }
}

static void add_figure(const Controller *controller, Text *text, TextId wording, NumberText number)
{
    add_unbroken(text, phrase_with(controller->locale, wording, number.chars).chars);
    text_add(text, GAP);
}

static NumberText whole(uint64_t count)
{
    return number_grouped((double)count, '.');
}

static NumberText milliseconds(const Controller *controller, double ms)
{
    return number_rounded(ms, ms < 100, controller->locale.decimal_sign);
}

static void add_facets(const Controller *controller, Text *text, const ViewStats *view)
{
    const uint32_t count = controller->frame.stats.facet_count;
    const NumberText numbers[] = {whole(count - view->culled_facets), whole(count)};
    char figure[4 * NUMBER_CAPACITY];
    Text words = text_in(figure, sizeof figure);
    text_fill(&words,
              words_of(controller->locale.language,
                       view->culled_facets > 0 ? TXT_COUNT_KEPT : TXT_COUNT_FACETS),
              (const char *[]){numbers[0].chars, numbers[1].chars}, 2);
    add_unbroken(text, figure);
    text_add(text, GAP);
}

static void add_wrong_pixels(const Controller *controller, Text *text, int view)
{
    const ViewStats *const own = &controller->frame.stats.views[view];
    const Link link = status_link(controller, view);
    const bool is_link = link == LINK_TO_ERRORS || link == LINK_TO_RIGHT_GLASS;
    const TextId wording = own->step < own->step_count ? TXT_COUNT_UNFINISHED : TXT_COUNT_WRONG;
    text_add(text, is_link ? "<a>" : "");
    add_unbroken(text,
                 phrase_with(controller->locale, wording, whole(own->wrong_pixels).chars).chars);
    text_add(text, is_link ? "</a>" : "");
    text_add(text, GAP);
}

static void add_own_counts(const Controller *controller, Text *text, const ViewStats *view,
                           bool is_minor)
{
    const Counter *const counters = METHODS[view->method]->counters;
    for (int count = 0; count < MAX_COUNTS; count++)
        if (counters[count].key != NULL && counters[count].is_minor == is_minor)
            add_figure(controller, text, counters[count].wording, whole(view->counts.of[count]));
    if (view->views_of_tree > 0 && is_minor)
        add_figure(controller, text, TXT_COUNT_TREE, milliseconds(controller, view->build_ms));
    else if (view->views_of_tree > 0)
        add_figure(controller, text, TXT_COUNT_VIEWS, whole(view->views_of_tree));
}

/* The most telling come first, since a narrow half may have no room for the last. */
static void add_counts(const Controller *controller, Text *text, int view)
{
    const Stats *const stats = &controller->frame.stats;
    const ViewStats *const own = &stats->views[view];
    if (stats->view_count == 1 || stats->views[0].culled_facets + stats->views[1].culled_facets > 0)
        add_facets(controller, text, own);
    if (method_fills_pixels(METHODS[own->method]))
        add_wrong_pixels(controller, text, view);
    if (own->depth_bits != DEPTH_BITS_EXACT)
        add_figure(
            controller, text, TXT_DEPTH_STEP,
            number_exact(number_to_digits(own->depth_step, 3), controller->locale.decimal_sign));
    add_own_counts(controller, text, own, false);
    if (own->step != stats->views[0].step) /* the counter beside the slider is the left half's */
        add_figure(controller, text, TXT_COUNT_STEP, whole(own->step));
    add_figure(controller, text, own->is_textbook ? TXT_TIME_OF_TEXTBOOK : TXT_TIME_OF_FAST,
               milliseconds(controller, own->picture_ms));
}

Phrase status_of_minor_counts(const Controller *controller)
{
    Phrase counts;
    Text text = text_in(counts.chars, sizeof counts.chars);
    add_own_counts(controller, &text, &controller->frame.stats.views[0], true);
    return counts;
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
            Phrase value;
            Text words = text_in(value.chars, sizeof value.chars);
            setting_describe(&own, id, controller->locale, &words);
            text_add(text, "(");
            add_unbroken(text, value.chars);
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
    text_add(text, "\n");
    add_with_whole_numbers(text, message.chars);
    text_add(text, "\n");
    if (is_judged && (stats->verdict.wrong > 0 || stats->inspected_view != UNSET))
        words_add_sentence(text, controller->locale, &pixel);
}

/* What the last step did or, where there is nothing to tell of it, what the method is. */
static void add_headline(const Controller *controller, Text *text, int view)
{
    const Stats *const stats = &controller->frame.stats;
    const ViewStats *const own = &stats->views[view];
    const Choice *const method = setting_choice(SETTING_METHOD, own->method);
    Sentence headline = {.wording = stats->view_count > 1 ? method->name : method->about};
    if (own->emptiness.wording != TXT_NONE)
        headline = own->emptiness;
    else if (own->step == 0 && own->step_count > 0)
        headline.wording = method->about;
    else if (own->sentence.wording != TXT_NONE)
        headline = own->sentence;
    else if (status_shows_numbers(controller, view))
        headline.wording = TXT_IDS_PURPOSE;
    add_with_whole_numbers(text, phrase_of_sentence(controller->locale, &headline, "").chars);
}

Phrase status_of_view(const Controller *controller, int view)
{
    Phrase status;
    Text text = text_in(status.chars, sizeof status.chars);
    if (view >= controller->frame.stats.view_count)
        return status;
    if (settings_has_check(&controller->frame.settings)) {
        add_verdict(controller, &text);
        return status;
    }
    add_headline(controller, &text, view);
    text_add(&text, "\n");
    add_counts(controller, &text, view);
    add_switches(controller, &text, view);
    if (view == 0) {
        add_angles(controller, &text);
        add_fixed_size(controller, &text);
    }
    const Link link = status_link(controller, view);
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
