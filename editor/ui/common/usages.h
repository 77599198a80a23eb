/* Shows where something is used, and asks for its new name or place. All of these copy the symbol,
 * and return at once. */
#ifndef TS_EDITOR_UI_COMMON_USAGES_H
#define TS_EDITOR_UI_COMMON_USAGES_H

#include "editor/document/references.h"
#include "editor/ui/common/widgets.h"

/* In a window that stays beside the widget's, and in which a click goes to the place. */
void ts_show_usages(GtkWidget *widget, TsWorkbench *workbench, TsSymbol symbol);

/* The dialog lists what will change. A state or a variable of a standard file that is open is
 * renamed in the project's own copy of it. */
void ts_ask_to_rename(GtkWidget *widget, TsWorkbench *workbench, TsSymbol symbol);

/* For a file or a folder. `folder` is the one to suggest, or NULL. */
void ts_ask_to_move(GtkWidget *widget, TsWorkbench *workbench, const char *path,
                    const char *folder);

/* The rest is for dialogs that list usages. */

GtkWidget *ts_usage_list_new(const char *name, const char *placeholder);
void ts_usage_list_clear(GtkWidget *list);

/* `replacement` may be NULL. Past a few hundred, a last row says that there are more. */
void ts_usage_list_add(GtkWidget *list, const TsUsage *usage, const char *replacement);

/* Such as "3 places in 2 files", to g_free. */
char *ts_usage_list_count(GtkWidget *list);

/* What a designer calls it, to g_free. */
char *ts_symbol_label(TsSymbol symbol);

#endif
