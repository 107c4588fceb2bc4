#include "inspector.h"

#include "kit/fields.h"
#include "kit/steady.h"
#include "layout.h"
#include "patch_view.h"

#include "zbuffer/base/number.h"
#include "zbuffer/base/wide.h"

#include <commctrl.h>

typedef enum { STEP, FACET, DEPTH, WRITTEN, NEAREST, COLUMN_COUNT } Column;

static const struct {
    TextId title;
    int percent;
} COLUMNS[COLUMN_COUNT] = {
    [STEP] = {TXT_COLUMN_STEP, 16},       [FACET] = {TXT_COLUMN_FACET, 21},
    [DEPTH] = {TXT_COLUMN_DEPTH, 21},     [WRITTEN] = {TXT_COLUMN_WRITTEN, 21},
    [NEAREST] = {TXT_COLUMN_NEAREST, 21},
};

static const Field PIXEL_FIELD = {SETTING_INSPECT, IDC_PIXEL};

static HWND list_of(const App *app)
{
    return GetDlgItem(app->inspector, IDC_HITS);
}

static const Hit *hit_at(const App *app, size_t row)
{
    return row < app->controller.frame.history.count ? &app->controller.frame.history.items[row]
                                                     : NULL;
}

static void cell_text(const App *app, const Hit *hit, Column column, Text *text)
{
    const TextId written = hit->is_written ? TXT_YES : TXT_NO;
    if (column == STEP && hit->step > 0)
        text_add(text, number_grouped(hit->step, '.').chars);
    else if (column == FACET)
        text_add(text, number_grouped(hit->facet, '.').chars);
    else if (column == DEPTH)
        text_add(text, patch_depth_text(app, hit->depth, 7).chars);
    else if (column == WRITTEN)
        text_add(text, app_words(app, hit->is_culled ? TXT_CULLED : written));
    else if (column == NEAREST && hit->is_nearest)
        text_add(text, app_words(app, TXT_YES));
}

static void give_cell(const App *app, LVITEMW *item)
{
    const Hit *const hit = hit_at(app, (size_t)item->iItem);
    char cell[NUMBER_CAPACITY];
    Text text = text_in(cell, sizeof cell);
    if (hit != NULL)
        cell_text(app, hit, (Column)item->iSubItem, &text);
    if ((item->mask & LVIF_TEXT) != 0 && item->cchTextMax > 0)
        wide_from_utf8(cell, item->pszText, (size_t)item->cchTextMax);
}

/* Rows whose step is still to come are grey. */
static LRESULT colour_row(const App *app, NMLVCUSTOMDRAW *draw)
{
    if (draw->nmcd.dwDrawStage == CDDS_PREPAINT)
        return CDRF_NOTIFYITEMDRAW;
    const Stats *const stats = &app->controller.frame.stats;
    const Hit *const hit = hit_at(app, draw->nmcd.dwItemSpec);
    if (hit != NULL && hit->step > stats->views[stats->inspected_view].step)
        draw->clrText = GetSysColor(COLOR_GRAYTEXT);
    return CDRF_DODEFAULT;
}

static LRESULT answer_list(App *app, NMHDR *header)
{
    const NMLISTVIEW *const change = (const NMLISTVIEW *)header;
    if (header->code == LVN_GETDISPINFOW)
        give_cell(app, &((NMLVDISPINFOW *)header)->item);
    else if (header->code == NM_CUSTOMDRAW)
        return colour_row(app, (NMLVCUSTOMDRAW *)header);
    else if (header->code == NM_CLICK ||
             (header->code == LVN_ITEMCHANGED && (change->uNewState & LVIS_SELECTED) != 0)) {
        controller_go_to_hit(&app->controller, (size_t)change->iItem);
        app_changed(app);
    }
    return 0;
}

static void read_pixel(App *app)
{
    const Locale locale = app->controller.locale;
    Settings next = app->controller.settings;
    Problem problem;
    if (!field_read(app->inspector, &PIXEL_FIELD, &next, locale))
        return;
    if (settings_check(&next, &problem))
        controller_inspect(&app->controller, next.inspect);
    else
        field_blame(app->inspector, &PIXEL_FIELD,
                    phrase_of_problem(locale, &problem, TXT_SETTING_INSPECT).chars);
}

static INT_PTR CALLBACK inspector_procedure(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    App *const app = (App *)GetWindowLongPtrW(dialog, DWLP_USER);
    if (app == NULL)
        return FALSE;
    if (message == WM_NOTIFY && ((NMHDR *)lparam)->idFrom == IDC_HITS)
        SetWindowLongPtrW(dialog, DWLP_MSGRESULT, answer_list(app, (NMHDR *)lparam));
    else if (message == WM_DRAWITEM)
        patch_view_draw(app, (const DRAWITEMSTRUCT *)lparam);
    else if (message == WM_COMMAND && LOWORD(wparam) == IDOK)
        read_pixel(app);
    else if (message == WM_COMMAND && LOWORD(wparam) == IDCANCEL)
        controller_inspect(&app->controller, (Pair){UNSET, UNSET});
    else
        return FALSE;
    if (message == WM_COMMAND)
        app_changed(app);
    return TRUE;
}

