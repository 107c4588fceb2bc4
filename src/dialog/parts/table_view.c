#include "table_view.h"

#include "kit/list_view.h"
#include "kit/listing.h"

/* Side by side it is the left method's. */
static const Table *table_of(const App *app)
{
    return &app->controller.frame.stats.views[0].table;
}

void table_view_write(const App *app)
{
    const Controller *const controller = &app->controller;
    window_set_text(app_control(app, IDC_ALGORITHM), status_of_algorithm(controller).chars);
    window_set_text(app_control(app, IDC_WORKING), status_of_working(controller).chars);
    window_set_text(app_control(app, IDC_MINOR_COUNTS), status_of_minor_counts(controller).chars);
}

void table_view_show(const App *app)
{
    const Table *const table = table_of(app);
    HWND list = app_control(app, IDC_TABLE);
    window_set_text(app_control(app, IDC_TABLE + LABEL_OFFSET),
                    table_title(table, table->row_count, app->controller.locale).chars);
    const char *titles[TABLE_COLUMNS];
    int column_count = 0;
    for (; column_count < TABLE_COLUMNS && table->columns[column_count].key != NULL; column_count++)
        titles[column_count] = app_words(app, table->columns[column_count].name);
    list_view_show(list, titles, column_count, table->row_count);
    for (int row = (int)table->row_count; row-- > 0;)
        if (table->rows[row].is_current)
            ListView_EnsureVisible(list, row, FALSE);
}

LRESULT table_view_answer(const App *app, NMHDR *header)
{
    const Table *const table = table_of(app);
    if (header->code == LVN_GETDISPINFOW) {
        const LVITEMW *const item = &((NMLVDISPINFOW *)header)->item;
        const bool is_there =
            (uint32_t)item->iItem < table->row_count && item->iSubItem < TABLE_COLUMNS;
        list_view_answer(header, is_there ? table_cell(table, &table->rows[item->iItem],
                                                       item->iSubItem, app->controller.locale)
                                                .chars
                                          : "");
    } else if (header->code == NM_CUSTOMDRAW) {
        NMLVCUSTOMDRAW *const draw = (NMLVCUSTOMDRAW *)header;
        if (draw->nmcd.dwDrawStage == CDDS_PREPAINT)
            return CDRF_NOTIFYITEMDRAW;
        if (draw->nmcd.dwItemSpec < table->row_count &&
            table->rows[draw->nmcd.dwItemSpec].is_current) {
            draw->clrTextBk = LIT_COLOUR;
            draw->clrText = RGB(0, 0, 0);
        }
    }
    return CDRF_DODEFAULT;
}
