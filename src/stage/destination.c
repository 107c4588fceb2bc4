#include "zbuffer/stage/destination.h"

#include "zbuffer/base/file.h"
#include "zbuffer/stage/export.h"
#include "zbuffer/writers/dump.h"

#include <ctype.h>

bool destination_check(Task *task, Destination destination)
{
    if (destination.kind == OUTPUT_DUMP)
        return output_check_in(task, destination.path, DUMP_3D_NAME) &&
               output_check_in(task, destination.path, DUMP_2D_NAME);
    return destination.kind == OUTPUT_FRAMES
               ? output_check_in(task, destination.path, FIRST_FRAME_NAME)
               : output_check(task, destination.path);
}

static bool lead_to_one_place(const char *a, const char *b)
{
    Path resolved[2];
    path_resolve(a, resolved[0]);
    path_resolve(b, resolved[1]);
    return system_is_same_name(resolved[0], resolved[1]);
}

static bool is_in_folder(const char *folder, const char *name, const char *file)
{
    Path path;
    return path_join(&(Task){0}, path, folder, name) && lead_to_one_place(path, file);
}

/* A run's frames replace or remove every file in their folder that is named as one. */
static bool is_named_as_frame(const char *name)
{
    char first[sizeof FIRST_FRAME_NAME];
    const bool fits = text_copy(first, sizeof first, name);
    for (char *letter = first; *letter != '\0'; letter++)
        *letter = (char)(isdigit((unsigned char)*letter) ? '0' : *letter);
    return fits && system_is_same_name(first, FIRST_FRAME_NAME);
}

static bool would_replace(Destination destination, const char *file)
{
    Path resolved;
    path_resolve(file, resolved);
    if (destination.kind == OUTPUT_DUMP)
        return is_in_folder(destination.path, DUMP_3D_NAME, file) ||
               is_in_folder(destination.path, DUMP_2D_NAME, file);
    if (destination.kind == OUTPUT_FRAMES)
        return is_named_as_frame(path_name(resolved)) &&
               is_in_folder(destination.path, path_name(resolved), file);
    return lead_to_one_place(destination.path, file);
}

static bool refuse(ProblemKind kind, const char *file, Problem *problem)
{
    *problem = (Problem){.kind = kind};
    text_copy(problem->path, sizeof problem->path, file);
    return false;
}

bool destinations_are_apart(const Destination *list, size_t count, const Settings *settings,
                            const char *lessons, Problem *problem)
{
    const char *const inputs[] = {settings->model, settings->check, lessons};
    for (const Destination *own = list; own < list + count; own++) {
        for (size_t i = 0; i < COUNT_OF(inputs); i++)
            if (inputs[i][0] != '\0' && would_replace(*own, inputs[i]))
                return refuse(PROBLEM_REPLACES_INPUT, inputs[i], problem);
        /* Two of one kind have the same bytes, so nothing is lost. */
        for (const Destination *other = list; other < list + count; other++)
            if (other->kind != own->kind && !destination_is_folder(*other) &&
                would_replace(*own, other->path))
                return refuse(PROBLEM_REPLACES_OUTPUT, other->path, problem);
    }
    return true;
}
