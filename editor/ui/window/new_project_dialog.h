/* Asks which template a new project starts from, and then has the window ask for its folder. */
#ifndef TS_EDITOR_UI_WINDOW_NEW_PROJECT_DIALOG_H
#define TS_EDITOR_UI_WINDOW_NEW_PROJECT_DIALOG_H

#include <gtk/gtk.h>

void ts_new_project_dialog_show(GtkWidget *window);

#endif
