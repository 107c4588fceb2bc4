/* Why a picture is wrong. Mistakes are made on purpose, alone and together, to find those that give
 * the student's picture. A cause is named only if the picture cannot be explained without it. */
#include "edge_mask.h"
#include "mistakes.h"
#include "shift.h"

enum { MOST_MISTAKES = 3, PROBES = 8, MOST_ROUNDS = 8, FEW_PIXELS = 8 };

static const Mistake RIMS = {CAUSE_CRACKS, MAY_SKIP_RIMS, .is_usual = false};
static const Mistake CLOSE_DEPTHS = {CAUSE_UNKNOWN, MAY_MISJUDGE_DEPTH, .is_usual = false};

typedef struct {
    const Mistake *mistakes[MOST_MISTAKES + 1];
    int count;
    Vec2 nudge; /* of the shift, by all that have been tried */
    Misfit misfit;
} Theory;

typedef LIST(Theory) Theories;

typedef struct {
    Task *task;
    Imitation imitation;
    int height;
    Vec2 shifts[FRAME_SLIPS + 1];
    ImitatedRow *rooms; /* one for each thread */
    Misfit *of_rows;    /* of the theory that was tested last */
    Program tested;
    Theories rivals;
    int probes[2 * PROBES]; /* rows with wrong pixels, and rows that are still unexplained */
    uint64_t enough;        /* unexplained pixels in those, to rule a rival out */
} Search;

static Theory theory_with(Theory theory, const Mistake *mistake)
{
    theory.mistakes[theory.count++] = mistake;
    theory.nudge = vec2_add(theory.nudge, mistake->nudge);
    return theory;
}

static Theory theory_without(Theory theory, int index)
{
    for (theory.count--; index < theory.count; index++)
        theory.mistakes[index] = theory.mistakes[index + 1];
    return theory;
}

static Program program_of(const Search *search, const Theory *theory)
{
    Program program = {0};
    for (int i = 0; i < theory->count; i++)
        program.slips |= theory->mistakes[i]->slips;
    if ((program.slips & IS_SHIFTED) != 0)
        program.shift = vec2_add(theory->nudge, search->shifts[program.slips & FRAME_SLIPS]);
    return program;
}

static void test_rows(void *context, size_t first, size_t end, int thread)
{
    const Search *const search = context;
    for (size_t row = first; row < end && task_goes_on(search->task); row++)
        search->of_rows[row] = imitation_compare(&search->imitation, &search->tested, (int)row,
                                                 &search->rooms[thread]);
}

/* On the whole picture. */
static Theory tested(Search *search, Theory theory)
{
    search->tested = program_of(search, &theory);
    pool_run_slices(search->task->pool, (size_t)search->height, 32, test_rows, search);
    theory.misfit = (Misfit){0, 0};
    for (int row = 0; row < search->height; row++) {
        theory.misfit.unexplained += search->of_rows[row].unexplained;
        theory.misfit.spoiled += search->of_rows[row].spoiled;
    }
    return theory;
}

/* Spreads them evenly over the pixels that the last test has left unexplained. */
static void choose_probes(const Search *search, uint64_t unexplained, int probes[PROBES])
{
    uint64_t passed = 0;
    for (int row = 0, found = 0; row < search->height; row++)
        for (passed += search->of_rows[row].unexplained;
             found < PROBES && 2 * PROBES * passed > (uint64_t)(2 * found + 1) * unexplained;
             found++)
            probes[found] = row;
}

static void probe(void *context, size_t index, int thread)
{
    const Search *const search = context;
    Theory *const rival = &search->rivals.items[index];
    const Program program = program_of(search, rival);
    rival->misfit.unexplained = 0;
    for (int i = 2 * PROBES;
         i-- > 0 && rival->misfit.unexplained <= search->enough && task_goes_on(search->task);) {
        if (i < PROBES && search->probes[i] == search->probes[i + PROBES])
            continue;
        rival->misfit.unexplained += imitation_compare(&search->imitation, &program,
                                                       search->probes[i], &search->rooms[thread])
                                         .unexplained;
    }
}

/* Of the rivals, the first that does best in the probed rows. It empties their list. */
static Theory best_rival(Search *search, uint64_t enough)
{
    Theory best = {.misfit = {UINT64_MAX, 0}};
    search->enough = enough;
    pool_run(search->task->pool, search->rivals.count, probe, search);
    for (size_t i = 0; i < search->rivals.count; i++)
        if (search->rivals.items[i].misfit.unexplained < best.misfit.unexplained)
            best = search->rivals.items[i];
    search->rivals.count = 0;
    return best;
}

/* The rare ways of keeping a depth, if the test were reversed too, could give almost any picture.
 */
