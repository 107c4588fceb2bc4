/* The mistakes that students make, in the ways in which they make them. */
#ifndef ZBUFFER_HOMEWORK_MISTAKES_H
#define ZBUFFER_HOMEWORK_MISTAKES_H

#include "imitation.h"

typedef struct {
    Cause cause;
    unsigned slips;
    bool is_usual; /* a pass is trusted only for a cause whose usual ways would all have shown */
    Vec2 nudge;    /* of a shift: from the one that was measured */
} Mistake;

/* Where two explain a picture equally well, the earlier is the more common. */
extern const Mistake MISTAKES[];
extern const size_t MISTAKE_COUNT;

#endif
