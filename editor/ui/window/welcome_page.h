/* What an empty window shows: ways to start, and the projects and files that were open lately. */
#ifndef TS_EDITOR_UI_WINDOW_WELCOME_PAGE_H
#define TS_EDITOR_UI_WINDOW_WELCOME_PAGE_H

#include <gtk/gtk.h>

GtkWidget *ts_welcome_page_new(void);

/* `path` is a project's folder, or a file that lies in no project. */
void ts_remember_recent(const char *path);

#endif
