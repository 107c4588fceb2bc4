/* The pixels that have a facet's number lie within that facet, however much of it is hidden or left
 * out. So each facet sets bounds on the shift, and together they leave little room. */
#include "shift.h"

static Vec2 shift_in_frame(const Imitation *imitation, const Program *frame, const Box *blots)
{
    const Mesh *const mesh = imitation->evidence->screen->mesh;
    const Pair size = imitation->evidence->homework->size;
    Interval across = {-INFINITY, INFINITY};
    Interval down = across;
    for (uint32_t facet = 1; facet <= mesh_facet_count(mesh); facet++) {
        const Box blot = blots[facet - ((frame->slips & COUNTS_FROM_ZERO) != 0)];
        const Range corners = mesh_corners(mesh, facet);
        Interval u = {INFINITY, -INFINITY};
        Interval v = u;
        if (box_is_empty(blot))
            continue;
        for (uint32_t corner = corners.first; corner < corners.end; corner++) {
            const Vec2 at = imitation_place(imitation, frame, mesh->corners.items[corner]);
            u = interval_including(u, (frame->slips & FLIPS_COLUMNS) != 0 ? size.x - at.x : at.x);
            v = interval_including(v, (frame->slips & FLIPS_ROWS) != 0 ? size.y - at.y : at.y);
        }
        across =
            interval_overlap(across, (Interval){blot.right - 0.5 - u.to, blot.left + 0.5 - u.from});
        down =
            interval_overlap(down, (Interval){blot.bottom - 0.5 - v.to, blot.top + 0.5 - v.from});
    }
    const Vec2 shift = {rint(across.from + across.to) / 2, rint(down.from + down.to) / 2};
    return real_is_finite(shift.x + shift.y) ? shift : (Vec2){0, 0};
}

bool shifts_measure(const Imitation *imitation, Vec2 shifts[FRAME_SLIPS + 1])
{
    const Homework *const homework = imitation->evidence->homework;
    const uint32_t count = mesh_facet_count(imitation->evidence->screen->mesh);
    Box *const blots = task_allocate(imitation->evidence->task, (size_t)count + 1, sizeof *blots);
    if (blots == NULL)
        return false;
    const uint32_t *number = homework->numbers.items;
    for (int row = 0; row < homework->size.y; row++) {
        for (int column = 0; column < homework->size.x; column++, number++) {
            const Box pixel = box_of_pixel(column, row);
            if (*number != NO_FACET && *number <= count)
                blots[*number] =
                    box_is_empty(blots[*number]) ? pixel : box_union(blots[*number], pixel);
        }
    }
    for (unsigned slips = 0; slips <= FRAME_SLIPS; slips++)
        shifts[slips] = shift_in_frame(imitation, &(Program){.slips = slips}, blots);
    free(blots);
    return true;
}
