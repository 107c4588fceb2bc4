#include "zbuffer/homework/homework.h"

#include "edge_mask.h"
#include "evidence.h"
#include "zbuffer/base/random.h"
#include "zbuffer/readers/picture_file.h"

/* In a smaller picture of the assignment, some mistakes would not show. */
static const Pair SMALLEST_ASSIGNMENT = {320, 240};

void homework_free(Homework *homework)
{
    LIST_FREE(&homework->numbers);
}

bool homework_open(Task *task, Homework *homework, const Settings *settings)
{
    if (strcmp(homework->path, settings->check) == 0 && homework->readings == settings->readings)
        return true;
    Task reading = {0};
    homework->path[0] = '\0';
    if (!picture_file_read(&reading, settings->check, &homework->size, &homework->numbers))
        homework->size = (Pair){0, 0};
    if (reading.problem.kind == PROBLEM_NO_MEMORY)
        return task_fail(task, &reading.problem);
    homework->unread = refusal_of(&reading.problem);
    homework->readings = settings->readings;
    return text_copy(homework->path, sizeof homework->path, settings->check);
}

bool homework_paint(Task *task, const Homework *homework, Pixels *pixels, Pair *size)
{
    enum { LONGEST_SIDE = 1024 };
    const int step = (int_max(homework->size.x, homework->size.y) - 1) / LONGEST_SIDE + 1;
    *size = (Pair){(homework->size.x + step - 1) / step, (homework->size.y + step - 1) / step};
    if (!LIST_RESIZE(task, pixels, (size_t)size->x * (size_t)size->y))
        return false;
    for (int i = 0; i < size->x * size->y; i++) {
        const uint32_t number = homework_number(homework, i % size->x * step, i / size->x * step);
        pixels->items[i] =
            number == NO_FACET ? WHITE : 0x181818 + ((Colour)random_mix(number) & 0xBFBFBF);
    }
    return true;
}

static void find_wrong_pixels(const Evidence *evidence, Judgement *judgement, Verdict *verdict)
{
    const Pair size = verdict->size;
    Sighting *const seen = &verdict->seen;
    Triangle last[2] = {0};
    seen->box = (Box){size.x, size.y, 0, 0};
    for (int row = 0; row < size.y && task_goes_on(evidence->task); row++) {
        const uint32_t *const own =
            &evidence->homework->numbers.items[(size_t)row * (size_t)size.x];
        const size_t first = framebuffer_index(evidence->truth, 0, row);
        const uint32_t *const exact = &evidence->truth->facets.items[first];
        for (int column = 0; column < size.x; column++) {
            verdict->judged += evidence->edges.items[row * size.x + column] != ON_EDGE;
            if (own[column] == exact[column] ||
                !number_is_wrong(evidence, own[column], column, row, last))
                continue;
            judgement->is_wrong.items[first + (size_t)column] = true;
            judgement->count++;
            seen->missing += own[column] == NO_FACET;
            seen->extra += exact[column] == NO_FACET;
            seen->box = box_union(seen->box, box_of_pixel(column, row));
        }
    }
    verdict->wrong = judgement->count;
}

static Refusal refuse_unseen(const Evidence *evidence)
{
    const Pair size = evidence->homework->size;
    if (evidence->homework->unread.kind != PROBLEM_NONE)
        return evidence->homework->unread;
    if (evidence->settings->scene == SCENE_HOMEWORK &&
        (size.x < SMALLEST_ASSIGNMENT.x || size.y < SMALLEST_ASSIGNMENT.y))
        return (Refusal){PROBLEM_PICTURE_TOO_SMALL, SMALLEST_ASSIGNMENT.x,
                         .high = SMALLEST_ASSIGNMENT.y};
    return colours_refusal(evidence);
}

bool homework_judge(Homework *homework, const Run *exact, const Framebuffer *truth,
                    Judgement *judgement)
{
    Task *const task = exact->task;
    Verdict *const verdict = &homework->verdict;
    Evidence evidence = {task,          homework, exact->settings,
                         exact->screen, truth,    .judgement = judgement};
    *verdict =
        (Verdict){refuse_unseen(&evidence), homework->size, .cause = CAUSE_UNKNOWN,
                  .also = CAUSE_UNKNOWN, .is_parallel = exact->screen->camera.perspective == 0};
    if (!LIST_RESIZE(task, &judgement->is_wrong, truth->facets.count))
        return false;
    memset(judgement->is_wrong.items, false, judgement->is_wrong.count);
    judgement->count = 0;
    if (verdict->refusal.kind == PROBLEM_NONE &&
        edge_mask_make(task, exact->screen, &evidence.edges)) {
        find_wrong_pixels(&evidence, judgement, verdict);
        (verdict->wrong == 0 ? find_untested : diagnose)(&evidence, verdict);
        if (verdict->wrong > 0 && verdict->cause == CAUSE_UNKNOWN)
            verdict->refusal = smoothing_refusal(&evidence);
    }
    LIST_FREE(&evidence.edges);
    return task_goes_on(task);
}
