/* OBJ and STL as exporters really write them, and the files that must be refused. */
#include "support.h"

#include "zbuffer/readers/model_file.h"
#include "zbuffer/writers/dump.h"

#include <stdio.h>
#include <unistd.h>

/* Every good file below holds these two facets, of a model that is not its own mirror image. */
static const float POINTS[4][3] = {{0, 0, 0}, {1.5F, 0, 0}, {0, 100, 0}, {0, 0, -0.5F}};
static const int FACETS[2][3] = {{0, 1, 2}, {0, 3, 1}};

#define V "v 0 0 0\nv 1.5 0 0\nv 0 100 0\nv 0 0 -0.5\n"
#define F "f 1 2 3\nf 1 4 2\n"
#define FACET(normal, a, b, c)                                                                     \
    "facet normal " normal "\n outer loop\n  vertex " a "\n  vertex " b "\n  vertex " c            \
    "\n endloop\nendfacet\n"
#define FIRST(normal) FACET(normal, "0 0 0", "1.5 0 0", "0 100 0")
#define SECOND(normal) FACET(normal, "-0 0 0", "0 0 -0.5", "1.5 0 0")

static Mesh load(Rig *rig, const char *path)
{
    Mesh mesh = {0};
    if (!model_file_read(&rig->task, path, NULL, &mesh, &(ModelNotes){0}))
        fail_msg("%s: problem %d on line %lu", path, rig->task.problem.kind,
                 rig->task.problem.line);
    return mesh;
}

static void check_is_the_model(Rig *rig, const char *path, UpAxis up)
{
    const double reach = sqrt(0.75 * 0.75 + 50 * 50 + 0.25 * 0.25);
    Mesh mesh = load(rig, path);
    assert_int_equal(mesh_facet_count(&mesh), 2);
    assert_int_equal(mesh.vertices.count, 4);
    for (uint32_t corner = 0; corner < 6; corner++) {
        const float *const point = POINTS[FACETS[corner / 3][(3 - corner % 3) % 3]];
        const Vec3 file =
            vec3_scale((Vec3){point[0] - 0.75, point[1] - 50, point[2] + 0.25}, 1 / reach);
        const Vec3 expected =
            up == UP_Y ? (Vec3){-file.z, file.x, file.y} : (Vec3){file.y, file.x, file.z};
        assert_near(vec3_length(vec3_sub(mesh_corner(&mesh, corner), expected)), 0, 1e-9);
    }
    mesh_free(&mesh);
}

static void obj_loads_in_all_its_forms(void **state)
{
    static const char *const FILES[] = {
        V F,
        V "vt 0 0\nvn 0 0 1\nf 1/1 2/1 3/1\nf 1//1 4/1/1 2/\n",
        "v 0 0 0\nv 1.5 0 0\nv 0 100 0\nf -3 -2 -1\nv 0 0 -0.5\nf -4 -1 -3\nv 9 9 9\n",
        F V,
        "v\\\n0 0 0\nv 1.5 0 0\nv 0 100 0\nv 0 0 -0.5\nf\\\n 1 2 3\nf 1 4 2\n",
        "v 0 0 0 1\nv 1.5 0 0 0.5\nv 0 100 0 1 0 0\nv 0 0 -0.5 0.2 0.3 0.4\n" F,
        "v 0 0 \\\n 0\nv 1.5 0 0\nv 0 100\\\r\n0\nv 0 0 -0.5\nf 1 \\ \n2 \\\n\\\n3\nf 1 4 2\n",
        "mtllib none.mtl\nusemtl a\\b\n# C:\\models\\\n" V "g \x95\\\n" F,
        V "o \xE8\x9A\xFF\ng\ns off\nl 1 2\np 1\nvp 1\ncurv 0 1\nfoo bar\n" F,
        "\xEF\xBB\xBFv\t0\t0\t0 # origin\n  v 1.5 0 0#x\nV 0 100 0\n\nv\xC2\xA0"
        "0 0 -0.5\nf 1 2 3 # one\nF 1 4 2",
        "v 0 0 0\r\nv 1.5 0 0\r\nv 0 100 0\r\nv 0 0 -0.5\r\nf 1 2 3\r\nf 1 4 2\r\n\x1A",
        "v 0 0 0\rv 1.5 0 0\rv 0 100 0\rv 0 0 -0.5\rf 1 2 3\rf 1 4 2\r",
        "v 0,0 0. -0\nv 1,5 +0 0\nv 0 1E+02 0\nv 0 0,0e0 -.5\n" F,
        V "v 0 0 0\nv 1.50 0 0\nf 1 2 3\nf 5 4 6\n",
        "v 0 0 0\nv 1.5e-200 0 0\nv 0 1e-198 0\nv 0 0 -5e-201\n" F,
        "v 0 0 0\nv 1.5e306 0 0\nv 0 1e308 0\nv 0 0 -5e305\n" F,
        "v 1e6 0 0\nv 1000001.5 0 0\nv 1e6 100 0\nv 1000000.00000000000000 0 -0.5\n" F,
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        const char *const path = i % 2 == 0 ? u8"čajnik 日本.OBJ" : "from notepad.obj.txt";
        write_text(path, FILES[i]);
        check_is_the_model(*state, path, UP_Y);
    }
}

