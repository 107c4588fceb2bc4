/* A student's picture, made from a dump and then checked. */
#ifndef ZBUFFER_CORE_CHECKING_H
#define ZBUFFER_CORE_CHECKING_H

#include "student.h"
#include "support.h"

#define ONLY(mistake) (1U << (mistake))

void write_ppm(const char *path, Pair size, const uint8_t *colours);
/* Writes mine.ppm. The caller frees its colours. */
uint8_t *do_homework(Rig *rig, const Settings *settings, Pair size, Mistakes mistakes);
const Verdict *check(Rig *rig, Settings settings, const char *path);
const Verdict *verdict_on(Rig *rig, const Settings *settings, Pair size, Mistakes mistakes);

#endif
