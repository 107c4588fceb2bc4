/* Everything a user can set. One table, table.inc, gives each setting's field, flag, range and
 * default. The edit boxes, the menus, the command line, --help and the headings all read it. */
#ifndef ZBUFFER_SETTINGS_SETTINGS_H
#define ZBUFFER_SETTINGS_SETTINGS_H

#include "zbuffer/raster/screen.h"
#include "zbuffer/scene/model.h"
#include "zbuffer/scene/scenes.h"
#include "zbuffer/words/words.h"

enum { MAX_PICTURE_SIDE = 8192, MAX_VIEWS = 2, MAX_CHOICES = 62, UNSET = -1 };

/* Those between the first and the last are numbers of bits. */
enum {
    DEPTH_BITS_EXACT,
    DEPTH_BITS_8 = 8,
    DEPTH_BITS_16 = 16,
    DEPTH_BITS_24 = 24,
    DEPTH_BITS_FLOAT = 33
};

typedef char Path[PATH_CAPACITY];

#define ENUMERATOR(id, ...) id,

/* The enums of the choices, such as MethodId and StyleId. */
#define SETTING(...)
#define SETTING_IN(...)
/* NOLINTNEXTLINE(bugprone-macro-parentheses): names that are being declared */
#define ENUM(type, count, list) typedef enum { list(ENUMERATOR) count } type;
#include "zbuffer/settings/table.inc"

typedef enum {
#define SETTING ENUMERATOR
#define SETTING_IN ENUMERATOR
#define ENUM(...)
#include "zbuffer/settings/table.inc"
    SETTING_COUNT
} SettingId;

/* How the right half of a comparison differs from the left. */
typedef struct {
    bool is_shown;
    bool has_own[SETTING_COUNT];
    double values[SETTING_COUNT];
} RightHalf;

/* A setting that has no initial value starts as UNSET. */
typedef struct {
    Viewpoint viewpoint;
    Tessellation tessellation;
    RightHalf right;
    int readings; /* a change makes the model be read again */
#define SETTING(id, type, field, ...) type field;
#define SETTING_IN(...)
#define ENUM(...)
#include "zbuffer/settings/table.inc"
} Settings;

typedef enum {
    KIND_REAL,
    KIND_WHOLE,
    KIND_RATIO, /* a real, typed as A:B; SCALE_TO_FIT is typed as "fit" */
    KIND_PAIR,
    KIND_CHOICE,
    KIND_SET, /* a bit for each of its choices */
    KIND_SWITCH,
    KIND_PATH
} SettingKind;
#define SCALE_TO_FIT 0.0

/* How much of the work a change undoes. Each includes those before it. */
typedef enum { REDO_NOTHING, REDO_PAINT, REDO_RUN, REDO_VIEW, REDO_MESH } Redo;

/* What settings are used for. A sheet is a plot with --views, and a plot here is one without. */
typedef enum {
    FOR_PICTURE = 1,
    FOR_STATS = 2,
    FOR_DUMP = 4,
    FOR_PLOT = 8,
    FOR_SHEET = 16,
    FOR_DIALOG = 32,
    FOR_PIXELS = FOR_PICTURE | FOR_STATS,
    FOR_PAPER = FOR_PLOT | FOR_SHEET,
    FOR_ALL = FOR_PIXELS | FOR_DUMP | FOR_PAPER
} Purpose;

/* What a setting needs in order to have an effect. */
typedef enum {
    NEEDS_NOTHING,
    NEEDS_TESSELLATION,
    NEEDS_VARIANTS,
    NEEDS_MODEL,
    NEEDS_FITTING, /* a model that is moved and scaled */
    NEEDS_OFFSET,  /* a scene that is placed by its centre, or a scale or far plane that follows it
                    */
    NEEDS_HEIGHT,  /* a scene that is placed by its centre, and a view in which its height shows */
    NEEDS_RADIUS,  /* a scene that is not counted in cells, or planes that follow it */
    NEEDS_SCREEN,  /* a scene that is not counted in cells */
    NEEDS_DEPTH_BUFFER,
    NEEDS_LIMITED_BUFFER,
    NEEDS_RAYS,
    NEEDS_HIDDEN_LINES,
    NEEDS_FEATURES, /* hidden lines of feature edges */
    NEEDS_SCALE,    /* a plot in the parallel projection */
    NEEDS_OUTSIDE,
    NEEDS_ANY_ORDER, /* a method that takes its facets in any order */
    NEEDS_SHUFFLE,
    NEEDS_PIXELS, /* a method that fills them */
    NEEDS_WORDS   /* in the picture */
} Needs;

typedef struct {
    const char *key;
    TextId name, about;
} Choice;