static bool go_together(const Mistake *a, const Mistake *b)
{
    const unsigned slips = a->slips | b->slips;
    return a->cause != b->cause &&
           ((slips & KEEPS_FARTHEST) == 0 ||
            (slips & (TAKES_MEAN_OF_TRIANGLE | TAKES_FIRST_CORNER | TAKES_NEAREST_CORNER)) == 0);
}

/* With each mistake from `first` on that has another cause. A failure stops the task. */
static void add_rivals(Search *search, Theory base, const Mistake *first)
{
    for (const Mistake *own = first; own < MISTAKES + MISTAKE_COUNT && base.count < MOST_MISTAKES;
         own++) {
        const Order order = search->imitation.evidence->settings->order;
        bool is_new = ((own->slips & IN_REVERSE_ORDER) == 0 || order == ORDER_REVERSE) &&
                      ((own->slips & IN_SHUFFLED_ORDER) == 0 || order == ORDER_SHUFFLE);
        for (int i = 0; i < base.count; i++)
            is_new &= go_together(base.mistakes[i], own);
        if (is_new)
            (void)LIST_PUSH(search->task, &search->rivals, theory_with(base, own));
    }
}

/* One mistake more or another in the place of one; and where that is not enough, any two. */
static Theory next_theory(Search *search, Theory theory)
{
    (void)LIST_PUSH(search->task, &search->rivals, theory);
    const uint64_t present = best_rival(search, UINT64_MAX).misfit.unexplained;
    for (int i = 0; i < theory.count; i++)
        add_rivals(search, theory_without(theory, i), MISTAKES);
    add_rivals(search, theory, MISTAKES);
    const Theory near = best_rival(search, present);
    if (near.misfit.unexplained == 0 || theory.count > 0)
        return near;
    for (const Mistake *own = MISTAKES; own < MISTAKES + MISTAKE_COUNT; own++)
        add_rivals(search, theory_with(theory, own), own + 1);
    const uint64_t enough =
        (near.misfit.unexplained < present ? near.misfit.unexplained : present) / 2;
    const Theory pair = best_rival(search, enough);
    return pair.misfit.unexplained <= enough ? pair : near;
}

/* `theory` is the one that was tested last. */
static Theory improved(Search *search, Theory theory)
{
    for (int round = 0; round < MOST_ROUNDS && theory.misfit.unexplained > 0; round++) {
        choose_probes(search, theory.misfit.unexplained, search->probes + PROBES);
        const Theory next = tested(search, next_theory(search, theory));
        if (next.misfit.unexplained >= theory.misfit.unexplained)
            break;
        theory = next;
    }
    return theory;
}

static bool is_far_better(Misfit better, Misfit worse)
{
    return worse.unexplained > 4 * better.unexplained;
}

/* Drops the mistakes that explain little. */
static Theory pruned(Search *search, Theory theory, Theory none)
{
    for (int i = theory.count; i-- > 0;) {
        const Theory rest = theory.count == 1 ? none : tested(search, theory_without(theory, i));
        if (!is_far_better(theory.misfit, rest.misfit) ||
            (theory.count > 1 && rest.misfit.unexplained < 2 * (uint64_t)FEW_PIXELS))
            return pruned(search, rest, none);
    }
    return theory;
}

/* In a fine mesh every pixel is near an edge, and cracks would explain anything. */
static bool has_room_for_cracks(const Evidence *evidence)
{
    const Pair size = evidence->homework->size;
    uint64_t covered = 0;
    uint64_t inner = 0;
    for (int row = 0; row < size.y; row++) {
        for (int column = 0; column < size.x; column++) {
            const bool is_covered = framebuffer_facet(evidence->truth, column, row) != NO_FACET;
            covered += is_covered;
            inner += is_covered && evidence->edges.items[row * size.x + column] == AWAY_FROM_EDGES;
        }
    }
    return 8 * inner > covered;
}

/* There are many ways to get cracks, so any pixels along the edges may be missing. Slightly wrong
 * depths show there too, and must be ruled out. */
static Theory with_cracks(Search *search, Theory theory, Theory none)
{
    if (theory.misfit.unexplained < FEW_PIXELS || !has_room_for_cracks(search->imitation.evidence))
        return theory;
    const Theory cracked = tested(search, theory_with(theory, &RIMS));
    if (8 * cracked.misfit.unexplained > 7 * theory.misfit.unexplained)
        return theory;
    const Theory best = pruned(search, improved(search, cracked), none);
    for (int i = 0; i < best.count; i++)
        if (best.mistakes[i] == &RIMS &&
            !is_far_better(
                best.misfit,
                tested(search, theory_with(theory_without(best, i), &CLOSE_DEPTHS)).misfit))
            return theory;
    return best.misfit.unexplained < theory.misfit.unexplained ? best : theory;
}

