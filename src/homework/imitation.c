#include "imitation.h"

#include "edge_mask.h"
#include "zbuffer/fast/routes.h"
#include "zbuffer/methods/methods.h"
#include "zbuffer/run/facet_depth.h"

enum {
    TAKES_ONE_DEPTH = TAKES_MEAN_OF_FACET | TAKES_MEAN_OF_CORNERS | TAKES_MEAN_OF_TRIANGLE |
                      TAKES_FIRST_CORNER | TAKES_NEAREST_CORNER,
    HAS_TIES = TAKES_ONE_DEPTH | IGNORES_DEPTH | TRUNCATES_DEPTH | ROUNDS_DEPTH
};

/* As the dump writes it. */
static double to_six_decimals(double value)
{
    return rint(value * 1e6) / 1e6;
}

static double height_of_centre(const Viewpoint *view)
{
    return view->distance * view->offset_z / view->offset_x;
}

static bool find_places(const Evidence *evidence, MethodId method, IndexList *places)
{
    Settings settings = *evidence->settings;
    settings.method = method;
    settings.order = ORDER_SHUFFLE;
    const RunSetup setup = {METHODS[method], evidence->screen, &settings,
                            .route = route_for(&settings)};
    Run run = {0};
    const bool is_found = run_start(&run, evidence->task, &setup) &&
                          LIST_RESIZE(evidence->task, places, run.order.count + 1);
    for (uint32_t place = 0; is_found && place < run.order.count; place++)
        places->items[run.order.items[place]] = place;
    run_free(&run);
    return is_found;
}

bool imitation_make(Imitation *imitation, const Evidence *evidence)
{
    const Mesh *const mesh = evidence->screen->mesh;
    const Camera *const camera = &evidence->screen->camera;
    const uint32_t count = mesh_facet_count(mesh);
    const double height = height_of_centre(&camera->viewpoint);
    imitation->evidence = evidence;
    if (!LIST_RESIZE(evidence->task, &imitation->corners, mesh->vertices.count) ||
        !LIST_RESIZE(evidence->task, &imitation->rows, count + count / CHUNK_FACETS + 1))
        return false;
    for (size_t i = 0; i < mesh->vertices.count; i++) {
        const ClipPoint point = camera_clip_point(camera, mesh->vertices.items[i]);
        const Vec2 at = camera_project(camera, point).at;
        const double scale = camera_is_clipped(camera, point) ? NAN : camera->pixels_per_unit;
        imitation->corners.items[i] = (Vec3){
            scale * to_six_decimals(at.x), -scale * (to_six_decimals(at.y + height) - height),
            to_six_decimals(camera->viewpoint.offset_x + point.depth)};
    }
    for (size_t i = 0; i < imitation->rows.count; i++)
        imitation->rows.items[i] = (Interval){INFINITY, -INFINITY};
    for (uint32_t i = 0; i < count; i++) {
        Interval *const own = &imitation->rows.items[i];
        Interval *const chunk = &imitation->rows.items[count + i / CHUNK_FACETS];
        const Range corners = mesh_corners(mesh, i + 1);
        for (uint32_t corner = corners.first; corner < corners.end; corner++) {
            const double v = imitation->corners.items[mesh->corners.items[corner]].y;
            *own = !real_is_finite(v) ? *own : interval_including(*own, v);
            *chunk = !real_is_finite(v) ? *chunk : interval_including(*chunk, v);
        }
    }
    return find_places(evidence, METHOD_PAINTER, &imitation->places[0]) &&
           find_places(evidence, METHOD_UNSORTED, &imitation->places[1]);
}

void imitation_free(Imitation *imitation)
{
    LIST_FREE(&imitation->corners);
    LIST_FREE(&imitation->rows);
    LIST_FREE(&imitation->places[0]);
    LIST_FREE(&imitation->places[1]);
}

/* A corner goes to `middle` plus `scale` times its place. */
typedef struct {
    Vec2 middle;
    double scale;
} Framing;

