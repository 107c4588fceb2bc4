/* What hidden_line.c shares with its fast route, hidden_line_fast_forward.c. */
#ifndef ZBUFFER_METHODS_HIDDEN_LINE_H
#define ZBUFFER_METHODS_HIDDEN_LINE_H

#include "zbuffer/lines/cuts.h"
#include "zbuffer/lines/line_view.h"

enum { HIDDEN_LINE_BATCHES = 256 };

typedef struct {
    LineView view;
    Cuts last, batches[HIDDEN_LINE_BATCHES];
} HiddenLine;

/* Finds what is seen of one line. Any thread may call this, with `cuts` of its own. */
bool hidden_line_cut(const Run *run, uint32_t index, Cuts *cuts);

bool hidden_line_fast_forward(Run *run, uint32_t target);

#endif