/* Other mistakes may, in the place of one of these, give the picture just as well. The most common
 * is then taken, and `alike` gets the causes of them all. */
static Theory most_common(Search *search, Theory theory, CauseSet *alike)
{
    for (int i = theory.count; i-- > 0;) {
        const Mistake *const own = theory.mistakes[i];
        add_rivals(search, theory_without(theory, i), MISTAKES);
        const size_t count = search->rivals.count;
        best_rival(search, theory.misfit.unexplained);
        CauseSet found = 1U << own->cause;
        for (const Theory *rival = search->rivals.items; rival < search->rivals.items + count;
             rival++) {
            const Mistake *const other = rival->mistakes[rival->count - 1];
            if ((found >> other->cause & 1) != 0 || other->slips == IS_SHIFTED ||
                rival->misfit.unexplained > theory.misfit.unexplained ||
                tested(search, *rival).misfit.unexplained > theory.misfit.unexplained)
                continue;
            found |= 1U << other->cause;
            if (theory.mistakes[i] == own && (own == &RIMS || other < own))
                theory.mistakes[i] = other;
        }
        *alike |= found;
    }
    return theory;
}

/* Among so many theories, one may come close by chance. So a theory must leave next to nothing
 * unexplained, or else only those of its mistakes count that move the whole picture or its numbers.
 */
static Theory without_guesses(Search *search, Theory theory, Theory none)
{
    const Program program = program_of(search, &theory);
    const bool is_loose = (program.slips & MAY_SKIP_RIMS) != 0 &&
                          (program.slips & (IS_SHIFTED | SAMPLES_CORNERS)) != 0;
    if (!is_loose && 100 * theory.misfit.unexplained <= none.misfit.unexplained)
        return theory;
    const bool is_far = vec2_dot(program.shift, program.shift) > 4;
    const unsigned plain = FRAME_SLIPS | LEAVES_OUT_HEIGHT | (is_far ? IS_SHIFTED : 0);
    for (int i = theory.count; i-- > 0;)
        if ((theory.mistakes[i]->slips & plain) == 0)
            theory = theory_without(theory, i);
    return pruned(search, tested(search, theory), none);
}

static void name_causes(Search *search, Verdict *verdict)
{
    const Theory none = tested(search, (Theory){.count = 0});
    choose_probes(search, none.misfit.unexplained, search->probes);
    CauseSet alike = 0;
    Theory theory = most_common(
        search, with_cracks(search, pruned(search, improved(search, none), none), none), &alike);
    const int found = theory.count;
    theory = without_guesses(search, theory, none);
    alike = theory.count == found ? alike : 0;
    /* A mistake that the student did not make would spoil pixels that the student has right. */
    if (theory.count == 0 || 50 * theory.misfit.spoiled > verdict->wrong)
        return;
    for (int i = 0; i < theory.count; i++) {
        const Cause cause = theory.mistakes[i]->cause;
        Cause *const place = verdict->cause == CAUSE_UNKNOWN ? &verdict->cause : &verdict->also;
        *place = *place == CAUSE_UNKNOWN && cause != verdict->cause ? cause : *place;
    }
    const Program program = program_of(search, &theory);
    const double half = (program.slips & SAMPLES_CORNERS) != 0 ? 0.5 : 0;
    verdict->shift =
        vec2_add(program.shift, (Vec2){(program.slips & FLIPS_COLUMNS) != 0 ? -half : half,
                                       (program.slips & FLIPS_ROWS) != 0 ? -half : half});
    for (int i = 0; i < theory.count; i++)
        alike &= ~(1U << theory.mistakes[i]->cause);
    verdict->alike = alike & ~(1U << CAUSE_UNKNOWN);
}

bool diagnose(const Evidence *evidence, Verdict *verdict)
{
    Task *const task = evidence->task;
    const IndexList *const numbers = &evidence->homework->numbers;
    size_t blank = 0;
    while (blank < numbers->count && numbers->items[blank] == NO_FACET)
        blank++;
    if (blank == numbers->count) {
        verdict->cause = CAUSE_EMPTY;
        return true;
    }
    Search search = {task, .height = verdict->size.y};
    search.rooms = task_allocate(task, (size_t)pool_threads(task->pool), sizeof *search.rooms);
    search.of_rows = task_allocate(task, (size_t)search.height, sizeof *search.of_rows);
    if (search.rooms != NULL && search.of_rows != NULL &&
        imitation_make(&search.imitation, evidence) &&
        shifts_measure(&search.imitation, search.shifts))
        name_causes(&search, verdict);
    imitation_free(&search.imitation);
    LIST_FREE(&search.rivals);
    free(search.rooms);
    free(search.of_rows);
    return task_goes_on(task);
}
