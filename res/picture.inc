/* The words in a picture. */

PHRASE(HEADING_GAP, " · ", " · ")
PHRASE(ALL_STEPS, "vsi koraki", "all steps")
PHRASE(LEGEND_DEPTH, "Globina X", "Depth X")
PHRASE(LEGEND_WRITES, "Število zapisov", "Times written")

PHRASE(RULER_ALL, "Vsaka črtica je ena shranjena vrednost.", "Each tick is one stored value.")
PHRASE(RULER_SOME,
    "Shranjene vrednosti med dvema črticama: {values}",
    "Stored values from tick to tick: {values}")
PHRASE(RULER_NEAR, "bližnja: {x}", "near: {x}")
PHRASE(RULER_FAR, "daljna: {x}", "far: {x}")
PHRASE(RULER_SCENE, "prizor", "scene")
PHRASE(OUTSIDE_EYE, "gledišče", "eye")
PHRASE(OUTSIDE_SCREEN, "zaslon", "screen")
PHRASE(OUTSIDE_NEAR, "bližnja ravnina {x}", "near plane {x}")
PHRASE(OUTSIDE_HIT, "#{facet}: %1", "#{facet}: %1")
PHRASE(DIMENSION_RADIUS, "Polmer {length}", "Radius {length}")
PHRASE(DIMENSION_OFFSET_X, "Premik X {length}", "Offset X {length}")
PHRASE(DIMENSION_OFFSET_Z, "Premik Z {length}", "Offset Z {length}")
PHRASE(DIMENSION_DISTANCE, "Oddaljenost zaslona {length}", "Screen distance {length}")
PHRASE(DIMENSION_MOVED,
    "Oddaljenost zaslona {length} (ni v merilu)",
    "Screen distance {length} (not to scale)")
PHRASE(SKETCH_CAPTION, "gledišče, zaslon, prizor", "eye, screen, scene")
PHRASE(INFINITY, "∞", "∞")
PHRASE(CHART_UP, "Veja gor: pred ravnino", "Up: in front of a plane")
PHRASE(CHART_LEFT, "Veja levo: pred ravnino", "Left: in front of a plane")
PHRASE(CHART_EYE, "● gledišče je na tej strani", "● the eye is on this side")
PHRASE(CHART_STEP, "Modro število: korak", "Blue number: the step")
PHRASE(CHART_PART, "3' je del ploskvice 3", "3' is a part of facet 3")
PHRASE(CHART_MORE, "3+ so 3 in druge v ravnini", "3+ is 3 and more in its plane")
