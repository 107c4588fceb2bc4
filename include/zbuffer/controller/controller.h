/* All of the dialog's behaviour, with no window. An action goes in (actions.h), and the state to
 * show comes out: this struct, which only the controller changes, and the words of status.h. One
 * thread uses it; the worker does the computing. */
#ifndef ZBUFFER_CONTROLLER_CONTROLLER_H
#define ZBUFFER_CONTROLLER_CONTROLLER_H

#include "zbuffer/controller/playback.h"
#include "zbuffer/controller/worker.h"
#include "zbuffer/course/class.h"
#include "zbuffer/course/course.h"

typedef enum { PLAY_STOPPED, PLAY_AWAITS_FRAME, PLAY_RUNNING } PlayState;

typedef enum {
    MESSAGE_NONE,
    MESSAGE_ERROR,
    MESSAGE_BAD_FIELD,    /* which should get the focus */
    MESSAGE_OFFER_FOLDER, /* a question; controller_retry_dump is the answer yes */
    MESSAGE_TABLE         /* for the clipboard */
} MessageKind;

/* Something that the user must be told. Later ones wait until it has been dismissed. */
typedef struct {
    MessageKind kind;
    Phrase text;
    SettingId field;
    CharList table;
    Settings dumped;
} Message;

/* What the export window shows. */
typedef struct {
    bool is_wanted, is_current; /* the second: of the plot as it is set up now */
    uint32_t request;
    Pixels pixels; /* none if there is a problem */
    Pair size;
    PlotStats stats;
    Problem problem;
    SettingId bad_field; /* or SETTING_COUNT */
    Problem typing_problem;
} Preview;

/* What the user has set up, for when a lesson is closed. */
typedef struct {
    Settings settings;
    bool is_chosen[SETTING_COUNT];
    bool has_fitted_distance;
} OwnState;

typedef struct {
    Course built_in, own; /* the second has no lessons until a file is opened */
    bool is_own;
    int shown; /* its number, or 0 */
    bool shows_answer;
    uint32_t readings; /* of either course */
    OwnState own_state;

    /* A lesson's text comes at once, and its picture later. If that never comes, the text goes back
     * to this. */
    uint32_t request; /* for the picture of the one that is shown */
    struct {
        bool is_own;
        int shown;
        bool is_chosen[SETTING_COUNT];
    } framed;
    bool is_entered_from_end; /* which is shown once that picture has told where the end is */
    int early_presses;        /* of the remote, which wait for that picture; below 0 they go back */
    int given_up;             /* the lesson that did not come, from which turning goes on; or 0 */
} Lessons;

/* A folder of pictures to check. */
typedef struct {
    Path folder;      /* empty if there is none */
    Submissions rows; /* none while they are being marked */
    Settings marked_for;
    uint32_t markings; /* that have been asked for */
    bool is_asked;     /* the last of them is done, or under way */
    int shown;         /* the row whose picture is checked, or UNSET */
} Class;

/* Start it zeroed. */
typedef struct {
    Settings settings;             /* what is wanted */
    bool is_chosen[SETTING_COUNT]; /* by the user, and not by a scene or by the window's size */
    Frame frame;                   /* what is shown; its `request` is 0 before the first */
    Locale locale;                 /* with the language's own decimal sign, as in the picture */
    char system_sign;              /* Windows' decimal sign, which a spreadsheet expects */
    Pair room;                     /* for the picture, on the screen */
    PlayState play_state;
    Message message;
    Settings plot; /* that is being set up */
    Preview preview;
    Lessons lessons;
    unsigned focused_dimension,
        added_dimension; /* as bits; the second is in the settings only for the focus */
    Class class;
    bool awaits_verdict;   /* of a picture that the user has just opened */
    Pair pointer;          /* the picture's pixel under it, or UNSET */
    uint32_t fresh_starts; /* at each, the edit boxes lose what was typed in them */
    Path dump_folder;
    Path model_to_reload;  /* the last one asked for, even if it failed */
    bool has_dropped_file; /* on closing, at the user's wish */

    Worker *worker;
    double (*now_ms)(void);
    uint32_t last_request, awaited_request, preview_count;
    bool is_fitting; /* until the frame comes that says at what distance the scene fills it */
    bool has_fitted_distance; /* which should not go on to another scene */
    Frame incoming;
    Playback playback;
    bool is_style_undecided; /* until the new model's size is known */
    ModelNotes told_notes;
    Sentence notice; /* kept unworded, for a change of language */
    Path notice_blank;
    bool is_closing; /* as soon as the files are written */
} Controller;

typedef struct {
    const Settings *settings;
    const bool *is_given; /* for each setting */
    Locale locale;
    const char *dump_folder;
    Host host;
    int lesson;         /* that the settings came from, or 0 */
    Course *own_course; /* which the controller takes over; or NULL for the built-in one */
} Launch;

/* The first frame is asked for when controller_resize tells the room. False if memory ran out. */
bool controller_start(Controller *controller, const Launch *launch);
void controller_free(Controller *controller);

/* Call it when the host is told that there is news. */
void controller_take_news(Controller *controller);

/* Call it every 10 ms or so, for as long as it is needed. */
void controller_tick(Controller *controller);
bool controller_needs_ticks(const Controller *controller);

void controller_dismiss_message(Controller *controller);

/* Whether Izhod has been pressed, and no file is left to write. */
bool controller_has_ended(const Controller *controller);

#endif
