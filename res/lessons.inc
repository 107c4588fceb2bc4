/* What the dialog says about scenes, methods and steps. */

PHRASE(SPHERE, "Krogla", "Sphere")
PHRASE(SPHERE_HINT,
    "Pri krogli se slikar skoraj ne zmoti, metoda »Razvrsti po Z« pa odpove, če je Premik Z enak 0.",
    "On a sphere the painter is almost never wrong, but the unsorted order fails once Offset Z is 0.")
PHRASE(TWO_SPHERES, "Dve krogli", "Two spheres")
PHRASE(TWO_SPHERES_HINT,
    "Opazujte šiv: slikar riše cele ploskvice, zato namesto gladkega preseka nastanejo stopnice.",
    "Watch the seam: the painter draws whole facets, so it turns a smooth curve into a staircase.")
PHRASE(CUBES, "Kocki", "Cubes")
PHRASE(CUBES_HINT,
    "Kocki prodirata druga v drugo, a slikar vsako ploskvico postavi v celoti spredaj ali zadaj.",
    "The cubes pass through each other, but the painter puts each facet wholly in front or behind.")
PHRASE(CYCLE, "Krožno prekrivanje", "Cycle")
PHRASE(CYCLE_HINT,
    "Vsaka letev prekriva naslednjo, zato noben vrstni red ni pravi: poiščite napačni vogal.",
    "Each slat lies over the next, so no order is correct: find the corner that is wrong.")
PHRASE(NOTCH, "Zareza", "Notch")
PHRASE(NOTCH_HINT,
    "Letev gre za levim krakom in pred desnim, zato za napako zadoščata že dve ploskvici.",
    "The slat passes behind the left arm and in front of the right, so two facets defeat the painter.")
PHRASE(FLOOR, "Škatla na tleh", "Box on a floor")
PHRASE(FLOOR_HINT,
    "Pravi vrstni red obstaja, a sredina tal je bliže kot škatla, zato slikar s tlemi prekrije škatlo.",
    "A correct order exists, but the floor's middle is nearer than the box, so it is painted over the box.")
PHRASE(TORUS, "Svitek", "Torus")
PHRASE(TORUS_HINT,
    "Izberite »Razvrsti po Z« in izločanje zadnjih ploskev (meni Pogled): notranja stena se še vedno vidi skozi.",
    "Choose By Z, and cull back faces in the View menu: the far inner wall still shows through.")
PHRASE(MODEL_HINT,
    "Vaš model. F5 ga znova naloži; če leži na boku, v meniju Datoteka izberite drugo navpično os.",
    "Your model. F5 reloads it; if it lies on its side, choose another upward axis in the File menu.")

PHRASE(PAINTER, "Slikarjev algoritem (po X)", "Painter's algorithm (by X)")
PHRASE(PAINTER_IDEA,
    "Slikarjev algoritem: ploskvice razvrsti po globini X in jih riše od najbolj oddaljene do najbližje.",
    "The painter's algorithm: sorts the facets by their depth X and paints the farthest first.")
PHRASE(UNSORTED, "Brez razvrščanja (po Z)", "Unsorted (by Z)")
PHRASE(UNSORTED_IDEA,
    "Brez razvrščanja po globini: ploskvice riše po vrsti, na krogli od zgoraj navzdol, drugo čez drugo.",
    "Unsorted: paints the facets as they come, on the sphere from the top down, with no depth test.")
PHRASE(ZBUFFER, "Z-buffer", "Z-buffer")
PHRASE(ZBUFFER_IDEA,
    "Z-buffer (globinski pomnilnik): vsaka slikovna pika si zapomni globino in obdrži najbližjo ploskvico.",
    "The Z-buffer: every pixel remembers a depth and keeps the nearest facet.")
PHRASE(SCANLINE, "Po vrsticah", "Scanline")
PHRASE(SCANLINE_IDEA,
    "Pregledovanje po vrsticah: v vsaki vrstici določi vidnost za ves odsek med robovoma naenkrat.",
    "Scanline: in each row, decides a whole span between two edges at once.")
PHRASE(WARNOCK, "Warnockova delitev", "Warnock's subdivision")
PHRASE(WARNOCK_IDEA,
    "Warnockova delitev: pravokotnik deli na štiri, dokler ni jasno, kaj se v njem vidi.",
    "Warnock's subdivision: splits a rectangle in four until it is clear what is visible in it.")
PHRASE(POINTS, "Oglišča", "Points")
PHRASE(POINTS_IDEA,
    "Oglišča: vsako oglišče nariše enkrat in ne skrije ničesar.",
    "Points: marks each vertex once and hides nothing.")
