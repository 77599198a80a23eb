/* Finds and replaces text in a source view. */
#ifndef TS_EDITOR_UI_SCRIPT_FIND_BAR_H
#define TS_EDITOR_UI_SCRIPT_FIND_BAR_H

#include <gtksourceview/gtksource.h>

/* It is hidden until it is needed. */
GtkWidget *ts_find_bar_new(GtkSourceView *view);

/* Goes to the next match with 1, and to the one before with -1. With 0 it asks what to find. */
void ts_find_bar_find(GtkWidget *bar, int way);

#endif