/* The padding moves a CRLF across the place where one piece of the file ends. */
static void very_long_lines_load(void **state)
{
    for (int padding = (1 << 18) - 12; padding < (1 << 18) - 4; padding++) {
        FILE *const file = fopen("long.obj", "wb");
        assert_non_null(file);
        (void)fprintf(file, "v 0 0 %*s\r\nv 1.5 0 0\nv 0 100 0\nv 0 0 -0.5\n#%*s\n" F, padding, "0",
                      900000, "");
        assert_int_equal(fclose(file), 0);
        check_is_the_model(*state, "long.obj", UP_Y);
    }
}

static void text_stl_loads_in_all_its_forms(void **state)
{
    static const char *const FILES[] = {
        "solid part\n" FIRST("0 0 1") SECOND("0 1 0") "endsolid part\n",
        "solid\n" FIRST("0 0 0") SECOND("nan -nan(ind) 1.#QNAN") "end solid",
        "solid vertex facet\n" FIRST("0 0 1") "endsolid vertex\nsolid\nendsolid\nsolid b\n" SECOND(
            "0 0 1") "endsolid\n",
        "\xEF\xBB\xBF SOLID \xE8\r\nFACET NORMAL 0 0 1\r\nOUTER LOOP\r\nVERTEX 0 0 0\r\nVERTEX 1,5 "
        "0 0\r\nVERTEX 0 1,0E+02 0\r\nENDLOOP\r\nENDFACET\r\n" SECOND("0,0 1 0") "ENDSOLID\r\n",
        "solid x facet normal 0 0 1 outer loop vertex 0 0 0 vertex 1.5 0 0 vertex 0 100. 0 end "
        "loop end facet " SECOND("0 0 1") "endsolid",
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        write_text("part.STL", FILES[i]);
        check_is_the_model(*state, "part.STL", UP_Z);
    }
}

enum { BINARY_SIZE = 84 + 2 * 50 };

static void write_binary(const char *header, uint32_t count, size_t size, float last_coordinate)
{
    char bytes[BINARY_SIZE + 100] = "";
    memcpy(bytes, header, strlen(header) + 1);
    memcpy(bytes + 80, &count, sizeof count);
    for (size_t corner = 0; corner < 6; corner++)
        memcpy(bytes + 84 + corner / 3 * 50 + 12 + corner % 3 * 12,
               POINTS[FACETS[corner / 3][corner % 3]], 12);
    memcpy(bytes + BINARY_SIZE - 6, &last_coordinate, sizeof last_coordinate);
    write_file("part.stl", bytes, size);
}

static void binary_stl_loads_in_all_its_forms(void **state)
{
    static const size_t EXTRA_BYTES[] = {0, 2, 50, 77};
    for (size_t i = 0; i < COUNT_OF(EXTRA_BYTES); i++) {
        write_binary(i % 2 == 0 ? "solid Part1" : "", 2, BINARY_SIZE + EXTRA_BYTES[i], 0);
        check_is_the_model(*state, "part.stl", UP_Z);
    }
    for (size_t extra = 0; extra < 3; extra++) {
        write_binary("solid streamed\nfacet normal", 0, BINARY_SIZE + extra, 0);
        check_is_the_model(*state, "part.stl", UP_Z);
    }
    static const char PADDED_TEXT[] =
        "solid a\0\0\0\n" FIRST("0 0 1") SECOND("0 0 1") "endsolid\0\0";
    write_file("part.stl", PADDED_TEXT, sizeof PADDED_TEXT);
    check_is_the_model(*state, "part.stl", UP_Z);
}

