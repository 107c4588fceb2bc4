/* Notices, questions and help. */

PHRASE(LOADING, "Nalaganje: {percent} % (Esc prekliče)", "Loading: {percent}% (Esc cancels)")
PHRASE(BUILDING,
       "Gradnja drevesa: {percent} % (Esc prekliče)",
       "Building the tree: {percent}% (Esc cancels)")
PHRASE(DRAWING, "Risanje: {percent} % (Esc prekliče)", "Drawing: {percent}% (Esc cancels)")
PHRASE(WRITING, "Zapisovanje: {percent} % (Esc prekliče)", "Writing: {percent}% (Esc cancels)")
PHRASE(CLOSING,
    "Okno se bo zaprlo, ko bo datoteka zapisana: {percent} % (Esc prekliče zapisovanje)",
    "The window closes when the file is written: {percent}% (Esc cancels the file)")
PHRASE(PENDING,
    "Spremenjena polja se upoštevajo, ko pritisnete Nariši.",
    "The changed fields take effect when you press Draw.")
PHRASE(IS_SCALED, "(slika\u00A0{width}\u00A0×\u00A0{height})", "(picture\u00A0{width}\u00A0×\u00A0{height})")
PHRASE(STOPPED, "Preklicano.", "Cancelled.")
PHRASE(NOT_WRITTEN,
    "Nič ni zapisano. Prejšnje datoteke so ostale, kot so bile.",
    "Nothing was written. The existing files are unchanged.")
PHRASE(DUMP_WRITTEN,
    "Stirikotniki3D.txt in Stirikotniki2D.txt sta v mapi %1",
    "Stirikotniki3D.txt and Stirikotniki2D.txt are in %1")
PHRASE(PICTURE_WRITTEN, "Slika je shranjena: %1", "Picture saved: %1")
PHRASE(FRAMES_WRITTEN, "Sličice so shranjene v mapi %1", "The frames are saved in %1")
PHRASE(FRAMES_TITLE, "Shrani potek kot sličice", "Save the run as frames")
PHRASE(FRAMES_CUT, "Nekatere sličice niso zapisane.", "Not all the frames were written.")
PHRASE(FRAMES_FOLDER, "Mapa za sličice", "Folder for the frames")
PHRASE(FRAMES_REPLACE,
    "V mapi %1 so že sličice (frame-00000.png in naslednje). Ali jih želite zamenjati?",
    "The folder %1 already has frames (frame-00000.png and so on). Do you want to replace them?")
PHRASE(PLOT_WRITTEN,
    "Poteze: {paths}, pero spuščeno: {down} mm, dvignjeno: {up} mm. Shranjeno: %1",
    "Paths: {paths}, pen down: {down} mm, pen up: {up} mm. Saved: %1")
PHRASE(PICTURE_COPIED, "Slika je v odložišču.", "The picture is on the clipboard.")
PHRASE(TABLE_COPIED,
    "Koordinate so v odložišču. Prilepite jih v preglednico.",
    "The coordinates are on the clipboard. Paste them into a spreadsheet.")
PHRASE(COMMAND_COPIED, "Ukazna vrstica je v odložišču.", "The command line is on the clipboard.")

PHRASE(DUMP_FAILED,
    "Koordinat ni mogoče shraniti.\n\n%1\n\nAli želite izbrati drugo mapo?",
    "The coordinates cannot be saved.\n\n%1\n\nDo you want to choose another folder?")
PHRASE(CHOOSE_FOLDER,
    "Mapa za Stirikotniki3D.txt in Stirikotniki2D.txt",
    "Folder for Stirikotniki3D.txt and Stirikotniki2D.txt")
PHRASE(CANNOT_OPEN,
    "%1: datoteke ni mogoče odpreti.",
    "%1: the file cannot be opened.")
PHRASE(CANNOT_COPY,
    "Kopiranje ni uspelo. Odložišče morda uporablja drug program.",
    "Copying failed. Another program may be using the clipboard.")
PHRASE(MODEL_FILTER,
    "Modeli OBJ in STL|*.obj;*.stl|Vse datoteke|*.*|",
    "OBJ and STL models|*.obj;*.stl|All files|*.*|")
PHRASE(SVG_FILTER, "Risba SVG|*.svg|", "SVG drawing|*.svg|")
PHRASE(PICTURE_FILTER,
    "Slika PNG|*.png|Vektorska slika SVG|*.svg|",
    "PNG picture|*.png|SVG figure|*.svg|")

