#include "menu.h"

#include "kit/form.h"

#include "zbuffer/base/system.h"
#include "zbuffer/stage/effect.h"

/* Commands below IDOK give the table its shape. */
enum { OPENS = 0, CLOSES = -1, SEPARATOR = -2, FLAGGED_SETTINGS = -3, RIGHT_HALF_SETTINGS = -4 };

_Static_assert(MAX_CHOICES <= ASKED_VALUE && IDM_CHOICE(SETTING_COUNT, 0) < IDM_FIRST_RIGHT,
               "every item needs a number of its own");

typedef struct {
    int command;
    TextId text;
} Item;

/* clang-format off */
static const Item ITEMS[] = {
    {OPENS, TXT_MENU_FILE},
        {IDM_OPEN_MODEL, TXT_MENU_FILE_OPEN},
        {IDM_RELOAD, TXT_MENU_FILE_RELOAD},
        {OPENS, TXT_MENU_FILE_UP},
            {IDM_CHOICE(SETTING_UP, UNSET), TXT_MENU_FILE_UP_USUAL},
            {IDM_CHOICE(SETTING_UP, UP_Y), TXT_MENU_FILE_UP_Y},
            {IDM_CHOICE(SETTING_UP, UP_Z), TXT_MENU_FILE_UP_Z},
            {SEPARATOR, TXT_NONE},
            {IDM_CHOICE(SETTING_PLACEMENT, PLACEMENT_AS_IS), TXT_MENU_FILE_UP_ASIS},
        {CLOSES, TXT_NONE},
        {SEPARATOR, TXT_NONE},
        {IDM_SAVE_PICTURE, TXT_MENU_FILE_PICTURE},
        {IDM_SAVE_PLOT, TXT_MENU_FILE_PLOT},
        {IDM_COPY_PICTURE, TXT_MENU_FILE_COPY},
        {IDM_COPY_COMMAND, TXT_MENU_FILE_COMMAND},
        {IDM_COPY_POWERSHELL, TXT_MENU_FILE_POWERSHELL},
        {SEPARATOR, TXT_NONE},
        {IDM_COPY_TABLE, TXT_MENU_FILE_TABLE},
        {IDM_OPEN_3D, TXT_MENU_FILE_3D},
        {IDM_OPEN_2D, TXT_MENU_FILE_2D},
        {IDM_DUMP_FOLDER, TXT_MENU_FILE_FOLDER},
        {SEPARATOR, TXT_NONE},
        {IDM_RESTORE_DEFAULTS, TXT_MENU_FILE_DEFAULTS},
        {IDC_EXIT, TXT_MENU_FILE_EXIT},
    {CLOSES, TXT_NONE},
    {OPENS, TXT_MENU_VIEW},
        {IDM_FIT, TXT_MENU_VIEW_FIT},
        {IDM_RESET_VIEW, TXT_MENU_VIEW_RESET},
        {OPENS, TXT_MENU_VIEW_TURN},
            {IDM_TYPE_VIEW, TXT_MENU_VIEW_TURN_TYPE},
            {SEPARATOR, TXT_NONE},
            {IDM_FRONT_VIEW, TXT_MENU_VIEW_TURN_FRONT},
            {IDM_SIDE_VIEW, TXT_MENU_VIEW_TURN_SIDE},
            {IDM_TOP_VIEW, TXT_MENU_VIEW_TURN_TOP},
            {IDM_ISOMETRIC_VIEW, TXT_MENU_VIEW_TURN_ISOMETRIC},
            {SEPARATOR, TXT_NONE},
            {IDM_TURN_LEFT, TXT_MENU_VIEW_TURN_LEFT},
            {IDM_TURN_RIGHT, TXT_MENU_VIEW_TURN_RIGHT},
            {IDM_TURN_UP, TXT_MENU_VIEW_TURN_UP},
            {IDM_TURN_DOWN, TXT_MENU_VIEW_TURN_DOWN},
        {CLOSES, TXT_NONE},
        {OPENS, TXT_MENU_VIEW_ZOOM},
            {IDM_ZOOM_IN, TXT_MENU_VIEW_ZOOM_IN},
            {IDM_ZOOM_OUT, TXT_MENU_VIEW_ZOOM_OUT},
            {IDM_PAN_LEFT, TXT_MENU_VIEW_ZOOM_LEFT},
            {IDM_PAN_RIGHT, TXT_MENU_VIEW_ZOOM_RIGHT},
            {IDM_PAN_UP, TXT_MENU_VIEW_ZOOM_UP},
            {IDM_PAN_DOWN, TXT_MENU_VIEW_ZOOM_DOWN},
            {SEPARATOR, TXT_NONE},
            {IDM_ENLARGE, TXT_MENU_VIEW_ZOOM_ENLARGE},
            {IDM_SHRINK, TXT_MENU_VIEW_ZOOM_SHRINK},
            {SEPARATOR, TXT_NONE},
            {IDM_FIXED_SIZE, TXT_MENU_VIEW_ZOOM_FIXED},
        {CLOSES, TXT_NONE},
        {IDM_CHOICE(SETTING_PROJECTION, PROJECTION_PARALLEL), TXT_MENU_VIEW_PARALLEL},
        {SEPARATOR, TXT_NONE},
        {FLAGGED_SETTINGS, TXT_NONE},
        {IDM_CHOICE(SETTING_BOXES, BOXES_ON), TXT_MENU_VIEW_BOXES},
        {OPENS, TXT_MENU_VIEW_ORDER},
            {IDM_CHOICE(SETTING_ORDER, ORDER_NUMBER), TXT_MENU_VIEW_ORDER_NUMBER},
            {IDM_CHOICE(SETTING_ORDER, ORDER_REVERSE), TXT_MENU_VIEW_ORDER_REVERSE},
            {IDM_CHOICE(SETTING_ORDER, ORDER_SHUFFLE), TXT_MENU_VIEW_ORDER_SHUFFLE},
            {IDM_ASK(SETTING_SEED), TXT_MENU_VIEW_ORDER_SEED},
        {CLOSES, TXT_NONE},
        {OPENS, TXT_MENU_VIEW_LINES},
            {IDM_CHOICE(SETTING_EDGES, EDGES_ALL), TXT_MENU_VIEW_LINES_ALL},
            {IDM_CHOICE(SETTING_EDGES, EDGES_FEATURE), TXT_MENU_VIEW_LINES_FEATURE},
            {IDM_ASK(SETTING_CREASE), TXT_MENU_VIEW_LINES_CREASE},
            {SEPARATOR, TXT_NONE},
            {IDM_CHOICE(SETTING_DASHED, true), TXT_MENU_VIEW_LINES_DASHED},
        {CLOSES, TXT_NONE},
        {OPENS, TXT_MENU_VIEW_DEPTH},
            {IDM_CHOICE(SETTING_DEPTH_BITS, DEPTH_BITS_EXACT), TXT_DEPTH_BITS_EXACT},
            {IDM_CHOICE(SETTING_DEPTH_BITS, DEPTH_BITS_8), TXT_DEPTH_BITS_8},
            {IDM_CHOICE(SETTING_DEPTH_BITS, DEPTH_BITS_16), TXT_DEPTH_BITS_16},
            {IDM_CHOICE(SETTING_DEPTH_BITS, DEPTH_BITS_24), TXT_DEPTH_BITS_24},
            {IDM_CHOICE(SETTING_DEPTH_BITS, DEPTH_BITS_FLOAT), TXT_DEPTH_BITS_FLOAT},
            {IDM_ASK(SETTING_DEPTH_BITS), TXT_MENU_VIEW_DEPTH_BITS},
            {SEPARATOR, TXT_NONE},
            {IDM_ASK(SETTING_NEAR), TXT_MENU_VIEW_DEPTH_NEAR},
            {IDM_ASK(SETTING_FAR), TXT_MENU_VIEW_DEPTH_FAR},
            {IDC_USUAL_PLANES, TXT_USUAL_PLANES},
        {CLOSES, TXT_NONE},
        {SEPARATOR, TXT_NONE},
        {OPENS, TXT_MENU_VIEW_OUTSIDE},
            {IDM_CHOICE(SETTING_VIEW, VIEW_PICTURE), TXT_VIEW_PICTURE},
            {IDM_CHOICE(SETTING_VIEW, VIEW_OUTSIDE), TXT_VIEW_OUTSIDE},
            {IDM_CHOICE(SETTING_VIEW, VIEW_BOTH), TXT_VIEW_BOTH},
            {SEPARATOR, TXT_NONE},
            {IDM_ASK(SETTING_ORBIT), TXT_MENU_VIEW_OUTSIDE_ORBIT},
        {CLOSES, TXT_NONE},
        {OPENS, TXT_MENU_VIEW_GRID},
            {IDM_NO_GRID, TXT_MENU_VIEW_GRID_NONE},
            {IDM_USUAL_GRID, TXT_MENU_VIEW_GRID_USUAL},
            {IDM_ASK(SETTING_GRID), TXT_MENU_VIEW_GRID_OTHER},
        {CLOSES, TXT_NONE},
        {OPENS, TXT_MENU_VIEW_COMPARE},
            {IDM_NO_COMPARISON, TXT_MENU_VIEW_COMPARE_NONE},
            {SEPARATOR, TXT_NONE},
            {RIGHT_HALF_SETTINGS, TXT_NONE},
        {CLOSES, TXT_NONE},
        {IDM_CHOICE(SETTING_HIGHLIGHT, true), TXT_MENU_VIEW_HIGHLIGHT},
        {IDM_CHOICE(SETTING_TABLE, true), TXT_MENU_VIEW_TABLE},
        {IDM_INSPECT, TXT_MENU_VIEW_INSPECT},
    {CLOSES, TXT_NONE},
    {OPENS, TXT_MENU_LANGUAGE},
        {IDM_SLOVENIAN, TXT_MENU_LANGUAGE_SLOVENIAN},
        {IDM_ENGLISH, TXT_MENU_LANGUAGE_ENGLISH},
    {CLOSES, TXT_NONE},
    {OPENS, TXT_MENU_HELP},
        {IDM_HELP, TXT_MENU_HELP_KEYS},
        {IDM_ABOUT, TXT_MENU_HELP_ABOUT},
    {CLOSES, TXT_NONE},
};
/* clang-format on */

