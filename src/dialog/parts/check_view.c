#include "check_view.h"

#include "kit/blit.h"
#include "kit/list_view.h"
#include "kit/tooltips.h"

static const Caption CAPTIONS[] = {{IDC_OWN_PICTURE + LABEL_OFFSET, TXT_OWN_PICTURE, TXT_NONE},
                                   {IDC_END_CHECK, TXT_END_CHECK, TXT_NONE},
                                   {IDC_SAVE_MARKS, TXT_CLASS_SAVE, TXT_CLASS_SAVE_TIP}};

void check_view_translate(const App *app)
{
    captions_set(app->window, app->tooltips, app->controller.locale.language, CAPTIONS,
                 COUNT_OF(CAPTIONS));
}

void check_view_show(const App *app, bool has_news)
{
    const Class *const class = &app->controller.class;
    HWND list = app_control(app, IDC_CLASS);
    if (has_news && status_is_checking(&app->controller))
        InvalidateRect(app_control(app, IDC_OWN_PICTURE), NULL, FALSE);
    const bool has_other_count = window_set_text(app_control(app, IDC_CLASS + LABEL_OFFSET),
                                                 status_of_class(&app->controller).chars);
    if (class->folder[0] == '\0')
        return;
    const char *const columns[] = {app_words(app, TXT_COLUMN_FILE),
                                   app_words(app, TXT_COLUMN_VERDICT)};
    if (has_other_count || has_news)
        list_view_show(list, columns, COUNT_OF(columns), class->rows.count);
    app_enable(app, IDC_SAVE_MARKS, class->rows.count > 0);
    /* A row that cannot be opened must not stay chosen beside another's picture. */
    if (class->shown != UNSET && ListView_GetNextItem(list, -1, LVNI_SELECTED) != class->shown)
        ListView_SetItemState(list, class->shown, LVIS_SELECTED, LVIS_SELECTED);
}

void check_view_draw(const App *app, const DRAWITEMSTRUCT *item)
{
    const Frame *const frame = &app->controller.frame;
    const Pair size = frame->own_size;
    const RECT room = item->rcItem;
    FillRect(item->hDC, &room, GetSysColorBrush(COLOR_3DFACE));
    if (!settings_has_check(&frame->settings) || size.x == 0)
        return;
    const double scale = real_min((double)room.right / size.x, (double)room.bottom / size.y);
    const RECT place = {0, 0, (LONG)(scale * size.x), (LONG)(scale * size.y)};
    const BITMAPINFO format = blit_format(size.x, size.y);
    SetStretchBltMode(item->hDC, HALFTONE);
    SetBrushOrgEx(item->hDC, 0, 0, NULL);
    StretchDIBits(item->hDC, 0, 0, place.right, place.bottom, 0, 0, size.x, size.y,
                  frame->own_picture.items, &format, DIB_RGB_COLORS, SRCCOPY);
    FrameRect(item->hDC, &place, GetSysColorBrush(COLOR_3DSHADOW));
}

LRESULT check_view_answer(App *app, NMHDR *header)
{
    const Class *const class = &app->controller.class;
    const NMLISTVIEW *const change = (const NMLISTVIEW *)header;
    if (header->code == LVN_GETDISPINFOW) {
        const LVITEMW *const item = &((NMLVDISPINFOW *)header)->item;
        const size_t row = (size_t)item->iItem;
        if (row >= class->rows.count)
            list_view_answer(header, "");
        else if (item->iSubItem == 0)
            list_view_answer(header, submission_name(&class->rows.items[row], class->folder));
        else
            list_view_answer(header, status_of_submission(&app->controller, row).chars);
    } else if (header->code == LVN_ITEMCHANGED && (change->uNewState & LVIS_SELECTED) != 0) {
        controller_show_submission(&app->controller, change->iItem);
        app_changed(app);
    }
    return 0;
}
