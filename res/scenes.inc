/* Each scene's name, and the hint that stands under it. */

PHRASE(SCENE_SPHERE, "Krogla", "Sphere")
PHRASE(SCENE_SPHERE_ABOUT,
    "»Razvrsti po X« nariše kroglo skoraj brez napak, »Razvrsti po Z« pa odpove, če je Premik Z enak 0.",
    "Sorting by X draws a sphere almost without fault, but the order by Z fails once Offset Z is 0.")
PHRASE(SCENE_TWO_SPHERES, "Dve krogli", "Two spheres")
PHRASE(SCENE_TWO_SPHERES_ABOUT,
    "Opazujte šiv: slikar riše cele ploskvice, zato namesto gladkega preseka nastanejo stopnice.",
    "Watch the seam: the painter draws whole facets, so it turns a smooth curve into a staircase.")
PHRASE(SCENE_CUBES, "Kocki", "Cubes")
PHRASE(SCENE_CUBES_ABOUT,
    "Kocki prodirata druga v drugo, a slikar vsako ploskvico postavi v celoti spredaj ali zadaj.",
    "The cubes pass through each other, but the painter puts each facet wholly in front or behind.")
PHRASE(SCENE_CYCLE, "Krožno prekrivanje", "Cycle")
PHRASE(SCENE_CYCLE_ABOUT,
    "Vsaka letev prekriva naslednjo, zato noben vrstni red ni pravi: poiščite napačni vogal.",
    "Each slat lies over the next, so no order is correct: find the corner that is wrong.")
PHRASE(SCENE_NOTCH, "Zareza", "Notch")
PHRASE(SCENE_NOTCH_ABOUT,
    "Letev poteka za levim krakom in pred desnim, zato za napako zadoščata že dve ploskvici.",
    "The slat passes behind the left arm and in front of the right, so two facets defeat the painter.")
PHRASE(SCENE_FLOOR, "Škatla na tleh", "Box on a floor")
PHRASE(SCENE_FLOOR_ABOUT,
    "Pravi vrstni red obstaja, a sredina tal je bliže kot škatla, zato slikar s tlemi prekrije škatlo.",
    "A correct order exists, but the floor's middle is nearer than the box, so it is painted over the box.")
PHRASE(SCENE_TORUS, "Svitek", "Torus")
PHRASE(SCENE_TORUS_ABOUT,
    "Izberite »Razvrsti po Z« in izločanje zadnjih ploskev (meni Pogled): daljna notranja stena še vedno proseva.",
    "Choose By Z, and cull back faces in the View menu: the far inner wall still shows through.")
PHRASE(SCENE_MODEL_ABOUT,
    "Vaš model. F5 ga znova naloži; če leži na boku, v meniju Datoteka izberite drugo navpično os.",
    "Your model. F5 reloads it; if it lies on its side, choose another upward axis in the File menu.")

PHRASE(SCENE_POSTER, "Plakat na steni", "Poster on a wall")
PHRASE(SCENE_POSTER_ABOUT,
    "Plakat je za las pred steno. V meniju Pogled izberite Globinski pomnilnik, 16 ali 24 bitov, in prizor zavrtite.",
    "The poster is a hair before the wall. Choose View, Depth buffer, 16 or 24 bits, and turn the scene.")
PHRASE(SCENE_WORKSHEET, "Naloga na mreži", "Worksheet")
PHRASE(SCENE_WORKSHEET_ABOUT,
    "Tri ploskvice s celoštevilskimi globinami. Ctrl+N pokaže novo nalogo na mreži, ki jo rešite na roko.",
    "Three facets with round depths. Ctrl+N shows a new task on the grid, to work by hand.")
PHRASE(SCENE_PANES, "Steklene plošče", "Glass panes")
PHRASE(SCENE_PANES_ABOUT,
       "Plošče se sekajo, zato se slikar zmoti, Z-buffer pa izgubi plasti. Poskusite z A-bufferjem ali drevesom BSP.",
       "The panes cross, so the painter errs, and the Z-buffer loses layers. Try the A-buffer or the BSP tree.")
PHRASE(SCENE_HOMEWORK, "Domača naloga", "Homework")
PHRASE(SCENE_HOMEWORK_ABOUT,
    "Tu se pokaže vsaka običajna napaka. Shranite koordinate in jih s svojim programom narišite v velikosti 800 × 600.",
    "Every usual mistake shows here. Save the coordinates, and draw them with your own program at 800 × 600.")
