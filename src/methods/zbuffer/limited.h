/* The Z-buffer with only so many bits: its `step` and its `store`. */
#ifndef ZBUFFER_METHODS_ZBUFFER_LIMITED_H
#define ZBUFFER_METHODS_ZBUFFER_LIMITED_H

#include "zbuffer/run/run.h"

bool limited_test_next_facet(Run *run);
double limited_store(const Run *run, double depth);

#endif
