/* What is said about the methods: first what they share, then each one's name, idea, counts and
 * sentences. A sentence's {blanks} are the values that the method's report names. */

PHRASE(COUNT_FACETS, "Ploskvice: %1", "Facets: %1")
PHRASE(COUNT_WRONG, "Napačne pike: %1", "Wrong pixels: %1")
PHRASE(COUNT_UNFINISHED, "Še ne prave pike: %1", "Pixels not yet right: %1")
PHRASE(COUNT_STEP, "Korak: %1", "Step: %1")
PHRASE(COUNT_TIME, "Čas: %1 ms", "Time: %1 ms")
PHRASE(COUNT_PIXEL_WRITES, "Zapisi: %1", "Writes: %1")
PHRASE(COUNT_DEPTH_TESTS, "Testi globine: %1", "Depth tests: %1")
PHRASE(COUNT_COMPARISONS, "Primerjave: %1", "Comparisons: %1")
PHRASE(REPORT_NOT_BEGUN,
    "Ta metoda še ni naredila nobenega koraka. Naprej gre s tipko Page Down.",
    "This method has taken no step yet. Page Down goes forward.")
PHRASE(REPORT_FACET_CULLED,
    "Ploskvica {facet} je obrnjena stran od gledišča, zato je izločena.",
    "Facet {facet} faces away from the eye, so it was culled.")
PHRASE(REPORT_FACET_MISSED,
    "Ploskvica {facet} ne pokrije središča nobene slikovne pike, zato se ni nič spremenilo.",
    "Facet {facet} covers no pixel's centre, so nothing changed.")

PHRASE(METHOD_PAINTER, "Slikarjev algoritem (po X)", "Painter's algorithm (by X)")
PHRASE(METHOD_PAINTER_ABOUT,
    "Slikarjev algoritem: ploskvice razvrsti po globini X in jih riše od najbolj oddaljene do najbližje.",
    "The painter's algorithm: sorts the facets by their depth X and paints the farthest first.")
PHRASE(COUNT_SORT_COMPARISONS, "Primerjave pri urejanju: %1", "Sorting comparisons: %1")
PHRASE(REPORT_DEPTH_ALONE,
    "Od preostalih je najdlje ploskvica {first}, na globini {depth}. Zato je na vrsti in prekrije vse, kar je že narisano pod njo.",
    "Facet {first}, at depth {depth}, is the farthest one left. So it is painted now, over whatever is there.")
PHRASE(REPORT_DEPTH_PAINTED,
    "Od preostalih so najdlje ploskvica {first} in druge na globini {depth}. Zato so na vrsti in prekrijejo vse, kar je že narisano pod njimi.",
    "Facet {first} and the others at depth {depth} are the farthest ones left. So they are painted now, over whatever is there.")
PHRASE(REPORT_DEPTH_PARTLY_CULLED,
    "Na vrsti so ploskvice na globini {depth}. Ploskvica {first} gleda proti nam in je narisana. Tiste, ki gledajo stran, so izločene.",
    "It is the turn of the facets at depth {depth}. Facet {first} faces the eye and is painted. Those that face away are culled.")
PHRASE(REPORT_DEPTH_CULLED,
    "Vse, kar je na globini {depth}, gleda stran od gledišča, zato je izločeno in slika ostane enaka.",
    "Everything at depth {depth} faces away from the eye, so it is culled and the picture stays as it is.")

PHRASE(METHOD_UNSORTED, "Brez razvrščanja (po Z)", "Unsorted (by Z)")
PHRASE(METHOD_UNSORTED_ABOUT,
    "Brez razvrščanja po globini: ploskvice riše po vrsti, na krogli od zgoraj navzdol, drugo čez drugo.",
    "Unsorted: paints the facets as they come, on the sphere from the top down, with no depth test.")
PHRASE(REPORT_FACET_PAINTED,
    "Na vrsti je ploskvica {facet}. Globine nihče ne preveri, zato prekrije vse pod seboj, tudi tisto, kar je bliže.",
    "It is facet {facet}'s turn. Nobody asks how far it is, so it covers whatever is there, even what is nearer.")

