/* What every action ends in: asking the worker for a frame or a file, or telling the user. */
#ifndef ZBUFFER_CONTROLLER_REQUESTS_H
#define ZBUFFER_CONTROLLER_REQUESTS_H

#include "zbuffer/controller/actions.h"

/* Makes these the settings, and drops the frame in hand for them. */
void request_anew(Controller *controller, const Settings *settings);

/* The same for a stream of small changes, such as a drag: the frame in hand is finished first. */
void request_live(Controller *controller, const Settings *settings);

/* The same as the first, at the screen distance at which the scene fills the picture. */
void request_fit(Controller *controller, const Settings *settings);
/* Replaces the whole state, but for the language. */
void request_afresh(Controller *controller, const Settings *settings);
bool request_file(Controller *controller, const Job *job);
void request_dump(Controller *controller, const Settings *settings);

/* For when the wanted frame is not coming: the settings of the picture that is there. */
Settings settings_of_picture(const Controller *controller);

/* The notice stays until the next one. `blank` fills its %1. */
void notify(Controller *controller, Sentence notice, const char *blank);
void tell_problem(Controller *controller, MessageKind kind, const Problem *problem, TextId label);

/* Reads one edit box, if there is one. A bad value becomes the message. */
bool read_entry(Controller *controller, const Entries *entries, SettingId id, Settings *settings);

#endif
