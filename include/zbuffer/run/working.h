/* A run's algorithm, and its last step's arithmetic worked out with the real numbers. */
#ifndef ZBUFFER_RUN_WORKING_H
#define ZBUFFER_RUN_WORKING_H

#include "zbuffer/run/history.h"

/* `history` is that of the pixel, or NULL if none is inspected. */
void run_explain(const Run *run, const History *history, Pair pixel, Algorithm *algorithm);

#endif
