/* The peer: Mesa's llvmpipe, drawing the same triangles in the same view. */
#ifndef ZBUFFER_BENCH_MESA_H
#define ZBUFFER_BENCH_MESA_H

#include "zbuffer/raster/framebuffer.h"
#include "zbuffer/raster/screen.h"

/* llvmpipe reads its thread count once, so each process can try only one. It exits on failure. */
void mesa_start(int threads, int width, int height);

/* Uploads the mesh, once, as indexed triangles. */
void mesa_load(const Mesh *mesh, const Camera *camera);

/* Clears, draws with flat lighting and a depth test, and waits. Nothing is copied out. */
double mesa_frame_ms(void);

/* How many pixels are covered in just one of Mesa's last frame and `framebuffer`. */
uint64_t mesa_coverage_differences(const Framebuffer *framebuffer);

#endif
