#include "zbuffer/scene/scenes.h"

#include "worksheet.h"

#include "shapes.h"

#include "zbuffer/base/random.h"

static bool build_sphere(Task *task, Mesh *mesh, Recipe recipe)
{
    mesh->is_convex = true;
    return shape_sphere(task, mesh, recipe.grid, (Vec3){0, 0, 0}, 1);
}

/* The spheres meet at a shallow angle, so a wide band of facets is close in depth. */
static bool build_two_spheres(Task *task, Mesh *mesh, Recipe recipe)
{
    return shape_sphere(task, mesh, recipe.grid, (Vec3){0, -0.24, -0.16}, 1.1) &&
           shape_sphere(task, mesh, recipe.grid, (Vec3){-0.06, 0.3, 0.26}, 1);
}

/* The second cube is the first, turned by 60 degrees about a diagonal and moved aside. */
static bool build_cubes(Task *task, Mesh *mesh, Recipe recipe)
{
    (void)recipe;
    static const Vec3 UPRIGHT[3] = {{0.69, 0, 0}, {0, 0.69, 0}, {0, 0, 0.69}};
    static const Vec3 TURNED[3] = {{0.42, 0.42, -0.21}, {-0.21, 0.42, 0.42}, {0.42, -0.21, 0.42}};
    return shape_box(task, mesh, (Vec3){0.05, -0.25, -0.12}, UPRIGHT) &&
           shape_box(task, mesh, (Vec3){-0.1, 0.35, 0.15}, TURNED);
}

/* Three slats along the sides of a triangle, each with one end raised over the next. */
static bool build_cycle(Task *task, Mesh *mesh, Recipe recipe)
{
    (void)recipe;
    static const Vec3 SLAT[4] = {
        {0.3, -1.25, -0.6}, {0.3, -1.25, -0.24}, {-0.3, 1.25, -0.24}, {-0.3, 1.25, -0.6}};
    for (int slat = 0; slat < 3; slat++) {
        const Angle turn = angle_of(slat, 3);
        Vec3 corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] = (Vec3){SLAT[i].x, turn.cosine * SLAT[i].y - turn.sine * SLAT[i].z,
                                turn.sine * SLAT[i].y + turn.cosine * SLAT[i].z};
        if (!shape_polygon(task, mesh, corners, 4))
            return false;
    }
    return true;
}

/* A slat passes through the gap of a U: behind its left arm and in front of its right. */
static bool build_notch(Task *task, Mesh *mesh, Recipe recipe)
{
    (void)recipe;
    static const Vec3 U[8] = {{0, -0.95, -1.05}, {0, -0.95, 1.05}, {0, -0.35, 1.05},
                              {0, -0.35, -0.45}, {0, 0.35, -0.45}, {0, 0.35, 1.05},
                              {0, 0.95, 1.05},   {0, 0.95, -1.05}};
    static const Vec3 SLAT[4] = {
        {0.5, -1.5, -0.05}, {0.5, -1.5, 0.45}, {-0.45, 1.35, 0.65}, {-0.45, 1.35, 0.15}};
    return shape_polygon(task, mesh, U, 8) && shape_polygon(task, mesh, SLAT, 4);
}

/* The box stands beyond the floor's middle, so the floor's mean depth is the nearer. It hovers by a
 * hair, so that from below the two do not tie. */
static bool build_floor(Task *task, Mesh *mesh, Recipe recipe)
{
    (void)recipe;
    static const Vec3 FLOOR[4] = {
        {-1.2, -1.2, -0.1}, {1.2, -1.2, -0.1}, {1.2, 1.2, -0.1}, {-1.2, 1.2, -0.1}};
    static const Vec3 BOX[3] = {{0.28, 0, 0}, {0, 0.28, 0}, {0, 0, 0.32}};
    return shape_polygon(task, mesh, FLOOR, 4) &&
           shape_box(task, mesh, (Vec3){0.62, 0.1, 0.221}, BOX);
}

static bool build_torus(Task *task, Mesh *mesh, Recipe recipe)
{
    return shape_torus(task, mesh, recipe.grid, 1.06, 0.43);
}

/* The wall comes first, so it wins wherever a buffer cannot tell the two apart. */
static bool build_poster(Task *task, Mesh *mesh, Recipe recipe)
{
    (void)recipe;
    static const Vec3 WALL[4] = {
        {0, -1.5, -0.85}, {0, -1.5, 0.85}, {0, 1.5, 0.85}, {0, 1.5, -0.85}};
    static const Vec3 POSTER[4] = {
        {-5e-4, -1.1, -0.55}, {-5e-4, -1.1, 0.55}, {-5e-4, 1.1, 0.55}, {-5e-4, 1.1, -0.55}};
    return shape_polygon(task, mesh, WALL, 4) && shape_polygon(task, mesh, POSTER, 4);
}

/* On a grid of 8 by 6 the samples are at odd multiples of 40, and every depth there is a multiple
 * of 10: the facets lie in X = 900, X = 910 + Y / 2 and X = 890 + 3 Z / 4. */
