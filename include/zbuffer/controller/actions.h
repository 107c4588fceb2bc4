/* What a user can do. */
#ifndef ZBUFFER_CONTROLLER_ACTIONS_H
#define ZBUFFER_CONTROLLER_ACTIONS_H

#include "zbuffer/controller/controller.h"

/* What stands in the panel: the text of each edit box, or NULL, and Shrani koordinate. */
typedef struct {
    const char *typed[SETTING_COUNT];
    bool saves_dump;
} Entries;

/* Nariši, or a change of method. These take the entries first; a bad one changes nothing. */
void controller_draw(Controller *controller, const Entries *entries, MethodId method);
void controller_choose_scene(Controller *controller, const Entries *entries, SceneId scene);

void controller_set(Controller *controller, SettingId id, double value);

/* The same for a value of any kind, which `answer` holds. */
void controller_take(Controller *controller, SettingId id, const Settings *answer);

/* For a slider: the value goes to whichever half gives it to `view`, and the picture follows live.
 */
void controller_slide(Controller *controller, int view, SettingId id, double value);
void controller_reset_planes(Controller *controller);

/* All as at the first start, but for the language. The last model stays in the list of scenes. */
void controller_restore_defaults(Controller *controller);
void controller_choose_language(Controller *controller, Language language);

/* The right half gets a value of its own, or shares the left one's again. */
void controller_set_right(Controller *controller, SettingId id, double value);
void controller_share_setting(Controller *controller, SettingId id);
void controller_end_comparison(Controller *controller);

void controller_resize(Controller *controller, Pair room);
void controller_toggle_fixed_size(Controller *controller);

/* Stepping pauses any playback. The step UNSET is the finished picture. */
void controller_go_to(Controller *controller, int step);
void controller_step_by(Controller *controller, int steps);
void controller_play_or_pause(Controller *controller, const Entries *entries);

/* Esc: pauses playback or, if there is none, cancels the work in hand. */
void controller_stop(Controller *controller);

/* The picture follows these at once, with no delay and no dump. */
void controller_turn_to(Controller *controller, double yaw, double pitch);
void controller_orbit_to(Controller *controller, double yaw, double pitch);
void controller_turn_by(Controller *controller, double yaw, double pitch); /* whichever is shown */
void controller_move_screen(Controller *controller, double notches);
/* Toward a pixel of the picture; or toward the inspected one, or else the middle. */
void controller_zoom_at(Controller *controller, double notches, Pair pixel);
void controller_zoom(Controller *controller, double notches);
void controller_pan_by(Controller *controller, Pair pixels); /* the drawing moves that way */
void controller_take_view(Controller *controller, const Settings *answer);
void controller_fit(Controller *controller);
void controller_look_from(Controller *controller, StandardView view);
void controller_reset_view(Controller *controller);

/* If the file cannot be read, the last picture stays. */
void controller_open_model(Controller *controller, const char *path);
void controller_reload_model(Controller *controller);

/* A dropped file: lessons, a picture to check, or else a model. */
void controller_open_file(Controller *controller, const char *path);

/* F5: reads again whichever of the three is in use. */
void controller_reload(Controller *controller);

/* A lesson sets the whole state, and closing it brings back the user's own. With none shown,
 * turning opens the first. */
void controller_open_lessons(Controller *controller, const char *path);
void controller_show_lesson(Controller *controller, bool is_own, int number);
void controller_turn_lesson(Controller *controller, int by);
void controller_toggle_answer(Controller *controller);
void controller_close_lesson(Controller *controller);

/* A presenter's remote has two keys. Forward (1) takes a step, or plays a long run; then it shows
 * the answer; then the next lesson. Back (-1) undoes that. */
void controller_present(Controller *controller, int direction);

/* That file then holds the user's own lessons, and the new one is shown. A failure is the caller's
 * to tell, since the user is still in its window. */
bool controller_add_lesson(Controller *controller, const char *path, const NewLesson *lesson,
                           Problem *problem);

/* Tasks on the grid: a new variant of the worksheet, or a file in columns, rows and depths. */
void controller_another_task(Controller *controller);
void controller_open_task(Controller *controller, const char *path);

/* Of the lesson that is shown, or else of the state. The answers go beside it. With `copies` of 0
 * there is one, just as it is. */
void controller_save_handout(Controller *controller, bool has_all_lessons, int copies,
                             const char *path);

/* A check goes on through every change, until it is ended. */
void controller_check(Controller *controller, const char *path);
void controller_show_submission(Controller *controller, int row);
void controller_save_marks(Controller *controller, const char *path);
void controller_end_check(Controller *controller);

/* UNSET ends the inspection. Nudging starts one in the middle. */
void controller_inspect(Controller *controller, Pair pixel);
void controller_nudge_pixel(Controller *controller, Pair by);
void controller_click(Controller *controller, Pair pixel); /* of the picture */
/* The outside view measures the field that has the focus. SETTING_COUNT is none. */
void controller_focus_on(Controller *controller, SettingId field);
void controller_point(Controller *controller, Pair pixel); /* UNSET once it has left */
void controller_go_to_hit(Controller *controller, size_t index);

/* Follows the link in a view's status. */
void controller_follow_link(Controller *controller, int view);

/* `shown` is what was showing when the user asked, since playback may have gone on meanwhile. A
 * picture whose name ends in .svg is a figure. */
void controller_save_picture(Controller *controller, const Settings *shown, Pair size,
                             const char *path);
void controller_save_frames(Controller *controller, const Settings *shown, Pair size,
                            const char *folder); /* of the whole run */
void controller_copy_table(Controller *controller);
void controller_choose_dump_folder(Controller *controller, const char *folder, bool saves_dump);
void controller_retry_dump(Controller *controller, const char *folder);

/* The export window. `choices` has what its lists and boxes say, and `entries` what is typed. Once
 * the plot is saved, its page is kept for the next one. */
void controller_begin_plot(Controller *controller);
void controller_preview_plot(Controller *controller, const Settings *choices,
                             const Entries *entries, Pair size);
void controller_end_preview(Controller *controller);
void controller_save_plot(Controller *controller, const char *path);

/* Izhod. A file that was asked for is finished first, unless the user cancels it. */
void controller_close(Controller *controller);

/* For what only the window knows, such as that the clipboard has taken something. */
void controller_notify(Controller *controller, TextId notice);

#endif
