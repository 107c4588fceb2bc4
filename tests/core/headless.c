#include "headless.h"

#include <sched.h>

const Entries UNTOUCHED = {.saves_dump = false};

atomic_int clock_ms;
Controller controller;

static double read_clock(void)
{
    return atomic_load(&clock_ms);
}

static void ignore_news(void *context)
{
    (void)context;
}

void settle(void)
{
    for (bool is_busy = true; is_busy; sched_yield()) {
        is_busy = worker_progress(controller.worker).is_busy;
        const uint32_t requests = controller.last_request + controller.class.markings;
        controller_take_news(&controller);
        is_busy |= controller.last_request + controller.class.markings != requests;
    }
}

void let_pass(int ms)
{
    atomic_fetch_add(&clock_ms, ms);
    controller_tick(&controller);
    settle();
}

void launch(const char *flags)
{
    Command command;
    Problem problem;
    controller_free(&controller);
    controller = (Controller){0};
    assert_true(read_flags(flags, &command, &problem));
    const Launch how = {&command.settings,
                        command.is_given,
                        {LANGUAGE_SLOVENIAN, ','},
                        ".",
                        {ignore_news, NULL, read_clock},
                        0,
                        NULL};
    assert_true(controller_start(&controller, &how));
    controller_resize(&controller, (Pair){320, 240});
    settle();
}

void assert_shows(Rig *rig, const char *flags)
{
    char line[512];
    Text text = text_in(line, sizeof line);
    text_fill(&text, "--size 320x240 --highlight on --language sl %1", &flags, 1);
    settle();
    rig_draw(rig, line);
    assert_int_equal(controller.frame.pixels.count, rig->stage.pixels.count);
    assert_memory_equal(controller.frame.pixels.items, rig->stage.pixels.items,
                        rig->stage.pixels.count * sizeof(Colour));
}

void assert_says(Phrase phrase, const char *words)
{
    if (strstr(phrase.chars, words) == NULL)
        fail_msg("'%s' lacks '%s'", phrase.chars, words);
}

uint32_t shown_step(void)
{
    settle();
    return controller.frame.stats.views[0].step;
}
