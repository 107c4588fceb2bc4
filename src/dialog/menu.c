#include "menu.h"

#include "files.h"
#include "words.h"

/* Commands below IDOK give the table its shape. */
enum { OPENS = 0, CLOSES = -1, SEPARATOR = -2, METHODS_TO_COMPARE = -3 };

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
        {IDC_EXIT, TXT_MENU_FILE_EXIT},
    {CLOSES, TXT_NONE},
    {OPENS, TXT_MENU_VIEW},
        {IDM_RESET_VIEW, TXT_MENU_VIEW_RESET},
        {IDM_FRONT_VIEW, TXT_MENU_VIEW_FRONT},
        {IDM_SIDE_VIEW, TXT_MENU_VIEW_SIDE},
        {IDM_TOP_VIEW, TXT_MENU_VIEW_TOP},
        {IDM_ISOMETRIC_VIEW, TXT_MENU_VIEW_ISOMETRIC},
        {OPENS, TXT_MENU_VIEW_TURN},
            {IDM_TURN_LEFT, TXT_MENU_VIEW_TURN_LEFT},
            {IDM_TURN_RIGHT, TXT_MENU_VIEW_TURN_RIGHT},
            {IDM_TURN_UP, TXT_MENU_VIEW_TURN_UP},
            {IDM_TURN_DOWN, TXT_MENU_VIEW_TURN_DOWN},
            {IDM_ENLARGE, TXT_MENU_VIEW_TURN_ENLARGE},
            {IDM_SHRINK, TXT_MENU_VIEW_TURN_SHRINK},
        {CLOSES, TXT_NONE},
        {IDM_CHOICE(SETTING_PROJECTION, PROJECTION_PARALLEL), TXT_MENU_VIEW_PARALLEL},
        {SEPARATOR, TXT_NONE},
        {IDM_CHOICE(SETTING_CULL, true), TXT_MENU_VIEW_CULL},
        {OPENS, TXT_MENU_VIEW_ORDER},
            {IDM_CHOICE(SETTING_ORDER, ORDER_NUMBER), TXT_MENU_VIEW_ORDER_NUMBER},
            {IDM_CHOICE(SETTING_ORDER, ORDER_REVERSE), TXT_MENU_VIEW_ORDER_REVERSE},
            {IDM_CHOICE(SETTING_ORDER, ORDER_SHUFFLE), TXT_MENU_VIEW_ORDER_SHUFFLE},
            {IDM_SEED, TXT_MENU_VIEW_ORDER_SEED},
        {CLOSES, TXT_NONE},
        {OPENS, TXT_MENU_VIEW_LINES},
            {IDM_CHOICE(SETTING_EDGES, EDGES_ALL), TXT_MENU_VIEW_LINES_ALL},
            {IDM_CHOICE(SETTING_EDGES, EDGES_FEATURE), TXT_MENU_VIEW_LINES_FEATURE},
            {IDM_CREASE, TXT_MENU_VIEW_LINES_CREASE},
            {SEPARATOR, TXT_NONE},
            {IDM_CHOICE(SETTING_DASHED, true), TXT_MENU_VIEW_LINES_DASHED},
        {CLOSES, TXT_NONE},
        {SEPARATOR, TXT_NONE},
        {OPENS, TXT_MENU_VIEW_COMPARE},
            {IDM_CHOICE(SETTING_COMPARE, UNSET), TXT_MENU_VIEW_COMPARE_NONE},
            {METHODS_TO_COMPARE, TXT_NONE},
        {CLOSES, TXT_NONE},
        {IDM_CHOICE(SETTING_HIGHLIGHT, true), TXT_MENU_VIEW_HIGHLIGHT},
        {IDM_FIXED_SIZE, TXT_MENU_VIEW_FIXED},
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

static void append(const App *app, HMENU menu, UINT flags, UINT_PTR id, TextId text)
{
    AppendMenuW(menu, flags, id, wide_phrase(app->locale, text).chars);
}

