/* Searchable lists of what can be added to a prefab. */
#ifndef TS_EDITOR_UI_PREFAB_PART_PICKER_H
#define TS_EDITOR_UI_PREFAB_PART_PICKER_H

#include "editor/ui/common/page.h"

typedef void (*TsPartAnswer)(TsPage *page, const char *name);

/* They pop up at the top of `near`, and leave out what the page's prefab cannot get. */
void ts_pick_component(TsPage *page, GtkWidget *near, TsPartAnswer answer);
void ts_pick_child(TsPage *page, GtkWidget *near, TsPartAnswer answer);

#endif
