#include "dock.h"

#include "zbuffer/controller/status.h"
#include "zbuffer/stage/effect.h"

/* Each is numbered as its controls are. */
#define SECTION_OF(control) (((control) - IDC_FIRST_DOCKED) / IDS_PER_SECTION)
typedef enum {
    LESSON_SECTION = SECTION_OF(IDC_LESSON),
    DEPTH_SECTION = SECTION_OF(IDC_DEPTH_BITS),
    TABLE_SECTION = SECTION_OF(IDC_TABLE),
    CLASS_SECTION = SECTION_OF(IDC_CLASS),
    HISTORY_SECTION = SECTION_OF(IDC_PIXEL),
    CHECK_SECTION = SECTION_OF(IDC_OWN_PICTURE),
    SECTION_COUNT
} Section;

/* The template has each at its least height. Its list takes whatever more there is. */
static const struct {
    int height, list;
} SECTIONS[SECTION_COUNT] = {
    [LESSON_SECTION] = {96, IDC_LESSON}, [DEPTH_SECTION] = {76, 0},
    [TABLE_SECTION] = {46, IDC_TABLE},   [HISTORY_SECTION] = {66, IDC_HITS},
    [CLASS_SECTION] = {67, IDC_CLASS},   [CHECK_SECTION] = {60, IDC_OWN_PICTURE}};

enum { PATCH_HEIGHT = 104 };

unsigned dock_sections(const Controller *controller)
{
    const Settings *const settings = &controller->settings;
    const Settings right = settings_of_view(settings, 1);
    const bool is_limited = setting_has_effect(settings, SETTING_DEPTH_MAP) ||
                            setting_has_effect(&right, SETTING_DEPTH_MAP);
    return (unsigned)(controller->lessons.shown > 0) << LESSON_SECTION |
           (unsigned)is_limited << DEPTH_SECTION |
           (unsigned)(settings->table != 0) << TABLE_SECTION |
           (unsigned)(controller->class.folder[0] != '\0') << CLASS_SECTION |
           (unsigned)status_is_checking(controller) << CHECK_SECTION |
           (unsigned)(settings->inspect.x != UNSET) << HISTORY_SECTION;
}

bool dock_has(int control)
{
    return control >= IDC_FIRST_DOCKED && control < IDC_FIRST_DOCKED + 2 * LABEL_OFFSET;
}

static bool has_section(unsigned sections, Section section)
{
    return (sections >> section & 1U) != 0;
}

bool dock_place(unsigned sections, int height, int control, RECT *place)
{
    const int own_id = IDC_FIRST_DOCKED + (control - IDC_FIRST_DOCKED) % LABEL_OFFSET;
    const Section own = (Section)((own_id - IDC_FIRST_DOCKED) / IDS_PER_SECTION);
    int spare = height;
    int lists = 0;
    for (Section section = 0; section < SECTION_COUNT; section++) {
        spare -= has_section(sections, section) ? SECTIONS[section].height : 0;
        lists += has_section(sections, section) && SECTIONS[section].list != 0;
    }
    const bool has_patch = has_section(sections, HISTORY_SECTION) &&
                           !has_section(sections, CHECK_SECTION) && spare >= PATCH_HEIGHT;
    const int growth = int_max(0, spare - (has_patch ? PATCH_HEIGHT : 0)) / int_max(1, lists);
    int top = 0;
    for (Section section = 0; section < own; section++)
        if (has_section(sections, section))
            top += SECTIONS[section].height + (SECTIONS[section].list != 0 ? growth : 0);
    OffsetRect(place, 0, top + (own_id == IDC_PATCH ? growth : 0));
    place->bottom += control == SECTIONS[own].list ? growth : 0;
    return has_section(sections, own) && place->bottom <= height &&
           (own_id != IDC_PATCH || has_patch);
}