/* Each facet is followed by `more` bytes of `filler`, and says `attribute`. */
static void write_spaced(uint32_t count, uint16_t attribute, size_t more, char filler)
{
    enum { COPIES = 5 };
    char bytes[84 + 2 * COPIES * 150] = "";
    memcpy(bytes + 80, &count, sizeof count);
    char *facet = bytes + 84;
    for (size_t i = 0; i < 2 * (size_t)COPIES; i++, facet += 50 + more) {
        for (size_t corner = 0; corner < 3; corner++) {
            const float *const point = POINTS[FACETS[i % 2][corner]];
            memcpy(facet + 12 + 12 * corner,
                   (float[]){point[0] + 0.1F, point[1] + 0.3F, point[2] + 0.7F}, 12);
        }
        memcpy(facet + 48, &attribute, sizeof attribute);
        memset(facet + 50, filler, more);
    }
    write_file("part.stl", bytes, (size_t)(facet - bytes));
}

static ModelNotes check_loads_with(Rig *rig, const char *path, uint32_t facets)
{
    Mesh mesh = {0};
    ModelNotes notes;
    assert_true(model_file_read(&rig->task, path, NULL, &mesh, &notes));
    assert_int_equal(mesh_facet_count(&mesh), facets);
    assert_int_equal(mesh.vertices.count, 4);
    mesh_free(&mesh);
    return notes;
}

static void binary_stl_loads_whole_whatever_its_counts_say(void **state)
{
    for (uint32_t count = 1; count <= 10; count++) {
        write_spaced(count, count % 2 == 0 ? 0 : 0x7C1F, 0, 0);
        assert_int_equal(check_loads_with(*state, "part.stl", 10).uncounted_facets, 10 - count);
    }
    for (uint16_t more = 1; more <= 100; more++) {
        write_spaced(10, more, more, more % 3 == 0 ? '\0' : 'x');
        assert_int_equal(check_loads_with(*state, "part.stl", 10).uncounted_facets, 0);
    }
    write_spaced(10, 0, 2, 0); /* a struct's padding */
    check_loads_with(*state, "part.stl", 10);
}

static void stray_short_faces_are_passed_over_and_counted(void **state)
{
    write_text("stray.obj", V "f 1 2\nf 1 2 3\nf 4\nf\nf 1 4 2\nf 2/1 3/1\n");
    assert_int_equal(check_loads_with(*state, "stray.obj", 2).short_faces, 4);
    check_is_the_model(*state, "stray.obj", UP_Y);
}

static void a_model_loads_from_a_pipe(void **state)
{
    write_text("part.obj", V F);
    write_spaced(0, 0, 0, 0);
    for (int is_binary = 0; is_binary < 2; is_binary++) {
        size_t size = 0;
        char *const bytes = read_file(is_binary ? "part.stl" : "part.obj", &size);
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        assert_int_equal(write(ends[1], bytes, size), size);
        close(ends[1]);
        char path[32];
        (void)snprintf(path, sizeof path, "/dev/fd/%d", ends[0]);
        check_loads_with(*state, path, is_binary ? 10 : 2);
        close(ends[0]);
        free(bytes);
    }
}

static void check_refusal(Rig *rig, const char *path, ProblemKind kind, uint64_t line)
{
    Mesh mesh = {0};
    task_reset(&rig->task);
    assert_false(model_file_read(&rig->task, path, NULL, &mesh, &(ModelNotes){0}));
    assert_int_equal(rig->task.problem.kind, kind);
    assert_string_equal(rig->task.problem.path, path);
    if (line > 0)
        assert_int_equal(rig->task.problem.line, line);
    mesh_free(&mesh);
}

