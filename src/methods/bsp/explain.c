#include "bsp.h"

#include "zbuffer/run/fill.h"

/* More cuts than this would hide the picture. */
enum { MOST_MARKED_PARTS = 600, LEVELS_SHOWN_ABOVE = 2 };

/* A node, and the place in the run's order at which its subtree begins. */
typedef struct {
    const BspNode *node;
    uint32_t first_place;
} Visit;

static Visit child_of(const Run *run, const BspTree *tree, Visit parent, bool is_front)
{
    const BspNode *const child =
        &tree->nodes.items[is_front ? parent.node->front : parent.node->back];
    const bool is_near = is_front == bsp_eye_is_in_front(parent.node, &run->screen->camera);
    return (Visit){child, parent.first_place + (is_near ? parent.node->size - child->size : 0)};
}

static Range own_places(const Run *run, const BspTree *tree, Visit visit)
{
    const bool is_far_in_front = !bsp_eye_is_in_front(visit.node, &run->screen->camera);
    const uint32_t first =
        visit.first_place + child_of(run, tree, visit, is_far_in_front).node->size;
    return (Range){first, first + visit.node->fragments.end - visit.node->fragments.first};
}

static uint32_t fragment_in(const BspTree *tree, const BspNode *node)
{
    return node->fragments.first < node->fragments.end
               ? tree->fragments.items[node->fragments.first]
               : NO_FRAGMENT;
}

/* A side of a part is a cut if it lies in a plane that made the part. */
static bool is_cut(const Fragments *fragments, uint32_t fragment, Vec3 from, Vec3 to)
{
    for (const FacetPart *part = fragment_part(fragments, fragment);
         part != NULL && part->parent != NO_FRAGMENT;
         part = fragment_part(fragments, part->parent)) {
        const Plane *const plane = &fragments->cuts.items[part->cut];
        if (fabs(plane_height(plane, from)) + fabs(plane_height(plane, to)) < 4 * PLANE_THICKNESS)
            return true;
    }
    return false;
}

/* Marks a cut with dashes, where the picture shows its facet. */
static void mark_where_seen(Run *run, uint32_t facet, Stroke cut)
{
    enum { DASH_PERIOD = 9, MOST_DASHES = 200 }; /* in screen units */
    const Camera *const camera = &run->screen->camera;
    const int dashes = (int)real_clamp(vec2_distance(cut.from, cut.to) * camera->viewpoint.zoom /
                                           (double)DASH_PERIOD,
                                       1, MOST_DASHES);
    cut = (Stroke){camera_to_pixels(camera, cut.from), camera_to_pixels(camera, cut.to)};
    for (int dash = 0; dash < dashes; dash++) {
        const Stroke part =
            stroke_part(cut, (Interval){(dash + 0.25) / dashes, (dash + 0.75) / dashes});
        const Vec2 middle = vec2_between(part.from, part.to, 0.5);
        const int column = int_floor(real_clamp(middle.x, -2, camera->width));
        const int row = int_floor(real_clamp(middle.y, -2, camera->height));
        bool is_seen = false;
        for (int corner = 0; corner < 4; corner++)
            is_seen |= framebuffer_facet(&run->framebuffer, column + corner % 2,
                                         row + corner / 2) == facet;
        if (is_seen)
            mark_segment(&run->marks, ROLE_CUT, part.from, part.to);
    }
}

static void mark_cuts(Run *run)
{
    const Fragments *const fragments = &run->fragments;
    const uint32_t first = fragments->parts.count <= MOST_MARKED_PARTS ? 0 : run->step - 1;
    CornerList corners = {0};
    for (uint32_t place = first; place < run->step; place++) {
        const uint32_t fragment = run_fragment_at(run, place);
        corners.count = 0;
        if (fragment_part(fragments, fragment) == NULL ||
            !fragment_add_corners(run->task, fragments, fragment, &corners))
            continue;
        for (size_t i = 0; i < corners.count; i++) {
            const Vec3 from = corners.items[i];
            const Vec3 to = corners.items[(i + 1) % corners.count];
            Stroke cut;
            if (is_cut(fragments, fragment, from, to) &&
                clip_stroke(&run->screen->camera, from, to, &cut))
                mark_where_seen(run, fragment_facet(fragments, fragment), cut);
        }
    }
    LIST_FREE(&corners);
}

/* The way from the root to the node that paints the last step's fragment. */
typedef struct {
    Visit
        last[LEVELS_SHOWN_ABOVE + 1]; /* that node, its parent and so on, as far as there are any */
    uint32_t turns[2];                /* to the far side, and to the eye's */
    bool ends_near;
} Descent;

static Descent descend(const Run *run, const BspTree *tree)
{
    const uint32_t place = run->step > 0 ? run->step - 1 : 0;
    Descent way = {.last = {{&tree->nodes.items[BSP_ROOT], 0}}};
    for (Range own;
         own = own_places(run, tree, way.last[0]), place < own.first || place >= own.end;) {
        const bool is_front =
            (place >= own.end) == bsp_eye_is_in_front(way.last[0].node, &run->screen->camera);
        way.ends_near = place >= own.end;
        way.turns[way.ends_near]++;
        memmove(way.last + 1, way.last, LEVELS_SHOWN_ABOVE * sizeof(Visit));
        way.last[0] = child_of(run, tree, way.last[1], is_front);
    }
    return way;
}