enum { DEEPEST_MENU = 3 };

static const Pair USUAL_GRID = {8, 6};

static void append(HMENU menu, int command, const char *text)
{
    Phrase item;
    text_copy(item.chars, sizeof item.chars, text);
    phrase_capitalise(&item);
    AppendMenuW(menu, MF_STRING, (UINT_PTR)command, wide_of(item.chars).chars);
}

static HMENU append_submenu(HMENU menu, const char *text)
{
    HMENU submenu = CreatePopupMenu();
    AppendMenuW(menu, MF_POPUP, (UINT_PTR)submenu, wide_of(text).chars);
    return submenu;
}

/* An item for each of a setting's choices, or one that asks for its number. */
static void append_values(const App *app, HMENU menu, SettingId id, int offset)
{
    const Setting *const setting = &SETTINGS[id];
    for (int value = 0; value < setting->choice_count; value++)
        if (setting->choices[value].key != NULL)
            append(menu, offset + IDM_CHOICE((int)id, value),
                   title_of(app->controller.locale.language, setting->choices[value].name).chars);
    if (setting->kind == KIND_REAL || setting->kind == KIND_WHOLE)
        append(menu, offset + IDM_ASK((int)id), app_words(app, TXT_OTHER_VALUE));
}

static void append_flagged_settings(const App *app, HMENU menu)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const char *const name = app_words(app, SETTINGS[id].name);
        if (SETTINGS[id].is_in_view_menu && SETTINGS[id].kind == KIND_SWITCH)
            append(menu, IDM_CHOICE((int)id, true), name);
        else if (SETTINGS[id].is_in_view_menu)
            append_values(app, append_submenu(menu, name), id, 0);
    }
}