static Framing framing_of(const Camera *camera, const Program *program)
{
    const Viewpoint *const view = &camera->viewpoint;
    const unsigned slips = program->slips;
    const double scale = (slips & LEAVES_OUT_SCALE) != 0 ? view->zoom / camera->pixels_per_unit : 1;
    const double height = (slips & LEAVES_OUT_HEIGHT) != 0 ? height_of_centre(view) : 0;
    return (Framing){
        {camera->width / 2.0 + program->shift.x * ((slips & FLIPS_COLUMNS) != 0 ? -1 : 1),
         camera->height / 2.0 + program->shift.y * ((slips & FLIPS_ROWS) != 0 ? -1 : 1) -
             height * camera->pixels_per_unit * scale},
        scale};
}

static Vec3 placed_by(Framing framing, Vec3 corner)
{
    return (Vec3){framing.middle.x + framing.scale * corner.x,
                  framing.middle.y + framing.scale * corner.y, corner.z};
}

Vec2 imitation_place(const Imitation *imitation, const Program *program, uint32_t vertex)
{
    const Vec3 at = placed_by(framing_of(&imitation->evidence->screen->camera, program),
                              imitation->corners.items[vertex]);
    return (Vec2){at.x, at.y};
}

typedef struct {
    const Imitation *imitation;
    const Mesh *mesh;
    unsigned slips;
    Framing framing;
    int width, row;
    double sample; /* where in its pixel, from the top left */
    /* A pixel so far inside a triangle is surely drawn, and one so far outside it may be. */
    double sure, doubtful;
    const uint32_t *own; /* the student's row, or NULL */
    ImitatedRow *room;
} Scan;

static Vec3 corner_of(const Scan *scan, uint32_t vertex)
{
    const Vec3 at = placed_by(scan->framing, scan->imitation->corners.items[vertex]);
    if ((scan->slips & (ROUNDS_CORNERS | TRUNCATES_CORNERS)) == 0)
        return at;
    const double half = (scan->slips & ROUNDS_CORNERS) != 0 ? 0.5 : 0;
    return (Vec3){floor(at.x + half), floor(at.y + half), at.z};
}

static double one_depth_of(const Scan *scan, uint32_t facet, const Vec3 at[3])
{
    const Range corners = mesh_corners(scan->mesh, facet);
    const Vec3 *const all = scan->imitation->corners.items;
    if ((scan->slips & TAKES_MEAN_OF_FACET) != 0)
        return to_six_decimals(facet_depth(scan->imitation->evidence->screen, facet));
    if ((scan->slips & TAKES_MEAN_OF_TRIANGLE) != 0)
        return (at[0].z + at[1].z + at[2].z) / 3;
    if ((scan->slips & TAKES_FIRST_CORNER) != 0)
        return all[scan->mesh->corners.items[corners.first]].z;
    double sum = 0;
    double nearest = INFINITY;
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        sum += all[scan->mesh->corners.items[corner]].z;
        nearest = real_min(nearest, all[scan->mesh->corners.items[corner]].z);
    }
    return (scan->slips & TAKES_NEAREST_CORNER) != 0 ? nearest
                                                     : sum / (corners.end - corners.first);
}

/* A hair more depth for the facet that loses a tie. */
static double tie_breaker(const Scan *scan, uint32_t facet)
{
    const unsigned slips = scan->slips;
    const uint32_t count = mesh_facet_count(scan->mesh);
    uint32_t place = scan->imitation->places[(slips & IN_SHUFFLED_ORDER) != 0].items[facet];
    if ((slips & (IN_NUMBER_ORDER | IN_REVERSE_ORDER)) != 0)
        place = (slips & IN_NUMBER_ORDER) != 0 ? facet : count - facet;
    return (slips & HAS_TIES) == 0 ? 0
                                   : ((slips & LETS_LAST_WIN) != 0 ? -1e-8 : 1e-8) * place / count;
}

/* The columns whose samples lie in a range of u. */
static Span columns_in(const Scan *scan, Interval range)
{
    return (Span){-int_floor(-real_clamp(range.from - scan->sample, 0, scan->width)),
                  int_floor(real_clamp(range.to - scan->sample, -1, scan->width - 1)) + 1};
}

/* The weight of a corner along the row: at_zero + per_u u. */
typedef struct {
    double at_zero, per_u, per_pixel;
} Weight;

