/* Everything a user can set. One table gives each setting's flag, range and default; the edit
 * boxes, the menus, the command line, --help and the dump's first comment all read it. */
#ifndef ZBUFFER_STAGE_SETTINGS_H
#define ZBUFFER_STAGE_SETTINGS_H

#include "zbuffer/base/text.h"
#include "zbuffer/picture/style.h"
#include "zbuffer/scene/model.h"
#include "zbuffer/scene/scenes.h"
#include "zbuffer/writers/plot_svg.h"

enum { MAX_PICTURE_SIDE = 8192, UNSET = -1 };

typedef struct {
    int x, y;
} Pair;

typedef struct {
    SceneId scene;
    char model[PATH_CAPACITY];
    int up;       /* an UpAxis, or UNSET for the usual one of the file's format */
    int readings; /* a change makes the model be read again */
    Tessellation tessellation;
    Viewpoint viewpoint;
    Pair size;

    MethodId method;
    int compare; /* a MethodId to show on the right, or UNSET */
    int cull;
    Order order;
    int seed;
    LineOptions lines;
    Page page;

    Style style;
    int highlight;
    int steps;    /* UNSET for all */
    Pair inspect; /* UNSET for none */

    int delay;
    int threads; /* UNSET for one on each core */
    Vectors vectors;
} Settings;

typedef enum {
    SETTING_RADIUS,
    SETTING_MERIDIANS,
    SETTING_PARALLELS,
    SETTING_OFFSET_X,
    SETTING_OFFSET_Z,
    SETTING_DISTANCE,
    SETTING_SCENE,
    SETTING_MODEL,
    SETTING_UP,
    SETTING_YAW,
    SETTING_PITCH,
    SETTING_PROJECTION,
    SETTING_METHOD,
    SETTING_COMPARE,
    SETTING_CULL,
    SETTING_ORDER,
    SETTING_SEED,
    SETTING_EDGES,
    SETTING_CREASE,
    SETTING_DASHED,
    SETTING_PAPER,
    SETTING_MARGIN,
    SETTING_PEN,
    SETTING_STYLE,
    SETTING_SIZE,
    SETTING_STEPS,
    SETTING_HIGHLIGHT,
    SETTING_INSPECT,
    SETTING_DELAY,
    SETTING_THREADS,
    SETTING_VECTORS,
    SETTING_COUNT
} SettingId;

typedef enum { KIND_REAL, KIND_WHOLE, KIND_PAIR, KIND_CHOICE, KIND_SWITCH, KIND_PATH } SettingKind;

/* How much of the work a change undoes. Each includes those before it. */
typedef enum { REDO_NOTHING, REDO_PAINT, REDO_RUN, REDO_VIEW, REDO_MESH } Redo;

typedef struct {
    const char *key;
    SettingKind kind;
    size_t offset; /* in Settings */
    Redo redo;
    const char *initial; /* as it would be typed; NULL for UNSET */
    double low, high;
    const char *(*choice)(int index); /* NULL past the last */
    bool shapes_dump;
    bool always_written; /* on a command line, even at its default */
    const char *placeholder, *help;
} Setting;

extern const Setting SETTINGS[SETTING_COUNT];

Settings settings_default(void);

/* Takes the view and the style in which the scene opens. */
void settings_open_scene(Settings *settings);

/* The same for a user who goes on from another scene. A style or edges that the user has chosen
 * stay, and so does a screen distance of the user's own. */
void settings_change_scene(Settings *settings, SceneId scene, const bool is_chosen[SETTING_COUNT]);

/* The inspected pixel moves with the drawing. */
void settings_resize(Settings *settings, Pair size);

/* For every kind that is one number. */
double settings_get(const Settings *settings, SettingId id);
void settings_put(Settings *settings, SettingId id, double value);

/* Reads a value as it was typed. On failure `settings` is as it was. */
bool settings_parse(Settings *settings, SettingId id, const char *text, char decimal_sign,
                    Problem *problem);

/* The same check for a number that is not in the table. Only `setting`'s range, kind and key count.
 */
bool setting_parse_number(const Setting *setting, const char *text, char decimal_sign,
                          double *value, Problem *problem);

/* Adds the value as settings_parse reads it. */
void settings_format(const Settings *settings, SettingId id, char decimal_sign, Text *text);
void setting_list_choices(const Setting *setting, const char *separator, Text *text);

/* Checks what no single setting shows. */
bool settings_check(const Settings *settings, Problem *problem);

/* Whether the setting has any effect, given the others. */
bool setting_has_effect(const Settings *settings, SettingId id);

bool settings_differ_in(const Settings *a, const Settings *b, SettingId id);
Redo settings_redo(const Settings *a, const Settings *b);

#endif
