/* Tasks are drawn at random until one is fair. Printed exams must match their keys years later, so
 * nothing here may ever change a variant: not a number, and not the order of the draws. All of it
 * is in whole numbers, and so is the same on every machine. */
#include "worksheet.h"

#include "shapes.h"

#include "zbuffer/base/random.h"
#include "zbuffer/scene/model.h"
#include "zbuffer/scene/scenes.h"

enum { FACET_COUNT = 3, NEAREST_DEPTH = 1, FARTHEST_DEPTH = 20, NO_DEPTH = 1000 };

/* A rectangle, or the half of one that has the right angle at `corner`. From there its sides run
 * `sides.x` columns and `sides.y` rows, either way. The depth grows by `slope` for each. */
typedef struct {
    Pair corner, sides, slope;
    int depth; /* at the corner */
    bool is_triangle;
} Facet;

static int between(Random *random, int low, int high)
{
    return low + (int)random_below(random, (uint32_t)(high - low + 1));
}

static int either_sign(Random *random, int value)
{
    return random_below(random, 2) == 0 ? value : -value;
}

/* The long side of these triangles passes every cell's centre at a distance that can be seen. */
static const Pair TRIANGLES[] = {{6, 4}, {4, 6}, {8, 4}};
static const Pair RECTANGLES[] = {{4, 3}, {3, 4}, {5, 3}, {3, 5}, {4, 4}, {6, 3}, {5, 4}, {4, 5}};

/* C leaves open the order within one initialiser, so each draw is a statement of its own. */
static Facet draw_facet(Random *random, bool is_triangle, Pair slope)
{
    Facet facet = {.is_triangle = is_triangle};
    const Pair size = is_triangle ? TRIANGLES[random_below(random, COUNT_OF(TRIANGLES))]
                                  : RECTANGLES[random_below(random, COUNT_OF(RECTANGLES))];
    facet.sides.x = either_sign(random, size.x);
    facet.sides.y = either_sign(random, size.y);
    facet.corner.x = between(random, 0, WORKSHEET_COLUMNS - size.x) - int_min(0, facet.sides.x);
    facet.corner.y = between(random, 0, WORKSHEET_ROWS - size.y) - int_min(0, facet.sides.y);
    facet.slope.x = either_sign(random, slope.x);
    facet.slope.y = either_sign(random, slope.y);

    return facet;
}

/* One facet is level, one slopes along the rows, and one along the columns. A slope of 2 makes the
 * depth whole at the corners, and half a cell from them too. */
static void draw_shapes(Random *random, Facet facets[FACET_COUNT])
{
    const Pair slope = random_below(random, 2) == 0 ? (Pair){2, 0} : (Pair){0, 2};
    facets[0] = draw_facet(random, false, (Pair){0, 0});
    facets[1] = draw_facet(random, false, slope);
    facets[2] = draw_facet(random, true, (Pair){slope.y, slope.x});
    for (int last = FACET_COUNT - 1; last > 0; last--) {
        const int other = between(random, 0, last);
        const Facet kept = facets[last];
        facets[last] = facets[other];
        facets[other] = kept;
    }
}

/* As column, row and depth, anticlockwise on the grid. Returns their count. */
static size_t list_corners(const Facet *facet, Vec3 corners[4])
{
    const bool runs_across = facet->sides.x * facet->sides.y < 0;
    const Pair across = {facet->sides.x, 0};
    const Pair down = {0, facet->sides.y};
    const Pair ways[4] = {
        {0, 0}, runs_across ? across : down, facet->sides, runs_across ? down : across};
    size_t count = 0;
    for (int i = 0; i < 4; i++)
        if (i != 2 || !facet->is_triangle)
            corners[count++] =
                (Vec3){facet->corner.x + ways[i].x, facet->corner.y + ways[i].y,
                       facet->depth + facet->slope.x * ways[i].x + facet->slope.y * ways[i].y};
    return count;
}

static int depth_at(const Facet *facet, int column, int row)
{
    /* From the corner to the cell's centre, in half cells. */
    const Pair way = {2 * (column - facet->corner.x) + 1, 2 * (row - facet->corner.y) + 1};
    const Pair size = {abs(facet->sides.x), abs(facet->sides.y)};
    const Pair along = {facet->sides.x > 0 ? way.x : -way.x, facet->sides.y > 0 ? way.y : -way.y};
    const bool is_inside =
        along.x > 0 && along.y > 0 && along.x < 2 * size.x && along.y < 2 * size.y &&
        (!facet->is_triangle || along.x * size.y + along.y * size.x < 2 * size.x * size.y);
    return is_inside ? facet->depth + (facet->slope.x * way.x + facet->slope.y * way.y) / 2
                     : NO_DEPTH;
}

/* The painter's key, the mean depth of the corners, times 12. It is 0 if a corner is out of range.
 */
