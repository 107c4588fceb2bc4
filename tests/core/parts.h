/* Seeded parts, cut into triangles and written to files as CAD programs do it. */
#ifndef ZBUFFER_TESTS_PARTS_H
#define ZBUFFER_TESTS_PARTS_H

#include "support.h"

typedef enum {
    PART_CYLINDER,
    PART_CONE,
    PART_FILLETED,
    PART_TUBE,
    PART_PLATE_WITH_HOLE,
    PART_STACKED,
    PART_FLUSH_BOXES,
    PART_T_JUNCTIONS,
    PART_ON_GROUND,
    PART_KINDS
} PartKind;

/* Three corners for each triangle, with Z up. No two triangles share a vertex. */
typedef LIST(Vec3) Part;

Part part_make(Task *task, Random *random, PartKind kind);

/* The angles are degrees: first about Z, then about Y. */
void part_move(Part *part, double turn, double tilt, Vec3 offset);

/* Stores each triangle again, the other way round. */
void part_add_backs(Task *task, Part *part);

enum { AS_BINARY = -1, IN_FULL = 17 };

/* As STL: text with that many decimals, or binary. */
void part_write(const Part *part, const char *path, int decimals);

#endif
