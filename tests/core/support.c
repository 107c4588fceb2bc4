#include "support.h"

#include "zbuffer/scene/ties.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 80, MOST_CORNERS = 64 };

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line)
{
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%s is %.12g, not %.12g within %g\n", what, actual, expected, tolerance);
    _fail(file, line);
}

int rig_set_up(void **state)
{
    Rig *const rig = calloc(1, sizeof *rig);
    if (rig == NULL)
        return -1;
    *state = rig;
    stage_init(&rig->stage, &rig->task);
    text_copy(rig->folder, sizeof rig->folder, P_tmpdir "/zbuffer-test-XXXXXX");
    return mkdtemp(rig->folder) != NULL ? chdir(rig->folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int rig_tear_down(void **state)
{
    Rig *const rig = *state;
    const int result = nftw(rig->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    stage_free(&rig->stage);
    pool_destroy(rig->task.pool);
    free(rig);
    return result;
}

MethodId method_in_turn(MethodKind *is_of_kind, int round)
{
    for (int method = 0;; method = (method + 1) % METHOD_COUNT)
        if (is_of_kind(METHODS[method]) && round-- == 0)
            return (MethodId)method;
}

bool read_flags(const char *flags, Command *command, Problem *problem)
{
    char line[2 * PATH_CAPACITY];
    char program[] = "test";
    char *arguments[MOST_ARGUMENTS] = {program};
    int count = 1;
    text_copy(line, sizeof line, flags);
    for (char *word = line + strspn(line, " "); *word != '\0'; word += strspn(word, " ")) {
        const bool is_quoted = *word == '\'';
        arguments[count++] = word += is_quoted;
        word += strcspn(word, is_quoted ? "'" : " ");
        if (*word != '\0')
            *word++ = '\0';
    }
    return command_read(count, arguments, &(Syntax){0}, command, problem);
}

Settings settings_of(const char *flags)
{
    Command command;
    Problem problem;
    if (!read_flags(flags, &command, &problem))
        fail_msg("%s: problem %d", flags, problem.kind);
    return command.settings;
}

const ViewStats *rig_draw_settings(Rig *rig, const Settings *settings)
{
    assert_true(stage_draw(&rig->stage, settings));
    assert_true(stage_measure(&rig->stage, &rig->stats));
    return &rig->stats.views[0];
}

const ViewStats *rig_draw(Rig *rig, const char *flags)
{
    const Settings settings = settings_of(flags);
    return rig_draw_settings(rig, &settings);
}

static uint64_t find_count(const Method *method, const Counts *counts, const char *key)
{
    int count = 0;
    while (count < MAX_COUNTS &&
           (method->counters[count].key == NULL || strcmp(method->counters[count].key, key) != 0))
        count++;
    assert_true(count < MAX_COUNTS);
    return counts->of[count];
}

uint64_t run_count(const Run *run, const char *key)
{
    return find_count(run->method, &run->counts, key);
}

uint64_t count_of(const ViewStats *stats, const char *key)
{
    return find_count(METHODS[stats->method], &stats->counts, key);
}

double value_of(const Sentence *sentence, const char *name)
{
    int i = 0;
    while (i < SENTENCE_VALUES &&
           (sentence->values[i].name == NULL || strcmp(sentence->values[i].name, name) != 0))
        i++;
    assert_true(i < SENTENCE_VALUES);
    return sentence->values[i].number;
}

void rig_take_mesh(Rig *rig, Mesh *mesh)
{
    assert_true(mesh_finish(&rig->task, mesh) && ties_find(&rig->task, mesh));
    stage_free(&rig->stage);
    rig->stage = (Stage){.task = &rig->task,
                         .settings = settings_default(),
                         .has_mesh = true,
                         .redo = REDO_VIEW,
                         .mesh = *mesh};
}

const Run *rig_run(const Rig *rig)
{
    return &rig->stage.views[0].run;
}

Colour rig_pixel(const Rig *rig, int column, int row)
{
    const Picture picture = stage_picture(&rig->stage);
    return picture_row(&picture, row)[column];
}

uint64_t seed_or(uint64_t usual)
{
    const char *const given = getenv("TEST_SEED");
    return given != NULL ? random_mix(strtoull(given, NULL, 10) + usual) : usual;
}

double random_between(Random *random, double low, double high)
{
    return low + (high - low) * random_below(random, 1U << 30) / (1U << 30);
}

Viewpoint random_viewpoint(Random *random)
{
    Viewpoint view = {.radius = pow(10, random_between(random, -1, 3)), .zoom = 1};
    view.yaw = random_between(random, -180, 180);
    view.pitch = random_between(random, -180, 180);
    switch (random_below(random, 4)) {
    case 0: /* the near plane cuts the scene */
        view.offset_x = view.radius * random_between(random, 0.02, 1.2);
        view.offset_z = view.radius * random_between(random, -0.6, 0.6);
        view.distance = pow(10, random_between(random, 1.3, 3));
        return view;
    case 1:
        view.offset_x = view.radius * random_between(random, 500, 1000);
        break;
    default:
        view.offset_x = view.radius * random_between(random, 2, 6);
        break;
    }
    view.offset_z = view.offset_x * random_between(random, -0.6, 0.6);
    view.distance = view.offset_x / view.radius * random_between(random, 100, 260);
    view.projection = random_below(random, 4) == 0 ? PROJECTION_PARALLEL : PROJECTION_PERSPECTIVE;
    return view;
}

void add_polygon(Task *task, Mesh *mesh, const Vec3 *corners, size_t count)
{
    uint32_t vertices[MOST_CORNERS];
    assert_in_range(count, 3, MOST_CORNERS);
    for (size_t i = 0; i < count; i++) {
        vertices[i] = (uint32_t)mesh->vertices.count;
        assert_true(mesh_add_vertex(task, mesh, corners[i]));
    }
    assert_true(mesh_add_facet(task, mesh, vertices, count));
}

static Vec3 random_vector(Random *random, double size)
{
    Vec3 vector;
    vector.x = random_between(random, -size, size);
    vector.y = random_between(random, -size, size);
    vector.z = random_between(random, -size, size);
    return vector;
}

Mesh random_mesh(Task *task, Random *random)
{
    Mesh mesh = {0};
    for (uint32_t facets = 2 + random_below(random, 14); facets > 0; facets--) {
        const Vec3 centre = random_vector(random, 0.4);
        const Vec3 along = random_vector(random, 0.8);
        const Vec3 across = random_vector(random, 0.8);
        const uint32_t count = 3 + random_below(random, 9);
        const uint32_t oddity = random_below(random, 10);
        Vec3 corners[MOST_CORNERS];
        for (uint32_t i = 0; i < count; i++) {
            const double angle = 2 * M_PI * i / count;
            const double reach = random_between(random, 0.2, 1);
            const double aside = oddity == 0 ? 0 : reach * sin(angle);
            corners[i] = vec3_add(
                centre, vec3_add(vec3_scale(along, reach * cos(angle)), vec3_scale(across, aside)));
        }
        corners[count] = corners[count - 1];
        add_polygon(task, &mesh, corners, oddity == 1 ? count + 1 : count);
        if (oddity == 2)
            add_polygon(task, &mesh, corners, count);
    }
    return mesh;
}

double distance_to_stroke(Vec2 point, Stroke stroke)
{
    const Vec2 way = vec2_sub(stroke.to, stroke.from);
    const double length = vec2_dot(way, way);
    const double share = length > 0 ? vec2_dot(vec2_sub(point, stroke.from), way) / length : 0;
    return vec2_distance(point, vec2_between(stroke.from, stroke.to, real_clamp(share, 0, 1)));
}

void write_file(const char *path, const void *bytes, size_t size)
{
    FILE *const file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *text)
{
    write_file(path, text, strlen(text));
}

char *read_file(const char *path, size_t *size)
{
    FILE *const file = fopen(path, "rb");
    assert_non_null(file);
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    const long end = ftell(file);
    assert_true(end >= 0 && fseek(file, 0, SEEK_SET) == 0);
    const size_t length = (size_t)end;
    char *const bytes = calloc(length + 1, 1);
    assert_int_equal(fread(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
    if (size != NULL)
        *size = length;
    return bytes;
}

int count_files(const char *folder)
{
    DIR *const listing = opendir(folder);
    int count = 0;
    for (const struct dirent *entry; listing != NULL && (entry = readdir(listing)) != NULL;)
        count += entry->d_name[0] != '.';
    assert_true(listing != NULL && closedir(listing) == 0);
    return count;
}
