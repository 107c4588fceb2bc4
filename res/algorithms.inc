/* The lines of each method's algorithm, and the arithmetic of one pixel. */

PHRASE(LINE_EACH_FACET, "za vsako ploskvico", "for each facet")
PHRASE(LINE_CULL,
    "če gleda stran od gledišča, jo izloči",
    "if it faces away from the eye, cull it")
PHRASE(LINE_PAINT_PIXELS, "pobarvaj vsako piko ploskvice", "paint each pixel of the facet")
PHRASE(LINE_EACH_PIXEL, "za vsako piko ploskvice", "for each pixel of the facet")
PHRASE(LINE_IF_EMPTY, "če je prazna, jo zapiši", "if it is empty, write it")

PHRASE(LINE_CLEAR_DEPTHS, "vsem pikam nastavi globino ∞", "set the depth of every pixel to ∞")
PHRASE(LINE_FIND_DEPTH, "izračunaj globino v njej", "work out the depth there")
PHRASE(LINE_IF_NEARER, "če je bliže, jo zapiši", "if it is nearer, write it")

PHRASE(LINE_MEAN_DEPTHS,
    "vsaki ploskvici izračunaj povprečno globino",
    "find the mean depth of each facet")
PHRASE(LINE_SORT, "razvrsti ploskvice od daljnih k bližnjim", "sort the facets from far to near")
PHRASE(LINE_EACH_SORTED, "za vsako ploskvico v tem vrstnem redu", "for each facet, in that order")

PHRASE(LINE_CHOOSE_PLANE,
    "enkrat za prizor: izberi ravnino",
    "once for the scene: choose a plane")
PHRASE(LINE_SPLIT_FACETS, "razreži ploskvice, ki jo sekajo", "split the facets that cross it")
PHRASE(LINE_BUILD_SIDES, "enako ponovi na obeh straneh", "do the same on each side")
PHRASE(LINE_EACH_NODE, "v vsakem vozlišču, od korena navzdol", "at each node, from the root down")
PHRASE(LINE_FAR_SIDE,
    "najprej pojdi na stran, kjer ni gledišča",
    "first go to the side away from the eye")
PHRASE(LINE_IN_PLANE, "nato vzemi ploskvice v ravnini", "then take the facets in the plane")
PHRASE(LINE_NEAR_SIDE, "nazadnje pojdi na stran gledišča", "last go to the eye's side")

PHRASE(LINE_ADD_TO_LIST,
    "dodaj ploskvico in globino v seznam pike",
    "add the facet and its depth to the pixel's list")
PHRASE(LINE_EACH_ROW, "za vsako vrstico", "for each row")
PHRASE(LINE_SORT_LIST,
    "vsak seznam uredi od daljnih k bližnjim",
    "sort each list from far to near")
PHRASE(LINE_DRAW_LAYERS, "nariši njegove plasti po vrsti", "draw its layers in that order")

PHRASE(LINE_EDGE_TABLE,
    "tabela robov: vsak rob k svoji prvi vrstici",
    "edge table: list each edge under its first row")
PHRASE(LINE_STEP_EDGES,
    "končane robove odstrani, druge premakni",
    "drop ended edges, and step the rest")
PHRASE(LINE_ADD_EDGES, "dodaj robove, ki se tu začnejo", "add the edges that begin here")
PHRASE(LINE_SORT_EDGES,
    "aktivne robove uredi z leve proti desni",
    "sort the active edges from left to right")
PHRASE(LINE_EACH_SPAN, "za vsak odsek med dvema robovoma", "for each span between two edges")
PHRASE(LINE_CUT_SPAN,
    "če se ploskvici v njem sekata, ga prereži",
    "if two facets cross in it, cut it there")
PHRASE(LINE_FILL_SPAN, "zapolni ga z najbližjo ploskvico", "fill it with its nearest facet")

PHRASE(LINE_EACH_RECTANGLE,
    "za vsak pravokotnik, najprej za vso sliko",
    "for each rectangle, first the whole picture")
PHRASE(LINE_KEEP_FACETS, "obdrži ploskvice, ki sežejo vanj", "keep the facets that reach into it")
PHRASE(LINE_CASE_EMPTY, "če ni nobene, ga pusti praznega", "if there is none, leave it empty")
PHRASE(LINE_CASE_ONE_FACET, "če je ena, jo nariši", "if there is one, draw it")
PHRASE(LINE_CASE_PIXEL,
    "če meri eno piko, vzemi najbližjo ploskvico",
    "if it is one pixel, draw the nearest")
PHRASE(LINE_CASE_COVERED,
    "če ga ena pokrije in je spredaj, jo nariši",
    "if one covers it and is in front, draw that")
PHRASE(LINE_CASE_SPLIT, "sicer ga razdeli na štiri", "otherwise split it in four")

PHRASE(LINE_BUILD_BOXES,
    "enkrat za prizor: zgradi drevo kvadrov",
    "once for the scene: build a tree of boxes")
