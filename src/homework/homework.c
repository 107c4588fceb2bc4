#include "zbuffer/homework/homework.h"

#include "diagnosis.h"
#include "edge_mask.h"

#include "zbuffer/base/file.h"
#include "zbuffer/raster/exact_depth.h"
#include "zbuffer/readers/picture_file.h"

#include <stdio.h>

#define KEY_AND_WORDING(id, key) [id] = {key, TXT_##id},
static const struct {
    const char *key;
    TextId wording;
} NAMES[] = {CAUSES(KEY_AND_WORDING)};

const char *cause_key(Cause cause)
{
    return NAMES[cause].key;
}

Sentence verdict_sentence(const Verdict *verdict)
{
    const TextId why =
        verdict->advice != TXT_NONE ? verdict->advice : NAMES[verdict->cause].wording;
    return (Sentence){verdict->wrong == 0 && verdict->advice == TXT_NONE ? TXT_HOMEWORK_RIGHT : why,
                      {{"right", verdict->shift.x}, {"down", verdict->shift.y}}};
}

void homework_free(Homework *homework)
{
    LIST_FREE(&homework->numbers);
    LIST_FREE(&homework->edges);
}

bool homework_open(Task *task, Homework *homework, const Settings *settings)
{
    if (strcmp(homework->path, settings->check) == 0 && homework->readings == settings->readings)
        return true;
    Homework opened = {.readings = settings->readings};
    text_copy(opened.path, sizeof opened.path, settings->check);
    const bool is_read = picture_file_read(task, opened.path, &opened.size, &opened.numbers);
    homework_free(is_read ? homework : &opened);
    if (is_read)
        *homework = opened;
    return is_read;
}

/* The colour of all four corners, or NO_FACET if they differ. */
static uint32_t background_of(const Homework *homework)
{
    const Pair last = {homework->size.x - 1, homework->size.y - 1};
    const uint32_t first = homework_number(homework, 0, 0);
    return first == homework_number(homework, last.x, 0) &&
                   first == homework_number(homework, 0, last.y) &&
                   first == homework_number(homework, last.x, last.y)
               ? first
               : NO_FACET;
}

/* A few stray colours are only wrong pixels. */
static bool check_colours(Task *task, const Homework *homework, uint32_t facet_count)
{
    size_t drawn = 0;
    size_t strange = 0;
    uint32_t example = 0;
    for (size_t i = 0; i < homework->numbers.count; i++) {
        const uint32_t number = homework->numbers.items[i];
        drawn += number != NO_FACET;
        strange += number > facet_count;
        example = example == 0 && number > facet_count ? number : example;
    }
    if (2 * strange <= drawn && background_of(homework) <= facet_count)
        return true;
    Problem problem = {.kind = PROBLEM_PICTURE_NOT_IDS, .high = facet_count};
    (void)snprintf(problem.detail, sizeof problem.detail, "(%u, %u, %u)", example >> 16,
                   example >> 8 & 0xFF, example & 0xFF);
    return file_fail(task, &problem, homework->path);
}

/* Where two facets pass through each other, the line between them is an edge too. */
static bool is_tie(const Screen *screen, const uint32_t facets[2], int column, int row)
{
    DepthPlane planes[2];
    for (int i = 0; i < 2; i++) {
        Triangle triangle;
        if (facets[i] == NO_FACET || facets[i] > mesh_facet_count(screen->mesh) ||
            !screen_hit_facet(screen, facets[i], false, column, row, &triangle, NULL))
            return false;
        planes[i] = triangle.plane;
    }
    const float nearness = plane_nearness(&planes[0], column, row);
    const float parting =
        hypotf(planes[0].per_column - planes[1].per_column, planes[0].per_row - planes[1].per_row);
    const float snapping =
        (plane_steepness(&planes[0]) + plane_steepness(&planes[1])) / (float)SUBPIXELS;
    return fabsf(nearness - plane_nearness(&planes[1], column, row)) <=
           parting / (float)EDGE_REACHES_IN_PIXEL + snapping + 1e-6F * (1 + fabsf(nearness));
}

/* The facet's least and greatest nearness at the pixel, over the ways to cut it. A miss is
 * infinitely far. Only a quad that is warped or dented looks different with its other diagonal. */
