/* What is said about the methods: first what they share, then each one's name, idea, counts and
 * sentences. A sentence's {blanks} are the values that the method's report names. */

PHRASE(COUNT_FACETS, "Ploskvice: %1", "Facets: %1")
PHRASE(COUNT_KEPT, "Ploskvice: %1 od %2", "Facets: %1 of %2")
PHRASE(COUNT_WRONG, "Napačne pike: %1", "Wrong pixels: %1")
PHRASE(COUNT_UNFINISHED, "Nedokončane pike: %1", "Pixels not yet right: %1")
PHRASE(COUNT_STEP, "Korak: %1", "Step: %1")
PHRASE(TIME_OF_FAST, "Čas hitre kode: %1 ms", "Time of fast code: %1 ms")
PHRASE(TIME_OF_TEXTBOOK, "Čas kode iz učbenika: %1 ms", "Time of textbook code: %1 ms")
PHRASE(COUNT_TREE, "Drevo zgrajeno enkrat: %1 ms", "Tree built once: %1 ms")
PHRASE(COUNT_VIEWS, "Slike iz tega drevesa: %1", "Pictures from this tree: %1")
PHRASE(COUNT_PIXEL_WRITES, "Zapisi: %1", "Writes: %1")
PHRASE(COUNT_DEPTH_TESTS, "Testi globine: %1", "Depth tests: %1")
PHRASE(COUNT_COMPARISONS, "Primerjave: %1", "Comparisons: %1")
PHRASE(REPORT_NOT_BEGUN,
    "Ta metoda še ni naredila nobenega koraka.",
    "This method has taken no step yet.")
PHRASE(REPORT_FACET_CULLED,
    "Ploskvica {facet} je obrnjena stran od gledišča, zato je izločena.",
    "Facet {facet} faces away from the eye, so it was culled.")
PHRASE(REPORT_PART_MISSED,
    "Ta del ploskvice {facet} ne pokrije središča nobene slikovne pike, zato se ni nič spremenilo.",
    "This part of facet {facet} covers no pixel's centre, so nothing changed.")
PHRASE(REPORT_FACET_MISSED,
    "Ploskvica {facet} ne pokrije središča nobene slikovne pike, zato se ni nič spremenilo.",
    "Facet {facet} covers no pixel's centre, so nothing changed.")

PHRASE(METHOD_PAINTER, "Slikarjev algoritem (po X)", "Painter's algorithm (by X)")
PHRASE(METHOD_PAINTER_ABOUT,
    "Slikarjev algoritem: ploskvice razvrsti po globini X in jih riše od najbolj oddaljene do najbližje.",
    "The painter's algorithm: sorts the facets by their depth X and paints the farthest first.")
PHRASE(COUNT_SORT_COMPARISONS, "Primerjave razvrščanja: %1", "Sorting comparisons: %1")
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
PHRASE(REPORT_TEMPLATE, "Ploskvica {facet} dobi {written} od svojih {pixels} pik.",
    "Facet {facet} gets {written} of its {pixels} pixels.")
