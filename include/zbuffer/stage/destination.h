/* Where outputs go. All are checked before any work starts. */
#ifndef ZBUFFER_STAGE_DESTINATION_H
#define ZBUFFER_STAGE_DESTINATION_H

#include "zbuffer/base/task.h"
#include "zbuffer/settings/settings.h"

typedef enum {
    OUTPUT_PNG,
    OUTPUT_FIGURE,
    OUTPUT_PLOT,
    OUTPUT_DUMP,
    OUTPUT_FRAMES,
    OUTPUT_MARKS,
    OUTPUT_HANDOUT,
    OUTPUT_ANSWERS
} OutputKind;

typedef struct {
    OutputKind kind;
    const char *path; /* of the file, or of the folder of a dump or of frames */
} Destination;

static inline bool destination_is_folder(Destination destination)
{
    return destination.kind == OUTPUT_DUMP || destination.kind == OUTPUT_FRAMES;
}

/* Fails as writing there would. */
bool destination_check(Task *task, Destination destination);

/* False if one would replace another, a file of the settings, or the lessons, whose path may be
 * empty. */
bool destinations_are_apart(const Destination *list, size_t count, const Settings *settings,
                            const char *lessons, Problem *problem);

#endif
