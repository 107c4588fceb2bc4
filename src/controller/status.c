#include "zbuffer/controller/status.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/number.h"
#include "zbuffer/settings/typing.h"
#include "zbuffer/stage/effect.h"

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
        controller->is_chosen[SETTING_SIZE] && (fitting < 1 || fitting >= LEAST_ENLARGEMENT);
    const int width = is_scaled ? int_max(1, (int)lrint(fitting * size.x)) : size.x;
    const int height = is_scaled ? int_max(1, (int)lrint(fitting * size.y)) : size.y;
    const int left = (room.x - width) / 2;
    const int top = (room.y - height) / 2;
    return (Box){left, top, left + width, top + height};
}

/* Side by side the lines wrap, and no-break spaces keep a label with its number. */
static void add_figure(const Controller *controller, Text *text, TextId wording, NumberText number)
{
    const Phrase figure = phrase_with(controller->locale, wording, number.chars);
    for (const char *next = figure.chars; *next != '\0'; next++) {
        if (*next == ' ' && controller->frame.stats.view_count > 1)
            text_add(text, u8"\u00A0");
        else
            text_add_bytes(text, next, 1);
    }
    text_add(text, "    ");
}

static NumberText whole(uint64_t count)
{
    return number_grouped((double)count, '.');
}

static void add_counts(const Controller *controller, Text *text, const ViewStats *view)
{
    const Method *const method = METHODS[view->method];
    add_figure(controller, text, TXT_COUNT_FACETS, whole(controller->frame.stats.facet_count));
    if (method_fills_pixels(method))
        add_figure(controller, text,
                   view->step < view->step_count ? TXT_COUNT_UNFINISHED : TXT_COUNT_WRONG,
                   whole(view->wrong_pixels));
    add_figure(
        controller, text, TXT_COUNT_TIME,
        number_rounded(view->frame_ms, view->frame_ms < 100, controller->locale.decimal_sign));
    for (int count = 0; count < MAX_COUNTS; count++)
        if (method->counters[count].key != NULL)
            add_figure(controller, text, method->counters[count].wording,
                       whole(view->counts.of[count]));
}

/* What has been changed in the menus would otherwise be out of sight. */
static void add_switches(const Controller *controller, Text *text, int view)
{
    const Settings own = settings_of_view(&controller->frame.settings, view);
    const Settings usual = settings_default();
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const bool is_told =
            SETTINGS[id].is_in_view_menu || id == SETTING_ORDER || id == SETTING_PROJECTION;
        if (is_told && settings_differ_in(&own, &usual, id) && setting_has_effect(&own, id)) {
            text_add(text, "(");
            setting_describe(&own, id, controller->locale, text);
            text_add(text, ") ");
        }
    }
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

Phrase status_of_view(const Controller *controller, int view)
{
    const Stats *const stats = &controller->frame.stats;
    const ViewStats *const own = &stats->views[view];
    const Choice *const method = setting_choice(SETTING_METHOD, own->method);
    Phrase status;
    Text text = text_in(status.chars, sizeof status.chars);
    if (view >= stats->view_count)
        return status;
    text_add(&text, words_of(controller->locale.language,
                             stats->view_count > 1 ? method->name : method->about));
    if (stats->view_count > 1) {
        text_add(&text, "    ");
        add_figure(controller, &text, TXT_COUNT_STEP, whole(own->step));
    }
    text_add(&text, "\n");
    add_counts(controller, &text, own);
    add_switches(controller, &text, view);
    if (view == 0)
        add_fixed_size(controller, &text);
    if (own->sentence.wording != TXT_NONE) {
        text_add(&text, "\n");
        words_add_sentence(&text, controller->locale, &own->sentence);
    }
    return status;
}

Phrase status_notice(const Controller *controller)
{
    static const TextId WORDINGS[] = {[PHASE_LOADING] = TXT_LOADING,
                                      [PHASE_DRAWING] = TXT_DRAWING,
                                      [PHASE_WRITING] = TXT_WRITING};
    const Progress progress = worker_progress(controller->worker);
    const Sentence working = {controller->is_closing ? TXT_CLOSING : WORDINGS[progress.phase],
                              {{"percent", progress.percent}}};
    const bool shows_progress = controller->is_closing || progress.busy_ms > (double)NOTICEABLE_MS;
    return phrase_of_sentence(controller->locale, shows_progress ? &working : &controller->notice,
                              controller->notice_blank);
}
