#include "dock.h"

#include "kit/list_view.h"
#include "kit/listing.h"
#include "kit/measure.h"
#include "kit/page.h"

#include "zbuffer/stage/effect.h"

/* From the top, as in the template. */
typedef enum {
    TITLE,
    BUTTONS,
    QUESTION,
    CALL,
    ANSWER,
    TASK,
    ANOTHER_TASK,
    DEPTH,
    ALGORITHM,
    WORKING,
    TABLE,
    COUNTS,
    CLASS,
    HISTORY,
    PATCH,
    OWN_PICTURE,
    BLOCK_COUNT
} Block;

/* A block is the template's controls up to this one, which takes whatever height the block gets. */
static const int LAST_CONTROLS[BLOCK_COUNT] = {[TITLE] = IDC_LESSON + LABEL_OFFSET,
                                               [BUTTONS] = IDC_CLOSE_LESSON,
                                               [QUESTION] = IDC_LESSON,
                                               [CALL] = IDC_CALL,
                                               [ANSWER] = IDC_ANSWER_TEXT,
                                               [TASK] = IDC_TASK,
                                               [ANOTHER_TASK] = IDC_ANOTHER_TASK,
                                               [DEPTH] = IDC_USUAL_PLANES,
                                               [ALGORITHM] = IDC_ALGORITHM,
                                               [WORKING] = IDC_WORKING,
                                               [TABLE] = IDC_TABLE,
                                               [COUNTS] = IDC_MINOR_COUNTS,
                                               [CLASS] = IDC_CLASS,
                                               [HISTORY] = IDC_HITS,
                                               [PATCH] = IDC_PATCH,
                                               [OWN_PICTURE] = IDC_OWN_PICTURE};

/* The blocks get their room in this order: first their least, and at a second turn all they want.
 */
static const Block TURNS[] = {TITLE,       BUTTONS, CALL,    ANSWER,    QUESTION,     CLASS,
                              OWN_PICTURE, HISTORY, ANSWER,  QUESTION,  ANOTHER_TASK, TASK,
                              TABLE,       DEPTH,   WORKING, ALGORITHM, COUNTS,       TASK,
                              HISTORY,     TABLE,   PATCH};

enum { GAP = 3 }; /* in dialog units */
enum { LEAST_LINES = 4, LEAST_ROWS = 3 };

static bool has_limited_buffer(const Settings *settings)
{
    const Settings right = settings_of_view(settings, 1);
    return setting_has_effect(settings, SETTING_DEPTH_MAP) ||
           setting_has_effect(&right, SETTING_DEPTH_MAP);
}

static bool is_wanted(const Controller *controller, Block block)
{
    const Settings *const settings = &controller->settings;
    switch (block) {
    case TASK:
        return status_is_practising(controller) ||
               controller->frame.stats.views[0].doubts.count > 0;
    case ANOTHER_TASK:
        return status_is_practising(controller);
    case DEPTH:
        return has_limited_buffer(settings);
    case ALGORITHM:
    case WORKING:
    case COUNTS:
        return settings->table;
    case TABLE:
        return settings->table && controller->frame.stats.views[0].table.title != TXT_NONE;
    case CLASS:
        return controller->class.folder[0] != '\0';
    case HISTORY:
        return settings->inspect.x != UNSET;
    case PATCH:
        return settings->inspect.x != UNSET && !status_is_checking(controller);
    case OWN_PICTURE:
        return status_is_checking(controller);
    default:
        return controller->lessons.shown > 0;
    }
}

bool dock_is_wanted(const Controller *controller)
{
    for (Block block = 0; block < BLOCK_COUNT; block++)
        if (is_wanted(controller, block))
            return true;
    return false;
}

bool dock_has(int control)
{
    return control >= IDC_FIRST_DOCKED && control < IDC_FIRST_DOCKED + 2 * LABEL_OFFSET;
}

static RECT template_of(const App *app, int control)
{
    return app->layout.controls[app_index_of(app, control)].place;
}

/* Of a block's last control, in pixels. With a `most` of 0 the block is not shown. */
typedef struct {
    int least, most;
} Height;

static Height exactly(int height)
{
    return (Height){height, height};
}

/* A page scrolls if it must. */
static Height height_of_page(HWND page, int width)
{
    const int most = page_height(page, width);
    return (Height){int_min(most, LEAST_LINES * measure_line_height(page)), most};
}

