/* Where the views go on the paper, and at what scale. */
#ifndef ZBUFFER_PLOT_ARRANGE_H
#define ZBUFFER_PLOT_ARRANGE_H

#include "zbuffer/plot/sheet.h"

typedef struct {
    PaperId paper;
    double mm_per_unit; /* of paper, for each screen unit */
    /* For each view: a point of it in screen units, and where that lands on the paper. */
    Vec2 middles[STANDARD_VIEW_COUNT], places[STANDARD_VIEW_COUNT];
} Arrangement;

Vec2 paper_size(PaperId paper);

/* False if the scale that was asked for is too large for the paper. The views then overhang it, and
 * the `refusal`, which starts zeroed, says what would do. */
bool arrange_views(const Sheet *sheet, const Settings *page, Arrangement *arrangement,
                   Problem *refusal);

#endif