/* The choices come first, and then the numbers. */
static void append_right_half(const App *app, HMENU menu)
{
    for (int is_number = 0; is_number < 2; is_number++) {
        if (is_number)
            AppendMenuW(menu, MF_SEPARATOR, 0, NULL);
        for (SettingId id = 0; id < SETTING_COUNT; id++) {
            if (!SETTINGS[id].is_per_view || (SETTINGS[id].choice_count == 0) != is_number)
                continue;
            HMENU values = append_submenu(
                menu, title_of(app->controller.locale.language, SETTINGS[id].name).chars);
            append(values, IDM_RIGHT((int)id, UNSET), app_words(app, TXT_AS_ON_LEFT));
            append_values(app, values, id, IDM_FIRST_RIGHT - IDM_FIRST_CHOICE);
        }
    }
}

void menu_translate(App *app)
{
    HMENU open[DEEPEST_MENU] = {CreateMenu()};
    int depth = 0;
    for (const Item *item = ITEMS; item < ITEMS + COUNT_OF(ITEMS); item++) {
        if (item->command == OPENS) {
            open[depth + 1] = append_submenu(open[depth], app_words(app, item->text));
            depth++;
        } else if (item->command == CLOSES) {
            depth--;
        } else if (item->command == SEPARATOR) {
            AppendMenuW(open[depth], MF_SEPARATOR, 0, NULL);
        } else if (item->command == FLAGGED_SETTINGS) {
            append_flagged_settings(app, open[depth]);
        } else if (item->command == RIGHT_HALF_SETTINGS) {
            append_right_half(app, open[depth]);
        } else {
            append(open[depth], item->command, app_words(app, item->text));
        }
    }
    HMENU old = GetMenu(app->window);
    SetMenu(app->window, open[0]);
    if (old != NULL)
        DestroyMenu(old);
}

