#include "status.h"

#include "canvas.h"
#include "words.h"

#include "zbuffer/base/number.h"

/* No-break spaces keep a label with its number, and a number in one piece. */
static void add_unbroken(Text *text, const char *words)
{
    for (; *words != '\0'; words++) {
        if (*words == ' ')
            text_add(text, u8"\u00A0");
        else
            text_add_bytes(text, words, 1);
    }
}

static void add_figure(const App *app, Text *text, TextId wording, NumberText number)
{
    const Phrase figure = phrase_with(app->locale, wording, number.chars);
    if (app->frame.stats.pane_count > 1)
        add_unbroken(text, figure.chars);
    else
        text_add(text, figure.chars);
    text_add(text, "    ");
}

static NumberText whole(double count)
{
    return number_grouped(count, '.');
}

static void add_counts(const App *app, Text *text, const ViewStats *pane)
{
    const Method *const method = METHODS[pane->method];
    add_figure(app, text, TXT_COUNT_FACETS, whole(app->frame.stats.facet_count));
    if (method_fills_pixels(method))
        add_figure(app, text,
                   pane->step < pane->step_count ? TXT_COUNT_UNFINISHED : TXT_COUNT_WRONG,
                   whole((double)pane->wrong_pixels));
    add_figure(app, text, TXT_COUNT_TIME,
               number_rounded(pane->frame_ms, pane->frame_ms < 100, app->locale.decimal_sign));
    for (Count count = 0; count < COUNT_KINDS; count++)
        if (method->counts[count])
            add_figure(app, text, COUNT_WORDINGS[count], whole((double)pane->counts.of[count]));
}

/* The switches in the menus would otherwise be out of sight. */
static void add_switches(const App *app, Text *text, const ViewStats *pane)
{
    const Settings *const settings = &app->frame.settings;
    const Order order = METHODS[pane->method]->takes_any_order ? settings->order : ORDER_NUMBER;
    const TextId switches[] = {
        settings->cull ? TXT_IS_CULLED : TXT_NONE,
        order == ORDER_REVERSE ? TXT_IS_REVERSED : TXT_NONE,
        order == ORDER_SHUFFLE ? TXT_IS_SHUFFLED : TXT_NONE,
        settings->viewpoint.projection == PROJECTION_PARALLEL ? TXT_IS_PARALLEL : TXT_NONE};
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        if (switches[i] != TXT_NONE) {
            text_add(text, phrase(app->locale, switches[i]).chars);
            text_add(text, " ");
        }
    }
}

/* The counts are of the picture's own pixels, which are then not the screen's. */
static void add_fixed_size(const App *app, Text *text)
{
    const Pair size = app->frame.settings.size;
    const RECT place = canvas_picture_place(app, size);
    if (!app->is_chosen[SETTING_SIZE] || place.right - place.left == size.x)
        return;
    const NumberText sides[] = {number_exact(size.x, '.'), number_exact(size.y, '.')};
    text_fill(text, phrase(app->locale, TXT_IS_SCALED).chars,
              (const char *[]){sides[0].chars, sides[1].chars}, 2);
}

static void add_sentence(const App *app, Text *text, const Sentence *sentence)
{
    NumberText numbers[REPORT_NUMBERS];
    const char *blanks[REPORT_NUMBERS];
    for (int i = 0; i < REPORT_NUMBERS; i++) {
        const double value = sentence->numbers[i];
        numbers[i] = value == floor(value) ? whole(value)
                                           : number_rounded(value, fabs(value) < 10 ? 5 : 2,
                                                            app->locale.decimal_sign);
        blanks[i] = numbers[i].chars;
    }
    text_fill(text, phrase(app->locale, REPORT_WORDINGS[sentence->kind]).chars, blanks,
              REPORT_NUMBERS);
}

static void show_pane(App *app, int index)
{
    const Stats *const stats = &app->frame.stats;
    const ViewStats *const pane = &stats->panes[index];
    const TextId *const titles = stats->pane_count > 1 ? METHOD_NAMES : METHOD_IDEAS;
    Phrase status;
    Text text = text_in(status.chars, sizeof status.chars);
    text_add(&text, phrase(app->locale, titles[pane->method]).chars);
    if (stats->pane_count > 1) {
        text_add(&text, "    ");
        add_figure(app, &text, TXT_COUNT_STEP, whole(pane->step));
    }
    text_add(&text, "\n");
    add_counts(app, &text, pane);
    add_switches(app, &text, pane);
    if (index == 0)
        add_fixed_size(app, &text);
    /* Someone who only wants the sphere is not told about its last step. */
    if (pane->step < pane->step_count || app->frame.settings.steps != UNSET) {
        text_add(&text, "\n");
        add_sentence(app, &text, &pane->sentence);
    }
    window_set_text(app_control(app, index == 0 ? IDC_STATUS : IDC_STATUS_RIGHT), status.chars);
}

void status_show_frame(App *app)
{
    for (int pane = 0; pane < app->frame.stats.pane_count; pane++)
        show_pane(app, pane);
}

static void show_notice(const App *app, TextId notice, const char *blank)
{
    const NumberText numbers[] = {whole(app->notice_numbers[0]), whole(app->notice_numbers[1]),
                                  whole(app->notice_numbers[2])};
    const char *const blanks[] = {blank, numbers[0].chars, numbers[1].chars, numbers[2].chars};
    Phrase line;
    Text text = text_in(line.chars, sizeof line.chars);
    if (notice != TXT_NONE)
        text_fill(&text, phrase(app->locale, notice).chars, blanks, COUNT_OF(blanks));
    window_set_text(app_control(app, IDC_NOTICE), line.chars);
}

void status_translate(App *app)
{
    status_show_frame(app);
    show_notice(app, app->notice, app->notice_blank);
}

void status_notify(App *app, TextId notice, const char *blank)
{
    app->notice = notice;
    text_copy(app->notice_blank, sizeof app->notice_blank, blank);
    show_notice(app, notice, blank);
}

void status_show_progress(App *app, const Progress *progress)
{
    static const TextId WORDINGS[] = {[PHASE_LOADING] = TXT_LOADING,
                                      [PHASE_DRAWING] = TXT_DRAWING,
                                      [PHASE_WRITING] = TXT_WRITING};
    if (app->is_closing)
        show_notice(app, TXT_CLOSING, whole(progress->percent).chars);
    else if (progress->busy_ms > (double)NOTICEABLE_MS)
        show_notice(app, WORDINGS[progress->phase], whole(progress->percent).chars);
    else
        show_notice(app, app->notice, app->notice_blank);
}