PHRASE(WIREFRAME, "Žični model", "Wireframe")
PHRASE(WIREFRAME_IDEA,
    "Žični model: vsak rob nariše enkrat in ne skrije ničesar.",
    "Wireframe: draws each edge once and hides nothing.")
PHRASE(HIDDEN_LINE, "Skriti robovi", "Hidden lines")
PHRASE(HIDDEN_LINE_IDEA,
    "Skriti robovi: iz vsakega roba računsko izreže dele, ki jih zakrivajo ploskvice pred njim.",
    "Hidden lines: works out which parts of each edge are hidden by facets in front, and cuts them out.")

PHRASE(COUNT_FACETS, "Ploskvice: %1", "Facets: %1")
PHRASE(COUNT_WRONG, "Napačne pike: %1", "Wrong pixels: %1")
PHRASE(COUNT_UNFINISHED, "Še ne prave pike: %1", "Pixels not yet right: %1")
PHRASE(COUNT_STEP, "Korak: %1", "Step: %1")
PHRASE(IS_CULLED, "(z izločanjem)", "(culling)")
PHRASE(IS_REVERSED, "(obrnjen vrstni red)", "(reversed)")
PHRASE(IS_SHUFFLED, "(premešano)", "(shuffled)")
PHRASE(IS_PARALLEL, "(vzporedna projekcija)", "(parallel projection)")
PHRASE(IS_SCALED, "(slika %1 × %2)", "(picture %1 × %2)")
PHRASE(COUNT_TIME, "Čas: %1 ms", "Time: %1 ms")
PHRASE(COUNT_PIXEL_WRITES, "Zapisi: %1", "Writes: %1")
PHRASE(COUNT_DEPTH_TESTS, "Testi globine: %1", "Depth tests: %1")
PHRASE(COUNT_COMPARISONS, "Primerjave: %1", "Comparisons: %1")
PHRASE(COUNT_SPANS, "Odseki: %1", "Spans: %1")
PHRASE(COUNT_SUBDIVISIONS, "Delitve: %1", "Splits: %1")
PHRASE(COUNT_POINTS, "Oglišča: %1", "Points: %1")
PHRASE(COUNT_LINES, "Črte: %1", "Lines: %1")
PHRASE(COUNT_VISIBLE_EDGES, "Vidni robovi: %1", "Visible edges: %1")

/* One for each ReportKind, whose numbers fill the blanks. */
PHRASE(REPORT_NOT_BEGUN,
    "Ta metoda še ni naredila nobenega koraka. Naprej gre s tipko Page Down.",
    "This method has taken no step yet. Page Down goes forward.")
PHRASE(REPORT_DEPTH_PAINTED,
    "Od preostalih ploskvic so bile najbolj oddaljene te na globini %2, zato so narisane zdaj (ploskvice: %1, prva ima številko %4; pike: %3).",
    "The farthest remaining facets were at depth %2, so they covered whatever was there (facets: %1, the first is number %4; pixels: %3).")
PHRASE(REPORT_DEPTH_THINNED,
    "Na vrsti so bile ploskvice na globini %2. Narisane so le tiste, ki so obrnjene proti gledišču (narisane: %1, prva ima številko %4; izločene: %5; pike: %3).",
    "It was the turn of the facets at depth %2. Only those that face the eye were drawn (drawn: %1, the first is number %4; culled: %5; pixels: %3).")
PHRASE(REPORT_DEPTH_CULLED,
    "Na vrsti so bile ploskvice na globini %2. Obrnjene so stran od gledišča, zato so izločene (ploskvice: %5).",
    "It was the turn of the facets at depth %2. They face away from the eye, so they were culled (facets: %5).")
PHRASE(REPORT_FACET_PAINTED,
    "Na vrsti je bila ploskvica %1, zato je ne glede na globino prekrila, kar je bilo pod njo (pike: %2).",
    "It was facet %1's turn, so it covered whatever was there, at any depth (pixels: %2).")
PHRASE(REPORT_FACET_TESTED,
    "Ploskvica %1 je zapisana le tam, kjer je njena globina manjša od shranjene (preverjene pike: %2, zapisane: %3, zavrnjene: %4).",
    "Facet %1 was written only where it is nearer than the stored depth (pixels tested: %2, written: %3, rejected: %4).")
PHRASE(REPORT_FACET_CULLED,
    "Ploskvica %1 je obrnjena stran od gledišča, zato je izločena.",
    "Facet %1 faces away from the eye, so it was culled.")
