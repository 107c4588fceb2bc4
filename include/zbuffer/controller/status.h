/* The state to show, in words and places. */
#ifndef ZBUFFER_CONTROLLER_STATUS_H
#define ZBUFFER_CONTROLLER_STATUS_H

#include "zbuffer/controller/controller.h"

/* Work that takes longer than this shows its progress. */
enum { NOTICEABLE_MS = 250 };

/* A paragraph on the view's last step or its method, and one of counts. Its link stands in <a> and
 * </a>. */
Phrase status_of_view(const Controller *controller, int view);

/* What stands around the left method's list. A line of the algorithm begins with a space for each
 * level of indent. If the last step ran it, a tab and the number of times follow. */
Phrase status_of_algorithm(const Controller *controller);
Phrase status_of_working(const Controller *controller);
Phrase status_of_minor_counts(const Controller *controller);

/* The count of wrong pixels leads to them. If they are few, a view with a plainer mistake is
 * offered. */
typedef enum {
    LINK_NONE,
    LINK_TO_ERRORS,
    LINK_TO_RIGHT_GLASS,
    LINK_TO_LEVEL_SPHERE,
    LINK_TO_CUBES
} Link;
Link status_link(const Controller *controller, int view);

/* Whether the view is shown in the ids style. */
bool status_shows_numbers(const Controller *controller, int view);

/* Whether a pixel of the picture belongs to an outside view. */
bool status_is_outside(const Controller *controller, Pair pixel);

/* The view that a pixel of the picture is in, and where that is among its method's own pixels, as
 * --inspect counts them. On a grid those are the cells, which are enlarged. */
typedef struct {
    int view;
    Vec2 at;
} Pointed;
Pointed status_pointed(const Controller *controller, Pair pixel);
Enlargement status_enlargement(const Controller *controller, int view);

/* The export window's figures, or why it has none. */
Phrase status_of_plot(const Controller *controller);

/* What to call a new file: as its scene, or its model without the extension. */
Phrase status_file_name(const Controller *controller);

/* The bottom line: the progress of long work, or else the last notice. */
Phrase status_notice(const Controller *controller);

/* `name` is DUMP_3D_NAME or DUMP_2D_NAME. */
Phrase status_dump_path(const Controller *controller, const char *name);

/* The slider's end and its place. The frame may lag behind that, so that quick presses are not
 * lost. */
int status_step_count(const Controller *controller);
int status_wanted_step(const Controller *controller);

/* The course of the lesson that is shown, or was shown last. */
const Course *status_course(const Controller *controller);

/* All are empty if no lesson is shown. Once it is asked for, the answer takes the place of the call
 * to predict. */
Phrase status_lesson_heading(const Controller *controller);
Phrase status_lesson_question(const Controller *controller);
Phrase status_lesson_call(const Controller *controller);
Phrase status_lesson_answer(const Controller *controller);

/* Whether a variant of the worksheet is shown for its own sake. */
bool status_is_practising(const Controller *controller);

/* What to do with that variant, and the cells of any task that only a rule decides. */
Phrase status_of_task(const Controller *controller);

Phrase status_answers_path(const Controller *controller, const char *handout_path);

/* Whether the dialog should offer it now. */
bool status_can_set(const Controller *controller, SettingId id);

static inline bool status_is_checking(const Controller *controller)
{
    return settings_has_check(&controller->settings) || controller->class.folder[0] != '\0';
}

/* The heading of the class's table, and a row's verdict in a few words. */
Phrase status_of_class(const Controller *controller);
Phrase status_of_submission(const Controller *controller, size_t row);

/* By `--size`, or by a picture to check. */
static inline bool status_has_fixed_size(const Controller *controller)
{
    return controller->is_chosen[SETTING_SIZE] || settings_has_check(&controller->settings);
}

/* Where in the room a picture of this size is shown. One of a fixed size is scaled. */
Box status_picture_place(const Controller *controller, Pair size);

#endif
