#include "zbuffer/picture/palette.h"

#include "hues.h"

enum { FACETS_PER_SLICE = 1 << 12, NORMAL_BITS = 10, NORMAL_ONE = 511, LEVELS = 256 };

enum { SHADOW = 0x1C3350, FULL_LIGHT = 0xB4D6F5 };

typedef struct {
    Palette *palette;
    const Mesh *mesh;
    float light[3];                  /* scaled so that a facet that faces it gets the top level */
    Colour ramps[HUE_COUNT][LEVELS]; /* for each hue, its colour at each level of light */
    bool has_hues;
} Shading;

static bool begin_palette(Task *task, Palette *palette, const Mesh *mesh, Colour background)
{
    if (!LIST_RESIZE(task, &palette->colours, (size_t)mesh_facet_count(mesh) + 1))
        return false;
    palette->colours.items[NO_FACET] = background;
    return true;
}

bool palette_of_numbers(Task *task, Palette *palette, const Mesh *mesh)
{
    if (!begin_palette(task, palette, mesh, BLACK))
        return false;
    for (uint32_t facet = 1; facet < palette->colours.count; facet++)
        palette->colours.items[facet] = facet;
    return true;
}

static uint32_t pack(double component, int axis)
{
    return (uint32_t)lrint((component + 1) * (double)NORMAL_ONE) << (axis * NORMAL_BITS);
}

static float unpack(uint32_t normal, int axis)
{
    return (float)((int32_t)(normal >> (axis * NORMAL_BITS) & ((1U << NORMAL_BITS) - 1)) -
                   NORMAL_ONE);
}

static void find_normals(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Shading *const job = context;
    for (size_t i = first; i < end; i++) {
        const Vec3 normal = vec3_unit(mesh_facet_normal(job->mesh, (uint32_t)i + 1));
        job->palette->normals.items[i] = pack(normal.x, 0) | pack(normal.y, 1) | pack(normal.z, 2);
    }
}

/* Lambert's law: the light on a facet goes with the cosine of its angle to the lamp. */
static void shade_facets(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Shading *const job = context;
    const uint32_t *const normals = job->palette->normals.items;
    Colour *const colours = job->palette->colours.items + 1;
    const float light[3] = {job->light[0], job->light[1], job->light[2]};
    for (size_t i = first; i < end; i++)
        colours[i] = (Colour)(int32_t)fabsf(unpack(normals[i], 0) * light[0] +
                                            unpack(normals[i], 1) * light[1] +
                                            unpack(normals[i], 2) * light[2]);
    const uint8_t *const hues = job->has_hues ? job->palette->hues.items + 1 : NULL;
#pragma GCC unroll 8
    for (size_t i = first; i < end; i++)
        colours[i] = job->ramps[hues != NULL ? hues[i] : 0][colours[i]];
}

/* The lamp is over the viewer's left shoulder, wherever the scene is. */
static Vec3 toward_lamp(const Camera *camera)
{
    const Vec3 to_eye = vec3_unit(camera_toward_eye(camera, (Vec3){0, 0, 0}));
    const Vec3 right = vec3_unit(camera->axis_y);
    const Vec3 up = vec3_cross(right, to_eye);
    return vec3_unit(vec3_add(to_eye, vec3_sub(vec3_scale(up, 0.55), vec3_scale(right, 0.35))));
}

static bool shade(Task *task, Shading *job, const Camera *camera)
{
    Palette *const palette = job->palette;
    const size_t count = mesh_facet_count(job->mesh);
    if (!begin_palette(task, palette, job->mesh, WHITE))
        return false;
    if (palette->normals.count == 0) {
        if (!LIST_RESIZE(task, &palette->normals, count))
            return false;
        pool_run_slices(task->pool, count, FACETS_PER_SLICE, find_normals, job);
    }
    /* A packed normal may be a little longer than one. */
    const Vec3 light = vec3_scale(toward_lamp(camera), ((double)LEVELS - 1.0) / (double)NORMAL_ONE);
    job->light[0] = (float)light.x;
    job->light[1] = (float)light.y;
    job->light[2] = (float)light.z;
    pool_run_slices(task->pool, count, FACETS_PER_SLICE, shade_facets, job);
    return true;
}

bool palette_of_light(Task *task, Palette *palette, const Screen *screen)
{
    Shading job = {.palette = palette, .mesh = screen->mesh};
    for (uint32_t level = 0; level < LEVELS; level++)
        job.ramps[0][level] = colour_mix(SHADOW, FULL_LIGHT, level);
    return shade(task, &job, &screen->camera);
}

bool palette_of_hues(Task *task, Palette *palette, const Screen *screen)
{
    if (palette->hues.count == 0 && !hues_assign(task, screen->mesh, &palette->hues))
        return false;
    /* A little shade gives the solids their shape; more would make one hue look like another. */
    Shading job = {.palette = palette, .mesh = screen->mesh, .has_hues = true};
    for (int hue = 0; hue < HUE_COUNT; hue++)
        for (uint32_t level = 0; level < LEVELS; level++)
            job.ramps[hue][level] = colour_mix(HUES[hue], BLACK, (LEVELS - level) / 5);
    return shade(task, &job, &screen->camera);
}

Colour palette_line_colour(uint32_t facet)
{
    static const Colour DARK[] = {0x0068B0, 0xA86400, 0x007A55, 0xC03A00, 0x6A3FA0, 0x5A5A5A,
                                  0x7A7000, 0x008090, 0x90204A, 0x203080, 0x4A7A10, 0x704020};
    return DARK[(facet - 1) % COUNT_OF(DARK)];
}

void palette_free(Palette *palette)
{
    LIST_FREE(&palette->colours);
    LIST_FREE(&palette->normals);
    LIST_FREE(&palette->hues);
}
