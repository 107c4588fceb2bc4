/* Files of any kind that the user drops or reloads, and pictures to check. */
#include "lessons.h"

#include "zbuffer/readers/picture_file.h"
#include "zbuffer/stage/effect.h"

void controller_check(Controller *controller, const char *path)
{
    Settings next = controller->settings;
    text_copy(next.check, sizeof next.check, path);
    settings_suit_check(&next);
    next.readings++;
    next.steps = UNSET;
    next.inspect = (Pair){UNSET, UNSET};
    controller->play_state = PLAY_STOPPED;
    controller->is_style_undecided = false;
    controller_notify(controller, TXT_NONE);
    request_anew(controller, &next);
}

void controller_end_check(Controller *controller)
{
    Settings next = controller->settings;
    next.check[0] = '\0';
    next.style = settings_has_check(&controller->settings) ? STYLE_OUTLINE : next.style;
    request_anew(controller, &next);
}

void controller_open_file(Controller *controller, const char *path)
{
    if (picture_file_is_named(path))
        controller_check(controller, path);
    else if (lesson_file_is_one(path))
        controller_open_lessons(controller, path);
    else
        controller_open_model(controller, path);
}

void controller_reload(Controller *controller)
{
    const Lessons *const lessons = &controller->lessons;
    if (settings_has_check(&controller->settings))
        controller_check(controller, controller->settings.check);
    else if (lessons->is_own && lessons->shown > 0)
        lessons_reopen(controller, lessons->own.path, lessons->shown);
    else
        controller_reload_model(controller);
}