static Span columns_inside(const Scan *scan, const Weight weights[3], double pixels)
{
    Interval range = {-INFINITY, INFINITY};
    for (const Weight *own = weights; own < weights + 3; own++) {
        const double lack = pixels * own->per_pixel - own->at_zero;
        if (own->per_u > 0)
            range.from = real_max(range.from, lack / own->per_u);
        else if (own->per_u < 0)
            range.to = real_min(range.to, lack / own->per_u);
        else if (lack > 0)
            return (Span){0, 0};
    }
    return columns_in(scan, range);
}

static void fill(const Scan *scan, uint32_t facet, const Vec3 at[3], const Weight weights[3],
                 int end)
{
    const unsigned slips = scan->slips;
    const bool is_level = (slips & (TAKES_ONE_DEPTH | IGNORES_DEPTH)) != 0;
    const bool is_reciprocal =
        !is_level && (scan->imitation->evidence->screen->camera.perspective != 0) ==
                         ((slips & SWAPS_INTERPOLATION) == 0);
    Vec2 line = {(slips & TAKES_ONE_DEPTH) != 0 ? one_depth_of(scan, facet, at) : 0, 0};
    for (int i = 0; i < 3 && !is_level; i++) {
        const double value = is_reciprocal ? 1 / at[i].z : at[i].z;
        line = vec2_add(line, (Vec2){weights[i].at_zero * value, weights[i].per_u * value});
    }
    const double hair = tie_breaker(scan, facet);
    const double sign = (slips & KEEPS_FARTHEST) != 0 ? -1 : 1;
    const uint32_t number = facet - ((slips & COUNTS_FROM_ZERO) != 0);
    const Span sure = columns_inside(scan, weights, scan->sure);
    const Span span = columns_inside(scan, weights, -scan->doubtful);
    ImitatedRow *const room = scan->room;
    for (int column = span.left; column < int_min(end, span.right); column++) {
        double depth = line.x + line.y * (column + scan->sample);
        depth = is_reciprocal ? 1 / depth : depth;
        if ((slips & (TRUNCATES_DEPTH | ROUNDS_DEPTH)) != 0)
            depth = floor(depth + ((slips & ROUNDS_DEPTH) != 0 ? 0.5 : 1e-9));
        depth = sign * depth + hair;
        if (column >= sure.left && column < sure.right && depth < room->depths[column]) {
            room->depths[column] = depth;
            room->numbers[column] = number;
        }
        if (scan->own != NULL &&
            scan->own[(slips & FLIPS_COLUMNS) != 0 ? scan->width - 1 - column : column] == number)
            room->own_depths[column] = real_min(room->own_depths[column], depth);
    }
}

static void scan_triangle(const Scan *scan, uint32_t facet, const uint32_t vertex[3])
{
    const Vec3 at[3] = {corner_of(scan, vertex[0]), corner_of(scan, vertex[1]),
                        corner_of(scan, vertex[2])};
    const Vec3 low = vec3_min(at[0], vec3_min(at[1], at[2]));
    const Vec3 high = vec3_max(at[0], vec3_max(at[1], at[2]));
    const double v = scan->row + scan->sample;
    const double area =
        (at[1].x - at[0].x) * (at[2].y - at[0].y) - (at[1].y - at[0].y) * (at[2].x - at[0].x);
    const bool ends_early = (scan->slips & ENDS_BOX_EARLY) != 0;
    if (!(fabs(area) > 0) || v < low.y - scan->doubtful || v > high.y + scan->doubtful ||
        (ends_early && scan->row + 1 > high.y) ||
        (scan->slips & (area > 0 ? SKIPS_CLOCKWISE : SKIPS_ANTICLOCKWISE)) != 0)
        return;
    Weight weights[3];
    for (int i = 0; i < 3; i++) {
        const Vec3 from = at[(i + 1) % 3];
        const Vec3 side = vec3_scale(vec3_sub(at[(i + 2) % 3], from), 1 / area);
        weights[i] = (Weight){side.x * (v - from.y) + side.y * from.x, -side.y,
                              sqrt(side.x * side.x + side.y * side.y)};
    }
    fill(scan, facet, at, weights,
         ends_early ? int_floor(real_clamp(high.x, 0, scan->width)) : scan->width);
}

