#include "zbuffer/formats/dump.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/number.h"
#include "zbuffer/methods/facet_depth.h"

#include <string.h>

enum { IN_SPACE, ON_SCREEN, FILE_COUNT };
enum { DECIMALS = 6, ROW_CAPACITY = 8 * NUMBER_CAPACITY, FACETS_BETWEEN_REPORTS = 4096 };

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

/* The row's last tab gives way to the line end. */
static void write_row(Output *output, const char *row, char *end)
{
    end[-1] = '\r';
    end[0] = '\n';
    output_write(output, row, (size_t)(end + 1 - row));
}

static void write_facet(Output outputs[FILE_COUNT], const Run *run, uint32_t place)
{
    static const char CLIPPED[] = "nan\tnan\t";
    const Screen *const screen = run->screen;
    const uint32_t facet = run_facet_at(run, place);
    const Range corners = mesh_corners(screen->mesh, facet);
    const double depth = facet_depth(screen, facet);

    char row[ROW_CAPACITY];
    char *const after_facet = put_index(put_index(row, place + 1), facet);
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        char *const numbers = put_index(after_facet, corner - corners.first + 1);
        const Vec3 vertex = mesh_corner(screen->mesh, corner);
        const Vec3 placed = camera_place(&screen->camera, vertex);
        char *end = put_coordinate(put_coordinate(numbers, placed.x), placed.y);
        write_row(&outputs[IN_SPACE], row, put_coordinate(put_coordinate(end, placed.z), depth));

        Vec2 position;
        if (camera_screen_position(&screen->camera, vertex, &position))
            end = put_coordinate(put_coordinate(numbers, position.x), position.y);
        else
            end = (char *)memcpy(numbers, CLIPPED, sizeof CLIPPED) + strlen(CLIPPED);
        write_row(&outputs[ON_SCREEN], row, end);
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
    const uint32_t count = mesh_facet_count(run->screen->mesh);
    for (uint32_t place = 0; place < count && task_goes_on(task); place++) {
        if (place % FACETS_BETWEEN_REPORTS == 0)
            task_report(task, PHASE_WRITING, place, count);
        write_facet(outputs, run, place);
    }
    return output_finish(task, outputs, FILE_COUNT);
}