PHRASE(REPORT_FACET_TESTED,
    "Ploskvica {facet} v vsaki svoji piki primerja svojo globino s shranjeno. Kjer je bliže, jo zamenja. Dobljene pike: {written} od {pixels}.",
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

PHRASE(METHOD_BSP, "Drevo BSP", "BSP tree")
PHRASE(METHOD_BSP_ABOUT,
       "Drevo BSP: prizor enkrat razreže z ravninami, nato ga za vsako gledišče riše od zadaj naprej.",
       "The BSP tree: cuts the scene up by planes once, and then paints it from back to front for any eye.")
PHRASE(COUNT_FRAGMENTS, "Kosi: %1", "Fragments: %1")
PHRASE(COUNT_SPLITS, "Rezi: %1", "Splits: %1")
PHRASE(COUNT_TREE_DEPTH, "Globina drevesa: %1", "Tree depth: %1")
PHRASE(REPORT_NODE,
       "V tej veji drevesa je vse, kar leži onkraj ravnine ploskvice {facet}, že narisano. Zato sledi ta ploskvica, nato pa stran, na kateri je gledišče.",
       "In this branch of the tree, all that lies beyond the plane of facet {facet} is painted. So it comes now, and then the eye's side.")
PHRASE(REPORT_NODE_PART,
       "V tej veji drevesa je vse, kar leži onkraj ravnine ploskvice {facet}, že narisano. Zato je na vrsti njen del, nato pa stran, na kateri je gledišče.",
       "In this branch of the tree, all that lies beyond the plane of facet {facet} is painted. So a part of it comes now, and then the eye's side.")
PHRASE(REPORT_FAR_LEAF,
       "Ploskvica {facet} leži onkraj ravnine ploskvice {parent}. Slednje ne more zakriti, zato je narisana prej.",
       "Facet {facet} lies beyond the plane of facet {parent}. It cannot hide that facet, so it is painted before it.")
PHRASE(REPORT_FAR_LEAF_PART,
       "Ta del ploskvice {facet} leži onkraj ravnine ploskvice {parent}. Slednje ne more zakriti, zato je narisan prej.",
       "This part of facet {facet} lies beyond the plane of facet {parent}. It cannot hide that facet, so it is painted before it.")
PHRASE(REPORT_NEAR_LEAF,
       "Ploskvica {facet} je na isti strani ravnine ploskvice {parent} kot gledišče. Lahko jo zakrije, zato je narisana pozneje.",
       "Facet {facet} is on the eye's side of the plane of facet {parent}. It may hide that facet, so it is painted after it.")
PHRASE(REPORT_NEAR_LEAF_PART,
       "Ta del ploskvice {facet} je na isti strani ravnine ploskvice {parent} kot gledišče. Lahko jo zakrije, zato je narisan pozneje.",
       "This part of facet {facet} is on the eye's side of the plane of facet {parent}. It may hide that facet, so it is painted after it.")

PHRASE(METHOD_RAYCAST, "Metanje žarkov", "Ray casting")
PHRASE(METHOD_RAYCAST_ABOUT,
       "Metanje žarkov: skozi vsako slikovno piko pošlje žarek in nariše prvo ploskvico, ki jo ta zadene.",
       "Ray casting: sends a ray through each pixel, and draws the first facet that it meets.")
PHRASE(COUNT_RAY_TESTS, "Testi trikotnikov: %1", "Triangle tests: %1")
PHRASE(COUNT_BOX_TESTS, "Testi kvadrov: %1", "Box tests: %1")
PHRASE(REPORT_RAY_SPARED,
       "Žarek skozi piko ({column}, {row}) zgreši kvader okoli vsega prizora, zato mu ni treba preveriti nobenega trikotnika.",
       "The ray through pixel ({column}, {row}) misses the box around the whole scene, so it need not try any triangle.")
PHRASE(REPORT_RAY_MISSED,
       "Žarek skozi piko ({column}, {row}) ne zadene ničesar, zato pika ostane prazna. Odprti kvadri: {boxes}, preverjeni trikotniki: {triangles}.",
       "The ray through pixel ({column}, {row}) meets nothing, so the pixel stays empty. Boxes opened: {boxes}, triangles tried: {triangles}.")
PHRASE(REPORT_RAY_HIT,
       "Žarek skozi piko ({column}, {row}) najprej zadene ploskvico {facet}, na globini {depth}. Odprti kvadri: {boxes}, preverjeni trikotniki: {triangles}.",
       "The ray through pixel ({column}, {row}) first meets facet {facet}, at depth {depth}. Boxes opened: {boxes}, triangles tried: {triangles}.")
PHRASE(REPORT_PLAIN_RAY_MISSED,
       "Žarek skozi piko ({column}, {row}) ne zadene ničesar. Brez kvadrov to izve šele, ko preveri vse trikotnike ({triangles}).",
       "The ray through pixel ({column}, {row}) meets nothing. Without boxes it learns that only by trying every triangle ({triangles}).")
PHRASE(REPORT_PLAIN_RAY_HIT,
       "Žarek skozi piko ({column}, {row}) preveri vse trikotnike ({triangles}). Najbližji zadetek je ploskvica {facet}, na globini {depth}.",
       "The ray through pixel ({column}, {row}) tries every triangle ({triangles}). Its nearest hit is facet {facet}, at depth {depth}.")

PHRASE(METHOD_ABUFFER, "A-buffer", "A-buffer")
PHRASE(METHOD_ABUFFER_ABOUT,
       "A-buffer: vsaka slikovna pika hrani seznam vseh svojih ploskvic in ga na koncu uredi po globini.",
       "The A-buffer: every pixel keeps a list of all its facets, and sorts it by depth at the end.")
PHRASE(COUNT_LAYERS, "Plasti: %1", "Layers: %1")
PHRASE(COUNT_DEEPEST, "Najdaljši seznam: %1", "Longest list: %1")
PHRASE(REPORT_FACET_LISTED,
       "Ploskvica {facet} se z globino vpiše v seznam vsake svoje pike ({pixels}). Narisano ni še nič, saj lahko pozneje pride še kaj bolj oddaljenega.",
       "Facet {facet} joins the list of each of its pixels ({pixels}), with its depth there. Nothing is drawn yet, since something farther may still come.")
PHRASE(REPORT_ROW_SORTED,
       "Vsak seznam v vrstici {row} se uredi in nariše od najbolj oddaljene plasti do najbližje. Seznami: {lists}, plasti v najdaljšem: {longest}.",
       "Each list in row {row} is sorted, and drawn from its farthest layer to its nearest. Lists: {lists}, layers in the longest: {longest}.")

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
    "Rob {edge} zaide za ploskvico {facet}, zato je prerezan. Vidnega ostane {percent} %.",
    "Edge {edge} passes behind facet {facet}, so it is cut, and {percent}% of it stays visible.")
