/* The controls and their tooltips. Mnemonics differ from each other and from the menu bar's. */

PHRASE(SCENE_TIP,
    "Kaj rišemo. Vsak prizor pokaže drugo težavo.",
    "What is drawn. Each scene shows a different difficulty.")
PHRASE(RADIUS_TIP,
    "Polmer krogle. Določa tudi velikost drugih prizorov.",
    "The sphere's radius. It sets the size of the other scenes too.")
PHRASE(MERIDIANS_TIP,
    "Koliko ploskvic je okoli krogle: vsaj 3. Najlepše je, če jih je štirikrat toliko kot vzporednikov.",
    "How many facets go around the sphere: at least 3. Four times as many as parallels looks best.")
PHRASE(PARALLELS_TIP,
    "Koliko plasti ploskvic je od pola do pola: vsaj 2.",
    "How many layers of facets lie between the poles: at least 2.")
PHRASE(OFFSET_X_TIP,
    "Kako daleč pred glediščem je središče. Os X je globina.",
    "How far the centre is in front of the eye. The X axis is depth.")
PHRASE(OFFSET_Z_TIP,
    "Kako visoko nad glediščem je središče. Pri negativni vrednosti gledamo od zgoraj.",
    "How high the centre is above the eye. A negative value looks from above.")
PHRASE(DISTANCE_TIP,
    "Razdalja od gledišča do zaslona. Večja razdalja poveča sliko. Spreminja jo tudi kolesce miške.",
    "From the eye to the screen. A larger value enlarges the picture. The mouse wheel changes it too.")
PHRASE(DELAY_TIP,
    "Koliko milisekund traja en korak risanja. Pri 0 je slika narisana takoj.",
    "How many milliseconds one step of the drawing takes. With 0 it is drawn at once.")
PHRASE(BY_X, "&Razvrsti po X", "&Sort by X (painter)")
PHRASE(BY_Z, "R&azvrsti po Z", "By Z (&unsorted)")
PHRASE(BY_BUFFER, "Z-&buffer", "Z-&buffer")
PHRASE(OTHER, "Dr&uga metoda", "&Other method")
PHRASE(OTHER_NAME, "Druga metoda", "Other method")
PHRASE(CANVAS_NAME, "Slika prizora", "Picture of the scene")
PHRASE(OTHER_TIP,
    "Preostale klasične metode.",
    "The rest of the classic methods.")
PHRASE(STYLE_TIP,
    "Kako so ploskvice pobarvane. Na to, katere so vidne, ne vpliva.",
    "How the facets are coloured. It has no effect on which are visible.")
PHRASE(DUMP, "&Shrani koordinate", "S&ave coordinates")
PHRASE(DUMP_TIP,
    "Ob kliku gumba Nariši ali menjavi metode se zapišeta Stirikotniki3D.txt in Stirikotniki2D.txt, privzeto v mapo programa.",
    "Draw, or a change of method, writes Stirikotniki3D.txt and Stirikotniki2D.txt, by default beside the program.")
PHRASE(DRAW, "&Nariši", "&Draw")
PHRASE(DRAW_TIP,
    "Nariše prizor od začetka (Enter). Esc risanje ustavi.",
    "Draws the scene from the start (Enter). Esc stops the drawing.")
PHRASE(EXIT, "Iz&hod", "&Exit")

PHRASE(PLAY, "Pr&edvajaj", "&Play")
PHRASE(PAUSE, "Pr&emor", "&Pause")
PHRASE(PLAY_TIP, "Predvajaj ali začasno ustavi (Ctrl+P)", "Play or pause (Ctrl+P)")
PHRASE(TO_START_TIP, "Na začetek (Ctrl+Home)", "To the start (Ctrl+Home)")
PHRASE(BACK_TIP, "Korak nazaj (Page Up)", "One step back (Page Up)")
PHRASE(FORWARD_TIP, "Korak naprej (Page Down)", "One step forward (Page Down)")
PHRASE(TO_END_TIP, "Na konec (Ctrl+End)", "To the end (Ctrl+End)")
PHRASE(COUNTER, "Korak %1 / %2", "Step %1 / %2")
PHRASE(SLIDER_TIP, "Povlecite na poljuben korak.", "Drag to any step.")

PHRASE(AS_ON_LEFT, "Kot na levi", "As on the left")
PHRASE(OTHER_VALUE, "Druga vrednost …", "Another value…")
PHRASE(OK, "V redu", "OK")
PHRASE(CANCEL, "Prekliči", "Cancel")
PHRASE(SIZE_TITLE, "Shrani sliko", "Save picture")
PHRASE(PLOT_TITLE, "Izvozi za risalnik", "Export for a plotter")

PHRASE(HITS, "Ploskvice v piki (izberite za skok na korak):", "Facets over it (choose one to go to its step):")
PHRASE(NO_HITS, "Te pike ne pokriva nobena ploskvica.", "No facet covers this pixel.")
PHRASE(PATCH, "Globina in ploskvica okoli pike v tem koraku:", "Depth and facet around the pixel, at this step:")
PHRASE(COLUMN_STEP, "Korak", "Step")
PHRASE(COLUMN_FACET, "Ploskvica", "Facet")
PHRASE(COLUMN_DEPTH, "Globina", "Depth")
PHRASE(COLUMN_WRITTEN, "Zapisana", "Written")
PHRASE(COLUMN_LISTED, "V seznamu", "As listed")
PHRASE(COLUMN_SORTED, "Urejeno", "Sorted")
PHRASE(COLUMN_NEAREST, "Najbližja", "Nearest")
PHRASE(YES, "da", "yes")
PHRASE(NO, "ne", "no")
PHRASE(CULLED, "izločena", "culled")

PHRASE(TIED, "ne: ista shranjena vrednost", "lost: same stored value")
PHRASE(COLUMN_STORED, "Shranjeno", "Stored")
PHRASE(CLOSE, "Zapri", "Close")
PHRASE(USUAL_PLANES, "Privzeti ravnini", "Default planes")
PHRASE(SKETCH_TIP,
    "Prizor s strani, v merilu. Klik odpre pogled od zunaj.",
    "The scene from the side, to scale. A click opens the view from outside.")
PHRASE(STATUS_NAME, "Stanje", "Status")
PHRASE(COLUMN_NUMBER, "Št.", "No.")
PHRASE(SAVE, "Shrani …", "Save…")
PHRASE(PLOT_DASHED, "Skriti r&obovi črtkano", "&Hidden lines dashed")
PHRASE(VIEW_TITLE, "Koti, povečava in pomik", "Angles, zoom and pan")
