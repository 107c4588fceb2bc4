/* What a student is told about a picture that has been checked. */

PHRASE(HOMEWORK_CHECKED, "Vaša slika v primerjavi z natančno.", "Your picture against the exact one.")
PHRASE(HOMEWORK_RIGHT, "Slika je pravilna.", "The picture is right.")
PHRASE(HOMEWORK_PIXEL,
    "V označeni piki ima vaša slika številko {own}, pravilna pa je {exact}.",
    "At the marked pixel your picture has the number {own}, and the exact one has {exact}.")
PHRASE(HOMEWORK_CLICK,
    "Kliknite rdečo piko, da vidite njeno zgodovino. F5 sliko prebere znova.",
    "Click a red pixel to see its history. F5 reads the picture again.")
PHRASE(CAUSE_UPSIDE_DOWN,
    "Verjeten vzrok: slika je obrnjena na glavo. Na zaslonu raste y navzgor, vrstice pa se štejejo od zgoraj.",
    "Likely cause: the picture is upside down. On the screen y grows upward, but rows count from the top.")
PHRASE(CAUSE_MIRRORED,
    "Verjeten vzrok: slika je zrcaljena. Tako x na zaslonu kot stolpci rastejo v desno.",
    "Likely cause: the picture is mirrored. Both x on the screen and the columns grow to the right.")
PHRASE(CAUSE_NUMBERED_FROM_ZERO,
    "Verjeten vzrok: ploskvice štejete od 0. Prva ima številko 1, saj 0 pomeni ozadje.",
    "Likely cause: the facets are numbered from 0. The first has the number 1, since 0 is the background.")
PHRASE(CAUSE_FARTHEST_WINS,
    "Verjeten vzrok: zmaga najbolj oddaljena ploskvica. Bližja ima manjši x, a večji 1/x.",
    "Likely cause: the farthest facet wins. The nearer one has the smaller x, but the larger 1/x.")
PHRASE(CAUSE_NO_DEPTH_TEST,
    "Verjeten vzrok: globine ne preverjate ali je ne shranite, zato zmaga zadnja narisana ploskvica. Enako je, če uporabite stolpec depth, ki je le povprečje.",
    "Likely cause: depth is not tested, or not stored, so the facet that is drawn last wins. Using the column 'depth', which is only a mean, does the same.")
PHRASE(CAUSE_SHIFTED,
    "Verjeten vzrok: slika je zamaknjena (v pikah desno: {right}, dol: {down}). Preverite sredino slike in to, da vzorčite središča pik.",
    "Likely cause: the picture is shifted (in pixels, right: {right}, down: {down}). Check the picture's middle, and that you sample the pixels' centres.")
PHRASE(CAUSE_CRACKS,
    "Verjeten vzrok: med ploskvicami so razpoke. Sosednji ploskvici morata imeti natanko isti rob. Ne izpustite zadnje vrstice ali stolpca.",
    "Likely cause: there are cracks between the facets. Neighbours must have exactly the same edge. Do not leave out a facet's last row or column.")
PHRASE(CAUSE_UNKNOWN,
    "Vzrok ni jasen. Preverite, ali sta prizor in pogled ista kot pri izpisu koordinat, ali množite z merilom s in ali berete stolpec facet.",
    "The cause is not clear. Check that the scene and the view are those of your dump, that you multiply by the scale s, and that you read the column 'facet'.")
PHRASE(ADVICE_DEPTH,
    "Vidijo se ploskvice, ki bi morale biti skrite. Interpolirajte 1/x, globine ne zaokrožujte in narišite vse trikotnike.",
    "Facets show that should be hidden. Interpolate 1/x, do not round the depth, and draw every triangle.")
PHRASE(ADVICE_EDGES,
    "Večina napačnih pik leži tik ob robovih. Morda oglišča zaokrožujete na cele pike.",
    "Most wrong pixels lie right beside the edges. Perhaps you round the corners to whole pixels.")
PHRASE(ADVICE_TOO_SMALL,
    "Slika je premajhna za oceno, saj vsaka pika prizora leži na kakem robu. Narišite večjo.",
    "The picture is too small to be judged, since each pixel of the scene lies on some edge. Draw a larger one.")
PHRASE(ADVICE_MISSING,
    "Ploskvice ali njihovi deli manjkajo. Narišite vse trikotnike vsake ploskvice, ne glede na njihovo usmerjenost.",
    "Facets, or parts of them, are missing. Draw all the triangles of each facet, whichever way they turn.")

PHRASE(IDS_PURPOSE,
    "Barva je številka ploskvice, za programe in domačo nalogo. Preberete jo tako, da nanjo pokažete z miško.",
    "A colour is a facet's number, for programs and the homework. Point with the mouse to read it.")
PHRASE(IDS_POINTED, "Ploskvica pod kazalcem: {facet}", "Facet under the pointer: {facet}")
PHRASE(HOMEWORK_FILTER,
    "Slike PNG, BMP, PPM in TGA|*.png;*.bmp;*.ppm;*.tga|Vse datoteke|*.*|",
    "PNG, BMP, PPM and TGA pictures|*.png;*.bmp;*.ppm;*.tga|All files|*.*|")