static void scan_facet(const Scan *scan, uint32_t facet)
{
    const Mesh *const mesh = scan->mesh;
    const Range triangles = mesh_triangles(mesh, facet);
    if ((scan->slips & STOPS_AT_FIRST_TRIANGLE) != 0)
        scan_triangle(scan, facet, &mesh->corners.items[mesh_corners(mesh, facet).first]);
    else
        for (uint32_t i = triangles.first; i < triangles.end; i++)
            scan_triangle(scan, facet, mesh->triangles.items[i].vertex);
}

static Scan scan_row(const Imitation *imitation, const Program *program, int row,
                     const uint32_t *own, ImitatedRow *room)
{
    const Screen *const screen = imitation->evidence->screen;
    const unsigned slips = program->slips;
    const double doubt = own != NULL ? 1.0 / (double)EDGE_REACHES_IN_PIXEL : 0;
    const Scan scan = {imitation,
                       screen->mesh,
                       slips,
                       framing_of(&screen->camera, program),
                       screen->camera.width,
                       (slips & FLIPS_ROWS) != 0 ? screen->camera.height - 1 - row : row,
                       (slips & SAMPLES_CORNERS) != 0 ? 0 : 0.5,
                       (slips & MAY_SKIP_RIMS) != 0 ? 1.05 : doubt,
                       doubt,
                       own,
                       room};
    for (int column = 0; column < scan.width; column++) {
        room->numbers[column] = NO_FACET;
        room->depths[column] = room->own_depths[column] = INFINITY;
    }
    /* Rounding moves a corner by less than a pixel. */
    const Interval near = {(scan.row - 1 - scan.framing.middle.y) / scan.framing.scale,
                           (scan.row + 2 - scan.framing.middle.y) / scan.framing.scale};
    const uint32_t count = mesh_facet_count(scan.mesh);
    const Interval *const rows = imitation->rows.items;
    for (uint32_t first = 0; first < count; first += CHUNK_FACETS) {
        const Interval chunk = rows[count + first / CHUNK_FACETS];
        for (uint32_t i = first; chunk.from <= near.to && chunk.to >= near.from && i < count &&
                                 i < first + CHUNK_FACETS;
             i++)
            if (rows[i].from <= near.to && rows[i].to >= near.from)
                scan_facet(&scan, i + 1);
    }
    return scan;
}

void imitation_draw(const Imitation *imitation, const Program *program, int row, ImitatedRow *room)
{
    const int last = scan_row(imitation, program, row, NULL, room).width - 1;
    for (int column = 0; (program->slips & FLIPS_COLUMNS) != 0 && column < last - column;
         column++) {
        const uint32_t number = room->numbers[column];
        room->numbers[column] = room->numbers[last - column];
        room->numbers[last - column] = number;
    }
}

Misfit imitation_compare(const Imitation *imitation, const Program *program, int row,
                         ImitatedRow *room)
{
    static const double FLOAT_ERROR = 1e-6;
    const Evidence *const evidence = imitation->evidence;
    const Viewpoint *const view = &evidence->screen->camera.viewpoint;
    const int width = evidence->homework->size.x;
    const uint32_t *const own = &evidence->homework->numbers.items[(size_t)row * (size_t)width];
    const uint8_t *const is_wrong =
        &evidence->judgement->is_wrong.items[framebuffer_index(evidence->truth, 0, row)];
    double slack = (program->slips & HAS_TIES) != 0 ? 0 : FLOAT_ERROR * view->offset_x;
    slack = (program->slips & MAY_MISJUDGE_DEPTH) != 0 ? view->radius / 50 : slack;
    scan_row(imitation, program, row, own, room);
    Misfit misfit = {0, 0};
    for (int column = 0; column < width; column++) {
        const int at = (program->slips & FLIPS_COLUMNS) != 0 ? width - 1 - column : column;
        if (own[column] == room->numbers[at] ||
            (room->own_depths[at] < INFINITY && room->own_depths[at] <= room->depths[at] + slack))
            continue;
        misfit.unexplained++;
        misfit.spoiled += !is_wrong[column];
    }
    return misfit;
}
