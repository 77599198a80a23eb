/* The menu bar's model, from sets of actions. */
#ifndef TS_EDITOR_UI_WINDOW_MENUS_H
#define TS_EDITOR_UI_WINDOW_MENUS_H

#include "editor/ui/common/actions.h"

/* The bound actions of the sets by menu, then by section. `second` may be NULL. */
GPtrArray *ts_actions_in_order(TsActions *first, TsActions *second);

/* `actions` come from ts_actions_in_order. Unless `filled`, the menus have only titles, which is
 * much quicker to show. */
GMenuModel *ts_menu_bar_model(const GPtrArray *actions, bool filled);

#endif
