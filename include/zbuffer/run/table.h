/* What a method holds at a step, such as its sorted list, as a small table of named values. */
#ifndef ZBUFFER_RUN_TABLE_H
#define ZBUFFER_RUN_TABLE_H

#include "zbuffer/base/list.h"
#include "zbuffer/words/words.h"

enum { TABLE_COLUMNS = 6, TABLE_ROWS = 100 };

typedef struct {
    const char *key; /* in the JSON; NULL past the last column */
    TextId name;
    bool has_words; /* its values are TextIds */
} TableColumn;

typedef struct {
    double values[TABLE_COLUMNS];
    bool is_current;
} TableRow;

typedef struct {
    TextId title;
    TableColumn columns[TABLE_COLUMNS];
    TableRow rows[TABLE_ROWS];
    uint32_t row_count;
    uint32_t total; /* of the rows that it would have with no limit */
} Table;

static inline void table_add(Table *table, TableRow row)
{
    if (table->row_count < TABLE_ROWS)
        table->rows[table->row_count++] = row;
    table->total++;
}

/* In words. The title says so if only `shown` of the rows are shown. */
Phrase table_title(const Table *table, uint32_t shown, Locale locale);
Phrase table_cell(const Table *table, const TableRow *row, int column, Locale locale);

#endif
