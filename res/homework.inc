/* What a student is told about a picture that has been checked, and a teacher about a class. */

PHRASE(HOMEWORK_CHECKED, "Vaša slika v primerjavi z natančno.", "Your picture against the exact one.")
PHRASE(HOMEWORK_UNREAD, "Slika ni ocenjena.", "The picture has not been judged.")
PHRASE(HOMEWORK_RIGHT, "Slika je pravilna.", "The picture is right.")
PHRASE(HOMEWORK_UNTESTED,
    " Pri tem prizoru in tej velikosti pa se te napake ne bi pokazale: %1.",
    " But this scene and size would not have shown these mistakes: %1.")
PHRASE(HOMEWORK_NOT_JUDGED,
    "Slika je premajhna za oceno, saj bi bila pravilna tudi prazna. Narišite večjo, ki kaže prizor.",
    "The picture is too small to be judged, since a blank one would pass too. Draw a larger one that shows the scene.")
PHRASE(HOMEWORK_ALSO, " Še ena napaka: ", " A second mistake: ")
PHRASE(HOMEWORK_ALIKE,
    " Enako sliko bi pri tem prizoru dalo tudi: %1.",
    " In this scene the same picture would also come from: %1.")
PHRASE(HOMEWORK_WHERE,
    " Ležijo v stolpcih od {left} do {right} in vrsticah od {top} do {bottom}.",
    " They lie in columns {left} to {right} and rows {top} to {bottom}.")
PHRASE(HOMEWORK_PIXEL,
    "V označeni piki ima vaša slika številko {own}, pravilna pa je {exact}.",
    "At the marked pixel your picture has the number {own}, and the exact one has {exact}.")
PHRASE(HOMEWORK_CLICK,
    "Kliknite rdečo piko, da vidite njeno zgodovino. F5 sliko prebere znova.",
    "Click a red pixel to see its history. F5 reads the picture again.")

PHRASE(CAUSE_UPSIDE_DOWN_NAME, "slika na glavo", "upside down")
PHRASE(CAUSE_UPSIDE_DOWN,
    "Slika je obrnjena na glavo. Na zaslonu raste y navzgor, vrstice pa se štejejo od zgoraj.",
    "The picture is upside down. On the screen y grows upward, but rows count from the top.")
PHRASE(CAUSE_MIRRORED_NAME, "zrcaljenje", "mirroring")
PHRASE(CAUSE_MIRRORED,
    "Slika je zrcaljena. Tako x na zaslonu kot stolpci rastejo v desno.",
    "The picture is mirrored. Both x on the screen and the columns grow to the right.")
PHRASE(CAUSE_NUMBERED_FROM_ZERO_NAME, "štetje od 0", "numbering from 0")
PHRASE(CAUSE_NUMBERED_FROM_ZERO,
    "Ploskvice so oštevilčene od 0. Prva mora imeti številko 1, saj 0 pomeni ozadje.",
    "The facets are numbered from 0. The first must have the number 1, since 0 is the background.")
PHRASE(CAUSE_FARTHEST_WINS_NAME, "obrnjen test globine", "a reversed depth test")
PHRASE(CAUSE_FARTHEST_WINS,
    "Zmaga najbolj oddaljena ploskvica. Bližja ima manjši x, a večji 1/x.",
    "The farthest facet wins. The nearer one has the smaller x, but the larger 1/x.")
PHRASE(CAUSE_NO_DEPTH_TEST_NAME, "brez testa globine", "no depth test")
PHRASE(CAUSE_NO_DEPTH_TEST,
    "Zmaga nazadnje narisana ploskvica. V vsaki piki globino primerjajte s shranjeno in manjšo shranite.",
    "The facet that is drawn last wins. In each pixel, compare the depth with the stored one, and store the smaller.")
PHRASE(CAUSE_SHIFTED_NAME, "zamik", "a shift")
PHRASE(CAUSE_SHIFTED,
    "Slika je zamaknjena (v pikah desno: {right}, dol: {down}). Preverite sredino slike in to, ali vzorčite središča pik.",
    "The picture is shifted (in pixels, right: {right}, down: {down}). Check the picture's middle, and that you sample the pixels' centres.")
PHRASE(CAUSE_CRACKS_NAME, "razpoke", "cracks")
PHRASE(CAUSE_CRACKS,
    "Ob robovih ploskvic manjkajo pike. Sosednji ploskvici morata imeti natanko isti rob. Ne izpustite zadnje vrstice ali stolpca.",
    "Pixels are missing along the facets' edges. Neighbours must have exactly the same edge. Do not leave out a facet's last row or column.")
PHRASE(CAUSE_EMPTY_NAME, "prazna slika", "an empty picture")
PHRASE(CAUSE_EMPTY,
    "Slika je prazna. Tako je na primer, če so v globinskem pomnilniku na začetku ničle in ni nič bliže od njih.",
    "The picture is empty. That happens, for example, if the depth buffer starts at 0, so that nothing is nearer.")
PHRASE(CAUSE_ONE_WINDING_NAME, "le ena smer obhoda", "only one winding")
PHRASE(CAUSE_ONE_WINDING,
    "Narisani so le trikotniki z eno smerjo obhoda. Uteži delite s predznačeno ploščino e(A, B, C), pa bodo narisani vsi.",
    "Only the triangles that turn one way are drawn. Divide the weights by the signed area e(A, B, C), and all will be.")
