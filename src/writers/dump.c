#include "zbuffer/writers/dump.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/number.h"
#include "zbuffer/run/facet_depth.h"

#include <string.h>

enum { IN_SPACE, ON_SCREEN, FILE_COUNT };
enum { DECIMALS = 6, ROW_CAPACITY = 8 * NUMBER_CAPACITY, FACETS_BETWEEN_REPORTS = 4096 };

enum { MOST_TABLE_ROWS = 1 << 20 }; /* Excel's and Calc's limit */

static const struct {
    const char *name, *columns;
} FILES[FILE_COUNT] = {
    [IN_SPACE] = {DUMP_3D_NAME, "# order\tfacet\tcorner\tx\ty\tz\tdepth\r\n"},
    [ON_SCREEN] = {DUMP_2D_NAME, "# order\tfacet\tcorner\tx\ty\r\n"},
};

static char *put_index(char *out, uint32_t value)
{
    out = number_put_whole(out, value);
    *out = '\t';
    return out + 1;
}

static char *put_coordinate(char *out, double value)
{
    out = number_put_fixed(out, value, DECIMALS);
    *out = '\t';
    return out + 1;
}

static char *put_in_space(char *out, const Screen *screen, Vec3 vertex, double depth)
{
    const Vec3 placed = camera_place(&screen->camera, vertex);
    out = put_coordinate(put_coordinate(out, placed.x), placed.y);
    return put_coordinate(put_coordinate(out, placed.z), depth);
}

static char *put_on_screen(char *out, const Screen *screen, Vec3 vertex, const char *if_clipped)
{
    Vec2 position;
    if (camera_screen_position(&screen->camera, vertex, &position))
        return put_coordinate(put_coordinate(out, position.x), position.y);
    return (char *)memcpy(out, if_clipped, strlen(if_clipped) + 1) + strlen(if_clipped);
}

/* The row's last tab gives way to the line end. */
static char *end_row(char *end)
{
    end[-1] = '\r';
    end[0] = '\n';
    return end + 1;
}

static void write_row(Output *output, const char *row, char *end)
{
    output_write(output, row, (size_t)(end_row(end) - row));
}

static void write_facet(Output outputs[FILE_COUNT], const Run *run, uint32_t place, uint32_t facet)
{
    const Screen *const screen = run->screen;
    const Range corners = mesh_corners(screen->mesh, facet);
    const double depth = facet_depth(screen, facet);

    char row[ROW_CAPACITY];
    char *const after_facet = put_index(put_index(row, place + 1), facet);
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        char *const numbers = put_index(after_facet, corner - corners.first + 1);
        const Vec3 vertex = mesh_corner(screen->mesh, corner);
        write_row(&outputs[IN_SPACE], row, put_in_space(numbers, screen, vertex, depth));
        write_row(&outputs[ON_SCREEN], row, put_on_screen(numbers, screen, vertex, "nan\tnan\t"));
    }
    for (int file = 0; file < FILE_COUNT; file++)
        output_text(&outputs[file], "\r\n");
}

bool dump_write(const Run *run, const char *command, const char *folder)
{
    Task *const task = run->task;
    Output outputs[FILE_COUNT] = {{0}};
    for (int file = 0; file < FILE_COUNT && task_goes_on(task); file++) {
        char path[PATH_CAPACITY];
        if (path_join(task, path, folder, FILES[file].name) &&
            output_begin(&outputs[file], task, path)) {
            output_text(&outputs[file], "# ");
            output_text(&outputs[file], command);
            output_text(&outputs[file], "\r\n");
            output_text(&outputs[file], FILES[file].columns);
        }
    }
    IndexList facets = {0};
    run_list_facets(run, &facets); /* a failure stops the task */
    for (uint32_t place = 0; place < facets.count && task_goes_on(task); place++) {
        if (place % FACETS_BETWEEN_REPORTS == 0)
            task_report(task, PHASE_WRITING, place, facets.count);
        write_facet(outputs, run, place, facets.items[place]);
    }
    LIST_FREE(&facets);
    return output_finish(task, outputs, FILE_COUNT);
}

static bool add_table_rows(const Run *run, uint32_t place, uint32_t facet, CharList *table)
{
    const Screen *const screen = run->screen;
    const Range corners = mesh_corners(screen->mesh, facet);
    const double depth = facet_depth(screen, facet);
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        if (!LIST_RESERVE(run->task, table, table->count + 2 * (size_t)ROW_CAPACITY))
            return false;
        const Vec3 vertex = mesh_corner(screen->mesh, corner);
        char *end = put_index(put_index(table->items + table->count, place + 1), facet);
        end = put_in_space(put_index(end, corner - corners.first + 1), screen, vertex, depth);
        end = end_row(put_on_screen(end, screen, vertex, "\t\t"));
        table->count = (size_t)(end - table->items);
    }
    return task_goes_on(run->task);
}

bool dump_table(const Run *run, char decimal_sign, CharList *table)
{
    static const char HEADING[] = "order\tfacet\tcorner\tx\ty\tz\tdepth\tx'\ty'\r\n";
    const Mesh *const mesh = run->screen->mesh;
    if (mesh->corners.count >= MOST_TABLE_ROWS)
        return task_fail(run->task, &(Problem){.kind = PROBLEM_TABLE_TOO_LONG,
                                               .low = (double)mesh->corners.count + 1,
                                               .high = MOST_TABLE_ROWS});
    if (!LIST_RESIZE(run->task, table, strlen(HEADING)))
        return false;
    memcpy(table->items, HEADING, table->count);
    IndexList facets = {0};
    bool going = run_list_facets(run, &facets);
    for (uint32_t place = 0; going && place < facets.count; place++) {
        if (place % FACETS_BETWEEN_REPORTS == 0)
            task_report(run->task, PHASE_WRITING, place, facets.count);
        going = add_table_rows(run, place, facets.items[place], table);
    }
    LIST_FREE(&facets);
    for (size_t i = 0; i < table->count; i++)
        if (table->items[i] == '.')
            table->items[i] = decimal_sign;
    return going && LIST_PUSH(run->task, table, '\0');
}