static void fit_columns(const App *app)
{
    RECT area;
    GetClientRect(list_of(app), &area);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        const int width = area.right * COLUMNS[column].percent / 100;
        if (ListView_GetColumnWidth(list_of(app), column) != width)
            ListView_SetColumnWidth(list_of(app), column, width);
    }
}

static void show_frame(const App *app)
{
    const size_t count = app->controller.frame.history.count;
    const Stats *const stats = &app->controller.frame.stats;
    const TextId method =
        setting_choice(SETTING_METHOD, stats->views[int_max(0, stats->inspected_view)].method)
            ->name;
    window_set_text(
        app->inspector,
        phrase_with(app->controller.locale, TXT_INSPECTOR_TITLE, app_words(app, method)).chars);
    if ((size_t)ListView_GetItemCount(list_of(app)) != count)
        ListView_SetItemCountEx(list_of(app), count, LVSICF_NOSCROLL);
    fit_columns(app);
    window_set_text(GetDlgItem(app->inspector, IDC_HITS + LABEL_OFFSET),
                    app_words(app, count > 0 ? TXT_HITS : TXT_NO_HITS));
    InvalidateRect(list_of(app), NULL, FALSE);
    InvalidateRect(GetDlgItem(app->inspector, IDC_PATCH), NULL, FALSE);
}

void inspector_translate(App *app)
{
    if (app->inspector == NULL)
        return;
    window_set_text(GetDlgItem(app->inspector, IDC_PATCH + LABEL_OFFSET),
                    app_words(app, TXT_PATCH));
    field_translate(app->inspector, &PIXEL_FIELD, app->controller.locale);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        WidePhrase title = wide_of(app_words(app, COLUMNS[column].title));
        const LVCOLUMNW heading = {.mask = LVCF_TEXT, .pszText = title.chars};
        SendMessageW(list_of(app), LVM_SETCOLUMNW, (WPARAM)column, (LPARAM)&heading);
    }
    show_frame(app);
}

/* Beside the main window, which moves left if that makes room. Failing that, it goes over the side
 * of the picture that is away from the pixel, so that every control stays in reach. */
static void place_window(const App *app)
{
    RECT main;
    RECT own;
    RECT canvas;
    GetWindowRect(app->window, &main);
    GetWindowRect(app->inspector, &own);
    GetWindowRect(app_control(app, IDC_CANVAS), &canvas);
    const RECT work = layout_work_area(app->window);
    const int width = own.right - own.left;
    const int lacking = int_max(0, main.right + width - work.right);
    const UINT only_move = SWP_NOSIZE | SWP_NOZORDER | SWP_NOACTIVATE;
    POINT corner = {main.right - lacking, int_max(main.top, work.top)};
    if (IsZoomed(app->window) || main.left - lacking < work.left)
        corner = (POINT){app->controller.settings.inspect.x > app->controller.settings.size.x / 2
                             ? canvas.left
                             : canvas.right - width,
                         canvas.top};
    else if (lacking > 0)
        SetWindowPos(app->window, NULL, main.left - lacking, main.top, 0, 0, only_move);
    SetWindowPos(app->inspector, NULL, corner.x, corner.y, 0, 0, only_move);
}

static bool create_window(App *app)
{
    app->inspector = CreateDialogW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(IDD_INSPECTOR),
                                   app->window, inspector_procedure);
    if (app->inspector == NULL)
        return false;
    ListView_SetExtendedListViewStyle(list_of(app), LVS_EX_FULLROWSELECT | LVS_EX_DOUBLEBUFFER);
    for (int column = 0; column < COLUMN_COUNT; column++)
        SendMessageW(list_of(app), LVM_INSERTCOLUMNW, (WPARAM)column,
                     (LPARAM) &
                         (LVCOLUMNW){.mask = LVCF_FMT,
                                     .fmt = column == FACET || column == DEPTH ? LVCFMT_RIGHT
                                                                               : LVCFMT_LEFT});
    steady_label(GetDlgItem(app->inspector, IDC_PATCH));
    SetWindowLongPtrW(app->inspector, DWLP_USER, (LONG_PTR)app);
    inspector_translate(app);
    return true;
}

void inspector_show(App *app, bool has_new_frame)
{
    const Settings *const settings = &app->controller.settings;
    const bool is_open = app->inspector != NULL && IsWindowVisible(app->inspector);
    if (settings->inspect.x == UNSET) {
        if (is_open) {
            SetActiveWindow(app->window);
            ShowWindow(app->inspector, SW_HIDE);
        }
        return;
    }
    if (IsIconic(app->window) || (app->inspector == NULL && !create_window(app)))
        return;
    if (!is_open || settings_differ_in(&app->shown_settings, settings, SETTING_INSPECT)) {
        field_show(app->inspector, &PIXEL_FIELD, settings, app->controller.locale);
        ListView_SetItemState(list_of(app), -1, 0, LVIS_SELECTED);
    }
    if (!is_open) {
        place_window(app);
        ShowWindow(app->inspector, SW_SHOWNOACTIVATE);
    }
    if (has_new_frame)
        show_frame(app);
}

void inspector_focus(App *app)
{
    if (GetActiveWindow() == app->inspector && IsWindowVisible(app->inspector)) {
        SetActiveWindow(app->window);
        return;
    }
    controller_nudge_pixel(&app->controller, (Pair){0, 0});
    inspector_show(app, false);
    SetActiveWindow(app->inspector);
}