typedef struct {
    SettingId setting;
    int value;
    bool is_for_right;
} Assignment;

static bool assignment_of(int command, Assignment *assignment)
{
    const bool is_for_right = command >= IDM_FIRST_RIGHT;
    const int index = command - (is_for_right ? IDM_FIRST_RIGHT : IDM_FIRST_CHOICE);
    if (index < 0 || index >= SETTING_COUNT * ITEMS_PER_SETTING)
        return false;
    *assignment = (Assignment){(SettingId)(index / ITEMS_PER_SETTING),
                               index % ITEMS_PER_SETTING - 1, is_for_right};
    return true;
}

/* A setting that has one item in the menus is switched on and off by it. */
static bool is_toggle(Assignment own)
{
    int items = 0;
    Assignment other;
    for (const Item *item = ITEMS; item < ITEMS + COUNT_OF(ITEMS); item++)
        items += assignment_of(item->command, &other) && other.setting == own.setting;
    return !own.is_for_right && own.value != ASKED_VALUE &&
           (items == 1 || SETTINGS[own.setting].kind == KIND_SWITCH);
}

static void ask_value(App *app, Assignment item)
{
    const Field field = {item.setting, IDC_NUMBER};
    Settings answer = settings_of_view(&app->controller.settings, item.is_for_right);
    if (answer.steps == UNSET)
        answer.steps = (int)app->controller.frame.stats.views[item.is_for_right].step;
    if (!settings_has_grid(&answer))
        answer.grid = USUAL_GRID;
    if (!form_ask(app->window, app->controller.locale,
                  &(Form){IDD_NUMBER, SETTINGS[item.setting].name, &field, 1}, &answer))
        return;
    if (item.is_for_right)
        controller_set_right(&app->controller, item.setting, settings_get(&answer, item.setting));
    else
        controller_take(&app->controller, item.setting, &answer);
}

static Settings grid_of(int command)
{
    return (Settings){.grid = command == IDM_NO_GRID ? (Pair){UNSET, UNSET} : USUAL_GRID};
}

