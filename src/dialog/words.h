/* Which text goes with each of the core's choices. */
#ifndef ZBUFFER_DIALOG_WORDS_H
#define ZBUFFER_DIALOG_WORDS_H

#include "texts.h"

#include "zbuffer/stage/settings.h"

extern const TextId SCENE_NAMES[SCENE_COUNT], SCENE_HINTS[SCENE_COUNT + 1];
extern const TextId METHOD_NAMES[METHOD_COUNT], METHOD_IDEAS[METHOD_COUNT];
extern const TextId STYLE_NAMES[STYLE_COUNT];
extern const TextId PAPER_NAMES[PAPER_COUNT];
extern const TextId COUNT_WORDINGS[COUNT_KINDS];
extern const TextId REPORT_WORDINGS[REPORT_KIND_COUNT];

#endif