PHRASE(REPORT_FACET_MISSED,
    "Ploskvica %1 ne pokrije središča nobene slikovne pike, zato se ni nič spremenilo.",
    "Facet %1 covers no pixel's centre, so nothing changed.")
PHRASE(REPORT_ROW_EMPTY,
    "V vrstici %1 ni nobene ploskvice, zato ostane prazna.",
    "No facet lies in row %1, so it stays empty.")
PHRASE(REPORT_ROW_FILLED,
    "V vrstici %1 je vsak odsek med robovi dobil najbližjo ploskvico (aktivni robovi: %2, odseki: %3, rezi na presečiščih: %4).",
    "In row %1 each span between edges took its nearest facet (active edges: %2, spans: %3, cuts where facets cross: %4).")
PHRASE(REPORT_BOX_EMPTY,
    "V pravokotnik %1 × %2 pri (%3, %4) ne seže nobena ploskvica, zato ostane prazen.",
    "No facet reaches into the %1 × %2 rectangle at (%3, %4), so it stays empty.")
PHRASE(REPORT_BOX_ONE_FACET,
    "V pravokotnik %1 × %2 pri (%3, %4) seže samo ploskvica %6, zato je narisana brez primerjanja.",
    "Only facet %6 reaches into the %1 × %2 rectangle at (%3, %4), so it was drawn with no test.")
PHRASE(REPORT_BOX_COVERED,
    "Ploskvica %6 pokriva ves pravokotnik %1 × %2 pri (%3, %4) in je pred vsemi drugimi, zato ga zapolni (ploskvice: %5).",
    "Facet %6 surrounds the %1 × %2 rectangle at (%3, %4) and is in front of all the others, so it fills it (facets: %5).")
PHRASE(REPORT_BOX_PIXEL,
    "Pike (%3, %4) ni mogoče več deliti, zato dobi najbližjo ploskvico, %6 (ploskvice: %5).",
    "Pixel (%3, %4) cannot be split, so it takes its nearest facet, %6 (facets: %5).")
PHRASE(REPORT_BOX_SPLIT,
    "Nobena ploskvica ne zakrije vseh drugih v celotnem pravokotniku %1 × %2 pri (%3, %4), zato je razdeljen (ploskvice: %5).",
    "No facet hides all the others in the whole %1 × %2 rectangle at (%3, %4), so it was split (facets: %5).")
PHRASE(REPORT_VERTEX_DRAWN,
    "Oglišče %1 na globini %2 je narisano ne glede na to, kaj je pred njim.",
    "Vertex %1, at depth %2, was marked regardless of what is in front of it.")
PHRASE(REPORT_VERTEX_LEFT,
    "Oglišče %1 je izpuščeno, ker ni pred glediščem ali pa so vse njegove ploskvice izločene.",
    "Vertex %1 was left out, because it is not in front of the eye or all its facets are culled.")
PHRASE(REPORT_EDGE_DRAWN,
    "Rob %1 od oglišča %2 do oglišča %3 je narisan v celoti, ne glede na to, kaj je pred njim.",
    "Edge %1, from vertex %2 to vertex %3, was drawn whole, regardless of what is in front of it.")
PHRASE(REPORT_EDGE_LEFT,
    "Rob %1 je izpuščen, ker ni pred glediščem ali pa so vse njegove ploskvice izločene.",
    "Edge %1 was left out, because it is not in front of the eye or all its facets are culled.")
PHRASE(REPORT_LINE_SEEN,
    "Roba %1 ne zakriva nobena ploskvica, zato je narisan v celoti (primerjave: %2).",
    "No facet hides edge %1, so it was drawn whole (comparisons: %2).")
PHRASE(REPORT_LINE_CUT,
    "Rob %1 gre za ploskvico %5, zato je prerezan: vidnega ostane %4 % (deli: %3, primerjave: %2).",
    "Edge %1 passes behind facet %5, so it was cut: %4% stays visible (parts: %3, comparisons: %2).")
PHRASE(REPORT_LINE_HIDDEN,
    "Rob %1 je ves skrit. Ena od ploskvic pred njim je ploskvica %5 (primerjave: %2).",
    "Edge %1 is wholly hidden. One of the facets before it is facet %5 (comparisons: %2).")
PHRASE(REPORT_LINE_LEFT,
    "Rob %1 je izpuščen, ker ni pred glediščem ali pa kaže naravnost vanj.",
    "Edge %1 was left out, because it is not in front of the eye or points straight at it.")