/* A node with children is explained by its own plane, and a leaf by its parent's. */
Sentence bsp_report(Run *run)
{
    static const TextId WORDINGS[][2] = {{TXT_REPORT_NODE, TXT_REPORT_NODE_PART},
                                         {TXT_REPORT_FAR_LEAF, TXT_REPORT_FAR_LEAF_PART},
                                         {TXT_REPORT_NEAR_LEAF, TXT_REPORT_NEAR_LEAF_PART}};
    const BspTree *const tree = run->state;
    const uint32_t fragment = run_fragment_at(run, run->step - 1);
    const Descent way = descend(run, tree);
    const Visit visit = way.last[0];
    const uint32_t above =
        way.last[1].node != NULL ? fragment_in(tree, way.last[1].node) : NO_FRAGMENT;
    const bool is_leaf =
        visit.node->front == NO_NODE && visit.node->back == NO_NODE && above != NO_FRAGMENT;
    mark_cuts(run);
    for (int i = 1; i <= LEVELS_SHOWN_ABOVE && way.last[i].node != NULL; i++)
        mark_plane(&run->marks, ROLE_GUIDE, way.last[i].node->plane);
    mark_plane(&run->marks, ROLE_CURRENT, visit.node->plane);
    if (is_leaf)
        mark_fragment(&run->marks, ROLE_NAMED, above);
    Sentence sentence =
        fill_report(run, WORDINGS[is_leaf ? 1 + way.ends_near : 0]
                                 [fragment_part(&run->fragments, fragment) != NULL]);
    sentence_add(&sentence, "parent", fragment_facet(&run->fragments, above));
    return sentence;
}

/* The turns are those of the whole way down to the step's node. */
void bsp_explain(const Run *run, Algorithm *algorithm)
{
    const Descent way = descend(run, run->state);
    algorithm_add(algorithm, 0, TXT_LINE_CHOOSE_PLANE, 0);
    algorithm_add(algorithm, 1, TXT_LINE_SPLIT_FACETS, 0);
    algorithm_add(algorithm, 1, TXT_LINE_BUILD_SIDES, 0);
    algorithm_add(algorithm, 0, TXT_LINE_EACH_NODE, way.turns[0] + way.turns[1] + 1);
    algorithm_add(algorithm, 1, TXT_LINE_FAR_SIDE, way.turns[0]);
    algorithm_add(algorithm, 1, TXT_LINE_IN_PLANE, 1);
    fill_explain_culling(run, algorithm);
    algorithm_add(algorithm, 2, TXT_LINE_PAINT_PIXELS, run->counts_of_step.of[COUNT_PIXEL_WRITES]);
    algorithm_add(algorithm, 1, TXT_LINE_NEAR_SIDE, way.turns[1]);
}

/* From 1 for a facet's parts, in the order of the tree; 0 for a whole facet. */
static uint32_t part_number(const Run *run, const BspTree *tree, const BspNode *node)
{
    const uint32_t fragment = fragment_in(tree, node);
    const uint32_t facet = fragment_facet(&run->fragments, fragment);
    uint32_t number = 0;
    for (uint32_t place = 0; fragment != facet && place <= node->fragments.first; place++)
        number += fragment_facet(&run->fragments, tree->fragments.items[place]) == facet;
    return number;
}

/* Adds so many levels of the subtree, and returns the node's index in the chart. */
static int add_to_chart(const Run *run, Visit visit, int depth, int levels, Chart *chart)
{
    const BspTree *const tree = run->state;
    if (visit.node->size == 0 || depth == levels)
        return NO_PARENT;
    const int front = add_to_chart(run, child_of(run, tree, visit, true), depth + 1, levels, chart);
    const int index = chart->count++;
    const int back = add_to_chart(run, child_of(run, tree, visit, false), depth + 1, levels, chart);
    const Range own = own_places(run, tree, visit);
    const uint32_t fragment = fragment_in(tree, visit.node);
    const bool shows_step = run->settings->steps != UNSET;
    chart->nodes[index] =
        (ChartNode){.parent = NO_PARENT,
                    .depth = depth,
                    .facet = fragment_facet(&run->fragments, fragment),
                    .has_more = own.end - own.first > 1,
                    .part = part_number(run, tree, visit.node),
                    .goes_on = depth + 1 == levels && visit.node->size > own.end - own.first,
                    .step = own.first + 1,
                    .eye_is_in_front = bsp_eye_is_in_front(visit.node, &run->screen->camera),
                    .is_done = run->step >= own.end,
                    .is_on_path = shows_step && run->step > visit.first_place &&
                                  run->step <= visit.first_place + visit.node->size,
                    .is_current = shows_step && run->step > own.first && run->step <= own.end};
    if (front != NO_PARENT)
        chart->nodes[front].parent = index;
    if (back != NO_PARENT)
        chart->nodes[back].parent = index;
    return index;
}

/* Of a large tree, only the neighbourhood of the step's node is shown. */
void bsp_chart(const Run *run, Chart *chart)
{
    const BspTree *const tree = run->state;
    const Descent way = descend(run, tree);
    int top = LEVELS_SHOWN_ABOVE;
    while (way.last[top].node == NULL)
        top--;
    chart->count = 0;
    chart->is_partial = tree->nodes.count - 1 > MOST_CHARTED;
    if (!chart->is_partial)
        add_to_chart(run, (Visit){&tree->nodes.items[BSP_ROOT], 0}, 0, MOST_CHARTED, chart);
    else if (run->settings->steps != UNSET)
        add_to_chart(run, way.last[top], 0, LEVELS_SHOWN_ABOVE + 2, chart);
}
