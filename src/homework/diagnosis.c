/* Each usual mistake is made on purpose. The likely cause is the one whose picture is most like the
 * student's, if it explains at least three quarters of the wrong pixels. */
#include "diagnosis.h"

#include "edge_mask.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/sort.h"
#include "zbuffer/fast/routes.h"
#include "zbuffer/methods/methods.h"
#include "zbuffer/raster/exact_depth.h"

enum { NEARBY = 2 }; /* pixels */

typedef struct {
    const Evidence *evidence;
    Verdict *verdict;
    uint64_t fewest_unexplained;
} Search;

static bool consider(Search *search, Cause cause, uint64_t unexplained)
{
    if (unexplained >= search->fewest_unexplained)
        return false;
    search->fewest_unexplained = unexplained;
    search->verdict->cause = cause;
    return true;
}

/* Three of the mistakes only read the true picture in another way. */
static uint64_t count_unexplained(const Homework *homework, Cause cause, const Framebuffer *picture,
                                  uint64_t enough)
{
    const Pair size = homework->size;
    uint64_t unexplained = 0;
    for (int row = 0; row < size.y && unexplained < enough; row++) {
        for (int column = 0; column < size.x; column++) {
            const Pair from = {cause == CAUSE_MIRRORED ? size.x - 1 - column : column,
                               cause == CAUSE_UPSIDE_DOWN ? size.y - 1 - row : row};
            uint32_t facet = framebuffer_facet(picture, from.x, from.y);
            facet -= cause == CAUSE_NUMBERED_FROM_ZERO && facet != NO_FACET;
            unexplained += facet != homework_number(homework, column, row) &&
                           homework->edges.items[from.y * size.x + from.x] != ON_EDGE;
        }
    }
    return unexplained;
}

static void try_picture(Search *search, Cause cause, const Framebuffer *picture)
{
    consider(
        search, cause,
        count_unexplained(search->evidence->homework, cause, picture, search->fewest_unexplained));
}

/* Where facet 1 is missing, the pixels are 0 too. So the other facets must bear it out. */
static void try_from_zero(Search *search)
{
    const Framebuffer *const truth = &search->evidence->viewport->truth;
    uint64_t others = 0;
    for (size_t i = 0; i < truth->facets.count; i++)
        others += truth->facets.items[i] > 1;
    const uint64_t unexplained = count_unexplained(
        search->evidence->homework, CAUSE_NUMBERED_FROM_ZERO, truth, search->fewest_unexplained);
    if (others == 0 || unexplained <= others / 2)
        consider(search, CAUSE_NUMBERED_FROM_ZERO, unexplained);
}

static void keep_farthest(Framebuffer *picture, const Triangle *triangle)
{
    for (int row = triangle->box.top; row < triangle->box.bottom; row++) {
        const Span span = triangle_span(triangle, row);
        for (int column = span.left; column < span.right; column++) {
            const size_t pixel = framebuffer_index(picture, column, row);
            const float nearness = triangle_nearness(triangle, column, row);
            if (picture->facets.items[pixel] == NO_FACET ||
                nearness < picture->nearness.items[pixel]) {
                picture->facets.items[pixel] = triangle->facet;
                picture->nearness.items[pixel] = nearness;
            }
        }
    }
}

static void try_farthest(Search *search)
{
    Task *const task = search->evidence->task;
    const Screen *const screen = &search->evidence->viewport->screen;
    Framebuffer picture = {0};
    if (framebuffer_fit(task, &picture, screen->area, (Planes){.nearness = true})) {
        framebuffer_clear(&picture, screen->area);
        Walk walk = screen_walk(screen, (Range){0, (uint32_t)screen->mesh->triangles.count}, false);
        for (Triangle triangle; screen_next(&walk, &triangle) && task_goes_on(task);)
            keep_farthest(&picture, &triangle);
        try_picture(search, CAUSE_FARTHEST_WINS, &picture);
    }
    framebuffer_free(&picture);
}

