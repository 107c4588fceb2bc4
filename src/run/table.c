#include "zbuffer/run/table.h"

Phrase table_title(const Table *table, uint32_t shown, Locale locale)
{
    const Sentence cut = {TXT_TABLE_CUT, {{"rows", shown}, {"total", table->total}}};
    return shown < table->total
               ? phrase_of_sentence(locale, &cut, words_of(locale.language, table->title))
               : phrase_with(locale, table->title, "");
}

Phrase table_cell(const Table *table, const TableRow *row, int column, Locale locale)
{
    Phrase cell;
    Text text = text_in(cell.chars, sizeof cell.chars);
    if (table->columns[column].has_words)
        text_add(&text, words_of(locale.language, (TextId)row->values[column]));
    else
        words_add_number(&text, locale, row->values[column]);
    return cell;
}
