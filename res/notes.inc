/* One for each field of ModelNotes. %1 is the file. */

PHRASE(NOTE_SHORT_FACES,
    "%1: izpuščene ploskvice z manj kot tremi oglišči: {count}",
    "%1: faces of fewer than three corners, passed over: {count}")
PHRASE(NOTE_UNCOUNTED,
    "%1: število v glavi je premajhno. Dodatno prebrane ploskvice: {count}",
    "%1: the header's count is too low. Further facets that were read: {count}")
