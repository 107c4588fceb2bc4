#include "inspector.h"

#include "kit/fields.h"
#include "kit/list_view.h"
#include "patch_view.h"

typedef enum {
    STEP,
    FACET,
    DEPTH,
    WRITTEN,
    NEAREST,
    STORED,
    LISTED_STEP,
    LISTED_FACET,
    LISTED_DEPTH
} Column;

typedef struct {
    Column column;
    TextId title;
} Heading;

enum { COLUMN_COUNT = 5 };

/* A limited buffer needs room to say why a facet lost. A list is shown before and after sorting. */
enum { USUAL, LIMITED, SORTED };
static const Heading HEADINGS[][COLUMN_COUNT] = {
    {{STEP, TXT_COLUMN_STEP},
     {FACET, TXT_COLUMN_FACET},
     {DEPTH, TXT_COLUMN_DEPTH},
     {WRITTEN, TXT_COLUMN_WRITTEN},
     {NEAREST, TXT_COLUMN_NEAREST}},
    {{FACET, TXT_COLUMN_NUMBER},
     {DEPTH, TXT_COLUMN_DEPTH},
     {STORED, TXT_COLUMN_STORED},
     {WRITTEN, TXT_COLUMN_WRITTEN},
     {NEAREST, TXT_NONE}},
    {{LISTED_STEP, TXT_COLUMN_STEP},
     {LISTED_FACET, TXT_COLUMN_LISTED},
     {LISTED_DEPTH, TXT_COLUMN_DEPTH},
     {FACET, TXT_COLUMN_SORTED},
     {DEPTH, TXT_COLUMN_DEPTH}},
};

static const Field PIXEL_FIELD = {SETTING_INSPECT, IDC_PIXEL};

static const ViewStats *inspected(const App *app)
{
    const Stats *const stats = &app->controller.frame.stats;
    return &stats->views[int_max(0, stats->inspected_view)];
}

static const Heading *headings_of(const App *app)
{
    const History *const history = &app->controller.frame.history;
    if (history->count > 0 && history->items[0].listed_step > 0)
        return HEADINGS[SORTED];
    return HEADINGS[inspected(app)->depth_bits != DEPTH_BITS_EXACT ? LIMITED : USUAL];
}

static const Hit *hit_at(const App *app, size_t row)
{
    const History *const history = &app->controller.frame.history;
    return row < history->count ? &history->items[row] : NULL;
}

static void add_cell(const App *app, const Hit *hit, Column column, Text *text)
{
    const TextId lost = hit->is_tied ? TXT_TIED : TXT_NO;
    const TextId written = hit->is_written ? TXT_YES : lost;
    const Hit *const listed = hit_at(app, hit->listed);
    if (column == LISTED_STEP)
        text_add(text, number_grouped(listed->listed_step, '.').chars);
    else if (column == LISTED_FACET)
        text_add(text, number_grouped(listed->facet, '.').chars);
    else if (column == LISTED_DEPTH)
        text_add(text, listed->is_culled ? app_words(app, TXT_CULLED)
                                         : patch_depth_text(app, listed->depth, 7).chars);
    else if (hit->listed_step > 0 && (hit->is_culled || hit->step > inspected(app)->step))
        text_add(text, ""); /* it is not sorted yet */
    else if (column == STEP && hit->step > 0)
        text_add(text, number_grouped(hit->step, '.').chars);
    else if (column == FACET)
        text_add(text, number_grouped(hit->facet, '.').chars);
    else if (column == DEPTH)
        text_add(text, patch_depth_text(app, hit->depth, 7).chars);
    else if (column == STORED)
        text_add(text, patch_stored_text(app, hit->stored).chars);
    else if (column == WRITTEN)
        text_add(text, app_words(app, hit->is_culled ? TXT_CULLED : written));
    else if (column == NEAREST && hit->is_nearest)
        text_add(text, app_words(app, TXT_YES));
}

