#include "hues.h"

#include "zbuffer/scene/edges.h"

/* Okabe and Ito's colours, which stay apart for colour-blind viewers, with a light grey in place of
 * their black. One solid starts with the four cool ones, the next with the four warm ones. */
const Colour HUES[HUE_COUNT] = {0x56B4E9, 0x0072B2, 0xDDDDDD, 0x009E73,
                                0xE69F00, 0xF0E442, 0xD55E00, 0xCC79A7};

/* Where the first, second, third and fourth solid start. */
static const uint8_t FIRST_HUES[] = {0, 4, 3, 6};

/* On an edge that very many facets share, each is compared with only a few before it. */
enum { MOST_NEIGHBOURS_ON_EDGE = 4 };

/* Facets that hang together by edges are one solid, named by its lowest facet. */
static uint32_t solid_of(uint32_t *leaders, uint32_t facet)
{
    while (leaders[facet] != facet) {
        leaders[facet] = leaders[leaders[facet]];
        facet = leaders[facet];
    }
    return facet;
}

typedef struct {
    uint32_t neighbour, next;
} Border;

typedef struct {
    uint32_t *leaders;
    uint32_t *first_links; /* for each facet, a chain of its lower neighbours; 0 ends it */
    LIST(Border) links;
} Map;

static bool link_neighbours(Task *task, Map *map, const Edges *edges)
{
    if (!LIST_PUSH(task, &map->links, ((Border){0, 0})))
        return false;
    for (size_t edge = 0; edge < edges->list.count; edge++) {
        const Range users = edges_users(edges, edge);
        for (uint32_t user = users.first + 1; user < users.end; user++) {
            const uint32_t facet = edges->users.items[user];
            for (uint32_t back = 1; back <= MOST_NEIGHBOURS_ON_EDGE && back <= user - users.first;
                 back++) {
                const Border link = {edges->users.items[user - back], map->first_links[facet]};
                map->first_links[facet] = (uint32_t)map->links.count;
                if (!LIST_PUSH(task, &map->links, link))
                    return false;
            }
            const uint32_t a = solid_of(map->leaders, facet);
            const uint32_t b = solid_of(map->leaders, edges->users.items[user - 1]);
            map->leaders[a > b ? a : b] = a > b ? b : a;
        }
    }
    return true;
}

/* Each facet takes its solid's first hue that no lower neighbour has. */
static void colour_greedily(Map *map, uint32_t facet_count, uint8_t *hues)
{
    uint32_t solids = 0;
    for (uint32_t facet = 1; facet <= facet_count; facet++) {
        const uint32_t solid = solid_of(map->leaders, facet);
        const unsigned first =
            solid == facet ? FIRST_HUES[solids++ % COUNT_OF(FIRST_HUES)] : hues[solid];
        unsigned taken = 0;
        for (uint32_t link = map->first_links[facet]; link != 0; link = map->links.items[link].next)
            if (map->links.items[link].neighbour != facet)
                taken |= 1U << hues[map->links.items[link].neighbour];
        unsigned hue = first;
        for (unsigned tried = 1; tried < HUE_COUNT && (taken >> hue & 1U) != 0; tried++)
            hue = first ^ tried; /* stays among the cool or the warm ones for as long as it can */
        hues[facet] = (uint8_t)hue;
    }
}

bool hues_assign(Task *task, const Mesh *mesh, ByteList *hues)
{
    const uint32_t count = mesh_facet_count(mesh);
    Edges edges = {0};
    Map map = {0};
    bool linked =
        edges_of_facets(task, mesh, &edges) &&
        (map.leaders = task_allocate(task, 2 * ((size_t)count + 1), sizeof(uint32_t))) != NULL;
    if (linked) {
        map.first_links = map.leaders + count + 1;
        for (uint32_t facet = 0; facet <= count; facet++)
            map.leaders[facet] = facet;
        linked = link_neighbours(task, &map, &edges) && LIST_RESIZE(task, hues, count + 1);
    }
    if (linked)
        colour_greedily(&map, count, hues->items);
    edges_free(&edges);
    LIST_FREE(&map.links);
    free(map.leaders);
    return linked;
}
