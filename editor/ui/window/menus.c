#include "editor/ui/window/menus.h"

#include "base/i18n.h"
#include "base/text.h"

static const TsUiAction *action_at(const GPtrArray *actions, guint index)
{
    return ((const TsBoundAction *)actions->pdata[index])->action;
}

static int by_place(gconstpointer left, gconstpointer right)
{
    const TsUiAction *a = (*(const TsBoundAction *const *)left)->action;
    const TsUiAction *b = (*(const TsBoundAction *const *)right)->action;
    /* As unsigned, what is unlisted comes last. */
    guint sections[] = {(guint)a->section, (guint)b->section};
    return a->menu != b->menu ? (int)a->menu - (int)b->menu
                              : (sections[0] > sections[1]) - (sections[0] < sections[1]);
}

GPtrArray *ts_actions_in_order(TsActions *first, TsActions *second)
{
    GPtrArray *all = g_ptr_array_new();
    TsActions *const sets[] = {first, second, NULL};
    for (TsActions *const *set = sets; *set; set++) {
        for (guint i = 0; i < ts_actions_list(*set)->len; i++) {
            g_ptr_array_add(all, ts_actions_list(*set)->pdata[i]);
        }
    }
    g_ptr_array_sort(all, by_place);
    return all;
}

static bool is_listed(const TsUiAction *action)
{
    return action->run && action->section != TS_UNLISTED;
}

static void fill(GMenu *menu, const GPtrArray *actions, TsMenu which)
{
    g_autoptr(GMenu) section = NULL;
    g_autoptr(GMenu) submenu = NULL;
    const TsUiAction *last = NULL;
    for (guint i = 0; i < actions->len; i++) {
        const TsUiAction *action = action_at(actions, i);
        if (action->menu != which || !is_listed(action)) {
            continue;
        }
        bool starts = !last || last->section != action->section;
        if (starts) {
            g_clear_object(&section);
            g_menu_append_section(menu, NULL, G_MENU_MODEL(section = g_menu_new()));
        }
        if (action->submenu && (starts || !ts_equal(last->submenu, action->submenu))) {
            g_clear_object(&submenu);
            submenu = g_menu_new();
            g_menu_append_submenu(section, _(action->submenu), G_MENU_MODEL(submenu));
        }
        g_autoptr(GMenuItem) item = ts_action_menu_item(action);
        g_menu_append_item(action->submenu ? submenu : section, item);
        last = action;
    }
}

GMenuModel *ts_menu_bar_model(const GPtrArray *actions, bool filled)
{
    GMenu *bar = g_menu_new();
    TsMenu last = TS_MENU_COUNT;
    for (guint i = 0; i < actions->len; i++) {
        const TsUiAction *action = action_at(actions, i);
        if (is_listed(action) && action->menu != last) {
            g_autoptr(GMenu) menu = g_menu_new();
            last = action->menu;
            if (filled) {
                fill(menu, actions, last);
            }
            g_menu_append_submenu(bar, ts_menu_title(last), G_MENU_MODEL(menu));
        }
    }
    return G_MENU_MODEL(bar);
}
