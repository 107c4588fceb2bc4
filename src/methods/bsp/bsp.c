/* The BSP tree (binary space partitioning; Fuchs, Kedem and Naylor, 1980): the painter, mended.
 *
 * Nothing on the far side of a plane can hide anything on the eye's side. So choose a plane, split
 * the facets that cross it, and do the same again on each side. That gives a tree, which depends on
 * the scene alone and is built once. For any eye, painting the far side, then the plane, and then
 * the near side is right. No depth is ever compared.
 *
 * A step is one fragment: a facet, or a part of one. */
#include "bsp.h"
#include "pieces.h"
#include "zbuffer/methods/methods.h"
#include "zbuffer/run/fill.h"

enum { COUNT_FRAGMENTS = FIRST_OWN_COUNT, COUNT_SPLITS, COUNT_TREE_DEPTH };

/* Makes a subtree of the pieces from `first` on, and takes them off the stack. */
static bool build_node(BspTree *tree, Pieces *pieces, size_t first, uint32_t depth, uint32_t *index)
{
    Task *const task = pieces->run->task;
    *index = first < pieces->stack.count ? (uint32_t)tree->nodes.count : NO_NODE;
    if (*index == NO_NODE)
        return true;
    if (depth > BSP_MOST_DEPTH)
        return task_fail(task, &(Problem){.kind = PROBLEM_TOO_MANY_SPLITS});
    tree->depth = depth > tree->depth ? depth : tree->depth;

    const Splitter splitter = pieces_choose_splitter(pieces, first);
    const size_t corner_count = pieces->corners.count;
    BspNode node = {splitter.plane, .fragments = {(uint32_t)tree->fragments.count, 0}};
    size_t first_in_front = 0;
    if (!LIST_PUSH(task, &tree->nodes, node) ||
        !pieces_deal(pieces, first, &splitter, &tree->fragments, &first_in_front))
        return false;
    node.fragments.end = (uint32_t)tree->fragments.count;
    if (!build_node(tree, pieces, first_in_front, depth + 1, &node.front) ||
        !build_node(tree, pieces, first, depth + 1, &node.back))
        return false;
    node.size = (uint32_t)tree->fragments.count - node.fragments.first;
    tree->nodes.items[*index] = node;
    pieces->corners.count = corner_count; /* those of the parts are no longer needed */
    return true;
}

static bool build_tree(Run *run)
{
    BspTree *const tree = run->state;
    Pieces pieces = {.run = run};
    uint32_t root = NO_NODE;
    const bool is_built = LIST_PUSH(run->task, &tree->nodes, (BspNode){0}) &&
                          pieces_of_facets(&pieces) && build_node(tree, &pieces, 0, 1, &root);
    pieces_free(&pieces);
    return is_built;
}

static void add_from_far_to_near(Run *run, const BspTree *tree, uint32_t index)
{
    if (index == NO_NODE)
        return;
    const BspNode *const node = &tree->nodes.items[index];
    const bool eye_is_in_front = bsp_eye_is_in_front(node, &run->screen->camera);
    add_from_far_to_near(run, tree, eye_is_in_front ? node->back : node->front);
    for (uint32_t place = node->fragments.first; place < node->fragments.end; place++)
        run->order.items[run->order.count++] = tree->fragments.items[place];
    add_from_far_to_near(run, tree, eye_is_in_front ? node->front : node->back);
}

/* This is all that a new view needs. */
static bool walk_tree(Run *run)
{
    const BspTree *const tree = run->state;
    if (!LIST_RESERVE(run->task, &run->order, tree->fragments.count))
        return false;
    add_from_far_to_near(run, tree, BSP_ROOT);
    run->counts.of[COUNT_FRAGMENTS] = tree->fragments.count;
    run->counts.of[COUNT_SPLITS] = tree->fragments.count - mesh_facet_count(run->screen->mesh);
    run->counts.of[COUNT_TREE_DEPTH] = tree->depth;
    return fill_prepare(run);
}

static bool paint_next_fragment(Run *run)
{
    fill_fragment(run, run_fragment_at(run, run->step));
    return true;
}

static void release(void *state)
{
    BspTree *const tree = state;
    LIST_FREE(&tree->nodes);
    LIST_FREE(&tree->fragments);
}

const Method BSP_METHOD = {
    .draws = DRAWS_FRAGMENTS,
    .is_exact = true,
    .orders_in_space = true,
    .counters =
        {COUNTS_MINOR_WRITES, [COUNT_FRAGMENTS] = {"fragments", .wording = TXT_COUNT_FRAGMENTS},
         [COUNT_SPLITS] = {"splits", .wording = TXT_COUNT_SPLITS},
         [COUNT_TREE_DEPTH] = {"tree_depth", TXT_COUNT_TREE_DEPTH, .is_minor = true}},
    .state_size = sizeof(BspTree),
    .build = build_tree,
    .prepare = walk_tree,
    .step = paint_next_fragment,
    .report = bsp_report,
    .explain = bsp_explain,
    .tabulate = fill_tabulate,
    .chart = bsp_chart,
    .is_idle = fill_is_idle,
    .release = release,
};
