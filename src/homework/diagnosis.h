/* Why a student's picture is wrong. */
#ifndef ZBUFFER_HOMEWORK_DIAGNOSIS_H
#define ZBUFFER_HOMEWORK_DIAGNOSIS_H

#include "zbuffer/homework/homework.h"

typedef struct {
    Task *task;
    const Homework *homework;
    const Viewport *viewport; /* with the truth */
    const Settings *settings;
    const Judgement *judgement;
} Evidence;

/* Fills in the cause. It fails for a picture that was smoothed, which cannot be judged. */
bool diagnose(const Evidence *evidence, Verdict *verdict);

#endif