static int key_of(const Facet *facet)
{
    Vec3 corners[4];
    const size_t count = list_corners(facet, corners);
    int sum = 0;
    for (size_t i = 0; i < count; i++) {
        if (corners[i].z < (double)NEAREST_DEPTH || corners[i].z > (double)FARTHEST_DEPTH)
            return 0;
        sum += (int)corners[i].z;
    }
    return sum * (count == 3 ? 4 : 3);
}

/* Sides on one line of the grid would hide each other in the figure. */
static bool share_a_line(const Facet facets[FACET_COUNT])
{
    int on_column[WORKSHEET_COLUMNS + 1] = {0};
    int on_row[WORKSHEET_ROWS + 1] = {0};
    bool is_shared = false;
    for (const Facet *facet = facets; facet < facets + FACET_COUNT; facet++) {
        for (int side = 0; side < (facet->is_triangle ? 1 : 2); side++) {
            is_shared |= on_column[facet->corner.x + side * facet->sides.x]++ > 0;
            is_shared |= on_row[facet->corner.y + side * facet->sides.y]++ > 0;
        }
    }
    return is_shared;
}

/* What a student meets on the way through a task. */
typedef struct {
    int tests, contested, ties, painted_wrong;
    int wins[FACET_COUNT], losses[FACET_COUNT]; /* in the contested cells */
} Work;

static void work_cell(const Facet *facets, const int *keys, Pair cell, Work *work)
{
    int depths[FACET_COUNT];
    int nearest = -1;
    int painted = -1;
    int count = 0;
    for (int i = 0; i < FACET_COUNT; i++) {
        depths[i] = depth_at(&facets[i], cell.x, cell.y);
        if (depths[i] == NO_DEPTH)
            continue;
        for (int other = 0; other < i; other++)
            work->ties += depths[other] == depths[i];
        nearest = count == 0 || depths[i] < depths[nearest] ? i : nearest;
        painted = count == 0 || keys[i] < keys[painted] ? i : painted;
        count++;
    }
    work->tests += count;
    work->contested += count > 1;
    work->painted_wrong += painted != nearest;
    for (int i = 0; i < FACET_COUNT && count > 1; i++) {
        work->wins[i] += i == nearest;
        work->losses[i] += i != nearest && depths[i] != NO_DEPTH;
    }
}

static Work work_through(const Facet facets[FACET_COUNT], const int keys[FACET_COUNT])
{
    Work work = {0};
    for (int cell = 0; cell < WORKSHEET_COLUMNS * WORKSHEET_ROWS; cell++)
        work_cell(facets, keys, (Pair){cell % WORKSHEET_COLUMNS, cell / WORKSHEET_COLUMNS}, &work);
    return work;
}

/* The narrow ranges make all tasks about equally hard. */
static bool has_fair_shapes(const Facet facets[FACET_COUNT])
{
    if (share_a_line(facets))
        return false;
    const Work work = work_through(facets, (int[FACET_COUNT]){0});
    return work.tests >= 44 && work.tests <= 48 && work.contested >= 13 && work.contested <= 15;
}

static bool has_fair_depths(const Facet facets[FACET_COUNT])
{
    int keys[FACET_COUNT];
    for (int i = 0; i < FACET_COUNT; i++)
        keys[i] = key_of(&facets[i]);
    for (int i = 0; i < FACET_COUNT; i++)
        if (keys[i] == 0 || keys[i] == keys[(i + 1) % FACET_COUNT])
            return false;
    const Work work = work_through(facets, keys);
    for (int i = 0; i < FACET_COUNT; i++)
        if (work.wins[i] < 2 || work.losses[i] < 2)
            return false;
    return work.ties == 0 && work.painted_wrong >= 3;
}

static bool draw_fair_depths(Random *random, Facet facets[FACET_COUNT])
{
    enum { TRIES = 100 };
    for (int turn = 0; turn < TRIES; turn++) {
        for (int i = 0; i < FACET_COUNT; i++)
            facets[i].depth = between(random, NEAREST_DEPTH, FARTHEST_DEPTH);
        if (has_fair_depths(facets))
            return true;
    }
    return false;
}

bool worksheet_build_variant(Task *task, Mesh *mesh, int variant)
{
    Random random = {random_mix((uint64_t)variant)};
    Facet facets[FACET_COUNT];
    do
        draw_shapes(&random, facets);
    while (!has_fair_shapes(facets) || !draw_fair_depths(&random, facets));
    for (int i = 0; i < FACET_COUNT; i++) {
        Vec3 corners[4];
        if (!shape_polygon(task, mesh, corners, list_corners(&facets[i], corners)))
            return false;
    }
    mesh->cells = (Pair){WORKSHEET_COLUMNS, WORKSHEET_ROWS};
    return model_place(task, mesh, IN_CELLS);
}
