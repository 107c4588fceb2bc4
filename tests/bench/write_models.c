/* Writes large models into the current folder, for timing how they load. */
#include "zbuffer/scene/scenes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STAR_CORNERS = 100000 };

static void write_obj(FILE *file, const Mesh *mesh)
{
    for (size_t i = 0; i < mesh->vertices.count; i++) {
        const Vec3 vertex = mesh->vertices.items[i];
        fprintf(file, "v %.6f %.6f %.6f\n", vertex.x, vertex.y, vertex.z);
    }
    for (size_t i = 0; i < mesh->triangles.count; i++) {
        const uint32_t *const vertex = mesh->triangles.items[i].vertex;
        fprintf(file, "f %u %u %u\n", vertex[0] + 1, vertex[1] + 1, vertex[2] + 1);
    }
}

static void write_stl(FILE *file, const Mesh *mesh)
{
    const uint32_t preamble[21] = {[20] = (uint32_t)mesh->triangles.count};
    fwrite(preamble, sizeof preamble, 1, file);
    for (size_t i = 0; i < mesh->triangles.count; i++) {
        float facet[5][3] = {{0}};
        for (int corner = 0; corner < 3; corner++) {
            const Vec3 vertex = mesh->vertices.items[mesh->triangles.items[i].vertex[corner]];
            memcpy(facet[1 + corner], (float[]){(float)vertex.x, (float)vertex.y, (float)vertex.z},
                   sizeof facet[0]);
        }
        fwrite(facet, 50, 1, file);
    }
}

static void write_star(FILE *file, const Mesh *unused)
{
    (void)unused;
    for (int i = 0; i < STAR_CORNERS; i++) {
        const Angle angle = angle_of(i, STAR_CORNERS);
        const double radius = i % 2 == 0 ? 1 : 0.5;
        fprintf(file, "v %.9f %.9f 0\n", radius * angle.cosine, radius * angle.sine);
    }
    for (int i = 0; i < STAR_CORNERS; i++)
        fprintf(file, i == 0 ? "f %d" : " %d", i + 1);
}

static bool write_model(const char *name, void (*write)(FILE *, const Mesh *), const Mesh *source)
{
    FILE *const file = fopen(name, "wb");
    if (file == NULL)
        return false;
    write(file, source);
    return fclose(file) == 0;
}

int main(void)
{
    Task task = {0};
    Mesh torus = {0};
    const bool is_done = scene_build(&task, SCENE_TORUS, (Recipe){{1000, 250}, 0}, &torus) &&
                         write_model("million.obj", write_obj, &torus) &&
                         write_model("million.stl", write_stl, &torus) &&
                         write_model("star.obj", write_star, NULL);
    mesh_free(&torus);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