static Interval nearness_of_any_cut(const Screen *screen, uint32_t facet, int column, int row)
{
    const Mesh *const mesh = screen->mesh;
    const Range corners = mesh_corners(mesh, facet);
    const uint32_t *const at = mesh->corners.items + corners.first;
    const bool has_two_cuts = corners.end - corners.first == 4 && !mesh_is_flat_quad(mesh, facet);
    Interval range = {INFINITY, -INFINITY};
    for (int from = 0; from < 2; from++) {
        Walk walk = screen_walk_facet(screen, facet, false);
        MeshTriangle halves[2];
        if (has_two_cuts) {
            halves[0] = (MeshTriangle){{at[from], at[from + 1], at[from + 2]}, facet};
            halves[1] = (MeshTriangle){{at[from], at[from + 2], at[(from + 3) % 4]}, facet};
            walk = screen_walk_list(screen, halves, 2, false);
        }
        Interval own = {-INFINITY, -INFINITY};
        for (Triangle triangle; screen_next(&walk, &triangle);) {
            if (!box_holds(triangle.box, column, row) || !triangle_covers(&triangle, column, row))
                continue;
            const double nearness = triangle_nearness(&triangle, column, row);
            const double slack =
                has_two_cuts ? plane_steepness(&triangle.plane) / (double)EDGE_REACHES_IN_PIXEL : 0;
            own = (Interval){real_max(own.from, nearness - slack),
                             real_max(own.to, nearness + slack)};
        }
        range = interval_including(interval_including(range, own.from), own.to);
    }
    return range;
}

static bool wins_by_another_cut(const Screen *screen, const uint32_t facets[2], int column, int row)
{
    if (facets[0] > mesh_facet_count(screen->mesh))
        return false;
    const double exact = facets[1] == NO_FACET
                             ? -INFINITY
                             : nearness_of_any_cut(screen, facets[1], column, row).from;
    return facets[0] == NO_FACET ? exact == -INFINITY
                                 : nearness_of_any_cut(screen, facets[0], column, row).to > exact;
}

static bool find_wrong_pixels(Task *task, const Homework *homework, const Viewport *viewport,
                              Judgement *judgement)
{
    const Framebuffer *const truth = &viewport->truth;
    if (!LIST_RESIZE(task, &judgement->is_wrong, truth->facets.count))
        return false;
    memset(judgement->is_wrong.items, false, judgement->is_wrong.count);
    judgement->count = 0;
    const uint8_t *edge = homework->edges.items;
    for (int row = 0; row < homework->size.y && task_goes_on(task); row++) {
        for (int column = 0; column < homework->size.x; column++, edge++) {
            const uint32_t facets[2] = {homework_number(homework, column, row),
                                        framebuffer_facet(truth, column, row)};
            const bool is_wrong = facets[0] != facets[1] && *edge != ON_EDGE &&
                                  !is_tie(&viewport->screen, facets, column, row) &&
                                  !wins_by_another_cut(&viewport->screen, facets, column, row);
            judgement->is_wrong.items[framebuffer_index(truth, column, row)] = is_wrong;
            judgement->count += is_wrong;
        }
    }
    return task_goes_on(task);
}

/* In a tiny picture, every pixel of the scene may lie on some edge. Then a blank one would pass. */
static bool is_too_small_to_judge(const Homework *homework, const Framebuffer *truth)
{
    bool has_scene = false;
    const uint8_t *edge = homework->edges.items;
    for (int row = 0; row < homework->size.y; row++) {
        for (int column = 0; column < homework->size.x; column++, edge++) {
            const bool is_covered = framebuffer_facet(truth, column, row) != NO_FACET;
            if (is_covered && *edge != ON_EDGE)
                return false;
            has_scene |= is_covered;
        }
    }
    return has_scene;
}

bool homework_judge(Task *task, Homework *homework, Viewport *viewport, const Settings *settings,
                    Judgement *judgement)
{
    if (!check_colours(task, homework, mesh_facet_count(viewport->screen.mesh)) ||
        !viewport_find_truth(task, viewport) ||
        !edge_mask_make(task, &viewport->screen, &homework->edges) ||
        !find_wrong_pixels(task, homework, viewport, judgement))
        return false;
    homework->verdict = (Verdict){.wrong = judgement->count, .cause = CAUSE_UNKNOWN};
    if (judgement->count == 0 && is_too_small_to_judge(homework, &viewport->truth))
        homework->verdict.advice = TXT_ADVICE_TOO_SMALL;
    return judgement->count == 0 ||
           diagnose(&(Evidence){task, homework, viewport, settings, judgement}, &homework->verdict);
}
