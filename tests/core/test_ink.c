/* Lines and dots of any width, against their distance from each pixel. */
#include "support.h"

#include "zbuffer/drawing/ink.h"

static void check_pixels(const Picture *picture, Stroke line, double width, int round)
{
    for (int row = 0; row < picture->height; row++) {
        for (int column = 0; column < picture->width; column++) {
            const double outside = distance_to_stroke((Vec2){column, row}, line) - width / 2;
            if (fabs(outside) > 0.55 &&
                picture_row(picture, row)[column] != (outside > 0 ? WHITE : BLACK))
                fail_msg("round %d at %d,%d, %g outside", round, column, row, outside);
        }
    }
}

static void ink_is_full_inside_a_line_and_absent_outside(void **state)
{
    enum { WIDTH = 101, HEIGHT = 83 };
    static Colour pixels[WIDTH * HEIGHT];
    const Picture picture = {pixels, WIDTH, HEIGHT, WIDTH};
    Rig *const rig = *state;
    Random random = {seed_or(21)};
    Ink ink = {0};
    for (int round = 0; round < 900; round++) {
        const double width = exp(random_between(&random, 0.3, 4));
        const double length = round % 3 == 0 ? 0 : exp(random_between(&random, -8, 5));
        const double angle = round % 5 == 0 ? 0 : random_between(&random, 0, 7);
        const Vec2 from = {random_between(&random, -9, WIDTH + 9),
                           random_between(&random, -9, HEIGHT + 9)};
        const double before = round % 7 == 0 ? 1e9 : 0; /* too far for a float to place it */
        const Stroke line = {{from.x - before * cos(angle), from.y - before * sin(angle)},
                             {from.x + length * cos(angle), from.y + length * sin(angle)}};
        const bool is_on_white = round % 4 < 2;
        picture_fill(&picture, picture_box(&picture), is_on_white ? 0x123456 : WHITE);
        ink.vectors = round % 2 == 0 ? VECTORS_BEST : VECTORS_SSE2;
        assert_true(ink_begin(&rig->task, &ink, &picture, width));
        if (round % 8 < 4)
            ink_line(&ink, 0, line.from, line.to);
        else
            ink_lines(&ink, 0, &line, 1, (InkPlacing){.scale = {1, 1}});
        (is_on_white ? ink_print_on_white : ink_print)(&ink, &picture, solid(BLACK));
        check_pixels(&picture, line, width, round);
    }
    ink_free(&ink);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(ink_is_full_inside_a_line_and_absent_outside)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
