/* Makes a test of a game that was played. */
#ifndef TS_EDITOR_UI_TESTS_TEST_DIALOG_H
#define TS_EDITOR_UI_TESTS_TEST_DIALOG_H

#include "editor/ui/common/widgets.h"

/* Plays the text of a run in the background, then shows what it achieved and asks what the test
 * should expect. `path` is for messages. */
void ts_offer_as_test(GtkWidget *widget, TsWorkbench *workbench, const char *path,
                      const char *text);

/* The same for a saved test, with what it expects now ticked. Its input stays as it is. */
void ts_offer_other_expectations(GtkWidget *widget, TsWorkbench *workbench, const char *path);

/* Writes a test and runs it, or says why it cannot. */
void ts_save_test(GtkWidget *widget, TsWorkbench *workbench, const char *path, const char *text);

#endif
