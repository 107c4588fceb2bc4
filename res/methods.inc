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
PHRASE(REPORT_DEPTH_PAINTED,
    "Od preostalih ploskvic so bile najbolj oddaljene te na globini {depth}, zato so narisane zdaj (ploskvice: {drawn}, prva ima številko {first}; pike: {pixels}).",
    "The farthest remaining facets were at depth {depth}, so they covered whatever was there (facets: {drawn}, the first is number {first}; pixels: {pixels}).")
PHRASE(REPORT_DEPTH_THINNED,
    "Na vrsti so bile ploskvice na globini {depth}. Narisane so le tiste, ki so obrnjene proti gledišču (narisane: {drawn}, prva ima številko {first}; izločene: {culled}; pike: {pixels}).",
    "It was the turn of the facets at depth {depth}. Only those that face the eye were drawn (drawn: {drawn}, the first is number {first}; culled: {culled}; pixels: {pixels}).")
PHRASE(REPORT_DEPTH_CULLED,
    "Na vrsti so bile ploskvice na globini {depth}. Obrnjene so stran od gledišča, zato so izločene (ploskvice: {culled}).",
    "It was the turn of the facets at depth {depth}. They face away from the eye, so they were culled (facets: {culled}).")

PHRASE(METHOD_UNSORTED, "Brez razvrščanja (po Z)", "Unsorted (by Z)")
PHRASE(METHOD_UNSORTED_ABOUT,
    "Brez razvrščanja po globini: ploskvice riše po vrsti, na krogli od zgoraj navzdol, drugo čez drugo.",
    "Unsorted: paints the facets as they come, on the sphere from the top down, with no depth test.")
PHRASE(REPORT_FACET_PAINTED,
    "Na vrsti je bila ploskvica {facet}, zato je ne glede na globino prekrila, kar je bilo pod njo (pike: {pixels}).",
    "It was facet {facet}'s turn, so it covered whatever was there, at any depth (pixels: {pixels}).")

PHRASE(METHOD_ZBUFFER, "Z-buffer", "Z-buffer")
PHRASE(METHOD_ZBUFFER_ABOUT,
    "Z-buffer (globinski pomnilnik): vsaka slikovna pika si zapomni globino in obdrži najbližjo ploskvico.",
    "The Z-buffer: every pixel remembers a depth and keeps the nearest facet.")
PHRASE(REPORT_FACET_TESTED,
    "Ploskvica {facet} je zapisana le tam, kjer je njena globina manjša od shranjene (preverjene pike: {pixels}, zapisane: {written}, zavrnjene: {rejected}).",
    "Facet {facet} was written only where it is nearer than the stored depth (pixels tested: {pixels}, written: {written}, rejected: {rejected}).")

PHRASE(METHOD_SCANLINE, "Po vrsticah", "Scanline")
PHRASE(METHOD_SCANLINE_ABOUT,
    "Pregledovanje po vrsticah: v vsaki vrstici določi vidnost za ves odsek med robovoma naenkrat.",
    "Scanline: in each row, decides a whole span between two edges at once.")
PHRASE(COUNT_SPANS, "Odseki: %1", "Spans: %1")
PHRASE(REPORT_ROW_EMPTY,
    "V vrstici {row} ni nobene ploskvice, zato ostane prazna.",
    "No facet lies in row {row}, so it stays empty.")
PHRASE(REPORT_ROW_FILLED,
    "V vrstici {row} je vsak odsek med robovi dobil najbližjo ploskvico (aktivni robovi: {edges}, odseki: {spans}, rezi na presečiščih: {crossings}).",
    "In row {row} each span between edges took its nearest facet (active edges: {edges}, spans: {spans}, cuts where facets cross: {crossings}).")

PHRASE(METHOD_WARNOCK, "Warnockova delitev", "Warnock's subdivision")
PHRASE(METHOD_WARNOCK_ABOUT,
    "Warnockova delitev: pravokotnik deli na štiri, dokler ni jasno, kaj se v njem vidi.",
    "Warnock's subdivision: splits a rectangle in four until it is clear what is visible in it.")
PHRASE(COUNT_SUBDIVISIONS, "Delitve: %1", "Splits: %1")
PHRASE(REPORT_BOX_EMPTY,
    "V pravokotnik {width} × {height} pri ({left}, {top}) ne seže nobena ploskvica, zato ostane prazen.",
    "No facet reaches into the {width} × {height} rectangle at ({left}, {top}), so it stays empty.")
PHRASE(REPORT_BOX_ONE_FACET,
    "V pravokotnik {width} × {height} pri ({left}, {top}) seže samo ploskvica {facet}, zato je narisana brez primerjanja.",
    "Only facet {facet} reaches into the {width} × {height} rectangle at ({left}, {top}), so it was drawn with no test.")
PHRASE(REPORT_BOX_COVERED,
    "Ploskvica {facet} pokriva ves pravokotnik {width} × {height} pri ({left}, {top}) in je pred vsemi drugimi, zato ga zapolni (ploskvice: {facets}).",
    "Facet {facet} surrounds the {width} × {height} rectangle at ({left}, {top}) and is in front of all the others, so it fills it (facets: {facets}).")
PHRASE(REPORT_BOX_PIXEL,
    "Pike ({left}, {top}) ni mogoče več deliti, zato dobi najbližjo ploskvico, {facet} (ploskvice: {facets}).",
    "Pixel ({left}, {top}) cannot be split, so it takes its nearest facet, {facet} (facets: {facets}).")
PHRASE(REPORT_BOX_SPLIT,
    "Nobena ploskvica ne zakrije vseh drugih v celotnem pravokotniku {width} × {height} pri ({left}, {top}), zato je razdeljen (ploskvice: {facets}).",
    "No facet hides all the others in the whole {width} × {height} rectangle at ({left}, {top}), so it was split (facets: {facets}).")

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
    "Roba {edge} ne zakriva nobena ploskvica, zato je narisan v celoti (primerjave: {comparisons}).",
    "No facet hides edge {edge}, so it was drawn whole (comparisons: {comparisons}).")
PHRASE(REPORT_LINE_CUT,
    "Rob {edge} gre za ploskvico {facet}, zato je prerezan: vidnega ostane {percent} % (deli: {parts}, primerjave: {comparisons}).",
    "Edge {edge} passes behind facet {facet}, so it was cut: {percent}% stays visible (parts: {parts}, comparisons: {comparisons}).")
PHRASE(REPORT_LINE_HIDDEN,
    "Rob {edge} je ves skrit. Ena od ploskvic pred njim je ploskvica {facet} (primerjave: {comparisons}).",
    "Edge {edge} is wholly hidden. One of the facets before it is facet {facet} (comparisons: {comparisons}).")
PHRASE(REPORT_LINE_LEFT,
    "Rob {edge} je izpuščen, ker ni pred glediščem ali pa kaže naravnost vanj.",
    "Edge {edge} was left out, because it is not in front of the eye or points straight at it.")
