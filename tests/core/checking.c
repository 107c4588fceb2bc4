#include "checking.h"

#include "zbuffer/stage/export.h"

#include <stdio.h>

void write_ppm(const char *path, Pair size, const uint8_t *colours)
{
    FILE *const file = fopen(path, "wb");
    assert_non_null(file);
    assert_true(fprintf(file, "P6\n# mine\n%d %d\n255\n", size.x, size.y) > 0);
    assert_int_equal(fwrite(colours, 3 * (size_t)size.x, (size_t)size.y, file), size.y);
    assert_int_equal(fclose(file), 0);
}

uint8_t *do_homework(Rig *rig, const Settings *settings, Pair size, Mistakes mistakes)
{
    assert_true(export_dump(&rig->stage, settings, "."));
    uint8_t *const colours = student_draw(size.x, size.y, mistakes);
    write_ppm("mine.ppm", size, colours);
    return colours;
}

const Verdict *check(Rig *rig, Settings settings, const char *path)
{
    text_copy(settings.check, sizeof settings.check, path);
    rig->stage.homework.path[0] = '\0'; /* so that it is read again */
    assert_true(stage_run(&rig->stage, &settings) && stage_measure(&rig->stage, &rig->stats));
    return &rig->stats.verdict;
}

const Verdict *verdict_on(Rig *rig, const Settings *settings, Pair size, Mistakes mistakes)
{
    free(do_homework(rig, settings, size, mistakes));
    return check(rig, *settings, "mine.ppm");
}
