#include "zbuffer/methods/methods.h"

#define LIST_METHOD(id, key, method) [id] = &(method),

const Method *const METHODS[METHOD_COUNT] = {METHOD_CHOICES(LIST_METHOD)};
