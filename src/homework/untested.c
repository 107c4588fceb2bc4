/* What a pass does not prove. Each usual mistake is made, to see whether it would have passed too.
 */
#include "mistakes.h"

static bool is_revealed(const Imitation *imitation, const Program *program, ImitatedRow rooms[2])
{
    enum { STRIDE = 29 }; /* so that the first rows are from all over the picture */
    const Evidence *const evidence = imitation->evidence;
    const Pair size = evidence->homework->size;
    Triangle last[2] = {0};
    for (int first = 0; first < STRIDE && task_goes_on(evidence->task); first++) {
        for (int row = first; row < size.y; row += STRIDE) {
            bool has_plain_row = false;
            imitation_draw(imitation, program, row, &rooms[0]);
            for (int column = 0; column < size.x; column++) {
                const uint32_t number = rooms[0].numbers[column];
                if (!number_is_wrong(evidence, number, column, row, last))
                    continue;
                /* The imitation cannot clip, and that must not be taken for the mistake. */
                if (!has_plain_row)
                    imitation_draw(imitation, &(Program){0}, row, &rooms[1]);
                has_plain_row = true;
                if (number != rooms[1].numbers[column])
                    return true;
            }
        }
    }
    return false;
}

static bool would_blank_pass(const Evidence *evidence)
{
    const Pair size = evidence->homework->size;
    Triangle last[2] = {0};
    for (int pixel = 0; pixel < size.x * size.y; pixel++)
        if (number_is_wrong(evidence, NO_FACET, pixel % size.x, pixel / size.x, last))
            return false;
    return true;
}

bool find_untested(const Evidence *evidence, Verdict *verdict)
{
    Imitation imitation = {0};
    ImitatedRow *const rooms = task_allocate(evidence->task, 2, sizeof *rooms);
    const bool is_made = rooms != NULL && imitation_make(&imitation, evidence);
    verdict->untested = (CauseSet)would_blank_pass(evidence) << CAUSE_EMPTY;
    for (const Mistake *own = MISTAKES; is_made && own < MISTAKES + MISTAKE_COUNT; own++)
        if (own->is_usual && (verdict->untested >> own->cause & 1) == 0 &&
            !is_revealed(&imitation, &(Program){.slips = own->slips}, rooms))
            verdict->untested |= 1U << own->cause;
    imitation_free(&imitation);
    free(rooms);
    return task_goes_on(evidence->task);
}