typedef struct {
    const char *key;
    TextId name;
    SettingKind kind;
    size_t offset;       /* in Settings */
    const char *initial; /* as it would be typed */
    double low, high;
    bool is_rounded;       /* a number with decimals is taken, as the nearest whole one */
    const Choice *choices; /* a number may have some too, with gaps */
    int choice_count;
    const char *choice_keys; /* as one list, for messages */
    Redo redo;
    Needs needs;
    bool is_per_view;     /* the halves of a comparison may differ in it */
    bool is_in_view_menu; /* the dialog makes an item for it */
    unsigned serves;      /* the purposes that it can have an effect on */
    bool always_written;  /* on a command line, even at its default */
    const char *placeholder, *help;
} Setting;

extern const Setting SETTINGS[SETTING_COUNT];

static inline const Choice *setting_choice(SettingId id, unsigned index)
{
    return &SETTINGS[id].choices[index];
}

/* For every kind that is one number. */
double settings_get(const Settings *settings, SettingId id);
void settings_put(Settings *settings, SettingId id, double value);

static inline const char *settings_path(const Settings *settings, SettingId id)
{
    return (const char *)settings + SETTINGS[id].offset;
}

void settings_copy(Settings *settings, const Settings *from, SettingId id);
bool settings_differ_in(const Settings *a, const Settings *b, SettingId id);

/* What must be done again to get from the picture of `a` to that of `b`. */
Redo settings_redo(const Settings *a, const Settings *b);

/* Takes the view and the style in which the scene opens. */
void settings_open_scene(Settings *settings);

/* The same for a user who goes on from another scene. A style or edges that the user has chosen
 * stay, and so does a screen distance of the user's own. */
void settings_change_scene(Settings *settings, SceneId scene, const bool is_chosen[SETTING_COUNT]);

/* The parallel projection from that side. `side` is seen from the right. */
void settings_look_from(Settings *settings, StandardView view);

/* These take the default that goes with the scene's size, where the user has given no value. */
double settings_near(const Settings *settings);
double settings_far(const Settings *settings);

static inline bool settings_has_grid(const Settings *settings)
{
    return settings->grid.x != UNSET;
}

/* Whether another view of the scene stands beside the picture. */
static inline bool settings_have_side_view(const Settings *settings)
{
    return settings->view == VIEW_BOTH || settings->view == VIEW_SLICE;
}

/* The setting that each of the outside view's dimensions measures. */
static inline SettingId dimension_setting(ShownDimension dimension)
{
    return (SettingId[]){SETTING_RADIUS, SETTING_OFFSET_X, SETTING_OFFSET_Z,
                         SETTING_DISTANCE}[dimension];
}

static inline bool settings_has_check(const Settings *settings)
{
    return settings->check[0] != '\0';
}

/* The place on the screen, in units from the scene's centre, that a view's raster shows at a point.
 */
Vec2 settings_place_at(const Settings *settings, int view, Vec2 pixel);

/* A model in cells, or a variant of the worksheet. It fills its grid, whatever the lengths say. */
static inline bool settings_count_in_cells(const Settings *settings)
{
    return settings->scene == SCENE_MODEL
               ? settings->placement == PLACEMENT_CELLS
               : settings->scene == SCENE_WORKSHEET && settings->variant > 0;
}

static inline Pair settings_grid_or_usual(const Settings *settings)
{
    return settings->grid.x != UNSET ? settings->grid : (Pair){WORKSHEET_COLUMNS, WORKSHEET_ROWS};
}

/* In both of these the inspected pixel moves with the drawing. */
void settings_carry_pixel(const Settings *before, Settings *after);
void settings_resize(Settings *settings, Pair size);

static inline int settings_view_count(const Settings *settings)
{
    return settings->right.is_shown ? 2 : 1;
}

/* Shows the right half, with a value of its own. */
void settings_put_right(Settings *settings, SettingId id, double value);

/* The settings of one view, as if it were alone, and its place in the picture. View 0 is the left.
 */
Settings settings_of_view(const Settings *settings, int view);
Box settings_view_box(const Settings *settings, int view);

/* Its outside view or its slice stands beside it or, in a comparison, under it. */
Box settings_outside_box(const Settings *settings, int view);

/* The pixels that its method works on, as --inspect counts them: its box, or the grid's cells. */
Box settings_raster_box(const Settings *settings, int view);

/* The view that has the inspected pixel, or UNSET; and that pixel in the view's own columns. */
int settings_inspected_view(const Settings *settings);
Pair settings_inspected_pixel(const Settings *settings);

/* Whether each method is to run its own code and nothing else. A grid is for reading along. */
static inline bool settings_want_textbook(const Settings *settings)
{
    return settings->vectors == VECTORS_NONE || settings_has_grid(settings);
}

#endif
