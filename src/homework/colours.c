/* Pictures whose colours are not facets' numbers. They are refused, and not marked. */
#include "edge_mask.h"
#include "evidence.h"
#include "zbuffer/raster/exact_depth.h"

#include <stdio.h>

enum { NEARBY = 2 }; /* pixels */

static uint32_t with_red_for_blue(uint32_t colour)
{
    return (colour & 0xFF) << 16 | (colour & 0xFF00) | colour >> 16;
}

static Refusal naming_colour(ProblemKind kind, uint32_t colour, uint32_t facet_count)
{
    Refusal refusal = {kind, .high = facet_count};
    (void)snprintf(refusal.detail, sizeof refusal.detail, "(%u, %u, %u)", colour >> 16,
                   colour >> 8 & 0xFF, colour & 0xFF);
    return refusal;
}

/* The colour that most of the pixels beside the scene have, if there is one (Boyer and Moore's
 * vote).
 */
static uint32_t background_of(const Evidence *evidence)
{
    const Pair size = evidence->homework->size;
    uint32_t leader = NO_FACET;
    size_t lead = 0;
    size_t voters = 0;
    for (int pixel = 0; pixel < size.x * size.y; pixel += 7) {
        if (framebuffer_facet(evidence->truth, pixel % size.x, pixel / size.x) != NO_FACET)
            continue;
        const uint32_t colour = evidence->homework->numbers.items[pixel];
        leader = lead == 0 ? colour : leader;
        lead = colour == leader ? lead + 1 : lead - 1;
        voters++;
    }
    return 4 * lead > voters ? leader : NO_FACET;
}

/* A few stray colours are only wrong pixels. */
Refusal colours_refusal(const Evidence *evidence)
{
    const IndexList *const numbers = &evidence->homework->numbers;
    const uint32_t most = mesh_facet_count(evidence->screen->mesh);
    const uint32_t found = background_of(evidence);
    const uint32_t background = found > most && with_red_for_blue(found) > most ? found : NO_FACET;
    size_t drawn = 0;
    size_t strange = 0;
    size_t strange_if_swapped = 0;
    uint32_t example = NO_FACET;
    for (const uint32_t *own = numbers->items; own < numbers->items + numbers->count; own++) {
        if (*own == NO_FACET || *own == background)
            continue;
        drawn++;
        strange += *own > most;
        strange_if_swapped += with_red_for_blue(*own) > most;
        example = example == NO_FACET && *own > most ? *own : example;
    }
    if (2 * strange > drawn)
        return naming_colour(20 * strange_if_swapped < drawn ? PROBLEM_PICTURE_SWAPPED
                                                             : PROBLEM_PICTURE_NOT_IDS,
                             example, most);
    if (background != NO_FACET)
        return naming_colour(drawn > 0 ? PROBLEM_PICTURE_BACKGROUND : PROBLEM_PICTURE_NOT_IDS,
                             background, most);
    return (Refusal){0};
}

/* Smoothing leaves a thin line of a colour that no facet nearby has. Each channel lies between
 * theirs, or a little past them, since a sharp filter overshoots. */
static bool is_blend(const Evidence *evidence, int column, int row)
{
    const uint32_t own = homework_number(evidence->homework, column, row);
    const Box box =
        box_overlap((Box){column - NEARBY, row - NEARBY, column + NEARBY + 1, row + NEARBY + 1},
                    screen_picture(evidence->screen));
    int alike = 0;
    Interval ranges[3] = {{255, 0}, {255, 0}, {255, 0}};
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            const uint32_t facet = framebuffer_facet(evidence->truth, x, y);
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
    return alike <= 2 * (2 * NEARBY + 1) &&
           (own == NO_FACET || own > mesh_facet_count(evidence->screen->mesh) ||
            !screen_hit_facet(evidence->screen, own, false, column, row, &(Triangle){0}, NULL));
}

/* Smoothing runs along whole edges. A few such colours are chance. */
Refusal smoothing_refusal(const Evidence *evidence)
{
    const Pair size = evidence->homework->size;
    uint64_t blends = 0;
    for (int row = 0; row < size.y && task_goes_on(evidence->task); row++)
        for (int column = 0; column < size.x; column++)
            blends += evidence->judgement->is_wrong
                          .items[framebuffer_index(evidence->truth, column, row)] &&
                      evidence->edges.items[row * size.x + column] != AWAY_FROM_EDGES &&
                      is_blend(evidence, column, row);
    const bool is_smoothed =
        4 * blends > evidence->judgement->count && 8 * blends > (uint64_t)int_max(size.x, size.y);
    return (Refusal){.kind = is_smoothed ? PROBLEM_PICTURE_SMOOTHED : PROBLEM_NONE};
}
