/* What the files of the window share. */
#ifndef TS_EDITOR_UI_WINDOW_WINDOW_PARTS_H
#define TS_EDITOR_UI_WINDOW_WINDOW_PARTS_H

#include "editor/document/playtest.h"
#include "editor/ui/common/page.h"
#include "editor/ui/window/window.h"

struct _TsWindow {
    AdwApplicationWindow parent;
    TsWorkbench *workbench;
    TsPlaytest *playtest;
    TsDocument *last_map; /* that was in front, or NULL */
    TsPage *front;        /* as the window last showed it, or NULL */
    GBinding *status_binding;
    AdwToast *toast;
    bool may_close; /* unsaved work has been asked about */

    AdwWindowTitle *heading;
    GtkWidget *undo, *redo, *menu_button, *status, *last_message;
    GtkStack *views, *documents;
    GtkWidget *start_page, *work_area, *empty_page, *tab_area, *tab_bar;
    AdwTabView *tabs;
    AdwToastOverlay *toasts;
    AdwBin *files_slot, *messages_slot;
    GtkBox *outlines;
};

/* The signature of a GSimpleAction's handler, whose data is the window. */
#define TS_WINDOW_ACTION(name)                                                                     \
    void name(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,              \
              gpointer window)

/* window.c */
TsDocument *ts_window_document(TsWindow *self); /* the one in front, or NULL */
void ts_window_show(TsWindow *self, TsDocument *document);
void ts_window_settle(TsWindow *self);

/* window_actions.c */
void ts_window_add_actions(TsWindow *self);
void ts_window_update_actions(TsWindow *self);

/* window_opening.c */
TS_WINDOW_ACTION(ts_window_choose_file);
TS_WINDOW_ACTION(ts_window_open_listed);
TS_WINDOW_ACTION(ts_window_new_project);
TS_WINDOW_ACTION(ts_window_offer_project);

/* window_saving.c */
TS_WINDOW_ACTION(ts_window_save);
TS_WINDOW_ACTION(ts_window_save_as);
TS_WINDOW_ACTION(ts_window_save_all);

/* These ask about unsaved work first. The second is true when the window must stay for now. */
void ts_window_close_document(TsWindow *self, TsDocument *document);
bool ts_window_hold_for_unsaved_work(TsWindow *self);

/* Shows a dialog that gives the newest message as the cause. */
void ts_window_explain_failure(TsWindow *self, const char *heading);

#endif
