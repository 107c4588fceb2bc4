#include "zbuffer/fast/routes.h"

#include "kernel.h"
#include "route.h"

#include <stdlib.h>

#include "zbuffer/raster/snap.h"

static void release_room(Run *run)
{
    Room *const room = room_of(run);
    for (size_t i = 0; i < room->states.count; i++) {
        run->method->release(room->states.items[i]);
        free(room->states.items[i]);
    }
    for (size_t batch = 0; batch < BATCH_COUNT; batch++)
        cuts_free(&room->batches[batch]);
    LIST_FREE(&room->states);
    LIST_FREE(&room->ranks);
    LIST_FREE(&room->facet_of_rank);
    LIST_FREE(&room->forks);
    LIST_FREE(&room->fork_ends);
    LIST_FREE(&room->node_places);
    LIST_FREE(&room->keys);
    LIST_FREE(&room->spare_keys);
}

static bool advance_packets(Run *run, uint32_t target)
{
    return advance_in_bands(run, run->window, PACKET_SIDE, kernel_for(run->settings->vectors)->cast,
                            target);
}

#define ROUTE(prepare, advance) {prepare, advance, sizeof(Room), release_room}

/* A method that is not listed here takes its own steps. */
static const Route ROUTES[METHOD_COUNT] = {
    [METHOD_PAINTER] = ROUTE(prepare_by_radix_sort, advance_fragments),
    [METHOD_UNSORTED] = ROUTE(NULL, advance_fragments),
    [METHOD_ZBUFFER] = ROUTE(NULL, advance_fragments),
    [METHOD_SCANLINE] = ROUTE(NULL, advance_rows),
    [METHOD_WARNOCK] = ROUTE(NULL, advance_quarters),
    [METHOD_BSP] = ROUTE(prepare_by_tree_scan, advance_fragments),
    [METHOD_RAYCAST] = ROUTE(NULL, advance_packets),
    [METHOD_ABUFFER] = ROUTE(prepare_within_layers, advance_by_steps),
    [METHOD_POINTS] = ROUTE(NULL, advance_points),
    [METHOD_WIREFRAME] = ROUTE(NULL, advance_wireframe),
    [METHOD_HIDDEN_LINE] = ROUTE(NULL, advance_batches),
};

const Route *route_for(const Settings *settings)
{
    const Route *const route = &ROUTES[settings->method];
    return settings_want_textbook(settings) || route->advance == NULL ? NULL : route;
}

SnapVertices *route_for_vertices(const Settings *settings)
{
    return settings_want_textbook(settings) ? snap_vertices
                                            : kernel_for(settings->vectors)->project;
}

bool route_drew_the_truth(const Run *run)
{
    return run->route == &ROUTES[METHOD_ZBUFFER] && run->steps_by_route == run->step_count &&
           !run_has_limited_buffer(run) && !run->settings->cull &&
           run->framebuffer.glass.count == 0;
}
