/* What the files of the window share. */
#ifndef TS_EDITOR_UI_WINDOW_WINDOW_PARTS_H
#define TS_EDITOR_UI_WINDOW_WINDOW_PARTS_H

#include "editor/document/drafts.h"
#include "editor/document/playtest.h"
#include "editor/document/watcher.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/common/page.h"
#include "editor/ui/window/window.h"

struct _TsWindow {
    AdwApplicationWindow parent;
    TsWorkbench *workbench;
    TsPlaytest *playtest;
    TsWatcher *watcher;
    TsDraftKeeper *keeper;
    TsActions *actions;
    TsDocument *last_map; /* that was in front, or NULL */
    TsPage *front;        /* as the window last showed it, or NULL */
    GBinding *status_binding;
    GtkEventController *keys[2];
    GType menus_for; /* the type of page that the menu bar was made for */
    guint menu_filler, sheet_checker;
    AdwToast *toast;
    GtkWidget *debug_buttons;
    int64_t seen_tick; /* of the last sight */
    int play_mode;     /* as the buttons last showed it */
    bool shows_cause;  /* the messages came up by themselves */
    bool may_close;    /* unsaved work has been asked about */

    AdwHeaderBar *header;
    AdwWindowTitle *heading;
    GtkPopoverMenuBar *menu_bar;
    GtkWidget *undo, *redo, *status, *last_message;
    GtkStack *views, *documents, *side_panels, *bottom_panels;
    GtkWidget *work_area, *side, *over_bottom, *empty_page, *tab_area, *tab_bar;
    AdwTabView *tabs;
    AdwToastOverlay *toasts;
    AdwBin *start_page;
    GtkBox *outlines, *side_tabs, *bottom_tabs;
};

/* The signature of an action whose owner is the window. */
#define TS_WINDOW_ACTION(name) void name(gpointer window, int value G_GNUC_UNUSED)

#define TS_WINDOW_QUESTION(name) bool name(gpointer window, int value G_GNUC_UNUSED)

/* The same for what other widgets ask of the window. */
#define TS_WINDOW_REQUEST(name)                                                                    \
    void name(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,              \
              gpointer window)

/* window.c */
TsDocument *ts_window_document(TsWindow *self); /* the one in front, or NULL */
void ts_window_settle(TsWindow *self);
void ts_window_update_frame(TsWindow *self);

/* window_tabs.c */
void ts_window_add_tabs(TsWindow *self);
AdwTabPage *ts_window_tab_of(TsWindow *self, const TsDocument *document);
void ts_window_show(TsWindow *self, TsDocument *document);
char *ts_document_title(const TsDocument *document);

/* window_actions.c */
void ts_window_add_actions(TsWindow *self);
void ts_window_update_actions(TsWindow *self);

/* window_play.c */
void ts_window_add_play_actions(TsWindow *self);

/* window_menus.c: the actions of `self->front` replace those of `former`. Both may be NULL. */
void ts_window_offer_actions(TsWindow *self, TsPage *former);

/* window_panels.c */
void ts_window_add_panels(TsWindow *self);
void ts_window_show_panel(TsWindow *self, const char *name);

/* Shows the last warning or error, which may stand among the problems, now or after the next check.
 */
void ts_window_show_messages(TsWindow *self);
void ts_window_follow_cause(TsWindow *self);

/* While a level runs, the side shows it, and then what it showed before. */
void ts_window_show_live(TsWindow *self, bool is_running);

/* window_export.c */
TS_WINDOW_ACTION(ts_window_export);

/* window_files.c */
void ts_window_add_file_requests(TsWindow *self);

/* window_guard.c */
void ts_window_check_sheets_soon(TsWindow *self);
void ts_window_ask_about_conflict(TsWindow *self, TsDocument *document);
TS_WINDOW_ACTION(ts_window_reload);

/* window_opening.c */
TsWindow *ts_window_new_beside(TsWindow *self); /* an empty one, not yet shown, or NULL */
TS_WINDOW_ACTION(ts_window_choose_file);
void ts_window_open_listed(TsWindow *self, const char *path);
void ts_window_new_project(TsWindow *self, const char *template_name);
void ts_window_offer_project(TsWindow *self);

/* window_session.c: the former tabs are those that the project had before it came to this window.
 */
void ts_window_remember_tabs(TsWindow *self);
void ts_window_open_former_tabs(TsWindow *self);
void ts_window_arrange_as_formerly(TsWindow *self);

/* window_saving.c */
TS_WINDOW_ACTION(ts_window_save);
TS_WINDOW_ACTION(ts_window_save_as);
TS_WINDOW_ACTION(ts_window_save_all);

/* For work on the files themselves: it offers to save what is unsaved, and may be cancelled. */
void ts_window_with_files_saved(TsWindow *self, void (*then)(TsWindow *self, TsDocument *none));

/* These ask about unsaved work first. The second is true when the window must stay for now. */
void ts_window_close_document(TsWindow *self, TsDocument *document);
bool ts_window_hold_for_unsaved_work(TsWindow *self);

#endif
