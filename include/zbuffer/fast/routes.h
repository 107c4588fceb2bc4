/* A fast route reaches the same pixels and counts as its method's own steps, with threads and
 * vector instructions. No method knows that it has one, and none is needed to understand a method.
 */
#ifndef ZBUFFER_FAST_ROUTES_H
#define ZBUFFER_FAST_ROUTES_H

#include "zbuffer/run/run.h"

/* NULL if the settings ask for the textbook's code, or if their method has no route. */
const Route *route_for(const Settings *settings);
SnapVertices *route_for_vertices(const Settings *settings);

/* Whether the code that finds the truth drew all of the run, so that judging it would find nothing.
 */
bool route_drew_the_truth(const Run *run);

#endif