PHRASE(CAUSE_WRONG_INTERPOLATION_NAME, "napačna interpolacija", "the wrong interpolation")
PHRASE(CAUSE_WRONG_INTERPOLATION,
    "Program interpolira globino x, ki v perspektivi na zaslonu ni linearna. Interpolirajte 1/x.",
    "The depth x is interpolated, but in perspective it is not linear on the screen. Interpolate 1/x.")
PHRASE(CAUSE_COARSE_DEPTH_NAME, "pregroba globina", "a coarse depth")
PHRASE(CAUSE_COARSE_DEPTH,
    "Globina je pregroba: celo število ali ena sama za vso ploskvico. Izračunajte jo v vsaki piki in je ne zaokrožujte.",
    "The depth is too coarse: a whole number, or one for a whole facet. Work it out in each pixel, and do not round it.")
PHRASE(CAUSE_ROUNDED_CORNERS_NAME, "zaokrožena oglišča", "rounded corners")
PHRASE(CAUSE_ROUNDED_CORNERS,
    "Oglišča so zaokrožena na cele pike. Koordinat u in v ne zaokrožujte.",
    "The corners are rounded to whole pixels. Do not round u and v.")
PHRASE(CAUSE_WRONG_SCALE_NAME, "manjka merilo ali premik", "a missing scale or offset")
PHRASE(CAUSE_WRONG_SCALE,
    "V formulah za u in v manjka merilo s ali premik D Z / X.",
    "The formulas for u and v lack the scale s, or the offset D Z / X.")
PHRASE(CAUSE_FIRST_TRIANGLE_ONLY_NAME, "le prvi trikotnik", "only the first triangle")
PHRASE(CAUSE_FIRST_TRIANGLE_ONLY,
    "Od vsake ploskvice je narisan le prvi trikotnik. Narišite tudi (1, 3, 4) in naslednje.",
    "Only the first triangle of each facet is drawn. Draw (1, 3, 4) and the rest too.")
PHRASE(CAUSE_UNKNOWN_NAME, "vzrok ni znan", "cause unknown")
PHRASE(CAUSE_UNKNOWN,
    "Nobena običajna napaka ne da take slike tega prizora in pogleda. Prazne pike namesto ploskvice: {missing}, ploskvica namesto ozadja: {extra}, druga ploskvica: {other}.",
    "No usual mistake gives this picture of this scene and view. Pixels that lack their facet: {missing}, with a facet for background: {extra}, with another facet: {other}.")
PHRASE(CAUSE_WRONG_INTERPOLATION_PARALLEL,
    "Program interpolira 1/x, v vzporedni projekciji pa je na zaslonu linearen kar x. Interpolirajte x.",
    "1/x is interpolated, but in the parallel projection x itself is linear on the screen. Interpolate x.")

PHRASE(OWN_PICTURE, "Vaša slika, v vidnih barvah", "Your picture, in visible colours")
PHRASE(END_CHECK, "Končaj", "End")
PHRASE(CLASS_FOLDER,
    "Izberite mapo z oddanimi slikami",
    "Choose the folder with the pictures of the class")
PHRASE(CLASS_MARKING, "Preverjanje slik …", "Checking the pictures…")
PHRASE(CLASS_MARKED,
    "Pravilne: {right}, napačne: {wrong}, neberljive: {unreadable}",
    "Right: {right}, wrong: {wrong}, unreadable: {unreadable}")
PHRASE(CLASS_NONE_RIGHT,
    "Nobena slika ni pravilna. Ali okno kaže prizor, različico in pogled naloge? Ctrl+0 vrne začetni pogled.",
    "No picture is right. Does the window show the assignment's scene, variant and view? Ctrl+0 resets the view.")
PHRASE(CLASS_SAVE, "Shrani …", "Save…")
PHRASE(CLASS_SAVE_TIP, "Shrani tabelo kot CSV, za Excel.", "Saves the table as CSV, for Excel.")
PHRASE(CLASS_WRITTEN, "Tabela je shranjena: %1", "The table has been saved: %1")
PHRASE(CLASS_FILTER, "Tabele CSV|*.csv|", "CSV tables|*.csv|")
PHRASE(COLUMN_FILE, "Datoteka", "File")
PHRASE(COLUMN_VERDICT, "Ocena", "Verdict")
PHRASE(GRADE_RIGHT, "pravilna", "right")
PHRASE(GRADE_RIGHT_BUT, "pravilna, s pridržkom", "right, not fully tested")
PHRASE(GRADE_WRONG, "napačna: %1", "wrong: %1")
PHRASE(GRADE_UNREADABLE, "neberljiva", "unreadable")
PHRASE(CHECKING,
    "Preverjanje: {percent} % (Esc prekliče)",
    "Checking: {percent}% (Esc cancels)")

PHRASE(IDS_PURPOSE,
    "Barva je številka ploskvice, za programe in domačo nalogo. Preberete jo tako, da nanjo pokažete z miško.",
    "A colour is a facet's number, for programs and the homework. Point with the mouse to read it.")
PHRASE(IDS_POINTED, "Ploskvica pod kazalcem: {facet}", "Facet under the pointer: {facet}")
PHRASE(HOMEWORK_FILTER,
    "Slike PNG, BMP, PPM in TGA|*.png;*.bmp;*.ppm;*.tga|Vse datoteke|*.*|",
    "PNG, BMP, PPM and TGA pictures|*.png;*.bmp;*.ppm;*.tga|All files|*.*|")