static Height height_of_list(HWND list, size_t row_count)
{
    enum { MOST_ROWS = 12 };
    return (Height){list_view_height(list, LEAST_ROWS),
                    list_view_height(list, int_clamp((int)row_count, LEAST_ROWS, MOST_ROWS))};
}

static Height height_of(const App *app, Block block, int width)
{
    const Controller *const controller = &app->controller;
    HWND last = app_control(app, LAST_CONTROLS[block]);
    const RECT designed = template_of(app, LAST_CONTROLS[block]);
    if (!is_wanted(controller, block) || (block == BUTTONS && app_is_full_screen(app)))
        return exactly(0);
    switch (block) {
    case TITLE:
    case CALL:
    case WORKING:
    case COUNTS:
        return exactly(measure_wrapped_height(last, width));
    case QUESTION:
    case ANSWER:
    case TASK:
        return height_of_page(last, width);
    case ALGORITHM:
        return exactly(listing_height(last, width));
    case TABLE:
        return height_of_list(last, controller->frame.stats.views[0].table.row_count);
    case HISTORY:
        return height_of_list(last, controller->frame.history.count);
    case PATCH:
        return exactly(NEIGHBOURHOOD_SIDE * (2 * measure_line_height(last) + app_down(app, 1)));
    default:
        return exactly(app_down(app, designed.bottom - designed.top));
    }
}

/* From a block's top to its last control, and from that to the next block. */
static int surround_of(const App *app, Block block)
{
    return app_down(app, template_of(app, LAST_CONTROLS[block]).top + GAP);
}

static bool takes_spare_room(Block block)
{
    return block == TABLE || block == CLASS || block == OWN_PICTURE;
}

/* Returns how much of the spare room it takes. */
static int give_turn(Height wanted, int surround, int spare, int *height)
{
    if (*height > 0) {
        const int more = int_min(spare, wanted.most - *height);
        *height += more;
        return more;
    }
    if (wanted.most == 0 || wanted.least + surround > spare)
        return 0;
    *height = wanted.least;
    return wanted.least + surround;
}

static void share_out(const App *app, SIZE room, int heights[BLOCK_COUNT])
{
    Height wanted[BLOCK_COUNT];
    for (Block block = 0; block < BLOCK_COUNT; block++)
        wanted[block] = height_of(app, block, room.cx);
    int spare = room.cy + app_down(app, GAP);
    for (const Block *turn = TURNS; turn < TURNS + COUNT_OF(TURNS); turn++)
        if (*turn != QUESTION || wanted[ANSWER].most == 0)
            spare -= give_turn(wanted[*turn], surround_of(app, *turn), spare, &heights[*turn]);
    /* A question that has been answered comes last, and whole or not at all. */
    spare -= give_turn(exactly(wanted[QUESTION].most), surround_of(app, QUESTION), spare,
                       &heights[QUESTION]);
    int takers = 0;
    for (Block block = 0; block < BLOCK_COUNT; block++)
        takers += heights[block] > 0 && takes_spare_room(block);
    for (Block block = 0; block < BLOCK_COUNT; block++)
        heights[block] += heights[block] > 0 && takes_spare_room(block) ? spare / takers : 0;
}

void dock_arrange(const App *app, RECT room, Places *places)
{
    const int width = room.right - room.left;
    int heights[BLOCK_COUNT] = {0};
    share_out(app, (SIZE){width, room.bottom - room.top}, heights);
    Block block = 0;
    for (int i = 0; i < app->layout.count && block < BLOCK_COUNT; i++) {
        const int id = app->layout.controls[i].id;
        const RECT designed = app->layout.controls[i].place;
        if (dock_has(id) && heights[block] > 0)
            places->of[i] = (RECT){room.left + MulDiv(designed.left, width, DOCK_WIDTH),
                                   room.top + app_down(app, designed.top),
                                   room.left + MulDiv(designed.right, width, DOCK_WIDTH),
                                   room.top + app_down(app, designed.bottom)};
        if (id != LAST_CONTROLS[block])
            continue;
        if (heights[block] > 0) {
            places->of[i].bottom = places->of[i].top + heights[block];
            room.top += heights[block] + surround_of(app, block);
        }
        block++;
    }
}
