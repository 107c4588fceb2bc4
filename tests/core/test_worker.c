/* Playback on a fake clock, and the worker thread. */
#include "support.h"

#include "zbuffer/base/system.h"
#include "zbuffer/controller/playback.h"
#include "zbuffer/controller/worker.h"

#include <semaphore.h>
#include <unistd.h>

static void one_millisecond_a_step_survives_a_slow_timer(void **state)
{
    (void)state;
    const Playback playback = playback_start(5000, 0, 400, 1);
    assert_int_equal(playback_step(&playback, 5000, 400), 1);
    assert_int_equal(playback_step(&playback, 5015.6, 400), 16);
    assert_int_equal(playback_step(&playback, 5398.9, 400), 399);
    assert_int_equal(playback_step(&playback, 1e12, 400), 400);
}

static void play_goes_on_from_a_pause_and_again_from_the_end(void **state)
{
    (void)state;
    const Playback resumed = playback_start(0, 37, 100, 10000);
    assert_int_equal(playback_step(&resumed, 9999, 100), 38);
    assert_int_equal(playback_step(&resumed, 10000, 100), 39);
    Playback held = resumed;
    playback_hold(&held, 500000, 40);
    assert_int_equal(playback_step(&held, 510000, 100), 41);
    const Playback again = playback_start(0, 100, 100, 50);
    assert_int_equal(playback_step(&again, 0, 100), 1);
    assert_int_equal(playback_step(&again, 0, 0), 0);
}

static void no_delay_picks_a_watchable_pace(void **state)
{
    (void)state;
    static const uint32_t COUNTS[] = {3, 100, 20000000};
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
        const Playback playback = playback_start(0, 0, COUNTS[i], 0);
        assert_true(playback_step(&playback, 1000, COUNTS[i]) < COUNTS[i]);
        assert_int_equal(playback_step(&playback, 15000, COUNTS[i]), COUNTS[i]);
    }
}

static void announce(void *news)
{
    sem_post(news);
}

static void worker_ends_on_the_newest_request(void **state)
{
    Rig *const rig = *state;
    sem_t news;
    sem_init(&news, 0, 0);
    Worker *const worker = worker_create(3, (Host){announce, &news, system_now_ms});
    Random random = {11};
    Frame frame = {0};
    for (int burst = 0; burst < 12; burst++) {
        Settings settings = settings_of("--size 200x150 --inspect 100,75");
        uint32_t request = 0;
        for (int i = 0; i < 8; i++) {
            settings.method = (MethodId)random_below(&random, METHOD_COUNT);
            settings.tessellation.meridians = 20 + 100 * (int)random_below(&random, 2);
            settings.steps = (int)random_below(&random, 500);
            if (random_below(&random, 4) == 0)
                worker_cancel(worker);
            request = worker_show(worker, &settings, random_below(&random, 2) == 0, false);
            for (uint32_t spins = random_below(&random, 3000); spins > 0; spins--)
                worker_take_frame(worker, &frame);
        }
        while (frame.request != request) {
            sem_wait(&news);
            worker_take_frame(worker, &frame);
        }
        rig_draw_settings(rig, &settings);
        assert_memory_equal(frame.pixels.items, rig->stage.pixels.items,
                            frame.pixels.count * sizeof(Colour));
        assert_int_equal(frame.history.count, rig->stage.history.count);
    }
    worker_destroy(worker);
    frame_free(&frame);
}

static void worker_reports_each_file_and_finishes_before_closing(void **state)
{
    (void)state;
    sem_t news;
    sem_init(&news, 0, 0);
    Worker *const worker = worker_create(2, (Host){announce, &news, system_now_ms});
    Job job = {.kind = JOB_DUMP, .settings = settings_default(), .path = "missing"};
    Outcome outcome;
    assert_true(worker_submit(worker, &job));
    while (!worker_take_outcome(worker, &outcome))
        sem_wait(&news);
    assert_false(outcome.is_done);
    assert_int_equal(outcome.problem.kind, PROBLEM_FILE_MISSING);

    text_copy(job.path, sizeof job.path, ".");
    assert_true(worker_submit(worker, &job));
    worker_show(worker, &job.settings, true, false);
    worker_drop_frames(worker);
    assert_true(worker_has_files(worker));
    while (!worker_take_outcome(worker, &outcome))
        sem_wait(&news);
    assert_true(outcome.is_done && !worker_has_files(worker));
    worker_destroy(worker);
    assert_int_equal(access(DUMP_2D_NAME, F_OK), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_millisecond_a_step_survives_a_slow_timer),
        cmocka_unit_test(play_goes_on_from_a_pause_and_again_from_the_end),
        cmocka_unit_test(no_delay_picks_a_watchable_pace),
        RIG_TEST(worker_ends_on_the_newest_request),
        RIG_TEST(worker_reports_each_file_and_finishes_before_closing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
