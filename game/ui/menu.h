/* A list that keys, controllers, the mouse and fingers can all work. Its items are made anew for
 * each frame from what they show, and only the selection and the scrolling last:
 *
 *     ts_menu_clear(&menu);
 *     ts_menu_add(&menu, (TsItem){TS_ITEM_BUTTON, "Resume", resume});
 *     ts_menu_arrange(&menu, skin, box);
 *     ts_menu_nudge(&menu, nudge);   or   ts_draw_menu(list, &menu, skin);
 *
 * A zeroed menu is empty. */
#ifndef TS_GAME_UI_MENU_H
#define TS_GAME_UI_MENU_H

#include "draw/skin.h"
#include "game/input/navigator.h"

enum { TS_MENU_CELLS = 3 };

typedef enum TsItemKind {
    TS_ITEM_BUTTON,
    TS_ITEM_FACT,   /* a label and a value, only to be read */
    TS_ITEM_CHOICE, /* a value that is stepped through */
    TS_ITEM_SLIDER, /* a level, and a value that says it in words */
    TS_ITEM_CELLS,  /* several values, each of which can be chosen */
    TS_ITEM_DIAL,   /* a value whose characters are stepped or typed, then a label that ends it */
} TsItemKind;

typedef enum TsMenuEventKind {
    TS_MENU_NOTHING,
    TS_MENU_MOVED,
    TS_MENU_LEFT, /* the player wants out */
    /* These are for the item. */
    TS_MENU_CHOSEN,
    TS_MENU_STEPPED,
    TS_MENU_SLID,
    TS_MENU_TYPED,
    TS_MENU_CLEARED,
} TsMenuEventKind;

typedef struct TsMenuEvent {
    TsMenuEventKind kind;
    int step; /* -1 or 1 */
    double level;
    char letter;
    int index, column; /* the item's own index, and its cell or character */
} TsMenuEvent;

typedef struct TsFlow TsFlow;
typedef void TsItemAction(TsFlow *flow, const TsMenuEvent *event);

typedef struct TsItem {
    TsItemKind kind;
    const char *label;
    TsItemAction *act; /* may be NULL */
    int index;
    const char *values[TS_MENU_CELLS];
    double level;
    bool faint;
    bool numeric; /* of a dial */
    char key;     /* a letter that chooses it, or 0 */
    TsBox box;    /* empty while it is scrolled away */
} TsItem;

typedef struct TsMenu {
    TS_ARRAY(TsItem) items;
    TsArena texts;
    size_t selected;
    int column;
    TsTextAlign align; /* of buttons */

    size_t first, shown;
    TsBox area;
    double value_width, margin;
    struct {
        bool down, dragged;
        size_t item;
        TsVec at;
    } press;
} TsMenu;

void ts_menu_clear(TsMenu *menu);
void ts_menu_free(TsMenu *menu);

/* Copies the item's texts. */
void ts_menu_add(TsMenu *menu, TsItem item);

/* The size that it would like, within a width. */
TsVec ts_menu_measure(TsMenu *menu, const TsSkin *skin, double widest);

/* After measuring. In too low a box it scrolls to what is selected. */
void ts_menu_arrange(TsMenu *menu, const TsSkin *skin, TsBox box);

/* The caller passes what is for the selected item to its `act`. */
TsMenuEvent ts_menu_nudge(TsMenu *menu, TsNudge nudge);

void ts_draw_menu(TsDrawList *list, const TsMenu *menu, const TsSkin *skin, bool on_panel);

/* The parts of an item: how many can be selected, and where each lies. A slider's is its track. */
int ts_item_columns(const TsItem *item);
TsBox ts_item_part(const TsMenu *menu, const TsItem *item, int column);

#endif