PHRASE(METHOD_ZBUFFER, "Z-buffer", "Z-buffer")
PHRASE(METHOD_ZBUFFER_ABOUT,
    "Z-buffer (globinski pomnilnik): vsaka slikovna pika si zapomni globino in obdrži najbližjo ploskvico.",
    "The Z-buffer: every pixel remembers a depth and keeps the nearest facet.")
PHRASE(REPORT_FACET_TESTED,
    "Ploskvica {facet} v vsaki svoji piki primerja svojo globino s shranjeno. Kjer je bliže, jo zamenja. Uspe ji v {written} od {pixels} pik.",
    "Facet {facet} compares its depth with the stored one in each of its pixels, and takes those where it is nearer. It wins {written} of {pixels}.")

PHRASE(METHOD_SCANLINE, "Po vrsticah", "Scanline")
PHRASE(METHOD_SCANLINE_ABOUT,
    "Pregledovanje po vrsticah: v vsaki vrstici določi vidnost za ves odsek med robovoma naenkrat.",
    "Scanline: in each row, decides a whole span between two edges at once.")
PHRASE(COUNT_SPANS, "Odseki: %1", "Spans: %1")
PHRASE(REPORT_ROW_EMPTY,
    "V vrstici {row} ni nobene ploskvice, zato ostane prazna.",
    "No facet lies in row {row}, so it stays empty.")
PHRASE(REPORT_ROW_CROSSED,
    "V vrstici {row} ploskvice prodirajo druga v drugo, zato je odsek prerezan tudi tam, kjer ni roba. Število robov je {edges}.",
    "In row {row} facets pass through each other, so a span must also be cut where there is no edge. This row has {edges} edges.")
PHRASE(REPORT_ROW_FILLED,
    "Aktivni robovi razrežejo vrstico {row} na odseke. Med dvema robovoma se nič ne spremeni, zato ves odsek dobi najbližjo ploskvico. Število robov je {edges}.",
    "The active edges cut row {row} into spans. Nothing changes between two edges, so each span takes its nearest facet at once. This row has {edges} edges.")

PHRASE(METHOD_WARNOCK, "Warnockova delitev", "Warnock's subdivision")
PHRASE(METHOD_WARNOCK_ABOUT,
    "Warnockova delitev: pravokotnik deli na štiri, dokler ni jasno, kaj se v njem vidi.",
    "Warnock's subdivision: splits a rectangle in four until it is clear what is visible in it.")
PHRASE(COUNT_SUBDIVISIONS, "Delitve: %1", "Splits: %1")
PHRASE(REPORT_BOX_EMPTY,
    "V označeni pravokotnik ne seže nobena ploskvica, zato z njim ni dela.",
    "No facet reaches into the marked rectangle, so there is nothing to do in it.")
PHRASE(REPORT_BOX_ONE_FACET,
    "V označeni pravokotnik seže samo ploskvica {facet}. Nič je ne more zakriti, zato je narisana brez primerjanja.",
    "Only facet {facet} reaches into the marked rectangle. Nothing can hide it, so it is drawn with no test.")
PHRASE(REPORT_BOX_COVERED,
    "Ploskvica {facet} pokriva ves pravokotnik in je v vseh štirih vogalih pred drugimi, zato ga zapolni.",
    "Facet {facet} covers the whole rectangle, and is in front of the others at all four corners. So it fills it.")
PHRASE(REPORT_BOX_PIXEL,
    "Pravokotnik je velik le še eno piko in ga ni mogoče deliti. Dobi, kar je v njenem središču najbliže.",
    "The rectangle is down to one pixel and cannot be split. It takes whatever is nearest at its centre.")
PHRASE(REPORT_BOX_SPLIT,
    "V pravokotnik seže več ploskvic in nobena ne zakrije vseh drugih. To je pretežko, zato ga razdelimo na štiri.",
    "The rectangle has {facets} facets in it, and none hides all the others. That is too hard, so it is split in four.")

PHRASE(METHOD_POINTS, "Oglišča", "Points")
PHRASE(METHOD_POINTS_ABOUT,
    "Oglišča: vsako oglišče nariše enkrat in ne skrije ničesar.",
    "Points: marks each vertex once and hides nothing.")
