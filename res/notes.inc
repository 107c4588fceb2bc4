/* One for each field of ModelNotes. zbuffer-cli takes the English. %1 is the file and %2 a count. */

PHRASE(NOTE_SHORT_FACES,
    "%1: izpuščene ploskvice z manj kot tremi oglišči: %2",
    "%1: faces of fewer than three corners, passed over: %2")
PHRASE(NOTE_UNCOUNTED,
    "%1: število v glavi je premajhno. Dodatno prebrane ploskvice: %2",
    "%1: the header's count is too low. Further facets that were read: %2")
