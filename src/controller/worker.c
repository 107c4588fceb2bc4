#include "zbuffer/controller/worker.h"

#include "zbuffer/stage/destination.h"
#include "zbuffer/stage/framing.h"

#include <pthread.h>

typedef struct Entry {
    struct Entry *next;
    Outcome outcome;
} Entry;

struct Worker {
    pthread_t thread;
    Host host;
    Task task;

    /* The worker's thread alone touches these. */
    Stage stage;
    Frame spare;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    bool is_closing;
    uint32_t request_count;
    bool has_request, has_frame, has_failure;
    Job request;
    Frame frame;
    Outcome failure;
    Entry *waiting, *finished;
    const Job *in_hand;
    double in_hand_since_ms;
};

void frame_free(Frame *frame)
{
    LIST_FREE(&frame->history);
    LIST_FREE(&frame->pixels);
    LIST_FREE(&frame->own_picture);
}

static void append(Entry **queue, Entry *entry)
{
    while (*queue != NULL)
        queue = &(*queue)->next;
    entry->next = NULL;
    *queue = entry;
}

static Entry *take_first(Entry **queue)
{
    Entry *const entry = *queue;
    if (entry != NULL)
        *queue = entry->next;
    return entry;
}

void frame_swap(Frame *a, Frame *b)
{
    const Frame kept = *a;
    *a = *b;
    *b = kept;
}

static bool draw_frame(Worker *worker, const Job *job)
{
    Stage *const stage = &worker->stage;
    Frame *const frame = &worker->spare;
    frame->settings = job->settings;
    if ((job->fits && !stage_fit(stage, &frame->settings)) ||
        !stage_draw(stage, &frame->settings) || !stage_measure(stage, &frame->stats))
        return false;
    frame->settings.size = stage->settings.size; /* a picture to check has its own */
    frame->history.count = 0;
    if (frame->stats.inspected_view != UNSET &&
        !LIST_APPEND(&worker->task, &frame->history, &stage->history))
        return false;
    if (settings_has_check(&frame->settings) &&
        !homework_paint(&worker->task, &stage->homework, &frame->own_picture, &frame->own_size))
        return false;
    frame->request = job->request;

    /* The stage paints every pixel of each frame, so any buffer will do for the next. */
    const Pixels painted = stage->pixels;
    stage->pixels = frame->pixels;
    frame->pixels = painted;
    return true;
}

static bool may_write(Worker *worker, const Job *job, OutputKind kind)
{
    const Destination destination = {kind, job->path};
    Problem problem;
    return destinations_are_apart(&destination, 1, &job->settings, job->lessons, &problem)
               ? kind == OUTPUT_DUMP || destination_check(&worker->task, destination)
               : task_fail(&worker->task, &problem);
}

static bool mark_class(Worker *worker, const Job *job, Submissions *class)
{
    Settings settings = job->settings;
    Stats stats;
    settings.inspect = (Pair){UNSET, UNSET};
    bool going = class_gather(&worker->task, &(const char *){job->path}, 1, class);
    for (size_t i = 0; going && i < class->count; i++)
        going = class_mark(&worker->stage, &settings, class, i, &stats);
    return going;
}

