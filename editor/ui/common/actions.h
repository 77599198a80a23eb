/* All that a designer can ask for, described once. The menus, the keys, the command finder, the
 * shortcuts window and the buttons are derived from these tables:
 *
 *     static const TsUiAction ACTIONS[] = {
 *         {"brush", N_("Brush"), "B", TS_MENU_TOOLS, 0, choose_tool, .is_on = has_tool,
 *          .value = TS_TOOL_BRUSH, .icon = "ts-brush-symbolic"},
 *     };
 *     ts_actions_add(ts_page_actions(page), ACTIONS, TS_COUNT(ACTIONS), page);
 *     gtk_box_append(bar, ts_actions_button(ts_page_actions(page), "brush"));
 *
 * The window's actions, and those of the page in front, are the GActions "win.NAME". The focused
 * widget sees a key first, so an entry keeps its letters. Of several actions with one key, the
 * page's come first, and the first that is enabled runs. */
#ifndef TS_EDITOR_UI_COMMON_ACTIONS_H
#define TS_EDITOR_UI_COMMON_ACTIONS_H

#include <gtk/gtk.h>
#include <stdbool.h>

/* In the order of the menu bar, which leaves out those that are empty. */
typedef enum TsMenu {
    TS_MENU_FILE,
    TS_MENU_EDIT,
    TS_MENU_VIEW,
    TS_MENU_TOOLS,
    TS_MENU_MAP,
    TS_MENU_LAYER,
    TS_MENU_OBJECT,
    TS_MENU_PREFAB,
    TS_MENU_TILESET,
    TS_MENU_WORLD,
    TS_MENU_BRAIN,
    TS_MENU_PLAY,
    TS_MENU_TEST,
    TS_MENU_HELP,
    TS_MENU_COUNT
} TsMenu;

/* A section whose actions have their keys and can be found, but stand in no menu. */
enum { TS_UNLISTED = -1 };

/* In the order in which tables read best.
 * NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding) */
typedef struct TsUiAction {
    const char *name;
    const char *label; /* marked with N_ */
    const char *keys;  /* as gtk_accelerator_parse reads them, divided by spaces; or NULL */
    TsMenu menu;
    int section; /* of the menu, from the top. The window's own are 0, and 10 or more */

    /* These get the owner that was given to ts_actions_add, and `value`. `run` is NULL for an entry
     * that only tells the shortcuts window of a gesture; its `keys` are then words marked with N_.
     */
    void (*run)(gpointer owner, int value);
    bool (*is_enabled)(gpointer owner, int value); /* NULL for always */
    bool (*is_on)(gpointer owner, int value);      /* NULL unless it is a switch or a choice */
    int value;

    const char *icon;    /* or NULL */
    const char *help;    /* for the tooltip, marked with N_; or NULL */
    const char *submenu; /* marked with N_: neighbours with the same one are folded into it */
    /* For keys that several actions share: whether they are this one's now. NULL for always. */
    bool (*has_keys)(gpointer owner, int value);
    bool while_typing; /* its keys go to it even before the focused widget */
} TsUiAction;

G_DECLARE_FINAL_TYPE(TsActions, ts_actions, TS, ACTIONS, GObject)

typedef struct TsBoundAction {
    const TsUiAction *action;
    gpointer owner;
    TsActions *set;
    GSimpleAction *handle; /* NULL for a gesture */
} TsBoundAction;

TsActions *ts_actions_new(void);

/* The window's set, in which the functions that take a name look last. */
void ts_actions_set_outer(TsActions *self, TsActions *outer);

/* The table must be static, and the owner must last as long as the set is in use. */
void ts_actions_add(TsActions *self, const TsUiAction *table, size_t count, gpointer owner);

/* Of TsBoundAction, in the order in which they were added. */
const GPtrArray *ts_actions_list(TsActions *self);

/* Asks each `is_enabled` and `is_on` again, so they must be quick. The window does this after each
 * action, and after any change but those of cells and objects within a step. */
void ts_actions_refresh(TsActions *self);

bool ts_action_is_enabled(const TsBoundAction *bound);

/* Runs it unless it is disabled, and then its set emits "ran". */
bool ts_action_run(const TsBoundAction *bound);

/* Gives their keys to a controller: of those that work while typing, or of the rest. */
void ts_actions_add_keys(TsActions *self, GtkShortcutController *controller, bool while_typing);

/* Flat, with the action's icon or else its label, its accessible name, and a tooltip with its key.
 * A switch gets a toggle button. */
GtkWidget *ts_actions_button(TsActions *self, const char *name);

/* Pops up a menu of the named actions at a point of the widget. Names are divided by spaces, and
 * sections by "|". The window's actions may be named too. */
void ts_actions_pop_up(TsActions *self, const char *names, GtkWidget *widget, double x, double y);

/* Shows any popover at a part of a widget in the main window, and drops it once it has closed. */
void ts_pop_up(GtkWidget *popover, GtkWidget *widget, GdkRectangle at);

/* Gives a widget the keyboard, but only after a popover that keeps the focus has closed. So typing
 * there goes on when a file is read again behind it. */
void ts_give_focus(GtkRoot *root, GtkWidget *widget);
void ts_pop_up_keep_focus(GtkWidget *popover);

/* A menu of named actions as a model, for a menu button. */
GMenuModel *ts_actions_menu(TsActions *self, const char *names);

/* Such as "Ctrl+Shift+Z", or with `all` "Ctrl+Shift+Z, Ctrl+Y". NULL without keys. To g_free. */
char *ts_action_keys_text(const TsUiAction *action, bool all);

GMenuItem *ts_action_menu_item(const TsUiAction *action);

/* Translated. */
const char *ts_menu_title(TsMenu menu);

#endif