PHRASE(KEYS,
    "Enter nariše, Esc ustavi.\n\nVlečenje po sliki ali Ctrl+puščice: zavrti prizor\nKolesce, Ctrl+plus, Ctrl+minus: oddaljenost zaslona\nCtrl+kolesce, Ctrl+Page Up ali Page Down: povečava slike\nVlečenje z desnim gumbom ali Ctrl+Shift+puščice: pomik slike\nCtrl+F: prilagodi sliki; Ctrl+G: vpis kotov\nCtrl+0: začetni pogled; Ctrl+1 do Ctrl+4: tehnični pogledi\n\nPage Down, Page Up: korak naprej in nazaj\nCtrl+P: predvajanje in premor\nCtrl+Home, Ctrl+End: na začetek in na konec\n\nVlečenje po pogledu od zunaj: obkroži prizor\nKlik na sliko ali Ctrl+I: zgodovina slikovne pike\nShift+puščice, ko je slika v fokusu: premik te pike\n\nF7, F8: prejšnja in naslednja učna ura; F9: odgovor\nCtrl+N: nova naloga na mreži; Ctrl+F1: navodila\n\nF11: cel zaslon. Page Down tam vodi skozi učne ure,\nShift+Page Down naredi en korak, tipka s piko pokaže\nsamo sliko, desni klik pa odpre menije.\n\nCtrl+O: odpri model; F5: znova preberi datoteko\nCtrl+S: shrani sliko; Ctrl+E: izvozi za risalnik\nCtrl+C: kopiraj sliko; Ctrl+L: kopiraj ukazno vrstico\n\nZBuffer.exe sprejme nastavitve, ki jih našteje zbuffer-cli --help.",
    "Enter draws, Esc stops.\n\nDrag the picture, or Ctrl+arrows: turn the scene\nWheel, Ctrl+plus, Ctrl+minus: screen distance\nCtrl+wheel, Ctrl+Page Up or Page Down: zoom the picture\nDrag with the right button, or Ctrl+Shift+arrows: pan\nCtrl+F: fit; Ctrl+G: type the angles\nCtrl+0: reset the view; Ctrl+1 to Ctrl+4: technical views\n\nPage Down, Page Up: one step forward and back\nCtrl+P: play and pause\nCtrl+Home, Ctrl+End: to the start and to the end\n\nDrag the outside view: orbit the scene\nClick the picture, or Ctrl+I: a pixel's history\nShift+arrows, while the picture has the focus: move that pixel\n\nF7, F8: the previous and the next lesson; F9: its answer\nCtrl+N: another task on the grid; Ctrl+F1: the guide\n\nF11: full screen. There Page Down leads through the lessons,\nShift+Page Down takes one step, the full stop shows\nthe picture alone, and a right-click opens the menus.\n\nCtrl+O: open a model; F5: read the file again\nCtrl+S: save the picture; Ctrl+E: export for a plotter\nCtrl+C: copy the picture; Ctrl+L: copy the command line\n\nZBuffer.exe takes the settings that zbuffer-cli --help lists.")
PHRASE(ABOUT,
    "ZBuffer %1\nKako odstranjujemo skrite ploskve.\n\nOkno KROGLA izvira iz seminarske naloge, ki jo je leta 1999 napisal Primož Pangeršič.\n\nDružino metod je v poljski reviji o Amigi opisal Miklesz/Damage.",
    "ZBuffer %1\nHow hidden surfaces are removed.\n\nThe KROGLA dialog comes from a 1999 seminar program by Primož Pangeršič.\n\nThe family of methods was described in a Polish Amiga magazine by Miklesz/Damage.")

PHRASE(DEPTH_STEP, "Korak globine pri prizoru: %1", "Depth step at the scene: %1")
PHRASE(OFFER_LEVEL,
    "Pokaži kroglo v višini gledišča, kjer je napaka očitna.",
    "Show the sphere level with the eye, where the mistake is plain.")
PHRASE(OFFER_CUBES,
    "Pokaži kocki, kjer je napaka očitna.",
    "Show the cubes, where the mistake is plain.")
PHRASE(ANGLES,
       "(zasuk\u00A0{yaw}°,\u00A0nagib\u00A0{pitch}°) ",
       "(yaw\u00A0{yaw}°,\u00A0pitch\u00A0{pitch}°) ")
PHRASE(IS_ZOOMED, "(povečava\u00A0{zoom}) ", "(zoom\u00A0{zoom}) ")
PHRASE(PREVIEW_COMING, "Predogled se pripravlja: {percent} %", "Preparing the preview: {percent}%")
PHRASE(PLOT_SIZE,
       "Model (širina × globina × višina): {width} × {depth} × {height} mm",
       "Model (width × depth × height): {width} × {depth} × {height} mm")
PHRASE(PLOT_IN_METRES, "Verjetno je v metrih: izberite to enoto.", "It is probably in metres: choose that unit.")
PHRASE(PLOT_SCALE, "Merilo: %1. Tiskajte v dejanski velikosti (100 %).", "Scale: %1. Print it at actual size (100%).")
PHRASE(PLOT_HAS_NO_SCALE,
       "Perspektiva nima merila. Za pravo velikost izberite merilo ali poglede.",
       "A perspective has no scale. For true size, choose a scale or some views.")
PHRASE(PLOT_JOURNEY,
       "Poteze: {paths}, pero spuščeno: {down} mm, dvignjeno: {up} mm",
       "Paths: {paths}, pen down: {down} mm, pen up: {up} mm")
