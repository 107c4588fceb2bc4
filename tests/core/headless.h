/* The dialog's behaviour, with no window and a clock that the test turns. */
#ifndef ZBUFFER_TESTS_HEADLESS_H
#define ZBUFFER_TESTS_HEADLESS_H

#include "support.h"

#include "zbuffer/controller/actions.h"
#include "zbuffer/controller/status.h"

extern const Entries UNTOUCHED;
extern atomic_int clock_ms;
extern Controller controller;

void launch(const char *flags);

/* Until the worker has nothing left to do. */
void settle(void);
void let_pass(int ms);
uint32_t shown_step(void);

/* The frame has the pixels that zbuffer-cli draws with these flags. */
void assert_shows(Rig *rig, const char *flags);
void assert_says(Phrase phrase, const char *words);

#endif
