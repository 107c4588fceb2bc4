/* Files of any kind that the user drops or reloads. */
#include "lessons.h"

#include "zbuffer/base/system.h"
#include "zbuffer/readers/picture_file.h"

void controller_open_file(Controller *controller, const char *path)
{
    if (picture_file_is_named(path) || system_is_folder(path))
        controller_check(controller, path);
    else if (lesson_file_is_one(path))
        controller_open_lessons(controller, path);
    else
        controller_open_model(controller, path);
}

void controller_reload(Controller *controller)
{
    const Lessons *const lessons = &controller->lessons;
    if (controller->class.folder[0] != '\0')
        controller_check(controller, controller->class.folder);
    else if (settings_has_check(&controller->settings))
        controller_check(controller, controller->settings.check);
    else if (lessons->is_own && lessons->shown > 0)
        lessons_reopen(controller, lessons->own.path, lessons->shown);
    else
        controller_reload_model(controller);
}
