/* What one step did, as data. The dialog words it, and the picture points at it. */
#ifndef ZBUFFER_RUN_REPORT_H
#define ZBUFFER_RUN_REPORT_H

#include "zbuffer/raster/screen.h"

/* Each comment lists that kind's numbers. */
typedef enum {
    REPORT_NOT_BEGUN,
    REPORT_DEPTH_PAINTED, /* facets, their depth, pixels, the first facet */
    REPORT_DEPTH_THINNED, /* the same for the facets painted, and then the facets culled */
    REPORT_DEPTH_CULLED,  /* the same */
    REPORT_FACET_PAINTED, /* facet, pixels */
    REPORT_FACET_TESTED,  /* facet, pixels tested, written, left alone */
    REPORT_FACET_CULLED,  /* facet */
    REPORT_FACET_MISSED,  /* facet */
    REPORT_ROW_EMPTY,     /* row */
    REPORT_ROW_FILLED,    /* row, active edges, spans, splits where facets cross */
    REPORT_BOX_EMPTY,     /* width, height, left, top */
    REPORT_BOX_ONE_FACET, /* width, height, left, top, facets, the facet drawn */
    REPORT_BOX_COVERED,   /* the same */
    REPORT_BOX_PIXEL,     /* the same */
    REPORT_BOX_SPLIT,     /* width, height, left, top, facets */
    REPORT_VERTEX_DRAWN,  /* vertex, depth */
    REPORT_VERTEX_LEFT,   /* vertex */
    REPORT_EDGE_DRAWN,    /* edge, its two vertices */
    REPORT_EDGE_LEFT,     /* edge */
    REPORT_LINE_SEEN,     /* line, comparisons, visible parts, percent visible, a facet before it */
    REPORT_LINE_CUT,      /* the same */
    REPORT_LINE_HIDDEN,   /* the same */
    REPORT_LINE_LEFT,     /* line */
    REPORT_KIND_COUNT
} ReportKind;

enum { REPORT_NUMBERS = 6 };

typedef struct {
    ReportKind kind;
    double numbers[REPORT_NUMBERS];
} Sentence;

/* The pointers last until the run moves. */
typedef struct {
    Sentence sentence;
    Range places; /* of its facets, in the run's order */
    Box box;      /* its rectangle or row */
    const Span *spans;
    size_t span_count;
    const Box *splits; /* the rectangles split so far */
    size_t split_count;
    bool has_stroke;
    Stroke stroke; /* its edge, or its vertex twice */
} Report;

#endif
