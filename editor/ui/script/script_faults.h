/* Marks the faults of a script at their lines, and lists them. */
#ifndef TS_EDITOR_UI_SCRIPT_SCRIPT_FAULTS_H
#define TS_EDITOR_UI_SCRIPT_SCRIPT_FAULTS_H

#include <gtksourceview/gtksource.h>

#include "base/report.h"

/* The list, which is hidden while there is no fault. */
GtkWidget *ts_script_faults_new(GtkSourceView *view);
void ts_script_faults_show(GtkWidget *faults, const TsReport *report);

/* Lines start at 1. */
void ts_go_to_line(GtkSourceView *view, int line);

#endif
