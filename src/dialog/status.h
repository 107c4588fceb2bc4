/* The words under the canvas: what the method is, its counts, its last step, and notices. */
#ifndef ZBUFFER_DIALOG_STATUS_H
#define ZBUFFER_DIALOG_STATUS_H

#include "app.h"

/* Work that takes longer than this shows its progress. */
enum { NOTICEABLE_MS = 250 };

void status_translate(App *app);
void status_show_frame(App *app);

/* The notice stays until the next one; TXT_NONE clears it. */
void status_notify(App *app, TextId notice, const char *blank);
void status_show_progress(App *app, const Progress *progress);

#endif
