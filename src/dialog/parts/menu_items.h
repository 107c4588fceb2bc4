/* What the menus have, in their order. */
#ifndef ZBUFFER_DIALOG_PARTS_MENU_ITEMS_H
#define ZBUFFER_DIALOG_PARTS_MENU_ITEMS_H

#include "app.h"

/* Commands below IDOK give the table its shape, or stand for items that are made from a list. */
enum {
    OPENS = 0,
    CLOSES = -1,
    SEPARATOR = -2,
    FLAGGED_SETTINGS = -3,
    RIGHT_HALF_SETTINGS = -4,
    BUILT_IN_LESSONS = -5,
    OWN_LESSONS = -6
};

typedef struct {
    int command;
    TextId text;
} MenuItem;

extern const MenuItem MENU_ITEMS[];
extern const size_t MENU_ITEM_COUNT;

#endif