static bool do_job(Worker *worker, Outcome *outcome)
{
    const Job *const job = &outcome->job;
    switch (job->kind) {
    case JOB_DUMP: {
        Settings dumped = job->settings;
        return may_write(worker, job, OUTPUT_DUMP) &&
               (!job->fits || stage_fit(&worker->stage, &dumped)) &&
               export_dump(&worker->stage, &dumped, job->path);
    }
    case JOB_PNG:
        return may_write(worker, job, OUTPUT_PNG) &&
               export_png(&worker->stage, &job->settings, job->size, job->path);
    case JOB_FIGURE:
        return may_write(worker, job, OUTPUT_FIGURE) &&
               export_figure(&worker->stage, &job->settings, job->size, job->path);
    case JOB_FRAMES:
        return may_write(worker, job, OUTPUT_FRAMES) &&
               export_frames(&worker->stage, &job->settings,
                             &(Film){job->path, job->size, USUAL_FRAMES, NULL});
    case JOB_PLOT:
        return may_write(worker, job, OUTPUT_PLOT) &&
               export_plot(&worker->stage, &job->settings, job->path, &outcome->plot);
    case JOB_PREVIEW:
        return export_preview(&worker->stage, &job->settings, job->size, &outcome->pixels,
                              &outcome->plot);
    case JOB_TABLE:
        return export_table(&worker->stage, &job->settings, job->decimal_sign, &outcome->table);
    case JOB_HANDOUT:
        return handout_write(&worker->stage, &job->handout, job->path, job->answers_path);
    case JOB_CLASS:
        return mark_class(worker, job, &outcome->class);
    default:
        return draw_frame(worker, job);
    }
}

/* Called with the lock held, which it lets go of meanwhile. */
static void work_on(Worker *worker, Outcome *outcome)
{
    task_reset(&worker->task);
    worker->in_hand = &outcome->job;
    worker->in_hand_since_ms = worker->host.now_ms();
    pthread_mutex_unlock(&worker->lock);
    outcome->is_done = do_job(worker, outcome);
    outcome->problem = worker->task.problem;
    pthread_mutex_lock(&worker->lock);
    worker->in_hand = NULL;
}

static void serve_request(Worker *worker)
{
    Outcome outcome = {.job = worker->request};
    worker->has_request = false;
    work_on(worker, &outcome);
    if (outcome.is_done) {
        frame_swap(&worker->frame, &worker->spare);
        worker->has_frame = true;
    } else if (outcome.problem.kind != PROBLEM_NONE) {
        worker->failure = outcome;
        worker->has_failure = true;
    }
}