static void bad_text_is_refused_with_its_line(void **state)
{
#define TEXT(literal) literal, sizeof(literal) - 1
    static const struct {
        const char *bytes;
        size_t size;
        ProblemKind kind;
        uint64_t line;
    } CASES[] = {
        {TEXT(""), PROBLEM_MODEL_EMPTY, 0},
        {TEXT(V "p 1 2\n"), PROBLEM_MODEL_NO_FACETS, 0},
        {TEXT("solid\nendsolid\n"), PROBLEM_MODEL_NO_FACETS, 0},
        {TEXT(V F "f 1 2 5\nf 1 2 3\n"), PROBLEM_MODEL_INDEX_OUTSIDE, 7},
        {TEXT(V "f 0 1 2\n"), PROBLEM_MODEL_INDEX_OUTSIDE, 5},
        {TEXT(V "f 1 2 -5\n" V), PROBLEM_MODEL_INDEX_OUTSIDE, 5},
        {TEXT(V "f 1 2 4294967299\n"), PROBLEM_MODEL_INDEX_OUTSIDE, 5},
        {TEXT(V "f 1 2 3.5\n"), PROBLEM_MODEL_BAD_INDEX, 5},
        {TEXT("\r\n\r\nv 0 nan 0\r\n"), PROBLEM_MODEL_BAD_NUMBER, 3},
        {TEXT("v 0 0 1e999\n"), PROBLEM_MODEL_BAD_NUMBER, 1},
        {TEXT("v 1,2,3\n"), PROBLEM_MODEL_BAD_NUMBER, 1},
        {TEXT("solid\n" FACET("0 0 1", "0 0 0", "1 inf 0", "0 1 0")), PROBLEM_MODEL_BAD_NUMBER, 5},
        {TEXT(V F "v 1 2"), PROBLEM_MODEL_SHORT_VERTEX, 7},
        {TEXT(V "f 1/1/1 2/2/2 3/"), PROBLEM_MODEL_CUT_SHORT, 5},
        {TEXT(V F "f 1 2"), PROBLEM_MODEL_SHORT_FACET, 7},
        {TEXT(V F "f 1 2 3 \\\n"), PROBLEM_MODEL_CUT_SHORT, 7},
        {TEXT("solid\n" FIRST("0 0 1")), PROBLEM_MODEL_CUT_SHORT, 8},
        {TEXT("solid\n" FIRST("0 0 1") "facet normal 0 0 1\nouter loop\nvertex 1"),
         PROBLEM_MODEL_CUT_SHORT, 11},
        {TEXT("\xFF\xFEv\0 \0000\0"), PROBLEM_MODEL_UTF16, 0},
        {TEXT("\0v\0 \0.\0 \0.\0\n"), PROBLEM_MODEL_UTF16, 0},
        {TEXT("ply\nformat ascii 1.0\n"), PROBLEM_MODEL_OTHER_FORMAT, 0},
        {TEXT("PK\3\4\0\0\0\0"), PROBLEM_MODEL_OTHER_FORMAT, 0},
        {TEXT("<html>\n<p>Not found</p>\n"), PROBLEM_MODEL_OTHER_FORMAT, 0},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_file("bad.obj", CASES[i].bytes, CASES[i].size);
        check_refusal(*state, "bad.obj", CASES[i].kind, CASES[i].line);
    }
    check_refusal(*state, "missing.obj", PROBLEM_FILE_MISSING, 0);
    check_refusal(*state, ".", PROBLEM_FILE_IS_FOLDER, 0);
    check_refusal(*state, "/dev/zero", PROBLEM_FILE_IS_DEVICE, 0);
}

static void bad_binary_stl_is_refused(void **state)
{
    write_binary("solid", 2, BINARY_SIZE - 1, 0);
    check_refusal(*state, "part.stl", PROBLEM_MODEL_BAD_COUNT, 0);
    write_binary("", UINT32_MAX, BINARY_SIZE, 0);
    check_refusal(*state, "part.stl", PROBLEM_MODEL_BAD_COUNT, 0);
    write_binary("", 0, BINARY_SIZE - 7, 0);
    check_refusal(*state, "part.stl", PROBLEM_MODEL_CUT_SHORT_BINARY, 0);
    write_binary("", 2, 50, 0);
    check_refusal(*state, "part.stl", PROBLEM_MODEL_CUT_SHORT_BINARY, 0);
    write_spaced(9, 0, 3, 'x');
    check_refusal(*state, "part.stl", PROBLEM_MODEL_BAD_LAYOUT, 0);
    write_binary("", 0, 84, 0);
    check_refusal(*state, "part.stl", PROBLEM_MODEL_NO_FACETS, 0);
    write_binary("", 2, BINARY_SIZE, NAN);
    check_refusal(*state, "part.stl", PROBLEM_MODEL_BAD_FACET, 0);
    write_binary("", MESH_MAX_FACETS + 1, BINARY_SIZE, 0);
    assert_int_equal(truncate("part.stl", 84 + 50 * (MESH_MAX_FACETS + 1L)),
                     0); /* a hole, on disk */
    check_refusal(*state, "part.stl", PROBLEM_MODEL_TOO_LARGE, 0);
}

static void a_model_opens_facing_the_eye_and_not_mirrored(void **state)
{
    Rig *const rig = *state;
    write_text("l.obj", "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nf 1 2 3 4 5 6\n");
    const double side = 200 * sqrt(2) * 650 / 900;
    const ViewStats *const stats = rig_draw(rig, "--model l.obj --cull --style ids");
    assert_int_equal(rig->stats.facet_count, 1);
    assert_near((double)stats->covered_pixels, 0.75 * side * side, 300);
    assert_int_equal(rig_pixel(rig, 270, 190), 1);
    assert_int_equal(rig_pixel(rig, 370, 190), NO_FACET);
    assert_int_equal(rig_pixel(rig, 370, 290), 1);
    rig_draw(rig, "--model l.obj");
    for (int row = 145; row < 335; row++) /* no diagonal shows */
        for (int column = 225; column < (row < 245 ? 315 : 415); column++)
            assert_int_equal(rig_pixel(rig, column, row), WHITE);
    assert_int_equal(rig_draw(rig, "--model l.obj --up z")->covered_pixels, 0);
}

