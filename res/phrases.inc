/* Every word of the product: PHRASE(name, Slovenian, English). %1 to %9 are blanks for text, and
 * {name} is one for a number. Slovenian has four plural forms, so counts are worded as "Label: 3". */

#define PROBLEM(kind, slovenian, english) PHRASE(PROBLEM_##kind, slovenian, english)
#include "problems.inc"
#undef PROBLEM

#include "panel.inc"
#include "menus.inc"
#include "settings.inc"
#include "scenes.inc"
#include "algorithms.inc"
#include "methods.inc"
#include "picture.inc"
#include "messages.inc"
#include "notes.inc"
#include "homework.inc"
#include "lessons.inc"
#include "exams.inc"