PHRASE(REPORT_LINE_HIDDEN,
    "Rob {edge} je ves skrit. Ena od ploskvic pred njim je ploskvica {facet}.",
    "Edge {edge} is wholly hidden. One of the facets before it is facet {facet}.")
PHRASE(REPORT_LINE_LEFT,
    "Rob {edge} je izpuščen, ker ni pred glediščem ali pa kaže naravnost vanj.",
    "Edge {edge} was left out, because it is not in front of the eye or points straight at it.")

PHRASE(TABLE_ORDER, "Ploskvice v vrstnem redu risanja", "The facets in drawing order")
PHRASE(TABLE_EDGES, "Tabela aktivnih robov, z leve proti desni", "The active edge table, from left to right")
PHRASE(TABLE_CANDIDATES,
    "Ploskvice, ki sežejo v pravokotnik",
    "The facets that reach into the rectangle")
PHRASE(TABLE_TRIED, "Trikotniki, ki jih je žarek preveril", "The triangles that the ray tried")
PHRASE(COLUMN_MET, "Zadeta", "Met")

PHRASE(TABLE_CUT, "%1 ({rows} od {total})", "%1 ({rows} of {total})")
PHRASE(COLUMN_MEAN_DEPTH, "Povprečna globina", "Mean depth")
PHRASE(COLUMN_COLUMN, "Stolp.", "Column")
PHRASE(COLUMN_SIDE, "Rob", "Edge")
PHRASE(COLUMN_OWN_FACET, "Plosk.", "Facet")
PHRASE(COLUMN_OTHER_FACET, "Soseda", "Next to")
PHRASE(COLUMN_LAST_ROW, "Konec", "Ends")
PHRASE(COLUMN_PER_ROW, "Korak", "Step")
PHRASE(COLUMN_SURROUNDS, "Pokriva ga v celoti", "Covers all of it")
PHRASE(ENTERS, "vstop", "enters")
PHRASE(LEAVES, "izstop", "leaves")