/* With no depth test the last facet wins, so it depends on the order of the student's dump. */
static void try_order(Search *search, MethodId method, Order order)
{
    const Evidence *const evidence = search->evidence;
    Settings settings = *evidence->settings;
    settings.order = order;
    settings.method = method;
    const RunSetup setup = {METHODS[method], &evidence->viewport->screen, .settings = &settings,
                            .route = route_for(&settings)};
    Run run = {0};
    if (run_start(&run, evidence->task, &setup) && run_go_to(&run, RUN_END))
        try_picture(search, CAUSE_NO_DEPTH_TEST, &run.framebuffer);
    run_free(&run);
}

/* Of one facet's pixels in one picture. */
typedef struct {
    Vec2 sum;
    uint32_t count;
    bool is_cut; /* by the picture's border */
} Blot;

static void gather_blots(const Evidence *evidence, Blot (*blots)[2])
{
    const Pair size = evidence->homework->size;
    const uint32_t facet_count = mesh_facet_count(evidence->viewport->screen.mesh);
    for (int row = 0; row < size.y; row++) {
        for (int column = 0; column < size.x; column++) {
            const uint32_t facets[2] = {framebuffer_facet(&evidence->viewport->truth, column, row),
                                        homework_number(evidence->homework, column, row)};
            for (int i = 0; i < 2; i++) {
                Blot *const blot = &blots[facets[i] <= facet_count ? facets[i] : NO_FACET][i];
                blot->sum = vec2_add(blot->sum, (Vec2){column, row});
                blot->count++;
                blot->is_cut |= !box_holds((Box){1, 1, size.x - 1, size.y - 1}, column, row);
            }
        }
    }
}

/* By how much the middle of a facet has moved, as a median, and to a quarter of a pixel. */
static Vec2 estimate_shift(const Evidence *evidence)
{
    const size_t facet_count = mesh_facet_count(evidence->viewport->screen.mesh);
    Blot(*const blots)[2] = task_allocate(evidence->task, facet_count + 1, sizeof *blots);
    double *const moves = task_allocate(evidence->task, 2 * facet_count, sizeof *moves);
    size_t count = 0;
    if (blots != NULL && moves != NULL) {
        gather_blots(evidence, blots);
        for (int takes_cut = 0; takes_cut < 2 && count == 0; takes_cut++) {
            for (size_t facet = 1; facet <= facet_count; facet++) {
                const Blot exact = blots[facet][0];
                const Blot own = blots[facet][1];
                if (exact.count == 0 || own.count == 0 || (exact.is_cut || own.is_cut) > takes_cut)
                    continue;
                moves[count] = own.sum.x / own.count - exact.sum.x / exact.count;
                moves[facet_count + count++] = own.sum.y / own.count - exact.sum.y / exact.count;
            }
        }
    }
    const Vec2 shift = count == 0 ? (Vec2){0, 0}
                                  : (Vec2){rint(4 * sort_median(moves, count)) / 4,
                                           rint(4 * sort_median(moves + facet_count, count)) / 4};
    free((void *)blots);
    free(moves);
    return shift;
}

static uint64_t count_after_shift(const Evidence *evidence, Viewport *shifted, Vec2 shift,
                                  uint64_t enough)
{
    const Screen *const screen = &evidence->viewport->screen;
    Settings settings = *evidence->settings;
    settings.viewpoint.pan.x -= shift.x / screen->camera.pixels_per_unit;
    settings.viewpoint.pan.y += shift.y / screen->camera.pixels_per_unit;
    viewport_aim(shifted, screen->mesh, &settings, screen_picture(screen));
    return viewport_find_truth(evidence->task, shifted)
               ? count_unexplained(evidence->homework, CAUSE_SHIFTED, &shifted->truth, enough)
               : enough;
}

