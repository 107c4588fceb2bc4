#include "menu.h"

#include "kit/form.h"
#include "menu_items.h"

#include "zbuffer/base/system.h"
#include "zbuffer/stage/effect.h"

_Static_assert(MAX_CHOICES <= ASKED_VALUE && IDM_CHOICE(SETTING_COUNT, 0) < IDM_FIRST_RIGHT,
               "every item needs a number of its own");

enum { DEEPEST_MENU = 3 };

static const Pair USUAL_GRID = {WORKSHEET_COLUMNS, WORKSHEET_ROWS};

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

/* A title is the user's text, in which & must not become a mnemonic. */
static void append_lessons(const App *app, HMENU menu, const MenuItem *item)
{
    enum { LONGEST_ITEM = 120, ITEMS_IN_COLUMN = 25 };
    const Lessons *const lessons = &app->controller.lessons;
    const bool is_own = item->command == OWN_LESSONS;
    const Course *const course = is_own ? &lessons->own : &lessons->built_in;
    HMENU list =
        course->lessons.count > 0 ? append_submenu(menu, app_words(app, item->text)) : NULL;
    for (int number = 1; number <= (int)course->lessons.count; number++) {
        char words[LONGEST_ITEM];
        Text text = text_in(words, sizeof words);
        text_add(&text, number_exact(number, '.').chars);
        text_add(&text, "   ");
        for (const char *rest = course_text(course, number, PART_TITLE); *rest != '\0';) {
            const size_t plain = strcspn(rest, "&");
            text_add_bytes(&text, plain > 0 ? rest : "&&", plain > 0 ? plain : 2);
            rest += plain > 0 ? plain : 1;
        }
        AppendMenuW(list, number > 1 && number % ITEMS_IN_COLUMN == 1 ? MF_MENUBARBREAK : MF_STRING,
                    (UINT_PTR)number + (is_own ? IDM_OWN_LESSON : IDM_BUILT_IN_LESSON),
                    wide_of(words).chars);
    }
}

static void append_menus(const App *app, HMENU root)
{
    HMENU open[DEEPEST_MENU] = {root};
    int depth = 0;
    for (const MenuItem *item = MENU_ITEMS; item < MENU_ITEMS + MENU_ITEM_COUNT; item++) {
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
        } else if (item->command == BUILT_IN_LESSONS || item->command == OWN_LESSONS) {
            append_lessons(app, open[depth], item);
        } else {
            append(open[depth], item->command, app_words(app, item->text));
        }
    }
}

/* It also has the panel's three lists, since the panel is not always there. */
bool menu_pop_up(const App *app, POINT at)
{
    static const SettingId LISTS[] = {SETTING_SCENE, SETTING_METHOD, SETTING_STYLE};
    if (IsWindowVisible(app_control(app, IDC_SCENE)))
        return false;
    HMENU menu = CreatePopupMenu();
    for (size_t i = 0; i < COUNT_OF(LISTS); i++)
        append_values(
            app,
            append_submenu(
                menu, title_of(app->controller.locale.language, SETTINGS[LISTS[i]].name).chars),
            LISTS[i], 0);
    AppendMenuW(menu, MF_SEPARATOR, 0, NULL);
    append_menus(app, menu);
    const bool is_by_key = at.x == -1 && at.y == -1;
    RECT canvas;
    GetWindowRect(app_control(app, IDC_CANVAS), &canvas);
    if (is_by_key)
        at = (POINT){canvas.left, canvas.top};
    else
        GetCursorPos(&at);
    TrackPopupMenu(menu, TPM_RIGHTBUTTON, at.x, at.y, 0, app->window, NULL);
    DestroyMenu(menu);
    return true;
}

void menu_translate(App *app)
{
    HMENU old = app->menu;
    app->menu = CreateMenu();
    append_menus(app, app->menu);
    if (!app_is_full_screen(app))
        SetMenu(app->window, app->menu);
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
    for (const MenuItem *item = MENU_ITEMS; item < MENU_ITEMS + MENU_ITEM_COUNT; item++)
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
    answer.grid = settings_grid_or_usual(&answer);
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
    else if (!item.is_for_right && item.setting == SETTING_SCENE)
        controller_choose_scene(controller, &(Entries){0}, (SceneId)item.value);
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

static bool can_assign(const Controller *controller, Assignment item)
{
    const Settings right = settings_of_view(&controller->settings, 1);
    if (settings_has_check(&controller->settings) &&
        (item.is_for_right || check_decides(item.setting)))
        return false;
    /* These bring what they need. */
    if (item.setting == SETTING_DEPTH_BITS || item.setting == SETTING_CREASE)
        return true;
    if (item.setting == SETTING_VECTORS) /* a grid always has the textbook's code */
        return !settings_has_grid(&controller->settings);
    if (item.setting == SETTING_UP)
        return controller->settings.scene == SCENE_MODEL;
    return setting_has_effect(item.is_for_right ? &right : &controller->settings,
                              item.setting == SETTING_SEED ? SETTING_ORDER : item.setting);
}

static bool is_enabled(const Controller *controller, int command)
{
    Assignment item;
    if (assignment_of(command, &item))
        return can_assign(controller, item);
    if (command == IDM_OPEN_3D || command == IDM_OPEN_2D)
        return system_exists(
            status_dump_path(controller, command == IDM_OPEN_3D ? DUMP_3D_NAME : DUMP_2D_NAME)
                .chars);
    const Lessons *const lessons = &controller->lessons;
    const bool has_check = status_is_checking(controller);
    if (command == IDM_NO_GRID)
        return controller->settings.scene != SCENE_MODEL ||
               !settings_count_in_cells(&controller->settings);
    if (command == IDM_USUAL_GRID || command == IDM_FIXED_SIZE || command == IDM_HANDOUT)
        return !settings_has_check(&controller->settings);
    if (command == IDC_PREVIOUS_LESSON || command == IDC_ANSWER || command == IDC_CLOSE_LESSON)
        return lessons->shown > (command == IDC_PREVIOUS_LESSON);
    if (command == IDC_NEXT_LESSON)
        return lessons->shown < (int)status_course(controller)->lessons.count;
    if (command == IDM_RELOAD)
        return has_check || (lessons->is_own && lessons->shown > 0) ||
               controller->model_to_reload[0] != '\0';
    return command != IDM_END_CHECK || has_check;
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
    if (command == IDC_ANSWER)
        return controller->lessons.shown > 0 && controller->lessons.shows_answer;
    if (command > IDM_BUILT_IN_LESSON)
        return command == controller->lessons.shown +
                              (controller->lessons.is_own ? IDM_OWN_LESSON : IDM_BUILT_IN_LESSON);
    if (command == IDM_CHOICE(SETTING_VECTORS, VECTORS_NONE))
        return settings_want_textbook(&controller->settings);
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
                               command == IDC_ANSWER ||
                               (assignment_of(command, &item) && is_toggle(item));
        const MENUITEMINFOW state = {
            .cbSize = sizeof state,
            .fMask = MIIM_STATE | MIIM_FTYPE,
            .fType = (is_switch ? MFT_STRING : MFT_RADIOCHECK) |
                     (GetMenuState(menu, (UINT)place, MF_BYPOSITION) & MFT_MENUBARBREAK),
            .fState = (is_checked(&app->controller, command) ? MFS_CHECKED : 0U) |
                      (is_enabled(&app->controller, command) ? 0U : MFS_GRAYED)};
        SetMenuItemInfoW(menu, (UINT)place, TRUE, &state);
    }
}
