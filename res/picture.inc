/* The words in a picture. */

PHRASE(HEADING_GAP, " · ", " · ")
PHRASE(ALL_STEPS, "vsi koraki", "all steps")
PHRASE(LEGEND_DEPTH, "Globina X", "Depth X")
PHRASE(LEGEND_WRITES, "Število zapisov", "Times written")