/* Few or cut facets give a poor estimate. If it helps at all, ever smaller moves improve it. */
static void try_shift(Search *search)
{
    enum { LONGEST_MOVE = 32, MOVE_SIZES = 8 };
    static const Vec2 WAYS[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    const Evidence *const evidence = search->evidence;
    const uint64_t promising = search->verdict->wrong - search->verdict->wrong / 10;
    Viewport shifted = {0};
    Vec2 shift = estimate_shift(evidence);
    uint64_t fewest = count_after_shift(evidence, &shifted, shift, promising);
    for (size_t i = 0; i < MOVE_SIZES * COUNT_OF(WAYS) && fewest > 0 && fewest < promising; i++) {
        const double length = ldexp(LONGEST_MOVE, -(int)(i / COUNT_OF(WAYS)));
        const Vec2 way = WAYS[i % COUNT_OF(WAYS)];
        const Vec2 moved = {shift.x + length * way.x, shift.y + length * way.y};
        const uint64_t count = count_after_shift(evidence, &shifted, moved, fewest);
        shift = count < fewest ? moved : shift;
        fewest = count < fewest ? count : fewest;
    }
    if (fewest < promising && consider(search, CAUSE_SHIFTED, fewest))
        search->verdict->shift = shift;
    viewport_free(&shifted);
}

static Box nearby(const Evidence *evidence, int column, int row)
{
    return box_overlap((Box){column - NEARBY, row - NEARBY, column + NEARBY + 1, row + NEARBY + 1},
                       screen_picture(&evidence->viewport->screen));
}

static bool is_empty(const Evidence *evidence, int column, int row)
{
    return homework_number(evidence->homework, column, row) == NO_FACET;
}

static bool is_beside_edge(const Evidence *evidence, int column, int row)
{
    return evidence->homework->edges.items[row * evidence->homework->size.x + column] ==
           BESIDE_EDGE;
}

/* The student's number is right for the next pixel, as it is where an edge has moved a little. */
static bool is_off_by_edge(const Evidence *evidence, int column, int row)
{
    const uint32_t own = homework_number(evidence->homework, column, row);
    bool is_next = false;
    for (int y = row - 1; y <= row + 1; y++)
        for (int x = column - 1; x <= column + 1; x++)
            is_next |= framebuffer_facet(&evidence->viewport->truth, x, y) == own;
    return is_next && is_beside_edge(evidence, column, row);
}

/* How far the student's facet is behind the right one; negative if either misses the pixel. */
static double depth_gap(const Evidence *evidence, int column, int row)
{
    const Screen *const screen = &evidence->viewport->screen;
    const uint32_t facets[2] = {homework_number(evidence->homework, column, row),
                                framebuffer_facet(&evidence->viewport->truth, column, row)};
    double depths[2];
    for (int i = 0; i < 2; i++)
        if (facets[i] == NO_FACET || facets[i] > mesh_facet_count(screen->mesh) ||
            !screen_hit_facet(screen, facets[i], false, column, row, &(Triangle){0}, &depths[i]))
            return -1;
    return fabs(depths[0] - depths[1]);
}

static bool is_behind(const Evidence *evidence, int column, int row)
{
    return depth_gap(evidence, column, row) >= 0;
}

/* Through a crack one sees nothing, or a facet behind. The right facet is drawn close by. */
static bool is_crack(const Evidence *evidence, int column, int row)
{
    const Homework *const homework = evidence->homework;
    const uint32_t right = framebuffer_facet(&evidence->viewport->truth, column, row);
    const Box box = nearby(evidence, column, row);
    bool is_thin = false;
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            is_thin |= homework_number(homework, x, y) == right;
    return is_thin && (is_empty(evidence, column, row) ||
                       (is_beside_edge(evidence, column, row) && is_behind(evidence, column, row)));
}

/* Rounded depths let facets through along the edges too, but only those that are close behind. */
static bool is_deep_hole(const Evidence *evidence, int column, int row)
{
    return is_empty(evidence, column, row) ||
           depth_gap(evidence, column, row) >
               evidence->viewport->screen.camera.viewpoint.radius / 50;
}

/* Smoothing leaves a thin line of a colour that no facet nearby has. Each channel lies between
 * theirs, or a little past them, since a sharp filter overshoots. */
static bool is_blend(const Evidence *evidence, int column, int row)
{
    const uint32_t own = homework_number(evidence->homework, column, row);
    const Box box = nearby(evidence, column, row);
    int alike = 0;
    Interval ranges[3] = {{255, 0}, {255, 0}, {255, 0}};
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            const uint32_t facet = framebuffer_facet(&evidence->viewport->truth, x, y);
            if (facet == own)
                return false;
            alike += homework_number(evidence->homework, x, y) == own;
            for (int channel = 0; channel < 3; channel++)
                ranges[channel] = interval_including(ranges[channel], facet >> 8 * channel & 0xFF);
        }
    }
    for (int channel = 0; channel < 3; channel++) {
        const double value = own >> 8 * channel & 0xFF;
        const double overshoot = ceil((ranges[channel].to - ranges[channel].from) / 4);
        if (value < ranges[channel].from - overshoot || value > ranges[channel].to + overshoot)
            return false;
    }
    return alike <= 2 * (2 * NEARBY + 1) && !is_behind(evidence, column, row);
}

