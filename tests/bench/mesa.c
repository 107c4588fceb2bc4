#include "mesa.h"

#include "zbuffer/base/number.h"
#include "zbuffer/base/system.h"

#include <stdio.h>
#include <string.h>

#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>

/* The least that does the job: one matrix and one dot product a vertex, and a flat colour. */
static const char VERTEX_SHADER[] =
    "#version 130\n"
    "uniform mat4 view; uniform vec3 lamp; in vec3 place; in vec3 normal; flat out vec4 shade;\n"
    "void main() {\n"
    "    gl_Position = vec4(place, 1) * view;\n"
    "    shade = vec4(vec3(0.1 + 0.8 * abs(dot(normal, lamp))), 1);\n"
    "}\n";
static const char FRAGMENT_SHADER[] =
    "#version 130\nflat in vec4 shade; out vec4 colour; void main() { colour = shade; }\n";

typedef struct {
    GLfloat place[3], normal[3];
} Vertex;

static void require(bool is_so, const char *what)
{
    if (is_so)
        return;
    fprintf(stderr, "Mesa: %s failed\n", what);
    exit(EXIT_FAILURE);
}

static GLint integer(GLenum name)
{
    GLint values[4] = {0};
    glGetIntegerv(name, values);
    return values[0];
}

static void attach_shader(GLuint program, GLenum kind, const char *source)
{
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

static void attach_buffer(GLenum attachment, GLenum format, int width, int height)
{
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

void mesa_start(int threads, int width, int height)
{
    static uint32_t unused_window[16 * 16];
    setenv("GALLIUM_DRIVER", "llvmpipe", 1);
    setenv("LP_NUM_THREADS", number_exact(threads, '.').chars, 1);
    OSMesaContext context = OSMesaCreateContextExt(OSMESA_BGRA, 0, 0, 0, NULL);
    require(context != NULL && OSMesaMakeCurrent(context, unused_window, GL_UNSIGNED_BYTE, 16, 16),
            "making a context");
    require(strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") != NULL, "finding llvmpipe");

    GLuint names[2] = {0};
    glGenFramebuffers(1, names);
    glBindFramebuffer(GL_FRAMEBUFFER, names[0]);
    attach_buffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, width, height);
    attach_buffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, width, height);
    glViewport(0, 0, width, height);
    glEnable(GL_DEPTH_TEST);
    glClearColor(1, 1, 1, 1);

    const GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, VERTEX_SHADER);
    attach_shader(program, GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
    glBindAttribLocation(program, 0, "place");
    glBindAttribLocation(program, 1, "normal");
    glLinkProgram(program);
    glUseProgram(program);
    glUniform3f(glGetUniformLocation(program, "lamp"), -0.8F, -0.3F, 0.5F);

    glGenBuffers(2, names);
    glBindBuffer(GL_ARRAY_BUFFER, names[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, names[1]);
    for (GLuint i = 0; i < 2; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                              (void *)(i * offsetof(Vertex, normal)));
    }
    require(glGetError() == GL_NO_ERROR, "setting up");
}

static void set_row(GLfloat row[4], Vec3 factors, double constant)
{
    const GLfloat values[4] = {(GLfloat)factors.x, (GLfloat)factors.y, (GLfloat)factors.z,
                               (GLfloat)constant};
    memcpy(row, values, sizeof values);
}

void mesa_load(const Mesh *mesh, const Camera *camera)
{
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertices.count * sizeof(Vertex)), NULL,
                 GL_STATIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(mesh->triangles.count * sizeof(GLuint[3])),
                 NULL, GL_STATIC_DRAW);
    Vertex *const vertices = glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY);
    GLuint *const indices = glMapBuffer(GL_ELEMENT_ARRAY_BUFFER, GL_WRITE_ONLY);
    for (size_t i = 0; i < mesh->triangles.count; i++) {
        const MeshTriangle *const triangle = &mesh->triangles.items[i];
        const Vec3 normal = vec3_unit(mesh_triangle_normal(mesh, triangle));
        memcpy(indices + 3 * i, triangle->vertex, sizeof triangle->vertex);
        for (int corner = 0; corner < 3; corner++) {
            const Vec3 place = mesh->vertices.items[triangle->vertex[corner]];
            vertices[triangle->vertex[corner]] =
                (Vertex){{(GLfloat)place.x, (GLfloat)place.y, (GLfloat)place.z},
                         {(GLfloat)normal.x, (GLfloat)normal.y, (GLfloat)normal.z}};
        }
    }
    glUnmapBuffer(GL_ARRAY_BUFFER);
    glUnmapBuffer(GL_ELEMENT_ARRAY_BUFFER);

    GLfloat view[4][4];
    set_row(view[0], vec3_scale(camera->across, 2 * camera->pixels_per_unit / camera->width), 0);
    set_row(view[1], vec3_scale(camera->upward, 2 * camera->pixels_per_unit / camera->height), 0);
    set_row(view[2], camera->axis_x, 0);
    set_row(view[3], camera->axis_x, camera->viewpoint.offset_x);
    glUniformMatrix4fv(glGetUniformLocation((GLuint)integer(GL_CURRENT_PROGRAM), "view"), 1,
                       GL_FALSE, &view[0][0]);
    require(glGetError() == GL_NO_ERROR, "loading");
}

double mesa_frame_ms(void)
{
    GLint index_bytes = 0;
    glGetBufferParameteriv(GL_ELEMENT_ARRAY_BUFFER, GL_BUFFER_SIZE, &index_bytes);
    const double start = system_now_ms();
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDrawElements(GL_TRIANGLES, index_bytes / (GLint)sizeof(GLuint), GL_UNSIGNED_INT, NULL);
    glFinish();
    return system_now_ms() - start;
}

uint64_t mesa_coverage_differences(const Framebuffer *framebuffer)
{
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    const int width = viewport[2];
    const int height = viewport[3];
    uint32_t *const pixels = malloc((size_t)width * (size_t)height * sizeof *pixels);
    require(pixels != NULL, "allocating");
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    uint64_t differences = 0;
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++)
            differences += (pixels[(height - 1 - row) * width + column] != UINT32_MAX) !=
                           (framebuffer_facet(framebuffer, column, row) != NO_FACET);
    free(pixels);
    return differences;
}
