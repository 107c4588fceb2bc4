#include "zbuffer/stage/export.h"

#include "zbuffer/base/file.h"

#include <stdio.h>

static bool name_frame(Task *task, const char *folder, uint64_t frame, char path[PATH_CAPACITY])
{
    char name[32];
    (void)snprintf(name, sizeof name, "frame-%05u.png", (unsigned)frame);
    return path_join(task, path, folder, name);
}

/* A longer run before this one has left frames that a video would play as if they were this one's.
 * They are looked for past a gap too, in case some were deleted. */
static bool remove_frames_from(Task *task, const char *folder, uint64_t first)
{
    enum { LONGEST_GAP = 1000 };
    for (uint64_t frame = first, newest = first;
         frame < MOST_FRAMES && frame < newest + LONGEST_GAP; frame++) {
        char path[PATH_CAPACITY];
        Problem problem;
        if (!name_frame(task, folder, frame, path))
            return false;
        if (!system_exists(path))
            continue;
        if (!system_remove(path, &problem))
            return file_fail(task, &problem, path);
        newest = frame;
    }
    return true;
}

bool export_frames(Stage *stage, const Settings *settings, const Film *film)
{
    Settings whole = *settings;
    settings_resize(&whole, film->size);
    if (!stage_run(stage, &whole))
        return false;
    Settings next = whole;
    const uint64_t steps = stage->views[0].run.step;
    const uint64_t last = steps < film->most - 1 ? steps : film->most - 1;
    bool going = true;
    for (uint64_t frame = 0; going && frame <= last; frame++) {
        task_report_file(stage->task, PHASE_WRITING, frame, last + 1);
        if (film->begins != NULL)
            film->begins((unsigned)frame + 1, (unsigned)last + 1);
        char path[PATH_CAPACITY];
        next.steps = frame == last ? whole.steps : (int)(steps * frame / last);
        going = name_frame(stage->task, film->folder, frame, path) &&
                export_png(stage, &next, next.size, path);
    }
    task_report_file(stage->task, PHASE_WRITING, 0, 0);
    return going && remove_frames_from(stage->task, film->folder, last + 1);
}
