/* The thread that does all the computing, so that the window never has to. It draws the newest
 * settings it has been given, and between frames it writes files. */
#ifndef ZBUFFER_CONTROLLER_WORKER_H
#define ZBUFFER_CONTROLLER_WORKER_H

#include "zbuffer/course/class.h"
#include "zbuffer/course/handout.h"
#include "zbuffer/stage/export.h"
#include "zbuffer/stage/stats.h"

typedef struct Worker Worker;

/* A zeroed Frame is empty. */
typedef struct {
    uint32_t request; /* what worker_show returned */
    Settings settings;
    Stats stats;
    History history;
    Pixels pixels;
    Pixels own_picture; /* the one that is checked, small and in visible colours */
    Pair own_size;
} Frame;

void frame_free(Frame *frame);
void frame_swap(Frame *a, Frame *b);

typedef enum {
    JOB_SHOW,
    JOB_DUMP,
    JOB_PNG,
    JOB_FIGURE,
    JOB_FRAMES,
    JOB_PLOT,
    JOB_PREVIEW,
    JOB_TABLE,
    JOB_CLASS,
    JOB_HANDOUT
} JobKind;

typedef struct {
    JobKind kind;
    uint32_t request; /* of JOB_SHOW, JOB_PREVIEW and JOB_CLASS */
    Settings settings;
    bool fits; /* a frame or a dump gets the distance at which the scene fills the picture */
    Pair size; /* of a picture or a preview */
    char decimal_sign;        /* of JOB_TABLE */
    char path[PATH_CAPACITY]; /* the file, or the folder of a dump, of frames or of a class */
    Path lessons;             /* the user's own, which it must not replace */
    Handout handout;          /* whoever takes the outcome frees it */
    Path answers_path;
} Job;

/* How a file job ended, or why there is no frame. A cancelled job has neither flag nor problem. */
typedef struct {
    Job job;
    bool is_done;
    PlotStats plot;
    CharList table; /* whoever takes the outcome frees this, the pixels and the class */
    Pixels pixels;
    Submissions class;
    Problem problem;
} Outcome;

/* What the worker needs of its owner. Any thread may call these. */
typedef struct {
    void (*announce)(void *context); /* that there is a frame or an outcome to take */
    void *context;
    double (*now_ms)(void);
} Host;

Worker *worker_create(int threads, Host host);

/* Leaves only the files to do. */
void worker_drop_frames(Worker *worker);

/* Whether a file is waiting, in hand, or has an outcome that has not been taken. */
bool worker_has_files(Worker *worker);

/* Cancels whatever is left. */
void worker_destroy(Worker *worker);

/* Replaces any request that is waiting. With `interrupt` it also cancels the frame in hand;
 * without, that frame is finished first, so that a slow scene still shows something while it is
 * turned. A class that is being marked is always cancelled. */
uint32_t worker_show(Worker *worker, const Settings *settings, bool interrupt, bool fits);

/* A dump, a preview or a class replaces any other, waiting or in hand. False if memory ran out. */
bool worker_submit(Worker *worker, const Job *job);

void worker_drop_jobs(Worker *worker, JobKind kind);

/* Drops everything in hand and waiting. */
void worker_cancel(Worker *worker);

/* Swaps the newest frame for the caller's old one, whose memory is used again. */
bool worker_take_frame(Worker *worker, Frame *frame);
bool worker_take_outcome(Worker *worker, Outcome *outcome);

typedef struct {
    bool is_busy;
    double busy_ms; /* with the job in hand */
    Phase phase;
    int percent;
} Progress;

Progress worker_progress(Worker *worker);

#endif