LRESULT inspector_answer(App *app, NMHDR *header)
{
    const NMLISTVIEW *const change = (const NMLISTVIEW *)header;
    if (header->code == LVN_GETDISPINFOW) {
        const LVITEMW *const item = &((NMLVDISPINFOW *)header)->item;
        const Hit *const hit = hit_at(app, (size_t)item->iItem);
        char cell[128];
        Text text = text_in(cell, sizeof cell);
        if (hit != NULL && item->iSubItem < COLUMN_COUNT)
            add_cell(app, hit, headings_of(app)[item->iSubItem].column, &text);
        list_view_answer(header, cell);
    } else if (header->code == NM_CUSTOMDRAW) { /* rows whose step is still to come are grey */
        NMLVCUSTOMDRAW *const draw = (NMLVCUSTOMDRAW *)header;
        if (draw->nmcd.dwDrawStage == CDDS_PREPAINT)
            return CDRF_NOTIFYITEMDRAW;
        const Hit *const hit = hit_at(app, draw->nmcd.dwItemSpec);
        if (hit != NULL && history_step_of_row(&app->controller.frame.history,
                                               draw->nmcd.dwItemSpec) > inspected(app)->step)
            draw->clrText = GetSysColor(COLOR_GRAYTEXT);
    } else if (header->code == NM_CLICK ||
               (header->code == LVN_ITEMCHANGED && (change->uNewState & LVIS_SELECTED) != 0)) {
        controller_go_to_hit(&app->controller, (size_t)change->iItem);
        app_changed(app);
    }
    return CDRF_DODEFAULT;
}

static void read_pixel(App *app)
{
    const Locale locale = app->controller.locale;
    Settings next = app->controller.settings;
    Problem problem;
    if (!field_read(app->window, &PIXEL_FIELD, &next, locale))
        return;
    if (settings_check(&next, &problem))
        controller_inspect(&app->controller, next.inspect);
    else
        field_blame(app->window, &PIXEL_FIELD,
                    phrase_of_problem(locale, &problem, TXT_SETTING_INSPECT).chars);
}

bool inspector_obey(App *app, int command)
{
    if (command == IDOK && GetFocus() == app_control(app, IDC_PIXEL)) {
        read_pixel(app);
    } else if (command == IDC_CLOSE_HISTORY ||
               (command == IDM_INSPECT && app->controller.settings.inspect.x != UNSET)) {
        controller_inspect(&app->controller, (Pair){UNSET, UNSET});
    } else if (command == IDM_INSPECT) {
        controller_nudge_pixel(&app->controller, (Pair){0, 0});
        SendMessageW(app->window, WM_NEXTDLGCTL, (WPARAM)app_control(app, IDC_CANVAS), TRUE);
    } else {
        return false;
    }
    return true;
}

void inspector_translate(const App *app)
{
    window_set_text(app_control(app, IDC_PATCH + LABEL_OFFSET), app_words(app, TXT_PATCH));
    window_set_text(app_control(app, IDC_CLOSE_HISTORY), app_words(app, TXT_CLOSE));
    field_translate(app->window, &PIXEL_FIELD, app->controller.locale);
}

void inspector_show(const App *app, bool has_news)
{
    const Settings *const settings = &app->controller.settings;
    HWND list = app_control(app, IDC_HITS);
    if (settings->inspect.x == UNSET)
        return;
    if (settings_differ_in(&app->shown_settings, settings, SETTING_INSPECT) ||
        GetWindowTextLengthW(app_control(app, IDC_PIXEL)) == 0) {
        if (GetFocus() != app_control(app, IDC_PIXEL))
            field_show(app->window, &PIXEL_FIELD, settings, app->controller.locale);
        ListView_SetItemState(list, -1, 0, LVIS_SELECTED);
    }
    if (!has_news)
        return;
    const size_t count = app->controller.frame.history.count;
    const Heading *const headings = headings_of(app);
    const char *titles[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++)
        titles[i] = app_words(app, headings[i].title);
    list_view_show(list, titles, COLUMN_COUNT - (headings[COLUMN_COUNT - 1].title == TXT_NONE),
                   count);
    window_set_text(app_control(app, IDC_HITS + LABEL_OFFSET),
                    app_words(app, count > 0 ? TXT_HITS : TXT_NO_HITS));
    InvalidateRect(app_control(app, IDC_PATCH), NULL, FALSE);
}