static void *serve(void *argument)
{
    Worker *const worker = argument;
    bool is_files_turn = false; /* they take turns, so that playback cannot hold a dump up */
    pthread_mutex_lock(&worker->lock);
    while (!worker->is_closing) {
        if (worker->waiting != NULL && (is_files_turn || !worker->has_request)) {
            Entry *const entry = take_first(&worker->waiting);
            work_on(worker, &entry->outcome);
            append(&worker->finished, entry);
            is_files_turn = false;
        } else if (worker->has_request) {
            serve_request(worker);
            is_files_turn = worker->waiting != NULL && task_goes_on(&worker->task);
        } else {
            pthread_cond_wait(&worker->changed, &worker->lock);
            continue;
        }
        worker->host.announce(worker->host.context);
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

static void free_worker(Worker *worker)
{
    for (Entry *entry; (entry = take_first(&worker->finished)) != NULL;) {
        LIST_FREE(&entry->outcome.table);
        LIST_FREE(&entry->outcome.pixels);
        class_free(&entry->outcome.class);
        handout_free(&entry->outcome.job.handout);
        free(entry);
    }
    frame_free(&worker->frame);
    frame_free(&worker->spare);
    stage_free(&worker->stage);
    pool_destroy(worker->task.pool);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}

Worker *worker_create(int threads, Host host)
{
    Worker *const worker = calloc(1, sizeof *worker);
    if (worker == NULL)
        return NULL;
    worker->host = host;
    worker->task.pool = pool_create(threads);
    stage_init(&worker->stage, &worker->task);
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->changed, NULL);
    if (pthread_create(&worker->thread, NULL, serve, worker) == 0)
        return worker;
    free_worker(worker);
    return NULL;
}

static bool is_showing(const Worker *worker)
{
    return worker->in_hand != NULL && worker->in_hand->kind == JOB_SHOW;
}

static void drop_everything(Worker *worker)
{
    worker->has_request = false;
    while (worker->waiting != NULL)
        append(&worker->finished, take_first(&worker->waiting));
    task_cancel(&worker->task);
}

void worker_drop_frames(Worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    worker->has_request = false;
    if (is_showing(worker))
        task_cancel(&worker->task);
    pthread_mutex_unlock(&worker->lock);
}

bool worker_has_files(Worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    const bool has_files = worker->waiting != NULL || worker->finished != NULL ||
                           (worker->in_hand != NULL && !is_showing(worker));
    pthread_mutex_unlock(&worker->lock);
    return has_files;
}

void worker_destroy(Worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    drop_everything(worker);
    worker->is_closing = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    free_worker(worker);
}

uint32_t worker_show(Worker *worker, const Settings *settings, bool interrupt, bool fits)
{
    pthread_mutex_lock(&worker->lock);
    const uint32_t request = ++worker->request_count;
    worker->request =
        (Job){.kind = JOB_SHOW, .request = request, .settings = *settings, .fits = fits};
    worker->has_request = true;
    if (worker->in_hand != NULL && worker->in_hand->kind == JOB_CLASS)
        task_cancel(&worker->task);
    if (interrupt && is_showing(worker)) {
        /* A model that is half read is still wanted, unless the mesh itself has changed. So is a
         * tree that is half built, if the method stays too. */
        const Settings *const before = &worker->in_hand->settings;
        const int phase = atomic_load(&worker->task.phase);
        const bool has_same_method = settings->method == before->method && !before->right.is_shown;
        if (settings_redo(before, settings) == REDO_MESH ||
            !(phase == PHASE_LOADING || (phase == PHASE_BUILDING && has_same_method)))
            task_cancel(&worker->task);
    }
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    return request;
}

void worker_drop_jobs(Worker *worker, JobKind kind)
{
    pthread_mutex_lock(&worker->lock);
    if (worker->in_hand != NULL && worker->in_hand->kind == kind)
        task_cancel(&worker->task);
    for (Entry **link = &worker->waiting; *link != NULL;) {
        if ((*link)->outcome.job.kind == kind)
            free(take_first(link));
        else
            link = &(*link)->next;
    }
    pthread_mutex_unlock(&worker->lock);
}

bool worker_submit(Worker *worker, const Job *job)
{
    Entry *const entry = calloc(1, sizeof *entry);
    if (entry == NULL)
        return false;
    if (job->kind == JOB_DUMP || job->kind == JOB_PREVIEW || job->kind == JOB_CLASS)
        worker_drop_jobs(worker, job->kind);
    entry->outcome.job = *job;
    pthread_mutex_lock(&worker->lock);
    append(&worker->waiting, entry);
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    return true;
}

void worker_cancel(Worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    drop_everything(worker);
    pthread_mutex_unlock(&worker->lock);
    worker->host.announce(worker->host.context);
}

bool worker_take_frame(Worker *worker, Frame *frame)
{
    pthread_mutex_lock(&worker->lock);
    const bool has_frame = worker->has_frame;
    if (has_frame)
        frame_swap(frame, &worker->frame);
    worker->has_frame = false;
    pthread_mutex_unlock(&worker->lock);
    return has_frame;
}

bool worker_take_outcome(Worker *worker, Outcome *outcome)
{
    pthread_mutex_lock(&worker->lock);
    Entry *const entry = worker->has_failure ? NULL : take_first(&worker->finished);
    const bool has_outcome = worker->has_failure || entry != NULL;
    if (has_outcome)
        *outcome = entry != NULL ? entry->outcome : worker->failure;
    worker->has_failure = false;
    pthread_mutex_unlock(&worker->lock);
    free(entry);
    return has_outcome;
}

Progress worker_progress(Worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    const Progress progress = {
        .is_busy = worker->in_hand != NULL || worker->has_request || worker->waiting != NULL,
        .busy_ms = worker->in_hand != NULL ? worker->host.now_ms() - worker->in_hand_since_ms : 0,
        .phase = (Phase)atomic_load(&worker->task.phase),
        .percent = atomic_load(&worker->task.percent)};
    pthread_mutex_unlock(&worker->lock);
    return progress;
}
