/* The controls and their tooltips. Mnemonics differ from each other and from the menu bar's. */

PHRASE(SCENE, "Pr&izor", "S&cene")
PHRASE(SCENE_TIP,
    "Kaj rišemo. Vsak prizor pokaže drugo težavo.",
    "What is drawn. Each scene shows a different difficulty.")
PHRASE(RADIUS, "&Polmer", "&Radius")
PHRASE(RADIUS_TIP,
    "Polmer krogle. Določa tudi velikost drugih prizorov.",
    "The sphere's radius. It sets the size of the other scenes too.")
PHRASE(MERIDIANS, "Število po&ldnevnikov", "&Meridians")
PHRASE(MERIDIANS_TIP,
    "Koliko ploskvic je okoli krogle: vsaj 3. Najlepše je, če jih je štirikrat toliko kot vzporednikov.",
    "How many facets go around the sphere: at least 3. Four times as many as parallels looks best.")
PHRASE(PARALLELS, "Število &vzporednikov", "Para&llels")
PHRASE(PARALLELS_TIP,
    "Koliko plasti ploskvic je od pola do pola: vsaj 2.",
    "How many layers of facets lie between the poles: at least 2.")
PHRASE(OFFSET_X, "Premik &X", "Offset &X")
PHRASE(OFFSET_X_TIP,
    "Kako daleč pred glediščem je središče. Os X je globina.",
    "How far the centre is in front of the eye. The X axis is depth.")
PHRASE(OFFSET_Z, "Premik &Z", "Offset &Z")
PHRASE(OFFSET_Z_TIP,
    "Kako visoko nad glediščem je središče. Pri negativni vrednosti gledamo od zgoraj.",
    "How high the centre is above the eye. A negative value looks from above.")
PHRASE(DISTANCE, "&Oddaljenost zaslona", "Scree&n distance")
PHRASE(DISTANCE_TIP,
    "Razdalja od gledišča do zaslona. Večja razdalja poveča sliko. Spreminja jo tudi kolesce miške.",
    "From the eye to the screen. A larger value enlarges the picture. The mouse wheel changes it too.")
PHRASE(DELAY, "Zakasni&tev (ms)", "Dela&y (ms)")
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
PHRASE(STYLE, "Pri&kaz", "S&tyle")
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
PHRASE(SLIDER_TIP, "Povlecite na poljuben korak.", "Drag to any step.")

PHRASE(OUTLINE, "Obrisi", "Outlines")
PHRASE(LIT, "Osvetljeno", "Lit")
PHRASE(COLORS, "Barve", "Colours")
PHRASE(DEPTH, "Globina", "Depth")
PHRASE(OVERDRAW, "Število zapisov", "Overdraw")
PHRASE(ERRORS, "Napake", "Errors")
PHRASE(IDS, "Številke kot barve", "Numbers as colours")

PHRASE(OK, "V redu", "OK")
PHRASE(CANCEL, "Prekliči", "Cancel")
PHRASE(SIZE_TITLE, "Shrani sliko", "Save picture")
PHRASE(SIZE, "&Velikost v pikah (širina × višina)", "&Size in pixels (width × height)")
PHRASE(SEED_TITLE, "Premešaj ploskvice", "Shuffle the facets")
PHRASE(SEED, "&Seme naključnih števil", "Random &seed")
PHRASE(CREASE_TITLE, "Kot pregiba", "Crease angle")
PHRASE(CREASE, "&Nariši pregibe, večje od (°)", "&Draw creases sharper than (°)")
PHRASE(PLOT_TITLE, "Izvozi za risalnik", "Export for a plotter")
PHRASE(PAPER, "&Papir", "&Paper")
PHRASE(MARGIN, "&Rob papirja (mm)", "&Margin (mm)")
PHRASE(PEN, "&Debelina peresa (mm)", "Pen &width (mm)")
PHRASE(A4, "A4 pokončno", "A4 portrait")
PHRASE(A4_WIDE, "A4 ležeče", "A4 landscape")
PHRASE(A3, "A3 pokončno", "A3 portrait")
PHRASE(A3_WIDE, "A3 ležeče", "A3 landscape")
PHRASE(A5, "A5 pokončno", "A5 portrait")
PHRASE(A5_WIDE, "A5 ležeče", "A5 landscape")
PHRASE(LETTER, "Letter pokončno", "Letter portrait")
PHRASE(LETTER_WIDE, "Letter ležeče", "Letter landscape")

PHRASE(INSPECTOR_TITLE, "Zgodovina pike: %1", "Pixel history: %1")
PHRASE(PIXEL, "&Pika (stolpec, vrstica)", "&Pixel (column, row)")
PHRASE(HITS, "P&loskvice v tej piki (izberite za skok na korak):", "&Facets covering it (choose one to go to its step):")
PHRASE(NO_HITS, "Te pike ne pokriva nobena p&loskvica.", "No &facet covers this pixel.")
PHRASE(PATCH, "Globina in ploskvica okoli pike v tem koraku:", "Depth and facet around the pixel, at this step:")
PHRASE(COLUMN_STEP, "Korak", "Step")
PHRASE(COLUMN_FACET, "Ploskvica", "Facet")
PHRASE(COLUMN_DEPTH, "Globina", "Depth")
PHRASE(COLUMN_WRITTEN, "Zapisana", "Written")
PHRASE(COLUMN_NEAREST, "Najbližja", "Nearest")
PHRASE(YES, "da", "yes")
PHRASE(NO, "ne", "no")
PHRASE(CULLED, "izločena", "culled")
