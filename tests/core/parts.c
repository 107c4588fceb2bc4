#include "parts.h"

#include <stdio.h>

enum { MOST_PROFILE_POINTS = 24 };

typedef struct {
    Task *task;
    Random *random;
    Part part;
} Shop;

static void add_triangle(Shop *shop, Vec3 a, Vec3 b, Vec3 c)
{
    assert_true(LIST_PUSH(shop->task, &shop->part, a) && LIST_PUSH(shop->task, &shop->part, b) &&
                LIST_PUSH(shop->task, &shop->part, c));
}

static void add_quad(Shop *shop, Vec3 a, Vec3 b, Vec3 c, Vec3 d)
{
    add_triangle(shop, a, b, c);
    add_triangle(shop, a, c, d);
}

/* The last point of a ring is worked out afresh, so it misses the first by sin 2 pi. */
static Vec3 on_ring(Vec3 centre, Vec2 profile, int step, int sides)
{
    const double angle = 2 * M_PI * step / sides;
    return vec3_add(centre, (Vec3){profile.x * cos(angle), profile.x * sin(angle), profile.y});
}

static int some_sides(Shop *shop)
{
    static const int SIDES[] = {6, 12, 16, 24, 50, 64, 128, 360};
    return SIDES[random_below(shop->random, COUNT_OF(SIDES))];
}

/* A fan from the centre, a fan from the rim, or a zigzag. */
static void add_disc(Shop *shop, Vec3 centre, Vec2 rim, int sides)
{
    const uint32_t style = random_below(shop->random, 3);
    for (int i = 0; style == 0 && i < sides; i++)
        add_triangle(shop, on_ring(centre, (Vec2){0, rim.y}, 0, 1), on_ring(centre, rim, i, sides),
                     on_ring(centre, rim, i + 1, sides));
    for (int low = 0, high = sides - 1; style > 0 && high - low > 1;) {
        const bool goes_down = style == 1 || (high - low) % 2 == 0;
        add_triangle(shop, on_ring(centre, rim, low, sides),
                     on_ring(centre, rim, goes_down ? high - 1 : low + 1, sides),
                     on_ring(centre, rim, high, sides));
        goes_down ? high-- : low++;
    }
}

/* A profile's points are a radius and a height. One that does not close gets discs at its ends. */
static void revolve(Shop *shop, Vec3 centre, const Vec2 *profile, int count)
{
    /* The edges of a coarse fillet pass through the crease angle, where rounding rightly decides.
     */
    const int sides = int_max(some_sides(shop), count > 5 ? 16 : 0);
    for (int j = 0; j + 1 < count; j++)
        for (int i = 0; i < sides; i++)
            add_quad(shop, on_ring(centre, profile[j], i, sides),
                     on_ring(centre, profile[j], i + 1, sides),
                     on_ring(centre, profile[j + 1], i + 1, sides),
                     on_ring(centre, profile[j + 1], i, sides));
    for (int end = 0; end < 2 && vec2_distance(profile[0], profile[count - 1]) > 0; end++)
        if (profile[end * (count - 1)].x > 0)
            add_disc(shop, centre, profile[end * (count - 1)], sides);
}

static void add_cylinder(Shop *shop, Vec3 base, double radius, double height)
{
    revolve(shop, base, (Vec2[]){{radius, 0}, {radius, height}}, 2);
}

static Vec3 corner_of(Vec3 low, Vec3 high, int bits)
{
    return (Vec3){bits & 1 ? high.x : low.x, bits & 2 ? high.y : low.y, bits & 4 ? high.z : low.z};
}

enum { BOX_WALLS = 4, BOX_WITHOUT_TOP = 5, WHOLE_BOX = 6 };

static void add_box(Shop *shop, Vec3 low, Vec3 high, int faces)
{
    static const int FACES[WHOLE_BOX][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                            {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    for (int i = 0; i < faces; i++)
        add_quad(shop, corner_of(low, high, FACES[i][0]), corner_of(low, high, FACES[i][1]),
                 corner_of(low, high, FACES[i][2]), corner_of(low, high, FACES[i][3]));
}

static void add_filleted(Shop *shop, double radius, double height)
{
    const int steps = 4 + (int)random_below(shop->random, 9);
    const double fillet = real_min(radius, height) * random_between(shop->random, 0.1, 0.6);
    Vec2 profile[MOST_PROFILE_POINTS] = {{radius, 0}};
    for (int i = 0; i <= steps; i++) {
        const double angle = M_PI / 2 * i / steps;
        profile[1 + i] =
            (Vec2){radius - fillet * (1 - cos(angle)), height - fillet * (1 - sin(angle))};
    }
    revolve(shop, (Vec3){0, 0, 0}, profile, steps + 2);
}

/* Each corner of the plate has a fan of slivers to a quarter of the hole. */
static void add_plate_with_hole(Shop *shop, double size, double height)
{
    static const Vec2 CORNERS[5] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 1}};
    const int quarter = some_sides(shop) / 4 + 3;
    const double hole = size * random_between(shop->random, 0.05, 0.8);
    const Vec3 centre = {0, 0, 0};
    add_box(shop, (Vec3){-size, -size, 0}, (Vec3){size, size, height}, BOX_WALLS);
    for (int i = 0; i < 4 * quarter; i++) {
        const Vec2 *const corner = &CORNERS[i / quarter];
        Vec3 rim[2][2];
        for (int top = 0; top < 2; top++) {
            const Vec3 own = {size * corner[0].x, size * corner[0].y, top * height};
            for (int end = 0; end < 2; end++)
                rim[top][end] = on_ring(centre, (Vec2){hole, own.z}, i + end, 4 * quarter);
            add_triangle(shop, own, rim[top][1], rim[top][0]);
            if ((i + 1) % quarter == 0)
                add_triangle(shop, own, (Vec3){size * corner[1].x, size * corner[1].y, own.z},
                             rim[top][1]);
        }
        add_quad(shop, rim[0][0], rim[1][0], rim[1][1], rim[0][1]);
    }
}

