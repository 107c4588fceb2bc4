#include "closing.h"

void closing_begin(App *app)
{
    app->is_closing = true;
    app->play_state = PLAY_STOPPED;
    worker_drop_frames(app->worker);
    closing_go_on(app);
}

void closing_go_on(App *app)
{
    if (app->is_closing && !app->is_telling && !worker_has_files(app->worker))
        DestroyWindow(app->window);
}
