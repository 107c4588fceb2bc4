/* Tasks on the grid, and handouts. */

PHRASE(DOUBT_INSIDE,
    "Celica ({column}, {row}): središče leži na levem ali zgornjem robu ploskvice {facet}, zato ji pripada.",
    "Cell ({column}, {row}): its sample lies on a left or top edge of facet {facet}, so it is inside.")
PHRASE(DOUBT_OUTSIDE,
    "Celica ({column}, {row}): središče leži na desnem ali spodnjem robu ploskvice {facet}, zato ji ne pripada.",
    "Cell ({column}, {row}): its sample lies on a right or bottom edge of facet {facet}, so it is outside.")
PHRASE(DOUBT_ROUNDED,
    "Celica ({column}, {row}): središče je tako blizu roba ploskvice {facet}, da odloči zaokrožanje oglišč na 1/512 celice. Premaknite oglišče.",
    "Cell ({column}, {row}): its sample is so near an edge of facet {facet} that rounding the corners to 1/512 of a cell decides. Move a corner.")
PHRASE(DOUBT_TIE,
    "Celica ({column}, {row}): ploskvici {facet} in {other} sta enako globoko, zato zmaga manjša številka.",
    "Cell ({column}, {row}): facets {facet} and {other} tie in depth, so the lower number wins.")
PHRASE(DOUBT_TIE_BY_ORDER,
    "Celica ({column}, {row}): ploskvici {facet} in {other} sta enako globoko, zato odloči vrstni red risanja.",
    "Cell ({column}, {row}): facets {facet} and {other} tie in depth, so the order of drawing decides.")
PHRASE(DOUBT_MORE, "Drugih takih primerov: {count}", "More such cases: {count}")

PHRASE(TASK_PRACTICE,
    "Različica %1. Za vsako celico določite ploskvico in njeno globino. Nato preverite s tipko Page Down.",
    "Variant %1. Work out the facet and its depth in each cell. Then check with Page Down.")
PHRASE(TASK_NAME, "Naloga", "Task")
PHRASE(TASK_ANOTHER, "Nova naloga", "Another task")
PHRASE(TASK_FILTER, "Naloge v zapisu OBJ|*.obj;*.txt|Vse datoteke|*.*|", "Tasks as OBJ|*.obj;*.txt|All files|*.*|")

PHRASE(HANDOUT_LANGUAGE, "sl", "en")
PHRASE(HANDOUT, "Učni list", "Handout")
PHRASE(HANDOUT_ANSWERS, "Rešitve", "Answers")
PHRASE(HANDOUT_NAME, "Ime in priimek:", "Name:")
PHRASE(HANDOUT_VARIANT, "Različica %1", "Variant %1")
PHRASE(HANDOUT_QUESTION,
    "Izvedite metodo na tej mreži. V vsako pokrito celico vpišite številko ploskvice, ki jo celica na koncu kaže, in njeno globino v središču celice.",
    "Carry out the method on this grid. In each covered cell, write the number of the facet that it shows in the end, and that facet's depth at the cell's centre.")
PHRASE(HANDOUT_CORNERS, "Oglišča kot (stolpec; vrstica; globina)", "The corners, as (column, row, depth)")
PHRASE(HANDOUT_CORNER, "(%1; %2; %3)", "(%1, %2, %3)")
PHRASE(HANDOUT_FACET, "Ploskvica {facet}", "Facet {facet}")
PHRASE(HANDOUT_RULES, "Pravila", "Rules")
PHRASE(RULE_SAMPLES,
    "Zgornji levi kot mreže je (0; 0). Celico (s; v) vzorčimo v središču, pri (s + 0,5; v + 0,5). Ploskvica pokriva celico, če pokriva to točko.",
    "The grid's top left corner is (0, 0). Cell (c, r) is sampled at its centre, (c + 0.5, r + 0.5). A facet covers the cell if it covers that sample.")
PHRASE(RULE_EDGES,
    "Točka na levem ali zgornjem robu ploskvici pripada, na desnem ali spodnjem pa ne.",
    "A sample on a left or top edge is inside the facet. On a right or bottom edge it is outside.")
PHRASE(RULE_PARALLEL,
    "Globina se po ploskvici spreminja linearno. Manjša globina je bliže.",
    "Depth changes linearly across a facet. A smaller depth is nearer.")
PHRASE(RULE_PERSPECTIVE,
    "Po ploskvici se linearno spreminja 1/globina. Manjša globina je bliže.",
    "It is 1/depth that changes linearly across a facet. A smaller depth is nearer.")
PHRASE(RULE_TIES, "Pri enaki globini zmaga ploskvica z manjšo številko.", "At equal depth the facet with the lower number wins.")
PHRASE(RULE_TIES_BY_ORDER, "Pri enaki globini odloči vrstni red risanja.", "At equal depth the order of drawing decides.")
PHRASE(RULE_KEYS,
    "Ploskvice razvrstimo po povprečni globini oglišč. Pri enakem povprečju najprej narišemo tisto z manjšo številko.",
    "Facets are sorted by the mean depth of their corners. At an equal mean the lower number is painted first.")
PHRASE(RULE_CULLING,
    "Ploskvico, katere oglišča si sledijo v smeri urinega kazalca, izločimo.",
    "A facet whose corners are listed clockwise is culled.")
PHRASE(HANDOUT_ALGORITHM, "Algoritem", "Algorithm")

PHRASE(HANDOUT_TITLE, "Učni list in rešitve", "Handout and answers")
PHRASE(HANDOUT_OF_STATE, "To &stanje", "This &state")
PHRASE(HANDOUT_OF_LESSON, "Ta učna &ura", "This &lesson")
PHRASE(HANDOUT_OF_COURSE, "&Ves tečaj", "The whole &course")
PHRASE(HANDOUT_OF_OWN, "&Vse moje učne ure", "&All my lessons")
PHRASE(HANDOUT_COPIES, "Število raz&ličic", "&Number of variants")
PHRASE(HANDOUT_COPIES_HINT,
    "Izpiše različice od 1 naprej, največ 500. Pustite prazno za en izvod brez sprememb.",
    "Writes the variants from 1 up, at most 500. Leave it empty for one copy, just as it is.")
PHRASE(HANDOUT_FILTER, "Spletna stran|*.html|", "Web page|*.html|")
PHRASE(HANDOUT_FILE, "ucni-list", "handout")
PHRASE(HANDOUT_ANSWERS_FILE, "%1-resitve.html", "%1-answers.html")
PHRASE(HANDOUT_REPLACE, "Rešitve bodo zapisane v %1. Ta datoteka že obstaja. Jo želite zamenjati?",
    "The answers go to %1. That file exists already. Replace it?")
PHRASE(HANDOUT_WRITTEN, "Učni list in rešitve ob njem so zapisani: %1", "The handout, and its answers beside it, were written: %1")
