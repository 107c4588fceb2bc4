/* Notices, questions and help. */

PHRASE(LOADING, "Nalaganje: %1 % (Esc prekliče)", "Loading: %1% (Esc cancels)")
PHRASE(DRAWING, "Risanje: %1 % (Esc prekliče)", "Drawing: %1% (Esc cancels)")
PHRASE(WRITING, "Zapisovanje: %1 % (Esc prekliče)", "Writing: %1% (Esc cancels)")
PHRASE(STOPPED, "Preklicano.", "Cancelled.")
PHRASE(NOT_WRITTEN,
    "Nič ni zapisano. Prejšnje datoteke so ostale, kot so bile.",
    "Nothing was written. Earlier files are as they were.")
PHRASE(DUMP_WRITTEN,
    "Stirikotniki3D.txt in Stirikotniki2D.txt sta v mapi %1",
    "Stirikotniki3D.txt and Stirikotniki2D.txt are in %1")
PHRASE(PICTURE_WRITTEN, "Slika je shranjena: %1", "The picture is saved: %1")
PHRASE(PLOT_WRITTEN,
    "Poti: %2, s spuščenim peresom: %3 mm, z dvignjenim: %4 mm. Risba je shranjena: %1",
    "Paths: %2, pen down: %3 mm, pen up: %4 mm. The drawing is saved: %1")
PHRASE(PICTURE_COPIED, "Slika je v odložišču.", "The picture is on the clipboard.")
PHRASE(COMMAND_COPIED, "Ukazna vrstica je v odložišču.", "The command line is on the clipboard.")

PHRASE(DUMP_FAILED,
    "Koordinat ni mogoče shraniti.\n\n%1\n\nAli želite izbrati drugo mapo?",
    "The coordinates cannot be saved.\n\n%1\n\nDo you want to choose another folder?")
PHRASE(CHOOSE_FOLDER,
    "Mapa za Stirikotniki3D.txt in Stirikotniki2D.txt",
    "Folder for Stirikotniki3D.txt and Stirikotniki2D.txt")
PHRASE(CANNOT_OPEN,
    "%1: datoteke ni mogoče odpreti. Morda za besedilne datoteke ni izbran noben program.",
    "%1: the file cannot be opened. Perhaps no program is set for text files.")
PHRASE(CANNOT_COPY,
    "Kopiranje ni uspelo. Odložišče morda uporablja drug program.",
    "Copying failed. Another program may be using the clipboard.")
PHRASE(MODEL_FILTER,
    "Modeli OBJ in STL|*.obj;*.stl|Vse datoteke|*.*|",
    "OBJ and STL models|*.obj;*.stl|All files|*.*|")
PHRASE(SVG_FILTER, "Risba SVG|*.svg|", "SVG drawing|*.svg|")
PHRASE(PNG_FILTER, "Slika PNG|*.png|", "PNG picture|*.png|")

PHRASE(KEYS,
    "Vlečenje po sliki ali Ctrl in puščice: obrne prizor.\nKolesce, Ctrl++ in Ctrl+-: spremeni oddaljenost zaslona.\nCtrl+0: začetni pogled.\n\nEnter: nariše. Esc: ustavi.\nPage Down in Page Up: korak naprej in nazaj.\nCtrl+P: predvaja ali ustavi.\nCtrl+Home in Ctrl+End: na začetek in na konec.\n\nKlik na sliko ali Ctrl+I: zgodovina slikovne pike.\nKo je izbrana slika, Shift in puščice premikajo to piko.\n\nZBuffer.exe sprejme iste nastavitve kot zbuffer-cli; našteje jih zbuffer-cli --help.",
    "Drag the picture, or Ctrl and arrows: turn the scene.\nWheel, Ctrl++ and Ctrl+-: change the screen distance.\nCtrl+0: reset the view.\n\nEnter: draw. Esc: stop.\nPage Down and Page Up: one step forward and back.\nCtrl+P: play or pause.\nCtrl+Home and Ctrl+End: to the start and to the end.\n\nClick the picture, or Ctrl+I: a pixel's history.\nWhile the picture has the focus, Shift and arrows move that pixel.\n\nZBuffer.exe takes the same settings as zbuffer-cli; zbuffer-cli --help lists them.")
PHRASE(ABOUT,
    "ZBuffer %1\nKako odstranjujemo skrite ploskve.\n\nOkno KROGLA izvira iz seminarske naloge, ki jo je leta 1999 napisal Primož Pangeršič.\n\nDružino metod je v poljski reviji o Amigi opisal Miklesz/Damage.",
    "ZBuffer %1\nHow hidden surfaces are removed.\n\nThe KROGLA dialog comes from a 1999 seminar program by Primož Pangeršič.\n\nThe family of methods was described in a Polish Amiga magazine by Miklesz/Damage.")