PHRASE(LINE_EACH_RAY, "skozi vsako piko pošlji žarek", "through each pixel, cast a ray")
PHRASE(LINE_TRY_BOX, "preveri kvader, najprej največjega", "try a box, first the largest")
PHRASE(LINE_OPEN_BOX, "če ga žarek zadene, ga odpri", "if the ray meets it, open it")
PHRASE(LINE_TRY_LEAF, "preveri trikotnike v njem", "try the triangles in it")
PHRASE(LINE_TRY_ALL, "preveri vsak trikotnik", "try every triangle")
PHRASE(LINE_DRAW_HIT, "nariši najbližji zadetek", "draw the nearest hit")

PHRASE(LINE_EACH_VERTEX, "za vsako oglišče", "for each vertex")
PHRASE(LINE_EACH_EDGE, "za vsak rob", "for each edge")
PHRASE(LINE_LEAVE_OUT,
    "izpusti, kar je odrezano ali izločeno",
    "if it is clipped or culled, leave it out")
PHRASE(LINE_DRAW_POINT, "projiciraj ga in nariši točko", "project it, and draw a dot")
PHRASE(LINE_DRAW_EDGE,
    "projiciraj obe krajišči in ju poveži",
    "project both its ends, and join them")

PHRASE(LINE_FIND_CONTOURS,
    "poišči obrise, za katerimi robovi izginejo",
    "find the contours, behind which edges vanish")
PHRASE(LINE_SETTLE_PATCHES,
    "robove daleč od obrisov razreši v skupinah",
    "settle the edges far from them, in patches")
PHRASE(LINE_IF_SETTLED,
    "če je že razrešen, vzemi ta odgovor",
    "if it is settled, take that answer")
PHRASE(LINE_LOOK,
    "sicer poglej točko vsakega nerešenega dela",
    "else look at a point of each undecided part")
PHRASE(LINE_IF_HIDDEN,
    "če je skrita, del do obrisov izreži",
    "if hidden, cut it out as far as the contours")
PHRASE(LINE_IF_SEEN,
    "če je vidna, del do obrisov obdrži",
    "if seen, keep it as far as the contours")
PHRASE(LINE_DRAW_PARTS, "nariši vidne dele", "draw the parts that are seen")

PHRASE(WORKING_FACING,
    "Ploskvica {facet}: normala n, smer proti gledišču g",
    "Facet {facet}: its normal n, and the way to the eye e")
PHRASE(WORKING_DOT,
    "n · g = ({a}; {b}; {c}) · ({d}; {e}; {f})",
    "n · e = ({a}, {b}, {c}) · ({d}, {e}, {f})")
PHRASE(WORKING_CULLED,
    "= {dot}, kar ni več kot 0, zato je izločena.",
    "= {dot}, which is not above 0, so it is culled.")
PHRASE(WORKING_KEPT,
    "= {dot} > 0, zato gleda proti gledišču.",
    "= {dot} > 0, so it faces the eye.")
PHRASE(WORKING_WEIGHTS,
    "Ploskvica {facet} ima v piki ({column}, {row}) uteži {a}; {b}; {c}",
    "Facet {facet} at pixel ({column}, {row}) has the weights {a}, {b}, {c}")
PHRASE(WORKING_RECIPROCAL,
    "1/x = {a} / {A} + {b} / {B} + {c} / {C}",
    "1/x = {a} / {A} + {b} / {B} + {c} / {C}")
PHRASE(WORKING_INVERTED, "= {reciprocal}, zato x = {x}", "= {reciprocal}, so x = {x}")
PHRASE(WORKING_LINEAR,
    "x = {a} · {A} + {b} · {B} + {c} · {C}",
    "x = {a} · {A} + {b} · {B} + {c} · {C}")
PHRASE(WORKING_SUMMED, "= {x}", "= {x}")
PHRASE(WORKING_STORED, "Pomnilnik to shrani kot {own}.", "The buffer stores that as {own}.")
PHRASE(WORKING_FIRST,
    "{own} < ∞: pika je prazna, zato se zapiše.",
    "{own} < ∞: the pixel is empty, so it is written.")
PHRASE(WORKING_WINS,
    "{own} je bliže kot {other} (ploskvica {rival}), zato zmaga.",
    "{own} is nearer than {other} (facet {rival}), so it wins.")
PHRASE(WORKING_LOSES,
    "{own} je dlje kot {other} (ploskvica {rival}), zato izgubi.",
    "{own} is farther than {other} (facet {rival}), so it loses.")
PHRASE(WORKING_TIES,
    "{own} = {other} (ploskvica {rival}): zmaga manjša številka.",
    "{own} = {other} (facet {rival}): the lower number wins.")
PHRASE(WORKING_TIES_STORED,
    "{own} = {other} (ploskvica {rival}): ostane prej narisana.",
    "{own} = {other} (facet {rival}): the earlier one stays.")
PHRASE(WORKING_ALONE, "V tej piki ni druge ploskvice.", "No other facet lies over this pixel.")
PHRASE(WORKING_UNCOMPARED,
    "Ta metoda globin v piki ne primerja.",
    "This method compares no depths at a pixel.")
