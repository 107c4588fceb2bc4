/* Every side is filed under its lower vertex. Within one vertex's file, sides with the same higher
 * vertex are the same edge. No step searches, so a pole with a million edges is no slower. */
#include "zbuffer/scene/edges.h"

typedef struct {
    uint32_t higher, user;
} Side;

typedef struct {
    uint32_t *ends; /* per vertex: first a count, then where its file has been filled to */
    Side *sides;    /* NULL while counting */
} Files;

typedef void FileSides(Files *files, const void *source);

static void file_side(Files *files, uint32_t a, uint32_t b, uint32_t user)
{
    if (a == b)
        return;
    const uint32_t place = files->ends[a < b ? a : b]++;
    if (files->sides != NULL)
        files->sides[place] = (Side){a < b ? b : a, user};
}

static void file_facets(Files *files, const void *source)
{
    const Mesh *const mesh = source;
    const uint32_t *const vertices = mesh->corners.items;
    for (uint32_t facet = 1; facet <= mesh_facet_count(mesh); facet++) {
        const Range corners = mesh_corners(mesh, facet);
        for (uint32_t corner = corners.first; corner < corners.end; corner++)
            file_side(files, vertices[corner], vertices[mesh_next_corner(corners, corner)], facet);
    }
}

static void file_triangles(Files *files, const void *source)
{
    const MeshTriangleList *const triangles = source;
    for (uint32_t triangle = 0; triangle < triangles->count; triangle++) {
        const uint32_t *const vertices = triangles->items[triangle].vertex;
        for (int side = 0; side < 3; side++)
            file_side(files, vertices[side], vertices[(side + 1) % 3], triangle);
    }
}

/* `edge_to[v]` is one more than the index of the newest edge that ends in vertex v. */
static bool merge_file(Task *task, Edges *edges, uint32_t lower, const Side *sides, Range file,
                       uint32_t *edge_to)
{
    const size_t first_edge = edges->list.count;
    for (uint32_t i = file.first; i < file.end; i++) {
        const uint32_t higher = sides[i].higher;
        if (edge_to[higher] <= first_edge) {
            if (!LIST_PUSH(task, &edges->list, ((Edge){{lower, higher}, 0})))
                return false;
            edge_to[higher] = (uint32_t)edges->list.count;
        }
        edges->list.items[edge_to[higher] - 1].users_end++;
    }
    /* The counts become starts, which move on to the ends as the users are put in. */
    uint32_t start = file.first;
    for (size_t edge = first_edge; edge < edges->list.count; edge++) {
        const uint32_t count = edges->list.items[edge].users_end;
        edges->list.items[edge].users_end = start;
        start += count;
    }
    for (uint32_t i = file.first; i < file.end; i++) {
        Edge *const edge = &edges->list.items[edge_to[sides[i].higher] - 1];
        edges->users.items[edge->users_end++] = sides[i].user;
    }
    return task_goes_on(task);
}

static bool find_edges(Task *task, size_t vertex_count, FileSides *file_sides, const void *source,
                       Edges *edges)
{
    Files files = {.ends = task_allocate(task, 2 * vertex_count, sizeof(uint32_t))};
    if (files.ends == NULL)
        return false;
    uint32_t *const edge_to = files.ends + vertex_count;

    file_sides(&files, source);
    uint32_t side_count = 0;
    for (size_t vertex = 0; vertex < vertex_count; vertex++) {
        const uint32_t count = files.ends[vertex];
        files.ends[vertex] = side_count;
        side_count += count;
    }
    files.sides = task_allocate(task, side_count, sizeof(Side));
    edges->list.count = 0;
    bool going = files.sides != NULL && LIST_RESIZE(task, &edges->users, side_count) &&
                 LIST_RESERVE(task, &edges->list, side_count / 2);
    if (going)
        file_sides(&files, source);
    for (uint32_t vertex = 0; going && vertex < vertex_count; vertex++) {
        const Range file = {vertex == 0 ? 0 : files.ends[vertex - 1], files.ends[vertex]};
        going = merge_file(task, edges, vertex, files.sides, file, edge_to);
    }
    free(files.sides);
    free(files.ends);
    if (!going)
        edges_free(edges);
    return going;
}

bool edges_of_facets(Task *task, const Mesh *mesh, Edges *edges)
{
    return find_edges(task, mesh->vertices.count, file_facets, mesh, edges);
}

bool edges_of_triangles(Task *task, const Mesh *mesh, const MeshTriangleList *triangles,
                        Edges *edges)
{
    return find_edges(task, mesh->vertices.count, file_triangles, triangles, edges);
}

void edges_free(Edges *edges)
{
    LIST_FREE(&edges->list);
    LIST_FREE(&edges->users);
}