/* The top is in strips, each cut up in its own way, that share no vertices with the walls. */
static void add_t_junctions(Shop *shop, double size, double height)
{
    enum { STRIPS = 3 };
    add_box(shop, (Vec3){0, 0, 0}, (Vec3){size, size, height}, BOX_WITHOUT_TOP);
    for (int strip = 0; strip < STRIPS; strip++) {
        const double y[2] = {size * strip / (double)STRIPS, size * (strip + 1) / (double)STRIPS};
        const int tiles = 1 + (int)random_below(shop->random, 7);
        for (int tile = 0; tile < tiles; tile++) {
            const double x[2] = {size * tile / tiles, size * (tile + 1) / tiles};
            add_quad(shop, (Vec3){x[0], y[0], height}, (Vec3){x[1], y[0], height},
                     (Vec3){x[1], y[1], height}, (Vec3){x[0], y[1], height});
        }
    }
}

Part part_make(Task *task, Random *random, PartKind kind)
{
    Shop shop = {task, random, {0}};
    const Vec3 origin = {0, 0, 0};
    const double size = 2 + random_below(random, 30);
    const double height = size * (1 + random_below(random, 12)) / 4;
    const double share = random_between(random, 0.3, 0.8);
    switch (kind) {
    case PART_CYLINDER:
        add_cylinder(&shop, origin, size, height);
        break;
    case PART_CONE:
        revolve(&shop, origin, (Vec2[]){{size, 0}, {share < 0.5 ? 0 : share * size, size + height}},
                2);
        break;
    case PART_FILLETED:
        add_filleted(&shop, size, height);
        break;
    case PART_TUBE:
        revolve(
            &shop, origin,
            (Vec2[]){
                {size, 0}, {size, height}, {share * size, height}, {share * size, 0}, {size, 0}},
            5);
        break;
    case PART_PLATE_WITH_HOLE:
        add_plate_with_hole(&shop, size, height / 4);
        break;
    case PART_STACKED:
        add_box(&shop, (Vec3){-size, -size, -height}, (Vec3){size, size, 0}, WHOLE_BOX);
        add_cylinder(&shop, (Vec3){size / 7, 0, 0}, share * size, height);
        add_cylinder(&shop, (Vec3){size / 7, size / 9, height}, share * size / 3, height / 2);
        break;
    case PART_FLUSH_BOXES:
        add_box(&shop, origin, (Vec3){size, size, height}, WHOLE_BOX);
        add_box(&shop, (Vec3){share * size, 0, height / 2}, (Vec3){2 * size, size, 2 * height},
                WHOLE_BOX);
        break;
    case PART_T_JUNCTIONS:
        add_t_junctions(&shop, size, height);
        break;
    default:
        add_box(&shop, (Vec3){-40 * size, -40 * size, -1}, (Vec3){40 * size, 40 * size, 0},
                WHOLE_BOX);
        add_cylinder(&shop, origin, size, 2 * size + height);
        break;
    }
    return shop.part;
}

void part_move(Part *part, double turn, double tilt, Vec3 offset)
{
    const double a = turn * M_PI / 180;
    const double b = tilt * M_PI / 180;
    for (size_t i = 0; i < part->count; i++) {
        const Vec3 p = part->items[i];
        const Vec3 q = {p.x * cos(a) - p.y * sin(a), p.x * sin(a) + p.y * cos(a), p.z};
        part->items[i] =
            vec3_add(offset, (Vec3){q.x * cos(b) + q.z * sin(b), q.y, q.z * cos(b) - q.x * sin(b)});
    }
}

void part_add_backs(Task *task, Part *part)
{
    for (size_t i = part->count; i-- > 0;) {
        const Vec3 corner = part->items[i];
        assert_true(LIST_PUSH(task, part, corner));
    }
}

void part_write(const Part *part, const char *path, int decimals)
{
    enum { PREAMBLE_WORDS = 21, FACET_SIZE = 50 };
    FILE *const file = fopen(path, "wb");
    assert_non_null(file);
    const uint32_t preamble[PREAMBLE_WORDS] = {[PREAMBLE_WORDS - 1] = (uint32_t)part->count / 3};
    if (decimals == AS_BINARY)
        fwrite(preamble, sizeof preamble, 1, file);
    else
        fputs("solid part\n", file);
    for (const Vec3 *corner = part->items; corner < part->items + part->count; corner += 3) {
        float facet[5][3] = {{0}};
        for (int i = 0; i < 3; i++) {
            const Vec3 p = corner[i];
            memcpy(facet[1 + i], (float[]){(float)p.x, (float)p.y, (float)p.z}, sizeof facet[0]);
            if (decimals != AS_BINARY)
                fprintf(file, "%svertex %.*f %.*f %.*f\n%s", i == 0 ? "facet\n" : "", decimals, p.x,
                        decimals, p.y, decimals, p.z, i == 2 ? "endfacet\n" : "");
        }
        if (decimals == AS_BINARY)
            fwrite(facet, FACET_SIZE, 1, file);
    }
    if (decimals != AS_BINARY)
        fputs("endsolid part\n", file);
    assert_int_equal(fclose(file), 0);
}