static void ask_view(App *app)
{
    static const Field FIELDS[] = {{SETTING_YAW, IDC_YAW},
                                   {SETTING_PITCH, IDC_PITCH},
                                   {SETTING_ZOOM, IDC_ZOOM},
                                   {SETTING_PAN_X, IDC_PAN_X},
                                   {SETTING_PAN_Y, IDC_PAN_Y}};
    Settings answer = app->controller.settings;
    if (form_ask(app->window, app->controller.locale,
                 &(Form){IDD_VIEW, TXT_VIEW_TITLE, FIELDS, COUNT_OF(FIELDS)}, &answer))
        controller_take_view(&app->controller, &answer);
}

bool menu_obey_setting(App *app, int command)
{
    Controller *const controller = &app->controller;
    Assignment item;
    if (command == IDM_NO_GRID || command == IDM_USUAL_GRID)
        controller_take(controller, SETTING_GRID, (Settings[]){grid_of(command)});
    else if (command == IDM_TYPE_VIEW)
        ask_view(app);
    else if (!assignment_of(command, &item))
        return false;
    else if (item.value == ASKED_VALUE)
        ask_value(app, item);
    else if (!item.is_for_right)
        controller_set(controller, item.setting,
                       is_toggle(item) &&
                               settings_get(&controller->settings, item.setting) == item.value
                           ? 0
                           : item.value);
    else if (item.value == UNSET)
        controller_share_setting(controller, item.setting);
    else
        controller_set_right(controller, item.setting, item.value);
    return true;
}

static bool is_enabled(const Controller *controller, int command)
{
    Assignment item;
    if (assignment_of(command, &item)) {
        const Settings right = settings_of_view(&controller->settings, 1);
        if (item.setting == SETTING_DEPTH_BITS ||
            item.setting == SETTING_UP) /* they bring what they need */
            return item.setting == SETTING_DEPTH_BITS || controller->settings.scene == SCENE_MODEL;
        return setting_has_effect(item.is_for_right ? &right : &controller->settings,
                                  item.setting == SETTING_SEED ? SETTING_ORDER : item.setting);
    }
    if (command == IDM_OPEN_3D || command == IDM_OPEN_2D)
        return system_exists(
            status_dump_path(controller, command == IDM_OPEN_3D ? DUMP_3D_NAME : DUMP_2D_NAME)
                .chars);
    return command != IDM_RELOAD || controller->model_to_reload[0] != '\0';
}

static bool is_checked(const Controller *controller, int command)
{
    const RightHalf *const right = &controller->settings.right;
    Assignment item;
    if (command == IDM_NO_COMPARISON)
        return !right->is_shown;
    if (command == IDM_NO_GRID || command == IDM_USUAL_GRID)
        return !settings_differ_in(&controller->settings, (Settings[]){grid_of(command)},
                                   SETTING_GRID);
    if (command == IDM_INSPECT)
        return controller->settings.inspect.x != UNSET;
    if (command == IDM_FIXED_SIZE)
        return controller->is_chosen[SETTING_SIZE];
    if (!assignment_of(command, &item))
        return command == IDM_SLOVENIAN + (int)controller->locale.language;
    if (!item.is_for_right)
        return item.value != ASKED_VALUE &&
               settings_get(&controller->settings, item.setting) == item.value;
    if (!right->has_own[item.setting] || item.value == UNSET)
        return !right->has_own[item.setting] && item.value == UNSET;
    return item.value == ASKED_VALUE || right->values[item.setting] == item.value;
}

void menu_update(const App *app, HMENU menu)
{
    for (int place = 0; place < GetMenuItemCount(menu); place++) {
        const int command = (int)GetMenuItemID(menu, place);
        if (command <= 0)
            continue;
        Assignment item;
        const bool is_switch = command == IDM_FIXED_SIZE || command == IDM_INSPECT ||
                               (assignment_of(command, &item) && is_toggle(item));
        const MENUITEMINFOW state = {
            .cbSize = sizeof state,
            .fMask = MIIM_STATE | MIIM_FTYPE,
            .fType = is_switch ? MFT_STRING : MFT_RADIOCHECK,
            .fState = (is_checked(&app->controller, command) ? MFS_CHECKED : 0U) |
                      (is_enabled(&app->controller, command) ? 0U : MFS_GRAYED)};
        SetMenuItemInfoW(menu, (UINT)place, TRUE, &state);
    }
}