PHRASE(COUNT_POINTS, "Oglišča: %1", "Points: %1")
PHRASE(REPORT_VERTEX_DRAWN,
    "Oglišče {vertex} na globini {depth} je narisano ne glede na to, kaj je pred njim.",
    "Vertex {vertex}, at depth {depth}, was marked regardless of what is in front of it.")
PHRASE(REPORT_VERTEX_LEFT,
    "Oglišče {vertex} je izpuščeno, ker ni pred glediščem ali pa so vse njegove ploskvice izločene.",
    "Vertex {vertex} was left out, because it is not in front of the eye or all its facets are culled.")

PHRASE(METHOD_WIREFRAME, "Žični model", "Wireframe")
PHRASE(METHOD_WIREFRAME_ABOUT,
    "Žični model: vsak rob nariše enkrat in ne skrije ničesar.",
    "Wireframe: draws each edge once and hides nothing.")
PHRASE(COUNT_LINES, "Črte: %1", "Lines: %1")
PHRASE(REPORT_EDGE_DRAWN,
    "Rob {edge} od oglišča {from} do oglišča {to} je narisan v celoti, ne glede na to, kaj je pred njim.",
    "Edge {edge}, from vertex {from} to vertex {to}, was drawn whole, regardless of what is in front of it.")
PHRASE(REPORT_EDGE_LEFT,
    "Rob {edge} je izpuščen, ker ni pred glediščem ali pa so vse njegove ploskvice izločene.",
    "Edge {edge} was left out, because it is not in front of the eye or all its facets are culled.")

PHRASE(METHOD_HIDDEN_LINE, "Skriti robovi", "Hidden lines")
PHRASE(METHOD_HIDDEN_LINE_ABOUT,
    "Skriti robovi: iz vsakega roba računsko izreže dele, ki jih zakrivajo ploskvice pred njim.",
    "Hidden lines: works out which parts of each edge are hidden by facets in front, and cuts them out.")
PHRASE(COUNT_VISIBLE_EDGES, "Vidni robovi: %1", "Visible edges: %1")
PHRASE(REPORT_LINE_SEEN,
    "Pred robom {edge} ni nobene ploskvice, zato je narisan v celoti.",
    "No facet stands before edge {edge}, so it is drawn whole.")
PHRASE(REPORT_LINE_CUT,
    "Rob {edge} gre za ploskvico {facet}, zato je prerezan. Vidnega ostane {percent} %.",
    "Edge {edge} passes behind facet {facet}, so it is cut, and {percent}% of it stays visible.")
PHRASE(REPORT_LINE_HIDDEN,
    "Rob {edge} je ves skrit. Ena od ploskvic pred njim je ploskvica {facet}.",
    "Edge {edge} is wholly hidden. One of the facets before it is facet {facet}.")
PHRASE(REPORT_LINE_LEFT,
    "Rob {edge} je izpuščen, ker ni pred glediščem ali pa kaže naravnost vanj.",
    "Edge {edge} was left out, because it is not in front of the eye or points straight at it.")

PHRASE(TABLE_ORDER, "Ploskvice v vrstnem redu risanja", "The facets in drawing order")
PHRASE(TABLE_EDGES, "Aktivni robovi, z leve proti desni", "The active edges, from left to right")
PHRASE(TABLE_CANDIDATES,
    "Ploskvice, ki sežejo v pravokotnik",
    "The facets that reach into the rectangle")
PHRASE(TABLE_NONE, "Ta metoda ne vodi seznama.", "This method keeps no list.")
PHRASE(TABLE_CUT, "%1 ({rows} od {total})", "%1 ({rows} of {total})")
PHRASE(COLUMN_MEAN_DEPTH, "Srednja globina", "Mean depth")
PHRASE(COLUMN_COLUMN, "Stolpec", "Column")
PHRASE(COLUMN_SIDE, "Rob", "Edge")
PHRASE(COLUMN_LAST_ROW, "Do vrstice", "Last row")
PHRASE(COLUMN_SURROUNDS, "Ga pokriva v celoti", "Covers all of it")
PHRASE(ENTERS, "vstop", "enters")
PHRASE(LEAVES, "izstop", "leaves")