static uint64_t count_wrong(const Evidence *evidence,
                            bool (*is_of_kind)(const Evidence *, int, int))
{
    const Pair size = evidence->homework->size;
    uint64_t count = 0;
    for (int row = 0; row < size.y && task_goes_on(evidence->task); row++)
        for (int column = 0; column < size.x; column++)
            count += evidence->judgement->is_wrong
                         .items[framebuffer_index(&evidence->viewport->truth, column, row)] &&
                     is_of_kind(evidence, column, row);
    return count;
}

/* Smoothing runs along whole edges. A few such colours are chance. */
static bool is_smoothed(const Evidence *evidence, uint64_t wrong)
{
    const uint64_t blends = count_wrong(evidence, is_blend);
    return 4 * blends > wrong &&
           8 * blends > (uint64_t)int_max(evidence->homework->size.x, evidence->homework->size.y);
}

/* With no known cause, what most wrong pixels have in common still tells where to look. */
static TextId find_advice(const Evidence *evidence, uint64_t wrong)
{
    const uint64_t most = wrong - wrong / 10;
    const uint64_t behind = count_wrong(evidence, is_behind);
    if (behind >= most)
        return TXT_ADVICE_DEPTH;
    if (behind + count_wrong(evidence, is_empty) >= most)
        return TXT_ADVICE_MISSING;
    return 2 * count_wrong(evidence, is_off_by_edge) > wrong ? TXT_ADVICE_EDGES : TXT_CAUSE_UNKNOWN;
}

bool diagnose(const Evidence *evidence, Verdict *verdict)
{
    const uint64_t wrong = verdict->wrong;
    Search search = {evidence, verdict, .fewest_unexplained = wrong / 4 + 1};
    for (Cause cause = CAUSE_UPSIDE_DOWN; cause <= CAUSE_MIRRORED; cause++)
        try_picture(&search, cause, &evidence->viewport->truth);
    try_from_zero(&search);
    try_farthest(&search);
    try_order(&search, METHOD_PAINTER, ORDER_NUMBER);
    for (Order order = 0; order < ORDER_COUNT; order++)
        try_order(&search, METHOD_UNSORTED, order);
    if (verdict->cause == CAUSE_UNKNOWN)
        try_shift(&search);
    if (verdict->cause == CAUSE_UNKNOWN && is_smoothed(evidence, wrong))
        return file_fail(evidence->task, &(Problem){.kind = PROBLEM_PICTURE_SMOOTHED},
                         evidence->homework->path);
    if (verdict->cause == CAUSE_UNKNOWN && 4 * count_wrong(evidence, is_deep_hole) > wrong)
        consider(&search, CAUSE_CRACKS, wrong - count_wrong(evidence, is_crack));
    if (verdict->cause == CAUSE_UNKNOWN)
        verdict->advice = find_advice(evidence, wrong);
    return task_goes_on(evidence->task);
}
