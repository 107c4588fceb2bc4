/* Every word of the dialog: PHRASE(name, Slovenian, English). %1 to %9 are blanks. Slovenian has
 * four plural forms, so counts are worded as "Label: 3". */

#define PROBLEM(kind, slovenian, english) PHRASE(PROBLEM_##kind, slovenian, english)
#include "problems.inc"
#undef PROBLEM

#include "panel.inc"
#include "menus.inc"
#include "lessons.inc"
#include "messages.inc"
#include "notes.inc"