void menu_translate(App *app)
{
    HMENU open[DEEPEST_MENU] = {CreateMenu()};
    int depth = 0;
    for (const Item *item = ITEMS; item < ITEMS + COUNT_OF(ITEMS); item++) {
        if (item->command == OPENS) {
            open[++depth] = CreatePopupMenu();
            append(app, open[depth - 1], MF_POPUP, (UINT_PTR)open[depth], item->text);
        } else if (item->command == CLOSES) {
            depth--;
        } else if (item->command == SEPARATOR) {
            AppendMenuW(open[depth], MF_SEPARATOR, 0, NULL);
        } else if (item->command == METHODS_TO_COMPARE) {
            for (UINT_PTR method = 0; method < METHOD_COUNT; method++)
                append(app, open[depth], MF_STRING, IDM_CHOICE((UINT_PTR)SETTING_COMPARE, method),
                       METHOD_NAMES[method]);
        } else {
            append(app, open[depth], MF_STRING, (UINT_PTR)item->command, item->text);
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
} Choice;

static bool choice_of(int command, Choice *choice)
{
    const int index = command - IDM_FIRST_CHOICE;
    if (index < 0 || index >= SETTING_COUNT * CHOICES_PER_SETTING)
        return false;
    *choice = (Choice){(SettingId)(index / CHOICES_PER_SETTING), index % CHOICES_PER_SETTING - 1};
    return true;
}

/* A setting that has one item in the menus is switched on and off by it. */
static bool is_toggle(Choice choice)
{
    int items = 0;
    Choice other;
    for (const Item *item = ITEMS; item < ITEMS + COUNT_OF(ITEMS); item++)
        items += choice_of(item->command, &other) && other.setting == choice.setting;
    return items == 1 && choice.setting != SETTING_COMPARE;
}

bool menu_apply_choice(App *app, int command, Settings *settings)
{
    Choice choice;
    if (!choice_of(command, &choice))
        return false;
    app->is_chosen[choice.setting] = true;
    const bool is_on = settings_get(settings, choice.setting) == choice.value;
    settings_put(settings, choice.setting, is_on && is_toggle(choice) ? 0 : choice.value);
    return true;
}

static bool is_enabled(const App *app, int command)
{
    Choice choice;
    if (choice_of(command, &choice))
        return setting_has_effect(&app->settings, choice.setting);
    if (command == IDM_OPEN_3D || command == IDM_OPEN_2D)
        return files_has_dump(app, command);
    if (command == IDM_RELOAD)
        return app->model_to_reload[0] != '\0';
    return command != IDM_SEED || setting_has_effect(&app->settings, SETTING_ORDER);
}

static bool is_checked(const App *app, int command)
{
    Choice choice;
    if (choice_of(command, &choice))
        return settings_get(&app->settings, choice.setting) == choice.value;
    return command == IDM_FIXED_SIZE ? app->is_chosen[SETTING_SIZE]
                                     : command == IDM_SLOVENIAN + (int)app->locale.language;
}

void menu_update(const App *app, HMENU menu)
{
    for (int place = 0; place < GetMenuItemCount(menu); place++) {
        const int command = (int)GetMenuItemID(menu, place);
        if (command <= 0)
            continue;
        Choice choice;
        const bool is_switch =
            command == IDM_FIXED_SIZE || (choice_of(command, &choice) && is_toggle(choice));
        const MENUITEMINFOW state = {.cbSize = sizeof state,
                                     .fMask = MIIM_STATE | MIIM_FTYPE,
                                     .fType = is_switch ? MFT_STRING : MFT_RADIOCHECK,
                                     .fState = (is_checked(app, command) ? MFS_CHECKED : 0U) |
                                               (is_enabled(app, command) ? 0U : MFS_GRAYED)};
        SetMenuItemInfoW(menu, (UINT)place, TRUE, &state);
    }
}