static void odd_facets_keep_their_numbers_with_every_method(void **state)
{
    Rig *const rig = *state;
    write_text("odd.obj",
               V "v 3 0 0\nv 50 50 20\nf 1 1 1\nf 1 2 5\nf 1 2 1\nf 1 5 6 3\nf 1 5 6 3\n");
    write_text("dot.obj", "v 1 1 1\nf 1 1 1\n");
    Settings settings = settings_of("--model odd.obj --style ids --offset-z 0");
    for (settings.method = 0; settings.method < METHOD_COUNT; settings.method++) {
        rig_draw_settings(rig, &settings);
        assert_int_equal(rig->stats.facet_count, 5);
        if (method_fills_pixels(METHODS[settings.method]))
            assert_int_equal(rig_pixel(rig, 290, 240), METHODS[settings.method]->is_exact ? 4 : 5);
    }
    settings = settings_of("--model dot.obj --style depth");
    for (settings.method = 0; settings.method < METHOD_COUNT; settings.method++)
        assert_int_equal(rig_draw_settings(rig, &settings)->covered_pixels, 0);
}

static void a_failed_reload_keeps_the_mesh(void **state)
{
    Rig *const rig = *state;
    write_text("a.obj", V F);
    Settings settings = settings_of("--model a.obj");
    rig_draw_settings(rig, &settings);
    write_text("a.obj", V F "f 1 2 9\n");
    settings.readings++;
    assert_false(stage_draw(&rig->stage, &settings));
    task_reset(&rig->task);
    settings.readings--;
    rig_draw_settings(rig, &settings);
    assert_int_equal(rig->stats.facet_count, 2);
}

static void a_hostile_name_stays_on_the_dumps_first_line(void **state)
{
    Rig *const rig = *state;
    Settings settings = settings_of("--model x");
    text_copy(settings.model, sizeof settings.model, "it's $(x)\n1 2.obj");
    write_text(settings.model, V F);
    assert_true(export_dump(&rig->stage, &settings, "."));
    char *const text = read_file(DUMP_3D_NAME, NULL);
    assert_non_null(strstr(
        text, "--model 'it'\\''s $(x)'$'\\n''1 2.obj' --method painter --dump .\r\n# order"));
    free(text);
}

static void a_name_may_be_glued_to_its_keyword(void **state)
{
    static const char *const ENDS[] = {"endsolidWedge", "ENDSOLID_1 part", "end solidWedge"};
    for (size_t i = 0; i < COUNT_OF(ENDS); i++) {
        char file[256];
        Text text = text_in(file, sizeof file);
        text_fill(&text,
                  "solidWedge\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 0 9 0\nvertex "
                  "9 0 0\nendloop\nendfacet\n%1",
                  &ENDS[i], 1);
        write_text("glued.stl", file);
        Mesh mesh = {0};
        assert_true(
            model_file_read(&((Rig *)*state)->task, "glued.stl", NULL, &mesh, &(ModelNotes){0}));
        assert_int_equal(mesh_facet_count(&mesh), 1);
        mesh_free(&mesh);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(obj_loads_in_all_its_forms),
        RIG_TEST(very_long_lines_load),
        RIG_TEST(text_stl_loads_in_all_its_forms),
        RIG_TEST(binary_stl_loads_in_all_its_forms),
        RIG_TEST(binary_stl_loads_whole_whatever_its_counts_say),
        RIG_TEST(stray_short_faces_are_passed_over_and_counted),
        RIG_TEST(a_model_loads_from_a_pipe),
        RIG_TEST(bad_text_is_refused_with_its_line),
        RIG_TEST(bad_binary_stl_is_refused),
        RIG_TEST(a_model_opens_facing_the_eye_and_not_mirrored),
        RIG_TEST(odd_facets_keep_their_numbers_with_every_method),
        RIG_TEST(a_failed_reload_keeps_the_mesh),
        RIG_TEST(a_hostile_name_stays_on_the_dumps_first_line),
        RIG_TEST(a_name_may_be_glued_to_its_keyword),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