static bool build_worksheet(Task *task, Mesh *mesh, Recipe recipe)
{
    if (recipe.variant > 0)
        return worksheet_build_variant(task, mesh, recipe.variant);
    static const Vec3 LEVEL[4] = {
        {0, -1.15, -0.4}, {0, -1.15, 1.15}, {0, 0.4, 1.15}, {0, 0.4, -0.4}};
    static const Vec3 TURNED[4] = {
        {-0.35, -0.8, -0.8}, {-0.35, -0.8, 0.8}, {0.625, 1.15, 0.8}, {0.625, 1.15, -0.8}};
    static const Vec3 TILTED[3] = {{-0.95, -1.15, -1.2}, {0.7, 0, 1}, {-0.95, 1.15, -1.2}};
    return shape_polygon(task, mesh, LEVEL, 4) && shape_polygon(task, mesh, TURNED, 4) &&
           shape_polygon(task, mesh, TILTED, 3);
}

/* Each pane passes through both others, so every two of them change places somewhere. */
static bool build_panes(Task *task, Mesh *mesh, Recipe recipe)
{
    (void)recipe;
    static const Vec3 PANES[3][4] = {
        {{0, -1.1, -0.75}, {0, -1.1, 0.75}, {0, 1.1, 0.75}, {0, 1.1, -0.75}},
        {{-0.75, -0.85, -1.05}, {-0.75, -0.85, 0.45}, {0.65, 0.75, 0.45}, {0.65, 0.75, -1.05}},
        {{0.6, -0.5, -0.55}, {-0.75, -0.5, 1}, {-0.75, 0.95, 1}, {0.6, 0.95, -0.55}}};
    return shape_polygon(task, mesh, PANES[0], 4) && shape_polygon(task, mesh, PANES[1], 4) &&
           shape_polygon(task, mesh, PANES[2], 4);
}

/* Each variant is turned by angles of its own, in hundredths of a degree. Teachers keep the
 * numbers, so this must never change. */
static void turn_as_variant(Mesh *mesh, int variant)
{
    enum { WHOLE_TURN = 36000, MOST_TILT = 1200 };
    Random random = {(uint64_t)variant};
    for (int axis = 0; axis < 3 && variant > 0; axis++) {
        const double most = axis == 0 ? WHOLE_TURN / 2 : MOST_TILT;
        const Angle turn = angle_of(random_below(&random, 2 * (uint32_t)most) - most, WHOLE_TURN);
        /* About X. The axes then change places, and after three times they are back. */
        for (Vec3 *at = mesh->vertices.items; at < mesh->vertices.items + mesh->vertices.count;
             at++)
            *at = (Vec3){turn.cosine * at->y - turn.sine * at->z,
                         turn.sine * at->y + turn.cosine * at->z, at->x};
    }
}

/* Every usual mistake of a rasteriser shows here. The ball has many small facets, and numbers past
 * 255. The slats run deep, cross at shallow angles, and do not all face the eye. They share their
 * middle, so no order is right for them, and their mean depths are equal. */
static bool build_homework(Task *task, Mesh *mesh, Recipe recipe)
{
    static const Vec3 MIDDLE = {0.05, -0.3, -0.25};
    static const Vec3 HALF_SIDES[][2] = {{{0.55, 0.95, 0.3}, {0.05, -0.1, 0.3}},
                                         {{0.45, 0.9, -0.35}, {0.1, -0.12, -0.3}},
                                         {{-0.5, 0.25, 0.95}, {0.12, 0.26, -0.07}},
                                         {{0.45, 0.72, 0.72}, {0.02, -0.2, 0.2}}};
    bool going = shape_sphere(task, mesh, (Tessellation){24, 12}, (Vec3){0.2, 0.55, 0.45}, 0.7);
    for (size_t i = 0; going && i < COUNT_OF(HALF_SIDES); i++) {
        const Vec3 ends[2] = {vec3_sub(MIDDLE, HALF_SIDES[i][0]),
                              vec3_add(MIDDLE, HALF_SIDES[i][0])};
        const Vec3 aside = HALF_SIDES[i][1];
        going = shape_polygon(task, mesh,
                              (Vec3[]){vec3_sub(ends[0], aside), vec3_add(ends[0], aside),
                                       vec3_add(ends[1], aside), vec3_sub(ends[1], aside)},
                              4);
    }
    turn_as_variant(mesh, recipe.variant);
    return going;
}

const Scene SCENES[SCENE_COUNT + 1] = {
    [SCENE_SPHERE] = {build_sphere, .grids = 1, .offset_z = 400},
    [SCENE_TWO_SPHERES] = {build_two_spheres, .grids = 2, .pitch = 15},
    [SCENE_CUBES] = {build_cubes, .yaw = -20, .pitch = 25},
    [SCENE_CYCLE] = {build_cycle, .yaw = -8, .pitch = 6},
    [SCENE_NOTCH] = {build_notch, .yaw = 12, .pitch = 12},
    [SCENE_FLOOR] = {build_floor, .yaw = 25, .pitch = 28, .distance = 570},
    [SCENE_TORUS] = {build_torus, .grids = 2, .pitch = 17},
    [SCENE_POSTER] = {build_poster, .yaw = 40, .pitch = 12},
    [SCENE_WORKSHEET] = {build_worksheet, .distance = 900, .is_parallel = true,
                         .has_variants = true},
    [SCENE_PANES] = {build_panes, .yaw = 10, .pitch = 8, .is_glass = true},
    [SCENE_HOMEWORK] = {build_homework, .offset_z = 130, .distance = 580, .has_variants = true},
    [SCENE_MODEL] = {.build = NULL},
};

bool scene_build(Task *task, SceneId scene, Recipe recipe, Mesh *mesh)
{
    return SCENES[scene].build(task, mesh, recipe) && mesh_finish(task, mesh);
}
