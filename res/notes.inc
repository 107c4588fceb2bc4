/* Notes on a call that could be carried out.
 *
 * One for each field of ModelNotes. %1 is the file. */

PHRASE(NOTE_SHORT_FACES,
    "%1: izpuščene ploskvice z manj kot tremi oglišči: {count}",
    "%1: faces of fewer than three corners, passed over: {count}")
PHRASE(NOTE_UNCOUNTED,
    "%1: število v glavi je premajhno. Dodatno prebrane ploskvice: {count}",
    "%1: the header's count is too low. Further facets that were read: {count}")

PHRASE(NOTE_METRES,
    "%1: model meri manj kot 1 mm, zato je verjetno v metrih. V tem primeru dodajte --unit m.",
    "%1: the model is under 1 mm across, so it is probably in metres. If so, add --unit m.")

/* %1 is a list of flags. */
PHRASE(NOTE_UNUSED, "V tem klicu nima učinka: %1", "No effect in this call: %1")

/* Why nothing of a scene is in its picture. */
PHRASE(EMPTY_BEFORE_NEAR,
    "Slika je prazna, ker je ves prizor bliže od bližnje ravnine (--near), ki je pri {near}. Prizor sega do globine {depth}.",
    "The picture is empty, since the whole scene is nearer than the near plane (--near), at {near}. The scene ends at depth {depth}.")
PHRASE(EMPTY_BEHIND_EYE,
    "Slika je prazna, ker je ves prizor za glediščem. Globina X mora biti pozitivna.",
    "The picture is empty, since the whole scene is behind the eye. Its depth X must be positive.")
PHRASE(EMPTY_CULLED,
    "Slika je prazna, ker so ploskvice v njej obrnjene stran in zato izločene (--cull).",
    "The picture is empty, since its facets face away and are culled (--cull).")
PHRASE(EMPTY_BESIDE,
    "Slika je prazna, ker je prizor zunaj nje. Preverite povečavo, pomik in oddaljenost zaslona.",
    "The picture is empty, since the scene lies outside it. Check the zoom, the pan and the screen distance.")
PHRASE(EMPTY_TOO_THIN,
    "Slika je prazna, ker prizor ne pokrije središča nobene pike. Morda je premajhen ali ga gledate točno s strani.",
    "The picture is empty, since the scene covers no pixel's centre. It is too small, or is seen edge on.")
PHRASE(EMPTY_NO_LINE,
    "Slika je prazna, ker kaže le notranjost ploskvic, brez oglišč in robov. Zmanjšajte povečavo.",
    "The picture is empty, since it shows only the inside of facets, with no vertex or edge. Zoom out.")
