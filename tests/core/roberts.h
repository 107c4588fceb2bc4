/* The tests' independent hidden lines: every edge against every triangle, in space, with no tree,
 * no contours and no tolerance. It needs a mesh in which nothing touches by design. */
#ifndef ZBUFFER_TESTS_ROBERTS_H
#define ZBUFFER_TESTS_ROBERTS_H

#include "ray_caster.h"
#include "support.h"

/* The visible parts of the facets' edges and of the lines where facets cross. */
StrokeList roberts_draw(Task *task, const RayCaster *caster);

#endif
