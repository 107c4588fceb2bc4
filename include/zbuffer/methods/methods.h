/* Every method. The list is METHOD_CHOICES, in the settings' table. */
#ifndef ZBUFFER_METHODS_METHODS_H
#define ZBUFFER_METHODS_METHODS_H

#include "zbuffer/run/run.h"

#define DECLARE_METHOD(id, key, method) extern const Method method;
METHOD_CHOICES(DECLARE_METHOD)
extern const Method TEMPLATE_METHOD; /* which is in no menu */

extern const Method *const METHODS[METHOD_COUNT];

#endif
