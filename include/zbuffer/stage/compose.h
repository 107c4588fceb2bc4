/* Puts a stage's views together as one picture, with the marks and headings over them. */
#ifndef ZBUFFER_STAGE_COMPOSE_H
#define ZBUFFER_STAGE_COMPOSE_H

#include "zbuffer/stage/stage.h"

/* Both run the stage first. For a figure, only what is by nature pixels goes into the stage's
 * picture, and the rest stays in its drawings. */
bool stage_draw(Stage *stage, const Settings *settings);
bool stage_draw_figure(Stage *stage, const Settings *settings);

Picture stage_picture(const Stage *stage);

#endif
